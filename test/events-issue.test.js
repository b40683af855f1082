import { expect, test } from 'vitest';
import { keepIssue } from '../src/github/index.ts';
import { captureLog, connect } from './support/direct-api.js';
import { GitHub } from './support/github.js';
import { FAILED_BOOT, reportAdding } from './support/pull.js';

const SCOPE = '0123456789abcdef';
const CLEAN = reportAdding();
captureLog();
const keep = (api, report) => keepIssue({ api, scope: SCOPE, run: 1 }, report);
const digests = (name) => `\`server\`: committed \`sha256:old\`, live \`sha256:${name}\``;

function drifted(name) {
  const server = { name: 'server', stale: true, digests: { before: 'sha256:old', after: `sha256:${name}` } };
  return { ...reportAdding(name), servers: [server] };
}

test('each new drift alerts once, and what it changed stays on record when the issue is closed', async () => {
  const github = new GitHub();
  const night = async (report) => {
    await keep(connect(github), report);
    return [...github.issues.map(({ state }) => state), github.comments.length];
  };
  expect([await night(CLEAN), await night(FAILED_BOOT)]).toEqual([[0], [0]]);
  for (const [name, alerts] of [
    ['alpha', 0],
    ['alpha', 0],
    ['beta', 1],
    ['beta', 1],
    ['alpha', 1],
    ['gamma', 2],
  ]) {
    expect(await night(drifted(name))).toEqual(['open', alerts]);
  }
  expect(github.comments[0].body).toContain(digests('beta'));
  expect([await night(FAILED_BOOT), await night(CLEAN)]).toEqual([
    ['open', 2],
    ['closed', 3],
  ]);
  for (const [at, name] of ['alpha', 'beta', 'gamma'].entries()) {
    expect(github.issues[0].body).toContain(digests(name));
    expect([...github.issues, ...github.comments][at].body).toContain(`\`${name}\``);
  }
});

test('an alert that could not be posted is tried again the next night', async () => {
  const github = new GitHub();
  await keep(connect(github), drifted('alpha'));
  const down = connect(github, (line) => (line.endsWith('/comments') ? [502, {}] : undefined));
  await expect(keep(down, drifted('beta'))).rejects.toThrow('502');
  await keep(connect(github), drifted('beta'));
  expect(github.comments).toHaveLength(1);
});

test('an issue of version 1.0 keeps its digests, and does not alert again for them', async () => {
  const github = new GitHub();
  const body = `<!-- driftgate ${SCOPE} {} -->\r\n### MCP drift\r\n\r\n${digests('alpha')}\r\n`;
  github.issues.push({ number: 20, state: 'open', user: github.actor, body });
  for (const name of ['alpha', 'beta']) await keep(connect(github), drifted(name));
  expect([github.comments.length, github.issues[0].body]).toEqual([1, expect.stringContaining(digests('alpha'))]);
});

test('a violation opens the issue although no digest changes, and is named when it ends', async () => {
  const github = new GitHub();
  const servers = [{ name: 'server', stale: false, digests: { before: 'sha256:same', after: 'sha256:same' } }];
  const [added] = reportAdding('alpha').findings;
  const broken = { ...added, label: 'violation', rule: 'package-broken', message: 'it does not start' };
  await keep(connect(github), { ...CLEAN, servers, findings: [broken] });
  await keep(connect(github), { ...CLEAN, servers });
  expect(github.issues.map(({ state }) => state)).toEqual(['closed']);
  expect(github.comments[0].body).toContain('`server` no longer violates `package-broken`.');
});
