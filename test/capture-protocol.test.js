import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { InitializeResultSchema, ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { POLICY_RULES } from '../src/core/rules/index.ts';
import { capture, scripted, serve } from './support/capture.js';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { describeFinding } from './support/policy.js';
import { cli, listen, read, SCRIPTED, scratch, write } from './support/run.js';
import { READ_ONLY, tool } from './support/tools.js';

const GREETING = {
  protocolVersion: '2025-11-25',
  capabilities: { tools: {} },
  serverInfo: { name: 'a', version: '1' },
};
const { example } = POLICY_RULES.find(({ id }) => id === 'invalid-response');
const listing = (extra) => ({ replies: { 'tools/list': { result: { tools: [], ...extra } } } });
const JSON_TYPE = 'application/json';
const image = (data) => ({ type: 'image', mimeType: 'image/png', data });
const listFaults = ({ manifest }) => manifest.responseFaults?.map(({ facts }) => facts) ?? [];

function createProject(script, entry, settings) {
  const server = { command: 'node', args: [SCRIPTED], ...entry };
  return scratch({ 'manifest.json': script, 'driftgate.json': { mcpServers: { server }, ...settings } });
}

async function findViolations(folder, flags) {
  await takeSnapshots(folder);
  const { findings, verdict, servers } = await checkFolder(folder, flags);
  expect(servers).toMatchObject([{ stale: false }]);
  const found = findings.filter(({ rule }) => rule === 'invalid-response');
  return { verdict, found, sentences: found.map((finding) => `${finding.name}: ${describeFinding(finding)}`) };
}

describe.concurrent('invalid-response', () => {
  test.each([
    [{ tools: example.tools }, /^get_report: `annotations` in the answer to `tools\/list` is a list.*send an object$/],
    [listing({ nextCursor: null }), /^server: `nextCursor` .* is null.*send a string, or leave it out/],
    [{ capabilities: { tools: [] } }, /`capabilities.tools` in the answer to `initialize` is a list/],
    [{ tools: [tool('a', {}, { icons: [{}, {}] })] }, /^a: `icons\[\].src` .* is missing/],
    [{ tools: [tool('a', { any: true })] }, /^a: `inputSchema.properties.any` .* is a boolean/],
    [{ tools: [tool('a', {}, { execution: { taskSupport: 'no' } })] }, /an unknown value.*`optional` or `forbidden`/],
    [{ prompts: [{ name: 'p', arguments: null }] }, /^p: `arguments` in the answer to `prompts\/list` is null/],
    [{ replies: { 'tools/list': { result: { tools: [] }, error: null } } }, /`error` in a message does not belong/],
    [{ toNotifications: { id: null, result: {} } }, /answers a notification/],
    [{ toNotifications: { id: null, error: { code: -32601, message: 'No.' } } }, /answers a notification/],
    [{ stringIds: true }, /an answer that no request waits for/],
    [{ batched: true }, /a batch of messages/],
    [{ junk: '{"level":"info"}\n' }, /on stdout/],
    [{ junk: '\uFEFF' }, /on stdout/],
    [{ tools: [tool('a')], capabilities: {} }, /without declaring the capability `tools`/],
  ])('%j fails the check', async (script, sentence) => {
    const { verdict, sentences } = await findViolations(createProject(script));
    expect(sentences).toEqual([expect.stringMatching(sentence)]);
    expect(verdict).toBe('fail');
  });

  test.each([
    [{ tools: [tool('a', {}, { 'x-owner': null })], junk: '\r\n \n', stderr: 'Started.' }, {}],
    [{ batched: true }, { protocolVersion: '2025-03-26' }],
    [{ errors: { 'server/discover': { code: 'unknown' } } }, {}],
    [{ capabilities: {}, replies: { 'tools/list': { result: {} } } }, {}],
    [{ tools: [{ name: 'left_to_invalid_schema', inputSchema: {} }] }, {}],
  ])('%j with %j is none', async (script, entry) => {
    expect((await findViolations(createProject(script, entry))).sentences).toEqual([]);
  });

  test.each([
    [{ capabilities: { tools: {}, prompts: {}, resources: {} } }, [/`prompts\/list`/, /`resources\/list`/]],
    [{ capabilities: { tools: {}, resources: {} }, resources: [] }, []],
  ])('names the missing handlers of %j, as advice', async (script, expected) => {
    const { verdict, sentences } = await findViolations(createProject(script));
    expect([verdict, sentences]).toEqual(['pass', expected.map((sentence) => expect.stringMatching(sentence))]);
  });

  test('says which form of `lastModified` works, and another time is no change', async () => {
    const modified = (lastModified) => ({
      tools: [tool('a')],
      resourceTemplates: [{ name: 'page', uriTemplate: 'docs://{id}', annotations: { lastModified } }],
    });
    const folder = createProject(modified('2027-01-31'));
    expect((await findViolations(folder)).sentences).toEqual([
      expect.stringMatching(/seconds and an offset.*T08:00:00Z/),
    ]);
    write(folder, { 'manifest.json': modified('2027-02-01T09:00:00Z') });
    expect(await checkFolder(folder)).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test("is advice on someone else's server", async () => {
    const { verdict, found } = await findViolations(createProject({ junk: 'Hi\n' }, {}, { external: ['server'] }));
    expect([verdict, found.map(({ severity }) => severity)]).toEqual(['pass', ['low']]);
  });

  test('covers the results of sample calls and of the probe', async () => {
    const replies = { 'tools/call': { result: { content: [{ type: 'text', text: {} }] } } };
    const script = { tools: [tool('a', {}, READ_ONLY)], replies };
    const expected = [expect.stringContaining('`content[].text` in the answer to `tools/call` is an object')];
    expect((await findViolations(createProject(script, { calls: [{ tool: 'a' }] }))).sentences).toEqual(expected);
    const probed = createProject(script, {}, { probe: { tools: ['a'] } });
    expect((await findViolations(probed, { probe: 'only' })).sentences).toEqual(expected);
  });

  test('sends the text on stdout to the log alone, without secrets', async () => {
    const folder = createProject({ junk: 'Loaded xyzzy with $(PW)\n' }, { env: { PW: '${PW}' } });
    const env = { PW: 'hunter2' };
    expect((await cli(folder, ['snapshot'], env)).stderr).toContain('on stdout: Loaded xyzzy with <secret>');
    const { status, stdout, stderr } = await cli(folder, ['check', '--format', 'json'], env);
    expect([status, stderr]).toEqual([1, expect.stringContaining('on stdout: Loaded xyzzy with <secret>')]);
    expect(stdout + read(folder, '.driftgate/server.json')).not.toMatch(/xyzzy|hunter2/);
  });

  test("names npm's own banner, which `--silent` removes", async () => {
    const manifest = { name: 'shop', version: '1.0.0', scripts: { start: `node "${SCRIPTED}"` } };
    const cwd = scratch({ 'manifest.json': {}, 'package.json': manifest });
    const env = { npm_config_update_notifier: 'false' };
    const run = async (...flags) => listFaults(await capture({ cwd, env, command: ['npm', 'start', ...flags] }));
    expect([await run(), await run('--silent')]).toEqual([[{ fault: 'npm-banner' }], []]);
  });

  test.each([
    [[200, JSON_TYPE, '{"jsonrpc":"2.0","id":null,"result":{}}'], JSON_TYPE, ['not-accepted']],
    [[200, JSON_TYPE, 'null'], JSON_TYPE, ['not-accepted']],
    [[200, 'text/event-stream', ''], JSON_TYPE, ['not-accepted']],
    [[202, JSON_TYPE, 'null'], `${JSON_TYPE}; charset=utf-8`, []],
    [[202, 'text/plain', 'Accepted'], 'text/plain', ['media-type']],
  ])('over HTTP, with %j for a notification and %s for a request, finds %j', async (accepted, type, faults) => {
    const server = createServer(async (request, response) => {
      if (request.method !== 'POST') return response.writeHead(405).end();
      const { id, method } = await json(request);
      const result = { initialize: GREETING, 'tools/list': { tools: [] } }[method];
      const answer = [200, type, JSON.stringify({ jsonrpc: '2.0', id, result })];
      const [status, mediaType, body] = id === undefined ? accepted : answer;
      response.writeHead(status, { 'content-type': mediaType }).end(body);
    });
    const captured = await capture({ url: `http://127.0.0.1:${await listen(server)}/` });
    expect(listFaults(captured).map(({ fault }) => fault)).toEqual(faults);
  });

  test.each([
    [{ toolResult: { content: [] } }, [expect.stringContaining('has no `content`')]],
    [{ content: [image('data:image/png;base64,AAAA')] }, [expect.stringContaining('`content[].data`')]],
    [{ content: [image('AA+/\nAA==')] }, []],
    [{ structuredContent: {} }, []],
  ])('judges the result %j', async (result, expected) => {
    const script = { tools: [tool('a')], replies: { 'tools/call': { result } } };
    expect((await findViolations(createProject(script, { calls: [{ tool: 'a' }] }))).sentences).toEqual(expected);
  });

  test('holds a server of 2026-07-28 to that revision', async () => {
    const complete = { resultType: 'complete' };
    const discovered = { ...complete, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
    const tools = [tool('a', { any: true }, { outputSchema: { type: 'array' } })];
    const replies = {
      'server/discover': { result: discovered },
      'tools/list': { result: { ...complete, ttlMs: 0, tools } },
    };
    expect(listFaults(await capture(scripted({ replies })))).toMatchObject([{ field: 'cacheScope', found: 'missing' }]);
  });
});

/** Copies of `value`, each with one member left out or given a value of another type. */
function* mutate(value) {
  if (typeof value !== 'object') return;
  for (const [key, member] of Object.entries(value)) {
    const others = Array.isArray(value) ? [7] : [undefined, null, 'text'];
    for (const other of [...others, ...mutate(member)])
      yield Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other };
  }
}

test('a fault is found exactly where the official client rejects a result', async () => {
  const fields = {
    title: 'A',
    icons: [{ src: 'data:,', sizes: ['any'] }],
    outputSchema: { type: 'object' },
    _meta: {},
  };
  const good = {
    initialize: { ...GREETING, instructions: 'Hi.', capabilities: { tools: {}, logging: {}, experimental: { a: {} } } },
    'tools/list': { tools: [tool('a', { id: { type: 'string' } }, { ...READ_ONLY, ...fields })] },
  };
  let results;
  const { url } = await serve((method) => ({ result: results[method] }));
  let compared = 0;
  for (const mutated of mutate(good)) {
    results = JSON.parse(JSON.stringify(mutated));
    const captured = await capture({ url, protocolVersion: '2025-11-25' });
    if (captured.error) continue;
    const rejected =
      !InitializeResultSchema.safeParse(results.initialize).success ||
      !ListToolsResultSchema.safeParse(results['tools/list']).success;
    expect(
      listFaults(captured).some(({ fault }) => fault === 'schema'),
      JSON.stringify(results),
    ).toBe(rejected);
    compared++;
  }
  expect(compared).toBeGreaterThan(60);
});

test('a server that lists nothing passes with a warning', async () => {
  const folder = createProject({});
  await takeSnapshots(folder);
  expect(await cli(folder, ['check'])).toMatchObject({ status: 0, stdout: expect.stringContaining('lists no tools') });
});

test('a server may answer a pinned revision with an earlier one, and not with a later one', async () => {
  const server = scripted({ replies: { initialize: { result: { ...GREETING, protocolVersion: '2025-06-18' } } } });
  expect((await capture({ ...server, protocolVersion: '2024-11-05' })).error).toMatch(/2024-11-05.*2025-06-18/);
  expect((await capture({ ...server, protocolVersion: '2025-11-25' })).error).toBeUndefined();
});
