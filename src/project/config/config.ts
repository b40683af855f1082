import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Failure, quote, snapshotPath, suggestName } from '../../core/model/index.js';
import type { UnpinnedPackage } from '../../core/rules/index.js';
import { displayPath, type Reader, readIfPresent } from '../../files/index.js';
import { resolveOptions, type Server, type ServerOptions } from '../../mcp/index.js';
import type { Options } from '../options.js';
import { addEnvFiles } from './env-file.js';
import { DEFAULT_NAME, type FileSet, findNameClash, listRawEntries, readFileSet, toFileName } from './files.js';
import { resolveEntry } from './resolve-entry.js';
import type { ListedEntry, ValidatedConfig } from './settings.js';
import type { ServerEntry, Settings } from './shape.js';
import { fillKnownVariables } from './variables.js';
import { listVariants, nameMain, nameVariant, type Variant } from './variants.js';

export const CONFIG_NAME = 'driftgate.json';

/** One server to work on. */
export interface Target {
  name: string;
  /** Set if this is a variant. It shares the snapshot of the server that it is `of`. */
  variant?: Variant;
  external: boolean;
  /**
   * Whether the server is external and a pull request can change it only by editing its entry. If so, a pull request
   * that leaves the entry alone need not contact it.
   */
  independent: boolean;
  /** The package that an external server fetches without an exact version. */
  unpinned?: UnpinnedPackage;
  /** The clients' files that list it. */
  clientFiles?: string[];
  snapshot: string;
  /** The config's entry of that name, with its variables not yet filled in. */
  entry?: ServerEntry;
  /** The entry without the values that protected files keep for it, which differ between machines. */
  written?: Pick<ListedEntry, 'entry' | 'origin'>;
  /** The folder that the entry's relative paths are resolved against. */
  folder: string;
  /** Fills in variables. Called only when needed, since a server that is not contacted needs no secrets. */
  resolve(): Server;
}

export interface Config {
  path: string;
  fileSet: FileSet;
  settings: Settings;
  mask: RegExp[];
  targets: Target[];
  /** Whether the targets are all the servers that the config lists. */
  complete: boolean;
}

/** The targets without the variants that came with their main server. */
export function listMainTargets({ targets }: Pick<Config, 'targets'>): Target[] {
  return targets.filter(({ variant }) => !targets.some(({ name }) => name === variant?.of));
}

/** With `startedByClient`, this process is a guard, whose environment is the `env` of a client's entry. */
type ConfigOptions = Partial<Options> & { startedByClient?: boolean };

export function findConfigPath(options: Pick<Options, 'config'>): string {
  return resolve(options.config ?? CONFIG_NAME);
}

/** Whether the options describe a server themselves, instead of naming one of the config's. */
export function describesServer({ command, url }: ServerOptions): boolean {
  return command !== undefined || url !== undefined;
}

/** The servers that were asked for. A snapshot's file name works too, since the `servers` input cannot hold a name with a space. */
function chooseNames(options: Options, path: string, { entries }: ValidatedConfig): string[] {
  const listed = [...entries.keys()];
  const all = [...listed, ...listVariants(entries).map(({ name }) => name)];
  const named = options.servers.map((asked) => all.find((name) => toFileName(name) === asked) ?? asked);
  const withVariants = (name: string): string[] => [
    name,
    ...[...(entries.get(name)?.variants.keys() ?? [])].map((variant) => nameVariant(name, variant)),
  ];
  if (!describesServer(options)) return [...new Set((named.length > 0 ? named : listed).flatMap(withVariants))];
  if (named.length > 0) return [...new Set(named)];
  // After `init -- COMMAND`, that command means the entry that it became, unless a snapshot has the default name.
  const spell = (words: string[], folder: string): string =>
    words.map((word) => resolve(folder, fillKnownVariables(word, folder))).join('\0');
  const given = options.command && spell(options.command, process.cwd());
  const same = listed.find((name) => {
    const { entry, origin } = entries.get(name) ?? {};
    return origin && spell([entry?.command ?? '', ...(entry?.args ?? [])], origin.folder) === given;
  });
  return [same === undefined || existsSync(snapshotPath(dirname(path), DEFAULT_NAME)) ? DEFAULT_NAME : same];
}

