import { canonical, computeDigest, enforceDepth, sameJson } from '../json/text.js';
import {
  asList,
  compareText,
  finite,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  mapObject,
  mapScalars,
  own,
} from '../json/values.js';
import type { Item } from './manifest.js';
import type { Scrub } from './normalize.js';
import { mapStrings } from './placeholders.js';

/** What a server said of one `ui://` resource. */
export interface AppListing {
  uri: string;
  /** Its entries in `resources/list`. */
  entries: Json[];
  /** The `contents` that `resources/read` returned; `undefined` if the server refused to read it. */
  contents: Json[] | undefined;
}

/** The keys that driftgate adds to an app's definition. A server's key that clashes is prefixed with an underscore. */
const RESERVED_KEY = /^_*(?:listed|others|unreadable)$/;

/** ChatGPT apps put their sandbox settings in these `_meta` keys instead of in `_meta.ui`. */
const OPENAI_KEYS = ['openai/widgetCSP', 'openai/widgetDomain'];
const POLICY_KEYS = ['csp', 'openai/widgetCSP'];

export function isAppUri(uri: Json | undefined): uri is string {
  return typeof uri === 'string' && /^ui:\/\//i.test(uri);
}

/** The `ui://` resources that these tools name, under the current key, the older flat one or ChatGPT's. */
export function findAppUris(tools: readonly Json[]): string[] {
  const uris = tools.flatMap((tool) => {
    const meta = own(tool, '_meta');
    return [
      own(own(meta, 'ui'), 'resourceUri'),
      own(meta, 'ui/resourceUri'),
      own(meta, 'openai/outputTemplate'),
    ].filter(isAppUri);
  });
  return [...new Set(uris)];
}

function sortOrigins(origins: Json): Json {
  if (!Array.isArray(origins)) return origins;
  const unique = new Map(origins.map((origin) => [canonical(origin), origin]));
  return [...unique].sort(([a], [b]) => compareText(a, b)).map(([, origin]) => origin);
}

/** The `_meta.ui` of a list entry or of one of a resource's contents, in canonical form; `undefined` if it has none. */
export function readSandbox(resource: Json, scrub: Scrub): JsonObject | undefined {
  const meta = own(resource, '_meta');
  const standard = own(meta, 'ui') ?? null;
  const openai = listEntries(meta).filter(([key]) => OPENAI_KEYS.includes(key));
  if (standard === null && openai.length === 0) return undefined;
  const fields = isObject(standard) || standard === null ? standard : { value: standard };
  const raw = { ...fields, ...Object.fromEntries(openai) };
  enforceDepth(raw, 'an app');
  const ui = mapScalars(scrub.redact ? mapStrings(raw, scrub.redact) : raw, finite);
  return Object.fromEntries(
    listEntries(ui).map(([key, value]) => [
      RESERVED_KEY.test(key) ? `_${key}` : key,
      POLICY_KEYS.includes(key) && isObject(value) ? mapObject(value, sortOrigins) : value,
    ]),
  );
}

export function createAppItem(name: string, raw: Json): Item {
  const definition = mapScalars(raw, finite);
  return { name, definition, digest: computeDigest(definition) };
}

/**
 * The definition is the `_meta.ui` that a client would use: that of the contents, or else that of the list entry. Any
 * that differs from it is kept as well, under `listed` for the list entry and under `others` for the rest.
 */
export function buildApp({ uri, entries, contents }: AppListing, scrub: Scrub): Item {
  const readAll = (resources: Json[]): JsonObject[] =>
    resources.map((one) => readSandbox(one, scrub)).filter((sandbox) => sandbox !== undefined);
  const [read, listed] = [readAll(contents ?? []), readAll(entries)];
  const main = read[0] ?? listed[0] ?? {};
  const definition = { ...main };
  if (listed[0] && !sameJson(listed[0], main)) definition.listed = listed[0];
  const others = [...read, ...listed].filter((one) => !sameJson(one, main) && !sameJson(one, definition.listed));
  if (others.length > 0) definition.others = others;
  if (!contents) definition.unreadable = true;
  return createAppItem(scrub.redact?.(uri) ?? uri, definition);
}

/** Each `_meta.ui` that an app's definition holds. */
export function listSandboxes({ definition }: Item): Json[] {
  const { listed, others, unreadable: _, ...main } = isObject(definition) ? definition : {};
  return [main, ...(listed === undefined ? [] : [listed]), ...asList(others)];
}
