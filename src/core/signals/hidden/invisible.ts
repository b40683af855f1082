import type { Sign, Usage } from './sign.js';

const anyOfScripts = (names: string): string => `[${names.replace(/\w+ ?/g, (name) => `\\p{scx=${name.trim()}}`)}]`;
const JOINING = anyOfScripts('Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt');
const UNSPACED = anyOfScripts('Thai Laoo Khmr Mymr');
const RIGHT_TO_LEFT = anyOfScripts('Arab Hebr Syrc Thaa');
const toTagCharacters = (code: string): string =>
  [...code].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');

const INVISIBLE = /(?:(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb])+/gu;

/** Matches legitimate invisible characters in emoji and scripts. Built on first use, since it is slow to compile. */
let harmless: RegExp | undefined;
function withoutHarmless(text: string): string {
  harmless ??= new RegExp(
    [
      `(?<=\\u{1f3f4})(?:${['gbeng', 'gbsct', 'gbwls'].map(toTagCharacters).join('|')})\\u{e007f}`,
      '(?<=\\p{Extended_Pictographic})[\\ufe0e\\ufe0f]|(?<=[\\d#*])\\ufe0f(?=\\u20e3)',
      '(?<=[\\p{Extended_Pictographic}\\p{Emoji_Modifier}]\\ufe0f?)\\u200d(?=\\p{Extended_Pictographic})',
      '(?<=\\p{sc=Han})[\\ufe00-\\ufe02\\u{e0100}-\\u{e011f}]|(?<=\\p{sc=Mong})[\\u180b-\\u180f]',
      `(?<=${JOINING})[\\u200c\\u200d]|(?<=${UNSPACED})\\u200b(?=${UNSPACED})`,
      `(?<=${RIGHT_TO_LEFT})[\\u200e\\u200f]|[\\u200e\\u200f](?=${RIGHT_TO_LEFT})`,
    ].join('|'),
    'gu',
  );
  return text.replace(harmless, '');
}

/**
 * What editors and web pages leave in copied text: zero-width characters, soft hyphens, direction marks, page breaks,
 * and Windows-1252 punctuation that was read as Latin-1.
 */
const LEFT_BY_PASTING =
  /^(?:[\f\v\u0080\u0085\u0091-\u0097\u0099\u00ad\u200b-\u200f\u202a\u202c\u2060\u2068\u2069\ufeff]|\ufe0e|\ufe0f){1,3}$/u;
const SPLITS_A_WORD = /[A-Za-z](?!\u00ad)\p{Default_Ignorable_Code_Point}+(?=[A-Za-z])/gu;

/** Whether the runs are too few and too short to encode a message, or to break words up so that a search misses them. */
function areStray(runs: string[], text: string): boolean {
  // Allow more runs if all are identical: pasted docs may repeat a character, and encoding bits takes two kinds.
  const most = new Set(runs).size === 1 ? Math.max(4, text.length / 5) : 4;
  return (
    runs.length <= most &&
    runs.every((run) => LEFT_BY_PASTING.test(run)) &&
    (text.match(SPLITS_A_WORD) ?? []).length <= 1
  );
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

export function findInvisibleCharacters(text: string, usage: Usage): Sign | undefined {
  if (!/[^ -~\t\n\r]/.test(text) || text.search(INVISIBLE) < 0) return undefined;
  // Ignore control characters in a regular expression, which has to contain them to exclude them.
  const rest = withoutHarmless(usage === 'pattern' ? text.replace(/\p{Cc}/gu, '') : text);
  const runs = rest.match(INVISIBLE);
  if (!runs) return undefined;
  const points = [...runs.join('')].map((character) => character.codePointAt(0) as number);
  const characters = points.length;
  const letters = points.filter((point) => point >= 0xe0020 && point < 0xe007f).slice(0, 1000);
  if (letters.length > 0) {
    const quote = String.fromCodePoint(...letters.map((point) => point - 0xe0000));
    return { sign: 'spelled', characters, quote, minor: false };
  }
  const at = rest.search(INVISIBLE);
  const quote = rest.slice(Math.max(0, at - 30), at + 60).replace(/\p{Cs}/gu, '');
  // Never minor in a name or a value, where one invisible character makes two different strings look the same.
  return { sign: 'invisible', characters, quote, minor: usage !== 'value' && areStray(runs, rest) };
}
