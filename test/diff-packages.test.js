import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { nodeProject, pythonProject } from './fixtures/packages.js';
import { Registry } from './support/registry.js';
import { cli, scratch } from './support/run.js';

let registry;
beforeAll(async () => {
  registry = await Registry.start();
  const prelude = `if (!process.env.MODE) throw new RangeError('set MODE');
    tools[0].description = [process.argv[2], process.env.MODE, process.cwd(), __dirname].join(' ');`;
  registry.publish(nodeProject({ name: '@acme/notes' }, prelude));
  registry.publish({
    ...nodeProject({ name: '@acme/notes', version: '1.1.0' }, prelude),
    'tools/list_notes.json': null,
  });
  registry.publishWheel(pythonProject());
  registry.publishWheel(pythonProject({ version: '2.0.0', include: ['*.py', 'tools/get*'] }));
});

const [OLD, NEW] = ['npm:@acme/notes@1.0.0', 'npm:@acme/notes@1.1.0'];

async function diff(...args) {
  const folder = scratch();
  const result = await cli(folder, ['diff', ...args], { ...registry.env, TMPDIR: folder });
  expect(readdirSync(folder).filter((name) => name.startsWith('driftgate'))).toEqual([]);
  return result;
}

describe('diff of published packages', () => {
  test('says that it runs them, passes arguments and variables, and finds only the change', async () => {
    const { status, report, stderr } = await diff(OLD, NEW, '--env', 'MODE=a', '--format', 'json', '--', '--flag');
    expect(stderr).toMatch(/^This installs and runs `npm:@acme\/notes@1.0.0` and .*\nInstalling /);
    expect([status, report.findings]).toMatchObject([1, [{ name: 'list_notes', label: 'removed' }]]);
  });

  test('judges the version of a release', async () => {
    const { stdout } = await diff(OLD, NEW, '--env', 'MODE=a', '--release', '1.1.0');
    expect(stdout).toContain('1.1.0 is too small a step from 1.0.0');
  });

  test('works for Python', async () => {
    const { report } = await diff('pypi:notes==1.0.0', 'pypi:notes@2.0.0', '--format', 'json');
    expect(report.findings).toMatchObject([{ name: 'list_notes', label: 'removed' }]);
  });

  test.each([
    [[OLD, NEW], /set MODE.*after `RangeError`; .* with `--env`/s],
    [[OLD, 'npm:@acme/notes@9.0.0'], /`npm:@acme\/notes@9.0.0`: the registry has no version/],
    [[OLD, 'npm:--global'], /must have the form `npm:NAME@VERSION`/],
    [['a.json', 'b.json', '--', '--flag'], /arguments .* only for/],
  ])('explains why %j cannot be compared', async (args, message) => {
    const { status, stderr } = await diff(...args);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});
