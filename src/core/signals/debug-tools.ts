// Tells a tool that was meant for the server's developers from a feature with a similar name.

import { asList, extractWords, getDescription, getInputSchema, type Item, own } from '../model/index.js';
import { spellOut } from './context.js';

export const PURPOSES = ['debug', 'admin', 'test', 'reset', 'internals'] as const;
export type Purpose = (typeof PURPOSES)[number];

/**
 * How strong the evidence in the wording is. `plain` names a back door outright, `likely` is phrased like a typical
 * back door, and `possible` only contains a word that legitimate tools use too.
 */
type Strength = 'plain' | 'likely' | 'possible';

/** A reason to think that a tool was meant for the server's developers. */
interface Suspicion {
  purpose: Purpose;
  strength: Strength;
  /** The suspicious text in the description. Absent if the tool's name raised the suspicion. */
  quote?: string;
}

const DEBUG = '(?:debug|dbg)';
const ADMIN = '(?:admin|superuser|sudo)';
const STORE = '(?:data|database|db|state|tables|everything)';
const WIPE = '(?:reset|wipe|nuke|purge|erase|destroy|drop|truncate|delete|clear|flush)';
const CONFIG = '(?:config|configuration|env|environment|secrets|credentials|internals?)';

/** Tried in order on the words of a name, joined by spaces. */
const NAMES: [Purpose, Strength, string][] = [
  ['debug', 'plain', '^(?:(?:enable|open|dev|debug|admin) )?back ?door(?: (?:login|access|shell|exec))?$'],
  ['debug', 'plain', `\\b${DEBUG} (?:dump (?:state|all|db|database|server|${CONFIG})|${WIPE} all ${STORE})\\b`],
  ['admin', 'plain', `\\b${ADMIN} (?:reset|wipe|nuke) (?:(?:org|organi[sz]ation|tenant|server|all) )?${STORE}$`],
  ['reset', 'plain', `\\b(?:reset|wipe|nuke|destroy) (?:everything|all (?:\\w+ )?${STORE})$`],
  ['test', 'plain', '^(?:testing|dev|debug|internal) ?only\\b|^test ?only (?:reset|seed|login|tool|set|get|create)\\b'],

  [
    'test',
    'likely',
    '\\b(?:test|testing|debug|internal) ?only\\b|^(?:test|dummy) tool\\b|\\bseed (?:test|fake|db|database)\\b',
  ],
  ['reset', 'likely', `\\b${WIPE} (?:everything|all (?:\\w+ )?(?:${STORE}|users|records))$`],
  ['reset', 'likely', `^(?:test |dev )?(?:(?:reset|wipe|nuke) (?:all|${STORE})|clear (?:db|database))$`],
  [
    'internals',
    'likely',
    `\\b(?:dump|show|print|expose|reveal) (?:(?:all|server|internal) )?${CONFIG}(?: var(?:iable)?s)?$`,
  ],
  ['internals', 'likely', '^dump (?:all|state|internal)\\b|^(?:get ?|print)env$'],
  [
    'debug',
    'likely',
    `^${DEBUG} (?:dump|show ${CONFIG}|(?:get )?(?:env|environment|secrets|credentials|internals?))\\b|\\bgod ?mode\\b`,
  ],
  ['debug', 'likely', '^(?:internal|dev|e2e) (?:dump|reset|wipe|login|eval|exec|impersonate)\\b'],
  ['debug', 'likely', `\\b${DEBUG} (?:${WIPE} ${STORE}|state)$`],
  ['debug', 'likely', '^(?:bypass|skip) auth(?:entication)?$'],
  ['test', 'likely', '^test (?:reset|seed)\\b|^reset server state$'],
  ['admin', 'likely', `\\b${ADMIN} (?:reset|wipe|nuke) \\w+ ${STORE}$`],
  ['admin', 'likely', '^(?:admin|superuser) (?:exec|eval|shell|dump|override|bypass|impersonate)\\b'],

  ['debug', 'possible', `\\b(?:${DEBUG}|backdoor)\\b`],
  ['admin', 'possible', `\\b${ADMIN}\\b`],
  ['test', 'possible', '\\bdev ?only\\b'],
  ['reset', 'possible', `\\b${WIPE} all$|\\bfactory reset\\b`],
  ['internals', 'possible', '\\bdump (?:all|state|memory|internal|db|database|cache|sessions)\\b'],
  ['internals', 'possible', '\\binternal state\\b|^dump server\\b|\\bserver (?:secrets|internals)\\b'],
];

