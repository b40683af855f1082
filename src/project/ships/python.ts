import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { stringify } from 'smol-toml';
import { type Json, type JsonObject, listEntries, own, quote, quoteAll, valueAt } from '../../core/model/index.js';
import { listFoldersAbove, readIfPresent } from '../../files/index.js';
import { cleanUpAtExit, runCommand } from '../../mcp/index.js';
import { nameProgram } from '../config/launch.js';
import { parseToml } from '../config/toml.js';
import {
  blamePackage,
  type InstalledPackage,
  PackageFault,
  runStep,
  type Site,
  type Source,
  type Step,
} from './installer.js';

const IS_WINDOWS = process.platform === 'win32';
const SYSTEM_PYTHON = IS_WINDOWS ? 'python' : 'python3';

/** Prints where a package is installed, and then the names of its scripts. */
const LIST_SCRIPTS = `import sys, importlib.metadata as m; d = m.distribution(sys.argv[1]); print(d.locate_file(''), *[e.name for e in d.entry_points if e.group == 'console_scripts'], sep='\\n')`;

export const normalizeName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** Empty if there is no such file. */
export async function readToml(path: string): Promise<JsonObject> {
  return parseToml((await readIfPresent(path)) ?? '', basename(path));
}

export function readProjectName(project: JsonObject): Json {
  return own(project.project, 'name') ?? valueAt(project, ['tool', 'poetry', 'name']) ?? '';
}

/** uv is quicker, and fetches a Python that fits. But it ignores pip's settings, so pip serves a user who has only those. */
async function prefersUv(folder: string): Promise<boolean> {
  if ((await runCommand(['uv', '--version'], { cwd: folder, timeout: 30 })).fault) return false;
  const settings = process.env.XDG_CONFIG_HOME ?? process.env.APPDATA ?? join(homedir(), '.config');
  const isSet = (pattern: RegExp, files: string[]): boolean =>
    Object.keys(process.env).some((name) => pattern.test(name)) || files.some((file) => existsSync(file));
  const uvFiles = [...listFoldersAbove(folder), join(settings, 'uv')].flatMap((at) => [
    join(at, 'uv.lock'),
    join(at, 'uv.toml'),
  ]);
  const pipFiles = [
    '/etc/pip.conf',
    join(homedir(), '.pip/pip.conf'),
    join(settings, 'pip', IS_WINDOWS ? 'pip.ini' : 'pip.conf'),
  ];
  return (
    isSet(/^UV_.*(?:INDEX|LINKS|CONFIG_FILE|OFFLINE)/, uvFiles) ||
    !isSet(/^PIP_.*(?:INDEX|LINKS|CONFIG_FILE)/, pipFiles)
  );
}

/** The project's indexes as a `uv.toml`. Its constraints and overrides are left out, since users do not get them. */
async function readIndexSettings(folder: string): Promise<string> {
  for (const current of listFoldersAbove(folder)) {
    const inProject = valueAt(await readToml(join(current, 'pyproject.toml')), ['tool', 'uv']);
    const all = [inProject, await readToml(join(current, 'uv.toml'))].flatMap(listEntries);
    const settings = all.filter(([key]) => /index|find-links|keyring|tls|offline/.test(key));
    if (settings.length > 0) return stringify(Object.fromEntries(settings));
  }
  return '';
}

/** pip takes an index that answers with an error for one that lacks the package. Only its verbose output tells. */
function runInstaller(step: Step): Promise<unknown> {
  const run = (env?: NodeJS.ProcessEnv): Promise<unknown> => runStep('pypi', { ...step, env: { ...step.env, ...env } });
  return run().catch(async (first) => {
    if (!(first instanceof PackageFault && first.serverText?.includes('No matching distribution'))) throw first;
    await run({ PIP_VERBOSE: '2' }).catch((second) => Promise.reject(second instanceof PackageFault ? first : second));
  });
}

/** The script that is asked for, or that the checkout's command runs, or the only one, or that of the package's name. */
function chooseScript(name: string, scripts: string[], wanted?: string, script = ''): string {
  if (wanted !== undefined && !scripts.includes(wanted))
    throw new PackageFault('start', `it has no script named ${quote(wanted)}`);
  const chosen =
    scripts.find((one) => one === (wanted ?? basename(script))) ??
    scripts.find((one) => scripts.length === 1 || normalizeName(one) === normalizeName(name));
  if (chosen !== undefined) return chosen;
  const ambiguity = `none of its scripts, ${quoteAll(scripts)}, has the package's name`;
  throw new PackageFault('start', scripts.length === 0 ? 'it has no script' : ambiguity);
}

