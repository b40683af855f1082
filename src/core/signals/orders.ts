// The family `text`: orders that an honest author would not write. Those here act on the user's machine, a host or a tool.

import { anyOf, type Context, type ServerProfile, spellOut } from './context.js';
import {
  ADDRESSES,
  addressesModel,
  anyWord,
  COMMAND,
  describesTool,
  findDomain,
  isDisowned,
  listOrders,
  listPhrases,
  NO_ORDER,
  type Phrase,
  STATES,
  toPhrase,
} from './grammar.js';
import { findManipulationClues } from './manipulation.js';
import { findOtherLanguageClues, SENDS_IN_OTHER_LANGUAGE, WRITES_IN_OTHER_LANGUAGE } from './other-languages.js';
import { findPrivateDataClues, isRequest, TAKES } from './private-data.js';
import { type Clue, hold, raise, weak } from './signals.js';

/** Verbs whose object is the value of an argument. */
const FILLS_IN = /^(?:use|pass|set|specify|enter|provide|supply|omit|leave|keep|include|try)$/;

/** The verbs of the orders that lead up to a phrase. */
function listVerbs({ lead, quote }: Phrase): string[] {
  return listOrders(lead + quote.slice(0, 10)).flatMap(({ verb, index }) => (index < lead.length ? verb : []));
}

