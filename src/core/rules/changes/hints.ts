import type { Json } from '../../model/index.js';
import type { Difference } from '../../signals/index.js';

/** What a client assumes of a tool that leaves a hint out. */
const DEFAULTS = new Map<string, Json>([
  ['annotations.readOnlyHint', false],
  ['annotations.destructiveHint', true],
  ['annotations.openWorldHint', true],
  ['annotations.idempotentHint', false],
  ['execution.taskSupport', 'forbidden'],
]);

/** For each of these, the default is the value that grants most. */
export const GRANTING_HINTS = ['readOnlyHint', 'destructiveHint', 'openWorldHint'] as const;

export interface HintChange {
  hint: string;
  /** With the default in the place of an absent value. */
  before: Json;
  after: Json;
  default: Json;
}

export function matchHint(difference: Difference): HintChange | undefined {
  if (difference.type !== 'member' || difference.keys.length !== 2) return undefined;
  const [hint = '', fallback] = [difference.keys[1], DEFAULTS.get(difference.keys.join('.'))];
  if (fallback === undefined) return undefined;
  return { hint, before: difference.before ?? fallback, after: difference.after ?? fallback, default: fallback };
}
