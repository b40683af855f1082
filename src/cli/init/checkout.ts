import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isObject, type JsonObject, own, parseJson } from '../../core/model/index.js';
import { displayPath, pathWithin } from '../../files/index.js';
import { LOOPBACK } from '../../mcp/index.js';
import {
  describeLaunch,
  fillKnownVariables,
  git,
  mayBeBuiltHere,
  parsePackageCommand,
  type Target,
} from '../../project/index.js';

/** The repository as a workflow will see it: without the files that git ignores. */
export class Checkout {
  constructor(readonly root: string) {}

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
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(path)) : '';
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
export interface Start {
  /** Empty for a server that is only reached by its URL. */
  command: string[];
  url?: string;
  cwd: string;
  /** The files and folders that the command names, as absolute paths. */
  paths: string[];
}

export function describeStart({ entry = {}, folder }: Pick<Target, 'entry' | 'folder'>): Start {
  const fill = (text: string): string => fillKnownVariables(text, folder);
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

const MANIFESTS =
  /^(?:package\.json|pyproject\.toml|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|.+\.csproj)$/;
const MCP_LIBRARY = /modelcontextprotocol|\b(?:fast|r)?mcp\b/i;
const SOURCE_FILE = /\.(?:[cm]?[jt]s|py)(?::\w+)?$/;

export function isLoopback(url: string | undefined): boolean {
  return url !== undefined && URL.canParse(url) && LOOPBACK.test(new URL(url).hostname);
}

function usesMcpLibrary(checkout: Checkout, folder: string): boolean {
  const names = checkout.list(folder).filter((name) => MANIFESTS.test(name));
  return names.map((name) => checkout.read(folder, name)).some((text) => MCP_LIBRARY.test(text));
}

/** `npx NAME` runs the repository's own package if it has that name or that program. */
function isOwnPackage(checkout: Checkout, cwd: string, name: string): boolean {
  const path = checkout.findUpwards(cwd, ['package.json']);
  const manifest = path ? checkout.readPackage(dirname(path)) : {};
  const isMember = checkout.findLinkedPackage(cwd, name) !== undefined;
  return isMember || manifest.name === name || own(manifest.bin, name) !== undefined;
}

/** Whether a server is someone else's: one at a URL, or a published package that runs none of the repository's code. */
export function isExternal(checkout: Checkout, target: Target): boolean {
  const { command, url, cwd } = describeStart(target);
  if (command.length === 0) return !(isLoopback(url) && usesMcpLibrary(checkout, target.folder));
  const fetched = parsePackageCommand(command);
  if (!fetched || fetched.args.some((word) => SOURCE_FILE.test(word) && !/config/i.test(word))) return false;
  if (fetched.registry === 'docker') return !(mayBeBuiltHere(fetched) && checkout.findUpwards(cwd, ['Dockerfile']));
  return fetched.registry !== 'npm' || !isOwnPackage(checkout, cwd, fetched.name);
}
