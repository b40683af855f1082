// The servers of two commits, for `diff`. A server that has no snapshot in a commit is built and booted.

import { posix, resolve } from 'node:path';
import { Failure, parseSaved, quote, SNAPSHOT_FOLDER } from '../../core/model/index.js';
import { pathWithin, readIfPresent } from '../../files/index.js';
import type { BaseFiles } from '../check/evaluate.js';
import { groupByMain, joinVariants } from '../check/variants.js';
import { isListedAsExternal, keepsSnapshot, listServerNames } from '../config/baseline-mode.js';
import { buildConfig, CONFIG_NAME } from '../config/config.js';
import { type FileSet, readFileSet, toFileName } from '../config/files.js';
import { nameMain } from '../config/variants.js';
import { type Commit, createCommitReader, git } from '../git.js';
import { type BuildRequest, buildCommit, captureBuilt } from './build.js';
import { CommitFault } from './copy.js';

/**
 * One server's manifest: from a snapshot, a saved `tools/list` result or a built commit. `path` is the file in the
 * checkout that its findings point at.
 */
export interface SavedServer extends ReturnType<typeof parseSaved> {
  text?: string;
  path: string;
  external?: boolean;
}

/** By the name of the snapshot's file. One in another folder is named with it, as in `packages/a/server`. */
export type SavedServers = Map<string, SavedServer>;

export interface NamedCommit extends Commit {
  ref: string;
}

interface Request extends Pick<BuildRequest, 'options' | 'print'> {
  /** Whether the server was asked for. No other is built. */
  isWanted(name: string): boolean;
}

interface Tree extends NamedCommit {
  /** The files in and below the current folder. */
  paths: string[];
}

/** What one folder holds in one commit. */
interface Project {
  commit: NamedCommit;
  folder: string;
  /** Whether the commit has this folder at all. */
  exists: boolean;
  /** The config, and the clients' files that it points at. */
  files: BaseFiles;
  servers: SavedServers;
}

const nameServer = (folder: string, name: string): string => posix.join(folder, toFileName(name));

/** The folder of the project whose snapshot is at `path`, if that is one. */
function findSnapshotOwner(path: string): string | undefined {
  const { dir, ext } = posix.parse(path);
  return ext === '.json' && posix.basename(dir) === SNAPSHOT_FOLDER ? posix.dirname(dir) : undefined;
}

async function readTree(commit: NamedCommit): Promise<Tree> {
  const paths = await git('.', ['ls-tree', '-r', '-z', '--name-only', commit.sha]);
  if (paths === undefined) throw new Failure(`git cannot list the files of ${quote(commit.ref)}`);
  return { ...commit, paths: paths.split('\0').filter(Boolean) };
}

async function readProject(tree: Tree, folder: string): Promise<Project> {
  const read = createCommitReader(tree);
  const files = await readFileSet(resolve(folder, CONFIG_NAME), read);
  const external = listServerNames(files).filter((name) => isListedAsExternal(files, name));
  const servers: SavedServers = new Map();
  for (const path of tree.paths.filter((one) => findSnapshotOwner(one) === folder)) {
    const { name } = posix.parse(path);
    const isExternal = external.some((one) => toFileName(one) === name);
    if (!isExternal && !keepsSnapshot(files, name)) continue;
    const text = (await read(resolve(path))) ?? '';
    const place = pathWithin(tree.root, resolve(path)) ?? path;
    const saved = parseSaved(text, `${tree.ref}:${path}`);
    servers.set(posix.join(folder, name), { ...saved, text, path: place, external: isExternal });
  }
  const exists =
    resolve(folder) === resolve(tree.root) ||
    tree.paths.some((path) => folder === '.' || path.startsWith(`${folder}/`));
  return { commit: tree, folder, exists, files, servers };
}

/**
 * Builds the commit, and adds the servers that `serverFiles` name and that have no snapshot. A commit without a config
 * or without `build` borrows that of `head`.
 */
