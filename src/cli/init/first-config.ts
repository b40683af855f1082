import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import { Failure, type JsonObject, own, pick, quoteAll, snapshotPath } from '../../core/model/index.js';
import { pathWithin, type Reader, readIfPresent, toRelative, useSlashes } from '../../files/index.js';
import type { ServerOptions } from '../../mcp/index.js';
import {
  CLIENT_FILES,
  DEFAULT_NAME,
  describesServer,
  ENTRY_OPTIONS,
  findTables,
  loadConfig,
  nameMain,
  nameProgram,
  type Options,
  type OptionValues,
  parseClientFile,
  type ServerEntry,
  type Settings,
  toFileName,
} from '../../project/index.js';
import { formatBuildLine } from './build-steps.js';
import { type Checkout, findPackageName, isExternal } from './checkout.js';
import { hideCredentials } from './credentials.js';

export interface Folders {
  /** The top of the repository. */
  root: string;
  /** The config's folder, which `${workspaceFolder}` stands for. */
  project: string;
  /** Where the server is started. */
  cwd: string;
  /** Keeps other absolute paths as they are: in a team's file, they may be the same on every machine. */
  keepsOutside?: boolean;
}

/** Programs that a workflow's set-up steps put on the PATH. */
const RUNTIME =
  /^(?:node|np[mx]|pnp[mx]|yarn|bunx?|deno|python[\d.]*|uvx?|pipx|poetry|fastmcp|mcp|go|cargo|dotnet|java|mvn|gradle|docker|(?:ba)?sh)$/;
/** Folders that every Linux or macOS machine has. */
export const SYSTEM_PATH = /^\/[^/]*\/?$|^\/(?:bin|dev|etc|proc|usr|var\/run)\//;
/** An absolute path that is a whole word, the value of `--flag=`, or the first half of Docker's `-v HOST:GUEST`. */
const ABSOLUTE_PATH = /^((?:[\w-]+=)?)((?:[A-Za-z]:)?[\\/][^:]*)/;

/** Resolves symbolic links in the folders above `path`, such as macOS's `/tmp`, but not in its last component. */
function resolveFolders(path: string): string {
  if (dirname(path) === path) return path;
  const folder = existsSync(dirname(path)) ? realpathSync(dirname(path)) : resolveFolders(dirname(path));
  return join(folder, basename(path));
}

function withVariable(name: string, rest: string): string {
  return rest === '' ? `\${${name}}` : `\${${name}}/${rest}`;
}

function rewritePath(written: string, { root, project, keepsOutside }: Folders): string {
  const path = resolveFolders(written);
  if (pathWithin(root, path) !== undefined) return withVariable('workspaceFolder', toRelative(project, path));
  const inHome = dirname(homedir()) === homedir() ? undefined : pathWithin(resolveFolders(homedir()), path);
  if (inHome !== undefined) return withVariable('userHome', inHome);
  if (keepsOutside || SYSTEM_PATH.test(written) || !existsSync(path)) return written;
  return withVariable('workspaceFolder', toRelative(project, path));
}

/** `text` without this machine's absolute paths, and without Windows' backslashes, which a Linux runner cannot follow. */
export function rewritePaths(written: string, folders: Folders): string {
  const text = useSlashes(written, folders.cwd);
  const rewritten = text.replace(ABSOLUTE_PATH, (all, flag: string, path: string) =>
    isAbsolute(path) && !/\s-|&&/.test(path) ? flag + rewritePath(path, folders) : all,
  );
  // Also replace the root where it appears inside longer text, such as a URL or a shell command.
  const root = withVariable('workspaceFolder', toRelative(folders.project, folders.root));
  return rewritten.split(`${folders.root}${sep}`).join(`${root}/`);
}

function isOnPath(program: string): boolean {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, basename(program)));
  const found = candidates.find((path) => existsSync(path));
  return found !== undefined && (found === program || realpathSync(found) === program);
}

