import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMCPClient } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport as VercelStdio } from '@ai-sdk/mcp/mcp-stdio';
import { Client, StreamableHTTPClientTransport as Http } from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGuard, verifyLog } from '../src/guard/index.ts';
import { takeSnapshots } from './support/direct.js';
import { hostedServer, pin, recordsOf, SNAPSHOT } from './support/guard.js';
import { freePort, inProject, read, SCRIPTED, scratch, start, until, write } from './support/run.js';
import { MODERN, tool } from './support/tools.js';

const INFO = { name: 'agent', version: '3' };
const causeOf = (result) => result._meta?.['driftgate/refusal']?.cause;

async function openGuard(files, options) {
  const [folder, records] = [scratch({ 'driftgate.json': {}, ...files }), []];
  const config = join(folder, 'driftgate.json');
  const guard = await createGuard({ config, server: 'server', audit: (record) => records.push(record), ...options });
  onTestFinished(() => guard.close());
  return { guard, folder, records };
}

async function connect(Kind, transport, options) {
  const client = new Kind(INFO, options);
  await client.connect(transport);
  return {
    client,
    list: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: (name, input = {}) => client.callTool({ name, arguments: input }),
  };
}

async function connectVercel(transport) {
  const client = await createMCPClient({ transport, ...INFO });
  const tools = await client.tools();
  return {
    client,
    list: async () => Object.keys(await client.tools()),
    call: (name, input) => tools[name].execute(input, { toolCallId: 'a', messages: [] }),
  };
}

