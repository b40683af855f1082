import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure, parseSaved, quote, suggestName } from '../core/model/index.js';
import { withVerdict } from '../core/report/index.js';
import { displayPath, readText } from '../files/index.js';
import {
  compareSides,
  concealKnown,
  DEFAULT_NAME,
  findRepositoryRoot,
  git,
  type NamedCommit,
  type OptionValues,
  readBlob,
  readConfig,
  type SavedServers,
  toFileName,
  tuneEngine,
} from '../project/index.js';
import { printProgress, printReport } from './print.js';
import { checkRelease } from './release.js';

type DiffOptions = OptionValues<'servers' | 'release' | 'failOn' | 'format' | 'command' | 'env' | 'timeout'>;

/** A file of a branch that is called `npm` is no package. */
const isPackage = (name: string): boolean => /^(?:npm|pypi):(?!.*\.json$)/.test(name);

/** What an argument names: a file, which is one server, or a commit. */
async function readSource(name: string): Promise<SavedServers | NamedCommit> {
  const toSource = (text: string, path: string): SavedServers =>
    new Map([[DEFAULT_NAME, { ...parseSaved(text, name), text, path }]]);
  // A folder may share its name with a branch.
  if (existsSync(name) && !statSync(name).isDirectory())
    return toSource(await readText(name), displayPath(resolve(name)));
  if (name.includes(':')) {
    const blob = await readBlob(name);
    if (blob !== undefined) return toSource(blob, name.slice(name.indexOf(':') + 1));
    throw new Failure(
      `${name} is not a file, and git does not know it as \`REF:path\`; that path starts at the repository's root, or with \`./\` here`,
    );
  }
  const commit = await git('.', ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
  if (commit) return { ref: name, sha: commit.trim(), root: (await findRepositoryRoot('.')) ?? resolve('.') };
  throw new Failure(
    `${name} ${existsSync(name) ? 'is a folder' : 'does not exist'}, and git knows no commit of that name`,
  );
}

/** Two published packages, or one and a file. */
async function readPackages(names: string[], options: DiffOptions): Promise<[SavedServers, SavedServers]> {
  const sides = new Map<string, SavedServers>();
  for (const name of names.filter((one) => !isPackage(one))) {
    const side = await readSource(name);
    if (!(side instanceof Map)) throw new Failure('compare a package with another, or with a file such as `REF:path`');
    sides.set(name, side);
  }
  const { capturePublished } = await import('../project/ships/published.js');
  const manifests = await capturePublished(names.filter(isPackage), { ...options, headers: [] }, printProgress);
  for (const [path, manifest] of manifests)
    sides.set(path, new Map([[DEFAULT_NAME, { manifest, toolsOnly: false, path }]]));
  return names.map((name) => sides.get(name)) as [SavedServers, SavedServers];
}

async function readSides(
  beforeName: string,
  afterName: string,
  options: DiffOptions,
): Promise<[SavedServers, SavedServers]> {
  const { servers, command, env, timeout } = options;
  if ([beforeName, afterName].some(isPackage)) return readPackages([beforeName, afterName], options);
  if (command)
    throw new Failure("`diff` takes two sides; the server's arguments after `--` are only for `npm:` and `pypi:`");
  const before = await readSource(beforeName);
  if (before instanceof Map) await tuneEngine(before.get(DEFAULT_NAME)?.manifest.tools.length ?? 0);
  const after = await readSource(afterName);
  if (before instanceof Map && after instanceof Map) return [before, after];
  if (before instanceof Map || after instanceof Map)
    throw new Failure('give two commits or two files; a file of a commit is written `REF:path`');
  const isWanted = (name: string): boolean =>
    servers.length === 0 || servers.some((asked) => asked === name || toFileName(asked) === name);
  const { readCommits } = await import('../project/base/commits.js');
  return readCommits([before, after], {
    isWanted,
    print: printProgress,
    options: { env, timeout, servers: [], headers: [] },
  });
}

/** The config here only tells of more secrets, so `diff` also works beside one that is broken. */
async function concealCredentials(sides: SavedServers[]): Promise<void> {
  const conceal = concealKnown(await readConfig({}).catch(() => undefined));
  for (const server of sides.flatMap((side) => [...side.values()])) server.manifest = conceal(server.manifest);
}

function chooseServers(before: SavedServers, after: SavedServers, asked: string[]): string[] {
  const all = [...new Set([...before.keys(), ...after.keys()])].sort();
  if (all.length === 0) throw new Failure('neither commit has a snapshot or a server in or below this folder');
  const chosen = asked.map((name) => {
    const found = [name, toFileName(name)].find((one) => all.includes(one));
    if (found === undefined) throw new Failure(`neither side has a server ${quote(name)}; ${suggestName(name, all)}`);
    return found;
  });
  return chosen.length > 0 ? [...new Set(chosen)] : all;
}

export async function diff(beforeName: string, afterName: string, options: DiffOptions): Promise<number> {
  const { servers, release, format } = options;
  const [before, after] = await readSides(beforeName, afterName, options);
  await tuneEngine([...before.values()].reduce((sum, { manifest }) => sum + manifest.tools.length, 0));
  await concealCredentials([before, after]);
  const names = chooseServers(before, after, servers);
  if (release !== undefined && before.size === 0)
    throw new Failure(`${quote(beforeName)} has no server to compare with in or below this folder`);
  const report = withVerdict({
    // Changes are what a release is for, so they fail neither its notes nor the check of its version.
    failOn: release !== undefined || format === 'changelog' ? 'never' : options.failOn,
    ...compareSides(before, after, names, format === 'sarif'),
  });
  return release === undefined
    ? printReport(report, format)
    : checkRelease(report, isPackage(beforeName) ? beforeName : beforeName.replace(/:.*/s, ''), release, format);
}
