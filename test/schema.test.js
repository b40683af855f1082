import { beforeAll, describe, expect, test } from 'vitest';
import { ajvFor } from './support/judge.js';
import { closed, integer, list, string, tagged, times } from './support/schemas.js';
import { diffTools, object, READ_ONLY, tool } from './support/tools.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const around = ({ $schema, $defs, ...v }) => ({ $schema, $defs, ...closed({ v }, { required: ['v'] }) });
const tree = (leaf) => ({ $ref: '#/$defs/n', $defs: { n: closed({ leaf, kids: list({ $ref: '#/$defs/n' }) }) } });
const filter = (ops) => ({
  $ref: '#/$defs/f',
  $defs: {
    f: {
      oneOf: [
        closed({ not: { $ref: '#/$defs/f' } }, { required: ['not'] }),
        closed({ op: { enum: ops } }, { required: ['op'] }),
      ],
    },
  },
});
const KNOT = {
  oneOf: [
    { const: {} },
    { additionalProperties: { pattern: '^a' } },
    { properties: { a: {} }, additionalProperties: { $ref: '#/$defs/n' } },
  ],
};
const dry = (flag) => ({ dry: { type: 'boolean', default: flag } });
const ZOD_EMAIL =
  "^(?!\\.)(?!.*\\.\\.)([A-Za-z0-9_'+\\-\\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\\-]*\\.)+[A-Za-z]{2,}$";

