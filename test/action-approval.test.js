import { describe, expect, test } from 'vitest';
import { RATE_LIMITED } from './support/github.js';
import { launchBuilt } from './support/project.js';
import { git, read, write } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing, listLabels, tool } from './support/tools.js';

const CONFIG = { mcpServers: { reports: entry('manifest.json') } };

async function widened(config = {}) {
  const project = await createProject({ ...listing(exporter(100)), 'driftgate.json': { ...CONFIG, ...config } });
  await project.push(listing(exporter(500)));
  return project;
}

/** A pull request that widens a tool, after its first run. */
async function shown(config = {}, prepare = () => {}) {
  const project = await widened(config);
  prepare(project);
  project.first = await project.run();
  expect(project.first.status).toBe(1);
  return project;
}

const approve = (project, login = 'maintainer', label = undefined) =>
  project.run({ payload: project.github.label(login, label) });
const asFork = ({ github }) => {
  github.readOnly = true;
  github.pull.head.repo.full_name = 'stranger/reports';
};

describe('the action', () => {
  test('takes a review until it is withdrawn or more is widened, and the review job boots nothing', async () => {
    const project = await widened({ approval: { reviews: true } });
    const { github } = project;
    github.review('owner');
    const check = project.queue();
    const status = async (options) => (await check.run(options)).status;
    expect(await status()).toBe(1);
    github.review('stranger');
    expect(await check.run()).toMatchObject({
      status: 1,
      comment: expect.stringMatching(
        /`owner` does not count: it was given before[\s\S]*`stranger` does not have write/,
      ),
    });

    const job = project.queue({ name: 'pull_request_review', payload: github.review('maintainer') });
    write(job.workspace, { 'manifest.json': { pids: 'pids' } });
    expect([(await job.run({ launch: launchBuilt })).status, github.runs[check.id - 1].status]).toEqual([0, 'queued']);
    expect(() => read(job.workspace, 'pids')).toThrow();
    github.review('maintainer', 'COMMENTED');
    expect(await status({ launch: launchBuilt })).toBe(0);
    github.review('maintainer', 'CHANGES_REQUESTED');
    expect(await status()).toBe(1);
    github.review('maintainer');
    github.dismiss('maintainer');
    expect(await status()).toBe(1);
    github.review('maintainer');
    await project.push(listing(exporter(900)));
    expect((await project.run()).status).toBe(1);
  });

  test("says in the review job's summary that the check waits for a maintainer", async () => {
    const project = await widened({ approval: { reviews: true } });
    project.github.startRun('pull_request', { status: 'completed', conclusion: 'action_required' });
    const payload = project.github.review('maintainer');
    expect(await project.run({ name: 'pull_request_review', payload })).toMatchObject({
      status: 0,
      summary: expect.stringContaining('Approve and run workflows'),
    });
  });

  test('does not take a rate limit for a read-only token, and so approve what the comment never showed', async () => {
    const project = await shown();
    await project.push(listing(exporter(500), tool('wipe')));
    project.github.intercept = (line) => (line.startsWith('GET') ? undefined : RATE_LIMITED);
    await project.run();
    expect(await approve(project)).toMatchObject({ status: 1, comment: project.first.comment });
  });

  test('on a fork, takes the label only after a run that showed the findings, and keeps it over a push', async () => {
    const project = await createProject(listing(exporter(100)));
    const { github } = project;
    asFork(project);
    await project.push(listing(exporter(500)));
    expect((await project.run({ inputs: { command: 'node missing.js' } })).status).toBe(2);
    expect(await approve(project)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('::error title=driftgate'),
      summary: expect.stringContaining('Approve and run workflows'),
    });
    github.unlabel('maintainer');
    github.label('maintainer');
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    expect(await project.run()).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('at most 100'),
    });

    github.readOnly = false;
    const workflow_run = { event: 'pull_request_review', head_sha: github.pull.head.sha, pull_requests: [null] };
    expect((await project.run({ name: 'workflow_run', ref: 'main', payload: { workflow_run } })).status).toBe(0);
    expect(github.requests).toContain('POST /actions/runs/3/rerun');
  });

  test('needs no field and no request that it can do without', async () => {
    const project = await widened({ approval: { reviews: true } });
    const { github } = project;
    asFork(project);
    const spare = ['base_commit', 'check_run_url', 'title', 'workflow_id', 'head_repository', 'commit_id', 'path'];
    const respond = github.respond.bind(github);
    github.respond = async (...request) => {
      const [status, content, headers] = await respond(...request);
      const trim = (key, value) => (spare.includes(key) ? undefined : value);
      return [status, Buffer.isBuffer(content) ? content : JSON.parse(JSON.stringify(content, trim)), headers];
    };
    github.intercept = (line) =>
      /\/(?:events|labels|user)\b/.test(line) ? [404, { message: 'Not Found' }] : undefined;
    const { run } = project.queue();
    expect((await run()).status).toBe(1);
    github.review('maintainer');
    expect((await run()).status).toBe(0);
  });

  test('lets the label approve neither a stale snapshot nor a violation', async () => {
    const project = await createProject(listing(exporter(100)));
    for (const [files, snapshot] of [
      [listing(exporter(900)), false],
      [listing(exporter(900), tool('debug_dump')), true],
    ]) {
      await project.push(files, { snapshot });
      const { run } = project.queue();
      await run();
      project.github.label('maintainer');
      expect(await run()).toMatchObject({ status: 1, report: { approval: { given: [{ by: 'maintainer' }] } } });
    }
  });
});

