import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import {
  asList,
  count,
  Failure,
  formatJson,
  type JsonObject,
  listEntries,
  own,
  parseExact,
  pick,
  quote,
  quoteAll,
  valueAt,
} from '../core/model/index.js';
import { displayPath, pathWithin, readIfPresent, readText, saveEdited, toRelative } from '../files/index.js';
import { isHttpUrl } from '../mcp/index.js';
import {
  type Config,
  type ConfigFile,
  findTables,
  type ListedEntry,
  listRawEntries,
  listVariables,
  namesServer,
  type OptionValues,
  OWN_KEYS,
  parseClientFile,
  parseGuardCommand,
  type RawEntry,
  readConfig,
  readKeys,
  type ServerEntry,
  signaturePath,
} from '../project/index.js';
import { Checkout, isExternal } from './init/checkout.js';
import { printError, printLine } from './print.js';
import { findTwin, isPersonal, spellPath } from './protect/client-file.js';
import { buildConfigEntry, MOVED_KEYS } from './protect/config-entry.js';
import { adaptToClient, passVariables } from './protect/guard-entry.js';
import { bindValues, VALUE_FIELDS } from './protect/values.js';

type ProtectOptions = OptionValues<'config' | 'pinsFolder' | 'key'>;
type Clients = typeof import('../project/config/protected.js');

/** The state of one run. */
interface Plan {
  options: ProtectOptions;
  config: Config;
  checkout: Checkout;
  clients: Clients;
  /** The entries of the clients' files that could be read. */
  listed: ListedEntry[];
  /** The config's own servers, as they are read and as they are written. */
  servers: Map<string, { entry: ServerEntry; written: JsonObject }>;
  /** The config's entries that only add keys, such as `variants`, to a server of a client's file. */
  additions: Map<string, JsonObject>;
}

/** What becomes of one server of a client's file. With neither `guarded` nor `refusal`, it is behind the guard already. */
interface Outcome {
  raw: RawEntry;
  /** Its new entry in the client's file. */
  guarded?: JsonObject;
  /** Why it stays as it is. */
  refusal?: string;
  /** The variables whose values the config lacks, since they stay in the client's file. */
  kept?: string[];
  missingFromPath?: string;
}

const toJson = (value: object): JsonObject => parseExact(formatJson(value)) as JsonObject;

/** `entry` with the keys and values of `added` that it lacks. */
function extend<Entry extends object>(entry: Entry | undefined, added: ServerEntry): Entry {
  const [old, more] = [toJson(entry ?? {}), toJson(added)];
  const values = VALUE_FIELDS.filter((field) => more[field]).map((field) => [
    field,
    Object.fromEntries([...listEntries(old[field]), ...listEntries(more[field])]),
  ]);
  return { ...old, ...more, ...old, ...Object.fromEntries(values) } as Entry;
}

/** Adds a client's entry to the config's servers, and returns the variables that the client must hand to the guard. */
function moveEntry(plan: Plan, listed: ListedEntry): Omit<Outcome, 'raw'> & { variables: JsonObject } {
  const { config, checkout, clients, servers, additions } = plan;
  const { name } = listed.raw;
  const origin = { folder: dirname(config.path) };
  const built = buildConfigEntry(listed, checkout, origin.folder);
  const known = servers.get(name);
  const differences = known
    ? clients.listDifferences({ entry: known.entry, origin }, { entry: built.entry, origin }, () => true)
    : [];
  if (differences.length > 0) {
    const problem = `another entry named ${quote(name)} differs from this one in ${quoteAll(differences)}`;
    throw listed.origin.fail([], `${problem}; make them the same, or rename one`);
  }
  const others = [...plan.listed.map(({ raw, entry }) => [raw.name, { entry }] as const), ...servers];
  const { added, given } = bindValues(listed, built.variables, {
    known: known?.entry,
    namesakes: plan.listed.filter((one) => one.raw.name === name && namesServer(one.entry)).map(({ entry }) => entry),
    taken: others.flatMap(([other, { entry }]) => (other === name ? [] : listVariables(entry))),
  });
  const gained = { ...(known ? pick(built.entry, OWN_KEYS) : built.entry), ...added, ...additions.get(name) };
  const entry = extend(known?.entry, gained);
  const variables = passVariables(listed, entry, given);
  servers.set(name, { entry, written: extend(known?.written, gained) });
  const kept = [...given].flatMap(([variable, text]) => (text === `\${${variable}}` ? [] : [variable]));
  return { variables, kept, missingFromPath: built.missingFromPath };
}

/** A guard that was there before keeps its flags, apart from those that this run gives anew. */
function buildGuardArguments({ config, checkout, options }: Plan, listed: ListedEntry, server: string): string[] {
  const { raw, entry } = listed;
  const folder = options.pinsFolder?.replace(/\/$/, '');
  const envelope = signaturePath({ name: server, path: '' });
  const given = [
    ['--config', spellPath(listed, checkout, config.path)],
    ['--server', server],
    ...(folder ? [['--pins', folder.endsWith('.dsse') ? folder : `${folder}/${envelope}`]] : []),
    ...options.key.map((path) => ['--key', spellPath(listed, checkout, resolve(path))]),
  ];
  // `args` has the client's own spelling of variables, unless the whole line stands in `command`.
  const [written] = [asList(own(raw.value, 'args')), entry.args ?? []].flatMap(
    (args) => parseGuardCommand([entry.command ?? '', ...args.map(String)]) ?? [],
  );
  const { flags = [], env = [], headers = [] } = written ?? {};
  const values = [...env.map((line) => ['--env', line]), ...headers.map((line) => ['--header', line])];
  const kept = [...flags, ...(namesServer(entry) ? [] : values)].filter(
    ([flag = '']) => !given.some(([name]) => name === flag.split('=')[0]),
  );
  return ['guard', ...given.flat(), ...kept.flat()];
}