async function addBuilt(project: Project, serverFiles: FileSet, head: FileSet, request: Request): Promise<void> {
  const { commit, folder, files, servers } = project;
  const missing = listServerNames(serverFiles).filter((name) => {
    const key = nameServer(folder, name);
    return !servers.has(key) && request.isWanted(key) && !isListedAsExternal(serverFiles, name);
  });
  if (missing[0] === undefined) return;
  const path = resolve(folder, CONFIG_NAME);
  const problem = `${quote(commit.ref)} has no snapshot of ${quote(nameServer(folder, missing[0]))}`;
  if (![files, head].some(({ main }) => main?.content.build !== undefined || main?.content.snapshot === false))
    throw new Failure(`${problem}; to have that commit built, add \`build\` to ${posix.join(folder, CONFIG_NAME)}`);
  try {
    const config = await buildCommit({ ...request, commit, path, head: await buildConfig(path, head) });
    const targets = config.targets.filter((target) => missing.includes(nameMain(target)));
    const names = targets.map(({ name }) => name);
    const outcomes = await captureBuilt(config, names, request.print);
    const listed = targets.flatMap((target) => {
      const live = outcomes.get(target.name);
      if (live instanceof CommitFault) throw live;
      return live ? { target, live } : [];
    });
    const place = pathWithin(commit.root, path) ?? path;
    for (const group of groupByMain(listed)) {
      const manifest = joinVariants(group, undefined);
      if (manifest) servers.set(nameServer(folder, group[0].target.name), { manifest, toolsOnly: false, path: place });
    }
  } catch (error) {
    throw error instanceof CommitFault ? new Failure(`${problem}, and ${error.message}`) : error;
  }
}

/** For one folder, drops the servers that left the config, and adds to both commits those that must be built. */
async function completeProject(before: Project, after: Project, request: Request): Promise<void> {
  const { folder } = after;
  const checkout = await readFileSet(resolve(folder, CONFIG_NAME), readIfPresent);
  // The newest config: the working tree's, or else the later commit's.
  const head = checkout.main ? checkout : after.files;
  const buildsBase = [before.files, after.files, head].some(({ main }) => main?.content.snapshot === false);
  // A subfolder's config that has neither snapshots nor `"snapshot": false` is taken for an example or a test fixture.
  if (!buildsBase && folder !== '.' && before.servers.size + after.servers.size === 0) return;
  if (after.files.broken[0]) throw new Failure(`in ${quote(after.commit.ref)}, ${after.files.broken[0].fault}`);

  // The snapshot of a deleted server is often left behind.
  const remaining = listServerNames(after.files);
  for (const name of listServerNames(before.files))
    if (!remaining.some((one) => toFileName(one) === toFileName(name))) after.servers.delete(nameServer(folder, name));

  const predatesConfig = ({ exists, files, servers }: Project): boolean => exists && !files.main && servers.size === 0;
  // A commit from before driftgate was adopted is taken to have the servers that `head` names.
  const borrowsConfig = predatesConfig(before);
  if (borrowsConfig && !head.main && [...after.servers.keys()].some(request.isWanted))
    throw new Failure(
      `${quote(before.commit.ref)} has no snapshot to compare with, and no config says how to build it`,
    );
  await addBuilt(before, borrowsConfig ? head : before.files, head, request);
  await addBuilt(after, borrowsConfig && predatesConfig(after) ? head : after.files, head, request);
}

/** The servers of two commits, in and below the current folder. */
export async function readCommits(
  commits: [NamedCommit, NamedCommit],
  request: Request,
): Promise<[SavedServers, SavedServers]> {
  const trees = await Promise.all([readTree(commits[0]), readTree(commits[1])]);
  const folders = trees
    .flatMap(({ paths }) => paths)
    .flatMap((path) => findSnapshotOwner(path) ?? (posix.basename(path) === CONFIG_NAME ? posix.dirname(path) : []));
  const servers: [SavedServers, SavedServers] = [new Map(), new Map()];
  for (const folder of new Set(['.', ...folders])) {
    const [before, after] = await Promise.all([readProject(trees[0], folder), readProject(trees[1], folder)]);
    await completeProject(before, after, request);
    for (const [name, server] of before.servers) servers[0].set(name, server);
    for (const [name, server] of after.servers) servers[1].set(name, server);
  }
  return servers;
}
