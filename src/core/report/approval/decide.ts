import {
  type Approval,
  type ApprovalRefusal,
  type ApprovalSettings,
  type FailedLookup,
  isSameName,
} from './outcome.js';

/** An attempt to approve. Times are GitHub's own, in milliseconds, and exact to the second. */
export interface ApprovalAttempt {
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

/** Only so many reviews count, because anyone can review a public pull request, and checking each reviewer costs a request. */
const MAX_REVIEWS = 30;

/** The last time that the label was added, unless it came off since. `events` are oldest first. */
export function findLabelling(events: readonly Activity[], label: string): ApprovalAttempt | undefined {
  const last = events.findLast((event) => isSameName(event.label ?? '', label));
  return last?.kind === 'labeled' ? { via: 'label', by: last.by, at: last.at } : undefined;
}

/** The approving reviews that still stand. A dismissal or a request for changes ends all of that person's earlier ones. */
export function listActiveApprovals(reviews: readonly Activity[], events: readonly Activity[]): ApprovalAttempt[] {
  // A force push makes GitHub point earlier approvals at the new head, so only their time says what they were given on.
  const forcePushed = events.findLast(({ kind }) => kind === 'head_ref_force_pushed')?.at ?? 0;
  const withdrawn = new Set<string>();
  const active: ApprovalAttempt[] = [];
  for (const { kind, by, at, commit } of reviews.toReversed()) {
    if (kind === 'DISMISSED' || kind === 'CHANGES_REQUESTED') withdrawn.add(by);
    if (kind !== 'APPROVED' || withdrawn.has(by)) continue;
    active.push({ via: 'review', by, at, commit: at > forcePushed ? commit : undefined });
  }
  return active.slice(0, MAX_REVIEWS).reverse();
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
export function authorizeByName(login: string, settings: ApprovalSettings, people: People): Authority | undefined {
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
export function authorizeByPermission(permission: string | undefined, { approvers }: ApprovalSettings): Authority {
  if (permission === 'admin') return 'allowed';
  if (approvers || permission === undefined) return 'unverified';
  return ['maintain', 'write'].includes(permission) ? 'allowed' : 'no-write-access';
}

/** An attempt to approve, with whether the person may approve and what they were shown. */
export interface AssessedAttempt extends ApprovalAttempt {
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

function findCovered({ authority, shown }: AssessedAttempt): string[] {
  return authority === 'allowed' ? [...(shown ?? [])] : [];
}

function explainRefusal({ authority, shown }: AssessedAttempt): ApprovalRefusal['reason'] {
  if (authority !== 'allowed') return authority;
  if (!shown) return 'unverified';
  return shown.size === 0 ? 'not-shown' : 'partly-shown';
}

/** Keeps each person's last label and last review. */
function keepLatest(attempts: readonly AssessedAttempt[]): AssessedAttempt[] {
  return [...new Map(attempts.map((attempt) => [`${attempt.via} ${attempt.by}`, attempt])).values()];
}

/**
 * Decides who approved what. Each attempt covers the findings that were shown when it was given, and reviews add up. A
 * label counts only if all approvals together cover every pending finding. Otherwise it is removed, so that it can be
 * added again.
 */
export function decideApproval(pending: readonly string[], attempts: readonly AssessedAttempt[]): Decision {
  const covered = new Set(attempts.flatMap(findCovered));
  const complete = pending.every((id) => covered.has(id));
  const valid = attempts.filter((attempt) => findCovered(attempt).length > 0);
  const counted = valid.filter(({ via }) => complete || via === 'review');
  const refusals = keepLatest(complete ? [] : attempts).map((attempt) => ({
    by: attempt.by,
    via: attempt.via,
    reason: explainRefusal(attempt),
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
export function shouldRemoveLabel(
  refusals: readonly ApprovalRefusal[],
  failedLookups: readonly FailedLookup[],
): boolean {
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
