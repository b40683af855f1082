import { resolve } from 'node:path';
import { CALL_KINDS, Failure, type Json, type JsonObject, mapScalars, quote } from '../../core/model/index.js';
import {
  completeServer,
  createTempFolder,
  DEFAULT_SETTLE,
  DEFAULT_TIMEOUT,
  findUrlProblem,
  isHttpUrl,
  readVariable,
  type Server,
  type ServerOptions,
} from '../../mcp/index.js';
import { readEnvFile } from './env-file.js';
import type { KeyPath } from './files.js';
import { unwrapGuard } from './launch.js';
import type { ServerEntry } from './shape.js';
import { findBuiltIn, LONE_VARIABLE, VARIABLE } from './variables.js';

/** Where an entry was defined, for resolving its paths and locating its errors. */
export interface Origin {
  /** The folder that the entry's paths start from. */
  folder: string;
  fail(path: KeyPath, problem: string): Failure;
}

/** Fills in the variables of the text at `path` in an entry. */
type Expand = (text: string, ...path: KeyPath) => string;

/** Values from the environment are recorded in `filled`, so that they can be kept out of snapshots and logs. */
function createExpander(
  origin: Origin,
  options: ServerOptions,
  filled: Record<string, string>,
  tmpDir?: string,
): Expand {
  return (text, ...path) =>
    text.replace(VARIABLE, (written, name: string, fallback: string | undefined) => {
      const builtIn = name === 'tmpDir' ? tmpDir : findBuiltIn(name, origin.folder);
      if (builtIn !== undefined) return builtIn;
      if (name.includes(':')) {
        throw origin.fail(path, `only its client can fill in ${quote(written)}; use \`\${env:NAME}\` in its place`);
      }
      const value = readVariable(name, options);
      if (fallback !== undefined && (!value || value === fallback)) return fallback;
      if (value === undefined) {
        const hint =
          path[0] === 'env' || path[0] === 'args' ? ' (many servers list their tools with a dummy value)' : '';
        throw origin.fail(path, `the variable ${quote(name)} is not set; set it${hint}`);
      }
      filled[name] = value;
      return value;
    });
}

/** Whether a header or a key of `oauth` is only an unset `${NAME:-}`. Such a one lets each client sign in in its own way. */
function isLeftOut(text: string, expand: Expand): boolean {
  return LONE_VARIABLE.exec(text)?.[3] === '' && expand(text.slice(text.indexOf('$'))) === '';
}

function expandRecord(entry: ServerEntry, field: 'env' | 'headers', expand: Expand): Record<string, string> {
  const unset = (entry.optionalVariables ?? [])
    .filter((name) => expand(`\${${name}:-}`) === '')
    .map((name) => `\${${name}}`);
  return Object.fromEntries(
    Object.entries(entry[field] ?? {})
      .filter(
        ([, value]) => !unset.includes(String(value)) && !(field === 'headers' && isLeftOut(String(value), expand)),
      )
      .map(([key, value]) => [key, expand(String(value), field, key)]),
  );
}

/** Fills in the variables of every string in a call. */
function expandCall<Call>(call: Call, expand: Expand, ...path: KeyPath): Call {
  return mapScalars(call as Json, (value) => (typeof value === 'string' ? expand(value, ...path) : value)) as Call;
}

