import { closest, distance } from 'fastest-levenshtein';
import { quote, quoteAll } from './quote.js';

/** Whether `name` fits a pattern in which `*` stands for any text. */
export function fitsGlob(glob: string, name: string): boolean {
  const parts = glob.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's').test(name);
}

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

/** The lower-case words of a sentence, or of a name in any naming style. */
export function extractWords(text: string): string[] {
  return (
    text
      .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** How much two sets share, from 0 to 1 (Dice's coefficient). Two empty sets share nothing. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
