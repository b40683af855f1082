import type { ServerOptions } from '../../mcp/index.js';
import type { ServerEntry } from '../../project/index.js';
import { hideCredentials } from './credentials.js';
import { type Folders, rewriteCommand, rewritePaths, toRelative } from './portable-paths.js';

export interface FlagEntry {
  entry: ServerEntry;
  /** The credentials that the entry names as variables. */
  variables: Record<string, string>;
  /** The folder of a program that was given by its full path and is now named without it. */
  missingFromPath?: string;
}

function omitEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** The config's entry for the server that flags describe. It holds no real credential and no path of this machine. */
export function buildFlagEntry(name: string, options: ServerOptions, folders: Folders): FlagEntry {
  const hidden = hideCredentials(options, name);
  const { command, missingFromPath } = rewriteCommand(hidden.command, folders);
  const [program, ...args] = command;
  const env = Object.entries(hidden.env).map(([key, value]) => [key, rewritePaths(value, folders)]);
  const entry: ServerEntry = {
    command: program,
    args: omitEmpty(args),
    cwd: (program && toRelative(folders.project, folders.cwd)) || undefined,
    url: hidden.url,
    env: omitEmpty(Object.fromEntries(env)),
    headers: omitEmpty(hidden.headers),
    timeout: options.timeout,
    settle: options.settle,
  };
  return { entry, variables: hidden.variables, missingFromPath };
}
