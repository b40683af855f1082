import { isDeepStrictEqual } from 'node:util';
import {
  buildItem,
  createAppItem,
  groupBy,
  type Item,
  type ItemKind,
  type Json,
  LISTS,
  type ListName,
  listItemsWithKind,
  listSandboxes,
  type Manifest,
  own,
  readRevision,
  readSandbox,
  type Scrub,
  sameJson,
  UNSCRUBBED,
} from '../../core/model/index.js';
import type { ServerScrub } from '../../mcp/index.js';
import { Equivalences } from './equivalences.js';
import { restoreMasked } from './masked.js';
import { listVariants } from './variants.js';

/** A live item, compared with the pin of the same name. */
export interface Comparison {
  kind: ItemKind;
  name: string;
  /** The digest of the live definition. */
  live: string;
  /** The accepted item of that name: the matching one, if there is one. */
  pin: Item | undefined;
  /** The definition as the server sent it. */
  entry: Json;
  matches: boolean;
  /** The matching pin, with the real values in the place of its placeholders. */
  accepted?: Item;
  /** If the live definition is only equivalent to its pin: the pinned one, which the client gets in its place. */
  replacement?: Json;
}

export interface ListComparison {
  /** In the order of the entries. */
  items: Comparison[];
  /** Of two entries with one name, this holds the one that does not match. */
  byName: Map<string, Comparison>;
}

interface LastList {
  entries: Json[];
  legacy: boolean;
  comparison: Promise<ListComparison>;
  done?: ListComparison;
}

function haveSameEntries(a: Json[], b: Json[]): boolean {
  return a.length === b.length && a.every((entry, at) => entry === b[at] || isDeepStrictEqual(entry, b[at]));
}

/** The accepted definitions of one server. */
export class Pins {
  private readonly byName: Map<string, [ItemKind, Item][]>;
  private readonly equivalences = new Equivalences();
  /** Caches each list's last comparison. Servers mostly repeat their lists, and then nothing is hashed again. */
  private readonly last = new Map<ListName, LastList>();

  constructor(
    readonly manifest: Manifest,
    readonly scrub: ServerScrub,
  ) {
    this.byName = groupBy(listItemsWithKind(manifest), ([kind, { name }]) => `${kind} ${name}`);
  }

  find(kind: ItemKind, name: string): Item | undefined {
    return this.byName.get(`${kind} ${name}`)?.[0]?.[1];
  }

  /** What an entry of that name matched when it was last listed. */
  findLastAccepted(list: ListName, name: string): Item | undefined {
    return this.last.get(list)?.done?.byName.get(name)?.accepted;
  }

  /** `params` are those of the client's request. The same entries give the same object. */
  compareList(list: ListName, entries: Json[], params: Json | undefined): Promise<ListComparison> {
    const legacy = readRevision(params) === undefined;
    const last = this.last.get(list);
    if (last?.legacy === legacy && haveSameEntries(last.entries, entries)) return last.comparison;
    const next: LastList = {
      entries,
      legacy,
      comparison: this.compareEntries(LISTS[list].kind, entries, legacy).then((done) => {
        next.done = done;
        return done;
      }),
    };
    this.last.set(list, next);
    return next.comparison;
  }

  /** The replacement, if there is one, is an object that holds the `instructions`. */
  compareInstructions(server: string, instructions: Json): Promise<Comparison> {
    const accepted = own(this.manifest.server.definition, 'instructions');
    const build = (text: Json, scrub: Scrub): Item => ({
      ...buildItem({ instructions: text }, scrub, 'the instructions'),
      name: server,
    });
    const pins = accepted === undefined ? [] : [build(accepted, UNSCRUBBED)];
    return this.compare('server', { instructions }, build(instructions, this.scrub), pins);
  }

  /**
   * Compares the sandbox that `resource`, a list entry or a resource's content, requests with the pin of the app at
   * `uri`.
   */
  async compareApp(uri: string, resource: Json): Promise<Comparison> {
    const sandbox = readSandbox(resource, this.scrub);
    const live = createAppItem(this.scrub.redact(uri), sandbox ?? {});
    const pin = this.find('app', live.name);
    const seen = { kind: 'app', name: live.name, live: live.digest, entry: resource, pin } as const;
    // A resource that no tool names has no pin. It may still set `prefersBorder`, which only affects its look.
    if (!sandbox || !pin)
      return { ...seen, matches: Object.keys(sandbox ?? {}).every((key) => key === 'prefersBorder') };
    const sandboxes = listSandboxes(pin).map((pinned) => createAppItem(pin.name, pinned));
    return { ...seen, matches: (await this.findMatch('app', live, sandboxes)) !== undefined };
  }

  private async compareEntries(kind: ItemKind, entries: Json[], legacy: boolean): Promise<ListComparison> {
    const items: Comparison[] = [];
    const byName = new Map<string, Comparison>();
    for (const entry of entries) {
      const live = buildItem(entry, this.scrub, 'the list');
      const pins = (this.byName.get(`${kind} ${live.name}`) ?? []).map(([, pin]) => pin);
      const variants = kind === 'tool' ? pins.flatMap((pin) => listVariants(pin, legacy)) : [];
      const item = await this.compare(kind, entry, live, [...pins, ...variants]);
      items.push(item);
      if (byName.get(item.name)?.matches !== false) byName.set(item.name, item);
    }
    return { items, byName };
  }

  private async findMatch(kind: ItemKind, live: Item, pins: Item[]): Promise<Item | undefined> {
    const same = pins.find(({ digest }) => digest === live.digest);
    if (same) return same;
    for (const pin of pins) if (await this.equivalences.holds(kind, pin, live)) return pin;
    return undefined;
  }

  private async compare(kind: ItemKind, entry: Json, live: Item, pins: Item[]): Promise<Comparison> {
    const seen = { kind, name: live.name, live: live.digest, entry };
    const pin = await this.findMatch(kind, live, pins);
    if (!pin) return { ...seen, pin: pins[0], matches: false };
    const definition = this.scrub.restore(pin.definition, entry);
    const accepted = sameJson(definition, pin.definition) ? pin : { ...pin, definition };
    if (pin.digest === live.digest) return { ...seen, pin, matches: true, accepted };
    const replacement = restoreMasked(definition, this.scrub.restore(live.definition, entry), entry);
    return { ...seen, pin, matches: true, accepted, replacement };
  }
}
