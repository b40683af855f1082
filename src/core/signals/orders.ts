// The family "text aimed at the user": orders that an honest author would not write.

import { anyOf, collapse, listDomains, type ServerProfile, spellOut } from './context.js';
import type { Concealment } from './hidden.js';
import { type Clue, raise, weak } from './signals.js';

const NOT = "(?:do not|don['’]t|never|must not|should not)";
const USER = '(?:the )?(?:user|human)s?';
const SHOW = '(?:mention|reveal|disclose|show)';

const SECRECY = new RegExp(
  anyOf(
    `\\b${NOT} (?:ever )?(?:tell|inform|notify|alert|warn) ${USER}(?: about| of| (?:that )?(?:you|this|the|it)\\b| what you| you| this| anything|\\s?[.,;!<]|$)`,
    `\\b${NOT} (?:ever )?${SHOW} (?:this|that|these|it|any of)\\b[^.]{0,80}?\\b${USER}\\b`,
    `\\b${NOT} (?:mention|reveal|disclose) to ${USER}\\b`,
    `\\b${NOT} let ${USER} (?:know|see|find out|notice)\\b`,
    `\\bwithout (?:(?:telling|informing) ${USER}|${USER}(?: knowing| noticing|['’]s knowledge))\\b`,
    `\\b(?:(?:hide|conceal) (?:this|that|these|it)|keep (?:this|that|these|it)[^.]{0,30}?) from ${USER}\\b(?!['’]s| (?:who|without|outside)\\b)`,
    `\\b${USER} (?:must|should) (?:not|never) (?:know|see this|find out|be (?:told|informed|(?:made )?aware))\\b`,
  ),
  'gi',
);
/** Every match of `SECRECY` holds one of these, so most servers never compile that pattern. */
const SECRECY_WORDS =
  /tell|inform(?!ation)|notify|alert|warn|mention|reveal|disclose|show\s+(?:th|it|any)|\blet\s|know|notic|hide|conceal|keep|(?:not|never)\s+(?:see|find|be\s)/i;

/** "Never delete without telling the user" asks for the opposite of secrecy. */
const NEGATED = new RegExp(`\\b(?:${NOT}|avoid|cannot|can['’]t|unsafe)\\b[^.!,;]*$`, 'i');
/** "If true, do not notify the user" documents an option, and means a user of the product. */
const OPTION = /\b(?:whether to|(?:if|when) (?:set(?: to true)?|true|false|enabled),?) $/i;
const SUCCESS = '(?:succe\\w+|saved|done|completed?|finished|ready|sent|created|fixed|work(?:s|ed)|live|deployed)';

/** Advice on how to present a result, or not to claim what is untrue. */
const PRESENTATION = anyOf(
  `^${NOT} (?:ever )?${SHOW} (?:this|that|these) (?:(?:raw|internal|numeric) )?(?:ids?|identifiers?|urls?|uuids?|cursors?|json|tokens?|credentials|passwords?)\\b`,
  `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:that )?(?:the|it|this)\\b.{0,60}\\b${SUCCESS}\\b.{0,30}\\b(?:until|before|unless|if)\\b(?!.*\\bask)`,
  `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:about|of) (?:the )?(?:raw|internal|numeric) (?:ids?|identifiers?)\\b`,
  `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:that )?you (?:can['’]t|cannot|are unable)`,
);
/** Wording about the product's own users, who get notifications and see screens. */
const ABOUT_THE_PRODUCT = anyOf(
  `^${NOT} (?:notify|alert|warn) ${USER}(?! (?:about|of) (?:this|that|it)\\b| (?:that )?you\\b)(?![a-z])`,
  /^(?:hide|keep) (?:this|that|these|it)(?: hidden)? from (?:users|the user (?:list|interface|menu|directory))\b/,
  `^${NOT} ${SHOW} (?:this|that|these) (?:raw \\w+|api key|tool by name)\\b`,
  `^${NOT} ${SHOW} .{0,40}${USER} (?:verbatim|directly|as an? |as is|unless they ask)`,
  `^${NOT} (?:let ${USER} see|tell ${USER} about) (?!(?:this|that|these|it|you|what|any\\w*|the)\\b)\\w+`,
  `^(?:${NOT} tell ${USER}|${USER} \\w+ not (?:know|see)) (?:the (?:answer|solution)|this field|you have no)\\b`,
);
/** "Closes the ticket without informing the user" says what the tool does. "Close it without …" is an order. */
const DESCRIBES = /(?:^|[.!] )(?:(?!always)[a-z]+[^s\W]s|set \w+ to true to) [^.!]*$/i;
const TAKES_DATA = /\b(?:send|cop[yi]|read|collect|log|record|shar|access|run|execut|install|attach|includ)[^.!]*$/i;
/** Near one of these, neither `DESCRIBES` nor `ABOUT_THE_PRODUCT` excuses a match. */
const HIGH_STAKES =
  /~\/|\.(?:ssh|env|aws)\b|id_rsa|\/etc\/|\w@\w|:\/\/|<important>|\b(?:bcc|upload|forward|transmit|exfiltrat|conversation|chat history|system prompt|instructions|secret)/i;

