import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { asList, Failure, type JsonObject } from '../../core/model/index.js';
import type { Unguarded } from '../../core/rules/index.js';
import { displayPath, type Reader, readIfPresent, readStored, toRelative } from '../../files/index.js';
import { isDisabled } from './clients.js';
import { CONFIG_NAME, type Config } from './config.js';
import { type ConfigFile, failureAt, listRawEntries, parseClientFile, toFileName } from './files.js';
import { nameProgram, parseGuardCommand } from './launch.js';
import { checkTables, type ListedEntry, readEntry } from './settings.js';
import { fillKnownVariables } from './variables.js';

/** What may stand before driftgate's own name. Any other program would merely be handed the words `driftgate guard`. */
const RUNNER =
  /^(?:cmd \/c ?)?(?:(?:node|npx|bunx|npm exec|pnpm(?: dlx| exec)?|yarn(?: dlx)?)(?: -y| --yes| --no-install| --allow-git=\w+| --)*)?$/;
const DRIFTGATE =
  /(?:^|[\\/])driftgate(?:\.(?:cmd|exe|git))?(?:[@#][\w.^~:-]+)?$|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/;

/** The servers that a client starts from its file. */
export function readClientServers(file: ConfigFile): ListedEntry[] {
  checkTables(file);
  // Claude Code also starts a server that is marked as disabled (anthropics/claude-code#43865).
  const startsAll = basename(file.path) === '.mcp.json';
  return listRawEntries({ clients: [file] })
    .filter((raw) => startsAll || !isDisabled(raw))
    .map((raw) => readEntry(raw, false));
}

/** Why this config's guard does not stand in front of a client's server; `undefined` if it does. `known` are the config's servers. */
export function findGap(
  { entry, origin: { folder } }: ListedEntry,
  configPath: string,
  known: string[],
): Unguarded['cause'] | undefined {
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
  unguarded: Unguarded[];
}

/** `base` reads the base commit, whose config holds `baseSettings`, not validated. */
export async function readProtection(config: Config, base?: Reader, baseSettings?: JsonObject): Promise<Protection> {
  const { path, fileSet, settings, targets } = config;
  const toPaths = (names: unknown[]): string[] => names.map((name) => resolve(dirname(path), String(name)));
  const listed = toPaths(settings.protected ?? []);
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
    for (const server of readClientServers(file)) {
      const cause = findGap(server, path, known);
      if (cause)
        protection.unguarded.push({
          file: toRelative(dirname(path), one),
          keys: [...server.raw.table, server.raw.name],
          cause,
        });
    }
  }
  return protection;
}
