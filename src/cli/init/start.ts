import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Target } from '../../project/index.js';
import { describeLaunch, fillKnownVariables } from '../../project/index.js';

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
