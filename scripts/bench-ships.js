// A check with `ships` against the same work by hand, on a real server and its dependencies in a registry on loopback.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Registry } from '../test/support/registry.js';
import { CLEAN_ENV, CLI, inProject, read, scratch, write } from '../test/support/run.js';
import { compare, ROUNDS, timed } from './measure.js';

export const SERVER = inProject('node_modules/filesystem-new');

/** Publishes what the package in `folder` needs, as it is installed here. */
export function publishDependencies(registry, folder, seen = new Set()) {
  const { dependencies, peerDependencies } = JSON.parse(read(folder, 'package.json'));
  const places = createRequire(join(folder, 'package.json')).resolve.paths('any');
  for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
    const found = places.map((place) => join(place, name)).find((path) => existsSync(path));
    if (!found || seen.has(found)) continue;
    seen.add(found);
    registry.publishFolder(found);
    publishDependencies(registry, found, seen);
  }
}

export async function benchShips() {
  const registry = await Registry.start();
  publishDependencies(registry, SERVER);
  const entry = { command: 'node', args: ['dist/index.js', '.'], ships: ['package.json'] };
  const folder = scratch({ 'driftgate.json': { mcpServers: { files: entry } } });
  cpSync(SERVER, folder, { recursive: true, filter: (path) => path !== join(SERVER, 'node_modules') });
  write(folder, { 'package.json': { ...JSON.parse(read(SERVER, 'package.json')), scripts: {} } });
  symlinkSync(inProject('node_modules'), join(folder, 'node_modules'), 'junction');
  const run = (cwd, program, ...args) =>
    promisify(execFile)(program, args, { cwd, env: { ...CLEAN_ENV, ...registry.env } });
  await run(folder, 'node', CLI, 'snapshot');

  async function byHand() {
    const user = scratch();
    await run(folder, 'npm', 'pack', '--pack-destination', user);
    await run(user, 'npm', 'install', '--prefix', user, '--no-audit', '--no-fund', `./${readdirSync(user)[0]}`);
    await run(user, 'node', inProject('scripts/bare-client.cjs'), 'node_modules/.bin/mcp-server-filesystem', '.');
  }
  const check = (...flags) => timed(() => run(folder, 'node', CLI, 'check', ...flags));
  const rounds = Math.ceil(ROUNDS / 3);
  await compare(
    'check with `ships`',
    1.2,
    () => timed(byHand),
    () => check('--settle', '0'),
    rounds,
  );
  await compare('check with `ships`, default `settle`', undefined, () => timed(byHand), check, rounds);
}
