import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { pathWithin } from '../../files/index.js';
import { nameProgram } from '../../project/index.js';

export interface Folders {
  /** The top of the repository. */
  root: string;
  /** The config's folder, which `${workspaceFolder}` stands for. */
  project: string;
  /** Where the server is started. */
  cwd: string;
}

/** Programs that a workflow's set-up steps put on the PATH. */
const RUNTIME =
  /^(?:node|np[mx]|pnp[mx]|yarn|bunx?|deno|python[\d.]*|uvx?|pipx|poetry|fastmcp|mcp|go|cargo|dotnet|java|mvn|gradle|docker|(?:ba)?sh)$/;
/** Folders that every Linux or macOS machine has. */
export const SYSTEM_PATH = /^\/[^/]*\/?$|^\/(?:bin|dev|etc|proc|usr|var\/run)\//;
/** An absolute path that is a whole word, the value of `--flag=`, or the first half of Docker's `-v HOST:GUEST`. */
const ABSOLUTE_PATH = /^((?:[\w-]+=)?)((?:[A-Za-z]:)?[\\/][^:]*)/;

/** With forward slashes on every system. */
export function toRelative(from: string, path: string): string {
  return relative(from, path).split(sep).join('/');
}

/** Resolves symbolic links in the folders above `path`, such as macOS's `/tmp`, but not in its last component. */
function resolveFolders(path: string): string {
  if (dirname(path) === path) return path;
  const folder = existsSync(dirname(path)) ? realpathSync(dirname(path)) : resolveFolders(dirname(path));
  return join(folder, basename(path));
}

function withVariable(name: string, rest: string): string {
  return rest === '' ? `\${${name}}` : `\${${name}}/${rest}`;
}

function rewritePath(written: string, { root, project }: Folders): string {
  const path = resolveFolders(written);
  if (pathWithin(root, path) !== undefined) return withVariable('workspaceFolder', toRelative(project, path));
  const inHome = dirname(homedir()) === homedir() ? undefined : pathWithin(resolveFolders(homedir()), path);
  if (inHome !== undefined) return withVariable('userHome', inHome);
  if (SYSTEM_PATH.test(written) || !existsSync(path)) return written;
  return withVariable('workspaceFolder', toRelative(project, path));
}

/** `text` without this machine's absolute paths. */
export function rewritePaths(text: string, folders: Folders): string {
  const rewritten = text.replace(ABSOLUTE_PATH, (all, flag: string, path: string) =>
    isAbsolute(path) && !/\s-|&&/.test(path) ? flag + rewritePath(path, folders) : all,
  );
  // Also replace the root where it appears inside longer text, such as a URL or a shell command.
  const root = withVariable('workspaceFolder', toRelative(folders.project, folders.root));
  return rewritten.split(`${folders.root}${sep}`).join(`${root}/`);
}

function isOnPath(program: string): boolean {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, basename(program)));
  const found = candidates.find((path) => existsSync(path));
  return found !== undefined && (found === program || realpathSync(found) === program);
}

/** Rewrites a command to work in another clone. `missingFromPath` is a folder that must now be added to the PATH. */
export function rewriteCommand(command: string[], folders: Folders): { command: string[]; missingFromPath?: string } {
  let missingFromPath: string | undefined;
  const words = command.map((word, at) => {
    const isFile = at < 2 && isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile();
    if (!isFile) return rewritePaths(word, folders);
    const path = resolveFolders(word);
    if (pathWithin(folders.root, path) !== undefined) {
      return toRelative(folders.cwd, path).replace(/^(?!\.\.\/)/, at === 0 ? './' : '');
    }
    if (at > 0 || !(isOnPath(word) || RUNTIME.test(nameProgram(word)))) return rewritePaths(word, folders);
    if (!isOnPath(word)) missingFromPath = dirname(word);
    return basename(word).replace(/\.(?:exe|cmd|bat)$/i, '');
  });
  return { command: words, missingFromPath };
}
