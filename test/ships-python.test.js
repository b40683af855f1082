import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { pythonProject } from './fixtures/packages.js';
import { Registry } from './support/registry.js';
import { cli, git, read, scratch } from './support/run.js';

let registry;
beforeAll(async () => {
  registry = await Registry.start();
  registry.publishWheel({ ...pythonProject({ name: 'sdk' }), 'sdk/old.py': '' });
  registry.publishWheel(pythonProject({ name: 'sdk', version: '2.0.0' }));
});

const ARGS = ['-B', '-m', 'notes.server'];
const withSdk = (range) => ({
  ...pythonProject({ requires: [`sdk${range}`], prelude: 'import sdk.old' }),
  'sdk/old.py': '',
});

async function check(files, env = registry.env, shipped = 'pyproject.toml') {
  const entry = {
    command: 'python3',
    args: ARGS,
    env: { PYTHONPATH: `\${workspaceFolder}` },
    ships: [shipped],
  };
  const folder = scratch({ ...files, 'driftgate.json': { mcpServers: { notes: entry } } });
  await cli(folder, ['snapshot']);
  return cli(folder, ['check'], env);
}

describe('a Python package, with uv if the machine has it, or else with pip', () => {
  test('is found by init, and starts with the arguments of the entry', async () => {
    const folder = scratch(withSdk('<2'));
    git(folder, 'init', '-q', '--template=');
    const { status, stdout } = await cli(folder, ['init', '--', 'python3', ...ARGS, '--few'], registry.env);
    expect(JSON.parse(read(folder, 'driftgate.json')).mcpServers.notes.ships, stdout).toEqual(['pyproject.toml']);
    expect(status).toBe(0);
    expect(readdirSync(folder)).not.toContain('dist');
  });

  test.each([
    ['an open range', withSdk('>=1'), /package-broken.*`ModuleNotFoundError`: it could not load `sdk.old`/s],
    ['a range that nothing fits', withSdk('>=3'), /package-broken.*no version of `sdk` that fits/s],
    ['data that the wheel lacks', pythonProject({ include: ['*.py', 'tools/get*'] }), /package-differs `list_notes`/],
  ])('fails for %s', async (_, files, cause) => {
    const { status, stdout } = await check(files);
    expect(stdout).toMatch(cause);
    expect(status).toBe(1);
  });

  test("gets its dependencies though the developer's PYTHONPATH has them", async () => {
    const PYTHONPATH = scratch({
      'sdk-1.0.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: sdk\nVersion: 1.0.0\n',
    });
    expect((await check(withSdk('<2'), { ...registry.env, PYTHONPATH })).status).toBe(0);
  });

  test("does not take a runner's options in a plugin's file for the server's", async () => {
    const plugin = { mcpServers: { notes: { command: 'uvx', args: ['--python', '3.12', 'notes'] } } };
    const files = { ...pythonProject({ prelude: 'assert len(sys.argv) == 1' }), '.mcp.json': plugin };
    expect((await check(files, registry.env, '.mcp.json')).status).toBe(0);
  });

  test('is not blamed for an outage of the index', async () => {
    const down = await Registry.start();
    down.outage = 503;
    const { status, stdout } = await check(withSdk('<2'), down.env);
    expect(stdout).toContain('the registry is down');
    expect(status).toBe(2);
  });
});
