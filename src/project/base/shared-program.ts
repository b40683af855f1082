// Tells when a copy's command would start the checkout's server after all, as when only the workflow installs it.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { quote } from '../../core/model/index.js';
import { pathWithin } from '../../files/index.js';
import type { Server } from '../../mcp/index.js';
import { nameProgram } from '../config/launch.js';
import { createPathMover, IMAGE_SUFFIX, PATH_NAME } from './isolate.js';

/** Programs that take the code to run from their arguments or their folder. */
const RUNNER =
  /^(?:node|np[mx]|pnp[mx]|yarn|corepack|bunx?|deno|tsx|ts-node|wrangler|python[\d.]*|py|uvx?|pipx|pipenv|poetry|pdm|hatch|conda|pixi|uvicorn|gunicorn|fastmcp|mcp|go|cargo|dotnet|java|mvn|gradle|sbt|clojure|ruby|bundle|php|composer|mix|swift|dart|zig|stack|cabal|make|just|task|mise|nix|bazel|docker|podman|\w{0,2}sh|cmd|powershell)$/;
const SYSTEM_PROGRAM = /^(?:\/usr)?\/bin\/[^/]+$/;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|exs?|lua|pl|jl|r|kts|sh|jar|dll|wasm)(?::\w+)?$/i;
const MAX_SCRIPT_BYTES = 100_000;

/** The command behind `sh -c`, `env` and `exec`. Of several, the last one is the server. */
function unwrap(command: string[]): string[] {
  const [program = '', flag = '', line = ''] = command;
  if (/^\w{0,2}sh$/.test(nameProgram(program)) && /^-\w*c$/.test(flag))
    return unwrap(line.replace(/.*(?:&&|;)|["']/gs, '').match(/\S+/g) ?? []);
  return /^(?:env$|exec$|\w+=)/.test(program) ? unwrap(command.slice(1)) : command;
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function findProgram(program: string, { cwd, env }: Server): string | undefined {
  const folders = /[\\/]/.test(program) ? ['.'] : (env[PATH_NAME]?.split(delimiter) ?? []);
  return folders.flatMap((one) => ['', '.exe', '.cmd'].map((end) => resolve(cwd, one, program + end))).find(isFile);
}

function linksToCheckout(path: string, root: string, temp: string): boolean {
  const real = realpathSync(path);
  return pathWithin(temp, real) === undefined && pathWithin(root, real) !== undefined;
}

function namesCheckout(script: string, root: string, temp: string): boolean {
  // A root such as `/app` is also a common word in a server's source.
  if (dirname(root) === dirname(dirname(root)) || statSync(script).size > MAX_SCRIPT_BYTES) return false;
  const text = readFileSync(script, 'utf8');
  return createPathMover(root, temp)(text) !== text;
}

/** Whether a script outside the copy is also in `cwd`, as `/opt/notes/dist/index.js` is if that has `dist/index.js`. */
function hasTwinIn(cwd: string, script: string): boolean {
  const parts = script.split(/[\\/]/);
  return parts.some((_, at) => isFile(join(cwd, ...parts.slice(at))));
}

function hasPythonModule(name: string, { cwd, env }: Server): boolean {
  const path = name.replaceAll('.', '/');
  const folders = ['.', ...(env.PYTHONPATH?.split(delimiter) ?? [])];
  return folders.some((one) => [path, `${path}.py`].some((file) => existsSync(resolve(cwd, one, file))));
}

/**
 * Why a server that was moved to the copy in `temp` is not that commit's, as far as its command shows. `root` is the
 * top of the checkout.
 */
export function explainSharedProgram(server: Server, root: string, temp: string): string | undefined {
  const [program = '', ...args] = unwrap(server.command ?? []);
  const name = nameProgram(program);
  const path = findProgram(program, server);
  const scripts = args.filter((word) => SOURCE_FILE.test(word));
  const listFiles = (words: string[]): string[] =>
    [...(path && !RUNNER.test(name) ? [path] : []), ...words.map((word) => resolve(server.cwd, word))].filter(isFile);
  if (listFiles(args).some((file) => linksToCheckout(file, root, temp)))
    return 'a file in its command is a link into the checkout';
  if (listFiles(scripts).some((file) => namesCheckout(file, root, temp)))
    return "a script in its command holds the checkout's absolute path";

  if (/^(?:docker|podman)$/.test(name) && args[0] === 'run') {
    const usesCopy = args.some((word) => word.includes(IMAGE_SUFFIX) || /^(?:-v|--volume|--mount)\b/.test(word));
    return usesCopy ? undefined : '`build` does not make its image with `docker build --tag`';
  }
  const isInCopy = (word: string): boolean => resolve(server.cwd, word).includes(temp);
  if (!path || [path, ...scripts].some(isInCopy)) return undefined;
  if (scripts.some((script) => hasTwinIn(server.cwd, script))) return 'its script lies outside the repository';
  const module = /^py(?:thon[\d.]*)?$/.test(name) && args.includes('-m') ? args[args.indexOf('-m') + 1] : undefined;
  if (!module && !['.', ...args].some(isInCopy)) return 'its folder lies outside the repository';
  const isOwn = module
    ? RUNNER.test(module) || hasPythonModule(module, server)
    : RUNNER.test(name) || SYSTEM_PROGRAM.test(realpathSync(path));
  return isOwn ? undefined : `\`build\` does not install ${quote(module ?? name)}`;
}