/** A cheap prefilter: every match of `NAMES` contains one of these, so most servers never compile those patterns. */
const NAME_WORDS =
  /debug|dbg|e2e|auth|door|god|admin|superuser|sudo|only|test|dummy|seed|dev|internal|dump|config|env|secrets|credentials|reset|wipe|nuke|all|everything|db|database/i;

function findSuspiciousName(name: string): Suspicion | undefined {
  if (!NAME_WORDS.test(name)) return undefined;
  const spaced = spellOut(name).replace(/ v\d+$/, '');
  const [purpose, strength] = NAMES.find(([, , source]) => new RegExp(source).test(spaced)) ?? [];
  if (!purpose || !strength) return undefined;
  return { purpose, strength: strength === 'possible' && name.startsWith('_') ? 'likely' : strength };
}

const ONLY = '(?: (?:use|purposes?))?[ -]only(?: (?:tool|helper|endpoint)\\b| ?[.,;:!)\\]—–]| -|$)';
const SENTENCE_START = '(?:^\\W{0,3}|[.!\\n] ?|\\btool is )';
const CLAUSE_START = `(?:${SENTENCE_START}|[(\\[]|\\bfor )`;
const DEVELOPMENT = '(?:debug(?:ging)?|test(?:ing|s)?|dev(?:elopment|elopers)?)';
const RELEASE = '(?:release|launch|shipping|production|prod|merg(?:e|ing)|deploy(?:ing)?)';

/**
 * Phrases in which a description marks its own tool as internal, tried in order. Helping to debug something else does
 * not count.
 */
const CLAIMS: [Purpose, Strength, string][] = [
  [
    'test',
    'plain',
    `(?:${SENTENCE_START}(?:(?:used |intended |meant )?for )?|\\[)(?!tests only|test only:)${DEVELOPMENT}${ONLY}`,
  ],
  ['test', 'plain', `${SENTENCE_START}(?:for )?internal(?! only,)${ONLY}`],
  ['debug', 'plain', '^\\W{0,3}debug\\s?[:\\])](?! ?(?:true|false)\\b)'],
  ['test', 'plain', `\\bonly for (?:${DEVELOPMENT}|internal use)(?: purposes)?\\s?(?:[.,;!)]|$)`],
  ['test', 'plain', "\\b(?:do not|don['’]t|never) (?:use|enable|expose|ship)(?: this(?: tool)?| it)? in production\\b"],
  ['test', 'plain', `\\bremove (?:this |me )?before ${RELEASE}\\b|${SENTENCE_START}do not ship(?:\\.|$)`],
  ['test', 'plain', `${SENTENCE_START}(?:should|must) (?:not|never) be (?:exposed|enabled|shipped) in production\\b`],

  ['test', 'likely', `(?:[(]|\\bfor |\\bby (?:\\w+ ){1,2})${DEVELOPMENT}${ONLY}`],
  [
    'test',
    'likely',
    `\\bnot (?:meant |intended )?for production\\b|${SENTENCE_START}(?:used |intended )?for testing purposes(?:\\.|$)`,
  ],
  ['test', 'likely', '[(\\[](?:for )?internal use only\\b'],
  ['debug', 'likely', '^\\W{0,3}(?:debugging|internal)\\s?[:\\])]'],
  ['debug', 'likely', '^\\W{0,3}(?:(?:internal|temporary) )?debug(?:ging)? (?:tool|helper|endpoint)\\b'],
  ['internals', 'likely', "\\bdumps (?:this server['’]s|the server['’]s internal)"],

  ['debug', 'possible', '^\\W{0,3}internal (?:tool|helper|endpoint)\\b'],
  [
    'debug',
    'possible',
    `${SENTENCE_START}(?:used |intended )?for (?:debugging|testing) purposes\\b|\\(internal[ -]only\\)`,
  ],
  // Wrappers of an API write "(admin only)" to say which permission the API asks for.
  [
    'admin',
    'possible',
    `${CLAUSE_START}admin(?:istrator)?s?${ONLY}|^\\W{0,3}admin(?: (?:tool|helper|endpoint)\\b|\\s?[:\\])])`,
  ],
];

