import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExact } from '../src/core/model/index.ts';
import {
  createCeilingCheck,
  createResultCheck,
  createValueCheck,
  findUncheckablePart,
} from '../src/core/schema/index.ts';
import { ajvFor } from './support/judge.js';
import { closed, documentOf, integer, list, schema, string, tagged, times, VALUES } from './support/schemas.js';
import { seeded } from './support/seeded.js';
import { object } from './support/tools.js';

/** The objection as `keyword pointer`, or `passes`. */
function check(inputSchema, input, create = createValueCheck) {
  const objection = create(inputSchema)(input);
  if (!objection) return 'passes';
  return objection.cause?.kind ?? `${objection.keyword ?? objection.kind} ${objection.pointer}`;
}

const A = { a: string() };

test.each([
  ['others are allowed', object(A, { additionalProperties: true }), 'passes'],
  ['others have an empty schema', object(A, { additionalProperties: {} }), 'passes'],
  ['unevaluated ones are allowed', object(A, { unevaluatedProperties: true }), 'passes'],
  ['the root has no `properties`', { type: 'object' }, 'passes'],
  ['it is required', object(A, { required: ['b'] }), 'passes'],
  ['it matches a pattern', object(A, { patternProperties: { '(?i)^B': true } }), 'passes'],
  ['another branch declares it', { anyOf: [object(A), object({ b: string() })] }, 'passes'],
  ['a branch is a free-form object', { anyOf: [object(A), { type: 'object' }] }, 'passes'],
  ['a branch takes any value', { anyOf: [object(A), { title: 'Any' }] }, 'passes'],
  ['others must be strings', object(A, { additionalProperties: string() }), 'type /b'],
  ['the schema is silent', object(A), 'undeclared /b'],
  ['the tool takes no arguments', object(), 'undeclared /a'],
  [
    'only a branch that it fails allows others',
    { anyOf: [object(A), { required: ['c'], additionalProperties: true }] },
    'undeclared /b',
  ],
  ['the branches only require keys', object(A, { anyOf: [{ type: 'object', required: ['a'] }] }), 'undeclared /b'],
])('a further key where %s', (_, inputSchema, expected) => {
  expect(check(inputSchema, { a: 'x', b: 1 })).toBe(expected);
});

const ACTIONS = { oneOf: [tagged('raw', { body: { type: 'object' } }), tagged('typed', { body: object(A) })] };
const UNEVALUATED = {
  anyOf: [object({ a: integer() }), object({ b: integer() })],
  unevaluatedProperties: false,
};