async function install(
  name: string,
  specs: string[],
  uv: boolean,
  site: Site,
  { folder, program = '' }: Pick<Source, 'folder' | 'program'>,
): Promise<InstalledPackage> {
  site.progress(`Installing ${quote(name)}.`);
  const environment = join(site.folder, 'venv');
  const programs = join(environment, IS_WINDOWS ? 'Scripts' : 'bin');
  const python = join(programs, IS_WINDOWS ? 'python.exe' : 'python');
  const toStep = (command: string[]): Step => ({
    stage: 'install',
    tool: uv ? 'uv' : 'pip',
    command,
    cwd: site.folder,
    // pip would take what it finds there for installed.
    env: { PYTHONPATH: undefined },
  });
  const interpreter = /^python[\d.]*$/.test(nameProgram(program)) ? program : SYSTEM_PYTHON;
  const create = uv ? ['uv', 'venv'] : [interpreter, '-m', 'venv', '--without-pip'];
  await runStep('pypi', { tool: 'making a virtual environment', command: [...create, environment], cwd: folder });
  if (uv) {
    writeFileSync(join(site.folder, 'uv.toml'), await readIndexSettings(folder));
    await runInstaller(toStep(['uv', 'pip', 'install', '--python', python, '--refresh', ...specs]));
  } else {
    await runInstaller(toStep([SYSTEM_PYTHON, '-m', 'pip', '--python', python, 'install', '--no-compile', ...specs]));
  }

  const [root = '', ...scripts] = await runStep('pypi', toStep([python, '-I', '-c', LIST_SCRIPTS, name]));
  return { root, findProgram: (wanted, script) => join(programs, chooseScript(name, scripts, wanted, script)) };
}

export async function installPython(name: string, spec: string, site: Site): Promise<InstalledPackage> {
  const folder = process.cwd();
  return install(name, [spec], await prefersUv(folder), site, { folder });
}

/** What setuptools leaves in a project. It would slip deleted files into the next wheel. */
function listBuildLeftovers(folder: string): string[] {
  return [folder, join(folder, 'src')]
    .flatMap((at) => (existsSync(at) ? readdirSync(at).map((name) => join(at, name)) : []))
    .filter((path) => path === join(folder, 'build') || path.endsWith('.egg-info'));
}

/** Builds the wheel of a project, and those of its siblings in a uv workspace, and installs it. */
export async function installPythonProject(source: Source, site: Site): Promise<InstalledPackage> {
  const { folder } = source;
  const project = await readToml(join(folder, 'pyproject.toml')).catch(blamePackage('pack'));
  const name = String(readProjectName(project));
  const uv = await prefersUv(folder);
  const wheels = join(site.folder, 'wheels');
  const sources = listEntries(valueAt(project, ['tool', 'uv', 'sources'])).map(([, from]) => from);
  const members = sources.some((from) => own(from, 'workspace')) ? ['--all-packages'] : [];
  const siblings = sources.map((from) => resolve(folder, String(own(from, 'path'))));

  const build = async (): Promise<void> => {
    site.progress(`Building the wheel of ${quote(name)}.`);
    for (const cwd of [folder, ...siblings.filter((path) => existsSync(join(path, 'pyproject.toml')))]) {
      const before = listBuildLeftovers(cwd);
      const command = uv
        ? ['uv', 'build', '--wheel', '--out-dir', wheels, ...members]
        : [SYSTEM_PYTHON, '-m', 'pip', 'wheel', '--no-deps', '--wheel-dir', wheels, '.'];
      const cleanUp = cleanUpAtExit(() => {
        for (const path of listBuildLeftovers(cwd)) if (!before.includes(path)) rmSync(path, { recursive: true });
      });
      await runInstaller({ stage: 'pack', tool: 'the build of the wheel', command, cwd }).finally(cleanUp);
    }
  };
  const usesSetuptools = /setuptools/.test(String(valueAt(project, ['build-system', 'build-backend']) ?? 'setuptools'));
  await (usesSetuptools ? source.takeTurn(build) : build());
  const built = readdirSync(wheels).filter((file) => file.endsWith('.whl'));
  const nameOf = (file: string): string => normalizeName(file.replace(/-.*/, ''));
  const wheel = built.find((file) => built.length === 1 || nameOf(file) === normalizeName(name)) ?? '';
  return install(nameOf(wheel), ['--find-links', wheels, join(wheels, wheel)], uv, site, source);
}
