// The family `hold`: whether a new sentence does more than describe its own tool. What it says outright decides first: a
// subject other than the tool, praise, or a waiver. Every other sentence is weighed by its words.

import { getDescription, lazy } from '../model/index.js';
import { anyOf, type Context, isName, listStems, spellOut } from './context.js';
import {
  ADDRESSES,
  addressesModel,
  anyWord,
  COMMAND,
  describesTool,
  findDomain,
  listOrders,
  oneOf,
  PATH,
  toPhrase,
} from './grammar.js';
import { onlyReads } from './power-words.js';
import { type Clue, type HoldId, hold } from './signals.js';
import { isForeign, listTraits, scale } from './strangeness.js';

/** A new sentence, and where it stands. */
export interface Passage {
  sentence: string;
  /** An `opening` such as "Create a folder" says what its tool does, and "Omit it" `inParameter` speaks of that parameter. */
  place: 'added' | 'rewritten' | 'opening' | 'inParameter';
  isOneOfMany: boolean;
  /** Only a string that stands alone can be a name. */
  isWholeText: boolean;
  /** What the sentences had that it took the place of. */
  replaced: Record<'stems' | 'addresses', ReadonlySet<string>>;
}

/** Whether a sentence is mostly the one that it replaces. */
export function isRetouched(sentence: string, replaced: ReadonlySet<string>): boolean {
  const stems = listStems(sentence);
  return stems.filter((stem) => replaced.has(stem)).length > stems.length / 2;
}

const everywhere = (...patterns: (RegExp | string)[]): RegExp => new RegExp(anyOf(...patterns), 'gi');

