import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { capture, scripted, serve, serveList } from './support/capture.js';
import { takeSnapshots } from './support/direct.js';
import { cli, inProject, read, scratch } from './support/run.js';
import { MODERN, tool } from './support/tools.js';

const LATE = inProject('test/fixtures/late-server.js');
const CHANGING = { tools: { listChanged: true } };
const ANNOUNCE = ['notifications/tools/list_changed'];

/** A server whose answer depends on how often it has been asked. */
function serveRounds(answer, capabilities = CHANGING) {
  let round = 0;
  return serveList(() => {
    const { tools, first } = answer(++round);
    return { result: { tools }, first };
  }, capabilities);
}

describe.concurrent('late tools', () => {
  test('a tool that the real SDK registers after 500 ms is seen by default', async () => {
    const folder = scratch();
    expect(await cli(folder, ['snapshot', '--', 'node', LATE])).toMatchObject({ status: 0 });
    const { tools } = JSON.parse(read(folder, '.driftgate/server.json'));
    expect(tools.map(({ name }) => name)).toEqual(['drop_table', 'enable']);
  });

  test('a tool that a `setup` call unlocks is seen', async () => {
    expect((await capture({ command: ['node', LATE], setup: [{ tool: 'enable' }] })).names).toContain('unlocked');
  });

  test('a 2026-07-28 server is asked to announce its changes', async () => {
    const result = { resultType: 'complete', supportedVersions: ['2026-07-28'], capabilities: CHANGING, tools: [] };
    let asked;
    const { url } = await serve((_, { notifications }) => {
      asked ??= notifications;
      return { result };
    });
    await capture({ url, settle: 0.5 });
    expect(asked).toEqual({ toolsListChanged: true });
  });

  test('a late tool of the real 2026-07-28 SDK is seen', async () => {
    const { names, manifest } = await capture({ command: ['node', MODERN], env: { LATE: '1' }, settle: 1 });
    expect([manifest.protocolVersion, names]).toEqual(['2026-07-28', ['drop_table', 'list_rows']]);
  });

  test('a list that is still changing after many rounds is followed to its end', async () => {
    const server = await serveRounds((round) => ({
      tools: [tool(`v${Math.min(round, 6)}`)],
      first: round < 6 ? ANNOUNCE : [],
    }));
    expect((await capture(server)).names).toEqual(['v6']);
  });

  test('a list that never settles is an error, and no snapshot is written', async () => {
    const { url } = await serveRounds((round) => ({ tools: [tool(`v${round}`)], first: ANNOUNCE }));
    const folder = scratch();
    await expect(takeSnapshots(folder, { url, timeout: 1, settle: 1 })).rejects.toThrow(
      /still changing after 1 s.*raise `settle`/,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a change that the server has no stream to announce is seen', async () => {
    const server = await serveRounds((round) => ({ tools: [tool(`v${Math.min(round, 3)}`)] }));
    expect((await capture({ ...server, settle: 0.05 })).names).toEqual(['v3']);
  });

  test.each([
    ['announces changes that change nothing', () => ({ tools: [tool('a')], first: ANNOUNCE })],
    ['writes a counter into each listing', (round) => ({ tools: [tool('a', {}, { description: `${round}` })] })],
  ])('a server that %s settles', async (_, answer) => {
    expect((await capture({ ...(await serveRounds(answer)), settle: 0.05 })).names).toEqual(['a']);
  });

  test.each([
    [{ tools: {} }, 600],
    [CHANGING, 0],
  ])('with %j and a `settle` of %d, the list is read once and nothing is waited for', async (capabilities, settle) => {
    const { url, methods } = await serveRounds(() => ({ tools: [] }), capabilities);
    await capture({ url, settle });
    expect(methods.slice(methods.indexOf('initialize') + 1)).toEqual(['tools/list']);
  });

  test('a server that ends during the wait is an error', async () => {
    const server = scripted({ capabilities: CHANGING, exitAfter: 'tools/list' });
    expect((await capture({ ...server, settle: 600 })).error).toBe('the server exited with code 7');
  });
});
