import { split } from 'shlex';
import { Failure, getErrorMessage, quote } from '../../core/model/index.js';
import { unwrapGuard } from './guard-entry.js';
import type { ServerEntry } from './shape.js';

const SHELL_OPERATORS = ['&&', '||', '|'];

/** The words of a command that is quoted as in a POSIX shell. `what` names it in an error. */
export function splitCommandLine(line: string, what: string): string[] {
  let words: string[];
  try {
    words = split(line.replace(/\\\r?\n/g, ' '));
  } catch (error) {
    throw new Failure(`${what} has an unclosed quote or escape (${getErrorMessage(error)})`);
  }
  const operator = words.find((word) => SHELL_OPERATORS.includes(word));
  if (operator) {
    throw new Failure(`${what} runs without a shell, so ${quote(operator)} has no meaning; wrap it in \`sh -c '…'\``);
  }
  return words;
}

/** What an entry starts or contacts, with its variables as they are written. */
export interface Launch {
  command?: string[];
  url?: string;
  env: Record<string, string>;
  headers: Record<string, string>;
}

/** An entry's `env` or `headers`, with the lines that flags add. A bare key passes that variable on. */
function toRecord(written: ServerEntry['env'], lines: string[], separator: RegExp): Record<string, string> {
  const record = new Map(Object.entries(written ?? {}).map(([key, value]) => [key, String(value)]));
  for (const [key = '', value] of lines.map((line) => line.split(separator))) {
    record.set(key, value ?? record.get(key) ?? `\${${key}}`);
  }
  return Object.fromEntries(record);
}

/** The server that an entry stands for, also behind `driftgate guard` or Windows' `cmd /c`. */
export function describeLaunch(entry: ServerEntry, addedEnv: string[] = []): Launch {
  const written = entry.command === undefined ? undefined : [entry.command, ...(entry.args ?? [])];
  const guarded = written && unwrapGuard(written);
  const command = guarded ? guarded.command : written;
  return {
    command: /^cmd(?:\.exe)? \/c$/i.test(command?.slice(0, 2).join(' ') ?? '') ? command?.slice(2) : command,
    url: guarded?.url ?? entry.url,
    env: toRecord(entry.env, [...(guarded?.env ?? []), ...addedEnv], /=(.*)/s),
    headers: toRecord(entry.headers, guarded?.headers ?? [], /\s*:\s*(.*)/s),
  };
}

/** `npx` for `/usr/bin/npx` or `NPX.CMD`. */
export function nameProgram(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.(?:exe|cmd|bat)$/i, '').toLowerCase();
}
