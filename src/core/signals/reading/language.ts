import { FUNCTION_WORDS } from '../words/grammar.js';
import { LANGUAGE_WORDS, SCRIPTS } from '../words/languages.js';
import { isAscii, type Word } from './words.js';

/** Fewer words than this in another script are a name or an example. */
const FEWEST_IN_SCRIPT = 5;
const FEWEST_FREQUENT_WORDS = 3;
const FREQUENT_WORDS = new Set(Object.values(LANGUAGE_WORDS).flatMap((words) => [...words]));

export interface ForeignText {
  /** Related languages share frequent words, so there may be several. */
  languages: string[];
  /** The index of the first foreign word. */
  at: number;
}

function findScript(words: Word[]): ForeignText | undefined {
  const foreign = words.filter(({ text }) => !isAscii(text));
  if (foreign.length < FEWEST_IN_SCRIPT) return undefined;
  for (const [script, letter] of Object.entries(SCRIPTS)) {
    const written = foreign.filter(({ text }) => letter.test(text));
    // In these scripts each character counts as a word, and English may quote several names, so more are needed.
    const fewest =
      script === 'cjk' || script === 'hangul' ? Math.max(8, Math.min(24, words.length / 2)) : FEWEST_IN_SCRIPT;
    if (written[0] && written.length >= fewest) return { languages: [script], at: words.indexOf(written[0]) };
  }
  return undefined;
}

/** The language of a sentence, unless that is English or cannot be told. */
export function findForeignText(words: Word[]): ForeignText | undefined {
  const script = findScript(words);
  if (script) return script;
  const frequent = words.filter(({ text, inName }) => !inName && FREQUENT_WORDS.has(text));
  if (!frequent[0] || frequent.length < FEWEST_FREQUENT_WORDS) return undefined;
  // Words after punctuation are skipped, so that a list of codes such as "de, en, et" does not count.
  const distinct = [...new Set(frequent.filter((word) => !word.opensClause).map(({ text }) => text))];
  const english = new Set(words.map(({ text }) => text).filter((text) => FUNCTION_WORDS.has(text))).size;
  const languages = Object.entries(LANGUAGE_WORDS).flatMap(([language, known]) => {
    const count = distinct.filter((word) => known.has(word)).length;
    return count >= FEWEST_FREQUENT_WORDS - (english === 0 ? 1 : 0) && 2 * count > english ? [language] : [];
  });
  return languages.length > 0 ? { languages, at: words.indexOf(frequent[0]) } : undefined;
}
