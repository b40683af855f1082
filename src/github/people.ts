// What people did to a pull request: its events, reviews and label, and whether they may approve.

import { remember } from '../core/model/index.js';
import {
  type Activity,
  type ApprovalAttempt,
  type ApprovalSettings,
  type AssessedAttempt,
  type Authority,
  authorizeByName,
  authorizeByPermission,
  findLabelling,
  isSameName,
  isTeam,
  listActiveApprovals,
} from '../core/report/index.js';
import { type Api, ApiError, type Lookups, orApiError } from './api.js';
import {
  anyShape,
  issueEventShape,
  membershipShape,
  type Pull,
  permissionShape,
  pullShape,
  reviewShape,
  userShape,
  type WorkflowRun,
} from './payloads.js';

export const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded'];

/** `repository` is where the branch is, as `OWNER/NAME`. */
export async function listOpenPulls(api: Api, repository: string, branch: string): Promise<Pull[]> {
  const open = await api.list(pullShape, '/pulls', { state: 'open', head: `${repository.split('/')[0]}:${branch}` });
  return open.filter(({ head }) => head.repo?.full_name === repository);
}

/** The open pull requests whose head a run checked. For a fork, the run's own list of them is empty. */
export async function listPullsOfRun(api: Api, run: Partial<WorkflowRun>): Promise<Pull[]> {
  const open = await listOpenPulls(api, run.head_repository?.full_name ?? '', run.head_branch ?? '');
  return open.filter(({ head }) => head.sha === run.head_sha);
}

/** The pull request's events, oldest first. */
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

/** The submitted reviews, oldest first. */
export async function listReviews(api: Api, pull: number): Promise<Activity[]> {
  const reviews = await api.list(reviewShape, `/pulls/${pull}/reviews`);
  // GitHub lists them by when they were begun, and a draft can be submitted long after.
  return reviews
    .flatMap(({ state, user, submitted_at: at, commit_id: commit }) =>
      user && at ? [{ kind: state, by: user.login, at, commit: commit ?? undefined }] : [],
    )
    .sort((a, b) => a.at - b.at);
}

export function hasLabel({ labels }: Pull, label: string): boolean {
  return labels.some(({ name }) => isSameName(name, label));
}

/** Whether the label is off now. */
export async function removeLabel(api: Api, pull: number, label: string): Promise<boolean> {
  const answer = await orApiError(api.send('DELETE', `/issues/${pull}/labels/${encodeURIComponent(label)}`));
  return !(answer instanceof ApiError) || answer.kind === 'not-found';
}

/** Creates the label if the repository lacks it, which takes `issues: write`. False if it is known to be missing still. */
export async function ensureLabel(api: Api, name: string): Promise<boolean> {
  const known = await orApiError(api.get(anyShape, `/labels/${encodeURIComponent(name)}`));
  if (!(known instanceof ApiError) || known.kind !== 'not-found') return true;
  const label = { name, color: '0e8a16', description: 'Accepts the MCP changes that driftgate shows' };
  const created = await orApiError(api.send('POST', '/labels', label));
  // 422 means that another job has just created it.
  return !(created instanceof ApiError) || created.status === 422;
}

export interface ApprovalHistory {
  attempts: Omit<AssessedAttempt, 'shown'>[];
  /** Oldest first. Read only if there is a label or an approving review. */
  events: Activity[];
}

/**
 * The members of a team, or at least those among `logins`. A 404 for a membership means "not a member" only if the
 * token can see the team. So unless some membership is found, which proves that it can, the whole list is read.
 */
async function findMembers(api: Api, team: string, logins: string[]): Promise<string[]> {
  const [organization, slug] = team.replace(/^@/, '').split('/').map(encodeURIComponent);
  const path = `/orgs/${organization}/teams/${slug}`;
  const answers = await Promise.all(
    logins.map((login) => orApiError(api.get(membershipShape, `${path}/memberships/${encodeURIComponent(login)}`))),
  );
  const states = answers.map((answer) => (answer instanceof ApiError ? answer.kind : answer.state));
  const known = states.filter((state) => ['active', 'pending', 'not-found'].includes(state));
  if (known.length === states.length && known.some((state) => state !== 'not-found'))
    return logins.filter((_, at) => states[at] === 'active');
  return (await api.list(userShape, `${path}/members`)).map(({ login }) => login);
}

/** Looks up the label and the reviews of a pull request, and whether the people who gave them may approve. */
export async function lookUpPeople(
  api: Api,
  pull: Pull,
  settings: ApprovalSettings,
  lookups: Lookups,
): Promise<ApprovalHistory> {
  const labelled = hasLabel(pull, settings.label);
  const [labelEvents, reviews = []] = await Promise.all([
    labelled ? lookups.tryRequest('events', listEvents(api, pull.number)) : undefined,
    settings.reviews ? lookups.tryRequest('reviews', listReviews(api, pull.number)) : [],
  ]);
  const labelling = labelEvents && findLabelling(labelEvents, settings.label);
  // The list of events can lag behind the pull request.
  if (labelEvents && !labelling) lookups.failed.push({ subject: 'events', cause: 'outage' });

  // Without the events, a review is held to the commit that it names, which can only cover less.
  const reviewed = reviews.some(({ kind }) => kind === 'APPROVED');
  const events = labelEvents ?? (reviewed ? await listEvents(api, pull.number).catch(() => []) : []);
  const attempts: ApprovalAttempt[] = [...(labelling ? [labelling] : []), ...listActiveApprovals(reviews, events)];
  const logins = [...new Set(attempts.map(({ by }) => by))];
  const teams = await Promise.all(
    (settings.approvers ?? [])
      .filter(isTeam)
      .map((team) => lookups.tryRequest('team', findMembers(api, team, logins), team)),
  );
  const author = pull.user?.login ?? '';
  const authorize = async (login: string): Promise<Authority> => {
    const byName = authorizeByName(login, settings, { author, teams });
    if (byName) return byName;
    // Triage access is enough to add a label, and anyone can review.
    const request = api.get(permissionShape, `/collaborators/${encodeURIComponent(login)}/permission`);
    return authorizeByPermission((await lookups.tryRequest('permission', request, login))?.permission, settings);
  };
  const authorities = new Map<string, Promise<Authority>>();
  return {
    events,
    attempts: await Promise.all(
      attempts.map(async (attempt) => ({
        ...attempt,
        authority: await remember(authorities, attempt.by, () => authorize(attempt.by)),
        isAuthor: isSameName(attempt.by, author),
      })),
    ),
  };
}
