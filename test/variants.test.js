import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildManifest, carryVariants, formatSnapshot, parseSnapshot } from '../src/core/model/index.ts';
import { causeOf, createKeys, listNames, sign, startGuard } from './support/guard.js';
import { Project } from './support/project.js';
import { cli, freePort, git, inProject, read, scratch, write } from './support/run.js';
import { seeded } from './support/seeded.js';
import { tool } from './support/tools.js';

const SERVER = inProject('test/fixtures/variant-server.js');
const SNAPSHOT = '.driftgate/notes.json';
const READ = tool('read_file');
const DELETE = tool('delete_file', {}, { unless: '--read-only' });
const READONLY = { args: [SERVER, '--read-only'] };

const configure = (variants, rest, entry) => ({
  mcpServers: { notes: { command: 'node', args: [SERVER], variants, ...entry } },
  ...rest,
});
const listing = (...tools) => ({ 'tools.json': { tools } });
const check = (folder, ...flags) => cli(folder, ['check', ...flags, '--format', 'json']);
const describeAll = ({ findings }) => findings.map(({ server, label, name }) => `${server} ${label} ${name}`).sort();

async function snapshotted(config, files = listing(READ, DELETE)) {
  const folder = scratch({ 'driftgate.json': config, ...files });
  const { status, stderr } = await cli(folder, ['snapshot']);
  expect(status, stderr).toBe(0);
  return folder;
}

describe.concurrent('a check', () => {
  test.each([
    ['a flag is lost', READONLY, '--read-only'],
    ['a variable is no longer read', { env: { MODE: 'safe' } }, 'safe'],
    ['a client is no longer told apart', { clientName: 'cursor' }, 'cursor'],
    ['an old client gets more', { protocolVersion: '2024-11-05' }, '2024-11-05'],
  ])('fails if %s', async (_, readonly, unless) => {
    const folder = await snapshotted(configure({ readonly }), listing(READ, { ...DELETE, unless }));
    expect((await check(folder)).status).toBe(0);
    write(folder, listing(READ, tool('delete_file')));
    const { status, report } = await check(folder);
    expect(status).toBe(1);
    expect(describeAll(report)).toEqual(['notes/readonly added delete_file']);
    expect(report.findings[0].message).toMatch(/^is now listed in `readonly`/);
  });

  test('reports once what the variants share with the main listing', async () => {
    const folder = await snapshotted(configure({ readonly: READONLY, cursor: { clientName: 'cursor' } }));
    const variants = JSON.parse(read(folder, SNAPSHOT)).variants;
    write(folder, listing({ ...READ, description: 'Reads a note.' }, DELETE, tool('debug_dump')));
    const { report } = await check(folder);
    expect(describeAll(report)).toEqual([
      'notes added debug_dump',
      'notes reworded read_file',
      'notes violation debug_dump',
    ]);
    const { stdout } = await cli(folder, ['check', '--format', 'markdown']);
    expect(stdout).toContain('the snapshot is stale');
    expect(stdout).toMatch(/variants `notes\/readonly` and `notes\/cursor` have no change of their own/);
    await cli(folder, ['snapshot']);
    expect(JSON.parse(read(folder, SNAPSHOT)).variants).toEqual(variants);
  });

  test('names both revisions if the server answers an old client with a newer one', async () => {
    const folder = await snapshotted(configure({ 'old-client': { protocolVersion: '2024-11-05' } }));
    write(folder, { 'tools.json': { tools: [READ, DELETE], oldest: '2025-06-18' } });
    const { status, report } = await check(folder);
    expect(status).toBe(2);
    const { error } = report.servers.find(({ name }) => name === 'notes/old-client');
    expect(error).toContain('2024-11-05');
    expect(error).toContain('2025-06-18');
  });

  test('makes a sample call on the main server only, unless a variant has its own', async () => {
    const variants = { readonly: READONLY, own: { calls: [{ tool: 'delete_file' }] } };
    const folder = await snapshotted(configure(variants, {}, { calls: [{ tool: 'read_file', pin: true }] }));
    expect(read(folder, 'calls').trim().split('\n').sort()).toEqual(['delete_file', 'read_file']);
    expect((await check(folder)).status).toBe(0);
  });

  test("does not count a variant's name toward a client's limit", async () => {
    const config = configure({ 'old-client': { protocolVersion: '2024-11-05' } }, { policy: { clients: ['cursor'] } });
    expect((await check(await snapshotted(config, listing(tool('a'.repeat(50)))))).report.findings).toEqual([]);
  });

  test('knows the tools that only a variant lists, in the policy and in texts', async () => {
    const policy = { ceiling: { notes: { tools: ['read_file', 'delete_file', 'purge_file'] } } };
    const purge = tool('purge_file', {}, { unless: '--read-only', description: 'Comes after delete_file.' });
    const folder = await snapshotted(
      configure({ all: { args: [SERVER] } }, { policy }, READONLY),
      listing(READ, DELETE, purge),
    );
    expect((await check(folder)).report.findings).toEqual([]);
    write(folder, listing(READ, purge));
    expect(describeAll((await check(folder)).report)).toContain('notes/all violation purge_file');
  });

  test('passes a server that cannot run twice at once', async () => {
    const folder = await snapshotted(configure({ readonly: READONLY }), {
      'tools.json': { tools: [READ], port: await freePort() },
    });
    expect((await check(folder)).status).toBe(0);
  });

  test("holds a variant to its own ceiling, and one without to the main server's", async () => {
    const ceiling = { notes: { tools: ['*_file'] }, 'notes/readonly': { tools: ['read_*'] } };
    const config = configure({ readonly: READONLY, safe: { env: { MODE: 'safe' } } }, { policy: { ceiling } });
    const folder = await snapshotted(config, listing(READ, tool('delete_file')));
    expect(describeAll((await check(folder)).report)).toEqual(['notes/readonly violation delete_file']);

    const inherited = configure(
      { all: { args: [SERVER] } },
      { policy: { ceiling: { notes: { tools: ['read_*'] } } } },
      READONLY,
    );
    expect(describeAll((await check(await snapshotted(inherited))).report)).toEqual([
      'notes/all violation delete_file',
    ]);
  });
});

