import { decodeRecord, NOTHING_SHOWN, type ShownRecord } from '../core/report/index.js';
import type { Api } from './api.js';
import { ApiError } from './api-error.js';
import { findOwnPosts, readMarkerData } from './marker.js';
import { commentShape } from './payloads.js';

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
