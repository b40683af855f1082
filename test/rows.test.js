import { describe, expect, test } from 'vitest';
import { COMMENT, renderJson, renderMarkdown } from '../src/core/report/index.ts';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { compare, listRows, withoutFolds } from './support/reports.js';
import { cli, read, scratch, write } from './support/run.js';
import { entry, listing, object, READ_ONLY, tool } from './support/tools.js';

const taking = (properties, more) => [tool('list', {}, { inputSchema: object(properties, more) })];
const listMessages = (before, after) => [
  ...new Set(JSON.parse(renderJson(compare(before, after))).findings.map(({ message }) => message)),
];

describe('what breaks', () => {
  test('a schema that gains empty `properties` does not', () => {
    const bare = (more) => [tool('list', {}, { inputSchema: { type: 'object', ...more } })];
    expect(compare(bare(), taking({})).bump).toBe('patch');
    expect(compare(bare({ additionalProperties: true }), taking({})).bump).toBe('major');
  });

  test.each([
    ['Filters by state.', null, 'patch'],
    ['Results per page (default: 30, max: 100).', 30, 'patch'],
    ['Results per page (default: 30, max: 100).', 100, 'major'],
    ['Results per page (default: 30, max: 100).', 3, 'major'],
    ['Defaults to False.', false, 'patch'],
    ["Either 'asc' (default) or 'desc'.", 'asc', 'patch'],
    ["Either 'asc' (default) or 'desc'.", 'desc', 'major'],
    ['At most 30.', 30, 'major'],
  ])('beside %j, the default %j comes or goes in a %s release', (description, value, bump) => {
    const sides = [taking({ a: { description } }), taking({ a: { description, default: value } })];
    expect([compare(...sides).bump, compare(...sides.toReversed()).bump]).toEqual([bump, bump]);
  });

  test('a default that only the new description states does', () => {
    const after = taking({ a: { description: 'Defaults to 5.', default: 5 } });
    expect(compare(taking({ a: { description: 'Defaults to 9.' } }), after).bump).toBe('major');
  });

  test('a tool that the model can no longer call does', () => {
    const shownTo = (...visibility) => [tool('list', {}, { _meta: { ui: { visibility } } })];
    expect(compare([tool('list')], shownTo('app')).bump).toBe('major');
    expect(compare(shownTo('app', 'model'), shownTo('app')).bump).toBe('major');
    expect(compare([tool('list')], shownTo('app', 'model')).bump).toBe('patch');
  });
});

describe('a finding', () => {
  test('reports a restyled parameter as renamed, beside what else changed in it', () => {
    const before = taking({ per_page: { type: 'integer', maximum: 100, description: 'Results per page.' } });
    const after = taking(
      { perPage: { type: 'integer', maximum: 500, description: 'Page size.' } },
      { required: ['perPage'] },
    );
    expect(listMessages(before, after).sort()).toEqual([
      '`perPage` had to be at most 100, and must now be at most 500',
      '`perPage` is now required',
      'description of `perPage` reworded',
      'parameter `per_page` is now `perPage`',
    ]);
  });

  test('does not hide a new field in a renamed object', () => {
    const after = taking({ userInfo: object({ id: {}, admin: {} }) });
    expect(listMessages(taking({ user_info: object({ id: {}, old: { type: 'string' } }) }), after).sort()).toEqual([
      'new optional parameter `userInfo.admin`',
      'optional parameter `userInfo.old` is gone',
      'parameter `user_info` is now `userInfo`',
    ]);
  });

  test('names the parameters of a combination, once for all values of a tag', () => {
    const properties = { method: { enum: ['a', 'b', 'c'] }, id: {}, name: {} };
    const oneOf = [
      { properties: { method: { enum: ['a', 'b'] } }, not: { required: ['id', 'name'] } },
      object({ method: { const: 'c' } }),
    ];
    expect(
      listMessages(taking(properties, { required: ['method'] }), taking(properties, { required: ['method'], oneOf })),
    ).toEqual([
      'the input now rejects a combination of `id` and `name` that it did not before (when `method` is `a` or `b`)',
    ]);
  });

  test('names a default hint', () => {
    const after = [tool('list', {}, { annotations: { idempotentHint: false } })];
    expect(listMessages([tool('list')], after)).toEqual(['the default `idempotentHint: false` is spelled out']);
  });

  test('shows no base64 of an icon', () => {
    const withIcon = (fill) => [tool('list', {}, { icons: [{ src: `data:image/png;base64,${fill.repeat(400)}` }] })];
    const report = renderJson(compare(withIcon('A'), withIcon('B')));
    expect(report).toContain('data:image/png (300 bytes, ');
    expect(report).not.toMatch(/AAAA|BBBB/);
  });
});

