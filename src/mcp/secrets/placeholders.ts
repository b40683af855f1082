import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  createReplacer,
  credentialsIn,
  extractWords,
  findPlaceholders,
  groupBy,
  type Json,
  keepStoredText,
  listItemsWithKind,
  listSpellings,
  type Manifest,
  mapStrings,
  own,
  readSnapshotJson,
  replaceInStored,
  restoreValues,
  type Scrub,
  type Substitution,
  sha256,
  toSnapshot,
  UNNAMED_SECRET,
} from '../../core/model/index.js';
import { listFoldersAbove } from '../../files/index.js';
import { LOOPBACK, type Server } from '../server.js';
import {
  dropScheme,
  findSecrets,
  isOrdinary,
  knownTokens,
  MARKED_TOKEN,
  MIN_WORD_LENGTH,
  RANDOM,
  rebuildOnNewToken,
  type Secret,
  TOKEN_START,
  TOKEN_TEXT,
} from './find.js';

/** Matches where a path starts, so that `/root` is not found in `/var/root`, `{id}/root` or `https://root`. */
const PATH_START = String.raw`(?:(?<![\w.~#}\])/\\-])(?<![\w/]\*|\w>)|(?<=:/{2,3}))`;
/** Matches where a path segment ends, so that `/root` is not found in `/roots` or `/root.d`. */
const NAME_END = String.raw`(?![\w@~-]|\.\w|%[\dA-F]{2})`;

/** A folder's placeholder, with the ways in which programs write its `paths`; `undefined` for a disk's root. */
export function describeFolder(placeholder: string, paths: readonly string[]): Substitution | undefined {
  const trimmed = paths.map((path) => path.replace(/[\\/]+$/, '')).filter((path) => /[\\/]/.test(path));
  const windowsPath = trimmed.some((path) => /^(?:[a-z]:|\\)\\/i.test(path));
  const spellings = trimmed.flatMap((path) => {
    if (!windowsPath) return [path, encodeURI(path), path.replace(/^\/private(?=\/(?:var|tmp)\/)/, '')];
    const drives = [path, path.charAt(0).toLowerCase() + path.slice(1), path.charAt(0).toUpperCase() + path.slice(1)];
    return drives.flatMap((native) => {
      const slashed = native.replaceAll('\\', '/');
      const inUrl = `/${encodeURI(slashed)}`;
      return [native, native.replaceAll('\\', '\\\\'), slashed, `/${slashed}`, inUrl, inUrl.replace(':', '%3A')];
    });
  });
  if (spellings.length === 0) return undefined;
  return { placeholder, spellings: [...new Set(spellings)], before: PATH_START, after: NAME_END, windowsPath };
}

