import { existsSync } from 'node:fs';
import { escapeRegExp, extractWords, namesCredential } from '../../core/model/index.js';
import {
  findBareTokens,
  findSecrets,
  readVariable,
  resolveOptions,
  type Secret,
  type ServerOptions,
  splitHeader,
  splitVariable,
} from '../../mcp/index.js';
import { listMentions, nameInputVariable, SYSTEM_VARIABLE, type Target } from '../../project/index.js';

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
  const words = splitWords(value);
  const nameWords = extractWords(name);
  return (
    words.some((word) => MARKED.test(word)) && words.every((word) => MADE_UP.test(word) || nameWords.includes(word))
  );
}

/** What flags say of a server, with a variable in the place of each real credential. */
interface Hidden {
  command: string[];
  url?: string;
  env: Record<string, string>;
  headers: Record<string, string>;
  /** The values of those variables. */
  variables: Record<string, string>;
}

function isReal({ name, value }: Secret): boolean {
  const namesFile = /(?:file|path|dir|credentials)$/i.test(name) && existsSync(value);
  const isSetting = /[_-](?:limit|ttl|timeout|mode|type|enabled|header)$/i.test(name) && /^[\w-]{1,15}$/.test(value);
  return !namesFile && !isSetting && !value.includes('${') && !isDummy(value, name);
}

/** The real credentials in one part of a server's description. */
function findReal(part: Partial<ServerOptions>): Secret[] {
  return findSecrets(resolveOptions('', { env: [], headers: [], ...part })).filter((one) => !one.bare && isReal(one));
}

function findRealTokens(text: string, name: string): Secret[] {
  return existsSync(text) ? [] : findBareTokens(name, text).filter(isReal);
}

export function hideCredentials(options: ServerOptions, server: string): Hidden {
  const variables: Record<string, string> = {};
  const refer = ({ name, value }: Secret): string => {
    // The shell has already expanded `$TOKEN`, so recover the variable's name by searching for its value.
    const exported = Object.keys(process.env).find(
      (one) => process.env[one] === value && namesCredential(one) && !SYSTEM_VARIABLE.test(one),
    );
    const stem = exported ?? nameInputVariable(name);
    let variable = stem;
    for (let number = 2; (variables[variable] ?? value) !== value; number++) variable = `${stem}_${number}`;
    variables[variable] = value;
    return `\${${variable}}`;
  };
  const hide = (text: string, secrets: Secret[]): string =>
    secrets.reduce(
      (rest, secret) =>
        rest.replace(new RegExp(`(?<![\\w{.-])${escapeRegExp(secret.value)}(?![\\w.-])`, 'g'), () => refer(secret)),
      text,
    );

  const env = options.env.map(splitVariable).map(([name, value]) => {
    if (value === undefined) return [name, `\${${name}}`];
    const isSecret = [...findReal({ env: [`${name}=${value}`] }), ...findRealTokens(value, name)].length > 0;
    return [name, isSecret && !isDummy(value, name) ? refer({ name, value }) : value];
  });
  const headers = options.headers.map((line) => {
    const [name, value] = splitHeader(line);
    const variable = /^authorization$/i.test(name) ? `${server}-token` : name;
    const secrets = findReal({ headers: [line] }).map((secret) => ({ ...secret, name: variable }));
    return [name, hide(value, secrets)];
  });
  const inCommand = findReal({ command: options.command });
  const command = (options.command ?? []).map((word) =>
    hide(word, [...inCommand, ...findRealTokens(word, `${server}-token`)]),
  );
  const { url } = options;
  // A URL that a variable completes need not be valid as it is written.
  const isUrlSecret =
    url !== undefined &&
    (URL.canParse(url) || !url.includes('${')) &&
    [...findReal({ url }), ...findRealTokens(url, '')].length > 0;
  return {
    command,
    url: isUrlSecret ? refer({ name: `${server}-url`, value: url }) : url,
    env: Object.fromEntries(env),
    headers: Object.fromEntries(headers),
    variables,
  };
}

/** A variable that the workflow gives to the check: a dummy value as it is, and any other from a repository secret. */
export type JobVariable = { name: string; value: string } | { name: string; secret: string };

/** GitHub reserves the names of secrets that start with `GITHUB_`, and `GITHUB_TOKEN` would be the job's own token. */
function nameSecret(variable: string): string {
  return variable.toUpperCase().replace(/^GITHUB_/, 'MCP_$&');
}

/** The variables that the servers cannot do without, and the optional ones that their snapshots were taken with. */
export function listJobVariables(targets: Target[], options: Pick<ServerOptions, 'env'>): JobVariable[] {
  const names = targets.flatMap(({ entry }) =>
    listMentions(entry).flatMap(({ name, fallback }) => {
      const isOptional = fallback !== undefined || entry?.optionalVariables?.includes(name);
      return !isOptional || readVariable(name, options) ? [name] : [];
    }),
  );
  return [...new Set(names)]
    .filter((name) => !SYSTEM_VARIABLE.test(name))
    .map((name) => {
      const value = readVariable(name, options);
      return value && isDummy(value, name) ? { name, value } : { name, secret: nameSecret(name) };
    });
}
