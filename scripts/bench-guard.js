// What the guard costs inside an application: the memory of many sessions, and the time of a call.
// Run it by itself, or through `npm run bench`. Memory is measured in a fresh process.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { cli, freePort, inProject, removeScratch, scratch, until } from '../test/support/run.js';
import { compare, row, timed } from './measure.js';

const SESSIONS = 200;
const CALLS = 100;
const EVERYTHING = inProject('node_modules/@modelcontextprotocol/server-everything/dist/index.js');

async function openGuard(folder) {
  const { createGuard } = await import('../dist/lib/index.js');
  return createGuard({ config: join(folder, 'driftgate.json'), server: 'server', audit: join(folder, 'audit.jsonl') });
}

async function connect(transport) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  return client;
}

async function call(client) {
  const { isError, content } = await client.callTool({ name: 'echo', arguments: { message: 'a' } });
  if (isError) throw new Error(content[0].text);
}

/** The resident memory that the sessions add, clients and guard included, after each has listed and called. */
async function measureSessions(folder, url, guarded) {
  const resident = () => {
    globalThis.gc();
    return process.memoryUsage.rss() / 2 ** 20;
  };
  // Node loads and compiles its HTTP client at the first request.
  await (await connect(new StreamableHTTPClientTransport(new URL(url)))).close();
  const before = resident();
  const guard = guarded ? await openGuard(folder) : undefined;
  const clients = [];
  while (clients.length < SESSIONS) {
    const transport = new StreamableHTTPClientTransport(new URL(url));
    const client = await connect(guard?.wrap(transport) ?? transport);
    await client.listTools();
    await call(client);
    clients.push(client);
  }
  const added = resident() - before;
  await Promise.all([...clients.map((client) => client.close()), guard?.close()]);
  return added;
}

async function compareCalls(what, folder, createTransport) {
  const guard = await openGuard(folder);
  const [direct, guarded] = [await connect(createTransport()), await connect(guard.wrap(createTransport()))];
  const repeat = (work) => () =>
    timed(async () => {
      for (let calls = 0; calls < CALLS; calls++) await work();
    });
  const listAndCall = () => direct.listTools().then(() => call(direct));
  await compare(
    what,
    1.5,
    repeat(listAndCall),
    repeat(() => call(guarded)),
  );
  await Promise.all([direct.close(), guard.close()]);
}

export async function benchGuard() {
  const folder = scratch({ 'driftgate.json': {} });
  await cli(folder, ['snapshot', '--', 'node', EVERYTHING]);
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}/mcp`;
  const server = spawn(process.execPath, [EVERYTHING, 'streamableHttp'], { env: { PORT }, stdio: 'ignore' });
  try {
    await until(() => fetch(url).catch(() => false));
    const stdio = { command: process.execPath, args: [EVERYTHING], stderr: 'ignore' };
    await compareCalls(`wrap, ${CALLS} calls over stdio`, folder, () => new StdioClientTransport(stdio));
    await compareCalls(`wrap, ${CALLS} calls over HTTP`, folder, () => new StreamableHTTPClientTransport(new URL(url)));
    const [bare, guarded] = ['bare', 'guarded'].map((side) =>
      execFileSync(process.execPath, ['--expose-gc', SCRIPT, side, folder, url], { encoding: 'utf8' }).trim(),
    );
    row(`wrap, ${SESSIONS} sessions`, `${guarded} MB`, '100 MB', `${bare} MB without the guard`);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

const SCRIPT = fileURLToPath(import.meta.url);
if (process.argv[1] === SCRIPT) {
  const [side, folder, url] = process.argv.slice(2);
  if (side) console.log((await measureSessions(folder, url, side === 'guarded')).toFixed(0));
  else await benchGuard().finally(removeScratch);
}
