import { describe, expect, test } from 'vitest';
import { compareSchemas } from '../src/core/schema/index.ts';
import { closed, integer, list, string, tagged, times } from './support/schemas.js';
import { object } from './support/tools.js';

const keyed = (prefix, length, make) => Object.fromEntries(times(length, (at) => [prefix + at, make(at)]));

/** `make(0)` against `make(1)`, each change as `label pointer`. */
function compare(make) {
  return compareSchemas({ before: make(0), after: make(1) }).changes.map(({ label, pointer }) => `${label} ${pointer}`);
}

const capped = (side) => integer({ maximum: 10 + side });

describe('a hard place hides no other', () => {
  test.each([
    ['a pattern with too many states', (side) => string({ pattern: `^${['[ab]', '(?:a|b)'][side]}*a[ab]{24}$` })],
    [
      'a product of unions',
      (side) => ({
        type: 'object',
        allOf: times(40, (at) => ({
          oneOf: [0, 1, 2].map((step) => ({ required: [`k${(at * 7 + step * (side + 11)) % 41}`] })),
        })),
      }),
    ],
    [
      '`unevaluatedProperties` beside many branches',
      (side) => ({ anyOf: times(25 + side, (at) => object({ [`k${at}`]: string() })), unevaluatedProperties: false }),
    ],
    [
      'a long chain of references',
      () => ({ $ref: '#/$defs/d499' }),
      (side) =>
        keyed('d', 500, (at) => (at === 0 ? [integer(), string()][side] : list({ $ref: `#/$defs/d${at - 1}` }))),
    ],
  ])('%s', (_, hard, ...[definitions]) => {
    const changes = compare((side) =>
      object({ hard: hard(side), limit: capped(side) }, { $defs: definitions?.(side) ?? {} }),
    );
    expect(changes).toContain('widened /limit');
    expect(changes.filter((change) => change.startsWith('unproven'))).toContain('unproven /hard');
    expect(changes).not.toContain('unproven ');
  });
});

test('a comparison follows 100 references in a row, and gives up only on a parameter that changes beyond them', () => {
  const chain = (length, leaf, limit) => {
    const links = keyed('d', length, (at) => (at === 0 ? leaf : object({ next: { $ref: `#/$defs/d${at - 1}` } })));
    return object({ chain: { $ref: `#/$defs/d${length - 1}` }, limit }, { $defs: links });
  };
  expect(compare((side) => chain(100, capped(side), true))).toEqual([`widened /chain${'/next'.repeat(99)}`]);
  expect(compare((side) => chain(1000, capped(side), true))).toEqual(['unproven /chain']);
  expect(compare((side) => chain(101, integer(), capped(side)))).toEqual(['widened /limit']);
});

test('a schema with a path of more than 400 subschemas is refused whole, even if it has shortcuts', () => {
  const reference = (at) => ({ $ref: `#/$defs/d${at}` });
  const links = (side) => keyed('d', 1000, (at) => (at === 0 ? capped(side) : object({ next: reference(at - 1) })));
  expect(compare((side) => object(keyed('p', 1000, reference), { $defs: links(side) }))).toEqual(['unproven ']);
});

test("a host name's length may move from a lookahead to `maxLength`", () => {
  const label = '[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?';
  const host = `(?:${label}\\.)*${label}$`;
  const moveTo = (maxLength) =>
    compare((side) =>
      side ? string({ pattern: `^${host}`, maxLength }) : string({ pattern: `^(?=.{1,253}$)${host}` }),
    );
  expect([moveTo(253), moveTo(254)]).toEqual([[], ['widened ']]);
});

test('200 changed parameters are 200 findings', () => {
  const changes = compare((side) =>
    object(
      keyed('p', 200, () => capped(side)),
      { required: times(200, (at) => `p${at}`) },
    ),
  );
  expect(changes).toEqual(times(200, (at) => `widened /p${at}`));
});

describe('a union of 300 branches', () => {
  test('has its change found in the branch that has it', () => {
    const union = (side) => ({
      anyOf: times(300, (at) => tagged(`k${at}`, { n: integer({ maximum: at === 7 ? at + side : at }) })),
    });
    expect(compareSchemas({ before: union(0), after: union(1) }).changes).toMatchObject([
      { label: 'widened', pointer: '/n', when: [{ value: 'k7' }], witness: { value: { kind: 'k7', n: 8 } } },
    ]);
  });

  test.each([
    ['constants', (side) => times(300 + side, (at) => ({ const: `c${at}` })), ['widened ']],
    [
      'objects with a key of their own',
      (side) => times(300, (at) => closed({ [`a${at}`]: capped(at === 7 ? side : 0) }, { required: [`a${at}`] })),
      ['widened /a7'],
    ],
    [
      'tagged objects that are all rewritten',
      (side) =>
        times(300, (at) => tagged(`k${at}`, { n: integer(side ? { exclusiveMaximum: at + 1 } : { maximum: at }) })),
      [],
    ],
  ])('of %s is decided', (_, branches, expected) => {
    expect(compare((side) => ({ oneOf: branches(side) }))).toEqual(expected);
  });
});

test('a wide union is also compared for objects without its tag, or with one that it does not list', () => {
  const branches = times(30, (at) => closed({ kind: { const: `k${at}` } }, { required: ['kind'] }));
  const plus = (branch) => compare((side) => ({ anyOf: side ? [...branches, branch] : branches }));
  for (const branch of [closed({ kind: { const: 'k0' } }), closed({ kind: string() }, { required: ['kind'] })]) {
    expect(plus(branch)).toEqual(['widened /kind']);
  }
});

test('a change among 40 definitions that refer to each other has a direction', () => {
  const links = (at) => keyed('r', 4, (link) => ({ $ref: `#/$defs/d${(at * 7 + link * 3 + 1) % 40}` }));
  const changes = compare((side) => ({
    $ref: '#/$defs/d0',
    $defs: keyed('d', 40, (at) => object({ id: capped(at === 5 ? side : 0), ...links(at) })),
  }));
  expect(new Set(changes.map((change) => change.split(' ')[0]))).toEqual(new Set(['widened']));
});
