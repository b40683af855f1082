// The input `commit-snapshot`. The check works out the new files, which takes only read access, and leaves them in its
// report. The same step or a later job commits them.

import { writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { info, warning } from '@actions/core';
import * as z from 'zod/mini';
import {
  asList,
  Failure,
  formatSnapshot,
  isObject,
  type Json,
  parseSnapshot,
  quote,
  SNAPSHOT_FOLDER,
  sameJson,
  sha256,
} from '../core/model/index.js';
import type { CommitResult, Report, SnapshotUpdate } from '../core/report/index.js';
import { pathWithin } from '../files/index.js';
import { createTempFolder } from '../mcp/index.js';
import {
  type FileSet,
  findRawEntries,
  git,
  groupByMain,
  type Inputs,
  joinVariants,
  type ListedServer,
  parseReplaceable,
  readFileSet,
  toFileName,
} from '../project/index.js';
import { type Api, ApiError, encodePath, orApiError } from './api.js';
import { createReader, findMergeBase } from './base.js';
import { JOB_LOGIN } from './comment.js';
import { isDependabot, isEnterpriseServer, isFork, type Pull, pullShape, readServerUrl } from './payloads.js';

/**
 * The commit's message has a trailer for each file, which tells a later run that the action wrote it. The tree is named
 * so that a commit which someone has amended no longer counts. The path is hashed, since commitlint limits a line's length.
 */
function formatTrailer(tree: string, path: string): string {
  return `Driftgate-Snapshot: ${tree} ${sha256(path).slice(0, 12)}`;
}

const objectShape = z.object({ sha: z.string() });
const refShape = z.object({ object: objectShape });
const gitCommitShape = z.object({ message: z.string(), tree: objectShape, parents: z.array(objectShape) });
type GitCommit = z.infer<typeof gitCommitShape>;
const createdShape = z.extend(objectShape, { author: z.nullish(z.object({ name: z.nullish(z.string()) })) });

/** Git's three-way merge; `undefined` on a conflict. */
async function mergeTexts(texts: { ours: string; base: string; theirs: string }): Promise<string | undefined> {
  const { path, remove } = createTempFolder();
  await Promise.all(Object.entries(texts).map(([name, text]) => writeFile(join(path, name), text)));
  return git(path, ['merge-file', '--stdout', 'ours', 'base', 'theirs']).finally(remove);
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
async function adaptToBranch(
  group: [ListedServer, ...ListedServer[]],
  onBranch: string | undefined,
): Promise<string | undefined> {
  const { text = '' } = group[0].committed;
  const stored = parseReplaceable(text, group[0].target.snapshot);
  const whole = joinVariants(group, stored);
  if (!whole) return undefined;
  const wanted = formatSnapshot(whole);
  const branch = onBranch && reformat(onBranch);
  const merged = stored && formatSnapshot(stored);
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
  stale: ListedServer[],
  root: string,
): Promise<SnapshotUpdate | undefined> {
  const planFile = async (group: [ListedServer, ...ListedServer[]]): Promise<SnapshotUpdate['files'][number]> => {
    const path = pathWithin(root, group[0].target.snapshot) ?? '';
    return { path, text: await adaptToBranch(group, await api.file(path, head.sha)) };
  };
  const files = await orApiError(Promise.all(groupByMain(stale).map(planFile)));
  if (!(files instanceof ApiError)) return { head: head.sha, files };
  info(`The branch's snapshots could not be read. ${files.message}`);
  return undefined;
}

/** The pull request to commit to, and the config whose snapshots may be written. No part of it comes from a report. */
interface CommitTarget {
  api: Api;
  pull: Pull;
  /** The repository's top folder. */
  root: string;
  configPath: string;
}

/** The path of a server's snapshot, from the repository's root. */
function locateSnapshot({ root, configPath }: CommitTarget, server: string): string {
  return posix.join(pathWithin(root, dirname(configPath)) ?? '', SNAPSHOT_FOLDER, `${toFileName(server)}.json`);
}

/** The keys of an entry that say which server it is. Clients spell `url` in several ways. */
const LAUNCH_KEY = /^(?:command|args|cwd|env|headers|\w*url)$/i;

function listLaunchSettings(files: FileSet, server: string): Json[] {
  const entries = findRawEntries(files, server).flatMap(asList).filter(isObject);
  return entries.map((entry) => Object.fromEntries(Object.entries(entry).filter(([key]) => LAUNCH_KEY.test(key))));
}

/**
 * The external servers that the pull request starts and reaches just as before, so that any change is the vendor's.
 * The configs are read from GitHub, since a report could leave out that a server is external.
 */
async function listUntouchedExternals(
  { api, pull, root, configPath }: CommitTarget,
  report: Report,
): Promise<string[]> {
  const readConfigAt = (ref: string) => readFileSet(configPath, createReader(api, root, ref));
  const [before, after] = await Promise.all([
    findMergeBase(api, pull.base.ref, pull.head.sha).then(readConfigAt),
    readConfigAt(pull.head.sha),
  ]);
  const externals = new Set([
    ...[before, after].flatMap(({ main }) => asList(main?.content.external).map(String)),
    ...report.servers.filter(({ external }) => external).map(({ name }) => name),
  ]);
  return [...externals].filter(
    (name) => before.broken.length > 0 || sameJson(listLaunchSettings(before, name), listLaunchSettings(after, name)),
  );
}

/**
 * Another job may have written the report. So it can only choose among the snapshot files of the target's config, and
 * each file is written anew from what it parses to.
 */
function verifyFiles(target: CommitTarget, files: SnapshotUpdate['files'], { servers }: Report): Map<string, string> {
  const allowed = servers
    .filter(({ stale }) => stale)
    .map(({ name, variantOf }) => locateSnapshot(target, variantOf ?? name));
  const verified = new Map<string, string>();
  for (const { path, text = '' } of files) {
    if (!allowed.includes(path)) {
      throw new Failure(
        `the report would write ${quote(path)}, which is no stale server's snapshot beside this step's config; give this step the same \`working-directory\` and \`config\` as the check`,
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
  if (paths.some((path) => message.includes(formatTrailer(tree.sha, path)))) return true;
  if (!message.includes(tree.sha) || !parents[0]) return false;
  return wasJustWritten(api, await api.get(gitCommitShape, `/git/commits/${parents[0].sha}`), paths);
}

function formatMessage(tree: string, paths: string[], pull: Pull): string {
  // Without this mark, Dependabot stops rebasing a branch that someone else has pushed to.
  const mark = isDependabot(pull) ? ['[dependabot skip]', ''] : [];
  const subject = `chore: update the MCP ${paths.length === 1 ? 'snapshot' : 'snapshots'}`;
  return [subject, '', ...mark, ...paths.map((path) => formatTrailer(tree, path))].join('\n');
}

async function pushCommit({ api, pull: checked }: CommitTarget, files: Map<string, string>): Promise<CommitResult> {
  const parent = checked.head.sha;
  const paths = [...files.keys()];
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
  const waits = (author?.name ?? JOB_LOGIN) === JOB_LOGIN;
  const enterpriseServer = isEnterpriseServer(new URL(readServerUrl()).hostname) || undefined;
  return { outcome: 'committed', sha, waits, enterpriseServer };
}

function explainRefusal({ kind, status, reason }: ApiError): CommitResult {
  if (/protected branch|rule violations/i.test(reason)) return { outcome: 'protected', refusal: reason };
  return { outcome: kind === 'forbidden' && status === 403 ? 'forbidden' : 'failed' };
}

async function commitSnapshots(target: CommitTarget, report: Report): Promise<CommitResult> {
  const update = report.fix?.update;
  if (isFork(target.pull)) return { outcome: 'fork' };
  if (report.servers.some(({ stale, varyingText }) => stale && varyingText)) return { outcome: 'unstable' };
  if (!update?.files.length) return { outcome: 'failed' };
  if (update.head !== target.pull.head.sha) return { outcome: 'moved' };

  const untouched = await listUntouchedExternals(target, report);
  const skipped = untouched.filter((name) => update.files.some(({ path }) => path === locateSnapshot(target, name)));
  const files = update.files.filter(({ path }) => !skipped.some((name) => path === locateSnapshot(target, name)));
  if (files.length === 0) return { outcome: 'external', skipped };
  if (files.some(({ text }) => text === undefined)) return { outcome: 'behind' };
  const result = await pushCommit(target, verifyFiles(target, files, report));
  return skipped.length > 0 ? { ...result, skipped } : result;
}

/**
 * With `commit-snapshot`, commits the report's new snapshots on top of the commit that was checked. Returns the report
 * with what came of it.
 */
export async function commitIfAsked(target: CommitTarget, report: Report, inputs: Inputs): Promise<Report> {
  const { fix, servers } = report;
  if (!inputs.commitSnapshot || !fix || fix.staleBase !== undefined || !servers.some(({ stale }) => stale))
    return report;
  const result = await orApiError(commitSnapshots(target, report));
  if (result instanceof ApiError) warning(`The snapshot could not be committed. ${result.message}`);
  return { ...report, fix: { ...fix, commit: result instanceof ApiError ? explainRefusal(result) : result } };
}
