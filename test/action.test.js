import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildManifest, formatSnapshot } from '../src/core/model/index.ts';
import { readInputs } from '../src/project/index.ts';
import { FORBIDDEN } from './support/github.js';
import { launchBuilt } from './support/project.js';
import { cli, git, inProject, read, SCRIPTED } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing, listLabels, READ_ONLY, SERVER, tool } from './support/tools.js';

const [BASE, WIDER] = [listing(exporter(100)), listing(exporter(500))];

async function widened() {
  const project = await createProject(BASE);
  await project.push(WIDER);
  return project;
}

describe('on a pull request', () => {
  test('the drift between two releases of server-filesystem is labelled, on a merge commit of depth 1', async () => {
    const release = (alias) => ({
      'server.mjs': `import 'file:///${inProject(`node_modules/${alias}/dist/index.js`).replace(/^\//, '')}';`,
    });
    const project = await createProject(release('filesystem-old'), { inputs: { command: 'node server.mjs .' } });
    await project.push(release('filesystem-new'));
    const { status, report, comment, outputs } = await project.run({ launch: launchBuilt });
    expect(status).toBe(1);
    expect(report.servers).toMatchObject([{ name: 'server', stale: false, tools: 14 }]);
    expect(report.findings).toContainEqual(
      expect.objectContaining({ name: 'move_file', label: 'widened', path: '/destructiveHint' }),
    );
    expect(comment).toMatch(/widened \| `move_file` \|.*may now be destructive/i);
    expect(outputs).toMatchObject({
      verdict: 'fail',
      added: '0',
      removed: '0',
      widened: String(report.findings.filter(({ label }) => label === 'widened').length),
    });
  });

  test('no drift passes, says nothing, and takes five requests', async () => {
    const project = await createProject(BASE);
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    expect(await project.run({ launch: launchBuilt })).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('No MCP drift'),
    });
    expect(project.github.requests).toHaveLength(5);
  });

  test('a widened tool fails though the snapshot was regenerated; a revert clears the one comment', async () => {
    const project = await widened();
    const first = await project.run();
    expect(first).toMatchObject({
      status: 1,
      outputs: { verdict: 'fail', widened: '1' },
      report: { servers: [{ stale: false }] },
    });
    expect(first.comment).toMatch(/`limit`.*at most 100.*at most 500.*The schema now allows: `\{"limit":101\}`/);
    const line =
      read(first.workspace, '.driftgate/server.json')
        .split('\n')
        .findIndex((text) => text.includes('"name": "export"')) + 1;
    expect(first.stdout).toContain(`file=.driftgate/server.json,line=${line}::widened`);
    expect(project.github.repositoryLabels).toEqual(['drift-approved']);
    await project.push(BASE);
    expect(await project.run()).toMatchObject({ status: 0, comment: expect.stringContaining('No MCP drift') });
    expect(project.github.comments).toHaveLength(1);
  });

  test('a stale snapshot fails, and the comment gives the command without what the workflow filled in', async () => {
    const project = await createProject({
      ...BASE,
      '.github/workflows/gate.yml': 'MODE=strict\nPIN=${{ secrets.PIN }}',
    });
    await project.push(listing(exporter(100), tool('count', {}, READ_ONLY)), { snapshot: false });
    const env = { GITHUB_ACTION_REPOSITORY: 'acme/driftgate', GITHUB_ACTION_REF: 'v1' };
    const inputs = {
      env: 'MODE=strict\nPIN=hunter2',
      command: `node "${SCRIPTED}" manifest.json -p hunter3`,
      timeout: '90',
    };
    const stale = await project.run({ env, inputs });
    expect([stale.status, stale.outputs.added]).toEqual([1, '1']);
    expect(stale.comment).toMatch(/install the dependencies and build the server first.*driftgate\.json/);
    expect(stale.comment).toContain(
      "npx --allow-git=all 'github:acme/driftgate#v1' snapshot --timeout 90 --settle 0 --env MODE=strict --env PIN=VALUE -- COMMAND",
    );
    expect(stale.comment + stale.summary + stale.stdout + JSON.stringify(stale.report)).not.toContain('hunter');
    expect((await project.run({ inputs: { 'fail-on': 'never' } })).status).toBe(0);
  });

  test('one that is moved to another base does not pass until its checkout sits on that base', async () => {
    const project = await widened();
    const { github, origin } = project;
    git(origin, 'branch', 'stacked');
    github.pull.base.ref = 'stacked';
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    const before = project.queue();
    expect((await before.run()).status).toBe(0);

    const payload = github.retarget('main');
    const refusal = { status: 2, comment: expect.stringMatching(/base is now `main`.*Push a commit/) };
    expect(await project.run({ payload, remerge: false })).toMatchObject(refusal);
    expect(await before.run()).toMatchObject(refusal);
    expect(listLabels((await project.run()).report)).toEqual(['widened export']);
  });

  test('nor does one that is moved from an old state of its new base, where the tool was still wide', async () => {
    const project = await createProject(WIDER);
    const { github, origin } = project;
    git(origin, 'branch', 'old');
    await project.pushToMain(BASE);
    git(origin, 'merge', '-q', 'main');
    await project.push(WIDER);
    github.pull.base.ref = 'old';
    expect((await project.run()).status).toBe(0);

    const refusal = { status: 2, comment: expect.stringContaining('base is now `main`') };
    expect(await project.run({ payload: github.retarget('main'), remerge: false })).toMatchObject(refusal);
    github.pull.base.sha = project.baseSha;
    expect(await project.run({ remerge: false })).toMatchObject(refusal);

    const { run } = project.queue();
    await project.pushToMain({ 'notes.txt': 'main moves on' }, { snapshot: false });
    expect(listLabels((await run()).report)).toEqual(['widened export']);
  });

  test('nor is it judged by the weaker config of such a state', async () => {
    const config = (more) => ({ 'driftgate.json': { mcpServers: { server: entry('manifest.json') }, ...more } });
    const project = await createProject({
      ...BASE,
      ...config({ policy: { severity: [{ label: 'removed', severity: 'low' }] } }),
    });
    await project.push(listing());
    git(project.origin, 'branch', 'old', 'main');
    await project.pushToMain(config(), { snapshot: false });
    project.github.pull.base.ref = 'old';
    expect((await project.run()).status).toBe(0);
    project.github.retarget('main');
    expect((await project.run({ remerge: false })).status).toBe(2);
  });

  test('if the base cannot be compared, only one that never had another base is judged', async () => {
    const project = await createProject(BASE);
    const { github } = project;
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    const { run } = project.queue();
    github.intercept = (line) => (line.includes('/compare/') ? [404, { message: 'Not Found' }] : undefined);
    expect((await run()).status).toBe(0);
    github.retarget('main');
    expect((await run()).status).toBe(2);
  });

  test('in a native stack, one is compared with the merge commit of the one below, and with no imitation of it', async () => {
    const project = await createProject(BASE);
    const { github, origin } = project;
    await project.push(listing(exporter(100), tool('lower')));
    git(origin, 'branch', 'lower');
    await project.pushToMain(listing(tool('a'), tool('b'), exporter(100)));
    git(origin, 'checkout', '-q', '-b', 'below', 'main');
    git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'lower');
    git(origin, 'checkout', '-q', 'change');
    await project.push(listing(exporter(100), tool('lower'), tool('upper')));
    project.mergeOnto = 'below';
    github.pull.base.ref = 'lower';
    expect((await project.run()).status).toBe(2);
    github.pull.stack = { size: 2, position: 2, base: { ref: 'main' } };
    expect(listLabels((await project.run()).report)).toEqual(['added upper']);

    github.retarget('lower');
    const below = { ...github.pull, number: 6, head: { ...github.pull.head, ref: 'lower' }, merge_commit_sha: 'other' };
    github.otherPulls = [below];
    expect((await project.run()).status).toBe(2);
    below.merge_commit_sha = git(origin, 'rev-parse', 'below');
    expect(listLabels((await project.run()).report)).toEqual(['added upper']);
  });

  test('a merge commit of the head before does not pass for the new head', async () => {
    const project = await createProject(BASE);
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    project.queue();
    await project.push(WIDER, { snapshot: false });
    expect(await project.run({ remerge: false })).toMatchObject({
      status: 2,
      comment: expect.stringContaining('lacks'),
    });
  });

  test("what main gained since is not the pull request's, whether the merge or the head is checked out, with git or without", async () => {
    const project = await widened();
    await project.pushToMain(listing(tool('a'), tool('b'), exporter(100)));
    const bare = project.queue();
    rmSync(join(bare.workspace, '.git'), { recursive: true });
    for (const result of [await project.run(), await project.run({ ref: 'change' }), await bare.run()]) {
      expect(listLabels(result.report)).toEqual(['widened export']);
    }
    expect(
      listLabels((await cli(project.origin, ['check', '--base', 'main', '--format', 'json', ...SERVER])).report),
    ).toEqual(['widened export']);
    expect((await cli(project.origin, ['check', '--base', 'nowhere', ...SERVER])).status).toBe(2);
  });

  test('700 changed tools and a snapshot over 1 MB give one comment with true counts', async () => {
    const many = (most) => {
      const description = 'Exports. '.repeat(150);
      const tools = Array.from({ length: 700 }, (_, at) => ({
        ...exporter(most + at),
        name: `tool_${at}`,
        description,
      }));
      const manifest = buildManifest(
        { capabilities: { tools: {} }, tools, prompts: [], resourceTemplates: [] },
        'test',
      );
      return { ...listing(...tools), '.driftgate/server.json': formatSnapshot(manifest) };
    };
    const project = await createProject(many(1), { snapshot: false });
    await project.push(many(2), { snapshot: false });
    const { comment, summary, outputs, workspace } = await project.run();
    expect(read(workspace, '.driftgate/server.json').length).toBeGreaterThan(2 ** 20);
    expect(comment).toMatch(/approval needed[\s\S]*\b700 [\s\S]*Left out for size/);
    expect([
      outputs.widened,
      new Set(summary.match(/(?<=widened (?:\| |in )`)tool_\d+/g)).size,
      project.github.comments.length,
    ]).toEqual(['700', 700, 1]);
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
  });

  test('a server that crashes is an error, and its output reaches the log but not the comment', async () => {
    const project = await createProject(BASE);
    await project.push({ 'manifest.json': { crash: 1, stderr: 'last words' } }, { snapshot: false });
    const { status, stdout, comment, summary, outputs, report } = await project.run({ inputs: { 'fail-on': 'never' } });
    expect([status, outputs.verdict, outputs.removed]).toEqual([2, 'error', '0']);
    expect(stdout).toContain('last words');
    expect(comment).toContain('exited with code 1');
    expect(comment + summary + JSON.stringify(report)).not.toContain('last words');
  });

  test("what a server's error says reaches the log alone", async () => {
    const project = await createProject(BASE);
    const error = { code: -32000, message: 'refused by vault: $(ARGS)' };
    await project.push({ 'manifest.json': { errors: { 'tools/list': error } } }, { snapshot: false });
    const inputs = { command: `node "${SCRIPTED}" manifest.json --api-key hunter2`, 'sarif-file': 'drift.sarif' };
    const { status, stdout, comment, summary, outputs, workspace } = await project.run({ inputs, launch: launchBuilt });
    expect([status, stdout]).toEqual([2, expect.stringContaining('refused by vault')]);
    const annotations = stdout.match(/^::(?:error|warning|notice).*/gm).join();
    for (const text of [comment, summary, read(outputs.report), read(workspace, 'drift.sarif'), annotations]) {
      expect(text).toContain('error -32000');
      expect(text).not.toMatch(/hunter2|vault/);
    }
  });

  test('an external server that the job starts is booted when only the lock file changes', async () => {
    const project = await createProject({
      'lock.json': BASE['manifest.json'],
      'driftgate.json': { mcpServers: { billing: entry('lock.json') }, external: ['billing'] },
    });
    await project.push({ 'lock.json': WIDER['manifest.json'] }, { snapshot: false });
    const { status, report } = await project.run();
    expect([status, listLabels(report)]).toEqual([1, ['widened export']]);
  });

  test('a broken snapshot on main is a finding that can be approved', async () => {
    const project = await createProject({ ...BASE, '.driftgate/server.json': '<<<<<<< HEAD\n' }, { snapshot: false });
    await project.push({});
    expect((await project.run()).report.findings[0]).toMatchObject({ rule: 'base-unreadable', severity: 'high' });
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
  });

  test('advice that holds for the base too goes to the summary only', async () => {
    const project = await createProject(listing(tool('get'), tool('get_v2')));
    await project.push({});
    expect(await project.run()).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('stale-version'),
    });
  });
});

test("a token without access is an error, and one that may not comment gets the verdict and the permission's name", async () => {
  const project = await widened();
  const { run } = project.queue();
  project.github.intercept = () => [404, { message: 'Not Found' }];
  expect(await run()).toMatchObject({ status: 2, report: { findings: [] } });
  project.github.intercept = (line) => (line.endsWith('server.json') ? FORBIDDEN : undefined);
  expect(await run()).toMatchObject({ status: 2, report: { findings: [] } });
  project.github.intercept = (line) => (line.startsWith('GET') ? undefined : FORBIDDEN);
  expect(await run()).toMatchObject({ status: 1, stdout: expect.stringMatching(/::warning::.*pull-requests: write/) });
});

test('a bad input ends the step with an error that gives the fix', async () => {
  const { run } = (await createProject(BASE, { snapshot: false })).queue({ name: 'push', ref: 'main' });
  for (const [inputs, message] of [
    [{ fail_on: 'low' }, /unknown input `fail_on`.*`fail-on`/],
    [{ command: '' }, /no server to work on/],
    [{ env: 'NOT_THERE' }, /`NOT_THERE` is not set/],
    [{ 'working-directory': 'nowhere' }, /`nowhere` does not exist/],
  ]) {
    expect(await run({ inputs })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(message),
      outputs: { verdict: 'error' },
    });
  }
});

test.each([
  ['fail-on', 'hihg', /did you mean `high`/],
  ['token', 'x', /unknown input `token`/],
  ['timeout', 'soon', /`timeout` must be a number/],
  ['settle', 'Infinity', /`settle` must be a number/],
  ['command', 'npm run build && node x', /without a shell/],
])('the input %s cannot be %j', (name, value, message) => {
  vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
  onTestFinished(vi.unstubAllEnvs);
  expect(readInputs).toThrow(message);
});
