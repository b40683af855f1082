import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { notice, warning } from '@actions/core';
import { Failure, quote } from '../core/model/index.js';
import {
  type ApprovalSettings,
  createErrorReport,
  type Fix,
  hasNews,
  isSameName,
  parseReport,
  type Report,
  readApprovalSettings,
  shouldRemoveLabel,
} from '../core/report/index.js';
import { readStored, readText } from '../files/index.js';
import { parseConfigFile } from '../project/index.js';
import { type Api, ApiError, openApi, orApiError, startLookups } from './api.js';
import { createReader } from './base.js';
import { findComment, type Thread, writeComment } from './comment.js';
import { commitIfAsked } from './commit.js';
import { keepIssue } from './issue.js';
import { type Event, formatRunUrl, isFork, type Pull, pullShape } from './payloads.js';
import { ensureLabel, hasLabel, listPullsOfRun, lookUpPeople, removeLabel } from './people.js';
import { formatRelayedComment, listPending, markFindings } from './shown.js';
import { findActionSource } from './stale.js';
import type { StepContext } from './start.js';

/** The pull request of the event, if its head is still the commit that was checked. */
async function findCurrentPull(api: Api, event: Event): Promise<Pull | undefined> {
  const { pull_request: pull, workflow_run: run } = event;
  if (pull) {
    const current = await api.get(pullShape, `/pulls/${pull.number}`);
    return current.head.sha === pull.head.sha ? current : undefined;
  }
  if (!run)
    throw new Failure(
      `\`mode: comment\` needs a pull request or a schedule, and a ${quote(event.name)} event has neither`,
    );
  if (['push', 'schedule', 'merge_group'].includes(run.event ?? '')) return undefined;
  const [only, ...others] = await listPullsOfRun(api, run);
  return others.length === 0 ? only : undefined;
}

/**
 * Checks the report's approvals against GitHub. All are dropped unless each is a current label or review by someone who
 * may approve.
 */
async function verifyClaims(api: Api, pull: Pull, settings: ApprovalSettings, report: Report): Promise<Report> {
  const { given = [], refusals = [], failedLookups, stuck } = report.approval ?? {};
  const attempts =
    given.length + refusals.length > 0 ? (await lookUpPeople(api, pull, settings, startLookups())).attempts : [];
  const findAttempt = (claim: { by: string; via: string }) =>
    attempts.find(({ by, via }) => via === claim.via && isSameName(by, claim.by));
  const genuine = given.length > 0 && given.every((claim) => findAttempt(claim)?.authority === 'allowed');
  const labelOn = hasLabel(pull, settings.label);
  const approval = {
    ...settings,
    given: genuine ? given.map((claim) => ({ ...claim, isAuthor: findAttempt(claim)?.isAuthor })) : [],
    refusals: refusals.filter(findAttempt),
    failedLookups,
    stuck: labelOn && stuck,
    fork: isFork(pull) || undefined,
    labelMissing: !labelOn && listPending(report).length > 0 && !(await ensureLabel(api, settings.label)),
  };
  const approved = new Set(report.findings.filter((finding) => genuine && finding.approved).map(({ id }) => id));
  const accepted = new Set(report.findings.filter((finding) => !finding.new).map(({ id }) => id));
  return markFindings(report, approval, approved, accepted);
}

/** People run the suggested command, so its program is always this action, and a fork's report gives no arguments. */
function sanitizeFix(claimed: Fix | undefined, pull?: Pull): Fix {
  return {
    arguments: [],
    ...(pull && isFork(pull) ? {} : claimed),
    source: findActionSource(),
    staleBase: claimed?.staleBase && pull?.base.ref,
    queueBase: undefined,
    commit: undefined,
  };
}

/** The check's own token may not take off a label that no longer approves, so this job does. */
async function removeRefusedLabel({ api, pull }: Thread, report: Report): Promise<Report> {
  const { approval } = report;
  const refused = approval?.stuck && shouldRemoveLabel(approval.refusals ?? [], approval.failedLookups ?? []);
  const removed = refused && (await removeLabel(api, pull, approval.label));
  return removed ? { ...report, approval: { ...approval, stuck: false } } : report;
}

async function post(thread: Thread, source: { run: number; commit: string }, report: Report): Promise<void> {
  const found = await findComment(thread);
  const { run: writer = 0, revisions = [] } = found?.record ?? {};
  // Never overwrite the comment of a newer run, or one that this run's check wrote itself, which is more trustworthy.
  const isCurrent = writer > source.run || (writer === source.run && !revisions.at(-1)?.relayed);
  if (isCurrent) return notice('The comment is current already.');
  if (!found && !hasNews(report)) return;
  const body = formatRelayedComment(thread.scope, source, found?.record, await removeRefusedLabel(thread, report));
  await writeComment(thread, found, body);
}

/** The report of a scheduled check whose job ended before it, as after a failed build. */
const NO_REPORT = createErrorReport("the check's job left no report");

/** `mode: comment`. The report decides what the comment says, but not the pull request, the branch or what is approved. */
export async function relayReport(
  { inputs, workspace }: StepContext,
  event: Event,
  { scope: defaultScope, configPath }: { scope: string; configPath: string },
): Promise<Report> {
  if (inputs.report === undefined) throw new Failure('`mode: comment` needs the input `report`');
  const path = resolve(workspace, inputs.workingDirectory, inputs.report);
  const watching = event.name === 'schedule';
  const claimed = watching && !existsSync(path) ? NO_REPORT : parseReport(await readText(path), inputs.report);
  const scope = claimed.scope ?? defaultScope;
  const api = openApi(inputs.token, watching ? 'issues' : 'pull-requests');
  if (watching) {
    const read = createReader(api, workspace, process.env.GITHUB_SHA ?? 'HEAD');
    const report = { ...claimed, approval: undefined, fix: sanitizeFix(claimed.fix), runUrl: formatRunUrl(event.run) };
    await keepIssue({ api, scope, run: event.run, configPath, read }, report);
    return report;
  }

  const pull = await findCurrentPull(api, event);
  if (!pull) {
    notice('Nothing is posted: this commit is not the head of exactly one open pull request.');
    return claimed;
  }
  const base = createReader(api, workspace, pull.base.ref);
  const config = await readStored(configPath, base, parseConfigFile);
  const settings = readApprovalSettings(config.value?.content.approval);
  const verified = await verifyClaims(api, pull, settings, { ...claimed, fix: sanitizeFix(claimed.fix, pull) });
  const report = await commitIfAsked({ api, pull, root: workspace, configPath }, verified, inputs);

  const thread = { api, pull: pull.number, scope };
  const source = { run: event.workflow_run?.id ?? event.run, commit: pull.head.sha };
  const failure = await orApiError(post(thread, source, { ...report, runUrl: formatRunUrl(source.run) }));
  if (failure instanceof ApiError) warning(`The comment could not be posted. ${failure.message}`);
  return report;
}
