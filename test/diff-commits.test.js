import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildManifest, formatSnapshot } from '../src/core/model/index.ts';
import { cli, git, scratch, write } from './support/run.js';
import { entry, tool } from './support/tools.js';

/** The files of a project whose servers list these tools. */
function withServers(servers, settings, prefix = '') {
  const mcpServers = {};
  const files = { [`${prefix}driftgate.json`]: { mcpServers, ...settings } };
  for (const [name, names] of Object.entries(servers)) {
    const listing = { tools: [...names].map((one) => tool(one)), capabilities: { tools: {} } };
    mcpServers[name] = { ...entry(`${name}.json`), settle: 0 };
    files[`${prefix}${name}.json`] = listing;
    if (settings?.snapshot !== false)
      files[`${prefix}.driftgate/${name}.json`] = formatSnapshot(buildManifest(listing));
  }
  return files;
}

function createHistory(before, after) {
  const folder = scratch();
  git(folder, 'init', '-q');
  for (const files of [before, after]) {
    write(folder, files);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-q', '-m', 'change');
  }
  git(folder, 'tag', 'v1.4.0', 'HEAD~');
  return folder;
}

const RELEASE = ['diff', 'v1.4.0', 'HEAD', '--release', '1.5.0'];
const CHECK = ['check', '--base', 'v1.4.0'];

async function summarize(folder, args, env) {
  const { report } = await cli(folder, [...args, '--format', 'json'], env);
  const changes = report.findings.filter(({ kind }) => kind === 'tool');
  return [report.bump, ...changes.map(({ server, label, name }) => `${server} ${label} ${name}`)];
}

describe.concurrent.each([
  ['with snapshots', {}],
  ['without', { snapshot: false }],
])('between two commits %s', (_, settings) => {
  test.each([[RELEASE], [CHECK]])('a deleted server breaks, though its files stay: %j', async (args) => {
    const folder = createHistory(withServers({ a: 'x', b: 'y' }, settings), withServers({ a: 'x' }, settings));
    expect(await summarize(folder, args)).toEqual(['major', 'b removed y']);
  });

  test.each([[RELEASE], [CHECK]])('a renamed server is compared with its old self: %j', async (args) => {
    const folder = createHistory(withServers({ old: 'xyz' }, settings), withServers({ next: 'xy' }, settings));
    expect(await summarize(folder, args)).toEqual(['major', 'next removed z']);
  });
});

describe.concurrent('a release', () => {
  test('need not be major for a dropped external server', async () => {
    const folder = createHistory(withServers({ a: 'x', b: 'y' }, { external: ['b'] }), withServers({ a: 'x' }));
    expect((await cli(folder, RELEASE)).status).toBe(0);
  });

  test.each([
    ['no `build`', withServers({ a: 'x' }), 'add `build`'],
    ['no config', { ...withServers({ a: 'x' }), 'driftgate.json': null }, 'no config says how'],
    ['a `build` that fails', withServers({ a: 'x' }, { build: 'exit 4' }), 'exited with code 4'],
  ])('cannot be checked against a tag without a snapshot, given %s', async (_, after, cause) => {
    const folder = createHistory({ 'a.json': { tools: [] } }, after);
    expect(await cli(folder, RELEASE)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

test.concurrent("a hook's GIT_DIR does not hide the base of a subfolder", async () => {
  const root = createHistory(withServers({ a: 'xy' }, {}, 'pkg/'), withServers({ a: 'x' }, {}, 'pkg/'));
  for (const args of [CHECK, RELEASE])
    expect(await summarize(join(root, 'pkg'), args, { GIT_DIR: join(root, '.git') })).toEqual(['major', 'a removed y']);
});
