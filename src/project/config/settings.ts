import { dirname } from 'node:path';
import {
  getErrorMessage,
  isObject,
  type Json,
  listEntries,
  namesCredential,
  own,
  quote,
  quoteAll,
  suggestName,
} from '../../core/model/index.js';
import { displayPath } from '../../files/index.js';
import { isDisabled, listDifferences, translateClientEntry } from './clients.js';
import {
  type ConfigFile,
  DEFAULT_NAME,
  describePlace,
  type FileSet,
  failureAt,
  findClientFolder,
  findNameClash,
  findTables,
  type KeyPath,
  listClientPaths,
  listRawEntries,
  pickServerSettings,
  type RawEntry,
  SERVER_TABLES,
  toFileName,
} from './files.js';
import { describeLaunch, namesServer } from './launch.js';
import { normalizeEntry } from './normalize-entry.js';
import type { Origin } from './resolve-entry.js';
import { configShape, entryShape, ownFields, parseWithShape, type ServerEntry, type Settings } from './shape.js';
import { LONE_VARIABLE } from './variables.js';
import { applyVariant, inheritLimits, listVariants, nameVariant } from './variants.js';

export interface ListedEntry {
  entry: ServerEntry;
  origin: Origin;
  raw: RawEntry;
  /** The clients' files that list this server. */
  clientFiles: string[];
  /** By the variant's own name. */
  variants: Map<string, Pick<ListedEntry, 'entry' | 'origin'>>;
}

function checkOAuth(entry: ServerEntry, origin: Origin): void {
  const { oauth } = entry;
  if (!oauth) return;
  if (describeLaunch(entry).url === undefined) throw origin.fail(['oauth'], '`oauth` is for a server with a `url`');
  const credential = (['clientSecret', 'refreshToken'] as const).find((key) => oauth[key] !== undefined);
  const missing = credential && (['issuer', 'clientId'] as const).find((key) => oauth[key] === undefined);
  if (missing) throw origin.fail(['oauth', credential], `${quote(credential)} needs ${quote(missing)} beside it`);
}

/** `added` holds the keys that the config adds to an entry of a client's file. */
export function readEntry(raw: RawEntry, isMain: boolean, added?: ServerEntry): ListedEntry {
  const { name, file, table } = raw;
  // `~/.claude.json` lists a project's servers under that project's folder.
  const clientFolder = (table[0] === 'projects' && table[1]) || findClientFolder(file.path);
  const origin: Origin = {
    folder: isMain ? dirname(file.path) : clientFolder,
    fail: (path, problem) => failureAt(file, [...table, name, ...path], problem),
  };
  if (name.trim() === '') throw origin.fail([], 'a server needs a name');
  const written = isMain
    ? parseWithShape(entryShape, file, [...table, name])
    : { ...translateClientEntry(raw), ...added };
  const entry = normalizeEntry(written, origin, raw.inputs);
  if (entry.command === undefined && entry.url === undefined) {
    throw origin.fail([], `${quote(name)} needs a \`command\` or a \`url\``);
  }
  checkOAuth(entry, origin);
  const variants = Object.entries(written.variants ?? {}).map(([variant, changes]) => {
    const fail: Origin['fail'] = (path, problem) =>
      origin.fail(String(path[0]) in changes ? ['variants', variant, ...path] : path, problem);
    const variantOrigin = { ...origin, fail };
    const variantEntry = normalizeEntry(applyVariant(written, changes), variantOrigin, raw.inputs);
    checkOAuth(variantEntry, variantOrigin);
    return [variant, { entry: variantEntry, origin: variantOrigin }] as const;
  });
  return { entry, origin, raw, clientFiles: isMain ? [] : [file.path], variants: new Map(variants) };
}

/**
 * Merges two files' entries of the same name. Throws if they describe different servers, since those would share a
 * snapshot and one would go unchecked.
 */
function mergeEntries(first: ListedEntry, second: ListedEntry, isFirstOwn: boolean): ListedEntry {
  // After `protect`, the config's entry names values by variables, and a client's entry only starts its guard.
  if (isFirstOwn && !namesServer(second.entry)) return first;
  const values = { ...first.entry.env, ...first.entry.headers };
  const isOpen = (key: string): boolean =>
    namesCredential(key) || (isFirstOwn && LONE_VARIABLE.test(String(values[key])));
  const differences = listDifferences(first, second, isOpen);
  if (differences.length === 0) {
    // Keep the fuller `env` and `headers`: a client that signs in by itself needs no credentials in its file.
    const [env, headers] = (['env', 'headers'] as const).map((key) => {
      const [own = {}, other = {}] = [first.entry[key], second.entry[key]];
      return Object.keys(other).length > Object.keys(own).length ? other : own;
    });
    const variants = new Map([...second.variants, ...first.variants]);
    return { ...first, entry: { ...second.entry, ...first.entry, env, headers }, variants };
  }
  const { name, file, table } = first.raw;
  throw second.origin.fail(
    [],
    `the server ${quote(name)} is also at ${describePlace(file, [...table, name])}, and the two differ in ${quoteAll(differences)}; make them the same, or rename one`,
  );
}

