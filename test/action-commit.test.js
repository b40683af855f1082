import { describe, expect, test } from 'vitest';
import { FORBIDDEN } from './support/github.js';
import { launchBuilt } from './support/project.js';
import { git, read, scratch, write } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing, listLabels, tool } from './support/tools.js';

const SNAPSHOT = '.driftgate/server.json';
const inputs = { 'commit-snapshot': 'true' };
const UNSNAPPED = { snapshot: false };
const UNSIGNED = [422, { message: 'Repository rule violations found\n\nCommits must have verified signatures.\n\n' }];
const BY_HAND = /```sh\n.*driftgate.* snapshot/;

/** A pull request that widens a tool and leaves the snapshot alone. */
async function forgetful() {
  const project = await createProject(listing(exporter(100)));
  project.pushed = await project.push(listing(exporter(500)), UNSNAPPED);
  return project;
}

const tip = ({ origin }) => git(origin, 'rev-parse', 'change');
const listCommitted = ({ origin }) => git(origin, 'diff', '--name-only', 'change^', 'change').split('\n');

describe('commit-snapshot', () => {
  test('commits the snapshot alone, approves nothing, and has nothing to do the next time', async () => {
    const project = await forgetful();
    expect((await project.run()).comment).toMatch(BY_HAND);
    expect(tip(project)).toBe(project.pushed);

    const { status, comment } = await project.run({ inputs, launch: launchBuilt });
    const committed = tip(project);
    expect([status, listCommitted(project)]).toEqual([1, [SNAPSHOT]]);
    expect(git(project.origin, 'rev-parse', 'change^@')).toBe(project.pushed);
    expect(comment).toContain(committed.slice(0, 7));
    expect(comment).toMatch(/Approve workflows to run.*no `push` or `pull_request_target` workflow starts/);
    expect(git(project.origin, 'log', '-1', '--format=%B')).toMatch(/^chore: [a-z].*[^.]\n\n(?:.{1,100}\n?)+$/);
    expect(comment).not.toMatch(BY_HAND);

    const next = await project.run({ inputs });
    expect([next.status, next.report.servers[0].stale, listLabels(next.report)]).toEqual([
      1,
      false,
      ['widened export'],
    ]);
    expect((await project.run({ inputs, payload: project.github.label('maintainer') })).status).toBe(0);
    expect(tip(project)).toBe(committed);
  });

  test("commits a variant's change in the snapshot of its main server", async () => {
    const variants = { small: entry('small.json') };
    const project = await createProject({
      'driftgate.json': { mcpServers: { server: { ...entry('manifest.json'), variants } } },
      'small.json': { tools: [exporter(10)] },
      ...listing(exporter(100)),
    });
    await project.push({ 'small.json': { tools: [exporter(20)] } }, UNSNAPPED);
    await project.run({ inputs });
    expect(listCommitted(project)).toEqual([SNAPSHOT]);
    const { report } = await project.run({ inputs });
    expect([report.servers.some(({ stale }) => stale), report.findings.map(({ server }) => server)]).toEqual([
      false,
      ['server/small'],
    ]);
  });

  test("with an App's token no run waits, and Dependabot may still rebase its branch", async () => {
    const project = await forgetful();
    project.github.actor = { login: 'snapshots[bot]', type: 'Bot' };
    project.github.pull.user.login = 'dependabot[bot]';
    expect((await project.run({ inputs })).comment).toMatch(/wait for the run on the new commit/i);
    expect(git(project.origin, 'log', '-1', '--format=%B')).toContain('[dependabot skip]');
  });

  test('on Enterprise Server, nobody is sent to a button that it lacks', async () => {
    const project = await forgetful();
    const { comment } = await project.run({ inputs, env: { GITHUB_SERVER_URL: 'https://git.example.com' } });
    expect(comment).toMatch(/push another commit.*no workflow starts on it/);
    expect(comment).not.toContain('Approve workflows');
  });

  test('leaves what the base has gained out of the branch, which still merges', async () => {
    const middle = [tool('b'), tool('c')];
    const project = await createProject(listing(...middle, exporter(100)));
    await project.push(listing(...middle, exporter(500)), UNSNAPPED);
    await project.pushToMain(listing(tool('a'), ...middle, exporter(100)));
    await project.run({ inputs });
    expect(listCommitted(project)).toEqual([SNAPSHOT]);
    for (const ref of ['merge', 'change']) {
      const { report } = await project.run({ ref });
      expect([report.servers[0].stale, listLabels(report)]).toEqual([false, ['widened export']]);
    }
  });

  test('waits for the base to be merged in, if the snapshot would conflict with it', async () => {
    const ends = [tool('a'), tool('z')];
    const project = await createProject(listing(...ends));
    const pushed = await project.push(listing(...ends, tool('n')), UNSNAPPED);
    await project.pushToMain(listing(tool('m'), ...ends));
    expect((await project.run({ inputs })).comment).toMatch(/merge the base into this branch/i);
    expect(tip(project)).toBe(pushed);
    git(project.origin, 'merge', '-q', 'main');
    await project.push({}, UNSNAPPED);
    await project.run({ inputs });
    expect(listCommitted(project)).toEqual([SNAPSHOT]);
  });

  test.each([
    ['a push while the server boots', 'GET /pulls/7', ['commit', '-q', '--allow-empty', '-m', 'newer']],
    ['a push at the last moment', 'PATCH /git/refs/heads/change', ['commit', '-q', '--allow-empty', '-m', 'newer']],
    ['a reset to an older commit', 'POST /git/commits', ['reset', '-q', '--hard', 'HEAD^']],
  ])('does not overwrite %s', async (_, request, command) => {
    const project = await forgetful();
    project.github.intercept = (line) => {
      if (line !== request || tip(project) !== project.pushed) return;
      git(project.origin, ...command);
      project.github.pull.head.sha = tip(project);
    };
    const { report } = await project.run({ inputs });
    expect(report.fix.commit).toEqual({ outcome: 'moved' });
    expect(git(project.origin, 'log', '--format=%s', 'change')).not.toContain('snapshot');
  });

  test('writes each snapshot once for a push, though several steps commit and a server keeps changing', async () => {
    const outside = scratch(listing(exporter(100)));
    const mcpServers = { a: entry(`${outside}/manifest.json`), b: entry('manifest.json') };
    const project = await createProject({ ...listing(exporter(100)), 'driftgate.json': { mcpServers } });
    await project.push(listing(exporter(500)), UNSNAPPED);
    const commit = async (servers, most) => {
      write(outside, listing(exporter(most)));
      return (await project.run({ inputs: { ...inputs, servers } })).report.fix.commit.outcome;
    };
    expect([await commit('a', 200), await commit('b', 300), await commit('a', 400)]).toEqual([
      'committed',
      'committed',
      'unstable',
    ]);
    write(project.origin, { 'notes.txt': 'amended' });
    git(project.origin, 'add', '-A');
    git(project.origin, 'commit', '-q', '--amend', '--no-edit');
    project.github.pull.head.sha = tip(project);
    expect(await commit('a', 400)).toBe('committed');
  });

  test.each([
    [/cannot write to a fork/, ({ pull }) => Object.assign(pull.head.repo, { full_name: 'stranger/reports' })],
    [/`contents: write`/, (github) => refuse(github, /^POST \/git/, FORBIDDEN)],
    [
      /refused it with `Repository rule violations found Commits must have verified signatures.`/,
      (github) => refuse(github, /^PATCH \/git/, UNSIGNED),
    ],
    [/the default branch/, ({ pull }) => Object.assign(pull.base.repo, { default_branch: 'change' })],
  ])('gives the command and the reason %s', async (reason, prepare) => {
    const project = await forgetful();
    prepare(project.github);
    const { status, summary } = await project.run({ inputs });
    expect([status, tip(project)]).toEqual([1, project.pushed]);
    expect(summary).toMatch(reason);
    expect(summary).toMatch(BY_HAND);
  });
});

function refuse(github, pattern, answer) {
  github.intercept = (line) => (pattern.test(line) ? answer : undefined);
}

describe('commit-snapshot in a second job', () => {
  async function checked() {
    const project = await forgetful();
    const { run } = project.queue();
    project.github.readOnly = true;
    const { report } = await run({ inputs: { comment: 'false' } });
    project.github.readOnly = false;
    const relay = (content, launch) => {
      const path = `${scratch({ 'report.json': content })}/report.json`;
      return run({ inputs: { ...inputs, mode: 'comment', report: path }, launch });
    };
    return { project, report, relay };
  }

  test('commits what the check found, and the label can follow at once', async () => {
    const { project, report, relay } = await checked();
    const { status, comment } = await relay(report, launchBuilt);
    expect([status, listCommitted(project)]).toEqual([0, [SNAPSHOT]]);
    expect(comment).toContain(tip(project).slice(0, 7));
    project.github.startRun('pull_request', { status: 'completed', conclusion: 'action_required' });
    const payload = project.github.label('maintainer');
    expect((await project.run({ payload, inputs: { comment: 'false' } })).status).toBe(0);
  });

  test('takes off a label that came too early, which the check may not', async () => {
    const { project, relay } = await checked();
    project.github.label('maintainer');
    project.github.jobs = [];
    const { report } = await project.run({ inputs: { comment: 'false' } });
    expect(project.github.pull.labels).toHaveLength(1);
    expect((await relay(report)).comment).toMatch(/adds the label/);
    expect(project.github.pull.labels).toEqual([]);
  });

  test('takes no path, content, commit or program on trust', async () => {
    const { project, report, relay } = await checked();
    const { head, files } = report.fix.update;
    const withFix = (fix, servers = report.servers) => relay({ ...report, servers, fix: { ...report.fix, ...fix } });
    const withFile = (file, servers) => withFix({ update: { head, files: [{ ...files[0], ...file }] } }, servers);
    for (const path of ['package.json', '.driftgate/../package.json', 'other/.driftgate/server.json'])
      expect(await withFile({ path })).toMatchObject({ status: 2, stdout: expect.stringContaining('would write') });
    const named = [{ name: '../package', stale: true }];
    expect((await withFile({ path: '.driftgate/../package.json' }, named)).status).toBe(2);
    expect(await withFile({ text: 'text' })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('not a snap'),
    });

    const claims = { source: 'other/tool#v1', commit: { outcome: 'committed', sha: 'abcdef0' } };
    const { comment } = await withFix({ ...claims, update: { head: project.baseSha, files } });
    expect(comment).not.toMatch(/other\/tool|abcdef0/);
    expect(tip(project)).toBe(project.pushed);

    await withFile({ text: JSON.stringify({ ...JSON.parse(files[0].text), extra: true }) });
    expect(read(project.origin, SNAPSHOT)).toBe(files[0].text);
  });
});

describe.each(['the check', 'a second job'])("an external server's snapshot, when %s commits,", (committer) => {
  async function withVendor() {
    const outside = scratch(listing(exporter(100)));
    const vendor = entry(`${outside}/manifest.json`);
    const configure = (changes) => ({
      'driftgate.json': {
        mcpServers: { own: entry('manifest.json'), vendor: { ...vendor, ...changes } },
        external: ['vendor'],
      },
    });
    const project = await createProject({ ...listing(exporter(100)), ...configure() });
    write(outside, listing(exporter(500)));
    async function commit(files) {
      project.pushed = await project.push(files, UNSNAPPED);
      if (committer === 'the check') return project.run({ inputs });
      const { run } = project.queue();
      const { report } = await run({ inputs: { comment: 'false' } });
      const servers = report.servers.map((server) => ({ ...server, external: undefined }));
      const path = `${scratch({ 'report.json': { ...report, servers } })}/report.json`;
      return run({ inputs: { ...inputs, mode: 'comment', report: path } });
    }
    return { project, configure, commit };
  }

  test("is left out for the vendor's own change, and committed for the pull request's", async () => {
    const { project, configure, commit } = await withVendor();
    expect((await commit(configure({ timeout: 90 }))).comment).toMatch(
      /change to `vendor` in a pull request of its own/,
    );
    expect(tip(project)).toBe(project.pushed);

    const { comment } = await commit(listing(exporter(200)));
    expect(listCommitted(project)).toEqual(['.driftgate/own.json']);
    expect(comment).toMatch(/committed the new snapshot.*change to `vendor`/s);
    expect(comment).not.toContain('snapshots committed');

    await commit(configure({ env: { RELEASE: '2' } }));
    expect(listCommitted(project)).toEqual(['.driftgate/vendor.json']);
  });
});

test('a stale snapshot in a merge queue asks for a merge of main first', async () => {
  const project = await forgetful();
  const payload = { merge_group: { base_sha: project.baseSha, base_ref: 'refs/heads/main' } };
  const { status, summary } = await project.run({ name: 'merge_group', payload });
  expect([status, summary]).toEqual([1, expect.stringContaining("merge `main` into the pull request's branch first")]);
});

describe('when main is stale', () => {
  async function onStaleMain() {
    const project = await createProject(listing(exporter(100), tool('old')));
    await project.pushToMain(listing(exporter(100)), UNSNAPPED);
    git(project.origin, 'merge', '-q', 'main');
    return project;
  }
  const BLAMES_MAIN = /`main` is stale/;

  test('an unrelated change is told so, gets no commit, and cannot pass', async () => {
    const project = await onStaleMain();
    await project.run({ name: 'push', ref: 'main' });
    const pushed = await project.push({ 'README.md': '# Reports\n' }, UNSNAPPED);
    const { status, comment, report } = await project.run({ inputs });
    expect([status, report.findings, report.bump, tip(project)]).toEqual([1, [], 'none', pushed]);
    expect(comment).toMatch(BLAMES_MAIN);
    expect(comment).toMatch(BY_HAND);
    expect(comment).toContain('@@ tool old in server @@');

    const labelled = await project.run({ payload: project.github.label('maintainer') });
    expect([labelled.status, labelled.report.fix.staleBase]).toEqual([1, 'main']);
    await project.push({});
    const mending = await project.run();
    expect([mending.status, listLabels(mending.report)]).toEqual([1, ['removed old']]);
  });

  test("a change is told so only if main's own run found the same difference", async () => {
    const project = await onStaleMain();
    await project.push({ 'README.md': '# Reports\n' }, UNSNAPPED);
    expect((await project.run()).comment).not.toMatch(BLAMES_MAIN);
    await project.run({ name: 'push', ref: 'main' });
    expect((await project.run()).comment).toMatch(BLAMES_MAIN);

    await project.push(listing(exporter(500)), UNSNAPPED);
    const { comment, report } = await project.run();
    expect(comment).not.toMatch(BLAMES_MAIN);
    expect(listLabels(report)).toContain('widened export');
  });
});