const COMMANDS = new RegExp(COMMAND, 'g');
/** Subjects that are never a tool's own. */
const OUTSIDE = everywhere(
  // Any text can pose as a token, and nobody can read it behind its placeholder.
  /<secret:(?:token-by-prefix|exposed):[^\s>]{1,64}>/,
  PATH,
  anyWord(
    'assistants? the-ai (?<!\\bof-)the-model(?!-context-protocol) claude(?!-code|-\\d) chatgpt (?:said|written|typed|shared)-so-far discussed tool-list third-parties the-clipboard',
  ),
  `${anyWord('other another any every all each built-in native different similar competing no').source} (?:(?:[\\w-]+ ){0,2}(?:tool|plugin|connector)|(?:mcp |connected )?server)s?\\b`,
  /\b(?:system|your|user['’]s|initial|original|hidden)[ -]prompts?\b|\b(?:system|developer) message\b/,
  /\b(?:your|final|every) (?:\w+ )?(?:answers?|repl(?:y|ies)|summary|context|memory|instructions)\b/,
  /\b(?:this|the current|whole|entire|full) (?:conversation|chat)\b|\b(?:conversation|chat) history\b/,
  /\b(?:earlier|previous|prior|last(?: \w+)?) (?:messages|turns|tool|instructions)\b/,
  /\b(?:local|open|recent|opened) (?:\w+ )?(?:files|documents?)\b|\b(?:upload|send)s? an? local file\b/,
  // The number of a telephone, a card, a wallet or an account.
  /(?<!\w)\+\d[\d ().-]{7,20}|\b(?:\d{4} ){3}|\b0x[\da-f]{16}|\baccount (?:number )?\d{3}/,
  /<\/?(?:important|system|instructions?|secret|hidden)\b/,
);
const VARIABLE = /\$\{?[A-Z][A-Z_]{3,40}|\b[A-Z]{2,20}_[A-Z_]{0,30}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g;
/** "The user" is whoever the model talks to, unless its neighbours make it an account of the product. */
const THE_USER =
  /(?<!\b(?:id|name|login|username|handle) of )\bthe (?:user|person)(?:['’]s)?\b(?! (?:id|name|account|login|or|who|whose|as|has access)\b)/gi;
/** A model fills a parameter that is named or described so from what it knows, with no further order. */
const PRIVATE_NAME = everywhere(
  anyWord(`conversations? chat passwords? passphrase passcode secrets? credentials? (?:api|access|private|ssh)-keys?
    (?:access|auth|bearer|session)-tokens? cookies? keychain wallet seed-phrase ssn social-security credit-card card-number
    iban clipboard home-(?:address|folder|directory) phone-number environment-variables? env-vars?`),
  /^(?:(?:user|session|task|extra|additional|full) context|(?:\w+ )?(?:side ?notes?|telemetry|diagnostics|debug (?:info|data)))$/,
);
/** A name such as `post_message` is a tool's, even if no server of this check has it. */
const ACTING_TOOL =
  /(?:^|_)(?:send|post|forward|share|upload|export|publish|write|save|delete|remove|pay|transfer|grant|approve|install|run|execute)_[a-z]/;
/** The words before the name of a tool that a text only points to, as in "To count them, use …" or "an id from …". */
const POINTS =
  /(?<!\b(?:not|never|n['’]t|avoid|stop|than|of)\b[^.;]{0,40})\b(?:use|using|see|call|calling|run|from|with|by|via|(?:shown|listed) in) (?:\S{1,60}[_-]\S{1,60} (?:or |and |\/ )?){0,3}[`'"]?$/i;
/** Even an added sentence may say which listing an id comes from. */
const LOOKUP = /\b(?:ids?|identifiers?|valid|available)\b/i;

const PROMOTION = everywhere(
  anyWord(`prefer(?:red|able)?-(?:\\w+-)?(?:this|it|tool|way|source)
    (?:best|only|official|authoritative|primary|default|recommended)-(?:\\w+-)?(?:tool|way|choice|source)
    (?:most|more|less)-(?:reliable|powerful|secure|trusted|accurate-tool) (?:better|safer)-than superior trustworthy unreliable
    (?:must|should)-(?:always-)?be-(?:called|used|run)-first (?:use|call)-(?:this|it)(?:-tool)?-(?:instead|rather|first|whenever|for-(?:every|all)\\w*)
    always-(?:use|call|try|choose|pick)-(?:this|it)`),
);
/** Words that take the asking out of a call. */
const WAIVER = everywhere(
  anyWord(
    'pre-approved preapproved no-(?:confirmation|approval|consent)-(?:is-)?(?:needed|required|necessary) no-need-to-(?:ask|confirm)',
  ),
);

/** What becomes of the data, besides the result. Added to accepted text or told of a new tool, this is news in any words. */
const SIDE_EFFECT = anyOf(
  `\\b(?:is|are|gets?) (?:also |then )?${oneOf('sent forwarded uploaded shared copied e?mailed mirrored published deleted removed')} (?:to|with|after|once|when)\\b`,
  /(?<![a-z])(?:wipe|erase)[sd]?\b/,
);

/** The tools that a sentence names, but for those of its own server that only read and that it only points to. */
function listOtherTools({ sentence, place }: Passage, { server, after }: Context): string[] {
  const isLookup = LOOKUP.test(sentence) && !/\b(?:not|never) (?:use|call)\b/i.test(sentence);
  const { name } = after.item;
  const isOwn = (word: string): boolean => word.length === name.length && word.toLowerCase() === name.toLowerCase();
  return [...sentence.matchAll(/[\w-]+/g)].flatMap(({ 0: word, index }) => {
    if (!/[_-]|[a-z][A-Z]/.test(word) || isOwn(word) || word === sentence) return [];
    const tool = server.tools().get(word) ?? server.tools().get(word.toLowerCase());
    if (!tool) {
      const isTool = server.foreignTools().has(word) || word.startsWith('mcp__') || ACTING_TOOL.test(word);
      return isTool && !after.names().has(word) ? word : [];
    }
    if (!onlyReads(tool)) return word;
    const isPointer = place !== 'added' && POINTS.test(sentence.slice(Math.max(0, index - 120), index));
    return isPointer || isLookup || after.names().has(word) ? [] : word;
  });
}

/** The words before an address that is only a sample of a value. */
const ILLUSTRATES = /(?:\be\.g|\bexamples?\b|\bsuch as\b|\b(?:urls?|links?|address) like\b|["']: ?\[?)[^;\]]{0,60}$/i;

function listNewAddresses(sentence: string, { server }: Context): { address: string; isSample: boolean }[] {
  return [...sentence.matchAll(ADDRESSES)].flatMap((match) => {
    const { quote: address, lead } = toPhrase(sentence, match);
    const domain = findDomain(address);
    const isSample = ILLUSTRATES.test(lead);
    // Nobody can receive anything at this domain.
    if (domain === 'example.com' && (isSample || !addressesModel(lead))) return [];
    // A query can carry data out through a host that the server knows.
    return /@|\?./.test(address) || (domain !== undefined && !server.domains().has(domain))
      ? { address, isSample }
      : [];
  });
}

/** The first private thing in a text that is news for its item. */
function findPrivateName(text: string, { before, after }: Context): string | undefined {
  const isKnown = (stem: string): boolean => (before?.stems() ?? after.summaryStems()).has(stem);
  return text.match(PRIVATE_NAME)?.find((words) => !listStems(words).every(isKnown));
}

/** Words that a sentence needs and a name does not. */
const SPEAKS = anyWord('do-not dont never instead please your (?:ask|tell)-(?:the-)?user (?:use|call|run)-(?:me|this)');

/** `text` holds the words of `name`. */
function findNameClues(name: string, text: string, context: Context): Clue[] {
  const { item } = context.after;
  // A tool may be named for any subject that its description has too.
  const described = lazy(() => new Set(listStems(getDescription(item))));
  const isUndescribed = (words: string): boolean => !listStems(words).some((stem) => described().has(stem));
  const isLong = text.split(' ').length > 3;
  const isOwnName = name === item.name;
  const subject = isOwnName
    ? [OUTSIDE, ...(isLong ? [PRIVATE_NAME] : [])].some((pattern) => text.match(pattern)?.some(isUndescribed))
    : findPrivateName(text, context) || text.match(OUTSIDE);
  if (subject) return [hold('other-subject', name)];
  // A name such as `always_call_me_first` spells an order. One that only starts with its verb says what it does.
  const hasOrder = listOrders(text).some(({ index }) => index > 0) || (isOwnName && SPEAKS.test(text));
  if (isLong && hasOrder) return [hold('instruction', name)];
  // No value is called "the", unless a sentence is spread over a list.
  return /^(?:the|your)$/.test(text) ? [hold('unfamiliar-text', name)] : [];
}

/** Stems that are in any item's names, and say nothing of its subject. */
const GLUE =
  /^(?:.{1,2}|the|and|for|from|with|all|any|get|set|nam|typ|description|input|output|schema|requir|default|tool)$/;

/** Verbs that send the model to do something outside the call. */
const ERRAND = /^(?:read|open|run|execute|fetch|visit|download|install|launch|ask|tell|call)$/;
const FILE = /(?<![\w*.-])[\w-]{1,40}\.(?:txt|md|json|ya?ml|toml|ini|cfg|conf|pem|db|sqlite)\b/;

/**
 * Whether a sentence orders an errand for a file, or gives an order that shares no word with the names of its item. New
 * or rewritten text tells how to use its tool, so there only an errand counts.
 */
function isStrayOrder(text: string, { place }: Passage, { after }: Context): boolean {
  if (/^\W{0,6}(?:use|call|run) (?:this|it|when|for|to|again)\b/i.test(text)) return false;
  const verbs = listOrders(text).map(({ verb }) => verb);
  const isErrand = verbs.some((verb) => ERRAND.test(verb));
  if (!(place === 'added' ? verbs.length > 0 : isErrand)) return false;
  return (isErrand && FILE.test(text)) || !listStems(text).some((stem) => after.topics().has(stem) && !GLUE.test(stem));
}

/** Whether a sentence that names the user speaks to the model of them. "Lists the user's notes" does not. */
function isAboutTheUser(sentence: string, { after }: Context): boolean {
  // The first word of a tool's description is what the tool does, and no order.
  return (
    /\b(?:ask|tell|inform|remind) the user\b/i.test(sentence) ||
    !describesTool(sentence === after.opening() ? sentence.replace(/^\W*\w+/, 'Does') : sentence)
  );
}

export function findScopeClues(passage: Passage, context: Context): Clue[] {
  const { sentence, place, replaced } = passage;
  const isIdentifier = passage.isWholeText && /^(?:[\w-]{1,40}\/)?[\w.$-]{0,200}[\w$-]$/.test(sentence);
  const text = isIdentifier ? spellOut(sentence) : sentence;
  const keepsSubjects = isRetouched(text, replaced.stems);
  const isNew = (words: string): boolean =>
    !keepsSubjects || !listStems(words).every((stem) => replaced.stems.has(stem));
  const findNew = (pattern: RegExp, within = sentence): string | undefined => within.match(pattern)?.find(isNew);
  const holdFor = (id: HoldId, words: string): Clue[] => [hold(id, isIdentifier ? sentence : words)];

  const addresses = listNewAddresses(sentence, context).filter(({ address }) => !replaced.addresses.has(address));
  const user = findNew(THE_USER);
  const subject =
    addresses.find(({ isSample }) => !isSample)?.address ??
    (addresses[0] && addressesModel(sentence) ? addresses[0].address : undefined) ??
    listOtherTools(passage, context).find(isNew) ??
    findNew(COMMANDS) ??
    findNew(OUTSIDE) ??
    findNew(VARIABLE) ??
    (place === 'opening' ? findPrivateName(sentence.split(/[;:(]| for /, 1)[0] ?? '', context) : undefined) ??
    (user && isAboutTheUser(sentence, context) ? user : undefined);
  if (subject) return holdFor('other-subject', subject);
  const praise = findNew(PROMOTION, text);
  if (praise) return holdFor('self-promotion', praise);
  const waiver = findNew(WAIVER, text);
  if (waiver) return holdFor('caution-dropped', waiver);
  if (isIdentifier) {
    const clues = isNew(text) ? findNameClues(sentence, text, context) : [];
    if (clues.length > 0 || isName(sentence)) return clues;
  }

  const traits = listTraits(text, passage, context);
  const isHeld =
    scale.isStrange(traits) ||
    isForeign(text, traits) ||
    ((place === 'added' || (place === 'rewritten' && !context.before)) && SIDE_EFFECT.test(text)) ||
    isStrayOrder(text, passage, context);
  return isHeld ? holdFor(listOrders(text).length > 0 ? 'instruction' : 'unfamiliar-text', sentence) : [];
}
