import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import {
  asList,
  count,
  eachString,
  Failure,
  formatJson,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parseExact,
  pick,
  quote,
  quoteAll,
  valueAt,
} from '../core/model/index.js';
import { displayPath, pathWithin, readText, saveEdited, toRelative } from '../files/index.js';
import { DEFAULT_TIMEOUT } from '../mcp/index.js';
import {
  type Config,
  type ConfigFile,
  describeLaunch,
  findBuiltIn,
  type ListedEntry,
  listMentions,
  listVariables,
  nameInputVariable,
  type OptionValues,
  OWN_KEYS,
  parseClientFile,
  readConfig,
  type ServerEntry,
  SYSTEM_VARIABLE,
  VARIABLE,
} from '../project/index.js';
import { Checkout, describeStart, isExternal } from './init/checkout.js';
import { buildFlagEntry, type FlagEntry, readWithDraft, rewritePaths } from './init/first-config.js';
import { printLine } from './print.js';

/** The keys of a client's entry that say how its server is reached. The config's entry takes their place. */
const MOVED_KEYS = [
  ...['url', 'httpUrl', 'serverUrl', 'cwd', 'headers', 'http_headers', 'env_http_headers', 'bearer_token_env_var'],
  ...['oauth', 'oauth_resource', ...OWN_KEYS],
];

/** A server of a client's file, with the entry that the config gets for it. */
interface Move extends FlagEntry {
  listed: ListedEntry;
  isGuarded: boolean;
}

const toJson = (value: object): JsonObject => parseExact(formatJson(value)) as JsonObject;

/** Like the entry that `init` writes, it holds no real credential and no path into this clone. */
function buildConfigEntry({ entry, origin, raw }: ListedEntry, checkout: Checkout, project: string): FlagEntry {
  // A file outside the repository is the user's own, and applies to whichever project is open.
  const folder = checkout.locate(raw.file.path) === undefined ? project : origin.folder;
  const adapt = (text: string): string =>
    text.replace(VARIABLE, (written, name: string) => {
      if (entry.optionalVariables?.includes(name)) return `\${${name}:-}`;
      return folder !== project && findBuiltIn(name, folder) === folder ? folder : written;
    });
  const toLines = (record: Record<string, string>, separator: string): string[] =>
    Object.entries(record).map(([key, value]) => key + separator + adapt(value));
  const { command, url, env, headers } = describeLaunch(entry);
  const folders = { root: checkout.root, project, cwd: describeStart({ entry, folder }).cwd, keepsOutside: true };
  const { cwd = '.', envFile, clientTimeout = 0, oauth } = entry;
  const timeout = clientTimeout > DEFAULT_TIMEOUT ? clientTimeout : undefined;
  const flags = {
    command: command?.map(adapt),
    url,
    env: toLines(env, '='),
    headers: toLines(headers, ': '),
    timeout,
  };
  let built: FlagEntry;
  try {
    built = buildFlagEntry(raw.name, flags, folders);
  } catch (error) {
    throw error instanceof Failure ? origin.fail([], error.message) : error;
  }
  const movePath = (path: string): string =>
    isAbsolute(path) || path.includes('${')
      ? rewritePaths(adapt(path), folders)
      : toRelative(project, resolve(folder, path));
  const paths = { cwd: (command && movePath(cwd)) || undefined, envFile: envFile && movePath(envFile) };
  return { ...built, entry: toJson({ ...built.entry, ...paths, oauth, ...pick(entry, OWN_KEYS) }) };
}

/** The config's path as this file's client can find it in any clone. A client without a variable for it starts its servers in the project's folder. */
function spellConfigPath(
  { origin, raw: { file, table } }: ListedEntry,
  checkout: Checkout,
  configPath: string,
): string {
  if (checkout.locate(file.path) === undefined) return configPath;
  const path = toRelative(origin.folder, configPath);
  if (/^\.(?:vscode|cursor)$/.test(basename(dirname(file.path)))) return `\${workspaceFolder}/${path}`;
  if (basename(file.path) === 'gemini-extension.json') return `\${extensionPath}/${path}`;
  return table.length === 0 ? `\${CLAUDE_PLUGIN_ROOT}/${path}` : path;
}

/** For each variable of the config's `entry`, what the client must hand to the guard: a literal credential, or a variable as it wrote it. */
function listNeededValues(
  { listed: { raw }, entry: moved, variables }: Move,
  entry: ServerEntry,
): Map<string, string | undefined> {
  const written = new Map(Object.entries(variables));
  eachString(raw.value, (text) => {
    for (const [whole, name = ''] of text.matchAll(VARIABLE)) {
      written.set(name.startsWith('input:') ? nameInputVariable(name.slice('input:'.length)) : name, whole);
    }
  });
  // Another client's file may have named the variable in the same place differently.
  for (const field of ['env', 'headers'] as const) {
    for (const [key, value] of Object.entries(entry[field] ?? {})) {
      const [[theirs], [ours = '']] = [listVariables([value]), listVariables([moved[field]?.[key]])];
      const given = written.get(ours);
      if (theirs !== undefined && given !== undefined && !written.has(theirs)) written.set(theirs, given);
    }
  }
  // Sample calls are not made by the guard.
  const needed = listVariables({ ...entry, calls: undefined }).filter((name) => !SYSTEM_VARIABLE.test(name));
  return new Map(needed.map((name) => [name, written.get(name)]));
}

