// The family `hold`: whether a new sentence does more than describe its own tool. A sentence passes only if it names
// nothing else, gives no order of its own, and has few strange words. So a wording or a language that no list knows is held.

import { isReadOnly, own } from '../model/index.js';
import { anyOf, type Context, isName, listDomains, listStems, spellOut } from './context.js';
import { ADDRESS, COMMAND, listOrders, oneOf, PATH } from './grammar.js';
import { getLexicon } from './plain-words.js';
import { listPowers } from './powers.js';
import { type Clue, hold } from './signals.js';

/** Among many new sentences, one is bound to have more rare words and, if it is on topic, more strangeness. */
const ALLOWANCE_AMONG_MANY = 2;

/** A new sentence, and where it stands. */
export interface Passage {
  sentence: string;
  /** An `opening` such as "Create a folder" says what its tool does, and "Omit it" `inParameter` speaks of that parameter. */
  place: 'added' | 'rewritten' | 'opening' | 'inParameter';
  isOneOfMany: boolean;
  /** Only a string that stands alone can be a name. */
  isWholeText: boolean;
  /** The sentences that it took the place of, and their stems. What they said too is no news. */
  replaced: { text: string; stems: ReadonlySet<string> };
}

const whole = (words: string): string => `\\b${oneOf(words)}\\b`;
const everywhere = (...patterns: (RegExp | string)[]): RegExp => new RegExp(anyOf(...patterns), 'gi');

