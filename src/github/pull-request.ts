import { info, warning } from '@actions/core';
import {
  type ApprovalSettings,
  type AssessedAttempt,
  decideApproval,
  type FailedLookup,
  hasNews,
  type Report,
  shouldRemoveLabel,
  unpackFindings,
} from '../core/report/index.js';
import { ApiError, orApiError, startLookups } from './api.js';
import { type Comment, findAppRecord, findComment, type Thread, writeComment } from './comment.js';
import { isFork, type Pull, pullShape } from './payloads.js';
import { ensureLabel, hasLabel, lookUpPeople, removeLabel } from './people.js';
import {
  type ApprovalResult,
  findLeftOut,
  formatComment,
  listPending,
  lookUpSeen,
  markFindings,
  openRunRecords,
  type RunRecords,
  writeRunRecord,
} from './shown.js';

interface PullCheck {
  thread: Thread;
  /** From the event's payload, so possibly out of date. */
  pull: Pull;
  run: number;
  settings: ApprovalSettings;
  /** The input `comment`. */
  commenting: boolean;
}

export interface StepResult {
  report: Report;
  /** Set if no comment records what was shown. Call it once the job summary is written. */
  recordRun?(): void;
}

/** The pull request as it is now. */
interface PullState {
  /** Whether it has moved on from the commit that this run checked, is closed, or has a newer run's comment. */
  superseded: boolean;
  labelOn: boolean;
  labelMissing: boolean;
  comment?: Comment;
  attempts: AssessedAttempt[];
  runs: RunRecords;
  failedLookups: FailedLookup[];
}

async function lookUpPullState(
  { thread, pull, run, settings, commenting }: PullCheck,
  report: Report,
): Promise<PullState> {
  const { api } = thread;
  const pending = listPending(report);
  const lookups = startLookups();
  const current = await lookups.tryRequest('pull-request', api.get(pullShape, `/pulls/${pull.number}`));
  const approving = current !== undefined && pending.length > 0;
  const labelOn = approving && hasLabel(current, settings.label);
  const [people, labelExists] = await Promise.all([
    approving ? lookUpPeople(api, current, settings, lookups) : { attempts: [], events: [] },
    approving && !labelOn ? ensureLabel(api, settings.label) : true,
  ]);
  // The comment is read last, so that a newer run has the least time to write in between.
  const comment = await lookups.tryRequest('comment', findComment(thread));
  const runs = openRunRecords(thread, pull, run, lookups);
  const mayBeRelayed = !comment && !commenting && people.attempts.length > 0;
  const relayed = mayBeRelayed ? await lookups.tryRequest('comment', findAppRecord(thread)) : undefined;
  const record = hasFailed(lookups.failed, 'comment') ? 'unknown' : (comment?.record ?? relayed);
  // The commit that this run has just made differs only in its snapshots, so the findings hold for it too.
  const heads = [pull.head.sha, report.fix?.commit?.sha];
  const outdated = current !== undefined && (!heads.includes(current.head.sha) || current.state === 'closed');
  return {
    superseded: outdated || (comment?.record.run ?? 0) > run,
    labelOn,
    labelMissing: !labelExists,
    comment,
    attempts: await lookUpSeen(people, record, runs, pending),
    runs,
    failedLookups: lookups.failed,
  };
}

function hasFailed(failed: FailedLookup[], subject: FailedLookup['subject']): boolean {
  return failed.some((lookup) => lookup.subject === subject);
}

/**
 * The findings that the label covered before it was removed. Reading a run's record costs requests, so that is done
 * only if the comment does not say and the report is too long to fit.
 */
async function recallLabelled({ comment, runs }: PullState, report: Report, pending: string[]): Promise<Set<string>> {
  const known = comment?.record.labelled;
  const recalled =
    known ?? (findLeftOut(report).size > 0 ? (await runs({ at: Number.POSITIVE_INFINITY }))?.labelled : []);
  return unpackFindings(recalled ?? [], pending);
}

async function applyApprovals(
  check: PullCheck,
  report: Report,
  present: PullState,
  mayWrite: boolean,
): Promise<ApprovalResult> {
  const { thread, settings } = check;
  const { attempts, failedLookups, labelOn, labelMissing } = present;
  const pending = listPending(report);
  const decision = decideApproval(pending, attempts);
  const { approved, given, refusals } = decision;
  const removed =
    mayWrite &&
    shouldRemoveLabel(refusals, failedLookups) &&
    (await removeLabel(thread.api, thread.pull, settings.label));
  const labelled = decision.labelled ?? (await recallLabelled(present, report, pending));
  const stuck = labelOn && !removed && approved.size < pending.length;
  const fork = isFork(check.pull) || undefined;
  const approval = { ...settings, given, refusals, failedLookups, stuck, labelMissing, fork };
  return { report: markFindings(report, approval, approved, new Set([...approved, ...labelled])), attempts, labelled };
}

function reportWithoutComment({ thread, run }: PullCheck, result: ApprovalResult): StepResult {
  const { report, labelled } = result;
  if (!report.approval || listPending(report).length === 0) return { report };
  const leftOut = findLeftOut(report);
  const waiting = report.findings.filter(({ id, approved }) => leftOut.has(id) && !approved && !labelled.has(id));
  return {
    report: { ...report, approval: { ...report.approval, deferred: waiting.length || undefined } },
    recordRun: () => writeRunRecord(thread, run, result),
  };
}

/** Applies the label and the reviews to the findings, and records what this run shows. */
export async function reportOnPullRequest(check: PullCheck, report: Report): Promise<StepResult> {
  const { thread, pull, run, settings, commenting } = check;
  const pending = listPending(report);
  const keepsComment = commenting && !isFork(pull);
  if (commenting && !keepsComment && hasNews(report)) {
    warning(
      "No comment is posted, since a fork's token lacks `pull-requests: write`. The job summary holds the report; `mode: comment` can post it.",
    );
  }
  const idle = keepsComment ? !hasNews(report) && !(await orApiError(findComment(thread))) : pending.length === 0;
  if (idle) return { report: markFindings(report, settings) };

  const present = await lookUpPullState(check, report);
  const { comment, superseded, failedLookups } = present;
  const mayWrite = keepsComment && !superseded && !hasFailed(failedLookups, 'comment');
  const result = await applyApprovals(check, report, present, mayWrite);
  if (mayWrite) {
    const failure = await orApiError(
      writeComment(thread, comment, formatComment(thread.scope, run, comment?.record, result)),
    );
    if (!(failure instanceof ApiError)) return { report: result.report };
    warning(`The comment could not be posted; the verdict stands. ${failure.message}`);
  }
  const isOwnComment = comment && !comment.record.revisions.at(-1)?.relayed;
  if (superseded) info('The pull request has moved on, so this run leaves the comment and the label alone.');
  else if (isOwnComment && result.report.verdict === 'fail')
    warning(
      'An approval covers only what the comment shows, and this run has not updated it. Re-run the job, or delete the comment.',
    );
  return reportWithoutComment(check, result);
}
