import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Project } from './support/project.js';
import { cli, inProject, read, SCRIPTED } from './support/run.js';
import { exporter, labelsOf, listing, READ_ONLY, SERVER, tool } from './support/tools.js';

const [BASE, WIDER] = [listing(exporter(100)), listing(exporter(500))];

async function widened() {
  const project = await Project.create(BASE);
  await project.push(WIDER);
  return project;
}

describe.concurrent('on a pull request', () => {
  test('the drift between two releases of server-filesystem is labelled, on a merge commit of depth 1', async () => {
    const release = (alias) => ({
      'server.mjs': `import 'file:///${inProject(`node_modules/${alias}/dist/index.js`).replace(/^\//, '')}';`,
    });
    const project = await Project.create(release('filesystem-old'), { inputs: { command: 'node server.mjs .' } });
    await project.push(release('filesystem-new'));
    const { status, report, comment, outputs } = await project.run();
    expect(status).toBe(1);
    expect(report.servers).toMatchObject([{ name: 'server', stale: false, tools: 14 }]);
    expect(report.findings).toContainEqual(
      expect.objectContaining({ name: 'move_file', label: 'widened', path: '/destructiveHint' }),
    );
    expect(comment).toMatch(/widened \| `move_file` \| may now be destructive/);
    expect(outputs).toMatchObject({
      verdict: 'fail',
      added: '0',
      removed: '0',
      widened: String(report.findings.filter(({ label }) => label === 'widened').length),
    });
  });

  test('no drift passes, says nothing, and takes three requests', async () => {
    const project = await Project.create(BASE);
    await project.push({ 'notes.txt': 'unrelated' });
    expect(await project.run()).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('No MCP drift'),
    });
    expect(project.github.requests).toHaveLength(3);
  });

  test('a widened tool fails though the snapshot was regenerated; a second run edits the comment, and a revert clears it', async () => {
    const project = await widened();
    const first = await project.run();
    expect(first).toMatchObject({
      status: 1,
      outputs: { verdict: 'fail', widened: '1' },
      report: { servers: [{ stale: false }] },
    });
    expect(first.comment).toContain('`limit` was at most 100; now at most 500<br>Now accepted: `{"limit":101}`');
    const line =
      read(first.workspace, '.driftgate/server.json')
        .split('\n')
        .findIndex((text) => text.includes('"name": "export"')) + 1;
    expect(first.stdout).toContain(`file=.driftgate/server.json,line=${line}::widened`);
    expect(project.github.repositoryLabels).toEqual(['drift-approved']);
    await project.run();
    await project.push(BASE);
    expect(await project.run()).toMatchObject({ status: 0, comment: expect.stringContaining('No MCP drift') });
    expect(project.github.comments).toHaveLength(1);
  });

  test('a new read-only tool fails until the snapshot has it, and the comment gives the command', async () => {
    const project = await Project.create(BASE);
    await project.push(listing(exporter(100), tool('count', {}, READ_ONLY)), { snapshot: false });
    const env = { GITHUB_ACTION_REPOSITORY: 'acme/driftgate', GITHUB_ACTION_REF: 'v1' };
    const inputs = {
      env: 'MODE=strict\nAPI_TOKEN=hunter2\nOPAQUE=from-the-secrets-of-the-workflow',
      command: `node "${SCRIPTED}" manifest.json --api-key hunter3`,
    };
    const stale = await project.run({ env, inputs });
    expect(stale.status).toBe(1);
    expect(stale.comment).toContain(
      'npx github:acme/driftgate#v1 snapshot --env MODE=strict --env "API_TOKEN=${API_TOKEN:?}" --env "OPAQUE=${OPAQUE:?}" -- node ',
    );
    expect(stale.comment + stale.summary + stale.stdout).not.toMatch(/hunter|from-the-secrets/);
    expect((await project.run({ inputs: { 'fail-on': 'never' } })).status).toBe(0);
    await project.push({});
    expect(await project.run()).toMatchObject({ status: 0, outputs: { added: '1' } });
    expect((await project.run({ inputs: { 'fail-on': 'medium' } })).status).toBe(1);
  });

  test("what main gained since is not the pull request's, whether the merge or the head is checked out, with git or without", async () => {
    const project = await widened();
    await project.pushToMain(listing(tool('a'), tool('b'), exporter(100)));
    const bare = project.queue();
    rmSync(join(bare.workspace, '.git'), { recursive: true });
    for (const result of [await project.run(), await project.run({ ref: 'change' }), await bare.run()]) {
      expect(labelsOf(result.report)).toEqual(['widened export']);
    }
    expect(
      labelsOf((await cli(project.origin, ['check', '--base', 'main', '--format', 'json', ...SERVER])).report),
    ).toEqual(['widened export']);
    expect((await cli(project.origin, ['check', '--base', 'nowhere', ...SERVER])).status).toBe(2);
  });

  test('1,500 changed tools and a snapshot over 1 MB give one comment with true counts', async () => {
    const many = (most) =>
      listing(
        ...Array.from({ length: 1500 }, (_, at) => ({
          ...exporter(most + at),
          name: `tool_${at}`,
          description: 'Exports. '.repeat(60),
        })),
      );
    const project = await Project.create(many(1));
    await project.push(many(2));
    const { comment, summary, outputs, workspace } = await project.run();
    expect(read(workspace, '.driftgate/server.json').length).toBeGreaterThan(2 ** 20);
    expect(comment).toMatch(/1,500 changes need approval[\s\S]*\*\*1,500 widened\*\*[\s\S]*Cut for size/);
    expect([outputs.widened, summary.match(/^\| 🔴/gmu).length, project.github.comments.length]).toEqual([
      '1500',
      1500,
      1,
    ]);
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
  });

  test('a server that crashes is an error, and its output reaches the log but not the comment', async () => {
    const project = await Project.create(BASE);
    await project.push({ 'manifest.json': { crash: 1, stderr: 'last words' } }, { snapshot: false });
    const { status, stdout, comment, summary, outputs, report } = await project.run({ inputs: { 'fail-on': 'never' } });
    expect([status, outputs.verdict, outputs.removed]).toEqual([2, 'error', '0']);
    expect(stdout).toContain('last words');
    expect(comment).toContain('exited with code 1');
    expect(comment + summary + JSON.stringify(report)).not.toContain('last words');
  });

  test('a broken snapshot on main is a finding that can be approved', async () => {
    const project = await Project.create({ ...BASE, '.driftgate/server.json': '<<<<<<< HEAD\n' }, { snapshot: false });
    await project.push({});
    expect((await project.run()).report.findings[0]).toMatchObject({ rule: 'base-unreadable', severity: 'high' });
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
  });

  test('advice that holds for the base too goes to the summary only', async () => {
    const project = await Project.create(listing(tool('get'), tool('get_v2')));
    await project.push({});
    expect(await project.run()).toMatchObject({
      status: 0,
      comment: undefined,
      summary: expect.stringContaining('stale-version'),
    });
  });
});

