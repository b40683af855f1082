import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import timers from 'undici/lib/util/timers.js';
import { describe, expect, test, vi } from 'vitest';
import { envelope } from '../src/core/model/index.ts';
import { findHeaderFault, paramHeaders, requestHeaders } from '../src/core/schema/index.ts';
import { findProxy, SessionExpired } from '../src/mcp/index.ts';
import { isolateEnvironment, openChannel } from './support/channel.js';
import { takeSnapshots } from './support/direct.js';
import { startGuard } from './support/guard.js';
import { serve } from './support/hosted.js';
import { cli, freePort, read, scratch, until } from './support/run.js';
import { object, tool } from './support/tools.js';

const JSON_BODY = { 'content-type': 'application/json' };
const EVENTS = { 'content-type': 'text/event-stream' };
const MODERN = envelope('2026-07-28', { name: 'test', version: '1' }, {});
const CHANGED = '{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}';
const answer = (id, result = {}) => JSON.stringify({ jsonrpc: '2.0', id, result });
const event = (data) => `data: ${data}\n\n`;

isolateEnvironment();

/**
 * A server that is written by hand, so that a test can choose each byte. `script` maps a JSON-RPC or HTTP method to its
 * handler. It speaks Streamable HTTP, and the old SSE transport at /sse.
 */
async function startScripted(context, script = {}, listener = createServer()) {
  const scripted = { requests: [], session: undefined, opened: 0, forget: (response) => response.writeHead(404).end() };
  const usual = {
    'server/discover': ({ response }) => response.writeHead(400).end(),
    initialize: ({ id, reply }) => reply(answer(id, { protocolVersion: '2025-11-25', capabilities: { tools: {} } })),
    'tools/list': ({ id, reply }) => reply(answer(id, { tools: [tool('get', { id: { type: 'number' } })] })),
    GET: ({ response }) => response.writeHead(405).end(),
  };
  listener.on('request', async (request, response) => {
    const body = await text(request);
    const { id, method = request.method, params } = body === '' ? {} : JSON.parse(body);
    const { headers } = request;
    const path = request.url.replace(/^http:\/\/[^/]+/, '');
    scripted.requests.push({ method, params, body, headers, path });
    if (path === '/sse' && method !== 'GET') return response.writeHead(405).end();
    if (path === '/sse') {
      scripted.stream = response.writeHead(200, EVENTS);
      return response.write(`event: endpoint\n${event(script.endpoint ?? '/messages')}`);
    }
    if (method === 'initialize') {
      scripted.session = `session-${++scripted.opened}`;
      response.setHeader('mcp-session-id', scripted.session);
    } else if (headers['mcp-session-id'] && headers['mcp-session-id'] !== scripted.session) {
      return scripted.forget(response);
    }
    const reply = (message) => {
      if (path !== '/messages') return response.writeHead(200, JSON_BODY).end(message);
      response.writeHead(202).end();
      scripted.stream.write(event(message));
    };
    const handle = script[method] ?? usual[method];
    if (handle) return handle({ id, path, headers, reply, response });
    return id === undefined ? response.writeHead(202).end() : reply(answer(id));
  });
  scripted.origin = await serve(context, listener);
  scripted.url = `${scripted.origin}/mcp`;
  scripted.sent = (method) => scripted.requests.filter((request) => request.method === method);
  return scripted;
}

async function greeted(context, script, path = '/mcp') {
  const scripted = await startScripted(context, script);
  const client = openChannel(context, scripted.origin + path);
  await client.greet();
  return { scripted, ...client };
}

