import { describe, expect, test } from 'vitest';
import { Project } from './support/project.js';
import { git, read } from './support/run.js';
import { entry, exporter, labelsOf, listing, tool } from './support/tools.js';

const CONFIG = { mcpServers: { reports: entry('manifest.json') } };

/** A pull request that widens a tool, after its first run. */
async function shown(config = {}, prepare = () => {}) {
  const project = await Project.create({ ...listing(exporter(100)), 'driftgate.json': { ...CONFIG, ...config } });
  await project.push(listing(exporter(500)));
  prepare(project);
  expect((await project.run()).status).toBe(1);
  return project;
}

const approve = (project, login = 'maintainer', label = undefined) =>
  project.run({ payload: project.github.label(login, label) });
const asFork = ({ github }) => {
  github.readOnly = true;
  github.pull.head.repo.full_name = 'stranger/reports';
};

describe.concurrent('the label', () => {
  test('holds over an unrelated push, comes off when more is widened, and can be given and taken again', async () => {
    const project = await shown();
    const { github } = project;
    expect(await approve(project)).toMatchObject({
      status: 0,
      comment: expect.stringContaining('`maintainer` approved the 1 change'),
      report: { findings: [{ approved: true }] },
    });

    await project.push({ 'notes.txt': 'unrelated' });
    expect((await project.run()).status).toBe(0);

    await project.push(listing(exporter(500), tool('wipe')));
    const wider = await project.run();
    expect([wider.status, github.pull.labels]).toEqual([1, []]);
    expect(wider.comment.match(/^\|.*🆕.*/gmu)).toEqual([expect.stringContaining('`wipe`')]);
    expect((await project.run()).comment).toContain('🆕');

    expect((await approve(project)).status).toBe(0);
    expect((await project.run({ payload: github.unlabel('maintainer') })).status).toBe(1);
    expect(github.comments).toHaveLength(1);
  });

  test('does not cover a finding that changes by one character', async () => {
    const project = await shown();
    await approve(project);
    await project.push(listing(exporter(501)));
    expect((await project.run()).status).toBe(1);
  });

  test('outlasts a run in which the server did not boot', async () => {
    const project = await shown();
    await approve(project);
    await project.push({ 'manifest.json': { crash: 1 } }, { snapshot: false });
    expect((await project.run()).status).toBe(2);
    await project.push(listing(exporter(500)));
    expect((await project.run()).status).toBe(0);
  });

  test('outlasts a run that could not read the base, and so did not know its name', async () => {
    const project = await shown({ approval: { label: 'mcp ok' } });
    await approve(project, 'maintainer', 'mcp ok');
    project.github.intercept = (line) => (line.includes('/contents/') ? [403, {}] : undefined);
    expect((await project.run()).status).toBe(2);
    project.github.intercept = () => {};
    expect((await project.run()).status).toBe(0);
  });

  test('does not count while the comment cannot be read', async () => {
    const project = await shown();
    project.github.intercept = (line) => (line === 'GET /issues/7/comments' ? [502, {}] : undefined);
    expect(await approve(project)).toMatchObject({ status: 1, summary: expect.stringContaining('run the job again') });
  });

  test('is left on record once the pull request is closed', async () => {
    const project = await shown();
    const { comment } = await approve(project);
    project.github.pull.state = 'closed';
    await project.pushToMain(listing(exporter(500)));
    expect((await project.run()).comment).toBe(comment);
  });

  test('on a fork does not count for a commit that was force-pushed back after its run', async () => {
    const project = await shown({}, asFork);
    project.github.events.push({ id: 1, event: 'head_ref_force_pushed', created_at: project.github.now() });
    expect((await approve(project)).status).toBe(1);
  });

  test.each(['push first', 'label first'])('does not cover a push that races it (%s)', async (order) => {
    const project = await shown();
    await project.push(listing(exporter(900)));
    const runs = [project.queue(), project.queue({ payload: project.github.label('maintainer') })];
    for (const { run } of order === 'push first' ? runs : runs.toReversed()) expect((await run()).status).toBe(1);
    expect((await runs[1].run()).status).toBe(1);
  });

  test('does not cover what the comment came to show in the same second, or later', async () => {
    const project = await shown();
    const { github } = project;
    expect(
      (await project.run({ payload: github.label('maintainer', undefined, github.comments[0].updated_at) })).status,
    ).toBe(1);

    await project.push(listing(exporter(900)));
    github.intercept = (line) =>
      void (line.startsWith('PATCH') && github.pull.labels.length === 0 && github.label('maintainer'));
    await project.run();
    github.intercept = () => {};
    expect((await project.run()).status).toBe(1);
  });

  test('is not acted on, nor the comment overwritten, by an older run', async () => {
    const project = await shown();
    const old = project.queue();
    await project.push(listing(exporter(900)));
    await project.run();
    const { comment } = await approve(project);
    expect(await old.run()).toMatchObject({ status: 1, comment });
    expect(project.github.pull.labels).toHaveLength(1);
  });

  test('from someone with triage access does not count, and comes off', async () => {
    const project = await shown();
    expect(await approve(project, 'triager')).toMatchObject({
      status: 1,
      comment: expect.stringContaining('`triager` does not have write access'),
    });
    expect(project.github.pull.labels).toEqual([]);
  });

  test('does not count while the permission cannot be looked up, and the comment says so', async () => {
    const project = await shown();
    project.github.intercept = (line) => (line.endsWith('/permission') ? [403, {}] : undefined);
    expect(await approve(project)).toMatchObject({
      status: 1,
      comment: expect.stringContaining('could not be looked up'),
    });
    project.github.intercept = () => {};
    expect((await project.run()).status).toBe(0);
  });

  test('approves neither a stale snapshot nor a violation', async () => {
    for (const [files, snapshot] of [
      [listing(exporter(900)), false],
      [listing(exporter(500), tool('debug_dump')), true],
    ]) {
      const project = await shown();
      await project.push(files, { snapshot });
      await project.run();
      expect((await approve(project)).status).toBe(1);
    }
  });
});

