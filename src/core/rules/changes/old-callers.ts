// What a `legacy` call proves about a change.

import { type Draft, listLegacyCalls, type Manifest } from '../../model/index.js';
import type { Difference } from '../../signals/index.js';
import { itemRemoved, itemRenamed } from './item-rules.js';
import { parameterRenamed } from './parameter-rules.js';
import { matchDetail } from './rule.js';

/**
 * Marks a rename or a removal whose old form the server of `manifest` still answers. Such a rename does not break. A
 * removal still does, since a client that lists anew loses the item.
 */
export function markOldCalls(draft: Draft, difference: Difference, manifest: Manifest): Draft {
  const { kind, items, part } = difference;
  if (![itemRenamed.id, itemRemoved.id, parameterRenamed.id].includes(draft.rule) || part === 'output') return draft;
  const oldKey = matchDetail(difference, 'key-renamed')?.detail.from;
  const calls = listLegacyCalls(manifest, kind, items.before?.name ?? '');
  if (!calls.some((keys) => oldKey === undefined || keys.includes(oldKey))) return draft;
  const marked = { ...draft, facts: { ...draft.facts, oldCallsWork: true } };
  if (draft.rule === itemRemoved.id) return marked;
  // The example of a rejected call would say the reverse of what the server does.
  return { ...marked, impact: 'grants', witness: undefined };
}
