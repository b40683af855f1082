import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Failure,
  type Json,
  type JsonObject,
  listEntries,
  own,
  quote,
  quoteAll,
  valueAt,
} from '../../core/model/index.js';
import { pathWithin } from '../../files/index.js';
import { dropLogins, dropProjectTools, hideCredentials } from './environment.js';
import { blamePackage, type InstalledPackage, PackageFault, runStep, type Site, type Source } from './installer.js';
import { CREDENTIAL_LINE, readRegistrySettings } from './npm-registry.js';
import { findWorkspace, type NpmPackage, readPackage } from './npm-workspace.js';

/** The program that publishes the project, and its arguments for packing. Only it knows what `workspace:` stands for. */
function choosePacker(root: string, destination: string): string[] {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(root, name)));
  if (has('pnpm-lock.yaml', 'pnpm-workspace.yaml')) return ['pnpm', 'pack', '--pack-destination', destination];
  if (has('bun.lock', 'bun.lockb')) return ['bun', 'pm', 'pack', '--destination', destination];
  const isYarn2 = has('yarn.lock') && readFileSync(join(root, 'yarn.lock'), 'utf8').includes('\n__metadata:');
  if (isYarn2) return ['yarn', 'pack', '--out', join(destination, 'package.tgz')];
  return ['npm', 'pack', '--pack-destination', destination];
}

/** The name and the file of each of a package's programs. */
function listBins({ name, bin }: JsonObject): [string, string][] {
  const entries = typeof bin === 'string' ? [[name, bin]] : listEntries(bin);
  return entries.map(([key, file]) => [dropScope(key), String(file)]);
}

