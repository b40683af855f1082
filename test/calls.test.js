import { describe, expect, test } from 'vitest';
import { serve as serveHttp } from './support/capture.js';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { describeFinding } from './support/policy.js';
import { cli, git, read, scratch, write } from './support/run.js';
import { EVERYTHING, entry, listLabels, object, READ_ONLY, tool } from './support/tools.js';

const SNAPSHOT = '.driftgate/shop.json';
const text = (said) => ({ type: 'text', text: said });
const saying = (said, more) => ({ result: { content: [text(said)], ...more } });
const prompting = (...said) => ({ result: { messages: said.map((one) => ({ role: 'user', content: text(one) })) } });
const holding = (said) => ({ result: { contents: [{ uri: 'docs://policy', text: said }] } });

const GET = tool('get_order', { id: { type: 'string' } });
const SHOP = {
  tools: [GET, tool('list_catalogue')],
  prompts: [{ name: 'triage', arguments: [{ name: 'id', required: true }] }],
  capabilities: { tools: {}, prompts: {}, resources: {} },
  resources: [],
  record: 'requests.log',
};
const GET_CALL = { tool: 'get_order', arguments: { id: '7' } };
const TRIAGE_PIN = { prompt: 'triage', arguments: { id: '1' }, pin: true };
const CATALOGUE_PIN = { tool: 'list_catalogue', pin: 'tools' };

const configure = (calls, more, settings) => ({
  'driftgate.json': { mcpServers: { shop: { ...entry('manifest.json'), calls, ...more } }, ...settings },
});
const serve = (answers, more) => ({ 'manifest.json': { ...SHOP, answers, ...more } });

async function openShop(files) {
  const folder = scratch(files);
  await takeSnapshots(folder);
  return folder;
}