describe('the comment', () => {
  const render = (before, after) => renderMarkdown(compare(before, after), COMMENT);
  const readOpen = (before, after) => withoutFolds(render(before, after));

  test('counts each tool that broke', () => {
    const tools = Array.from({ length: 58 }, (_, at) => tool(`get_${at}`));
    expect(readOpen(tools, [])).toContain('**58 breaking**');
  });

  test('calls a new required parameter that, and says that the schema allows or refuses a call', () => {
    expect(listRows(readOpen(taking({}), taking({ id: {} }, { required: ['id'] })))).toEqual([
      expect.stringMatching(/&nbsp;required \|.*The schema now allows.*The schema now refuses/),
    ]);
  });

  test('shows a "must" that became "should" beside a long addition', () => {
    const describing = (description) => [tool('put', {}, { description })];
    const rest = 'give the hash of the file. It works on the remote repository, and leaves local files alone.';
    const after = describing(`To update, you should ${rest} ${'Then it fetches the file again. '.repeat(20)}`);
    expect(readOpen(describing(`To update, you must ${rest}`), after)).toContain(
      'you <del>must</del> <ins>should</ins> give',
    );
  });

  test("does not give a parameter's old name as the example of its new limit", () => {
    const sides = [taking({ per_page: { type: 'integer' } }), taking({ perPage: { type: 'integer', maximum: 5 } })];
    expect(listRows(readOpen(...sides)).find((row) => row.includes('at most 5'))).not.toContain('per_page');
  });

  test('folds what is equivalent', () => {
    const comment = render([tool('list')], [tool('list', {}, { title: 'List' })]);
    expect([listRows(withoutFolds(comment)).length, listRows(comment).length]).toEqual([0, 1]);
  });

  test('has one folded line on added tools without hints or descriptions', () => {
    const added = [
      tool('bare'),
      tool('vague', { id: {} }, READ_ONLY),
      tool('whole', { id: { description: 'An id.' } }, READ_ONLY),
    ];
    const comment = render([tool('old', { id: {} })], [tool('old', { id: {} }), ...added]);
    expect(comment).toMatch(/^Set hints .* on `bare`: .* Describe each parameter of `vague`, .*$/m);
    expect(withoutFolds(comment)).not.toContain('Set hints');
  });
});

describe.concurrent('a check', () => {
  async function change(before, after, settings) {
    const config = { mcpServers: { shop: entry('manifest.json') }, ...settings };
    const folder = scratch({ 'driftgate.json': config, ...listing(...before) });
    await takeSnapshots(folder);
    write(folder, listing(...after));
    return checkFolder(folder);
  }

  test("asks for no release of the project, and gives no advice, on someone else's server", async () => {
    const report = await change([tool('get')], [tool('put', { id: {} })], { external: ['shop'] });
    expect(report).toMatchObject({ verdict: 'fail', bump: 'none', servers: [{ incomplete: undefined }] });
  });

  test.each([
    [10, ['token-growth']],
    [500, []],
  ])('holds a growth past %i%% under a gate that passes all else', async (maxTokenGrowth, rules) => {
    const policy = { maxTokenGrowth, severity: [{ signal: '*', severity: 'low' }] };
    const { findings } = await change([tool('get')], [tool('get'), tool('put')], { policy });
    expect(findings.filter(({ severity }) => severity === 'high').map(({ rule }) => rule)).toEqual(rules);
  });

  test.each([
    [[], ['default-hint']],
    [['claude-directory'], ['rewrite-noticed']],
    [['chatgpt-directory'], ['rewrite-noticed', 'client-compat']],
  ])('for the clients %j reports a dropped hint as %j', async (clients, rules) => {
    const annotations = { title: 'Get', readOnlyHint: true, destructiveHint: false };
    const before = tool('get', {}, { annotations: { ...annotations, openWorldHint: true } });
    const { findings } = await change([before], [tool('get', {}, { annotations })], { policy: { clients } });
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
  });
});

test.each(['    ', '> '])('`docs` leaves the markers in a fence behind %j alone', async (indent) => {
  const markers = ['<!-- driftgate:tools -->', '<!-- /driftgate:tools -->'];
  const example = ['~~~md', ...markers, '~~~', '```md', ...markers, '```'].map((line) => indent + line).join('\n');
  const config = { mcpServers: { shop: entry('manifest.json') } };
  const page = `1. Add:\n\n${example}\n\n${markers.join('\n')}\n`;
  const folder = scratch({ 'driftgate.json': config, ...listing(tool('get')), 'README.md': page });
  await takeSnapshots(folder);
  expect((await cli(folder, ['docs', 'README.md'])).status).toBe(0);
  expect(read(folder, 'README.md').split(example)[1]).toContain('Does get.');
});
