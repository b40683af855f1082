import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Json, type JsonObject, listEntries, own } from '../../core/model/index.js';
import type { Checkout } from './checkout.js';
import { ACTIONS, type Build, type Toolchain, type WorkflowStep } from './toolchains.js';

interface Manager {
  locks: string[];
  install: string;
  installLocked: string;
  build: string;
  /** Builds a workspace package together with the workspace packages that it depends on. */
  buildWithSiblings?: string;
}

const MANAGERS = {
  npm: {
    locks: ['package-lock.json', 'npm-shrinkwrap.json'],
    install: 'npm install',
    installLocked: 'npm ci',
    build: 'npm run build --if-present',
  },
  pnpm: {
    locks: ['pnpm-lock.yaml'],
    install: 'pnpm install',
    installLocked: 'pnpm install --frozen-lockfile',
    build: 'pnpm run --if-present build',
    buildWithSiblings: 'pnpm --filter "{.}..." run --if-present build',
  },
  yarn: {
    locks: ['yarn.lock'],
    install: 'yarn install',
    installLocked: 'yarn install --frozen-lockfile',
    build: 'yarn run build',
  },
  // Yarn 2 and later
  berry: {
    locks: ['yarn.lock'],
    install: 'yarn install --no-immutable',
    installLocked: 'yarn install --immutable',
    build: 'yarn run build',
    buildWithSiblings: 'yarn workspaces foreach --recursive --topological-dev run build',
  },
  bun: {
    locks: ['bun.lock', 'bun.lockb'],
    install: 'bun install',
    installLocked: 'bun install --frozen-lockfile',
    build: 'bun run --if-present build',
  },
} satisfies Record<string, Manager>;
type ManagerName = keyof typeof MANAGERS;

/** npm comes last, since a stray `package-lock.json` often lies beside another lock file. */
const DETECTABLE = ['bun', 'pnpm', 'yarn', 'npm'] as const;
const NODE: WorkflowStep = { uses: ACTIONS.node, with: { 'node-version': '24' } };
/** The pnpm that reads each version of its lock file. */
const PNPM_FOR_LOCK: Record<string, string> = { 5: '7', 6: '8' };
const PNPM_VERSION = '10';

function matchManager(program: string): ManagerName {
  if (program.startsWith('pnp')) return 'pnpm';
  if (program.startsWith('bun')) return 'bun';
  return program === 'yarn' ? 'yarn' : 'npm';
}

/** Detects the package manager from the nearest `packageManager` field or lock file, or else from the command. */
function detectManager({ checkout, folder, program }: Build): ManagerName {
  for (const current of checkout.listUpwards(folder)) {
    const names = checkout.list(current);
    const [declared, version = ''] = String(checkout.readPackage(current).packageManager).split('@');
    const name =
      DETECTABLE.find((one) => one === declared) ??
      DETECTABLE.find((one) => MANAGERS[one].locks.some((lock) => names.includes(lock)));
    if (name === 'yarn' && (Number.parseInt(version, 10) > 1 || names.includes('.yarnrc.yml'))) return 'berry';
    if (name) return name;
  }
  return matchManager(program);
}

/** Where dependencies are installed: the nearest folder with a lock file or a list of workspaces. */
function findInstallFolder({ checkout, folder }: Build): string {
  const markers = ['pnpm-workspace.yaml', ...Object.values(MANAGERS).flatMap(({ locks }) => locks)];
  for (const current of checkout.listUpwards(folder)) {
    const isWorkspace =
      existsSync(join(current, 'pnpm-workspace.yaml')) || 'workspaces' in checkout.readPackage(current);
    if (isWorkspace || (current === folder && markers.some((name) => existsSync(join(current, name))))) return current;
  }
  return folder;
}

