import { basename, dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import {
  asList,
  isObject,
  type Json,
  listEntries,
  namesCredential,
  own,
  pick,
  sameJson,
} from '../../core/model/index.js';
import { ENTRY_OPTIONS } from '../options.js';
import { isToml, type RawEntry } from './files.js';
import { describeLaunch } from './launch.js';
import { OWN_KEYS, oauthShape, ownFields, parseWithShape, type ServerEntry, variablesShape } from './shape.js';
import { escapeVariables, findBuiltIn, replaceTilde, VARIABLE } from './variables.js';

const text = z.nullish(z.string());
const strings = z.nullish(variablesShape);

/** The keys of a client's entry that say how its server is reached. All other keys are ignored. */
const clientEntryShape = z.object({
  command: text,
  args: z.nullish(z.array(z.union([z.string(), z.number(), z.boolean()], 'must be a string'))),
  env: strings,
  cwd: text,
  url: text,
  headers: strings,
  // VS Code and Cursor
  envFile: text,
  // Gemini CLI
  httpUrl: text,
  // Windsurf
  serverUrl: text,
  // Codex
  env_vars: z.nullish(z.array(z.union([z.string(), z.object({ name: z.string() })], 'must name a variable'))),
  http_headers: strings,
  env_http_headers: z.nullish(z.record(z.string(), z.string())),
  bearer_token_env_var: text,
  startup_timeout_sec: z.nullish(z.number()),
  startup_timeout_ms: z.nullish(z.number()),
  // driftgate
  ...ownFields,
});

/** Windsurf and Cursor write `disabled`, Codex `enabled`, and Gemini CLI has the lists `mcp.excluded` and `mcp.allowed`. */
export function isDisabled({ name, value, file }: RawEntry): boolean {
  // Claude Code also starts a server that is marked as disabled (anthropics/claude-code#43865).
  if (basename(file.path) === '.mcp.json') return false;
  const excluded = asList(own(file.content.mcp, 'excluded'));
  const allowed = asList(own(file.content.mcp, 'allowed'));
  const isLeftOut = excluded.includes(name) || (allowed.length > 0 && !allowed.includes(name));
  return own(value, 'disabled') === true || own(value, 'enabled') === false || isLeftOut;
}

/**
 * Rewrites Gemini CLI's `$NAME` as `${NAME}`. A lower-case `$name` inside longer text is left alone, since it more
 * likely belongs to a shell script.
 */
function addBraces(value: string): string {
  return value.replace(/^\$[A-Za-z_]\w*$|\$[A-Z_][A-Z\d_]*\b/g, (bare) => `\${${bare.slice(1)}}`);
}

/**
 * Rewrites `~`, and VS Code's `${cwd}` and multi-root `${workspaceFolder:NAME}`, which both mean the project's folder.
 */
function translateVsCode(value: string): string {
  return replaceTilde(value).replace(/(?<=\$\{)(?:cwd|workspaceFolder:(?!-)[^}]+)(?=\})/g, 'workspaceFolder');
}

/** How to rewrite the variables of the client that owns an entry's file. */
function chooseTranslation({ file: { path }, table }: RawEntry): (value: string) => string {
  const folder = basename(dirname(path));
  // Codex and Zed fill in no variables.
  if (isToml(path) || table[0] === 'context_servers') return escapeVariables;
  if (folder === '.gemini' || basename(path) === 'gemini-extension.json') return addBraces;
  return folder === '.vscode' ? translateVsCode : (value) => value;
}

/** Tells driftgate's `oauth`, which has an `issuer` and no unknown keys, from a client's browser sign-in settings. */
function isOurOAuth(value: Json | undefined): boolean {
  return isObject(value) && 'issuer' in value && listEntries(value).every(([key]) => key in oauthShape.shape);
}

