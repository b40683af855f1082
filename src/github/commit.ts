// The input `commit-snapshot`. The check works out the new files, which takes only read access, and leaves them in its
// report. The same step or a later job commits them.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { info, warning } from '@actions/core';
import * as z from 'zod/mini';
import { Failure, formatSnapshot, parseSnapshot, quote, SNAPSHOT_FOLDER } from '../core/model/index.js';
import type { CommitResult, Report, SnapshotUpdate } from '../core/report/index.js';
import { pathWithin } from '../files/index.js';
import { git, type Inputs, type Listed, toFileName } from '../project/index.js';
import { type Api, ApiError, encodePath, orApiError } from './api.js';
import { JOB_LOGIN } from './comment.js';
import { isDependabot, isFork, type Pull, pullShape } from './payloads.js';

/**
 * Starts a line of the commit's message for each file, which tells a later run that the action wrote it. The tree is
 * named so that a commit which someone has amended no longer counts.
 */
const formatTrailer = (tree: string): string => `Driftgate-Snapshot: ${tree} `;

const objectShape = z.object({ sha: z.string() });
const refShape = z.object({ object: objectShape });
const gitCommitShape = z.object({ message: z.string(), tree: objectShape, parents: z.array(objectShape) });
type GitCommit = z.infer<typeof gitCommitShape>;
const createdShape = z.extend(objectShape, { author: z.nullish(z.object({ name: z.nullish(z.string()) })) });

