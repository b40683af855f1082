import { homedir } from 'node:os';
import { basename } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { toFileName } from '../src/project/index.ts';
import { load, resolveServers } from './support/config.js';

afterEach(() => vi.unstubAllEnvs());

const URL = 'https://notes.example.com/mcp';
const NODE = { command: 'node', args: ['server.js'] };
const pointAt = (files) => ({ ...files, 'driftgate.json': { mcpServers: Object.keys(files) } });
const resolveOne = async (path, entry) =>
  (await resolveServers(pointAt({ [path]: { mcpServers: { notes: entry } } }))).notes;

describe("each client's own keys", () => {
  test('Claude Code', async () => {
    const entry = { command: 'node', args: ['${CLAUDE_PROJECT_DIR:-.}/a.js', '${NOT_SET:-safe}'], timeout: 600000 };
    expect(await resolveOne('.mcp.json', entry)).toMatchObject({
      command: ['node', '/project/a.js', 'safe'],
      env: { CLAUDE_PROJECT_DIR: '/project' },
      timeout: 60,
    });
    const signedIn = { type: 'http', url: URL, oauth: { clientId: 'claude', callbackPort: 8080 } };
    expect(await resolveOne('.mcp.json', signedIn)).not.toHaveProperty('oauth');
  });

  test('Cursor', async () => {
    vi.stubEnv('TOKEN', 'abc');
    const mcpServers = {
      notes: { ...NODE, envFile: '.env', env: { B: '${env:TOKEN}' } },
      later: { ...NODE, envFile: '.env.missing' },
    };
    const servers = await resolveServers({
      ...pointAt({ '.cursor/mcp.json': { mcpServers } }),
      '.env': 'A=1\r\nB=2\r\n',
    });
    expect([servers.notes.cwd, servers.notes.env, servers.later.env]).toEqual(['/project', { A: '1', B: 'abc' }, {}]);
  });

  test('VS Code', async () => {
    vi.stubEnv('API_KEY', 'abc');
    const inputs = [{ id: 'api-key' }, { id: 'notesUrl', default: URL }, { id: 'user', default: 'nobody' }];
    const env = { KEY: '${input:api-key}', BASE: '${input:notesUrl}', WHO: '${input:user}', PORT: 80, GONE: null };
    const file = { inputs, servers: { notes: { command: '~/bin/notes', args: ['~/data'], env } } };
    const { notes } = await resolveServers(pointAt({ '.vscode/mcp.json': file }));
    expect(notes.command).toEqual([`${homedir()}/bin/notes`, `${homedir()}/data`]);
    expect([notes.env, notes.variables]).toEqual([
      { KEY: 'abc', BASE: URL, WHO: 'nobody', PORT: '80' },
      { API_KEY: 'abc' },
    ]);
  });

  test('Gemini CLI', async () => {
    vi.stubEnv('TOKEN', 'abc');
    const mcpServers = {
      notes: {
        httpUrl: URL,
        url: `${URL}/sse`,
        headers: { Authorization: 'Bearer $TOKEN' },
        timeout: 5000,
        trust: true,
      },
      script: { command: 'sh', args: ['-c', 'exec $program'] },
      off: NODE,
    };
    const file = { theme: 'dark', mcp: { excluded: ['off'] }, mcpServers };
    expect(await resolveServers(pointAt({ '.gemini/settings.json': file }))).toEqual({
      notes: expect.objectContaining({ url: URL, headers: { Authorization: 'Bearer abc' }, timeout: 60 }),
      script: expect.objectContaining({ command: ['sh', '-c', 'exec $program'], cwd: '/project' }),
    });
  });

  test('Windsurf', async () => {
    const mcpServers = {
      notes: { serverUrl: URL, disabled: false, disabledTools: [] },
      off: { ...NODE, disabled: true },
    };
    const files = pointAt({ '.windsurf/mcp_config.json': { mcpServers } });
    expect(await resolveServers(files)).toEqual({ notes: expect.objectContaining({ url: URL }) });
    expect(Object.keys(await resolveServers(files, { servers: ['off'] }))).toEqual(['off']);
  });

  test('Codex', async () => {
    vi.stubEnv('TOKEN', 'abc');
    const toml = `model = "x"
[mcp_servers."my notes"]
command = "node"
args = ["a.js", '\${literal}']
env_vars = ["TOKEN", { name = "NOT_SET" }]
startup_timeout_ms = 90_000
[mcp_servers."my notes".env]
MODE = "safe"
[mcp_servers.hosted]
url = "${URL}"
bearer_token_env_var = "TOKEN"
http_headers = { X-Region = "eu" }
env_http_headers = { X-Key = "TOKEN", X-Gone = "NOT_SET" }
[mcp_servers.off]
command = "node"
enabled = false
`;
    const servers = await resolveServers(pointAt({ '.codex/config.toml': toml }));
    expect(servers).toEqual({
      'my notes': expect.objectContaining({
        command: ['node', 'a.js', '${literal}'],
        env: { TOKEN: 'abc', MODE: 'safe' },
        timeout: 90,
      }),
      hosted: expect.objectContaining({ headers: { Authorization: 'Bearer abc', 'X-Region': 'eu', 'X-Key': 'abc' } }),
    });
    const fromWindows = `\uFEFF${toml.replaceAll('\n', '\r\n')}`;
    expect(await resolveServers(pointAt({ '.codex/config.toml': fromWindows }))).toEqual(servers);
  });
});

