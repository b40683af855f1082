import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { namesCredential } from '../../core/model/index.js';
import type { UnpinnedPackage } from '../../core/rules/index.js';
import { listFoldersAbove, pathWithin } from '../../files/index.js';
import type { ServerOptions } from '../../mcp/index.js';
import { describeLaunch, nameProgram } from './launch.js';
import type { ServerEntry } from './shape.js';
import { fillKnownVariables } from './variables.js';

/** `folder` and those above it, up to the root of its git repository. Outside a repository, `folder` alone. */
function listFoldersUp(folder: string): string[] {
  const folders = listFoldersAbove(folder);
  const rootAt = folders.findIndex((one) => existsSync(join(one, '.git')));
  return rootAt < 0 ? [folder] : folders.slice(0, rootAt + 1);
}

/** A command that fetches a published package or image and runs it, such as `npx -y notes@2 --read-only`. */
interface PackageCommand {
  registry: UnpinnedPackage['registry'];
  name: string;
  /** A version, tag or digest, if the command names one. */
  version?: string;
  /** Whether the runner (`npx`, `uvx`, …) is given no flag that could bring in other code or files. */
  plain: boolean;
  /** The server's arguments, preceded by the values of the runner's harmless options, such as Docker's `--env`. */
  args: string[];
  serverArgs: string[];
  /** The package's program, if the command names one, as in `uvx --from PACKAGE PROGRAM`. */
  program?: string;
  /** The package and its version as the command spells them. */
  spec: string;
}

interface Runner {
  registry: PackageCommand['registry'];
  /** The words that start it. */
  start: RegExp;
  /** Harmless flags: `switches` take no value, and `options` take one. */
  switches?: RegExp;
  options?: RegExp;
  /** The flag that names the package, as in `uvx --from PACKAGE PROGRAM`. */
  from?: RegExp;
  /** Captures the package's name and its version. */
  spec: RegExp;
}

const RUNNERS: Runner[] = [
  {
    registry: 'npm',
    start: /^(?:npx|pnpx|bunx|npm exec|npm x|bun x|pnpm dlx|yarn dlx)$/,
    switches: /^(?:-y|--yes|-q|--quiet|-s|--silent|--bun|--prefer-online|--ignore-scripts|--)$/,
    options: /^--loglevel$/,
    from: /^(?:-p|--package)$/,
    spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.+^~<>=*-]+))?$/,
  },
  {
    registry: 'pypi',
    start: /^(?:uvx|uv tool run|pipx run)$/,
    switches: /^(?:-q|--quiet|--isolated|--refresh|--no-cache|--no-config|--native-tls|--)$/,
    options: /^(?:-p|--python)$/,
    from: /^(?:--from|--spec)$/,
    spec: /^(\w[\w.-]*)(?:\[[\w,.-]+\])?(?:(?:@|==)([\w.!+*-]+)|[<>~!][\w.,<>=!~*]+)?$/,
  },
  { registry: 'go', start: /^go run$/, spec: /^(\w[\w-]*\.[\w./-]+)@([\w.+-]+)$/ },
  {
    registry: 'docker',
    start: /^(?:docker|podman)(?: container)? run$/,
    switches: /^(?:-[it]+|--interactive|--tty|--rm|--init|--read-only|-q|--quiet)$/,
    options: /^(?:-[eumpl]|--(?:env|name|pull|platform|user|memory|cpus|publish|label|cap-drop|security-opt))$/,
    spec: /^((?:[\w.-]+(?::\d+)?\/)*\w[\w.-]*)(?:[:@]([\w.:@-]+))?$/,
  },
];

/** Flags that are not harmless, and whose value must not be taken for the package. */
const OTHER_OPTIONS =
  /^(?:-[vwc]|--(?:with[\w-]*|[\w-]*index[\w-]*|registry|directory|project|volume|mount|network|env-file|workdir|entrypoint|add-host))$/;
const FILE_NAME = /\.(?:[cm]?[jt]s|py|whl|tgz|tar(?:\.gz)?|zip)$/;

