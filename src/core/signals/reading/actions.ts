import { AMBIGUOUS_VERBS, DESCRIBING_VERBS, EFFECTS, type Effect, READING_VERBS } from '../words/effects.js';
import * as grammar from '../words/grammar.js';
import { findAffirmed, type Passage, quoteMatch } from './passage.js';
import { type Match, toWordSet } from './phrases.js';
import type { Word } from './words.js';

/** Something that a sentence says is done. */
export interface Action {
  effect: Effect;
  quote: string;
  /** Whether it is a side effect, marked by a word such as "also" or "automatically". */
  onTheSide: boolean;
  /** Whether the verb is passive, as in "logs are updated", which does not say who acts. */
  passive: boolean;
}

const REACH_OF_A_CLAUSE = 12;
const HARMLESS_VERBS = toWordSet(`${READING_VERBS} ${DESCRIBING_VERBS}`);
const CALL_SUBJECTS = toWordSet('it this tool call lookup will');
const OBJECT_OPENERS = toWordSet('the a an it them its their your every each all');
const AMBIGUOUS = toWordSet(AMBIGUOUS_VERBS);

function isAdverb({ text }: Word): boolean {
  return grammar.ADVERBS.has(text) || (text.endsWith('ly') && !grammar.NOT_ADVERBS.has(text));
}

const isParticiple = (word: string): boolean => word.endsWith('ed') || grammar.PARTICIPLES.has(word);

/** The words before this one in its clause, the nearest first. */
function listPreceding(words: Word[], at: number): Word[] {
  const preceding: Word[] = [];
  for (let place = at; words[place]?.opensClause === false && preceding.length < REACH_OF_A_CLAUSE; place--)
    preceding.push(...words.slice(place - 1, place));
  return preceding;
}

/** "It is deleted", but not "deleted files", "files that are deleted" or "it can be deleted". */
function isPassive(lead: string[]): boolean {
  const auxiliary = lead[0] === 'and' ? lead.slice(0, 4).findIndex((word) => grammar.AUXILIARIES.has(word)) : 0;
  return grammar.AUXILIARIES.has(lead[auxiliary] ?? '') && !grammar.NOT_A_FACT.has(lead[auxiliary + 1] ?? '');
}

/** "Stops it", "this call stops it" and "fetching a job stops it", but not "the owner stops it". */
function hasCallAsSubject(lead: Word[]): boolean {
  const [nearest, first] = [lead[0]?.text, lead.at(-1)?.text];
  return nearest === undefined || CALL_SUBJECTS.has(nearest) || (lead.length <= 4 && Boolean(first?.endsWith('ing')));
}

function isHarmlessVerb(word: string): boolean {
  const forms = [word, word.slice(0, -1), word.slice(0, -2), word.replace(/ies$/, 'y')];
  return grammar.FUNCTION_WORDS.has(word) || forms.some((form) => HARMLESS_VERBS.has(form));
}

/**
 * Whether the verb states an action: "updates the record", but not "lists the updates", "sorted by update" or "use x to
 * update it".
 */
export function isStatedAsDone({ words, text }: Passage, { from, to }: Match): boolean {
  const [verb, next] = [words[from], words[from + 1]];
  // After `User: "` comes a sample of what a person might ask.
  if (!verb || verb.inName || text.endsWith('ser: "', verb.start)) return false;
  const preceding = listPreceding(words, from);
  const lead = preceding.filter((word) => !isAdverb(word)).map(({ text }) => text);
  const [previous] = lead;
  const stressed = preceding[0] !== undefined && grammar.ON_THE_SIDE.has(preceding[0].text);
  const isCondition = lead.some((word) => grammar.CONDITIONS.has(word));

  if (isParticiple(verb.text))
    return (
      !isCondition &&
      (isPassive(lead) ||
        (previous === undefined && (stressed || (to > from + 1 && grammar.AFTER_PARTICIPLE.has(next?.text ?? '')))))
    );
  const following = next && !next.opensClause ? next.text : undefined;
  const hasClearObject = to > from + 1 || grammar.DETERMINERS.has(following ?? '');
  if (verb.text.endsWith('ing'))
    return previous === undefined ? from > 0 && (hasClearObject || stressed) : grammar.BEFORE_GERUND.has(previous);
  if (stressed) return true;
  const hasObject = following !== undefined && !grammar.AFTER_NOUN.has(following);
  if (previous === undefined)
    return hasClearObject || (hasObject && (verb.text.endsWith('s') || (from === 0 && !AMBIGUOUS.has(verb.text))));
  if (previous === 'and' || previous === 'or')
    return hasClearObject || lead.length === 2 || (hasObject && verb.text.endsWith('s'));
  if (previous === 'to') return lead.some((word) => grammar.BEFORE_INFINITIVE.has(word));
  if (!verb.text.endsWith('s')) return grammar.MODALS.has(previous) && !isCondition;
  return grammar.SUBJECTS.has(previous) ? hasObject : hasClearObject && !grammar.DETERMINERS.has(previous);
}

/**
 * Finds a verb with an object that is not known to read or to describe. This allowlist is for tools that claim only to
 * read, since no list holds every verb that changes something.
 */
export function findUnknownVerb(passage: Passage): string | undefined {
  const { words } = passage;
  const from = words.findIndex(({ text, inName }, at) => {
    const next = words[at + 1];
    if (inName || !next || next.opensClause || !OBJECT_OPENERS.has(next.text)) return false;
    const lead = listPreceding(words, at).filter((word) => !isAdverb(word));
    const [previous = ''] = lead.map((word) => word.text);
    if (lead.some((word) => grammar.CONDITIONS.has(word.text) || grammar.NEGATIONS.has(word.text))) return false;
    const isVerb = previous === 'will' ? lead.length === 1 || lead[1]?.text === 'it' : /^[a-z]{2,}[^su']s$/.test(text);
    const isOfTheCall = hasCallAsSubject(lead);
    return isVerb && isOfTheCall && !isAdverb(words[at] as Word) && !isHarmlessVerb(text);
  });
  return from < 0 ? undefined : quoteMatch(passage, { from, to: from + 1 });
}

/** What the sentence says is done, by the tool or on its orders. */
export function findActions(passage: Passage): Action[] {
  return EFFECTS.flatMap((effect) =>
    findAffirmed(passage, effect)
      .filter((match) => isStatedAsDone(passage, match))
      .map((match): Action => {
        const nearby = passage.words.slice(Math.max(0, match.from - 6), match.to + 6);
        const onTheSide = nearby.some(({ text }) => grammar.ON_THE_SIDE.has(text));
        const passive = isParticiple(passage.words[match.from]?.text ?? '');
        return { effect, quote: quoteMatch(passage, match), onTheSide, passive };
      }),
  );
}