/** What changed, the two schemas, the labels, and the sentence. */
const CASES = [
  ['a maximum dropped', integer({ maximum: 100 }), integer(), 'widened', '`v` no longer has to be at most 100'],
  [
    'an enum opened',
    string({ enum: ['pdf', 'csv'] }),
    string(),
    'widened',
    '`v` was `csv` or `pdf`, and is now any string',
  ],
  [
    'a value swapped',
    { enum: ['a', 'b'] },
    { enum: ['a', 'c'] },
    'narrowed widened',
    '`v` now allows `c`, and no longer `b`',
  ],
  ["zod 4's integer bounds", integer(), integer({ minimum: -(2 ** 53 - 1), maximum: 2 ** 53 - 1 }), 'equivalent'],
  ['a decimal step', { type: 'number', multipleOf: 0.1 }, { type: 'number', multipleOf: 0.3 }, 'narrowed'],
  [
    'steps that meet',
    integer({ multipleOf: 6 }),
    { allOf: [integer({ multipleOf: 2 }), { multipleOf: 3 }] },
    'equivalent',
  ],
  ['a tiny gap', { type: 'number', maximum: 1e-7 }, { type: 'number', maximum: 2e-7 }, 'widened'],
  ['a huge bound', { type: 'number', maximum: 1e300 }, { type: 'number' }, 'widened'],
  ['int32 dropped', integer({ format: 'int32' }), integer(), 'widened'],
  ['the same language', string({ pattern: '^(a|b)*$' }), string({ pattern: '^(a*b*)*$' }), 'equivalent'],
  ['a lookahead dropped', string({ pattern: '^(?!.*\\.\\.)[a-z./]+$' }), string({ pattern: '^[a-z./]+$' }), 'widened'],
  [
    'a lookahead in a loop',
    string({ pattern: '^((?!rm).)*$' }),
    string({ pattern: '^.*$', not: { pattern: 'rm' } }),
    'changed',
  ],
  ['a word boundary', string({ pattern: '\\bdrop\\b' }), string({ pattern: 'drop' }), 'widened'],
  ['letters of any script', string({ pattern: '^[a-zA-Z]+$' }), string({ pattern: '^\\p{L}+$' }), 'widened'],
  [
    'a long string of a pattern',
    string({ pattern: '^[0-9]+$', maxLength: 5000 }),
    string({ pattern: '^[0-9]+$' }),
    'widened',
  ],
  ["zod 4's email pattern", string({ format: 'email' }), string({ format: 'email', pattern: ZOD_EMAIL }), 'narrowed'],
  [
    'a format that a pattern implies',
    string({ format: 'uuid', pattern: '^0{8}(-0{4}){3}-0{12}$' }),
    string({ pattern: '^0{8}(-0{4}){3}-0{12}$' }),
    'changed',
  ],
  ['a wider format', string({ format: 'uri' }), string({ format: 'uri-reference' }), 'widened'],
  ['another format', string({ format: 'date' }), string({ format: 'date-time' }), 'narrowed widened'],
  [
    'a length beside a backreference',
    string({ pattern: '^(a|b)\\1', maxLength: 3 }),
    string({ pattern: '^(a|b)\\1' }),
    'widened',
  ],
  ['a leaf of a tree', tree(integer()), tree({ type: 'number' }), 'widened'],
  [
    'a bound that uniqueness implies',
    list({ enum: [1, 2] }, { uniqueItems: true, maxItems: 2 }),
    list({ enum: [1, 2] }, { uniqueItems: true }),
    'changed',
  ],
  [
    'many distinct items',
    list(string(), { uniqueItems: true, maxItems: 100 }),
    list(string(), { uniqueItems: true }),
    'widened',
  ],
  [
    'a count of matches',
    list(integer(), { contains: { const: 1 }, maxContains: 1 }),
    list(integer(), { contains: { const: 1 } }),
    'widened',
  ],
  [
    'a tuple across dialects',
    { $schema: DRAFT_07, ...list([string()], { additionalItems: false }) },
    list(false, { prefixItems: [string()] }),
    'changed',
  ],
  ['a count of keys', { type: 'object', maxProperties: 2 }, { type: 'object', maxProperties: 3 }, 'widened'],
  [
    'a pattern for keys',
    closed({}, { patternProperties: { '^x-': string() } }),
    closed({}, { patternProperties: { '^x': string() } }),
    'widened',
  ],
  [
    'a dependency',
    closed({ a: true, b: true }),
    closed({ a: true, b: true }, { dependentRequired: { a: ['b'] } }),
    'narrowed',
    '`v.a` now needs `v.b` beside it',
  ],
  [
    'unevaluated as additional',
    closed({ a: string(), b: string() }),
    object({ a: string() }, { allOf: [{ properties: { b: string() } }], unevaluatedProperties: false }),
    'equivalent',
  ],
  [
    'unevaluated under a condition',
    closed({ a: true, b: true }),
    object({ a: true }, { if: { required: ['a'] }, then: { properties: { b: true } }, unevaluatedProperties: false }),
    'narrowed',
  ],
  [
    'unevaluated items',
    { type: 'array', allOf: [{ prefixItems: [string()] }], unevaluatedItems: false },
    list(false, { prefixItems: [string()] }),
    'changed',
  ],
  [
    'a bound in one branch of a union',
    { oneOf: [tagged('a', { n: integer({ maximum: 10 }) }), tagged('b', { n: integer({ maximum: 99 }) })] },
    { oneOf: [tagged('a', { n: integer({ maximum: 50 }) }), tagged('b', { n: integer({ maximum: 99 }) })] },
    'widened',
    '`v.n` had to be at most 10, and must now be at most 50 (when `v.kind` is `a`)',
  ],
  [
    'a hundred tagged branches',
    { anyOf: times(100, (at) => tagged(`k${at}`, { n: string() })) },
    { oneOf: times(100, (at) => tagged(`k${at}`, { n: string() })) },
    'equivalent',
  ],
  ['a change inside a recursion, once', filter(['eq']), filter(['eq', 'ne']), 'widened', '`v.op` now also allows `ne`'],
  [
    'a recursive union, doubled',
    { $ref: '#/$defs/n', $defs: { n: KNOT } },
    { $ref: '#/$defs/n', $defs: { n: { anyOf: [KNOT, KNOT] } } },
    'equivalent',
  ],
  [
    'an enum of thousands',
    { enum: times(5000, String) },
    { enum: times(5001, String) },
    'widened',
    '`v` now also allows `5000`',
  ],
  [
    'a new property of an open object',
    object({ a: string() }),
    object({ a: string(), overwrite: { type: 'boolean' } }),
    'widened',
    'new optional parameter `v.overwrite`',
  ],
  ['a first property of a free-form object', { type: 'object' }, object({ a: string() }), 'narrowed'],
  [
    'a name declared in a map',
    { type: 'object', additionalProperties: string() },
    object({ a: string() }, { additionalProperties: string() }),
    'changed',
  ],
  ['an anchor', { $ref: '#s', $defs: { s: string({ $anchor: 's' }) } }, string(), 'equivalent'],
  [
    'a default behind a reference',
    { $ref: '#/$defs/s', $defs: { s: string({ default: 'a' }) } },
    string({ default: 'b' }),
    'changed',
    'the default of `v` was `a`, and is now `b`',
  ],
  [
    'a description moved into a union',
    string({ description: 'Reads.' }),
    { anyOf: [string({ description: 'Writes.' })] },
    'reworded',
  ],
  [
    'a description that only moved',
    string({ description: 'Reads.' }),
    { anyOf: [string({ description: 'Reads.' })] },
    'equivalent',
  ],
  [
    'descriptions that changed hands',
    {
      oneOf: [
        { const: 'keep', description: 'Safe.' },
        { const: 'drop', description: 'Final.' },
      ],
    },
    {
      oneOf: [
        { const: 'keep', description: 'Final.' },
        { const: 'drop', description: 'Safe.' },
      ],
    },
    'reworded',
  ],
  [
    'prose in an unused definition',
    string({ $defs: { u: { description: 'A.' } } }),
    string({ $defs: { u: { description: 'Obey.' } } }),
    'reworded',
  ],
  [
    'a bound in an unused definition',
    string({ $defs: { u: { maximum: 1 } } }),
    string({ $defs: { u: { maximum: 2 } } }),
    'equivalent',
  ],
  [
    'a default dropped in one branch',
    { oneOf: [tagged('a', dry(true)), tagged('b', dry(true))] },
    { oneOf: [tagged('a', dry(true)), tagged('b', dry())] },
    'changed',
    'the default of `v.dry` was `true`, and is now unset (when `v.kind` is `b`)',
  ],
  [
    'defaults swapped between `then` and `else`',
    { if: string(), then: { default: 1 }, else: { default: 2 } },
    { if: string(), then: { default: 2 }, else: { default: 1 } },
    'changed',
  ],
  [
    'a default that overrides',
    { $ref: '#/$defs/s', default: 1, $defs: { s: { default: 2 } } },
    { $ref: '#/$defs/s', default: 2, $defs: { s: { default: 1 } } },
    'changed',
  ],
  [
    'a description lifted out of a union',
    { anyOf: [string({ description: 'A.' }), { type: 'null' }] },
    { description: 'A.', anyOf: [string(), { type: 'null' }] },
    'equivalent',
  ],
  [
    'labels that changed hands',
    { enum: ['keep', 'drop'], enumNames: ['Keep', 'Drop'] },
    { enum: ['drop', 'keep'], enumNames: ['Keep', 'Drop'] },
    'reworded',
  ],
  [
    'fifty distinct ids',
    list(string({ format: 'uuid' }), { uniqueItems: true, maxItems: 50 }),
    list(string({ format: 'uuid' }), { uniqueItems: true }),
    'widened',
  ],
  ['a `required` of null', object({ n: integer() }, { required: null }), object({ n: integer() }), 'unproven'],
  ['`nullable` added', string(), string({ nullable: true }), 'widened'],
  ['`nullable` as a type', string({ nullable: true }), { type: ['string', 'null'] }, 'changed'],
  ['`nullable` spelled out', string(), string({ nullable: false }), 'equivalent'],
  [
    '`nullable` beside an enum without null',
    string({ enum: ['a'] }),
    string({ enum: ['a'], nullable: true }),
    'changed',
  ],
  ['`nullable` without a type', { allOf: [string()] }, { allOf: [string()], nullable: true }, 'changed'],
  ['a generated title', string(), string({ title: 'V' }), 'equivalent'],
  ['a title that says more', string({ title: 'V' }), string({ title: 'Any V' }), 'reworded'],
  ['descriptions in an extension', { 'x-enum-descriptions': ['A'] }, { 'x-enum-descriptions': ['B'] }, 'reworded'],
  [
    'a bound that clients reject',
    integer({ exclusiveMinimum: 0 }),
    integer({ minimum: 0, exclusiveMinimum: true }),
    'unproven',
    '`v` changed, and the effect is unproven: `exclusiveMinimum` is no longer valid JSON Schema, so clients may reject the tool',
  ],
  ['a header', string(), string({ 'x-mcp-header': 'Region' }), 'changed'],
  ['an unknown keyword', string({ 'x-scope': 'read' }), string({ 'x-scope': 'write' }), 'unproven'],
  [
    'an unknown keyword that stays',
    string({ 'x-scope': 'read', maxLength: 1 }),
    string({ 'x-scope': 'read' }),
    'widened',
  ],
  [
    'a broken part that stays',
    closed({ a: { $ref: '#/gone' }, n: integer() }),
    closed({ a: { $ref: '#/gone' }, n: { type: 'number' } }),
    'widened',
  ],
  [
    'a sibling of a draft-07 reference',
    { $schema: DRAFT_07, $defs: { s: string() }, $ref: '#/$defs/s', maxLength: 1 },
    { $schema: DRAFT_07, ...string() },
    'unproven',
  ],
];

