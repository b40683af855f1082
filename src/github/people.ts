import { remember } from '../core/model/index.js';
import type { JudgedAct } from '../core/report/index.js';
import {
  type Act,
  type Activity,
  type ApprovalSettings,
  type Authority,
  findLabelling,
  isSameName,
  isTeam,
  judgeByName,
  judgeByPermission,
  listStandingReviews,
} from '../core/report/index.js';
import type { Api } from './api.js';
import { ApiError, orApiError } from './api-error.js';
import { listEvents, listReviews } from './history.js';
import { hasLabel } from './label.js';
import type { Lookups } from './lookups.js';
import { membershipShape, type Pull, permissionShape, userShape } from './payloads.js';

/** What people did to a pull request. */
export interface Participation {
  acts: Omit<JudgedAct, 'shown'>[];
  /** Oldest first. Read only while the label is on. */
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
): Promise<Participation> {
  const labelled = hasLabel(pull, settings.label);
  const [events, reviews = []] = await Promise.all([
    labelled ? lookups.attempt('events', listEvents(api, pull.number)) : undefined,
    settings.reviews ? lookups.attempt('reviews', listReviews(api, pull.number)) : [],
  ]);
  const labelling = events && findLabelling(events, settings.label);
  // The list of events can lag behind the pull request.
  if (events && !labelling) lookups.failed.push({ subject: 'events', cause: 'outage' });

  const acts: Act[] = [...(labelling ? [labelling] : []), ...listStandingReviews(reviews)];
  const logins = [...new Set(acts.map(({ by }) => by))];
  const teams = await Promise.all(
    (settings.approvers ?? [])
      .filter(isTeam)
      .map((team) => lookups.attempt('team', findMembers(api, team, logins), team)),
  );
  const author = pull.user?.login ?? '';
  const judge = async (login: string): Promise<Authority> => {
    const byName = judgeByName(login, settings, { author, teams });
    if (byName) return byName;
    // Triage access is enough to add a label, and anyone can review.
    const request = api.get(permissionShape, `/collaborators/${encodeURIComponent(login)}/permission`);
    return judgeByPermission((await lookups.attempt('permission', request, login))?.permission, settings);
  };
  const authorities = new Map<string, Promise<Authority>>();
  return {
    events: events ?? [],
    acts: await Promise.all(
      acts.map(async (act) => ({
        ...act,
        authority: await remember(authorities, act.by, () => judge(act.by)),
        isAuthor: isSameName(act.by, author),
      })),
    ),
  };
}
