import { expect, test, vi } from 'vitest';
import { rerunCheck } from '../src/github/index.ts';
import { captureLog, connect } from './support/direct-api.js';
import { GitHub } from './support/github.js';

const takeLog = captureLog();
vi.stubEnv('GITHUB_ACTION_REPOSITORY', 'acme/driftgate');
const FILES = {
  '.github/workflows/gate.yml': '      - uses: acme/driftgate@v1',
  '.github/workflows/ci.yml': '      # - uses: acme/driftgate@v1\n      - uses: actions/checkout@v7',
};
const OTHER = { workflow_id: 3, path: '.github/workflows/ci.yml' };

function withRuns(...runs) {
  const github = new GitHub();
  github.pull.head.sha = 'head';
  for (const run of runs) github.startRun('pull_request', { status: 'completed', conclusion: 'failure', ...run });
  return github;
}

/** The ids of the runs that an event starts again. */
async function restarted(github, payload = github.review('maintainer'), files = FILES) {
  github.requests = [];
  await rerunCheck(
    { ...connect(github), file: async (path) => files[path] },
    { pull_request: github.pull, ...payload },
  );
  return github.requests.flatMap((line) => /^POST \/actions\/runs\/(\d+)\/rerun$/.exec(line)?.[1] ?? []).map(Number);
}

test("only the latest run of the check's workflow on this head is started again", async () => {
  const others = [OTHER, { head_sha: 'older' }, { event: 'push' }, { pull_requests: [{ number: 8 }] }];
  expect(await restarted(withRuns({}, {}, ...others))).toEqual([2]);
});

test('if no workflow names the action, the runs with its annotations are started again, or else all', async () => {
  const files = { ...FILES, '.github/workflows/gate.yml': '    uses: acme/shared/.github/workflows/mcp.yml@v1' };
  expect((await restarted(withRuns({}, OTHER), undefined, files)).sort()).toEqual([1, 2]);
  const github = withRuns({}, OTHER);
  github.finishJob(github.runs[0], true, '::notice title=driftgate%3A item-added::added');
  github.finishJob(github.runs[1], true, '::notice title=lint::unused');
  expect(await restarted(github, github.dismiss('maintainer'), files)).toEqual([1]);
});

test('a run that passed is started again only by what could withdraw an approval', async () => {
  const passed = () => withRuns({ conclusion: 'success' });
  expect(await restarted(passed())).toEqual([]);
  expect(await restarted(passed(), new GitHub().review('maintainer', 'COMMENTED'))).toEqual([]);
  expect(await restarted(passed(), new GitHub().dismiss('maintainer'))).toEqual([1]);
  expect(await restarted(passed(), new GitHub().review('maintainer', 'CHANGES_REQUESTED'))).toEqual([1]);
});

test('a run that no maintainer has allowed yet is not started', async () => {
  expect(await restarted(withRuns({ conclusion: 'action_required' }))).toEqual([]);
  expect(takeLog()).toMatch(/::warning::.*Approve and run workflows/);
});

test('for a run over 30 days old, the advice is to start a new one, whatever the token may do', async () => {
  for (const readOnly of [false, true]) {
    const github = Object.assign(withRuns({}), { readOnly });
    github.passDays(31);
    const { action, review } = github.review('maintainer');
    takeLog();
    await restarted(github, { action, review: { ...review, submitted_at: Date.parse(review.submitted_at) } });
    expect(takeLog()).toMatch(/^::warning::.*over 30 days old.*push a commit[^\n]*\n$/);
  }
});

test("a fork's check that passed is started again only by what could withdraw an approval", async () => {
  const github = withRuns();
  github.pull.head.repo.full_name = 'stranger/reports';
  github.review('owner', 'CHANGES_REQUESTED');
  github.review('owner');
  const run = github.startRun('pull_request', { pull_requests: [null] });
  const afterReview = () => {
    github.finishJob(run, true, '');
    const workflow_run = { head_sha: 'head', created_at: Date.parse(github.now()) };
    return restarted(github, { pull_request: undefined, workflow_run });
  };
  github.review('maintainer');
  expect(await afterReview()).toEqual([]);
  github.review('maintainer', 'CHANGES_REQUESTED');
  expect(await afterReview()).toEqual([1]);
  github.review('maintainer');
  expect(await afterReview()).toEqual([]);
  github.dismiss('maintainer');
  expect(await afterReview()).toEqual([1]);
});

test('a run that is under way is waited for', async () => {
  const github = withRuns({ status: 'in_progress', conclusion: null });
  github.intercept = (line) => void (line === 'GET /actions/runs/1' && github.finishJob(github.runs[0], false, ''));
  expect([await restarted(github), github.runs[0].status]).toEqual([[1], 'queued']);
});

test("a token that may not start a run is an error, except for a fork's, which `workflow_run` makes up for once", async () => {
  const github = Object.assign(withRuns({}), { readOnly: true });
  await expect(restarted(github)).rejects.toThrow('403');
  github.pull.head.repo.full_name = 'stranger/reports';
  await restarted(github);
  expect(takeLog()).toMatch(/::warning::.*fork-review.yml/);

  github.readOnly = false;
  const after = { pull_request: undefined, workflow_run: { head_sha: 'head', created_at: Date.parse(github.now()) } };
  expect(await restarted(github, after)).toEqual([1]);
  github.finishJob(github.runs[0], true, '');
  expect(await restarted(github, after)).toEqual([]);
});

test("`workflow_run` leaves a branch of this repository to the review's own job, unless it is Dependabot's", async () => {
  const after = { pull_request: undefined, workflow_run: { head_sha: 'head', conclusion: 'success' } };
  expect(await restarted(withRuns({}), after)).toEqual([]);
  expect(await restarted(withRuns({ head_branch: 'dependabot/npm/zod' }), after)).toEqual([1]);
});

test("the job fails in the check's own workflow, where its success would count as the check's", async () => {
  vi.stubEnv('GITHUB_WORKFLOW_REF', 'acme/reports/.github/workflows/gate.yml@refs/pull/7/merge');
  await expect(restarted(withRuns({}))).rejects.toThrow('a workflow of its own');
  vi.stubEnv('GITHUB_WORKFLOW_REF', '');
});
