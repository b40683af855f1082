import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { captureServer, resolveOptions } from '../../src/mcp/index.ts';
import { listen, SCRIPTED, scratch } from './run.js';

/** A config with one server, as the loader would give it. */
export function configure(fields, folder = fields.cwd ?? scratch()) {
  const defaults = resolveOptions('server', { env: [], headers: [], timeout: 20, settle: 0 });
  const server = { ...defaults, cwd: folder, ...fields };
  const target = { name: server.name, resolve: () => server };
  return { server, target, config: { path: join(folder, 'driftgate.json'), mask: [], targets: [target] } };
}

/** Captures a server from this process, and closes it. */
export async function capture(fields, signal) {
  const { target, config } = configure(fields);
  const captured = await captureServer(target, config, signal);
  await captured.session?.close();
  return { ...captured, names: captured.manifest?.tools.map(({ name }) => name) };
}

export const scripted = (script) => ({ command: ['node', SCRIPTED], cwd: scratch({ 'manifest.json': script }) });

export const NOT_FOUND = { error: { code: -32601, message: 'Method not found' } };

export const greeting = (capabilities = { tools: {} }, protocolVersion = '2025-06-18') => ({
  result: { protocolVersion, capabilities },
});

/**
 * An HTTP server on loopback. `answer` gets each request and returns its `result` or `error`, perhaps with a
 * `status` and `headers`, and with notifications to send `first`. `methods` records the requests.
 */
export async function serve(answer) {
  const methods = [];
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(await text(request));
    if (id === undefined) return response.writeHead(202).end();
    methods.push(method);
    const { status = 200, first = [], headers, ...reply } = answer(method, params, request.headers) ?? NOT_FOUND;
    const spell = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });
    if (status !== 200) return response.writeHead(status).end(spell({ id, ...reply }));
    const events = [...first.map((name) => ({ method: name })), { id, ...reply }];
    response.writeHead(200, { 'content-type': 'text/event-stream', ...headers });
    response.end(events.map((message) => `data: ${spell(message)}\n\n`).join(''));
  });
  return { url: `http://127.0.0.1:${await listen(server)}/`, methods };
}

/** Such a server with a session's manners: `list` answers each `tools/list` after the handshake. */
export function serveList(list, capabilities) {
  let greeted = false;
  return serve((method, params) => {
    greeted ||= method === 'initialize';
    if (!greeted) return { status: 400 };
    return method === 'initialize' ? greeting(capabilities) : method === 'tools/list' ? list(params) : undefined;
  });
}