describe.concurrent("GitHub's API", () => {
  test('is tried again after a failure or a rate limit', async () => {
    const project = await widened();
    const faults = [
      [502, {}],
      [403, {}, { 'retry-after': '1' }],
    ];
    let posts = 0;
    project.github.intercept = (line) =>
      line.endsWith('server.json')
        ? faults.shift()
        : line === 'POST /issues/7/comments' && posts++ === 0
          ? [500, {}]
          : undefined;
    expect(labelsOf((await project.run()).report)).toEqual(['widened export']);
    expect(project.github.comments).toHaveLength(1);
  });

  test.each([
    [500, 'Oops'],
    [403, 'Resource not accessible'],
    [404, 'No commit found for the ref'],
  ])('answering %i is never read as a base without a snapshot', async (code, message) => {
    const project = await widened();
    project.github.intercept = (line) => (line.endsWith('server.json') ? [code, { message }] : undefined);
    expect(await project.run()).toMatchObject({ status: 2, report: { findings: [] } });
  });

  test('answering 404 to everything, as to a token without access, is an error too', async () => {
    const project = await widened();
    project.github.intercept = () => [404, { message: 'Not Found' }];
    expect((await project.run()).status).toBe(2);
  });

  test('refusing the comment leaves the verdict, with a warning that names the permission', async () => {
    const project = await widened();
    project.github.readOnly = true;
    expect(await project.run()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/::warning::.*pull-requests: write/),
    });
  });

  test.each([
    { login: 'github-actions[bot]', type: 'Bot' },
    { login: 'our-app[bot]', type: 'Bot' },
    { login: 'maintainer', type: 'User' },
  ])("is searched for the comment of $login on every page, and others' copies are left alone", async (actor) => {
    const project = await widened();
    const { github } = project;
    github.actor = actor;
    const { comment } = await project.run();
    const ours = github.comments.pop();
    const forged = [
      github.comment(comment, { login: 'stranger', type: 'User' }),
      github.comment(comment, { login: 'other[bot]', type: 'Bot' }),
    ];
    for (let at = 0; at < 100; at++) github.comment('Looks good.', { login: 'stranger' });
    github.comments.push(ours);
    await project.push(BASE);
    expect((await project.run()).comment).toContain('No MCP drift');
    expect([github.comments.length, ...forged.map(({ body }) => body)]).toEqual([103, comment, comment]);
  });
});

test.each([
  [{ fail_on: 'low' }, /unknown input `fail_on`.*`fail-on`/],
  [{ 'fail-on': 'hihg' }, /did you mean `high`/],
  [{ token: 'x' }, /unknown input `token`/],
  [{ timeout: 'soon' }, /`timeout` must be a number/],
  [{ command: 'npm run build && node x' }, /without a shell/],
  [{ command: '' }, /no server to work on/],
  [{ env: 'NOT_THERE' }, /`NOT_THERE` is not set/],
  [{ 'working-directory': 'nowhere' }, /`nowhere` does not exist/],
])('the inputs %j are an error with the fix', async (inputs, message) => {
  const project = await Project.create(BASE, { snapshot: false });
  expect(await project.run({ name: 'push', ref: 'main', inputs })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(message),
    outputs: { verdict: 'error' },
  });
});
