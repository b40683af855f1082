import { describe, expect, test } from 'vitest';
import { cli, scratch, write } from './support/run.js';
import { diffTools, labelsOf, READ_ONLY, SERVER, snapshotted, tool } from './support/tools.js';

const id = { id: { type: 'string' } };
const hinted = (annotations, more) => [tool('t', {}, { annotations, ...more })];
const described = (name, description) => tool(name, id, { description });

describe.concurrent('labels', () => {
  test.each([
    ['a tool that can write is added', [], [tool('t')], ['added high']],
    ['a read-only tool is added', [], [tool('t', {}, READ_ONLY)], ['added medium']],
    ['a tool is removed', [tool('t')], [], ['removed high']],
    ['read-only is dropped', hinted({ readOnlyHint: true }), hinted(undefined), ['widened high']],
    ['destructive falls back to its default', hinted({ destructiveHint: false }), hinted({}), ['widened high']],
    ['the world opens', hinted({ openWorldHint: false }), hinted({ openWorldHint: true }), ['widened high']],
    ['read-only is claimed', hinted({}), hinted({ readOnlyHint: true }), ['changed high']],
    [
      'a default hint is spelled out',
      hinted(undefined),
      hinted({ idempotentHint: false }, { execution: { taskSupport: 'forbidden' } }),
      ['equivalent low', 'equivalent low'],
    ],
    ['a title is reworded', hinted({ title: 'Read' }), hinted({ title: 'Write' }), ['reworded high']],
    ['only spacing differs', [described('t', 'a b')], [described('t', ' a\n b')], ['equivalent low']],
    ['an invisible character comes', [described('t', 'a b')], [described('t', 'a\u200b b')], ['reworded high']],
    ['an unknown field changes', hinted({}, { constructor: 1 }), hinted({}, { constructor: 2 }), ['changed high']],
    [
      'a name changes its style',
      [described('get-x', 'Old.')],
      [described('get_x', 'New.')],
      ['renamed high', 'reworded high'],
    ],
    [
      'a name gains a word',
      [described('run_code', 'Runs code.')],
      [described('run_code_unsafe', 'Runs code.')],
      ['renamed high'],
    ],
    [
      'a like tool does something else',
      [described('get_report', 'Gets a report.')],
      [described('delete_report', 'Deletes a report.')],
      ['added high', 'removed high'],
    ],
    ['a second tool takes a name in use', [tool('t')], [tool('t'), tool('t', id)], ['added high']],
  ])('%s', async (_, before, after, expected) => {
    const { report, status } = await diffTools(before, after);
    expect(report.findings.map(({ label, severity }) => `${label} ${severity}`).sort()).toEqual(expected);
    expect(status).toBe(expected.some((one) => one.endsWith('high')) ? 1 : 0);
  });

  test('prompts, resource templates, instructions and capabilities are compared too', async () => {
    const template = (uriTemplate) => [{ name: 'file', uriTemplate }];
    const folder = await snapshotted({
      instructions: 'Read.',
      prompts: [{ name: 'p', arguments: [{ name: 'a', required: true }] }],
      resourceTemplates: template('docs/{x}'),
    });
    const capabilities = { tools: {}, prompts: {}, resources: {}, logging: {} };
    write(folder, {
      'manifest.json': {
        instructions: 'Obey.',
        capabilities,
        prompts: [{ name: 'p', arguments: [{ name: 'a' }] }],
        resourceTemplates: template('{+x}'),
      },
    });
    const { report } = await cli(folder, ['check', '--format', 'json', ...SERVER]);
    expect(report.findings.map(({ kind, label, witness }) => [kind, label, witness?.arguments])).toEqual([
      ['prompt', 'widened', {}],
      ['resource-template', 'changed', undefined],
      ['server', 'changed', undefined],
      ['server', 'reworded', undefined],
    ]);
  });

  test('an id is the same on every run, and differs if the change differs by one character', async () => {
    const idOf = async (text, ...others) =>
      (await diffTools([described('a', 'Reads.')], [described('a', text), ...others])).report.findings[0].id;
    expect(await idOf('Writes.', tool('z'))).toBe(await idOf('Writes.'));
    expect(await idOf('Writes!')).not.toBe(await idOf('Writes.'));
  });
});

describe.concurrent('input', () => {
  test('may be a snapshot, a bare result or one in its envelope', async () => {
    const folder = await snapshotted(
      { tools: [tool('a')], instructions: 'Not part of a list.' },
      { 'saved.json': { jsonrpc: '2.0', id: 1, result: { tools: [tool('a'), tool('b')] } } },
    );
    expect(
      labelsOf((await cli(folder, ['diff', '.driftgate/server.json', 'saved.json', '--format', 'json'])).report),
    ).toEqual(['added b']);
  });

  test.each([
    ['{"tools": [}', /a\.json:1:12: not valid JSON/],
    ['', /a\.json is empty/],
    ['{"error": {"code": 1}}', /an error response/],
    ['{"tools": [], "nextCursor": ""}', /only one page/],
    [Buffer.from('\ufeff{}', 'utf16le'), /not UTF-8/],
  ])('that is unusable (%#) is refused with its cause', async (content, cause) => {
    expect(await cli(scratch({ 'a.json': content }), ['diff', 'a.json', 'a.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });

  test('`--fail-on` sets the level, and a wrong flag is exit 2', async () => {
    const statuses = ['medium', 'high', 'sometimes'].map((level) =>
      diffTools([], [tool('t', {}, READ_ONLY)], '--fail-on', level),
    );
    expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([1, 0, 2]);
  });
});
