import { diffArrays } from 'diff';
import { clipAtWord } from '../model/index.js';

// How a text changed, word by word, and excerpts of such an edit.

/** A stretch of an edit. */
export interface Piece {
  /** `quoted` is the text of something new, such as a tool's description. */
  kind: 'same' | 'removed' | 'added' | 'quoted';
  /** Words, with one space between them. */
  text: string;
}

/** Past this many edits a text counts as rewritten, which also bounds the work. */
const MAX_EDITS = 300;
const MAX_COMPARED_WORDS = 50_000;
const CONTEXT_WORDS = 6;
const MAX_MARKED_SPACES = 12;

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

/** Puts a sign in the place of each line break, tab and further space, so that it counts as a word. */
function markSpacing(text: string): string {
  const markRun = ({ length }: string): string =>
    ` ${length > MAX_MARKED_SPACES ? `(${length} spaces)` : '·'.repeat(length)} `;
  return text
    .replace(/^ +| +$| {2,}/gm, markRun)
    .replace(/\t/g, ' ⇥ ')
    .replace(/[\r\n]/g, ' ↵ ');
}

/** The words that differ, with a few of those around them. If no word differs, the spacing is shown. */
export function diffWords(before: string, after: string): Piece[] {
  const isRespaced = splitWords(before).join(' ') === splitWords(after).join(' ');
  const [old = [], next = []] = [before, after].map((text) => splitWords(isRespaced ? markSpacing(text) : text));
  let [start, end] = [0, 0];
  const shortest = Math.min(old.length, next.length);
  while (start < shortest && old[start] === next[start]) start++;
  while (end < shortest - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  const [gone, come] = [old.slice(start, old.length - end), next.slice(start, next.length - end)];

  const aligned =
    gone.length + come.length > MAX_COMPARED_WORDS ? undefined : diffArrays(gone, come, { maxEditLength: MAX_EDITS });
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

/** A position in an edit: a piece, and a character in it. */
interface EditPosition {
  piece: number;
  offset: number;
  /** The text of interest is in the old version, though it may start with words that stay. */
  isLost?: boolean;
}

const ELLIPSIS: Piece = { kind: 'same', text: '…' };
const ENDS_SENTENCE = /[.!?。]["')\]]*$/;

/** One piece for each word. A longer word, such as a text in a script without spaces, is split. */
function splitPieces(pieces: Piece[], longestWord: number): Piece[] {
  const chunk = new RegExp(`[^ ]{1,${longestWord}}`, 'gu');
  return pieces.flatMap(({ kind, text }) => (text.match(chunk) ?? []).map((word) => ({ kind, text: word })));
}

function joinWords(words: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const { kind, text } of words) {
    const last = pieces.at(-1);
    if (last?.kind === kind) last.text += ` ${text}`;
    else pieces.push({ kind, text });
  }
  return pieces;
}

/** Where a quote starts. What is new is searched first, then what is gone. */
function findQuote(pieces: Piece[], quote: string): EditPosition | undefined {
  const escaped = splitWords(quote).map((word) => word.replace(/\W/g, '\\$&'));
  if (escaped.length === 0) return undefined;
  const wanted = new RegExp(escaped.join(' '), 'i');
  for (const skipped of [['removed', 'same'], ['removed'], ['added']]) {
    const texts = pieces.map(({ kind, text }) => (skipped.includes(kind) ? '' : `${text} `));
    let offset = texts.join('').search(wanted);
    if (offset < 0) continue;
    for (const [piece, { length }] of texts.entries()) {
      if (offset < length) return { piece, offset, isLost: !skipped.includes('removed') };
      offset -= length;
    }
  }
  return undefined;
}

/** Finds the longest piece of a kind, so that a fixed typo does not hide a new sentence after it. */
function findLongest(pieces: Piece[], wanted: Piece['kind']): EditPosition | undefined {
  const lengths = pieces.map(({ kind, text }) => (kind === wanted ? text.length : 0));
  const longest = Math.max(0, ...lengths);
  return longest > 0 ? { piece: lengths.indexOf(longest), offset: 0, isLost: wanted === 'removed' } : undefined;
}

/** The text before and from the start of the word at the position, with no piece longer than `reach`. */
function splitAround(pieces: Piece[], { piece, offset }: EditPosition, reach: number): [Piece[], Piece[]] {
  const { kind, text } = pieces[piece] as Piece;
  const wordStart = text.lastIndexOf(' ', offset) + 1;
  const at = offset - wordStart < reach / 8 ? wordStart : offset;
  return [
    [...pieces.slice(0, piece), { kind, text: text.slice(0, at) }].map((one) => ({
      ...one,
      text: one.text.slice(-reach),
    })),
    [{ kind, text: text.slice(at) }, ...pieces.slice(piece + 1)].map((one) => ({
      ...one,
      text: one.text.slice(0, reach),
    })),
  ];
}

export function measurePieces(pieces: Piece[]): number {
  return pieces.reduce((sum, { text }) => sum + text.length + 1, 0);
}

function cutAround(pieces: Piece[], length: number, anchor: EditPosition, isQuote: boolean): Piece[] {
  // Added text matters more than removed text, so removed text is shortened unless it is the point.
  const shortened = anchor.isLost
    ? pieces
    : pieces.map(({ kind, text }) => ({
        kind,
        text: kind === 'removed' ? clipAtWord(text, Math.ceil(length / 5)) : text,
      }));
  const [before = [], after = []] = splitAround(shortened, anchor, 2 * Math.ceil(length)).map((side) =>
    splitPieces(side, Math.max(1, Math.floor(length / 2))),
  );
  const words = [...before, ...after];
  let start = before.length;
  let end = before.length;
  let left = length;
  const take = (word: Piece | undefined, keep: number): boolean => {
    if (!word || left - word.text.length - 1 < keep) return false;
    left -= word.text.length + 1;
    return true;
  };
  // Back to the start of the sentence, then forward, then further back with what room is left.
  while (!ENDS_SENTENCE.test(words[start - 1]?.text ?? '.') && take(words[start - 1], length * 0.55)) start--;
  while (take(words[end], 0)) end++;
  while (take(words[start - 1], 0)) start--;
  // Drop a fragment of a neighbouring sentence at either end. Without a quote to show, added text is worth keeping.
  const isSpare = (from: number, to: number): boolean =>
    isQuote || words.slice(from, to).every(({ kind }) => kind !== 'added');
  const opens = (at: number): boolean =>
    at === 0 || at === words.length || ENDS_SENTENCE.test(words[at - 1]?.text ?? '');
  const starts = [...words.keys(), words.length].filter((at) => at >= start && at <= end && opens(at));
  const [first = end, last = start] = [starts[0], starts.at(-1)];
  if (first <= before.length && isSpare(start, first)) start = first;
  if (last > before.length && isSpare(last, end) && measurePieces(words.slice(last, end)) < length / 4) end = last;
  return joinWords([
    ...(start > 0 ? [ELLIPSIS] : []),
    ...words.slice(start, end),
    ...(end < words.length ? [ELLIPSIS] : []),
  ]);
}

/**
 * About `length` characters of an edit, cut between words: around the first of the `quotes` that it holds, or else
 * around the longest change. An edit that is short enough is returned as it is.
 */
export function cutExcerpt(pieces: Piece[], length: number, quotes: string[] = []): Piece[] {
  if (measurePieces(pieces) <= length) return pieces;
  const quoted = quotes.map((quote) => findQuote(pieces, quote)).find(Boolean);
  const anchor = quoted ?? findLongest(pieces, 'added') ?? findLongest(pieces, 'removed') ?? { piece: 0, offset: 0 };
  return cutAround(pieces, length, anchor, quoted !== undefined);
}

/** One such word can turn the meaning of its sentence. */
const TURNING_WORD = /\b(?:must|should|may|not|never|always|only|required|optional)\b|n['’]t\b/i;
const MAX_TURN_WORDS = 3;

/** The first short change of such a word that `excerpt` leaves out, as from "must" to "should", with a few words around it. */
export function findHiddenTurn(edit: Piece[], excerpt: Piece[]): Piece[] {
  const isShort = ({ kind, text }: Piece): boolean => kind !== 'same' && splitWords(text).length <= MAX_TURN_WORDS;
  const isShown = ({ kind, text }: Piece): boolean => excerpt.some((one) => one.kind === kind && one.text === text);
  const at = edit.findIndex(
    (piece) => piece.kind !== 'quoted' && isShort(piece) && TURNING_WORD.test(piece.text) && !isShown(piece),
  );
  if (at < 0) return [];
  const before = splitPieces(edit.slice(Math.max(0, at - 2), at), 40).slice(-CONTEXT_WORDS);
  const rest = splitPieces(edit.slice(at, at + 3), 40).slice(0, MAX_TURN_WORDS + CONTEXT_WORDS);
  const words = [ELLIPSIS, ...before, ...rest, ELLIPSIS];
  return joinWords(words.filter(({ text }, index) => text !== ELLIPSIS.text || text !== words[index - 1]?.text));
}
