import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  buildCheckWorkflow,
  buildReviewWorkflows,
  Checkout,
  findSource,
  isExternal,
  listBuildSteps,
} from '../src/cli/index.ts';
import { VERSION } from '../src/core/model/index.ts';
import { PROJECTS } from './fixtures/projects.js';
import { load } from './support/config.js';
import { git, ROOT, read, scratch } from './support/run.js';

const PLAN = { source: 'OWNER/driftgate@v1', branch: 'main', steps: [], variables: [], inputs: {}, scheduled: false };

async function planProject(server, files) {
  const mcpServers = { notes: typeof server === 'string' ? { command: server } : server };
  const { folder, path, targets } = await load({ ...files, 'driftgate.json': { mcpServers } });
  const checkout = new Checkout(folder);
  const external = isExternal(checkout, targets[0]);
  const steps = listBuildSteps(checkout, [{ ...targets[0], external }]);
  return { external, text: buildCheckWorkflow({ ...PLAN, checkout, configPath: path, steps }).text };
}

function summarizeSteps(text) {
  return parse(text)
    .jobs['mcp-drift'].steps.slice(1, -1)
    .map(({ uses, run, with: inputs = {}, 'working-directory': folder }) =>
      [...(folder ? [`${folder}:`] : []), run ?? uses.replace(/^.*\/|@.*/g, ''), ...Object.values(inputs)].join(' '),
    );
}

describe.concurrent('the set-up and build steps', () => {
  test.each(PROJECTS)('$name', async ({ server, files, steps, external = false, todo = false }) => {
    const planned = await planProject(server, files);
    expect([summarizeSteps(planned.text), planned.external, planned.text.includes('#')]).toEqual([
      steps,
      external,
      todo,
    ]);
  });

  test("build a workspace's members in the order of their dependencies, which npm does not", () => {
    const member = (...names) => ({
      scripts: { build: 'tsc' },
      dependencies: Object.fromEntries(names.map((name) => [name, '1'])),
    });
    const root = scratch({
      'package.json': { workspaces: ['*'] },
      'mcp/package.json': member('api', 'zod'),
      'api/package.json': member('core', 'mcp'),
      'core/package.json': member(),
      'web/package.json': member('api'),
      'node_modules/zod/package.json': member(),
    });
    for (const name of ['mcp', 'api', 'core', 'web'])
      symlinkSync(join(root, name), join(root, 'node_modules', name), 'junction');
    const steps = listBuildSteps(new Checkout(root), [{ folder: join(root, 'mcp'), entry: { command: 'node' } }]);
    expect(steps.slice(2).map(({ folder }) => basename(folder))).toEqual(['core', 'api', 'mcp']);
  });

  test('do not rely on a lock file that git ignores', () => {
    const folder = scratch({ 'package.json': {}, 'package-lock.json': {}, '.gitignore': 'package-lock.json' });
    git(folder, 'init', '-q');
    const steps = listBuildSteps(new Checkout(folder), [{ folder, entry: { command: 'node' } }]);
    expect(steps[1].run).toBe('npm install');
  });
});

describe('the workflows', () => {
  const checkout = new Checkout(ROOT);
  const example = (name) => parse(read(ROOT, `examples/workflows/${name}.yml`));

  test('agree with the examples', () => {
    const steps = [{ run: 'npm ci && npm run build' }];
    const source = example('gate').jobs['mcp-drift'].steps.at(-1).uses;
    const plan = { ...PLAN, checkout, source, steps, configPath: join(ROOT, 'driftgate.json') };
    const written = [
      buildCheckWorkflow(plan),
      buildCheckWorkflow({ ...plan, commitSnapshot: true }),
      ...buildReviewWorkflows({ ...plan, forks: true }),
    ];
    expect(written.map(({ text }) => parse(text))).toEqual(
      ['gate', 'commit-snapshot', 'review', 'fork-review'].map(example),
    );
  });

  test('tell the job that commits where the config is, and give it none of the secrets', () => {
    const plan = { ...PLAN, checkout, configPath: join(ROOT, 'mcp/other.json'), commitSnapshot: true, scheduled: true };
    const { jobs } = parse(buildCheckWorkflow({ ...plan, variables: [{ name: 'KEY', secret: 'KEY' }] }).text);
    expect(jobs.comment.needs).toBe('mcp-drift-mcp-other');
    expect(jobs.comment.steps.at(-1).with).toMatchObject({ 'working-directory': 'mcp', config: 'other.json' });
    expect(JSON.stringify(jobs.comment)).not.toContain('secrets');
    expect(jobs['mcp-drift-mcp-other'].permissions).toMatchObject({ contents: 'read', issues: 'write' });
  });

  test('keep odd names and values as they are', () => {
    const variables = ['no', '123', 'a: b', '#', '<your key>'].map((value, at) => ({ name: `V${at}`, value }));
    const configPath = join(ROOT, 'my servers', 'a.b', 'read-only.json');
    const { path, text } = buildCheckWorkflow({
      ...PLAN,
      checkout,
      configPath,
      branch: '1.0',
      variables,
      scheduled: true,
    });
    const { on, permissions, jobs } = parse(text);
    expect([basename(path), on.push.branches, on.schedule.length, permissions.issues]).toEqual([
      'mcp-drift-my-servers-a-b-read-only.yml',
      ['1.0'],
      1,
      'write',
    ]);
    expect(jobs['mcp-drift-my-servers-a-b-read-only'].steps.at(-1)).toMatchObject({
      with: { 'working-directory': 'my servers/a.b', config: 'read-only.json' },
      env: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
    });
  });
});

describe('the action is named after', () => {
  const SCRIPT = 'dist/cli/index.js';
  const MAJOR = `v${VERSION.split('.')[0]}`;

  test.each([
    ['github:acme/driftgate#v1.2.0', 'acme/driftgate@v1.2.0'],
    ['acme/mcp-gate', `acme/mcp-gate@${MAJOR}`],
    ['git+ssh://git@github.com/acme/driftgate.git#semver:^1', `acme/driftgate@${MAJOR}`],
    ['git+https://me:hunter2@github.example.com/acme/driftgate.git#main', 'acme/driftgate@main'],
    ['git+https://gitlab.com/acme/driftgate.git', `OWNER/driftgate@${MAJOR}`],
    ['file:../driftgate', `OWNER/driftgate@${MAJOR}`],
  ])('the dependency %s', async (spec, source) => {
    const holder = scratch({ 'package.json': { scripts: { driftgate: 'a/b' }, devDependencies: { driftgate: spec } } });
    expect(await findSource(new Checkout(scratch()), join(holder, 'node_modules/driftgate', SCRIPT))).toBe(source);
  });

  test("a clone's remote, or a workflow that uses it already", async () => {
    const clone = scratch();
    git(clone, 'init', '-q');
    git(clone, 'remote', 'add', 'origin', 'git@github.com:acme/driftgate.git');
    expect(await findSource(new Checkout(scratch()), join(clone, SCRIPT))).toBe(`acme/driftgate@${MAJOR}`);
    expect(await findSource(new Checkout(clone), join(clone, 'node_modules/driftgate', SCRIPT))).toBe(
      `OWNER/driftgate@${MAJOR}`,
    );
    const project = scratch({ '.github/workflows/a.yml': '- uses: other/driftgate@0a1b2c # v1' });
    expect(await findSource(new Checkout(project), join(clone, SCRIPT))).toBe('other/driftgate@0a1b2c');
  });
});
