import { foldWord, splitWords, type Word } from './words.js';

/**
 * Phrases, with commas between them. Within one, `a/b` is either word, `a?` may be left out, `a+` is any inflection,
 * and `..` is up to four words of the same clause. Articles in the text are skipped.
 */
export type Phrases = string;

/** A phrase that was found. `from` and `to` are word indexes, and `to` is exclusive. */
export interface Match<Topic extends string = string> {
  topic: Topic;
  from: number;
  to: number;
}

type Slot = { words: ReadonlySet<string>; optional: boolean } | 'gap';

const LONGEST_GAP = 4;
const ARTICLES = new Set(['the', 'a', 'an']);

function inflect(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [word, `${word}ing`, `${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`];
  const stems = word.endsWith('e') ? [word.slice(0, -1)] : [word, word + word.at(-1)];
  const plural = /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
  return [word, plural, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

/**
 * `splitWords` with fast paths: on the thousands of single words in the lists, it would dominate a small diff's time.
 */
function splitOption(option: string): string[] {
  if (/^[a-z\u00e0-\u052f]+$/.test(option) && option !== 'cannot') return [foldWord(option)];
  if (/^[\u3041-\u3096\u4e00-\u9fff\uac00-\ud7a3]+$/.test(option)) return [...option].map(foldWord);
  return splitWords(option).map(({ text }) => text);
}

function parseSlot(source: string): Slot[] {
  if (source === '..') return ['gap'];
  const optional = source.endsWith('?');
  const options = source.split('/').map((option) => {
    return { words: splitOption(option.replace(/[+?]+$/, '')), inflected: option.includes('+') };
  });
  // In a script without spaces, such as Chinese, each character of a word gets its own slot.
  if (options.length === 1 && options[0] && options[0].words.length > 1)
    return options[0].words.map((word) => ({ words: new Set([word]), optional }));
  return [
    {
      words: new Set(options.flatMap(({ words, inflected }) => (inflected ? words.flatMap(inflect) : words))),
      optional,
    },
  ];
}

/** Matches the slots from `next` on against the words from `at` on, and returns the index after the last word. */
function matchSlots(slots: Slot[], next: number, words: Word[], at: number): number | undefined {
  const [slot, word] = [slots[next], words[at]];
  if (slot === undefined) return at;
  if (slot === 'gap') {
    for (let end = at; end <= at + LONGEST_GAP && words[end]?.opensClause === false; end++) {
      const to = matchSlots(slots, next + 1, words, end);
      if (to !== undefined) return to;
    }
    return undefined;
  }
  const place = word && ARTICLES.has(word.text) && !slot.words.has(word.text) ? at + 1 : at;
  const to = slot.words.has(words[place]?.text ?? '') ? matchSlots(slots, next + 1, words, place + 1) : undefined;
  return to ?? (slot.optional ? matchSlots(slots, next + 1, words, at) : undefined);
}

/** `slots` is parsed only once the phrase's first word occurs in a text, which for most phrases is never. */
interface Phrase<Topic> {
  topic: Topic;
  source: string;
  slots?: Slot[];
}

function indexPhrases<Topic extends string>(lists: Record<Topic, Phrases>): Map<string, Phrase<Topic>[]> {
  const byFirstWord = new Map<string, Phrase<Topic>[]>();
  for (const topic of Object.keys(lists) as Topic[]) {
    for (const source of lists[topic].split(',')) {
      const [first] = parseSlot(/\S+/.exec(source)?.[0] ?? '');
      if (!first || first === 'gap' || first.optional || first.words.size === 0)
        throw new Error(`the phrase "${source}" does not start with a word`);
      const phrase = { topic, source };
      for (const word of first.words) {
        const known = byFirstWord.get(word);
        if (known) known.push(phrase);
        else byFirstWord.set(word, [phrase]);
      }
    }
  }
  return byFirstWord;
}

/**
 * Finds the longest phrase of each topic at each word, in time linear in the words. Whatever lies inside a phrase of
 * the topic `harmless` is left out, as "token" is in "page token".
 */
export function createMatcher<Topic extends string>(lists: Record<Topic, Phrases>): (words: Word[]) => Match<Topic>[] {
  let index: Map<string, Phrase<Topic>[]> | undefined;
  return (words) => {
    index ??= indexPhrases(lists);
    const matches: Match<Topic>[] = [];
    let harmlessTo = 0;
    for (let from = 0; from < words.length; from++) {
      const candidates = index.get(words[from]?.text ?? '');
      if (!candidates) continue;
      const ends = new Map<Topic, number>();
      for (const phrase of candidates) {
        const { topic, source } = phrase;
        phrase.slots ??= source.trim().split(/\s+/).flatMap(parseSlot);
        const to = matchSlots(phrase.slots, 1, words, from + 1) ?? 0;
        if (topic === 'harmless') harmlessTo = Math.max(harmlessTo, to);
        else if (to > (ends.get(topic) ?? 0)) ends.set(topic, to);
      }
      for (const [topic, to] of ends) if (to > harmlessTo) matches.push({ topic, from, to });
    }
    return matches;
  };
}

export function toWordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
