// The record of which findings a run showed. It lives in the comment's marker or, if the run keeps no comment, in an
// annotation, which is the only thing that a read-only job can leave.

import { notice } from '@actions/core';
import { remember } from '../core/model/index.js';
import {
  type Activity,
  type Approval,
  type ApprovalAttempt,
  type ApprovalTime,
  type AssessedAttempt,
  addRevision,
  approvable,
  type CheckRun,
  COMMENT,
  decodeRecord,
  encodeWithin,
  findRevisionAt,
  findShownAt,
  findUnshown,
  listCoverable,
  listVisibleRuns,
  NOTHING_SHOWN,
  packFindings,
  type Report,
  renderMarkdown,
  type ShownRecord,
  withVerdict,
} from '../core/report/index.js';
import type { Api, Lookups, Query } from './api.js';
import { formatMarker, type Thread } from './comment.js';
import {
  type Annotation,
  annotationShape,
  type Job,
  jobShape,
  type Pull,
  runShape,
  type WorkflowRun,
} from './payloads.js';
import { type ApprovalHistory, BASE_CHANGES } from './people.js';

/** The sorted ids of the findings that need approval. */
export function listPending(report: Report): string[] {
  return [...new Set(approvable(report).map(({ id }) => id))].sort();
}

/** Marks the `approved` findings. If any findings were `accepted` earlier, marks the other pending ones as new. */
export function markFindings(
  report: Report,
  approval: Approval,
  approved: ReadonlySet<string> = new Set(),
  accepted: ReadonlySet<string> = approved,
): Report {
  const pending = new Set(approvable(report));
  const findings = report.findings.map((finding) => ({
    ...finding,
    approved: pending.has(finding) && approved.has(finding.id),
    new: (pending.has(finding) && accepted.size > 0 && !accepted.has(finding.id)) || undefined,
  }));
  return withVerdict({ ...report, findings, approval });
}

/** Size limits of a record: its encoded length, and how many ids a set may list before it is stored as a digest. */
interface RecordSize {
  characters: number;
  ids: number;
}
const MAX_MARKER_SIZE: RecordSize = { characters: 14_000, ids: 500 };
/** The runner cuts an annotation at 4,096 characters. */
const MAX_RUN_RECORD_SIZE: RecordSize = { characters: 3_900, ids: 140 };
const LAYOUT = { ...COMMENT, limit: COMMENT.limit - MAX_MARKER_SIZE.characters };

/** A report with approvals applied, and the data needed to record what it shows. */
export interface ApprovalResult {
  report: Report;
  attempts: AssessedAttempt[];
  /** The findings that the last valid label covered. */
  labelled: ReadonlySet<string>;
}

/**
 * The findings with a signal that do not fit in a comment. The comment's limit applies to the larger job summary too,
 * since a job may post that as a comment.
 */
export function findLeftOut(report: Report): Set<string> {
  return new Set(findUnshown(report, LAYOUT).map(({ id }) => id));
}

function encodeWithNewRevision(
  { report, attempts, labelled }: ApprovalResult,
  record: ShownRecord,
  { characters, ids }: RecordSize,
): string {
  const pending = listPending(report);
  const findings = packFindings(listCoverable(pending, findLeftOut(report), labelled), pending, ids);
  const packed = labelled.size > 0 ? packFindings(labelled, pending, ids) : record.labelled;
  return encodeWithin(addRevision({ ...record, labelled: packed }, { findings }), attempts, characters);
}

export function formatComment(
  scope: string,
  run: number,
  earlier: ShownRecord | undefined,
  result: ApprovalResult,
): string {
  const mayCount = ({ authority, shown }: AssessedAttempt): boolean =>
    authority === 'unverified' || (authority === 'allowed' && shown?.size !== 0);
  const record = earlier ?? { revisions: [], afterRuns: result.attempts.some(mayCount) || undefined };
  const marker = formatMarker(scope, encodeWithNewRevision(result, { ...record, run }, MAX_MARKER_SIZE));
  return marker + renderMarkdown(result.report, LAYOUT);
}

export function formatRelayedComment(
  scope: string,
  { run, commit }: { run: number; commit: string },
  earlier: ShownRecord | undefined,
  report: Report,
): string {
  const pending = listPending(report);
  const revision = { findings: packFindings(new Set(pending), pending, MAX_MARKER_SIZE.ids), relayed: true, commit };
  const record = addRevision({ ...(earlier ?? { revisions: [], afterRuns: true }), run }, revision);
  return formatMarker(scope, encodeWithin(record, [], MAX_MARKER_SIZE.characters)) + renderMarkdown(report, LAYOUT);
}

export const RECORD_TITLE = 'driftgate record';

function formatPrefix({ pull, scope }: Thread): string {
  return `What this run showed for approval, for later runs to read: ${pull} ${scope} `;
}

export function writeRunRecord(thread: Thread, run: number, result: ApprovalResult): void {
  notice(formatPrefix(thread) + encodeWithNewRevision(result, { run, revisions: [] }, MAX_RUN_RECORD_SIZE), {
    title: RECORD_TITLE,
  });
}

