import { describe, expect, test } from 'vitest';
import { renderJson } from '../src/core/report/index.ts';
import { compare } from './support/reports.js';
import { object, tool } from './support/tools.js';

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
    expect(listMessages(taking({ user_info: object({ id: {} }) }), after)).toContain(
      'new optional parameter `userInfo`',
    );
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
