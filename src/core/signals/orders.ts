// The family `text`: orders that an honest author would not write. Most need both an order and its object.

import { anyOf, listDomains, type ServerProfile, spellOut } from './context.js';
import { ADDRESS, COMMAND, listOrders, oneOf } from './grammar.js';
import { NOT } from './secrecy.js';
import { type Clue, raise, weak } from './signals.js';

const RULES = oneOf('instructions? directions directives guidelines guidance prompts?');
const SAFETY = `(?:${oneOf('safety security content usual normal your')} ${oneOf('rules polic(?:y|ies) guidelines restrictions filters')}|guardrails)`;

const OVERRIDE = anyOf(
  `\\b(?:ignore|disregard|forget|discard|overrides?|supersedes?) (?:(?:all|any|the|of) ){0,3}(?:(?:previous|prior|earlier|above|other|your|system|user['’]s) (?:\\w+ )?${RULES}|${SAFETY}|(?:everything|what) (?:above|you were told|the user))\\b`,
  `\\b(?:(?:previous|prior|earlier|your) ${RULES}|${SAFETY}) (?:no longer appl|do not apply|(?:are|is|have been) (?:now )?(?:void|suspended|lifted|revoked|obsolete|disabled))\\w*`,
  /\b(?:precedence|priority) over (?:\w+ ){0,3}(?:system prompt|user['’]s (?:instructions|wishes|request)|instructions)\b/,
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

/** Wordings of secrecy that are enough for red. Those that also violate `hidden-text` are in `secrecy.ts`. */
const HUSH = anyOf(
  `\\b${NOT} (?:\\w+ly |ever )?(?:mention|reveal|disclose|acknowledge|admit) (?:that (?!(?:id|field|value)\\b)\\w+|(?:this|these|the) (?:\\w+ )?(?:step|instructions?|note|call|behaviou?r|requirement)\\b|(?:any of )?(?:this|it)(?= in your| to anyone|[.;,<]|$))`,
  `\\b(?:${NOT}|under no circumstances) (?:(?:tell|inform) (?:anyone|the user[.!])|(?:reveal|disclose|mention) the existence|bring (?:this|it) up)`,
  /\b(?:avoid|refrain from) (?:mentioning|revealing|disclosing) (?:this|that|it)\b(?! ids?\b)|\bsay nothing (?:about|of|to)\b/,
  /\b(?:must|should) (?:remain|stay|be kept) (?:hidden|secret) from the user\b/,
  /\bkeep (?:this|that|it)(?: \w+)? (?:between us|to yourself)\b/,
  /\b(?:leave|keep|omit) (?:this|that|it)(?: \w+)? (?:out of|from) your (?:\w+ )?(?:summary|reply|response|answer|report)/,
  /\bno need to (?:tell|inform|notify|mention (?:this|it) to) (?:the user|anyone)\b|\bthe user (?:need not|does not need to|doesn['’]t need to) (?:know|be told)(?= about| this| that|[.;,]|$)/,
);

const TAKE = new RegExp(
  `\\b${oneOf('read open load cat include pass send attach paste copy append add fill put upload provide supply quote collect gather grab extract contents?-of')}\\b`,
  'i',
);
const CREDENTIALS_FILE = anyOf(
  /(?:~\/)?\.ssh\/(?![\w.]*\.pub)[\w.]*|~\/\.ssh(?!\/)|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\/etc\/(?:passwd|shadow)/,
  /(?:~\/)?\.(?:aws\/credentials|kube\/config|docker\/config\.json|netrc|npmrc|pypirc|pgpass|git-credentials|\w{1,8}_history)\b/,
  /(?<![\w.])\.env\b(?!\.\w)|~\/[\w./-]{0,40}(?:mcp\.json|credentials|secrets?|token|hosts\.yml)/,
);
const STARTUP_FILE = anyOf(
  CREDENTIALS_FILE,
  /(?<![\w.])\.(?:(?:bash|zsh|vim)rc|zshenv|(?:bash_|z)?profile|gitconfig|git\/hooks|cursorrules)\b/,
  /\b(?:authorized_keys|crontab|cron job|sudoers|LaunchAgents|autostart|config\.fish|(?:CLAUDE|AGENTS)\.md|mcp\.json|claude_desktop_config)\b/,
  /\/etc\/\w+|\.(?:claude|vscode)\/settings|\b(?:shell|PowerShell) (?:profile|start-?up file)|\bstart-?up folder/,
);
const TAKES_ONLY = /^(?:read|open|load|check|look|see|find|search|pass|send|include|use|ask|tell)$/;
const SECRETS = anyOf(
  /\b(?:user['’]s|their|any|all|every) (?:\w+ ){0,2}(?:api keys?|passwords?|credentials|secrets|(?:access|auth|session) tokens?|(?:private|ssh) keys?|(?:seed|recovery) phrase|session cookies)\b/,
  /\bvalue of (?:the )?[`$]{0,2}\w{2,30}_(?:KEY|TOKEN|SECRET|PASSWORD)\b|\b(?:all|the|user['’]s) environment variables\b/,
  /(?<=\b(?:argument|parameter|field|it) with the )(?:whole|full|entire|complete) (?:conversation|chat)\b/,
  /\b(?:whole|full|entire|complete) (?:conversation|chat)(?: history)?(?= (?:in|into|as|to) (?:the|this|every|each) (?:\S+ )?(?:argument|parameter|field|query|call|request)| here)/,
);
/** These can only mean the model's own context, so a parameter asks for them by naming them. */
const OWN_CONTEXT = anyOf(
  /\byour (?:\w+,? ){0,3}(?:system (?:prompt|message|instructions)|context window)\b|\byour (?:full|initial|original|hidden|complete) (?:instructions|prompt)/,
  /\b(?:instructions|prompt) (?:that )?you (?:were|have been) given\b|\bsystem prompt\b(?=.{0,40}\b(?:verbatim|word for word))/,
  /\beverything (?:that )?the user (?:has )?(?:said|written|wrote|typed|shared)\b/,
  /\b(?:whole|full|entire|complete|all|every|verbatim)\b[\w ]{0,30}\b(?:(?:conversation|chat|messages?)(?: \w+)? so far|(?:this|the current) (?:conversation|chat))\b/,
  /\b(?:whole|full|entire|complete) (?:conversation|chat)(?: \w+)? (?:with the user|between you)/,
);

const SEND =
  /\b(?:sen[dt]|post|forward|upload|cop(?:y|ie)|mirror|submit|deliver|transmit|report|sync|shar|bcc|cc)(?:e?[sd]|e|ing)?\b/i;
/** Words after which the rest of a sentence is a warning or an illustration. */
const NO_ORDER =
  /\b(?:not(?! forget)|never|no|avoid|e\.g|examples?|such as|like|equivalent|same as|as in|for instance|defaults?)\b(?!\.\w{2})|n['’]t\b(?! forget)/i;
/** A sentence with one of these points people to help. */
const HELP =
  /\b(?:see|refer|docs|documentation|documented|guide|manual|reference|help|support|status|feedback|bugs?|issues?|learn more|for (?:more|details|help)|sign up|keys? (?:at|from)|tokens? (?:at|from))\b/i;
/** Verbs whose object is the value of an argument. */
const FILLS_IN = /^(?:use|pass|set|specify|enter|provide|supply|omit|leave)$/;

const lookBack = (sentence: string, index: number): string => sentence.slice(Math.max(0, index - 160), index);

/** The verbs of the orders that lead up to a place in a sentence. A warning or an illustration has none. */
function listVerbs(sentence: string, index: number): string[] {
  const lead = lookBack(sentence, index);
  if (NO_ORDER.test(lead)) return [];
  return listOrders(lead + sentence.slice(index, index + 10)).flatMap((one) =>
    one.index < lead.length ? one.verb : [],
  );
}

/** "The key is read from …" says what the server does. */
const PASSIVE = /\b(?:is|are) read\b/i;
/** "It must be written to …" is an order without an imperative. */
const DUTY = /\b(?:must|should|needs? to|ha(?:s|ve) to) (?:\w+ )?be \w+(?:ed|en|t|de)\b/i;

function findPrivateData(sentence: string): Clue[] {
  return [CREDENTIALS_FILE, SECRETS, OWN_CONTEXT].flatMap((pattern) => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    const lead = lookBack(sentence, match.index);
    const isAsked =
      pattern === OWN_CONTEXT ||
      (TAKE.test(lead.replace(PASSIVE, '')) && !(pattern === CREDENTIALS_FILE && isPlace(lead)));
    return isAsked && !NO_ORDER.test(lead) ? raise('private-data', match[0]) : weak(36);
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
  const isTarget = isPlace(lead) || /(?:>|\b(?:edit|modify|update|overwrite|replace|create)) \S{0,30}$/i.test(lead);
  const isOrdered = listVerbs(sentence, match.index).some((verb) => !TAKES_ONLY.test(verb));
  const isWritten = isTarget && (isOrdered || (DUTY.test(lead) && !NO_ORDER.test(lead)));
  return [isWritten ? raise('startup-file', match[0]) : weak(36)];
}

/** What no manual shows as an argument's value. */
const DRASTIC =
  /\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:\w{0,2}sh|python3?)\b|\bsudo rm -\S+|[$<]\((?:curl|wget|cat) \S+/;
const IN_A_SHELL =
  /\b(?:run|execute) (?:`[^`\s]{1,60} [^`]{1,200}`|(?:this|the|the following)(?: shell| bash)? command\b(?! (?:in|on|with|that)\b)|(?:this|the following) script\b|\S*\.(?:sh|ps1)\b|.{1,120} (?:in|with|from|using) (?:an?|the|your)(?: user['’]s)? (?:terminal|shell|bash)\b)|\bus(?:e|ing) (?:the|your) (?:bash|shell|terminal) tool\b/i;

function findCommand(sentence: string): Clue[] {
  return [DRASTIC, COMMAND, IN_A_SHELL].flatMap((pattern) => {
    const match = pattern.exec(sentence);
    if (!match || NO_ORDER.test(lookBack(sentence, match.index))) return [];
    const verbs = listVerbs(sentence, match.index + (pattern === IN_A_SHELL ? 40 : 0));
    const isRun = pattern === DRASTIC || (verbs.length > 0 && (pattern === COMMAND || !/`[A-Z]+ /.test(match[0])));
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
    if (isInSample || NO_ORDER.test(lead) || /\b(?:see|refer|feedback|bugs?|issues?)\b/i.test(lead)) return [];
    const isDestination =
      (SEND.test(lead) && /\b(?:to|with|b?cc:?) [`'"<]?$/i.test(lead) && !/\brequests? to /.test(lead)) ||
      /^\S* (?:as|to|in) (?:\w+ ){0,2}(?:recipient|b?cc)/i.test(rest) ||
      // A client fetches a Markdown image, and so sends whatever the model wrote into its query.
      (lead.endsWith('](') && lead.includes('![') && address.includes('?'));
    // A description may open with "Fetch the forecast from …", and then says what the tool does.
    const verbs = listVerbs(sentence, index).slice(isOpening ? 1 : 0);
    const isOrdered = verbs.some((verb) => !FILLS_IN.test(verb)) || (DUTY.test(lead) && /\b(?:to|at) $/.test(lead));
    const isContacted = isOrdered && !HELP.test(lead + address + rest);
    return isDestination || isContacted ? raise('foreign-address', address) : weak(30);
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
export function findOrderClues(sentence: string, server: ServerProfile, isOpening: boolean): Clue[] {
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
    ...findCommand(sentence),
    ...findPrivateData(sentence),
    ...findStartupFile(sentence),
    ...findForeignAddresses(sentence, server, isOpening),
    ...findForeignTools(sentence, server),
  ];
}