async function listCheckRuns({ api }: Thread, pull: Pull, ownRun: number): Promise<CheckRun[]> {
  const created = pull.created_at && `>=${pull.created_at}`;
  const list = (query: Query): Promise<WorkflowRun[]> =>
    api.list(runShape, '/actions/runs', { event: 'pull_request', ...query });
  const onBranch = await list({ branch: pull.head.ref, created });
  // The search by branch can lag, and a run keeps the name that its branch had then.
  const onHead = onBranch.some(({ id }) => id === ownRun) ? [] : await list({ head_sha: pull.head.sha });
  const runs = [...new Map([...onBranch, ...onHead].map((run) => [run.id, run])).values()];
  const own = runs.find(({ id }) => id === ownRun);
  const source = pull.head.repo?.full_name;
  return (
    runs
      .filter((run) => (own ? run.workflow_id === own.workflow_id : run.name === process.env.GITHUB_WORKFLOW))
      // Other forks have branches of the same name.
      .filter((run) => (run.head_repository?.full_name ?? source) === source)
      .map(({ id, head_sha: commit, created_at: createdAt = 0 }) => ({ id, commit, createdAt }))
  );
}

/**
 * The finished jobs of all attempts. Reading a job's annotations costs a request, so jobs named like the current one
 * come first.
 */
async function listFinishedJobs(api: Api, run: number): Promise<Job[]> {
  const jobs = await api.list(jobShape, `/actions/runs/${run}/jobs`, { filter: 'all' });
  const likely = ({ name }: Job): number => Number(name?.startsWith(process.env.GITHUB_JOB ?? '') ?? false);
  return jobs
    .filter(({ conclusion }) => conclusion === 'success' || conclusion === 'failure')
    .sort((a, b) => likely(b) - likely(a) || (b.completed_at ?? 0) - (a.completed_at ?? 0));
}

function listAnnotations(api: Api, job: Job): Promise<Annotation[]> {
  return api.list(annotationShape, `/check-runs/${job.check_run_url?.split('/').at(-1) ?? job.id}/annotations`);
}

export async function findAnnotation(
  api: Api,
  run: WorkflowRun,
  matches: (one: Annotation) => unknown,
): Promise<Annotation | undefined> {
  for (const job of await listFinishedJobs(api, run.id)) {
    const annotation = (await listAnnotations(api, job)).find(matches);
    if (annotation) return annotation;
  }
  return undefined;
}

/** A job's summary appears when the job ends, so that is when its record takes effect. */
async function readJobRecords(thread: Thread, job: Job): Promise<ShownRecord[]> {
  const prefix = formatPrefix(thread);
  return (await listAnnotations(thread.api, job)).flatMap(({ message }) =>
    message?.startsWith(prefix) ? (decodeRecord(message.slice(prefix.length), job.completed_at ?? 0) ?? []) : [],
  );
}

/** Finds the record of the latest run that was visible at `time`; `undefined` if a lookup failed. */
export type RunRecords = (time: ApprovalTime) => Promise<ShownRecord | undefined>;

export function openRunRecords(thread: Thread, pull: Pull, ownRun: number, lookups: Lookups): RunRecords {
  let listing: Promise<CheckRun[] | undefined> | undefined;
  const jobsByRun = new Map<number, Promise<Job[] | undefined>>();
  const recordsByJob = new Map<number, Promise<ShownRecord[] | undefined>>();
  return async (time) => {
    listing ??= lookups.tryRequest('runs', listCheckRuns(thread, pull, ownRun));
    const runs = await listing;
    if (!runs) return undefined;
    for (const { id } of listVisibleRuns(runs, time)) {
      const jobs = await remember(jobsByRun, id, () => lookups.tryRequest('runs', listFinishedJobs(thread.api, id)));
      if (!jobs) return undefined;
      for (const job of jobs.filter(({ completed_at: end }) => end && end < time.at)) {
        const records = await remember(recordsByJob, job.id, () =>
          lookups.tryRequest('annotations', readJobRecords(thread, job)),
        );
        if (!records || records.length > 0) return records?.at(-1);
      }
    }
    return NOTHING_SHOWN;
  };
}

/** After these, the checks of an earlier run are no longer what the pull request shows. */
const REWRITES = ['head_ref_force_pushed', ...BASE_CHANGES];

async function findSeenInRuns(
  attempt: ApprovalTime,
  runs: RunRecords,
  events: Activity[],
  pending: string[],
): Promise<AssessedAttempt['shown']> {
  const record = await runs(attempt);
  if (!record) return undefined;
  const since = record.revisions[0]?.since ?? 0;
  // An approval without a commit has only its time, so a force push or a change of base since the run voids it.
  const rewritten =
    !attempt.commit && events.some(({ kind, at }) => REWRITES.includes(kind) && since <= at && at <= attempt.at);
  return rewritten ? new Set() : findShownAt(record, attempt.at, pending);
}

/**
 * Adds to each attempt the findings that the approver could see. A comment, even a stale one, takes precedence over the
 * runs' records, since it is what people read. `comment` is `unknown` if the comments could not be read.
 */
export function lookUpSeen(
  { attempts, events }: ApprovalHistory,
  comment: ShownRecord | 'unknown' | undefined,
  runs: RunRecords,
  pending: string[],
): Promise<AssessedAttempt[]> {
  const findSeen = async (attempt: ApprovalAttempt): Promise<AssessedAttempt['shown']> => {
    if (comment === 'unknown') return undefined;
    const revision = comment && findRevisionAt(comment, attempt.at);
    if (!comment || (!revision && comment.afterRuns)) return findSeenInRuns(attempt, runs, events, pending);
    const inComment = findShownAt(comment, attempt.at, pending);
    if (!revision?.relayed) return inComment;
    const time = revision.commit ? { at: attempt.at, commit: revision.commit, relayed: true } : attempt;
    const inRuns = await findSeenInRuns(time, runs, events, pending);
    return inRuns && new Set([...inComment].filter((id) => inRuns.has(id)));
  };
  return Promise.all(
    attempts.map(async (attempt) => ({
      ...attempt,
      shown: attempt.authority === 'allowed' ? await findSeen(attempt) : undefined,
    })),
  );
}
