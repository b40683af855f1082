import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { remember } from '../src/core/model/index.ts';
import { takeSnapshots } from './support/direct.js';
import { SNAPSHOT, serveInProcess } from './support/guard.js';
import { CLI, freePort, inProject, read, scratch, until, write } from './support/run.js';
import { EVERYTHING, MODERN } from './support/tools.js';

const ARRAY_OUTPUT = ['--', 'node', inProject('test/fixtures/array-output-server.js')];
const INFO = { name: 'test', version: '1' };
const capabilities = { sampling: {}, elicitation: {}, roots: {} };
const ANSWERS = [
  [
    'sampling/createMessage',
    CreateMessageRequestSchema,
    { role: 'assistant', model: 'm', content: { type: 'text', text: 'sampled' } },
  ],
  ['elicitation/create', ElicitRequestSchema, { action: 'decline' }],
  ['roots/list', ListRootsRequestSchema, { roots: [{ uri: 'file:///work', name: 'work' }] }],
];

/** The SDK's transport for servers works on any two streams, and for either side. */
function openInProcess(folder, server) {
  const { stdin, stdout, stderr } = serveInProcess(folder, [], server);
  stderr.resume();
  const transport = new StdioServerTransport(stdout, stdin);
  transport.onclose = () => stdin.end();
  return transport;
}

/** `args` start a process. With `{ server }` in their place, the guard of that server runs in this one. */
async function connect(old, args, cwd, options) {
  const client = new (old ? OldClient : Client)(INFO, { capabilities, ...options });
  for (const [method, schema, answer] of ANSWERS) client.setRequestHandler(old ? schema : method, () => answer);
  const spawnTransport = () =>
    new (old ? OldTransport : StdioClientTransport)({ command: process.execPath, args, cwd, stderr: 'ignore' });
  await client.connect(args.server ? openInProcess(cwd, args.server) : spawnTransport());
  return client;
}

/** Uses a little of everything, and returns what came back. */
async function tour(old, args, cwd) {
  const client = await connect(old, args, cwd);
  const call = (name, input, options) =>
    client.callTool({ name, arguments: input }, ...(old ? [undefined, options] : [options]));
  const progress = [];
  const abort = new AbortController();
  const cancelled = call(
    'trigger-long-running-operation',
    { duration: 9, steps: 90 },
    { signal: abort.signal, onprogress: () => abort.abort() },
  );
  const seen = {
    cancelled: await cancelled.catch(() => 'cancelled'),
    instructions: client.getInstructions(),
    tools: await client.listTools(),
    prompts: await client.listPrompts(),
    resources: await client.listResources(),
    templates: await client.listResourceTemplates(),
    prompt: await client.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
    logging: await client.setLoggingLevel('error'),
    sum: await call('get-sum', { a: 1, b: 2 }),
    sampling: await call('trigger-sampling-request', { prompt: 'hi' }),
    elicitation: await call('trigger-elicitation-request', {}),
    roots: await call('get-roots-list', {}),
    long: await call(
      'trigger-long-running-operation',
      { duration: 0.3, steps: 3 },
      { onprogress: (step) => progress.push(step) },
    ),
    progress: progress[0],
  };
  await client.close();
  return seen;
}

const directTours = new Map();
const tourDirectly = (old) => remember(directTours, old, () => tour(old, [EVERYTHING], scratch()));

const snapshots = new Map();

async function takeSnapshot(script) {
  const folder = scratch();
  await takeSnapshots(folder, { command: ['node', script] });
  return read(folder, SNAPSHOT);
}

/** A snapshot that was taken over stdio serves for HTTP too. */
async function pinned(server) {
  const script = server[server.indexOf('node') + 1];
  const folder = scratch({ [SNAPSHOT]: await remember(snapshots, script, () => takeSnapshot(script)) });
  return { folder, guard: [CLI, 'guard', '--audit', join(folder, 'audit.jsonl'), ...server] };
}

async function overHttp(path, ...command) {
  const port = await freePort();
  return ['--env', `PORT=${port}`, '--url', `http://127.0.0.1:${port}${path}`, '--', 'node', ...command];
}

describe.concurrent("the SDK's own clients", () => {
  test.each([
    ['1.x', 'stdio', true, async () => ['--', 'node', EVERYTHING]],
    ['2.x', 'stdio', false, async () => ['--', 'node', EVERYTHING]],
    ['1.x', 'HTTP', true, () => overHttp('/mcp', EVERYTHING, 'streamableHttp')],
  ])(
    '%s sees server-everything over %s through the guard as it does without',
    async (_version, _transport, old, server) => {
      const flags = await server();
      const { folder } = await pinned(flags);
      const direct = await tourDirectly(old);
      expect(JSON.stringify(direct)).toMatch(/cancelled[\s\S]*sampled[\s\S]*file:\/\/\/work[\s\S]*"progress":1/);
      expect(await tour(old, { server: flags }, folder)).toEqual(direct);
    },
  );

  test('a snapshot taken under 2026-07-28 serves a client of the old handshake, to which an output is wrapped', async () => {
    const { folder } = await pinned(ARRAY_OUTPUT);
    expect(JSON.parse(read(folder, SNAPSHOT)).tools[0].definition.outputSchema.type).toBe('array');
    const client = await connect(true, { server: ARRAY_OUTPUT }, folder);
    expect((await client.listTools()).tools[0].outputSchema.required).toEqual(['result']);
    expect((await client.callTool({ name: 'list_tree', arguments: {} })).structuredContent).toEqual({ result: [] });
    await client.close();
  });

  test('2.x speaks 2026-07-28 through the guard, over stdio, and hears of a new policy', async () => {
    const { folder, guard } = await pinned(ARRAY_OUTPUT);
    let listed;
    const onChanged = (_error, tools) => {
      listed = tools;
    };
    const options = { versionNegotiation: { mode: 'auto' }, listChanged: { tools: { onChanged, debounceMs: 0 } } };
    const client = await connect(false, guard, folder, options);
    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect((await client.callTool({ name: 'list_tree', arguments: {} })).structuredContent).toEqual([]);
    expect((await client.callTool({ name: 'list_tree', arguments: { a: 1 } })).content[0].text).toContain(
      'driftgate refused',
    );
    write(folder, { 'driftgate.json': { policy: { deny: [{ tool: '*' }] } } });
    expect(await until(() => listed)).toEqual([]);
    await client.close();
  });

  test('over HTTP too, with the headers that arguments call for, and it is told of a change if it subscribed', async () => {
    const { folder, guard } = await pinned(await overHttp('/', MODERN));
    const client = await connect(false, guard, folder, { versionNegotiation: { mode: 'auto' } });
    let told = false;
    client.setNotificationHandler('notifications/tools/list_changed', () => {
      told = true;
    });
    await client.listen({ toolsListChanged: true });
    const call = () => client.callTool({ name: 'list_rows', arguments: { region: 'Zürich' } });
    expect((await call()).content[0].text).toBe('Zürich');
    write(folder, { changed: '' });
    expect((await call()).content[0].text).toContain('no longer matches');
    await until(() => told);
    await client.close();
  });
});
