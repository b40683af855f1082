import { KINDS, type ListName, remember } from '../core/model/index.js';
import type { Journal } from './journal.js';
import type { Comparison, ListComparison, Pins } from './pins.js';

const PASSING = 'passing';

interface SeenList {
  /** By name, `PASSING` or the digest of a hidden item. The server may withhold a pinned tool from this kind of client. */
  states: Map<string, string>;
  /** The last listing that was not just a page. */
  whole?: ListComparison;
  /** Whether any listing was whole. */
  complete: boolean;
}

/** Remembers what the server was last seen to offer, and reports each departure from the pins once. */
export class DriftTracker {
  private readonly lists = new Map<ListName, SeenList>();
  private readonly reported = new Map<string, string>();

  constructor(
    readonly pins: Pins,
    private readonly journal: Journal,
  ) {}

  /** Records a list or, if not `whole`, a page of it. Returns whether the client may not know its present state. */
  noteList(list: ListName, comparison: ListComparison, whole: boolean): boolean {
    const seen = remember(this.lists, list, (): SeenList => ({ states: new Map(), complete: false }));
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
