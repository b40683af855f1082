// Building a commit in a temporary copy, so that its servers can be booted.

import { cpSync, existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { Failure, type Manifest, quote } from '../../core/model/index.js';
import { pathWithin, type Reader, readIfPresent } from '../../files/index.js';
import { createServerRedactor, createTempFolder, runCommand, type Server } from '../../mcp/index.js';
import { captureTargets } from '../check/capture-targets.js';
import { resolveForSecrets } from '../check/conceal.js';
import { type Config, describesServer, readConfig, type Target } from '../config/config.js';
import { listFiles } from '../config/files.js';
import { fillKnownVariables } from '../config/variables.js';
import { type Commit, git } from '../git.js';
import type { Options } from '../options.js';
import { CommitFault, copyCommit, type Source } from './copy.js';
import { isolate } from './isolate.js';
import { explainSharedProgram } from './shared-program.js';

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

/** A commit's config in a copy that is ready to boot. */
export interface BuiltConfig extends Config {
  /** Throws if this server of the copy would be the checkout's after all. */
  assertOwn(server: Server): void;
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
      ['.env', '.env.local', entry?.envFile ?? '.env'].map((name) => resolve(folder, fillKnownVariables(name, folder))),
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

/** The copy lasts until this process exits. */
export async function buildCommit(request: BuildRequest): Promise<BuiltConfig> {
  const { commit, path, head, print } = request;
  const temp = createTempFolder().path;
  // A server may know the name of its folder.
  const top = join(temp, 'copy', basename(commit.root));
  await copyCommit(commit, top, request);
  const folder = existsSync(dirname(path)) ? realpathSync(dirname(path)) : dirname(path);
  // The path as it was given comes first, since a pull request can replace a folder with a link to another.
  const inRepository = pathWithin(commit.root, dirname(path)) ?? pathWithin(commit.root, folder);
  if (inRepository === undefined) throw new Failure('a commit can be built only for a config inside the repository');
  const project = join(top, inRepository);
  const config = await readOwnConfig(request, (file) => join(project, relative(dirname(path), file)));
  const assertOwn = (server: Server): void => {
    const cause = explainSharedProgram(server, commit.root, temp);
    if (cause)
      throw new Failure(
        `${cause}, so both sides would run one program. Let \`build\` install it, or list the server under \`external\` if it is someone else's`,
      );
  };
  if (!existsSync(project)) return { ...config, assertOwn, targets: [] };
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
  return { ...config, assertOwn, targets };
}

/** What the servers of a built commit list, for each of these names that it has. */
export async function captureBuilt(
  built: BuiltConfig,
  names: string[],
  print?: Source['print'],
): Promise<Map<string, Manifest | CommitFault>> {
  const resolveOwn = (target: Target): Server => {
    const server = target.resolve();
    built.assertOwn(server);
    return server;
  };
  const targets = built.targets
    .filter(({ name }) => names.includes(name))
    .map((target) => ({ ...target, resolve: () => resolveOwn(target) }));
  const servers = await captureTargets({ ...built, targets });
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