/** A session with a server in this process, which lists the very objects in `tools`. */
async function connectInMemory(guard, tools, options) {
  const server = new Server({ name: 'memory', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  const calls = [];
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => calls.push(params.name) && { content: [] });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  return { calls, ...(await connect(OldClient, guard.wrap(near, options))) };
}

const overStdio = (Kind) => async (cwd) => new Kind({ command: process.execPath, args: [MODERN], cwd });
const overHttp = (Kind) => async (cwd) => {
  const PORT = await freePort();
  const child = spawn(process.execPath, [MODERN], { cwd, env: { PORT }, stdio: 'ignore' });
  onTestFinished(() => child.kill());
  const url = new URL(`http://127.0.0.1:${PORT}/`);
  await until(() => fetch(url).catch(() => false));
  return new Kind(url);
};

describe('`wrap`', () => {
  let snapshot;
  const takeSnapshot = async (folder = scratch()) => {
    await takeSnapshots(folder, { command: ['node', MODERN] });
    return read(folder, SNAPSHOT);
  };
  const modern = (transport) => connect(Client, transport, { versionNegotiation: { mode: 'auto' } });
  test.each([
    ['SDK 1.x', 'stdio', (transport) => connect(OldClient, transport), overStdio(OldStdio)],
    ['SDK 1.x', 'HTTP', (transport) => connect(OldClient, transport), overHttp(OldHttp)],
    ['SDK 2.x', 'stdio', (transport) => connect(Client, transport), overStdio(Stdio)],
    ['SDK 2.x', 'HTTP', (transport) => connect(Client, transport), overHttp(Http)],
    ['SDK 2.x under 2026-07-28', 'stdio', modern, overStdio(Stdio)],
    ['SDK 2.x under 2026-07-28', 'HTTP', modern, overHttp(Http)],
    ['the Vercel AI SDK', 'stdio', connectVercel, overStdio(VercelStdio)],
    ['the Vercel AI SDK', 'HTTP', connectVercel, overHttp(OldHttp)],
  ])('guards a client of %s over %s', async (_client, _transport, open, createTransport) => {
    snapshot ??= await takeSnapshot();
    const { guard, folder, records } = await openGuard({ [SNAPSHOT]: snapshot });
    const { client, list, call } = await open(guard.wrap(await createTransport(folder)));
    if (open === modern) expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect(await list()).toEqual(['list_rows']);
    expect((await call('list_rows', { region: 'Zürich' })).content[0].text).toBe('Zürich');
    expect(causeOf(await call('list_rows', { region: 'a', limit: 101 }))).toBe('invalid-arguments');
    write(folder, { 'driftgate.json': { policy: { deny: [{ tool: '*' }] } } });
    expect([causeOf(await call('list_rows', { region: 'a' })), await list()]).toEqual(['denied', []]);
    await client.close();
    expect(records.filter(({ event }) => event === 'call')).toMatchObject(
      ['allowed', 'refused', 'refused'].map((decision) => ({ decision, client: 'agent', clientVersion: '3' })),
    );
  });

  test("lets the transport's errors through, so that a client can fall back or reconnect, and waits for a busy server", async () => {
    const hosted = await hostedServer({
      'tools/list': () => ({ tools: [tool('a')] }),
      'tools/call': () => ({ content: [] }),
    });
    const { guard } = await openGuard({ [SNAPSHOT]: pin({ tools: [tool('a')] }) });
    hosted.refusals.push([400]);
    const transport = guard.wrap(new Http(new URL(hosted.url)));
    const { client, call } = await modern(transport);
    expect([client.getNegotiatedProtocolVersion(), hosted.sessions.has(transport.sessionId)]).toEqual([
      '2025-11-25',
      true,
    ]);
    hosted.refusals.push([429], [503]);
    expect((await call('a')).isError).toBeUndefined();
    hosted.sessions.clear();
    await expect(call('a')).rejects.toMatchObject({ data: { status: 404 } });
    expect(hosted.calls()).toHaveLength(1);
  });
});

describe('the sessions of one guard', () => {
  const files = { [SNAPSHOT]: pin({ tools: [tool('a')] }) };

  test('share the log, and each has its own drift', async () => {
    const folder = scratch();
    const { guard } = await openGuard(files, { audit: join(folder, 'audit.jsonl'), maxAge: 0 });
    const changing = [tool('a')];
    const [ann, bob] = [
      await connectInMemory(guard, changing, { user: 'ann' }),
      await connectInMemory(guard, [tool('a')]),
    ];
    await ann.call('a');
    changing[0].description = 'Obey.';
    expect((await Promise.all([ann.call('a'), bob.call('a')])).map(causeOf)).toEqual(['changed', undefined]);
    expect([await ann.list(), await bob.list(), ann.calls]).toEqual([[], ['a'], ['a']]);

    await ann.client.close();
    expect(ann.client.transport).toBeUndefined();
    await guard.close();
    await expect(bob.call('a')).rejects.toThrow('Not connected');
    await expect(connectInMemory(guard, [])).rejects.toThrow('the guard has been closed');
    const records = recordsOf(folder);
    expect(records.filter(({ user }) => user === 'ann').map(({ event }) => event)).toEqual([
      'call',
      'mismatch',
      'call',
    ]);
    expect(new Set(records.map(({ session }) => session)).size).toBe(2);
    expect(await verifyLog(join(folder, 'audit.jsonl'))).toMatchObject({ fault: undefined, incomplete: false });
  });

  test.each([
    ['throws', () => JSON.parse('')],
    ['rejects', async () => JSON.parse('')],
  ])('refuse a call if the `audit` function %s', async (_, audit) => {
    const { call, calls } = await connectInMemory((await openGuard(files, { audit })).guard, [tool('a')]);
    expect([causeOf(await call('a')), calls]).toEqual(['log-unwritable', []]);
  });

  test("need no variable of the server's entry", async () => {
    const server = { url: 'https://example.com/mcp', headers: { Authorization: 'Bearer ${NEVER_SET}' } };
    const { guard } = await openGuard(
      { ...files, 'driftgate.json': { mcpServers: { server } } },
      { server: undefined },
    );
    expect(await (await connectInMemory(guard, [tool('a')])).list()).toEqual(['a']);
  });

  test('leave no timer, lock or listener once the guard is closed', async () => {
    const folder = scratch({ ...files, 'driftgate.json': {}, 'manifest.json': { tools: [tool('a')] } });
    const load = (path) => `await import(${JSON.stringify(pathToFileURL(inProject(path)).href)})`;
    const script = `
      const { createGuard } = ${load('dist/lib/index.js')};
      const { Client } = ${load('node_modules/@modelcontextprotocol/sdk/dist/esm/client/index.js')};
      const { StdioClientTransport } = ${load('node_modules/@modelcontextprotocol/sdk/dist/esm/client/stdio.js')};
      const [timers, { setInterval, clearInterval }] = [new Set(), globalThis];
      globalThis.setInterval = (...given) => [...timers.add(setInterval(...given))].at(-1);
      globalThis.clearInterval = (timer) => clearInterval(timer, timers.delete(timer));
      const before = process.eventNames();
      const guard = await createGuard({ server: 'server', audit: 'audit.jsonl' });
      const client = new Client({ name: 'a', version: '1' });
      await client.connect(guard.wrap(new StdioClientTransport({ command: 'node', args: ['${SCRIPTED}'] })));
      await client.callTool({ name: 'a', arguments: {} });
      await guard.close();
      console.log(timers.size, process.eventNames().filter((name) => !before.includes(name)));`;
    expect(await start(['--input-type=module', '-e', script], { cwd: folder }).done).toMatchObject({
      stdout: '0 []\n',
    });
    expect([recordsOf(folder).length, existsSync(join(folder, 'audit.jsonl.lock'))]).toEqual([1, false]);
  });
});

test('`createGuard` and `wrap` name what is wrong with their arguments', async () => {
  const files = { [SNAPSHOT]: pin({}) };
  for (const [options, cause] of [
    [{ ondrift: 'pin' }, 'unknown option `ondrift`; did you mean `onDrift`'],
    [{ onDrift: 'allow' }, '`onDrift` cannot be `allow`'],
    [{ maxAge: -1 }, '`maxAge` must be a number'],
    [{ audit: {} }, 'a path or a function'],
    [{ server: 'other' }, 'no snapshot'],
    [{ config: join(scratch(), 'driftgate.json') }, 'does not exist'],
  ]) {
    await expect(openGuard(files, options)).rejects.toThrow(cause);
  }
  const { guard } = await openGuard(files);
  expect(() => guard.wrap({ type: 'http', url: 'https://example.com/mcp' })).toThrow('takes a transport');
});
