// Running a program other than a server, such as a build or an installer, and a folder for it to work in.

import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import { Failure, getErrorCode, getErrorMessage, quote } from '../core/model/index.js';
import { cleanUpAtExit, DRAIN_MS, findDescendants, signalTree } from './process.js';

export interface TempFolder {
  /** Holds no symbolic link. */
  path: string;
  remove(): void;
}

/** A new, empty folder. It is removed at the latest when this process exits or is signalled. */
export function createTempFolder(): TempFolder {
  let path: string;
  try {
    path = realpathSync.native(mkdtempSync(join(tmpdir(), 'driftgate-')));
  } catch (error) {
    throw new Failure(`cannot make a temporary folder: ${getErrorMessage(error)}`);
  }
  const options = { recursive: true, force: true, maxRetries: 3 };
  const removeNow = (): void => {
    try {
      rmSync(path, options);
    } catch {
      // A file that cannot be removed, such as one that a container wrote as root, must not change the verdict.
    }
  };
  // `rm` removes several files at once, which matters for a `node_modules` on a slow disk.
  return { path, remove: cleanUpAtExit(removeNow, () => rm(path, options).catch(() => {})) };
}

/** The action's inputs, the job's tokens, and the files through which a step sets outputs and changes later steps. */
const JOB_VARIABLES =
  /^(?:INPUT_.*|ACTIONS_\w*(?:TOKEN|URL)|(?:GITHUB|GH|GH_ENTERPRISE)_TOKEN|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
/** A hook sets these, and they would lead git to the user's repository from any folder. */
const REPOSITORY_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/;

/** Our environment, so that the user's own settings apply, without the job's token under any name. */
export function inheritEnvironment(changes?: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const token = process.env['INPUT_GITHUB-TOKEN']?.trim();
  const isPassed = ([name, value = '']: [string, string | undefined]): boolean =>
    !JOB_VARIABLES.test(name) && !REPOSITORY_VARIABLES.test(name) && !(token && value.includes(token));
  return Object.fromEntries(Object.entries({ ...process.env, ...changes }).filter(isPassed));
}

export interface CommandOptions {
  cwd: string;
  /** More variables. `undefined` takes one away. */
  env?: NodeJS.ProcessEnv;
  /** In seconds. */
  timeout: number;
  /** Takes each line of both outputs as it comes. */
  onLine?(line: string): void;
}

export interface CommandResult {
  /** Set unless the command succeeded. `how` completes a sentence that has the command as its subject. */
  fault?: { kind: 'not-started' | 'timeout' | 'exit'; how: string };
  /** The last lines of the standard output. */
  stdout: string[];
  /** The last lines of both outputs. */
  output: string[];
}

const MAX_KEPT_LINES = 200;

/** Runs a program with its arguments, or a line in the system's shell. All that it started is ended afterwards. */
export async function runCommand(command: string[] | string, options: CommandOptions): Promise<CommandResult> {
  const { cwd, env, timeout, onLine } = options;
  const shell = typeof command === 'string';
  const [program = '', ...args] = shell ? [command] : command;
  const isWindows = process.platform === 'win32';
  const child = spawn(program, args, {
    cwd,
    env: inheritEnvironment(env),
    shell,
    detached: !isWindows,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  child.stdin.end();
  const kill = cleanUpAtExit(() => {
    // A process group keeps its id while it has members, but Windows gives that of an ended process to another.
    if (child.pid === undefined || (isWindows && child.exitCode !== null)) return;
    signalTree(child.pid, child.exitCode === null ? findDescendants(child.pid) : [], 'SIGKILL');
  });

  const result: CommandResult = { stdout: [], output: [] };
  for (const input of [child.stdout, child.stderr]) {
    const kept = input === child.stdout ? [result.stdout, result.output] : [result.output];
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
      for (const lines of kept) if (lines.push(line) > MAX_KEPT_LINES) lines.shift();
      onLine?.(line);
    });
  }
  const timer = setTimeout(() => {
    result.fault = { kind: 'timeout', how: `did not finish within ${timeout} s` };
    kill();
  }, timeout * 1000);
  await new Promise<void>((resolve) => {
    child.on('error', (error) => {
      const cause = getErrorCode(error) === 'ENOENT' ? 'was not found' : `cannot be run (${getErrorCode(error)})`;
      result.fault = { kind: 'not-started', how: `could not be started: ${quote(program)} ${cause}` };
      resolve();
    });
    child.on('exit', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      if (code !== 0) result.fault ??= { kind: 'exit', how };
      kill();
      setTimeout(resolve, DRAIN_MS).unref();
    });
    child.on('close', () => resolve());
  });
  clearTimeout(timer);
  return result;
}
