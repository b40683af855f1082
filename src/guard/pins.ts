import { isDeepStrictEqual } from 'node:util';
import {
  asList,
  buildItem,
  createAppItem,
  findPinnedResult,
  fitsGlob,
  getInputSchema,
  groupBy,
  hasSignal,
  type Item,
  type ItemKind,
  isObject,
  type Json,
  type JsonObject,
  KINDS,
  LIMITS,
  type ListName,
  listEntries,
  listItemsWithKind,
  listParameterNames,
  listSandboxes,
  type Manifest,
  mapObject,
  mapSubschemas,
  own,
  readRevision,
  readSandbox,
  rebuildResult,
  remember,
  type Scrub,
  sameJson,
  UNSCRUBBED,
} from '../core/model/index.js';
import type { Server, ServerScrub } from '../mcp/index.js';

/** A live item, compared with the pin of the same name. */
export interface Comparison {
  kind: ItemKind;
  name: string;
  /** The digest of the live definition. */
  live: string;
  /** The definition as the server sent it. */
  entry: Json;
  /** The accepted item of that name: the one that it passes as, if there is one. */
  pin: Item | undefined;
  /** Whether the client may see and use the item. */
  passes: boolean;
  /** Set if the item does not match its pin: the live definition, with placeholders for its secrets. */
  drift?: Json;
  /** For an item that passes: its pin, with the real values in the place of the placeholders. */
  accepted?: Item;
  /** For an item that passes although it is not the same as its pin: the pinned definition, which the client gets. */
  replacement?: Json;
  /** For a changed item that passes under `onDrift: pin`: the live one, whose schema a call must fit too. */
  served?: Item;
}

export interface ListComparison {
  /** By the entry's position. An entry that needs no pin has no comparison. */
  items: (Comparison | undefined)[];
  /** Of two entries with one name, this holds the one that does not pass. */
  byName: Map<string, Comparison>;
}

/** A live item, and the pins that it could match. */
interface Candidate {
  kind: ItemKind;
  entry: Json;
  build(scrub: Scrub): Item;
  live: Item;
  pins: Item[];
  match: Item | undefined;
}

interface KnownList {
  entries: Json[];
  legacy: boolean;
  comparison: Promise<ListComparison>;
}

interface PinsOptions {
  server: string;
  /** For a kind of which only some items are pinned, the entry's patterns that select them. */
  patterns: Pick<Server, 'resources'>;
  /** Uses only the placeholders that the pins have. */
  scrub: ServerScrub;
  /** Has a placeholder for every secret. */
  scrubAll: Scrub;
  /** Whether `onDrift` is `pin`. */
  keepsDrift: boolean;
}

/** Servers mostly repeat their lists, to all sessions alike. This many versions of each are not compared again. */
const MAX_KNOWN_LISTS = 4;
const APP_KEYS = ['ui', 'ui/resourceUri'];

/**
 * The tool without its MCP App, which gives it no new power. An app-only tool has no such form: the model would see
 * it.
 */
function removeApp({ _meta: meta, ...tool }: JsonObject): JsonObject[] {
  const visibility = own(own(meta, 'ui'), 'visibility') ?? ['model'];
  const kept = listEntries(meta).filter(([key]) => !APP_KEYS.includes(key));
  if (kept.length === listEntries(meta).length || !asList(visibility).includes('model')) return [];
  return [kept.length > 0 ? { ...tool, _meta: Object.fromEntries(kept) } : tool];
}

