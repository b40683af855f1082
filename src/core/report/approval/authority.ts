import type { Refusal } from './outcome.js';
import { type ApprovalSettings, isSameName } from './settings.js';

/** Whether a person may approve, or why not. */
export type Authority = 'allowed' | Exclude<Refusal['reason'], 'not-shown' | 'partly-shown'>;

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
