import type { Evidence } from '../model/index.js';
import { clip } from '../model/index.js';
import { type Context, profileItem, profileServer, type Surroundings } from './context.js';
import type { Difference } from './difference.js';
import { judgeDifference } from './judge.js';
import type { Clue } from './signal.js';

export type { Surroundings };

const LONGEST_QUOTE = 80;

/** Without a baseline every tool is new, so weaker signals, which are common in honest servers, are dropped. */
const LEAST_WEIGHT_WITHOUT_BASELINE = 61;

/** The strongest clue of each signal. */
function toEvidence(clues: Clue[]): Evidence[] {
  const strongest = new Map<string, Evidence>();
  for (const { signal, weight, quote } of clues.toSorted((a, b) => b.weight - a.weight)) {
    // A quote is searched for in the text, so it gets no ellipsis.
    const cut = quote && clip(quote, LONGEST_QUOTE).replace(/…$/, '');
    if (!strongest.has(signal.id)) strongest.set(signal.id, { signal: signal.id, weight, quote: cut });
  }
  return [...strongest.values()];
}

/** Returns the signals of a difference, the strongest first. */
export function createSignalFinder(surroundings: Surroundings): (difference: Difference) => Evidence[] {
  const server = profileServer(surroundings);
  // The differences of one item come one after another, so only the latest profiles are kept.
  let context: Context | undefined;
  return (difference) => {
    const { before, after } = difference.items;
    if (!context || context.before?.item !== before || context.after?.item !== after) {
      const isTool = difference.kind === 'tool';
      context = {
        server,
        isTool,
        before: before && profileItem(before, server),
        after: after && profileItem(after, server),
      };
    }
    const clues = judgeDifference(difference, context);
    return toEvidence(
      surroundings.before ? clues : clues.filter(({ weight }) => weight >= LEAST_WEIGHT_WITHOUT_BASELINE),
    );
  };
}
