import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isObject, type JsonObject, own, parseJson } from '../../core/model/index.js';
import { displayPath, pathWithin } from '../../files/index.js';
import { LOOPBACK, readVariable } from '../../mcp/index.js';
import {
  describeLaunch,
  fillKnownVariables,
  findRepositoryRoot,
  git,
  mayBeBuiltHere,
  parsePackageCommand,
  type Target,
  VARIABLE,
} from '../../project/index.js';

/** The repository as a workflow will see it: without the files that git ignores. */
export class Checkout {
  constructor(readonly root: string) {}

  /** The repository that holds `folder`, or else that folder. */
  static async around(folder: string): Promise<Checkout> {
    return new Checkout(resolve((await findRepositoryRoot(folder)) ?? folder));
  }

  /** The path from the root, which is itself `.`; `undefined` for a path outside the repository. */
  locate(path: string): string | undefined {
    const inside = pathWithin(this.root, path);
    return inside === '' ? '.' : inside;
  }

  /** `folder` and the folders above it, up to the root. */
  listUpwards(folder: string): string[] {
    if (this.locate(folder) === undefined) return [];
    return dirname(folder) === folder ? [folder] : [folder, ...this.listUpwards(dirname(folder))];
  }

  list(folder: string): string[] {
    return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
  }

  isIgnored(path: string): boolean {
    return spawnSync('git', ['check-ignore', '--quiet', '--', path], { cwd: this.root }).status === 0;
  }

  has(folder: string, name: string): boolean {
    return existsSync(join(folder, name)) && !this.isIgnored(join(folder, name));
  }

  /** The nearest file with one of these names, in `folder` or above it. */
  findUpwards(folder: string, names: readonly string[]): string | undefined {
    for (const current of this.listUpwards(folder)) {
      for (const name of names) if (this.has(current, name)) return join(current, name);
    }
    return undefined;
  }

  /** The empty string if there is no such file. Only hints are taken from it, so its encoding need not be right. */
  read(folder: string, name: string): string {
    const path = join(folder, name);
    return existsSync(path) && statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : '';
  }

  readPackage(folder: string): JsonObject {
    const content = parseJson(this.read(folder, 'package.json') || '{}', displayPath(join(folder, 'package.json')));
    return isObject(content) ? content : {};
  }

  /** The folder of the npm package `name`, as seen from `folder`, if it is a member of the workspace. */
  findLinkedPackage(folder: string, name: string): string | undefined {
    const paths = this.listUpwards(folder).map((current) => join(current, 'node_modules', name));
    const installed = paths.find((path) => existsSync(path));
    const target = installed && realpathSync(installed);
    return target && this.locate(target)?.includes('node_modules') === false ? target : undefined;
  }

  /** The branch that pull requests go to. */
  async findDefaultBranch(): Promise<string> {
    const ask = async (...args: string[]): Promise<string | undefined> => (await git(this.root, args))?.trim();
    const remote = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    if (remote) return remote.replace(/^origin\//, '');
    const usual = await ask('branch', '--list', '--format=%(refname:short)', 'main', 'master', 'trunk');
    return usual?.split('\n')[0] || (await ask('branch', '--show-current')) || 'main';
  }
}

/** How a server starts on this machine. */
export interface LocalStart {
  /** Empty for a server that is only reached by its URL. */
  command: string[];
  url?: string;
  cwd: string;
  /** The files and folders that the command names, as absolute paths. */
  paths: string[];
}

/** `env` holds the lines of `--env`, which fill in variables too. */
export function describeStart(
  { entry = {}, folder }: Pick<Target, 'entry' | 'folder'>,
  env: string[] = [],
): LocalStart {
  const fill = (text: string): string =>
    fillKnownVariables(
      text.replace(VARIABLE, (written, name) => readVariable(name, { env }) || written),
      folder,
    );
  const launch = describeLaunch(entry);
  const cwd = resolve(folder, fill(entry.cwd ?? '.'));
  const command = (launch.command ?? []).map(fill);
  const paths = command
    .filter((word, at) => at > 0 || /[\\/]/.test(word))
    .map((word) => word.replace(/^--[\w-]+=/, ''))
    // A script that is not built yet still tells which project it belongs to.
    .filter((word) => word !== '' && (existsSync(resolve(cwd, word)) || /^[\w./-]+\.(?:[cm]?js|jar|dll)$/.test(word)))
    .map((word) => resolve(cwd, word));
  return { command, url: launch.url && fill(launch.url), cwd, paths };
}

const SOURCE_FILE = /\.(?:[cm]?[jt]s|py)(?::\w+)?$/;

/** Hosts that lead to this machine or to a container on it, besides the loopback addresses. A container's name has no dot. */
const LOCAL_HOST = /\.localhost$|\.docker\.internal$|^\[::(?:ffff:7f[\da-f:]+)?\]$|^[\w-]+$/;

function isLocalUrl(url = ''): boolean {
  // A variable that has no value here may stand for the port, which would make the URL invalid.
  const address = url.replace(/:\$\{[^}]*\}(?=\/|$)/, '');
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/\.$/, '') : '';
  return LOOPBACK.test(host) || LOCAL_HOST.test(host);
}

