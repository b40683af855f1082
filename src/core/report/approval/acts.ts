import { isSameName } from './settings.js';

/** An attempt to approve. Times are GitHub's own, in milliseconds, and exact to the second. */
export interface Act {
  via: 'label' | 'review';
  by: string;
  at: number;
  /** The commit that a review was given on. */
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
export function listStandingReviews(reviews: readonly Activity[]): Act[] {
  const withdrawn = new Set<string>();
  const standing: Act[] = [];
  for (const { kind, by, at, commit } of reviews.toReversed()) {
    if (kind === 'DISMISSED' || kind === 'CHANGES_REQUESTED') withdrawn.add(by);
    if (kind === 'APPROVED' && !withdrawn.has(by)) standing.push({ via: 'review', by, at, commit });
  }
  return standing.slice(0, MOST_REVIEWS).reverse();
}
