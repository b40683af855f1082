// What the action posts: the comment on a pull request, and the issue of a scheduled run.

import { clip, quote } from '../core/model/index.js';
import {
  COMMENT,
  decodeRecord,
  NOTHING_SHOWN,
  type Report,
  renderMarkdown,
  type ServerReport,
  type ShownRecord,
} from '../core/report/index.js';
import { type Api, ApiError, orApiError } from './api.js';
import { commentShape, issueShape, reactionShape, userShape } from './payloads.js';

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

function readMarkerData({ body }: Post): string {
  return /^<!-- driftgate \w+ (\S*) -->/.exec(body ?? '')?.[1] ?? '';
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
async function findOwnPosts<T extends Post>(
  api: Api,
  posts: T[],
  scope: string,
  locate: (post: T) => string,
): Promise<T[]> {
  const marked = posts.filter(({ body }) => body?.startsWith(`<!-- driftgate ${scope} `));
  const by = (login: string | undefined): T[] => marked.filter(({ user }) => user && user.login === login);
  if (marked.length === 0 || by(JOB_LOGIN).length > 0) return by(JOB_LOGIN);
  const person = await unlessRefused(api.get(userShape, '/user'));
  if (person) return by(person.login);
  const bot = marked.find(({ user }) => user?.type === 'Bot');
  return bot ? by(await findAppLogin(api, locate(bot))) : [];
}

const MOST_POSTS = 3;

/** Where one step keeps its comment. */
export interface Thread {
  api: Api;
  pull: number;
  scope: string;
}

export interface Comment {
  path: string;
  body: string;
  /** Empty if it cannot be read, as in a comment of version 1.0. */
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
      record: decodeRecord(readMarkerData(comment), comment.updated_at ?? Number.MAX_SAFE_INTEGER) ?? NOTHING_SHOWN,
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
      if (!(error instanceof ApiError) || error.kind !== 'outage' || posts === MOST_POSTS) throw error;
      // The post may have been stored although it failed.
      if (await findComment(thread)) return;
    }
  }
}

/** The issue's body ends with a line like this for each drift so far, so later runs know what was already reported. */
const DIGEST_LINE = /^`[^`]*`: committed `[\w:]+`, live `[\w:]+`$/;
/** In bytes. The oldest digest lines that do not fit are dropped from the body, but remain in the issue's comments. */
const DIGESTS_ROOM = 15_000;
const LAYOUT = { ...COMMENT, limit: COMMENT.limit - DIGESTS_ROOM };

const locateIssue = ({ number }: { number: number }): string => `/issues/${number}`;

function listDrifted({ servers, findings }: Report): ServerReport[] {
  const changed = new Set(
    findings.filter(({ standing, label }) => !standing && label !== 'equivalent').map(({ server }) => server),
  );
  // A finding on the config belongs to no server.
  const all = changed.has('');
  return servers.filter(({ name, stale, error }) => error === undefined && (stale || all || changed.has(name)));
}

function formatDigests({ name, digests }: ServerReport): string {
  return `${quote(name)}: committed \`${digests?.before ?? 'none'}\`, live \`${digests?.after ?? 'none'}\``;
}

function splitBody(body: string): { text: string; digests: string[] } {
  const lines = body.split(/\r?\n/);
  const end = lines.findLastIndex((line) => line !== '' && !DIGEST_LINE.test(line)) + 1;
  return { text: `${lines.slice(0, end).join('\n')}\n`, digests: lines.slice(end).filter(Boolean) };
}

function appendDigests(text: string, digests: string[]): string {
  let room = COMMENT.limit - Buffer.byteLength(text);
  const lines = digests.map((line) => `\n${line}\n`);
  const kept = lines.toReversed().filter((line) => {
    room -= Buffer.byteLength(line);
    return room >= 0;
  });
  return text + kept.reverse().join('');
}

/**
 * Keeps one open issue while a scheduled run sees drift. An outage neither opens it nor closes it. The body reports the
 * first drift and a comment each later one, and no report is ever overwritten.
 */
export async function keepIssue(api: Api, scope: string, report: Report): Promise<void> {
  const drifted = listDrifted(report);
  if (drifted.length === 0 && report.verdict === 'error') return;
  const open = (await api.list(issueShape, '/issues', { state: 'open' })).filter((issue) => !issue.pull_request);
  const [issue] = await findOwnPosts(api, open, scope, locateIssue);
  if (drifted.length === 0) {
    if (issue) await api.send('PATCH', locateIssue(issue), { state: 'closed', state_reason: 'completed' });
    return;
  }

  const current = drifted.map(formatDigests);
  const describe = (head: string): string => appendDigests(head + renderMarkdown(report, LAYOUT), current);
  const title = clip(`MCP drift in ${drifted.map(({ name }) => name).join(', ')}`, 200);
  if (!issue) return void (await api.send('POST', '/issues', { title, body: describe(formatMarker(scope)) }));

  const { text, digests } = splitBody(issue.body ?? '');
  const unreported = current.filter((line) => !digests.includes(line));
  if (unreported.length === 0) return;
  // The comment goes first, so that a failure in between repeats the alert instead of losing it.
  await api.send('POST', `${locateIssue(issue)}/comments`, { body: describe('There is new drift.\n\n') });
  await api.send('PATCH', locateIssue(issue), { title, body: appendDigests(text, [...digests, ...unreported]) });
}