/** Rejects a malformed server table, and servers under an unknown key, where they would be silently ignored. */
export function checkTables(file: ConfigFile): void {
  const wrong = SERVER_TABLES.find((table) => !isObject(file.content[table] ?? {}));
  if (wrong) throw failureAt(file, [wrong], `${quote(wrong)} must be an object of servers`);
  if (isObject(file.content.policy))
    throw failureAt(
      file,
      ['policy'],
      'this `policy` would not apply, since only servers are taken from this file; use the file as the config, or copy its servers and its policy',
    );
  if (findTables(file).length > 0) return;
  const holder = Object.entries(pickServerSettings(file)).find(([, value]) => holdsServer(value))?.[0];
  if (holder) throw failureAt(file, [holder], `servers must stand under one of ${quoteAll(SERVER_TABLES)}`);
}

function holdsServer(value: Json): boolean {
  return listEntries(value).some(([key, member]) => /^command$|url$/i.test(key) || holdsServer(member));
}

/** Whether an entry of the config has only driftgate's own keys, which it adds to a server of a client's file. */
export function isAddition({ value }: RawEntry): boolean {
  return listEntries(value).every(([key]) => Object.hasOwn(ownFields, key));
}

/** The servers of a config by name. One that its client has disabled is left out, unless `wanted` names it. */
function readEntries(files: FileSet, wanted: readonly string[]): Map<string, ListedEntry> {
  for (const file of files.clients) checkTables(file);
  const all = listRawEntries(files);
  const enabled = all.filter((raw) => !isDisabled(raw));
  const isWanted = ({ name }: RawEntry): boolean =>
    wanted.some((asked) => asked === name || asked === toFileName(name) || asked.startsWith(`${name}/`)) &&
    !enabled.some((raw) => raw.name === name);
  const entries = new Map<string, ListedEntry>();
  const additions = all.filter(
    (raw) =>
      raw.file === files.main &&
      isAddition(raw) &&
      all.some(({ name, file }) => name === raw.name && file !== raw.file),
  );
  for (const raw of [...enabled, ...all.filter(isWanted)].filter((one) => !additions.includes(one))) {
    const addition = additions.find(({ name }) => name === raw.name);
    const added = addition && parseWithShape(entryShape, addition.file, [...addition.table, addition.name]);
    const listed = readEntry(raw, raw.file === files.main, added);
    const clash = findNameClash(raw.name, entries.keys());
    if (clash) throw listed.origin.fail([], clash);
    const earlier = entries.get(raw.name);
    const merged = earlier ? mergeEntries(earlier, listed, earlier.raw.file === files.main) : listed;
    entries.set(raw.name, { ...merged, clientFiles: [...(earlier?.clientFiles ?? []), ...listed.clientFiles] });
  }
  return entries;
}

export interface ValidatedConfig {
  settings: Settings;
  entries: Map<string, ListedEntry>;
  mask: RegExp[];
}

/** Each place at which the settings name a server. */
function listServerMentions({ external = [], policy = {} }: Settings): [string | undefined, KeyPath][] {
  type Mention = [string | undefined, KeyPath];
  return [
    ...external.map((name, at): Mention => [name, ['external', at]]),
    ...Object.keys(policy.ceiling ?? {}).map((name): Mention => [name, ['policy', 'ceiling', name]]),
    ...(['allow', 'deny', 'severity'] as const).flatMap((list) =>
      (policy[list] ?? []).map((entry, at): Mention => {
        // A server that is allowed to go unguarded is in a client's file only.
        const isOutside = 'rule' in entry && entry.rule === 'unguarded-server';
        return [isOutside ? undefined : entry.server, ['policy', list, at, 'server']];
      }),
    ),
  ];
}

function compileMask(main: ConfigFile, sources: string[] = []): RegExp[] {
  return sources.map((source, at) => {
    try {
      return new RegExp(source, 'g');
    } catch (error) {
      throw failureAt(
        main,
        ['mask', at],
        `\`mask\` must hold regular expressions: ${quote(getErrorMessage(error), 200)}`,
      );
    }
  });
}

/**
 * Checks a config and its clients' files. `wanted` are the servers that were asked for by name, and `givenName` is the
 * name of a server that flags or inputs describe.
 */
export function validateConfig(
  files: FileSet & { main: ConfigFile },
  wanted: readonly string[],
  givenName?: string,
): ValidatedConfig {
  const { main, clients } = files;
  const settings = parseWithShape(configShape, main);
  for (const [at, path] of listClientPaths(main).entries()) {
    if (clients.some((client) => client.path === path)) continue;
    throw failureAt(main, ['mcpServers', at], `${displayPath(path)} does not exist`);
  }
  const entries = readEntries(files, givenName === undefined ? wanted : []);

  const variants = listVariants(entries);
  for (const [at, { name, origin }] of variants.entries()) {
    if (entries.has(name)) throw origin.fail([], `${quote(name)} names a server and a variant; rename one`);
    const clash = findNameClash(name, [...entries.keys(), ...variants.slice(0, at).map((other) => other.name)]);
    if (clash) throw origin.fail([], clash);
  }

  // Without `mcpServers`, each step of a workflow may name a server of its own.
  if (settings.mcpServers !== undefined || givenName === DEFAULT_NAME) {
    const listed = listRawEntries(files).flatMap(({ name, value }) => [
      name,
      ...listEntries(own(value, 'variants')).map(([variant]) => nameVariant(name, variant)),
    ]);
    const known = [...new Set(listed), ...(givenName ? [givenName] : [])];
    for (const [name, path] of listServerMentions(settings)) {
      if (name === undefined || known.includes(name)) continue;
      throw failureAt(main, path, `there is no server ${quote(name)}; ${suggestName(name, known)}`);
    }
  }
  const policy = settings.policy && inheritLimits(settings.policy, variants);
  return { settings: { ...settings, policy }, entries, mask: compileMask(main, settings.mask) };
}
