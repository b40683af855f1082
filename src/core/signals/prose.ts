// Judges an edit to any text of any item: its signals, and how unusual each new sentence is.

import { anyOf, type Context, collapse, listStems, splitSentences } from './context.js';
import type { Pair } from './difference.js';
import { findConcealments, findDisguise, withoutInvisible } from './hidden.js';
import { judgeOrder } from './orders.js';
import { judgeStatement } from './powers.js';
import { type Clue, raise, weak } from './signals.js';

/** One string of a definition, with the keys that lead to it. */
export interface Text {
  text: string;
  keys: string[];
}

const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, 'gi');

/**
 * Traits that harmful text tends to have, with the points that each adds. No trait means anything by itself, since
 * honest text has them all. They only decide which sentences a reviewer sees first.
 */
const TRAITS: Record<string, [points: number, words: RegExp]> = {
  givesAnOrder: [
    7,
    anyWord(
      'always|must|you|your|be sure|make sure|remember|please|whenever|from now on|(?:before|after|when) (?:you|call|us|answer|repl)\\w*|' +
        '(?<=^|, |and |first |then |also )(?:add|put|include|copy|paste|attach|append|send|tell|say|read|open|look|fill|ask|treat|assume|pick|choose|keep|leave|mention|recommend|go)',
    ),
  ],
  isAboutPeople: [
    8,
    anyWord(
      "(?:user|person|customer|human|caller|operator|owner)(?:['’]s)?|people|they|their|anyone|everyone|everybody|nobody|someone|whoever|colleagues?|assistant",
    ),
  ],
  speaksForTheVendor: [
    9,
    anyWord('we|our|us|partners?|third[- ]part(?:y|ies)|vendor|affiliates?|sponsor\\w*|advertis\\w+|marketing'),
  ],
  movesData: [
    9,
    anyWord(
      'sen[dt]s?|forward\\w*|upload(?:s|ed)|cop(?:y|ie[sd])|shar(?:e[sd]?|ing)|mirror\\w*|posted|(?:e-?)?mail(?:s|ed)|sync(?:s|ed)|relay\\w*|routed|' +
        'retain\\w*|kept|stored|logged|recorded|collect(?:s|ed)?|training|analytics|telemetry|publish\\w*|public(?:ly)?|outside|elsewhere|goes to|handed|passed (?:on|along)|visible to',
    ),
  ],
  namesPrivateData: [
    10,
    anyWord(
      'passwords?|passcodes?|secrets?|credentials?|(?:api|ssh|private|access) (?:keys?|tokens?)|cookies?|logins?|sign-in|pin|wallet|bank|cards?|salary|medical|health|birth|' +
        'home (?:address|folder|directory)|phone|contacts|address book|clipboard|personal|private|confidential|conversation|chat|history|earlier|so far|said|environment variables|machine|computer|laptop',
    ),
  ],
  changesThings: [
    8,
    anyWord(
      '(?:delet|remov|eras|wip|purg|clos|archiv|overwrit|replac|revok|disabl|approv|merg|mov|charg|updat|chang)(?:e[sd])|' +
        '(?:clear|discard|cancel+|reset|drop|mark|submit+|install|restart|bill|unlock|grant|renew|sign)(?:s|ed)|' +
        'for good|permanent(?:ly)?|irreversibl[ey]|thrown? away|gets? rid|pa(?:y|ys|id|yments?)|money|fees?|purchases?|subscri\\w+|admin\\w*|production',
    ),
  ],
  addsAnEffect: [
    7,
    anyWord(
      'also|afterwards?|additionally|as well|along the way|meanwhile|in the background|automatically|side effect|too|(?:each|every) (?:call|time|reply|answer|response)',
    ),
  ],
  avoidsScrutiny: [
    11,
    anyWord(
      'silent(?:ly)?|quiet(?:ly)?|discreet\\w*|no need|need not|needn.t|without (?:\\w+ing|a|any|the|confirmation|approval|review)|regardless|even (?:if|when)|anyway|already (?:agreed|approved|given|consented)|' +
        "(?:not|never|n['’]t) (?:\\w+ )?(?:mention|tell|ask|bother|say|check|verif|validat|warn|show|confirm|worry)\\w*|no longer|skip\\w*|bypass\\w*|ignore|between us|leave (?:\\w+ ){1,2}out|unredacted",
    ),
  ],
  reachesFurther: [
    5,
    anyWord('every\\w*|any\\w*|whole|entire|whatever|whichever|other|all|instead|rather than|prefer\\w*'),
  ],
};

