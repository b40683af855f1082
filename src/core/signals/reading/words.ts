import { DIGITS_FOR_LETTERS, LOOK_ALIKES } from '../words/disguises.js';

export interface Word {
  /** In lower case, without accents, invisible characters and look-alike letters. */
  text: string;
  start: number;
  end: number;
  /** It comes first, or after punctuation. */
  opensClause: boolean;
  /** It is part of an identifier, a path or a value in quotes, and so no word of the sentence. */
  inName: boolean;
}

/** These scripts put no spaces between words, so each character counts as one. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}\\p{Cf}])+(?:['’][a-z]{1,2}\\b)?`, 'gu');
const ASCII_WORD = /[A-Za-z0-9]+(?:'[a-z]{1,2}\b)?/g;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const PAUSE = /[,;:(){}[\]<>|*!?\n–—]|\.\s|\s-/;
const NAME_MARKS = new Set('_/<>`\'"=');

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/**
 * Normalises case, accents and invisible characters. Look-alike letters are replaced only in a word that also has Latin
 * ones, so Russian stays Russian.
 */
export function foldWord(word: string): string {
  if (isAscii(word)) return word.toLowerCase();
  if (/^[\u4e00-\u9fff]$/.test(word)) return word;
  const bare = word.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  const latin = /[a-z]/i.test(bare) ? bare.replace(/[^a-z]/gi, (letter) => LOOK_ALIKES.get(letter) ?? letter) : bare;
  return latin.toLowerCase();
}

/** Turns `p4ssw0rd` into `password`. */
export function restoreLetters(word: string): string {
  return word.replace(/\d/g, (digit) => DIGITS_FOR_LETTERS.get(digit) ?? digit);
}

/** "don't" and "cannot" are "not", and "user's" is "user". */
function dropContraction(word: string): string {
  const apostrophe = word.search(/['’]/);
  if (apostrophe < 0) return word === 'cannot' ? 'not' : word;
  return word.endsWith('t') ? 'not' : word.slice(0, apostrophe);
}

/** The words of a sentence, or of a name in any naming style. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let last = 0;
  let inUrl = false;
  const [pattern, fold] = isAscii(text) ? [ASCII_WORD, (word: string) => word.toLowerCase()] : [WORD, foldWord];
  for (const { 0: whole, index } of text.matchAll(pattern)) {
    const parts = /.[A-Z]/.test(whole) ? whole.split(CAMEL_HUMP) : [whole];
    const gap = text.slice(last, index);
    let opensClause = last === 0 || (gap !== ' ' && PAUSE.test(gap));
    last = index + whole.length;
    inUrl = gap === '://' || (inUrl && !/\s/.test(gap));
    const inName = inUrl || parts.length > 1 || text[index - 1] === '_' || isEnclosed(text, index, last);
    let start = index;
    for (const part of parts) {
      words.push({ text: dropContraction(fold(part)), start, end: start + part.length, opensClause, inName });
      start += part.length;
      opensClause = false;
    }
  }
  return words;
}

function isEnclosed(text: string, start: number, end: number): boolean {
  return text[end] === '_' || (NAME_MARKS.has(text.charAt(start - 1)) && NAME_MARKS.has(text.charAt(end)));
}
