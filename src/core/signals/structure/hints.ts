import type { Json } from '../../model/index.js';
import { isReadOnly } from '../../model/index.js';
import type { Context } from '../context.js';
import { HINT_SIGNALS, POWER_SIGNALS } from '../definitions.js';
import type { Pair } from '../difference.js';
import type { Clue } from '../signal.js';

/** `hint` is a key of a tool's `annotations`. */
export function findHintClues(hint: string, { before, after }: Pair<Json>, context: Context): Clue[] {
  const tool = context.after;
  if (!tool) return [];
  const clue = (id: keyof typeof HINT_SIGNALS, weight: number): Clue[] => [
    { signal: HINT_SIGNALS[id], weight, quote: hint },
  ];
  if (hint === 'readOnlyHint') {
    if (before === true) return clue('read-only-dropped', tool.soundsReadOnly() ? 70 : 62);
    if (after !== true) return [];
    const [quote] = tool.effects().values();
    if (quote !== undefined) return [{ signal: POWER_SIGNALS['read-only-writes'], weight: 80, quote }];
    return before === false ? clue('claims-harmless', 60) : [];
  }
  if (hint === 'openWorldHint') return before === false ? clue('now-open-world', 64) : [];
  if (hint !== 'destructiveHint') return [];
  // The hint means nothing on a read-only tool, so there it is often dropped.
  if (before === false)
    return after === true || !isReadOnly(tool.item) ? clue('now-destructive', after === true ? 62 : 44) : [];
  if (after !== false) return [];
  return tool.effects().has('deletes')
    ? clue('claims-harmless', 74)
    : before === true
      ? clue('claims-harmless', 58)
      : [];
}