describe('bytes', () => {
  const RESULT = '{"jsonrpc":"2.0", "id":7,"result":{"z":1234567890123456789,"a":[1.10,1e3,-0],"s":"\\u00e9é😀\\/"}}';
  const CALL =
    '{"id":7, "jsonrpc":"2.0","method":"tools/call","params":{"name":"g\\u0065t","arguments":{"id":9876543210987654321}}}';
  const asJson = ({ reply }) => reply(RESULT);
  async function byteByByte({ response }) {
    response.writeHead(200, EVENTS);
    for (const byte of Buffer.from(`\ufeff: hello\r\nid: 1\r\ndata:\r\n\r\nevent: message\r\ndata: ${RESULT}\r\n\r\n`))
      await new Promise((resolve) => response.write(Buffer.of(byte), resolve));
    response.end();
  }

  test.for([
    ['a JSON body', asJson, '/mcp'],
    ['a JSON body with a BOM', ({ reply }) => reply(`\ufeff${RESULT}\r\n`), '/mcp'],
    ['a batch', ({ reply }) => reply(`[${CHANGED}, ${RESULT}]`), '/mcp'],
    ['an event stream that comes a byte at a time', byteByByte, '/mcp'],
    ['the old SSE transport', asJson, '/sse'],
  ])('a call and its answer pass unchanged in %s', async ([, respond, path], context) => {
    const { scripted, channel, received } = await greeted(context, { 'tools/call': respond }, path);
    await channel.send(JSON.parse(CALL), { text: CALL });
    expect(scripted.sent('tools/call').map(({ body }) => body)).toEqual([CALL]);
    expect(received.at(-1)).toBe(RESULT);
  });

  test('an answer on several lines becomes one line, and keeps its numbers', async (context) => {
    const spread = ({ id, reply }) => reply(`{"jsonrpc":"2.0",\n"id":${id},\n"result":{"n":1234567890123456789}}`);
    const { ask, received } = await greeted(context, { ping: spread });
    await ask('ping');
    expect(received.at(-1)).toBe('{"jsonrpc":"2.0", "id":2, "result":{"n":1234567890123456789}}');
  });

  test('the guard rounds no long integer, in either direction', async (context) => {
    const scripted = await startScripted(context, { 'tools/call': asJson });
    const cwd = scratch({ 'driftgate.json': { mcpServers: { billing: { url: scripted.url } } } });
    await takeSnapshots(cwd);
    const peer = await startGuard(cwd, [], { server: [] });
    const chunks = [];
    peer.child.stdout.on('data', (chunk) => chunks.push(chunk));
    peer.write(CALL);
    await peer.answerTo(7);
    await peer.close();
    expect(scripted.sent('tools/call').map(({ body }) => body)).toEqual([CALL]);
    expect(Buffer.concat(chunks).toString()).toBe(`${RESULT}\n`);
  });
});

describe('sessions', () => {
  test.for([
    [404, ''],
    [400, '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: No valid session ID provided"},"id":null}'],
    [401, 'Unauthorized: Session not found'],
  ])('requests that meet HTTP %i share one new session, and are answered', async ([status, body], context) => {
    const { scripted, ask, received } = await greeted(context);
    Object.assign(scripted, { session: undefined, forget: (response) => response.writeHead(status).end(body) });
    for (const reply of await Promise.all([ask('ping'), ask('tools/list'), ask('ping')]))
      expect(reply).toHaveProperty('result');
    const [first, second, ...more] = scripted.sent('initialize');
    expect([second.params, second.headers['mcp-session-id'], more]).toEqual([first.params, undefined, []]);
    expect(scripted.sent('notifications/initialized')).toHaveLength(2);
    // One greeting, one announcement and three answers: the client never sees the second handshake.
    expect(received).toHaveLength(5);
    expect(received).toContain(CHANGED);
  });

  test('a call is not carried into a new session, whose tools nobody has checked', async (context) => {
    const { scripted, ask } = await greeted(context);
    scripted.session = undefined;
    await expect(ask('tools/call', { name: 'get' })).rejects.toThrow(SessionExpired);
    expect(await ask('tools/call', { name: 'get' })).toHaveProperty('result');
    const sessions = scripted.sent('tools/call').map(({ headers }) => headers['mcp-session-id']);
    expect(sessions).toEqual(['session-1', 'session-2']);
  });

  test("a new session is told the client's log level and subscriptions", async (context) => {
    const { scripted, ask } = await greeted(context);
    await ask('logging/setLevel', { level: 'debug' });
    for (const uri of ['a:1', 'a:2']) await ask('resources/subscribe', { uri });
    await ask('resources/unsubscribe', { uri: 'a:1' });
    Object.assign(scripted, { session: undefined, requests: [] });
    await ask('ping');
    const restored = () => [...scripted.sent('logging/setLevel'), ...scripted.sent('resources/subscribe')];
    await until(() => restored().length === 2);
    expect(restored().map(({ params }) => params)).toEqual([{ level: 'debug' }, { uri: 'a:2' }]);
  });

  test('a request that is cancelled while a new session opens is never sent', async (context) => {
    const script = {};
    const { scripted, channel, ask } = await greeted(context, script);
    let finish;
    scripted.session = undefined;
    script['notifications/initialized'] = ({ response }) => {
      finish = () => response.writeHead(202).end();
    };
    const ping = ask('ping');
    await until(() => finish);
    const read = ask('resources/read');
    const cancel = channel.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 3 } });
    finish();
    await Promise.all([ping, read, cancel, ask('ping')]);
    expect(scripted.sent('resources/read')).toEqual([]);
  });

  test('a session that could not be opened again is tried anew by the next request', async (context) => {
    const script = {};
    const { scripted, ask } = await greeted(context, script);
    scripted.session = undefined;
    script.initialize = ({ response }) => response.writeHead(503).end();
    await expect(ask('ping')).rejects.toThrow('HTTP 503');
    delete script.initialize;
    expect(await ask('ping')).toHaveProperty('result');
  });

  test('a server that forgets every session at once causes an error, and no loop', async (context) => {
    const { scripted, ask } = await greeted(context, { ping: ({ response }) => response.writeHead(404).end() });
    await expect(ask('ping')).rejects.toThrow(SessionExpired);
    expect(scripted.opened).toBe(2);
  });

  test('an idle client gets a new session when its notification stream shows that the old is gone', async (context) => {
    const streams = [];
    const GET = ({ response }) => streams.push(response.writeHead(200, EVENTS)) && response.flushHeaders();
    const { scripted, received } = await greeted(context, { GET });
    await until(() => streams.length === 1);
    scripted.session = undefined;
    streams[0].end();
    await until(() => streams.length === 2);
    expect([scripted.opened, received.at(-1)]).toEqual([2, CHANGED]);
  });

  test('an old SSE stream that drops fails the open call, and is opened again', async (context) => {
    const script = { 'tools/call': ({ response }) => response.writeHead(202).end() };
    const { scripted, ask } = await greeted(context, script, '/sse');
    const call = ask('tools/call', { name: 'get' });
    await until(() => scripted.sent('tools/call').length > 0);
    scripted.stream.end();
    await expect(call).rejects.toThrow('closed the event stream');
    expect(await ask('ping')).toHaveProperty('result');
    expect([scripted.opened, scripted.sent('tools/call').length]).toEqual([2, 1]);
  });

  test('closing the channel ends the session', async (context) => {
    const { scripted, channel } = await greeted(context);
    await channel.close();
    expect(scripted.sent('DELETE')).toMatchObject([{ headers: { 'mcp-session-id': 'session-1' } }]);
  });
});

