// The comment on a pull request.

import { decodeRecord, NOTHING_SHOWN, type ShownRecord } from '../core/report/index.js';
import { type Api, ApiError, orApiError } from './api.js';
import { commentShape, reactionShape, userShape } from './payloads.js';

export const JOB_LOGIN = 'github-actions[bot]';

/** A comment or an issue. */
interface Post {
  body?: string | null;
  user?: { login: string; type?: string } | null;
}

/** The hidden first line of a comment or an issue of ours. `scope` tells those of several steps apart. */
export function formatMarker(scope: string, data = '{}'): string {
  return `<!-- driftgate ${scope} ${data} -->\n`;
}

function hasMarker({ body }: Post, scope: string): boolean {
  return body?.startsWith(`<!-- driftgate ${scope} `) ?? false;
}

/** The record in a comment's marker, or an empty one if it cannot be read. */
function readRecord({ body, updated_at: editedAt }: Post & { updated_at?: number }): ShownRecord {
  const data = /^<!-- driftgate \w+ (\S*) -->/.exec(body ?? '')?.[1] ?? '';
  return decodeRecord(data, editedAt ?? Number.MAX_SAFE_INTEGER) ?? NOTHING_SHOWN;
}

/**
 * `undefined` if GitHub refuses. An outage or a rate limit is thrown, lest it be read as "this comment is not ours".
 */
async function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  const answer = await orApiError(request);
  if (answer instanceof ApiError && answer.transient) throw answer;
  return answer instanceof ApiError ? undefined : answer;
}

/**
 * Finds an App's login by adding a reaction and removing it. An App's token cannot call `/user`, but a reaction names
 * its author and notifies nobody.
 */
async function findAppLogin(api: Api, path: string): Promise<string | undefined> {
  const answer = await unlessRefused(api.send('POST', `${path}/reactions`, { content: 'eyes' }));
  const reaction = reactionShape.safeParse(answer).data;
  if (reaction) await orApiError(api.send('DELETE', `${path}/reactions/${reaction.id}`));
  return reaction?.user?.login;
}

/** The comments or issues that carry the marker and that we wrote. Anyone can copy a marker. */
export async function findOwnPosts<T extends Post>(
  api: Api,
  posts: T[],
  scope: string,
  locate: (post: T) => string,
): Promise<T[]> {
  const marked = posts.filter((post) => hasMarker(post, scope));
  const by = (login: string | undefined): T[] => marked.filter(({ user }) => user && user.login === login);
  if (marked.length === 0 || by(JOB_LOGIN).length > 0) return by(JOB_LOGIN);
  const person = await unlessRefused(api.get(userShape, '/user'));
  if (person) return by(person.login);
  const bot = marked.find(({ user }) => user?.type === 'Bot');
  return bot ? by(await findAppLogin(api, locate(bot))) : [];
}

const MAX_POSTS = 3;

/** Where one step keeps its comment. */
export interface Thread {
  api: Api;
  pull: number;
  scope: string;
}

export interface Comment {
  path: string;
  body: string;
  record: ShownRecord;
  /** API paths of extra driftgate comments, posted by overlapping runs. */
  duplicates: string[];
}

const locateComment = ({ id }: { id: number }): string => `/issues/comments/${id}`;

export async function findComment({ api, pull, scope }: Thread): Promise<Comment | undefined> {
  const ours = await findOwnPosts(api, await api.list(commentShape, `/issues/${pull}/comments`), scope, locateComment);
  const [newest, ...others] = ours
    .map((comment) => ({
      path: locateComment(comment),
      body: comment.body ?? '',
      record: readRecord(comment),
    }))
    .sort((a, b) => b.record.run - a.record.run);
  return newest && { ...newest, duplicates: others.map(({ path }) => path) };
}

/** Edits the comment, or posts the first one. */
export async function writeComment(thread: Thread, found: Comment | undefined, body: string): Promise<void> {
  const { api, pull } = thread;
  if (found) {
    if (found.body !== body) await api.send('PATCH', found.path, { body });
    for (const duplicate of found.duplicates) await api.send('DELETE', duplicate);
    return;
  }
  for (let posts = 1; ; posts++) {
    try {
      return void (await api.send('POST', `/issues/${pull}/comments`, { body }));
    } catch (error) {
      if (!(error instanceof ApiError) || error.kind !== 'outage' || posts === MAX_POSTS) throw error;
      // The post may have been stored although it failed.
      if (await findComment(thread)) return;
    }
  }
}

/**
 * The record in a comment that a second job posted with an App's token, which the check's own token cannot tell from
 * another bot's. So it is stripped of all that could widen an approval, and can only limit one.
 */
export async function findAppRecord({ api, pull, scope }: Thread): Promise<ShownRecord | undefined> {
  const comments = await api.list(commentShape, `/issues/${pull}/comments`);
  const comment = comments.findLast((one) => one.user?.type === 'Bot' && hasMarker(one, scope));
  const revisions =
    comment && readRecord(comment).revisions.map(({ since, findings }) => ({ since, findings, relayed: true }));
  return revisions && { run: 0, revisions, afterRuns: true };
}
