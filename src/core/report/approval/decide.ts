import {
  type Approval,
  type ApprovalRefusal,
  type ApprovalSettings,
  type FailedLookup,
  isSameName,
} from './outcome.js';

/** An attempt to approve. Times are GitHub's own, in milliseconds, and exact to the second. */
export interface Act {
  via: 'label' | 'review';
  by: string;
  at: number;
  /** The commit that a review was given on, if that is known. */
  commit?: string;
}

/** Something that a person did to a pull request. */
export interface Activity {
  /** An issue event's type, such as `labeled`, or a review's state, such as `APPROVED`. */
  kind: string;
  by: string;
  at: number;
  label?: string;
  commit?: string;
}

/** Capped because anyone can review a public pull request, and checking each reviewer costs a request. */
const MOST_REVIEWS = 30;

/** The last time that the label was added, unless it came off since. `events` are oldest first. */
export function findLabelling(events: readonly Activity[], label: string): Act | undefined {
  const last = events.findLast((event) => isSameName(event.label ?? '', label));
  return last?.kind === 'labeled' ? { via: 'label', by: last.by, at: last.at } : undefined;
}

/** The approving reviews that still stand. A dismissal or a request for changes ends all of that person's earlier ones. */
export function listStandingReviews(reviews: readonly Activity[], events: readonly Activity[]): Act[] {
  // A force push makes GitHub point earlier approvals at the new head, so only their time says what they were given on.
  const forcePushed = events.findLast(({ kind }) => kind === 'head_ref_force_pushed')?.at ?? 0;
  const withdrawn = new Set<string>();
  const standing: Act[] = [];
  for (const { kind, by, at, commit } of reviews.toReversed()) {
    if (kind === 'DISMISSED' || kind === 'CHANGES_REQUESTED') withdrawn.add(by);
    if (kind !== 'APPROVED' || withdrawn.has(by)) continue;
    standing.push({ via: 'review', by, at, commit: at > forcePushed ? commit : undefined });
  }
  return standing.slice(0, MOST_REVIEWS).reverse();
}

/** Whether a person may approve, or why not. */
export type Authority = 'allowed' | Exclude<ApprovalRefusal['reason'], 'not-shown' | 'partly-shown'>;

export interface People {
  author: string;
  /** The members of each team among the approvers, or `undefined` for one that could not be looked up. */
  teams: (string[] | undefined)[];
}

export const isTeam = (entry: string): boolean => entry.includes('/');

/** What the settings say of a person; `undefined` if it depends on their permission in the repository. */
export function judgeByName(login: string, settings: ApprovalSettings, people: People): Authority | undefined {
  if (settings.author === false && isSameName(login, people.author)) return 'is-author';
  if (!settings.approvers) return undefined;
  const listed = [...settings.approvers, ...people.teams.flatMap((members) => members ?? [])];
  if (listed.some((entry) => isSameName(entry.replace(/^@/, ''), login))) return 'allowed';
  return people.teams.includes(undefined) ? undefined : 'not-an-approver';
}

/**
 * Decides by repository permission. With `approvers` set, this is reached only if a team lookup failed. An admin may
 * then approve, or nobody could ever approve again.
 */
export function judgeByPermission(permission: string | undefined, { approvers }: ApprovalSettings): Authority {
  if (permission === 'admin') return 'allowed';
  if (approvers || permission === undefined) return 'unverified';
  return ['maintain', 'write'].includes(permission) ? 'allowed' : 'no-write-access';
}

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

function explainRefusal({ authority, shown }: JudgedAct): ApprovalRefusal['reason'] {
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
export function isLabelSpent(refusals: readonly ApprovalRefusal[], failedLookups: readonly FailedLookup[]): boolean {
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
