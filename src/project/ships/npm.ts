import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Json, type JsonObject, listEntries, own, quote, quoteAll } from '../../core/model/index.js';
import { readIfPresent } from '../../files/index.js';
import { blamePackage, type Installed, PackageFault, runStep, type Site, type Source } from './installer.js';
import { findWorkspace, type NpmPackage, readPackage, readYaml } from './npm-workspace.js';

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
  const run = async (): Promise<string> => {
    site.progress(`Packing ${quote(content.name)}.`);
    for (const line of builds)
      await runStep({
        stage: 'pack',
        tool: 'the build in `prepublishOnly`',
        command: ['npm', 'exec', '-c', line],
        cwd: folder,
      });
    await runStep({ stage: 'pack', tool: quote(`${packer[0]} pack`), command: packer, cwd: folder });
    return join(destination, readdirSync(destination)[0] ?? '');
  };
  const hasScripts = ['prepack', 'prepare', 'postpack'].some((name) => own(content.scripts, name));
  return builds.length > 0 || hasScripts ? source.takeTurn(run) : run();
}

/** The lines of an `.npmrc` that say where the registry is and how to reach it. Users do not get the others. */
const REGISTRY_LINE = /^\s*(?:\/\/|_auth|(?:(?:@\S+:)?registry|(?:https-|no)?proxy|ca(?:file|\[\])?|strict-ssl)\s*=)/;

/** The project's own registry settings as the lines of an `.npmrc`. npm reads the user's by itself. */
async function readRegistrySettings(folder: string): Promise<string[]> {
  const yarn = await readYaml(join(folder, '.yarnrc.yml'));
  const scopes = listEntries(own(yarn, 'npmScopes')).map(([scope, settings]) => ({
    key: `@${scope}:registry`,
    settings,
  }));
  const translated = [{ key: 'registry', settings: yarn }, ...scopes].flatMap(({ key, settings }) => {
    const [url, token] = [own(settings, 'npmRegistryServer'), own(settings, 'npmAuthToken')];
    if (typeof url !== 'string') return [];
    return [`${key}=${url}`, ...(token ? [`${url.replace(/^https?:|\/$/g, '')}/:_authToken=${token}`] : [])];
  });
  const lines = (await readIfPresent(join(folder, '.npmrc')))?.split(/\r?\n/) ?? [];
  return [...translated, ...lines.filter((line) => REGISTRY_LINE.test(line))];
}

/** The program that `npx` picks: the only one, or the one that is named as the package is. */
function findProgram(site: Site, { folder, content }: NpmPackage): string {
  const bins = listBins(content);
  if (bins.length === 0) throw new PackageFault('start', 'it has no `bin`');
  const isSingle = new Set(bins.map(([, file]) => join(file))).size === 1;
  const [name, file] = (isSingle ? bins[0] : bins.find(([key]) => key === dropScope(content.name))) ?? [];
  if (name === undefined || file === undefined) {
    const names = quoteAll(bins.map(([key]) => key));
    throw new PackageFault('start', `\`npx\` cannot choose among ${names}, since no \`bin\` has the package's name`);
  }
  const program = join(site.folder, 'node_modules', '.bin', name);
  if (!existsSync(program))
    throw new PackageFault('start', `its \`bin\` names ${quote(file)}, which the package lacks`);
  const head = readFileSync(join(folder, file)).subarray(0, 256);
  // A compiled program needs no such line, and has a NUL among its first bytes.
  if (head.toString('latin1').startsWith('#!') || head.includes(0)) return program;
  throw new PackageFault('start', `its \`bin\`, ${quote(file)}, does not begin with \`#!/usr/bin/env node\``);
}

/** Installs `specs` without a lock file. `settingsFrom` are the folders whose registry settings apply, the nearest last. */
export async function installNpm(
  name: string,
  specs: string[],
  settingsFrom: string[],
  site: Site,
): Promise<Installed> {
  site.progress(`Installing ${quote(name)}.`);
  const settings = await Promise.all(settingsFrom.map(readRegistrySettings));
  writeFileSync(join(site.folder, '.npmrc'), settings.flat().join('\n'));
  writeFileSync(join(site.folder, 'package.json'), '{}');
  // By default npm trusts its cache for minutes, and waits over a minute for a registry that is down.
  const flags = ['--prefer-online', '--fetch-retry-mintimeout=1000', '--fetch-retry-maxtimeout=5000'];
  const command = ['npm', 'install', '--prefix', site.folder, '--no-audit', '--no-fund', ...flags, '--', ...specs];
  await runStep({ stage: 'install', tool: '`npm install`', command, cwd: site.folder });
  const root = join(site.folder, 'node_modules', name);
  return { program: findProgram(site, await readPackage(root)), root };
}

/**
 * Packs a package and installs it. The members of its workspace that it needs are packed too, since they
 * are released with it. A private one is not, and users could not get it either.
 */
export async function installNpmProject(source: Source, site: Site): Promise<Installed> {
  const { folder } = source;
  const main = await readPackage(folder).catch(blamePackage('pack'));
  const { root, members } = await findWorkspace(folder);
  const needed = new Set([main]);
  for (const { content } of needed) {
    const ranges = [content.dependencies, content.optionalDependencies, content.peerDependencies];
    for (const [name] of ranges.flatMap(listEntries)) {
      const member = members.find((one) => one.content.name === name && one.folder !== folder);
      if (member && member.content.private !== true) needed.add(member);
    }
  }
  const tarballs = await Promise.all([...needed].reverse().map((one) => pack(one, root, site, source)));
  return installNpm(String(main.content.name), tarballs, [root, folder], site);
}