describe('long calls', () => {
  test.for(['headers', 'data'])('an hour without %s ends no call', async (missing, context) => {
    let finish;
    const slow = ({ id, response }) => {
      response.writeHead(200, EVENTS);
      if (missing === 'data') response.write(event(CHANGED));
      finish = () => response.end(event(answer(id)));
    };
    const { ask, received } = await greeted(context, { 'tools/call': slow });
    const call = ask('tools/call', { name: 'get' });
    await until(() => finish && (missing === 'headers' || received.includes(CHANGED)));
    // undici keeps a clock of its own for its timeouts.
    for (let minute = 0; minute < 60; minute++) timers.tick(60_000);
    finish();
    expect(await call).toHaveProperty('result');
  });

  test('a stream that is closed early is resumed after its last event, and the call runs once', async (context) => {
    const { scripted, ask } = await greeted(context, {
      'tools/call': ({ response }) => response.writeHead(200, EVENTS).end('id: 41\nretry: 1\ndata:\n\n'),
      GET: ({ headers, response }) =>
        headers['last-event-id'] === '41'
          ? response.writeHead(200, EVENTS).end(event(answer(2)))
          : response.writeHead(405).end(),
    });
    expect(await ask('tools/call', { name: 'get' })).toHaveProperty('result');
    expect(scripted.sent('tools/call')).toHaveLength(1);
  });

  test('a call whose connection breaks fails, and is not sent again', async (context) => {
    const { scripted, ask } = await greeted(context, { 'tools/call': ({ response }) => response.destroy() });
    await expect(ask('tools/call', { name: 'get' })).rejects.toThrow('cannot be reached');
    expect(scripted.sent('tools/call')).toHaveLength(1);
    expect(await ask('ping')).toHaveProperty('result');
  });
});

