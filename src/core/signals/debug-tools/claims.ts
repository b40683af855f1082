import type { Purpose, Strength, Suspicion } from './suspicion.js';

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
const PATTERNS = CLAIMS.map(([purpose, strength, source]) => ({ purpose, strength, pattern: new RegExp(source, 'i') }));

/** A cheap prefilter: every match of `CLAIMS` contains one of these, so most servers never compile those patterns. */
const KEY_WORDS =
  /(?:debug|test|dev|internal|admin)[\w ]{0,20}[ -]only|only for|production|purposes|remove[\w ]{1,6}before|not ship|dumps th|^\W{0,3}(?:debug|internal|admin|temporary)/i;

export function findSuspiciousClaim(description: string): Suspicion | undefined {
  if (!KEY_WORDS.test(description)) return undefined;
  for (const { purpose, strength, pattern } of PATTERNS) {
    const [words] = pattern.exec(description) ?? [];
    if (words) return { purpose, strength, quote: words.replace(/^\W+|\W+$/g, '') };
  }
  return undefined;
}
