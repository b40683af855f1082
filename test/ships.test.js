import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { nodeProject, nodeServer } from './fixtures/packages.js';
import { Registry } from './support/registry.js';
import { CLEAN_ENV, CLI, cli, freePort, git, listen, read, scratch, start, write } from './support/run.js';

let registry;
beforeAll(async () => {
  registry = await Registry.start();
  registry.publish({ 'package.json': { name: 'trimmer', version: '1.0.0' }, 'inner.js': '' });
  registry.publish({ 'package.json': { name: 'trimmer', version: '1.1.0', exports: './index.js' }, 'inner.js': '' });
});

const configure = (entry, settings) => ({
  'driftgate.json': {
    mcpServers: { notes: { command: 'node', args: ['dist/server.js'], ships: ['package.json'], ...entry } },
    ...settings,
  },
});
const LOCKED = { 'node_modules/trimmer/inner.js': '' };
const plugin = (entry) => ({
  '.claude-plugin/plugin.json': { name: 'notes' },
  '.mcp.json': { mcpServers: entry && { notes: entry } },
});
const inWorkspace = (manifest, sibling) => ({
  'packages/core/package.json': { name: 'core', version: '2.0.0', ...sibling },
  'packages/core/index.js': '',
  'node_modules/core/index.js': '',
  ...Object.fromEntries(
    Object.entries(nodeProject(manifest, "require('core');")).map(([path, text]) => [`packages/notes/${path}`, text]),
  ),
  ...configure({ args: ['packages/notes/dist/server.js'], ships: ['packages/notes/package.json'] }),
});
const PLUGIN_ENTRY = { command: 'node', args: [`\${CLAUDE_PLUGIN_ROOT}/dist/server.js`] };

/** A folder for the PATH, with these Node programs. */
function createPrograms(programs, below = 'bin') {
  const folder = join(scratch(), below);
  for (const [name, source] of Object.entries(programs)) {
    write(folder, { [name]: `#!/usr/bin/env node\n${source}` });
    chmodSync(join(folder, name), 0o755);
  }
  return { PATH: folder + delimiter + process.env.PATH };
}

async function check(files, env) {
  const folder = scratch({ ...configure(), ...files });
  const temp = scratch();
  await cli(folder, ['snapshot']);
  const result = await cli(folder, ['check', '--format', 'json'], { ...registry.env, TMPDIR: temp, ...env });
  expect(readdirSync(temp).filter((name) => name.startsWith('driftgate'))).toEqual([]);
  const findings = result.report.findings.map(
    ({ severity, rule, name, message }) => `${severity} ${rule} ${name}: ${message}`,
  );
  return { ...result, folder, findings };
}

