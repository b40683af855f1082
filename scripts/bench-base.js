// A check without snapshots against the base's build and boot alone. The build installs a real server's dependencies
// from a registry on loopback, and compiles it.
import { exec } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { Project } from '../test/support/project.js';
import { Registry } from '../test/support/registry.js';
import { CLEAN_ENV, inProject, read, scratch } from '../test/support/run.js';
import { publishDependencies, SERVER } from './bench-ships.js';
import { compare, ROUNDS, timed } from './measure.js';

const BUILD = 'npm ci && npm run build';
const COMMAND = 'node dist/index.js .';

export async function benchBase() {
  const registry = await Registry.start();
  publishDependencies(registry, SERVER);
  const env = { ...registry.env, npm_config_audit: 'false' };
  const run = (cwd, line) => promisify(exec)(line, { cwd, env: { ...CLEAN_ENV, ...env } });

  const { dependencies } = JSON.parse(read(SERVER, 'package.json'));
  const scripts = { build: `"${inProject('node_modules/.bin/tsc')}" --skipLibCheck` };
  const sources = readdirSync(`${SERVER}/dist`).map((name) => [`src/${name}`, read(SERVER, `dist/${name}`)]);
  const files = {
    ...Object.fromEntries(sources),
    '.gitignore': 'node_modules\ndist\n',
    'package.json': { name: 'files', type: 'module', scripts, dependencies },
    'tsconfig.json': { compilerOptions: { allowJs: true, module: 'nodenext', rootDir: 'src', outDir: 'dist' } },
    'driftgate.json': { build: BUILD, snapshot: false, mcpServers: { files: { command: COMMAND } } },
  };
  const locking = scratch(files);
  await run(locking, 'npm install --package-lock-only');
  files['package-lock.json'] = read(locking, 'package-lock.json');

  const project = await Project.create(files, { snapshot: false });
  await project.push({ 'src/index.js': files['src/index.js'].replace('Create a', 'Make a') }, { snapshot: false });
  const job = project.queue();
  await run(job.workspace, BUILD);

  function byHand() {
    const folder = scratch(files);
    return timed(() => run(folder, `${BUILD} && node "${inProject('scripts/bare-client.cjs')}" ${COMMAND}`));
  }
  async function check() {
    const { report, elapsed, stdout } = await job.run({ env });
    if (!report.findings.some(({ label }) => label === 'reworded')) throw new Error(stdout);
    return elapsed;
  }
  await compare('action, without snapshots', 1.2, byHand, check, Math.ceil(ROUNDS / 3));
}
