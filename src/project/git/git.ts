import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';

/** What git printed, or `undefined` if it failed or is not installed. */
export async function git(
  folder: string,
  args: string[],
  collect: (output: AsyncIterable<Uint8Array>) => Promise<string> = text,
): Promise<string | undefined> {
  const child = spawn('git', args, { cwd: folder, stdio: ['ignore', 'pipe', 'ignore'], windowsHide: true });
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
export interface Checkout {
  root?: string;
  head?: { sha: string; parents: string[] };
}

/** Reads the parents from the raw commit object, which has them even in a clone of depth 1. */
export async function inspectCheckout(folder: string): Promise<Checkout> {
  const [found, object] = await Promise.all([
    git(folder, ['rev-parse', '--show-toplevel', 'HEAD']),
    git(folder, ['cat-file', 'commit', 'HEAD']),
  ]);
  const [, root, sha] = /^(.*?)\r?\n(\w+)\s*$/s.exec(found ?? '') ?? [];
  if (sha === undefined || object === undefined) return {};
  return { root, head: { sha, parents: object.split('\n\n', 1)[0]?.match(/(?<=^parent )\w+$/gm) ?? [] } };
}
