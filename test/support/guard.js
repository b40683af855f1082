import { generateKeyPairSync } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createProgram } from '../../src/cli/index.ts';
import { buildManifest, formatSnapshot } from '../../src/core/model/index.ts';
import { findGuarded, serveClient } from '../../src/guard/index.ts';
import { Peer } from './peer.js';
import { CLI, cli, listen, read, scratch, write } from './run.js';
import { SERVER } from './tools.js';

export const SNAPSHOT = '.driftgate/server.json';

/** The text of a snapshot, made without booting a server. */
export const pin = (listing) =>
  formatSnapshot(
    buildManifest(
      { protocolVersion: '2025-11-25', tools: [], prompts: [], resourceTemplates: [], ...listing },
      'a test',
    ),
  );

export async function sign(folder, privateKey) {
  write(folder, { 'private.pem': privateKey });
  const { status, stderr } = await cli(folder, ['sign', '--key', 'private.pem']);
  if (status !== 0) throw new Error(stderr);
}

export const createKeys = (type = 'ed25519', options = {}) =>
  generateKeyPairSync(type, {
    ...options,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

const guardArguments = (flags = [], server = SERVER) => [CLI, 'guard', '--audit', 'audit.jsonl', ...flags, ...server];

/** What `driftgate guard` does, in this process, behind the streams and the `close` event of a child process. */
export function serveInProcess(folder, flags = [], server = SERVER) {
  let parsed;
  createProgram((options) => {
    parsed = options;
  }).parse(['guard', ...flags, ...server], { from: 'user' });
  const { audit = 'audit.jsonl', key, ...rest } = parsed;
  const options = {
    ...rest,
    config: join(folder, 'driftgate.json'),
    audit: audit === '-' ? audit : join(folder, audit),
    key: key.map((file) => join(folder, file)),
  };
  if (!existsSync(options.config)) write(folder, { 'driftgate.json': {} });
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
  const child = Object.assign(new EventEmitter(), streams);
  const never = () => new Promise(() => {});
  const inFolder = (target) => ({ ...target, resolve: () => ({ ...target.resolve(), cwd: folder }) });
  findGuarded(options)
    .then((found) => serveClient({ ...found, target: inFolder(found.target) }, child, never))
    .catch((error) => {
      child.stderr.write(error.message);
      return 2;
    })
    .then((status) => setImmediate(() => child.emit('close', status)));
  return child;
}

/** With `env` or `spawned`, the guard is the built command line in a process of its own. */
export function startGuard(folder, flags, { env, spawned = env !== undefined, revision, server } = {}) {
  const child = spawned ? undefined : serveInProcess(folder, flags, server);
  return Peer.greet(guardArguments(flags, server), { cwd: folder, env, child }, revision);
}

/** A guard that has pinned `accepted`, in front of a scripted server that lists `live`. */
export async function guarded(accepted, { live = accepted, config, files, flags, ...options } = {}) {
  const folder = scratch({ [SNAPSHOT]: pin(accepted), ...(config && { 'driftgate.json': config }), ...files });
  const change = (manifest) => write(folder, { 'manifest.json': { ...manifest, record: 'received' } });
  change(live);
  return { folder, change, peer: await startGuard(folder, flags, options) };
}

/**
 * A Streamable HTTP server with sessions. `answers` holds a function for each method, which returns the result, or its
 * JSON text. A test may replace them, and may empty `sessions` to let them expire. Each of `refusals`, a status
 * and its headers, answers one request.
 */
export async function hostedServer(answers, capabilities = { tools: {} }) {
  const hosted = { answers, sessions: new Map(), bodies: [], headers: [], refusals: [] };
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const body = await text(request);
    const { id, method, params } = JSON.parse(body);
    if (hosted.refusals.length > 0) return response.writeHead(...hosted.refusals.shift()).end();
    const sessionId = method === 'initialize' ? String(hosted.bodies.length) : request.headers['mcp-session-id'];
    if (method === 'initialize') hosted.sessions.set(sessionId, {});
    if (sessionId !== undefined && !hosted.sessions.has(sessionId)) return response.writeHead(404).end();
    hosted.bodies.push(body);
    hosted.headers.push(request.headers);
    if (id === undefined) return response.writeHead(202).end();
    const result =
      method === 'initialize'
        ? { protocolVersion: params.protocolVersion, capabilities, serverInfo: { name: 'hosted', version: '1' } }
        : await answers[method]?.(params, hosted.sessions.get(sessionId));
    const outcome = result
      ? `"result":${typeof result === 'string' ? result : JSON.stringify(result)}`
      : '"error":{"code":-32601,"message":"Method not found"}';
    response.writeHead(200, { 'content-type': 'application/json', ...(sessionId && { 'mcp-session-id': sessionId }) });
    response.end(`{"jsonrpc":"2.0","id":${/"id":("[^"]*"|\d+)/.exec(body)[1]},${outcome}}`);
  });
  hosted.url = `http://127.0.0.1:${await listen(server)}/mcp`;
  hosted.calls = () => hosted.bodies.map((body) => JSON.parse(body)).flatMap(pickCall);
  return hosted;
}

const pickCall = ({ method, params }) => (method === 'tools/call' ? [params] : []);

export const readJsonLines = (...path) =>
  read(...path)
    .trim()
    .split(/[\r\n]+/)
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const allRecordsOf = (folder) => readJsonLines(folder, 'audit.jsonl');
/** The records without those that every guard and every allowed call has. */
export const recordsOf = (folder) =>
  allRecordsOf(folder).filter(({ event }) => event !== 'start' && event !== 'outcome');
export const callsReceived = (folder) => readJsonLines(folder, 'received').flatMap(pickCall);
export const causeOf = ({ result, error }) => (result ?? error.data)._meta?.['driftgate/refusal'].cause;
export const textOf = ({ result }) => (result.isError ? result.content[0].text : 'not refused');
export const listNames = async (peer) => (await peer.request('tools/list')).result.tools.map(({ name }) => name);
export const callMessage = (id, name, input = {}) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name, arguments: input },
});