/** `npx NAME` runs the repository's own package if it has that name or that program. */
function isOwnPackage(checkout: Checkout, cwd: string, name: string): boolean {
  const path = checkout.findUpwards(cwd, ['package.json']);
  const manifest = path ? checkout.readPackage(dirname(path)) : {};
  const isMember = checkout.findLinkedPackage(cwd, name) !== undefined;
  return isMember || manifest.name === name || own(manifest.bin, name) !== undefined;
}

/** Whether a server is someone else's: one on another machine, or a published package that runs none of the repository's code. */
export function isExternal(checkout: Checkout, target: Pick<Target, 'entry' | 'folder'>, env: string[] = []): boolean {
  const { command, url, cwd } = describeStart(target, env);
  if (command.length === 0) return !isLocalUrl(url);
  const fetched = parsePackageCommand(command);
  if (!fetched || fetched.args.some((word) => SOURCE_FILE.test(word) && !/config/i.test(word))) return false;
  if (fetched.registry === 'docker') return !(mayBeBuiltHere(fetched) && checkout.findUpwards(cwd, ['Dockerfile']));
  return fetched.registry !== 'npm' || !isOwnPackage(checkout, cwd, fetched.name);
}

/** Where each kind of manifest gives its package's name. */
const PACKAGE_NAMES = {
  'pyproject.toml': /^\[(?:project|tool\.poetry)\](?:(?!^\[).)*?^name\s*=\s*["']([^"']+)/ms,
  'Cargo.toml': /^\[package\](?:(?!^\[).)*?^name\s*=\s*["']([^"']+)/ms,
  'go.mod': /^module\s+"?([^\s"]+?)(?:\/v\d+)?"?\s*$/m,
};

const RUNS_JAVASCRIPT = /\b(?:node|np[mx]|pnpm|yarn|bun|tsx)\b/;

/** The name of the package that a command runs, without its scope or its host. */
export function findPackageName(checkout: Checkout, target: Pick<Target, 'entry' | 'folder'>): string | undefined {
  const { command, cwd, paths } = describeStart(target);
  if (command.length === 0) return undefined;
  const script = paths.find((path) => checkout.locate(path) !== undefined && !path.includes('node_modules'));
  const readNames = (folder: string): unknown[] => {
    const inNpm = checkout.readPackage(folder).name;
    const others = Object.entries(PACKAGE_NAMES).map(([file, place]) => place.exec(checkout.read(folder, file))?.[1]);
    // A project in another language may have a `package.json` for its tooling.
    return RUNS_JAVASCRIPT.test(command.join(' ')) ? [inNpm, ...others] : [...others, inNpm];
  };
  const names = isExternal(checkout, target)
    ? [parsePackageCommand(command)?.name]
    : checkout.listUpwards(script ?? cwd).flatMap(readNames);
  return (
    names
      .find((name) => typeof name === 'string')
      ?.split('/')
      .at(-1) || undefined
  );
}
