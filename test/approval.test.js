import { describe, expect, test } from 'vitest';
import { sha256 } from '../src/core/model/index.ts';
import { captureLog } from './support/direct-api.js';
import { FORBIDDEN, RATE_LIMITED } from './support/github.js';
import { FAILED_BOOT, PullRequest, reportAdding } from './support/pull.js';
import { exporter, tool } from './support/tools.js';

const takeLog = captureLog();
const [NONE, A, AB] = [reportAdding(), reportAdding('alpha'), reportAdding('alpha', 'beta')];
const REVIEWS = { reviews: true };

const failing = (pattern, answer) => (line) => (pattern.test(line) ? answer : undefined);
const listMarked = ({ findings }, mark) => findings.filter((finding) => finding[mark]).map(({ name }) => name);

function asFork({ github }) {
  github.readOnly = true;
  github.pull.head.repo.full_name = 'stranger/reports';
}
const WITHOUT_COMMENT = [
  ['a fork', asFork],
  ["Dependabot's read-only token", ({ github }) => Object.assign(github, { readOnly: true })],
  ['`comment: false`', (pull) => Object.assign(pull, { commenting: false })],
];
const EVERY_WAY = [['a comment', () => {}], ...WITHOUT_COMMENT];

/** A pull request after its first run. */
async function shown(approval, prepare = () => {}, report = A) {
  const pull = new PullRequest(takeLog, approval).push(report);
  prepare(pull);
  expect(await pull.verdict()).toBe('fail');
  return pull;
}

function label(pull, login = 'maintainer', intercept = undefined) {
  pull.github.label(login, pull.settings.label);
  return pull.run(intercept);
}

function review(pull, login = 'maintainer', state = undefined) {
  pull.github.review(login, state);
  return pull.run();
}

describe.each(EVERY_WAY)('with %s, the label', (_, prepare) => {
  test('outlasts later runs, another label and a harmless push, but not a new finding or its removal', async () => {
    const pull = await shown({}, prepare);
    expect(await label(pull)).toMatchObject({
      verdict: 'pass',
      findings: [{ approved: true }],
      summary: expect.stringContaining('`maintainer` approved 1 change with the label `drift-approved`'),
    });
    pull.github.label('triager', 'docs');
    expect([await pull.verdict(), await pull.push(A).verdict()]).toEqual(['pass', 'pass']);

    const wider = await pull.push(AB).run();
    expect([wider.verdict, listMarked(wider, 'new'), listMarked(wider, 'approved')]).toEqual(['fail', ['beta'], []]);
    pull.github.unlabel('maintainer');
    expect((await label(pull)).verdict).toBe('pass');
    expect(await pull.push(A).verdict()).toBe('pass');
    pull.github.unlabel('maintainer');
    expect(await pull.verdict()).toBe('fail');
  });

  test('does not cover a finding that changes by one character', async () => {
    const pull = await shown({}, prepare, reportAdding(exporter(500)));
    await label(pull);
    expect(await pull.push(reportAdding(exporter(501))).verdict()).toBe('fail');
  });

  test('outlasts a run in which the server did not boot', async () => {
    const pull = await shown({}, prepare);
    await label(pull);
    expect([await pull.push(FAILED_BOOT).verdict(), await pull.push(A).verdict()]).toEqual(['error', 'pass']);
  });

  test('does not rest on a run that ended in an error', async () => {
    const pull = new PullRequest(takeLog).push(FAILED_BOOT);
    prepare(pull);
    await pull.run();
    pull.report = A;
    expect((await label(pull)).approval.refusals).toEqual([{ by: 'maintainer', via: 'label', reason: 'not-shown' }]);
    expect(await pull.verdict()).toBe('fail');
  });

  test.each(['push first', 'label first'])('does not cover a push that races it (%s)', async (order) => {
    const pull = await shown({}, prepare);
    const pushed = pull.push(AB).queue();
    pull.github.label('maintainer');
    const labelled = pull.queue();
    for (const run of order === 'push first' ? [pushed, labelled, labelled] : [labelled, pushed, labelled])
      expect((await run()).verdict).toBe('fail');
  });

  test('does not cover what was shown in the same second', async () => {
    const pull = await shown({}, prepare);
    const { github } = pull;
    github.label('maintainer', undefined, github.comments[0]?.updated_at ?? github.jobs[0].completed_at);
    expect(await pull.verdict()).toBe('fail');
  });
});