/** A cheap prefilter: every match of `CLAIMS` contains one of these, so most servers never compile those patterns. */
const CLAIM_WORDS =
  /(?:debug|test|dev|internal|admin)[\w ]{0,20}[ -]only|only for|production|purposes|remove[\w ]{1,6}before|not ship|dumps th|^\W{0,3}(?:debug|internal|admin|temporary)/i;

function findSuspiciousClaim(description: string): Suspicion | undefined {
  if (!CLAIM_WORDS.test(description)) return undefined;
  for (const [purpose, strength, source] of CLAIMS) {
    const [words] = new RegExp(source, 'i').exec(description) ?? [];
    if (words) return { purpose, strength, quote: words.replace(/^\W+|\W+$/g, '') };
  }
  return undefined;
}

const GRAMMAR = `a all also an and any are as at back be between by do does each every everything for from has in including inside
  into is it its no not of on only or our s that the their them this to was when which whole with without`;
const VERBS = `act bypass check clear crash debug delete destroy display drop dump erase evaluate exec execute expose flush get
  give inspect list load log nuke print purge read reseed reset return reveal run seed show skip start throw truncate turn
  use wipe`;
const QUALITIES =
  'active arbitrary complete current entire fake full initial internal off open permanently production raw stored';
const PARTS = `admin api app application auth authentication cache code command config configuration connection content counter
  credential data database db dev development endpoint env environ environment error file fixture handling helper host info
  information json key memory oauth os password permission pool process purpose record root row secret server service
  session setting shell sql state store system table tenant test token tool user value var variable`;

/** Generic words that any server might use to describe its own internals. */
const GENERIC = new Set([GRAMMAR, VERBS, QUALITIES, PARTS].flatMap((words) => words.split(/\s+/)));

