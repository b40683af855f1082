import { closest, distance } from 'fastest-levenshtein';
import { quote, quoteAll } from './quote.js';

/** The known name of which `name` is most likely a typo. */
export function findNearest(name: string, known: readonly string[]): string | undefined {
  const lower = known.map((one) => one.toLowerCase());
  const best = known.length > 0 ? closest(name.toLowerCase(), lower) : undefined;
  const near =
    best !== undefined && distance(name.toLowerCase(), best) <= Math.max(best.length > 3 ? 2 : 1, best.length / 3);
  return near ? known[lower.indexOf(best)] : undefined;
}

/** The end of a message about an unknown name. */
export function suggestName(name: string, known: readonly string[]): string {
  const near = findNearest(name, known);
  if (near !== undefined) return `did you mean ${quote(near)}?`;
  return known.length > 0 ? `choose from ${quoteAll(known, 20)}` : 'there are none';
}