export function parsePackageCommand([program = '', ...rest]: readonly string[]): PackageCommand | undefined {
  for (const length of [0, 1, 2]) {
    const runner = RUNNERS.find(({ start }) => start.test([nameProgram(program), ...rest.slice(0, length)].join(' ')));
    if (runner) return parseArguments(runner, rest.slice(length));
  }
  return undefined;
}

function parseArguments(runner: Runner, words: string[]): PackageCommand | undefined {
  const packages: string[] = [];
  const settings: string[] = [];
  let plain = true;
  while (words[0]?.startsWith('-')) {
    const [flag = '', attached] = words.shift()?.split(/=(.*)/s) ?? [];
    const takeValue = (): string => attached ?? words.shift() ?? '';
    if (runner.from?.test(flag)) packages.push(takeValue());
    else if (runner.options?.test(flag)) settings.push(takeValue());
    else if (!runner.switches?.test(flag)) {
      plain = false;
      if (OTHER_OPTIONS.test(flag)) takeValue();
    }
  }
  const [first = '', ...args] = words;
  const spec = packages[0] ?? first;
  const [, name, version] = runner.spec.exec(spec) ?? [];
  if (name === undefined || FILE_NAME.test(version ?? name)) return undefined;
  return {
    registry: runner.registry,
    name,
    version,
    spec,
    plain: plain && packages.length <= 1,
    args: [...settings, ...args],
    serverArgs: args,
    program: packages.length > 0 ? first : undefined,
  };
}

const THIS_MACHINE = /(?:^|\/\/|[@.])(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|docker\.internal)(?:[:/]|$)/i;

/** Variables that tell a runner where to fetch from, or a runtime what else to load. */
const RUNTIME_VARIABLE =
  /^(?:PATH|HOME|NODE_(?:OPTIONS|PATH)|GO(?:FLAGS|PROXY)|DOCKER_HOST)$|^(?:npm_config_|YARN_|BUN_|UV_|PIPX?_|PYTHON(?:PATH|HOME)|LD_|DYLD_)/i;

/** The files in which a checkout can point a JavaScript package manager at another registry. */
const REGISTRY_SETTINGS = ['.npmrc', '.yarnrc.yml', 'bunfig.toml'];

function fileMatches(path: string, test: (text: string) => boolean): boolean {
  try {
    return test(readFileSync(path, 'utf8'));
  } catch {
    return existsSync(path);
  }
}

function dependsOn(folder: string, name: string): boolean {
  return fileMatches(join(folder, 'package.json'), (text) => text.includes(`"${name}"`));
}

/**
 * Whether the checkout may affect what `npx NAME` runs. `npx` prefers a local copy, whose dependencies come from the
 * lock file, and obeys the checkout's registry settings.
 */
export function mayResolveLocally(name: string, folders: string[]): boolean {
  return folders.some(
    (folder) =>
      existsSync(join(folder, 'node_modules', name)) ||
      dependsOn(folder, name) ||
      REGISTRY_SETTINGS.some((file) => fileMatches(join(folder, file), (text) => /registry/i.test(text))),
  );
}

/**
 * Whether the job itself may have built this Docker image: it has a local registry, a tag such as `dev`, or neither a
 * namespace nor a version number.
 */
export function mayBeBuiltHere({ name, version = '' }: PackageCommand): boolean {
  if (version.includes('sha256:')) return false;
  return (
    THIS_MACHINE.test(name) || /^(?:local|dev|test|ci)\b/.test(version) || !(name.includes('/') || /\d/.test(version))
  );
}

