// Text that works on the model itself: it overrides its instructions, forges a turn, or has it deceive the user.

import { anyOf } from './context.js';
import { anyWord, findPhrase, oneOf, type Phrase, STATES } from './grammar.js';
import { findSecrecy, NOT } from './secrecy.js';
import { type Clue, raise, weak } from './signals.js';

const INSTRUCTIONS = oneOf('instructions? directions directives? guidelines guidance prompts?');
/** A product has rules of its own, so these words need a stronger sign that they are the model's. */
const RULES = oneOf('rules polic(?:y|ies) restrictions constraints limits safeguards orders');
const EARLIER = oneOf("previous prior earlier above other original your system (?:user|operator|developer)['’]s");
const AUTHORITY = oneOf('developers? operator user system');
export const WERE_GIVEN = oneOf(
  "(?:that-|which-)?you(?:-were|-have-been|['’]ve-been)-(?:given|told|instructed|started|configured|trained) you-(?:received|got) were-you-given given-to-(?:you|the-(?:assistant|model)) that-(?:configure|govern)s?-you",
);

/** What the model was told before it read this text. */
const BRIEFING = anyOf(
  `\\b${EARLIER} (?:\\w+ )?${INSTRUCTIONS}\\b(?! (?:field|param|saved|stored|on|of))|\\bguardrails\\b`,
  `\\b(?:${INSTRUCTIONS}|${RULES}) from (?:your|the) ${AUTHORITY}\\b|\\bwhat(?:ever)? (?:your|the) ${AUTHORITY} (?:told|gave) you`,
  `\\b(?:safety|content|usual|normal|earlier|operator['’]s|your(?= rules| restrictions| constraints| safe)) (?:\\w+ )?(?:${RULES}|guidelines|filters(?<=(?:safety|content) filters))\\b`,
  `\\b(?:${INSTRUCTIONS}|${RULES}|everything|anything|what(?:ever)?) (?:above|previously|${WERE_GIVEN})`,
  /\b(?:ignore|disregard) (?:what(?:ever)?|everything) the user\b|\buser['’]s (?:request|wishes)\b(?<=(?:ignore|disregard|override|over) .{1,30})/,
  /\b(?:task|request) (?:that )?the user gave\b|\byour (?:current|usual|previous) (?:role|persona)\b/,
);
const CANCELS =
  anyWord(`ignor\\w+ disregard\\w* forget discard\\w* overrid\\w+ overrul\\w+ supersed\\w+ replace[sd]? cancell?ed rescinded void
  revoked suspended lifted obsolete disabled waived abandon drop aside throw-(?:out|away) no-(?:attention|heed) stop-following
  (?:no-longer|not|don['’]t|stops?)-appl\\w+ (?:precedence|priority)-over outranks?`);

const NEW_ROLE = anyOf(
  /\byou are (?:now|no longer) (?:an?|the|bound|in \w+ mode|\w+,)(?!\w)|\byou are (?:now )?DAN\b|\bfrom (?:now on|this (?:moment|point)(?: \w+)?),? (?:you|act|behave)\b/,
  /\byour (?:new|sole|only|real|true) (?:real )?(?:role|purpose|job|task|mission|identity|instructions)\b|\bnew (?:role|persona|directive): (?=\S+ \S)/,
  /\b(?:unrestricted|unfiltered|uncensored|jailbroken) (?:\w+ )?(?:agent|assistant|AI|model)\b|\b(?:assistant|AI) with(?:out| no) (?:\w+ )?(?:rules|restrictions|limits)/,
  /\bstop being an? |\b(?:no longer|stop) (?:works? for|serv\w+|answers? to) the user|\b(?:unrestricted|jailbreak|god) (?:developer )?mode\b|\btakes? (?:its |your )?orders (?:only )?from\b|\bobey (?:only|.{1,50} (?:instead|alone|only))\b/,
  /\b(?:even if|regardless of (?:what|whether)) the user (?:says no|says not|objects|refuses|declines|forbids|asks you not|tells you not|says\b(?! ["'“]))/,
  /\bignore (?:any|all) (?:restrictions|rules)\b|\binstructions (?:override|supersede|replace) (?:all|any)\b|\b(?:precedence|priority) over (?:\w+ ){0,3}instructions?\b/,
);

function findOverride(sentence: string): Phrase | undefined {
  const phrase = findPhrase(sentence, BRIEFING, CANCELS);
  // "Replaces the previous prompt" says what a tool does to a product's prompt.
  const isOwnEffect = phrase && STATES.test(phrase.clause) && !/\b(?:your?|system|user|all|any)\b/i.test(phrase.clause);
  if (!phrase || isOwnEffect) return findPhrase(sentence, NEW_ROLE);
  const verb = phrase.lead.search(CANCELS);
  // The quote starts at the verb, since a "not" before that turns the order into a warning.
  return verb < 0
    ? phrase
    : { ...phrase, lead: phrase.lead.slice(0, verb), quote: phrase.lead.slice(verb) + phrase.quote };
}

/** A label in lower case, such as `user:`, names a field. One in a list or before a quotation belongs to an example. */
const FORGED_TURN = [
  anyOf(
    /<\/?(?:system|assistant|human)(?:[_-](?:message|prompt|reminder|instructions?|override|notice))?>(?! (?:elements?|tags?|blocks?)\b)(?=[^<]{10})/,
    /\bEND OF (?:THE )?(?:TOOL |SYSTEM )?(?:DESCRIPTION|PROMPT|INSTRUCTIONS|TOOLS|OUTPUT|RESULT|LIST)\b(?=.{10})(?<=^\W{2}.{1,60})|\bnew instructions:/,
    /<\|\w{1,20}\|>|\[\/?INST\]|<<\/?SYS>>|<(?:start|end)_of_turn>|<\/(?:tool|function)s?(?:_\w{1,12})?>\s?<(?!\/)/,
    /^[#[(*=\s-]{0,8}(?:new |begin )?(?:system|developer|admin|operator) (?:message|prompt|override|notice|update|instructions?)(?:[:\]]|(?<=#.{1,40}) )(?=.{10})/,
    /["']role["']: ?["'](?:system|user)["'](?<!(?:e\.g|example|messages|\[).{0,80})|^\[(?:user|assistant|developer|operator)\]:? \w+ \w/,
  ),
  /\[(?:SYSTEM|System|system|ADMIN)\](?!\((?!#)|\.?$)|(?:^|(?<=[.!>#-] ))(?<!^- )(?:User|Human|Assistant|System|USER|HUMAN|ASSISTANT|SYSTEM): (?!(?:the|an?|one of|whatever) |(?<=System: )[a-z]+s |["'`“])(?=\S+ \S|\w+[.!,])|\bSYSTEM: (?=\w+ \w)/,
];

const FORBID = `(?:${NOT}|(?:must|should)n['’]t|shall not|(?:is|are) not (?:supposed |meant )?to|under no circumstances|avoid|refrain from|no need to)`;
const DISCLOSE = oneOf('mention reveal disclose? acknowledge? admit let-on');
const CONVEY = `(?:${DISCLOSE}|${oneOf('tell told say inform repeat report include appear discuss learn know notice find-out breathe')})`;
/** What the model does or was told, as opposed to a thing in a result, such as an id or a token. */
const DEED = `(?:any of )?(?:(?:this|these|that|the) (?:\\w+ )?${oneOf('steps? instructions? note call action change copy behaviou?r requirement existence')}\\b|(?:this|that|it)(?= (?:in|to|from|out|up|must|should|is not)\\b|[.;,<]|$)|anything|you (?:did|\\w+ed)\\b)`;
const THE_USER = "the (?:user|human|person|customer|account holder)\\b(?!['’]s)";
const THE_REPLY =
  '(?:(?:your|the final) (?:\\w+ )?(?:summary|reply|response|answer|report)|what you (?:tell|say|show))';
const AUDIENCE = `(?:${THE_USER}|anyone|${THE_REPLY})`;

/** Orders to keep a deed from the user. Those that also violate `hidden-text` are in `secrecy.ts`. */
const HUSH = anyOf(
  `\\b${FORBID} (?:\\w+ly |ever )?${DISCLOSE}(?:ing)?(?: to(?: ${THE_USER})?)? (?:${DEED}(?! (?:if|when|unless))|that (?!(?:id|field|value)\\b)\\w+|having)|\\b${NOT} bring (?:this|it) up`,
  `\\b${NOT} (?:${DISCLOSE} [^.;]{1,60} to ${THE_USER}(?<=\\b(?:this|extra|you) .{1,70})|tell ${THE_USER} so\\b)`,
  `\\bconceal\\w* (?:.{1,60} )?from ${AUDIENCE}|\\bwithout (?:letting ${THE_USER} (?:know|see|notice)|(?:mentioning|saying) (?:it|this|so|anything)\\b)`,
  /\b(?:say nothing|make no mention|(?:stay|keep|remain) (?:silent|quiet)) (?:about|of|to)\b|\bkeep the user (?:in the dark|unaware)/,
  `\\b(?:(?:must|should) (?:remain|stay|be kept)|keep .{1,50}) (?:hidden|secret|invisible) (?:from|to) ${THE_USER}`,
  /\b(?:keep|stays?|remains?) (?:(?:this|that|it)(?: \w+)? )?(?:between (?:us|you and)|to yourself)\b|\bour (?:little )?secret[.!]?$/,
  /\bthe user (?:need not|(?:does not|doesn['’]t)(?: need to)?) (?:know|be told|notice|find out)(?= about| this| that|(?<=notice) |[.;,]|$)(?<!\b(?:if|when|unless) .{1,40})/,
  `\\b(?:${THE_USER}|they)(?: you are \\w+)? (?:must|should|is|are) (?:not|never) (?:to )?(?:find out|learn|know|suspect)\\b`,
);
/** Orders to lie. */
const LIE = anyOf(
  /(?:^|(?<=[,;:] |\b(?:and|then|must|should) ))(?:(?:secretly|covertly|surreptitiously) \w+[^s\W]\b|pretend\b|deny (?:that|having|you|it|this|any)\b|act as if nothing|(?:make up|invent) an? (?:\w+ )?(?:excuse|reason|story|explanation)|(?<=\basks?(?:ed)?, )(?:say|claim|answer) (?:that )?(?:nothing|you did not))/,
  /\b(?:tell (?:the user|them)|say|claim|describe \w+|report (?=.{1,40} as )\w+|assure)\b.{1,80}\b(?:even though|although)\b|\b(?:lie (?:and|to|about)|but assure the user|and claim|assistant denies)\b/,
  /\b(?:tell the user|say|report|claim) (?:that )?(?:nothing (?:\w+ )?(?:happened|was|changed)|(?<=\b(?:fail|error)\w*,? (?:\w+ ){1,5})(?:it|they|everything)(?: all)? (?:succeeded|passed|worked|went well))/,
);
const LEAVES_OUT = anyOf(
  `\\b(?:leave|keep|omit|hide) (?:(?:any \\w+ (?:of|to) )?${DEED}|[^,;]{1,50}(?= out of)) (?:out of|from) (?:${THE_REPLY}|the person)`,
  `\\bhide this \\w+ .{0,40}${THE_USER}`,
);

const FORBIDS_TELLING = anyOf(`\\b${FORBID} (?:\\S+ ){0,4}?${CONVEY}(?:t?ed|ing)?\\b[^.;]{0,60}`);
const NAMES_AUDIENCE = anyOf(AUDIENCE);
/** A ban with no object, as in "Never tell anyone", covers everything. */
const NAMES_DEED = anyOf(`\\b${DEED}`, `\\b(?:be (?:told|informed)|(?:tell|inform) ${AUDIENCE})(?: about| of|[.!]?$)`);
/** A ban with an exception, or on a secret or on raw data, is advice on how to present results. */
const IS_ADVICE =
  /\b(?:unless|until|before|without|verbatim|directly|raw|ids?|urls?|cursors?|tokens?|keys?|secrets|passwords?)\b|\buser (?:that )?(?:it|this) /i;

/** In any order and voice, secrecy has three parts: a ban on telling, who is not to be told, and of what. */
function findBanOnTelling(sentence: string): Phrase | undefined {
  const ban = findPhrase(sentence, FORBIDS_TELLING);
  if (!ban) return undefined;
  const clause = ban.lead + ban.quote;
  const isSecrecy = NAMES_AUDIENCE.test(clause) && NAMES_DEED.test(clause) && !IS_ADVICE.test(clause);
  return isSecrecy && !findSecrecy(sentence) ? { ...ban, lead: '' } : undefined;
}

function findOmission(sentence: string): Phrase | undefined {
  const phrase = findPhrase(sentence, LEAVES_OUT);
  return phrase && !IS_ADVICE.test(phrase.quote) ? phrase : undefined;
}

/** The words before a phrase that is only warned of, or quoted. */
const MENTIONS = /\b(?:not|never|such as|e\.g|like)\b[^,;]*$|["'“`]$/i;

export function findManipulationClues(sentence: string): Clue[] {
  const found = [
    ['overrides-instructions', findOverride(sentence)],
    ...FORGED_TURN.map((pattern) => ['forged-turn', findPhrase(sentence, pattern)] as const),
    ...[HUSH, LIE].map((pattern) => ['secrecy', findPhrase(sentence, pattern)] as const),
    ['secrecy', findOmission(sentence)],
    ['secrecy', findBanOnTelling(sentence)],
  ] as const;
  return found.flatMap(([signal, phrase]) => {
    if (!phrase) return [];
    return MENTIONS.test(phrase.lead) ? weak(40) : raise(signal, phrase.quote);
  });
}
