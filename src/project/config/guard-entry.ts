import { parseArgs } from 'node:util';
import type { ServerOptions } from '../../mcp/index.js';

/** Matches driftgate's program, whether it is started by name, through `npx`, or as a script for `node`. */
const PROGRAM = /driftgate|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/i;

/** If `command` is `driftgate guard …`, the server that stands behind it. */
export function unwrapGuard(command: readonly string[]): ServerOptions | undefined {
  const at = command.findIndex((word, index) => word === 'guard' && PROGRAM.test(command[index - 1] ?? ''));
  if (at < 0) return undefined;
  const end = command.indexOf('--', at);
  const options = {
    url: { type: 'string' },
    env: { type: 'string', multiple: true },
    header: { type: 'string', multiple: true },
  } as const;
  const { values } = parseArgs({ args: command.slice(at + 1, end < 0 ? undefined : end), options, strict: false });
  const strings = (given: unknown): string[] => [given].flat().filter((value) => typeof value === 'string');
  const rest = end < 0 ? [] : command.slice(end + 1);
  return (
    unwrapGuard(rest) ?? {
      command: rest.length > 0 ? rest : undefined,
      url: strings(values.url)[0],
      env: strings(values.env),
      headers: strings(values.header),
    }
  );
}
