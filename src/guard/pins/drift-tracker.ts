import { eachList, type ListName, type Manifest } from '../../core/model/index.js';
import type { Comparison, ListComparison } from './pins.js';

const MATCHING = 'matching';

interface Seen {
  /** By name, the digest last seen, or `MATCHING`. A pinned item that was not seen yet counts as matching. */
  digests: Map<string, string>;
  /** The names that the server has really listed. It may withhold a pinned tool from this kind of client. */
  listed: Set<string>;
  /** The last listing that was not just a page. */
  whole?: ListComparison;
  /** Whether any listing was whole. */
  complete: boolean;
}

/** Remembers what the server was last seen to offer, and reports each departure from the pins once. */
export class DriftTracker {
  private readonly lists: Record<ListName, Seen>;
  private readonly others = new Map<string, string>();

  constructor(
    manifest: Manifest,
    private readonly report: (mismatch: Comparison) => void,
  ) {
    this.lists = eachList((list) => ({
      digests: new Map(manifest[list].map(({ name }) => [name, MATCHING])),
      listed: new Set(),
      complete: false,
    }));
  }

  /** Records a list or, if not `whole`, a page of it. Returns whether it differs from what was seen before. */
  noteList(list: ListName, comparison: ListComparison, whole: boolean): boolean {
    const seen = this.lists[list];
    if (whole && seen.whole === comparison) return false;
    let changed = false;
    for (const [name, item] of comparison.byName) {
      const digest = item.matches ? MATCHING : item.live;
      const differs = seen.digests.get(name) !== digest;
      if (differs && !item.matches) this.report(item);
      changed ||= differs || (seen.complete && !seen.listed.has(name));
      seen.digests.set(name, digest);
      seen.listed.add(name);
    }
    const gone = whole ? [...seen.listed].filter((name) => !comparison.byName.has(name)) : [];
    for (const name of gone) {
      seen.listed.delete(name);
      seen.digests.delete(name);
    }
    seen.whole = whole ? comparison : undefined;
    seen.complete ||= whole;
    return changed || gone.length > 0;
  }

  /** Records an item that is in no list: the instructions, or an app. */
  noteItem(item: Comparison): void {
    const key = `${item.kind} ${item.name}`;
    if (item.matches || this.others.get(key) === item.live) return;
    this.others.set(key, item.live);
    this.report(item);
  }
}
