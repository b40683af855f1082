import { nameProgram } from '../launch.js';

/** A command that fetches a published package or image and runs it, such as `npx -y notes@2 --read-only`. */
export interface PackageCommand {
  registry: 'npm' | 'pypi' | 'go' | 'docker';
  name: string;
  /** A version, tag or digest, if the command names one. */
  version?: string;
  /** Whether the runner (`npx`, `uvx`, …) is given no flag that could bring in other code or files. */
  plain: boolean;
  /** The server's arguments, preceded by the values of the runner's harmless options, such as Docker's `--env`. */
  args: string[];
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
    plain: plain && packages.length <= 1,
    args: [...settings, ...args],
  };
}