describe.concurrent('`--server`', () => {
  test('picks one variant, whose snapshot leaves the rest of the file as it was', async () => {
    const folder = await snapshotted(configure({ readonly: READONLY, other: {} }));
    const before = parseSnapshot(read(folder, SNAPSHOT), SNAPSHOT);
    write(folder, listing(READ, DELETE, tool('search')));
    expect(describeAll((await check(folder, '--server', 'notes/readonly')).report)).toEqual([
      'notes/readonly added search',
    ]);
    expect((await cli(folder, ['snapshot', '--server', 'notes/readonly'])).status).toBe(0);
    const after = parseSnapshot(read(folder, SNAPSHOT), SNAPSHOT);
    expect(after.variants.readonly.tools.map(({ name }) => name)).toEqual(['read_file', 'search']);
    expect([after.tools, after.variants.other]).toEqual([before.tools, before.variants.other]);
  });

  test('allows a variant what its main server is allowed', async () => {
    const policy = { allow: [{ rule: 'debug-tool', server: 'notes', reason: 'For support.' }] };
    const folder = await snapshotted(configure({ readonly: READONLY }, { policy }), listing(tool('debug_dump')));
    expect((await check(folder, '--server', 'notes/readonly')).status).toBe(0);
  });

  test("guards a variant with its own pins, its own signature and the main server's denials", async () => {
    const policy = { deny: [{ server: 'notes', tool: 'search' }] };
    const folder = await snapshotted(
      configure({ readonly: READONLY }, { policy }),
      listing(READ, DELETE, tool('search')),
    );
    const { publicKey, privateKey } = createKeys();
    write(folder, { 'public.pem': publicKey, ...listing(READ, tool('delete_file'), tool('search')) });
    await sign(folder, privateKey);
    const variant = await startGuard(folder, ['--server', 'notes/readonly', '--key', 'public.pem'], { server: [] });
    expect(await listNames(variant)).toEqual(['read_file']);
    expect(causeOf(await variant.request('tools/call', { name: 'delete_file', arguments: {} }))).toBe('unpinned');
    await variant.close();
    const main = await startGuard(folder, ['--key', 'public.pem'], { server: [] });
    expect(await listNames(main)).toEqual(['read_file', 'delete_file']);
    await main.close();
  });
});

