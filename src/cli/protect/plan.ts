// What becomes of each server of a client's file.

import { dirname, isAbsolute, posix, resolve } from 'node:path';
import {
  asList,
  formatJson,
  type JsonObject,
  listEntries,
  own,
  parseExact,
  pick,
  quote,
  quoteAll,
} from '../../core/model/index.js';
import { displayPath } from '../../files/index.js';
import {
  type Config,
  type ListedEntry,
  listVariables,
  namesServer,
  type OptionValues,
  OWN_KEYS,
  parseGuardCommand,
  type RawEntry,
  type ServerEntry,
  signaturePath,
} from '../../project/index.js';
import type { Checkout } from '../init/checkout.js';
import { isPersonal, spellPath } from './client-file.js';
import { buildConfigEntry, MOVED_KEYS } from './config-entry.js';
import { adaptToClient, passVariables } from './guard-entry.js';
import { bindValues, VALUE_FIELDS } from './values.js';

export type ProtectOptions = OptionValues<'config' | 'pinsFolder' | 'key'>;
type Clients = typeof import('../../project/config/protected.js');

/** The state of one run. */
export interface Plan {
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
export interface Outcome {
  raw: RawEntry;
  /** Its new entry in the client's file. */
  guarded?: JsonObject;
  /** Why it stays as it is. */
  refusal?: string;
  /** The variables whose values the config lacks, since they stay in the client's file. */
  kept?: string[];
  missingFromPath?: string;
}

export const toJson = (value: object): JsonObject => parseExact(formatJson(value)) as JsonObject;

/** `entry` with the keys and values of `added` that it lacks. */
function extend<Entry extends object>(entry: Entry | undefined, added: ServerEntry): Entry {
  const old = toJson(entry ?? {});
  const more = toJson(added);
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

/** The URL of a server's signed pins. `given` is that of their folder, or that of the file itself. */
function locatePins(given: string, server: string): string {
  const url = new URL(given);
  if (!url.pathname.endsWith('.dsse'))
    url.pathname = posix.join(url.pathname, signaturePath({ name: server, path: '' }));
  return url.href;
}

/** A guard that was there before keeps its flags, apart from those that this run gives anew. */
function buildGuardArguments({ config, checkout, options }: Plan, listed: ListedEntry, server: string): string[] {
  const { raw, entry } = listed;
  const given = [
    ['--config', spellPath(listed, checkout, config.path)],
    ['--server', server],
    ...(options.pinsFolder ? [['--pins', locatePins(options.pinsFolder, server)]] : []),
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

export function protectEntry(plan: Plan, listed: ListedEntry): Outcome {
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