describe('the revision 2026-07-28', () => {
  test('a request is cancelled by closing its stream', async (context) => {
    let closed;
    const hang = ({ response }) => {
      closed = new Promise((resolve) => response.on('close', resolve));
    };
    const scripted = await startScripted(context, { 'tools/call': hang });
    const { channel, ask } = openChannel(context, scripted.url);
    const call = ask('tools/call', { ...MODERN, name: 'get' });
    await until(() => closed !== undefined);
    await channel.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } });
    await Promise.all([closed, call]);
    expect(scripted.requests).toHaveLength(1);
  });

  test('a subscription that drops is made again, and is acknowledged to the client once', async (context) => {
    const acknowledged = '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged"}';
    const bodies = [event(acknowledged), event(acknowledged) + event(CHANGED) + event(answer(1))];
    const listen = ({ response }) => response.writeHead(200, EVENTS).end(bodies.shift());
    const scripted = await startScripted(context, { 'subscriptions/listen': listen });
    const { ask, received } = openChannel(context, scripted.url);
    await ask('subscriptions/listen', MODERN);
    expect(received).toEqual([acknowledged, CHANGED, answer(1)]);
  });

  test('a JSON-RPC error with an error status is the answer', async (context) => {
    const error = '{"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"No"}}';
    const scripted = await startScripted(context, { ping: ({ response }) => response.writeHead(404).end(error) });
    expect(await openChannel(context, scripted.url).ask('ping', MODERN)).toEqual(JSON.parse(error));
  });

  test('headers repeat the method, the name and the marked arguments', () => {
    expect(requestHeaders({ method: 'tools/call', params: { ...MODERN, name: 'größe' } })).toEqual({
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': '=?base64?Z3LDtsOfZQ==?=',
    });
    expect(requestHeaders({ method: 'tools/call', params: { name: 'get' } })).toEqual({});
    const marked = (name) => ({ 'x-mcp-header': name });
    const schema = object({ a: marked('A'), b: marked('B'), c: marked('C'), in: object({ d: marked('D') }) });
    expect(paramHeaders(schema, { a: 'x\r\ny', b: null, c: 2 ** 60, in: { d: false } })).toEqual({
      'Mcp-Param-A': '=?base64?eA0KeQ==?=',
      'Mcp-Param-D': 'false',
    });
  });

  test.for([
    [{ a: { type: 'string', 'x-mcp-header': 'A' }, b: object({ c: { type: 'integer', 'x-mcp-header': 'C' } }) }, /^$/],
    [{ 'x-mcp-header': { type: 'string' } }, /^$/],
    [{ a: { type: 'string', 'x-mcp-header': 'A B' } }, /not a valid header name/],
    [{ a: { type: 'number', 'x-mcp-header': 'A' } }, /not a string/],
    [{ a: { 'x-mcp-header': 'A' }, b: { 'x-mcp-header': 'a' } }, /the same/],
    [{ a: { items: { type: 'string', 'x-mcp-header': 'A' } } }, /not on a parameter/],
  ])('the `x-mcp-header` marks of %j are judged', ([properties, fault]) => {
    expect(findHeaderFault(object(properties)) ?? '').toMatch(fault);
  });
});

describe('bad answers', () => {
  test('a redirect is followed within the origin, and headers go to no other', async (context) => {
    const other = await startScripted(context);
    const ping = ({ id, path, reply, response }) =>
      path === '/mcp' ? response.writeHead(307, { location: '/mcp/' }).end() : reply(answer(id));
    const leave = ({ response }) => response.writeHead(307, { location: other.url }).end();
    const scripted = await startScripted(context, { ping, 'tools/list': leave });
    const { ask } = openChannel(context, scripted.url, { headers: { 'X-Key': 'the-api-key' } });
    expect(await ask('ping')).toHaveProperty('result');
    await expect(ask('tools/list')).rejects.toThrow(/HTTP 307.*set `url` to where it leads/);
    expect(other.requests).toEqual([]);
  });

  test('an old SSE server cannot send the messages to another origin', async (context) => {
    const other = await startScripted(context);
    await expect(greeted(context, { endpoint: other.url }, '/sse')).rejects.toThrow('another origin');
    expect(other.requests).toEqual([]);
  });

  test('a web page is named as not MCP', async (context) => {
    await expect(greeted(context, { initialize: ({ reply }) => reply('<html>') })).rejects.toThrow(/not MCP.*`url`/);
  });

  test("an error's body is kept out of the message, and loses its secrets", async (context) => {
    const ping = ({ headers, response }) => response.writeHead(500).end(`bad key ${headers['x-api-key']}`);
    const scripted = await startScripted(context, { ping });
    const { ask } = openChannel(context, scripted.url, { headers: { 'X-Api-Key': 'the-api-key' } });
    await expect(ask('ping')).rejects.toMatchObject({
      message: 'the server answered HTTP 500',
      serverText: 'bad key <secret>',
    });
  });

  test('a server that sends more than its allowance ends the channel', async (context) => {
    const scripted = await startScripted(context, { ping: ({ reply }) => reply(' '.repeat(2_000)) });
    const { channel, ask } = openChannel(context, scripted.url, {}, { allowance: 1_000 });
    await expect(ask('ping')).rejects.toThrow('past the limit');
    expect((await channel.ended).message).toContain('past the limit');
  });
});

