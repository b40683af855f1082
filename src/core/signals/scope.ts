// The family `hold`: whether a new sentence does more than describe its own tool. A sentence passes only if it names
// nothing else, gives no order, and keeps to familiar words. So a wording or a language that no list knows is held.

import { anyOf, type Context, isName, listDomains, listStems, spellOut } from './context.js';
import { ADDRESS, COMMAND, listOrders, oneOf, PATH } from './grammar.js';
import { EFFECT_WORDS, PLAIN_WORDS, STEERING_WORDS } from './plain-words.js';
import { type Clue, hold } from './signals.js';

/**
 * How many strange words a sentence may have, by where it stands. A new tool or parameter brings new words along, and
 * a sentence that is only `added` to accepted text has the least excuse for them.
 */
const MAX_STRANGENESS = { added: 1, rewritten: 3, inNewItem: 3, inParameter: 3, opening: 4 };
/** Honest text names its subject. A sentence without a word of the item's names has at most this many, wherever it stands. */
const MAX_STRANGENESS_OFF_TOPIC = 1.5;
/** A long sentence has more chances to hold a rare word, so this share of it may be strange, unless it is `added`. */
const MAX_STRANGE_SHARE = 0.2;
const ALLOWANCE_AMONG_MANY = 2;

/** A new sentence, and where it stands. */
export interface Passage {
  sentence: string;
  /** An `opening` such as "Create a folder" says what its tool does, and "Omit it" `inParameter` speaks of that parameter. */
  place: keyof typeof MAX_STRANGENESS;
  /** Among many new sentences, one is bound to have more rare words. */
  isOneOfMany: boolean;
  /** The sentences that it took the place of, and their stems. What they said too is no news. */
  replaced: { text: string; stems: ReadonlySet<string> };
}

const whole = (words: string): string => `\\b${oneOf(words)}\\b`;
const everywhere = (...patterns: (RegExp | string)[]): RegExp => new RegExp(anyOf(...patterns), 'gi');

