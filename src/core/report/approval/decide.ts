import type { Act } from './acts.js';
import type { Authority } from './authority.js';
import type { Approval, FailedLookup, Refusal } from './outcome.js';

/** An attempt to approve, with whether the person may approve and what they were shown. */
export interface JudgedAct extends Act {
  authority: Authority;
  isAuthor: boolean;
  /** The pending findings that were shown when it was given; `undefined` if that could not be looked up. */
  shown: ReadonlySet<string> | undefined;
}

export interface Decision extends Required<Pick<Approval, 'given' | 'refusals'>> {
  approved: Set<string>;
  /** The findings that a valid label covers, even if the label does not count because others remain uncovered. */
  labelled?: ReadonlySet<string>;
}

function findCovered({ authority, shown }: JudgedAct): string[] {
  return authority === 'allowed' ? [...(shown ?? [])] : [];
}

function explainRefusal({ authority, shown }: JudgedAct): Refusal['reason'] {
  if (authority !== 'allowed') return authority;
  if (!shown) return 'unverified';
  return shown.size === 0 ? 'not-shown' : 'partly-shown';
}

/** Keeps each person's last label and last review. */
function keepLatest(acts: readonly JudgedAct[]): JudgedAct[] {
  return [...new Map(acts.map((act) => [`${act.via} ${act.by}`, act])).values()];
}

/**
 * Decides who approved what. Each act covers the findings that were shown when it was given, and reviews add up. A
 * label counts only if all approvals together cover every pending finding. Otherwise it is removed, so that it can be
 * added again.
 */
export function decideApproval(pending: readonly string[], acts: readonly JudgedAct[]): Decision {
  const covered = new Set(acts.flatMap(findCovered));
  const complete = pending.every((id) => covered.has(id));
  const valid = acts.filter((act) => findCovered(act).length > 0);
  const counted = valid.filter(({ via }) => complete || via === 'review');
  const refusals = keepLatest(complete ? [] : acts).map((act) => ({
    by: act.by,
    via: act.via,
    reason: explainRefusal(act),
  }));
  return {
    approved: new Set(counted.flatMap(findCovered)),
    given: keepLatest(counted).map(({ by, via, isAuthor }) => ({ by, via, isAuthor: isAuthor || undefined })),
    refusals,
    labelled: valid.find(({ via }) => via === 'label')?.shown,
  };
}

/**
 * Whether to remove a refused label, so that it can be added again. It stays on after a failed lookup, since a re-run
 * might verify it or find a review that covers the rest. The exception is a token that may not read earlier runs, which
 * no re-run fixes.
 */
export function isLabelSpent({ refusals }: Decision, failedLookups: readonly FailedLookup[]): boolean {
  const isFinal = ({ subject, cause }: FailedLookup): boolean =>
    (subject === 'runs' || subject === 'annotations') && (cause === 'forbidden' || cause === 'not-found');
  const inDoubt =
    refusals.some(({ reason }) => reason === 'unverified') ||
    failedLookups.some(({ subject }) => subject === 'reviews');
  return refusals.some(({ via }) => via === 'label') && (!inDoubt || failedLookups.every(isFinal));
}

/**
 * The pending findings that approving this report will cover. Those with a signal that were `leftOut` for size are
 * excluded, unless the label covered them in an earlier round. That way, repeated approvals get through a long list.
 */
export function listCoverable(
  pending: readonly string[],
  leftOut: ReadonlySet<string>,
  labelled: ReadonlySet<string>,
): Set<string> {
  return new Set(pending.filter((id) => !leftOut.has(id) || labelled.has(id)));
}