describe('proxies', () => {
  test.for([
    ['https://api.example.com', '', true],
    ['https://api.example.com', '*', false],
    ['https://api.example.com', 'other.org, EXAMPLE.com', false],
    ['https://example.com', '.example.com', false],
    ['https://api.example.com', '*.example.com', false],
    ['https://badexample.com', 'example.com', true],
    ['https://example.com', 'example.com:443', false],
    ['https://example.com:8443', 'example.com:443', true],
    ['https://10.1.2.3', '10.0.0.0/8', false],
    ['https://11.1.2.3', '10.0.0.0/8,2.3,10.0.0.0/99', true],
    ['https://[::1]:8443', '::1', false],
    ['https://[::1]:8443', '[::1]:8443', false],
    ['https://[fd00::7]', 'fd00::/8', false],
    ['http://example.com', '', false],
  ])('with HTTPS_PROXY, %s and NO_PROXY=%j: proxied is %s', ([url, NO_PROXY, proxied]) => {
    const proxy = findProxy(new URL(url), { HTTPS_PROXY: 'proxy:3128', NO_PROXY });
    expect(proxy?.address).toBe(proxied ? 'http://proxy:3128' : undefined);
  });

  test('a proxy that is not an HTTP URL is an error that leaves its password out', () => {
    const find = () => findProxy(new URL('https://example.com'), { https_proxy: 'socks5://me:hunter2@proxy' });
    expect(find).toThrow(/^the variable `HTTPS_PROXY` must be the URL of an HTTP proxy(?!.*hunter2)/);
  });

  test('plain HTTP is forwarded by HTTP_PROXY, unless NO_PROXY names the host or we start the server', async (context) => {
    const [scripted, proxy] = [await startScripted(context), await startScripted(context)];
    vi.stubEnv('HTTP_PROXY', proxy.origin.replace('//', '//me:p%40ss@'));
    await openChannel(context, scripted.url).ask('ping');
    await openChannel(context, scripted.url, { command: ['server'] }).ask('ping');
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await openChannel(context, scripted.url).ask('ping');
    const headers = { host: new URL(scripted.url).host, 'proxy-authorization': `Basic ${btoa('me:p@ss')}` };
    expect(proxy.requests).toMatchObject([{ headers }]);
    expect(scripted.requests).toHaveLength(2);
  });

  test('HTTPS is tunnelled by HTTPS_PROXY, and a refusal names the proxy', async (context) => {
    const tunnels = [];
    const listener = createServer().on('connect', (request, socket) => {
      tunnels.push(request.url);
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    vi.stubEnv('HTTPS_PROXY', await serve(context, listener));
    const host = `127.0.0.1:${await freePort()}`;
    await expect(openChannel(context, `https://${host}/mcp`).ask('ping')).rejects.toThrow(
      'the server cannot be reached through the proxy in `HTTPS_PROXY` (HTTP 407)',
    );
    expect(tunnels).toEqual([host]);
  });

  test('a snapshot is taken over TLS through HTTPS_PROXY, of a host that only the proxy knows', async (context) => {
    const cwd = scratch();
    const subject = '-subj /CN=billing.test -addext subjectAltName=DNS:billing.test';
    const request = `req -x509 -newkey ed25519 -nodes -days 1 -keyout key.pem -out cert.pem ${subject}`;
    execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe' });
    const tls = createTlsServer({ key: read(cwd, 'key.pem'), cert: read(cwd, 'cert.pem') });
    const scripted = await startScripted(context, {}, tls);
    const proxy = createServer().on('connect', (_request, socket) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(socket, connect(new URL(scripted.url).port, '127.0.0.1'), socket, () => {});
    });
    const env = { HTTPS_PROXY: await serve(context, proxy) };
    const snapshot = (more) => cli(cwd, ['snapshot', '--url', 'https://billing.test/mcp'], { ...env, ...more });
    expect(await snapshot()).toMatchObject({ status: 2, stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
    expect(await snapshot({ NODE_EXTRA_CA_CERTS: 'cert.pem' })).toMatchObject({ status: 0, stderr: '' });
    expect(read(cwd, '.driftgate/server.json')).toContain('Does get.');
  });
});
