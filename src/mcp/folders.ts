import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Substitution } from '../core/model/index.js';
import type { Server } from './server.js';

export const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** Matches where a path starts, so that `/root` is not found in `/var/root`, `{id}/root` or `https://root`. */
const PATH_START = String.raw`(?:(?<![\w.~#}\])/\\-])(?<![\w/]\*|\w>)|(?<=:/{2,3}))`;
/** Matches where a path segment ends, so that `/root` is not found in `/roots` or `/root.d`. */
const NAME_END = String.raw`(?![\w@~-]|\.\w|%[\dA-F]{2})`;

/** A folder's placeholder, with the ways in which programs write its `paths`; `undefined` for a disk's root. */
export function describeFolder(placeholder: string, paths: readonly string[]): Substitution | undefined {
  const trimmed = paths.map((path) => path.replace(/[\\/]+$/, '')).filter((path) => /[\\/]/.test(path));
  const windowsPath = trimmed.some((path) => /^(?:[a-z]:|\\)\\/i.test(path));
  const spellings = trimmed.flatMap((path) => {
    if (!windowsPath) return [path, encodeURI(path), path.replace(/^\/private(?=\/(?:var|tmp)\/)/, '')];
    const drives = [path, path.charAt(0).toLowerCase() + path.slice(1), path.charAt(0).toUpperCase() + path.slice(1)];
    return drives.flatMap((native) => {
      const slashed = native.replaceAll('\\', '/');
      const inUrl = `/${encodeURI(slashed)}`;
      return [native, native.replaceAll('\\', '\\\\'), slashed, `/${slashed}`, inUrl, inUrl.replace(':', '%3A')];
    });
  });
  if (spellings.length === 0) return undefined;
  return { placeholder, spellings: [...new Set(spellings)], before: PATH_START, after: NAME_END, windowsPath };
}

function resolveLinks(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

function listAncestors(folder: string): string[] {
  return dirname(folder) === folder ? [] : [folder, ...listAncestors(dirname(folder))];
}

/** The folders whose paths differ between a laptop and CI. `project` is the folder of the config. */
export function findFolders({ command, url, env }: Server, project: string): Substitution[] {
  // A hosted server does not know this machine's folders, so any match would be a coincidence.
  if (!command && url !== undefined && !LOOPBACK.test(new URL(url).hostname)) return [];
  const home = env.HOME ?? homedir();
  const checkout = listAncestors(project).find((folder) => existsSync(join(folder, '.git')));
  // A shell keeps the path by which a folder was entered, symbolic links included.
  const entered = listAncestors(process.env.PWD ?? '/');
  const folders = { project, checkout: checkout === home ? undefined : checkout, home };
  const seen = new Set<string>();
  return Object.entries(folders).flatMap(([name, path]) => {
    const real = path && resolveLinks(path);
    if (!path || !real || seen.has(real)) return [];
    seen.add(real);
    return describeFolder(`<dir:${name}>`, [path, real, ...entered.filter((one) => resolveLinks(one) === real)]) ?? [];
  });
}
