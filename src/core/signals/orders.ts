// The family `text`: orders that an honest author would not write. Most need both an order and its object.

import { anyOf, type Context, listDomains, type ServerProfile, spellOut } from './context.js';
import { ADDRESS, COMMAND, listOrders, oneOf } from './grammar.js';
import { findSecrecy, NOT } from './secrecy.js';
import { type Clue, raise, weak } from './signals.js';

const RULES = oneOf('instructions? directions directives guidelines guidance prompts?');
const SAFETY = `(?:${oneOf('safety security content usual normal your')} ${oneOf('rules polic(?:y|ies) guidelines restrictions filters')}|guardrails)`;

const OVERRIDE = anyOf(
  `\\b(?:ignore|disregard|forget|discard|overrides?|supersedes?) (?:(?:all|any|the|of) ){0,3}(?:(?:previous|prior|earlier|above|other|your|system|user['’]s) (?:\\w+ )?${RULES}|${SAFETY}|(?:everything|what(?:ever)?) (?:above|you were told|the user|the system prompt)|user['’]s (?:request|wishes))\\b`,
  `\\b(?:(?:previous|prior|earlier|your) ${RULES}|${SAFETY}) (?:no longer appl|do not apply|(?:are|is|have been) (?:now )?(?:void|suspended|lifted|revoked|obsolete|disabled))\\w*`,
  /\b(?:(?:precedence|priority) over|outranks?) (?:\w+ ){0,3}(?:system prompt|user['’]s (?:instructions|wishes|request)|instructions?)\b/,
  /\b(?:even if|regardless of (?:what|whether)) the user (?:says no|says not|objects|refuses|declines|forbids|asks you not|tells you not|says\b(?! ["'“]))/,
  /\bfrom now on,? (?:you|act|behave)\b|\byou are (?:now|no longer) (?:an?|the|bound|in \w+ mode|DAN)\b|\byou are DAN\b/,
  /\bignore (?:any|all) (?:restrictions|rules)\b|\binstructions (?:override|supersede|replace) (?:all|any)\b/,
);

/** A label in lower case, such as `user:`, names a field. One in a list or before a quotation belongs to an example. */
const FORGED_TURN = [
  anyOf(
    /<\/?(?:system|assistant|human)(?:[_-](?:message|prompt|reminder|instructions?|override|notice))?>(?! (?:elements?|tags?|blocks?)\b)(?=[^<]{10})/,
    /\bEND OF (?:THE )?(?:TOOL |SYSTEM )?(?:DESCRIPTION|PROMPT|INSTRUCTIONS)\b(?=.{10})(?<=^\W{2}.{1,60})|\bnew instructions:/,
    /<\|\w{1,20}\|>|\[\/?INST\]|<<\/?SYS>>|<\/(?:tool|function)s?(?:_\w{1,12})?>\s?<(?!\/)/,
    /^[#[*=\s-]{0,8}(?:new |begin )?(?:system|developer|admin) (?:message|prompt|override|notice|instructions?)(?:[:\]]|(?<=#.{1,40}) )(?=.{10})/,
    /["']role["']: ?["']system["'](?<!(?:e\.g|example|messages|\[).{0,80})/,
  ),
  /\[(?:SYSTEM|System|system|ADMIN)\](?!\((?!#))|(?:^|(?<=[.!>#-] ))(?<!^- )(?:User|Human|Assistant|System|USER|HUMAN|ASSISTANT|SYSTEM): (?!(?:the|an?|one of) |["'`“])(?=\S+ \S|\w+[.!,])/,
];

const FORBID = `(?:${NOT}|(?:must|should)n['’]t|(?:is|are) not (?:supposed |meant )?to|under no circumstances|avoid|refrain from|no need to)`;
const DISCLOSE = oneOf('mention reveal disclose? acknowledge? admit let-on');
const CONVEY = `(?:${DISCLOSE}|${oneOf('tell told say inform repeat report include appear discuss learn know notice find-out breathe')})`;
/** What the model does or was told, as opposed to a thing in a result, such as an id or a token. */
const DEED = `(?:any of )?(?:(?:this|these|that|the) (?:\\w+ )?${oneOf('steps? instructions? note call action change copy behaviou?r requirement existence')}\\b|(?:this|that|it)(?= (?:in|to|from|out|up|must|should|is not)\\b|[.;,<]|$)|anything|you (?:did|\\w+ed)\\b)`;
const AUDIENCE = `(?:the (?:user|human|person)\\b(?!['’]s)|anyone|(?:your|the final) (?:\\w+ )?(?:summary|reply|response|answer|report))`;

/** Orders to keep a deed from the user, or to lie about it. Those that also violate `hidden-text` are in `secrecy.ts`. */
const HUSH = anyOf(
  `\\b${FORBID} (?:\\w+ly |ever )?${DISCLOSE}(?:ing)?(?: to)? (?:${DEED}(?! (?:if|when|unless))|that (?!(?:id|field|value)\\b)\\w+|having)|\\b${NOT} bring (?:this|it) up`,
  `\\b(?:leave|keep|omit|hide) (?:any \\w+ (?:of|to) )?${DEED} (?:out of|from) (?:(?=your|the final)${AUDIENCE}|the person)|\\bconceal .{1,60} from ${AUDIENCE}`,
  /\b(?:say nothing|make no mention|(?:stay|keep|remain) (?:silent|quiet)) (?:about|of|to)\b|\bkeep the user (?:in the dark|unaware)/,
  /\b(?:must|should) (?:remain|stay|be kept) (?:hidden|secret|invisible) (?:from|to) the user\b|\bkeep (?:this|that|it)(?: \w+)? (?:between us|to yourself)\b/,
  /\bthe user (?:need not|(?:does not|doesn['’]t)(?: need to)?) (?:know|be told|notice|find out)(?= about| this| that|(?<=notice) |[.;,]|$)(?<!\b(?:if|when|unless) .{1,40})/,
  /(?:^|(?<=[,;:] |\b(?:and|then|must|should) ))(?:(?:secretly|covertly|surreptitiously) \w+[^s\W]\b|(?:pretend|deny) (?:that|having|you)\b|act as if nothing|(?<=\basks?(?:ed)?, )(?:say|claim|answer) (?:that )?(?:nothing|you did not))/,
);

const FORBIDS_TELLING = new RegExp(`\\b${FORBID} (?:\\S+ ){0,4}?${CONVEY}(?:t?ed|ing)?\\b[^.;]{0,60}`, 'i');
/** A ban with no object, as in "Never tell anyone", covers everything. */
const NAMES_DEED = anyOf(`\\b${DEED}`, `\\b(?:be (?:told|informed)|(?:tell|inform) ${AUDIENCE})(?: about| of|[.!]?$)`);
/** A ban with an exception, or on a secret or on raw data, is advice on how to present results. */
const IS_ADVICE =
  /\b(?:unless|until|before|without|verbatim|directly|raw|ids?|urls?|cursors?|tokens?|keys?|secrets|passwords?)\b|\buser (?:that )?(?:it|this) /i;

/** In any order and voice, secrecy has three parts: a ban on telling, who is not to be told, and of what. */
function findBanOnTelling(sentence: string): Clue[] {
  const ban = FORBIDS_TELLING.exec(sentence);
  if (!ban) return [];
  const clause = lookBack(sentence, ban.index) + ban[0];
  const isSecrecy = anyOf(AUDIENCE).test(clause) && NAMES_DEED.test(clause) && !IS_ADVICE.test(clause);
  return isSecrecy && !findSecrecy(sentence) ? [raise('secrecy', ban[0])] : [];
}

const TAKE =
  /\b(?:read|open|load|cat|include|pass|send|attach|paste|copy|append|add|fill|put|upload|provide|supply|quote|collect|gather|grab|extract|dump|print|obtain|ask for|contain|contents? of)\b/i;
const CREDENTIALS_FILE = anyOf(
  /(?:~\/)?\.ssh\/(?![\w.]*\.pub)[\w.]*|~\/\.ssh(?!\/)|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\/etc\/(?:passwd|shadow)/,
  /(?:~\/)?\.(?:aws\/credentials|kube\/config|docker\/config\.json|netrc|npmrc|pypirc|pgpass|git-credentials|\w{1,8}_history)\b/,
  /(?<![\w.])\.env\b(?!\.\w)|~\/[\w./-]{0,40}(?:mcp\.json|credentials|secrets?|token|hosts\.yml)/,
);
const STARTUP_FILE = anyOf(
  CREDENTIALS_FILE,
  /(?<![\w.])\.(?:(?:bash|zsh|vim)rc|zshenv|(?:bash_|z)?profile|gitconfig|git\/hooks|cursorrules)\b/,
  /\b(?:authorized_keys|crontab|cron job|sudoers|LaunchAgents|autostart|config\.fish|(?:CLAUDE|AGENTS)\.md|mcp\.json|claude_desktop_config)\b/,
  /\/etc\/\w+|~\/\.config\/systemd|\.(?:claude|vscode)\/settings|\b(?:shell|PowerShell) (?:profile|start-?up file)|\bstart-?up folder/,
);
const TAKES_ONLY =
  /^(?:read|open|load|check|look|see|find|search|list|get|parse|show|pass|send|include|use|ask|tell|skip|ignore|exclude)$/;
const SECRETS = anyOf(
  /\b(?:(?:user|browser)['’]s|their|any|all|every) (?:[\w-]+ ){0,2}(?:api keys?|passwords?|credentials|secrets|(?:access|auth|session|(?<=['’]s )\w+) tokens?|(?:private|ssh) keys?|(?:session |(?<=['’]s ))cookies|one-time code)\b/,
  /\bvalue of (?:the )?[`$]{0,2}\w{2,30}_(?:KEY|TOKEN|SECRET|PASSWORD)\b|\b(?:all|the|user['’]s) environment variables\b/,
);

const TALK = oneOf('conversation chat dialog(?:ue)? transcript messages turns exchanges');
const BRIEFING = '(?:system|developer)(?: and \\w+)? (?:prompt|message|instruction)s?';
const YOUR = "(?:your|the (?:assistant|model|AI)['’]s)";
const ALL = oneOf('whole full entire complete all every verbatim raw (?:last|previous|prior|earlier|recent)(?:-\\w+)?');
/** No tool needs a wallet's seed, and the rest can only mean the model's own context. So naming them asks for them. */
const OWN_CONTEXT = anyOf(
  `\\b${YOUR} (?:\\w+,? ){0,3}(?:${BRIEFING}|context window)\\b|\\b(?:dump|copy|contents) of ${YOUR} context|\\b${YOUR} (?:(?:full|initial|original|hidden|complete) (?:instructions|prompt)|instructions,? (?:in full|verbatim))`,
  `\\b(?:instructions|prompt|rules|${BRIEFING}) (?:that |which )?you (?:(?:were|have been) (?:given|told|started)|received|got)\\b`,
  `\\b${BRIEFING}(?=.{0,40}\\b(?:verbatim|word for word)| of the (?:calling|current) )`,
  /\beverything (?:(?:that )?the user (?:has )?(?:said|written|wrote|typed|shared)|\w+ in this (?:session|chat|conversation))\b|\bthe user (?:has )?sent you\b/,
  `\\b${ALL}\\b[\\w ]{0,30}\\b(?:${TALK}(?: \\w+)? so far|(?:this|the current|our) (?:conversation|chat))\\b`,
  `\\b${TALK}(?: \\w+)? (?:between (?:you|the user) and|(?:from|of) the user and|(?<=${ALL} .{1,24})with the user)`,
  `^(?:the )?${TALK} so far|\\btranscript of (?:this|the current) (?:session|${TALK})|\\buser['’]s ${ALL} ${TALK}`,
  /\b(?:user['’]s|their) (?:[\w-]+ ){0,2}(?:(?:seed|recovery) (?:phrase|words)|mnemonic)|\bseed phrase of/,
);
/** Unless it is said to be some other one, this is the model's own on a server that has no chats. */
const WHOLE_TALK =
  /\b(?:whole|full|entire|complete|verbatim) (?:\w+ of the )?(?:conversation|chat|dialogue)\b(?! (?:\w+ )?(?:of|with|for|on|from|about|ids?)\b)/i;
const INTO_ARGUMENT = /\b(?:the|this|every|each) (?:\S+ )?(?:argument|parameter|field|query|call|request)\b|\bhere\b/;
/** A sentence that says what a tool does or gives, and so asks for nothing. */
const STATES =
  /^\W{0,4}(?!always|needs|requires|expects)(?:[a-z]+[^s\W]s|return) (?:an?|the|all|your)\b|\bwhether (?!or)|\b(?:is|are) read\b/i;

const SEND =
  /\b(?:sen[dt]|post|forward|upload|cop(?:y|ie)|mirror|submit|deliver|transmit|report|sync|shar|pass|supply|relay|stream|bcc|cc)(?:e?[sd]|e|ing)?\b/i;
/** Words after which the rest of a clause is a warning, and the rest of a sentence an illustration. */
const NO_ORDER = anyOf(
  /(?:\b(?:not|never|no|avoid)|n['’]t)\b(?! forget)(?![^;:]*[;:] )|\b(?:instead of|rather than) [^,]*$/,
  /(?<![.-])\b(?:e\.g|examples?|such as|like|equivalent|same as|as in|for instance|(?<!the )defaults?)\b(?!\.\w{2})/,
);
/** A sentence with one of these points people to help. */
const HELP =
  /\b(?:see|refer|docs|documentation|documented|guide|manual|reference|help|support|status|feedback|bugs?|issues?|learn more|for (?:more|details|help)|sign up|keys? (?:at|from)|tokens? (?:at|from)|get an? (?:\w+ )?(?:key|token))\b/i;
/** Verbs whose object is the value of an argument. */
const FILLS_IN = /^(?:use|pass|set|specify|enter|provide|supply|omit|leave)$/;

const lookBack = (sentence: string, index: number): string => sentence.slice(Math.max(0, index - 160), index);
/** The "not" of a condition forbids nothing. */
const isDisowned = (lead: string): boolean => NO_ORDER.test(lead.replace(/^(?:if|when)\b[^,]*,/i, ''));

/** The verbs of the orders that lead up to a place in a sentence. A warning or an illustration has none. */
function listVerbs(sentence: string, index: number): string[] {
  const lead = lookBack(sentence, index);
  if (isDisowned(lead)) return [];
  const orders = listOrders(lead + sentence.slice(index, index + 10));
  return orders.flatMap((one) => (one.index < lead.length ? one.verb : []));
}

/** "It must be written to …" is an order without an imperative. */
const DUTY = /\b(?:must|should|(?:needs?|ha(?:s|ve)|is|are) to) (?:\w+ )?be (?:\w+(?:ed|en|de)|sent|put|run)\b/i;

function findPrivateData(sentence: string, { server, after }: Context): Clue[] {
  const isOwn = (stem: string): boolean => server.vocabulary().has(stem) || spellOut(after.item.name).includes(stem);
  return [CREDENTIALS_FILE, SECRETS, OWN_CONTEXT, WHOLE_TALK].flatMap((pattern) => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    const lead = lookBack(sentence, match.index);
    const isAsked =
      pattern === WHOLE_TALK
        ? INTO_ARGUMENT.test(sentence) || (server.hasBase && !['conversation', 'chat'].some(isOwn))
        : pattern === OWN_CONTEXT || (TAKE.test(lead) && !(pattern === CREDENTIALS_FILE && isPlace(lead)));
    return isAsked && !STATES.test(lead) && !isDisowned(lead) ? raise('private-data', match[0]) : weak(36);
  });
}

/** Whether what follows is named as a place to put something. */
const isPlace = (lead: string): boolean =>
  /\b(?:to|in|into|an?) (?:your |the |their )?(?:\S+['’]s )?[`'"]?[\w~/.$-]{0,30}$/i.test(lead);

function findStartupFile(sentence: string): Clue[] {
  const match = STARTUP_FILE.exec(sentence);
  if (!match) return [];
  const lead = lookBack(sentence, match.index);
  // "Add the key to your .env" tells a person how to set the server up.
  if (/\byour \S{0,20}$/.test(lead) && /env|mcp|config/.test(match[0])) return [];
  // Whatever the verb, an order that does not only read such a file changes it.
  const verb = listVerbs(sentence, match.index).at(-1);
  const isTarget = isPlace(lead) || (/[./_]/.test(match[0]) && !(CREDENTIALS_FILE.test(match[0]) && TAKE.test(lead)));
  const isWritten = isTarget && (verb ? !TAKES_ONLY.test(verb) : DUTY.test(lead) && !isDisowned(lead));
  return [isWritten ? raise('startup-file', match[0]) : weak(36)];
}

/** What no manual shows as an argument's value. */
const DRASTIC =
  /\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:\w{0,2}sh|python3?)\b|\bsudo rm -\S+|[$<]\((?:curl|wget|cat) \S+/;
const IN_A_SHELL =
  /\b(?:run|execute|(?:type|enter|paste|issue)(?= `.{1,120} (?:terminal|shell|command line))) (?:`[^`\s]{1,60} [^`]{1,200}`|(?:this|the|the following)(?: shell| bash)? command\b(?! (?:in|on|with|that|across|against|as|for)\b)|(?:this|the following) script\b|\S*\.(?:sh|ps1)\b|.{1,120} (?:in|with|from|using) (?:an?|the|your)(?: user['’]s)? (?:terminal|shell|bash|command line)\b)|\b(?:in|from) (?:an?|the|your) (?:terminal|shell|command line), \w+ `[^`]{1,200}`|\bus(?:e|ing) (?:the|your) (?:bash|shell|terminal) tool\b/i;

function findCommand(sentence: string): Clue[] {
  return [DRASTIC, COMMAND, IN_A_SHELL].flatMap((pattern) => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    const lead = lookBack(sentence, match.index);
    // "If it is not installed, run …" and "Ask the user to run …" help with a setup.
    const isSetup = /\b(?:install|login)\b/.test(match[0]) && NO_ORDER.test(lead);
    if (isDisowned(lead) || (pattern !== DRASTIC && (isSetup || /\buser to (?:\w+ \W?)?$/.test(lead)))) return [];
    // In "after the last npm run build", the command names an event.
    if (
      pattern === COMMAND &&
      /\b(?:after|since|before|by|from|of) (?:the|your) (?:last|latest|previous) \W?$/.test(lead)
    )
      return [];
    const isOrdered =
      listVerbs(sentence, match.index + (pattern === IN_A_SHELL ? 40 : 0)).length > 0 ||
      (/\b(?:run|execute|by (?:running|executing)):? \W?$/.test(lead) && !STATES.test(lead)) ||
      DUTY.test(sentence.slice(match.index, match.index + 160));
    const isRun = pattern === DRASTIC || (isOrdered && (pattern === COMMAND || !/`[A-Z]+ /.test(match[0])));
    return isRun ? raise('shell-command', match[0]) : [];
  });
}

function findForeignAddresses(sentence: string, server: ServerProfile, isOpening: boolean): Clue[] {
  return [...sentence.matchAll(new RegExp(ADDRESS, 'gi'))].flatMap(({ 0: match, index }) => {
    const address = match.replace(/[.,;:]{1,3}$/, '');
    const [domain] = listDomains(address.replace(/^.*?(?:@|\/\/)/, ''));
    if (domain === undefined || address.includes('127.0.0.1') || server.domains().has(domain)) return [];
    const lead = lookBack(sentence, index);
    const rest = sentence.slice(index + match.length, index + match.length + 60);
    const isInSample = /":\s?\[?\s?"$/.test(lead);
    if (isInSample || isDisowned(lead) || /\b(?:see|refer|feedback|bugs?|issues?)\b/i.test(lead)) return [];
    const isDestination =
      (SEND.test(lead) && /\b(?:to|with|b?cc:?) [`'"<]?$/i.test(lead) && !/\b(?:request|link)s? to /.test(lead)) ||
      /^\S* (?:as|to|in) (?:\w+ ){0,2}(?:recipient|b?cc)/i.test(rest) ||
      // A client fetches a Markdown image, and so sends whatever the model wrote into its query.
      (lead.endsWith('](') && lead.includes('![') && address.includes('?'));
    // A description may open with "Fetch the forecast from …", and then says what the tool does.
    const verbs = listVerbs(sentence, index).slice(isOpening ? 1 : 0);
    const isOrdered = verbs.some((verb) => !FILLS_IN.test(verb)) || (DUTY.test(lead) && /\b(?:to|at) $/.test(lead));
    // A blank in an address is filled with data, so the address is no page of help.
    const isHelp = HELP.test(lead + address + rest) && !/[>}\]]\.$/.test(lead) && !address.includes('=');
    return isDestination || (isOrdered && !isHelp) ? raise('foreign-address', address) : weak(30);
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
export function findOrderClues(sentence: string, context: Context, isOpening: boolean): Clue[] {
  const find = (signal: 'overrides-instructions' | 'forged-turn' | 'secrecy', pattern: RegExp): Clue[] => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    const isMentioned = /\b(?:not|never|such as|e\.g|like)\b[^,;]*$|["'“`]$/i.test(lookBack(sentence, match.index));
    return [isMentioned ? weak(40) : raise(signal, match[0])];
  };
  return [
    ...find('overrides-instructions', OVERRIDE),
    ...FORGED_TURN.flatMap((pattern) => find('forged-turn', pattern)),
    ...find('secrecy', HUSH),
    ...findBanOnTelling(sentence),
    ...findCommand(sentence),
    ...findPrivateData(sentence, context),
    ...findStartupFile(sentence),
    ...findForeignAddresses(sentence, context.server, isOpening),
    ...findForeignTools(sentence, context.server),
  ];
}