describe.concurrent('a pull request', () => {
  test('needs a new approval once an approved tool reaches a further variant', async () => {
    const project = await Project.create({ 'driftgate.json': configure({ readonly: READONLY }), ...listing(READ) });
    const findId = async (deleting) => {
      await project.push(listing(READ, deleting));
      const { report } = await check(project.origin, '--base', 'main');
      expect(describeAll(report)).toEqual(['notes added delete_file']);
      return report.findings[0].id;
    };
    expect(await findId(DELETE)).not.toBe(await findId(tool('delete_file')));
    await project.run();
    expect(project.github.comments[0].body).toMatch(/also in `readonly`/i);
  });

  test('that adds a variant shows only what the main server does not list', async () => {
    const project = await Project.create({
      'driftgate.json': configure(undefined, {}, READONLY),
      ...listing(READ, DELETE),
    });
    await project.push({ 'driftgate.json': configure({ all: { args: [SERVER] } }, {}, READONLY) });
    const { report } = await check(project.origin, '--base', 'main');
    expect(report.findings.filter(({ kind }) => kind === 'tool').map(({ name }) => name)).toEqual(['delete_file']);
  });

  const ALL = { args: [SERVER] };
  async function change(before, after) {
    const project = await Project.create(before);
    await project.push(after);
    return project.origin;
  }

  test.each([
    ['renames the server', { files: { command: 'node', ...READONLY, variants: { all: ALL } } }, 'files/all'],
    ['drops the variant', { notes: { command: 'node', ...READONLY } }, 'notes/all'],
  ])('that %s still shows what only the variant has lost', async (_, mcpServers, server) => {
    const folder = await change(
      { 'driftgate.json': configure({ all: ALL }, {}, READONLY), ...listing(READ, DELETE) },
      { 'driftgate.json': { mcpServers }, ...listing(READ) },
    );
    const { report } = await check(folder, '--base', 'main');
    expect(describeAll(report).filter((row) => !row.includes('driftgate.json'))).toEqual([
      `${server} removed delete_file`,
    ]);
    const { stdout } = await cli(folder, ['diff', 'main', 'change', '--format', 'changelog']);
    expect(stdout.match(/Next version.*/g)).toEqual(['Next version: **major**']);
  });

  test('that adds a variant says how much of the main listing it has', async () => {
    const folder = await change(
      { 'driftgate.json': configure(), ...listing(READ, DELETE) },
      { 'driftgate.json': configure({ readonly: READONLY }) },
    );
    const { report } = await check(folder, '--base', 'main');
    expect(report.findings.at(-1).message).toBe("is a new variant, and lists 1 of the main server's 2 tools");
    expect(report.bump).not.toBe('minor');
  });

  const WITHHELD = tool('save_note', {}, { unless: '--read-only' });
  const SEARCH = tool('search', {}, { annotations: { readOnlyHint: true } });
  test.each([
    ['loses a flag', [], [WITHHELD], [tool('save_note')]],
    ['changes a strict variant with the rest', [{ server: 'notes/readonly', severity: 'high' }], [], [SEARCH]],
    [
      'changes only a variant of a strict server',
      [{ server: 'notes', severity: 'high' }],
      [{ ...SEARCH, unless: '--read-only' }],
      [SEARCH],
    ],
  ])('that %s is held under a loose gate', async (_, entries, before, after) => {
    const policy = { severity: [{ severity: 'low' }, ...entries] };
    const folder = await snapshotted(configure({ readonly: READONLY }, { policy }), listing(READ, ...before));
    write(folder, listing(READ, ...after));
    expect((await check(folder)).report.findings.map(({ severity }) => severity)).toEqual(['high']);
  });

  test('that takes a tool from one variant finds no fault with texts that name it', async () => {
    const folder = await change(
      { 'driftgate.json': configure({ readonly: READONLY }), ...listing(READ, tool('delete_file')) },
      listing(READ, DELETE),
    );
    const [finding] = (await check(folder, '--base', 'main')).report.findings;
    expect([finding.label, finding.references]).toEqual(['removed', undefined]);
  });

  test('is seen by `diff`', async () => {
    const project = await Project.create({
      'driftgate.json': configure({ readonly: READONLY }),
      ...listing(READ, DELETE),
    });
    await project.push(listing({ ...READ, description: 'Reads a note.' }, tool('delete_file')));
    const { report } = await cli(project.origin, ['diff', 'main', 'change', '--format', 'json']);
    expect(describeAll(report)).toEqual(['notes reworded read_file', 'notes/readonly added delete_file']);
    expect(report.findings.flatMap(({ evidence }) => evidence.map(({ signal }) => signal))).toContain(
      'no-longer-withheld',
    );
  });
});