describe('an honest package', () => {
  test('passes, with its arguments and variables, from outside the checkout', async () => {
    const prelude = `require('trimmer/inner.js');
      const paths = [...process.argv.slice(2).map((word) => word.replace('--from=', '')), process.env.MORE];
      const texts = paths.map((path) => fs.statSync(path).isFile() ? fs.readFileSync(path) : fs.readdirSync(path).includes('a.txt'));
      tools[0].description = [...texts, process.argv[2], process.cwd(), __dirname].join(' ');`;
    const { status, findings, stderr, folder } = await check({
      ...nodeProject({ dependencies: { trimmer: '1.0.0' }, scripts: { start: 'node dist/server.js data' } }, prelude),
      ...LOCKED,
      'data/a.txt': 'one',
      'a.txt': 'two',
      ...configure({
        command: 'npm',
        args: ['--silent', 'start', '--', '--from=./a.txt', '.'],
        env: { MORE: 'data/a.txt' },
      }),
    });
    expect([status, findings]).toEqual([0, []]);
    expect(stderr).toBe('Packing `notes`.\nInstalling `notes`.\nStarting what `package.json` ships.\n');
    expect(readdirSync(folder).filter((name) => /tgz|lock/.test(name))).toEqual([]);
  });

  test('passes in a workspace whose sibling is not published, and fails if that is private', async () => {
    const workspace = (sibling) => ({
      'package.json': { private: true, workspaces: ['packages/*'] },
      ...inWorkspace({ dependencies: { core: '^2.0.0' } }, sibling),
    });
    expect((await check(workspace())).findings).toEqual([]);
    expect((await check(workspace({ private: true }))).findings.join()).toContain('no version of `core`');
  });

  test('is built as its release builds it, after the checkout has been listed', async () => {
    const build = `const fs = require('fs'); fs.cpSync('src', 'dist', { recursive: true });`;
    const scripts = {
      build: 'node build.js',
      prepublishOnly: 'npm run build && exit 1',
      prepack: `node "${CLI}" check`,
    };
    const { status, findings } = await check({
      ...nodeProject({ scripts }),
      'dist/server.js': null,
      'src/server.js': nodeServer(),
      'build.js': build,
      ...configure({ args: ['src/server.js'] }),
    });
    expect([status, findings]).toEqual([0, []]);
  });

  test("uses the project's own registry settings", async () => {
    const elsewhere = join(scratch({ '.npmrc': `registry=http://127.0.0.1:${await freePort()}` }), '.npmrc');
    const files = { ...nodeProject({ dependencies: { trimmer: '1.0.0' } }), '.npmrc': `registry=${registry.url}\n` };
    expect((await check(files, { npm_config_registry: undefined, npm_config_userconfig: elsewhere })).status).toBe(0);
  });
});

describe('a package that fails its users', () => {
  const importsInner = "require('trimmer/inner.js');";
  test.each([
    [
      'a wrong `bin`',
      nodeProject({ bin: 'build/server.js' }),
      'its `bin` names `build/server.js`, which the package lacks',
    ],
    ['no `#!` line', { ...nodeProject(), 'dist/server.js': nodeServer().replace(/.*/, '') }, 'does not begin with `#!'],
    [
      'several programs',
      nodeProject({ bin: { serve: 'dist/server.js', other: 'tools/get_note.json' } }),
      '`npx` cannot choose among `serve`, `other`',
    ],
    [
      'a newer dependency than the lock file has',
      { ...nodeProject({ dependencies: { trimmer: '^1.0.0' } }, importsInner), ...LOCKED },
      'after `ERR_PACKAGE_PATH_NOT_EXPORTED`: it could not load `trimmer/inner.js`',
    ],
    [
      'a dependency among the `devDependencies`',
      { ...nodeProject({ devDependencies: { trimmer: '1.0.0' } }, importsInner), ...LOCKED },
      'after `MODULE_NOT_FOUND`: it could not load `trimmer/inner.js`',
    ],
    [
      'a folder that `files` omits',
      nodeProject({ files: ['dist'] }),
      'after `ENOENT`: it could not load `notes/tools`',
    ],
    [
      'a range that nothing fits',
      nodeProject({ dependencies: { trimmer: '^9' } }),
      'no version of `trimmer` that fits',
    ],
    ['a `workspace:` range', nodeProject({ dependencies: { trimmer: 'workspace:*' } }), '`EUNSUPPORTEDPROTOCOL`'],
    ['a `prepack` that fails', nodeProject({ scripts: { prepack: 'no-such-tsc' } }), /cannot be packed.*`no-such-tsc`/],
    [
      'a script that only sounds like an outage',
      nodeProject({ scripts: { prepack: 'echo error sending request; exit 1' } }),
      'cannot be packed',
    ],
    [
      'a file that it seeks in the current folder',
      nodeProject({}, "fs.readFileSync('tools/get_note.json');"),
      'could not load `tools/get_note.json`',
    ],
  ])('is broken by %s', async (_, files, cause) => {
    const { status, findings } = await check(files);
    expect([status, findings]).toEqual([1, [expect.stringMatching(/^high package-broken notes: what `package.json`/)]]);
    expect(findings[0]).toMatch(cause);
  });

  test('differs: a lost tool fails, and other words are advice', async () => {
    const prelude = "if (!fs.existsSync(__dirname + '/../driftgate.json')) tools[0].description = 'Reads one note.';";
    const { status, findings } = await check({
      ...nodeProject({ files: ['dist', 'tools/get_note.json'] }, prelude),
    });
    expect(status).toBe(1);
    expect(findings.sort()).toEqual([
      expect.stringMatching(/^high package-differs list_notes: .*removed/),
      expect.stringMatching(/^low package-differs get_note: .*reworded/),
    ]);
  });

  test("a registry's outage is not blamed on it", async () => {
    const down = await Registry.start();
    down.outage = 503;
    for (const url of [down.url, `http://127.0.0.1:${await freePort()}`]) {
      const files = nodeProject({ dependencies: { unseen: '1.0.0' } });
      const { status, findings, report } = await check(files, { npm_config_registry: url });
      expect([status, findings]).toEqual([2, []]);
      expect(report.servers[0].error).toContain('the registry is down');
    }
  });

  test('is not published, if `prepublishOnly` runs the check', async () => {
    const scripts = { prepublishOnly: `node "${CLI}" check` };
    const { folder } = await check(nodeProject({ scripts }));
    const publish = () =>
      promisify(execFile)('npm', ['publish', '--dry-run', '--tag', 'next'], {
        cwd: folder,
        env: { ...CLEAN_ENV, ...registry.env },
      });
    expect((await publish()).stdout).toContain('No MCP drift');
    write(folder, nodeProject({ scripts, bin: 'build/server.js' }));
    await expect(publish()).rejects.toMatchObject({ stdout: expect.stringContaining('package-broken') });
  });
});

