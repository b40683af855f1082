// How the server of an installed package is started: with the entry's arguments, and outside the checkout.

import { existsSync, mkdtempSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { own } from '../../core/model/index.js';
import type { Server } from '../../mcp/index.js';
import { nameProgram, splitCommandLine } from '../config/launch.js';
import { dropProjectTools, hideRegistryLogins } from './environment.js';
import type { Site } from './installer.js';
import { readPackage } from './npm-workspace.js';

const SCRIPT_FILE = /\.(?:[cm]?[jt]sx?|py)(?::\w+)?$/;
/** The flags of runtimes and runners that take a value, which is not the script. */
const RUNNER_OPTION =
  /^(?:workspace|-[rpwCWX]|--(?:require|import|(?:experimental-)?loader|env-file|tsconfig|directory|project|package|prefix|workspace|filter|from|with|python|extra|group))$/;
/** The words that stand before a script. */
const RUNNER =
  /^(?:node|np[mx]|pnp[mx]|yarn|bunx?|deno|tsx|(?:ts|vite)-node|nodemon|jiti|uvx?|pipx|poetry|pdm|hatch|python[\d.]*|py|(?:fast)?mcp|(?:cross-|dot)?env|run|run-script|exec|dlx|tool|watch)$/;

const MAX_NESTING = 5;

/** The position of the script, module or program that a command runs, behind any runners and their flags. */
function findScript(command: string[]): number {
  return command.findIndex((word, at) => {
    const before = command[at - 1] ?? '';
    if (before === '-m') return true;
    if (/^-|^\w+=/.test(word) || RUNNER_OPTION.test(before)) return false;
    return SCRIPT_FILE.test(word) || !RUNNER.test(at === 0 ? nameProgram(word) : word);
  });
}

/** The script that a command runs, and the server's own arguments. It looks into `sh -c` and `npm run`. */
export async function splitAtScript(command: string[], cwd: string, depth = 0): Promise<string[]> {
  const at = findScript(command);
  const [script = '', ...rest] = at < 0 ? [] : command.slice(at);
  const args = rest[0] === '--' ? rest.slice(1) : rest;
  const program = nameProgram(command[0] ?? '');
  const scripts =
    /^(?:p?npm|yarn|bun)$/.test(program) && (await readPackage(cwd).catch(() => undefined))?.content.scripts;
  const isShell = /^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '');
  const line = isShell ? args[1] : own(scripts, script);
  if (typeof line !== 'string' || depth > MAX_NESTING) return [script, ...args];
  const last = splitCommandLine(line.split(/&&|;/).at(-1) ?? '', 'the script');
  return splitAtScript([...last, ...(isShell ? [] : args)], cwd, depth + 1);
}

/** These would lead an installed server back to the checkout's modules. */
const MODULE_VARIABLES = ['NODE_PATH', 'NODE_OPTIONS', 'PYTHONPATH', 'VIRTUAL_ENV'];

/**
 * Makes a relative path in `word` work in the folder `to` as it does in `from`. A folder, or a name that may be no path
 * at all, is linked, so that the word stays as it is. Any other path is made absolute.
 */
function keepPath(word: string, from: string, to: string): string {
  const [, flag = '', path = ''] = /^((?:--?[\w-]+=)?)(.*)$/s.exec(word) ?? [];
  const [first = ''] = join(path).split(/[\\/]/);
  const target = resolve(from, first);
  if (path === '' || isAbsolute(path) || !existsSync(target)) return word;
  const isLinkable = statSync(target).isDirectory() ? !/^\.\.?$/.test(first) : !first.includes('.');
  if (!isLinkable) return flag + resolve(from, path);
  if (!existsSync(join(to, first))) symlinkSync(target, join(to, first), 'junction');
  return word;
}

/** `server` as an installed `program` serves it, in a new folder. `aliases` gives folders their names in the checkout. */
export function startInstalled(
  server: Server,
  [program = '', ...args]: string[],
  aliases: Record<string, string>,
  site: Site,
): Server {
  const cwd = mkdtempSync(join(site.folder, 'cwd-'));
  const env = Object.entries(server.env)
    .filter(([name]) => !MODULE_VARIABLES.includes(name))
    .map(([name, value]) => [name, keepPath(value, server.cwd, cwd)]);
  return {
    ...server,
    command: [program, ...args.map((word) => keepPath(word, server.cwd, cwd))],
    cwd,
    url: server.command && server.url,
    env: {
      ...hideRegistryLogins(),
      ...Object.fromEntries(env),
      PATH: dirname(program) + delimiter + dropProjectTools(server.env.PATH),
    },
    aliases: { [cwd]: server.cwd, ...aliases },
  };
}
