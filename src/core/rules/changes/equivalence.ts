import type { Item, ItemKind } from '../../model/index.js';
import { classify } from './classify.js';
import { findDifferences } from './item-differences.js';

/** Whether two versions of an item differ by nothing but `equivalent` findings. */
export function isEquivalent(kind: ItemKind, before: Item, after: Item): boolean {
  return findDifferences(kind, { before, after }).every((difference) => classify(difference).label === 'equivalent');
}
