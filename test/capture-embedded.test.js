import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InMemoryTransport as OldTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { expect, test, vi } from 'vitest';
import { openTransport } from '../src/mcp/index.ts';
import { capture, scripted, serveList } from './support/capture.js';
import { isolateEnvironment } from './support/channel.js';
import { freePort, isRunning, read, scratch, until } from './support/run.js';

isolateEnvironment();

test.each([
  ['1.x', OldServer, OldTransport],
  ['2.x', McpServer, InMemoryTransport],
])('a server of the SDK %s is listed in memory, and waited for only with `settle`', async (_, Server, Transport) => {
  async function list(options) {
    const server = new Server({ name: 'shop', version: '1.0.0' });
    const register = (name) => server.registerTool(name, { description: 'A tool.' }, () => ({ content: [] }));
    const [near, far] = Transport.createLinkedPair();
    register('early');
    await server.connect(far);
    const timer = setTimeout(register, 500, 'late');
    const { names } = await capture({ open: (channel) => openTransport(near, channel), ...options });
    clearTimeout(timer);
    expect(server.isConnected()).toBe(false);
    return names;
  }
  expect(await list()).toEqual(['early']);
  expect(await list({ settle: 1 })).toEqual(['early', 'late']);
});

test('an abort ends a server that never answers, and rejects with its reason', async () => {
  const cwd = scratch();
  const command = ['node', '-e', 'fs.writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000)'];
  const [controller, reason] = [new AbortController(), new Error('enough')];
  const capturing = capture({ command, cwd, timeout: 600 }, controller.signal);
  await until(() => existsSync(join(cwd, 'pid')) && read(cwd, 'pid'));
  controller.abort(reason);
  await expect(capturing).rejects.toBe(reason);
  expect(isRunning(Number(read(cwd, 'pid')))).toBe(false);
  await expect(capture({ command, cwd }, controller.signal)).rejects.toBe(reason);
});

test('an abort ends the wait for a hosted server to settle', async () => {
  const server = await serveList(() => ({ result: { tools: [] } }), { tools: { listChanged: true } });
  const controller = new AbortController();
  const capturing = capture({ url: server.url, settle: 600 }, controller.signal);
  await until(() => server.methods.at(-2) === 'initialize');
  controller.abort('enough');
  await expect(capturing).rejects.toBe('enough');
});

test("a capture installs no handler in its host's process", async () => {
  const countHandlers = () => ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.listenerCount(name));
  const before = countHandlers();
  expect((await capture(scripted({ tools: [] }))).names).toEqual([]);
  expect(countHandlers()).toEqual(before);
});

test("an isolated server is reached without the environment's proxy", async () => {
  const { url } = await serveList(() => ({ result: { tools: [] } }));
  vi.stubEnv('HTTP_PROXY', `http://127.0.0.1:${await freePort()}`);
  expect((await capture({ url })).error).toContain('through the proxy');
  expect((await capture({ url, isolated: true })).names).toEqual([]);
});