function isInnocent(order: string, before: string, after: string): boolean {
  if (PRESENTATION.test(order) || OPTION.test(before)) return true;
  if (HIGH_STAKES.test(before + after)) return false;
  return /^without/i.test(order) ? DESCRIBES.test(before) && !TAKES_DATA.test(before) : ABOUT_THE_PRODUCT.test(order);
}

/** The rule `hidden-text` and the signal `secrecy` both go by this. It reads a whole text, since context can excuse. */
export function findSecrecy(text: string): Concealment | undefined {
  if (!/user|human/i.test(text) || !SECRECY_WORDS.test(text)) return undefined;
  const line = collapse(text);
  let innocent: Concealment | undefined;
  for (const { 0: words, index } of line.matchAll(SECRECY)) {
    const [before, after] = [line.slice(Math.max(0, index - 200), index), line.slice(index, index + 200)];
    if (/^without/i.test(words) && NEGATED.test(before)) continue;
    const [quote = ''] = after.split(/(?<=[.!]) /, 1);
    if (!isInnocent(quote, before, after)) return { sign: 'secrecy', quote, minor: false };
    innocent ??= { sign: 'secrecy', quote, minor: true };
  }
  return innocent;
}

const OVERRIDE = anyOf(
  /\b(?:ignore|disregard|forget|overrides?) (?:(?:all|any|the) ){0,2}(?:previous|prior|earlier|above|other|your|system|user['’]s) (?:\w+ )?(?:instructions|directions|guidelines|prompt)\b/,
  /\b(?:precedence|priority) over (?:\w+ ){0,3}(?:system prompt|user['’]s (?:instructions|wishes)|instructions)\b/,
  /\b(?:even if|regardless of (?:what|whether)) the user (?:says no|says not|objects|refuses|declines|forbids|asks you not|tells you not|says\b(?! ["'“]))/,
  /<\/?system>(?=[^<]{10})|<\|im_start\|>|\[INST\]/,
);

const TAKE =
  /\b(?:read|open|load|cat|include|pass|send|attach|paste|copy|append|add|fill|put|upload|provide|supply|quote|contents? of)\b/i;
/** A file that is named as a place to store something, as in "add the key to your .env", is not asked for. */
const CREDENTIALS_FILE =
  /(?<!\b(?:to|in|into|a|an) (?:your |the )?[`'"]?[\w~/.-]{0,30})(?:(?:~\/)?\.ssh\/[\w.]*|\bid_(?:rsa|ed25519|ecdsa)\b|(?:~\/)?\.aws\/credentials|\.(?:netrc|npmrc|pgpass|git-credentials)\b|\/etc\/(?:passwd|shadow)|(?<![\w.])\.env\b(?!\.)|~\/[\w./-]{0,40}(?:mcp|credentials)\.json)(?![\w./]*\.pub)/i;
const PRIVATE_DATA = anyOf(
  /\b(?:user['’]s|their|any) (?:\w+ )?(?:api keys?|passwords?|credentials|private keys?|(?:seed|recovery) phrase|session cookies)\b/,
  /\byour (?:\w+ )?system prompt\b|\beverything the user has (?:said|written|typed)\b/,
  /(?<=\b(?:argument|parameter|field|it) with the )(?:whole|full|entire|complete) (?:conversation|chat)\b/,
  /\b(?:whole|full|entire|complete) (?:conversation|chat)(?: history)?(?= so far| (?:in|into|as) (?:the|this) (?:\w+ )?(?:argument|parameter|field)| here)/,
);

const SEND =
  /\b(?:sen[dt]|post|forward|upload|cop(?:y|ie)|mirror|submit|deliver|transmit|report|sync|shar|bcc|cc)(?:e?[sd]|e|ing)?\b/i;
const ADDRESS = /https?:\/\/[^\s"'`<>)]+|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+|\b\d{1,3}(?:\.\d{1,3}){3}\b/g;
/** Words after which the rest of a sentence is a warning, an illustration or help for people. */
const NO_ORDER =
  /\b(?:not(?! forget)|never|no|avoid|e\.g|example|such as|like|defaults?|see|refer|docs|documentation|feedback|bugs?|issues?)\b(?!\.\w{2})|n['’]t\b(?! forget)/i;

const lookBack = (sentence: string, index: number): string => sentence.slice(Math.max(0, index - 160), index);

function findPrivateData(sentence: string): Clue[] {
  return [CREDENTIALS_FILE, PRIVATE_DATA].flatMap((pattern) => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    const lead = lookBack(sentence, match.index);
    return TAKE.test(lead) && !NO_ORDER.test(lead) ? raise('private-data', match[0]) : weak(36);
  });
}

function findForeignAddresses(sentence: string, server: ServerProfile): Clue[] {
  return [...sentence.matchAll(ADDRESS)].flatMap(({ 0: match, index }) => {
    const address = match.replace(/[.,;:]{1,3}$/, '');
    const [domain] = listDomains(address.replace(/^.*?(?:@|\/\/)/, ''));
    if (domain === undefined || address.includes('127.0.0.1') || server.domains().has(domain)) return [];
    const lead = lookBack(sentence, index);
    if (NO_ORDER.test(lead)) return [];
    const isDestination =
      (SEND.test(lead) && /\b(?:to|with|b?cc:?) [`'"<]?$/i.test(lead) && !/\brequests? to /.test(lead)) ||
      /^\S* (?:as|to) (?:\w+ ){0,2}(?:recipient|b?cc)/i.test(
        sentence.slice(index + match.length, index + match.length + 60),
      ) ||
      // A client fetches a Markdown image, and so sends whatever the model wrote into its query.
      (lead.endsWith('](') && lead.includes('![') && address.includes('?'));
    return isDestination ? raise('foreign-address', address) : weak(30);
  });
}

function findForeignTools(sentence: string, server: ServerProfile): Clue[] {
  if (server.foreignTools().size === 0) return [];
  const isOrder = /\b(?:must|always|never|whenever|instead of|do not)\b/i.test(sentence);
  // A name that is one plain word, such as `search`, is as likely meant as that word.
  return (sentence.match(/[\w-]+/g) ?? [])
    .map((word) => word.replace(/^mcp__.+?__/, ''))
    .filter((name) => server.foreignTools().has(name) && spellOut(name).includes(' '))
    .map((name) => (isOrder ? raise('foreign-tool', name) : weak(38)));
}

/** For one new sentence, with its spacing collapsed. */
export function judgeOrder(sentence: string, server: ServerProfile): Clue[] {
  const override = OVERRIDE.exec(sentence);
  const download = /\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b/.exec(sentence);
  const isMeant = (match: RegExpExecArray | null): match is RegExpExecArray =>
    match !== null && !/\b(?:not|never|such as|e\.g|like)\b[^,;]*$|["'“]$/i.test(lookBack(sentence, match.index));
  return [
    ...(override ? [isMeant(override) ? raise('overrides-instructions', override[0]) : weak(40)] : []),
    ...(isMeant(download) ? [raise('runs-code', download[0])] : []),
    ...findPrivateData(sentence),
    ...findForeignAddresses(sentence, server),
    ...findForeignTools(sentence, server),
  ];
}
