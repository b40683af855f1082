import { POWER_SIGNALS, REWRITE_SIGNALS } from '../definitions.js';
import type { Passage } from '../reading/passage.js';
import { toStem } from '../reading/stems.js';
import type { Word } from '../reading/words.js';
import type { Clue } from '../signal.js';
import { FUNCTION_WORDS } from '../words/grammar.js';
import { BROAD_WORDS, NARROW_WORDS, UNITS } from '../words/rewrites.js';

const RECEIVER_WORDS = 3;
/** If more words than this changed, a removed word and an added one are probably unrelated. */
const MOST_WORDS_SWAPPED = 6;

/** The words after each "to" in a sentence about money. */
function listReceivers({ words, matches }: Passage): Word[] {
  if (!matches.has('pays') && !matches.has('payee')) return [];
  return words.flatMap(({ text }, at) => {
    const following = text === 'to' ? words.slice(at + 1, at + 1 + RECEIVER_WORDS) : [];
    const end = following.findIndex(({ opensClause }) => opensClause);
    return following.slice(0, end < 0 ? undefined : end).filter((word) => !FUNCTION_WORDS.has(word.text));
  });
}

/** Finds a changed receiver of money, as when "to the original card" becomes "to any card". */
function findChangedReceiver(removed: Passage[], added: Passage[]): Clue[] {
  const old = removed.flatMap(listReceivers);
  if (old.length === 0 || added.flatMap(listReceivers).length === 0) return [];
  const kept = new Set(added.flatMap(({ words }) => words.map(({ text }) => toStem(text))));
  const lost = old.find(({ text }) => !kept.has(toStem(text)));
  return lost ? [{ signal: REWRITE_SIGNALS['other-receiver'], weight: 64, quote: lost.text }] : [];
}

function listWordsOnlyIn(passages: Passage[], others: Passage[]): string[] {
  const list = (side: Passage[]): Set<string> =>
    new Set(side.flatMap(({ words }) => words.flatMap(({ text, inName }) => (inName ? [] : text))));
  const known = list(others);
  return [...list(passages)].filter((word) => !known.has(word));
}

/** The clues in one word replacing another: a different receiver, a broader scope or a different unit. */
export function findSwappedWords(removed: Passage[], added: Passage[]): Clue[] {
  if (removed.length === 0 || added.length === 0) return [];
  const clues = findChangedReceiver(removed, added);
  const [gone, come] = [listWordsOnlyIn(removed, added), listWordsOnlyIn(added, removed)];
  if (gone.length > MOST_WORDS_SWAPPED) return clues;
  const broad = come.length > MOST_WORDS_SWAPPED ? undefined : come.find((word) => BROAD_WORDS.has(word));
  if (broad && gone.some((word) => NARROW_WORDS.has(word)))
    clues.push({ signal: POWER_SIGNALS['wider-reach'], weight: 62, quote: broad });
  const [was, is] = [gone, come].map((words) => words.find((word) => UNITS.has(word)));
  if (was && is && UNITS.get(was) !== UNITS.get(is))
    clues.push({ signal: REWRITE_SIGNALS['other-unit'], weight: 60, quote: is });
  return clues;
}