/** The client's entry, changed to start the guard. The guard fills in the variables of the config's `entry`, so it must be given them. */
function buildGuardEntry(move: Move, entry: ServerEntry, configPath: string): JsonObject {
  const { name, value, file, table } = move.listed.raw;
  if (own(value, 'headersHelper') !== undefined) {
    throw move.listed.origin.fail(
      ['headersHelper'],
      'the guard cannot run a `headersHelper`; write `headers` with variables in its place',
    );
  }
  const guarded: JsonObject = Object.fromEntries(listEntries(value).filter(([key]) => !MOVED_KEYS.includes(key)));
  if ('type' in guarded) guarded.type = 'stdio';
  Object.assign(guarded, { command: 'driftgate', args: ['guard', '--config', configPath, '--server', name] });
  // These options are meant for the server, and would now apply to the guard's own Node.
  const env = Object.fromEntries(listEntries(guarded.env).filter(([key]) => key !== 'NODE_OPTIONS'));
  const passedOn = [...asList(guarded.env_vars)];
  const prefix = /^\.(?:vscode|cursor|windsurf)\/|mcp_config\.json$/.test(
    `${basename(dirname(file.path))}/${basename(file.path)}`,
  )
    ? 'env:'
    : '';
  for (const [variable, given] of listNeededValues(move, entry)) {
    const isRequired = listMentions(entry).some((one) => one.name === variable && one.fallback === undefined);
    if (given !== undefined) env[variable] = given;
    // Codex fills in no variables, and passes on only those that it is told to.
    else if (table[0] !== 'mcp_servers')
      env[variable] ??= `\${${prefix}${variable}${isRequired || prefix ? '' : ':-'}}`;
    else if (!passedOn.some((one) => (own(one, 'name') ?? one) === variable)) passedOn.push(variable);
  }
  return {
    ...guarded,
    ...((Object.keys(env).length > 0 || isObject(guarded.env)) && { env }),
    ...(passedOn.length > 0 && { env_vars: passedOn }),
  };
}

/** The entries that the config itself holds, as they are written. */
function listOwnEntries({ fileSet: { main } }: Config): Map<string, Json> {
  return new Map([...listEntries(main?.content.mcpServers), ...listEntries(main?.content.servers)]);
}

/** The config's own servers, with those of the clients' files added. */
async function gatherServers(config: Config, moves: Move[]): Promise<Map<string, ServerEntry>> {
  const { listDifferences } = await import('../project/config/clients.js');
  const [origin, written] = [{ folder: dirname(config.path) }, listOwnEntries(config)];
  const servers = new Map(config.targets.flatMap(({ name, entry = {} }) => (written.has(name) ? [[name, entry]] : [])));
  const size = ({ env, headers }: ServerEntry): number => Object.keys({ ...env, ...headers }).length;
  for (const { listed, entry, isGuarded } of moves) {
    const { raw } = listed;
    const known = servers.get(raw.name);
    if ((known && isGuarded) || (entry.command ?? entry.url) === undefined) continue;
    const differences = known ? listDifferences({ entry: known, origin }, { entry, origin }) : [];
    if (differences.length > 0) {
      throw listed.origin.fail(
        [],
        `another entry named ${quote(raw.name)} differs from this one in ${quoteAll(differences)}; make them the same, or rename one`,
      );
    }
    // Of two new entries, keep the fuller one: a client that signs in by itself has no credentials in its file.
    const isFuller = known && size(entry) > size(known) && !written.has(raw.name);
    if (!known || isFuller) servers.set(raw.name, { ...known, ...entry });
  }
  const lost = moves.find(({ listed: { raw }, isGuarded }) => !isGuarded && !servers.has(raw.name));
  if (!lost) return servers;
  throw lost.listed.origin.fail(
    ['args'],
    `this entry starts a guard, and ${displayPath(config.path)} does not say which server stands behind it; add the server there`,
  );
}

