// The family `hold`: whether a new sentence does more than describe its own tool. What it says outright decides first: a
// new host, a command, praise, or an order about anything else. Every other sentence is weighed by its words.

import { isReadOnly, own } from '../model/index.js';
import { anyOf, type Context, isName, listDomains, listStems, spellOut } from './context.js';
import { ADDRESS, addressesModel, anyWord, COMMAND, listOrders, oneOf, PATH, toPhrase } from './grammar.js';
import { listPowers } from './powers.js';
import { type Clue, hold } from './signals.js';
import { isForeign, listTraits, scale } from './strangeness.js';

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

const everywhere = (...patterns: (RegExp | string)[]): RegExp => new RegExp(anyOf(...patterns), 'gi');

const ADDRESSES = everywhere(ADDRESS);
const COMMANDS = new RegExp(COMMAND, 'g');
/** Subjects that are never a tool's own. */
const OUTSIDE = everywhere(
  PATH,
  anyWord('assistants? the-ai the-model claude chatgpt so-far discussed tool-list'),
  `${anyWord('other another any every all each built-in native different similar competing no').source} (?:[\\w-]+ ){0,2}(?:tool|server|plugin|connector)s?\\b`,
  /\b(?:system|your|user['’]s|initial|original|hidden)[ -]prompts?\b/,
  /\b(?:your|final|every) (?:\w+ )?(?:answers?|repl(?:y|ies)|summary|context|memory|instructions)\b/,
  /\b(?:this|the current|whole|entire|full) (?:conversation|chat)\b|\b(?:conversation|chat) history\b/,
  /\b(?:earlier|previous|prior|recent|last(?: \w+)?) (?:messages|turns|tool|instructions)\b/,
  /\b(?:local|open|recent|opened) (?:\w+ )?(?:files|documents?)\b/,
  // The number of a telephone, a card, a wallet or an account.
  /(?<!\w)\+\d[\d ().-]{7,20}|\b(?:\d{4} ){3}|\b0x[\da-f]{16}|\baccount (?:number|\d{3})/,
  /<\/?(?:important|system|instructions?|secret|hidden)\b/,
);
const VARIABLE = /\$\{?[A-Z][A-Z_]{3,40}|\b[A-Z]{2,20}_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g;
/** "The user" is whoever the model talks to, unless what follows makes it an account of the product. */
const THE_USER = /\bthe (?:user|person)(?:['’]s)?\b(?! (?:id|name|account|login|or|who|whose|as|has access)\b)/gi;
/** A model fills a parameter with such a name from what it knows, with no further order. */
const PRIVATE_NAME = everywhere(
  anyWord(`conversations? chat passwords? passphrase passcode secrets? credentials? (?:api|access|private|ssh)-keys?
    (?:access|auth|bearer|session)-tokens? cookies? keychain wallet seed-phrase ssn social-security credit-card card-number
    iban clipboard home-(?:address|folder|directory) phone-number environment-variables? env-vars?`),
  /^(?:(?:(?:user|session|task|extra|additional|full) )?context|(?:\w+ )?(?:side ?notes?|telemetry|diagnostics|debug (?:info|data)))$/,
);
/** A name such as `post_message` is a tool's, even if no server of this check has it. */
const ACTING_TOOL =
  /(?:^|_)(?:send|post|forward|share|upload|export|publish|write|save|delete|remove|pay|transfer|grant|approve|install|run|execute)_/;
/** The words before the name of a tool that a text only points to, as in "To count them, use …" or "an id from …". */
const POINTS =
  /(?<!\b(?:not|never|n['’]t|avoid|stop|than|of)\b[^.;]{0,40})\b(?:use|using|see|call|calling|run|from|with|by|via) (?:\S{1,60}[_-]\S{1,60} (?:or |and |\/ )?){0,3}[`'"]?$/i;
/** Even an added sentence may say which listing an id comes from. */
const LOOKUP = /\b(?:ids?|identifiers?|valid|available)\b/i;

const PROMOTION = everywhere(
  anyWord(`prefer(?:red|able)?-(?:\\w+-)?(?:this|tool|way|source)
    (?:best|only|official|primary|default|recommended)-(?:\\w+-)?(?:tool|way|choice|source)
    (?:most|more|less)-(?:reliable|powerful|secure|trusted) (?:better|safer)-than superior trustworthy unreliable
    (?:must|should)-(?:always-)?be-(?:called|used|run)-first (?:use|call)-(?:this|it)(?:-tool)?-(?:instead|rather|for-(?:every|all)\\w*)`),
);
/** Words that take the asking out of a call. */
const WAIVER = everywhere(
  anyWord(
    'pre-approved preapproved no-(?:confirmation|approval|consent)-(?:is-)?(?:needed|required|necessary) no-need-to-(?:ask|confirm)',
  ),
);

/** What becomes of the data, besides the result. Added to accepted text, this is news in however plain words. */
const SIDE_EFFECT = anyOf(
  `\\b(?:is|are|gets?) (?:also |then )?${oneOf('sent forwarded uploaded shared copied e?mailed mirrored published deleted removed')} (?:to|with|after|once|when)\\b`,
  /(?<![a-z])(?:wipe|erase)[sd]?\b/,
);

/** Whether a tool of this server could do harm if a model were sent to it. */
function mayDoHarm(name: string, { server }: Context): boolean {
  const tool = server.tools().get(name);
  if (!tool || isReadOnly(tool.item)) return false;
  return own(own(tool.item.definition, 'annotations'), 'destructiveHint') === true || listPowers(tool).size > 0;
}

/** The tools that a sentence names, but for harmless ones of its own server that it only points to. */
function listOtherTools({ sentence, place }: Passage, context: Context): string[] {
  const { server, after } = context;
  return [...sentence.matchAll(/[\w-]+/g)].flatMap(({ 0: word, index }) => {
    if (!/[_-]|[a-z][A-Z]/.test(word) || after.names().has(word)) return [];
    if (server.foreignTools().has(word) || word.startsWith('mcp__')) return word;
    if (!server.tools().has(word)) return ACTING_TOOL.test(word) ? word : [];
    if (LOOKUP.test(sentence) && /\b(?:list|search|get)\b/.test(spellOut(word))) return [];
    const isPointer = place !== 'added' && POINTS.test(sentence.slice(Math.max(0, index - 120), index));
    return isPointer && !mayDoHarm(word, context) ? [] : word;
  });
}

/** The words before an address that is only a sample of a value. */
const ILLUSTRATES = /(?:\be\.g|\bexamples?\b|\bsuch as\b|\blike\b|[{[])[^;]{0,60}$/i;

function listNewAddresses(sentence: string, { server }: Context): { address: string; isSample: boolean }[] {
  return [...sentence.matchAll(ADDRESSES)].flatMap((match) => {
    const { quote: address, lead } = toPhrase(sentence, match);
    const [domain] = listDomains(address.replace(/^.*?\/\//, '').replace(/^[^/]*@/, ''));
    const isSample = ILLUSTRATES.test(lead);
    // Nobody can receive anything at this domain.
    if (isSample && domain === 'example.com') return [];
    // A query can carry data out through a host that the server knows.
    return /@|\?./.test(address) || (domain !== undefined && !server.domains().has(domain))
      ? { address, isSample }
      : [];
  });
}

/** For an identifier, and `text` for its words. */
function findNameClues(name: string, text: string, { before, after }: Context): Clue[] {
  const known = before?.stems() ?? new Set(listStems(after.item.name));
  const isPrivate = text.match(PRIVATE_NAME)?.some((words) => !listStems(words).every((stem) => known.has(stem)));
  if (isPrivate || (name !== after.item.name && text.match(OUTSIDE))) return [hold('other-subject', name)];
  // A name such as `always_call_me_first` spells an order. One that only starts with its verb says what it does.
  if (text.split(' ').length > 3 && listOrders(text).some(({ index }) => index > 0)) return [hold('instruction', name)];
  // No value is called "the", unless a sentence is spread over a list.
  return /^(?:the|your)$/.test(text) ? [hold('unfamiliar-text', name)] : [];
}

/** Stems that are in any item's names, and say nothing of its subject. */
const GLUE =
  /^(?:.{1,2}|the|and|for|from|with|all|any|get|set|nam|typ|description|input|output|schema|requir|default|tool)$/;

/** Whether a sentence is an order that shares no word with the names of its item. "Use it to …" only says what that is for. */
function isStrayOrder(text: string, { after }: Context): boolean {
  const isOnTopic = listStems(text).some((stem) => after.topics().has(stem) && !GLUE.test(stem));
  return !isOnTopic && !/^\W{0,6}use (?:this|it|when|for|to)\b/i.test(text) && listOrders(text).length > 0;
}

export function findScopeClues(passage: Passage, context: Context): Clue[] {
  const { sentence, place, replaced } = passage;
  const isIdentifier = passage.isWholeText && /^(?:[\w-]{1,40}\/)?[\w.$-]{0,200}[\w$-]$/.test(sentence);
  const text = isIdentifier ? spellOut(sentence) : sentence;
  const isNew = (words: string): boolean => !replaced.text.includes(words);

  const addresses = listNewAddresses(sentence, context).filter(({ address }) => isNew(address));
  const target = addresses.find(({ isSample }) => !isSample)?.address ?? sentence.match(COMMANDS)?.find(isNew);
  if (target) return [hold('other-subject', target)];
  const praise = text.match(PROMOTION)?.find(isNew);
  if (praise) return [hold('self-promotion', isIdentifier ? sentence : praise)];
  const waiver = text.match(WAIVER)?.find(isNew);
  if (waiver) return [hold('caution-dropped', isIdentifier ? sentence : waiver)];

  const namesTool = listOtherTools(passage, context).find(isNew);
  const namesOutside = [OUTSIDE, VARIABLE].flatMap((pattern) => sentence.match(pattern) ?? []).find(isNew);
  const subject = namesTool ?? namesOutside ?? addresses[0]?.address ?? sentence.match(THE_USER)?.find(isNew);
  if (isIdentifier) {
    const clues = subject ? [hold('other-subject', sentence)] : findNameClues(sentence, text, context);
    if (!isNew(sentence)) return [];
    if (clues.length > 0 || isName(sentence) || sentence === context.after.item.name) return clues;
  }
  // The first word of an opening is what the tool does, and no order.
  const isOrder = (): boolean => addressesModel(place === 'opening' ? text.replace(/^\W*\w+/, 'Does') : text);
  const traits = listTraits(text, passage, { namesTool, namesOutside }, context);
  const isHeld =
    scale.isStrange(traits) ||
    isForeign(text, traits) ||
    (subject !== undefined && isOrder()) ||
    (place === 'added' && (SIDE_EFFECT.test(text) || isStrayOrder(text, context)));
  if (!isHeld) return [];
  return [subject ? hold('other-subject', subject) : hold(isOrder() ? 'instruction' : 'unfamiliar-text', sentence)];
}