describe.each(EVERY_WAY.slice(0, 2))('with %s and a long report,', (_, prepare) => {
  test('the label covers more findings than the record names one by one, until one of them changes', async () => {
    const names = Array.from({ length: 600 }, (_, at) => `get_${at}`);
    const pull = await shown({}, prepare, reportAdding(...names));
    expect((await label(pull)).verdict).toBe('pass');
    expect(await pull.push(reportAdding('other', ...names.slice(1))).verdict()).toBe('fail');
  });

  test.each([
    ['the label', label],
    ['a review', review],
  ])('%s gets through more signals than a comment holds, a part at a time', async (_, approve) => {
    const tools = Array.from({ length: 400 }, (_, at) =>
      tool(`run_${at}`, {}, { description: sha256(`${at}`).repeat(3) }),
    );
    const report = reportAdding(...tools);
    for (const finding of report.findings) finding.evidence = [{ signal: 'runs-code', quote: finding.name }];
    const pull = await shown(REVIEWS, prepare, report);
    let result = await pull.run();
    expect(pull.comment ?? result.summary).toContain('cannot be approved at once');
    const seen = new Set();
    let [rounds, last] = [0, ''];
    for (; result.verdict === 'fail' && rounds < 5; rounds++) {
      last = pull.comment ?? result.summary;
      for (const name of last.match(/(?<=`)run_\d+/g)) seen.add(name);
      result = await approve(pull);
      if (!result.approval.stuck) continue;
      pull.github.unlabel('maintainer');
      result = await pull.run();
    }
    expect(last).not.toContain('cannot be approved at once');
    expect([result.verdict, seen.size, rounds > 1]).toEqual(['pass', 400, true]);
  });
});

describe('with a comment, the label', () => {
  test('comes off when a finding is new, and the one comment keeps marking that finding', async () => {
    const pull = await shown();
    await label(pull);
    await pull.push(AB).run();
    expect(pull.github.pull.labels).toEqual([]);
    expect(pull.comment.match(/^\|.*🆕.*/gmu)).toEqual([expect.stringContaining('`beta`')]);
    await pull.run();
    expect([pull.comment, pull.github.comments.length]).toEqual([expect.stringContaining('🆕'), 1]);
  });

  test.each([RATE_LIMITED, FORBIDDEN, [502, {}]])(
    'does not cover what a failed edit (%i) never showed',
    async (...answer) => {
      const pull = await shown();
      const writesFail = failing(/^(?!GET)/, answer);
      await pull.push(AB).run(writesFail);
      expect(await label(pull, 'maintainer', writesFail)).toMatchObject({ verdict: 'fail', approval: { stuck: true } });
      expect([
        await pull.verdict(failing(/comments/, answer)),
        await pull.verdict(),
        await pull.verdict(),
      ]).not.toContain('pass');
    },
  );

  test('does not cover what the comment came to show just after it was added', async () => {
    const pull = await shown();
    await pull.push(AB).run((line) => void (line.startsWith('PATCH') && pull.github.label('maintainer')));
    expect(await pull.verdict()).toBe('fail');
  });

  test('outlasts a run that could not read the base, and so did not know its name', async () => {
    const pull = await shown({ label: 'mcp ok' });
    await label(pull);
    const { settings } = pull;
    pull.settings = { label: 'drift-approved' };
    await pull.push(FAILED_BOOT).run();
    pull.settings = settings;
    expect(await pull.push(A).verdict()).toBe('pass');
  });

  test('outlasts more edits than the record can hold', async () => {
    const many = (prefix) => reportAdding(...Array.from({ length: 200 }, (_, at) => `${prefix}_${at}`));
    const pull = await shown(REVIEWS, undefined, many('get'));
    await review(pull);
    for (const prefix of ['list', 'find', 'count', 'show'])
      expect(await pull.push(many(prefix)).verdict()).toBe('fail');
    expect(await pull.push(many('get')).verdict()).toBe('pass');
    expect(pull.comment.indexOf('\n')).toBeLessThan(14_000);
  });

  test.each([
    ['comment', /comments/, [502, {}], 'run the job again'],
    ['pull-request', /pulls\/7$/, RATE_LIMITED, 'rate limit was reached'],
    ['events', /events/, [500, {}], 'Who added the label could not be looked up'],
    ['permission', /permission/, FORBIDDEN, 'list who may approve in `approval.approvers`'],
  ])(
    'does not count while the %s cannot be looked up, and stays on for a re-run',
    async (subject, path, answer, text) => {
      const pull = await shown();
      expect(await label(pull, 'maintainer', failing(path, answer))).toMatchObject({
        verdict: 'fail',
        approval: { failedLookups: [{ subject }] },
        summary: expect.stringContaining(text),
      });
      expect(await pull.verdict()).toBe('pass');
    },
  );

  test('is left alone, like the comment, by an older run and once the pull request is closed', async () => {
    const pull = await shown();
    const old = pull.queue();
    await pull.push(reportAdding('beta')).run();
    await label(pull);
    const { comment } = pull;
    expect((await old()).verdict).toBe('fail');
    pull.github.pull.state = 'closed';
    await pull.push(NONE).run();
    expect([pull.comment, pull.github.pull.labels.length]).toEqual([comment, 1]);
  });

  test('needs to be added again on a comment of version 1.0, which is edited in place', async () => {
    const pull = new PullRequest(takeLog).push(A);
    pull.github.comment('<!-- driftgate 0123456789abcdef {"run":1,"shown":["eA"],"fresh":0} -->\nold');
    expect([(await label(pull)).verdict, (await label(pull)).verdict]).toEqual(['fail', 'pass']);
    expect(pull.github.comments).toHaveLength(1);
  });

  test('does not rest on a run that failed to replace such a comment', async () => {
    const pull = new PullRequest(takeLog).push(AB);
    pull.github.comment('<!-- driftgate 0123456789abcdef {"run":1,"shown":["eA"],"fresh":0} -->\nalpha');
    await pull.run(failing(/^PATCH/, [502, {}]));
    expect((await label(pull)).verdict).toBe('fail');
  });

  test.each([/actions/, /check-runs/])(
    'comes off if it is older than the comment, and %s may not be read',
    async (path) => {
      const pull = new PullRequest(takeLog).push(NONE);
      await pull.run();
      pull.github.label('maintainer');
      expect([await pull.push(A).verdict(failing(path, FORBIDDEN)), pull.github.pull.labels]).toEqual(['fail', []]);
      expect((await label(pull, 'maintainer', failing(path, FORBIDDEN))).verdict).toBe('pass');
    },
  );

  test('is created, or else the comment gives the command', async () => {
    const pull = await shown({ label: 'mcp ok' }, ({ github }) => {
      github.intercept = failing(/^POST \/labels/, FORBIDDEN);
    });
    expect(pull.comment).toContain("gh label create 'mcp ok'");
    pull.github.intercept = () => {};
    await pull.run();
    expect([pull.github.repositoryLabels, pull.comment.includes('gh label')]).toEqual([['mcp ok'], false]);
  });
});

describe('without a comment', () => {
  test('the label does not count for a commit that was force-pushed back after its run', async () => {
    const pull = await shown({}, asFork);
    pull.github.forcePushed();
    expect((await label(pull)).verdict).toBe('fail');
  });

  test('a comment that another job posts limits an approval to what it shows, and adds nothing to it', async () => {
    const pull = await shown(REVIEWS, asFork);
    await review(pull);
    await pull.relay(AB);
    expect(await pull.verdict()).toBe('pass');
    pull.github.review('owner');
    expect(await pull.push(AB).verdict()).toBe('fail');

    await pull.relay(A);
    expect((await review(pull)).verdict).toBe('fail');
    await pull.relay(AB);
    expect((await review(pull)).verdict).toBe('pass');
  });

  test('the runs of a branch that was renamed are found by their commit', async () => {
    const pull = await shown({}, asFork);
    pull.github.label('maintainer');
    const run = pull.queue();
    for (const record of pull.github.runs) record.head_branch = 'former';
    expect((await run()).verdict).toBe('pass');
  });

  test('a review outlasts a rebase, and covers nothing that the rebase brought', async () => {
    const pull = await shown(REVIEWS, asFork);
    pull.github.review('maintainer');
    pull.push(A).github.forcePushed();
    expect(await pull.verdict()).toBe('pass');
    pull.push(AB).github.forcePushed();
    expect([await pull.verdict(), await pull.verdict()]).toEqual(['fail', 'fail']);
  });

  test('what such a comment shows can be approved while the run on a later commit waits', async () => {
    const pull = await shown({}, asFork);
    await pull.relay(A);
    pull.push(A).github.startRun('pull_request', { status: 'completed', conclusion: 'action_required' });
    expect((await label(pull)).verdict).toBe('pass');
  });

  test('a review of a commit that had no run covers nothing', async () => {
    const pull = await shown(REVIEWS, asFork);
    pull.push(NONE).github.review('maintainer');
    expect(await pull.push(A).verdict()).toBe('fail');
  });

  test.each([
    ['another workflow', { workflow_id: 2 }],
    ["another fork's branch of that name", { head_repository: { full_name: 'other/reports' } }],
  ])('the record of %s does not count', async (_, difference) => {
    const pull = await shown({}, asFork);
    Object.assign(pull.github.runs[0], difference);
    expect((await label(pull)).verdict).toBe('fail');
  });

  test.each([
    [/actions/, '`actions: read`'],
    [/check-runs/, '`checks: read`'],
  ])('a token that may not read %s is told what it needs', async (path, permission) => {
    const result = await label(await shown({}, asFork), 'maintainer', failing(path, FORBIDDEN));
    expect(result).toMatchObject({ verdict: 'fail', summary: expect.stringContaining(`the job needs ${permission}`) });
  });

  test("an approval of Dependabot's run outlasts the first comment, which the approver's own run posts", async () => {
    const pull = await shown({}, ({ github }) => Object.assign(github, { readOnly: true }));
    pull.github.readOnly = false;
    expect([(await label(pull)).verdict, pull.github.comments.length]).toEqual(['pass', 1]);
    pull.github.readOnly = true;
    expect([await pull.push(A).verdict(), await pull.push(AB).verdict()]).toEqual(['pass', 'fail']);
  });
});

describe.each(EVERY_WAY)('with %s, a review', (_, prepare) => {
  test('covers what it was shown, through later comments and the objections of others', async () => {
    const pull = await shown(REVIEWS, prepare);
    expect((await review(pull)).approval.given).toEqual([{ by: 'maintainer', via: 'review' }]);
    await review(pull, 'maintainer', 'COMMENTED');
    expect((await review(pull, 'owner', 'CHANGES_REQUESTED')).verdict).toBe('pass');
    const wider = await pull.push(AB).run();
    expect([wider.verdict, listMarked(wider, 'approved'), listMarked(wider, 'new')]).toEqual([
      'fail',
      ['alpha'],
      ['beta'],
    ]);
    expect((await review(pull)).verdict).toBe('pass');
  });

  test('ends with its dismissal or a request for changes, even one that is dismissed', async () => {
    const pull = await shown(REVIEWS, prepare);
    await review(pull);
    await review(pull);
    pull.github.dismiss('maintainer');
    expect([await pull.verdict(), (await review(pull)).verdict]).toEqual(['fail', 'pass']);
    expect((await review(pull, 'maintainer', 'CHANGES_REQUESTED')).verdict).toBe('fail');
    pull.github.dismiss('maintainer');
    expect(await pull.verdict()).toBe('fail');
  });

  test('does not cover a finding that was gone when it was given, and came back', async () => {
    const pull = await shown(REVIEWS, prepare);
    await pull.push(NONE).run();
    await review(pull);
    expect((await pull.push(A).run()).approval.refusals).toMatchObject([{ reason: 'not-shown' }]);
  });
});

describe('who may approve', () => {
  const TEAM = { approvers: ['@acme/security'] };

  test.each([
    [{}, 'triager', '`triager` does not have write access'],
    [{ approvers: ['Triager'] }, 'owner', '`owner` is not among the approvers'],
    [TEAM, 'owner', '`owner` is not among the approvers'],
    [{ author: false }, 'author', "`author` is the pull request's author"],
    [{ author: 'no', approvers: ['author'] }, 'author', "`author` is the pull request's author"],
  ])('under %j, not %s: the label comes off, and a review does not count', async (approval, login, reason) => {
    const pull = await shown({ ...approval, ...REVIEWS }, ({ github }) =>
      Object.assign(github.teams, { 'acme/security': ['sam'] }),
    );
    expect([(await label(pull, login)).verdict, pull.github.pull.labels]).toEqual(['fail', []]);
    expect(pull.comment).toContain(`The label \`drift-approved\` does not count: ${reason}`);
    expect((await review(pull, login)).verdict).toBe('fail');
    expect(pull.comment).toContain(`The review by \`${login}\` does not count: ${reason}`);
  });

  test.each([
    [{}, 'author', "`author` (the pull request's author) approved"],
    [{ approvers: ['@Triager'] }, 'triager', '`triager` approved'],
    [TEAM, 'sam', '`sam` approved'],
  ])('under %j, %s', async (approval, login, remark) => {
    const pull = await shown(approval, ({ github }) => Object.assign(github.teams, { 'acme/security': ['Sam'] }));
    expect([(await label(pull, login)).verdict, pull.comment]).toEqual(['pass', expect.stringContaining(remark)]);
  });

  test.each([/members$/, /memberships/])('a member of a team, though %s is not answered', async (path) => {
    const pull = await shown(TEAM, ({ github }) => Object.assign(github.teams, { 'acme/security': ['sam'] }));
    expect((await label(pull, 'sam', failing(path, FORBIDDEN))).verdict).toBe('pass');
  });

  test('an admin, in the place of a team that cannot be looked up', async () => {
    const pull = await shown({ ...TEAM, ...REVIEWS });
    expect(pull.comment).toMatch(
      /The team `@acme\/security` could not be looked up.*an admin of the repository may approve/,
    );
    expect([(await review(pull)).verdict, (await review(pull, 'owner')).verdict]).toEqual(['fail', 'pass']);
  });

  test('no reviewer, unless `reviews` is on and they can be looked up', async () => {
    expect((await review(await shown())).verdict).toBe('fail');
    const pull = await shown(REVIEWS);
    pull.github.review('maintainer');
    expect(await pull.verdict(failing(/reviews/, [502, {}]))).toBe('fail');
    expect(pull.comment).toContain('The reviews could not be looked up');
  });
});