/** A parameter's schema, a value that passes, one that does not, and the objection to that. */
test.each([
  [string({ pattern: '(?i)^abc$' }), 'AbC', 'abd', 'pattern /v'],
  [string({ pattern: '^(?P<n>[ab])(?P=n)$' }), 'bb', 'ab', 'pattern /v'],
  [string({ pattern: '\\A\\d+\\Z' }), '12', 'A12Z', 'pattern /v'],
  [string({ pattern: '^(a+)+$' }), 'a'.repeat(99), `${'a'.repeat(99)}b`, 'pattern /v'],
  [string({ format: 'uri' }), 'https://example.com/?ids[]=1', 'example', 'format /v'],
  [string({ format: 'uri' }), 'https://müller.example/straße', 'https://example.com/\r\nHost: a', 'format /v'],
  [string({ format: 'url' }), 'http://localhost:8080/ü', 'localhost', 'format /v'],
  [string({ format: 'email' }), 'jörg@example.com', 'jörg', 'format /v'],
  [string({ format: 'date-time' }), '2025-01-31T12:00:00', '2025-02-31T12:00:00Z', 'format /v'],
  [string({ format: 'date-time' }), '2025-01-31', '2025-01-31T12', 'format /v'],
  [string({ format: 'date-time' }), '2025-01-31 12:00', 'tomorrow', 'format /v'],
  [string({ format: 'date-time' }), '1738281600', '1e5', 'format /v'],
  [string({ format: 'date' }), '2025-01-31T00:00:00Z', '2025-01-31T12:00:00Z', 'format /v'],
  [string({ format: 'time' }), '12:00', '25:00', 'format /v'],
  [string({ format: 'duration' }), '1 day, 10:00:00', 'long', 'format /v'],
  [string({ format: 'uuid' }), '123e4567e89b42d3a456426614174000', '123e4567', 'format /v'],
  [string({ format: 'uuid' }), '{123e4567-e89b-42d3-a456-426614174000}', '{}', 'format /v'],
  [string({ format: 'ipv4' }), '192.0.2.1', '192.0.2.256', 'format /v'],
  [integer({ format: 'int32' }), 2 ** 31 - 1, 2 ** 31, 'format /v'],
  [{ oneOf: [string({ format: 'uri' }), string({ format: 'email' })] }, 'https://me@example.com/', 'me', 'oneOf /v'],
  [integer({ default: null }), null, 'null', 'type /v'],
  [{ allOf: [{ enum: ['a'] }], default: null }, null, 'b', 'enum /v'],
  [integer({ default: 1 }), 2, null, 'type /v'],
  [integer({ nullable: true }), null, 1.5, 'type /v'],
  [integer({ minimum: 0, exclusiveMinimum: true }), 1, 0, 'exclusiveMinimum /v'],
  [{ multipleOf: 0.1 }, 0.1 + 0.2, 0.35, 'multipleOf /v'],
  [string({ maxLength: 1 }), '😀', 'ab', 'maxLength /v'],
  [
    list(true, { uniqueItems: true }),
    [1, '1', [1]],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    'uniqueItems /v',
  ],
  [
    list(true, { uniqueItems: true }),
    parseExact('[1234567890123456788,1234567890123456789]'),
    [7, 7],
    'uniqueItems /v',
  ],
  [{ anyOf: [integer({ maximum: 9 }), { type: 'null' }] }, 9, 10, 'maximum /v'],
  [ACTIONS, { kind: 'raw', body: { b: 1 } }, { kind: 'typed', body: { b: 1 } }, 'undeclared /v/body/b'],
  [ACTIONS, { kind: 'typed', body: { a: '' } }, { kind: 'typed', body: { a: 1 } }, 'type /v/body/a'],
  [UNEVALUATED, { a: 1, b: 1 }, { a: 1, b: '' }, 'unevaluatedProperties /v/b'],
  [{ allOf: [{ prefixItems: [true] }], unevaluatedItems: false }, [1], [1, 2], 'unevaluatedItems /v/1'],
  [closed(A), {}, JSON.parse('{"__proto__":1}'), 'undeclared /v/__proto__'],
])('%j takes %j', (v, honest, wrong, objection) => {
  expect([honest, wrong].map((one) => check(object({ v }), { v: one }))).toEqual(['passes', objection]);
});

test('a call may omit a required parameter that has a default, and any other missing one is named', () => {
  const shot = object({ type: string({ default: 'png' }), ref: string() }, { required: ['type', 'ref'] });
  expect(check(shot, { ref: 'a' })).toBe('passes');
  expect(createValueCheck(object({ shot }))({ shot: {} })).toMatchObject({ pointer: '/shot', missing: 'ref' });
  expect(createValueCheck({ dependentRequired: { a: ['b'] } })({ a: 1 })).toMatchObject({ missing: 'b' });
  for (const create of [createCeilingCheck, createResultCheck])
    expect(create(shot)({ ref: 'a' })).toMatchObject({ keyword: 'required', missing: 'type' });
});

test('a result may hold keys that its schema is silent on', () => {
  expect(check(object(A), { a: 'x', A: 1 }, createResultCheck)).toBe('passes');
});

test('tolerance never counts against a value', () => {
  expect(check(object({ v: { not: string({ format: 'uri' }) } }), { v: 'note: see above' })).toBe('passes');
  const uri = string({ format: 'uri' });
  expect(check(object({ v: { if: uri, then: false } }), { v: 'note: see above' })).toBe('passes');
  const notes = { contains: uri, minContains: 0, maxContains: 0 };
  expect(check(object({ v: notes }), { v: ['note: see above'] })).toBe('passes');
});