function protectEntry(plan: Plan, listed: ListedEntry): Outcome {
  const { config, checkout, clients, servers } = plan;
  const { raw, entry, origin } = listed;
  const guard = parseGuardCommand([entry.command ?? '', ...(entry.args ?? [])]);
  const isMoved = namesServer(entry);
  const personal = isPersonal(checkout, raw.file.path);
  const known = [...config.targets.map(({ name }) => name), ...servers.keys()];
  const isGuarded = !clients.findGap(listed, config.path, known) && (servers.has(raw.name) || !isMoved);
  const hasSafePaths = !personal || [guard?.config, entry.command].every((path = '') => isAbsolute(path));
  if (isGuarded && hasSafePaths && plan.options.key.length === 0) return { raw };
  if (raw.table[0] === 'projects' && checkout.locate(origin.folder) === undefined)
    throw origin.fail([], 'it belongs to another project; run `driftgate protect` there');
  const [server = raw.name] = isMoved ? [] : (guard?.servers ?? []);
  if (!isMoved && !isGuarded && !servers.has(server)) {
    const problem = `it starts a guard, and ${displayPath(config.path)} does not say which server stands behind it`;
    throw origin.fail(['args'], `${problem}; add the server there`);
  }
  const { variables, ...outcome } = isMoved ? moveEntry(plan, listed) : { variables: {} };
  const args = buildGuardArguments(plan, listed, server);
  const rest = listEntries(raw.value).filter(([key]) => !(isMoved && MOVED_KEYS.includes(key)));
  return {
    raw,
    ...outcome,
    guarded: adaptToClient(listed, { ...Object.fromEntries(rest), command: 'driftgate', args, ...variables }, personal),
  };
}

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

/** What was moved, and what is left to do. */
function* listAdvice({ checkout, servers }: Plan, { path, targets }: Config, outcomes: Outcome[]): Generator<string> {
  const moves = outcomes.filter(({ guarded }) => guarded);
  for (const { raw, kept } of moves) {
    if (!kept) continue;
    const moved = listEntries(raw.value).flatMap(([key]) =>
      ['command', 'args', ...MOVED_KEYS].includes(key) ? [key] : [],
    );
    const rest = kept.length > 0 ? `; the values of ${quoteAll(kept, 50)} stay in ${displayPath(raw.file.path)}` : '';
    yield `${quote(raw.name)}: ${displayPath(path)} now has its ${quoteAll(moved, 50)}${rest}.`;
  }
  const missing = targets.filter(({ snapshot, variant }) => !variant && !existsSync(snapshot)).map(({ name }) => name);
  if (missing.length > 0)
    yield `The guard does not start without a snapshot. Run \`driftgate snapshot\` for ${quoteAll(missing)}.`;
  // The values in a protected file are filled in already.
  const unknown = listVariables(targets.map(({ entry }) => entry));
  const unset = new Set(moves.flatMap(({ kept = [] }) => kept).filter((name) => unknown.includes(name)));
  if (unset.size > 0)
    yield `Set ${quoteAll([...unset], 50)} wherever you run \`snapshot\` or \`check\`, also in the workflow.`;
  const shared = moves.filter(({ raw }) => !isPersonal(checkout, raw.file.path));
  const folders = new Set(shared.flatMap(({ missingFromPath }) => missingFromPath ?? []));
  if (folders.size > 0)
    yield `The config names programs without their folder. Put ${quoteAll([...folders])} on the client's PATH.`;
  const open = moves
    .map(({ raw }) => raw.name)
    .filter((name) => servers.get(name)?.entry.url && !servers.get(name)?.entry.headers);
  if (open.length > 0)
    yield `The guard cannot use a client's sign-in. If ${quoteAll([...new Set(open)])} needs one, run \`driftgate login\` with its name.`;
  for (const file of new Set(shared.map(({ raw }) => raw.file.path).filter(findTwin)))
    yield `${displayPath(file)} is also ${displayPath(findTwin(file) ?? '')}, so its paths are relative. Start each client in the project's folder.`;
  if (moves.length === 0) return;
  yield 'The guard refuses a tool once its vendor changes it. To go on serving the pinned text, set `"onDrift": "pin"` in the config\'s entry.';
  yield shared.length > 0
    ? 'Each person needs `driftgate` on the PATH, and must restart the client.'
    : 'Restart the client.';
}

/** Moves the servers of clients' files into the config, and starts the guard in their place. */
export async function protect(names: string[], options: ProtectOptions): Promise<number> {
  if (options.pinsFolder !== undefined && (!isHttpUrl(options.pinsFolder) || options.key.length === 0))
    throw new Failure(
      '`--pins` needs an `https://` URL, and `--key` with the public key that the pins are signed with',
    );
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
