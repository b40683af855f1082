import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { render } from '../src/core/report/index.ts';
import { loadConfig } from '../src/project/index.ts';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { createKeys } from './support/guard.js';
import { applyRule, describeFinding } from './support/policy.js';
import { cli, git, read, SCRIPTED, scratch, write } from './support/run.js';
import { tool } from './support/tools.js';

const scripted = { command: 'node', args: [SCRIPTED] };
const protect = (folder, ...args) => cli(folder, ['protect', ...args], { HOME: scratch() });

describe('unpinned-package', () => {
  async function advise(command, files) {
    const folder = scratch({ 'driftgate.json': { mcpServers: { notes: { command } }, external: ['notes'] }, ...files });
    const [{ unpinned }] = (await loadConfig({ config: join(folder, 'driftgate.json') })).targets;
    return applyRule('unpinned-package', [], { unpinned }).map(describeFinding).join();
  }

  test.each([
    ['npx -y @acme/notes', '`npx -y @acme/notes@VERSION`, with what `npm view @acme/notes version` prints'],
    ['npx notes@latest --key hunter2', '`npx notes@VERSION …`'],
    ['npx --package=notes@^1.2.3 serve', '`npx --package=notes@VERSION …`'],
    ['pnpm dlx notes@1.2', '`pnpm dlx notes@VERSION`'],
    ['uvx notes[cli]', '`uvx notes[cli]==VERSION`'],
    ['uvx --from notes==1.* serve', '`uvx --from notes==VERSION …`'],
    ['docker run -i -e PIN=1234 acme/notes:latest', '`docker run -i -e … acme/notes@DIGEST`'],
  ])('says how to fix `%s`', async (command, fix) => {
    expect(await advise(command)).toContain(fix);
  });

  test.each(['npx -y notes@1.2.3-beta.1', 'uvx notes==0.6', 'docker run acme/notes@sha256:ab12', 'node server.js'])(
    'leaves `%s` alone',
    async (command) => expect(await advise(command)).toBe(''),
  );

  test('leaves a package alone that the project depends on', async () => {
    expect(await advise('npx notes', { 'package.json': { devDependencies: { notes: '^1' } } })).toBe('');
  });
});

test("advice on other people's servers is only what a team can act on", async () => {
  const folder = scratch({
    'manifest.json': { tools: [tool('search'), tool('search_v2')] },
    '.mcp.json': { mcpServers: { wiki: scripted, mail: scripted } },
    '.cursor/mcp.json': { mcpServers: { docs: scripted } },
    'driftgate.json': { mcpServers: ['.mcp.json', '.cursor/mcp.json'], external: ['wiki', 'mail', 'docs'] },
  });
  await takeSnapshots(folder);
  const listAdvice = async () =>
    [...new Set((await checkFolder(folder)).findings.map(({ rule, server }) => `${rule} ${server}`))].sort();
  const expected = ['name-collision mail', 'name-collision wiki'];
  expect(await listAdvice()).toEqual(expected);
  await protect(folder, '.mcp.json', '.cursor/mcp.json');
  expect(await listAdvice()).toEqual(expected);
});

test('`protect` writes the flags for signed pins, and a pull request that weakens them is red', async () => {
  const folder = scratch({
    'manifest.json': { tools: [tool('t')] },
    '.vscode/mcp.json': { servers: { notes: scripted } },
    'old.pem': createKeys().publicKey,
    'new.pem': createKeys().publicKey,
  });
  expect((await protect(folder, '.vscode/mcp.json', '--key', 'old.pem')).stdout).toContain('onDrift');
  await protect(folder, '.vscode/mcp.json', '--pins', 'https://pins.invalid/mcp/', '--key', 'new.pem');
  const { args } = JSON.parse(read(folder, '.vscode/mcp.json')).servers.notes;
  expect(args.slice(5)).toEqual([
    '--pins',
    'https://pins.invalid/mcp/notes.json.dsse',
    '--key',
    '${workspaceFolder}/new.pem',
  ]);
  expect((await protect(folder, '.vscode/mcp.json', '--pins', 'https://pins.invalid')).stderr).toContain('`--key`');
  const plainHttp = await protect(folder, '.vscode/mcp.json', '--pins', 'http://pins.invalid', '--key', 'new.pem');
  expect(plainHttp.stderr).toContain('loopback only');

  await takeSnapshots(folder);
  git(folder, 'init', '-qb', 'main');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-qm', 'base');
  for (const [changed, flag] of [
    [[...args, '--observe'], '--observe'],
    [args.slice(0, 5), '--key'],
    [[...args, '--max-age', '5'], undefined],
  ]) {
    write(folder, { '.vscode/mcp.json': { servers: { notes: { command: 'driftgate', args: changed } } } });
    const report = await checkFolder(folder, { base: 'main' });
    expect(report.findings.map(({ evidence }) => evidence[0]?.quote)).toEqual([flag]);
    if (flag) expect(await render(report, 'markdown')).toMatch(new RegExp(`🔴.*${flag}`));
  }
});

test('`protect --pins` gives each server a URL of its own, and keeps a query', async () => {
  const folder = scratch({ '.mcp.json': { mcpServers: { a: scripted, b: scripted } }, key: createKeys().publicKey });
  const protectWith = (url) => protect(folder, '.mcp.json', '--pins', url, '--key', 'key');
  expect((await protectWith('https://pins.invalid/a.json.dsse')).status).toBe(2);
  await protectWith('https://pins.invalid/mcp?ref=main');
  expect(read(folder, '.mcp.json')).toContain('https://pins.invalid/mcp/b.json.dsse?ref=main');
});

test('a command needs no `--` before it, which PowerShell drops', async () => {
  const folder = scratch({ 'manifest.json': { tools: [tool('t')] } });
  expect(await cli(folder, ['snapshot', '--settle', '0', 'node', '--no-warnings', SCRIPTED])).toMatchObject({
    status: 0,
  });
});