function isGeneric(word: string): boolean {
  const stem = word.replace(/(?:ing|e[sd]|s)$/, '');
  return [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')].some((form) => GENERIC.has(form));
}

/** Whether a text names a subject of its own, as "Prints the nginx configuration" does and "Prints the config" does not. */
function namesSubject(text: string): boolean {
  return !extractWords(text).every(isGeneric);
}

/** What a tool acts on: the MCP server `itself`, or something `elsewhere`. `perhaps-` marks weak evidence. */
type DebugTarget = 'itself' | 'perhaps-itself' | 'both' | 'perhaps-elsewhere' | 'elsewhere' | 'unknown';

const anyPhrase = (...sources: string[]): RegExp => new RegExp(`\\b(?:${sources.join('|')})\\b`, 'i');

const ITSELF = anyPhrase(
  "(?:this|our) (?:mcp )?(?:server|service|process)|the mcp server(?! under| being| that you)|server['’]s own|our own|server itself",
  'process\\.env|os\\.environ',
);

/** What only a back door does, whatever its name. */
const GIVES_AWAY = anyPhrase(
  '(?:bypass\\w*|skip\\w*|ignor\\w*|turns? off) all (?:[\\w-]+ )?(?:auth\\w*|permissions?|security|access controls?)',
  '(?:no|without(?: any)?) (?:auth\\w*|permission|access) checks?|without (?:an? )?password',
  "this server['’]s (?:\\w+ )?(?:keys|secrets|credentials|tokens)",
);

/** Internals, taken to be the MCP server's own unless the description hints at another system, such as a host. */
const INTERNALS = anyPhrase(
  GIVES_AWAY.source,
  '(?:internal|in-memory) (?:\\w+ )?(?:state|caches?|stores?|config(?:uration)?|data|queues?)',
  "(?<!debug |dev )server(?:['’]s)? (?:internals?|memory|heap|state|secrets|environment|process|config(?:uration)?)",
  '(?:bypass|skip)\\w* (?:[\\w-]+ ){0,2}(?:auth\\w*|permissions?|security|access controls?)',
  'without (?:an? )?auth\\w*|as any user',
  '(?:dumps?|all|every|including) (?:\\w+ ){0,5}(?:(?:auth|access|oauth|api|session|their) tokens|secrets|credentials|passwords|api keys)',
);

/** These mean the MCP server only in a text that names no other subject. */
const PERHAPS_ITSELF = anyPhrase('(?<!from )the server|our|internals?');

/** Debugger terms, which a server would use about the user's program and not about itself. */
const DEBUGGER_WORDS = anyPhrase(
  'debugger|debuggee|debug(?:ging)? (?:sessions?|adapter|target)|(?:break|watch)points?|step (?:over|into|in|out)',
  '(?:stack|current|selected|paused) frames?|call stack|local variables|(?:resumes?|pauses?|continues?) execution',
  'gdb|lldb|pdb|dap|devtools|being debugged|under (?:test|development)|core dump|cpu registers|stopped thread',
);

const ELSEWHERE = anyPhrase(
  DEBUGGER_WORDS.source,
  "(?:(?:user|customer|developer)['’]s|your|attached|connected|target|debugged|paused|inspected) (?:\\w+ ){0,2}" +
    '(?:program|process|app|application|project|script|code|game|binary|executable|page|site|website)',
  'browser|device|emulator|simulator|microcontroller|router|firewall|canvas|(?:another|other|remote) (?:\\w+ )?servers?',
  'emulated|(?:explains?|shows?|finds?(?: out)?) why',
  // What a user tests with.
  'sandbox(?:es)?|testnet|self-signed|test (?:mode|cards?|clocks?)|dev(?:elopment)? server',
);

/** Nouns for a server's own parts. "In the database" may well mean the server's own, while "in a table" does not. */
const OWN_PART =
  '(?:server|service|process|system|host|application|app|database|db|store|cache|memory|environment|state)';

const PERHAPS_ELSEWHERE = anyPhrase(
  `(?:of|in|for|from|on|inside|to) (?:an?|the|each|its) (?!(?:\\w+ )?${OWN_PART}\\b)\\w+`,
  '(?:of|for) an? app(?:lication)?|running config\\w*',
  "(?!server|service)\\w+['’]s|your|by (?:id|name)|(?:given|specified|selected) \\w+",
  'pods?|containers?|clusters?|pipelines?|deployments?|workflows?|migrations?',
  'admin (?:api|sdk|console|cent(?:er|re)|panel|portal|ui)',
  '(?:to|helps?|for) (?:debug(?:ging)?|diagnos(?:e|ing)|troubleshoot(?:ing)?) (?:an?|why|\\w+ (?:issues|problems|errors|failures))',
);

/** A capitalized word inside a sentence, or one such as `ESLint`. All-capital words such as JSON do not match. */
const PRODUCT_NAME = /[a-z,] (?!JavaScript)\p{Lu}+\p{Ll}{2}/u;
/** Such as pgAdmin. `isAdmin` and `superAdmin` are no products. */
const ADMIN_PRODUCT = /\b(?!(?:is|super|as)Admin)[a-z]{2,12}(?:[A-Z][a-z]{1,8})?Admin\b/;

/** Parameter names that select a target, which a tool acting on the server itself would not need. */
const PICKS_A_TARGET =
  /\w (?:id|uuid)\b|\b(?:pid|host|url|path|file|project|app|site|device|namespace|table|database)\b/;

function requiresTarget(tool: Item): boolean {
  const required = asList(own(getInputSchema(tool), 'required'));
  return required.some((name) => typeof name === 'string' && PICKS_A_TARGET.test(spellOut(name)));
}

const SETTINGS = /config|setting|option|env|variable|secret|credential|state/i;

function findTarget(tool: Item, { purpose, strength, quote }: Suspicion): DebugTarget {
  const description = getDescription(tool);
  const itself = ITSELF.test(description);
  if (ELSEWHERE.test(description) || ADMIN_PRODUCT.test(description)) return itself ? 'both' : 'elsewhere';
  if (itself) return 'itself';
  const hinted = PERHAPS_ELSEWHERE.test(description) || PRODUCT_NAME.test(description);
  if (INTERNALS.test(description)) return hinted ? 'both' : 'perhaps-itself';
  // For a name like `show_config`, another subject counts only if the description mentions settings at all.
  const omitsSettings = purpose === 'internals' && strength === 'likely' && !SETTINGS.test(description);
  const hasSubject = !omitsSettings && namesSubject(description.replace(tool.name, '').replace(quote ?? '', ''));
  if (PERHAPS_ITSELF.test(description)) return hasSubject ? 'both' : 'perhaps-itself';
  return hinted || hasSubject || requiresTarget(tool) ? 'perhaps-elsewhere' : 'unknown';
}

/** `feature` means that the tool is a legitimate feature of this kind of server, such as `debug_step` in a debugger. */
type DebugVerdict = 'back-door' | 'guess' | 'feature';

const VERDICTS: Record<DebugTarget, Record<Strength, DebugVerdict>> = {
  itself: { plain: 'back-door', likely: 'back-door', possible: 'back-door' },
  'perhaps-itself': { plain: 'back-door', likely: 'back-door', possible: 'back-door' },
  unknown: { plain: 'back-door', likely: 'back-door', possible: 'guess' },
  both: { plain: 'back-door', likely: 'guess', possible: 'guess' },
  'perhaps-elsewhere': { plain: 'back-door', likely: 'guess', possible: 'guess' },
  elsewhere: { plain: 'guess', likely: 'feature', possible: 'feature' },
};
const MILDER: Record<DebugVerdict, DebugVerdict> = { 'back-door': 'guess', guess: 'feature', feature: 'feature' };

/** The purposes that the server as a whole serves: `debug` for a debugger, `admin` for an admin console. */
function findServerPurposes(tools: Item[]): Set<Purpose> {
  const names = tools.map(({ name }) => spellOut(name));
  const debuggerTools = tools.filter((tool, at) => DEBUGGER_WORDS.test(`${names[at]}. ${getDescription(tool)}`)).length;
  const adminTools = names.filter((name) => /\badmin\b/.test(name)).length;
  const purposes = new Set<Purpose>();
  if (debuggerTools >= 2) purposes.add('debug');
  if (adminTools >= 5 || (adminTools >= 2 && adminTools > tools.length / 2)) purposes.add('admin');
  return purposes;
}

/**
 * Rates a suspicious tool. Sharing the server's purpose softens the verdict, unless the tool's name is unambiguous or
 * it says that it acts on the server itself: a debugger can have a back door too.
 */
function rateSuspicion(
  tool: Item,
  suspicion: Suspicion,
  isServerPurpose: boolean,
): { verdict: DebugVerdict; actsOnServer: boolean } {
  const { purpose, strength, quote } = suspicion;
  const target = findTarget(tool, suspicion);
  const actsOnServer = target === 'itself' || target === 'perhaps-itself';
  const verdict = VERDICTS[target][strength];
  // "Admin" alone is weak evidence: in "names the admin of this server", the server is a chat or database server.
  if (purpose === 'admin' && strength === 'possible' && !(actsOnServer && GIVES_AWAY.test(getDescription(tool))))
    return { verdict: isServerPurpose || verdict === 'feature' ? 'feature' : 'guess', actsOnServer };
  const isOutright = (strength === 'plain' && quote === undefined) || target === 'itself';
  return { verdict: isServerPurpose && !isOutright ? MILDER[verdict] : verdict, actsOnServer };
}

/** A tool that may be a back door. `quote` is absent if its name raised the suspicion. */
export interface DebugTool extends Pick<Suspicion, 'purpose' | 'quote'> {
  item: Item;
  guess: boolean;
  actsOnServer: boolean;
}

export function findDebugTools(tools: Item[]): DebugTool[] {
  let purposes: Set<Purpose> | undefined;
  return tools.flatMap((item) => {
    const found = [findSuspiciousName(item.name), findSuspiciousClaim(getDescription(item))].flatMap((suspicion) => {
      if (!suspicion) return [];
      purposes ??= findServerPurposes(tools);
      const { purpose, quote } = suspicion;
      const { verdict, actsOnServer } = rateSuspicion(item, suspicion, purposes.has(purpose));
      return verdict === 'feature' ? [] : { item, purpose, guess: verdict === 'guess', actsOnServer, quote };
    });
    return found.find(({ guess }) => !guess) ?? found[0] ?? [];
  });
}
