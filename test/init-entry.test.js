import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { buildFlagEntry, isDummy, listJobVariables } from '../src/cli/index.ts';
import { NO_FLAGS } from './support/config.js';
import { scratch } from './support/run.js';

afterEach(() => vi.unstubAllEnvs());

function build(flags, root = scratch(), project = root) {
  return buildFlagEntry('notes', { ...NO_FLAGS, ...flags }, { root, project, cwd: project });
}

test('a dummy value is told from a real one', () => {
  const dummies =
    `x dummy DUMMY_TOKEN sk-test-123 test123 fakekey not-a-real-key changeme your_slack_token_here xoxb-dummy
    ghp_xxxxxxxxxxxxxxxx <token> 00000000 sk-ant-placeholder postgres://postgres:postgres@localhost:5432/db`.split(
      /\s+/,
    );
  const real = `hunter2 sk_test_4eC39HqLyjWD test-correct-horse admin letmein 48151623 my-dog-rex sk-proj-123
    postgres://admin:admin@db.example.com/db postgres://app:hunter2@localhost/db`.split(/\s+/);
  expect([...dummies, ...real].filter((value) => isDummy(value, 'SLACK_TOKEN'))).toEqual(dummies);
});

describe('the entry for flags', () => {
  const TOKEN = 'k3J9x0Qm7Lp2Vb8Zr5Tn4Wc6';

  test.each([
    [
      { env: ['API_KEY=hunter2', 'MODE=safe', 'PASSED'] },
      { env: { API_KEY: '${API_KEY}', MODE: 'safe', PASSED: '${PASSED}' } },
    ],
    [{ env: [`SESSION=${TOKEN}`] }, { env: { SESSION: '${SESSION}' } }],
    [
      { command: ['a', '--api-key', 'hunter2', '--token=hunter3'] },
      { args: ['--api-key', '${API_KEY}', '--token=${TOKEN}'] },
    ],
    [
      { command: ['a', '--token', 'hunter2', '--token', 'hunter3'] },
      { args: ['--token', '${TOKEN}', '--token', '${TOKEN_2}'] },
    ],
    [
      { command: ['a', 'postgres://me:hunter2@db/x', TOKEN] },
      { args: ['postgres://me:${URL_PASSWORD}@db/x', '${NOTES_TOKEN}'] },
    ],
    [{ command: ['a', '-p', 'hunter2', '-k', 'hunter3!'] }, { args: ['-p', '${PASSWORD}', '-k', '${API_KEY}'] }],
    [{ command: ['sh', '-c', 'a --password hunter2'] }, { args: ['-c', 'a --password ${PASSWORD}'] }],
    [{ url: `https://example.com/s/${TOKEN}/mcp` }, { url: '${NOTES_URL}' }],
    [{ url: 'https://example.com/s/0b8f6a1e-3c5d-4e7f-9a2b-1c3d5e7f9a0b/mcp' }, { url: '${NOTES_URL}' }],
    [{ url: 'https://example.com/mcp?api_key=hunter2' }, { url: '${NOTES_URL}' }],
    [
      { headers: ['Authorization: Bearer hunter2', 'X-Api-Key: hunter3'] },
      { headers: { Authorization: 'Bearer ${NOTES_TOKEN}', 'X-Api-Key': '${X_API_KEY}' } },
    ],
  ])('holds no credential of %j', (flags, expected) => {
    const { entry, variables } = build(flags);
    expect(entry).toMatchObject(expected);
    expect(JSON.stringify(entry)).not.toMatch(new RegExp(`hunter|${TOKEN}`));
    expect(Object.keys(variables).filter((name) => !JSON.stringify(entry).includes(`\${${name}}`))).toEqual([]);
  });

  test("silences npm's banner, unless the server speaks HTTP", () => {
    const command = ['npm', 'start'];
    expect([{ command }, { command, url: 'http://localhost:3000' }].map((flags) => build(flags).entry.args)).toEqual([
      ['--silent', 'start'],
      ['start'],
    ]);
  });

  test('keeps dummy values and settings', () => {
    const args = [
      '-y',
      '@modelcontextprotocol/server-filesystem@2026.8.31',
      '--api-key',
      'dummy',
      '--auth',
      'none',
      '/api/v1',
      ...['-p', '8080', '-p', '3000:3000', 'run', '-p', 'notes2', '-p', 'python312', '-p', 'production'],
    ];
    const headers = ['Authorization: Bearer test-token', 'Accept: text/plain', 'X-Key: ${KEY}'];
    const { entry, variables } = build({
      command: ['npx', ...args],
      env: ['TOKEN_LIMIT=4000', 'USE_AUTH=false'],
      headers,
    });
    expect([entry.args, variables]).toEqual([args, {}]);
  });

  test('names the variable that the shell filled in', () => {
    vi.stubEnv('BILLING_TOKEN', 'hunter2');
    expect(build({ headers: ['Authorization: Bearer hunter2'] }).entry.headers.Authorization).toBe(
      'Bearer ${BILLING_TOKEN}',
    );
  });

  test.runIf(process.platform !== 'win32')('holds no path of this machine', () => {
    const root = scratch({ 'mcp/bin/serve': '', 'mcp/a.js': '' });
    const project = join(root, 'mcp');
    const args = [
      `${project}/a.js`,
      `--data=${root}/data`,
      `${project}:/app`,
      `sqlite:///${root}/a.db`,
      join(homedir(), 'notes'),
      '/tmp',
    ];
    const { entry } = build({ command: [`${project}/bin/serve`, ...args], env: [`ROOT=${project}`] }, root, project);
    expect(entry).toEqual({
      command: './bin/serve',
      args: [
        'a.js',
        '--data=${workspaceFolder}/../data',
        '${workspaceFolder}:/app',
        'sqlite:///${workspaceFolder}/../a.db',
        '${userHome}/notes',
        '/tmp',
      ],
      env: { ROOT: '${workspaceFolder}' },
    });
  });

  test('names an interpreter without its folder, and says if that is not on the PATH', () => {
    const environment = scratch({ python: '' });
    expect(build({ command: [join(environment, 'python')] })).toMatchObject({
      entry: { command: 'python' },
      missingFromPath: environment,
    });
  });
});

test('the workflow gets a secret only for a real value that a server needs', () => {
  vi.stubEnv('GITHUB_TOKEN', undefined);
  const env = {
    A: '${REAL}',
    B: '${FAKE}',
    C: '${UNSET}',
    D: '${OPTIONAL:-}',
    E: '${HOME}/${workspaceFolder}',
    F: '${GITHUB_TOKEN}',
  };
  expect(listJobVariables([{ entry: { env } }], { env: ['REAL=hunter2', 'FAKE=dummy'] })).toEqual([
    { name: 'REAL', secret: 'REAL' },
    { name: 'FAKE', value: 'dummy' },
    { name: 'UNSET', secret: 'UNSET' },
    { name: 'GITHUB_TOKEN', secret: 'MCP_GITHUB_TOKEN' },
  ]);
});