describe.concurrent('a pull request cannot get round the gate by', () => {
  test('making its author an approver', async () => {
    const project = await shown({ approval: { label: 'mcp ok', approvers: ['Triager'] } });
    await project.push({ 'driftgate.json': { ...CONFIG, approval: { label: 'mcp ok', approvers: ['maintainer'] } } });
    expect(labelsOf((await project.run()).report)).toEqual(['changed driftgate.json', 'widened export']);
    expect((await approve(project, 'maintainer', 'mcp ok')).status).toBe(1);
    expect((await approve(project, 'triager', 'mcp ok')).status).toBe(0);
  });

  test('dropping a server', async () => {
    const project = await Project.create({
      ...listing(),
      'driftgate.json': { mcpServers: { ...CONFIG.mcpServers, other: entry('manifest.json') } },
    });
    await project.push({ 'driftgate.json': CONFIG, '.driftgate/other.json': null });
    expect(await project.run()).toMatchObject({
      status: 1,
      comment: expect.stringContaining('the server `other` was dropped'),
    });
  });

  test('deleting a snapshot', async () => {
    const project = await shown();
    await project.push({ '.driftgate': null }, { snapshot: false });
    expect((await approve(project)).report).toMatchObject({ verdict: 'fail', servers: [{ stale: true }] });
  });

  test('moving the folder', async () => {
    const project = await shown();
    await project.push({ 'moved/.keep': '' });
    git(project.origin, 'mv', 'driftgate.json', 'manifest.json', '.driftgate', 'moved');
    await project.push({}, { snapshot: false });
    const { status, report } = await project.run({ inputs: { 'working-directory': 'moved' } });
    expect([status, report.findings.map(({ rule }) => rule)]).toEqual([
      1,
      ['config-changed', 'first-snapshot', 'item-added'],
    ]);
  });
});

describe.concurrent.each([
  ['a fork', asFork],
  ["Dependabot's read-only token", ({ github }) => Object.assign(github, { readOnly: true })],
  ['`comment: false`', ({ inputs }) => Object.assign(inputs, { comment: 'false' })],
])('with %s', (_, prepare) => {
  test('the label counts in its own run only, and only after an earlier run on that commit', async () => {
    const project = await shown({}, prepare);
    const { github } = project;
    const approved = await approve(project);
    expect(approved).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('`limit` was at most 100'),
    });
    await project.push(listing(exporter(900)));
    expect(await project.run()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('::error title=driftgate'),
    });

    github.unlabel('maintainer');
    await project.push(listing(exporter(999)));
    const [pushed, labelled] = [project.queue(), project.queue({ payload: github.label('maintainer') })];
    await pushed.run();
    expect((await labelled.run()).status).toBe(1);
  });
});

describe.concurrent('mode: comment', () => {
  async function forked() {
    const project = await shown({}, asFork);
    const { report } = await project.run();
    project.github.readOnly = false;
    const workflow_run = {
      id: 2,
      event: 'pull_request',
      head_sha: project.github.pull.head.sha,
      head_branch: 'change',
      head_repository: { full_name: 'stranger/reports' },
      pull_requests: [],
    };
    const relay = async (content) => {
      await project.pushToMain({ 'report.json': content, 'manifest.json': { pids: 'pids' } }, { snapshot: false });
      return project.run({
        name: 'workflow_run',
        ref: 'main',
        payload: { workflow_run },
        inputs: { mode: 'comment', report: 'report.json' },
      });
    };
    return { project, report, relay };
  }

  test("posts a fork's report afresh, boots nothing, and trusts it for nothing but its findings", async () => {
    const { project, report, relay } = await forked();
    const { status, comment, workspace } = await relay({
      ...report,
      verdict: 'pass',
      pull: 99,
      mend: 'evil',
      approval: { label: 'automerge', by: 'maintainer' },
    });
    expect(status).toBe(0);
    expect(comment).toMatch(/❌[\s\S]*`limit` was at most 100[\s\S]*adds the label `drift-approved`/);
    expect(comment).not.toMatch(/evil|maintainer/);
    expect(() => read(workspace, 'pids')).toThrow();
    expect(project.github.repositoryLabels).toEqual(['drift-approved']);
  });

  test('refuses what is not a report, and posts nothing for a commit that is no longer the head', async () => {
    const { project, report, relay } = await forked();
    expect(await relay({ ...report, findings: [{ label: 'fine' }] })).toMatchObject({ status: 2, comment: undefined });
    await project.push({});
    expect(await relay(report)).toMatchObject({ status: 0, comment: undefined });
  });

  test.each(['pull_request_target', 'workflow_run'])('is the only mode that runs on %s', async (name) => {
    const project = await Project.create({ 'manifest.json': { pids: 'pids' } }, { snapshot: false });
    for (const mode of ['check', 'snapshot']) {
      const { status, stdout, workspace } = await project.run({ name, ref: 'main', inputs: { mode } });
      expect([status, stdout]).toEqual([2, expect.stringContaining('beside a write token')]);
      expect(() => read(workspace, 'pids')).toThrow();
    }
  });
});
