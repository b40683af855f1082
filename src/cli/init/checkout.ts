import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isObject, type JsonObject, parseJson } from '../../core/model/index.js';
import { displayPath, pathWithin } from '../../files/index.js';
import { git } from '../../project/index.js';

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
