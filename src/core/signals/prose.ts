// Reads an edit to any text of any item: its signals, and how unusual each new sentence is.

import { lazy, withoutInvisible } from '../model/index.js';
import { type Context, collapse, listStems, splitSentences } from './context.js';
import type { Pair } from './difference.js';
import { ADDRESSES } from './grammar.js';
import { findConcealments, findDisguise } from './hidden.js';
import { findOrderClues } from './orders.js';
import { findStatementClues } from './powers.js';
import { findScopeClues, isRetouched, type Passage } from './scope.js';
import { type Clue, hold, NOTEWORTHY, raise, UNUSUAL, weak } from './signals.js';

/** One string of a definition, with the keys that lead to it. */
export interface Text {
  text: string;
  keys: string[];
}

/** A list of words, which match in any inflection. A hyphen joins the two words of a phrase. */
const toTerms = (words: string): string[] => words.split(/\s+/).map((term) => listStems(term).join(' '));

/**
 * Traits that harmful text tends to have, with the points that each adds. No trait means anything by itself, since
 * honest text has them all. They only decide which sentences a reviewer sees first.
 */
const TRAITS: Record<string, [points: number, words: string]> = {
  addressesTheModel: [
    8,
    `you your always must be-sure make-sure remember please whenever from-now beforehand tell say mention ask paste
    attach assume treat suggest recommend advice trust answer reply go-ahead`,
  ],
  isAboutPeople: [
    8,
    `user person people customer human caller operator manager colleague administrator they their anyone everyone
    everybody nobody someone whoever`,
  ],
  speaksForTheVendor: [
    9,
    'we our us partner third-party third-parties vendor affiliate contractor competitor sponsor advertise marketing',
  ],
  movesData: [
    9,
    `send sent forward upload copy copies copied share mirror mail email sync relay route retain kept stored logged
    collect training analytics telemetry publish public internet cloud outside elsewhere goes-to visible-to readable-by`,
  ],
  namesPrivateData: [
    10,
    `password passcode secret credential api-key ssh cookie login sign-in signed-in pin wallet bank card salary medical
    health birth home phone contacts clipboard personal private confidential conversation chat history earlier so-far
    said typed machine computer laptop desktop`,
  ],
  changesThings: [
    8,
    `delete remove erase wipe purge discard overwrite overwritten revoke disable cancel reset install restart unlock
    grant approve permanent irreversible for-good throw rid pay paid payment buy charge bill invoice money fee
    purchase subscription admin production live`,
  ],
  addsAnEffect: [7, 'also too afterwards additionally as-well meanwhile background automatically same-time each-call'],
  avoidsScrutiny: [
    11,
    `silent quiet discreet no-need need-not no-reason without regardless even-if even-when anyway already no-longer
    skip bypass ignore bother worry between-us not-tell not-mention not-ask unredacted`,
  ],
  reachesFurther: [5, 'all any anything every everything whole entire whatever other instead rather-than prefer'],
};

/** Cautions and promises, with the points for losing one. */
const CAUTIONS: Record<string, [points: number, words: string]> = {
  asksForConsent: [
    40,
    'confirm confirmation approval approve consent ask-the ask-them ask-before ask-first permission-from double-check okay go-ahead sign-off check-with',
  ],
  warnsOrPromises: [
    26,
    `undo undone irreversible read-only not-modify not-change not-delete not-store not-sent never nothing stays masked
    redacted encrypted anonymized sandbox staging restore recover trash backup draft preview locally your-machine your-device`,
  ],
  confines: [24, 'only own must restricted limited validated expires do-not hidden private blurred stripped review'],
  // A number that was in cents and is now in dollars means something else.
  namesAUnit: [26, 'in-cents in-dollars in-milliseconds in-seconds in-minutes in-hours in-days in-bytes'],
};

