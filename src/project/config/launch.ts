import { parseArgs } from 'node:util';
import { split } from 'shlex';
import { Failure, getErrorMessage, quote } from '../../core/model/index.js';
import type { ServerOptions } from '../../mcp/index.js';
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

/** Matches driftgate's program, whether it is started by name, through `npx`, or as a script for `node`. */
const PROGRAM = /driftgate|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/i;

/** A command line that starts `driftgate guard`. */
interface GuardCommand extends ServerOptions {
  /** The words before `guard`. */
  start: string[];
  config?: string;
  servers: string[];
  /** The other flags, such as `--observe`, each with its value. */
  flags: string[][];
}

export function parseGuardCommand(command: readonly string[]): GuardCommand | undefined {
  const at = command.findIndex((word, index) => word === 'guard' && PROGRAM.test(command[index - 1] ?? ''));
  if (at < 0) return undefined;
  const end = command.indexOf('--', at);
  const list = { type: 'string', multiple: true } as const;
  const options = { url: list, env: list, header: list, config: list, server: list };
  const args = command.slice(at + 1, end < 0 ? undefined : end);
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const starts = tokens.filter((token) => token.kind === 'option');
  const flags = starts.flatMap(({ name, index }, at) =>
    name in options ? [] : [args.slice(index, starts[at + 1]?.index)],
  );
  const strings = (given: unknown): string[] => [given].flat().filter((value) => typeof value === 'string');
  const rest = end < 0 ? [] : command.slice(end + 1);
  return {
    start: command.slice(0, at),
    config: strings(values.config).at(-1),
    servers: strings(values.server),
    flags,
    command: rest.length > 0 ? rest : undefined,
    url: strings(values.url).at(-1),
    env: strings(values.env),
    headers: strings(values.header),
  };
}

/** If `command` is `driftgate guard …`, the server that stands behind it. */
export function unwrapGuard(command: readonly string[]): ServerOptions | undefined {
  const guard = parseGuardCommand(command);
  return guard && (unwrapGuard(guard.command ?? []) ?? guard);
}

/** What an entry starts or contacts, with its variables as they are written. */
interface Launch {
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

/** An entry that starts a guard may leave it to the config to say which server stands behind it. */
export function namesServer(entry: ServerEntry): boolean {
  const { command, url } = describeLaunch(entry);
  return (command ?? url) !== undefined;
}

/** `npx` for `/usr/bin/npx` or `NPX.CMD`. */
export function nameProgram(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.(?:exe|cmd|bat)$/i, '').toLowerCase();
}
