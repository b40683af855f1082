import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { capture, DriftgateError, diff, lint, readSnapshot, render } from '../src/index.ts';
import { cli, SCRIPTED, scratch } from './support/run.js';
import { exporter, listing, listLabels, tool } from './support/tools.js';

function createShop(Server, tools = { refund: { description: 'Refunds an order.' } }) {
  const server = new Server({ name: 'shop', version: '1.0.0' });
  for (const [name, definition] of Object.entries(tools))
    server.registerTool(name, definition, () => ({ content: [] }));
  return server;
}

describe.each([
  ['1.x', OldServer],
  ['2.x', McpServer],
])('a server object of the SDK %s', (_, Server) => {
  test('is captured in memory, and still serves a client afterwards', async () => {
    const server = createShop(Server);
    const first = await capture(server);
    expect(first.tools).toMatchObject([{ name: 'refund', definition: { description: 'Refunds an order.' } }]);
    expect(await capture(server)).toEqual(first);

    const [[near, far], client] = [InMemoryTransport.createLinkedPair(), new Client({ name: 'c', version: '1' })];
    await server.connect(far);
    await client.connect(near);
    expect((await client.listTools()).tools).toHaveLength(1);
    await client.close();
  });

  test('is waited for only with `settle`', async () => {
    const count = async (options) => {
      const server = createShop(Server);
      const timer = setTimeout(() => server.registerTool('late', {}, () => ({ content: [] })), 700);
      const { tools } = await capture(server, options);
      clearTimeout(timer);
      return tools.length;
    };
    expect([await count(), await count({ settle: undefined }), await count({ settle: 1.5 })]).toEqual([1, 1, 2]);
  });
});

test('an output schema that the SDK 2 wraps for older clients is captured as its process lists it', async () => {
  const tools = { count: { outputSchema: z.array(z.number()) } };
  const typeFor = async (options) =>
    (await capture(createShop(McpServer, tools), options)).tools[0].definition.outputSchema.type;
  expect([await typeFor(), await typeFor({ protocolVersion: '2025-11-25' })]).toEqual(['array', 'object']);
});

test('an entry is booted, with its variables and masks kept out of the manifest', async () => {
  const cwd = scratch(listing(tool('a', {}, { description: 'Build 4711.' })));
  const { tools } = await capture({ command: 'node', args: [SCRIPTED], cwd }, { mask: ['\\d{4}'] });
  expect(tools[0].definition.description).toMatch(/^Build \D+\.$/);
});

test('`diff` and `render` give what the command prints', async () => {
  const folder = scratch({ 'a.json': { tools: [exporter(10), tool('old')] }, 'b.json': { tools: [exporter(20)] } });
  const report = await diff(await readSnapshot(join(folder, 'a.json')), await readSnapshot(join(folder, 'b.json')));
  const print = (format) => cli(folder, ['diff', 'a.json', 'b.json', '--format', format]);
  expect(listLabels(report)).toEqual(['removed old', 'widened export']);
  expect(report).toEqual((await print('json')).report);
  for (const format of ['markdown', 'text', 'changelog'])
    expect(await render(report, format)).toBe((await print(format)).stdout);
});

test('a manifest that was edited or sent through JSON is compared by what it holds', async () => {
  const before = await capture(createShop(McpServer));
  const after = JSON.parse(JSON.stringify(before));
  expect((await diff(before, after)).verdict).toBe('pass');
  after.tools[0].definition.description = 'Refunds each order.';
  expect(listLabels(await diff(before, after))).toEqual(['reworded refund']);
  expect((await diff(before, after, { failOn: 'never' })).verdict).toBe('pass');
});

test('`lint` applies the default rules, and a policy', async () => {
  const live = await capture(createShop(McpServer, { debug_dump_env: {}, 'orders.get': { description: 'Gets one.' } }));
  const blocking = async (policy) =>
    (await lint(live, policy)).findings.filter(({ severity }) => severity === 'high').map(({ rule }) => rule);
  expect(await blocking()).toEqual(['debug-tool']);
  expect(await blocking({ clients: ['anthropic'], rules: { 'debug-tool': 'off' } })).toEqual(['client-compat']);
});

test.each([
  [() => capture({ comand: 'node' }), /^unknown key `comand`; did you mean `command`/],
  [() => capture({}), /needs a `command` or a `url`/],
  [() => capture(() => {}), /takes a server object/],
  [() => capture(createShop(McpServer), { timeout: 0 }), /^`timeout` must be a number of seconds above 0/],
  [
    () => capture({ command: 'node', env: { A: '$' + '{NOT_SET_ANYWHERE}' } }),
    /^the variable `NOT_SET_ANYWHERE` is not set/,
  ],
  [() => capture({ command: 'node', args: ['-e', 'process.exit(3)'] }), /exited/],
  [() => capture(createShop(McpServer), AbortSignal.abort()), /options must be a plain object/],
  [() => capture(createShop(McpServer), { signal: new AbortController() }), /must be an AbortSignal/],
  [() => capture({ command: 'node', timeout: 1n }), /must be plain JSON/],
  [() => readSnapshot(undefined), /takes a path/],
  [() => readSnapshot(new URL('data:,')), /takes a path/],
  [() => readSnapshot('nowhere.json'), /^nowhere.json does not exist/],
  [() => diff({ tools: [] }, null), /not a manifest/],
  [
    async () => lint(await capture(createShop(McpServer)), { rules: { 'debug-tol': 'off' } }),
    /did you mean `debug-tool`/,
  ],
  [async () => lint(await capture(createShop(McpServer)), {}, { failon: 'low' }), /did you mean `failOn`/],
  [() => render({}, 'json'), /not a driftgate report/],
  [() => render(undefined), /not a driftgate report/],
  [async () => render(await lint(await capture(createShop(McpServer))), 'md'), /`format` cannot be `md`/],
])('bad input throws a typed error: %s', async (work, message) => {
  const error = await work().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DriftgateError);
  expect([error.name, error.message]).toEqual(['DriftgateError', expect.stringMatching(message)]);
});

test('an abort rejects with its reason, and frees a server object', async () => {
  const [server, controller] = [createShop(OldServer), new AbortController()];
  const capturing = capture(server, { settle: 600, signal: controller.signal });
  setTimeout(() => controller.abort('enough'), 50);
  await expect(capturing).rejects.toBe('enough');
  expect(server.isConnected()).toBe(false);
});

test("`diff` and `lint` take what a client's `listTools()` returns", async () => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1' });
  await createShop(McpServer, { debug_dump: { description: 'Dumps the state, for debugging.' } }).connect(far);
  await client.connect(near);
  const listed = await client.listTools();
  const { findings } = await diff(await capture(createShop(McpServer)), listed);
  expect(findings.map(({ name, label }) => `${name} ${label}`).sort()).toEqual(['debug_dump added', 'refund removed']);
  expect((await diff(listed, listed.tools)).findings).toEqual([]);
  expect((await lint(listed)).findings).toContainEqual(expect.objectContaining({ rule: 'debug-tool' }));
  await expect(lint({ ...listed, nextCursor: 'more' })).rejects.toThrow(/only one page/);
});
