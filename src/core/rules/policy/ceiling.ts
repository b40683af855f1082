import { fitsGlob, type Item, isReadOnly } from '../../model/index.js';
import type { Ceiling, Policy } from './shape.js';

export type CeilingBreach = { kind: 'not-listed'; allowed: string[] } | { kind: 'not-read-only' };

/** The server's entry in `policy.ceiling`, or `{}` if it has none. */
export function findCeiling({ ceiling = {} }: Policy, server: string): Ceiling {
  return (Object.hasOwn(ceiling, server) && ceiling[server]) || {};
}

export function findCeilingBreaches({ tools, readOnly }: Ceiling, tool: Item): CeilingBreach[] {
  const breaches: CeilingBreach[] = [];
  if (tools && !tools.some((glob) => fitsGlob(glob, tool.name))) breaches.push({ kind: 'not-listed', allowed: tools });
  if (readOnly && !isReadOnly(tool)) breaches.push({ kind: 'not-read-only' });
  return breaches;
}
