import { FAIL_LEVELS, type FailOn, Failure, findNearest, quote, suggestName } from '../../core/model/index.js';
import { splitCommandLine } from './command-line.js';
import type { Options } from './config.js';

export const INPUT_NAMES = [
  ...['command', 'url', 'env', 'headers', 'config', 'servers', 'working-directory', 'mode', 'report', 'fail-on'],
  ...['comment', 'timeout', 'settle', 'probe', 'sarif-file', 'github-token'],
];

export interface Inputs extends Options {
  workingDirectory: string;
  mode: 'check' | 'snapshot' | 'comment';
  report?: string;
  failOn: FailOn;
  comment: boolean;
  probe: boolean;
  sarifFile?: string;
  token?: string;
}

/** Read from the environment as `@actions/core` would, so that the server can boot while that library loads. */
function readInput(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}

function readChoice<T extends string>(name: string, choices: readonly T[], fallback: T): T {
  const value = readInput(name) ?? fallback;
  const chosen = choices.find((one) => one === value.toLowerCase());
  if (chosen) return chosen;
  throw new Failure(`the input ${quote(name)} cannot be ${quote(value)}; ${suggestName(value, choices)}`);
}

function readLines(name: string): string[] {
  const all = (readInput(name) ?? '').split('\n').map((line) => line.trim());
  return all.filter((line) => line !== '' && !line.startsWith('#'));
}

function parseCommand(line: string): string[] {
  const words = splitCommandLine(line, 'the input `command`');
  if (/^\w+=/.test(words[0] ?? ''))
    throw new Failure('the input `command` starts with a variable; move it to the input `env`');
  return words;
}

export function parseSeconds(text: string, what: string): number {
  if (Number(text) > 0) return Number(text);
  throw new Failure(`${what} must be a number of seconds above 0, not ${quote(text)}`);
}

export function parseWait(text: string, what: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text)) && Number(text) >= 0) return Number(text);
  throw new Failure(`${what} must be a number of seconds, not ${quote(text)}`);
}

export function readInputs(): Inputs {
  for (const variable of Object.keys(process.env).filter((key) => key.startsWith('INPUT_'))) {
    // A job may have its own `INPUT_*` variables, so reject only names that look like a mistyped input.
    const name = variable.slice('INPUT_'.length).toLowerCase();
    const inputLike = name.includes('-') || name === 'token' || findNearest(name, INPUT_NAMES) !== undefined;
    if (inputLike && !INPUT_NAMES.includes(name)) {
      throw new Failure(`unknown input ${quote(name)} under \`with\`; ${suggestName(name, INPUT_NAMES)}`);
    }
  }
  const [command, timeout, settle] = [readInput('command'), readInput('timeout'), readInput('settle')];
  const readFlag = (name: string, fallback: 'true' | 'false'): boolean =>
    readChoice(name, ['true', 'false'], fallback) === 'true';
  return {
    command: command === undefined ? undefined : parseCommand(command),
    url: readInput('url'),
    env: readLines('env'),
    headers: readLines('headers'),
    config: readInput('config'),
    servers:
      readInput('servers')
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? [],
    timeout: timeout === undefined ? undefined : parseSeconds(timeout, 'the input `timeout`'),
    settle: settle === undefined ? undefined : parseWait(settle, 'the input `settle`'),
    workingDirectory: readInput('working-directory') ?? '.',
    mode: readChoice('mode', ['check', 'snapshot', 'comment'], 'check'),
    report: readInput('report'),
    failOn: readChoice('fail-on', FAIL_LEVELS, 'high'),
    comment: readFlag('comment', 'true'),
    probe: readFlag('probe', 'false'),
    sarifFile: readInput('sarif-file'),
    token: readInput('github-token'),
  };
}
