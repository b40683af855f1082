import { computeDigest, enforce, enforceDepth } from '../json/text.js';
import { compareText, isObject, type Json, type JsonObject, own } from '../json/values.js';
import { type AppListing, buildApp } from './apps.js';
import { type ItemKind, KINDS, mapSections, SECTION_NAMES, type SectionName } from './kinds.js';
import { normalize, type Scrub, UNSCRUBBED } from './normalize.js';
import type { FailedCall } from './results.js';
import { buildSkill, type ServedSkill } from './skills.js';

/** The issuers and scopes of a server behind OAuth. Both lists are sorted. */
export type Authorization = { issuers: string[]; scopes: string[] };

/** A tool, prompt or resource template in canonical form. Its definition may be any JSON at all. */
export interface Item {
  name: string;
  definition: Json;
  digest: string;
}

/** What a server said, as it said it. */
export interface Listing extends Partial<Record<Exclude<SectionName, 'apps' | 'skills'>, Json[]>> {
  tools: Json[];
  protocolVersion?: string;
  instructions?: Json;
  capabilities?: Json;
  authorization?: Json;
  apps?: AppListing[];
  skills?: ServedSkill[];
  unhandled?: string[];
}

/** Everything that a model or a client reads of a server. */
export interface Manifest extends Record<SectionName, Item[]> {
  protocolVersion?: string;
  /** The `instructions`, the `capabilities` and the `authorization`. */
  server: Item;
  /** Of a whole snapshot: all that each variant lists. They are no part of this manifest's digest. */
  variants?: Record<string, Manifest>;
  /** The sample calls that failed in this capture. No snapshot holds them. */
  failedCalls?: FailedCall[];
  /** The breaches of the protocol that this capture read past. No snapshot holds them. */
  responseFaults?: ResponseFault[];
  /** The capabilities that the server declares, and has no handler for. No snapshot holds them. */
  unhandled?: string[];
}

export interface ResponseFault {
  /** The listed item that has the fault. Without one, the fault is the server's. */
  item?: { kind: ItemKind; name: string };
  facts:
    | { fault: 'stdout' | 'npm-banner' | 'batch' | 'notification' | 'stray' | 'undeclared' | 'no-content' }
    | { fault: 'not-accepted' | 'media-type' }
    /** `found` is a JSON type, `missing` or `unknown`. The protocol wants `type`, or one of `values`. */
    | { fault: 'schema'; method?: string; field: string; found: string; type?: string; values?: string[] };
}

export function buildItem(raw: Json, scrub: Scrub, source: string, section: SectionName = 'tools'): Item {
  enforceDepth(raw, source);
  const { nameField = 'name', ignoredFields } = KINDS[section];
  const kept =
    ignoredFields && isObject(raw)
      ? Object.fromEntries(Object.entries(raw).filter(([field]) => !ignoredFields.includes(field)))
      : raw;
  const definition = normalize(kept, scrub);
  const name = own(definition, nameField);
  return { name: typeof name === 'string' ? name : '(unnamed)', definition, digest: computeDigest(definition) };
}

export function enforceItemLimit(sections: Partial<Record<SectionName, unknown[]>>, source: string): void {
  const total = SECTION_NAMES.reduce((sum, section) => sum + (sections[section]?.length ?? 0), 0);
  enforce('items', total, source);
}

export function compareItems(a: Item, b: Item): number {
  return compareText(a.name, b.name) || compareText(a.digest, b.digest);
}

/** Whether a value is a date or a time in one of the forms of ISO 8601. */
export function isTimestamp(value: Json | undefined): boolean {
  return typeof value === 'string' && /^\d{4}[\d:.,+TWZ -]{0,36}$/.test(value);
}

/** The time of a file differs between checkouts. Stored snapshots keep theirs, since a signature may cover it. */
function dropLastModified(raw: Json): Json {
  if (!isObject(raw) || !isObject(raw.annotations)) return raw;
  const { lastModified, ...annotations } = raw.annotations;
  return isTimestamp(lastModified) ? { ...raw, annotations } : raw;
}

export function buildManifest(listing: Listing, source: string, scrub = UNSCRUBBED): Manifest {
  enforceItemLimit(listing, source);
  const buildSection = (section: SectionName): Item[] => {
    if (section === 'apps') return (listing.apps ?? []).map((app) => buildApp(app, scrub));
    if (section === 'skills') return (listing.skills ?? []).map((skill) => buildSkill(skill, scrub));
    return (listing[section] ?? []).map((raw) => buildItem(dropLastModified(raw), scrub, source, section));
  };
  const server: JsonObject = {};
  if (listing.instructions !== undefined) server.instructions = listing.instructions;
  if (listing.capabilities !== undefined) server.capabilities = listing.capabilities;
  if (listing.authorization !== undefined) server.authorization = listing.authorization;
  return {
    protocolVersion: listing.protocolVersion,
    server: { ...buildItem(server, scrub, source), name: 'server' },
    ...mapSections((section) => buildSection(section).sort(compareItems)),
    ...(listing.unhandled?.length && { unhandled: listing.unhandled }),
  };
}

/** Every item, including the tools of the `catalogue`. */
export function listItemsWithKind(manifest: Manifest): [ItemKind, Item][] {
  const withKind = (kind: ItemKind, items: Item[]): [ItemKind, Item][] => items.map((item) => [kind, item]);
  return [
    ['server', manifest.server],
    ...SECTION_NAMES.flatMap((section) => withKind(KINDS[section].kind, manifest[section])),
  ];
}

/**
 * The protocol revision is left out: by itself it changes nothing that a model reads. Items of an optional section get
 * their name too, since an app's definition does not hold it. That also tells a catalogued tool from a listed one.
 */
export function digestManifest(manifest: Manifest): string {
  return computeDigest([
    ['server', manifest.server.digest],
    ...SECTION_NAMES.flatMap((section) => {
      const { kind, required } = KINDS[section];
      return manifest[section].map(({ name, digest }) => (required ? [kind, digest] : [kind, digest, name]));
    }),
  ]);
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
  const { description = '', inputSchema = {} } = isObject(definition) ? definition : {};
  return estimate({ name, description, inputSchema });
}

/** About how many tokens a server adds to each request. A prompt or a resource is sent only when someone picks it. */
export function estimateTokens({ tools, server }: Manifest): number {
  return tools.reduce((sum, tool) => sum + estimateToolTokens(tool), estimate(own(server.definition, 'instructions')));
}
