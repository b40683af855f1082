import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { describe, expect, test } from 'vitest';
import { CLEAN_ENV, git, inProject, listen, ROOT, read, scratch, start, write } from './support/run.js';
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
  const script = `
    import { capture, diff, readSnapshot } from 'driftgate';
    const live = await capture({ command: 'node', args: [${JSON.stringify(SERVER.at(-1))}] });
    const { verdict } = await diff(await readSnapshot('.driftgate/server.json'), live);
    console.log(verdict, process.eventNames().filter((name) => /^SIG/.test(name)));`;
  expect(await start(['--input-type=module', '-e', script], { cwd: folder }).done).toMatchObject({
    stdout: 'pass []\n',
  });
});

describe('in a project that has it installed', () => {
  const SDKS = {
    old: [
      '@modelcontextprotocol/sdk/server/mcp.js',
      "await createServer().connect(new (await import('@modelcontextprotocol/sdk/server/stdio.js')).StdioServerTransport())",
    ],
    new: [
      '@modelcontextprotocol/server',
      "(await import('@modelcontextprotocol/server/stdio')).serveStdio(createServer)",
    ],
  };
  const writeServers = (formats) =>
    Object.fromEntries(
      Object.entries(SDKS).map(([name, [sdk, serve]]) => [
        `${name}.js`,
        `import { McpServer } from '${sdk}';
        import * as z from 'zod';
        export function createServer() {
          const server = new McpServer({ name: 'shop', version: '1.0.0' });
          const inputSchema = z.object({ format: z.enum(${JSON.stringify(formats)}) });
          const description = \`Exports with \${process.env.SHOP_KEY}, since \${Math.random()}.\`;
          server.registerTool('export', { description, inputSchema }, () => ({ content: [] }));
          return server;
        }
        if (process.argv[2] === 'serve') ${serve};`,
      ]),
    );

  function install(files) {
    const folder = scratch({ 'package.json': { type: 'module' }, ...files });
    npm(folder, 'install', packed());
    for (const name of ['vitest', 'zod', '@modelcontextprotocol', '@types'])
      symlinkSync(inProject(`node_modules/${name}`), join(folder, 'node_modules', name), 'junction');
    return folder;
  }

  test('the matcher fails on drift, and `vitest -u` writes the snapshots that `check` accepts', async () => {
    const toEntry = (name) => [name, { command: `node ${name}.js serve`, env: { SHOP_KEY: '$' + '{SHOP_KEY}' } }];
    const folder = install({
      ...writeServers(['csv']),
      'driftgate.json': { mcpServers: Object.fromEntries(Object.keys(SDKS).map(toEntry)), mask: ['0\\.\\d+'] },
      'test/tools.test.js': `
        import 'driftgate/vitest';
        import { expect, test } from 'vitest';
        test.each(['old', 'new'])('%s', async (name) => {
          const { createServer } = await import(\`../\${name}.js\`);
          await expect(createServer()).toMatchManifest(\`.driftgate/\${name}.json\`);
        });`,
    });
    const env = { CI: 'true', NO_COLOR: '1', SHOP_KEY: 'k3y-0f-the-sh0p-1234567890' };
    const vitest = (...flags) =>
      start([inProject('node_modules/vitest/vitest.mjs'), 'run', '--root', folder, ...flags], { cwd: scratch(), env })
        .done;

    expect(await vitest()).toMatchObject({ status: 1, stderr: expect.stringContaining('old.json does not exist') });
    expect(await vitest('-u')).toMatchObject({ status: 0 });
    expect(read(folder, '.driftgate/new.json')).toContain('<secret:SHOP_KEY>');
    const check = start([join(folder, 'node_modules/driftgate/dist/cli/index.js'), 'check', '--settle', '0'], {
      cwd: folder,
      env,
    });
    expect(await Promise.all([check.done, vitest()])).toMatchObject([{ status: 0 }, { status: 0 }]);

    write(folder, writeServers(['csv', 'pdf']));
    const { status, stderr } = await vitest();
    expect([status, stderr.match(/widened.*?export.*?`pdf`/gs)?.length]).toEqual([1, 2]);
  });

  test("the matcher keeps an entry's own variables, and writes no snapshot under a mistyped name", async () => {
    const entry = { command: 'node', args: ['old.js', 'serve'], settle: 0 };
    const folder = install({
      ...writeServers(['csv']),
      'driftgate.json': { mcpServers: { shop: entry } },
      'tools.test.js': `
        import 'driftgate/vitest';
        import { expect, test } from 'vitest';
        const entry = { ...${JSON.stringify(entry)}, env: { SHOP_KEY: 'care' } };
        test.each(['shop', 'server'])('%s', (name) => expect(entry).toMatchManifest(\`.driftgate/\${name}.json\`));`,
    });
    const { stderr } = await start([inProject('node_modules/vitest/vitest.mjs'), 'run', '--update=new'], {
      cwd: folder,
    }).done;
    expect(stderr).toContain('has no such server. Its snapshots are `shop.json`');
    expect(readdirSync(join(folder, '.driftgate'))).toEqual(['shop.json']);
    expect(read(folder, '.driftgate/shop.json')).toContain('Exports with care');
  });

  test('the types fit both SDKs and the matcher, and need no other package', async () => {
    const folder = install({
      'use.ts': `
        import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
        import { McpServer } from '@modelcontextprotocol/server';
        import { capture, diff, lint, type Manifest, type Report, render } from 'driftgate';
        import 'driftgate/vitest';
        import { expect } from 'vitest';
        const info = { name: 'shop', version: '1' };
        const live: Manifest = await capture(new OldServer(info), { signal: AbortSignal.timeout(1) });
        const report: Report = await diff(await capture(new McpServer(info)), await capture({ url: '' }));
        export const text: string = await render(await lint(live, { clients: ['anthropic'] }), 'markdown');
        await expect(new McpServer(info)).toMatchManifest('server.json');
        // @ts-expect-error
        report.findings[0]?.label === 'wider';`,
      'alone.ts': "export * from 'driftgate';",
    });
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
    const tsc = (...args) =>
      start([inProject('node_modules/typescript/bin/tsc'), ...options, ...args], { cwd: folder }).done;
    const [used, alone] = await Promise.all([
      tsc('--skipLibCheck', '--types', 'node', 'use.ts'),
      tsc('--listFiles', 'alone.ts'),
    ]);
    expect([used.stdout, used.status, alone.status]).toEqual(['', 0, 0]);
    expect(alone.stdout.match(/(?<=node_modules\/)(?!driftgate|@?typescript)[^/]+/g)).toBeNull();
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
  const { fetch, ProxyAgent } = createRequire(import.meta.url)('../dist/bundle/undici.js');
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