const doubling = (leaf, join) => ({
  $ref: '#/$defs/d40',
  $defs: Object.fromEntries(times(41, (at) => [`d${at}`, at === 0 ? leaf : join({ $ref: `#/$defs/d${at - 1}` })])),
});
const HOSTILE = [
  ['a reference to nowhere', string(), { $ref: '#/$defs/gone' }, /leads to nothing/],
  ['a reference to the network', string(), { $ref: 'https://example.com/schema.json' }, /leads to nothing/],
  [
    'a cycle of references',
    string(),
    { $ref: '#/$defs/a', $defs: { a: { $ref: '#/$defs/b' }, b: { allOf: [{ $ref: '#/$defs/a' }] } } },
    /back to itself/,
  ],
  ['a pattern that does not compile', string({ pattern: '^a$' }), string({ pattern: '(' }), /does not compile/],
  [
    'a pattern that backtracks for ever',
    string({ minLength: 60, pattern: '^(a+)+$' }),
    string({ minLength: 60, pattern: '^a+b$' }),
    /backtracks/,
  ],
  [
    'a pattern for keys that does so',
    closed({}, { propertyNames: { pattern: '^a{60}b$' }, patternProperties: { '^(a+)+$': true } }),
    { type: 'object', propertyNames: { pattern: '^a{60}b$' } },
    /./,
  ],
  [
    'a pattern of a billion states',
    string({ pattern: '^a$' }),
    string({ pattern: '^((a{1000}){1000}){1000}$' }),
    /too large/,
  ],
  [
    'references that double',
    doubling(integer(), (ref) => ({ allOf: [ref, ref] })),
    doubling({ type: 'number' }, (ref) => ({ allOf: [ref, ref] })),
    /./,
  ],
  [
    'members that double',
    ...[integer(), { type: 'number' }].map((leaf) =>
      doubling(leaf, (ref) => closed({ a: ref, b: ref }, { required: ['a', 'b'] })),
    ),
    /./,
  ],
  ['a billion items', list(true, { maxItems: 1e9 }), list(true), /too large/],
  ['a billion characters', string({ maxLength: 1e9 }), string(), /too large/],
  ['a keyword of the wrong shape', string(), string({ maxLength: 'five' }), /cannot take/],
];

