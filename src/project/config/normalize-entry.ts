import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { asList, getErrorMessage, type Json, own } from '../../core/model/index.js';
import { useSlashes } from '../../files/index.js';
import { nameProgram, splitCommandLine } from './launch.js';
import type { Origin } from './resolve-entry.js';
import type { ServerEntry } from './shape.js';
import { fillKnownVariables, nameInputVariable, replaceTilde, VARIABLE } from './variables.js';

/** Writes `${env:NAME}` and VS Code's `${input:id}` as `${NAME}`. An input's default stays its default. */
function unifyVariables(text: string, inputs: Json[]): string {
  return text.replace(VARIABLE, (written, name: string) => {
    if (!name.startsWith('input:')) return written.replace('${env:', '${');
    const id = name.slice('input:'.length);
    const declared = inputs.find((input) => own(input, 'id') === id);
    const fallback = own(declared, 'default');
    const hasDefault = typeof fallback === 'string' && !fallback.includes('}');
    return `\${${nameInputVariable(id)}${hasDefault ? `:-${fallback}` : ''}}`;
  });
}

/** Whether `command` is the path of one program, although it has a space in it. */
function isProgramPath(command: string, cwd: string, folder: string): boolean {
  const isWindowsProgram = /^[A-Za-z]:[\\/][^:]*\.(?:exe|cmd|bat)$/i.test(command);
  return (
    isWindowsProgram || existsSync(resolve(folder, ...[cwd, command].map((one) => fillKnownVariables(one, folder))))
  );
}

/** Some clients take a whole command line in `command`. It is split before variables are filled in. */
function splitCommand(entry: ServerEntry, origin: Origin): ServerEntry {
  const variables: string[] = [];
  const line = entry.command?.replace(VARIABLE, (written) => `\0${variables.push(written) - 1}\0`) ?? '';
  if (!/[\s"]/.test(line) || isProgramPath(entry.command ?? '', entry.cwd ?? '.', origin.folder)) return entry;
  let words: string[];
  try {
    // A backslash before a letter or a dot is part of a Windows path.
    const escaped = line.replace(/'[^']*'|\\[\w.]/g, (part) => (part.startsWith("'") ? part : `\\${part}`));
    words = splitCommandLine(escaped, '`command`');
  } catch (error) {
    throw origin.fail(['command'], getErrorMessage(error));
  }
  words = words.map((word) => word.replace(/\0(\d+)\0/g, (_, at) => variables[Number(at)] ?? ''));
  const programAt = words.findIndex((word) => !/^\w+=/.test(word));
  const assigned = words.slice(0, Math.max(programAt, 0)).map((word) => word.split(/=(.*)/s, 2));
  return {
    ...entry,
    command: words[programAt],
    args: [...words.slice(programAt + 1), ...(entry.args ?? [])],
    env: { ...entry.env, ...Object.fromEntries(assigned) },
  };
}

/** Outside Windows, removes a `cmd /c` wrapper, which files written on Windows often put around `npx`. */
function dropWindowsShell(entry: ServerEntry, origin: Origin): ServerEntry {
  const [flag, command, ...args] = entry.args ?? [];
  const isWrapped = nameProgram(entry.command ?? '') === 'cmd' && flag?.toLowerCase() === '/c';
  return isWrapped && process.platform !== 'win32' ? splitCommand({ ...entry, command, args }, origin) : entry;
}

/** Outside Windows, rewrites `node.exe` as `node`, backslashes in paths as slashes, and the programs of a virtual environment. */
function dropWindowsSpelling(entry: ServerEntry, { folder }: Origin): ServerEntry {
  if (process.platform === 'win32') return entry;
  const toPosix = (word: string, from = entry.cwd ?? '.'): string =>
    /^(?:\.\.?|\$\{(?:workspace\w+|CLAUDE_\w+|userHome)\})(?:\\[\w@.-]{2}[\w @./-]*)+$/.test(word)
      ? word.replaceAll('\\', '/')
      : useSlashes(word, resolve(folder, fillKnownVariables(from.replaceAll('\\', '/'), folder)));
  const { command, args, cwd } = entry;
  const program = command
    ?.replace(/^(node|np[mx]|uvx?)\.(?:exe|cmd)$/, '$1')
    .replace(/env[\\/]Scripts[\\/]([\w-]+)(?:\.exe)?$/, 'env/bin/$1');
  return {
    ...entry,
    ...(program && { command: toPosix(program) }),
    ...(args && { args: args.map((word) => toPosix(word)) }),
    ...(cwd && { cwd: toPosix(cwd, '.') }),
  };
}

/** An entry in the one form that the rest of driftgate reads. `inputs` is the `inputs` list of a VS Code file. */
export function normalizeEntry(entry: ServerEntry, origin: Origin, inputs: Json | undefined): ServerEntry {
  const { setup, calls, ...rest } = entry;
  const unified: ServerEntry = JSON.parse(JSON.stringify(rest), (_, value) =>
    typeof value === 'string' ? unifyVariables(value, asList(inputs)) : (value ?? undefined),
  );
  const normal = dropWindowsSpelling(
    dropWindowsShell(splitCommand({ ...unified, ...(setup && { setup }), ...(calls && { calls }) }, origin), origin),
    origin,
  );
  for (const key of ['command', 'cwd', 'envFile'] as const) normal[key] &&= replaceTilde(normal[key]);
  return normal;
}
