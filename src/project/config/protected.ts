import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import {
  asList,
  Failure,
  type JsonObject,
  listEntries,
  mapScalars,
  namesCredential,
  own,
  type Scalar,
} from '../../core/model/index.js';
import type { UnguardedServer } from '../../core/rules/index.js';
import { displayPath, type Reader, readIfPresent, readStored, toRelative } from '../../files/index.js';
import { git } from '../git.js';
import { isDisabled } from './clients.js';
import { CONFIG_NAME, type Config } from './config.js';
import {
  CLIENT_FILES,
  type ConfigFile,
  failureAt,
  findClientFolder,
  listClientPaths,
  listRawEntries,
  parseClientFile,
  type RawEntry,
  toFileName,
} from './files.js';
import { nameProgram, parseGuardCommand } from './launch.js';
import { checkTables, type ListedEntry, readEntry } from './settings.js';
import { fillKnownVariables, findBuiltIn, LONE_VARIABLE, listMentions, VARIABLE } from './variables.js';

/** What may stand before driftgate's own name. Any other program would merely be handed the words `driftgate guard`. */
const RUNNER =
  /^(?:cmd \/c ?)?(?:(?:node|npx|bunx|npm exec|pnpm(?: dlx| exec)?|yarn(?: dlx)?)(?: -y| --yes| --no-install| --allow-git=\w+| --)*)?$/;
