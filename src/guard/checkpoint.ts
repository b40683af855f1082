// What one session may see and use. The pins and the policy are shared; what the server was seen to list is not.

import {
  asList,
  buildEnvelope,
  describeError,
  Failure,
  findPinnedResult,
  findSkillSettings,
  formatJson,
  groupBy,
  type ItemKind,
  isAppUri,
  type Json,
  type JsonObject,
  KINDS,
  LIST_NAMES,
  type ListName,
  own,
  parseJson,
  remember,
  type SectionName,
} from '../core/model/index.js';
import { SessionExpired } from '../mcp/index.js';
import type { SharedGuard } from './guard.js';
import type { CallDecision, Journal } from './journal.js';
import { rewriteArray, setMember } from './json-text.js';
import type { Comparison, ListComparison, Pins } from './pins.js';
import type { Refusal } from './refusal.js';
import type { Capability, Rules } from './rules.js';
import { SkillCheck } from './skills.js';
import type { Upstream } from './upstream.js';

export type GatedList = 'tools' | 'prompts';

/** Limits how often a call is decided, in case a server expires every new session at once. */
export const MAX_ATTEMPTS = 3;
const PASSING = 'passing';

interface Seen {
  /** By name, `PASSING` or the digest of a hidden item. The server may withhold a pinned tool from this kind of client. */
  states: Map<string, string>;
  /** The last listing that was not just a page. */
  whole?: ListComparison;
  /** Whether any listing was whole. */
  complete: boolean;
}

/** Remembers what the server was last seen to offer, and reports each departure from the pins once. */
class DriftTracker {
  private readonly lists = new Map<ListName, Seen>();
  private readonly reported = new Map<string, string>();

  constructor(
    readonly pins: Pins,
    private readonly journal: Journal,
  ) {}

  /** Records a list or, if not `whole`, a page of it. Returns whether the client may not know its present state. */
  noteList(list: ListName, comparison: ListComparison, whole: boolean): boolean {
    const seen = remember(this.lists, list, (): Seen => ({ states: new Map(), complete: false }));
    if (whole && seen.whole === comparison) return false;
    let changed = false;
    for (const [name, item] of comparison.byName) {
      const state = item.passes ? PASSING : item.live;
      // Until the first whole listing, the pins stand for what the client knows.
      changed ||= state !== (seen.states.get(name) ?? (seen.complete ? undefined : PASSING));
      seen.states.set(name, state);
      this.noteItem(item);
    }
    const gone = whole ? [...seen.states.keys()].filter((name) => !comparison.byName.has(name)) : [];
    for (const name of gone) {
      seen.states.delete(name);
      this.reported.delete(`${KINDS[list].kind} ${name}`);
    }
    seen.whole = whole ? comparison : undefined;
    seen.complete ||= whole;
    return changed || gone.length > 0;
  }

  noteItem(item: Comparison): void {
    const key = `${item.kind} ${item.name}`;
    // An app or a skill is seen in several places, of which only one may differ.
    if (item.drift === undefined && item.kind !== 'app' && item.kind !== 'skill') this.reported.delete(key);
    if (item.drift === undefined || this.reported.get(key) === item.live) return;
    this.reported.set(key, item.live);
    this.journal.recordMismatch(item);
  }
}

/** A server's answer to one of the client's requests. */
export interface ServerAnswer {
  /** The method and the params of the request. */
  method: string;
  params: Json | undefined;
  result: JsonObject;
  text: string;
}

/** The text that the client gets, or why it gets none. */
type Filtered = string | { name: string; refusal: Refusal };

interface FilterContext extends Rules {
  drift: DriftTracker;
  journal: Journal;
  upstream: Upstream;
  skills: SkillCheck;
}

type Filter = (context: FilterContext, answer: ServerAnswer) => Promise<Filtered>;

/** Sets `ttlMs` to 0. A client that cached a filtered list would miss a tool that is accepted later. */
function forbidCaching(text: string, result: JsonObject): string {
  return result.ttlMs === undefined ? text : setMember(text, ['result', 'ttlMs'], 0);
}

/** Why the client may not have an item. */
function findRefusal({ policy }: Rules, { kind, pin, passes }: Comparison, params?: Json): Refusal | undefined {
  if (!passes) return { kind: pin ? 'changed' : 'unpinned' };
  return pin && policy.findBan(kind, pin, params);
}

