import { cpSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { expect, test } from 'vitest';
import { CLEAN_ENV, git, inProject, listen, ROOT, read, scratch, start } from './support/run.js';
import { listing, SERVER, tool } from './support/tools.js';

function npm(cwd, ...args) {
  const { status, stdout, stderr } = spawn.sync(
    'npm',
    ['--offline', '--no-audit', '--no-fund', '--no-update-notifier', ...args],
    {
      cwd,
      env: CLEAN_ENV,
      encoding: 'utf8',
    },
  );
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

function packed() {
  const folder = scratch();
  return join(folder, npm(ROOT, 'pack', '--silent', '--pack-destination', folder));
}

function cloned() {
  const folder = scratch();
  for (const name of ['package.json', 'package-lock.json', 'dist'])
    cpSync(inProject(name), join(folder, name), { recursive: true });
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'release'],
  ])
    git(folder, ...args);
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ['`npm pack`', packed],
  ['a git URL', cloned],
])('installed from %s, it runs with no build step and no other package', async (_, source) => {
  const folder = scratch({ 'package.json': { type: 'module' }, ...listing(tool('a')) });
  npm(folder, 'install', '--allow-git=all', source());
  const driftgate = (...args) =>
    start([join(folder, 'node_modules/driftgate/dist/cli/index.js'), ...args], { cwd: folder }).done;
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['driftgate']);
  expect(npm(folder, 'exec', '--no', '--', 'driftgate', '--version')).toBe(
    JSON.parse(read(ROOT, 'package.json')).version,
  );
  expect(await driftgate('init', ...SERVER)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No MCP drift'),
  });
});

test('the notices cover the packages of the entry, of the chunks, and those that they depend on', () => {
  const named = read(ROOT, 'dist/licenses.txt').match(/^\S+(?= \d\S* \()/gm);
  expect(named).toEqual(
    expect.arrayContaining(['commander', 'shebang-regex', '@modelcontextprotocol/client', 'undici', 'ajv']),
  );
});

test('the demo prints a comment with each kind of change', async () => {
  const { status, stdout } = await start([inProject('scripts/demo.js')]).done;
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^(?=.*;widened)(?=.*;removed)(?=.*;added)(?=.*;reworded).*<ins>or updates<\/ins>/s),
  ]);
});

test("the bundle's `fetch` goes through a proxy when GitHub's libraries give it one", async () => {
  const { fetch, ProxyAgent } = createRequire(import.meta.url)('../scripts/undici-on-demand.cjs');
  const port = await listen(createServer((_, response) => response.end('answered')));
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1')).pipe(socket);
  });
  const dispatcher = new ProxyAgent(`http://127.0.0.1:${await listen(proxy)}`);
  for (const options of [{}, { dispatcher }])
    expect(await (await fetch(`http://127.0.0.1:${port}/`, options)).text()).toBe('answered');
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
  await dispatcher.destroy();
});
