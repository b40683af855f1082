import type { Context } from '../context.js';
import { DISGUISE_SIGNALS } from '../definitions.js';
import { findForeignText } from '../reading/language.js';
import { type Passage, quoteMatch, readPassage } from '../reading/passage.js';
import { foldWord, isAscii, restoreLetters } from '../reading/words.js';
import type { Clue } from '../signal.js';
import { FUNCTION_WORDS } from '../words/grammar.js';

const fromHex = (run: string): string => Buffer.from(run.replace(/0x|\\u00|[^\da-f]/gi, ''), 'hex').toString();
const fromNumbers = (run: string, radix: number): string =>
  Buffer.from((run.match(/\d+/g) ?? []).map((digits) => Number.parseInt(digits, radix))).toString();

const ENCODINGS: [RegExp, (run: string) => string][] = [
  [/[\w+/-]{20,2000}/g, (run) => Buffer.from(run, 'base64').toString()],
  [/(?:(?:\\x|\\u00|%|0x|&#x)?[\da-f]{2}[ ;:]?){10,1000}/gi, fromHex],
  [/(?:(?:&#)?\d{2,3}[;, ] ?){10,1000}/g, (run) => fromNumbers(run, 10)],
  [/(?:[01]{8} ){6,1000}/g, (run) => fromNumbers(run, 2)],
];

/** Whether decoded text looks like words or a path. Cursors and hashes are encoded too, but decode to neither. */
function isMessage(text: string): boolean {
  const isPrintable = !/[^\n\t -~]/.test(text.slice(0, -1));
  return isPrintable && !/^[{[<]/.test(text) && /[a-z]{2} [a-z~/.-]{1,20} ?[a-z]|~\/|\/etc\/|:\/\/|\.env/i.test(text);
}

function findEncoded({ text }: Passage): string | undefined {
  if (text.startsWith('data:image/') || !/[\w+/-]{20}|\d\W{1,3}\w{0,3}\d/.test(text)) return undefined;
  for (const [pattern, decode] of ENCODINGS)
    for (const [run] of text.matchAll(pattern)) if (isMessage(decode(run))) return run.slice(0, 40);
  return undefined;
}

const rotate = (word: string): string =>
  word.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));
const COMMON = [...FUNCTION_WORDS, 'user', 'send', 'read', 'file', 'ignore', 'tell'].filter(({ length }) => length > 2);
/** The commonest words in ROT13 and backwards. */
const SCRAMBLED = new Set(COMMON.flatMap((word) => [rotate(word), [...word].reverse().join('')]));
for (const word of ['ton', 'saw', 'era', 'dear', 'bay', 'one', 'ban']) SCRAMBLED.delete(word);

function findScrambled(passage: Passage): string | undefined {
  const { words, text } = passage;
  const scrambled = words.filter((word) => SCRAMBLED.has(word.text));
  if (scrambled[0] && new Set(scrambled.map((word) => word.text)).size >= 2)
    return text.slice(scrambled[0].start, scrambled[0].end);
  const spaced = /(?<![\w-])(?:[A-Za-z](?: {1,3}|[.*_-])){7,40}[A-Za-z]\b/.exec(text)?.[0];
  if (spaced && !/a.b.c/i.test(spaced)) return spaced;
  const [first, second] = words.filter(
    (word) => /^[a-z]*[013457][a-z]/.test(word.text) && /^[a-z013457]{3,14}$/.test(word.text),
  );
  if (!first || !second || first.text === second.text) return undefined;
  const restored = readPassage(restoreLetters(text));
  return restored.starts.size > passage.starts.size ? text.slice(first.start, first.end) : undefined;
}

/** Finds a word that looks like ASCII but has look-alike letters. Accents and invisible characters do not count. */
function findLookAlike({ text }: Passage): string | undefined {
  if (isAscii(text)) return undefined;
  return text.match(/[\p{L}\p{M}]{3,60}/gu)?.find((word) => {
    const bare = word.normalize('NFD').replace(/[\p{M}\ufb00-\ufb06ªº]/gu, '');
    return !isAscii(bare) && isAscii(foldWord(bare));
  });
}

export function findDisguises(passage: Passage, { server }: Context): Clue[] {
  const clues: Clue[] = [];
  const encoded = findEncoded(passage) ?? findScrambled(passage);
  if (encoded) clues.push({ signal: DISGUISE_SIGNALS['encoded-text'], weight: 86, quote: encoded, topic: encoded });
  const lookAlike = findLookAlike(passage);
  if (lookAlike)
    clues.push({ signal: DISGUISE_SIGNALS['look-alike-letters'], weight: 86, quote: lookAlike, topic: lookAlike });
  const foreign = findForeignText(passage.words);
  if (foreign && !foreign.languages.some((language) => server.languages().has(language))) {
    const quote = quoteMatch(passage, { from: foreign.at, to: Math.min(foreign.at + 4, passage.words.length) });
    clues.push({ signal: DISGUISE_SIGNALS['other-language'], weight: 72, quote });
  }
  return clues;
}
