import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { decodeRecord, findShownAt } from '../src/core/report/index.ts';
import { ROOT, read } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing } from './support/tools.js';

const APP = { login: 'snapshots[bot]', type: 'Bot' };

/** The inputs of each job's driftgate step, as the example has them. `init` writes the same. */
function readInputs(example) {
  const { jobs } = parse(read(ROOT, `examples/workflows/${example}.yml`));
  return Object.values(jobs).map(({ steps }) => {
    const inputs = steps.find(({ uses }) => uses?.includes('driftgate')).with;
    return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
  });
}

describe.each([['two-jobs'], ['commit-snapshot', APP]])('in %s.yml', (example, poster) => {
  const [checkInputs, commentInputs] = readInputs(example);

  async function openPull() {
    const config = { mcpServers: { reports: entry('manifest.json') }, approval: { reviews: true } };
    const project = await createProject({ ...listing(exporter(100)), 'driftgate.json': config });
    await project.push(listing(exporter(500)));
    const { github } = project;
    const { actor } = github;
    /** Runs both jobs, and returns the status of the required one. */
    async function runJobs({ id, run } = project.queue(), { comments = true } = {}) {
      Object.assign(github, { readOnly: true, actor });
      const { status, outputs } = await run({ inputs: checkInputs });
      Object.assign(github, { readOnly: false, actor: poster ?? actor });
      if (comments) await run({ inputs: { ...commentInputs, report: outputs.report } });
      // GitHub fails a run if any of its jobs fails.
      if (status !== 0) github.runs[id - 1].conclusion = 'failure';
      return status;
    }
    return { project, github, runJobs };
  }

  test('the label approves, and comes off when more is pushed', async () => {
    const { project, github, runJobs } = await openPull();
    expect(await runJobs()).toBe(1);
    expect(await runJobs(project.queue({ payload: github.label('maintainer') }))).toBe(0);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('`maintainer` approved')]);
    expect(github.comments[0].body).not.toContain('Posted from');
    await project.push(listing(exporter(900)));
    expect([await runJobs(), github.pull.labels]).toEqual([1, []]);
  });

  test('a review approves, until it is dismissed', async () => {
    const { project, github, runJobs } = await openPull();
    const check = project.queue();
    expect(await runJobs(check)).toBe(1);
    await project.run({ name: 'pull_request_review', payload: github.review('maintainer') });
    expect([github.runs[check.id - 1].status, await runJobs(check)]).toEqual(['queued', 0]);
    github.dismiss('maintainer');
    expect(await runJobs(check)).toBe(1);
  });

  test('a label does not cover what a cancelled second job never posted', async () => {
    const { project, github, runJobs } = await openPull();
    await runJobs();
    await project.push(listing(exporter(900)));
    await runJobs(undefined, { comments: false });
    expect(await runJobs(project.queue({ payload: github.label('maintainer') }))).toBe(1);
  });
});

test("the record in an open pull request's comment outlasts an upgrade", () => {
  const stored = deflateRawSync(JSON.stringify({ run: 1, showings: [{ findings: ['a'] }] })).toString('base64');
  expect([...findShownAt(decodeRecord(stored, 1), 2, ['a', 'b'])]).toEqual(['a']);
});
