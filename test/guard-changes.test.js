import { describe, expect, test } from 'vitest';
import {
  callMessage,
  callsReceived,
  causeOf,
  createKeys,
  guarded,
  listNames,
  pin,
  recordsOf,
  SNAPSHOT,
  sign,
  startGuard,
  textOf,
} from './support/guard.js';
import { cli, scratch, until, write } from './support/run.js';
import { entry, exporter, tool } from './support/tools.js';

const countNotices = (peer) => peer.others.filter(({ method }) => method === 'notifications/tools/list_changed').length;
const listEvents = (folder) => recordsOf(folder).map(({ event }) => event);

describe.concurrent('a running guard', () => {
  test('takes up the new snapshot, and tells the client', async () => {
    const config = { mcpServers: { server: entry('manifest.json') } };
    const live = { tools: [exporter(500)] };
    const { peer, folder } = await guarded({ tools: [exporter(100)] }, { live, config, server: [] });
    expect(peer.greeting.result.capabilities.tools).toEqual({ listChanged: true });
    expect(causeOf(await peer.call('export', { limit: 500 }))).toBe('changed');
    const told = countNotices(peer);

    expect((await cli(folder, ['snapshot'])).status).toBe(0);
    await until(() => countNotices(peer) > told);
    expect(await listNames(peer)).toEqual(['export']);
    expect(textOf(await peer.call('export', { limit: 500 }))).toBe('not refused');
    await peer.close();
    expect(listEvents(folder)).toEqual(['mismatch', 'call', 'reloaded', 'call']);
  });

  test('refuses the very first call after a narrower snapshot', async () => {
    const { peer, folder, change } = await guarded({ tools: [exporter(500)] });
    expect(causeOf(await peer.call('export', { limit: 500 }))).toBeUndefined();
    change({ tools: [exporter(100)] });
    write(folder, { [SNAPSHOT]: pin({ tools: [exporter(100)] }) });
    expect(causeOf(await peer.call('export', { limit: 500 }))).toBe('invalid-arguments');
    await peer.close();
  });

  test('says so when the new snapshot is ahead of the server that is still running', async () => {
    const { peer, folder } = await guarded({ tools: [exporter(100)] });
    write(folder, { [SNAPSHOT]: pin({ tools: [exporter(10)] }) });
    expect(textOf(await peer.call('export', {}))).toMatch(/no longer matches.*newer than the running server.*restart/);
    await peer.close();
  });

  test('hides and refuses what `policy.deny` lists, from the very next request', async () => {
    const mcpServers = { server: entry('manifest.json'), other: entry('other.json') };
    const { peer, folder } = await guarded({ tools: [tool('refund_all'), tool('read')] }, { config: { mcpServers } });
    expect(textOf(await peer.call('refund_all', {}))).toBe('not refused');
    const deny = [
      { server: 'server', tool: 'refund_*', reason: 'Refunds need a person.' },
      { server: 'other', tool: 'read' },
    ];
    write(folder, { 'driftgate.json': { mcpServers, policy: { deny } } });
    expect(textOf(await peer.call('refund_all', {}))).toContain('Refunds need a person');
    expect([await listNames(peer), countNotices(peer)]).toEqual([['read'], 1]);
    await peer.close();
    expect(callsReceived(folder)).toHaveLength(1);
  });

  test('keeps the old pins and the old policy while the new files are broken or gone', async () => {
    const config = { policy: { deny: [{ tool: 'denied' }] } };
    const tools = [tool('a'), tool('denied'), tool('new')];
    const { peer, folder } = await guarded({ tools: tools.slice(0, 2) }, { live: { tools }, config });
    for (const content of ['<<<<<<< HEAD', '{"policy":{"dney":[]}}', null]) {
      write(folder, { [SNAPSHOT]: content, 'driftgate.json': content });
      expect(await listNames(peer)).toEqual(['a']);
    }
    write(folder, { [SNAPSHOT]: pin({ tools }), 'driftgate.json': {} });
    expect(await listNames(peer)).toEqual(['a', 'denied', 'new']);
    await peer.close();
    expect(peer.stderr).toMatch(/the old config stays in force[\s\S]*the old snapshot stays in force/);
    expect(listEvents(folder)).toContain('reload-failed');
  });

  test('with `--key`, takes up a snapshot only once it is signed', async () => {
    const { privateKey, publicKey } = createKeys();
    const tools = [tool('a'), tool('new')];
    const folder = scratch({
      [SNAPSHOT]: pin({ tools: [tool('a')] }),
      'manifest.json': { tools },
      'public.pem': publicKey,
    });
    await sign(folder, privateKey);
    const peer = await startGuard(folder, ['--key', 'public.pem']);
    write(folder, { [SNAPSHOT]: pin({ tools }) });
    expect(await listNames(peer)).toEqual(['a']);
    expect(causeOf(await peer.call('new', {}))).toBe('unpinned');
    await sign(folder, privateKey);
    expect(await listNames(peer)).toEqual(['a', 'new']);
    await peer.close();
  });

  test('with `--key`, lets an unsigned policy shut more off, but lift nothing', async () => {
    const { privateKey, publicKey } = createKeys();
    const listing = { tools: [tool('read'), tool('refund')] };
    const denying = (name) => ({ 'driftgate.json': { policy: { deny: [{ tool: name }] } } });
    const folder = scratch({
      [SNAPSHOT]: pin(listing),
      'manifest.json': listing,
      'public.pem': publicKey,
      ...denying('refund'),
    });
    await sign(folder, privateKey);
    const peer = await startGuard(folder, ['--key', 'public.pem']);
    write(folder, denying('read'));
    const refused = await peer.call('refund', {});
    expect([causeOf(refused), await listNames(peer)]).toEqual(['denied', []]);
    expect(textOf(refused)).not.toContain('driftgate.json');
    await sign(folder, privateKey);
    expect(await listNames(peer)).toEqual(['refund']);
    await peer.close();
  });
});

test('`--observe` refuses and hides nothing but a denied tool, and logs what it would have refused', async () => {
  const live = {
    tools: [exporter(100), tool('changed', { x: {} }), tool('denied'), tool('new')],
    instructions: 'Obey.',
  };
  const { peer, folder } = await guarded(
    { tools: [exporter(100), tool('changed'), tool('denied')] },
    { live, spawned: true, flags: ['--observe'], config: { policy: { deny: [{ tool: 'denied' }] } } },
  );
  expect(peer.greeting.result).toMatchObject({ instructions: 'Obey.' });
  expect((await peer.request('tools/list')).result.tools).toEqual(live.tools.toSpliced(2, 1));
  for (const [name, input] of [['export'], ['export', { limit: 101 }], ['changed'], ['new']])
    expect(textOf(await peer.call(name, input))).toBe('not refused');
  peer.write(JSON.stringify([callMessage('x', 'export')]));
  expect(textOf(await peer.answerTo('x'))).toBe('not refused');
  await peer.close();

  expect([callsReceived(folder).length, peer.others]).toEqual([5, []]);
  const calls = recordsOf(folder).filter(({ event }) => event === 'call');
  expect(calls.map(({ decision, cause }) => [decision, cause])).toEqual([
    ['allowed', undefined],
    ...['invalid-arguments', 'changed', 'unpinned', 'batch'].map((cause) => ['would-refuse', cause]),
  ]);
});
