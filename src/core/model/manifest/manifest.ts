import { computeDigest, enforce, enforceDepth } from '../json/text.js';
import { compareText, isObject, type Json, type JsonObject, own } from '../json/values.js';
import { type AppListing, buildApp } from './apps.js';
import { normalize, type Scrub, UNSCRUBBED } from './normalize.js';

export const LISTS = {
  tools: { kind: 'tool', method: 'tools/list', capability: 'tools' },
  prompts: { kind: 'prompt', method: 'prompts/list', capability: 'prompts' },
  resourceTemplates: { kind: 'resource-template', method: 'resources/templates/list', capability: 'resources' },
} as const;

export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];
export type ItemKind = (typeof LISTS)[ListName]['kind'] | 'server' | 'app';

/** The issuers and scopes of a server behind OAuth. Both lists are sorted. */
export type Authorization = { issuers: string[]; scopes: string[] };

/** A tool, prompt or resource template in canonical form. Its definition may be any JSON at all. */
export interface Item {
  name: string;
  definition: Json;
  digest: string;
}

/** What a server said, as it said it. */
export interface Listing extends Record<ListName, Json[]> {
  protocolVersion?: string;
  instructions?: Json;
  capabilities?: Json;
  authorization?: Json;
  apps?: AppListing[];
}

/** Everything that a model or a client reads of a server. */
export interface Manifest extends Record<ListName, Item[]> {
  protocolVersion?: string;
  /** The `instructions`, the `capabilities` and the `authorization`. */
  server: Item;
  /** MCP Apps. The name is the `ui://` URI, and the definition is that resource's `_meta.ui`. */
  apps: Item[];
}

export function eachList<T>(make: (list: ListName) => T): Record<ListName, T> {
  return { tools: make('tools'), prompts: make('prompts'), resourceTemplates: make('resourceTemplates') };
}

export function buildItem(raw: Json, scrub: Scrub, source: string): Item {
  enforceDepth(raw, source);
  const definition = normalize(raw, scrub);
  const name = own(definition, 'name');
  return { name: typeof name === 'string' ? name : '(unnamed)', definition, digest: computeDigest(definition) };
}

export function compareItems(a: Item, b: Item): number {
  return compareText(a.name, b.name) || compareText(a.digest, b.digest);
}

export function buildManifest(listing: Listing, source: string, scrub = UNSCRUBBED): Manifest {
  enforce('items', listing.tools.length + listing.prompts.length + listing.resourceTemplates.length, source);
  const server: JsonObject = {};
  if (listing.instructions !== undefined) server.instructions = listing.instructions;
  if (listing.capabilities !== undefined) server.capabilities = listing.capabilities;
  if (listing.authorization !== undefined) server.authorization = listing.authorization;
  return {
    apps: (listing.apps ?? []).map((app) => buildApp(app, scrub)).sort(compareItems),
    protocolVersion: listing.protocolVersion,
    server: { ...buildItem(server, scrub, source), name: 'server' },
    ...eachList((list) => listing[list].map((raw) => buildItem(raw, scrub, source)).sort(compareItems)),
  };
}

export function listItemsWithKind(manifest: Manifest): [ItemKind, Item][] {
  const listed = LIST_NAMES.flatMap((list) => manifest[list].map((item): [ItemKind, Item] => [LISTS[list].kind, item]));
  return [['server', manifest.server], ...listed, ...manifest.apps.map((app): [ItemKind, Item] => ['app', app])];
}

/**
 * The protocol revision is left out: by itself it changes nothing that a model reads. An app's name is added, since
 * its definition does not hold it.
 */
export function digestManifest(manifest: Manifest): string {
  return computeDigest(
    listItemsWithKind(manifest).map(([kind, { name, digest }]) =>
      kind === 'app' ? [kind, digest, name] : [kind, digest],
    ),
  );
}

export function sameManifest(a: Manifest | undefined, b: Manifest | undefined): boolean {
  return a !== undefined && b !== undefined && (a === b || digestManifest(a) === digestManifest(b));
}

export function isReadOnly({ definition }: Item): boolean {
  return own(own(definition, 'annotations'), 'readOnlyHint') === true;
}

export function getDescription({ definition }: Item): string {
  const description = own(definition, 'description');
  return typeof description === 'string' ? description : '';
}

export function getInputSchema({ definition }: Item): Json | undefined {
  return own(definition, 'inputSchema');
}

export function listParameterNames(item: Item): string[] {
  const properties = own(getInputSchema(item), 'properties');
  return isObject(properties) ? Object.keys(properties) : [];
}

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