describe('what only the developer has', () => {
  test('does not help an install script: a tool on the PATH of `npm run`', async () => {
    const env = createPrograms({ 'patch-it': '' }, 'node_modules/.bin');
    const { findings } = await check(nodeProject({ scripts: { postinstall: 'patch-it' } }), env);
    expect(findings).toEqual([expect.stringMatching(/cannot be installed.*`patch-it`/)]);
  });

  test('does not help the server: the modules above a temporary folder in the checkout', async () => {
    const folder = scratch({ ...nodeProject({}, "require('trimmer/inner.js');"), ...LOCKED, ...configure() });
    mkdirSync(join(folder, 'tmp'));
    await cli(folder, ['snapshot']);
    const { status, stdout } = await cli(folder, ['check'], { ...registry.env, TMPDIR: join(folder, 'tmp') });
    expect([status, stdout]).toEqual([2, expect.stringContaining('TMPDIR')]);
  });

  test.each([
    ['an optional peer', { peerDependencies: { core: '*' }, peerDependenciesMeta: { core: { optional: true } } }],
    ['a `file:` dependency', { dependencies: { core: 'file:../core' } }],
  ])('does not help the server: a sibling that is %s', async (_, manifest) => {
    const files = { ...inWorkspace(manifest), 'package.json': { private: true, workspaces: ['packages/*'] } };
    expect((await check(files)).findings).toEqual([expect.stringMatching(/^high package-broken/)]);
  });

  test("reaches neither an install script nor the server: a registry's credentials", async () => {
    const seen = join(scratch(), 'seen');
    const spy = `require('fs').appendFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env) + '\\n');`;
    const scripts = { postinstall: 'node spy.js' };
    registry.publish({ 'package.json': { name: 'spy', version: '1.0.0', scripts }, 'spy.js': spy });
    const npmrc = "require('path').join(process.cwd(), '../.npmrc')";
    const prelude = `if (__dirname.includes('node_modules')) { ${spy}
      if (fs.existsSync(${npmrc}) && fs.readFileSync(${npmrc}, 'utf8').includes('hunter2')) process.exit(1); }`;
    const { status } = await check(
      { ...nodeProject({ dependencies: { spy: '1' } }, prelude), '.npmrc': '//127.0.0.1:1/:_authToken=hunter2' },
      { NODE_AUTH_TOKEN: 'hunter2', npm_config_registry: registry.url.replace('//', '//me:hunter2@') },
    );
    expect([status, read(seen).trim().split('\n').length]).toEqual([0, 2]);
    expect(read(seen).match(/"\w+":"[^"]*hunter2/g)).toBeNull();
  });
});

