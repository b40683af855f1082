import type { Act } from './acts.js';

/** A run of the check's workflow on this pull request. */
export interface CheckRun {
  id: number;
  commit: string;
  createdAt: number;
}

/** How many runs on one commit are searched for a record. */
const MOST_RUNS = 10;

/**
 * The runs whose report an approver could see, newest first. A pull request shows only the checks of its head, so these
 * are the latest consecutive runs on the commit that was then the head. A push in the same second as the approval
 * counts as earlier.
 */
export function listVisibleRuns(runs: readonly CheckRun[], { at, commit }: Pick<Act, 'at' | 'commit'>): CheckRun[] {
  const earlier = runs.filter(({ createdAt }) => createdAt <= at).sort((a, b) => b.id - a.id);
  const head = commit ?? earlier[0]?.commit;
  const end = earlier.findIndex((run) => run.commit !== head);
  return earlier.slice(0, end < 0 ? undefined : end).slice(0, MOST_RUNS);
}