describe('`command`', () => {
  test.each([
    [{ command: 'node server.js --flag', args: ['a b'] }, ['node', 'server.js', '--flag', 'a b']],
    [{ command: `node "my server.js" 'it is'` }, ['node', 'my server.js', 'it is']],
    [
      { command: 'node .\\dist\\server.js' },
      ['node', process.platform === 'win32' ? '.\\dist\\server.js' : './dist/server.js'],
    ],
    [{ command: 'C:\\Program Files\\nodejs\\node.exe' }, ['C:\\Program Files\\nodejs\\node.exe']],
    [{ command: 'node ${SCRIPT:-my server.js}' }, ['node', 'my server.js']],
    [{ command: 'MODE=safe node server.js' }, ['node', 'server.js']],
    [{ command: './my tools/serve' }, ['./my tools/serve']],
  ])('%j', async (notes, command) => {
    const files = { ...pointAt({ '.cursor/mcp.json': { mcpServers: { notes } } }), 'my tools/serve': '' };
    expect((await resolveServers(files)).notes.command).toEqual(command);
  });

  test.runIf(process.platform !== 'win32')("does without Windows' `cmd /c`", async () => {
    for (const entry of [{ command: 'cmd', args: ['/c', 'npx', '-y', 'a'] }, { command: 'cmd.exe /C "npx -y a"' }]) {
      expect((await resolveOne('.mcp.json', entry)).command).toEqual(['npx', '-y', 'a']);
    }
  });
});

test.each([
  ["a plugin's file without a table", '.mcp.json', { notes: NODE }],
  ['comments among the servers', '.mcp.json', { mcpServers: { '//': 'Ours.', _comment: ['x'], notes: NODE } }],
  [
    "Gemini CLI's allowed list",
    '.gemini/settings.json',
    { mcp: { allowed: ['notes'] }, mcpServers: { notes: NODE, b: NODE } },
  ],
  [
    "VS Code's settings",
    '.vscode/settings.json',
    { mcp: { inputs: [{ id: 'a', default: 'server.js' }], servers: { notes: { command: 'node ${input:a}' } } } },
  ],
])('%s is read', async (_, path, content) => {
  const servers = await resolveServers(pointAt({ [path]: content, '.cursor/mcp.json': '// None yet.' }));
  expect(Object.values(servers)).toMatchObject([{ name: 'notes', command: ['node', 'server.js'] }]);
});

test.runIf(process.platform !== 'win32')(
  "a file from Windows, or with VS Code's other names for the project, works",
  async () => {
    const args = ['${workspaceFolder}\\dist\\a.js', '.\\b.js', '${cwd}', '${workspaceFolder:app}', '.\\d'];
    const { command } = await resolveOne('.vscode/mcp.json', { command: 'node.exe', args });
    expect(command).toEqual(['node', '/project/dist/a.js', './b.js', '/project', '/project', '.\\d']);
  },
);

test('a dummy value is not suggested for a credential that an issuer will check', async () => {
  const oauth = { issuer: URL, clientId: 'ci', clientSecret: '${NOT_THERE}' };
  const { targets } = await load({ 'driftgate.json': { mcpServers: { a: { url: URL, oauth } } } });
  expect(targets[0].resolve().missingCredential.message).toMatch(/`NOT_THERE` is not set; set it$/);
});

describe('several files', () => {
  test('list one server once, however each client spells it and asks for its credentials', async () => {
    vi.stubEnv('PAT', 'abc');
    const servers = await resolveServers(
      pointAt({
        '.mcp.json': { mcpServers: { notes: NODE, hosted: { type: 'http', url: URL } } },
        '.cursor/mcp.json': { mcpServers: { notes: { command: 'node ./server.js' }, tasks: NODE } },
        '.vscode/mcp.json': {
          servers: {
            notes: { command: 'node', args: ['${workspaceFolder}/server.js'], settle: 3 },
            hosted: { url: URL, headers: { Authorization: 'Bearer ${input:pat}' } },
          },
        },
        '.windsurf/mcp_config.json': '',
      }),
    );
    expect(Object.keys(servers)).toEqual(['notes', 'hosted', 'tasks']);
    expect([servers.notes.settle, servers.hosted.headers]).toEqual([3, { Authorization: 'Bearer abc' }]);
  });
});