function resolveCalls({ calls = [] }: ServerEntry, expand: Expand): Server['calls'] {
  const pins = new Map<string, number>();
  return calls.map((call, at) => {
    const kind = CALL_KINDS.find((one) => call[one] !== undefined) ?? 'tool';
    const written = { kind, target: call[kind] ?? '', arguments: (call.arguments ?? {}) as JsonObject };
    const { expect, legacy } = call;
    const madeUp = call.tool?.includes('*');
    const pin = call.pin || ((madeUp || legacy) && !expect ? 'outcome' : undefined);
    // A `legacy` call that pins nothing must not change the numbers of the pins.
    const stem = legacy && !call.pin ? `${written.target} (legacy)` : written.target;
    const number = (pins.get(stem) ?? 0) + 1;
    if (pin && pin !== 'tools') pins.set(stem, number);
    const known = { name: number === 1 ? stem : `${stem} (${number})`, written, pin, madeUp, expect, legacy } as const;
    try {
      return { ...known, request: expandCall(written, expand, 'calls', at) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { ...known, request: error };
    }
  });
}

function resolveOAuth({ oauth: written }: ServerEntry, origin: Origin, expand: Expand): Partial<Server> {
  const given = Object.entries(written ?? {}).filter(([, value]) => !isLeftOut(String(value), expand));
  if (!written || (given.length === 0 && Object.keys(written).length > 0)) return {};
  const oauth: typeof written = Object.fromEntries(given);
  const scopes = oauth.scopes?.flatMap((scope) => expand(scope, 'oauth', 'scopes').match(/\S+/g) ?? []);
  const resolved = { ...oauth, scopes };
  let missingCredential: Failure | undefined;
  for (const key of ['issuer', 'clientId', 'clientSecret', 'refreshToken'] as const) {
    try {
      resolved[key] = oauth[key] && expand(oauth[key], 'oauth', key);
      // GitHub Actions expands a missing secret to the empty string.
      if (resolved[key] === '') throw origin.fail(['oauth', key], `${quote(key)} is empty; set its variable`);
    } catch (error) {
      if (!(error instanceof Failure) || key === 'issuer' || key === 'clientId') throw error;
      resolved[key] = undefined;
      missingCredential ??= error;
    }
  }
  if (resolved.issuer !== undefined && !isHttpUrl(resolved.issuer)) {
    throw origin.fail(['oauth', 'issuer'], '`issuer` must be a URL such as `https://login.example.com`');
  }
  return { oauth: resolved, missingCredential };
}

/** The server that an entry describes, with its variables filled in and the flags applied. */
export function resolveEntry(name: string, entry: ServerEntry, origin: Origin, options: ServerOptions): Server {
  const variables: Record<string, string> = {};
  const tmpDir = JSON.stringify(entry).includes('${tmpDir') ? createTempFolder() : undefined;
  const expand = createExpander(origin, options, variables, tmpDir?.path);
  const args = (entry.args ?? []).map((word, at) => expand(word, 'args', at));
  const command = entry.command === undefined ? undefined : [expand(entry.command, 'command'), ...args];
  const guarded = command && unwrapGuard(command);
  if (guarded && !guarded.command && guarded.url === undefined) {
    throw origin.fail(
      ['args'],
      'this entry starts the guard and does not say which server stands behind it; end it with `-- COMMAND`',
    );
  }
  const envFile = entry.envFile && resolve(origin.folder, expand(entry.envFile, 'envFile'));
  const url = guarded?.url ?? (entry.url && expand(entry.url, 'url'));
  const problem = url === undefined ? undefined : findUrlProblem(url);
  if (problem) throw origin.fail(['url'], problem);
  const fromFile = envFile ? readEnvFile(envFile, origin) : {};
  const server: Server = {
    name,
    command: guarded ? guarded.command : command,
    url,
    cwd: resolve(origin.folder, expand(entry.cwd ?? '.', 'cwd')),
    env: {
      ...(entry.projectVariable && { [entry.projectVariable]: origin.folder }),
      ...fromFile,
      ...expandRecord(entry, 'env', expand),
    },
    headers: expandRecord(entry, 'headers', expand),
    timeout: entry.timeout ?? options.timeout ?? Math.max(DEFAULT_TIMEOUT, entry.clientTimeout ?? 0),
    settle: entry.settle ?? options.settle ?? DEFAULT_SETTLE,
    setup: (entry.setup ?? []).map((call, at) => expandCall(call, expand, 'setup', at)),
    calls: resolveCalls(entry, expand),
    tmpDir,
    resources: entry.resources ?? [],
    ...resolveOAuth(entry, origin, expand),
    protocolVersion: entry.protocolVersion,
    clientName: entry.clientName,
    variables: { ...fromFile, ...variables },
  };
  const env = [...(guarded?.env ?? []).filter((line) => !Object.hasOwn(server.env, line)), ...options.env];
  return completeServer(server, { ...options, env, headers: [...(guarded?.headers ?? []), ...options.headers] });
}
