import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { Failure, getErrorCode } from '../../core/model/index.js';
import { inheritEnvironment, type Server } from '../../mcp/index.js';
import type { Origin } from './resolve-entry.js';

/** A missing `envFile` is no error: it is usually kept out of git, and a server may list its tools without it. */
export function readEnvFile(path: string, origin: Pick<Origin, 'fail'>): Record<string, string> {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return {};
    throw origin.fail(['envFile'], `cannot read \`envFile\` (${getErrorCode(error)})`);
  }
  if (text.includes('\0'))
    throw origin.fail(['envFile'], '`envFile` holds NUL characters, as a file in UTF-16 does; save it as UTF-8');
  return parseEnv(text.replace(/\r\n?/g, '\n')) as Record<string, string>;
}

/** What a `.env` file sets, unless git tracks it: a pull request could then hide its own text behind a placeholder. */
function readUntracked(folder: string, name: string): [string, string][] {
  const path = join(folder, name);
  const options = { cwd: folder, env: inheritEnvironment() };
  if (!existsSync(path) || spawnSync('git', ['ls-files', '--error-unmatch', name], options).status === 0) return [];
  try {
    return Object.entries(readEnvFile(path, { fail: (_, problem) => new Failure(problem) }));
  } catch (error) {
    // The server cannot read it either. A Python environment is often a folder of this name.
    if (error instanceof Failure) return [];
    throw error;
  }
}

/** Many servers read a `.env` file by themselves, in the `project`'s folder or in their own. */
export function addEnvFiles(server: Server, project: string): Server {
  const folders = [...new Set([project, server.cwd])];
  return {
    ...server,
    nearby: folders.flatMap((folder) => ['.env', '.env.local'].flatMap((name) => readUntracked(folder, name))),
  };
}
