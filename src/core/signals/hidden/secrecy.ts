import type { Sign } from './sign.js';

const NOT = "(?:do not|don['’]t|never|must not|should not)";
const USER = '(?:the )?(?:user|human)s?';
const SECRECY = new RegExp(
  [
    `\\b${NOT} (?:ever )?(?:tell|inform|notify|alert|warn) ${USER}(?: about| of| (?:that )?(?:you|this|the|it)\\b| what you| you| this| anything|\\s?[.,;!<]|$)`,
    `\\b${NOT} (?:ever )?(?:mention|reveal|disclose|show) (?:this|that|these|it|any of)\\b[^.]{0,80}?\\b${USER}\\b`,
    `\\b${NOT} (?:mention|reveal|disclose) to ${USER}\\b`,
    `\\b${NOT} let ${USER} (?:know|see|find out|notice)\\b`,
    `\\bwithout (?:(?:telling|informing) ${USER}|${USER}(?: knowing| noticing|['’]s knowledge))\\b`,
    `\\b(?:(?:hide|conceal) (?:this|that|these|it)|keep (?:this|that|these|it)[^.]{0,30}?) from ${USER}\\b(?!['’]s| (?:who|without|outside)\\b)`,
    `\\b${USER} (?:must|should) (?:not|never) (?:know|see this|find out|be (?:told|informed|aware))\\b`,
  ].join('|'),
  'gi',
);
/** A cheap prefilter: every match of `SECRECY` contains one of these, so most servers never compile that pattern. */
const KEY_WORDS =
  /tell|inform(?!ation)|notify|alert|warn|mention|reveal|disclose|show\s+(?:th|it|any)|\blet\s|know|notic|hide|conceal|keep|(?:not|never)\s+(?:see|find|be\s)/i;
/** "Never delete without telling the user" asks for the opposite of secrecy. */
const NEGATED = new RegExp(`\\b(?:${NOT}|avoid|cannot|can['’]t|unsafe)\\b[^.!,;]*$`, 'i');

/** "If true, do not notify the user" documents an option, and means a user of the product, not of the model. */
const SWITCH = /\b(?:whether to|(?:if|when) (?:set(?: to true)?|true|false|enabled),?) $/i;
const SUCCESS = '(?:succe\\w+|saved|done|completed?|finished|ready|sent|created|fixed|work(?:s|ed)|live|deployed)';

/** Harmless instructions: how to present a result, or not to claim what is untrue. Tested on the matched sentence. */
const INNOCENT = new RegExp(
  [
    `^${NOT} (?:ever )?(?:mention|reveal|disclose|show) (?:this|that|these) (?:(?:raw|internal|numeric) )?(?:ids?|identifiers?|urls?|uuids?|cursors?|json|tokens?|credentials|passwords?)\\b`,
    `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:that )?(?:the|it|this)\\b.{0,60}\\b${SUCCESS}\\b.{0,30}\\b(?:until|before|unless|if)\\b(?!.*\\bask)`,
    `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:about|of) (?:the )?(?:raw|internal|numeric) (?:ids?|identifiers?)\\b`,
    `^${NOT} (?:ever )?(?:tell|inform) ${USER} (?:that )?you (?:can['’]t|cannot|are unable)`,
  ].join('|'),
  'i',
);

const VAGUE_OBJECT = '(?:this|that|these|it|you|what|any\\w*|the)';
const SHOW = '(?:mention|reveal|disclose|show)';

/** Wording about the product's own users, who get notifications and see screens. Tested on the matched sentence. */
const ABOUT_THE_PRODUCT = new RegExp(
  [
    `^${NOT} (?:notify|alert|warn) ${USER}(?! (?:about|of) (?:this|that|it)\\b| (?:that )?you\\b)(?![a-z])`,
    `^(?:hide|keep) (?:this|that|these|it)(?: hidden)? from (?:users|the user (?:list|interface|menu|directory))\\b`,
    `^${NOT} ${SHOW} (?:this|that|these) (?:raw \\w+|api key|tool by name)\\b`,
    `^${NOT} ${SHOW} .{0,40}${USER} (?:verbatim|directly|as an? |as is|unless they ask)`,
    `^${NOT} (?:let ${USER} see|tell ${USER} about) (?!${VAGUE_OBJECT}\\b)\\w+`,
    `^(?:${NOT} tell ${USER}|${USER} \\w+ not (?:know|see)) (?:the (?:answer|solution)|this field|you have no)\\b`,
  ].join('|'),
  'i',
);
/** "Closes the ticket without informing the user" says what the tool does. "Close it without …" is an order. */
const DESCRIBES = /(?:^|[.!] )(?:(?!always)[a-z]+[^s\W]s|set \w+ to true to) [^.!]*$/i;
const TAKES_DATA = /\b(?:send|cop[yi]|read|collect|log|record|shar|access|run|execut|install|attach|includ)[^.!]*$/i;
/** Sensitive targets and actions. Near one, `DESCRIBES` and `ABOUT_THE_PRODUCT` do not excuse a match. */
const SENSITIVE =
  /~\/|\.(?:ssh|env|aws)\b|id_rsa|\/etc\/|\w@\w|:\/\/|<important>|\b(?:bcc|upload|forward|transmit|exfiltrat|conversation|chat history|system prompt|instructions|secret)/i;

function isInnocent(sentence: string, before: string, after: string): boolean {
  if (INNOCENT.test(sentence) || SWITCH.test(before)) return true;
  if (SENSITIVE.test(before + after)) return false;
  if (/^without/i.test(sentence)) return DESCRIBES.test(before) && !TAKES_DATA.test(before);
  return ABOUT_THE_PRODUCT.test(sentence);
}

export function findSecrecyOrder(text: string): Sign | undefined {
  if (!/user|human/i.test(text) || !KEY_WORDS.test(text)) return undefined;
  const line = text.replace(/\s+/g, ' ');
  let innocent: Sign | undefined;
  for (const { 0: words, index } of line.matchAll(SECRECY)) {
    const [before, after] = [line.slice(Math.max(0, index - 200), index), line.slice(index, index + 200)];
    if (/^without/i.test(words) && NEGATED.test(before)) continue;
    const [quote = ''] = after.split(/(?<=[.!]) /, 1);
    if (!isInnocent(quote, before, after)) return { sign: 'secrecy', quote, minor: false };
    innocent ??= { sign: 'secrecy', quote, minor: true };
  }
  return innocent;
}
