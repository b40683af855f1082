import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { asList, count, Failure, type JsonObject, quote, valueAt } from '../core/model/index.js';
import { displayPath, pathWithin, readIfPresent, readText, saveEdited, toRelative } from '../files/index.js';
import { findUrlProblem, LOOPBACK } from '../mcp/index.js';
import {
  type ConfigFile,
  findTables,
  type ListedEntry,
  listRawEntries,
  parseClientFile,
  type RawEntry,
  readConfig,
  readKeys,
} from '../project/index.js';
import { Checkout, isExternal } from './init/checkout.js';
import { printError, printLine } from './print.js';
import { listAdvice } from './protect/advice.js';
import { isPersonal } from './protect/client-file.js';
import { type Outcome, type Plan, type ProtectOptions, protectEntry, toJson } from './protect/plan.js';

/** One entry that cannot be moved does not stop the others. */
function attempt<T>(raw: RawEntry, work: () => T): T | Outcome {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { raw, refusal: error.message };
  }
}

/** The config with its new servers. It no longer points at the `finished` files, and lists `toList` under `protected`. */
function buildSettings(
  { config, checkout, servers, additions }: Plan,
  finished: string[],
  toList: string[],
): JsonObject {
  const folder = dirname(config.path);
  const { servers: _, ...content } = config.fileSet.main?.content ?? {};
  const table = Object.fromEntries([...additions, ...[...servers].map(([name, { written }]) => [name, written])]);
  const pointers = [content.mcpServers ?? []].flat().filter((name) => typeof name === 'string');
  const remaining = pointers.filter((name) => !finished.includes(resolve(folder, name)));
  // `mcpServers` holds either servers or files, so the servers stand beside it for as long as it still has a file.
  if (remaining.length === 0) content.mcpServers = table;
  else if (Object.keys(table).length > 0) content.servers = table;
  if (remaining.length > 0 && remaining.length < pointers.length) content.mcpServers = remaining;

  const fresh = [...servers].filter(([name]) => !config.targets.some((target) => target.name === name));
  const listed = (config.settings.protected ?? []).map((name) => resolve(folder, name));
  const lists = {
    external: fresh.flatMap(([name, { entry }]) => (isExternal(checkout, { entry, folder }) ? [name] : [])),
    protected: toList.filter((path) => !listed.includes(path)).map((path) => toRelative(folder, path)),
  };
  for (const [key, names] of Object.entries(lists))
    if (names.length > 0) content[key] = [...asList(content[key]), ...names];
  return content;
}

function isShared(checkout: Checkout, path: string): boolean {
  return !isPersonal(checkout, path) && !checkout.isIgnored(path);
}

/** Refuses a `--pins` with which a guard would not start. */
function checkPinsFlag({ pinsFolder, key }: ProtectOptions, listed: ListedEntry[]): void {
  if (pinsFolder === undefined) return;
  const url = findUrlProblem(pinsFolder) ? undefined : new URL(pinsFolder);
  if (!url || (url.protocol !== 'https:' && !LOOPBACK.test(url.hostname)))
    throw new Failure('`--pins` must be an `https://` URL without a password; `http://` is for loopback only');
  if (key.length === 0) throw new Failure('`--pins` needs `--key` with the public key that the pins are signed with');
  if (url.pathname.endsWith('.dsse') && new Set(listed.map(({ raw }) => raw.name)).size > 1)
    throw new Failure("a `.dsse` file holds one server's pins, so give `--pins` the URL of their folder");
}

