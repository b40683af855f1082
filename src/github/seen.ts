import type { Act, Activity, JudgedAct } from '../core/report/index.js';
import { findShownAt, type ShownRecord, weighRecord } from '../core/report/index.js';
import { BASE_CHANGES } from './history.js';
import type { Participation } from './people.js';
import type { RunRecords } from './run-record.js';

/** After these, the checks of an earlier run are no longer what the pull request shows. */
const REWRITES = ['head_ref_force_pushed', ...BASE_CHANGES];

export interface Records {
  /** The comment's record, if there is a comment. `unknown` if the comments could not be read. */
  comment: ShownRecord | 'unknown' | undefined;
  runs: RunRecords;
}

async function findSeenInRuns(
  act: Act,
  runs: RunRecords,
  events: Activity[],
  pending: string[],
): Promise<JudgedAct['shown']> {
  const record = await runs(act);
  if (!record) return undefined;
  const since = record.showings[0]?.since ?? 0;
  // A review names its commit, but a label has only a time. So a force push or base change since the run voids a label.
  const rewritten =
    !act.commit && events.some(({ kind, at }) => REWRITES.includes(kind) && since <= at && at <= act.at);
  return rewritten ? new Set() : findShownAt(record, act.at, pending);
}

/**
 * Adds to each act the findings that the approver could see. A comment, even a stale one, takes precedence over the
 * runs' records, since it is what people read.
 */
export function lookUpSeen(
  { acts, events }: Participation,
  { comment, runs }: Records,
  pending: string[],
): Promise<JudgedAct[]> {
  const findSeen = async (act: Act): Promise<JudgedAct['shown']> => {
    if (comment === 'unknown') return undefined;
    const weight = comment && weighRecord(comment, act.at);
    if (!comment || weight === 'defers') return findSeenInRuns(act, runs, events, pending);
    const inComment = [...findShownAt(comment, act.at, pending)];
    if (weight === 'decides') return new Set(inComment);
    const inRuns = await findSeenInRuns(act, runs, events, pending);
    return inRuns && new Set(inComment.filter((id) => inRuns.has(id)));
  };
  return Promise.all(
    acts.map(async (act) => ({ ...act, shown: act.authority === 'allowed' ? await findSeen(act) : undefined })),
  );
}
