import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Failure, toPlainText } from '../src/core/model/index.ts';
import { describeProbe } from '../src/core/report/index.ts';
import { POLICY_RULES } from '../src/core/rules/index.ts';
import { RpcError } from '../src/mcp/index.ts';
import { probe as runProbe } from '../src/project/index.ts';
import { checkFolder, SCRIPT, takeSnapshots } from './support/direct.js';
import { describeFinding, inspect } from './support/policy.js';
import { Project } from './support/project.js';
import { cli, freePort, inProject, read, scratch, write } from './support/run.js';
import { exporter, MODERN, object, READ_ONLY, SERVER, tool } from './support/tools.js';

const LAX = inProject('test/fixtures/lax-server.js');
const found = ({ findings }) =>
  findings
    .filter(({ label }) => label === 'violation')
    .map(({ rule, name, witness }) => [rule, name, witness.arguments]);

/** Probes these tools, with `call` in the place of their handlers. */
function probeHandler(tools, call, { policy = {}, today = '2027-01-01', allowed = ['*'], external = false } = {}) {
  const session = { server: { name: 'server', timeout: 20 }, call: async (...given) => call(...given) };
  const settings = { policy, probe: { tools: allowed } };
  return runProbe(session, { live: inspect(tools).manifest, settings, external, today });
}
const errorResult = (text) => ({ isError: true, content: [{ type: 'text', text }] });
const succeed = () => ({ content: [] });
const fail = () => ({ isError: true });