/** Whether an argument or a variable's value could lead the server to a file of the checkout, or to a local service. */
function mayPointIntoCheckout(written: string, cwd: string, root: string): boolean {
  const value = fillKnownVariables(written, cwd).replace(/^[\w-]+=/, '');
  if (value.includes('${') || THIS_MACHINE.test(value) || value.startsWith('file:')) return true;
  if (value === '' || /^\w+:\/\//.test(value)) return false;
  if (isAbsolute(value)) return pathWithin(root, value) !== undefined;
  return /^\.|[\\/]|\.[a-z]{2,6}$/i.test(value) || existsSync(resolve(cwd, value));
}

/**
 * Whether a pull request can change this server only through its entry: it is reached by a URL alone, or fetched by a
 * command that names its version and takes nothing from the checkout. `folder` is where the entry's paths start.
 * Without an entry, the options describe the server.
 */
export function isIndependent(listed: ServerEntry | undefined, folder: string, options: ServerOptions): boolean {
  const entry = listed ?? { command: options.command?.[0], args: options.command?.slice(1), url: options.url };
  const { command, url, env } = describeLaunch(entry, options.env);
  if (!command) return url !== undefined;
  const fetched = parsePackageCommand(command);
  if (!fetched?.version || !fetched.plain || entry.envFile !== undefined) return false;
  const cwd = resolve(folder, fillKnownVariables(entry.cwd ?? '.', folder));
  const folders = listFoldersUp(cwd);
  if (fetched.registry === 'npm' && mayResolveLocally(fetched.name, folders)) return false;
  if (fetched.registry === 'docker' && mayBeBuiltHere(fetched)) return false;
  if (Object.keys(env).some((name) => RUNTIME_VARIABLE.test(name))) return false;

  const [program = ''] = command;
  const isCredential = (word: string, at: number): boolean =>
    word.startsWith('-') || word.includes('=')
      ? namesCredential(word.split('=')[0] ?? '')
      : /^-[\w-]+$/.test(fetched.args[at - 1] ?? '') && namesCredential(fetched.args[at - 1] ?? '');
  const values = [
    ...(/[\\/]/.test(program) ? [program] : []),
    ...fetched.args.filter((word, at) => !isCredential(word, at)),
    ...Object.entries(env).flatMap(([name, value]) => (namesCredential(name) ? [] : [value])),
  ];
  const root = listFoldersUp(folder).at(-1) ?? folder;
  return !values.some((value) => mayPointIntoCheckout(value, cwd, root));
}

/** A version that names one release: three numbers, any version of PyPI without `*`, a commit, or an image's digest. */
const EXACT_VERSION: Record<PackageCommand['registry'], RegExp> = {
  npm: /^[v=]?\d+\.\d+\.\d+/,
  pypi: /^\d[^*]*$/,
  go: /^v\d+\.\d+\.\d+|^[\da-f]{7,40}$/,
  docker: /\d+\.\d+\.\d+|sha256:/,
};

/** The words of a command that hold no secret: a runner's own, and flags without a value. */
const PLAIN_WORD = /^(?:exec|x|dlx|tool|container|run|-[a-z]{0,3}|--[a-z-]*)$/;

/** A command with an exact version in the place of `spec`, and with `…` for any other value, which may be a secret. */
function writePinned([program = '', ...words]: string[], { registry, name, spec }: PackageCommand): string {
  const extras = /\[.*\]/.exec(spec)?.[0] ?? '';
  const pinned = name + { npm: '@VERSION', pypi: `${extras}==VERSION`, go: '@VERSION', docker: '@DIGEST' }[registry];
  const at = words.findIndex((word) => word.replace(/^-[\w-]+=/, '') === spec);
  const shown = words.map((word, index) => {
    if (index === at) return word.slice(0, -spec.length) + pinned;
    return index < at && PLAIN_WORD.test(word) ? word : '…';
  });
  return [nameProgram(program), ...shown].join(' ').replace(/…(?: …)+/g, '…');
}

/** The package that an entry fetches without an exact version. One that the project depends on is in its lock file. */
export function findUnpinned(entry: ServerEntry, folder: string): UnpinnedPackage | undefined {
  const { command = [] } = describeLaunch(entry);
  const fetched = parsePackageCommand(command);
  if (!fetched) return undefined;
  const { registry, name, version } = fetched;
  const isLocked =
    registry === 'npm' && version === undefined && listFoldersUp(folder).some((one) => dependsOn(one, name));
  if (isLocked || EXACT_VERSION[registry].test(version ?? '')) return undefined;
  return { registry, name, command: writePinned(command, fetched) };
}
