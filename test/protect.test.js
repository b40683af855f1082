import { chmodSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { CLI, cli, git, read, SCRIPTED, scratch, start, write } from './support/run.js';
import { seeded } from './support/seeded.js';
import { listing, tool } from './support/tools.js';

const URL = 'https://billing.invalid/mcp';
const BILLING = { url: URL, headers: { Authorization: 'Bearer ${TOKEN}' } };
const guardOf = (config, name = 'billing') => ({
  command: 'driftgate',
  args: ['guard', '--config', config, '--server', name],
});
const home = { HOME: scratch() };
const readConfig = (folder) => parseJsonc(read(folder, 'driftgate.json'));

/** Protects the files twice, and expects the second run to change nothing. */
async function protect(folder, ...names) {
  const readAll = () => [read(folder, 'driftgate.json'), ...names.map((name) => read(resolve(folder, name)))];
  const first = await cli(folder, ['protect', ...names], home);
  expect(first.stderr).toBe('');
  const written = readAll();
  expect((await cli(folder, ['protect', ...names], home)).stdout).not.toContain('wrote');
  expect(readAll()).toEqual(written);
  return first.stdout;
}

describe.concurrent('driftgate protect', () => {
  const bearer = (token) => ({ Authorization: `Bearer ${token}` });
  const WORKSPACE = guardOf('${workspaceFolder}/driftgate.json');

  test.each([
    [
      '.mcp.json',
      (billing) => ({ mcpServers: { billing } }),
      { type: 'http', ...BILLING },
      { type: 'stdio', ...guardOf('driftgate.json'), env: { TOKEN: '${TOKEN}' } },
    ],
    [
      '.mcp.json',
      (billing) => ({ billing }),
      BILLING,
      { ...guardOf('${CLAUDE_PLUGIN_ROOT}/driftgate.json'), env: { TOKEN: '${TOKEN}' } },
    ],
    [
      '.cursor/mcp.json',
      (billing) => ({ mcpServers: { billing } }),
      { url: URL, headers: bearer('${env:TOKEN}') },
      { ...WORKSPACE, env: { TOKEN: '${env:TOKEN}' } },
    ],
    [
      '.vscode/mcp.json',
      (billing) => ({ inputs: [{ id: 'token' }], servers: { billing } }),
      { url: URL, headers: bearer('${input:token}') },
      { ...WORKSPACE, env: { TOKEN: '${input:token}' } },
    ],
    [
      '.vscode/settings.json',
      (billing) => ({ 'editor.tabSize': 2, mcp: { servers: { billing } } }),
      BILLING,
      { ...WORKSPACE, env: { TOKEN: '${env:TOKEN}' } },
    ],
    [
      '.gemini/settings.json',
      (billing) => ({ theme: 'dark', mcpServers: { billing } }),
      { httpUrl: URL, headers: bearer('$TOKEN'), trust: true },
      { ...guardOf('driftgate.json'), env: { TOKEN: '${TOKEN}' }, trust: true },
    ],
    [
      'gemini-extension.json',
      (billing) => ({ mcpServers: { billing } }),
      BILLING,
      { ...guardOf('${extensionPath}/driftgate.json'), env: { TOKEN: '${TOKEN}' } },
    ],
    [
      '.windsurf/mcp_config.json',
      (billing) => ({ mcpServers: { billing, off: { serverUrl: URL, disabled: true } } }),
      { serverUrl: URL, headers: bearer('${env:TOKEN}') },
      { ...guardOf('driftgate.json'), env: { TOKEN: '${env:TOKEN}' } },
    ],
  ])('guards the servers of %s (%#)', async (name, wrap, before, after) => {
    const folder = scratch({ [name]: wrap(before) });
    expect(await protect(folder, name)).toContain('Run `driftgate snapshot` for `billing`');
    expect(JSON.parse(read(folder, name))).toEqual(wrap(after));
    expect(readConfig(folder)).toEqual({ mcpServers: { billing: BILLING }, external: ['billing'], protected: [name] });
  });

  test("gives the server's Node options to the server alone", async () => {
    const billing = { command: 'node', args: ['main.ts'], env: { NODE_OPTIONS: '--import tsx' } };
    const folder = scratch({ '.mcp.json': { mcpServers: { billing } } });
    await protect(folder, '.mcp.json');
    expect(JSON.parse(read(folder, '.mcp.json')).mcpServers.billing).toEqual({
      ...guardOf('driftgate.json'),
      env: { BILLING_NODE_OPTIONS: '--import tsx' },
    });
    expect(readConfig(folder).mcpServers.billing.env).toEqual({ NODE_OPTIONS: '${BILLING_NODE_OPTIONS}' });
  });

  test('keeps the comments, order, indentation, line endings and permissions of JSON files', async () => {
    const toFile = (...lines) => `\ufeff${lines.join('\r\n')}\r\n`;
    const around = (...lines) =>
      toFile(
        '// Ours.',
        '{',
        '\t"servers": {',
        '\t\t"billing": {',
        ...lines.map((line) => `\t\t\t${line}`),
        '\t\t},',
        '\t},',
        '\t"z": 9007199254740993',
        '}',
      );
    const folder = scratch({
      '.vscode/mcp.json': around(
        '"type": "http", // How.',
        '// Where.',
        `"url": "${URL}",`,
        '"headers": { /* Who. */ "X-Team": "a" }, // Last.',
        '"gallery": true,',
      ),
      'driftgate.json':
        '{\n    // Theirs.\n    "mcpServers": ".vscode/mcp.json",\n    "external": ["billing"] // End.\n}\n',
    });
    chmodSync(join(folder, '.vscode/mcp.json'), 0o600);
    const { mode } = statSync(join(folder, '.vscode/mcp.json'));
    await protect(folder, '.vscode/mcp.json');
    expect(read(folder, '.vscode/mcp.json')).toBe(
      around(
        '"type": "stdio", // How.',
        '// Where.',
        '"command": "driftgate",',
        '"args": ["guard", "--config", "${workspaceFolder}/driftgate.json", "--server", "billing"],',
        '"env": {',
        '\t"BILLING_X_TEAM": "a"',
        '},',
        '/* Who. */ // Last.',
        '"gallery": true,',
      ),
    );
    expect(read(folder, 'driftgate.json')).toMatch(
      /^\{\n {4}\/\/ Theirs.\n {4}"mcpServers": \{\n {8}"billing".*\["billing"\], \/\/ End.\n {4}"protected": \[".vscode\/mcp.json"\]\n\}\n$/s,
    );
    expect(statSync(join(folder, '.vscode/mcp.json')).mode).toBe(mode);
  });

  test.each([
    `[mcp_servers.billing] # One.\n# Two.\nurl = "${URL}" # Three.\nbearer_token_env_var = "TOKEN"\nenabled = true\n\n[mcp_servers.billing.http_headers]\nX-Team = "#a" # Four.\n`,
    `[mcp_servers] # One.\n# Two.\nbilling.url = '${URL}' # Three.\n"billing".bearer_token_env_var = "TOKEN"\nbilling.http_headers.X-Team = "#a"\nbilling.enabled = true # Four.\n`,
    `[mcp_servers] # One.\n# Two.\n# Three.\nbilling = { url = "${URL}", bearer_token_env_var = "TOKEN", http_headers = { X-Team = "#a" }, enabled = true } # Four.\n`,
  ])("keeps the comments and other settings of Codex's file (%#)", async (servers) => {
    const [head, tail] = ['notes = """\n[mcp_servers.billing]\nurl = "x"\n"""\n\n', '\n[[profiles]]\nmodel = "a"\n'];
    const folder = scratch({ '.codex/config.toml': head + servers + tail });
    await protect(folder, '.codex/config.toml');
    const text = read(folder, '.codex/config.toml');
    expect([text.startsWith(head), text.endsWith(tail), text.match(/# \w+/g).join()]).toEqual([
      true,
      true,
      '# One,# Two,# Three,# Four',
    ]);
    expect(parseToml(text).mcp_servers).toEqual({
      billing: { ...guardOf('driftgate.json'), env: { BILLING_X_TEAM: '#a' }, env_vars: ['TOKEN'], enabled: true },
    });
    expect(readConfig(folder).mcpServers.billing.headers).toEqual({
      'X-Team': '${BILLING_X_TEAM}',
      ...BILLING.headers,
    });
  });

  test("leaves a literal credential in the client's file, and lists no file that git does not track", async () => {
    const folder = scratch({ '.gitignore': '.mcp.json', 'server.js': '' });
    git(folder, 'init', '-q');
    const notes = { command: 'node', args: [join(folder, 'server.js'), '--api-key', 'hunter2'] };
    const desktop = join(
      scratch({ 'claude_desktop_config.json': { mcpServers: { notes } } }),
      'claude_desktop_config.json',
    );
    write(folder, { '.mcp.json': { mcpServers: { billing: { url: URL, headers: bearer('hunter3') } } } });
    expect(await protect(folder, '.mcp.json', desktop)).toContain('Set `BILLING_TOKEN`, `API_KEY` wherever');
    expect(readConfig(folder)).toEqual({
      mcpServers: {
        billing: { url: URL, headers: bearer('${BILLING_TOKEN}') },
        notes: { command: 'node', args: ['server.js', '--api-key', '${API_KEY}'] },
      },
      external: ['billing'],
    });
    expect(JSON.parse(read(folder, '.mcp.json')).mcpServers.billing.env).toEqual({ BILLING_TOKEN: 'hunter3' });
    expect(JSON.parse(read(desktop)).mcpServers.notes).toEqual({
      command: process.execPath,
      args: [CLI, ...guardOf(join(folder, 'driftgate.json'), 'notes').args],
      env: { API_KEY: 'hunter2' },
    });
  });

  test('lets each client give a shared server its credential in its own way', async () => {
    const folder = scratch({
      '.cursor/mcp.json': { mcpServers: { billing: { url: URL } } },
      '.mcp.json': { mcpServers: { billing: BILLING } },
      '.vscode/mcp.json': { servers: { billing: { url: URL, headers: bearer('${input:key}') } } },
    });
    await protect(folder, '.cursor/mcp.json', '.mcp.json', '.vscode/mcp.json');
    expect(readConfig(folder).mcpServers).toEqual({ billing: { url: URL, headers: bearer('${TOKEN:-}') } });
    expect(read(folder, '.cursor/mcp.json')).not.toContain('TOKEN');
    expect(read(folder, '.vscode/mcp.json')).toContain('"TOKEN": "${input:key}"');
  });

  test.each([
    [
      { mcpServers: { billing: { url: 'https://other.invalid' } } },
      '.mcp.json',
      /\.mcp\.json:3:5: .*differs from this one in `url`/,
    ],
    [{}, 'missing.json', /does not exist/],
    [{}, 'driftgate.json', /is the config/],
  ])('writes nothing beside the config %j and the file %s', async (config, name, cause) => {
    const folder = scratch({
      'driftgate.json': config,
      '.mcp.json': { mcpServers: { billing: BILLING } },
    });
    const readBoth = () => [read(folder, 'driftgate.json'), read(folder, '.mcp.json')];
    const before = readBoth();
    expect(await cli(folder, ['protect', name], home)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
    expect(readBoth()).toEqual(before);
  });

  test('goes on checking a file that it was not given, until that is protected too', async () => {
    const notes = { command: 'node', args: [SCRIPTED] };
    const folder = scratch({
      ...listing(tool('t')),
      '.mcp.json': { mcpServers: { notes } },
      '.cursor/mcp.json': { mcpServers: { notes, tasks: notes } },
      'driftgate.json': { mcpServers: ['.mcp.json', '.cursor/mcp.json'] },
    });
    await takeSnapshots(folder);
    await protect(folder, '.mcp.json');
    expect(readConfig(folder)).toMatchObject({ mcpServers: ['.cursor/mcp.json'], protected: ['.mcp.json'] });
    expect(await checkFolder(folder)).toMatchObject({
      verdict: 'pass',
      servers: [{ name: 'notes' }, { name: 'tasks' }],
    });
    await protect(folder, '.cursor/mcp.json');
    const { mcpServers, servers } = readConfig(folder);
    expect([Object.keys(mcpServers), servers]).toEqual([['notes', 'tasks'], undefined]);
  });

  test('writes an entry that serves the same tools, also from another folder', async () => {
    const notes = { command: 'node', args: ['${workspaceFolder}/server.mjs'], cwd: 'data' };
    const folder = scratch({
      'app/server.mjs': read(SCRIPTED),
      'app/data/manifest.json': { tools: [tool('t')] },
      'app/.vscode/mcp.json': { servers: { notes } },
      'driftgate.json': { mcpServers: 'app/.vscode/mcp.json' },
    });
    await takeSnapshots(folder);
    await protect(folder, 'app/.vscode/mcp.json');
    expect([read(folder, 'driftgate.json').includes(folder), (await checkFolder(folder)).verdict]).toEqual([
      false,
      'pass',
    ]);

    const args = JSON.parse(read(folder, 'app/.vscode/mcp.json')).servers.notes.args.map((word) =>
      word.replace('${workspaceFolder}', join(folder, 'app')),
    );
    const { child, done } = start([CLI, ...args], { cwd: scratch(), env: { XDG_STATE_HOME: scratch() } });
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    send({
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' } },
    });
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/list' });
    child.stdout.on('data', (text) => text.includes('"id":2') && child.stdin.end());
    expect((await done).stdout).toContain('Does t.');
  });
});

describe.concurrent('a protected file', () => {
  const SETTINGS = { mcpServers: { notes: { command: 'node', args: [SCRIPTED] } }, protected: ['.mcp.json'] };
  const NOTES = guardOf('driftgate.json', 'notes');

  async function createProject(mcpServers) {
    const folder = scratch({ ...listing(tool('t')), 'driftgate.json': SETTINGS, '.mcp.json': { mcpServers } });
    await takeSnapshots(folder);
    return folder;
  }

  test("violates `unguarded-server` with each server that this config's guard does not stand in front of", async () => {
    const folder = await createProject({
      notes: NOTES,
      viaNpx: { command: `npx -y github:acme/driftgate#v2 ${NOTES.args.join(' ')} --observe` },
      off: { url: URL, disabled: true },
      raw: { url: URL },
      both: { ...NOTES, url: URL },
      handed: { command: 'node', args: ['other.js', 'driftgate', ...NOTES.args] },
      lookalike: { command: 'npx', args: ['not-driftgate', ...NOTES.args] },
      other: guardOf('other/driftgate.json', 'notes'),
      unlisted: guardOf('driftgate.json', 'unlisted'),
    });
    const { status, report } = await cli(folder, ['check', '--format', 'json']);
    expect([status, report.findings.map(({ server, facts }) => `${server} ${facts.cause}`).sort()]).toEqual([
      1,
      [
        'both direct',
        'handed direct',
        'lookalike direct',
        'off direct',
        'other other-config',
        'raw direct',
        'unlisted unknown-server',
      ],
    ]);
    const { rule, location } = report.findings.find(({ server }) => server === 'raw');
    expect([rule, location.file, read(folder, '.mcp.json').split('\n')[location.line - 1]]).toEqual([
      'unguarded-server',
      '.mcp.json',
      '    "raw": {',
    ]);
  });

  test('may hold a server that the policy allows, and must exist', async () => {
    const folder = await createProject({ raw: { url: URL } });
    write(folder, {
      'driftgate.json': {
        ...SETTINGS,
        policy: { allow: [{ rule: 'unguarded-server', server: 'raw', reason: 'a trial' }] },
      },
    });
    expect(await checkFolder(folder)).toMatchObject({ verdict: 'pass', findings: [] });
    write(folder, { '.mcp.json': null });
    expect(await cli(folder, ['check'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('.mcp.json does not exist'),
    });
  });

  test('does not call a server dropped or new when its entry has only moved', async () => {
    const notes = { command: 'node', args: [SCRIPTED] };
    const folder = scratch({
      ...listing(tool('t')),
      '.mcp.json': { mcpServers: { notes } },
      'driftgate.json': { mcpServers: '.mcp.json', servers: { notes: { settle: 0 } } },
    });
    await takeSnapshots(folder);
    git(folder, 'init', '-q');
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'base');
    await cli(folder, ['protect', '.mcp.json'], home);
    const { stdout } = await cli(folder, ['check', '--base', 'HEAD']);
    expect(stdout).toContain('`servers.notes` changed');
    expect(stdout).not.toMatch(/dropped|is new/);
  });

  test('shows what a pull request does to it, even one that takes it off the list', async () => {
    const folder = await createProject({ notes: NOTES });
    for (const args of [
      ['init', '-qb', 'main'],
      ['add', '-A'],
      ['commit', '-qm', 'base'],
    ])
      git(folder, ...args);
    const listChanges = async () =>
      (await cli(folder, ['check', '--base', 'main', '--format', 'json'])).report.findings
        .map(({ name, facts, severity }) => `${name} ${facts.key} ${severity}`)
        .sort();
    expect(await listChanges()).toEqual([]);
    write(folder, { '.mcp.json': { mcpServers: { notes: { ...NOTES, env: { NODE_OPTIONS: '-r ./x' } } } } });
    expect(await listChanges()).toEqual([expect.stringMatching(/^\.mcp\.json mcpServers\.notes\.env.* high$/)]);
    write(folder, {
      '.mcp.json': { mcpServers: { notes: NOTES, raw: { url: URL } } },
      'driftgate.json': { ...SETTINGS, protected: undefined },
    });
    expect(await listChanges()).toEqual(['.mcp.json mcpServers.raw high', 'driftgate.json protected high']);
  });
});

test('a JSON file gets its new content and keeps every comment, however it is laid out', async () => {
  const { rewriteFile } = await import('../src/project/config/rewrite.ts');
  const { value: member } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, 'a//b'),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('object'),
    ),
    object: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  }));
  const content = fc.dictionary(fc.constantFrom('a', 'b', 'c'), member, { noNullPrototype: true });
  const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // note, "\n', '/* note, */'));
  const listComments = (text) => text.match(/\/[/*] note/g);
  await fc.assert(
    fc.asyncProperty(content, content, gaps, async (before, after, stream) => {
      const text = JSON.stringify(before).replace(
        /[{}[\],:]/g,
        (sign) => stream.next().value + sign + stream.next().value,
      );
      const rewritten = await rewriteFile({ path: 'mcp.json', text, content: before }, after);
      expect([parseJsonc(rewritten), listComments(rewritten)]).toEqual([after, listComments(text)]);
    }),
    seeded(200),
  );
});