function setUpManager(name: ManagerName, { checkout }: Build, top: string): WorkflowStep[] {
  const isPinned = 'packageManager' in checkout.readPackage(top);
  if (name === 'bun') return [{ uses: ACTIONS.bun }];
  // Node 25 and later lack Corepack. `--force` overwrites the runner's preinstalled Yarn 1.
  if (name === 'berry') return isPinned ? [{ run: 'npm install --global --force corepack' }] : [];
  if (name !== 'pnpm') return [];
  const lockVersion = /^lockfileVersion: '?(\d+)/.exec(checkout.read(top, 'pnpm-lock.yaml'))?.[1] ?? '';
  const inputs = isPinned
    ? { package_json_file: checkout.locate(join(top, 'package.json')) }
    : { version: PNPM_FOR_LOCK[lockVersion] ?? PNPM_VERSION };
  return [{ uses: ACTIONS.pnpm, with: inputs }];
}

function listDependencies({ dependencies, devDependencies }: JsonObject): [string, Json][] {
  return [...listEntries(dependencies), ...listEntries(devDependencies)];
}

/** The members of the workspace that the one in `folder` needs, in the order to build them, and then itself. */
function orderMembers(checkout: Checkout, folder: string, seen = new Set<string>()): string[] {
  seen.add(folder);
  const ordered: string[] = [];
  for (const [name] of listDependencies(checkout.readPackage(folder))) {
    const member = checkout.findLinkedPackage(folder, name);
    if (member && !seen.has(member)) ordered.push(...orderMembers(checkout, member, seen));
  }
  return [...ordered, folder];
}

function listScriptSteps(manager: Manager, { checkout, folder }: Build, top: string): WorkflowStep[] {
  const hasScript = (at: string): boolean => own(checkout.readPackage(at).scripts, 'build') !== undefined;
  if (!hasScript(folder) && hasScript(top)) return [{ run: manager.build, folder: top }];
  const ranges = listDependencies(checkout.readPackage(folder)).map(([, range]) => String(range));
  if (manager.buildWithSiblings && ranges.some((range) => range.startsWith('workspace:'))) {
    return [{ run: manager.buildWithSiblings, folder }];
  }
  const steps: WorkflowStep[] = [];
  for (const member of orderMembers(checkout, folder)) {
    // With `--if-present`, add the server's build step even without a script, in case one is added later.
    const isHarmless = member === folder && manager.build.includes('--if-present');
    if (isHarmless || hasScript(member)) steps.push({ run: manager.build, folder: member });
  }
  return steps;
}

export const node: Toolchain = {
  manifest: /^package\.json$/,
  programs: /^(?:node|np[mx]|pnp[mx]|yarn|bunx?|tsx|ts-node)$/,
  setUp(program) {
    const name = matchManager(program);
    if (name === 'bun') return [{ uses: ACTIONS.bun }];
    return name === 'pnpm' ? [NODE, { uses: ACTIONS.pnpm, with: { version: PNPM_VERSION } }] : [NODE];
  },
  build(build) {
    const { checkout, folder, program } = build;
    const top = findInstallFolder(build);
    const name = detectManager(build);
    const { locks, install, installLocked } = MANAGERS[name];
    const locked = locks.some((lock) => checkout.has(top, lock));
    const versionFile = checkout.findUpwards(folder, ['.nvmrc', '.node-version']);
    const isLinked = build.installed && 'bin' in checkout.readPackage(folder);
    const isGlobalRunner = /^ts/.test(program) && !build.binary;
    return [
      versionFile ? { uses: ACTIONS.node, with: { 'node-version-file': checkout.locate(versionFile) } } : NODE,
      ...setUpManager(name, build, top),
      ...(matchManager(program) === 'npm' ? [] : node.setUp(program)),
      { run: locked ? installLocked : install, folder: top },
      ...listScriptSteps(MANAGERS[name], build, top),
      ...(isLinked ? [{ run: 'npm link', folder }] : []),
      ...(isGlobalRunner ? [{ run: `npm install --global ${program}` }] : []),
    ];
  },
};