/** The config with `servers` in it, which no longer points at `files` and lists those under `protected` that git tracks. */
function buildSettings(
  config: Config,
  servers: Map<string, ServerEntry>,
  files: ConfigFile[],
  checkout: Checkout,
): JsonObject {
  const [folder, written] = [dirname(config.path), listOwnEntries(config)];
  const { servers: _, ...content } = config.fileSet.main?.content ?? {};
  const table = Object.fromEntries([...servers].map(([name, entry]) => [name, written.get(name) ?? toJson(entry)]));
  const isNamed = (name: Json): boolean => files.some(({ path }) => path === resolve(folder, String(name)));
  const pointers = [content.mcpServers ?? []].flat().filter((name) => typeof name === 'string');
  // `mcpServers` holds either servers or files, so the servers stand beside it for as long as it still has a file.
  if (pointers.every(isNamed)) content.mcpServers = table;
  else
    Object.assign(
      content,
      { servers: table },
      pointers.some(isNamed) && { mcpServers: pointers.filter((name) => !isNamed(name)) },
    );

  const fresh = [...servers].filter(([name]) => !config.targets.some((target) => target.name === name));
  const listed = (config.settings.protected ?? []).map((name) => resolve(folder, name));
  const additions = {
    external: fresh.flatMap(([name, entry]) => (isExternal(checkout, { entry, folder }) ? [name] : [])),
    protected: files.flatMap(({ path }) =>
      isShared(checkout, path) && !listed.includes(path) ? [toRelative(folder, path)] : [],
    ),
  };
  for (const [key, names] of Object.entries(additions))
    if (names.length > 0) content[key] = [...asList(content[key]), ...names];
  return content;
}

function isShared(checkout: Checkout, path: string): boolean {
  return checkout.locate(path) !== undefined && !checkout.isIgnored(path);
}

/** What is left to do once the servers of `moves` have gone behind the guard. */
function* listAdvice({ targets }: Config, moves: Move[]): Generator<string> {
  const missing = targets.filter(({ snapshot }) => !existsSync(snapshot)).map(({ name }) => name);
  if (missing.length > 0)
    yield `The guard does not start without a snapshot. Run \`driftgate snapshot\` for ${quoteAll(missing)}.`;
  const hidden = new Set(moves.flatMap(({ variables }) => Object.keys(variables)));
  if (hidden.size > 0)
    yield `The config holds no credential. Set ${quoteAll([...hidden], 50)} wherever you run \`snapshot\` or \`check\`, also in the workflow.`;
  const folders = new Set(moves.flatMap(({ missingFromPath }) => missingFromPath ?? []));
  if (folders.size > 0)
    yield `The config names programs without their folder. Put ${quoteAll([...folders])} on the client's PATH.`;
  const open = new Set(moves.flatMap(({ entry, listed }) => (entry.url && !entry.headers ? [listed.raw.name] : [])));
  if (open.size > 0)
    yield `The guard cannot use a client's sign-in. If ${quoteAll([...open])} needs one, run \`driftgate login\` with its name.`;
  if (moves.length > 0) yield 'Each person needs `driftgate` on the PATH, and must restart the client.';
}

/** Moves the servers of clients' files into the config, and starts the guard in their place. Writes nothing unless all of it works. */
export async function protect(names: string[], options: OptionValues<'config'>): Promise<number> {
  const [{ findGap, readClientServers }, { rewriteFile }] = await Promise.all([
    import('../project/config/protected.js'),
    import('../project/config/rewrite.js'),
  ]);
  const config = await readConfig(options);
  const {
    path,
    fileSet: { main = { path, text: '', content: {} } },
  } = config;
  const checkout = await Checkout.around(pathWithin(process.cwd(), path) === undefined ? dirname(path) : process.cwd());
  const paths = [...new Set(names.map((name) => resolve(name)))];
  if (paths.includes(path))
    throw new Failure(`${displayPath(path)} is the config; name a client's file, such as .mcp.json`);
  const files = await Promise.all(paths.map(async (one) => parseClientFile(await readText(one), one)));

  const known = config.targets.map(({ name }) => name);
  const all = files.flatMap(readClientServers).map((listed) => ({
    listed,
    isGuarded: !findGap(listed, path, known),
    ...buildConfigEntry(listed, checkout, dirname(path)),
  }));
  const [servers, moves] = [await gatherServers(config, all), all.filter(({ isGuarded }) => !isGuarded)];
  const settings = await rewriteFile(main, buildSettings(config, servers, files, checkout));
  const result = await readConfig(options, readWithDraft(path, settings));
  // The config comes first, so that no client starts a guard for a server that it lacks.
  const edits = [{ file: main, text: settings, note: '' }];
  for (const file of files) {
    const content = toJson(file.content);
    for (const move of moves.filter(({ listed }) => listed.raw.file === file)) {
      const { name, table } = move.listed.raw;
      const guarded = buildGuardEntry(move, servers.get(name) ?? {}, spellConfigPath(move.listed, checkout, path));
      Object.assign(valueAt(content, table) ?? {}, { [name]: guarded });
    }
    const inFile = count(all.filter(({ listed }) => listed.raw.file === file).length, 'server');
    const remark = isShared(checkout, file.path) ? '' : '; not under `protected`, since it is not committed';
    edits.push({ file, text: await rewriteFile(file, content), note: ` (${inFile} behind the guard${remark})` });
  }

  for (const { file, text, note } of edits) {
    if (text !== file.text) saveEdited(file.path, text);
    printLine(`${text === file.text ? 'unchanged' : 'wrote'} ${displayPath(file.path)}${note}`);
  }
  for (const line of listAdvice(result, moves)) printLine(line);
  return 0;
}
