// The benchmarks behind docs/measurements.md. Arguments pick some of them by name.
import { readdirSync, statSync, symlinkSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { Peer } from '../test/support/peer.js';
import { Project } from '../test/support/project.js';
import { CLI, cli, inProject, read, removeScratch, scratch, start, write } from '../test/support/run.js';
import { benchBase } from './bench-base.js';
import { benchGuard } from './bench-guard.js';
import { benchShips } from './bench-ships.js';
import { compare, median, ROUNDS, row, timed } from './measure.js';

const FILESYSTEM = ['node', inProject('node_modules/filesystem-new/dist/index.js'), '.'];
/** The floor does not wait for late tools, so the work that is held against it does not either. */
const NO_WAIT = ['--settle', '0'];
const EVERYTHING = inProject('node_modules/@modelcontextprotocol/server-everything/dist/index.js');
const BARE = inProject('scripts/bare-client.cjs');

async function node(args, cwd, expected = 0) {
  const result = await start(args, { cwd }).done;
  if (result.status !== expected) throw new Error(`${args.join(' ')}: ${result.stderr}${result.stdout.slice(0, 2000)}`);
  return result;
}

const bare =
  (folder, copies = 1) =>
  () =>
    timed(() => Promise.all(Array.from({ length: copies }, () => node([BARE, ...FILESYSTEM], folder))));

async function check() {
  const folder = scratch();
  await cli(folder, ['snapshot', '--', ...FILESYSTEM]);
  const run = (...flags) => timed(() => node([CLI, 'check', ...flags, '--', ...FILESYSTEM], folder));
  await compare('check, no drift', 1.25, bare(folder), () => run(...NO_WAIT));
  await compare('check, default `settle`', undefined, bare(folder), run, 5);

  const small = ['node', inProject('test/fixtures/modern-server.js')];
  await cli(folder, ['snapshot', '--', ...small]);
  await compare(
    'check, small server, default `settle`',
    undefined,
    () => timed(() => node([BARE, ...small], folder)),
    () => timed(() => node([CLI, 'check', '--', ...small], folder)),
    5,
  );
}

/** Run as a test, since that is where the matcher lives. */
async function matcher() {
  const folder = scratch({
    'bench.test.js': `
      import ${JSON.stringify(inProject('dist/lib/vitest.js'))};
      import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
      import { expect, test } from 'vitest';
      import * as z from 'zod';
      function createServer() {
        const server = new McpServer({ name: 'bench', version: '1' });
        const inputSchema = { id: z.string().describe('The id.'), limit: z.number().max(100), sort: z.enum(['up', 'down']) };
        for (let at = 0; at < 50; at++) server.registerTool('tool_' + at, { description: 'Finds records.', inputSchema }, () => ({}));
        return server;
      }
      test('matcher', async () => {
        const times = [];
        for (let round = 0; round <= ${ROUNDS}; round++) {
          const [server, began] = [createServer(), performance.now()];
          await expect(server).toMatchManifest('.driftgate/server.json');
          times.push(performance.now() - began);
        }
        console.log('times', JSON.stringify(times));
      }, 60_000);`,
  });
  symlinkSync(inProject('node_modules'), join(folder, 'node_modules'), 'junction');
  const { stdout } = await start([inProject('node_modules/vitest/vitest.mjs'), 'run'], { cwd: folder, env: { CI: '' } })
    .done;
  const [first, ...later] = JSON.parse(/times (.*)/.exec(stdout)[1]);
  row('matcher, 50 tools', `${median(later).toFixed(0)} ms`, '100 ms', `the first took ${first.toFixed(0)} ms`);
}

function size() {
  const files = ['action', 'cli', 'bundle'].flatMap((name) =>
    readdirSync(inProject(`dist/${name}`)).map((file) => inProject(`dist/${name}/${file}`)),
  );
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  row('all code of the action and command', `${(bytes / 1e6).toFixed(2)} MB`, '2.5 MB', '');
}

async function action() {
  const project = await Project.create(
    {},
    { inputs: { command: FILESYSTEM.map((word) => `"${word}"`).join(' '), settle: '0' } },
  );
  const measure = async (what) => {
    const { run, workspace } = project.queue();
    const requests = () => `; ${project.github.requests.length} API requests`;
    await compare(what, 1.5, bare(workspace), async () => (await run()).elapsed, ROUNDS, requests);
  };
  await project.push({ 'notes.txt': 'unrelated' });
  await measure('action, no drift');
  project.inputs.command = project.inputs.command.replace('filesystem-new', 'filesystem-old');
  await project.push({});
  await measure('action, drift between two releases');
}

async function eight() {
  const entry = { command: FILESYSTEM[0], args: FILESYSTEM.slice(1) };
  const folder = scratch({
    'driftgate.json': { mcpServers: Object.fromEntries([...'abcdefgh'].map((name) => [name, entry])) },
  });
  await cli(folder, ['snapshot']);
  await compare(
    'check, eight servers',
    1.25,
    bare(folder, 8),
    () => timed(() => node([CLI, 'check', ...NO_WAIT], folder)),
    Math.ceil(ROUNDS / 3),
  );
}

async function diff() {
  const folder = scratch({ 'peak.cjs': "process.on('exit', () => console.error(process.resourceUsage().maxRSS));" });
  await cli(folder, ['snapshot', '--', ...FILESYSTEM]);
  const real = JSON.parse(read(folder, '.driftgate/server.json')).tools.map(({ definition }) => definition);
  const widened = (tool, at) => ({
    ...tool,
    description: `${tool.description} Or ${at}.`,
    inputSchema: { ...tool.inputSchema, properties: { ...tool.inputSchema.properties, force: { type: 'boolean' } } },
  });
  for (const length of [1_000, 10_000]) {
    const tools = Array.from({ length }, (_, at) => ({ ...real[at % real.length], name: `tool_${at}` }));
    write(folder, {
      [`a${length}`]: { tools },
      [`b${length}`]: { tools: tools.map(widened) },
    });
  }
  let peak = 0;
  const run = (length) => () =>
    timed(async () => {
      const { stderr } = await node(
        ['-r', './peak.cjs', CLI, 'diff', `a${length}`, `b${length}`, '--format', 'json'],
        folder,
        1,
      );
      peak = Math.max(peak, Number(stderr) / 1024);
    });
  await compare(
    'diff, 10,000 changed against 1,000',
    10,
    run(1_000),
    run(10_000),
    3,
    () => `; peak ${peak.toFixed(0)} MB of 512`,
  );
}

async function guard() {
  const folder = scratch();
  await cli(folder, ['snapshot', '--', 'node', EVERYTHING]);
  const direct = await Peer.greet([EVERYTHING], { cwd: folder });
  const guarded = await Peer.greet([CLI, 'guard', '--audit', join(folder, 'audit.jsonl'), '--', 'node', EVERYTHING], {
    cwd: folder,
  });
  const call = async (peer) => {
    const { result } = await peer.call('echo', { message: 'a' });
    if (result.isError) throw new Error(result.content[0].text);
  };
  const repeat = (work) => () =>
    timed(async () => {
      for (let calls = 0; calls < 100; calls++) await work();
    });
  const listAndCall = () => direct.request('tools/list').then(() => call(direct));
  await compare(
    'guard, 100 calls',
    1.5,
    repeat(listAndCall),
    repeat(() => call(guarded)),
  );

  const resident = () => Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${guarded.child.pid}/status`))[1]) / 1024;
  const sizes = [];
  for (let calls = 50; calls <= 100_000 && process.platform === 'linux'; calls += 50) {
    await Promise.all(Array.from({ length: 50 }, () => call(guarded)));
    if (calls % 20_000 === 0) sizes.push(resident().toFixed(0));
  }
  if (sizes.length > 0) console.log(`guard, memory at each 20,000 of 100,000 calls: ${sizes.join(', ')} MB`);
  await Promise.all([direct.close(), guarded.close()]);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
const benchmarks = {
  check,
  action,
  base: benchBase,
  ships: benchShips,
  eight,
  diff,
  matcher,
  size,
  guard,
  wrap: benchGuard,
};
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks))
    await benchmarks[name]();
} finally {
  removeScratch();
}