/** Rewrites a command to work in another clone. `missingFromPath` is a folder that must now be added to the PATH. */
function rewriteCommand(command: string[], folders: Folders): { command: string[]; missingFromPath?: string } {
  let missingFromPath: string | undefined;
  const words = command.map((word, at) => {
    const isFile = at < 2 && isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile();
    if (!isFile) return rewritePaths(word, folders);
    const path = resolveFolders(word);
    if (pathWithin(folders.root, path) !== undefined) {
      return toRelative(folders.cwd, path).replace(/^(?!\.\.\/)/, at === 0 ? './' : '');
    }
    if (at > 0 || !(isOnPath(word) || RUNTIME.test(nameProgram(word)))) return rewritePaths(word, folders);
    if (!isOnPath(word)) missingFromPath = dirname(word);
    return basename(word).replace(/\.(?:exe|cmd|bat)$/i, '');
  });
  // Windows finds a program without its `.exe`, and a build on Linux writes none.
  return { command: words.map((word, at) => (at === 0 ? word.replace(/\.exe$/i, '') : word)), missingFromPath };
}

export interface FlagEntry {
  entry: ServerEntry;
  /** The credentials that the entry names as variables. */
  variables: Record<string, string>;
  /** The folder of a program that was given by its full path and is now named without it. */
  missingFromPath?: string;
}

function omitEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** The config's entry for the server that flags describe. It holds no real credential and no path of this machine. */
export function buildFlagEntry(name: string, options: ServerOptions, folders: Folders): FlagEntry {
  const hidden = hideCredentials(options, name);
  const { command, missingFromPath } = rewriteCommand(hidden.command, folders);
  const [program, ...args] = command;
  // These print a banner before they run a script, and a stdio server may write only messages to its output.
  const hasBanner = /^p?npm (?:start|run|run-script)\b(?!.* (?:-s|--silent)\b)/.test(command.join(' '));
  if (hasBanner && options.url === undefined) args.unshift('--silent');
  const env = Object.entries(hidden.env).map(([key, value]) => [key, rewritePaths(value, folders)]);
  const entry: ServerEntry = {
    command: program,
    args: omitEmpty(args),
    cwd: (program && toRelative(folders.project, folders.cwd)) || undefined,
    url: hidden.url,
    env: omitEmpty(Object.fromEntries(env)),
    headers: omitEmpty(hidden.headers),
    ...pick(options, ENTRY_OPTIONS),
  };
  return { entry, variables: hidden.variables, missingFromPath };
}

/**
 * These are often left over, an example for a project's users, or a list of extensions that only Zed can start. They
 * count only where no other file is.
 */
const OTHER_FILES = ['.vscode/settings.json', 'mcp.json', '.zed/settings.json'];
const USUAL_FILES = CLIENT_FILES.filter((name) => !OTHER_FILES.includes(name));

export interface FirstConfig {
  text: string;
  /** A folder that must be on the PATH for the config's command to be found. */
  missingFromPath?: string;
  /** Clients' files that were left out because git ignores them. */
  skipped: string[];
}

/** Reads `text` as the file at `path`, which is not written yet. */
export function readWithDraft(path: string, text: string): Reader {
  return async (file) => (file === path ? text : readIfPresent(file));
}

/** Gemini CLI and Codex keep all their settings in one file, which may say nothing of servers. */
async function listsServers(folder: string, name: string): Promise<boolean> {
  const path = join(folder, name);
  const file = await parseClientFile((await readIfPresent(path)) ?? '', path);
  return name.includes('mcp') ? Object.keys(file.content).length > 0 : findTables(file).length > 0;
}

async function findClientFiles(checkout: Checkout, folder: string): Promise<{ used: string[]; skipped: string[] }> {
  const isPresent = (name: string): boolean => existsSync(join(folder, name));
  const present = (USUAL_FILES.some(isPresent) ? USUAL_FILES : OTHER_FILES).filter(isPresent);
  const listing = await Promise.all(present.map((name) => listsServers(folder, name)));
  const found = present.filter((_, at) => listing[at]);
  const committed = found.filter((name) => checkout.has(folder, name));
  const ignored = found.filter((name) => !committed.includes(name));
  if (committed.length > 0) return { used: committed, skipped: ignored };
  if (ignored.length > 0) return { used: ignored, skipped: [] };
  throw new Failure(
    `found no servers in ${quoteAll(USUAL_FILES.some(isPresent) ? present : USUAL_FILES, 20)}; say how the server starts, as in \`driftgate init -- node dist/server.js\``,
  );
}

