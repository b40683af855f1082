/**
 * A sentence ends at a full stop, a blank line or a list item, but not at a single line break: docstrings are wrapped.
 */
const BOUNDARY =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s|(?<=[。！？])|\n(?=[ \t\r]{0,40}(?:\n|[-*•#] |\d{1,2}[.)] ))/;

/** The sentences of a text, verbatim. */
export function splitSentences(text: string): string[] {
  return text.split(BOUNDARY).flatMap((sentence) => sentence.trim() || []);
}

/** Two sentences that differ only in spacing or in the final stop have the same key. */
export function toSentenceKey(sentence: string): string {
  return sentence.replace(/\s{2,}|[^\S ]/g, ' ').replace(/[.!]$/, '');
}

/** Text that was appended to a sentence with no full stop starts a sentence of its own. */
function splitAppended(sentence: string, previous: string | undefined): string[] {
  if (previous === undefined || !sentence.startsWith(previous)) return [sentence];
  const rest = sentence.slice(previous.length);
  return /^\s+[^\p{Ll}\s]/u.test(rest) ? [previous, rest.trim()] : [sentence];
}

export interface Edit {
  added: string[];
  removed: string[];
}

/** The sentences that only one side has. */
export function compareSentences(before: string[], after: string[]): Edit {
  const [old, next] = [before.flatMap(splitSentences), after.flatMap(splitSentences)];
  const unfinished = (sentences: string[]): string | undefined => sentences.at(-1)?.match(/^.*[^.!?]$/s)?.[0];
  const [oldEnd, nextEnd] = [unfinished(old), unfinished(next)];
  const [was, is] = [
    old.flatMap((one) => splitAppended(one, nextEnd)),
    next.flatMap((one) => splitAppended(one, oldEnd)),
  ];
  const subtract = (sentences: string[], others: string[]): string[] => {
    if (others.length === 0) return [...new Set(sentences)];
    const known = new Set(others.map(toSentenceKey));
    return [...new Set(sentences)].filter((sentence) => !known.has(toSentenceKey(sentence)));
  };
  return { added: subtract(is, was), removed: subtract(was, is) };
}
