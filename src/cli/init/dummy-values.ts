import { extractWords } from '../../core/model/index.js';

/** Words that say that a value is made up. */
const DUMMY =
  'dummy|fake|test(?:ing)?|example|sample|mock|stub|demo|placeholder|change|replace|unused|unset|none|null|not|invalid|your|my|foo|bar|todo|redacted|ci|local|dev|true|false|x{3,}|0{4,}';
/** Words that may accompany a `DUMMY` word, and key prefixes that servers require, as in `sk-ant-dummy`. */
const FILLER =
  'a|an|the|me|for|here|real|used|set|needed|only|api|access|auth|bot|client|key|token|secret|password|pass|value|id|user|bearer|sk|pk|ant|proj|ghp|github|pat|glpat|xox[abp]|ntn|tvly|hf|abc|1234?5?6?|\\d{1,3}';
const MADE_UP = new RegExp(`^(?:${DUMMY}|${FILLER})$`);
const MARKED = new RegExp(`^(?:${DUMMY})$`);
const RUN_TOGETHER = new RegExp(`^(${DUMMY})(${FILLER})(${FILLER})?$`);
const GENERIC = /^(?:.{0,3}|(.)\1+|<[^<>]+>|secret|token|password|(?:api[_-]?)?key|abc123|12345?6?)$/is;

function splitWords(value: string): string[] {
  return extractWords(value).flatMap((word) => RUN_TOGETHER.exec(word)?.slice(1).filter(Boolean) ?? [word]);
}

/**
 * Whether a credential is made up, like `dummy` or `sk-test-123`, so that it can be written into a file. Every word must
 * be a known one or come from the credential's `name`: `sk_test_4eC39Hq` is a real key.
 */
export function isDummy(value: string, name: string): boolean {
  if (GENERIC.test(value)) return true;
  const [, user, password] =
    /^[\w+]+:\/\/([^/:@]*)(?::([^/@]*))?@(?:localhost|127\.0\.0\.1)(?:[:/][\w/]*)?$/.exec(value) ?? [];
  if (user !== undefined) return password === user || isDummy(password ?? '', name);
  const [words, nameWords] = [splitWords(value), extractWords(name)];
  return (
    words.some((word) => MARKED.test(word)) && words.every((word) => MADE_UP.test(word) || nameWords.includes(word))
  );
}
