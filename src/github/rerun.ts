import { setTimeout as sleep } from 'node:timers/promises';
import { info, summary, warning } from '@actions/core';
import { Failure, groupBy, quote } from '../core/model/index.js';
import type { Activity } from '../core/report/index.js';
import { type Api, ApiError, orApiError } from './api.js';
import { type Event, findWorkflowPath, isDependabot, isFork, runShape, type WorkflowRun } from './payloads.js';
import { listPullsOfRun, listReviews } from './people.js';
import { findAnnotation } from './shown.js';

// A review triggers a separate workflow run, which does not clear the failed check. So that run re-runs the check.

const MAX_WAIT_MINUTES = 30;
const MAX_PAUSE_MS = 20_000;
/** GitHub starts no older run again. */
const MAX_RERUN_AGE_MS = 30 * 24 * 60 * 60_000;

const describeRun = ({ id, name }: WorkflowRun): string => `run ${id}${name ? ` of ${quote(name)}` : ''}`;
const isRunning = ({ status }: WorkflowRun): boolean => (status ?? 'completed') !== 'completed';

/** The latest `pull_request` run of each workflow on a commit. */
async function listLatestRuns(api: Api, commit: string, pull: number | undefined): Promise<WorkflowRun[]> {
  const runs = await api.list(runShape, '/actions/runs', { event: 'pull_request', head_sha: commit });
  const belongs = ({ event, pull_requests: pulls }: WorkflowRun): boolean =>
    event === 'pull_request' &&
    (pull === undefined || !pulls?.length || pulls.some((one) => !one || one.number === pull));
  const newestFirst = runs.filter(belongs).sort((a, b) => b.id - a.id);
  return [...groupBy(newestFirst, (run) => run.workflow_id).values()].map(([latest]) => latest);
}

async function namesAction(api: Api, { path, head_sha: head }: WorkflowRun): Promise<boolean> {
  const action = (process.env.GITHUB_ACTION_REPOSITORY || 'driftgate').toLowerCase();
  const file = path && ((await api.file(path, process.env.GITHUB_SHA ?? head)) ?? (await api.file(path, head)));
  return (file?.match(/^[^#\n]*\buses:[^#\n]*/gm) ?? []).some((line) => line.toLowerCase().includes(action));
}

/** Whether a run has driftgate annotations, as any check with findings to approve does. `undefined` while it runs. */
async function leftAnnotations(api: Api, run: WorkflowRun): Promise<boolean | undefined> {
  if (isRunning(run)) return undefined;
  return Boolean(await findAnnotation(api, run, ({ title }) => title?.startsWith('driftgate')));
}

/**
 * The runs that contain the driftgate check: those whose workflow file names this action or, if it is called through a
 * reusable workflow, those with driftgate annotations. When in doubt, a run is kept.
 */
async function selectChecks(api: Api, runs: WorkflowRun[]): Promise<WorkflowRun[]> {
  if (runs.length < 2) return runs;
  for (const holdsCheck of [namesAction, leftAnnotations]) {
    const answers = await Promise.all(runs.map((run) => orApiError(holdsCheck(api, run))));
    if (answers.includes(true)) return runs.filter((_, at) => answers[at] !== false);
  }
  return runs;
}

/** A run that is under way cannot be started again, and may have read the reviews already. */
async function waitForEnd(api: Api, run: WorkflowRun): Promise<WorkflowRun> {
  const deadline = Date.now() + MAX_WAIT_MINUTES * 60_000;
  let current = run;
  for (let pause = 500; isRunning(current); pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    if (Date.now() > deadline)
      throw new Failure(`${describeRun(run)} has not ended in ${MAX_WAIT_MINUTES} minutes; re-run it when it has`);
    await sleep(pause);
    current = await api.get(runShape, `/actions/runs/${run.id}`);
  }
  return current;
}

/** Whether the review may have taken an approval away, which alone can change a check that has passed. */
async function mayWithdraw(
  api: Api,
  { action, review, workflow_run: reviewRun }: Event,
  run: WorkflowRun,
): Promise<boolean> {
  if (!reviewRun) return action !== 'submitted' || !/^(?:approved|commented)$/i.test(review?.state ?? '');
  // This event does not say which review started it, and a review does not say when it was dismissed.
  const pulls = await listPullsOfRun(api, run);
  const reviews = (await Promise.all(pulls.map(({ number }) => listReviews(api, number)))).flat();
  const started = run.run_started_at ?? run.created_at ?? 0;
  const withdraws = ({ kind, at }: Activity): boolean =>
    kind === 'DISMISSED' || (kind === 'CHANGES_REQUESTED' && at >= started);
  return reviews.length === 0 || reviews.some(withdraws);
}

/** Says what a person has to do, in an annotation and in the job's summary. */
async function askPerson(text: string): Promise<void> {
  warning(text);
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(text, true).write();
}

function isTooOld(run: WorkflowRun, { review, workflow_run: reviewRun }: Event, refusal: ApiError): boolean {
  const age = (reviewRun?.created_at ?? review?.submitted_at ?? 0) - (run.created_at ?? Number.POSITIVE_INFINITY);
  return age > MAX_RERUN_AGE_MS || /month ago|30 days/.test(refusal.message);
}

/** On `workflow_run`: whether the review's own job was able to re-run the check, or it has been re-run since anyway. */
function isHandled(run: WorkflowRun, reviewRun: Partial<WorkflowRun>): boolean {
  const ownBranch =
    run.head_repository?.full_name === process.env.GITHUB_REPOSITORY && !run.head_branch?.startsWith('dependabot/');
  const restarted = (run.run_started_at ?? 0) > (reviewRun.created_at ?? Number.POSITIVE_INFINITY);
  return restarted || (ownBranch && reviewRun.conclusion === 'success');
}

async function restart(api: Api, event: Event, latest: WorkflowRun): Promise<void> {
  if (event.workflow_run && isHandled(latest, event.workflow_run))
    return info(`Nothing to do: ${describeRun(latest)} needs no further start for this review.`);
  const run = await waitForEnd(api, latest);
  // Starting it again would run code that no maintainer has allowed to run.
  if (run.conclusion === 'action_required')
    return askPerson(`The check, ${describeRun(run)}, waits until a maintainer presses "Approve and run workflows".`);
  if (run.conclusion === 'skipped') return info(`Nothing to do: ${describeRun(run)} was skipped.`);
  // If the reviews cannot be read, the check is started again.
  if (run.conclusion === 'success' && !(await orApiError(mayWithdraw(api, event, run))))
    return info(`Nothing to do: ${describeRun(run)} has passed already.`);
  const refusal = await orApiError(api.send('POST', `/actions/runs/${run.id}/rerun`));
  if (!(refusal instanceof ApiError)) return info(`Started ${describeRun(run)} again.`);
  const current = await orApiError(api.get(runShape, `/actions/runs/${run.id}`));
  if (!(current instanceof ApiError) && isRunning(current))
    return info(`Nothing to do: ${describeRun(run)} has just been started again.`);
  if (isTooOld(run, event, refusal)) {
    return askPerson(
      `GitHub does not repeat ${describeRun(run)}, which is over 30 days old. To start a new run, push a commit, or close and reopen the pull request.`,
    );
  }
  const pull = event.pull_request;
  const readOnly = pull && (isFork(pull) || isDependabot(pull));
  if (!readOnly || refusal.kind !== 'forbidden') throw refusal;
  await askPerson(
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