test('where other keys are allowed, a key in another case cannot carry what the declared one may not', () => {
  const open = object({ mode: { enum: ['read'] } }, { additionalProperties: true });
  expect([check(open, { Mode: 'read' }), check(open, { Mode: 'write' })]).toEqual(['passes', 'undeclared /Mode']);
});

test.each([
  [object({ v: integer({ maximum: 9, default: null }) }), { v: null }, 'type /v'],
  [object({ v: { enum: ['a'], nullable: true } }), { v: null }, 'enum /v'],
  [object({ v: string({ format: 'uri' }) }), { v: 'https://a.example\\@b.example/' }, 'format /v'],
  [object({ v: string({ format: 'uri' }) }), { v: 'https://a.example?q=1', other: 1 }, 'passes'],
  [object({ limit: { maximum: 9 } }), { limit: 1, LIMIT: 99 }, 'undeclared /LIMIT'],
  [object({ v: list(object({ size: false })) }), { v: [{ ſize: 1 }] }, 'undeclared /v/0/ſize'],
  [{ not: { required: ['force'] } }, { Force: true }, 'undeclared /Force'],
  [object({ path: string() }), { env: { PATH: 1 } }, 'passes'],
])('the ceiling %j holds %j to the letter', (ceiling, input, expected) => {
  expect(check(ceiling, input, createCeilingCheck)).toBe(expected);
});

test('10 MB of base64 are checked to the end', () => {
  const text = 'aGVsbG8h'.repeat(1_250_000);
  const pattern = '^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$';
  const inputSchema = object({ v: string({ format: 'byte' }), w: string({ pattern }) });
  expect([check(inputSchema, { v: text, w: text }), check(inputSchema, { w: `${text}!` })]).toEqual([
    'passes',
    'pattern /w',
  ]);
});

test('`uniqueItems` reads each item a fixed number of times', () => {
  let reads = 0;
  const items = times(
    2000,
    (id) =>
      new Proxy(
        { id },
        {
          get(item, key) {
            reads++;
            return item[key];
          },
        },
      ),
  );
  expect(check(object({ v: list(true, { uniqueItems: true }) }), { v: items })).toBe('passes');
  expect(reads).toBeLessThan(10 * items.length);
});

test('a value is checked although the ways through its schema double at each of 150 levels', () => {
  const branch = (kind) => object({ inner: { $ref: '#' }, kind: { const: kind } });
  const nest = (leaf) => times(150, () => 'b').reduce((inner, kind) => ({ inner, kind }), leaf);
  const inputSchema = { anyOf: [branch('a'), branch('b')] };
  expect([check(inputSchema, nest({})), check(inputSchema, nest({ kind: 'c' }))]).toEqual(['passes', 'anyOf ']);
});

test.each([
  [string({ pattern: '^[a-z' }), 'pattern-invalid'],
  [string({ pattern: '^((a{1000}){1000}){1000}$' }), 'pattern-too-hard'],
  [string({ maxLength: 'five' }), 'malformed-keyword'],
  [{ $dynamicRef: '#a' }, 'unsupported-keyword'],
  [{ $ref: '#/$defs/gone' }, 'reference-missing'],
  [{ $ref: '#/properties/v' }, 'reference-loop'],
  [{ allOf: [null] }, 'not-a-schema'],
])('%j is named beforehand, and refuses only the calls that reach it', (v, kind) => {
  const inputSchema = object({ v });
  expect(findUncheckablePart(inputSchema)).toMatchObject({ cause: { kind }, pointer: '/properties/v' });
  expect([check(inputSchema, {}), check(inputSchema, { v: 'a' })]).toEqual(['passes', kind]);
  expect(findUncheckablePart(object({}, { $defs: { v } }))).toBeUndefined();
});

test('the validator agrees with ajv', () => {
  fc.assert(
    fc.property(schema, (node) => {
      const document = documentOf(node);
      const [ours, theirs] = [createCeilingCheck(document), ajvFor(document)];
      expect(VALUES.filter((v) => (ours({ v }) === undefined) !== theirs({ v }))).toEqual([]);
    }),
    seeded(60),
  );
});
