import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { Failure, quote } from '../../core/model/index.js';
import { collectText, pathWithin, type Reader } from '../../files/index.js';
import { findRepositoryRoot, git } from './git.js';

const MOST_LINKS = 8;

/** Reads files as they are in the commit that the checkout and `ref` have in common. */
export async function openGitBase(configPath: string, ref: string): Promise<Reader> {
  const folder = dirname(configPath);
  const root = await findRepositoryRoot(folder);
  if (root === undefined) throw new Failure('`--base` needs git, and a folder inside a git repository');
  const commit = (await git(folder, ['merge-base', '--end-of-options', 'HEAD', ref]))?.trim();
  if (!commit) {
    throw new Failure(
      `git finds no commit that HEAD shares with ${quote(ref)}; check the name, or fetch it with more history`,
    );
  }
  const read = async (path: string, links: number): Promise<string | undefined> => {
    const inRepository = pathWithin(root, path) ?? pathWithin(root, join(realpathSync(folder), relative(folder, path)));
    if (inRepository === undefined) return undefined;
    const name = `${inRepository} in the base commit`;
    const listed = await git(root, ['--literal-pathspecs', 'ls-tree', commit, '--', inRepository]);
    if (listed === '') return undefined;
    const content = await git(root, ['cat-file', 'blob', `${commit}:${inRepository}`], (output) =>
      collectText(output, name),
    );
    if (content === undefined) throw new Failure(`git cannot read ${name}`);
    const isLink = listed?.startsWith('120000') && links < MOST_LINKS;
    return isLink ? read(join(root, dirname(inRepository), content), links + 1) : content;
  };
  return (path) => read(path, 0);
}