async function buildTarget(name: string, path: string, validated: ValidatedConfig, options: Options): Promise<Target> {
  const { settings, entries } = validated;
  const given = describesServer(options);
  const variants = listVariants(entries);
  const listedVariant = variants.find((one) => one.name === name);
  const listed = entries.get(name) ?? listedVariant;
  const variant = listedVariant?.variant;
  const known = [...entries.keys(), ...variants.map((one) => one.name)];
  const unknown = (): Failure =>
    new Failure(`${displayPath(path)} has no server ${quote(name)}; ${suggestName(name, known)}`);
  if (!given && !listed && entries.size > 0) throw unknown();
  const clash = listed ? undefined : findNameClash(name, entries.keys());
  if (clash) throw new Failure(clash);

  const external = settings.external?.some((one) => one === name || one === variant?.of) ?? false;
  const folder = listed && !given ? listed.origin.folder : process.cwd();
  const fetching = external ? await import('./external.js') : undefined;
  const scopes = settings.policy?.ceiling?.[name]?.scopes;
  const complete = (server: Server): Server => addEnvFiles({ ...server, readMaxScopes: () => scopes }, dirname(path));
  return {
    name,
    variant,
    external,
    independent: fetching?.isIndependent(given ? undefined : listed?.entry, folder, options) ?? false,
    unpinned: listed && fetching?.findUnpinned(listed.entry, folder),
    clientFiles: entries.get(name)?.clientFiles,
    snapshot: snapshotPath(dirname(path), toFileName(nameMain({ name, variant }))),
    entry: listed?.entry,
    folder,
    resolve() {
      if (given) return complete(resolveOptions(name, options));
      if (!listed) throw unknown();
      return complete(resolveEntry(name, listed.entry, listed.origin, options));
    },
  };
}

/** A config that may have no targets. */
export async function readConfig(options: ConfigOptions, read: Reader = readIfPresent): Promise<Config> {
  const path = findConfigPath(options);
  const { main, clients, broken } = await readFileSet(path, read);
  if (broken[0]) throw new Failure(broken[0].fault);
  if (!main && basename(path) !== CONFIG_NAME) throw new Failure(`the config ${displayPath(path)} does not exist`);
  return buildConfig(path, { main, clients }, options, read);
}

/** Validates a config's files, and picks the servers that the options ask for. */
export async function buildConfig(
  path: string,
  { main, clients }: FileSet,
  flags?: ConfigOptions,
  read: Reader = readIfPresent,
): Promise<Config> {
  const options = { servers: [], env: [], headers: [], ...flags };
  const given = describesServer(options);
  if (given && options.servers.length > 1) throw new Failure('a command or a URL is one server, so it takes one name');
  const givenName = given ? (options.servers[0] ?? DEFAULT_NAME) : undefined;
  const validated: ValidatedConfig = main
    ? (await import('./settings.js')).validateConfig({ main, clients }, options.servers, givenName)
    : { settings: {}, entries: new Map(), mask: [] };
  const everyEntry = [...validated.entries, ...listVariants(validated.entries).map((one) => [one.name, one] as const)];
  const written = new Map(everyEntry.map(([name, { entry, origin }]) => [name, { entry: { ...entry }, origin }]));
  const guarded = validated.settings.protected?.map((name) => resolve(dirname(path), name));
  if (guarded)
    await (await import('./protected.js')).fillKeptValues(validated.entries, guarded, read, flags?.startedByClient);

  const listed = [...validated.entries.keys()];
  const names = chooseNames(options, path, validated);
  const targets = await Promise.all(
    names.map(async (name) => ({ ...(await buildTarget(name, path, validated, options)), written: written.get(name) })),
  );
  const endpoints = new Set(
    targets.flatMap((target) => (target.entry?.url ? [`${nameMain(target)} ${target.entry.url}`] : [])),
  );
  if (!given && options.headers.length > 0 && endpoints.size > 1) {
    throw new Failure("these headers would go to several servers; name one server, or put them into each one's entry");
  }
  const { settings, mask } = validated;
  const complete = listed.every((name) => names.includes(name));
  return { path, fileSet: { main, clients }, settings, mask, targets, complete };
}

/** A config with at least one server. */
export async function loadConfig(options: Partial<Options>, read?: Reader): Promise<Config> {
  const config = await readConfig(options, read);
  if (config.targets.length > 0) return config;
  const listing =
    listRawEntries(config.fileSet).length > 0 ? 'lists only disabled ones' : 'lists none under `mcpServers`';
  const state = config.fileSet.main ? listing : 'does not exist';
  throw new Failure(`no server to work on: give a command or a URL, since ${displayPath(config.path)} ${state}`);
}