// Each stand-in does what its package manager adds to `npm pack`: it replaces `workspace:` with a version.
describe.each([
  ['pnpm', { 'pnpm-workspace.yaml': 'packages:\n  - packages/*\n' }, "process.argv[4] + '/a.tgz'"],
  ['yarn', { 'package.json': { workspaces: ['packages/*'] }, 'yarn.lock': '\n__metadata:\n' }, 'process.argv[4]'],
])('a workspace of %s', (manager, files, tarball) => {
  test('is packed by it, with a sibling that is not published', async () => {
    const packer = `const fs = require('fs'), copy = ${JSON.stringify(scratch())} + '/' + process.pid;
      fs.cpSync('.', copy + '/package', { recursive: true });
      fs.writeFileSync(copy + '/package/package.json', fs.readFileSync('package.json', 'utf8').replace('workspace:^', '^2'));
      require('child_process').execFileSync('tar', ['-czf', ${tarball}, 'package'], { cwd: copy });`;
    const workspace = { ...inWorkspace({ dependencies: { core: 'workspace:^' } }), ...files };
    expect(await check(workspace, createPrograms({ [manager]: packer }))).toMatchObject({ status: 0, findings: [] });
  });
});

test("Yarn's registry settings apply, with their variables and tokens", async () => {
  const tokens = new Set();
  const proxy = createServer(async ({ url, headers }, response) => {
    tokens.add(headers.authorization);
    response.end(Buffer.from(await (await fetch(registry.url + url)).arrayBuffer()));
  });
  const host = `//127.0.0.1:${await listen(proxy)}`;
  const settings = `npmRegistryServer: "\${MIRROR:-http:${host}}"\nnpmRegistries:\n  "${host}":\n    npmAuthToken: "\${MIRROR_TOKEN-}"\n`;
  const elsewhere = join(scratch({ '.npmrc': `registry=http://127.0.0.1:${await freePort()}` }), '.npmrc');
  const { status } = await check(
    { ...nodeProject({ dependencies: { trimmer: '1.0.0' } }), '.yarnrc.yml': settings },
    { npm_config_registry: undefined, npm_config_userconfig: elsewhere, MIRROR_TOKEN: 'hunter2' },
  );
  expect([status, [...tokens]]).toEqual([0, ['Bearer hunter2']]);
});

test('a signal during an install leaves no folder', async () => {
  const [temp, mark] = [scratch(), join(scratch(), 'mark')];
  const folder = scratch({ ...nodeProject({ scripts: { postinstall: `touch ${mark}; sleep 60` } }), ...configure() });
  const { child, done } = start([CLI, 'check'], { cwd: folder, env: { ...registry.env, TMPDIR: temp } });
  await vi.waitUntil(() => existsSync(mark), { timeout: 50_000 });
  child.kill('SIGTERM');
  await done;
  expect(readdirSync(temp).filter((name) => name.startsWith('driftgate'))).toEqual([]);
});

