import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { Failure, quote } from '../core/model/index.js';
import { collectText, pathWithin, type Reader } from '../files/index.js';
import { inheritEnvironment } from '../mcp/index.js';

/** What git printed, or `undefined` if it failed or is not installed. */
export async function git(
  folder: string,
  args: string[],
  collect: (output: AsyncIterable<Uint8Array>) => Promise<string> = text,
): Promise<string | undefined> {
  const env = inheritEnvironment();
  const child = spawn('git', args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'ignore'], windowsHide: true });
  const succeeded = new Promise<boolean>((resolve) => {
    child.on('error', () => resolve(false));
    child.on('close', (code) => resolve(code === 0));
  });
  const output = await collect(child.stdout);
  return (await succeeded) ? output : undefined;
}

/** The top of the work tree that holds `folder`. */
export async function findRepositoryRoot(folder: string): Promise<string | undefined> {
  return (await git(folder, ['rev-parse', '--show-toplevel']))?.replace(/\r?\n$/, '');
}

/** Without git, or outside a repository, both are missing. */
export interface GitCheckout {
  root?: string;
  head?: { sha: string; parents: string[] };
}

/** Reads the parents from the raw commit object, which has them even in a clone of depth 1. */
export async function inspectCheckout(folder: string): Promise<GitCheckout> {
  const [found, object] = await Promise.all([
    git(folder, ['rev-parse', '--show-toplevel', 'HEAD']),
    git(folder, ['cat-file', 'commit', 'HEAD']),
  ]);
  const [, root, sha] = /^(.*?)\r?\n(\w+)\s*$/s.exec(found ?? '') ?? [];
  if (sha === undefined || object === undefined) return {};
  return { root, head: { sha, parents: object.split('\n\n', 1)[0]?.match(/(?<=^parent )\w+$/gm) ?? [] } };
}

/** A commit of the repository whose work tree starts at `root`. */
export interface Commit {
  root: string;
  sha: string;
}

/** The commit that the checkout and `ref` have in common, and a reader of its files. */
export async function openGitBase(folder: string, ref: string): Promise<{ commit: Commit; read: Reader }> {
  const root = await findRepositoryRoot(folder);
  if (root === undefined) throw new Failure('`--base` needs git, and a folder inside a git repository');
  const sha = (await git(folder, ['merge-base', '--end-of-options', 'HEAD', ref]))?.trim();
  if (!sha) {
    throw new Failure(
      `git finds no commit that HEAD shares with ${quote(ref)}; check the name, or fetch it with more history`,
    );
  }
  const commit = { root, sha };
  return { commit, read: createCommitReader(commit, folder) };
}

const MAX_LINKS = 8;

/** Reads files as they are in a commit. `folder` may lead into the work tree through a symbolic link. */
export function createCommitReader({ root, sha }: Commit, folder = root): Reader {
  const read = async (path: string, links: number): Promise<string | undefined> => {
    const inRepository = pathWithin(root, path) ?? pathWithin(root, join(realpathSync(folder), relative(folder, path)));
    if (inRepository === undefined) return undefined;
    const name = `${inRepository} in the commit ${sha.slice(0, 7)}`;
    const listed = await git(root, ['--literal-pathspecs', 'ls-tree', sha, '--', inRepository]);
    if (listed === '') return undefined;
    const content = await git(root, ['cat-file', 'blob', `${sha}:${inRepository}`], (output) =>
      collectText(output, name),
    );
    if (content === undefined) throw new Failure(`git cannot read ${name}`);
    const isLink = listed?.startsWith('120000') && links < MAX_LINKS;
    return isLink ? read(join(root, dirname(inRepository), content), links + 1) : content;
  };
  return (path) => read(path, 0);
}

/** The file that git knows as `REF:path`; `undefined` if there is none. */
export async function readBlob(name: string): Promise<string | undefined> {
  const id = (await git('.', ['rev-parse', '--verify', '--quiet', '--end-of-options', name]))?.trim();
  return id ? git('.', ['cat-file', 'blob', id], (output) => collectText(output, name)) : undefined;
}
