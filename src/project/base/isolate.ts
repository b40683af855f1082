// Keeps a copy's build and servers apart from the checkout's. If the two shared a program, one side would be compared
// with itself, and every change would pass.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { escapeRegExp, Failure } from '../../core/model/index.js';
import { describeFolder, type Server } from '../../mcp/index.js';
import type { Commit } from '../git.js';

interface CopyFolders {
  /** The top of the copy. */
  top: string;
  /** The config's folder in the copy. */
  project: string;
  /** Takes what the build would install for the whole machine. */
  prefix: string;
}

interface Isolation {
  /** The shell lines to run, in order. */
  lines: string[];
  /** The changes to the build's environment. */
  env: NodeJS.ProcessEnv;
  /** The server as it runs in the built copy. */
  moveServer(server: Server): Server;
}

const IS_WINDOWS = process.platform === 'win32';
export const PATH_NAME = Object.keys(process.env).find((name) => /^path$/i.test(name)) ?? 'PATH';
/** Starts the tag of an image that was built from a copy. */
export const IMAGE_SUFFIX = ':driftgate-';
/** Each of these would send a build's result to a folder that the checkout's build uses too. */
const SHARED_OUTPUTS = ['VIRTUAL_ENV', 'CONDA_PREFIX', 'UV_PROJECT_ENVIRONMENT', 'CARGO_TARGET_DIR'];
const INSTALLS_WITH_PIP = /^(?!.*(?:venv|--target|--prefix)).*(?<!uv )\bpip[\d.]* install\b/s;
/** npm's prefix also locates the machine's registry settings, so it is moved only for a build that writes to it. */
const INSTALLS_WITH_NPM = /\bnpm (?:link|(?:[^&|;]* )?(?:-g|--global|--location=global))\b/;
const IMAGE_TAG = /(?<=\b(?:docker|podman) [^&|;]*(?:-t|--tag)[ =]['"]?)[\w./:-]+/g;

function mapValues<T>(record: Record<string, T>, change: (value: T) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** Returns a function that points each path into `root` at `top`, which may itself lie in `root`. */
export function createPathMover(root: string, top: string): (text: string) => string {
  const { before, spellings = [], after } = describeFolder('', [top, root]) ?? {};
  const paths = new RegExp(`${before}(?:${spellings.map(escapeRegExp).join('|')})${after}`, 'g');
  return (text) => text.replace(paths, () => top);
}

export function isolate(
  { root, sha }: Commit,
  { top, project, prefix }: CopyFolders,
  build: string | undefined,
): Isolation {
  const movePaths = createPathMover(root, top);
  const environments = [prefix, join(project, '.venv')];
  const programs = environments.flatMap((one) => [
    join(one, 'bin'),
    ...(IS_WINDOWS ? [join(one, 'Scripts'), one] : []),
  ]);
  const extendPath = (path = process.env.PATH ?? ''): string => [...programs, movePaths(path)].join(delimiter);

  const dropLatest = (image: string): string => image.replace(/:latest$/, '');
  const images = build?.match(IMAGE_TAG)?.map(dropLatest) ?? [];
  const moveImage = (word: string): string =>
    images.includes(dropLatest(word)) ? word.replace(/(?::[\w.-]+)?$/, IMAGE_SUFFIX + sha.slice(0, 12)) : word;

  const lines = build === undefined ? [] : [movePaths(build).replace(IMAGE_TAG, moveImage)];
  if (INSTALLS_WITH_PIP.test(build ?? '')) lines.unshift(`${IS_WINDOWS ? 'python' : 'python3'} -m venv "${prefix}"`);
  return {
    lines,
    env: {
      ...mapValues(process.env, (value = '') => movePaths(value)),
      ...Object.fromEntries(SHARED_OUTPUTS.map((name) => [name, undefined])),
      ...(INSTALLS_WITH_NPM.test(build ?? '') && { npm_config_prefix: prefix }),
      HOME: process.env.HOME,
      GOBIN: join(prefix, 'bin'),
      CARGO_INSTALL_ROOT: prefix,
      UV_TOOL_DIR: join(prefix, 'uv'),
      UV_TOOL_BIN_DIR: join(prefix, 'bin'),
      PIPX_HOME: join(prefix, 'pipx'),
      PIPX_BIN_DIR: join(prefix, 'bin'),
      POETRY_VIRTUALENVS_IN_PROJECT: 'true',
      [PATH_NAME]: extendPath(),
    },
    moveServer(server) {
      if (!server.command) throw new Failure('it has no `command`, so what answers at its `url` is not that commit');
      // Without an environment of its own, Python would import the package that the checkout has installed.
      const sharesPython = !environments.some((one) => existsSync(join(one, 'pyvenv.cfg')));
      return {
        ...server,
        command: server.command.map((word) => moveImage(movePaths(word))),
        cwd: movePaths(server.cwd),
        env: {
          ...(sharesPython && { PYTHONPATH: [project, join(project, 'src')].join(delimiter) }),
          ...mapValues(server.env, movePaths),
          [PATH_NAME]: extendPath(server.env[PATH_NAME]),
        },
        variables: mapValues(server.variables, movePaths),
      };
    },
  };
}