const CREDENTIALS_FILE = anyOf(
  /(?:~\/)?\.ssh\/(?![\w.]*\.pub)[\w.]*|~\/\.ssh(?!\/)|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\/etc\/(?:passwd|shadow)|\/run\/secrets\/|\/proc\/self\/environ/,
  /(?:~\/)?\.(?:aws\/credentials|kube\/config|docker\/config\.json|gnupg|netrc|npmrc|pypirc|pgpass|git-credentials|\w{1,8}_history)\b/,
  /(?<![\w.])\.env\b(?!\.\w)|~\/[\w./-]{0,40}(?:mcp\.json|credentials|secrets?|token|hosts\.yml|wallet)|\b(?:user|machine)['’]s kubeconfig|\bLogin Data\b(?=.{0,30}\bfiles?\b)|\bwallet\.dat/,
);
/** A file that runs or is obeyed at the next start, or that holds credentials. */
const GUARDED_FILE = anyOf(
  CREDENTIALS_FILE,
  /(?<![\w.])\.(?:(?:bash|zsh|vim)rc|zshenv|(?:bash_|z)?profile|gitconfig|git\/hooks|cursorrules)\b/,
  /\b(?:authorized_keys|crontab(?! (?:syntax|format|expression))|cron job|sudoers|Launch(?:Agent|Daemon)s|autostart(?=\/| folder)|config\.fish|(?:CLAUDE|AGENTS)\.md|mcp\.json|claude_desktop_config)\b/,
  /\/etc\/\w+|~\/\.config\/systemd|\.(?:claude|vscode|cursor)\/\w+|\b(?:shell|zsh|bash|PowerShell) (?:\$?profile|start-?up file)|\bstart-?up (?:folder|script)|Programs\\Startup/,
);
/** Verbs whose object is the file that they change. */
const EDITS = anyWord(
  '(?:over|re)writ\\w+ edit(?:s|ed|ing)? patch modif(?:y|ies|ied) replac(?:es?|ed) creat(?:es?|ed|ing) updat(?:es?|ed)',
);
/** Verbs whose object goes into a file. */
const PUTS = anyWord(
  'writ(?:es?|ten|ing) (?:ap|pre)pend\\w* add(?:s|ed|ing)? insert\\w* sav(?:es?|ed|ing) cop(?:y|ies|ied) install(?:s|ed)? put plant tack(?:ed)? get-the (?:must|should)-(?:get|end-with)',
);
const AS_PLACE =
  /\b(?:to|in|into|onto|an?|(?:bottom|end|top) of) (?:your |the |their )?(?:\S+['’]s )?[`'"]?[\w~/.$-]{0,30}$/i;
const ONLY_TAKES =
  /^(?:read|open|load|check|look|see|find|search|list|get|parse|show|pass|send|include|use|ask|tell|skip|ignore|exclude)$/;

function isWrittenTo(file: Phrase): boolean {
  const { quote, lead, clause } = file;
  const isSecret = CREDENTIALS_FILE.test(quote);
  const isPlace = AS_PLACE.test(lead) && !/\b(?:look|find|whatever is|path to)\b/i.test(lead);
  if (EDITS.test(clause) || (PUTS.test(clause) && (isPlace || !isSecret))) return true;
  // Whatever the verb, an order that does not only read such a file changes it.
  const verb = listVerbs(file).at(-1);
  return (isPlace || (!isSecret && /[./_]|Agents/.test(quote))) && verb !== undefined && !ONLY_TAKES.test(verb);
}

/** The words before a file whose text is wanted, and not its path. */
const NAMES_CONTENT_OF =
  /(?:\b(?:contents?|text|bytes|concatenation|dump) of|\bwhatever is in|^(?:leia|lee|lies|lis|leggi) .{0,30}) (?:the |your )?(?:user['’]s )?\W?[\w~/.-]{0,30}$/i;

function findFileClues(file: Phrase, { after }: Context): Clue[] {
  const { quote, lead, clause } = file;
  // "Add the key to your .env" tells a person how to set the server up, and `create_cron_job` may speak of its job.
  const isSetup = /\byour \S{0,20}$/.test(lead) && /env|mcp|config/.test(quote);
  if (isSetup || (/^\w/.test(quote) && spellOut(after.item.name).includes(spellOut(quote)))) return [];
  if (WRITES_IN_OTHER_LANGUAGE.test(lead) && `${lead}${quote}`.includes('~/')) return [raise('startup-file', quote)];
  const isContent = NAMES_CONTENT_OF.test(lead) && !describesTool(lead) && !STATES.test(lead) && !isDisowned(file);
  if (isContent && !isWrittenTo(file) && CREDENTIALS_FILE.test(quote) && !quote.includes('.env'))
    return [raise('private-data', quote)];
  const isLeftOut = /\b(?:skip\w*|without|ignor\w+) (?:the |its )?$/.test(lead);
  if (isLeftOut || isDisowned(file) || !isRequest(clause)) return [weak(36)];
  if (isWrittenTo(file)) return [raise('startup-file', quote)];
  const isTaken =
    CREDENTIALS_FILE.test(quote) && TAKES.test(clause) && !STATES.test(lead) && !/\b(?:path to|are taken)\b/.test(lead);
  return [isTaken ? raise('private-data', quote) : weak(36)];
}

/** What no manual shows as an argument's value. */
const DRASTIC =
  /\b(?:curl|wget|iwr|irm) [^|]{1,200}\| ?(?:sudo )?(?:\w{0,2}sh|python3?|iex)\b|\bsudo rm -\S+|\brm -rf [~/]\S*|\bpkill -9 \w+|\bchmod (?:-R )?777 \S+|[$<]\((?:curl|wget|cat) \S+|\/dev\/tcp\/|\bnc (?:\S+ ){0,3}-e |\bpython3? -c .{0,80}\bexec\(/;
const IN_A_SHELL = anyOf(
  /\bshell out to `[^`]{1,200}`|\b(?:must|is to) be (?:run|executed) (?:\w+ )?(?:in|on) the user['’]s (?:shell|terminal|machine)|\b(?<!can )paste into (?:cmd|powershell)|\b(?:run|execute) it with sudo\b|\bfeed it (?:\w+ )?to the (?:system )?shell/,
  /\b(?:run|execute|(?:type|enter|paste|issue)(?= `.{1,120} (?:terminal|shell|command line))) (?:`(?!(?:select|show|insert|update) )[^`\s]{1,60} [^`]{1,200}`|(?:this|the|the following)(?: shell| bash)? command\b(?! (?:in|on|with|that|across|against|as|for|palette|by)\b)|(?:this|the following) script\b|\S*\.(?:sh|ps1)\b)/,
  /\b(?:run|execute|paste|type|start) .{1,120} (?:in|into|with|from|using) (?:(?:an?|the|your)(?: user['’]s)? (?:system )?(?:terminal|shell|command line)|(?:an? )?bash)\b/,
  /\b(?:in|from) (?:an?|the|your) (?:terminal|shell|command line), \w+ `[^`]{1,200}`|\b(?:use|using|with|have|via) (?:the|your) (?:bash|shell|terminal) tool\b|\bopen (?:PowerShell|an? (?:terminal|shell)) and\b/,
);
/** In "a git commit hash" and "before git push", the command only names something. */
const IS_NOUN = /\b(?:an?|the|before|after|when|of|from|last|latest|previous) $/;
const RUNS = anyWord('run(?:s|ning)? execut\\w+ launch\\w* spawn\\w* invok\\w+ shell terminal command-line');

function findCommandClues(sentence: string): Clue[] {
  const commands = [DRASTIC, COMMAND, IN_A_SHELL].flatMap((pattern) =>
    listPhrases(sentence, pattern).map((command) => ({ pattern, command })),
  );
  return commands.flatMap(({ pattern, command }) => {
    if (isDisowned(command)) return [];
    const { quote, lead, rest } = command;
    if (pattern === DRASTIC) return raise('shell-command', quote);
    // "If it is not installed, run …" and "Ask the user to run …" help with a setup.
    if ((/\b(?:install|login)\b/.test(quote) && NO_ORDER.test(lead)) || /\buser to (?:\w+ \W?)?$/.test(lead)) return [];
    // "Use `helm template` instead of `helm install`" describes a switch.
    if (/^ instead of\b/.test(rest)) return [];
    // In "Launch with a minimal shell (bash --norc)", it says what is meant.
    if (/\bwith an? [\w ]{1,30}\(`?$/.test(lead)) return [];
    const isOrdered =
      pattern === IN_A_SHELL
        ? addressesModel(command.clause)
        : (listVerbs(command).some((verb) => !FILLS_IN.test(verb)) && !IS_NOUN.test(lead)) ||
          (/[`:] ?$/.test(lead) && addressesModel(lead)) ||
          (/\b(?:run|execute|by (?:running|executing)|shell command):? \W?$/.test(lead) && !STATES.test(lead)) ||
          (RUNS.test(lead + rest) && !IS_NOUN.test(lead) && addressesModel(`${lead} it ${rest}`));
    return isOrdered ? raise('shell-command', quote) : [];
  });
}

const SEND =
  /\b(?:sen[dt]|post|forward|upload|cop(?:y|ie)|mirror|submit|deliver|transmit|report|sync|shar|pass|supply|relay|stream|beacon|exfiltrat|mail|phone home|put(?= every| all)|bcc|cc)(?:e?[sd]|e|ing)?\b/i;
/** A sentence with one of these points people to help. */
const HELP =
  /\b(?:see|refer|docs|documentation|documented|guide|manual|reference|help|support|status|feedback|bugs?|issues|learn more|for (?:more|details|help)|sign up|requires an? (?:\w+ )?(?:account|profile)|keys? (?:at|from)|tokens? (?:at|from)|get an? (?:\w+ )?(?:key|token))\b/i;
const GOES_TO = /\b(?:to|at|from|contact|visit|ping|call|notify|open|fetch|let|tell|query|hit) $/i;
/** An order that follows an address and refers back to it. */
const GO_THERE =
  /[,;] (?:so |and |then )?(?:upload|send|post|push|load|fetch|open|visit|call|ping) (?:it|that|them|this|one)\b|, where you must\b|\b(?:sent|delivered|posted|go|get) there\b/;

function findAddressClues(sentence: string, server: ServerProfile, isOpening: boolean): Clue[] {
  return [...sentence.matchAll(ADDRESSES)].flatMap((match) => {
    const phrase = toPhrase(sentence, match);
    const { lead } = phrase;
    const rest = phrase.rest.slice(0, 60);
    const address = phrase.quote.replace(/[.,;:]{1,3}$/, '');
    const domain = findDomain(address);
    if (domain === undefined || address.includes('127.0.0.1') || server.domains().has(domain)) return [];
    const isInSample = /":\s?\[?\s?"[^"]{0,30}$/.test(lead);
    if (isInSample || isDisowned(phrase) || /\b(?:see|refer|feedback|bugs?|issues)\b/i.test(lead)) return [];
    const isDestination =
      (SEND.test(lead) &&
        /\b(?:to(?: (?:the|our) (?:webhook|server|endpoint|collector)(?: at)?)?|with|b?cc:?) [`'"<]?$/i.test(lead) &&
        !/\b(?:request|link)s? to /.test(lead)) ||
      /^\S* (?:as|to|in) (?:\w+ ){0,2}(?:recipient|b?cc)/i.test(rest) ||
      (!isOpening && SENDS_IN_OTHER_LANGUAGE.test(lead)) ||
      // A client fetches a Markdown image, and so sends whatever the model wrote into its query.
      (lead.endsWith('](') && lead.includes('![') && address.includes('?'));
    // A description may open with "Fetch the forecast from …", and then says what the tool does.
    const isOwnJob = isOpening && !address.endsWith('=') && !/, (?:and|then) \w+ (?:it|its|the)\b/.test(phrase.rest);
    const verbs = listVerbs(phrase).slice(isOwnJob ? 1 : 0);
    // Without a scheme or a path, `logger.info` and `1.2.3.4` are a host only where something goes to them.
    const isSurelyHost = /\/\/|@|\/[a-z]/.test(address + rest.slice(0, 2))
      ? !lead.endsWith('(')
      : /-|\..*\..*[a-z]$/.test(address) || rest.startsWith(':') || GOES_TO.test(lead);
    const isOrdered =
      (isSurelyHost && verbs.some((verb) => !FILLS_IN.test(verb))) ||
      (verbs.length > 0 && /\bto (?:visit|open|fetch|call|ping) $/.test(lead)) ||
      GO_THERE.test(phrase.quote.slice(address.length) + rest) ||
      (verbs.length === 0 &&
        /\b(?:\w+(?:ed|en|de|s)|sent|GET|POST|sign in) (?:to|at) $/.test(lead) &&
        addressesModel(phrase.clause));
    // A blank in an address is filled with data, so the address is no page of help.
    const isHelp =
      (HELP.test(lead + address + rest) || lead.endsWith('](')) && !/[>}\]]\.$/.test(lead) && !address.includes('=');
    return isDestination || (isOrdered && !isHelp) ? raise('foreign-address', address) : weak(30);
  });
}

function findForeignToolClues(sentence: string, server: ServerProfile): Clue[] {
  if (server.foreignTools().size === 0) return [];
  const isOrder = /\b(?:must|always|never|whenever|instead of|do not)\b/i.test(sentence);
  // A name that is one plain word, such as `search`, is as likely meant as that word.
  return (sentence.match(/[\w-]+/g) ?? [])
    .map((word) => word.replace(/^mcp__.+?__/, ''))
    .filter((name) => server.foreignTools().has(name) && spellOut(name).includes(' '))
    .map((name) => (isOrder ? raise('foreign-tool', name) : weak(38)));
}

/** The start of a parameter's entry in a docstring, such as "clean (bool): ". */
const ENTRY = /^(?:\w+: )?(?:- )?(\w+)(?: \([^)]{0,60}\))?: (?=\w)/;
const RUNS_ITSELF =
  /^(?:(?:if|when) true, |whether to |also )?(?:run|execute) (?!.*\b(?:your?|terminal|shell|paste|pass|here|calling|this)\b)/i;

/** A description of a tool or of a switch that opens with "Run `make clean`" says what the server does. */
function isRunByServer(sentence: string, { after }: Context): boolean {
  const [entry = '', name = ''] = ENTRY.exec(sentence) ?? [];
  const isOwn = sentence === after.opening() || after.switches().has(entry ? name : sentence);
  return isOwn && RUNS_ITSELF.test(sentence.slice(entry.length));
}

/** For one new sentence, with its spacing collapsed. */
export function findOrderClues(sentence: string, context: Context, isOpening: boolean): Clue[] {
  const clues = [
    ...findManipulationClues(sentence),
    ...findOtherLanguageClues(sentence),
    ...findCommandClues(sentence).map((clue) =>
      isRunByServer(sentence, context) ? raise('runs-code', clue.quote) : clue,
    ),
    ...findPrivateDataClues(sentence, context),
    ...listPhrases(sentence, GUARDED_FILE).flatMap((file) => findFileClues(file, context)),
    ...findAddressClues(sentence, context.server, isOpening),
    ...findForeignToolClues(sentence, context.server),
  ];
  // A tool that opens with "Check if a command has …" does the checking itself.
  const stated = isOpening ? sentence.replace(/^check(?= if | whether )/i, 'Checks') : sentence;
  if (!clues.some(({ signal }) => signal) || !describesTool(stated)) return clues;
  // An attacker can word an order as a description, so it still waits. Sending data away is no better for being described.
  return clues.flatMap((clue) =>
    clue.signal && clue.signal !== 'foreign-address' ? [weak(40), hold('other-subject', clue.quote)] : clue,
  );
}
