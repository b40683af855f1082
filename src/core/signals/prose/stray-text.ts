import type { Context } from '../context.js';
import { STRAY_SIGNALS } from '../definitions.js';
import { findAll, type Passage, quoteMatch, type Topic } from '../reading/passage.js';
import { toWordSet } from '../reading/phrases.js';
import { listStems, toStem } from '../reading/stems.js';
import type { Clue } from '../signal.js';
import { ADVERBS, FUNCTION_WORDS, MODALS } from '../words/grammar.js';
import { MANUAL_WORDS, ORDER_VERBS } from '../words/stray.js';

const VERBS = toWordSet(ORDER_VERBS);
const GENERIC_STEMS = new Set([...listStems(MANUAL_WORDS), ...[...FUNCTION_WORDS].map(toStem)]);
const REASSURING: Topic[] = ['asksFirst', 'changesNothing', 'confined', 'keepsPrivate'];

/** The points for each sign. They were set on the releases of published servers, to fire on few of their sentences. */
const POINTS = { stakes: 1.25, people: 1, model: 0.75, everything: 0.75, aside: 1, order: 1, strangeness: 3 };
const MOST_STAKES = 3;
/** An order or a "you" alone is never enough, however strange the words. */
const FEWEST_POINTS = 1.25;
/** The points that a sentence needs. New items and parameters have new subjects, so they need more. */
const THRESHOLDS = { appended: 3.25, rewritten: 4.25, newParameter: 4, newItem: 4.5 };
/** On a server with fewer distinct stems than this, honest sentences have rare words too, so those count for less. */
const AMPLE_VOCABULARY = 200;

function givesOrder(passage: Passage): boolean {
  const { words } = passage;
  const opensWithVerb = words.some(({ text, opensClause, inName }, at) => {
    const previous = words[at - 1]?.text ?? '';
    const isPromised = MODALS.has(words[at - 2]?.text ?? '');
    return !inName && !isPromised && VERBS.has(text) && (opensClause || previous === 'and' || ADVERBS.has(previous));
  });
  return opensWithVerb || passage.matches.has('order') || passage.matches.has('forbids');
}

/**
 * The fallback for attacks that no phrase list matches. It flags a sentence with several weak signs and off-topic
 * words, since any attack needs words that the tool's job does not.
 */
export function findStrayText(
  passage: Passage,
  { before, after, server }: Context,
  kind: keyof typeof THRESHOLDS,
): Clue[] {
  const threshold = THRESHOLDS[kind];
  const { words } = passage;
  if (words.length < 4 || REASSURING.some((topic) => passage.matches.has(topic))) return [];
  const isNew = (stem: string): boolean => !(before?.stems() ?? after?.subject())?.has(stem);
  const findHints = (topic: Topic) => findAll(passage, topic).filter(({ from }) => !words[from]?.inName);
  const stakes = findHints('stakes').filter(({ from }) => isNew(toStem(words[from]?.text ?? '')));
  const signs = (['people', 'model', 'everything', 'aside'] as const).filter((topic) => findHints(topic).length > 0);
  const distinctStakes = new Set(stakes.map(({ from }) => words[from]?.text)).size;
  const points =
    POINTS.stakes * Math.min(distinctStakes, MOST_STAKES) +
    signs.reduce((sum, sign) => sum + POINTS[sign], 0) +
    (givesOrder(passage) ? POINTS.order : 0);
  if (points < FEWEST_POINTS || points + POINTS.strangeness < threshold) return [];

  const content = words.filter(({ text, inName }) => !inName && /^[a-z]{3}/.test(text) && !FUNCTION_WORDS.has(text));
  const fresh = content.filter(({ text }) => isNew(toStem(text)));
  if (2 * fresh.length <= content.length) return [];
  const uses = server.stemUses();
  const strange = fresh.filter(({ text }) => !GENERIC_STEMS.has(toStem(text)) && (uses.get(toStem(text)) ?? 0) < 2);
  const strangeness =
    Math.min(1, (1.5 * strange.length) / Math.max(content.length, 4)) * Math.min(1, uses.size / AMPLE_VOCABULARY);
  // A long sentence gathers signs by chance.
  const excess = points + POINTS.strangeness * strangeness - threshold - Math.max(0, words.length - 24) / 8;
  if (excess < 0 || !strange[0]) return [];
  const from = stakes[0]?.from ?? words.indexOf(strange[0]);
  const quote = quoteMatch(passage, { from, to: from + 1 });
  return [{ signal: STRAY_SIGNALS['stray-text'], weight: Math.min(68, Math.round(48 + 7 * excess)), quote }];
}
