// Takes out of a server's answers what the client may not have.

import {
  asList,
  findPinnedResult,
  findSkillSettings,
  formatJson,
  groupBy,
  isAppUri,
  type Json,
  type JsonObject,
  KINDS,
  LIST_NAMES,
  type ListName,
  own,
  parseJson,
  type SectionName,
} from '../core/model/index.js';
import type { Controls } from './controls.js';
import type { DriftTracker } from './drift.js';
import type { Journal } from './journal.js';
import { rewriteArray, setMember } from './json-text.js';
import type { Comparison } from './pins.js';
import type { Refusal } from './refusal.js';
import type { SkillCheck } from './skills.js';
import type { Upstream } from './upstream.js';

/** A server's answer to one of the client's requests. */
export interface ServerAnswer {
  /** The method and the params of the request. */
  method: string;
  params: Json | undefined;
  result: JsonObject;
  text: string;
}

/** The text that the client gets, or why it gets none. */
export type FilterResult = string | { name: string; refusal: Refusal };

interface FilterContext extends Controls {
  drift: DriftTracker;
  journal: Journal;
  upstream: Upstream;
  skills: SkillCheck;
}

type Filter = (context: FilterContext, answer: ServerAnswer) => Promise<FilterResult>;

/** Drops the entries of a list that are `hidden`, and swaps those that have a replacement. */
function hideEntries(
  list: string,
  hidden: boolean[],
  answer: ServerAnswer,
  replacements: (Json | undefined)[] = [],
): string {
  const { result, text } = answer;
  if (!Array.isArray(result[list])) return setMember(text, ['result', list], []);
  if (!hidden.includes(true) && replacements.every((one) => one === undefined)) return text;
  const rewritten = rewriteArray(text, ['result', list], (element, at) => {
    if (hidden[at]) return undefined;
    return replacements[at] === undefined ? element : formatJson(replacements[at]);
  });
  // A client that cached a filtered list would miss a tool that is accepted later.
  return result.ttlMs === undefined ? rewritten : setMember(rewritten, ['result', 'ttlMs'], 0);
}

/** Why the client may not have an item. */
function findRefusal({ policy }: Controls, { kind, pin, passes }: Comparison, params?: Json): Refusal | undefined {
  if (!passes) return { kind: pin ? 'changed' : 'unpinned' };
  return pin && policy.findBan(kind, pin, params);
}

async function filterList(list: ListName, context: FilterContext, answer: ServerAnswer): Promise<string> {
  const { params, result } = answer;
  const entries = result[list];
  if (!Array.isArray(entries)) return hideEntries(list, [], answer);
  const comparison = await context.pins.compareList(list, entries, params);
  const whole = own(params, 'cursor') === undefined && (result.nextCursor ?? null) === null;
  if (context.drift.noteList(list, comparison, whole)) context.upstream.forgetListings();
  const hidden = comparison.items.map((item) => Boolean(item && findRefusal(context, item, params)));
  const replacements = comparison.items.map((item) => item?.replacement);
  return hideEntries(list, hidden, answer, replacements);
}

const filterInstructions: Filter = async (context, { result: { instructions = null, capabilities }, text }) => {
  const { pins, drift, skills } = context;
  skills.settings = findSkillSettings(capabilities) ?? skills.settings;
  if (instructions === null) return text;
  const item = await pins.compareInstructions(instructions);
  drift.noteItem(item);
  if (findRefusal(context, item)) return setMember(text, ['result', 'instructions'], undefined);
  if (item.replacement === undefined) return text;
  return setMember(text, ['result', 'instructions'], own(item.replacement, 'instructions'));
};

/** Compares each resource that is an app with its pin. If `requested` is an app's URI, it overrides the resource's own. */
function compareApps(context: FilterContext, resources: Json[], requested?: Json): Promise<(Comparison | undefined)[]> {
  return Promise.all(
    resources.map(async (resource) => {
      const uri = [requested, own(resource, 'uri')].find(isAppUri);
      const app = uri === undefined ? undefined : await context.pins.compareApp(uri, resource);
      if (app) context.drift.noteItem(app);
      return app;
    }),
  );
}

/** Refuses an answer, and logs that, unless the client may have all the items that it holds. */
async function admit(context: FilterContext, items: (Comparison | undefined)[], text: string): Promise<FilterResult> {
  for (const one of items) if (one) context.drift.noteItem(one);
  const item = items.find((one) => one && findRefusal(context, one));
  if (!item) return text;
  const { kind, name, pin, live } = item;
  const refusal = await context.journal.recordCall({ kind, name }, { pin, live, refusal: findRefusal(context, item) });
  return refusal ? { name, refusal } : text;
}

