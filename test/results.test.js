import { readdirSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import { findPinnedResult, parseSnapshot, toPlainText } from '../src/core/model/index.ts';
import { describeFinding } from '../src/core/rules/index.ts';
import { capture, diff } from '../src/index.ts';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { Project } from './support/project.js';
import { cli, git, inProject, read, SCRIPTED, scratch, write } from './support/run.js';
import { entry, READ_ONLY, tool } from './support/tools.js';

const NOTES = inProject('test/fixtures/notes-server.js');
const SNAPSHOT = '.driftgate/notes.json';
const EVERY = { tool: '*', pin: 'shape' };
const SEARCH = { tool: 'search_notes', arguments: { query: 'tea' } };

const configure = (calls, settings) => ({
  'driftgate.json': {
    mcpServers: { notes: { command: 'node', args: [NOTES], env: { NOTES: '${tmpDir}' }, settle: 0, calls } },
    ...settings,
  },
});
const tell = ({ findings }) =>
  findings.filter(({ kind }) => kind !== 'config').map((one) => `${one.name}: ${toPlainText(describeFinding(one))}`);
const listCalled = (folder) => read(folder, 'calls.log').trim().split('\n').sort();

async function open(files) {
  const folder = scratch(files);
  await takeSnapshots(folder);
  write(folder, { 'calls.log': '' });
  return folder;
}

function checkMode(folder, mode, flags) {
  write(folder, { 'mode.json': mode });
  return checkFolder(folder, flags);
}

function commit(folder) {
  git(folder, 'init', '-q');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-qm', 'base');
}

describe.concurrent('a pattern in `calls`', () => {
  test('calls each read-only tool once, stores no data, and keeps its pin through an empty list', async () => {
    const folder = await open(configure([EVERY]));
    const stored = read(folder, SNAPSHOT);
    expect(stored).not.toContain('private.md');
    expect(await checkMode(folder, { empty: true })).toMatchObject({ verdict: 'pass', findings: [] });
    expect(listCalled(folder)).toEqual(['get_note', 'search_notes']);
    await takeSnapshots(folder);
    expect(read(folder, SNAPSHOT)).toBe(stored);
  });

  test('calls what `probe.tools` names, and nothing that is denied', async () => {
    const settings = { probe: { tools: ['add_*'] }, policy: { deny: [{ tool: 'get_note' }] } };
    const folder = scratch(configure([{ tool: '*_note' }], settings));
    await takeSnapshots(folder);
    expect(listCalled(folder)).toEqual(['add_note']);
  });

  test.each([
    [{ pathless: true }, ['search_notes: no longer returns `notes[].path`']],
    [{ throws: true }, ['search_notes: used to answer a made-up call, and now fails it; the log shows how']],
    [
      { unhandled: true },
      [expect.stringContaining('count_notes: marked read-only'), expect.stringContaining('no such tool')],
    ],
    [
      { search: 'search_all_notes', pathless: true },
      ['search_all_notes: was `search_notes`', 'search_all_notes: no longer returns `notes[].path`'],
    ],
  ])('finds the change %j', async (mode, said) => {
    const report = await checkMode(await open(configure([EVERY])), mode);
    expect([report.verdict, tell(report)]).toEqual(['fail', said]);
  });

  test('calls a tool whose name a pinned prompt has, and none whose name a writing tool has', async () => {
    const tools = [tool('sum', {}, READ_ONLY), tool('twin', {}, READ_ONLY), tool('twin')];
    const server = { ...entry('manifest.json'), calls: [{ prompt: 'sum', pin: 'shape' }, EVERY] };
    const script = { tools, prompts: [{ name: 'sum' }] };
    const folder = await open({ 'driftgate.json': { mcpServers: { notes: server } }, 'manifest.json': script });
    const { results } = JSON.parse(read(folder, SNAPSHOT));
    expect(results.map(({ definition: { request } }) => request).filter(({ kind }) => kind === 'tool')).toEqual([
      { kind: 'tool', target: 'sum' },
    ]);
  });

  test('lets a tool that failed start to answer', async () => {
    const folder = await open({ ...configure([EVERY]), 'mode.json': { throws: true } });
    expect(await checkMode(folder, {})).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test.each([
    ['a committed snapshot', {}],
    ['a built base', { build: 'true', snapshot: false }],
  ])('holds a pull request to %s, and names the changed tools that no call reached', async (_, settings) => {
    const snapshot = settings.snapshot ?? true;
    const project = await Project.create({ ...configure([EVERY], settings), '.gitignore': 'calls.log' }, { snapshot });
    await project.push({ 'mode.json': { pathless: true, suffix: ' by name' } }, { snapshot });
    const { status, comment, report } = await project.run();
    expect([status, report.bump, report.servers[0].stale]).toEqual([1, 'major', false]);
    expect(comment).toContain('No longer returns `notes[].path`');
    expect(comment).toContain('no call reached 2 changed tools: `add_note` and `get_note`');
  });

  test("opens the issue on a schedule when someone else's result changes, and not before", async () => {
    const project = await Project.create({ ...configure([EVERY], { external: ['notes'] }), '.gitignore': 'calls.log' });
    const run = async (mode) => {
      await project.pushToMain({ 'mode.json': mode }, { snapshot: false });
      await project.run({ name: 'schedule', ref: 'main' });
      return project.github.issues.map(({ body }) => body);
    };
    expect(await run({ empty: true })).toEqual([]);
    expect(await run({ pathless: true })).toEqual([expect.stringContaining('No longer returns `notes[].path`')]);
  });

  test('works in the library, where each call is made once', async () => {
    let calls = 0;
    const take = (result) => {
      const server = new McpServer({ name: 'notes', version: '1' });
      server.registerTool('list', {}, () => ({ content: [{ type: 'text', text: JSON.stringify(result(calls++)) }] }));
      return capture(server, { calls: [EVERY], probe: { tools: ['list'] } });
    };
    const report = await diff(await take((n) => ({ n })), await take((n) => [n]));
    expect([calls, report.findings.map(({ message }) => message)]).toEqual([2, ['returned an object, and now a list']]);
  });

  test.each([
    [{ tool: 'get_*', arguments: {} }, 'has a pattern'],
    [{ tool: 'get_*', legacy: true }, 'has a pattern'],
    [{ tool: 'get', expect: 'error', pin: true }, 'cannot `pin`'],
  ])('refuses the entry %j', async (call, words) => {
    await expect(checkFolder(scratch(configure([call])))).rejects.toThrow(words);
  });
});

describe.concurrent('a written call', () => {
  const ADD = { tool: 'add_note', arguments: { name: 'a.md' } };

  test('can write into `${tmpDir}`, which is fresh at each boot, is stored as a placeholder, and is removed', async () => {
    const folder = await open(
      configure([
        { ...ADD, pin: true },
        { ...ADD, expect: 'error' },
      ]),
    );
    expect(read(folder, SNAPSHOT)).toContain('<dir:tmp>');
    const temporary = scratch();
    const { status } = await cli(folder, ['check'], { env: { TMPDIR: temporary } });
    expect([status, readdirSync(temporary).filter((name) => name.startsWith('driftgate-'))]).toEqual([0, []]);
  });

  test('that must be refused may break the schema, but fails if it succeeds or its tool is gone', async () => {
    const calls = [{ tool: 'search_notes' }, ADD, { tool: 'drop_note' }].map((call) => ({ ...call, expect: 'error' }));
    expect(tell(await checkFolder(await open(configure(calls))))).toEqual([
      'add_note: its sample call succeeded, although the server must refuse it',
      'drop_note: is not listed, so its sample call cannot be made',
    ]);
  });

  test('is made once in a check, which names the field that varies and suggests a shape', async () => {
    const folder = await open(configure([{ ...SEARCH, pin: true }]));
    const { servers } = await checkFolder(folder);
    expect(servers[0].varyingText).toMatch(/notes\.0\.id` of `search_notes`.*"pin": "shape"/);
    expect(listCalled(folder)).toEqual(['search_notes']);
  });

  test('with a pinned shape gives the guard nothing to compare', async () => {
    const server = { ...entry('manifest.json'), calls: [{ resource: 'docs://a', pin: 'shape' }] };
    const script = { contents: { 'docs://a': [{ uri: 'docs://a', text: 'A' }] } };
    const folder = await open({ 'driftgate.json': { mcpServers: { notes: server } }, 'manifest.json': script });
    const manifest = parseSnapshot(read(folder, SNAPSHOT), '');
    expect([manifest.results.length, findPinnedResult(manifest, 'resources/read', { uri: 'docs://a' })]).toEqual([
      1,
      undefined,
    ]);
  });
});

describe.concurrent('a `legacy` call', () => {
  const LEGACY = configure([{ ...SEARCH, legacy: true }]);

  test.each([
    [{ search: 'search_all_notes' }, 'search_all_notes: was `search_notes`; old calls still work'],
    [{ query: 'text' }, 'search_notes: parameter `query` is now `text`; old calls still work'],
  ])('keeps the rename %j from breaking, and the probe from reporting the alias', async (mode, said) => {
    const folder = await open(configure());
    commit(folder);
    write(folder, LEGACY);
    const kept = await checkMode(folder, { ...mode, alias: true }, { probe: true });
    expect([kept.bump, [...new Set(tell(kept))]]).toEqual(['minor', [said]]);

    await takeSnapshots(folder);
    const notes = await cli(folder, ['diff', `HEAD:${SNAPSHOT}`, SNAPSHOT, '--format', 'changelog']);
    expect(notes.stdout).toMatch(/minor[\s\S]*old calls still work/);

    const broken = await checkMode(folder, mode, { base: 'HEAD' });
    expect([broken.bump, broken.findings.some(({ rule }) => rule === 'call-failed')]).toEqual(['major', true]);
  });
});

describe.concurrent('a removal', () => {
  const files = (tools, date) => ({
    'driftgate.json': { mcpServers: { shop: entry('manifest.json') }, policy: { sunset: date && { old: date } } },
    'manifest.json': { tools },
  });

  test.each([
    ['after its sunset needs no approval', '2020-01-01', '2020-01-01', 'low', []],
    ['before its sunset is red', '2999-01-01', '2999-01-01', 'high', ['before-sunset']],
    ['cannot bring its own sunset', undefined, '2020-01-01', 'high', []],
  ])('%s', async (_, baseDate, headDate, severity, signals) => {
    const folder = await open(files([tool('old'), tool('kept')], baseDate));
    commit(folder);
    write(folder, files([tool('kept')], headDate));
    await takeSnapshots(folder);
    const { verdict, bump, findings } = await checkFolder(folder, { base: 'HEAD' });
    const removal = findings.find(({ label }) => label === 'removed');
    expect([verdict, bump, removal.severity]).toEqual([severity === 'low' ? 'pass' : 'fail', 'major', severity]);
    expect(removal.evidence.map(({ signal }) => signal)).toEqual(signals);
  });
});

describe.concurrent('`init`', () => {
  const init = async (tools, ...flags) => {
    const folder = scratch({ 'manifest.json': { tools, record: 'requests.log' } });
    git(folder, 'init', '-q');
    return { folder, ...(await cli(folder, ['init', '--settle', '0', ...flags, '--', 'node', SCRIPTED])) };
  };

  test('writes the pattern with `--calls`', async () => {
    const { folder, status } = await init([tool('get', {}, READ_ONLY), tool('put')], '--calls');
    expect([status, JSON.parse(read(folder, 'driftgate.json')).mcpServers.server.calls]).toEqual([0, [EVERY]]);
    expect(read(folder, 'requests.log')).not.toContain('"put"');
    expect(JSON.parse(read(folder, '.driftgate/server.json')).results).toMatchObject([{ name: 'get' }]);
  });

  test("writes it for the servers of a client's file too", async () => {
    const folder = scratch({
      '.mcp.json': { mcpServers: { shop: { command: 'node', args: [SCRIPTED] } } },
      'manifest.json': { tools: [tool('get', {}, READ_ONLY)] },
    });
    git(folder, 'init', '-q');
    await cli(folder, ['init', '--settle', '0', '--calls']);
    expect(JSON.parse(read(folder, 'driftgate.json')).servers.shop.calls).toEqual([EVERY]);
    expect(JSON.parse(read(folder, '.driftgate/shop.json')).results).toMatchObject([{ name: 'get' }]);
  });

  test('says what to do if no tool is read-only', async () => {
    expect((await init([tool('put')], '--calls')).stdout).toMatch(/marks no tool read-only.*\n.*"probe"/);
  });

  test('otherwise calls nothing, and mentions the flag', async () => {
    const { folder, stdout } = await init([tool('get', {}, READ_ONLY)]);
    expect([stdout.match(/--calls/g), read(folder, 'requests.log').includes('tools/call')]).toEqual([
      ['--calls'],
      false,
    ]);
  });
});