async function filterList(
  list: ListName,
  context: FilterContext,
  { params, result, text }: ServerAnswer,
): Promise<string> {
  const entries = result[list];
  if (!Array.isArray(entries)) return setMember(text, ['result', list], []);
  const comparison = await context.pins.compareList(list, entries, params);
  const whole = own(params, 'cursor') === undefined && (result.nextCursor ?? null) === null;
  if (context.drift.noteList(list, comparison, whole)) context.upstream.forgetListings();

  const { items } = comparison;
  const isShown = (item: Comparison): boolean => !findRefusal(context, item, params);
  if (items.every((item) => !item || (isShown(item) && item.replacement === undefined))) return text;
  const rewritten = rewriteArray(text, ['result', list], (element, at) => {
    const item = items[at];
    if (item && !isShown(item)) return undefined;
    return item?.replacement === undefined ? element : formatJson(item.replacement);
  });
  return forbidCaching(rewritten, result);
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

function hideEntries(list: string, hidden: boolean[], { result, text }: ServerAnswer): string {
  if (!Array.isArray(result[list])) return setMember(text, ['result', list], []);
  if (!hidden.includes(true)) return text;
  return forbidCaching(
    rewriteArray(text, ['result', list], (element, at) => (hidden[at] ? undefined : element)),
    result,
  );
}

/** Refuses an answer, and logs that, unless the client may have all the items that it holds. */
async function admit(context: FilterContext, items: (Comparison | undefined)[], text: string): Promise<Filtered> {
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
  return hideEntries(
    'skills',
    compared.map((skill) => Boolean(findRefusal(context, skill))),
    answer,
  );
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
function hideShutOff({ policy, journal }: FilterContext, answer: ServerAnswer): string {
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

async function applyFilters(context: FilterContext, answer: ServerAnswer): Promise<Filtered> {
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

export class Checkpoint {
  private drift: DriftTracker;
  private readonly skills: SkillCheck;
  /** The pins at the time when a local server was started for this session. */
  private readonly firstPins?: Pins;

  constructor(
    private readonly guard: SharedGuard,
    private readonly upstream: Upstream,
    private readonly journal: Journal,
    /** Called when a listing shows a change that the client may not know of. */
    private readonly onChange: (capability: Capability) => void,
  ) {
    const { pins } = guard.rules.current;
    this.drift = new DriftTracker(pins, journal);
    this.skills = new SkillCheck(upstream, journal);
    this.firstPins = guard.server.command && pins;
  }

  async filter(answer: ServerAnswer): Promise<Filtered> {
    const rules = await this.guard.rules.refresh();
    const context = {
      ...rules,
      drift: this.track(rules),
      journal: this.journal,
      upstream: this.upstream,
      skills: this.skills.usePins(rules.pins),
    };
    if (this.journal.observing) {
      await applyFilters(context, answer).catch((error) => this.journal.warn(describeError(error)));
      return hideShutOff(context, answer);
    }
    const filtered = await applyFilters(context, answer);
    return typeof filtered === 'string' && rules.policy.findShutOff() ? hideShutOff(context, answer) : filtered;
  }

  /** The ban on the tool of this name or, without a name, on the whole server. It needs no listing. */
  async findShutOff(tool?: string): Promise<Refusal | undefined> {
    return (await this.guard.rules.refresh()).policy.findShutOff(tool);
  }

  /**
   * Decides whether a tool may be called or a prompt fetched, from a listing that began after the request arrived and
   * in the server's present session. `revision` is the one that the client speaks.
   */
  async decide(list: GatedList, params: Json | undefined, revision: string | undefined): Promise<CallDecision> {
    const name = own(params, 'name');
    if (typeof name !== 'string') return { refusal: { kind: 'unnamed' } };
    try {
      for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        const decision = await this.decideOnce(list, name, params, revision);
        if (decision) return decision;
      }
      throw new SessionExpired();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.journal.reportFailure(error);
      return { refusal: { kind: 'listing-failed', problem: error.message }, transportError: error.cause };
    }
  }

  /** New pins start a new record of what differs from them. */
  private track({ pins }: Rules): DriftTracker {
    if (this.drift.pins !== pins) this.drift = new DriftTracker(pins, this.journal);
    return this.drift;
  }

  /** Returns `undefined` if the server has begun a new session since the listing did. */
  private async decideOnce(
    list: GatedList,
    given: string,
    params?: Json,
    revision?: string,
  ): Promise<CallDecision | undefined> {
    const [{ entries, epoch }] = await Promise.all([
      this.upstream.list(list, buildEnvelope(params)),
      // The files are looked at once the listing has been sent, while the server is busy with it.
      Promise.resolve().then(() => this.guard.rules.refresh()),
    ]);
    const rules = this.guard.rules.current;
    const comparison = await rules.pins.compareList(list, entries, params);
    if (epoch !== this.upstream.epoch) return undefined;
    if (this.track(rules).noteList(list, comparison, true)) this.onChange(list);

    const name = rules.pins.scrub.redact(given);
    const item = comparison.byName.get(name);
    const pin = item?.pin ?? rules.pins.find(KINDS[list].kind, name);
    const decision: CallDecision = { pin, live: item?.live, entry: item?.entry, epoch };
    decision.refusal = pin && rules.policy.findBan(KINDS[list].kind, pin, params);
    if (!item?.passes) decision.refusal ??= this.explainMismatch(KINDS[list].kind, name, decision, revision);
    else if (list === 'tools' && item.accepted)
      decision.refusal ??= rules.policy.checkArguments(item.accepted, own(params, 'arguments') ?? {}, item.served);
    return decision;
  }

  private explainMismatch(kind: ItemKind, name: string, { pin, live }: CallDecision, client?: string): Refusal {
    const { setup } = this.upstream;
    if (pin && !live && setup.failure) {
      const problem = setup.failure.message;
      setup.reset();
      this.upstream.forgetListings();
      return { kind: 'setup-failed', problem };
    }
    if (!pin && !live) return { kind: 'unpinned' };
    const pinned = this.guard.rules.current.pins.manifest.protocolVersion;
    return {
      kind: !pin ? 'unpinned' : live ? 'changed' : 'unlisted',
      revisions: pinned && client && pinned !== client ? { pinned, client } : undefined,
      newerPin: this.firstPins !== undefined && this.firstPins.find(kind, name)?.digest === live,
    };
  }
}