test.each(['2024-11-05', '2025-06-18'])(
  '`init` adds `old-client` at %s if that is the oldest revision',
  async (oldest) => {
    const folder = scratch({ 'server.mjs': read(SERVER), 'tools.json': { tools: [READ], oldest } });
    git(folder, 'init', '-q');
    expect((await cli(folder, ['init', '--server', 'notes', '--', 'node', 'server.mjs'])).status).toBe(0);
    const { variants } = JSON.parse(read(folder, 'driftgate.json')).mcpServers.notes;
    expect(variants).toEqual({ 'old-client': { protocolVersion: oldest } });
    expect((await check(folder)).status).toBe(0);
  },
);

test.each([
  [{ 'a/b': {} }, /names of letters/],
  [{ one: { variants: {} } }, /unknown key `variants`/],
  [Object.fromEntries(Array.from({ length: 65 }, (_, at) => [`v${at}`, {}])), /at most 64 variants/],
])('bad variants are refused with their place', async (variants, message) => {
  const { status, stderr } = await cli(scratch({ 'driftgate.json': configure(variants) }), ['check']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).toMatch(/driftgate\.json:\d+:\d+/);
});

describe('a snapshot', () => {
  const item = fc.record({ name: fc.constantFrom('a', 'b', 'c', 'd'), description: fc.constantFrom('x', 'y') });
  const manifest = fc
    .record({ tools: fc.array(item), prompts: fc.array(item), instructions: fc.constantFrom(undefined, 'Hello') })
    .map((lists) => buildManifest({ ...lists, protocolVersion: '2025-11-25' }, 'a test'));

  test('gives back all that each variant lists', () => {
    fc.assert(
      fc.property(manifest, manifest, manifest, (main, one, two) => {
        const whole = { ...main, variants: { one, two } };
        expect(parseSnapshot(formatSnapshot(whole), 'a test')).toEqual(whole);
      }),
      seeded(100),
    );
  });

  test('whose main listing is replaced keeps the differences of its variants', () => {
    const build = (...tools) => buildManifest({ tools }, 'a test');
    const stored = { ...build(READ, tool('delete_file')), variants: { readonly: build(READ) } };
    const reworded = { ...READ, description: 'Reads a note.' };
    expect(carryVariants(build(reworded, tool('delete_file')), stored).variants).toEqual({ readonly: build(reworded) });
  });
});