/** Git's three-way merge; `undefined` on a conflict. */
async function mergeTexts(texts: { ours: string; base: string; theirs: string }): Promise<string | undefined> {
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'driftgate-'));
  try {
    await Promise.all(Object.entries(texts).map(([name, text]) => writeFile(join(folder, name), text)));
    return await git(folder, ['merge-file', '--stdout', 'ours', 'base', 'theirs']);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A snapshot as `driftgate snapshot` writes it; `undefined` if the text is none. */
function reformat(text: string): string | undefined {
  try {
    return formatSnapshot(parseSnapshot(text, 'the snapshot'));
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/**
 * The snapshot that the branch needs. The server was booted from the merge commit, so what it lists includes the base's
 * newer changes, which the branch must not get. `undefined` if the result would not merge with the base.
 */
async function adaptToBranch({ live, committed }: Listed, onBranch: string | undefined): Promise<string | undefined> {
  const wanted = formatSnapshot(live);
  const [branch, merged] = [onBranch && reformat(onBranch), committed.value && formatSnapshot(committed.value)];
  if (branch === merged) return wanted;
  if (!branch || !merged) return undefined;
  const adapted = await mergeTexts({ ours: branch, base: merged, theirs: wanted });
  const remerged = adapted && (await mergeTexts({ ours: adapted, base: branch, theirs: merged }));
  return remerged === wanted ? adapted : undefined;
}

/** The files that would bring the stale servers' snapshots up to date; `undefined` if the branch cannot be read. */
export async function planUpdate(
  api: Api,
  { head }: Pull,
  stale: Listed[],
  root: string,
): Promise<SnapshotUpdate | undefined> {
  const planFile = async (server: Listed): Promise<SnapshotUpdate['files'][number]> => {
    const path = pathWithin(root, server.target.snapshot) ?? '';
    return { path, text: await adaptToBranch(server, await api.file(path, head.sha)) };
  };
  const files = await orApiError(Promise.all(stale.map(planFile)));
  if (!(files instanceof ApiError)) return { head: head.sha, files };
  info(`The branch's snapshots could not be read. ${files.message}`);
  return undefined;
}

/**
 * Another job may have written the report. So it can only choose among the snapshot files of `folder`, which comes from
 * this step's inputs, and each file is written anew from what it parses to.
 */
function verifyFiles({ files }: SnapshotUpdate, { servers }: Report, folder: string): Map<string, string> {
  const snapshots = posix.join(folder, SNAPSHOT_FOLDER);
  const allowed = servers.filter(({ stale }) => stale).map(({ name }) => `${snapshots}/${toFileName(name)}.json`);
  const verified = new Map<string, string>();
  for (const { path, text = '' } of files) {
    if (!allowed.includes(path)) {
      throw new Failure(
        `the report would write ${quote(path)}, which is no stale server's snapshot in ${quote(snapshots)}; give this step the same \`working-directory\` and \`config\` as the check`,
      );
    }
    const snapshot = reformat(text);
    if (!snapshot) throw new Failure(`the report's text for ${quote(path)} is not a snapshot`);
    verified.set(path, snapshot);
  }
  return verified;
}

/** Whether the action has written one of these files since anyone else pushed. Several steps may each add a commit. */
async function wasJustWritten(api: Api, { message, tree, parents }: GitCommit, paths: string[]): Promise<boolean> {
  const trailer = formatTrailer(tree.sha);
  const trailers = message.split('\n').filter((line) => line.startsWith(trailer));
  if (paths.some((path) => trailers.includes(trailer + path))) return true;
  if (trailers.length === 0 || !parents[0]) return false;
  return wasJustWritten(api, await api.get(gitCommitShape, `/git/commits/${parents[0].sha}`), paths);
}

function formatMessage(tree: string, paths: string[], pull: Pull): string {
  // Without this mark, Dependabot stops rebasing a branch that someone else has pushed to.
  const mark = isDependabot(pull) ? ['[dependabot skip]', ''] : [];
  const subject = `Update the MCP ${paths.length === 1 ? 'snapshot' : 'snapshots'}`;
  return [subject, '', ...mark, ...paths.map((path) => formatTrailer(tree) + path)].join('\n');
}

async function pushCommit(api: Api, checked: Pull, files: Map<string, string>): Promise<CommitResult> {
  const [parent, paths] = [checked.head.sha, [...files.keys()]];
  const pull = await api.get(pullShape, `/pulls/${checked.number}`);
  if (pull.state === 'closed' || pull.head.sha !== parent) return { outcome: 'moved' };
  // A pull request from the default branch must not become a way to change that branch without review.
  if (!pull.head.ref || pull.head.ref === pull.base.repo?.default_branch) return { outcome: 'protected' };
  const head = await api.get(gitCommitShape, `/git/commits/${parent}`);
  if (await wasJustWritten(api, head, paths)) return { outcome: 'unstable' };

  const entries = [...files].map(([path, content]) => ({ path, mode: '100644', type: 'blob', content }));
  const tree = await api.create(objectShape, '/git/trees', { base_tree: head.tree.sha, tree: entries });
  const commit = { message: formatMessage(tree.sha, paths, pull), tree: tree.sha, parents: [parent] };
  const { sha, author } = await api.create(createdShape, '/git/commits', commit);

  // GitHub refuses an update that is no fast-forward, but a branch that was reset to an older commit would take one.
  const branch = `heads/${encodePath(pull.head.ref)}`;
  const readTip = async (): Promise<string> => (await api.get(refShape, `/git/ref/${branch}`)).object.sha;
  if ((await readTip()) !== parent) return { outcome: 'moved' };
  const refusal = await orApiError(api.send('PATCH', `/git/refs/${branch}`, { sha, force: false }));
  if (refusal instanceof ApiError) {
    const tip = await readTip();
    if (tip === parent) throw refusal;
    if (tip !== sha) return { outcome: 'moved' };
  }
  info(`Committed ${paths.map((path) => quote(path)).join(', ')} as ${sha}.`);
  return { outcome: 'committed', sha, waits: (author?.name ?? JOB_LOGIN) === JOB_LOGIN };
}

function explainRefusal({ kind, status, message }: ApiError): CommitResult['outcome'] {
  if (/protected branch|rule violations/i.test(message)) return 'protected';
  return kind === 'forbidden' && status === 403 ? 'forbidden' : 'failed';
}

async function commitSnapshots(api: Api, pull: Pull, report: Report, folder: string): Promise<CommitResult> {
  const update = report.fix?.update;
  if (isFork(pull)) return { outcome: 'fork' };
  if (report.servers.some(({ stale, varyingText }) => stale && varyingText)) return { outcome: 'unstable' };
  if (!update?.files.length) return { outcome: 'failed' };
  if (update.head !== pull.head.sha) return { outcome: 'moved' };
  if (update.files.some(({ text }) => text === undefined)) return { outcome: 'behind' };
  const result = await orApiError(pushCommit(api, pull, verifyFiles(update, report, folder)));
  if (!(result instanceof ApiError)) return result;
  warning(`The snapshot could not be committed. ${result.message}`);
  return { outcome: explainRefusal(result) };
}

/**
 * With `commit-snapshot`, commits the report's new snapshots on top of the commit that was checked, all of them or none.
 * Returns the report with what came of it. `folder` holds the config, from the repository's root.
 */
export async function commitOrOffer(
  api: Api,
  pull: Pull,
  report: Report,
  inputs: Inputs,
  folder: string,
): Promise<Report> {
  const { fix } = report;
  if (!fix || fix.staleBase !== undefined || !report.servers.some(({ stale }) => stale)) return report;
  // A step that leaves the comment to another job does not know whether that job commits.
  const offer = inputs.comment && !isFork(pull) ? ({ outcome: 'offered' } as const) : undefined;
  const commit = inputs.commitSnapshot ? await commitSnapshots(api, pull, report, folder) : offer;
  return { ...report, fix: { ...fix, commit } };
}