describe('the probe', () => {
  // `invalid-response` needs a real connection, so capture-protocol.test.js runs its example.
  const judging = POLICY_RULES.filter(
    ({ id, probed }) => probed && !['invalid-response', 'handler-narrower'].includes(id),
  );

  test.each(judging)('finds $id in its example', async ({ id, example }) => {
    const { findings } = await probeHandler(example.tools, () => example.result ?? succeed(), example);
    expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set([id]));
    for (const finding of findings) expect(describeFinding(finding)).toMatch(/a call/);
    expect((await probeHandler(example.tools, fail, example)).findings).toEqual([]);
  });

  test('spends nothing on definitions that no parameter uses', async () => {
    const $defs = Object.fromEntries(
      Array.from({ length: 600 }, (_, at) => [`d${at}`, { type: 'integer', maximum: at }]),
    );
    const { summary } = await probeHandler([{ name: 'a', inputSchema: { type: 'object', $defs } }, exporter(1)], fail);
    expect(summary).toMatchObject({ calls: 4, rejected: 2, inconclusive: 2, skipped: [] });
  });

  const judgeError = async (answer, name = 'get_tool') =>
    (await probeHandler([tool(name)], answer)).findings.map(({ rule }) => rule);

  test.each([
    'Unknown tool: get_tool',
    "Unknown tool: 'get_tool'. Available tools: a, b",
    'MCP error -32602: Tool get_tool not found',
    'Error: Unknown tool',
    'Error executing tool get_tool: Unknown tool: get_tool',
    "tool 'get_tool' not found: tool not found",
    'No handler for tool "get_tool"',
    'Method not found',
    'Invalid tool name: get_tool',
    'Unknown command "get_tool"',
    'handlers[request.params.name] is not a function',
    'handler is not a function',
    "Cannot read properties of undefined (reading 'handler')",
    "'get_tool'",
    'Not implemented: get_tool',
    'No handler for get_tool',
  ])('takes %j for a missing handler, in a result or an error', async (text) => {
    const thrown = Object.assign(new RpcError(-32602, 'error'), { serverText: text });
    expect(await judgeError(() => errorResult(text))).toEqual(['call-failed']);
    expect(await judgeError(() => Promise.reject(thrown))).toEqual(['call-failed']);
  });

  test.each([
    'Order not found',
    'Unknown action',
    'rows.map is not a function',
    'Export to PDF is not implemented',
    'Error executing tool get_tool: ',
    "Tool 'example' not found",
    'Unknown tool: example',
    'Error in tool get_tool: Not found',
    'The API said: unknown tool',
  ])('takes %j for a business error', async (text) => {
    expect(await judgeError(() => errorResult(text))).toEqual([]);
  });

  test.each([
    ['Unknown tool: get_tool', ['call-failed']],
    ['{"error": "Unknown tool: get_tool"}', ['call-failed']],
    ['The last log line: Unknown tool: get_tool', []],
  ])('takes the text %j without `isError` for %j', async (text, rules) => {
    expect(await judgeError(() => ({ content: [{ type: 'text', text }] }))).toEqual(rules);
  });

  test('does not blame a tool whose job is to look up or run other tools', async () => {
    const runner = { name: 'run', inputSchema: object({ tool_name: {} }, { required: ['tool_name'] }) };
    expect((await probeHandler([runner], () => errorResult('Tool not found'))).findings).toEqual([]);
  });

  test('blames a tool whose parameter `name` is no tool', async () => {
    const { findings } = await probeHandler([tool('get_note', { name: {} })], () => errorResult('Unknown tool'));
    expect(findings).toMatchObject([{ rule: 'call-failed' }]);
  });

  test('calls no tool that has ceased to be read-only, or whose name a writing tool has too', async () => {
    const list = (...tools) => inspect(tools).manifest;
    const baseline = list(tool('sync', {}, READ_ONLY));
    const live = list(tool('sync'), tool('twin', {}, READ_ONLY), tool('twin'));
    const session = { server: { name: 'server', timeout: 20 }, call: async () => succeed() };
    expect((await runProbe(session, { live, baseline, settings: {}, today: '2027-01-01' })).summary.calls).toBe(0);
  });

  test('checks a result against the output schema, and keeps its keys and values out of the finding', async () => {
    const outputSchema = object({ owners: { additionalProperties: object({ age: { type: 'integer' } }) } });
    const judge = async (result, options) =>
      (await probeHandler([tool('get', {}, { outputSchema })], () => result, options)).findings;
    const structuredContent = { owners: { 'ann@example.com': { age: 'hunter2' } } };
    const [broken] = await judge({ structuredContent });
    expect([broken.severity, describeFinding(broken)]).toEqual([
      'high',
      expect.stringContaining('`owners.*.age` breaks `type`'),
    ]);
    expect(JSON.stringify(broken)).not.toMatch(/ann@|hunter2/);
    expect(await judge({ structuredContent }, { external: true })).toMatchObject([{ severity: 'low' }]);
    expect(await judge({ structuredContent, isError: true })).toMatchObject([{ rule: 'invalid-result' }]);
    expect(await judge(errorResult('MCP error -32602: Output validation error: bad'))).toMatchObject([
      { rule: 'invalid-result' },
    ]);
    expect([await judge({ structuredContent: { owners: {} } }), await judge(errorResult('No.'))]).toEqual([[], []]);
  });

  test('holds the rejection of an invalid call to the output schema too', async () => {
    const outputSchema = object({ text: { type: 'string' } }, { required: ['text'] });
    const get = { name: 'get', inputSchema: object({ id: { type: 'string' } }, { required: ['id'] }), outputSchema };
    const { findings } = await probeHandler([get], (_, { id }) =>
      typeof id === 'string'
        ? { structuredContent: { text: 'a' } }
        : { isError: true, structuredContent: { error: 1 } },
    );
    expect(findings).toMatchObject([{ rule: 'invalid-result', facts: { missing: 'text' } }]);
  });

  test('says when a result has a key that its closed schema lacks', async () => {
    const outputSchema = object({}, { additionalProperties: false });
    const { findings } = await probeHandler([tool('get', {}, { outputSchema })], () => ({
      structuredContent: { a: 1 },
    }));
    expect(findings.map(describeFinding)).toEqual([
      expect.stringContaining('it has a key that `additionalProperties`'),
    ]);
  });

  describe('with values that the schema allows', () => {
    const { tools } = POLICY_RULES.find(({ id }) => id === 'handler-narrower').example;
    const refusing =
      (said, only) =>
      (_, { format }) =>
        format && format !== only ? errorResult(said) : succeed();

    test.each([
      ['Unsupported format: pdf', 'csv', [{ format: 'pdf' }]],
      ['format must be pdf', 'pdf', [{ format: 'csv' }]],
      ['Unsupported format', undefined, []],
      ['The PDF service is down', 'csv', []],
      ['Invalid call: pdf requires a page size', 'csv', []],
    ])('takes %j, where %s works, for %j', async (said, only, refused) => {
      const expected = refused.map((input) => ['handler-narrower', 'get_report', input]);
      expect(found(await probeHandler(tools, refusing(said, only)))).toEqual(expected);
    });

    test('finds a cap that is lower than the schema says', async () => {
      const capped = tool('get', { limit: { type: 'integer', minimum: 1, maximum: 500 } });
      const handler = (_, { limit = 1 }) =>
        Number.isInteger(limit) && limit > 0 && limit <= 100 ? succeed() : errorResult('limit must be 1 to 100');
      expect(found(await probeHandler([capped], handler))).toEqual([['handler-narrower', 'get', { limit: 500 }]]);
    });
  });

  test('never calls a denied tool, and says what it skipped', async () => {
    const tools = [{ ...exporter(1), ...READ_ONLY }, tool('put')];
    const { summary } = await probeHandler(tools, succeed, { policy: { deny: [{ tool: 'ex*' }] }, allowed: [] });
    expect(describeProbe('server', summary).map(toPlainText)).toEqual([
      expect.stringContaining('0 calls'),
      expect.stringMatching(/policy\.deny.*`export`/),
      expect.stringMatching(/read-only.*`put`/),
    ]);
  });

  test("keeps a server's own words out of its findings and its errors", async () => {
    const secret = 'key hunter2 is wrong';
    const answered = await probeHandler([exporter(1)], () => ({ content: [{ type: 'text', text: secret }] }));
    const refused = await probeHandler([exporter(1)], () => Promise.reject(new RpcError(-32603, secret)));
    expect(JSON.stringify([answered, refused])).not.toContain('hunter2');

    const broken = Object.assign(new Failure('the server exited'), { serverText: secret });
    await expect(probeHandler([exporter(1)], () => Promise.reject(broken))).rejects.toMatchObject({
      message: 'the server exited while `export` was probed',
      serverText: secret,
    });
  });
});

