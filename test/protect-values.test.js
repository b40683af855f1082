import { existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import fc from 'fast-check';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../src/project/index.ts';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { CLI, cli, git, read, SCRIPTED, scratch, write } from './support/run.js';
import { seeded } from './support/seeded.js';
import { tool } from './support/tools.js';

const URL = 'https://api.invalid/mcp';
const protect = (folder, args, HOME = scratch()) => cli(folder, ['protect', ...args], { HOME, USERPROFILE: HOME });
const readJson = (...parts) => JSON.parse(read(...parts));
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** The server as a guard resolves it, if its client gives it `env`. */
async function resolveWith(folder, name, env = {}) {
  const { targets } = await loadConfig({ config: join(folder, 'driftgate.json'), servers: [name] }, async (path) =>
    path.endsWith('driftgate.json') ? read(path) : undefined,
  );
  const outer = process.env;
  process.env = { ...outer, ...env };
  try {
    return targets[0].resolve();
  } finally {
    process.env = outer;
  }
}

test("each value of a client's file stays there or moves by name, and the config gets no literal one", async () => {
  const TABLES = {
    '.mcp.json': 'mcpServers',
    '.cursor/mcp.json': 'mcpServers',
    '.vscode/mcp.json': 'servers',
    '.gemini/settings.json': 'mcpServers',
    '.codex/config.toml': 'mcp_servers',
    '.zed/settings.json': 'context_servers',
  };
  // Each `@` becomes a value of its own.
  const some = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
  const local = fc.record({
    command: fc.constant('node'),
    args: fc.constantFrom(['s.js'], ['s.js'], ['s.js', '--api-key', '@']),
    env: some(['MYSQL_PWD', 'WALLET_MNEMONIC', 'API_KEY', 'NODE_OPTIONS', 'HOME'], fc.constantFrom('@', '{"a": "@"}')),
  });
  const signIn = fc.constantFrom(
    ...[{}, {}, {}, {}, { url: 'unix:///@' }, { httpUrl: `${URL}/@` }, { headersHelper: '@' }, { auth: '@' }],
    ...[{ authProviderType: '@' }, { http_headers_helper: '@' }, { description: '@' }],
    { oauth: { clientId: '@', clientSecret: '@', scopes: ['@'] } },
    { oauth: { issuer: 'https://@.invalid', clientId: '@', clientSecret: '@', scopes: ['@', '@'] } },
  );
  const hosted = fc
    .tuple(some(['Authorization', 'X-Team'], fc.constantFrom('@', 'Bearer @', 'Basic @')), signIn)
    .map(([headers, rest]) => ({ url: URL, headers, ...rest }));
  const servers = fc.record({ api: hosted, crm: hosted, db: local, git: local }, { requiredKeys: [] });
  const files = fc.dictionary(fc.constantFrom(...Object.keys(TABLES)), servers, { minKeys: 1, maxKeys: 3 });
  const known = fc.constantFrom({}, { api: { url: URL } }, { api: { url: URL, headers: bearer('${TOKEN}') } });
  const seen = { guarded: 0, refused: 0 };

  await fc.assert(
    fc.asyncProperty(files, known, async (drafts, mcpServers) => {
      let planted = 0;
      const before = JSON.parse(JSON.stringify(drafts).replace(/@/g, () => `planted${++planted}x`));
      const folder = scratch({ 'driftgate.json': { mcpServers } });
      const isToml = (name) => name.endsWith('.toml');
      for (const [name, table] of Object.entries(before))
        write(folder, { [name]: (isToml(name) ? toToml : JSON.stringify)({ [TABLES[name]]: table }) });

      const { status, stdout, stderr } = await protect(folder, Object.keys(before));
      expect(read(folder, 'driftgate.json') + stdout + stderr).not.toContain('planted');
      let refused = 0;
      for (const [file, table] of Object.entries(before)) {
        const after = (isToml(file) ? parseToml : JSON.parse)(read(folder, file))[TABLES[file]];
        for (const [name, entry] of Object.entries(table)) {
          if (after[name].command !== 'driftgate') {
            expect(after[name]).toEqual(entry);
            expect(stderr).toMatch(new RegExp(`\`${name}\` is not guarded.*${file}`));
            refused++;
            continue;
          }
          seen.guarded++;
          expect(stdout).toContain(`\`${name}\`: driftgate.json now has`);
          for (const value of JSON.stringify(entry).match(/planted\d+x/g) ?? [])
            expect(JSON.stringify(after[name])).toContain(value);
          expect(Object.keys(after[name]).join()).not.toMatch(/auth|header|url/i);
          const given = Object.entries(after[name].env ?? {}).filter(([, value]) => !value.startsWith('${'));
          const server = await resolveWith(folder, name, { TOKEN: '', ...Object.fromEntries(given) });
          expect(server).toMatchObject({
            ...(entry.url ? { url: entry.url, headers: entry.headers } : { command: ['node', ...entry.args] }),
            ...(entry.env && { env: entry.env }),
            ...(entry.oauth && { oauth: entry.oauth }),
          });
        }
      }
      expect(status).toBe(refused > 0 ? 2 : 0);
      seen.refused += refused;
    }),
    seeded(15),
  );
  expect(Math.min(seen.guarded, seen.refused)).toBeGreaterThan(0);
});

describe.concurrent('driftgate protect', () => {
  test('lets one client send a token to a server that the config has without one', async () => {
    const folder = scratch({
      'driftgate.json': { mcpServers: { api: { url: URL } } },
      '.mcp.json': { mcpServers: { api: { url: URL, headers: bearer('sk-1') } } },
      '.cursor/mcp.json': { mcpServers: { api: { url: URL, headers: { 'X-Key': 'sk-2' } } } },
    });
    expect((await protect(folder, ['.mcp.json', '.cursor/mcp.json'])).status).toBe(0);
    const sentBy = async (file) =>
      (await resolveWith(folder, 'api', readJson(folder, file).mcpServers.api.env)).headers;
    expect([await sentBy('.mcp.json'), await sentBy('.cursor/mcp.json')]).toEqual([
      bearer('sk-1'),
      { 'X-Key': 'sk-2' },
    ]);
    expect((await resolveWith(folder, 'api')).headers).toEqual({});
  });

  test('changes nothing for `check`, which reads the values in a protected file', async () => {
    const notes = (MODE) => ({ command: 'node', args: [SCRIPTED], env: { MODE, DATA: '${CLAUDE_PROJECT_DIR}/data' } });
    const folder = scratch({
      'manifest.json': { tools: [tool('t', {}, { description: 'Runs as $(MODE) in $(DATA).' })] },
      '.mcp.json': { mcpServers: { one: notes('{read-only-mode-1}'), two: notes('read-write-mode-2') } },
      'driftgate.json': { mcpServers: '.mcp.json' },
    });
    await takeSnapshots(folder);
    expect((await protect(folder, ['.mcp.json'])).stdout).not.toContain('Set ');
    expect(read(folder, 'driftgate.json')).not.toContain('read-');
    const { report } = await cli(folder, ['check', '--format', 'json'], { MODE: 'of-the-shell' });
    expect(report).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test('keeps the keys that `init` adds to a server of the file', async () => {
    const variants = { old: { protocolVersion: '2024-11-05' } };
    const notes = { command: 'node', args: [SCRIPTED] };
    const folder = scratch({
      '.mcp.json': { mcpServers: { notes } },
      '.cursor/mcp.json': { mcpServers: { notes, tasks: notes } },
      'driftgate.json': {
        mcpServers: ['.mcp.json', '.cursor/mcp.json'],
        servers: { notes: { variants }, tasks: { settle: 0 } },
      },
    });
    expect((await protect(folder, ['.mcp.json'])).status).toBe(0);
    expect((await protect(folder, ['.cursor/mcp.json'])).status).toBe(0);
    expect(readJson(folder, 'driftgate.json').mcpServers).toEqual({
      notes: { ...notes, variants },
      tasks: { ...notes, settle: 0 },
    });
  });

  test("copies no credential of a variant's arguments or URL", async () => {
    const folder = scratch({
      '.mcp.json': {
        mcpServers: {
          notes: { command: 'node', args: ['s.js'], variants: { admin: { args: ['s.js', '--token', 'planted1x'] } } },
          api: { url: URL, variants: { admin: { url: `${URL}?key=planted2x` } } },
        },
      },
    });
    expect((await protect(folder, ['.mcp.json'])).status).toBe(2);
    expect(existsSync(join(folder, 'driftgate.json'))).toBe(false);
  });

  test('goes on checking the servers that it had to leave', async () => {
    const notes = { command: 'node', args: [SCRIPTED] };
    const folder = scratch({
      '.mcp.json': { mcpServers: { notes, api: { url: URL, headersHelper: 'get-token' } } },
      'driftgate.json': { mcpServers: '.mcp.json', external: ['api'] },
    });
    expect((await protect(folder, ['.mcp.json'])).status).toBe(2);
    const { targets, settings } = await loadConfig({ config: join(folder, 'driftgate.json') });
    expect([targets.map(({ name }) => name), settings.protected]).toEqual([['notes', 'api'], ['.mcp.json']]);
  });

  test.each([
    [
      '.zed/settings.json',
      { context_servers: { extension: { settings: { token: 'a' } } } },
      /`extension` is not guarded/,
    ],
    ['settings.json', { tools: { api: { url: URL } } }, /lists no servers/],
  ])('does not list %s if it guards nothing there', async (name, content, cause) => {
    const folder = scratch({ [name]: content });
    expect(await protect(folder, [name])).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect([readJson(folder, name), existsSync(join(folder, 'driftgate.json'))]).toEqual([content, false]);
  });

  test("guards this project's servers in `~/.claude.json`, and names those of others", async () => {
    const folder = scratch();
    const project = (name) => ({ mcpServers: { [name]: { url: URL } } });
    const home = scratch({ '.claude.json': { projects: { [folder]: project('api'), '/other': project('crm') } } });
    const { status, stderr } = await protect(folder, [join(home, '.claude.json')], home);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/`crm` is not guarded.*another project/)]);
    expect(readJson(home, '.claude.json').projects).toEqual({
      [folder]: {
        mcpServers: {
          api: {
            command: process.execPath,
            args: [CLI, 'guard', '--config', join(folder, 'driftgate.json'), '--server', 'api'],
          },
        },
      },
      '/other': project('crm'),
    });
  });

  test.each(['.claude.json', '.cursor/mcp.json', '.config/Code/User/mcp.json'])(
    'writes absolute paths into ~/%s, also if it is run at home and over a relative guard',
    async (name) => {
      const old = {
        command: 'driftgate',
        args: ['guard', '--config', 'driftgate.json', '--server', 'crm', '--observe'],
      };
      const home = scratch({
        [name]: { mcpServers: { api: { command: process.execPath, args: ['s.js'] }, crm: old } },
        'driftgate.json': { mcpServers: { crm: { url: URL } } },
      });
      expect((await protect(home, [name], home)).status).toBe(0);
      const { api, crm } = readJson(home, name).mcpServers;
      expect([api.command, api.args[0], api.args[3], crm.args[3]].every(isAbsolute)).toBe(true);
      expect([crm.args.at(-1), api.env.PATH.startsWith(join(process.execPath, '..'))]).toEqual(['--observe', true]);
      expect((await protect(home, [name], home)).stdout).not.toContain('wrote');
    },
  );

  test.each([[['.mcp.json', '.cursor/mcp.json']], [['.cursor/mcp.json']]])(
    'writes what both clients read if one file is a link to the other (%j)',
    async (names) => {
      const folder = scratch({ '.mcp.json': { mcpServers: { api: { url: URL, headers: bearer('${TOKEN}') } } } });
      mkdirSync(join(folder, '.cursor'));
      symlinkSync('../.mcp.json', join(folder, '.cursor/mcp.json'));
      expect((await protect(folder, names)).status).toBe(0);
      expect(lstatSync(join(folder, '.cursor/mcp.json')).isSymbolicLink()).toBe(true);
      expect(readJson(folder, '.mcp.json').mcpServers.api).toEqual({
        command: 'driftgate',
        args: ['guard', '--config', 'driftgate.json', '--server', 'api'],
        env: { TOKEN: '${TOKEN}' },
      });
    },
  );
});

