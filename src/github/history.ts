import type { Activity } from '../core/report/index.js';
import type { Api } from './api.js';
import { issueEventShape, reviewShape } from './payloads.js';

// What happened on a pull request, oldest first.

export const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded'];

export async function listEvents(api: Api, pull: number): Promise<Activity[]> {
  const events = await api.list(issueEventShape, `/issues/${pull}/events`);
  return events
    .sort((a, b) => a.created_at - b.created_at || a.id - b.id)
    .map(({ event, actor, created_at, label }) => ({
      kind: event,
      by: actor?.login ?? '',
      at: created_at,
      label: label?.name ?? undefined,
    }));
}

export async function listReviews(api: Api, pull: number): Promise<Activity[]> {
  const reviews = await api.list(reviewShape, `/pulls/${pull}/reviews`);
  // GitHub lists them by when they were begun, and a draft can be submitted long after.
  return reviews
    .flatMap(({ state, user, submitted_at: at, commit_id: commit }) =>
      user && at ? [{ kind: state, by: user.login, at, commit: commit ?? undefined }] : [],
    )
    .sort((a, b) => a.at - b.at);
}