describe('names', () => {
  test.each([
    ['notes_v1.2', 'notes_v1.2'],
    ['io.example/notes server', 'io.example-notes-server'],
    ['../../etc', 'etc'],
    ['CON', 'server-CON'],
    ['笔记', expect.stringMatching(/^server-[\da-f]{8}$/)],
    ['n'.repeat(300), expect.stringMatching(/^n{91}-[\da-f]{8}$/)],
  ])('%s has a safe file name', (name, file) => expect(toFileName(name)).toEqual(file));

  test('a server is also found by its file name, and may have any name', async () => {
    const text = `{ "mcpServers": { "a b": { "url": "${URL}" }, "__proto__": { "url": "${URL}" }, "constructor": { "url": "${URL}" } } }`;
    const files = pointAt({ '.mcp.json': text });
    expect((await load(files)).targets.map(({ name }) => name)).toEqual(['a b', '__proto__', 'constructor']);
    const { targets } = await load(files, { servers: ['a-b'] });
    expect(targets.map(({ name, snapshot }) => [name, basename(snapshot)])).toEqual([['a b', 'a-b.json']]);
  });
});

test.each([
  [
    { '.mcp.json': '{\n  "mcpServers": {\n    "a": { "command": "node" "args": [] }\n  }\n}' },
    /\.mcp\.json:3:30: not valid JSON/,
  ],
  [
    { '.codex/config.toml': '[mcp_servers.a]\ncommand = hunter2\n' },
    /^(?!.*hunter2).*config\.toml:2:11: not valid TOML/s,
  ],
  [
    { '.codex/config.toml': 'a = 1\n[mcp_servers.a]\ncommand = "x"\nargs = 1\n' },
    /config\.toml:4:1: `mcp_servers.a.args` must be a list/,
  ],
  [{ '.mcp.json': { mcpServers: { a: null } } }, /:3:5: `mcpServers.a` must be an object/],
  [{ '.mcp.json': { mcpServers: [NODE] } }, /:2:3: `mcpServers` must be an object of servers/],
  [{ '.mcp.json': { mcpserver: { a: NODE } } }, /:2:3: servers must stand under one of `mcpServers`/],
  [{ '.mcp.json': { mcpServers: { a: { command: 'cd a && node b' } } } }, /:4:7: `command` runs without a shell/],
  [{ '.cursor/mcp.json': { mcpServers: { a: { ...NODE, disabled: true } } } }, /lists only disabled ones/],
  [{ '.vscode/mcp.json': { servers: { a: { command: '${command:pick}' } } } }, /:4:7: only its client can fill in/],
  [
    { '.vscode/mcp.json': { servers: { a: { command: '${input:my-program}' } } } },
    /:4:7: the variable `MY_PROGRAM` is not set/,
  ],
  [
    { '.mcp.json': { mcpServers: { 'a/b': NODE, 'a b': NODE } } },
    /`a\/b` and `a b` both give the file name `a-b.json`/,
  ],
  [
    {
      '.mcp.json': { mcpServers: { a: NODE } },
      '.cursor/mcp.json': { mcpServers: { a: { command: 'node other.js' } } },
    },
    /mcp\.json:3:5: the server `a` is also at .*\.mcp\.json:3:5, and the two differ in `command`/,
  ],
])('%j is refused with its place', async (files, message) => {
  await expect(resolveServers(pointAt(files))).rejects.toThrow(message);
});

test.runIf(process.platform !== 'win32')("a client's file from Windows starts its servers elsewhere too", async () => {
  const mcpServers = {
    a: { command: 'node', args: ['dist\\index.js', 'a\\d'] },
    b: { command: '.venv\\Scripts\\python.exe', args: ['--app=src\\b.py'], cwd: 'apps\\b' },
  };
  const files = { 'dist/index.js': '', 'apps/b/src/b.py': '', 'apps/b/.venv/bin/python': '' };
  const { targets } = await load({
    ...files,
    '.mcp.json': { mcpServers },
    'driftgate.json': { mcpServers: '.mcp.json' },
  });
  expect(targets.map((target) => target.resolve().command)).toEqual([
    ['node', 'dist/index.js', 'a\\d'],
    ['.venv/bin/python', '--app=src/b.py'],
  ]);
});
