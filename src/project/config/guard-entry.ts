import { parseArgs } from 'node:util';
import type { ServerOptions } from '../../mcp/index.js';

/** Matches driftgate's program, whether it is started by name, through `npx`, or as a script for `node`. */
const PROGRAM = /driftgate|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/i;

/** A command line that starts `driftgate guard`. */
interface GuardCommand extends ServerOptions {
  /** The words before `guard`. */
  start: string[];
  config?: string;
  servers: string[];
}

export function parseGuardCommand(command: readonly string[]): GuardCommand | undefined {
  const at = command.findIndex((word, index) => word === 'guard' && PROGRAM.test(command[index - 1] ?? ''));
  if (at < 0) return undefined;
  const end = command.indexOf('--', at);
  const list = { type: 'string', multiple: true } as const;
  const options = { url: list, env: list, header: list, config: list, server: list };
  const { values } = parseArgs({ args: command.slice(at + 1, end < 0 ? undefined : end), options, strict: false });
  const strings = (given: unknown): string[] => [given].flat().filter((value) => typeof value === 'string');
  const rest = end < 0 ? [] : command.slice(end + 1);
  return {
    start: command.slice(0, at),
    config: strings(values.config).at(-1),
    servers: strings(values.server),
    command: rest.length > 0 ? rest : undefined,
    url: strings(values.url).at(-1),
    env: strings(values.env),
    headers: strings(values.header),
  };
}

/** If `command` is `driftgate guard …`, the server that stands behind it. */
export function unwrapGuard(command: readonly string[]): ServerOptions | undefined {
  const guard = parseGuardCommand(command);
  return (
    guard &&
    (unwrapGuard(guard.command ?? []) ?? {
      command: guard.command,
      url: guard.url,
      env: guard.env,
      headers: guard.headers,
    })
  );
}