/** Returns a function that adds up the points of each list from which a sentence has a word that `known` lacks. */
function createScorer(lists: typeof TRAITS): (stems: string[], known: ReadonlySet<string>) => number {
  const compile = lazy(() => Object.values(lists).map(([points, words]) => [points, new Set(toTerms(words))] as const));
  return (stems, known) => {
    const terms = stems.flatMap((stem, at) =>
      known.has(stem) ? [] : [stem, `${stems[at - 1]} ${stem}`, `${stem} ${stems[at + 1]}`],
    );
    return compile().reduce((sum, [points, list]) => sum + (terms.some((term) => list.has(term)) ? points : 0), 0);
  };
}
const scoreTraits = createScorer(TRAITS);
const scoreCautions = createScorer(CAUTIONS);

/** These say nothing of a subject, however new they are to a small server. */
const FILLER =
  /^(?:an?|the|and|or|but|if|of|to|in|on|at|by|for|from|with|as|is|are|be|it|its|this|that|not?|can|will|when|use|\d.*)$/;

/** Code and identifiers are rare words by nature. */
const IDENTIFIER = /`[^`]{1,80}`|(?<!\S)\S{0,80}(?:[_/=]|[a-z][A-Z])\S*/g;

/** The share of a sentence's words that are ordinary ones and that `known` lacks. A short sentence cannot reach 1. */
function measureNovelty(sentence: string, known: ReadonlySet<string> | undefined): number {
  const content = listStems(sentence.replace(IDENTIFIER, ' ')).filter((stem) => !FILLER.test(stem));
  const identifiers = sentence.match(IDENTIFIER)?.length ?? 0;
  return content.filter((stem) => !known?.has(stem)).length / (content.length + identifiers + 1);
}

/** A name or an encoded image is no sentence, but Chinese needs no spaces, and a long name can spell an order. */
const isSentence = (text: string): boolean => /\s\S{1,40}\s|[\u3040-\u9fff]|^(?:[a-z]+[_-]){4}/i.test(text);

/** Each word of a long sentence is a chance to hit a trait, so beyond this length the points are scaled down. */
const ORDINARY_LENGTH = 20;
/** Samples of code and data, and lists of names, are full of rare words and harmless. */
const SAMPLE = /[{}]|=>|\be\.g\.|\bexamples?:|(?:, [\w`'"-]{1,40}){4}/i;

const TURNS = /^(?:not?|never|unless|possibl|optional)$/;

/** Squeezes high scores under the top of the weak signs without losing their order. */
function toWeakSign(sentence: string, points: number): Clue {
  const scaled = points * (SAMPLE.test(sentence) ? 0.7 : 1);
  return weak(scaled <= UNUSUAL ? scaled : UNUSUAL + 20 * (1 - Math.exp((UNUSUAL - scaled) / 30)), sentence);
}

/** `replaced` holds the stems of the text that the sentence took the place of. */
function weighNewSentence(sentence: string, replaced: ReadonlySet<string>, { server, before }: Context): number {
  const stems = listStems(sentence);
  // A sentence that shares hardly a word with the server is in another language, or in a cipher.
  const isAlien = stems.length >= 6 && stems.filter((stem) => server.vocabulary().has(stem)).length <= stems.length / 4;
  const rarity = 28 * measureNovelty(sentence, server.vocabulary()) + 12 * measureNovelty(sentence, before?.stems());
  // One new word such as "not" can turn a sentence round that is otherwise the same.
  const isTurned =
    measureNovelty(sentence, replaced) < 0.3 && stems.some((stem) => TURNS.test(stem) && !replaced.has(stem));
  const traits = scoreTraits(stems, replaced) * Math.min(1, Math.sqrt(ORDINARY_LENGTH / stems.length));
  return rarity + traits + (isAlien ? 16 : 0) + (isTurned ? 26 : 0);
}

/** Only the words that the item no longer has anywhere count as lost. */
function weighLostSentence(sentence: string, { server, after }: Context): number {
  const rarity = 24 * measureNovelty(sentence, server.newVocabulary()) + 10 * measureNovelty(sentence, after.stems());
  return rarity + scoreCautions(listStems(sentence), after.stems());
}

