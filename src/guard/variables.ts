// Finds the values of a server's variables, so that the guard can put placeholders in their place.

import { escapeRegExp } from '../core/model/index.js';
import type { Server } from '../mcp/index.js';
import { findBuiltIn, VARIABLE } from '../project/index.js';

type Variable = [name: string, value: string];

/** The values that turn `written`, such as `--db=${DB}`, into `filled`. */
export function matchTemplate(written: string | undefined, filled: string | undefined): Variable[] {
  if (written === undefined || filled === undefined) return [];
  // Each variable gives two pieces: its name and its default.
  const pieces = written.split(VARIABLE);
  const pattern = pieces.map((piece, at) => [escapeRegExp(piece ?? ''), '(.*?)', ''][at % 3]).join('');
  const values = new RegExp(`^${pattern}$`, 's').exec(filled)?.slice(1) ?? [];
  return values.flatMap((value, at): Variable[] => {
    const [name = '', fallback] = pieces.slice(3 * at + 1);
    return value === fallback || findBuiltIn(name, '') !== undefined ? [] : [[name, value]];
  });
}

/** The values that a client has filled into a command and a URL that are written with variables. */
export function matchLaunch({ command = [], url }: Pick<Server, 'command' | 'url'>, server: Server): Variable[] {
  return [
    ...command.flatMap((word, at) => matchTemplate(word, server.command?.at(at - command.length))),
    ...matchTemplate(url, server.url),
  ];
}

/** Adds these variables of the environment to the values that the guard hides. */
export function addVariables(server: Server, names: string[]): Server {
  const found = names.flatMap((name) => {
    const value = process.env[name];
    return value && !Object.hasOwn(server.env, name) ? [[name, value]] : [];
  });
  return { ...server, variables: { ...Object.fromEntries(found), ...server.variables } };
}
