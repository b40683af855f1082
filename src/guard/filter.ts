import {
  asList,
  isAppUri,
  type Json,
  type JsonObject,
  LIST_NAMES,
  LISTS,
  type ListName,
  own,
} from '../core/model/index.js';
import type { Call, Journal } from './journal.js';
import type { Comparison } from './pins/pins.js';
import type { Refusal } from './refusal.js';
import { rewriteArray, setMember } from './relay/json-text.js';
import type { LiveRules, Rules } from './rules.js';
import type { Listings } from './server/listings.js';

/** A server's answer to one of the client's requests. */
export interface Answer {
  /** The params of the request. */
  params: Json | undefined;
  result: JsonObject;
  text: string;
}

/** The text that the client gets, or why it gets none. */
export type Filtered = string | { name: string | undefined; refusal: Refusal };

export type Filter = (answer: Answer) => Promise<Filtered>;

interface Context {
  rules: Rules;
  server: string;
  journal: Journal;
  listings: Listings;
}

/** Sets `ttlMs` to 0. A client that cached a filtered list would miss a tool that is accepted later. */
function forbidCaching(text: string, result: JsonObject): string {
  return result.ttlMs === undefined ? text : setMember(text, ['result', 'ttlMs'], 0);
}

async function filterList(
  list: ListName,
  { rules, listings }: Context,
  { params, result, text }: Answer,
): Promise<string> {
  const entries = result[list];
  if (!Array.isArray(entries)) return setMember(text, ['result', list], []);
  const comparison = await rules.pins.compareList(list, entries, params);
  const whole = own(params, 'cursor') === undefined && (result.nextCursor ?? null) === null;
  if (rules.drift.noteList(list, comparison, whole)) listings.forget();

  const { items } = comparison;
  const isShown = ({ matches, pin }: Comparison): boolean =>
    matches && !(list === 'tools' && pin && rules.policy.findBan(pin, params));
  if (items.every((item) => isShown(item) && item.replacement === undefined)) return text;
  const rewritten = rewriteArray(text, ['result', list], (element, at) => {
    const item = items[at];
    if (!item || !isShown(item)) return undefined;
    return item.replacement === undefined ? element : JSON.stringify(item.replacement);
  });
  return forbidCaching(rewritten, result);
}

async function filterInstructions({ rules, server }: Context, { result, text }: Answer): Promise<string> {
  const { instructions = null } = result;
  if (instructions === null) return text;
  const item = await rules.pins.compareInstructions(server, instructions);
  rules.drift.noteItem(item);
  if (item.matches && item.replacement === undefined) return text;
  return setMember(text, ['result', 'instructions'], own(item.replacement, 'instructions'));
}

/**
 * Compares each resource that is an app with its pin. If `requested` is an app's URI, it overrides the resource's own.
 */
function compareApps({ pins, drift }: Rules, resources: Json[], requested?: Json): Promise<(Comparison | undefined)[]> {
  return Promise.all(
    resources.map(async (resource) => {
      const uri = [requested, own(resource, 'uri')].find(isAppUri);
      const app = uri === undefined ? undefined : await pins.compareApp(uri, resource);
      if (app) drift.noteItem(app);
      return app;
    }),
  );
}

async function filterResources({ rules }: Context, { result, text }: Answer): Promise<string> {
  const hidden = (await compareApps(rules, asList(result.resources))).map((app) => app?.matches === false);
  if (!hidden.includes(true)) return text;
  const rewritten = rewriteArray(text, ['result', 'resources'], (element, at) => (hidden[at] ? undefined : element));
  return forbidCaching(rewritten, result);
}

/** Checks a `resources/read` on its answer, not on the request, since an app's sandbox arrives with its contents. */
async function filterContents({ rules, journal }: Context, { params, result, text }: Answer): Promise<Filtered> {
  const apps = await compareApps(rules, [result.contents ?? []].flat(), own(params, 'uri'));
  const app = apps.find((one) => one?.matches === false) ?? apps.find(Boolean);
  if (!app) return text;
  const { name, pin, live, matches } = app;
  const call: Call = { kind: 'app', name };
  const refusal = journal.recordCall(call, {
    pin,
    live,
    refusal: matches ? undefined : { kind: pin ? 'changed' : 'unpinned' },
  });
  return refusal ? { name, refusal } : text;
}

type Step = (context: Context, answer: Answer) => Promise<Filtered>;

const STEPS = new Map<string, Step>([
  ...LIST_NAMES.map((list): [string, Step] => [
    LISTS[list].method,
    (context, answer) => filterList(list, context, answer),
  ]),
  ['initialize', filterInstructions],
  ['server/discover', filterInstructions],
  ['resources/list', filterResources],
  ['resources/read', filterContents],
]);

/**
 * The filter for each method. It removes whatever does not match its pin, and keeps the server's bytes for the rest.
 */
export function createFilters(rules: LiveRules, context: Omit<Context, 'rules'>): Map<string, Filter> {
  const toFilter =
    (step: Step): Filter =>
    async (answer) =>
      step({ ...context, rules: await rules.refresh() }, answer);
  return new Map([...STEPS].map(([method, step]) => [method, toFilter(step)]));
}