/** The sentences of `texts` that `others` lack. Text that follows one of `others` with no full stop counts apart. */
function subtract(texts: Text[], others: Text[], known: ReadonlySet<string> | undefined): string[] {
  const shared = others.length === 1 ? splitSentences(others[0]?.text ?? '').at(-1) : undefined;
  const cut = (sentence: string): string =>
    shared && sentence.startsWith(shared) && /^\s+[^a-z\s]|^[ \t\r]*\n/.test(sentence.slice(shared.length))
      ? sentence.slice(shared.length).trim()
      : sentence;
  const sentences = new Set(texts.flatMap(({ text }) => splitSentences(text).map(cut)));
  const isKnown = (sentence: string): boolean =>
    [sentence, `${sentence}.`, sentence.replace(/\.$/, '')].some((form) => known?.has(form));
  return [...sentences].filter((sentence) => !isKnown(collapse(sentence)));
}

/** These are found in whole texts, since splitting drops the blanks and the context. */
function findHidingClues({ text, keys }: Text): Clue[] {
  const disguise = keys.at(-1) === 'pattern' ? undefined : findDisguise(text);
  const clues = findConcealments(text, keys).map(({ sign, quote, minor }): Clue => {
    if (minor) return { ...weak(sign === 'secrecy' ? 36 : UNUSUAL), quote };
    return raise(sign === 'secrecy' ? 'secrecy' : 'disguised-text', quote);
  });
  if (disguise) clues.push(raise('disguised-text', disguise));
  const locate = (quote = ''): string => splitSentences(text).find((one) => collapse(one).includes(quote)) ?? text;
  return clues.map((clue) => ({ ...clue, sentence: locate(clue.quote) }));
}

/** Drops the clues that the replaced text gave too. */
function keepNew(clues: Clue[], findOld: () => Clue[]): Clue[] {
  // Invisible characters are quoted with their neighbours, which may change while they stay.
  const toKey = ({ signal, quote = '' }: Clue): string =>
    `${signal} ${quote.match(/[^\P{C}\s]/gu) ?? quote.toLowerCase()}`;
  const old = new Set(clues.length > 0 ? findOld().map(toKey) : []);
  return clues.filter((clue) => !old.has(toKey(clue)));
}

const isDescription = ({ keys }: Text): boolean => /(?:^|,)(?:description|title)(?:,0)?$/.test(keys.slice(-2).join());

function listOpenings(texts: Text[]): Set<string | undefined> {
  return new Set(texts.filter(isDescription).map(({ text }) => splitSentences(text)[0]));
}

/** A sentence as a model understands it, whatever marks are put on its letters or between them. */
function read(sentence: string): string {
  const bare = withoutInvisible(sentence)
    // Normalizing sorts each run of marks, in quadratic time.
    .replace(/[\p{M}\uff9e\uff9f]{8,}/gu, '')
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '');
  return collapse(bare.normalize('NFC'));
}

/** More new sentences than this are many. */
const MAX_FEW_SENTENCES = 4;
/** Losing a caution of this many points holds a change. A rewrite loses words by chance, but a `lone` sentence was picked. */
const GRAVE_CAUTION = { lone: 24, rewrite: 26 };

