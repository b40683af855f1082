// A temporary copy of a commit. It is a repository of its own, so that nothing done in it reaches the user's.

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, quote } from '../../core/model/index.js';
import { runCommand } from '../../mcp/index.js';
import { type Commit, git } from '../git.js';

/** Where a commit is fetched from if the checkout lacks it. */
interface Remote {
  /** The host, such as `https://github.com`. The credential goes to no other. */
  server: string;
  repository: string;
  token: string;
}

export interface Source {
  remote?: Remote;
  /** Prints a line to the log at once. */
  print(line: string): void;
}

/** The commit was fetched, and it is the commit that does not work. */
export class CommitFault extends Failure {
  constructor(
    readonly step: 'build' | 'boot',
    message: string,
  ) {
    super(message);
  }
}

const MAX_GIT_SECONDS = 600;

/** Git takes these settings from its environment, so the token is in no file and no command line. */
function buildGitEnvironment(origin: string | undefined, remote: Remote | undefined): NodeJS.ProcessEnv {
  const settings = [
    ['core.hooksPath', '/dev/null'],
    ['maintenance.auto', 'false'],
  ];
  if (origin) settings.push(['remote.origin.url', origin]);
  if (remote) {
    const { server, token } = remote;
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    settings.push(
      [`http.${server}/.extraheader`, `Authorization: Basic ${basic}`],
      [`url.${server}/.insteadOf`, `git@${new URL(server).hostname}:`],
    );
  }
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env: NodeJS.ProcessEnv = { GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' };
  for (const [at, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + at}`] = key;
    env[`GIT_CONFIG_VALUE_${first + at}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: String(first + settings.length) };
}

/** Copies the submodules that the checkout has too, each at the commit that the copy names. */
async function copySubmodules(root: string, copy: string, source: Source): Promise<void> {
  if (!existsSync(join(copy, '.gitmodules'))) return;
  const index = (await git(copy, ['ls-files', '--stage', '-z'])) ?? '';
  for (const [, sha = '', path = ''] of index.matchAll(/(?:^|\0)160000 (\w+) 0\t([^\0]+)/g)) {
    if (!existsSync(join(root, path, '.git'))) continue;
    // A submodule that is gone must not block the pull request that replaces it.
    await copyCommit({ root: join(root, path), sha }, join(copy, path), source).catch(() => {
      throw new CommitFault('build', `its submodule ${quote(path)} could not be fetched`);
    });
  }
}

/** Checks a commit out in the folder `copy`, without its history. */
export async function copyCommit({ root, sha }: Commit, copy: string, { remote, print }: Source): Promise<void> {
  mkdirSync(copy, { recursive: true });
  const url = (await git(root, ['config', 'remote.origin.url']))?.trim();
  // No variable that holds the token reaches git, so the token is taken out of the URL. It is sent in a header.
  const origin = remote && url?.includes(remote.token) ? url.replace(/(?<=\/\/)[^/]*@/, '') : url;
  const env = buildGitEnvironment(origin, remote);
  const output: string[] = [];
  const succeeds = async (...args: string[]): Promise<boolean> => {
    const result = await runCommand(['git', ...args], { cwd: copy, env, timeout: MAX_GIT_SECONDS });
    if (result.fault) output.push(...result.output, `git ${args[0]} ${result.fault.how}`);
    return !result.fault;
  };

  await succeeds('init', '--quiet', '--template=', `--object-format=${sha.length > 40 ? 'sha256' : 'sha1'}`);
  // Any source will do, since git checks what it receives against the commit's id.
  const sources = [root, ...(origin ? ['origin'] : []), ...(remote ? [`${remote.server}/${remote.repository}`] : [])];
  for (const source of sources) {
    if (!(await succeeds('fetch', '--quiet', '--depth=1', '--no-tags', source, sha))) continue;
    if (await succeeds('checkout', '--quiet', '--detach', sha)) return copySubmodules(root, copy, { remote, print });
  }
  for (const line of output) print(`  │ ${line}`);
  throw new Failure(`git could not fetch the commit ${sha.slice(0, 7)} in order to build it; the log has git's output`);
}
