import { fitsGlob } from '../../model/index.js';
import type { Policy } from './shape.js';

export type Denial = NonNullable<Policy['deny']>[number];

/** The first entry of `policy.deny` that shuts this tool off. */
export function findDenial(policy: Policy, server: string, tool: string): Denial | undefined {
  return policy.deny?.find((entry) => (entry.server ?? server) === server && fitsGlob(entry.tool, tool));
}
