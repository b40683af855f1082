import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { cli, git, read, SCRIPTED, scratch, write } from './support/run.js';
import { entry, listing, SERVER, tool } from './support/tools.js';

const OLD_CLIENT = { 'old-client': { protocolVersion: '2024-11-05' } };

const WORKFLOW = '.github/workflows/mcp-drift.yml';
const SHELL = tool('run_command', { command: { type: 'string' } }, { description: 'Runs any shell command.' });

describe.concurrent('driftgate init', () => {
  test('goes from nothing to a passing check, keeps secrets out, and overwrites nothing', async () => {
    const folder = scratch(listing(tool('t')));
    git(folder, 'init', '-q');
    const { status, stdout } = await cli(folder, ['init', '--env', 'API_TOKEN=hunter2', ...SERVER]);
    expect([status, stdout.trim().split('\n').at(-1)]).toEqual([0, expect.stringMatching(/required.*`mcp-drift`/)]);
    expect(JSON.parse(read(folder, 'driftgate.json')).mcpServers.server.env).toEqual({ API_TOKEN: '${API_TOKEN}' });
    expect(parse(read(folder, WORKFLOW)).jobs['mcp-drift'].steps.at(-1).env).toEqual({
      API_TOKEN: '${{ secrets.API_TOKEN }}',
    });
    expect(stdout).toContain('gh secret set API_TOKEN --app dependabot');
    expect((await checkFolder(folder, { env: ['API_TOKEN=x'] })).verdict).toBe('pass');

    const mine = { '.github/workflows/mcp-drift.yml': 'mine', '.driftgate/server.json': 'mine' };
    write(folder, mine);
    await cli(folder, ['init'], { API_TOKEN: 'x' });
    expect(Object.keys(mine).map((path) => read(folder, path))).toEqual(['mine', 'mine']);
  });

  test('a second run asks only for what its flags still lack', async () => {
    const folder = scratch(listing(tool('t')));
    const init = async (...flags) => (await cli(folder, ['init', ...flags])).stdout;
    await init('--commit-snapshot', ...SERVER);
    const { mcpServers } = JSON.parse(read(folder, 'driftgate.json'));
    write(folder, { 'driftgate.json': { mcpServers } });
    const stdout = await init('--commit-snapshot', '--forks');
    expect(stdout).not.toContain('--commit-snapshot');
    expect(stdout).toContain('`--forks` needs `approval.reviews`');
    write(folder, { [WORKFLOW]: 'mine' });
    expect(await init('--commit-snapshot')).toContain('`--commit-snapshot` needs a new workflow');
  });

  test("finds a client's file, and marks its remote servers as external", async () => {
    const mcpServers = { own: entry('manifest.json'), theirs: { url: 'https://vendor.invalid/${NOT_THERE}' } };
    const folder = scratch({ ...listing(), '.cursor/mcp.json': { mcpServers } });
    expect(await cli(folder, ['init'])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('A first check of `own`:'),
    });
    expect(JSON.parse(read(folder, 'driftgate.json'))).toEqual({
      build: 'exit 0',
      mcpServers: '.cursor/mcp.json',
      servers: { own: { variants: OLD_CLIENT } },
      external: ['theirs'],
      approval: { reviews: true },
    });
    expect(read(folder, WORKFLOW)).not.toContain('schedule:');
    expect(read(folder, '.github/workflows/mcp-drift-watch.yml')).toContain('schedule:');
    expect(existsSync(join(folder, '.driftgate/own.json'))).toBe(true);
  });

  test("writes no credential, keeps plain values, and gives a server neither a blank HOME nor the job's token", async () => {
    const folder = scratch(listing());
    const flags = [
      '--env',
      'MAX_TOKENS=9',
      '--env',
      'HOME',
      '--env',
      'GITHUB_TOKEN=hunter1',
      '--env',
      'DB=postgres://a:hunter2@db/x',
    ];
    const server = [...SERVER, join(folder, 'manifest.json'), '--api-key', 'hunter3'];
    const { status } = await cli(folder, ['init', '--config', 'ci/mcp.json', ...flags, ...server], { HOME: folder });
    const config = read(folder, 'ci/mcp.json');
    // The config's folder is new, and the server still starts where it was given.
    expect([status, JSON.parse(config).mcpServers.server]).toMatchObject([0, { cwd: '..', env: { MAX_TOKENS: '9' } }]);
    expect(config).not.toContain('hunter');
    const [workflow] = readdirSync(join(folder, '.github/workflows')).filter((name) => !name.includes('review'));
    const { env } = Object.values(parse(read(folder, '.github/workflows', workflow)).jobs)[0].steps.at(-1);
    expect([env.HOME, env.GITHUB_TOKEN]).toEqual([undefined, '${{ secrets.MCP_GITHUB_TOKEN }}']);
  });

  test('writes nothing if there is no server, or it does not start', async () => {
    const folder = scratch();
    for (const args of [[], ['--', 'no-such-program']]) expect((await cli(folder, ['init', ...args])).status).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("in a monorepo's subfolder, writes no absolute path and no secret for a dummy value", async () => {
    const files = { 'server.mjs': read(SCRIPTED), 'package.json': { name: 'notes' }, ...listing(tool('t')) };
    const root = scratch({ 'package.json': { workspaces: ['notes'] }, 'package-lock.json': {} });
    const folder = join(root, 'notes');
    write(folder, files);
    git(root, 'init', '-q', '-b', 'trunk');
    const command = [process.execPath, join(folder, 'server.mjs'), join(folder, 'manifest.json')];
    const { status, stdout } = await cli(folder, ['init', '--env', 'API_KEY=dummy', '--', ...command]);
    expect([status, stdout]).toEqual([0, expect.stringContaining('gh label create drift-approved')]);
    expect(JSON.parse(read(folder, 'driftgate.json'))).toEqual({
      build: 'cd .. && npm ci && cd notes && npm run build --if-present',
      mcpServers: {
        notes: {
          command: 'node',
          args: ['server.mjs', '${workspaceFolder}/manifest.json'],
          env: { API_KEY: 'dummy' },
          variants: OLD_CLIENT,
        },
      },
      approval: { reviews: true },
    });
    expect(readdirSync(join(root, '.github/workflows')).sort()).toEqual([
      'mcp-drift-notes.yml',
      'mcp-drift-review.yml',
    ]);
    const { on, jobs } = parse(read(root, '.github/workflows/mcp-drift-notes.yml'));
    expect([on.push, on.schedule]).toEqual([{ branches: ['trunk'] }, undefined]);
    expect(jobs['mcp-drift-notes'].steps.slice(2)).toEqual([
      { run: 'npm ci' },
      { run: 'npm run build --if-present', 'working-directory': 'notes' },
      { uses: expect.stringMatching(/@v\d+$/), with: { 'working-directory': 'notes' } },
    ]);
  });

  test("takes the servers of several clients' files, and the check then passes", async () => {
    const notes = { ...entry('manifest.json'), env: { KEY: '${input:api-key}' } };
    const folder = scratch({
      ...listing(tool('t')),
      '.vscode/mcp.json': { servers: { 'io.example/notes server': notes } },
      '.gemini/settings.json': { theme: 'dark' },
      '.codex/config.toml': `[mcp_servers.tasks]\ncommand = "node"\nargs = ["${SCRIPTED}"]\n`,
    });
    expect((await cli(folder, ['init', '--env', 'OTHER=1'])).stderr).toContain('would run without `--env OTHER`');
    expect((await cli(folder, ['init', '--env', 'API_KEY=dummy'])).status).toBe(0);
    expect(JSON.parse(read(folder, 'driftgate.json')).mcpServers).toEqual(['.vscode/mcp.json', '.codex/config.toml']);
    expect(readdirSync(join(folder, '.driftgate')).sort()).toEqual(['io.example-notes-server.json', 'tasks.json']);
    expect(parse(read(folder, WORKFLOW)).jobs['mcp-drift'].steps.at(-1).env).toEqual({ API_KEY: 'dummy' });
    expect((await checkFolder(folder, { env: ['API_KEY=dummy'] })).verdict).toBe('pass');
  });

  test.each([
    [{ 'package.json': { name: '@acme/notes-mcp' } }, 'notes-mcp'],
    [{ 'pyproject.toml': '[tool.x]\nname = "no"\n[project]\ndependencies = [\n"mcp",\n]\nname = "notes"' }, 'notes'],
    [{ 'go.mod': 'module example.com/acme/notes/v2\n' }, 'notes'],
    [{ 'package.json': { name: 'notes' }, '.driftgate/server.json': 'kept' }, 'server'],
  ])('names the server after the package in %j', async (files, name) => {
    const folder = scratch({ ...listing(tool('t')), ...files });
    await cli(folder, ['init', ...SERVER]);
    expect(Object.keys(JSON.parse(read(folder, 'driftgate.json')).mcpServers)).toEqual([name]);
    if (name !== 'server') expect((await cli(folder, ['check', ...SERVER])).status).toBe(0);
  });

  test("writes Windows' paths with slashes, and the optional workflows when asked", async () => {
    const folder = scratch({ ...listing(tool('t')), 'dist/index.mjs': read(SCRIPTED) });
    const { status, stdout } = await cli(folder, [
      'init',
      '--forks',
      '--commit-snapshot',
      '--',
      'node',
      'dist\\index.mjs',
    ]);
    expect([status, JSON.parse(read(folder, 'driftgate.json')).mcpServers.server.args]).toEqual([
      0,
      ['dist/index.mjs'],
    ]);
    expect(readdirSync(join(folder, '.github/workflows'))).toEqual(
      expect.arrayContaining(['mcp-drift-fork-comment.yml', 'mcp-drift-fork-review.yml']),
    );
    expect(stdout).toContain('gh secret set DRIFT_APP_KEY --app dependabot');
    expect(parse(read(folder, WORKFLOW)).jobs.comment.steps.at(-1).with['commit-snapshot']).toBe(true);
  });

  test.each([
    ['all', [1, 1, 1]],
    ['breaking', [0, 1, 1]],
    ['none', [0, 0, 0]],
  ])('with `--gate %s`, a rewording, a dangerous new tool and a removal exit with %j', async (gate, expected) => {
    const folder = scratch(listing(tool('t')));
    git(folder, 'init', '-q', '-b', 'main');
    const { stdout } = await cli(folder, ['init', '--gate', gate, ...SERVER]);
    expect(stdout).toContain('run `driftgate snapshot` and commit');
    expect(stdout).not.toMatch(/guard|sign|oauth/i);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'init');
    const statuses = [];
    for (const tools of [[tool('t', {}, { description: 'Does t, well.' })], [tool('t'), SHELL], []]) {
      write(folder, listing(...tools));
      await takeSnapshots(folder);
      statuses.push((await cli(folder, ['check', '--base', 'main'])).status);
    }
    expect(statuses).toEqual(expected);
  });

  test.runIf(process.platform !== 'win32')(
    "offers to deny a vendor's dangerous tool, and warns of a missing version",
    async () => {
      const bin = scratch({ npx: `#!/bin/sh\nexec node "${SCRIPTED}"` });
      chmodSync(join(bin, 'npx'), 0o755);
      const mcpServers = { loose: { command: 'npx -y @acme/loose' }, pinned: { command: 'npx -y pinned@1.2.3' } };
      const folder = scratch({ ...listing(tool('get_note'), SHELL), '.mcp.json': { mcpServers } });
      const { stdout } = await cli(folder, ['init'], { PATH: bin + delimiter + process.env.PATH });
      expect(stdout.match(/\S+ names no version/g)).toEqual(['`loose` names no version']);
      expect(stdout.match(/\{ "server".*\}/g).map((entry) => JSON.parse(entry))).toEqual(
        ['loose', 'pinned'].map((server) => ({ server, tool: SHELL.name })),
      );
    },
  );

  test('shows the entry that allows a violation, and the mask for text that varies, and both work', async () => {
    const folder = scratch({
      ...listing(tool('t', {}, { description: 'Started at $(NOW).' }), tool('bad name!')),
      'server.mjs': `process.env.NOW = new Date().toISOString(); await import('${pathToFileURL(SCRIPTED)}');`,
    });
    const { status, stdout } = await cli(folder, ['init', '--', 'node', 'server.mjs']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/1\. Deal with the text.*\n2\. Fix each violation/)]);
    const allow = stdout.match(/\{ "rule".*\}/g).map((text) => ({ ...JSON.parse(text), reason: 'an old name' }));
    const mask = [JSON.parse(/Add `(.*)` to the list `mask`/.exec(stdout)[1])];
    write(folder, { 'driftgate.json': { ...JSON.parse(read(folder, 'driftgate.json')), mask, policy: { allow } } });
    await takeSnapshots(folder);
    expect((await checkFolder(folder)).verdict).toBe('pass');
  });
});
