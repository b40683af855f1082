import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { resolveServers } from './support/config.js';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { cli, git, read, SCRIPTED, scratch } from './support/run.js';
import { entry, listing, tool } from './support/tools.js';

const one = { mcpServers: { a: entry('manifest.json') } };

describe.concurrent('driftgate.json', () => {
  test.each([
    ['{\n  "polcy": {}\n}', /driftgate\.json:2:3: unknown key `polcy`; did you mean `policy`\?/],
    [{ mcpServers: { a: { comand: 'node' } } }, /:4:7: unknown key `comand`; did you mean `command`\?/],
    [{ mcpServers: { a: { command: 'node', args: 'x' } } }, /`mcpServers.a.args` must be a list/],
    [{ mcpServers: { a: {} } }, /needs a `command` or a `url`/],
    [{ mcpServers: { a: { command: '${NOT_THERE}' } } }, /:4:7: the variable `NOT_THERE` is not set/],
    [{ mcpServers: { a: entry('x'), A: entry('x') } }, /differ only in case/],
    [{ mcpServers: 'gone.json' }, /gone\.json does not exist/],
    ['{ "mask": [], "mask": [] }', /:1:15: `mask` is given twice/],
    [{ ...one, mask: ['('] }, /regular expressions/],
    [{ ...one, external: ['b'] }, /there is no server `b`/],
    [{ ...one, policy: { ceiling: { b: {} } } }, /there is no server `b`/],
    [{ ...one, policy: { deny: [{ server: 'b', tool: 't' }] } }, /there is no server `b`/],
    [{ ...one, policy: { clients: ['chatgpt'] } }, /`policy.clients.0` must be one of `anthropic`/],
    [{ ...one, policy: { severity: [{ label: 'reworded' }] } }, /`policy.severity.0.severity` is missing/],
    [{ ...one, approval: { approvers: ['a b'] } }, /must be a login, or a team/],
    [
      { mcpServers: { a: { command: 'node', settle: -1 } } },
      /`mcpServers.a.settle` must be a number of seconds, 0 or more/,
    ],
    [{ mcpServers: { a: { url: 'ws://127.0.0.1' } } }, /:4:7: the `url` must start with/],
    [{ mcpServers: { a: { command: 'node', oauth: {} } } }, /`oauth` is for a server with a `url`/],
    [{ mcpServers: { a: { url: 'http://127.0.0.1', oauth: { clientSecret: 'x' } } } }, /needs `issuer`/],
    [{ ...one, policy: { allow: [{ rule: 'debug-tool' }] } }, /`policy.allow.0.reason` is missing/],
    [{ ...one, policy: { sunset: { t: '2027-02-30' } } }, /must be a date/],
  ])('%j is refused with the place and the fix', async (config, message) => {
    await expect(resolveServers({ 'driftgate.json': config })).rejects.toThrow(message);
  });

  test.each([
    [{ polcy: {} }, /^driftgate: driftgate\.json:2:3: unknown key `polcy`/],
    [{ ...one, policy: { rules: { 'debug-tools': 'off' } } }, /did you mean `debug-tool`/],
  ])('%j ends the check with status 2', async (config, message) => {
    expect(await cli(scratch({ ...listing(), 'driftgate.json': config }), ['check'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("fills in a `setup` call's variables, and remembers them as secrets", async () => {
    vi.stubEnv('UNLOCK_CODE', 'hunter2');
    const setup = [
      { tool: 'unlock', arguments: { with: { code: '${UNLOCK_CODE}' }, until: null, text: '${$}{as is}' } },
    ];
    const { a } = await resolveServers({ 'driftgate.json': { mcpServers: { a: { command: 'node', setup } } } });
    expect([a.setup[0].arguments, a.variables]).toEqual([
      { with: { code: 'hunter2' }, until: null, text: '${as is}' },
      { UNLOCK_CODE: 'hunter2' },
    ]);
  });

  test.runIf(process.platform !== 'win32')('can point at a link, which `--base` follows too', async () => {
    const folder = scratch({
      ...listing(tool('t')),
      '.cursor/mcp.json': one,
      'driftgate.json': { mcpServers: '.mcp.json' },
    });
    symlinkSync('.cursor/mcp.json', join(folder, '.mcp.json'));
    await takeSnapshots(folder);
    for (const args of [
      ['init', '-q'],
      ['add', '-A'],
      ['commit', '-qm', 'base'],
    ])
      git(folder, ...args);
    expect((await checkFolder(folder, { base: 'HEAD' })).findings).toEqual([]);
  });

  test("can point at VS Code's file, with comments, variables and a guard in it", async () => {
    const servers = {
      plain: {
        type: 'stdio',
        ...entry('${workspaceFolder}/manifest.json'),
        env: { WHO: '${env:WHO:-nobody}' },
        dev: { watch: '*' },
      },
      guarded: {
        command: 'npx',
        args: ['github:acme/driftgate#v1', 'guard', '--server', 'guarded', '--', 'node', SCRIPTED],
        env: { WHO: '${OTHER}' },
      },
    };
    const folder = scratch({
      ...listing(tool('t', {}, { description: 'For $(WHO).' })),
      '.vscode/mcp.json': `// Our servers.\n{ "servers": ${JSON.stringify(servers)}, "inputs": [], }`,
      'driftgate.json': { mcpServers: '.vscode/mcp.json' },
    });
    await takeSnapshots(folder, { env: ['OTHER=you'] });
    expect(['plain', 'guarded'].map((name) => /For \w+/.exec(read(folder, `.driftgate/${name}.json`))[0])).toEqual([
      'For nobody',
      'For you',
    ]);
    expect((await checkFolder(folder, { servers: ['plain'] })).verdict).toBe('pass');
    await expect(checkFolder(folder, { servers: ['plane'] })).rejects.toThrow('did you mean `plain`');
  });
});
