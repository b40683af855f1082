import * as z from 'zod/mini';
import { sha256 } from '../../model/index.js';

/**
 * A stored set of findings: their ids or, if there are too many, a digest of all pending ids and a bit string with `1`
 * for each member. The second form is valid only while the pending ids stay exactly the same.
 */
export const findingSetShape = z.union([z.array(z.string()), z.object({ digest: z.string(), members: z.string() })]);
export type FindingSet = z.infer<typeof findingSetShape>;

/** `pending` is always the sorted ids of the findings that need approval. */
export function packFindings(ids: ReadonlySet<string>, pending: readonly string[], mostIds: number): FindingSet {
  const members = pending.filter((id) => ids.has(id));
  if (members.length <= mostIds) return members;
  return { digest: sha256(pending.join()), members: pending.map((id) => (ids.has(id) ? '1' : '0')).join('') };
}

/** Those of `pending` that are in the set. */
export function unpackFindings(set: FindingSet, pending: readonly string[]): Set<string> {
  if (Array.isArray(set)) {
    const ids = new Set(set);
    return new Set(pending.filter((id) => ids.has(id)));
  }
  return new Set(set.digest === sha256(pending.join()) ? pending.filter((_, at) => set.members[at] === '1') : []);
}
