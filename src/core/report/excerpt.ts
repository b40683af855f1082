import { clipAtWord } from '../model/index.js';
import { type Piece, splitWords } from './word-diff.js';

/** A place in an edit: a piece, and a character in it. */
interface Place {
  piece: number;
  offset: number;
}

const ELLIPSIS: Piece = { kind: 'same', text: '…' };
/** A shorter excerpt is not split in two. */
const LEAST_FOR_TWO = 240;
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
function findQuote(pieces: Piece[], quote: string): Place | undefined {
  const escaped = splitWords(quote).map((word) => word.replace(/\W/g, '\\$&'));
  if (escaped.length === 0) return undefined;
  const wanted = new RegExp(escaped.join(' '), 'i');
  for (const skipped of [['removed', 'same'], ['removed'], ['added']]) {
    const texts = pieces.map(({ kind, text }) => (skipped.includes(kind) ? '' : `${text} `));
    let offset = texts.join('').search(wanted);
    if (offset < 0) continue;
    for (const [piece, { length }] of texts.entries()) {
      if (offset < length) return { piece, offset };
      offset -= length;
    }
  }
  return undefined;
}

/** Finds the longest piece of a kind, so that a fixed typo does not hide a new sentence after it. */
function findLongest(pieces: Piece[], wanted: Piece['kind']): Place | undefined {
  const lengths = pieces.map(({ kind, text }) => (kind === wanted ? text.length : 0));
  const longest = Math.max(0, ...lengths);
  return longest > 0 ? { piece: lengths.indexOf(longest), offset: 0 } : undefined;
}

/** The text before and from the start of the word at `place`, with no piece longer than `reach`. */
function splitAround(pieces: Piece[], { piece, offset }: Place, reach: number): [Piece[], Piece[]] {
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

function cutAround(pieces: Piece[], length: number, anchor: Place): Piece[] {
  // Added text matters more than removed text, so removed text is shortened unless the anchor is in it.
  const shortened =
    pieces[anchor.piece]?.kind === 'removed'
      ? pieces
      : pieces.map(({ kind, text }) => ({
          kind,
          text: kind === 'removed' ? clipAtWord(text, Math.ceil(length / 5)) : text,
        }));
  const [before = [], after = []] = splitAround(shortened, anchor, 2 * Math.ceil(length)).map((side) =>
    splitPieces(side, Math.max(1, Math.floor(length / 2))),
  );
  const words = [...before, ...after];
  let [start, end, left] = [before.length, before.length, length];
  const take = (word: Piece | undefined, keep: number): boolean => {
    if (!word || left - word.text.length - 1 < keep) return false;
    left -= word.text.length + 1;
    return true;
  };
  // Back to the start of the sentence, then forward, then further back with what room is left.
  while (!ENDS_SENTENCE.test(words[start - 1]?.text ?? '.') && take(words[start - 1], length * 0.55)) start--;
  while (take(words[end], 0)) end++;
  while (take(words[start - 1], 0)) start--;
  // Drop a fragment of a neighbouring sentence at either end, unless it holds added text.
  const hasNoAddedText = (from: number, to: number): boolean =>
    words.slice(from, to).every(({ kind }) => kind !== 'added');
  const opens = (at: number): boolean =>
    at === 0 || at === words.length || ENDS_SENTENCE.test(words[at - 1]?.text ?? '');
  const starts = [...words.keys(), words.length].filter((at) => at >= start && at <= end && opens(at));
  const [first = end, last = start] = [starts[0], starts.at(-1)];
  if (first <= before.length && hasNoAddedText(start, first)) start = first;
  if (last > before.length && hasNoAddedText(last, end) && measurePieces(words.slice(last, end)) < length / 4)
    end = last;
  return joinWords([
    ...(start > 0 ? [ELLIPSIS] : []),
    ...words.slice(start, end),
    ...(end < words.length ? [ELLIPSIS] : []),
  ]);
}

/**
 * About `length` characters of an edit, cut between words: around the first of the `quotes` that it holds, or else
 * around the longest change. If the second quote lies far from the first, each gets an excerpt.
 */
export function cutExcerpt(pieces: Piece[], length: number, quotes: string[] = []): Piece[] {
  if (measurePieces(pieces) <= length) return pieces;
  const [first, second] = quotes.flatMap((quote) => {
    const place = findQuote(pieces, quote);
    return place ? [{ quote, place }] : [];
  });
  const anchor = first?.place ??
    findLongest(pieces, 'added') ??
    findLongest(pieces, 'removed') ?? { piece: 0, offset: 0 };
  const excerpt = cutAround(pieces, length, anchor);
  if (!second || length < LEAST_FOR_TWO || findQuote(excerpt, second.quote)) return excerpt;
  const [head, rest] = [cutAround(pieces, length * 0.65, anchor), cutAround(pieces, length * 0.35, second.place)];
  return joinWords([...head, ...rest.slice(head.at(-1)?.text.endsWith('…') && rest[0]?.text === '…' ? 1 : 0)]);
}