describe('a pull request cannot get round the gate by', () => {
  test('making its author an approver', async () => {
    const project = await widened({ approval: { label: 'mcp ok', approvers: ['Triager'] } });
    await project.push(
      { 'driftgate.json': { ...CONFIG, approval: { label: 'mcp ok', approvers: ['maintainer'] } } },
      { snapshot: false },
    );
    expect(listLabels((await project.run()).report)).toEqual(['changed driftgate.json', 'widened export']);
    expect((await approve(project, 'maintainer', 'mcp ok')).status).toBe(1);
    expect((await approve(project, 'triager', 'mcp ok')).status).toBe(0);
  });

  test('dropping a server', async () => {
    const project = await createProject({
      ...listing(),
      'driftgate.json': { mcpServers: { ...CONFIG.mcpServers, other: entry('manifest.json') } },
    });
    await project.push({ 'driftgate.json': CONFIG, '.driftgate/other.json': null });
    expect(await project.run()).toMatchObject({
      status: 1,
      comment: expect.stringContaining('server `other` was dropped'),
    });
  });

  test('deleting a snapshot', async () => {
    const project = await shown();
    await project.push({ '.driftgate': null }, { snapshot: false });
    expect((await approve(project)).report).toMatchObject({ verdict: 'fail', servers: [{ stale: true }] });
  });

  test('moving the folder', async () => {
    const project = await widened();
    await project.push({ 'moved/.keep': '' }, { snapshot: false });
    git(project.origin, 'mv', 'driftgate.json', 'manifest.json', '.driftgate', 'moved');
    await project.push({}, { snapshot: false });
    const { status, report } = await project.run({ inputs: { 'working-directory': 'moved' } });
    expect([status, report.findings.map(({ rule }) => rule)]).toEqual([
      1,
      ['config-changed', 'first-snapshot', 'item-added'],
    ]);
  });
});

describe('mode: comment', () => {
  async function forked() {
    const project = await shown({}, asFork);
    const { report } = project.first;
    project.github.readOnly = false;
    const workflow_run = {
      id: 1,
      event: 'pull_request',
      head_sha: project.github.pull.head.sha,
      head_branch: 'change',
      head_repository: { full_name: 'stranger/reports' },
      pull_requests: [],
    };
    const relay = async (content, launch) => {
      await project.pushToMain({ 'report.json': content, 'manifest.json': { pids: 'pids' } }, { snapshot: false });
      return project.run({
        name: 'workflow_run',
        ref: 'main',
        payload: { workflow_run },
        inputs: { mode: 'comment', report: 'report.json' },
        launch,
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
      fix: { source: 'evil', arguments: ['evil'] },
      servers: [{ name: 'reports', stale: true }],
      findings: report.findings.map((finding) => ({ ...finding, approved: true })),
      approval: { label: 'automerge', given: [{ by: 'maintainer', via: 'review' }] },
    });
    expect(status).toBe(0);
    expect(comment).toMatch(/❌[\s\S]*`limit`.*at most 100[\s\S]*adds the label `drift-approved`/);
    expect(comment).not.toMatch(/evil|maintainer/);
    expect(() => read(workspace, 'pids')).toThrow();
    expect(project.github.repositoryLabels).toEqual(['drift-approved']);

    project.github.label('maintainer');
    const findings = report.findings.map((finding) => ({ ...finding, approved: true }));
    const approval = { ...report.approval, given: [{ by: 'maintainer', via: 'label' }] };
    expect((await relay({ ...report, findings, approval }, launchBuilt)).comment).toMatch(
      /✅[\s\S]*`maintainer` approved/,
    );
  });

  test('refuses what is not a report, and posts nothing for a commit that is no longer the head', async () => {
    const { project, report, relay } = await forked();
    expect(await relay({ ...report, findings: [{ label: 'fine' }] })).toMatchObject({ status: 2, comment: undefined });
    await project.push({}, { snapshot: false });
    expect(await relay(report)).toMatchObject({ status: 0, comment: undefined });
  });

  test.each(['pull_request_target', 'workflow_run'])('is the only mode that runs on %s', async (name) => {
    const project = await createProject({ 'manifest.json': { pids: 'pids' } }, { snapshot: false });
    for (const mode of ['check', 'snapshot']) {
      const { status, stdout, workspace } = await project.run({ name, ref: 'main', inputs: { mode } });
      expect([status, stdout]).toEqual([2, expect.stringContaining('beside a write token')]);
      expect(() => read(workspace, 'pids')).toThrow();
    }
  });
});