const dropScope = (name: Json | undefined): string => String(name).replace(/^@[^/]+\//, '');

/** The commands of `prepublishOnly` that build. Packing skips that script, and its other commands may tag or push. */
function listReleaseBuilds({ scripts }: JsonObject): string[] {
  return String(own(scripts, 'prepublishOnly') ?? '')
    .split('&&')
    .filter((line) => /build|compile|bundle|\b(?:tsc|tsup|tsdown|rollup|webpack)\b/.test(line))
    .filter((line) => !/[;|]|\b(?:git|test|publish|version|release|rm|rimraf)\b/.test(line));
}

/** Returns the tarball's path. */
function pack({ folder, content }: NpmPackage, root: string, site: Site, source: Source): Promise<string> {
  const destination = mkdtempSync(join(site.folder, 'packed-'));
  const packer = choosePacker(root, destination);
  // The checkout's server proves that its own script is built.
  const isBuilt =
    process.env.npm_lifecycle_event === 'prepublishOnly' ||
    listBins(content).some(([, file]) => join(folder, file) === source.script);
  const builds = isBuilt ? [] : listReleaseBuilds(content);
  const runInFolder = (tool: string, command: string[]) =>
    runStep('npm', { stage: 'pack', tool, command, cwd: folder });
  const run = async (): Promise<string> => {
    site.progress(`Packing ${quote(content.name)}.`);
    for (const line of builds) await runInFolder('the build in `prepublishOnly`', ['npm', 'exec', '-c', line]);
    await runInFolder(quote(`${packer[0]} pack`), packer);
    return join(destination, readdirSync(destination)[0] ?? '');
  };
  const hasScripts = ['prepack', 'prepare', 'postpack'].some((name) => own(content.scripts, name));
  return builds.length > 0 || hasScripts ? source.takeTurn(run) : run();
}

/** The program that `npx` picks: the only one, or the one that is named as the package is. */
function chooseBin(content: JsonObject): string {
  const bins = listBins(content);
  const isSingle = new Set(bins.map(([, file]) => join(file))).size === 1;
  const names = bins.map(([name]) => name);
  const chosen = names.find((name) => isSingle || name === dropScope(content.name));
  if (chosen !== undefined) return chosen;
  const ambiguity = `\`npx\` cannot choose among ${quoteAll(names)}, since no \`bin\` has the package's name`;
  throw new PackageFault('start', bins.length === 0 ? 'it has no `bin`' : ambiguity);
}

function findProgram(site: Site, { folder, content }: NpmPackage, name = chooseBin(content)): string {
  const file = new Map(listBins(content)).get(name);
  if (file === undefined) throw new PackageFault('start', `it has no \`bin\` named ${quote(name)}`);
  const program = join(site.folder, 'node_modules', '.bin', name);
  if (!existsSync(program))
    throw new PackageFault('start', `its \`bin\` names ${quote(file)}, which the package lacks`);
  const head = readFileSync(join(folder, file)).subarray(0, 256);
  // A compiled program needs no such line, and has a NUL among its first bytes.
  if (head.toString('latin1').startsWith('#!') || head.includes(0)) return program;
  throw new PackageFault('start', `its \`bin\`, ${quote(file)}, does not begin with \`#!/usr/bin/env node\``);
}

/** By default npm waits over a minute for a registry that is down, and a user's settings may keep it from saving. */
const INSTALL_FLAGS = [
  ...['--no-audit', '--no-fund', '--no-update-notifier', '--save', '--package-lock'],
  ...['--fetch-retry-mintimeout=1000', '--fetch-retry-maxtimeout=5000'],
];
/** In a lock file, a package that runs a script when it is installed. */
const RUNS_SCRIPT = /"hasInstallScript": true|"resolved": "git/;

/**
 * Installs `specs` without the project's lock file. `settingsFrom` are the folders whose registry settings apply, the
 * nearest last. Where there are credentials, it fetches with them and runs no script, and then installs without them.
 */
export async function installNpm(
  name: string,
  specs: string[],
  settingsFrom: string[],
  site: Site,
): Promise<InstalledPackage> {
  const { folder } = site;
  const root = join(folder, 'node_modules', name);
  const install = (args: string[], env?: NodeJS.ProcessEnv): Promise<unknown> =>
    runStep('npm', {
      stage: 'install',
      tool: '`npm install`',
      command: ['npm', 'install', '--prefix', folder, ...INSTALL_FLAGS, ...args],
      cwd: folder,
      env: { ...env, PATH: dropProjectTools(), NODE_PATH: undefined },
    });
  const lines = (await Promise.all(settingsFrom.map(readRegistrySettings))).flat();
  const settings = lines.join('\n');
  const publicSettings = dropLogins(lines.filter((line) => !CREDENTIAL_LINE.test(line)).join('\n'));
  const hidden = hideCredentials();
  const defersScripts = settings !== publicSettings || Object.keys(hidden).length > 0;

  site.progress(`Installing ${quote(name)}.`);
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, '.npmrc'), settings);
  await install([...(defersScripts ? ['--ignore-scripts'] : []), '--', ...specs]);
  writeFileSync(join(folder, '.npmrc'), publicSettings);
  const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
  if (defersScripts && (RUNS_SCRIPT.test(lock) || existsSync(join(root, 'binding.gyp')))) {
    // `npm rebuild` would fail for the script of an optional dependency, which an install forgives.
    rmSync(join(folder, 'node_modules'), { recursive: true });
    await install(['--prefer-offline'], hidden);
  }
  const installed = await readPackage(root);
  return { root, findProgram: (program) => findProgram(site, installed, program) };
}

/** The names of the packages that an install fetches from the registry. */
function listFetched(content: JsonObject): string[] {
  const peers = listEntries(content.peerDependencies).filter(
    ([name]) => !valueAt(content, ['peerDependenciesMeta', name, 'optional']),
  );
  return [...listEntries(content.dependencies), ...listEntries(content.optionalDependencies), ...peers]
    .filter(([, range]) => !/^(?:file:|link:|\.)/.test(String(range)))
    .map(([name]) => name);
}

/**
 * Packs a package and installs it. The members of its workspace that it needs are packed too, since they
 * are released with it. A private one is not, and users could not get it either.
 */
export async function installNpmProject(source: Source, site: Site): Promise<InstalledPackage> {
  const { folder } = source;
  const main = await readPackage(folder).catch(blamePackage('pack'));
  const { root, members } = await findWorkspace(folder);
  if (pathWithin(realpathSync(root), site.folder) !== undefined && existsSync(join(root, 'node_modules')))
    throw new Failure("the package would find the checkout's modules; set `TMPDIR` to a folder outside the checkout");
  const siblings = members.filter((one) => one.folder !== folder && one.content.private !== true);
  const needed = new Set([main]);
  for (const { content } of needed) {
    const names = listFetched(content);
    for (const sibling of siblings) if (names.includes(String(sibling.content.name))) needed.add(sibling);
  }
  const tarballs = await Promise.all([...needed].reverse().map((one) => pack(one, root, site, source)));
  return installNpm(String(main.content.name), tarballs, [root, folder], site);
}