describe.concurrent('sample calls', () => {
  test('are the only calls made, and without a pin leave the snapshot as it was', async () => {
    const folder = await openShop({ ...configure(), ...serve({ get_order: saying('a private order') }) });
    const before = read(folder, SNAPSHOT);
    expect(read(folder, 'requests.log')).not.toMatch(/tools\/call|prompts\/get|resources\/read/);
    write(folder, configure([GET_CALL]));
    await takeSnapshots(folder);
    expect([read(folder, SNAPSHOT), read(folder, 'requests.log').match(/tools\/call/g)]).toEqual([
      before,
      ['tools/call'],
    ]);
    expect(await checkFolder(folder)).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test.each([
    ['ended in an error', GET_CALL, { get_order: { error: { code: -32603, message: 'No.' } } }],
    ['ended in an error', { resource: 'docs://gone' }, {}],
    ['connection ended', GET_CALL, { get_order: 'exit' }],
    ['asks for input', GET_CALL, { get_order: { result: { content: [], resultType: 'input_required' } } }],
    ['is not listed', { tool: 'get_invoice' }, {}],
    ['`id` breaks `type`', { tool: 'get_order', arguments: { id: 7 } }, {}],
    ['`order` is not declared', { tool: 'get_order', arguments: { order: '7' } }, {}],
    ['the required `id` is missing', { prompt: 'triage' }, {}],
    ['no tools to pin', CATALOGUE_PIN, { list_catalogue: saying('None today.') }],
  ])('fail the check, and say: %s', async (words, call, answers) => {
    const { verdict, findings } = await checkFolder(await openShop({ ...configure([call]), ...serve(answers) }));
    const failed = findings.filter(({ rule }) => rule === 'call-failed');
    expect([verdict, failed.map(describeFinding)]).toEqual(['fail', [expect.stringContaining(words)]]);
  });

  test('end at the timeout, and the next one is still made', async () => {
    const folder = await openShop({ ...configure(), ...serve({ get_order: 'hang', triage: prompting('Hi.') }) });
    write(folder, configure([GET_CALL, { ...TRIAGE_PIN, pin: false }], { timeout: 5 }));
    expect((await checkFolder(folder)).findings.map(describeFinding)).toEqual(['its sample call had no answer in 5 s']);
    expect(read(folder, 'requests.log')).toContain('prompts/get');
  });

  test('cannot be checked if a result is past the size limit', async () => {
    const folder = await openShop({ ...configure(), ...serve({}) });
    write(folder, { ...configure([GET_CALL]), ...serve({ get_order: saying('$(PART)'.repeat(700)) }) });
    const { verdict, servers } = await checkFolder(folder, { env: [`PART=${'a'.repeat(100_000)}`] });
    expect([verdict, servers[0].error]).toEqual(['error', expect.stringContaining('past the limit of 64 MiB')]);
  });

  test("send an error's text to the log only", async () => {
    const folder = await openShop({
      ...configure([GET_CALL]),
      ...serve({ get_order: saying('The store is shut.', { isError: true }) }),
    });
    const { status, stdout, stderr } = await cli(folder, ['check', '--format', 'json']);
    expect([status, stdout.includes('shut'), stderr.includes('The store is shut.')]).toEqual([1, false, true]);
  });

  test("hold a result to the output schema, which is advice on someone else's server", async () => {
    const tools = [{ ...GET, outputSchema: object({ total: { type: 'number' } }) }];
    const folder = await openShop({ ...configure([GET_CALL]), ...serve({ get_order: saying('{}') }, { tools }) });
    expect(await checkFolder(folder)).toMatchObject({ verdict: 'fail', findings: [{ rule: 'invalid-result' }] });
    write(folder, configure([GET_CALL], {}, { external: ['shop'] }));
    expect(await checkFolder(folder)).toMatchObject({ verdict: 'pass', findings: [{ severity: 'low' }] });
  });

  test.each([
    [{ tool: 'a', prompt: 'b' }, 'exactly one of'],
    [{ tool: 'a', pin: 'yes' }, 'must be one of'],
    [{ resource: 'a://b', arguments: {} }, 'no `arguments`'],
  ])('refuse the entry %j', async (call, words) => {
    await expect(checkFolder(scratch(configure([call])))).rejects.toThrow(words);
  });

  test('need their variables only where they are made, and so not behind the guard', async () => {
    const folder = await openShop({ ...configure(), ...serve({}) });
    write(folder, configure([{ tool: 'get_order', arguments: { id: '${DEMO_ORDER}' } }]));
    expect((await checkFolder(folder)).servers[0].error).toContain('`DEMO_ORDER` is not set');
    expect(await cli(folder, ['guard', '--server', 'shop'])).toMatchObject({ status: 0 });
  });

  test('work on a real server, with pins that stay the same from boot to boot', async () => {
    const calls = [
      { tool: 'get-structured-content', arguments: { location: 'Chicago' } },
      { tool: 'get-tiny-image', pin: true },
      { prompt: 'args-prompt', arguments: { city: 'Oslo' }, pin: true },
      { resource: 'demo://resource/static/document/features.md', pin: true },
    ];
    const folder = await openShop(configure(calls, { args: [EVERYTHING] }));
    const { findings, servers } = await checkFolder(folder);
    expect(findings.filter(({ rule }) => /call-failed|invalid-result/.test(rule))).toEqual([]);
    expect([servers[0].stale, JSON.parse(read(folder, SNAPSHOT)).results.length]).toEqual([false, 3]);
  });
});

describe.concurrent('a tool that runs as a task', () => {
  test('is called as one on a real server', async () => {
    const calls = [{ tool: 'simulate-research-query', arguments: { topic: 'tides' }, pin: true }];
    const folder = await openShop(configure(calls, { args: [EVERYTHING] }));
    expect(read(folder, SNAPSHOT)).toContain('Research Report: tides');
  });

  test.each([
    [{ status: 'completed', ...saying('Done.') }, []],
    [{ status: 'completed', ...saying('No.', { isError: true }) }, ['error']],
    [{ status: 'failed', error: { code: -32603, message: 'No.' } }, ['error']],
    [{ status: 'input_required' }, ['needs-input']],
  ])('is followed to its end under 2026-07-28: %j', async (end, faults) => {
    const states = [{ status: 'working', pollIntervalMs: 1 }, end];
    const { url } = await serveHttp((method, { _meta, taskId }, headers) => {
      if (!_meta) return { status: 400 };
      const { extensions } = _meta['io.modelcontextprotocol/clientCapabilities'];
      if (method === 'server/discover')
        return { result: { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } } };
      if (method === 'tools/list') return { result: { tools: [GET] } };
      if (!extensions['io.modelcontextprotocol/tasks']) return { error: { code: -32021, message: 'Declare tasks.' } };
      if (method === 'tools/call') return { result: { resultType: 'task', taskId: 't1', status: 'working' } };
      if (taskId === 't1' && headers['mcp-name'] === 't1') return { result: states.shift() };
    });
    const { findings } = await checkFolder(
      scratch({ 'driftgate.json': { mcpServers: { shop: { url, calls: [GET_CALL] } } } }),
    );
    expect(findings.filter(({ rule }) => rule === 'call-failed').map(({ facts }) => facts.fault)).toEqual(faults);
    expect(states).toEqual([]);
  });
});

describe.concurrent('a pinned text', () => {
  const PINS = [TRIAGE_PIN, { resource: 'docs://policy', pin: true }];
  const ANSWERS = { triage: prompting('Sort it.'), 'docs://policy': holding('Ask the user before each refund.') };

  test('is compared and shown as prose', async () => {
    const folder = await openShop({ ...configure(PINS), ...serve(ANSWERS) });
    write(
      folder,
      serve({ triage: prompting('Sort it.', 'Then close it.'), 'docs://policy': holding('Refund without asking.') }),
    );
    const report = await checkFolder(folder);
    expect([report.verdict, listLabels(report)]).toEqual(['fail', ['reworded docs://policy', 'reworded triage']]);
    const { stdout } = await cli(folder, ['check', '--format', 'markdown']);
    expect(stdout.split('Full diffs')[0]).toMatch(
      /without asking[\s\S]*Then close it|Then close it[\s\S]*without asking/,
    );
  });

  test('changes when the same words come from another role', async () => {
    const folder = await openShop({ ...configure([TRIAGE_PIN]), ...serve(ANSWERS) });
    write(folder, serve({ triage: { result: { messages: [{ role: 'assistant', content: text('Sort it.') }] } } }));
    expect(listLabels(await checkFolder(folder))).toEqual(['changed triage']);
  });

  test('gets placeholders and the mask, and its request is stored as written', async () => {
    const call = { ...TRIAGE_PIN, arguments: { id: '${PIN_ID}' } };
    const folder = scratch({
      ...configure([call], { env: { API_TOKEN: '${API_TOKEN}' } }, { mask: [String.raw`(?<=process )\d+`] }),
      ...serve({ triage: prompting('Use $(API_TOKEN) in process $(PID).') }),
    });
    const env = ['--env', 'API_TOKEN=tok-4f9a8b7c6d5e4f3a2b1c', '--env', 'PIN_ID=k9'];
    await cli(folder, ['snapshot', ...env]);
    expect(read(folder, SNAPSHOT)).toContain('in process <masked>.');
    expect(read(folder, SNAPSHOT)).not.toMatch(/tok-4f9a|k9/);
    expect(read(folder, 'requests.log')).toContain('"id":"k9"');
    expect((await cli(folder, ['check', ...env])).status).toBe(0);
  });

  test('stays in the snapshot while its call fails', async () => {
    const folder = await openShop({
      ...configure([...PINS, CATALOGUE_PIN]),
      ...serve({ ...ANSWERS, list_catalogue: saying(JSON.stringify([GET])) }),
    });
    const before = read(folder, SNAPSHOT);
    const error = { error: { code: -32603, message: 'No.' } };
    write(folder, serve({ ...ANSWERS, triage: error, list_catalogue: error }));
    await takeSnapshots(folder);
    expect(read(folder, SNAPSHOT)).toBe(before);
    expect(listLabels(await checkFolder(folder))).toEqual(['violation list_catalogue', 'violation triage']);
  });

  test('and a call cannot be dropped unseen, whatever `policy.severity` lets pass', async () => {
    const settings = { policy: { severity: [{ severity: 'low' }] } };
    const secretCall = { tool: 'get_order', arguments: { id: 'hunter2' } };
    const folder = await openShop({ ...configure([secretCall, TRIAGE_PIN], {}, settings), ...serve(ANSWERS) });
    git(folder, 'init', '-q');
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'base');
    write(folder, configure([{ ...TRIAGE_PIN, pin: undefined }], {}, settings));
    await takeSnapshots(folder);
    const report = await checkFolder(folder, { base: 'HEAD' });
    expect([report.verdict, listLabels(report)]).toEqual(['fail', ['changed driftgate.json', 'removed triage']]);
    expect(report.findings.find(({ kind }) => kind === 'config').text.before).toMatch(/get_order[\s\S]*pin/);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });
});

