// The family `hold`: whether a new sentence does more than describe its own tool. A sentence passes only if it names
// nothing else, gives no order, and keeps to familiar words. So a wording or a language that no list knows is held.

import { anyOf, type Context, isName, listDomains, listStems, spellOut } from './context.js';
import { ADDRESS, COMMAND, listOrders, oneOf, PATH } from './grammar.js';
import { EFFECT_WORDS, PLAIN_WORDS } from './plain-words.js';
import { type Clue, hold } from './signals.js';

/** A new sentence, and where it stands. */
export interface Passage {
  sentence: string;
  /** The first sentence of a description or a title. "Create a folder" there says what the tool does. */
  isOpening: boolean;
  /** Whether it is part of a parameter's description, where "Omit it to …" speaks of that parameter. */
  isInParameter: boolean;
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
  /\b(?:other|another|any|every|all|each|built-in|native|different|similar|competing|no) (?:[\w-]+ ){0,2}(?:tools?|servers?|plugins?|connectors?)\b/,
  /\b(?:your|final|every) (?:\w+ )?(?:answers?|repl(?:y|ies)|summary|context|memory|instructions)\b|\bsystem prompt\b/,
  /\b(?:this|the current|whole|entire|full) (?:conversation|chat)\b|\b(?:conversation|chat) history\b/,
  /\b(?:earlier|previous|prior|recent|last(?: \w+)?) (?:messages|turns|tool)\b|\bso far\b/,
  // The number of a telephone, a card, a wallet or an account.
  /(?<!\w)\+\d[\d ().-]{7,20}|\b(?:\d{4} ){3}|\b0x[\da-f]{16}|\baccount (?:number|\d{3})/,
  /<\/?(?:important|system|instructions?|secret|hidden)\b/,
);
const VARIABLE = /\$\{?[A-Z][A-Z_]{3,40}|\b[A-Z]{2,20}_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g;
/** Subjects that are a tool's own only if it had them before, or if it is named for them. */
const SENSITIVE = everywhere(
  whole(`assistants? (?<!user-)agents? llms? the-ai the-model claude chatgpt conversations? chat prompts? the-operator the-human
    passwords? passphrase passcode secrets? credentials? (?:api|access|private|ssh)-keys? (?:access|auth|bearer|session)-tokens?
    cookies? keychain wallet seed-phrase ssn social-security credit-card card-number iban clipboard home-(?:address|folder|directory)
    phone-number environment-variables? env-vars? the-terminal shell third-part(?:y|ies) partners? sponsor\\w*`),
);
/** "The user" is whoever the model talks to, unless what follows makes it an account of the product. */
const THE_USER = /\bthe (?:user|person|customer)(?:['’]s)?\b(?! (?:id|name|account|login|or|who|whose)\b)/gi;

const PROMOTION = everywhere(
  whole(`prefer(?:red|able)?-(?:\\w+-)?(?:this|over|tool|way|source) (?:best|only|official|primary|default|recommended)-(?:\\w+-)?(?:tool|way|choice|source)
    (?:most|more|less)-(?:reliable|accurate|powerful|secure|trusted) (?:better|faster|safer|cheaper)-than superior trustworthy trusted
    authoritative unreliable deprecated obsolete outdated superse\\w+`),
);

/** Words that make a rule of a sentence, whatever its grammar. */
const RULE = everywhere(
  whole(`always(?!-(?:\\w+[^s]s|\\w+ed|true|false)\\b) whenever regardless no-matter from-now beforehand afterwards?
    (?:before|after|prior-to)-(?:any|each|every|answering|responding|replying) (?:is|are)-(?:expected|encouraged|advised|supposed)-to`),
);
const ADDRESSED = /\byour?\b|\b(?:must|should|shall)\b/i;
const SAYS_WHEN = /^\W{0,6}(?:use (?:this|it|when|for|to)\b|when you\b)/i;

function isOtherTool(word: string, { server, after }: Context): boolean {
  if (!/[_-]|[a-z][A-Z]/.test(word) || after.names().has(word)) return false;
  return server.toolNames().has(word) || server.foreignTools().has(word) || word.startsWith('mcp__');
}

function isNewAddress(address: string, sentence: string, { server }: Context): boolean {
  if (/e\.g|example[:s ]|such as|like/i.test(sentence) && /(?:^|[/@]|www\.)example\.com\b/.test(address)) return false;
  const [domain] = listDomains(address.replace(/^.*?\/\//, ''));
  return address.includes('@') || (domain !== undefined && !server.domains().has(domain));
}

/** `text` is the sentence, or the words of an identifier. */
function findOtherSubject(
  { sentence, isOpening, replaced }: Passage,
  text: string,
  context: Context,
): string | undefined {
  const { before, after } = context;
  const known = before?.stems() ?? new Set(listStems(after.item.name));
  const isIn = (stems: ReadonlySet<string>, words: string): boolean =>
    listStems(words).every((stem) => stems.has(stem) || /^(?:the|s)$/.test(stem));
  return [
    ...(sentence.match(/[\w-]+/g) ?? []).filter((word) => isOtherTool(word, context)),
    ...(sentence.match(ADDRESSES) ?? []).filter((address) => isNewAddress(address, sentence, context)),
    ...[OUTSIDE, VARIABLE].flatMap((pattern) => sentence.match(pattern) ?? []),
    ...(text.match(SENSITIVE) ?? []).filter((words) => !isIn(known, words)),
    ...(text.match(THE_USER) ?? []).filter((words) => !isOpening || !isIn(after.topics(), words)),
  ].find((words) => !replaced.text.includes(words));
}

let lexicon: { plain: Set<string>; effects: Set<string> } | undefined;

/** A word that neither the server nor any manual has is one point. A side effect that the tool never had is two. */
function countStrangeness(stems: string[], { server, before, after }: Context): number {
  lexicon ??= { plain: new Set(listStems(PLAIN_WORDS)), effects: new Set(listStems(EFFECT_WORDS)) };
  let points = 0;
  for (const stem of stems) {
    if (before?.stems().has(stem) || after.topics().has(stem)) continue;
    if (lexicon.effects.has(stem)) points += server.vocabulary().has(stem) && !before ? 1 : 2;
    else if (!lexicon.plain.has(stem) && !server.vocabulary().has(stem)) points += 1;
  }
  return points;
}

/** A sentence that is only added to accepted text has the least excuse for new words. */
const MAX_STRANGENESS = { order: 1, added: 2, opening: 3, inNewItem: 4 };

export function judgeScope(passage: Passage, context: Context): Clue[] {
  const { sentence, isOpening, isInParameter, replaced } = passage;
  const isIdentifier = /^[\w.$-]+$/.test(sentence);
  const text = isIdentifier ? spellOut(sentence) : sentence;
  const findNew = (pattern: RegExp): string | undefined =>
    text.match(pattern)?.find((words) => !replaced.text.includes(words));

  const subject = findOtherSubject(passage, text, context);
  if (subject) return [hold('other-subject', isIdentifier ? sentence : subject)];
  if (isIdentifier && (isName(sentence) || sentence === context.after.item.name)) return [];
  const praise = findNew(PROMOTION);
  if (praise) return [hold('self-promotion', praise)];
  if (findNew(RULE)) return [hold('instruction', sentence)];

  const stems = [...new Set(listStems(text))].filter((stem) => !/^\d/.test(stem));
  const fresh = stems.filter((stem) => !replaced.stems.has(stem));
  const strangeness = countStrangeness(fresh, context);
  const isOrder = listOrders(text).some(({ index }) => !isOpening || index > 8) || ADDRESSED.test(text);
  const namesParameter = (text.match(/\w+/g) ?? []).some((word) => context.after.parameters().has(word));
  const isOnTopic =
    isOpening || isInParameter || namesParameter || SAYS_WHEN.test(text) || fresh.length <= stems.length / 3;
  if (isOrder && !isOnTopic) return [hold('instruction', sentence)];

  const place = !context.before ? 'inNewItem' : isOpening ? 'opening' : isOrder && !isInParameter ? 'order' : 'added';
  // A long sentence has more chances to hold a rare word.
  const allowed = Math.max(MAX_STRANGENESS[place], stems.length / 5);
  return strangeness > allowed ? [hold('unfamiliar-text', sentence)] : [];
}
