// A capture and a lint for the library, where the caller gives values in the place of a config file.

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  type FailOn,
  Failure,
  getErrorMessage,
  isObject,
  type Manifest,
  MODERN,
  own,
  SNAPSHOT_FOLDER,
} from '../core/model/index.js';
import type { Report } from '../core/report/index.js';
import type { Policy } from '../core/rules/index.js';
import { captureServer, openTransport, type SdkTransport, type Server } from '../mcp/index.js';
import { assertKnownRules } from './check/check.js';
import { evaluate } from './check/evaluate.js';
import { buildConfig, CONFIG_NAME, type Config, readConfig, type Target } from './config/config.js';
import { DEFAULT_NAME } from './config/files.js';
import type { ServerEntry } from './config/shape.js';
import { listVariables } from './config/variables.js';
import { today } from './today.js';

const NO_FLAGS = { servers: [], env: [], headers: [] };
/** The entry of a server that runs in this process. */
const THIS_PROCESS = { command: process.execPath, settle: 0 };

interface ServerObject {
  connect(transport: SdkTransport): Promise<void>;
}

export interface GivenCapture {
  /** Keys for the server's entry, and `mask`. */
  settings: object;
  /** The project's folder, where relative paths start. */
  folder: string;
  /** The snapshot that the capture will be compared with. */
  snapshot?: string;
  signal?: AbortSignal;
}

/** Validates values as if they stood in a config with one server, so that errors read as the command line's do. */
async function configure(folder: string, entry: object, rest: object): Promise<{ config: Config; target: Target }> {
  const path = join(folder, CONFIG_NAME);
  const content = JSON.parse(JSON.stringify({ mcpServers: { [DEFAULT_NAME]: entry }, ...rest }));
  const config = await buildConfig(path, { main: { path, text: '', content, given: true }, clients: [] }, NO_FLAGS);
  return { config, target: config.targets[0] as Target };
}

/** Connects a server in memory, and returns the client's end. */
async function linkTo(server: ServerObject): Promise<SdkTransport> {
  let open = true;
  const close = async (): Promise<void> => {
    if (!open) return;
    open = false;
    for (const end of [far, near]) end.onclose?.();
  };
  const createEnd = (other: () => SdkTransport): SdkTransport => ({
    start: async () => {},
    send: async (message) => other().onmessage?.(structuredClone(message)),
    close,
  });
  const near = createEnd(() => far);
  const far: SdkTransport = { ...createEnd(() => near), send: async (message) => near.onmessage?.(message) };
  await server.connect(far).catch((error) => {
    throw new Failure(`the server could not be connected: ${getErrorMessage(error)}`);
  });
  return near;
}

/** The server as `serveStdio` runs it, if it is one of the SDK 2. Only that function makes it speak the current revision. */
async function serveModern(server: ServerObject): Promise<ServerObject | undefined> {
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

/** Captures a server object of either SDK, or the server that a config entry describes. */
export async function captureGiven(
  source: ServerEntry | { connect(transport: never): Promise<void> },
  { settings, folder, snapshot, signal }: GivenCapture,
): Promise<Manifest> {
  signal?.throwIfAborted();
  if (typeof source !== 'object' || !source || 'then' in source)
    throw new Failure('`capture` takes a server object, or an entry with a `command` or a `url`');
  const { mask, ...fields } = settings as { mask?: unknown };
  const inMemory = 'connect' in source && typeof source.connect === 'function';
  const { config, target } = await configure(folder, { ...(inMemory ? THIS_PROCESS : source), ...fields }, { mask });
  const server: Server = { ...target.resolve(), isolated: true };
  const take = async (object?: ServerObject): Promise<Manifest> => {
    const transport = object && (await linkTo(object));
    const open: Server['open'] = transport && ((options) => openTransport(transport, options));
    const capture = await captureServer({ snapshot, resolve: () => ({ ...server, open }) }, config, signal).catch(
      async (error) => {
        await transport?.close();
        throw error;
      },
    );
    if ('error' in capture) throw Object.assign(new Failure(capture.error), { serverText: capture.log.join('\n') });
    await capture.session.close();
    return capture.manifest;
  };
  if (!inMemory) return take();

  // An object that has spoken the current revision refuses older clients for good, so it is spared where it can be.
  const object = source as ServerObject;
  const { protocolVersion } = server;
  if (protocolVersion) return take((protocolVersion >= MODERN && (await serveModern(object))) || object);
  const manifest = await take(object);
  const modern = mayBeWrapped(manifest) && (await serveModern(object));
  return modern ? take(modern) : manifest;
}

/** What the config beside a snapshot says about its server, so that a capture in memory gives what `check` gets. */
export async function readCaptureSettings(snapshot: string): Promise<Omit<GivenCapture, 'signal'>> {
  const folder = basename(dirname(snapshot)) === SNAPSHOT_FOLDER ? dirname(dirname(snapshot)) : process.cwd();
  const path = join(folder, CONFIG_NAME);
  if (!existsSync(path)) return { folder, snapshot, settings: {} };
  const config = await readConfig({ ...NO_FLAGS, config: path });
  const { entry = {} } = config.targets.find((target) => target.snapshot === snapshot) ?? {};
  const { setup, calls, settle, protocolVersion } = entry;
  // Naming a variable keeps its value out of the snapshot. A unit test need not set it.
  const env = Object.fromEntries(listVariables(entry).map((name) => [name, `\${${name}:-}`]));
  const settings = { mask: config.settings.mask, setup, calls, settle, protocolVersion, env };
  return { folder, snapshot, settings: JSON.parse(JSON.stringify(settings)) };
}

/** The violations of one manifest. */
export async function lintGiven(live: Manifest, policy: Policy, failOn: FailOn): Promise<Report> {
  const { config, target } = await configure(process.cwd(), THIS_PROCESS, { policy });
  assertKnownRules(config);
  const server = { target, live, contacted: true, committed: {}, baseline: {}, isBase: false, staleSignature: false };
  const nothingChanged = { drifts: new Map(), configChanges: [], severity: [] };
  return evaluate({ config, failOn, today: today(), servers: [server], ...nothingChanged });
}