const DRIFTGATE =
  /(?:^|[\\/])driftgate(?:\.(?:cmd|exe|git))?(?:[@#][\w.^~:-]+)?$|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/;

export { listDifferences } from './clients.js';
export { isAddition, readEntry } from './settings.js';

/** The entries that a client starts from its file. Claude Code's `~/.claude.json` has more for each project. */
export function listStartedEntries(file: ConfigFile): RawEntry[] {
  checkTables(file);
  const inProjects = listEntries(file.content.projects).flatMap(([folder, project]) =>
    listEntries(own(project, 'mcpServers')).map(([name, value]) => ({
      name,
      value,
      file,
      table: ['projects', folder, 'mcpServers'],
    })),
  );
  return [...listRawEntries({ clients: [file] }), ...inProjects].filter((raw) => !isDisabled(raw));
}

/** `undefined` for an entry that driftgate cannot read, such as a Zed extension. It starts no guard. */
function readIfValid(raw: RawEntry): ListedEntry | undefined {
  try {
    return readEntry(raw, false);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Why this config's guard does not stand in front of a client's server; `undefined` if it does. `known` are the config's servers. */
export function findGap(
  { entry, origin: { folder } }: ListedEntry,
  configPath: string,
  known: string[],
): UnguardedServer['cause'] | undefined {
  const guard = parseGuardCommand([entry.command ?? '', ...(entry.args ?? [])]);
  if (!guard || entry.url !== undefined) return 'direct';
  const runner = guard.start.slice(0, -1).map((word, at) => (at === 0 ? nameProgram(word) : word));
  if (!RUNNER.test(runner.join(' ')) || !DRIFTGATE.test(guard.start.at(-1) ?? '')) return 'direct';
  const { config = CONFIG_NAME, servers } = guard;
  const path = resolve(folder, ...[entry.cwd ?? '.', config].map((part) => fillKnownVariables(part, folder)));
  // An absolute path that is not on this machine may be that of the config in someone else's clone.
  const isElsewhere = isAbsolute(config) && !existsSync(path) && basename(path) === basename(configPath);
  if (path !== configPath && !isElsewhere) return 'other-config';
  const isKnown = (asked: string): boolean => known.some((name) => name === asked || toFileName(name) === asked);
  return servers.every(isKnown) ? undefined : 'unknown-server';
}

/** The clients' files under `protected`, and the servers in them that are not behind the guard. */
export interface Protection {
  /**
   * The files that either side lists, as they are now and in the base commit. A pull request that takes a file off the
   * list still shows what it does to that file.
   */
  files: ConfigFile[];
  inBase: ConfigFile[];
  unguarded: UnguardedServer[];
}

/** The committed files of known clients that are not under `protected`, if any file is. */
export async function findOtherClientFiles({ path, settings }: Config): Promise<string[]> {
  const listed = (settings.protected ?? []).map((name) => resolve(dirname(path), name));
  if (listed.length === 0) return [];
  const folders = new Set([dirname(path), ...listed.map(findClientFolder)]);
  // An extension's file is for the project's users, who have no guard.
  const names = CLIENT_FILES.filter((name) => name !== 'gemini-extension.json');
  const found = [...folders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .filter((one) => existsSync(one) && !listed.includes(one));
  const ignored = await Promise.all(found.map((one) => git(dirname(path), ['check-ignore', '--quiet', '--', one])));
  return found.filter((_, at) => ignored[at] === undefined);
}

/** `text`, or if it is a required variable whose value a client's entry holds, that value. */
function fillKeptValue(text: Scalar, { entry, origin: { folder } }: ListedEntry, startedByClient: boolean): Scalar {
  const [, scheme, name = '', fallback] = LONE_VARIABLE.exec(String(text)) ?? [];
  const kept = own(entry.env as JsonObject, name)?.toString();
  if (kept === undefined || fallback !== undefined) return text;
  const isPassedOn = LONE_VARIABLE.test(kept) && listMentions([kept]).some((one) => !one.fallback);
  // A setting such as `MODE` may be in a shell by chance.
  const given = startedByClient || namesCredential(name) ? process.env[name] : undefined;
  if (isPassedOn || (given && given !== fillKnownVariables(kept, folder))) return text;
  return scheme + kept.replace(VARIABLE, (written, one) => (one !== '$' && findBuiltIn(one, folder)) || written);
}

/**
 * Completes the config's `entries` from the protected files at `paths`, where `protect` has left the values of `env`,
 * `headers` and `oauth`. A credential in the environment wins, and so does each value that a client hands to its guard.
 */
export async function fillKeptValues(
  entries: Map<string, ListedEntry>,
  paths: string[],
  read: Reader,
  startedByClient = false,
): Promise<void> {
  const files = await Promise.all(paths.map((path) => readStored(path, read, parseClientFile)));
  for (const raw of listRawEntries({ clients: files.flatMap(({ value }) => value ?? []) })) {
    const server = entries.get(raw.name);
    const client = readIfValid(raw);
    if (!server || !client) continue;
    server.clientFiles.push(raw.file.path);
    const fill = (text: Scalar): Scalar => fillKeptValue(text, client, startedByClient);
    for (const { entry } of [server, ...server.variants.values()])
      for (const field of ['env', 'headers', 'oauth'] as const)
        if (entry[field]) Object.assign(entry, { [field]: mapScalars(entry[field] as JsonObject, fill) });
  }
}

/** `base` reads the base commit, whose config holds `baseSettings`, not validated. */
export async function readProtection(config: Config, base?: Reader, baseSettings?: JsonObject): Promise<Protection> {
  const { path, fileSet, settings, targets } = config;
  const toPaths = (names: unknown[]): string[] => names.map((name) => resolve(dirname(path), String(name)));
  // A file that the config takes servers from may wait for its turn, unless it is new to a protected repository.
  const basePaths = baseSettings?.protected && listClientPaths({ path, content: baseSettings });
  const waiting = listClientPaths(fileSet.main).filter((one) => !basePaths || basePaths.includes(one));
  const others = (await findOtherClientFiles(config)).filter((one) => !waiting.includes(one));
  const listed = [...toPaths(settings.protected ?? []), ...others];
  const known = [...listRawEntries(fileSet), ...targets].map(({ name }) => name);
  const protection: Protection = { files: [], inBase: [], unguarded: [] };
  for (const one of new Set([...listed, ...toPaths(asList(baseSettings?.protected))])) {
    const [{ value: file, fault }, earlier] = await Promise.all([
      readStored(one, readIfPresent, parseClientFile),
      base && readStored(one, base, parseClientFile),
    ]);
    if (earlier?.value) protection.inBase.push(earlier.value);
    if (file) protection.files.push(file);
    if (!listed.includes(one) || !fileSet.main) continue;
    if (fault !== undefined) throw new Failure(fault);
    if (!file) throw failureAt(fileSet.main, ['protected', listed.indexOf(one)], `${displayPath(one)} does not exist`);
    for (const raw of listStartedEntries(file)) {
      const server = readIfValid(raw);
      const cause = server ? findGap(server, path, known) : 'direct';
      if (cause)
        protection.unguarded.push({ file: toRelative(dirname(path), one), keys: [...raw.table, raw.name], cause });
    }
  }
  return protection;
}
