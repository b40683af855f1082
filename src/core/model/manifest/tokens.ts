import { type Json, own } from '../json/values.js';
import type { Item, Manifest } from './manifest.js';

const BYTES_PER_TOKEN = 4;

function estimate(value: Json | undefined): number {
  return value === undefined ? 0 : Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** A model is sent these three fields. Icons, hints, `_meta` and the output schema stay with the client. */
export function estimateToolTokens({ name, definition }: Item): number {
  const [description = '', inputSchema = {}] = [own(definition, 'description'), own(definition, 'inputSchema')];
  return estimate({ name, description, inputSchema });
}

/** About how many tokens a server adds to each request. A prompt or a resource is sent only when someone picks it. */
export function estimateTokens({ tools, server }: Manifest): number {
  return tools.reduce((sum, tool) => sum + estimateToolTokens(tool), estimate(own(server.definition, 'instructions')));
}
