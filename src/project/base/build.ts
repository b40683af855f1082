// Building a commit in a temporary copy, so that its servers can be booted.

import { cpSync, existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { Failure, type Manifest, quote } from '../../core/model/index.js';
import { pathWithin, type Reader, readIfPresent } from '../../files/index.js';
import { createServerRedactor, createTempFolder, runCommand } from '../../mcp/index.js';
import { captureTargets } from '../check/capture-targets.js';
import { resolveForSecrets } from '../check/conceal.js';
import { type Config, describesServer, readConfig, type Target } from '../config/config.js';
import { listFiles } from '../config/files.js';
import { fillKnownVariables } from '../config/variables.js';
import { type Commit, git } from '../git.js';
import type { Options } from '../options.js';
import { CommitFault, copyCommit, type Source } from './copy.js';
import { isolate } from './isolate.js';

const MAX_BUILD_SECONDS = 1200;

export interface BuildRequest extends Source {
  commit: Commit;
  /** The config's path in the checkout. */
  path: string;
  /** A commit that has no config, or no `build`, borrows this one's. */
  head?: Config;
  /** The flags or inputs, which apply to the commit's servers as they do to the checkout's. */
  options?: Options;
}

/** The commit's own config. `toCopy` gives the place of a file of the checkout. */
async function readOwnConfig({ path, head, options }: BuildRequest, toCopy: (path: string) => string): Promise<Config> {
  const lent = head && !existsSync(toCopy(path)) ? listFiles(head.fileSet) : [];
  const read: Reader = async (file) =>
    (await readIfPresent(file)) ?? lent.find((one) => toCopy(one.path) === file)?.text;
  // A command, a URL or a header that was given is meant for the servers that were asked for.
  const servers =
    options && (describesServer(options) || options.headers.length > 0)
      ? head?.targets.map(({ name }) => name)
      : undefined;
  try {
    return await readConfig({ ...options, config: toCopy(path), servers: servers ?? [] }, read);
  } catch (error) {
    throw error instanceof Failure ? new CommitFault('build', error.message) : error;
  }
}

/** Gives the copy the checkout's untracked files of variables. A tracked one is left out, since a pull request can edit it. */
async function copyEnvFiles(config: Config, top: string, root: string): Promise<void> {
  const paths = config.targets
    .flatMap(({ entry, folder }) =>
      ['.env', entry?.envFile ?? '.env'].map((name) => resolve(folder, fillKnownVariables(name, folder))),
    )
    .flatMap((path) => pathWithin(top, path) || [])
    .filter((path) => existsSync(join(root, path)));
  if (paths.length === 0) return;
  const untracked = (await git(root, ['--literal-pathspecs', 'ls-files', '--others', '-z', '--', ...paths]))?.split(
    '\0',
  );
  for (const path of paths.filter((one) => untracked?.includes(one)))
    cpSync(join(root, path), join(top, path), { force: false, dereference: true });
}

/** Takes the servers' secrets out of a line. A build may print its environment. */
function createRedactor(targets: Target[]): (line: string) => string {
  const redactors = resolveForSecrets(targets).map(createServerRedactor);
  return (line) => redactors.reduce((text, redact) => redact(text), line);
}

/** The commit's config in a copy that is ready to boot. The copy lasts until this process exits. */
export async function buildCommit(request: BuildRequest): Promise<Config> {
  const { commit, path, head, print } = request;
  const temp = createTempFolder().path;
  // A server may know the name of its folder.
  const top = join(temp, 'copy', basename(commit.root));
  await copyCommit(commit, top, request);
  const folder = existsSync(dirname(path)) ? realpathSync(dirname(path)) : dirname(path);
  const inRepository = pathWithin(commit.root, folder);
  if (inRepository === undefined) throw new Failure('a commit can be built only for a config inside the repository');
  const project = join(top, inRepository);
  const config = await readOwnConfig(request, (file) => join(project, relative(dirname(path), file)));
  if (!existsSync(project)) return { ...config, targets: [] };
  await copyEnvFiles(config, top, commit.root);

  const build = config.settings.build ?? head?.settings.build;
  const { lines, env, moveServer } = isolate(commit, { top, project, prefix: join(temp, 'prefix') }, build);
  const redact = createRedactor([...config.targets, ...(head?.targets ?? [])]);
  const onLine = (line: string): void => print(`  │ ${redact(line)}`);
  if (build !== undefined) print(`Building the commit ${commit.sha.slice(0, 7)} in a temporary copy.`);
  for (const line of lines) {
    const { fault } = await runCommand(line, { cwd: project, env, timeout: MAX_BUILD_SECONDS, onLine });
    if (fault) throw new CommitFault('build', `its \`build\` ${fault.how}`);
  }
  const targets = config.targets.map((target) => ({ ...target, resolve: () => moveServer(target.resolve()) }));
  return { ...config, targets };
}

/** What the servers of a built commit list, for each of these names that it has. */
export async function captureBuilt(
  built: Config,
  names: string[],
  print?: Source['print'],
): Promise<Map<string, Manifest | CommitFault>> {
  const servers = await captureTargets({ ...built, targets: built.targets.filter(({ name }) => names.includes(name)) });
  return new Map(
    servers.map((server): [string, Manifest | CommitFault] => {
      const { name } = server.target;
      if ('live' in server) return [name, server.live];
      print?.(`In the built copy, ${quote(name)} does not boot: ${server.error}`);
      for (const line of server.log) print?.(`  │ ${line}`);
      return [name, new CommitFault('boot', `${quote(name)} does not boot there`)];
    }),
  );
}
