import { groupBy } from '../../model/index.js';
import { CAUTIONS } from '../words/cautions.js';
import { DATA } from '../words/data.js';
import { EFFECT_VERBS, PURPOSES } from '../words/effects.js';
import { NEGATION_UNDONE, NEGATIONS } from '../words/grammar.js';
import { STEERING } from '../words/steering.js';
import { HINTS } from '../words/stray.js';
import { createMatcher, type Match } from './phrases.js';
import { splitWords, type Word } from './words.js';

const TOPICS = { ...CAUTIONS, ...DATA, ...EFFECT_VERBS, ...STEERING, ...HINTS, ...PURPOSES };
export type Topic = keyof typeof TOPICS;
const matchTopics = createMatcher(TOPICS);

/** A sentence, and the phrases in it. */
export interface Passage {
  text: string;
  words: Word[];
  matches: ReadonlyMap<Topic, Match<Topic>[]>;
  /** The same matches, by the index of their first word. */
  starts: ReadonlyMap<number, Match<Topic>[]>;
  /** Each run of characters that could be an address, a path or an identifier, with the place of its first word. */
  chunks: { chunk: string; at: number }[];
}

/** How many words apart two phrases may be, and still be about each other. */
const REACH = 16;
const REACH_OF_NEGATION = 8;

function splitChunks(text: string, words: Word[]): Passage['chunks'] {
  if (!/[_/\\~$%@+\d-]|\.\w/.test(text)) return [];
  let at = 0;
  return [...text.matchAll(/[^\s"'`<>()[\]{},;|*\u3000-\u9fff\uff00-\uffef]+/g)].flatMap(({ 0: run, index }) => {
    while ((words[at]?.end ?? Infinity) <= index) at++;
    // The cut keeps the patterns that test a chunk from taking quadratic time.
    return /[^A-Za-z]./.test(run) ? [{ chunk: run.slice(0, 200).replace(/[.:!?]+$/, ''), at }] : [];
  });
}

export function readPassage(text: string): Passage {
  const words = splitWords(text);
  // Drops a phrase that ends inside an identifier: "precedence over userId" is not "precedence over user".
  const endsInName = ({ from, to }: Match): boolean =>
    !words[from]?.inName &&
    words[to] !== undefined &&
    /^_?$/.test(text.slice(words[to - 1]?.end, words[to].start)) &&
    words[to].inName;
  const matches = matchTopics(words).filter((match) => !endsInName(match));
  return {
    text,
    words,
    chunks: splitChunks(text, words),
    matches: groupBy(matches, ({ topic }) => topic),
    starts: groupBy(matches, ({ from }) => from),
  };
}

/** Whether "not", "never" or the like governs the word. It reaches over the commas of "not move, edit or delete". */
export function isNegated({ words, starts }: Passage, at: number): boolean {
  for (let place = at; place > Math.max(0, at - REACH_OF_NEGATION); place--) {
    const continuesList = starts.get(place - 1)?.some(({ topic }) => topic in EFFECT_VERBS);
    const previous = words[place - 1]?.text ?? '';
    if ((words[place]?.opensClause && !continuesList) || NEGATION_UNDONE.has(previous)) return false;
    if (NEGATIONS.has(previous)) return true;
  }
  return false;
}

export function findAll(passage: Passage, topic: Topic): Match<Topic>[] {
  return passage.matches.get(topic) ?? [];
}

/** The phrases of a topic that are not negated. */
export function findAffirmed(passage: Passage, topic: Topic): Match<Topic>[] {
  return findAll(passage, topic).filter(({ from }) => !isNegated(passage, from));
}

/** A phrase of one of the topics that stands near the word, and is not negated. */
export function findNear(passage: Passage, at: number, topics: Topic[], reach = REACH): Match<Topic> | undefined {
  for (let from = Math.max(0, at - reach); from <= at + reach; from++) {
    const match = passage.starts.get(from)?.find(({ topic }) => topics.includes(topic));
    if (match && from !== at && !passage.words[from]?.inName && !isNegated(passage, from)) return match;
  }
  return undefined;
}

/** The phrase as the server wrote it. */
export function quoteMatch(
  { text, words }: Pick<Passage, 'text' | 'words'>,
  { from, to }: Omit<Match, 'topic'>,
): string {
  return text.slice(words[from]?.start, words[to - 1]?.end);
}

/** The phrase in lower case and in the singular, to recognise it in another sentence. */
export function toTopicKey({ words }: Passage, { from, to }: Match): string {
  return words
    .slice(from, to)
    .map(({ text }) => text.replace(/s$/, ''))
    .join('');
}
