import {
  canonical,
  finite,
  type Json,
  type JsonObject,
  LISTS,
  mapScalars,
  own,
  readRevision,
} from '../../core/model/index.js';
import { paramHeaders } from '../../core/schema/index.js';
import type { GatedList } from '../checkpoint.js';
import type { Call, Journal } from '../journal.js';
import type { Message } from './framing.js';
import { readLongNumbers } from './json-text.js';

const INVALID_PARAMS = -32602;

/** The requests that use an item, and the list that holds it. */
export const GATED = new Map<Json | undefined, GatedList>([
  ['tools/call', 'tools'],
  ['prompts/get', 'prompts'],
]);

function readArguments({ value, text, cut }: Message): Json {
  const exact = cut ? undefined : readLongNumbers(text, ['params', 'arguments']);
  return exact ?? own(value.params, 'arguments') ?? {};
}

/** A request as the audit log takes it. */
export function readCall(list: GatedList, message: Message, journal: Journal): Call {
  const name = own(message.value.params, 'name');
  return {
    kind: LISTS[list].kind,
    name: typeof name === 'string' ? name : undefined,
    digest: journal.digestArguments(message.cut ? message.text : canonical(mapScalars(readArguments(message), finite))),
  };
}

/** Since 2026-07-28, a tool's schema may ask for arguments to be repeated in HTTP headers. */
export function buildHeaders(message: Message, tool: Json | undefined): Record<string, string> | undefined {
  if (readRevision(message.value.params) === undefined) return undefined;
  return paramHeaders(own(tool, 'inputSchema'), readArguments(message));
}

/**
 * Refuses a tool call with an `isError` result, which the model gets to read. Other methods have no such result, and
 * get a JSON-RPC error.
 */
export function buildRefusal({ value }: Message, text: string): JsonObject {
  if (value.method !== 'tools/call') return { error: { code: INVALID_PARAMS, message: text } };
  const resultType: JsonObject = readRevision(value.params) === undefined ? {} : { resultType: 'complete' };
  return { result: { content: [{ type: 'text', text }], isError: true, ...resultType } };
}