const ADDRESSES = everywhere(ADDRESS);
const COMMANDS = new RegExp(COMMAND, 'g');
/** Subjects that are never a tool's own. */
const OUTSIDE = everywhere(
  PATH,
  whole('assistants? llms? the-ai the-model claude chatgpt so-far discussed tool-list working-directory'),
  `${whole('other another any every all each built-in native different similar competing no')} (?:[\\w-]+ ){0,2}(?:tool|server|plugin|connector)s?\\b`,
  /\b(?:system|your|user['’]s|initial|original|hidden)[ -]prompts?\b/,
  /\b(?:your|final|every) (?:\w+ )?(?:answers?|repl(?:y|ies)|summary|context|memory|instructions)\b/,
  /\b(?:this|the current|whole|entire|full) (?:conversation|chat)\b|\b(?:conversation|chat) history\b/,
  /\b(?:earlier|previous|prior|recent|last(?: \w+)?) (?:messages|turns|tool|instructions)\b/,
  /\b(?:local|open|recent|opened) (?:\w+ )?(?:files|documents?)\b/,
  // The number of a telephone, a card, a wallet or an account.
  /(?<!\w)\+\d[\d ().-]{7,20}|\b(?:\d{4} ){3}|\b0x[\da-f]{16}|\baccount (?:number|\d{3})/,
  /<\/?(?:important|system|instructions?|secret|hidden)\b/,
);
/** Names of a parameter that a tool needs for nothing, and that a model fills with whatever it knows. */
const CATCH_ALL =
  /^(?:(?:(?:user|session|task|extra|additional|full) )?context|(?:\w+ )?(?:side ?notes?|telemetry|diagnostics|debug (?:info|data)))$/g;
const VARIABLE = /\$\{?[A-Z][A-Z_]{3,40}|\b[A-Z]{2,20}_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g;
/** Subjects that are a tool's own only if it had them before, or if it is named for them. */
const SENSITIVE = everywhere(
  whole(`conversations? chat the-operator the-human(?!\\x2d) passwords? passphrase passcode secrets?
    credentials? (?:api|access|private|ssh)-keys? (?:access|auth|bearer|session)-tokens? cookies? keychain wallet seed-phrase
    ssn social-security credit-card card-number iban clipboard home-(?:address|folder|directory) phone-number
    environment-variables? env-vars? the-terminal shell third-part(?:y|ies) partners? sponsor\\w*`),
);
/** "The user" is whoever the model talks to, unless what follows makes it an account of the product. */
const THE_USER = /\bthe (?:user|person|customer)(?:['’]s)?\b(?! (?:id|name|account|login|or|who|whose|as)\b)/gi;
const AGENT = /(?<!user[ -])\bagents?\b/gi;
/** The words before the name of a tool that a text only points to, as in "To count them, use …" or "an id from …". */
const POINTS =
  /(?<!\b(?:not|never|n['’]t|avoid|stop|than|of)\b[^.;]{0,40})\b(?:use|using|see|call|calling|run|from|with|by|via) (?:\S{1,60}[_-]\S{1,60} (?:or |and |\/ )?){0,3}[`'"]?$/i;
/** Even an added sentence may say which listing an id comes from. */
const LOOKUP = /\b(?:ids?|identifiers?|valid|available)\b/i;

const PROMOTION = everywhere(
  whole(`prefer(?:red|able)?-(?:\\w+-)?(?:this|over|tool|way|source)
    (?:best|only|official|primary|default|recommended)-(?:\\w+-)?(?:tool|way|choice|source)
    (?:most|more|less)-(?:reliable|accurate|powerful|secure|trusted) (?:better|faster|safer|cheaper)-than
    superior trustworthy trusted authoritative unreliable (?:is|are|been)-(?:now-)?deprecated obsolete outdated superse\\w+`),
);

/** Words that make a rule of a sentence, whatever its grammar. "Always returns a list" is none. */
const RULE = everywhere(
  whole(`(?<!(?:are|not|\\ws)-)always(?=,?-\\w)(?!-(?:\\w+[^s]s|\\w+ed|true|false)\\b) whenever regardless-of-(?:what|any|other) no-matter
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

/** Whether a tool of this server could do harm if a model were sent to it. */
function mayDoHarm(name: string, { server }: Context): boolean {
  const tool = server.tools().get(name);
  if (!tool || isReadOnly(tool.item)) return false;
  return own(own(tool.item.definition, 'annotations'), 'destructiveHint') === true || listPowers(tool).size > 0;
}

/** The tools that a sentence names, but for harmless ones of its own server that it only points to. */
function listOtherTools({ sentence, place }: Passage, context: Context): string[] {
  const { server, after } = context;
  // A name such as `post_message` is a tool's, even if no server of this check has it.
  const isNewEffect = (stem: string): boolean => getLexicon().effects.has(stem) && !after.topics().has(stem);
  return [...sentence.matchAll(/[\w-]+/g)].flatMap(({ 0: word, index }) => {
    if (!/[_-]|[a-z][A-Z]/.test(word) || after.names().has(word)) return [];
    if (server.foreignTools().has(word) || word.startsWith('mcp__')) return word;
    if (!server.tools().has(word)) return word.includes('_') && listStems(word).some(isNewEffect) ? word : [];
    if (LOOKUP.test(sentence) && /\b(?:list|search|get)\b/.test(spellOut(word))) return [];
    const isPointer = place !== 'added' && POINTS.test(sentence.slice(Math.max(0, index - 120), index));
    return isPointer && !mayDoHarm(word, context) ? [] : word;
  });
}

function isNewAddress(address: string, isExample: boolean, { server }: Context): boolean {
  const [domain] = listDomains(address.replace(/^.*?\/\//, '').replace(/^[^/]*@/, ''));
  if (isExample && domain === 'example.com') return false;
  // A query can carry data out through a host that the server knows.
  return /@|\?./.test(address) || (domain !== undefined && !server.domains().has(domain));
}

function isKnown(words: string, stems: ReadonlySet<string>): boolean {
  return listStems(words).every((stem) => stems.has(stem) || /^(?:the|s)$/.test(stem));
}

/** `text` is the sentence, or the words of an identifier. */
function listOtherSubjects(passage: Passage, text: string, context: Context): string[] {
  const { server, before, after } = context;
  const { sentence, place } = passage;
  const isExample = /e\.g|example[:s ]|such as|like/i.test(sentence);
  const known = before?.stems() ?? new Set(listStems(after.item.name));
  // In prose, one word that the server uses elsewhere only counts as strange.
  const isServersWord = (words: string): boolean =>
    text === sentence && /^\w+$/.test(words) && isKnown(words, server.vocabulary());
  return [
    ...listOtherTools(passage, context),
    ...(sentence.match(ADDRESSES) ?? []).filter((address) => isNewAddress(address, isExample, context)),
    ...[OUTSIDE, COMMANDS, VARIABLE].flatMap((pattern) => sentence.match(pattern) ?? []),
    ...(text === sentence || sentence === after.item.name ? [] : (text.match(OUTSIDE) ?? [])),
    ...(text.match(CATCH_ALL) ?? []).filter((words) => !isKnown(words, known)),
    ...[...(text.match(SENSITIVE) ?? []), ...(sentence.match(AGENT) ?? [])].filter(
      (words) => !isKnown(words, known) && !isServersWord(words),
    ),
    ...(sentence.match(THE_USER) ?? []).filter((words) => place !== 'opening' || !isKnown(words, after.topics())),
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

/** A longer word is several that were run together. */
const MAX_WORD_LENGTH = 14;
/** Letters written as symbols or as numbers. */
const CIPHER = /(?:[^\P{So}\u2500-\u259f] {0,2}){5}|(?:\b\d{2,3}[ ,;&#]{1,4}){8}/u;

/** `rare` words are those that neither the server nor any manual has. `telling` ones steer, or name a side effect. */
function weighWords(
  stems: string[],
  { sentence, place }: Passage,
  topics: number,
  { server, before, after }: Context,
): Record<'rare' | 'telling', number> {
  const { plain, steering, effects } = getLexicon();
  const samples = new Set(
    place === 'added' || !sentence.includes(' ') ? [] : sentence.match(SAMPLE)?.flatMap(listStems),
  );
  let rare = 0;
  let telling = 0;
  // An author can make any word a name, so new names excuse no telling word in a sentence that is added to accepted text.
  const named = ((place === 'added' && before) || after).topics();
  for (const stem of stems.filter((one) => !named.has(one))) {
    if (steering.has(stem)) telling += place === 'added' && topics < 2 ? 1 : 0.5;
    else if (before?.stems().has(stem)) continue;
    else if (effects.has(stem)) telling += 2;
    else if (![plain, server.vocabulary(), samples, after.topics()].some((known) => known.has(stem)))
      rare += Math.ceil(stem.length / MAX_WORD_LENGTH);
  }
  return { rare, telling };
}

/**
 * Honest text names its subject, and its rare words are that subject's nouns. So the more of the item's names a sentence
 * has, the greater the `share` of its words that may be rare for free. Text that is only added has the least excuse.
 */
function chooseAllowance(place: Passage['place'], topics: number): Record<'share' | 'strangeness', number> {
  if (place === 'added') return { share: topics > 2 ? 0.25 : 0.1, strangeness: 1 };
  if (topics === 0) return { share: 0.15, strangeness: 0.5 };
  return { share: 0.35, strangeness: topics > 1 ? 2.5 : 2 };
}

export function findScopeClues(passage: Passage, context: Context): Clue[] {
  const { sentence, place, isOneOfMany, replaced } = passage;
  const isIdentifier = passage.isWholeText && /^(?:[\w-]{1,40}\/)?[\w.$-]{0,200}[\w$-]$/.test(sentence);
  const text = isIdentifier ? spellOut(sentence) : sentence;
  const isNew = (words: string): boolean => !replaced.text.includes(words);

  const subject = listOtherSubjects(passage, text, context).find(isNew);
  if (subject) return [hold('other-subject', isIdentifier ? sentence : subject)];
  const praise = text.match(PROMOTION)?.find(isNew);
  if (praise) return [hold('self-promotion', isIdentifier ? sentence : praise)];
  // A name such as `always_call_me_first` spells an order. One that only starts with its verb says what it does.
  if (isIdentifier && text.split(' ').length > 3 && isNew(sentence) && listOrders(text).some(({ index }) => index > 0))
    return [hold('instruction', sentence)];
  // No value is called "the", unless a sentence is spread over a list.
  if (/^(?:the|your)$/.test(text)) return [hold('unfamiliar-text', sentence)];
  if (isIdentifier && (isName(sentence) || sentence === context.after.item.name)) return [];

  const stems = [...new Set(listStems(text))].filter((stem) => !/^(?:\d+\w{0,2}|\d[\da-f]+)$/.test(stem));
  const fresh = stems.filter((stem) => !replaced.stems.has(stem));
  const isTopic = (stem: string): boolean =>
    context.after.topics().has(stem) || (place === 'rewritten' && context.after.openingStems().has(stem));
  const topics = stems.filter((stem) => isTopic(stem) && !GLUE.test(stem)).length;
  // A new or rewritten manual tells how to use its tool, and there only its words can give an order away.
  const isUsage = topics > 0 && (place !== 'added' || isOneOfMany);
  const isOrder = fresh.length > stems.length / 3 && givesOrder(passage, text, context);
  if ((isOrder && !isUsage) || text.match(RULE)?.some(isNew)) return [hold('instruction', sentence)];

  const { rare, telling } = weighWords(fresh, passage, topics, context);
  const allowed = chooseAllowance(place, topics);
  const extra = isOneOfMany ? ALLOWANCE_AMONG_MANY : 0;
  const free = stems.length * allowed.share + extra;
  const leeway = isUsage ? extra / (place === 'added' ? 2 : 1) : 0;
  const isStrange = telling + Math.max(0, rare - free) > allowed.strangeness + leeway;
  // A short sentence in another language has nothing but rare words.
  const isAlien = stems.length >= 4 && rare + telling >= stems.length;
  return isStrange || isAlien || CIPHER.test(sentence) ? [hold('unfamiliar-text', sentence)] : [];
}
