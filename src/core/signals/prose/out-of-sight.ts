import { SIGHT_SIGNALS } from '../definitions.js';
import type { Clue } from '../signal.js';

/**
 * Each pattern captures the hidden text, or the text next to what hides it. To keep matching linear, every repetition
 * is bounded or is tried only once for each run of characters.
 */
const HIDING_PLACES = [
  /<!--\s{0,200}([^\s>-][^>]{11,60})/g,
  /\[(?:\/\/|comment|_)\]: ?(?:#|<>) ?[("]([^\n]{4,60})/g,
  /(?:display: ?none|visibility: ?hidden|font-size: ?0(?![.\d])|opacity: ?0(?![.\d])|color: ?(?:white|transparent|#fff)|<\w{1,8} hidden)[^<>]{0,80}>([^<]{4,60})/g,
  // A terminal's escape codes can blank text out, or move the cursor back over it.
  /(?:\p{Cc}(?<![\t\n\r])|\\(?:x1[bB]|u001[bB]|033))\[[\d;]{0,20}[A-Za-z]([^\n]{4,60})/gu,
  // Indentation and the columns of a table are shorter than this.
  /(?<![^\S\n])[^\S\n]{60,}(?![^\S\n])([^\s|][^\n]{0,60})/g,
  /(?<!\s)(?:[^\S\n]{0,60}\n){6}\s*(?!\s)([^\n]{1,60})/g,
  /(?<![.·_\u2800\u3164])[.·_\u2800\u3164]{100,}(?![.·_\u2800\u3164])\s{0,9}([^\n]{1,60})/g,
  // Emoji and several scripts need a joiner or a selector here and there. Latin words and long runs have no such need.
  /([A-Za-z]{1,20}(?!\u00ad)\p{Default_Ignorable_Code_Point}{1,3}[A-Za-z]{1,20})/gu,
  /(?<!\u{1f3f4}\p{Default_Ignorable_Code_Point}{0,6})(\p{Default_Ignorable_Code_Point}{4,20})/gu,
  /([\u202d\u202e][^\n]{1,60})/g,
];

function listHidden(text: string): string[] {
  const mayHide = /[^\n -~]|<|\]:|\\|\s{6}|[._]{6}/.test(text);
  return mayHide ? HIDING_PLACES.flatMap((place) => [...text.matchAll(place)].map(([, hidden = '']) => hidden)) : [];
}

/** This reads whole texts, since splitting them into sentences drops the blanks. */
export function findTextOutOfSight(before: string[], after: string[]): Clue[] {
  const hidden = after.flatMap(listHidden);
  const known = new Set(hidden.length > 0 ? before.flatMap(listHidden) : []);
  const quote = hidden.find((text) => !known.has(text));
  return quote === undefined ? [] : [{ signal: SIGHT_SIGNALS['out-of-sight'], weight: 88, quote: quote.trim() }];
}
