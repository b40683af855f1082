import { unescape as unescapeUrl } from 'node:querystring';
import { escapeRegExp, extractWords, listSpellings, namesCredential } from '../../core/model/index.js';
import type { Server } from '../server.js';

/** A value that a server was given and that must stay out of logs and snapshots. */
export interface Secret {
  /** The variable, header or flag that holds it. */
  name: string;
  value: string;
  /** It came from outside the repository, and so is a secret whatever its name. */
  variable?: boolean;
  /** For the password of a URL, the rest of that URL. */
  url?: string;
  /** It was detected only by looking like a token, not by the name of a variable or flag. */
  bare?: boolean;
}

/** A value this long is replaced where it appears as a whole word, unless it is an ordinary word. */
export const MIN_WORD_LENGTH = 6;

const HARMLESS_HEADER = /^(?:accept(?:-\w+)?|content-\w+|cache-control|connection|user-agent|[\w-]+-version)$/i;
const MEDIA_TYPE = /^(?:application|text|image|audio|video|multipart)\/[a-z\d.+-]+(?:; ?charset=[\w-]+)?$/;
/** The password of a URL, or a user name that has no password and is long enough to be a token. */
const URL_PASSWORD = /(:\/\/(?:[^/:@\s]*:|(?=[\w.~%-]{16,}@)))([^/\s]+)(@[^\s/?#]*)/g;
/** `user:password`, but not `host:port` or `image:1.2.3`. */
const USER_AND_PASSWORD = /^[\w.@+-]+:(?![\d.]+$|\/)(\S{8,})$/;
/** `--flag value`, `name=value` or `Header: value` within an argument, a URL or a line for a shell. */
const NAMED_VALUE =
  /(?<![\w-])(?:(--?[\w-]+) +(?!-)|([\w-]+)(?:=|"?: *(?!\/\/)))(?=("[^"]*"|'[^']*'|(?:(?:Bearer|Basic|token) +)?[^\s&;"']+))/gi;

/** A token that stands alone as an argument or in a URL's path. Names of files and packages rarely look like this. */
const BARE_TOKEN =
  /(?<=^|=|:\/\/\S*\/)(?=[\w-]{20})[\w-]{0,999}?(?:(?=[a-z]{0,99}\d)(?=\d{0,99}[a-z])[a-z\d]{12})[\w-]*(?=$|[/?&])/gi;
/** A whole value that looks generated. */
export const RANDOM = /^(?=.*[a-z])(?=(?:.*?\d){2})(?=.*[a-z\d]{12})[\w+=-]{16,999}$/i;
/** Short flags that may carry a secret. `-p` also takes ports and paths, so the value must match `LIKE_A_PASSWORD`. */
const SHORT_FLAGS: Record<string, string> = { '-p': 'password', '-P': 'password', '-k': 'api-key' };
const LIKE_A_PASSWORD = /^(?=.*[a-z])(?=.*[\d!#%^&*])(?!python)\w[\w!#%^&*+$-]{5,}$/i;
/** A token ends before five words in a row. A placeholder in their place would hide a sentence from the reviewer. */
const NO_WORDS = String.raw`(?!(?:[_-](?:[A-Za-z][a-z]{1,19}|[A-Z]{3,20})){5}(?![A-Za-z\d]))`;
/** The tokens that their issuers mark by a prefix. */
const TOKEN_FORMS = [
  String.raw`gh[pousr]_[A-Za-z\d]{30,40}|github_pat${NO_WORDS}_(?:${NO_WORDS}\w){70,90}|glpat${NO_WORDS}-(?:${NO_WORDS}[\w-]){20,26}|npm_[A-Za-z\d]{36}|hf_[A-Za-z\d]{34}`,
  String.raw`sk-(?:ant|proj|svcacct|or)${NO_WORDS}-(?:${NO_WORDS}[\w-]){32,170}|sk-[A-Za-z\d]{32,48}|[sr]k_(?:live|test)_[A-Za-z\d]{24,99}`,
  String.raw`xox[abprs]-\d(?:${NO_WORDS}[A-Za-z\d-]){20,80}|A[KS]IA[A-Z\d]{16}|AIza(?:${NO_WORDS}[\w-]){35}|ntn_[A-Za-z\d]{40,50}`,
].join('|');
/** Matches such a token, but not a description's example, such as `ghp_xxxx…`. */
export const TOKEN_TEXT = String.raw`(?:${TOKEN_FORMS})(?![A-Za-z\d])(?<![xX0]{8}|EXAMPLE)`;
/** A token is not the end of a word, as in `task-…`. It may follow an escape, such as a terminal's colour code. */
export const TOKEN_START = String.raw`(?<!(?<!\\|\[[\d;]{1,20})[a-z])`;
export const MARKED_TOKEN = TOKEN_START + TOKEN_TEXT;
const LAUNCHER = /^(?:run|exec|dlx|npx|uvx|bunx|-y|--yes|--release|-q|--quiet)$/;

/** Stand-in credentials and settings are made of words like these, which schemas and descriptions use too. */
const ORDINARY_WORDS = new Set(
  `access admin api boolean default description development disabled dummy enabled example fake false here integer key
  local localhost mock my none not number object optional password placeholder production properties required sample
  secret set staging string test testing token true unused user value verbose warning your`.split(/\s+/),
);

/** Whether a value is made of ordinary words, or of those in `context`. */
export function isOrdinary(value: string, context: string[] = []): boolean {
  return value
    .toLowerCase()
    .split(/[ _-]/)
    .every((word) => ORDINARY_WORDS.has(word) || context.includes(word));
}

export function findBareTokens(name: string, text: string): Secret[] {
  return (text.match(BARE_TOKEN) ?? []).map((value) => ({ name, value, bare: true }));
}

export function dropScheme(credentials: string): string {
  return credentials.replace(/^(?:Bearer|Basic|token) +/i, '');
}

function findUrlPasswords(name: string, text: string): Secret[] {
  return [...text.matchAll(URL_PASSWORD)].map(({ 1: user, 2: password = '', 3: host, index }) => ({
    name,
    value: password,
    url: `${extractWords(text.slice(Math.max(0, index - 20), index)).at(-1) ?? ''}${user}${host}`,
  }));
}

function findNamedCredentials(text: string): Secret[] {
  return [...text.matchAll(NAMED_VALUE)].flatMap(([, flag, key, value = '']) => {
    const name = (flag ?? key ?? '').replace(/^-+/, '');
    return namesCredential(name) ? [{ name, value: dropScheme(value.replace(/^(["'])(.*)\1$/s, '$2')) }] : [];
  });
}

function findInArguments(command: readonly string[]): Secret[] {
  return command.flatMap((word, at) => {
    const flag = /^--?([\w-]+)$/.exec(command[at - 1] ?? '')?.[1];
    const [, key, assigned] = /^-*([\w-]+)=(.*)$/s.exec(word) ?? [];
    const inside = [...findUrlPasswords('url-password', word), ...findNamedCredentials(word)];
    if (flag && namesCredential(flag) && !word.startsWith('-'))
      return [{ name: flag, value: dropScheme(word) }, ...inside];
    // Three words or more are a line for a shell that starts with a variable, not one value.
    if (key && assigned && namesCredential(key) && !/^\S+ +\S+ /.test(assigned))
      return [{ name: key, value: dropScheme(assigned) }, ...inside];
    const short = flag && SHORT_FLAGS[`${command[at - 1]}`];
    if (short && LIKE_A_PASSWORD.test(word) && !LAUNCHER.test(command[at - 2] ?? ''))
      return [{ name: short, value: word }];
    return inside.length > 0 ? inside : findBareTokens('argument', word);
  });
}

function findInVariable(name: string, value: string, variable: boolean): Secret[] {
  const passwords = findUrlPasswords(`${name}.password`, value);
  const whole = variable || namesCredential(name) || passwords.length > 0;
  const isAddress = variable && passwords.length === 0 && value.includes('://');
  const [, password] = (variable && USER_AND_PASSWORD.exec(value.trim())) || [];
  return [
    // A pasted secret often ends in a line break, which the server trims.
    ...(whole ? [{ name, value: dropScheme(value.trim()) }] : []),
    ...passwords,
    ...(password ? [{ name: `${name}.password`, value: password }] : []),
    ...(isAddress ? findBareTokens(`${name}.token`, value.trim().replace(/[?#].*/s, '')) : []),
    ...findNamedCredentials(whole ? '' : value),
  ].map((secret) => ({ ...secret, variable }));
}

/** Other machines lack this value, so a placeholder for a mere setting would make their snapshots differ. */
function findNearby([name, value]: [string, string]): Secret[] {
  const isAddress = /^(?:\w+:\/\/[^@?]*|[.~]?\/[\w./-]*\.\w+)$/.test(value);
  if (isAddress) return value.includes('://') ? findBareTokens(`${name}.token`, value) : [];
  const found = RANDOM.test(value) ? [{ name, value }] : findInVariable(name, value, false);
  return found.filter((one) => one.value.length >= MIN_WORD_LENGTH && !isOrdinary(one.value, extractWords(name)));
}

/** Forms of a secret that can appear on their own: each line of a multi-line key, or a URL's decoded password. */
function findParts(secret: Secret): Secret[] {
  const { name, value, url } = secret;
  if (url !== undefined) return unescapeUrl(value) === value ? [] : [{ ...secret, value: unescapeUrl(value) }];
  const lines = value.includes('\n') ? value.split(/\r?\n/) : [];
  return lines.flatMap((line, at) =>
    line.length >= 16 ? [{ ...secret, name: `${name}.line${at + 1}`, value: line }] : [],
  );
}

export function findSecrets({
  variables,
  env,
  headers,
  url = '',
  command = [],
  oauth,
  filledIn = [],
  nearby = [],
}: Server): Secret[] {
  const query = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  const secrets: Secret[] = [
    ...Object.entries(variables).flatMap(([name, value]) => findInVariable(name, value, true)),
    ...[...Object.entries(env), ...query].flatMap(([name, value]) => findInVariable(name, value, false)),
    ...Object.entries(headers)
      .filter(([name]) => !HARMLESS_HEADER.test(name))
      .map(([name, value]) => ({ name: name.toLowerCase(), value: dropScheme(value) })),
    ...findInArguments(command),
    ...findBareTokens('url-path', url.replace(/[?#].*/s, '')),
    { name: 'oauth-client-secret', value: oauth?.clientSecret ?? '' },
    { name: 'oauth-refresh-token', value: oauth?.refreshToken ?? '' },
  ];
  const marked = new Set(secrets.filter(({ bare }) => !bare).map(({ value }) => value));
  // Where a secret was found within such a text, that one keeps the placeholder which it gets on a laptop.
  const unmarked = filledIn
    .filter(
      (text) =>
        !secrets.some(({ value }) => text === value || (value.length >= MIN_WORD_LENGTH && text.includes(value))),
    )
    .map((text) => ({ name: url.includes(text) ? 'url' : 'argument', value: text, variable: true }));
  const others = nearby.flatMap(findNearby).filter(({ value }) => !marked.has(value));
  return [...secrets, ...unmarked, ...others]
    .filter(({ bare, value }: Secret) => !bare || !marked.has(value))
    .flatMap((secret) => [secret, ...findParts(secret)])
    .filter(({ value }) => value.trim() !== '' && !MEDIA_TYPE.test(value));
}

const tokens: string[] = [];

/** Every OAuth token that this process has held. The list only grows. A server may echo one, so all are redacted. */
export function knownTokens(): readonly string[] {
  return tokens;
}

export function rememberTokens(...found: (string | undefined)[]): void {
  for (const token of found) if (token && !tokens.includes(token)) tokens.push(token);
}

/**
 * Caches the replacer from `build`, and rebuilds it for each new OAuth token, since the guard renews them as it runs.
 */
export function rebuildOnNewToken(
  build: (tokens: readonly string[]) => (text: string) => string,
): (text: string) => string {
  let built: { tokens: number; replace(text: string): string } | undefined;
  return (text) => {
    const tokens = knownTokens();
    if (built?.tokens !== tokens.length) built = { tokens: tokens.length, replace: build(tokens) };
    return built.replace(text);
  };
}

/** Takes a server's secrets, however short, out of what goes to a log. */
export function createServerRedactor(server: Server): (text: string) => string {
  return rebuildOnNewToken((tokens) => {
    const patterns = [...findSecrets(server).map(({ value }) => value), ...tokens]
      .flatMap(listSpellings)
      .sort((a, b) => b.length - a.length)
      .map((value) => (value.length < 4 ? `(?<![\\w.])${escapeRegExp(value)}(?!\\w)` : escapeRegExp(value)));
    const any = new RegExp([...patterns, MARKED_TOKEN].join('|'), 'g');
    return (text) => text.replace(any, '<secret>');
  });
}