describe.concurrent('check', () => {
  const notes = { command: 'node', args: [SCRIPTED] };

  test("holds every known client's committed file to the guard, once one is protected", async () => {
    const folder = scratch({ 'manifest.json': { tools: [tool('t')] }, '.mcp.json': { mcpServers: { notes } } });
    git(folder, 'init', '-q');
    await protect(folder, ['.mcp.json']);
    await takeSnapshots(folder);
    const unguarded = { mcpServers: { api: { url: URL } } };
    write(folder, { '.cursor/mcp.json': unguarded, '.gemini/settings.json': unguarded, '.gitignore': '.gemini' });
    expect(await checkFolder(folder)).toMatchObject({
      verdict: 'fail',
      findings: [{ rule: 'unguarded-server', name: '.cursor/mcp.json' }],
    });
  });

  test('does not spare a new file because `mcpServers` points at it', async () => {
    const folder = scratch({ 'manifest.json': { tools: [tool('t')] }, '.mcp.json': { mcpServers: { notes } } });
    git(folder, 'init', '-q');
    await protect(folder, ['.mcp.json']);
    await takeSnapshots(folder);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'base');
    write(folder, {
      '.cursor/mcp.json': { mcpServers: { notes } },
      'driftgate.json': { mcpServers: '.cursor/mcp.json', servers: { notes }, protected: ['.mcp.json'] },
    });
    const { findings } = await checkFolder(folder, { base: 'HEAD' });
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'unguarded-server', name: '.cursor/mcp.json' }));
  });

  test("covers a `disabled` server of Claude Code's file, which that client starts", async () => {
    const folder = scratch({
      '.mcp.json': { mcpServers: { notes, off: { ...notes, disabled: true } } },
      'driftgate.json': { mcpServers: '.mcp.json' },
    });
    const { targets } = await loadConfig({ config: join(folder, 'driftgate.json') });
    expect(targets.map(({ name }) => name)).toEqual(['notes', 'off']);
  });

  test("refuses to take another config's servers without its policy", async () => {
    const folder = scratch({
      'central.json': { mcpServers: { notes }, policy: { deny: [{ tool: 't' }] } },
      'driftgate.json': { mcpServers: 'central.json' },
    });
    await expect(checkFolder(folder)).rejects.toThrow(/central\.json:\d+:\d+: this `policy` would not apply/);
  });
});
