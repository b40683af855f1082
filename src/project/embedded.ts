// A capture and a lint for the library, where the caller gives values in the place of a config file.

import { basename, dirname, join, resolve } from 'node:path';
import {
  type FailOn,
  Failure,
  getErrorMessage,
  isObject,
  type JsonObject,
  type Manifest,
  MODERN,
  own,
  pick,
  SNAPSHOT_FOLDER,
} from '../core/model/index.js';
import type { Report } from '../core/report/index.js';
import type { Policy } from '../core/rules/index.js';
import { captureServer, openTransport, type SdkTransport, type Server } from '../mcp/index.js';
import { evaluate } from './check/evaluate.js';
import { buildConfig, CONFIG_NAME, type Config, readConfig, type Target } from './config/config.js';
import { DEFAULT_NAME } from './config/files.js';
import { assertKnownRules } from './config/known-rules.js';
import { OWN_KEYS, type ServerEntry, type Settings } from './config/shape.js';
import { fillKnownVariables, LONE_VARIABLE, listMentions, listVariables } from './config/variables.js';
import { today } from './today.js';

/** The entry of a server that runs in this process. */
const THIS_PROCESS = { command: process.execPath, settle: 0 };

interface Connectable {
  connect(transport: SdkTransport): Promise<void>;
}

/** Keys of a server's entry, `mask` and `probe`. The `project` decides which tools a pattern in `calls` may call. */
type CaptureSettings = ServerEntry & Pick<Settings, 'mask' | 'probe'> & { project?: { name: string; policy?: Policy } };

interface GivenCapture {
  /** These count only where neither the entry nor `options` has the key. */
  defaults?: CaptureSettings;
  /** For each key of the `env` in the project's config, the variable that fills it. */
  sources?: [string, string][];
  options: object;
  /** The project's folder, where relative paths start. */
  folder: string;
  /** The snapshot that the capture will be compared with. */
  snapshot?: string;
  signal?: AbortSignal;
}

/** A caller's value as a config file would hold it, so without the keys that are `undefined`. */
function toPlain<T>(value: T): T {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch (error) {
    throw new Failure(`an entry, options and a policy must be plain JSON: ${getErrorMessage(error).split('\n')[0]}`);
  }
}

/** Validates values as if they stood in a config with one server, so that errors read as the command line's do. */
async function configure(folder: string, entry: object, rest: object): Promise<{ config: Config; target: Target }> {
  const path = join(folder, CONFIG_NAME);
  const content = toPlain({ mcpServers: { [DEFAULT_NAME]: entry }, ...rest }) as JsonObject;
  const config = await buildConfig(path, { main: { path, text: '', content, given: true }, clients: [] });
  return { config, target: config.targets[0] as Target };
}

/** Connects a server in memory, and returns the client's end. */
async function linkTo(server: Connectable): Promise<SdkTransport> {
  let open = true;
  const close = async (): Promise<void> => {
    if (!open) return;
    open = false;
    for (const end of [far, near]) end.onclose?.();
  };
  const start = async (): Promise<void> => {};
  const near: SdkTransport = { start, close, send: async (message) => far.onmessage?.(structuredClone(message)) };
  const far: SdkTransport = { start, close, send: async (message) => near.onmessage?.(message) };
  await server.connect(far).catch((error) => {
    throw new Failure(`the server could not be connected: ${getErrorMessage(error)}`);
  });
  return near;
}

/** The server as `serveStdio` runs it, if it is one of the SDK 2. Only that function makes it speak the current revision. */
async function serveModern(server: Connectable): Promise<Connectable | undefined> {
  const sdk = await import('@modelcontextprotocol/server').catch(() => undefined);
  if (!sdk || !(server instanceof sdk.McpServer || server instanceof sdk.Server)) return undefined;
  const { serveStdio } = await import('@modelcontextprotocol/server/stdio');
  return { connect: async (transport) => void serveStdio(() => server, { transport }) };
}

/** For older clients, the SDK 2 wraps an output schema that is not an object in one with the single key `result`. */
function mayBeWrapped({ tools }: Manifest): boolean {
  return tools.some(({ definition }) => {
    const properties = own(own(definition, 'outputSchema'), 'properties');
    return isObject(properties) && Object.keys(properties).join() === 'result';
  });
}

/**
 * Makes secrets of what the server reads from its `environment`, which for a server in memory is that of this process.
 * Each gets the name of the variable that `check` would take it from.
 */
function addEnvironment(server: Server, environment: NodeJS.ProcessEnv, sources: [string, string][]): Server {
  const { variables, nearby = [] } = server;
  const read = [...Object.keys(variables).map((name) => [name, name] as const), ...sources].flatMap(([key, name]) =>
    environment[key] ? [[name, environment[key]]] : [],
  );
  const others = [variables, environment].flatMap((values) => Object.entries(values as Record<string, string>));
  return { ...server, variables: { ...variables, ...Object.fromEntries(read) }, nearby: [...nearby, ...others] };
}

