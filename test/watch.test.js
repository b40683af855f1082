import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORBIDDEN } from './support/github.js';
import { scratch, write } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing } from './support/tools.js';

const UP = listing(exporter(100));
const DRIFTED = listing(exporter(500));
const DOWN = { 'manifest.json': { crash: 1 } };

/** A vendor's server that is watched each night, in one job or in two. */
async function watchVendor(jobs) {
  const outside = scratch(UP);
  const project = await createProject({
    'driftgate.json': {
      mcpServers: { billing: entry(join(outside, 'manifest.json')) },
      external: ['billing'],
      watch: { assignees: ['@ada', 'left'], labels: ['vendors'] },
    },
  });
  const { github } = project;
  /** Without `files`, the first job ends before the check. Returns the states of the issues. */
  async function night(files) {
    write(outside, files ?? {});
    const { run } = project.queue({ name: 'schedule', ref: 'main' });
    const checked = files && (await run({ inputs: { comment: String(jobs === 1) } }));
    if (jobs === 2) await run({ inputs: { mode: 'comment', report: checked?.outputs.report ?? 'missing.json' } });
    return github.issues.map(({ state }) => state);
  }
  return { project, github, night };
}

describe.each([1, 2])('a watch in %i jobs', (jobs) => {
  test('opens the issue on the second failure in a row, for the people in the config', async () => {
    const { github, night } = await watchVendor(jobs);
    expect([await night(DOWN), await night(UP), await night(DOWN)]).toEqual([[], [], []]);
    expect([await night(DOWN), await night(DOWN), github.comments]).toEqual([['open'], ['open'], []]);
    expect(github.issues[0]).toMatchObject({
      title: 'MCP drift: billing could not be checked',
      assignees: ['ada', 'left'],
      labels: ['vendors'],
    });
    expect(await night(UP)).toEqual(['closed']);
    expect(github.comments.at(-1).body).toContain('`billing` can be checked again');
  });

  test('says whether the vendor went back or the snapshot was updated', async () => {
    const { project, github, night } = await watchVendor(jobs);
    expect([await night(DRIFTED), await night(UP)]).toEqual([['open'], ['closed']]);
    expect(github.comments.at(-1).body).toContain('`billing` went back');
    await night(DRIFTED);
    await project.pushToMain({ 'notes.txt': 'accepted' });
    expect(await night(DRIFTED)).toEqual(['closed', 'closed']);
    expect(github.comments.at(-1).body).toContain('The snapshot of `billing` was updated');
  });
});

test('a first job that ends before the check counts as a failure', async () => {
  const { github, night } = await watchVendor(2);
  expect([await night(), await night(), await night(UP)]).toEqual([[], ['open'], ['closed']]);
  expect(github.issues[0].body).toContain('left no report');
});

test('neither an assignee who has left nor a token that may not read runs loses the alert', async () => {
  const { github, night } = await watchVendor(1);
  const added = {};
  github.intercept = (line, body) => {
    if (line === 'GET /actions/runs') return FORBIDDEN;
    if (line === 'POST /issues' && body.assignees) return [422, { message: 'Validation Failed' }];
    if (/^POST \/issues\/\d+\/(?:assignees|labels)$/.test(line)) return [201, Object.assign(added, body)];
  };
  expect(await night(DOWN)).toEqual(['open']);
  expect(added).toEqual({ assignees: ['ada', 'left'], labels: ['vendors'] });
});