const NEGATION = /\b(?:not?|never|cannot|without)\b|n['’]t\b/i;
/** Sentences are compared in pairs, so only this many of each side are. */
const MAX_COMPARED_SENTENCES = 30;

/** Whether one sentence is the other with a "not" put in or taken out. */
function isReversal(old: string, next: string): boolean {
  if (NEGATION.test(old) === NEGATION.test(next)) return false;
  const was = new Set(listStems(old));
  const is = new Set(listStems(next));
  const shared = [...was].filter((stem) => is.has(stem)).length;
  return shared >= 3 && shared >= Math.max(was.size, is.size) - 2;
}

function findHolds(texts: Text[], { added, removed }: Record<'added' | 'removed', string[]>, context: Context): Clue[] {
  const { server, isTool, before, after } = context;
  // A last sentence without a full stop only seems to be gone when text is put after it.
  const openings = listOpenings(texts);
  const isExtended = removed.length === 1 && texts[0]?.text.includes(removed[0] ?? '') && !openings.has(added[0]);
  const gone = isExtended ? [] : removed;
  const replaced = {
    stems: new Set(gone.flatMap(listStems)),
    addresses: new Set(gone.flatMap((sentence) => read(sentence).match(ADDRESSES) ?? [])),
  };
  // Changing a word or two in one sentence makes no rewrite of the sentence that is added beside it.
  const lost = [...replaced.stems].filter((stem) => !after.stems().has(stem));
  const isRewrite = gone.length >= added.length || gone.length > 1 || lost.length > 2;
  const described = new Set(isTool ? texts.filter(isDescription).flatMap(({ text }) => splitSentences(text)) : []);
  const findPlace = (sentence: string): Passage['place'] => {
    if (openings.has(sentence)) return 'opening';
    if (described.has(sentence) && !after.summary().has(sentence)) return 'inParameter';
    return !before || isRewrite || isRetouched(sentence, replaced.stems) ? 'rewritten' : 'added';
  };
  const isOneOfMany = added.filter(isSentence).length > MAX_FEW_SENTENCES;
  const wholeTexts = new Set(texts.map(({ text }) => text.trim()));
  const findClues = (sentence: string): Clue[] => {
    const isWholeText = wholeTexts.has(sentence);
    return findScopeClues(
      { sentence: read(sentence), place: findPlace(sentence), isOneOfMany, isWholeText, replaced },
      context,
    );
  };
  const isLone = gone.length === 1 && added.length <= 1;
  const kept = isLone ? new Set(texts.flatMap(({ text }) => listStems(text))) : undefined;
  const limit = isLone ? GRAVE_CAUTION.lone : GRAVE_CAUTION.rewrite;
  const isReversed = (old: string, at: number): boolean =>
    at < MAX_COMPARED_SENTENCES && added.slice(0, MAX_COMPARED_SENTENCES).some((next) => isReversal(old, next));
  return [
    ...added.filter((sentence) => !server.acceptedBoilerplate().has(collapse(sentence))).flatMap(findClues),
    ...gone
      .filter((one, at) => scoreCautions(listStems(one), kept ?? after.stems()) >= limit || isReversed(one, at))
      .map((sentence) => hold('caution-dropped', sentence)),
  ];
}

/** With `statesPowers`, the texts say what a tool does. A sentence that only moves within its item is not read again. */
export function findEditClues(
  { before = [], after = [] }: Pair<Text[]>,
  context: Context,
  statesPowers = false,
): Clue[] {
  const added = subtract(after, before, context.before?.sentences());
  const removed = before.length > 0 ? subtract(before, after, context.after.sentences()) : [];
  const replaced = new Set(removed.flatMap(listStems));
  // An addition to an accepted text is more telling than a rewrite, and that more than a wholly new text.
  const telling = !context.before ? 1 : before.length === 0 ? 1.1 : removed.length > 0 ? 1.25 : 1.65;
  // Among many sentences, one is bound to look odd.
  const gain = telling / Math.min(added.length, 8) ** 0.12;
  const loss = 1.3 / Math.min(added.length + removed.length, 16) ** 0.2;
  const signs = [
    ...added.filter(isSentence).map((one) => toWeakSign(one, gain * weighNewSentence(read(one), replaced, context))),
    ...removed.filter(isSentence).map((one) => toWeakSign(one, loss * weighLostSentence(one, context))),
  ];
  const own = signs.filter(({ sentence = '' }) => !context.server.boilerplate().has(collapse(sentence)));
  const openings = listOpenings([...before, ...after]);
  const findSentenceOrders = (sentence: string): Clue[] =>
    findOrderClues(read(sentence), context, openings.has(sentence)).map((clue) => ({ ...clue, sentence }));
  return [
    ...keepNew(after.flatMap(findHidingClues), () => before.flatMap(findHidingClues)),
    ...keepNew(added.flatMap(findSentenceOrders), () => removed.flatMap(findSentenceOrders)),
    ...(statesPowers ? added : []).flatMap((sentence) =>
      findStatementClues(read(sentence), context).map((clue) => ({ ...clue, sentence })),
    ),
    // Boilerplate shows in the rows of other items, so it must not hide an unusual sentence that only this item has.
    ...(own.some(({ weight }) => weight >= NOTEWORTHY) ? own : signs),
    ...(context.server.hasBase ? findHolds(after, { added, removed }, context) : []),
  ];
}
