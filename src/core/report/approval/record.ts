import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod/mini';
import { sameJson, sha256 } from '../../model/index.js';
import type { ApprovalAttempt } from './decide.js';

/**
 * A stored set of findings: their ids or, if there are too many, a digest of all pending ids and a bit string with `1`
 * for each member. The second form is valid only while the pending ids stay exactly the same.
 */
const findingSetShape = z.union([z.array(z.string()), z.object({ digest: z.string(), members: z.string() })]);
export type FindingSet = z.infer<typeof findingSetShape>;

/** `pending` is always the sorted ids of the findings that need approval. */
export function packFindings(ids: ReadonlySet<string>, pending: readonly string[], maxIds: number): FindingSet {
  const members = pending.filter((id) => ids.has(id));
  if (members.length <= maxIds) return members;
  return { digest: sha256(pending.join()), members: pending.map((id) => (ids.has(id) ? '1' : '0')).join('') };
}

/** Those of `pending` that are in the set. */
export function unpackFindings(set: FindingSet, pending: readonly string[]): Set<string> {
  if (Array.isArray(set)) {
    const ids = new Set(set);
    return new Set(pending.filter((id) => ids.has(id)));
  }
  return new Set(set.digest === sha256(pending.join()) ? pending.filter((_, at) => set.members[at] === '1') : []);
}

const revisionShape = z.object({
  /**
   * When these findings appeared. Not stored for the newest revision: only GitHub knows when the write takes effect, so
   * `decodeRecord` fills it in.
   */
  since: z.optional(z.number()),
  findings: findingSetShape,
  /** `mode: comment` posted it, from a report that it cannot trust. It counts only where a run's record agrees. */
  relayed: z.optional(z.boolean()),
  /** The commit that a relayed report is about. */
  commit: z.optional(z.string()),
});
type CommentRevision = z.infer<typeof revisionShape>;

const recordShape = z.object({
  /** The run that wrote it. */
  run: z.number(),
  /** Each set of findings that was shown, oldest first. Each is current until the next one replaces it. */
  revisions: z.array(revisionShape),
  /** The findings that the last valid label covered. This approves nothing by itself. */
  labelled: z.optional(findingSetShape),
  /** An approval may predate this comment, and must then be checked against the records of earlier runs. */
  afterRuns: z.optional(z.boolean()),
});

/** The record of what was shown, which a comment or a run's annotation holds. */
export type ShownRecord = z.infer<typeof recordShape>;

export const NOTHING_SHOWN: ShownRecord = { run: 0, revisions: [] };

/** The stored name of `revisions`, which the comments of open pull requests hold. */
const REVISIONS_KEY = 'showings';
const MAX_DECODED_BYTES = 2 ** 24;

/** The record is compressed, since one revision repeats most of the ids of the one before. */
function encodeRecord({ revisions, ...record }: ShownRecord): string {
  return deflateRawSync(JSON.stringify({ ...record, [REVISIONS_KEY]: revisions })).toString('base64');
}

/** `writtenAt` is when GitHub stored it. `undefined` if the text is no record. */
export function decodeRecord(text: string, writtenAt: number): ShownRecord | undefined {
  try {
    const json = inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength: MAX_DECODED_BYTES });
    const stored = JSON.parse(json.toString());
    const record = recordShape.parse({ ...stored, revisions: stored[REVISIONS_KEY] });
    return { ...record, revisions: record.revisions.map((revision) => ({ since: writtenAt, ...revision })) };
  } catch {
    return undefined;
  }
}

function findRevisionBefore({ revisions }: ShownRecord, time: number): number {
  return revisions.findLastIndex(({ since }) => since !== undefined && since < time);
}

/** The `pending` findings shown at `time`. If an edit fell in that second, only those shown before and after it. */
export function findShownAt(record: ShownRecord, time: number, pending: readonly string[]): Set<string> {
  const sameSecond = record.revisions.filter(({ since }) => since === time);
  const sets = [record.revisions[findRevisionBefore(record, time)], ...sameSecond].map((revision) =>
    unpackFindings(revision?.findings ?? [], pending),
  );
  return new Set(pending.filter((id) => sets.every((set) => set.has(id))));
}

/** The revision of a comment that was current at `time`, if it existed by then. */
export function findRevisionAt(record: ShownRecord, time: number): CommentRevision | undefined {
  return record.revisions[findRevisionBefore(record, time)];
}

/** Appends a revision, unless it repeats the last one. */
export function addRevision(record: ShownRecord, revision: Omit<CommentRevision, 'since'>): ShownRecord {
  const last = record.revisions.at(-1);
  const repeats =
    sameJson(last?.findings, revision.findings) &&
    last?.relayed === revision.relayed &&
    last?.commit === revision.commit;
  return repeats ? record : { ...record, revisions: [...record.revisions, revision] };
}

/**
 * Drops the revisions at these indexes. An empty one marks each gap, or the revision before it would seem to have lasted
 * longer.
 */
function dropRevisions(record: ShownRecord, dropped: ReadonlySet<number>): ShownRecord {
  const revisions = record.revisions.flatMap((revision, at) => {
    if (!dropped.has(at)) return [revision];
    return dropped.has(at - 1) ? [] : [{ ...revision, findings: [] }];
  });
  return { ...record, revisions };
}

/**
 * Encodes a record in at most `maxLength` characters, by dropping revisions, oldest first. The newest and those that an
 * approval depends on are dropped last.
 */
export function encodeWithin(record: ShownRecord, attempts: readonly ApprovalAttempt[], maxLength: number): string {
  const needed = new Set([...attempts.map(({ at }) => findRevisionBefore(record, at)), record.revisions.length - 1]);
  const order = [...record.revisions.keys()].sort((a, b) => Number(needed.has(a)) - Number(needed.has(b)));
  for (let count = 0; count < order.length; count++) {
    const text = encodeRecord(dropRevisions(record, new Set(order.slice(0, count))));
    if (text.length <= maxLength) return text;
  }
  const text = encodeRecord({ run: record.run, revisions: record.revisions.slice(-1) });
  return text.length <= maxLength ? text : encodeRecord({ run: record.run, revisions: [{ findings: [] }] });
}

/** A run of the check's workflow on this pull request. */
export interface CheckRun {
  id: number;
  commit: string;
  createdAt: number;
}

export interface ApprovalTime extends Pick<ApprovalAttempt, 'at' | 'commit'> {
  /** A comment showed the report on `commit`, which therefore stayed visible after later pushes. */
  relayed?: boolean;
}

/** How many runs on one commit are searched for a record. */
const MAX_RUNS = 10;

/**
 * The runs whose report an approver could see, newest first. A pull request shows only the checks of its head, so these
 * are the latest consecutive runs on the commit that was then the head. A push in the same second as the approval
 * counts as earlier.
 */
export function listVisibleRuns(runs: readonly CheckRun[], { at, commit, relayed }: ApprovalTime): CheckRun[] {
  const earlier = runs
    .filter((run) => run.createdAt <= at && (!relayed || run.commit === commit))
    .sort((a, b) => b.id - a.id);
  const head = commit ?? earlier[0]?.commit;
  const end = earlier.findIndex((run) => run.commit !== head);
  return earlier.slice(0, end < 0 ? undefined : end).slice(0, MAX_RUNS);
}