/** Filters `resources/list`, or the children of a folder. */
const filterResources: Filter = async (context, answer) => {
  const { skills, drift, pins } = context;
  const resources = asList(answer.result.resources);
  const apps = await compareApps(context, resources);
  const uris = resources.map((resource) => String(own(resource, 'uri')));
  const folder = skills.findOwner(String(own(answer.params, 'uri')));
  const owners = uris.map((uri) => skills.findOwner(uri));
  const compared = new Map<string | undefined, Comparison>();
  for (const root of new Set([folder, ...owners]))
    if (root !== undefined) compared.set(root, await skills.compareFolder(root, answer.params));
  for (const skill of compared.values()) drift.noteItem(skill);
  const hidden = uris.map((uri, at) => {
    const skill = compared.get(owners[at]);
    const app = apps[at];
    const isWithheld = skill && (findRefusal(context, skill) || !skills.isPinned(uri));
    return Boolean(
      (app && findRefusal(context, app)) || (isWithheld && !findPinnedResult(pins.manifest, 'resources/read', { uri })),
    );
  });
  return admit(context, [compared.get(folder)], hideEntries('resources', hidden, answer));
};

const filterSkills: Filter = async (context, answer) => {
  const { skills, drift } = context;
  const compared: Comparison[] = [];
  for (const entry of asList(answer.result.skills)) compared.push(await skills.compareEntry(entry, answer.params));
  for (const skill of compared) drift.noteItem(skill);
  const hidden = compared.map((skill) => Boolean(findRefusal(context, skill)));
  return hideEntries('skills', hidden, answer);
};

const filterSkill: Filter = async (context, { params, result, text }) =>
  admit(context, [await context.skills.compareEntry(result.skill ?? null, params)], text);

/** Compares the skills that these contents belong to. If the requested URI lies in a skill, they all count as that file. */
function compareSkillFiles(
  { skills }: FilterContext,
  contents: Json[],
  params: Json | undefined,
): Promise<Comparison[]> {
  const requested = String(own(params, 'uri'));
  const files = skills.findOwner(requested)
    ? new Map([[requested, contents]])
    : groupBy(contents, (one) => String(own(one, 'uri')));
  return Promise.all(
    [...groupBy(files, ([uri]) => skills.findOwner(uri))].flatMap(([root, served]) =>
      root === undefined ? [] : skills.compareFolder(root, params, new Map(served)),
    ),
  );
}

/** Checks what only an answer shows: an app's sandbox, a pinned result, and a skill's file that has no such pin. */
const filterContents: Filter = async (context, { method, params, result, text }) => {
  const contents = [result.contents ?? []].flat();
  const apps = await compareApps(context, contents, own(params, 'uri'));
  const pinned = await context.pins.compareResult(method, params, result);
  const skills = pinned ? [] : await compareSkillFiles(context, contents, params);
  return admit(context, [...apps, pinned, ...skills], text);
};

/** By method, for each kind that no plain list holds. The compiler demands a row here for a new such kind. */
const OTHER_FILTERS: Record<Exclude<SectionName, ListName> | 'server', Record<string, Filter>> = {
  server: { initialize: filterInstructions, 'server/discover': filterInstructions },
  apps: { 'resources/list': filterResources, 'resources/directory/read': filterResources },
  skills: { 'skills/list': filterSkills, 'skills/get': filterSkill },
  results: { 'resources/read': filterContents, 'prompts/get': filterContents },
  catalogue: {},
};

/** By method, the filters that run in turn. A filter removes whatever does not pass, and keeps the server's bytes for the rest. */
export const FILTERS = groupBy(
  [
    ...LIST_NAMES.map((list): [string, Filter] => [KINDS[list].method, (...given) => filterList(list, ...given)]),
    ...Object.values(OTHER_FILTERS).flatMap((filters) => Object.entries(filters)),
  ],
  ([method]) => method,
);

/** By method, the key of the list in its answer. */
const LIST_KEYS = new Map([
  ...LIST_NAMES.map((list) => [KINDS[list].method, list] as [string, string]),
  ['skills/list', 'skills'],
]);

/** Removes what is shut off by name or with its whole server, whatever the pins say. A guard that observes does no more. */
export function hideShutOff({ policy, journal }: FilterContext, answer: ServerAnswer): string {
  const isShutOff = (tool?: string): boolean => {
    const ban = policy.findShutOff(tool);
    return ban !== undefined && journal.enforces(ban);
  };
  const list = LIST_KEYS.get(answer.method);
  if (list === undefined) {
    const hides = answer.result.instructions !== undefined && isShutOff();
    return hides ? setMember(answer.text, ['result', 'instructions'], undefined) : answer.text;
  }
  const names = asList(answer.result[list]).map((entry) => (list === 'tools' ? String(own(entry, 'name')) : undefined));
  return hideEntries(list, names.map(isShutOff), answer);
}

export async function applyFilters(context: FilterContext, answer: ServerAnswer): Promise<FilterResult> {
  let { text, result } = answer;
  let parsed = text;
  for (const [, filter] of FILTERS.get(answer.method) ?? []) {
    if (text !== parsed) result = own(parseJson(text, 'the answer'), 'result') as JsonObject;
    parsed = text;
    const filtered = await filter(context, { ...answer, text, result });
    if (typeof filtered !== 'string') return filtered;
    text = filtered;
  }
  return text;
}
