import { resolve } from 'node:path';
import { info, warning } from '@actions/core';
import { describeError, Failure, quote, sha256, visible } from '../core/model/index.js';
import {
  createErrorReport,
  EXIT_STATUS,
  type Report,
  readApprovalSettings,
  render,
  renderLog,
} from '../core/report/index.js';
import { pathWithin, readIfPresent, replaceFile } from '../files/index.js';
import {
  type CheckResult,
  CONFIG_NAME,
  locateFindings,
  reportSnapshots,
  runCheck,
  writeSnapshots,
} from '../project/index.js';
import { type Api, ApiError, openApi, orApiError } from './api.js';
import { openBase } from './base.js';
import { annotate, setOutputs, writeSummary } from './outputs.js';
import { type Event, formatRunUrl, readEvent } from './payloads.js';
import { reportOnPullRequest, type StepResult } from './pull-request.js';
import { type BootingServers, isPrivileged, type StartedStep, type StepContext } from './start.js';

const log = (server: string, lines: string[]): void => info(renderLog(server, lines));

/** Makes an error report. The server's own text may hold a secret, so it goes only to the log, which GitHub masks. */
function reportFailure(error: unknown): Report {
  if (error instanceof Failure && error.serverText) log('the server', error.serverText.split('\n'));
  return createErrorReport(describeError(error));
}

function locateConfig({ inputs, workspace }: StepContext): string {
  return resolve(workspace, inputs.workingDirectory, inputs.config ?? CONFIG_NAME);
}

/** An id for this config path and set of servers, so that each such step keeps a comment of its own. */
function computeScope(context: StepContext): string {
  const { inputs, workspace } = context;
  const config = locateConfig(context);
  const servers = [...new Set(inputs.servers)].sort();
  return sha256(JSON.stringify([pathWithin(workspace, config) ?? config, servers])).slice(0, 16);
}

async function snapshot({ config, takeCapture }: BootingServers): Promise<Report> {
  const written = await writeSnapshots(config, takeCapture, log);
  for (const { line } of written) if (line) info(line);
  return reportSnapshots(config, written);
}

type CheckOutcome = Pick<CheckResult, 'report' | 'approval'>;

async function check(
  context: StepContext,
  event: Event,
  { options, config, takeCapture, checkout }: BootingServers,
  api?: Api,
): Promise<CheckOutcome> {
  const { failOn, probe, token } = context.inputs;
  const { root: top = context.workspace, head } = await checkout;
  const root = resolve(top);
  const base = api && event.name !== 'schedule' ? await openBase(api, event, root, head) : undefined;
  const inMergeQueue = event.name === 'merge_group';
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  const remote = server && repository && token ? { server, repository, token } : undefined;
  const checked = await runCheck(
    { config, takeCapture, base: base?.read, inMergeQueue, failOn, probe, log, print: (line) => info(visible(line)) },
    base && { commit: { root, sha: base.commit }, options, remote },
  );
  await locateFindings(checked, config, root);
  if (!checked.report.servers.some(({ stale }) => stale)) return checked;
  const { handleStale } = await import('./stale.js');
  return { ...checked, report: await handleStale({ inputs: context.inputs, event, config, root, base, api }, checked) };
}

/** `mode: check`: the verdict, and the comment or the issue that tells of it. */
async function runCheckMode(context: StepContext, event: Event, { booting, error }: StartedStep): Promise<StepResult> {
  const { token, comment: commenting } = context.inputs;
  const pull = event.pull_request;
  const watching = event.name === 'schedule' && commenting;
  const api =
    pull || event.name === 'merge_group' || watching
      ? openApi(token, watching ? 'issues' : 'pull-requests')
      : undefined;
  const outcome = await (booting ? check(context, event, booting, api) : Promise.reject(error)).catch(
    (failure): CheckOutcome => ({ report: reportFailure(failure), approval: undefined }),
  );
  const scope = computeScope(context);
  const report = { ...outcome.report, scope, runUrl: formatRunUrl(event.run) };
  if (api && pull) {
    const settings = readApprovalSettings(outcome.approval);
    return reportOnPullRequest(
      { thread: { api, pull: pull.number, scope }, pull, run: event.run, settings, commenting },
      report,
    );
  }
  if (api && watching) {
    const { keepIssue } = await import('./issue.js');
    const watch = { api, scope, run: event.run, configPath: locateConfig(context), read: readIfPresent };
    const kept = await orApiError(keepIssue(watch, report));
    if (kept instanceof ApiError) warning(`The issue could not be kept current; the verdict stands. ${kept.message}`);
  }
  return { report };
}

async function runMode(context: StepContext, event: Event, start: StartedStep): Promise<StepResult> {
  const { mode } = context.inputs;
  if (mode === 'comment') {
    const { relayReport } = await import('./relay.js');
    return {
      report: await relayReport(context, event, { scope: computeScope(context), configPath: locateConfig(context) }),
    };
  }
  if (isPrivileged(event.name)) {
    throw new Failure(
      `driftgate does not boot a server on ${quote(event.name)}: a pull request's code would run beside a write token and your secrets. Check on \`pull_request\`, and use \`mode: comment\` here`,
    );
  }
  if (mode === 'check') return runCheckMode(context, event, start);
  if (context.inputs.commitSnapshot)
    throw new Failure('`commit-snapshot` works in the modes `check` and `comment`, not in `snapshot`');
  if (!start.booting) throw start.error;
  return { report: await snapshot(start.booting) };
}

/** Finishes the step, and returns its exit status. */
export async function runStep(start: StartedStep): Promise<number> {
  try {
    const { context } = start;
    if (!context) throw start.error;
    const { mode, token, sarifFile } = context.inputs;
    const event = await readEvent();
    if (mode === 'check' && (event.workflow_run?.event ?? event.name) === 'pull_request_review') {
      await (await import('./rerun.js')).rerunCheck(openApi(token), event);
      return 0;
    }
    const { report, recordRun } = await runMode(context, event, start);
    if (sarifFile) replaceFile(resolve(sarifFile), await render(report, 'sarif'));
    await Promise.all([setOutputs(report), writeSummary(report)]);
    // Posting a report succeeds whatever it says: the job that made it is the check.
    if (mode === 'comment') return 0;
    recordRun?.();
    annotate(report);
    return EXIT_STATUS[report.verdict];
  } catch (error) {
    const report = reportFailure(error);
    annotate(report);
    await Promise.allSettled([setOutputs(report), writeSummary(report)]);
    return EXIT_STATUS.error;
  }
}
