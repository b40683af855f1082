import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  buildCheckWorkflow,
  buildWorkflows,
  Checkout,
  findEnterpriseHost,
  findSource,
  formatBuildLine,
  isExternal,
  listBuildSteps,
} from '../src/cli/index.ts';
import { VERSION } from '../src/core/model/index.ts';
import { PROJECTS } from './fixtures/projects.js';
import { load } from './support/config.js';
import { git, ROOT, read, scratch } from './support/run.js';

const PLAN = { source: 'OWNER/driftgate@v1', branch: 'main', steps: [], variables: [], inputs: {} };

async function planProject(server, files) {
  const mcpServers = { notes: typeof server === 'string' ? { command: server } : server };
  const { folder, path, targets } = await load({ ...files, 'driftgate.json': { mcpServers } });
  const checkout = new Checkout(folder);
  const external = isExternal(checkout, targets[0]);
  const steps = listBuildSteps(checkout, [{ ...targets[0], external }]);
  const build = formatBuildLine(checkout, targets, folder);
  return { external, build, text: buildCheckWorkflow({ ...PLAN, checkout, configPath: path, steps }).text };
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

  test.each([
    ['uv run notes', { 'pyproject.toml': '[project]', 'uv.lock': '' }, 'uv sync --locked'],
    [
      'python -m notes',
      { 'pyproject.toml': '[project]', 'poetry.lock': '' },
      'poetry env use python && poetry install',
    ],
    ['python -m notes', { 'pyproject.toml': '[project]' }, 'python -m pip install -e .'],
    ['tsx a/s.ts', { 'a/package.json': {}, 'a/s.ts': '' }, 'cd a && npm install && npm run build --if-present'],
    ['./bin/notes', { 'go.mod': '', 'main.go': '' }, 'go build -o bin/notes .'],
    ['target/release/notes', { 'Cargo.toml': '' }, 'cargo build --release'],
    ['docker run -i notes', { Dockerfile: '' }, 'docker build --tag notes .'],
  ])('give `%s` a `build` without what sets up the machine', async (server, files, build) => {
    expect((await planProject(server, files)).build).toBe(build);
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
      ...buildWorkflows({ ...plan, reviews: true }),
      buildCheckWorkflow({ ...plan, commitSnapshot: true }),
      ...buildWorkflows({ ...plan, ships: true, forks: true, reviews: true }),
    ];
    expect(written.map(({ text }) => parse(text))).toEqual(
      ['gate', 'review', 'commit-snapshot', 'two-jobs', 'watch', 'fork-comment', 'review', 'fork-review'].map(example),
    );
  });

  /** A plan for each combination of the switches. */
  const plans = ['external', 'ships', 'commitSnapshot', 'forks', 'reviews'].reduce(
    (all, key) => all.flatMap((plan) => [plan, { ...plan, [key]: true }]),
    [{ ...PLAN, checkout, configPath: join(ROOT, 'mcp/other.json'), variables: [{ name: 'KEY', secret: 'API_KEY' }] }],
  );
  const listJobs = (plan) =>
    buildWorkflows(plan).flatMap(({ text }) => {
      const { permissions, jobs } = parse(text);
      return Object.values(jobs).map((job) => JSON.stringify({ permissions, ...job }));
    });

  test('with `ships` or a commit, give no job both the checkout and a way to write', () => {
    for (const job of plans.filter((plan) => plan.ships || plan.commitSnapshot).flatMap(listJobs)) {
      expect(job.includes('actions/checkout'), job).toBe(!/"write"|DRIFT_APP/.test(job));
      expect(job.includes('API_KEY'), job).toBe(job.includes('actions/checkout'));
    }
  });

  test('leave the required job no way to be skipped, excused or disabled', () => {
    for (const plan of plans) {
      const { text } = buildCheckWorkflow(plan);
      const job = parse(text).jobs['mcp-drift-mcp-other'];
      expect([job.if, job.needs, job.steps.find(({ uses }) => uses === PLAN.source).if]).toEqual(
        Array(3).fill(undefined),
      );
      expect(text).not.toMatch(/continue-on-error|schedule|concurrency/);
    }
  });

  test('tell each job that posts where the config is', () => {
    for (const job of plans.flatMap(listJobs).filter((one) => one.includes('"mode":"comment"')))
      expect(JSON.parse(job).steps.at(-1).with).toMatchObject({ 'working-directory': 'mcp', config: 'other.json' });
  });

  test('use nothing that Enterprise Server lacks', () => {
    for (const job of plans.flatMap((plan) => listJobs({ ...plan, enterpriseHost: 'git.example.com' })))
      expect(job).not.toMatch(/ubuntu|artifact@v[4-9]|run-id|overwrite/);
  });

  test.each([
    ['git@git.example.com:acme/notes.git', 'git.example.com'],
    ['https://me:pw@github.example.com:8443/acme/notes', 'github.example.com'],
    ['ssh://git@ssh.github.com:443/acme/notes.git', undefined],
    ['git@github-work:acme/notes.git', undefined],
    ['https://acme.ghe.com/acme/notes', undefined],
    ['../notes.git', undefined],
  ])('take the remote %s for the Enterprise Server %s', async (remote, host) => {
    const folder = scratch();
    git(folder, 'init', '-q');
    git(folder, 'remote', 'add', 'origin', remote);
    expect(await findEnterpriseHost(new Checkout(folder))).toBe(host);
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
    });
    const { on, jobs } = parse(text);
    expect([basename(path), on.push.branches]).toEqual(['mcp-drift-my-servers-a-b-read-only.yml', ['1.0']]);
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
