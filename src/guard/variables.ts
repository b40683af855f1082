import {
  credentialsIn,
  escapeRegExp,
  findPlaceholders,
  listItemsWithKind,
  type Manifest,
} from '../core/model/index.js';
import type { Server } from '../mcp/index.js';
import type { ServerEntry } from '../project/index.js';
import { describeLaunch, findBuiltIn, listVariables, VARIABLE } from '../project/index.js';

type Variable = [name: string, value: string];

function pickFromEnvironment(server: Server, isWanted: (name: string, value: string) => boolean): Variable[] {
  return Object.entries(process.env).flatMap(([name, value]): Variable[] =>
    value && !Object.hasOwn(server.env, name) && isWanted(name, value) ? [[name, value]] : [],
  );
}

/** The values that turn `written`, such as `--db=${DB}`, into `filled`. */
function matchTemplate(written: string | undefined, filled: string | undefined): Variable[] {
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

/**
 * A client fills in an entry's variables before it starts the guard, and may not pass them on under their own names.
 * They are found again by comparing the entry with what the guard was given, so that they stay out of its logs.
 */
export function addFilledVariables(server: Server, entry: ServerEntry | undefined): Server {
  const { command = [], url, env, headers } = describeLaunch(entry ?? {});
  const named = listVariables(entry);
  const variables = [
    ...pickFromEnvironment(server, (name, value) => named.includes(name) || credentialsIn(name, value).length > 0),
    ...command.flatMap((word, at) => matchTemplate(word, server.command?.at(at - command.length))),
    ...matchTemplate(url, server.url),
    ...Object.entries(env).flatMap(([name, value]) => matchTemplate(value, server.env[name] ?? process.env[name])),
    ...Object.entries(headers).flatMap(([name, value]) => matchTemplate(value, server.headers[name])),
  ];
  return { ...server, variables: { ...Object.fromEntries(variables), ...server.variables } };
}

/** The server gets the guard's whole environment, so any variable that a placeholder names may show in its lists. */
export function addPinnedVariables(server: Server, manifest: Manifest): Server {
  const placeholders = findPlaceholders(
    listItemsWithKind(manifest).map(([, { name, definition }]) => [name, definition]),
  );
  const names = new Set([...placeholders].flatMap((one) => /^<secret:(.*)>$/.exec(one)?.[1]?.split('|') ?? []));
  const pinned = pickFromEnvironment(server, (name) => names.has(name));
  return { ...server, variables: { ...Object.fromEntries(pinned), ...server.variables } };
}
