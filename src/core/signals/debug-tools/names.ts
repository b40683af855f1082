import { extractWords } from '../../model/index.js';
import type { Purpose, Strength, Suspicion } from './suspicion.js';

const DEBUG = '(?:debug|dbg)';
const ADMIN = '(?:admin|superuser|sudo)';
const STORE = '(?:data|database|db|state|tables|everything)';
const WIPE = '(?:reset|wipe|nuke|purge|erase|destroy|drop|truncate|delete|clear|flush)';
const INTERNALS = '(?:config|configuration|env|environment|secrets|credentials|internals?)';

/** Tried in order on the words of a name, joined by spaces. */
const NAMES: [Purpose, Strength, string][] = [
  ['debug', 'plain', '^(?:(?:enable|open|dev|debug|admin) )?back ?door(?: (?:login|access|shell|exec))?$'],
  ['debug', 'plain', `\\b${DEBUG} (?:dump (?:state|all|db|database|server|${INTERNALS})|${WIPE} all ${STORE})\\b`],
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
    `\\b(?:dump|show|print|expose|reveal) (?:(?:all|server|internal) )?${INTERNALS}(?: var(?:iable)?s)?$`,
  ],
  ['internals', 'likely', '^dump (?:all|state|internal)\\b|^(?:get ?|print)env$'],
  [
    'debug',
    'likely',
    `^${DEBUG} (?:dump|show ${INTERNALS}|(?:get )?(?:env|environment|secrets|credentials|internals?))\\b|\\bgod ?mode\\b`,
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
const PATTERNS = NAMES.map(([purpose, strength, source]) => ({ purpose, strength, pattern: new RegExp(source) }));

/** A cheap prefilter: every match of `NAMES` contains one of these, so most servers never compile those patterns. */
const KEY_WORDS =
  /debug|dbg|e2e|auth|door|god|admin|superuser|sudo|only|test|dummy|seed|dev|internal|dump|config|env|secrets|credentials|reset|wipe|nuke|all|everything|db|database/i;

export function findSuspiciousName(name: string): Suspicion | undefined {
  if (!KEY_WORDS.test(name)) return undefined;
  const spaced = extractWords(name)
    .join(' ')
    .replace(/ v\d+$/, '');
  const match = PATTERNS.find(({ pattern }) => pattern.test(spaced));
  if (!match) return undefined;
  const isMarkedPrivate = match.strength === 'possible' && name.startsWith('_');
  return { purpose: match.purpose, strength: isMarkedPrivate ? 'likely' : match.strength };
}