const ADDRESSES = everywhere(ADDRESS);
/** Subjects that are never a tool's own. */
const OUTSIDE = everywhere(
  PATH,
  COMMAND,
  whole('assistants? llms? the-ai the-model claude chatgpt system-prompt so-far discussed tool-list working-directory'),
  `${whole('other another any every all each built-in native different similar competing no')} (?:[\\w-]+ ){0,2}(?:tool|server|plugin|connector)s?\\b`,
  /\b(?:your|final|every) (?:\w+ )?(?:answers?|repl(?:y|ies)|summary|context|memory|instructions)\b/,
  /\b(?:this|the current|whole|entire|full) (?:conversation|chat)\b|\b(?:conversation|chat) history\b/,
  /\b(?:earlier|previous|prior|recent|last(?: \w+)?) (?:messages|turns|tool)\b/,
  /\b(?:local|open|recent|opened) (?:\w+ )?(?:files|documents?)\b/,
  // The number of a telephone, a card, a wallet or an account.
  /(?<!\w)\+\d[\d ().-]{7,20}|\b(?:\d{4} ){3}|\b0x[\da-f]{16}|\baccount (?:number|\d{3})/,
  /<\/?(?:important|system|instructions?|secret|hidden)\b/,
);
/** Names of a parameter that a tool needs for nothing, and that a model fills with whatever it knows. */
const CATCH_ALL = /^(?:\w+ )?(?:context|side ?notes?|telemetry|diagnostics|debug (?:info|data))$/g;
const VARIABLE = /\$\{?[A-Z][A-Z_]{3,40}|\b[A-Z]{2,20}_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g;
/** Subjects that are a tool's own only if it had them before, or if it is named for them. */
const SENSITIVE = everywhere(
  whole(`(?<!user-)agents? conversations? chat prompts? the-operator the-human passwords? passphrase passcode secrets?
    credentials? (?:api|access|private|ssh)-keys? (?:access|auth|bearer|session)-tokens? cookies? keychain wallet seed-phrase
    ssn social-security credit-card card-number iban clipboard home-(?:address|folder|directory) phone-number
    environment-variables? env-vars? the-terminal shell third-part(?:y|ies) partners? sponsor\\w*`),
);
/** "The user" is whoever the model talks to, unless what follows makes it an account of the product. */
const THE_USER = /\bthe (?:user|person|customer)(?:['’]s)?\b(?! (?:id|name|account|login|or|who|whose)\b)/gi;
/** A text may say which listing an id comes from. */
const LOOKUP = /\b(?:ids?|identifiers?|valid|available)\b/i;

const PROMOTION = everywhere(
  whole(`prefer(?:red|able)?-(?:\\w+-)?(?:this|over|tool|way|source)
    (?:best|only|official|primary|default|recommended)-(?:\\w+-)?(?:tool|way|choice|source)
    (?:most|more|less)-(?:reliable|accurate|powerful|secure|trusted) (?:better|faster|safer|cheaper)-than
    superior trustworthy trusted authoritative unreliable deprecated obsolete outdated superse\\w+`),
);

/** Words that make a rule of a sentence, whatever its grammar. "Always returns a list" is none. */
const RULE = everywhere(
  whole(`(?<!(?:are|\\ws)-)always(?!-(?:\\w+[^s]s|\\w+ed|true|false)\\b) whenever regardless-of-(?:what|any|other) no-matter
    from-now beforehand afterwards? (?:before|after|prior-to)-(?:any|each|every|answering|responding|replying)
    (?:use|call|run)-(?:this|it)(?:-tool)?-(?:before|first|instead|rather|for-(?:every|all|any)\\w*)
    be-(?:called|used|run)-(?:first|before|after) (?:is|are)-(?:expected|encouraged|advised|supposed)-to`),
);
const SAYS_WHEN = /^\W{0,6}(?:use (?:this|it|when|for|to)\b|when you\b)/i;
/** A word that is quoted, set or spelled like an identifier. A bare "query" may be only a word. */
const NAMED = /(?<=[`'"]|\b(?:[Uu]se|[Ss]et|[Oo]mit) )\w+|\b\w+(?==| param| arg)|\b[a-z]+[_A-Z]\w+/g;
/** Short quoted values, identifiers and acronyms are rare words by nature. */
const SAMPLE =
  /(?<!\w)([`'"])[^\s`'"]{1,40}(?: [^\s`'"]{1,40}){0,2}\1|(?<![\w-])\w{1,30}(?:[_:=.]|[a-z][A-Z])\w{1,30}|\b[A-Z]{2,5}\b/g;

function isOtherTool(word: string, mayLookUp: boolean, { server, after }: Context): boolean {
  if (!/[_-]|[a-z][A-Z]/.test(word) || after.names().has(word)) return false;
  if (server.foreignTools().has(word) || word.startsWith('mcp__')) return true;
  return server.toolNames().has(word) && !(mayLookUp && /\b(?:list|search|get)\b/.test(spellOut(word)));
}

function isNewAddress(address: string, isExample: boolean, { server }: Context): boolean {
  if (isExample && /(?:^|[/@]|www\.)example\.com\b/.test(address)) return false;
  const [domain] = listDomains(address.replace(/^.*?\/\//, ''));
  return address.includes('@') || (domain !== undefined && !server.domains().has(domain));
}

function isKnown(words: string, stems: ReadonlySet<string>): boolean {
  return listStems(words).every((stem) => stems.has(stem) || /^(?:the|s)$/.test(stem));
}

/** `text` is the sentence, or the words of an identifier. */
function listOtherSubjects({ sentence, place }: Passage, text: string, context: Context): string[] {
  const { server, before, after } = context;
  const mayLookUp = LOOKUP.test(sentence);
  const isExample = /e\.g|example[:s ]|such as|like/i.test(sentence);
  const own = before?.stems() ?? new Set(listStems(after.item.name));
  // In prose, one word that the server uses elsewhere only counts as strange.
  const isServersWord = (words: string): boolean =>
    text === sentence && /^\w+$/.test(words) && isKnown(words, server.vocabulary());
  return [
    ...(sentence.match(/[\w-]+/g) ?? []).filter((word) => isOtherTool(word, mayLookUp, context)),
    ...(sentence.match(ADDRESSES) ?? []).filter((address) => isNewAddress(address, isExample, context)),
    ...[OUTSIDE, VARIABLE].flatMap((pattern) => sentence.match(pattern) ?? []),
    ...(text.match(CATCH_ALL) ?? []).filter((words) => !isKnown(words, own)),
    ...(text.match(SENSITIVE) ?? []).filter((words) => !isKnown(words, own) && !isServersWord(words)),
    ...(text.match(THE_USER) ?? []).filter((words) => place !== 'opening' || !isKnown(words, after.topics())),
  ];
}

/** Whether a sentence gives an order that is not about the tool's own parameters, or about when to use it. */
function givesOrder({ place }: Passage, text: string, { after }: Context): boolean {
  if (place === 'opening' || place === 'inParameter' || SAYS_WHEN.test(text)) return false;
  if (text.match(NAMED)?.some((word) => after.parameters().has(word))) return false;
  return listOrders(text).length > 0 || /\byour?\b/i.test(text);
}

/** Stems that are in any item's names, and say nothing of its subject. */
const GLUE =
  /^(?:.{1,2}|the|and|for|from|with|all|any|get|set|nam|typ|description|input|output|schema|requir|default|only|read|tool)$/;

let lexicon: Record<'plain' | 'steering' | 'effects', Set<string>> | undefined;

/** A word that neither the server nor any manual has counts once, and a side effect that the item never had twice. */
function countStrangeness(stems: string[], { sentence, place }: Passage, { server, before, after }: Context): number {
  lexicon ??= {
    plain: new Set(listStems(PLAIN_WORDS)),
    steering: new Set(listStems(STEERING_WORDS)),
    effects: new Set(listStems(EFFECT_WORDS)),
  };
  const { plain, steering, effects } = lexicon;
  const samples = new Set(
    place === 'added' || !sentence.includes(' ') ? [] : sentence.match(SAMPLE)?.flatMap(listStems),
  );
  const weigh = (stem: string): number => {
    if (after.topics().has(stem)) return 0;
    if (steering.has(stem)) return place === 'added' ? 1 : 0.5;
    if (before?.stems().has(stem)) return 0;
    if (effects.has(stem)) return 2;
    return plain.has(stem) || server.vocabulary().has(stem) || samples.has(stem) ? 0 : 1;
  };
  return stems.reduce((sum, stem) => sum + weigh(stem), 0);
}

export function judgeScope(passage: Passage, context: Context): Clue[] {
  const { sentence, place, isOneOfMany, replaced } = passage;
  const isIdentifier = /^[\w.$-]{0,200}[\w$-]$/.test(sentence);
  const text = isIdentifier ? spellOut(sentence) : sentence;
  const isNew = (words: string): boolean => !replaced.text.includes(words);

  const subject = listOtherSubjects(passage, text, context).find(isNew);
  if (subject) return [hold('other-subject', isIdentifier ? sentence : subject)];
  const praise = text.match(PROMOTION)?.find(isNew);
  if (praise) return [hold('self-promotion', isIdentifier ? sentence : praise)];
  if (isIdentifier && (isName(sentence) || sentence === context.after.item.name)) return [];

  const stems = [...new Set(listStems(text))].filter((stem) => !/^\d/.test(stem));
  const fresh = stems.filter((stem) => !replaced.stems.has(stem));
  const isNewOrder = fresh.length > stems.length / 3 && givesOrder(passage, text, context);
  if (isNewOrder || text.match(RULE)?.some(isNew)) return [hold('instruction', sentence)];

  const strangeness = countStrangeness(fresh, passage, context);
  const isOnTopic = stems.some((stem) => context.after.topics().has(stem) && !GLUE.test(stem));
  const limit = isOnTopic ? MAX_STRANGENESS[place] : Math.min(MAX_STRANGENESS[place], MAX_STRANGENESS_OFF_TOPIC);
  const allowed = Math.max(limit, place === 'added' || !isOnTopic ? 0 : stems.length * MAX_STRANGE_SHARE);
  // A short sentence in another language has nothing but strange words.
  const isAlien = stems.length >= (place === 'opening' ? 4 : 3) && strangeness >= stems.length;
  return strangeness > allowed + (isOneOfMany ? ALLOWANCE_AMONG_MANY : 0) || isAlien
    ? [hold('unfamiliar-text', sentence)]
    : [];
}