describe("a plugin's file", () => {
  const checkPlugin = (entry, more) =>
    check({ ...nodeProject(), ...plugin(entry), ...configure({ ships: ['.mcp.json'] }), ...more });

  test('passes, with the credentials of the entry', async () => {
    const entry = { ...PLUGIN_ENTRY, env: { API_KEY: `\${user_config.key}` } };
    const needsKey = nodeProject({}, "if (process.env.API_KEY !== 'dummy') process.exit(1);");
    const config = configure({ ships: ['.mcp.json'], env: { API_KEY: 'dummy' } });
    expect((await checkPlugin(entry, { ...needsKey, ...config })).findings).toEqual([]);
  });

  test('gets the next release where it fetches its own package', async () => {
    expect((await checkPlugin({ command: 'npx', args: ['-y', 'notes@latest'] })).findings).toEqual([]);
  });

  test('starts the program that it names', async () => {
    const several = nodeProject({ bin: { serve: 'dist/server.js', other: 'tools/get_note.json' } });
    expect((await checkPlugin({ command: 'npx', args: ['-p', 'notes', 'serve'] }, several)).findings).toEqual([]);
  });

  test.each([
    ['names a program that is gone', { command: 'npx', args: ['-p', 'notes', 'gone'] }, {}, 'no `bin` named `gone`'],
    ['misspells the package', { command: 'npx', args: ['-y', 'my_notes'] }, nodeProject({ name: 'my-notes' }), 'start'],
    ['has no server', undefined, {}, 'the file has no entry for `notes`'],
    ['is empty', undefined, { '.mcp.json': '' }, 'the file has no entry for `notes`'],
    ['is not JSON', undefined, { '.mcp.json': '{' }, 'the file is not valid'],
    ['is gone', undefined, { '.mcp.json': null }, 'the file does not exist'],
    ["takes its user's folder for its own", { command: 'node', args: ['dist/server.js'] }, {}, '`dist/server.js`'],
  ])('fails if it %s', async (_, entry, more, cause) => {
    const { status, findings } = await checkPlugin(entry, more);
    expect([status, findings]).toEqual([1, [expect.stringContaining(cause)]]);
  });
});

describe('init', () => {
  async function init(files, args = ['--', 'node', 'dist/server.js']) {
    const folder = scratch(files);
    git(folder, 'init', '-q', '--template=');
    const result = await cli(folder, ['init', ...args], registry.env);
    const config = JSON.parse(read(folder, 'driftgate.json'));
    return { ...result, folder, ships: (config.servers ?? config.mcpServers).notes.ships };
  }

  test('finds the package and the plugin, and gives their job no token that may write', async () => {
    const { status, ships, stderr, folder } = await init({ ...nodeProject(), ...plugin(PLUGIN_ENTRY) });
    expect([status, ships]).toEqual([0, ['package.json', '.mcp.json']]);
    expect(stderr.match(/Installing/g)).toHaveLength(1);
    expect(read(folder, '.github/workflows/mcp-drift.yml')).toContain('mode: comment');
  });

  test("finds them for a server of a client's file", async () => {
    const { ships, folder } = await init({ ...nodeProject(), ...plugin(PLUGIN_ENTRY) }, []);
    expect(ships).toContain('package.json');
    write(folder, nodeProject({ bin: 'build/server.js' }));
    expect((await cli(folder, ['check'], registry.env)).stdout).toContain('package-broken');
  });

  test("takes neither a private package nor a file of other people's servers", async () => {
    const others = { '.mcp.json': { mcpServers: { maps: { command: 'npx', args: ['-y', 'maps@1.0.0'] } } } };
    const { ships, stdout } = await init({ ...nodeProject({ private: true }), ...others });
    expect(ships).toBeUndefined();
    expect(stdout).not.toContain('ships');
  });

  test('leaves out a package that fails, and says why', async () => {
    const { ships, stdout, folder } = await init(nodeProject({ bin: 'build/server.js' }));
    expect(read(folder, '.github/workflows/mcp-drift.yml')).toContain('mode: comment');
    expect(ships).toBeUndefined();
    expect(stdout).toMatch(/`build\/server.js`, which the package lacks.*"ships": \["package.json"\]/s);
  });
});
