import {
  asList,
  computeDigest,
  createFinding,
  type Draft,
  type Finding,
  isObject,
  type Json,
  type JsonObject,
  own,
  sameJson,
  toPointer,
  valueAt,
} from '../../core/model/index.js';
import {
  configChanged,
  draftFinding,
  findDifferingLeaves,
  isLong,
  type Leaf,
  toValueFacts,
  toWords,
} from '../../core/rules/index.js';
import { addSignal, type Pair } from '../../core/signals/index.js';
import { ENTRY_OPTIONS } from '../options.js';
import { SERVER_TABLES } from './files.js';
import { parseGuardCommand } from './launch.js';

/**
 * Sections and server keys that never hold a credential, so their values may be shown. Any other key could hold one.
 */
const PUBLIC_SECTIONS = new Set([
  '$schema',
  'snapshot',
  'external',
  'protected',
  'mask',
  'approval',
  'watch',
  'policy',
  'probe',
]);
const PUBLIC_ENTRY_KEYS = new Set([
  ...ENTRY_OPTIONS,
  ...['type', 'cwd', 'protocolVersion', 'disabled', 'enabled', 'onDrift', 'clientName', 'ships'],
]);
const ONLY_VARIABLES = /^(?:Bearer |Basic )?(?:\$\{[\w:]+\})+$/;

function isPublic(keys: string[], value: Json | undefined): boolean {
  const [section = ''] = keys;
  const entryKey = keys[keys[2] === 'variants' ? 4 : 2] ?? '';
  if (value === undefined || PUBLIC_SECTIONS.has(section)) return true;
  if (typeof value === 'string' && ONLY_VARIABLES.test(value)) return true;
  // In the place of a table, `mcpServers` may name the clients' files.
  if (keys.length === 1) return section === 'mcpServers' && !isObject(value);
  return SERVER_TABLES.includes(section) && (PUBLIC_ENTRY_KEYS.has(entryKey) || keys.at(-1) === 'scopes');
}

/** A server's `calls`, without their arguments and a URI's password and query, which may hold a secret. */
function listCalls(calls: Json | undefined): string {
  const describe = (call: Json): string => {
    const target = toWords(own(call, 'tool') ?? own(call, 'prompt') ?? own(call, 'resource'));
    const settings = ['pin', 'expect', 'legacy'].filter((key) => own(call, key));
    const described = settings.map((key) => ` (${key}: ${toWords(own(call, key))})`).join('');
    return target.replace(/(?<=\/\/)[^/]*@|\?.*/gs, '') + described;
  };
  return asList(calls).map(describe).join(', ');
}

/** A package as npx, uvx, pip or docker take it. At most three numbers count as a version, unlike in `secret@10.0.0.1`. */
const PACKAGE =
  /^((?:--\w+=)?@?[a-z\d][\w./[\],-]*)(?:@|==|:)(latest|next|v?\d+\.\d+(?:\.\d+)?(?:[-+a-z][\w.+-]{0,30})?)$/i;

/** Splits a list of arguments into the versions of its packages, and the list without those. */
function splitVersions(args: Json | undefined): { versions: Map<string, string>; rest: Json[] } {
  const versions = new Map<string, string>();
  const rest = asList(args).map((argument) => {
    const [, name, version] = (typeof argument === 'string' && PACKAGE.exec(argument)) || [];
    if (name === undefined || version === undefined || versions.has(name)) return argument;
    versions.set(name, version);
    return name;
  });
  return { versions, rest };
}

/** An argument may be a secret, so only the versions of packages that both sides name are shown. */
function describeArguments({ keys, before, after }: Leaf): object {
  if (keys.at(-1) !== 'args' && keys.at(-1) !== 'command') return { withheld: true };
  const [old, next] = [splitVersions(before), splitVersions(after)];
  const packages = [...new Set([...old.versions.keys(), ...next.versions.keys()])]
    .filter((name) => old.rest.includes(name) && next.rest.includes(name))
    .map((name) => ({ name, before: old.versions.get(name), after: next.versions.get(name) }))
    .filter((one) => one.before !== one.after);
  if (packages.length === 0) return { withheld: true };
  return { packages, withheld: sameJson(old.rest, next.rest) ? undefined : true };
}

function describeLeaf(leaf: Leaf, server: string | undefined, kept: string[]): Pick<Draft, 'facts' | 'text'> {
  const { keys, before, after } = leaf;
  const key = keys.join('.');
  if (server !== undefined && keys.length === 3 && keys[2] === 'calls' && listCalls(before) !== listCalls(after))
    return { facts: { key, long: true }, text: { before: listCalls(before), after: listCalls(after) } };
  if (
    server !== undefined &&
    keys.length === 2 &&
    !kept.includes(server) &&
    (before === undefined || after === undefined)
  )
    return { facts: { key, entry: { server, added: before === undefined } } };
  if (!isPublic(keys, before) || !isPublic(keys, after)) return { facts: { key, ...describeArguments(leaf) } };
  const text = isLong(leaf) ? { before: toWords(before), after: toWords(after) } : undefined;
  return { facts: { key, ...toValueFacts(leaf) }, text };
}

/** The names of the flags with which a client's entry starts the guard; `undefined` if it starts none. */
function listGuardFlags(entry: Json | undefined): string[] | undefined {
  const words = [...String(own(entry, 'command')).split(/\s+/), ...asList(own(entry, 'args')).map(String)];
  return parseGuardCommand(words)?.flags.map(([flag = '']) => flag.replace(/=.*/s, ''));
}

/** The flag by which a guard stops refusing, or stops demanding signed pins. */
function findWeakeningFlag(before: Json | undefined, after: Json | undefined): string | undefined {
  const old = before === undefined ? [] : listGuardFlags(before);
  const next = listGuardFlags(after);
  if (!old || !next) return undefined;
  if (next.includes('--observe') && !old.includes('--observe')) return '--observe';
  return ['--key', '--pins'].find((flag) => old.includes(flag) && !next.includes(flag));
}

/**
 * Every change to a config or a client's file. A file that is not there counts as an empty one. The `kept` servers are
 * checked on both sides, so an entry of theirs that comes or goes has only moved.
 */
export function compareConfigs(name: string, contents: Pair<JsonObject>, kept: string[] = []): Finding[] {
  const [before, after] = [{ ...contents.before }, { ...contents.after }];
  // Treat a missing table as empty, so that adding the first server or removing the last is reported by name too.
  for (const table of SERVER_TABLES) {
    if (isObject(before[table])) after[table] ??= {};
    if (isObject(after[table])) before[table] ??= {};
  }
  const digests = {
    before: contents.before && computeDigest(contents.before),
    after: contents.after && computeDigest(contents.after),
  };
  return [...findDifferingLeaves({ before, after })].map((leaf) => {
    const [part = '', ...inner] = leaf.keys;
    const server = SERVER_TABLES.includes(part) ? inner[0] : undefined;
    const finding = createFinding(
      { server: server ?? '', kind: 'config', name, digests },
      { ...draftFinding(configChanged), part, path: toPointer(inner), ...describeLeaf(leaf, server, kept) },
      computeDigest([leaf.before ?? null, leaf.after ?? null]),
    );
    const entryKeys = /^(?:args|command)$/.test(leaf.keys.at(-1) ?? '') ? leaf.keys.slice(0, -1) : leaf.keys;
    const flag = findWeakeningFlag(valueAt(before, entryKeys), valueAt(after, entryKeys));
    return flag ? addSignal(finding, 'safeguard-gone', flag) : finding;
  });
}