/** What `--calls` writes. */
export const EVERY_CALL = [{ tool: '*', pin: 'shape' as const }];

export type InitOptions = Options & OptionValues<'gate' | 'snapshot' | 'commitSnapshot' | 'calls' | 'forks'>;

/** The `policy.severity` for each choice of `--gate`. An entry without `signal` lowers nothing that is red or held. */
export const GATES: Record<InitOptions['gate'], JsonObject[] | undefined> = {
  all: undefined,
  breaking: [{ severity: 'low' }, { impact: 'breaks', severity: 'high' }],
  none: [{ signal: '*', severity: 'low' }],
};

/** A project that already has a snapshot under the default name keeps that name, and with it the snapshot's history. */
function nameServer(checkout: Checkout, project: string, { servers, command = [] }: Options): string {
  if (servers.length > 1) throw new Failure('a command or a URL is one server, so it takes one name');
  if (servers[0] !== undefined || existsSync(snapshotPath(project, DEFAULT_NAME))) return servers[0] ?? DEFAULT_NAME;
  const [program, ...args] = command.map((word) => useSlashes(word, process.cwd()));
  return toFileName(
    findPackageName(checkout, { entry: { command: program, args }, folder: process.cwd() }) ?? DEFAULT_NAME,
  );
}

/**
 * A config for the server that the flags describe, or else for the clients' files beside `path`. The variables that it
 * now relies on are set in this process.
 */
export async function draftConfig(checkout: Checkout, path: string, options: InitOptions): Promise<FirstConfig> {
  const project = dirname(path);
  const found: Omit<FirstConfig, 'text'> = { skipped: [] };
  let mcpServers: Settings['mcpServers'];
  if (describesServer(options)) {
    const name = nameServer(checkout, project, options);
    const folders = { root: checkout.root, project, cwd: process.cwd() };
    const { entry, variables, missingFromPath } = buildFlagEntry(name, options, folders);
    Object.assign(process.env, variables);
    if (missingFromPath) process.env.PATH = `${missingFromPath}${delimiter}${process.env.PATH}`;
    found.missingFromPath = missingFromPath;
    mcpServers = { [name]: entry };
  } else {
    const { used, skipped } = await findClientFiles(checkout, project);
    found.skipped = skipped;
    mcpServers = used.length === 1 ? used[0] : used;
  }

  const format = (settings: object): string => `${JSON.stringify(settings, null, 2)}\n`;
  const { targets } = await loadConfig({ config: path }, readWithDraft(path, format({ mcpServers })));
  const external = targets.filter((target) => isExternal(checkout, target, options.env)).map(({ name }) => name);
  const severity = GATES[options.gate];
  const settings = {
    build: formatBuildLine(
      checkout,
      targets.filter((target) => !external.includes(nameMain(target))),
      project,
    ),
    snapshot: options.snapshot ? undefined : false,
    mcpServers,
    external: omitEmpty(external),
    approval: { reviews: true },
    policy: severity && { severity },
  };
  const calling = options.calls ? targets.filter(({ entry, variant }) => !entry?.calls && !variant) : [];
  const text = calling.reduce((draft, { name }) => extendEntry(draft, name, { calls: EVERY_CALL }), format(settings));
  return { ...found, text };
}

/** The text of a new config, with further keys in one server's entry. */
export function extendEntry(text: string, name: string, keys: ServerEntry): string {
  const settings = JSON.parse(text);
  // A server of a client's file gets its own keys under `servers`.
  const table = own(settings.mcpServers, name) ? 'mcpServers' : 'servers';
  settings[table] = { ...settings[table], [name]: { ...settings[table]?.[name], ...keys } };
  return `${JSON.stringify(settings, null, 2)}\n`;
}