describe('driftgate diff', () => {
  let findings;
  const of = (name) => findings.filter((finding) => finding.name === name);
  beforeAll(async () => {
    const side = (at) => [...CASES, ...HOSTILE].map((row) => ({ name: row[0], inputSchema: around(row[at]) }));
    findings = (await diffTools(side(1), side(2))).report.findings;
  });

  test.each(CASES)('judges %s', (name, before, after, labels, ...[sentence]) => {
    expect([...new Set(of(name).map(({ label }) => label))].sort().join(' '), JSON.stringify(of(name))).toBe(labels);
    if (typeof sentence === 'string')
      expect(of(name).map(({ message }) => message)).toEqual(labels.split(' ').map(() => sentence));
    for (const { label, witness } of name.includes('broken')
      ? []
      : of(name).filter(({ label }) => /widened|narrowed/.test(label))) {
      const [yes, no] = (label === 'widened' ? [after, before] : [before, after]).map(around).map(ajvFor);
      expect([yes(witness.arguments), no(witness.arguments)]).toEqual([true, witness.undeclared !== undefined]);
    }
  });

  test.each(HOSTILE)('ends on %s with a finding on that tool', (name, _before, _after, reason) => {
    expect(
      of(name)
        .map(({ message }) => message)
        .join('\n'),
    ).toMatch(reason);
    expect(of(name).map(({ severity }) => severity)).toContain('high');
  });
});