/** An entry of a client's file, with driftgate's keys and its way of writing variables. */
export function translateClientEntry(raw: RawEntry): ServerEntry {
  const { name, value, file, table } = raw;
  const entry = parseWithShape(clientEntryShape, file, [...table, name]);
  const translate = chooseTranslation(raw);
  const translateText = (given: string | null | undefined): string | undefined =>
    given?.trim() ? translate(given) : undefined;
  const translateAll = (record: typeof entry.env): ServerEntry['env'] =>
    Object.fromEntries(
      Object.entries(record ?? {}).map(([key, one]) => [key, typeof one === 'string' ? translate(one) : one]),
    );
  const passedOn = (entry.env_vars ?? []).map((one) => (typeof one === 'string' ? one : one.name));
  const headerVariables = Object.entries(entry.env_http_headers ?? {});
  return {
    command: translateText(entry.command),
    args: entry.args?.map((word) => translate(String(word))),
    cwd: translateText(entry.cwd),
    url: translateText(entry.httpUrl || entry.serverUrl || entry.url),
    envFile: translateText(entry.envFile),
    env: { ...Object.fromEntries(passedOn.map((one) => [one, `\${${one}}`])), ...translateAll(entry.env) },
    headers: {
      ...translateAll({ ...entry.headers, ...entry.http_headers }),
      ...Object.fromEntries(headerVariables.map(([header, variable]) => [header, `\${${variable}}`])),
      ...(entry.bearer_token_env_var && { Authorization: `Bearer \${${entry.bearer_token_env_var}}` }),
    },
    optionalVariables: [...passedOn, ...headerVariables.map(([, variable]) => variable)],
    clientTimeout: entry.startup_timeout_sec ?? (entry.startup_timeout_ms ?? 0) / 1000,
    projectVariable: basename(file.path) === '.mcp.json' ? 'CLAUDE_PROJECT_DIR' : undefined,
    oauth: isOurOAuth(own(value, 'oauth')) ? parseWithShape(oauthShape, file, [...table, name, 'oauth']) : undefined,
    ...pick(entry, OWN_KEYS),
  };
}

interface PlacedEntry {
  entry: ServerEntry;
  origin: { folder: string };
}

/**
 * Normalizes an entry for comparison. Spellings are unified (`${workspaceFolder}/a.js` becomes `a.js`), and the
 * variables and headers that `isOpen` names are dropped.
 */
function summarize(
  { entry, origin: { folder } }: PlacedEntry,
  isOpen: (key: string) => boolean,
): Record<string, Json | undefined> {
  const fill = (text: string): string =>
    text.replace(VARIABLE, (written, name) => findBuiltIn(name, folder) ?? written);
  const cwd = resolve(folder, fill(entry.cwd ?? '.'));
  const simplify = (text: string): string =>
    fill(text)
      .replaceAll(cwd, '.')
      .replace(/(?<=^|=)(?:\.[\\/])+(?=.)/g, '');
  const simplifyAll = (record: Record<string, string>, rename = (key: string): string => key): Json =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) => (isOpen(key) ? [] : [[rename(key), simplify(value)]])),
    );
  const { command, url, env, headers } = describeLaunch(entry);
  const isYesFlag = (word: string, at: number): boolean =>
    at === 1 && command?.[0] === 'npx' && /^(?:-y|--yes)$/.test(word);
  return {
    command: command?.filter((word, at) => !isYesFlag(word, at)).map(simplify),
    cwd: command && cwd,
    url,
    env: simplifyAll(env),
    envFile: entry.envFile && simplify(entry.envFile),
    headers: simplifyAll(headers, (name) => name.toLowerCase()),
  };
}

/**
 * The keys in which two entries start or reach different servers. `isOpen` names the variables and headers that may
 * differ: by default the credentials, since each client has its own way to ask for them.
 */
export function listDifferences(first: PlacedEntry, second: PlacedEntry, isOpen = namesCredential): string[] {
  const [one, other] = [summarize(first, isOpen), summarize(second, isOpen)];
  // driftgate's own keys may be set in just one of the files, so they conflict only if both set them. A time to
  // wait does not make another server.
  const conflicts = [...OWN_KEYS, 'oauth' as const].filter((key) => {
    if (ENTRY_OPTIONS.some((option) => option === key)) return false;
    const [a, b] = [first.entry[key], second.entry[key]] as (Json | undefined)[];
    return a !== undefined && b !== undefined && !sameJson(a, b);
  });
  return [...Object.keys(one).filter((key) => !sameJson(one[key], other[key])), ...conflicts];
}
