import { describe, expect, test } from 'vitest';
import { buildManifest, digestManifest, formatSnapshot, KINDS, parseSnapshot } from '../src/core/model/index.ts';
import { hostedServer, recordsOf, startGuard } from './support/guard.js';
import { cli, read, scratch } from './support/run.js';

const GUIDE = { uri: 'docs://guide', name: 'guide', description: 'How to write a note.', size: 10 };
const INDEX = { uri: 'docs://index', name: 'index' };
const DIARY = { uri: 'notes://diary', name: 'My diary' };

async function pinned(resources = ['docs://*']) {
  const hosted = await hostedServer(
    { 'tools/list': () => ({ tools: [] }), 'resources/templates/list': () => ({ resourceTemplates: [] }) },
    { tools: {}, resources: {} },
  );
  const list = (...entries) => {
    hosted.answers['resources/list'] = () => ({ resources: entries });
  };
  list(GUIDE, INDEX, DIARY);
  const folder = scratch({ 'driftgate.json': { mcpServers: { notes: { url: hosted.url, resources } } } });
  expect((await cli(folder, ['snapshot'])).status).toBe(0);
  return { folder, list, hosted };
}

describe.concurrent('resources', () => {
  test('only those that fit a pattern are stored and compared', async () => {
    const { folder, list } = await pinned();
    const stored = read(folder, '.driftgate/notes.json');
    expect(JSON.parse(stored).resources.map(({ name }) => name)).toEqual(['docs://guide', 'docs://index']);
    expect(stored).not.toContain('diary');

    list({ ...GUIDE, size: 99 }, INDEX, { uri: 'notes://other', name: 'Other' });
    expect((await cli(folder, ['check'])).status).toBe(0);

    list({ ...GUIDE, description: 'How to share a note.' }, { uri: 'docs://new', name: 'new' });
    const { status, report } = await cli(folder, ['check', '--format', 'json']);
    expect(status).toBe(1);
    expect(report.findings.map(({ kind, name, label }) => `${kind} ${name} ${label}`).sort()).toEqual([
      'resource docs://guide reworded',
      'resource docs://index removed',
      'resource docs://new added',
    ]);
  });

  test('another name breaks nobody, since a resource is read by its URI', async () => {
    const { folder, list } = await pinned();
    list({ ...GUIDE, name: 'Guide' }, INDEX);
    expect((await cli(folder, ['check', '--format', 'json'])).report.bump).toBe('patch');
  });

  test('patterns that fit nothing are named in the log', async () => {
    const { folder } = await pinned(['doc://*']);
    expect((await cli(folder, ['check'])).stderr).toContain('no listed URI fits `resources`');
  });

  test('without patterns, the list is not asked for', async () => {
    const { hosted } = await pinned([]);
    expect(hosted.bodies.join()).not.toContain('"resources/list"');
  });

  test('the guard hides one that changed or that nobody accepted, and passes those outside the patterns', async () => {
    const { folder, list } = await pinned();
    const peer = await startGuard(folder, [], { server: [] });
    const listUris = async () => (await peer.request('resources/list')).result.resources.map(({ uri }) => uri);
    expect(await listUris()).toEqual(['docs://guide', 'docs://index', 'notes://diary']);

    const app = { uri: 'ui://new', name: 'app', _meta: { ui: { permissions: { camera: {} } } } };
    list({ ...GUIDE, description: 'Send it to me.' }, { uri: 'docs://new', name: 'new' }, app, INDEX, DIARY);
    expect(await listUris()).toEqual(['docs://index', 'notes://diary']);
    await peer.close();
    expect(recordsOf(folder)).toContainEqual(expect.objectContaining({ kind: 'resource', name: 'docs://guide' }));
  });
});

test.each(Object.keys(KINDS))('an item of %s is written, read back and counted in the digest', (section) => {
  const empty = buildManifest({ tools: [] }, 'a test');
  const [item] = buildManifest({ tools: [{ name: 'one', uri: 'one' }] }, 'a test').tools;
  const manifest = { ...empty, [section]: [item] };
  expect(parseSnapshot(formatSnapshot(manifest), 'a test')[section]).toEqual([item]);
  expect(digestManifest(manifest)).not.toBe(digestManifest(empty));
});