function resolveLinks(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

/** The folders whose paths differ between a laptop and CI. `project` is the folder of the config. */
function findFolders({ command, url, env, isolated, tmpDir }: Server, project: string): Substitution[] {
  // A hosted server does not know this machine's folders, so any match would be a coincidence.
  if (!command && url !== undefined && !LOOPBACK.test(new URL(url).hostname)) return [];
  const home = env.HOME ?? homedir();
  const checkout = listFoldersAbove(project).find((folder) => existsSync(join(folder, '.git')));
  // A shell keeps the path by which a folder was entered, symbolic links included.
  const entered = isolated ? [] : listFoldersAbove(process.env.PWD ?? '/');
  const folders = { tmp: tmpDir?.path, project, checkout: checkout === home ? undefined : checkout, home };
  const seen = new Set<string>();
  return Object.entries(folders).flatMap(([name, path]) => {
    const real = path && resolveLinks(path);
    if (!path || !real || seen.has(real)) return [];
    seen.add(real);
    return describeFolder(`<dir:${name}>`, [path, real, ...entered.filter((one) => resolveLinks(one) === real)]) ?? [];
  });
}

/** A value this long is replaced wherever it appears. A shorter one could be an ordinary word in a description. */
const MIN_UNIQUE_LENGTH = 16;
/** An escape such as `%3A` ends a word too. */
const WHOLE_WORD = { before: '(?:(?<![A-Za-z\\d])|(?<=%[\\dA-F]{2}))', after: '(?![A-Za-z\\d])' };
const PASSWORD_NAME =
  /(?:pass(?:word|wd|phrase)?|[_-]pwd?|mnemonic|secret|token|(?:api|access|secret|private|license)[_-]?key|authorization|(?:^|[_-])pat)$/i;
/** `names` holds the server's tool names. A word of theirs, such as `postgres`, is no secret even as a password. */
function isDistinctive({ name, value, url, variable }: Secret, names: string): boolean {
  // The name counts only for a value that is written out: `SORT_KEY=created` is a setting.
  const isNamed = PASSWORD_NAME.test(name) || (/key$/i.test(name) && /\d/.test(value));
  if (value.length < MIN_WORD_LENGTH || !(variable || url !== undefined || isNamed)) return false;
  const context = extractWords(`${name} ${url ?? ''} ${/^[a-z_-]+$/i.test(value) ? names : ''}`);
  return !isOrdinary(value, context);
}

/** The patterns that must surround a value for it to be replaced; `undefined` if it is never replaced. */
function chooseBoundaries(
  value: string,
  holders: Secret[],
  names: string,
): Pick<Substitution, 'before' | 'after'> | undefined {
  if (value.length >= MIN_UNIQUE_LENGTH) return {};
  if (holders.some((holder) => isDistinctive(holder, names))) return WHOLE_WORD;
  const inUrl = holders.some(({ url }) => url !== undefined);
  return inUrl ? { before: '(?<=://[^/:@\\s]{0,256}:)', after: '(?=@)' } : undefined;
}

function listNames(holders: Secret[]): string[] {
  return [...new Set(holders.map(({ name }) => name.replace(/[<>|\s]/g, '_')))].sort();
}

/**
 * Names a placeholder after the environment variables that the value came from, or else after its headers or flags. All
 * names are included: with just one, a server that switched from one to another would go unnoticed.
 */
function createPlaceholder(holders: Secret[]): string {
  const variables = holders.filter(({ variable }) => variable);
  return `<secret:${listNames(variables.length > 0 ? variables : holders).join('|')}>`;
}

/**
 * The snapshot's placeholder for a value, if any. The guard sees more variables than the snapshot did, so a newly built
 * placeholder could differ.
 */
function findPinnedPlaceholder(holders: Secret[], pinned: ReadonlySet<string>): string | undefined {
  const names = listNames(holders);
  const fits = (placeholder: string): boolean =>
    placeholder
      .slice('<secret:'.length, -1)
      .split('|')
      .every((name) => names.includes(name));
  return [createPlaceholder(holders), ...pinned].find((one) => pinned.has(one) && fits(one));
}

/** Two values under one name, as when a flag is repeated, are numbered in their order. */
function numberRepeats(secrets: Secret[]): Secret[] {
  return [...groupBy(secrets, ({ name }) => name).values()].flatMap((named) => {
    const values = [...new Set(named.map(({ value }) => value))];
    return named.map((secret) => {
      const at = values.indexOf(secret.value);
      return at === 0 ? secret : { ...secret, name: `${at + 1}.${secret.name}` };
    });
  });
}

/** Whether no text can hold this value by chance, as it can hold a word, or a setting such as a region or a URL. */
function isCertain({ name, value, url }: Secret): boolean {
  if (RANDOM.test(value) || /^\d{9,}(?<!000)$/.test(value)) return true;
  const isWord = value.length < MIN_UNIQUE_LENGTH && /^[a-z]+$/i.test(value);
  const isNamed = url !== undefined || PASSWORD_NAME.test(name) || /key$/i.test(name);
  return isNamed && value.length >= MIN_WORD_LENGTH && !isWord && !isOrdinary(value);
}

/** A placeholder for each secret. With `pinned`, only those placeholders are used. */
function nameSecrets(secrets: Secret[], names: string, pinned?: ReadonlySet<string>): Substitution[] {
  return [...groupBy(numberRepeats(secrets), ({ value }) => value)].flatMap(([value, holders]) => {
    const boundaries =
      pinned && value.length < MIN_UNIQUE_LENGTH ? WHOLE_WORD : chooseBoundaries(value, holders, names);
    const placeholder = pinned ? findPinnedPlaceholder(holders, pinned) : createPlaceholder(holders);
    const isCredential = holders.some(isCertain);
    return boundaries && placeholder
      ? [{ placeholder, spellings: listSpellings(value), isCredential, ...boundaries }]
      : [];
  });
}

/**
 * The values that version 1.0 replaced by `<secret>`. The set must not change, or 1.0 snapshots would stop matching.
 */
function findUnnamedSecrets({ variables, env, headers, url = '' }: Server): Substitution {
  const query = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  const credentials = [...Object.entries({ ...variables, ...env }), ...query].flatMap(([name, value]) =>
    credentialsIn(name, value),
  );
  const spellings = [...Object.values(variables), ...Object.values(headers), ...credentials]
    .filter(({ length }) => length >= MIN_UNIQUE_LENGTH)
    .flatMap((value) => [
      value,
      dropScheme(value),
      ...value.split(/\r?\n/).filter(({ length }) => length >= MIN_UNIQUE_LENGTH),
    ])
    .flatMap(listSpellings);
  return { placeholder: UNNAMED_SECRET, spellings: spellings.filter(({ length }) => length >= MIN_UNIQUE_LENGTH) };
}

/** The config's path and its `mask`. */
export interface ScrubSettings {
  path: string;
  mask: RegExp[];
}

export interface ServerScrub extends Scrub {
  redact(text: string): string;
  /** A stored definition with the real values put back. `live` is the same item as the server lists it now. */
  restore(stored: Json, live?: Json): Json;
}

interface Known {
  /** The names of the server's tools. */
  names?: string;
  /** The only placeholders to use. */
  used?: ReadonlySet<string>;
  /** The definitions in the server's snapshot. */
  readStored(): Json[];
}

const TOKEN = '<secret:oauth-token>';
const EXPOSED = '<secret:exposed>';
const MARKED_TOKENS = new RegExp(MARKED_TOKEN, 'g');
const findTokens = (text: string): string[] => text.match(MARKED_TOKENS) ?? [];
const UNKNOWN_TOKEN: Substitution = {
  placeholder: '<secret:token-by-prefix>',
  spellings: [],
  pattern: TOKEN_TEXT,
  before: TOKEN_START,
  digest: (token) => sha256(token).slice(0, 16),
  isCredential: true,
};

/** Releases before 3.0 stored such a token as it is, or in the pieces that a mask left of it. */
function mayHoldBareToken(stored: Json[]): boolean {
  const text = JSON.stringify(stored);
  if (text.includes(UNKNOWN_TOKEN.placeholder.slice(0, -1))) return false;
  return findTokens(text).length > 0 || /[\w-]<masked>|<masked>[\w-]/.test(text);
}

/** Maps a stored text to one with `<secret:exposed>` in the place of each credential. */
function concealCredentials(substitutions: Substitution[]): (text: string) => string {
  const credentials = substitutions.filter(({ isCredential }) => isCredential);
  const expose = createReplacer(credentials.map((one) => ({ ...one, placeholder: EXPOSED })));
  return (text) => (expose(text).includes(EXPOSED.slice(0, -1)) ? replaceInStored(text, expose) : text);
}

function createScrub(server: Server, config: ScrubSettings, { names = '', used, readStored }: Known): ServerScrub {
  const folders = findFolders(server, dirname(config.path));
  // A variable such as `${HOME}` gets its folder's placeholder, even where the path is long enough to count as a
  // secret.
  const secrets = findSecrets(server).filter(
    ({ value }) => !folders.some(({ spellings }) => spellings.includes(value)),
  );
  const fixed =
    used?.size === 1 && used.has(UNNAMED_SECRET)
      ? [findUnnamedSecrets(server)]
      : [
          ...nameSecrets(secrets, names, used),
          ...folders.filter(({ placeholder }) => used?.has(placeholder) ?? true),
          ...(used && mayHoldBareToken(readStored()) ? [] : [UNKNOWN_TOKEN]),
        ];
  const addTokens = (tokens: readonly string[]): Substitution[] =>
    tokens.length > 0
      ? [...fixed, { placeholder: TOKEN, spellings: tokens.toReversed().flatMap(listSpellings) }]
      : fixed;
  const redactLimit = createReplacer(fixed.filter(({ isCredential }) => isCredential));
  const conceal = concealCredentials(fixed);
  // With `used`, what is served is compared with the snapshot as it is, and nothing is written.
  const hasCredential = (text: string): boolean => !used && conceal(text) !== text;
  return {
    mask: config.mask,
    findTokens,
    redactLimit: keepStoredText(redactLimit, readStored, hasCredential),
    redact: rebuildOnNewToken((tokens) => keepStoredText(createReplacer(addTokens(tokens)), readStored, hasCredential)),
    restore: (stored, live) => restoreValues(stored, addTokens(knownTokens()), live),
  };
}

const listDefinitions = (manifest: Manifest | undefined): Json[] =>
  manifest ? listItemsWithKind(manifest).map(([, { name, definition }]) => [name, definition]) : [];

/**
 * Puts placeholders into what a server lists. Given the `pinned` manifest that the result is to be compared with, it
 * uses the placeholders of that manifest and no others.
 */
export function createServerScrub(server: Server, config: ScrubSettings, pinned?: Manifest): ServerScrub {
  const stored = listDefinitions(pinned);
  return createScrub(server, config, { used: pinned && findPlaceholders(stored), readStored: () => stored });
}

/** Puts placeholders into a new snapshot of `tools`. The committed one is read only if a placeholder is needed. */
export function createCaptureScrub(
  server: Server,
  config: ScrubSettings,
  tools: Json[],
  readCommitted: () => Manifest | undefined,
): Scrub {
  const names = tools.map((tool) => JSON.stringify(own(tool, 'name'))).join(' ');
  const scrub = createScrub(server, config, { names, readStored: () => listDefinitions(readCommitted()) });
  const aliases = Object.entries(server.aliases ?? {});
  const moveBack = (text: string): string => aliases.reduce((rest, [from, to]) => rest.split(from).join(to), text);
  return { ...scrub, redact: (text) => scrub.redact(moveBack(text)) };
}

/** Puts `<secret:exposed>` in the place of each credential of these servers that a stored manifest holds. */
export function createConcealer(servers: Server[]): (stored: Manifest) => Manifest {
  const conceal = concealCredentials([...nameSecrets(servers.flatMap(findSecrets), ''), UNKNOWN_TOKEN]);
  return (stored) => {
    const snapshot = toSnapshot(stored);
    const concealed = mapStrings(snapshot, conceal);
    return concealed === snapshot ? stored : readSnapshotJson(concealed, 'the snapshot');
  };
}