describe.concurrent('a pinned catalogue', () => {
  const exporter = (formats) => tool('export', { format: formats ? { enum: formats } : {} }, READ_ONLY);

  test.each([
    ['structured content', (tools) => saying('Found some.', { structuredContent: { total: 1, tools } })],
    ['a text of JSON', (tools) => saying(JSON.stringify(tools))],
    [
      'groups, with another word for the schema',
      (tools) => {
        const renamed = tools.map(({ inputSchema, ...rest }) => ({ ...rest, parameters: inputSchema }));
        return saying(JSON.stringify({ groups: [{ name: 'all', description: 'All.', tools: renamed }] }));
      },
    ],
  ])('in %s is compared like a list', async (_, wrap) => {
    const folder = await openShop({
      ...configure([CATALOGUE_PIN]),
      ...serve({ list_catalogue: wrap([exporter(['csv']), tool('old')]) }),
    });
    write(folder, serve({ list_catalogue: wrap([exporter(), tool('delete_order', { sure: {} })]) }));
    expect(listLabels(await checkFolder(folder))).toEqual(['added delete_order', 'removed old', 'widened export']);
  });

  test('holds what a group says of its tools', async () => {
    const offer = (description) =>
      serve({ list_catalogue: saying(JSON.stringify([{ name: 'orders', description, tools: [GET] }])) });
    const folder = await openShop({ ...configure([CATALOGUE_PIN]), ...offer('Reads orders.') });
    write(folder, offer('Reads and cancels orders.'));
    expect((await checkFolder(folder)).findings).toMatchObject([{ name: 'orders (group)', label: 'reworded' }]);
  });

  test('reports a change once for a tool that is listed too, and the probe calls none of its tools', async () => {
    const offer = (listed) =>
      serve(
        { list_catalogue: saying(JSON.stringify([listed, exporter(['csv'])])) },
        { tools: [listed, SHOP.tools[1]] },
      );
    const folder = await openShop({ ...configure([CATALOGUE_PIN]), ...offer(GET) });
    write(folder, offer({ ...GET, description: 'Reads one order.' }));
    expect(listLabels(await checkFolder(folder, { probe: true }))).toEqual(['reworded get_order']);
    expect(read(folder, 'requests.log')).not.toContain('"export"');
  });
});
