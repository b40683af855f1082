import { diffArrays } from 'diff';

export interface Piece {
  /** `new` is a whole text that had no earlier version. */
  kind: 'same' | 'removed' | 'added' | 'new';
  /** Words, with one space between them. */
  text: string;
}

/** Past this many edits a text counts as rewritten, which also bounds the work. */
const MOST_EDITS = 300;
const LONGEST_COMPARED = 50_000;
const CONTEXT_WORDS = 6;

export const splitWords = (text: string): string[] => text.match(/[^ \t\r\n]+/g) ?? [];

type Run = [kind: Piece['kind'], words: string[]];

const dropStop = (word = ''): string => word.replace(/[.,;:]$/, '');

/** When a sentence is extended, treats its old last word as unchanged, although that word's punctuation differs. */
function keepLastWords(runs: Run[]): Run[] {
  const kept: Run[] = [];
  for (const [kind, words] of runs) {
    const [lastKind, gone = []] = kept.at(-1) ?? [];
    const isLonger = kind === 'added' && lastKind === 'removed' && gone.length === 1 && words.length > 1;
    if (isLonger && dropStop(gone[0]) === dropStop(words[0])) {
      kept.pop();
      const [, same = []] = kept.at(-1)?.[0] === 'same' ? (kept.pop() as Run) : [];
      kept.push(['same', [...same, ...words.slice(0, 1)]], ['added', words.slice(1)]);
    } else kept.push([kind, words]);
  }
  return kept;
}

/** The words that differ, with a few of those around them. */
export function diffWords(before: string, after: string): Piece[] {
  const [old, next] = [splitWords(before), splitWords(after)];
  let [start, end] = [0, 0];
  const shortest = Math.min(old.length, next.length);
  while (start < shortest && old[start] === next[start]) start++;
  while (end < shortest - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  const [gone, come] = [old.slice(start, old.length - end), next.slice(start, next.length - end)];

  const aligned =
    gone.length + come.length > LONGEST_COMPARED ? undefined : diffArrays(gone, come, { maxEditLength: MOST_EDITS });
  const kept = aligned?.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0) ?? 0;
  // If under half of the words match, show one replacement: chance matches would fragment the diff.
  const middle: Run[] =
    aligned && 2 * kept >= Math.min(gone.length, come.length)
      ? aligned.map(({ added, removed, value }) => [added ? 'added' : removed ? 'removed' : 'same', value])
      : [
          ['removed', gone],
          ['added', come],
        ];
  const runs = keepLastWords([['same', old.slice(0, start)], ...middle, ['same', old.slice(old.length - end)]]);
  return runs.flatMap(([kind, words], at) => {
    const head = at === 0 ? [] : words.slice(0, CONTEXT_WORDS);
    const tail = at === runs.length - 1 ? [] : words.slice(-CONTEXT_WORDS);
    const shown = kind === 'same' && words.length > head.length + tail.length + 1 ? [...head, '…', ...tail] : words;
    return shown.length > 0 ? [{ kind, text: shown.join(' ') }] : [];
  });
}
