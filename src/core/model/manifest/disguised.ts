// Secrets that accents, full-width forms or invisible characters disguise. A report quotes text without those.

import { INVISIBLE } from '../text/invisible.js';

const UNUSUAL = /[^ -~\t\n\r]/gu;
const FILLER = new RegExp(`${INVISIBLE.source}|\\p{M}+`, 'gu');

/** The one letter that a character stands for, or nothing for a mark. Any other character stays. */
function toBareLetter(character: string): string {
  const bare = character.normalize('NFKD').replace(FILLER, '');
  return bare.length > 1 ? character : bare;
}

export function toBareLetters(text: string): string {
  return text.replace(UNUSUAL, toBareLetter);
}

/** Maps rising positions in the bare form of `text` to those in `text`. */
function createLocator(text: string): (position: number) => number {
  const unusual = text.matchAll(UNUSUAL);
  let next = unusual.next().value;
  let shift = 0;
  return (position) => {
    for (; next && next.index - shift < position; next = unusual.next().value)
      shift += next[0].length - toBareLetter(next[0]).length;
    return position + shift;
  };
}

export interface Secrets {
  /** Finds them in bare letters. */
  pattern: RegExp;
  /** The real form of each, by its bare one. */
  spellings: ReadonlyMap<string, string>;
  /** Replaces those that are written plainly. */
  replace(text: string): string;
}

/** No token that is known by its form is shorter. */
const MIN_TOKEN_LENGTH = 20;

/** Each secret in bare letters, with its position. A token that is known by its form ends where another secret starts. */
function* matchSecrets(bare: string, { pattern, spellings }: Secrets): Generator<[string, number]> {
  const finder = new RegExp(pattern);
  for (let match = finder.exec(bare); match; ) {
    const { 0: found, index } = match;
    finder.lastIndex = index + (spellings.has(found) ? found.length : MIN_TOKEN_LENGTH);
    match = finder.exec(bare);
    yield [match ? found.slice(0, match.index - index) : found, index];
  }
}

/** Enough of the text beside a secret to tell whether a word ends there. */
const MARGIN = 3;

/**
 * Writes each disguised secret plainly, if it will then be replaced. Its marks go behind it, since they may spell a
 * message that a reviewer must see.
 */
export function undisguise(text: string, secrets: Secrets): string {
  const { spellings, replace } = secrets;
  const bare = toBareLetters(text);
  if (bare === text) return text;
  const locate = createLocator(text);
  const pieces: string[] = [];
  let done = 0;
  for (const [found, index] of matchSecrets(bare, secrets)) {
    const spelling = spellings.get(found) ?? found;
    const start = locate(index);
    const end = locate(index + found.length);
    const characters = [...text.slice(start, end)];
    // Marks before the first letter may be all that parts the secret from the word before it.
    const lead = characters.splice(0, characters.findIndex(toBareLetter)).join('');
    if (characters.join('') === spelling) continue;
    const marks = characters.flatMap((one) => one.normalize('NFKD').match(FILLER) ?? []);
    const joined = lead + spelling + marks.join('');
    const gap = text.slice(done, start);
    const before = (gap || (pieces.at(-1) ?? '')).slice(-MARGIN);
    if (replace(before + joined + text.slice(end, end + MARGIN)).includes(joined)) continue;
    pieces.push(gap, joined);
    done = end;
  }
  return pieces.join('') + text.slice(done);
}
