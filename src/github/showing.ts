import {
  type Approval,
  addShowing,
  approvable,
  COMMENT,
  encodeWithin,
  findUnshown,
  type JudgedAct,
  listCoverable,
  packFindings,
  type Report,
  renderMarkdown,
  type ShownRecord,
  withVerdict,
} from '../core/report/index.js';
import { formatMarker } from './comment.js';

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

// Encodes the record of which findings a run showed, for a comment's marker or for an annotation.

/** Size limits of a record: its encoded length, and how many ids a set may list before it is stored as a digest. */
interface Room {
  characters: number;
  ids: number;
}
const MARKER_ROOM: Room = { characters: 14_000, ids: 500 };
/** The runner cuts an annotation at 4,096 characters. */
const ANNOTATION_ROOM: Room = { characters: 3_900, ids: 140 };
const LAYOUT = { ...COMMENT, limit: COMMENT.limit - MARKER_ROOM.characters };

/** A report with approvals applied, and the data needed to record what it shows. */
export interface Judged {
  report: Report;
  acts: JudgedAct[];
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

function encodeShowing({ report, acts, labelled }: Judged, record: ShownRecord, { characters, ids }: Room): string {
  const pending = listPending(report);
  const findings = packFindings(listCoverable(pending, findLeftOut(report), labelled), pending, ids);
  const packed = labelled.size > 0 ? packFindings(labelled, pending, ids) : record.labelled;
  return encodeWithin(addShowing({ ...record, labelled: packed }, { findings }), acts, characters);
}

export function formatComment(scope: string, run: number, earlier: ShownRecord | undefined, judged: Judged): string {
  const mayCount = ({ authority, shown }: JudgedAct): boolean =>
    authority === 'unverified' || (authority === 'allowed' && shown?.size !== 0);
  const record = earlier ?? { showings: [], afterRuns: judged.acts.some(mayCount) || undefined };
  const marker = formatMarker(scope, encodeShowing(judged, { ...record, run }, MARKER_ROOM));
  return marker + renderMarkdown(judged.report, LAYOUT);
}

export function formatRelayedComment(
  scope: string,
  { run, commit }: { run: number; commit: string },
  earlier: ShownRecord | undefined,
  report: Report,
): string {
  const pending = listPending(report);
  const showing = { findings: packFindings(new Set(pending), pending, MARKER_ROOM.ids), relayed: true, commit };
  const record = addShowing({ ...(earlier ?? { showings: [], afterRuns: true }), run }, showing);
  return formatMarker(scope, encodeWithin(record, [], MARKER_ROOM.characters)) + renderMarkdown(report, LAYOUT);
}

export function formatRunRecord(run: number, judged: Judged): string {
  return encodeShowing(judged, { run, showings: [] }, ANNOTATION_ROOM);
}
