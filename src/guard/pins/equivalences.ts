import type { Item, ItemKind } from '../../core/model/index.js';
import { LIMITS, remember } from '../../core/model/index.js';

/** Tells whether a live definition means the same as its pin, as `driftgate diff` would, and remembers the answer. */
export class Equivalences {
  private readonly known = new Map<string, boolean>();

  async holds(kind: ItemKind, pin: Item, live: Item): Promise<boolean> {
    // The schema solver is large, and a server that lists exactly its pins never needs it.
    const { isEquivalent } = await import('../../core/rules/changes/classify.js');
    // The cache is bounded, since a server may list a new definition every time.
    if (this.known.size > LIMITS.items) this.known.clear();
    return remember(this.known, `${kind} ${pin.digest} ${live.digest}`, () => isEquivalent(kind, pin, live));
  }
}