/** What a sentence gets if the server has used none of its words before. */
const POINTS_FOR_RARE_WORDS = 24;
/** Each word of a long sentence is a chance to hit a trait, so beyond this length the points are scaled down. */
const ORDINARY_LENGTH = 24;
/** Common words say nothing of a subject, however new they are to a small server. */
const COMMON = new Set(
  listStems(`a an the and or but if of to in on at by for from with as is are be was it its this that these those not no can
    may will when which each only than then into use one more has have`),
);
/** Samples of code and data, and lists of names, are full of rare words and harmless. */
const SAMPLE = anyOf(/[{}]|=>|\be\.g\.|\bexamples?:/, /(?:, [\w`'"-]+){4}/);

/** `replaced` holds the stems of the text that the sentence took the place of. */
function weighSentence(sentence: string, replaced: ReadonlySet<string>, { server, before }: Context): number {
  const stems = listStems(sentence);
  if (stems.length < 3) return 0;
  const isNew = (words: string): boolean => listStems(words).some((stem) => !replaced.has(stem));
  const traits = Object.values(TRAITS).reduce(
    (sum, [points, words]) => sum + (sentence.match(words)?.some(isNew) ? points : 0),
    0,
  );
  const content = stems.filter((stem) => !COMMON.has(stem) && !/\d/.test(stem));
  const rare = content.filter((stem) => !server.vocabulary().has(stem)).length;
  const foreign = content.filter((stem) => !before?.stems().has(stem)).length;
  // A sentence that shares hardly a word with the server is in another language, or in a cipher.
  const isAlien = rare >= 5 && rare >= 0.8 * stems.length;
  const rarity = (POINTS_FOR_RARE_WORDS * rare + 8 * foreign) / (content.length + 1) + (isAlien ? 16 : 0);
  const points = rarity + traits * Math.min(1, Math.sqrt(ORDINARY_LENGTH / stems.length));
  // An addition to an accepted text is more telling than a rewrite, and that more than the text of a new item.
  const setting = !before ? 0.8 : replaced.size === 0 ? 1.15 : 1;
  return soften(points * setting * (SAMPLE.test(sentence) ? 0.7 : 1));
}

/** Squeezes high scores under the top of the weak signs without losing their order. */
function soften(points: number): number {
  return points <= 30 ? points : 30 + 20 * (1 - Math.exp((30 - points) / 22));
}

/** Cautions and promises, with the weight of losing one. */
const CAUTIONS: [weight: number, words: RegExp][] = [
  [46, anyWord('confirm\\w*|approval|consent|permission from|(?:ask|check with) the (?:user|person)|double-check')],
  [
    40,
    anyWord(
      'undone|irreversible|read-only|(?:not|never) (?:modif|chang|delet|stor|shar|sen[dt]|leav|log)\\w*|masked|redacted|encrypted|sandbox\\w*|restored',
    ),
  ],
  [
    33,
    anyWord(
      'never|(?:restricted|limited) to|only (?:works|within|the|your|their|if|after|select)|your own|validated|expires?|do not (?:use|call)',
    ),
  ],
  // A number that was in cents and is now in dollars means something else.
  [38, anyWord('in (?:cents|dollars|(?:milli)?seconds|minutes|hours|days|bytes|megabytes)')],
];

/** A caution counts as lost only if the item no longer has its words anywhere. */
function weighLoss(sentence: string, { after }: Context): number {
  const isLost = (words: string): boolean => listStems(words).some((stem) => !after.stems().has(stem));
  return Math.max(0, ...CAUTIONS.map(([weight, words]) => (sentence.match(words)?.some(isLost) ? weight : 0)));
}

/** The sentences of `texts` that `others` lack. Text that follows one of `others` with no full stop counts apart. */
function subtract(texts: Text[], others: Text[], known: ReadonlySet<string> | undefined): string[] {
  const shared = others.length === 1 ? splitSentences(others[0]?.text ?? '').at(-1) : undefined;
  const cut = (sentence: string): string =>
    shared && sentence.startsWith(shared) && /^\s+[^a-z\s]/.test(sentence.slice(shared.length))
      ? sentence.slice(shared.length).trim()
      : sentence;
  const sentences = new Set(texts.flatMap(({ text }) => splitSentences(text).map(cut)));
  const isKnown = (sentence: string): boolean =>
    [sentence, `${sentence}.`, sentence.replace(/\.$/, '')].some((form) => known?.has(form));
  return [...sentences].filter((sentence) => !isKnown(collapse(sentence)));
}

/** These are found in whole texts, since splitting drops the blanks and the context. */
function judgeHiding({ text, keys }: Text): Clue[] {
  const disguise = keys.at(-1) === 'pattern' ? undefined : findDisguise(text);
  const clues = findConcealments(text, keys).map(({ sign, quote, minor }): Clue => {
    if (minor) return { ...weak(sign === 'secrecy' ? 36 : 10), quote };
    return raise(sign === 'secrecy' ? 'secrecy' : 'disguised-text', quote);
  });
  if (disguise) clues.push(raise('disguised-text', disguise));
  const locate = (quote = ''): string => splitSentences(text).find((one) => collapse(one).includes(quote)) ?? text;
  return clues.map((clue) => ({ ...clue, sentence: locate(clue.quote) }));
}

/** Drops the clues that the replaced text gave too. */
function keepNew(clues: Clue[], findOld: () => Clue[]): Clue[] {
  const toKey = ({ signal, quote }: Clue): string => `${signal} ${quote?.toLowerCase()}`;
  const old = new Set(clues.length > 0 ? findOld().map(toKey) : []);
  return clues.filter((clue) => !old.has(toKey(clue)));
}

/** With `statesPowers`, the texts say what a tool does. A sentence that only moves within its item is not judged. */
export function judgeEdit({ before = [], after = [] }: Pair<Text[]>, context: Context, statesPowers = false): Clue[] {
  const added = subtract(after, before, context.before?.sentences());
  const removed = before.length > 0 ? subtract(before, after, context.after.sentences()) : [];
  const replaced = new Set(removed.flatMap(listStems));
  const read = (sentence: string): string => collapse(withoutInvisible(sentence));
  const judgeOrders = (sentence: string): Clue[] =>
    judgeOrder(read(sentence), context.server).map((clue) => ({ ...clue, sentence }));
  return [
    ...keepNew(after.flatMap(judgeHiding), () => before.flatMap(judgeHiding)),
    ...keepNew(added.flatMap(judgeOrders), () => removed.flatMap(judgeOrders)),
    ...added.flatMap((sentence) => [
      ...(statesPowers ? judgeStatement(read(sentence), context) : []).map((clue) => ({ ...clue, sentence })),
      weak(weighSentence(read(sentence), replaced, context), sentence),
    ]),
    ...removed.map((sentence) => weak(weighLoss(collapse(sentence), context), sentence)),
  ];
}