function moveReferences(schema: Json): Json {
  if (!isObject(schema) || /^[^#]/.test(String(own(schema, '$id') ?? ''))) return schema;
  return mapObject(schema, (value, keyword) =>
    keyword === '$ref' && typeof value === 'string'
      ? value.replace(/^#(?=\/|$)/, '#/properties/result')
      : (mapSubschemas(keyword, value, moveReferences) ?? value),
  );
}

/** Before 2026-07-28 an output had to be an object, so servers put any other under `result` for such clients. */
function wrapOutput(tool: JsonObject): JsonObject[] {
  const { outputSchema: schema } = tool;
  if (!isObject(schema) || schema.type === 'object') return [];
  const dialect: JsonObject = schema.$schema === undefined ? {} : { $schema: schema.$schema };
  const properties = { result: moveReferences(schema) };
  return [{ ...tool, outputSchema: { ...dialect, type: 'object', properties, required: ['result'] } }];
}

/**
 * A snapshot is taken as the most capable client. These are the other forms in which an honest server lists a pinned
 * tool: to a client that cannot show apps and, with `legacy`, to one of a revision before 2026-07-28.
 */
function listForms({ definition }: Item, legacy: boolean): Item[] {
  if (!isObject(definition)) return [];
  const wrapped = legacy ? wrapOutput(definition) : [];
  const forms = [...wrapped, ...[definition, ...wrapped].flatMap(removeApp)];
  return forms.map((form) => buildItem(form, UNSCRUBBED, 'the snapshot'));
}

/**
 * Puts the server's real text back where a pin holds `<masked>`, which no client should see. A string is restored only
 * if its normalized live value equals the pinned one.
 */
function restoreMasked(pinned: Json, normalized: Json | undefined, raw: Json | undefined): Json {
  if (Array.isArray(pinned))
    return pinned.map((element, at) => restoreMasked(element, asList(normalized)[at], asList(raw)[at]));
  if (isObject(pinned))
    return mapObject(pinned, (member, key) => restoreMasked(member, own(normalized, key), own(raw, key)));
  const masked = typeof pinned === 'string' && pinned.includes('<masked>');
  return masked && pinned === normalized && raw !== undefined ? raw : pinned;
}

function haveSameEntries(a: Json[], b: Json[]): boolean {
  return a.length === b.length && a.every((entry, at) => entry === b[at] || isDeepStrictEqual(entry, b[at]));
}

/** The form of a changed tool's pin that the server meant to list to this client. */
function findCounterpart({ live, pins }: Candidate): Item | undefined {
  const describeForm = ({ definition }: Item): string =>
    `${own(own(definition, 'outputSchema'), 'type')} ${APP_KEYS.map((key) => own(own(definition, '_meta'), key) === undefined)}`;
  return pins.find((pin) => describeForm(pin) === describeForm(live)) ?? pins[0];
}

/** Whether no call can fit both, since the live tool demands a parameter that its pin does not have. */
function requiresUnknownParameter(live: Item, pin: Item): boolean {
  const schema = getInputSchema(live);
  const known = listParameterNames(pin);
  const hasDefault = (name: string): boolean => own(own(own(schema, 'properties'), name), 'default') !== undefined;
  const demanded = asList(own(schema, 'required')).map(String);
  return demanded.some((name) => listParameterNames(live).includes(name) && !known.includes(name) && !hasDefault(name));
}

/** The accepted definitions of one server. */
export class Pins {
  readonly scrub: ServerScrub;
  private readonly byName: Map<string, [ItemKind, Item][]>;
  private readonly equivalent = new Map<string, boolean>();
  /** The newest first. */
  private readonly known = new Map<ListName, KnownList[]>();

  constructor(
    readonly manifest: Manifest,
    private readonly options: PinsOptions,
  ) {
    this.scrub = options.scrub;
    // A tool behind a catalogue tool was not accepted as a listed one.
    this.byName = groupBy(listItemsWithKind({ ...manifest, catalogue: [] }), ([kind, { name }]) => `${kind} ${name}`);
  }

  find(kind: ItemKind, name: string): Item | undefined {
    return this.findAll(kind, name)[0];
  }

  /** `params` are those of the client's request. The same entries give the same object. */
  compareList(list: ListName, entries: Json[], params: Json | undefined): Promise<ListComparison> {
    const legacy = readRevision(params) === undefined;
    const known = this.known.get(list) ?? [];
    const same = known.find((one) => one.legacy === legacy && haveSameEntries(one.entries, entries));
    if (same) {
      // The next answer likely has these very objects, which are quick to compare.
      same.entries = entries;
      return same.comparison;
    }
    const comparison = this.compareEntries(list, entries, legacy);
    this.known.set(list, [{ entries, legacy, comparison }, ...known].slice(0, MAX_KNOWN_LISTS));
    return comparison;
  }

  /** The replacement, if there is one, is an object that holds the `instructions`. */
  async compareInstructions(instructions: Json): Promise<Comparison> {
    const accepted = own(this.manifest.server.definition, 'instructions');
    const build = (scrub: Scrub, text = instructions): Item => ({
      ...buildItem({ instructions: text }, scrub, 'the instructions'),
      name: this.options.server,
    });
    const pins = accepted === undefined ? [] : [build(UNSCRUBBED, accepted)];
    const candidate = await this.findCandidate('server', { instructions }, build, () => pins);
    // Nothing depends on the live instructions, so the pinned ones can always stand in.
    return this.conclude(candidate, this.options.keepsDrift ? pins[0] : undefined);
  }

  /** Compares the sandbox that a list entry or a resource's content asks for with the pin of the app at `uri`. */
  async compareApp(uri: string, resource: Json): Promise<Comparison> {
    const build = (scrub: Scrub): Item => createAppItem(this.scrub.redact(uri), readSandbox(resource, scrub) ?? {});
    const listPins = ({ name }: Item): Item[] =>
      this.findAll('app', name).flatMap((pin) => listSandboxes(pin).map((sandbox) => createAppItem(name, sandbox)));
    const candidate = await this.findCandidate('app', resource, build, listPins);
    const { live, match } = candidate;
    const pin = this.find('app', live.name);
    // A resource that no tool names has no pin. It may still set `prefersBorder`, which only affects its look.
    const asksForNothing = pin
      ? readSandbox(resource, this.scrub) === undefined
      : listEntries(live.definition).every(([key]) => key === 'prefersBorder');
    return { ...this.conclude({ ...candidate, match: asksForNothing ? live : match }), pin };
  }

  /** Compares an answer with the result that `calls` has pinned for this very request, if there is one. */
  async compareResult(method: string, params: Json | undefined, answer: JsonObject): Promise<Comparison | undefined> {
    const pin = findPinnedResult(this.manifest, method, params);
    if (!pin) return undefined;
    const build = (scrub: Scrub): Item => rebuildResult(pin, answer, scrub);
    return this.conclude(await this.findCandidate('result', answer, build, () => [pin]));
  }

  /** `define` returns the live skill's definition. */
  async compareSkill(entry: Json, define: (scrub: Scrub) => Json): Promise<Comparison> {
    const build = (scrub: Scrub): Item => buildItem(define(scrub), UNSCRUBBED, 'a skill');
    return this.conclude(await this.findCandidate('skill', entry, build, ({ name }) => this.findAll('skill', name)));
  }

  private findAll(kind: ItemKind, name: string): Item[] {
    return (this.byName.get(`${kind} ${name}`) ?? []).map(([, pin]) => pin);
  }

  /** Whether a listed entry has to match a pin. Of a kind that is pinned by pattern, other items pass as they are. */
  private needsPin(list: ListName, entry: Json): boolean {
    const { kind, nameField, selectedBy } = KINDS[list];
    if (!selectedBy) return true;
    const name = String(own(entry, nameField));
    const isSelected = this.options.patterns[selectedBy].some((pattern) => fitsGlob(pattern, name));
    return isSelected || (this.manifest[list].length > 0 && this.find(kind, this.scrub.redact(name)) !== undefined);
  }

  private async compareEntries(list: ListName, entries: Json[], legacy: boolean): Promise<ListComparison> {
    const { kind } = KINDS[list];
    const listPins = ({ name }: Item): Item[] => {
      const pins = this.findAll(kind, name);
      return kind === 'tool' ? [...pins, ...pins.flatMap((pin) => listForms(pin, legacy))] : pins;
    };
    const candidates: Candidate[] = [];
    for (const entry of entries.filter((one) => this.needsPin(list, one)))
      candidates.push(
        await this.findCandidate(kind, entry, (scrub) => buildItem(entry, scrub, 'the list', list), listPins),
      );
    const kept = kind === 'tool' && this.options.keepsDrift ? await this.findTolerableDrift(candidates) : undefined;
    const compared = new Map(candidates.map((one) => [one.entry, this.conclude(one, kept?.get(one.live.name))]));
    const byName = new Map<string, Comparison>();
    for (const item of compared.values()) if (byName.get(item.name)?.passes !== false) byName.set(item.name, item);
    return { items: entries.map((entry) => compared.get(entry)), byName };
  }

  /**
   * By name, the pins of the changed tools on which `driftgate diff` finds nothing that has a signal or breaks. A narrower
   * input is tolerated, since each call is checked against it.
   */
  private async findTolerableDrift(candidates: Candidate[]): Promise<Map<string, Item>> {
    const kept = new Map<string, Item>();
    for (const [name, [only, twin]] of groupBy(candidates, ({ live }) => live.name)) {
      const pin = only && !twin && !only.match ? findCounterpart(only) : undefined;
      if (pin && only && !requiresUnknownParameter(only.live, pin)) kept.set(name, pin);
    }
    if (kept.size === 0) return kept;
    const { compareManifests } = await import('../core/rules/changes/manifests.js');
    const before = { ...this.manifest, tools: this.manifest.tools.map((pin) => kept.get(pin.name) ?? pin) };
    const after = { ...this.manifest, tools: candidates.map(({ live }) => live) };
    for (const finding of compareManifests(this.options.server, before, after).findings) {
      const breaks = finding.impact === 'breaks' && finding.part !== 'input';
      if (finding.kind === 'tool' && (breaks || hasSignal(finding))) kept.delete(finding.name);
    }
    return kept;
  }

  private async findCandidate(
    kind: ItemKind,
    entry: Json,
    build: Candidate['build'],
    listPins: (live: Item) => Item[],
  ): Promise<Candidate> {
    const live = build(this.scrub);
    const pins = listPins(live);
    return { kind, entry, build, live, pins, match: await this.findMatch(kind, live, pins) };
  }

  /** The pin that is the same as `live`, or that `driftgate diff` would call equivalent. */
  private async findMatch(kind: ItemKind, live: Item, pins: Item[]): Promise<Item | undefined> {
    const same = pins.find(({ digest }) => digest === live.digest);
    if (same || pins.length === 0) return same;
    // The schema solver is large, and a server that lists exactly its pins never needs it.
    const { isEquivalent } = await import('../core/rules/changes/classify.js');
    // The cache is bounded, since a server may list a new definition every time.
    if (this.equivalent.size > LIMITS.items) this.equivalent.clear();
    return pins.find((pin) =>
      remember(this.equivalent, `${kind} ${pin.digest} ${live.digest}`, () => isEquivalent(kind, pin, live)),
    );
  }

  /** An item that matches no pin passes only as `standIn`. */
  private conclude({ kind, entry, build, live, pins, match }: Candidate, standIn?: Item): Comparison {
    const drift = match ? undefined : build(this.options.scrubAll).definition;
    const seen = { kind, name: live.name, live: live.digest, entry, drift };
    const pin = match ?? standIn;
    if (!pin) return { ...seen, pin: pins[0], passes: false };
    const definition = this.scrub.restore(pin.definition, entry);
    const accepted = sameJson(definition, pin.definition) ? pin : { ...pin, definition };
    if (pin.digest === live.digest) return { ...seen, pin, passes: true, accepted };
    const replacement = restoreMasked(definition, this.scrub.restore(live.definition, entry), entry);
    const served = match ? undefined : { ...live, definition: entry };
    return { ...seen, pin, passes: true, accepted, replacement, served };
  }
}