describe.concurrent('the probe, on real servers,', () => {
  test('passes servers that validate with zod, over stdio and HTTP, and counts what they rejected', async () => {
    const port = await freePort();
    const overHttp = { env: [`PORT=${port}`], url: `http://127.0.0.1:${port}/`, command: ['node', MODERN] };
    for (const server of [{ command: ['node', inProject('examples/reports/server.js')] }, overHttp]) {
      const report = await checkFolder(scratch(), { ...server, probe: 'only' });
      const { calls, rejected, succeeded } = report.servers[0].probe;
      expect([report.verdict, report.findings, rejected > 3, succeeded > 0]).toEqual(['pass', [], true, true]);
      expect(rejected + succeeded).toBe(calls);
    }
  });

  test('catches a handler that was not tightened with its schema, and a tool that answers unlisted', async () => {
    const folder = scratch();
    await takeSnapshots(folder, { command: ['node', LAX] });
    write(folder, { tightened: '' });
    await checkFolder(folder, { command: ['node', LAX] });
    expect(existsSync(join(folder, 'calls.log'))).toBe(false);

    const { status, report } = await cli(folder, ['probe', '--format', 'json', '--', 'node', LAX]);
    expect([status, found(report)]).toEqual([
      1,
      [
        ['unlisted-tool', 'get_totals', {}],
        ['handler-wider', 'get_rows', { limit: 101 }],
      ],
    ]);
    expect(report.servers[0].probe.skipped).toMatchObject([{ name: 'drop_rows' }]);
    expect(new Set(read(folder, 'calls.log').trim().split('\n'))).toEqual(new Set(['get_totals', 'get_rows']));
  });

  test('calls what the config names, and adds to the report of the action', async () => {
    const project = await Project.create(
      { 'driftgate.json': { probe: { tools: ['drop_*'], unlisted: ['dump_rows', 'never_was'] } } },
      { inputs: { command: `node "${LAX}"` } },
    );
    await project.push({ tightened: '' });
    const { report, comment } = await project.run({ inputs: { probe: 'true' } });
    expect(found(report).map(([, name]) => name)).toEqual(['get_totals', 'dump_rows', 'drop_rows', 'get_rows']);
    expect(comment).toContain('The probe made');
  });

  test.each([
    ['⚠ The probe made no call', tool('put')],
    ['✔ The probe found nothing', tool('get', {}, READ_ONLY)],
  ])('says %s, and nothing of a snapshot that it did not compare', async (heading, listed) => {
    const { stdout } = await cli(scratch({ 'manifest.json': { tools: [listed] } }), [
      'probe',
      '--settle',
      '0',
      ...SERVER,
    ]);
    expect(stdout.split('\n')[0]).toBe(heading);
  });

  const greeting = (protocolVersion, capabilities) => ({
    result: { protocolVersion, capabilities, serverInfo: { name: 'scripted', version: '1' } },
  });

  test.each([
    ['cannot connect', { error: { code: -32602, message: 'Unsupported protocol version' } }],
    ['does not know', greeting('2025-11-25', { tools: {} })],
    ['no `tools` capability', greeting('2025-06-18', {})],
  ])('connects as a plain, older client, and says: %s', async (words, toPlainClient) => {
    const folder = scratch({ 'manifest.json': { tools: [tool('put')], toPlainClient } });
    const { verdict, findings } = await checkFolder(folder, { ...SCRIPT, probe: 'only' });
    expect([verdict, findings.map(describeFinding)]).toEqual(['fail', [expect.stringContaining(words)]]);
  });

  test.each([
    ['hangs', { silentOn: ['tools/call'] }, { probe: { skipped: [{ reason: expect.stringContaining('no answer') }] } }],
    ['crashes', { exitOn: ['tools/call'] }, { error: expect.stringContaining('while `export` was probed') }],
  ])('says so when a handler %s', async (_, fault, outcome) => {
    const folder = scratch({ 'manifest.json': { tools: [{ ...exporter(1), ...READ_ONLY }], ...fault } });
    const report = await checkFolder(folder, { ...SCRIPT, probe: 'only' });
    expect(report.servers).toMatchObject([outcome]);
  });
});
