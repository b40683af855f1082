import { setTimeout as sleep } from 'node:timers/promises';
import { info, warning } from '@actions/core';
import { Failure, groupBy, quote } from '../core/model/index.js';
import type { Api } from './api.js';
import { ApiError, orApiError } from './api-error.js';
import { type Event, findWorkflowPath, isFork } from './event.js';
import { type Run, runShape } from './payloads.js';
import { listAnnotations, listFinishedJobs } from './run-record.js';

// A review triggers a separate workflow run, which does not clear the failed check. So that run re-runs the check.

const LONGEST_WAIT_MINUTES = 30;
const LONGEST_PAUSE_MS = 20_000;

const describeRun = ({ id, name }: Run): string => `run ${id}${name ? ` of ${quote(name)}` : ''}`;
const isRunning = ({ status }: Run): boolean => (status ?? 'completed') !== 'completed';

/** The latest `pull_request` run of each workflow on a commit. */
async function listLatestRuns(api: Api, commit: string, pull: number | undefined): Promise<Run[]> {
  const runs = await api.list(runShape, '/actions/runs', { event: 'pull_request', head_sha: commit });
  const belongs = ({ event, pull_requests: pulls }: Run): boolean =>
    event === 'pull_request' && (pull === undefined || !pulls?.length || pulls.some(({ number }) => number === pull));
  const newestFirst = runs.filter(belongs).sort((a, b) => b.id - a.id);
  return [...groupBy(newestFirst, (run) => run.workflow_id).values()].map(([latest]) => latest);
}

async function namesAction(api: Api, { path, head_sha: head }: Run): Promise<boolean> {
  const action = (process.env.GITHUB_ACTION_REPOSITORY || 'driftgate').toLowerCase();
  const file = path && ((await api.file(path, process.env.GITHUB_SHA ?? head)) ?? (await api.file(path, head)));
  return (file?.match(/^[^#\n]*\buses:[^#\n]*/gm) ?? []).some((line) => line.toLowerCase().includes(action));
}

/** Whether a run has driftgate annotations, as any check with findings to approve does. `undefined` while it runs. */
async function leftAnnotations(api: Api, run: Run): Promise<boolean | undefined> {
  if (isRunning(run)) return undefined;
  for (const job of await listFinishedJobs(api, run.id)) {
    if ((await listAnnotations(api, job)).some(({ title }) => title?.startsWith('driftgate'))) return true;
  }
  return false;
}

/**
 * The runs that contain the driftgate check: those whose workflow file names this action or, if it is called through a
 * reusable workflow, those with driftgate annotations. When in doubt, a run is kept.
 */
async function selectChecks(api: Api, runs: Run[]): Promise<Run[]> {
  if (runs.length < 2) return runs;
  for (const holdsCheck of [namesAction, leftAnnotations]) {
    const answers = await Promise.all(runs.map((run) => orApiError(holdsCheck(api, run))));
    if (answers.includes(true)) return runs.filter((_, at) => answers[at] !== false);
  }
  return runs;
}

/** A run that is under way cannot be started again, and may have read the reviews already. */
async function waitForEnd(api: Api, run: Run): Promise<Run> {
  const deadline = Date.now() + LONGEST_WAIT_MINUTES * 60_000;
  let current = run;
  for (let pause = 500; isRunning(current); pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    if (Date.now() > deadline)
      throw new Failure(`${describeRun(run)} has not ended in ${LONGEST_WAIT_MINUTES} minutes; re-run it when it has`);
    await sleep(pause);
    current = await api.get(runShape, `/actions/runs/${run.id}`);
  }
  return current;
}

function findReasonToSkip(run: Run, { action, review }: Event): string | undefined {
  // Starting it again would run a stranger's code that no maintainer has allowed to run.
  if (run.conclusion === 'action_required') return 'waits for a maintainer to allow it';
  if (run.conclusion === 'skipped') return 'was skipped';
  const approving = action === 'submitted' && review?.state?.toLowerCase() === 'approved';
  return approving && run.conclusion === 'success' ? 'has passed already' : undefined;
}

/** On `workflow_run`: whether the review's own job was able to re-run the check, or it has been re-run since anyway. */
function isHandled(run: Run, reviewRun: Partial<Run>): boolean {
  const ownBranch =
    run.head_repository?.full_name === process.env.GITHUB_REPOSITORY && !run.head_branch?.startsWith('dependabot/');
  const restarted = (run.run_started_at ?? 0) > (reviewRun.created_at ?? Number.POSITIVE_INFINITY);
  return restarted || (ownBranch && reviewRun.conclusion === 'success');
}

async function restart(api: Api, event: Event, latest: Run): Promise<void> {
  if (event.workflow_run && isHandled(latest, event.workflow_run))
    return info(`Nothing to do: ${describeRun(latest)} needs no further start for this review.`);
  const run = await waitForEnd(api, latest);
  const reason = findReasonToSkip(run, event);
  if (reason) return info(`Nothing to do: ${describeRun(run)} ${reason}.`);
  const refusal = await orApiError(api.send('POST', `/actions/runs/${run.id}/rerun`));
  if (!(refusal instanceof ApiError)) return info(`Started ${describeRun(run)} again.`);
  const current = await orApiError(api.get(runShape, `/actions/runs/${run.id}`));
  if (!(current instanceof ApiError) && isRunning(current))
    return info(`Nothing to do: ${describeRun(run)} has just been started again.`);
  const pull = event.pull_request;
  const readOnly = pull && (isFork(pull) || pull.user?.login === 'dependabot[bot]');
  if (!readOnly || refusal.kind !== 'forbidden') throw refusal;
  warning(
    `The token of a fork or of Dependabot may not start a run. Unless the workflow fork-review.yml does it, re-run ${describeRun(run)} by hand.`,
  );
}

/** Starts the check of the reviewed commit again. Boots nothing. */
export async function rerunCheck(api: Api, event: Event): Promise<void> {
  const commit = event.pull_request?.head.sha ?? event.workflow_run?.head_sha;
  if (commit === undefined) throw new Failure(`the ${event.name} event names no commit`);
  const runs = await selectChecks(api, await listLatestRuns(api, commit, event.pull_request?.number));
  if (runs.length === 0) info('Nothing to do: this commit has no `pull_request` run.');
  await Promise.all(runs.map((run) => restart(api, event, run)));
  if (event.pull_request && runs.some(({ path }) => path !== undefined && path === findWorkflowPath())) {
    throw new Failure(
      "`pull_request_review` starts the check's own workflow, where a job that checked nothing would count as the required check. Move that trigger to a workflow of its own, as in review.yml",
    );
  }
}