/** Moves the servers of clients' files into the config, and starts the guard in their place. */
export async function protect(names: string[], options: ProtectOptions): Promise<number> {
  await readKeys(options.key, 'public');
  const [clients, { rewriteFile }] = await Promise.all([
    import('../project/config/protected.js'),
    import('../project/config/rewrite.js'),
  ]);
  const config = await readConfig(options);
  const { path } = config;
  const { main = { path, text: '', content: {} } } = config.fileSet;
  const checkout = await Checkout.around(pathWithin(process.cwd(), path) === undefined ? dirname(path) : process.cwd());
  const paths = [...new Set(names.map((name) => resolve(name)))];
  if (paths.includes(path))
    throw new Failure(`${displayPath(path)} is the config; name a client's file, such as .mcp.json`);
  const named = await Promise.all(paths.map(async (one) => parseClientFile(await readText(one), one)));
  const findOriginal = (one: string): ConfigFile | undefined =>
    named.find((file) => realpathSync(file.path) === realpathSync(one));
  const files = named.filter((file) => findOriginal(file.path) === file);

  const unknown = files.find(
    (file) => findTables(file).length === 0 && !file.content.projects && Object.keys(file.content).length > 0,
  );
  if (unknown) throw new Failure(`${displayPath(unknown.path)} lists no servers in a form that driftgate knows`);

  const read = files
    .flatMap(clients.listStartedEntries)
    .map((raw) => attempt(raw, () => clients.readEntry(raw, false)));
  const listed = read.filter((one) => 'entry' in one);
  checkPinsFlag(options, listed);
  const plan: Plan = { options, config, checkout, clients, listed, servers: new Map(), additions: new Map() };
  for (const raw of listRawEntries({ main, clients: [] })) {
    const written = raw.value as JsonObject;
    if (clients.isAddition(raw)) plan.additions.set(raw.name, written);
    else plan.servers.set(raw.name, { entry: clients.readEntry(raw, true).entry, written });
  }
  const outcomes = read.map((one) => ('entry' in one ? attempt(one.raw, () => protectEntry(plan, one)) : one));
  const listOutcomes = (one: string): Outcome[] => outcomes.filter(({ raw }) => raw.file === findOriginal(one));
  const countGuarded = (one: string): number => listOutcomes(one).filter(({ refusal }) => !refusal).length;
  const finished = paths.filter((one) => countGuarded(one) === listOutcomes(one).length);
  const toList = paths.filter((one) => isShared(checkout, one) && (finished.includes(one) || countGuarded(one) > 0));

  const isIdle = toList.length === 0 && !outcomes.some(({ guarded }) => guarded);
  const settings = isIdle ? main.text : await rewriteFile(main, buildSettings(plan, finished, toList));
  // The config comes first, so that no client starts a guard for a server that it lacks.
  const edits = isIdle ? [] : [{ file: main, text: settings, note: '' }];
  for (const file of files) {
    const content = toJson(file.content);
    for (const { raw, guarded } of listOutcomes(file.path))
      if (guarded) Object.assign(valueAt(content, raw.table) ?? {}, { [raw.name]: guarded });
    const remark = isShared(checkout, file.path) ? '' : '; not under `protected`, since it is not committed';
    const note = ` (${count(countGuarded(file.path), 'server')} behind the guard${remark})`;
    edits.push({ file, text: await rewriteFile(file, content), note });
  }
  const drafts = new Map(edits.map(({ file, text }) => [file.path, text]));
  const result = await readConfig(options, async (one) => drafts.get(one) ?? readIfPresent(one));

  for (const { file, text, note } of edits) {
    if (text !== file.text) saveEdited(file.path, text);
    printLine(`${text === file.text ? 'unchanged' : 'wrote'} ${displayPath(file.path)}${note}`);
  }
  for (const line of listAdvice(plan, result, outcomes)) printLine(line);
  for (const other of await clients.findOtherClientFiles(result))
    printLine(`${displayPath(other)} is a client's file too. Protect it as well, or its servers run unguarded.`);
  const refused = outcomes.filter(({ refusal }) => refusal);
  for (const { raw, refusal } of refused)
    printError(`${quote(raw.name)} is not guarded, and stays as it is: ${refusal}`);
  return refused.length > 0 ? 2 : 0;
}
