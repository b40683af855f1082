import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Project } from './support/project.js';
import { cli, freePort, inProject, read, scratch, write } from './support/run.js';
import { exporter, MODERN, READ_ONLY, SERVER } from './support/tools.js';

const LAX = inProject('test/fixtures/lax-server.js');
const probe = (folder, ...server) => cli(folder, ['probe', '--format', 'json', ...server]);
const found = ({ findings }) =>
  findings
    .filter(({ label }) => label === 'violation')
    .map(({ rule, name, witness }) => [rule, name, witness.arguments]);

describe.concurrent('the probe', () => {
  test('passes servers that validate with zod, over stdio and HTTP, and claims no proof', async () => {
    const port = await freePort();
    const overHttp = ['--env', `PORT=${port}`, '--url', `http://127.0.0.1:${port}/`, '--', 'node', MODERN];
    for (const server of [['--', 'node', inProject('examples/reports/server.js')], overHttp]) {
      const { status, report } = await probe(scratch(), ...server);
      const { calls, inconclusive } = report.servers[0].probe;
      expect([status, report.findings, calls > 3, inconclusive]).toEqual([0, [], true, calls]);
    }
  });

  test('catches a handler that was not tightened with its schema, and a tool that answers unlisted', async () => {
    const folder = scratch();
    await cli(folder, ['snapshot', '--', 'node', LAX]);
    write(folder, { tightened: '' });
    await cli(folder, ['check', '--', 'node', LAX]);
    expect(existsSync(join(folder, 'calls.log'))).toBe(false);

    const { status, report } = await probe(folder, '--', 'node', LAX);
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
    expect(comment).toContain('proves nothing');
  });

  test('spends nothing on definitions that no parameter uses', async () => {
    const $defs = Object.fromEntries(
      Array.from({ length: 600 }, (_, at) => [`d${at}`, { type: 'integer', maximum: at }]),
    );
    const heavy = { name: 'a', inputSchema: { type: 'object', $defs }, ...READ_ONLY };
    const { report } = await probe(
      scratch({ 'manifest.json': { tools: [heavy, { ...exporter(1), ...READ_ONLY }] } }),
      '--timeout',
      '20',
      ...SERVER,
    );
    expect(report.servers[0].probe).toMatchObject({ calls: 2, skipped: [] });
  });

  test.each([
    ['hangs', { silentOn: ['tools/call'] }, { probe: { skipped: [{ reason: expect.stringContaining('no answer') }] } }],
    ['crashes', { exitOn: ['tools/call'] }, { error: expect.stringContaining('while `export` was probed') }],
  ])('says so when a handler %s', async (_, fault, outcome) => {
    const { report } = await probe(
      scratch({ 'manifest.json': { tools: [{ ...exporter(1), ...READ_ONLY }], ...fault } }),
      ...SERVER,
    );
    expect(report.servers).toMatchObject([outcome]);
  });
});