/** Captures a server object of either SDK, or the server that a config entry describes. */
export async function captureGiven(
  source: ServerEntry | { connect(transport: never): Promise<void> },
  { defaults, sources = [], options, folder, snapshot, signal }: GivenCapture,
): Promise<Manifest> {
  if (signal && !(signal instanceof AbortSignal)) throw new Failure('`signal` must be an AbortSignal');
  signal?.throwIfAborted();
  if (typeof source !== 'object' || !source || 'then' in source)
    throw new Failure('`capture` takes a server object, or an entry with a `command` or a `url`');
  const inMemory = 'connect' in source && typeof source.connect === 'function';
  const given: ServerEntry = inMemory ? { ...THIS_PROCESS, ...defaults } : toPlain(source as ServerEntry);
  const env = defaults?.env ? { ...defaults.env, ...given.env } : given.env;
  const { mask, probe, project, ...entry } = { ...defaults, ...given, env, ...toPlain(options) };
  const { config, target } = await configure(folder, entry, { mask, probe, policy: project?.policy });
  const resolved = { ...target.resolve(), name: project?.name ?? target.name };
  const server = { ...addEnvironment(resolved, inMemory ? process.env : resolved.env, sources), isolated: true };
  const take = async (object?: Connectable, calls = server.calls): Promise<Manifest> => {
    const transport = object && (await linkTo(object));
    const open: Server['open'] = transport && ((opening) => openTransport(transport, opening));
    const capture = await captureServer(
      { snapshot, resolve: () => ({ ...server, calls, open }) },
      config,
      signal,
    ).catch(async (error) => {
      await transport?.close();
      throw error;
    });
    if ('error' in capture) throw Object.assign(new Failure(capture.error), { serverText: capture.log.join('\n') });
    await capture.session.close();
    return capture.manifest;
  };
  // An object that has spoken the current revision refuses older clients for good, so it is spared where it can be.
  const takeInMemory = async (object: Connectable): Promise<Manifest> => {
    const { protocolVersion, calls } = server;
    const modern = (protocolVersion ?? MODERN) >= MODERN ? await serveModern(object) : undefined;
    if (protocolVersion || !modern) return take(modern ?? object);
    // Each sample call is made once, in the capture that counts.
    const listed = await take(object, []);
    if (mayBeWrapped(listed)) return take(modern);
    return calls.length > 0 ? take(object) : listed;
  };
  return (inMemory ? takeInMemory(source as Connectable) : take()).finally(() => server.tmpDir?.remove());
}

/**
 * What the config beside a snapshot says about its server, so that a capture in memory gives what `check` gets. If that
 * config has no use for this snapshot, `others` are the ones that it does use.
 */
export async function readCaptureSettings(
  snapshot: string,
): Promise<Pick<GivenCapture, 'folder' | 'defaults' | 'sources'> & { config: Config; others: string[] }> {
  const isBesideConfig = basename(dirname(snapshot)) === SNAPSHOT_FOLDER;
  const folder = isBesideConfig ? dirname(dirname(snapshot)) : process.cwd();
  const config = await readConfig({ config: join(folder, CONFIG_NAME) });
  const { targets, settings } = config;
  const { entry, name, folder: start = folder } = targets.find((target) => target.snapshot === snapshot) ?? {};
  const project = name === undefined ? undefined : { name, policy: settings.policy };
  // Naming a variable keeps its value out of the snapshot. A unit test need not set it.
  const env = Object.fromEntries(listVariables(entry).map((name) => [name, `\${${name}:-}`]));
  const envFile = entry?.envFile && resolve(start, fillKnownVariables(entry.envFile, start));
  const sources = Object.entries(entry?.env ?? {}).flatMap(([key, value]): [string, string][] => {
    const [mention] = LONE_VARIABLE.test(String(value)) ? listMentions([value]) : [];
    return mention && (process.env[key] ?? '') !== mention.fallback ? [[key, mention.name]] : [];
  });
  return {
    config,
    folder,
    sources,
    defaults: toPlain({
      mask: settings.mask,
      probe: settings.probe,
      project,
      ...pick(entry ?? {}, OWN_KEYS),
      env,
      envFile,
    }),
    others: isBesideConfig && !entry ? targets.map((target) => basename(target.snapshot)) : [],
  };
}

/** The violations of one manifest. */
export async function lintGiven(live: Manifest, policy: Policy, failOn: FailOn): Promise<Report> {
  const { config, target } = await configure(process.cwd(), THIS_PROCESS, { policy });
  assertKnownRules(config);
  const server = { target, live, contacted: true, committed: {}, baseline: {}, isBase: false, staleSignature: false };
  const nothingChanged = { drifts: new Map(), dropped: [], configChanges: [], gatePolicy: {} };
  return evaluate({ config, failOn, today: today(), servers: [server], ...nothingChanged });
}
