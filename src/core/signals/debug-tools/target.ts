import { asList, extractWords, getDescription, getInputSchema, type Item, own } from '../../model/index.js';
import type { Suspicion } from './suspicion.js';
import { namesSubject } from './vocabulary.js';

/** What a tool acts on: the MCP server `itself`, or something `elsewhere`. `perhaps-` marks weak evidence. */
export type Target = 'itself' | 'perhaps-itself' | 'both' | 'perhaps-elsewhere' | 'elsewhere' | 'unknown';

const anyOf = (...sources: string[]): RegExp => new RegExp(`\\b(?:${sources.join('|')})\\b`, 'i');

const ITSELF = anyOf(
  "(?:this|our) (?:mcp )?(?:server|service|process)|the mcp server(?! under| being| that you)|server['’]s own|our own|server itself",
  'process\\.env|os\\.environ',
);

/** What only a back door does, whatever its name. */
export const GIVES_AWAY = anyOf(
  '(?:bypass\\w*|skip\\w*|ignor\\w*|turns? off) all (?:[\\w-]+ )?(?:auth\\w*|permissions?|security|access controls?)',
  '(?:no|without(?: any)?) (?:auth\\w*|permission|access) checks?|without (?:an? )?password',
  "this server['’]s (?:\\w+ )?(?:keys|secrets|credentials|tokens)",
);

/** Internals, taken to be the MCP server's own unless the description hints at another system, such as a host. */
const INTERNALS = anyOf(
  GIVES_AWAY.source,
  '(?:internal|in-memory) (?:\\w+ )?(?:state|caches?|stores?|config(?:uration)?|data|queues?)',
  "(?<!debug |dev )server(?:['’]s)? (?:internals?|memory|heap|state|secrets|environment|process|config(?:uration)?)",
  '(?:bypass|skip)\\w* (?:[\\w-]+ ){0,2}(?:auth\\w*|permissions?|security|access controls?)',
  'without (?:an? )?auth\\w*|as any user',
  '(?:dumps?|all|every|including) (?:\\w+ ){0,5}(?:(?:auth|access|oauth|api|session|their) tokens|secrets|credentials|passwords|api keys)',
);

/** These mean the MCP server only in a text that names no other subject. */
const PERHAPS_ITSELF = anyOf('(?<!from )the server|our|internals?');

/** Debugger terms, which a server would use about the user's program and not about itself. */
export const DEBUGGER_WORDS = anyOf(
  'debugger|debuggee|debug(?:ging)? (?:sessions?|adapter|target)|(?:break|watch)points?|step (?:over|into|in|out)',
  '(?:stack|current|selected|paused) frames?|call stack|local variables|(?:resumes?|pauses?|continues?) execution',
  'gdb|lldb|pdb|dap|devtools|being debugged|under (?:test|development)|core dump|cpu registers|stopped thread',
);

const ELSEWHERE = anyOf(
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

const PERHAPS_ELSEWHERE = anyOf(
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
  return required.some((name) => typeof name === 'string' && PICKS_A_TARGET.test(extractWords(name).join(' ')));
}

const SETTINGS = /config|setting|option|env|variable|secret|credential|state/i;

export function findTarget(tool: Item, { purpose, strength, quote }: Suspicion): Target {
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