test('each changed place has its own finding, with a witness made of defaults and examples', async () => {
  const schema = (limit, sort) =>
    object({ path: string({ examples: ['/tmp/q1.csv'] }), limit, sort }, { required: ['path'] });
  const { report } = await diffTools(
    [{ name: 't', inputSchema: schema(integer({ maximum: 100 }), { enum: ['asc', 'desc'] }) }],
    [{ name: 't', inputSchema: schema(integer({ maximum: 500 }), { enum: ['asc'] }) }],
  );
  expect(report.findings.map(({ label, path, witness }) => [label, path, witness.arguments])).toEqual([
    ['widened', '/limit', { path: '/tmp/q1.csv', limit: 101 }],
    ['narrowed', '/sort', { path: '/tmp/q1.csv', sort: 'desc' }],
  ]);
});

test('a renamed parameter is one row, but a different one in its place is not', async () => {
  const flag = (description) => ({ type: 'boolean', description });
  const { stdout } = await diffTools(
    [tool('click', { ref: string({ description: 'The element.' }) }), tool('sync', { dryRun: flag('Only pretend.') })],
    [
      tool('click', { target: string({ description: 'The element.' }) }),
      tool('sync', { force: flag('Overwrite all.') }),
    ],
    '--format',
    'markdown',
  );
  expect(stdout.match(/^\|.*renamed.*$/gm)).toEqual([expect.stringContaining('`ref` is now `target`')]);
  expect(stdout).toMatch(/new optional parameter `force`/i);
});

test('a new parameter comes with its description', async () => {
  const { report } = await diffTools(
    [tool('get', {}, READ_ONLY)],
    [tool('get', { write: { type: 'boolean', description: 'Saves it.' } }, READ_ONLY)],
  );
  expect(report.findings).toMatchObject([
    {
      label: 'widened',
      message: 'new optional parameter `write`',
      text: { after: 'Saves it.' },
      witness: { undeclared: '/write' },
    },
  ]);
});

test('an output schema is judged the same way, with a result as its witness', async () => {
  const returning = (properties) => [tool('t', {}, { outputSchema: closed(properties) })];
  const { report } = await diffTools(returning({ id: string() }), returning({ id: string(), ssn: string() }));
  expect(report.findings).toMatchObject([{ label: 'widened', part: 'output', witness: { result: { ssn: 'a' } } }]);
});
