import { beforeEach, expect, test, vi } from 'vitest';
import { findComment, openApi, pullShape, writeComment } from '../src/github/index.ts';
import { FORBIDDEN, GitHub, RATE_LIMITED, REPOSITORY } from './support/github.js';

const github = await new GitHub().start();
vi.stubEnv('GITHUB_API_URL', github.url).stubEnv('GITHUB_REPOSITORY', REPOSITORY);

const api = openApi('token-of-the-job');
const thread = { api, pull: 7, scope: '0123456789abcdef' };
const BODY = `<!-- driftgate ${thread.scope} {} -->\nreport`;
const { actor: job } = github;

function answerFirst(...answers) {
  github.intercept = () => answers.shift();
}

beforeEach(() => {
  Object.assign(github, { comments: [], requests: [], actor: job, intercept: () => {} });
});

test('a request is tried again after an outage, and after a short rate limit', async () => {
  answerFirst([502, {}], [403, {}, { 'retry-after': '0' }], [429, {}]);
  expect((await api.get(pullShape, '/pulls/7')).number).toBe(7);
  expect(github.requests).toHaveLength(4);
});

test("every kind of request names the version of GitHub's API", async () => {
  const respond = vi.spyOn(github, 'respond');
  answerFirst([200, github.pull], [200, []], [201, {}], [404, {}]);
  await api.get(pullShape, '/pulls/7');
  await writeComment(thread, await findComment(thread), BODY);
  await api.file('driftgate.json', 'abc');
  expect(respond.mock.calls.map((call) => call[3]['x-github-api-version'])).toEqual(Array(4).fill('2022-11-28'));
  respond.mockRestore();
});

test.each([
  ['rate-limit', RATE_LIMITED],
  ['rate-limit', [403, {}, { 'x-ratelimit-remaining': '0' }]],
  ['rate-limit', [429, {}, { 'retry-after': '3600' }]],
  ['forbidden', FORBIDDEN],
  ['not-found', [404, {}]],
  ['outage', [200, { number: 'seven' }]],
])('a failure is told to be %s at once: %j', async (kind, answer) => {
  answerFirst(answer);
  const error = await api.get(pullShape, '/pulls/7').catch((thrown) => thrown);
  expect([error.kind, error.message.includes('the job needs'), github.requests.length]).toEqual([
    kind,
    kind === 'forbidden',
    1,
  ]);
});

test.each([
  [500, 'Oops'],
  [403, 'Resource not accessible'],
  [404, 'No commit found for the ref'],
])('an answer of %i is never read as a missing file', async (status, message) => {
  github.intercept = () => [status, { message }];
  await expect(api.file('.driftgate/server.json', 'abc')).rejects.toThrow(message);
});

test.each([false, true])('a comment whose post fails is there once in the end (stored: %s)', async (stored) => {
  github.intercept = () => {
    github.intercept = () => {};
    if (stored) github.comment(BODY);
    return [500, {}];
  };
  await writeComment(thread, undefined, BODY);
  expect(github.comments).toHaveLength(1);
});

test.each([job, { login: 'our-app[bot]', type: 'Bot' }, { login: 'maintainer', type: 'User' }])(
  "the comment of $login is found on any page, and others' copies are left alone",
  async (actor) => {
    github.actor = actor;
    const forged = [
      github.comment(BODY, { login: 'stranger', type: 'User' }),
      github.comment(BODY, { login: 'other[bot]', type: 'Bot' }),
    ];
    for (let at = 0; at < 100; at++) github.comment('Looks good.', { login: 'stranger' });
    const ours = github.comment(BODY);
    await writeComment(thread, await findComment(thread), 'edited');
    expect([github.comments.length, ours.body, ...forged.map(({ body }) => body)]).toEqual([103, 'edited', BODY, BODY]);
  },
);

test('a rate limit does not make our comment pass for that of a stranger', async () => {
  github.comment(BODY, { login: 'maintainer', type: 'User' });
  github.intercept = (line) => (line === 'GET /user' ? RATE_LIMITED : undefined);
  await expect(findComment(thread)).rejects.toThrow('rate limit');
});
