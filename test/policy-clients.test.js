import { expect, test } from 'vitest';
import { CLIENTS } from '../src/core/model/index.ts';
import { REJECTIONS } from '../src/core/rules/index.ts';
import { applyRule, describeFinding } from './support/policy.js';
import { object, tool } from './support/tools.js';

const STRING = { type: 'string' };
const named = (name) => [tool(name)];
const having = (fields) => [tool('get', {}, fields)];
const taking = (schema) => [tool('get', { a: schema })];
const atRoot = (keywords) => having({ inputSchema: object({}, keywords) });
const many = (length) => Array.from({ length }, (_, at) => tool(`get_${at}`));
const findRejections = (tools, more) => applyRule('client-compat', tools, more);

/** For each entry of the table: tools that it rejects, and the nearest that it does not. */
const CASES = {
  'name-characters': [named('notes.get'), named('notes-get')],
  'name-start': [named('2fa'), named('_2fa')],
  'name-over-64': [named('a'.repeat(65)), named('a'.repeat(64))],
  'name-over-128': [named('a'.repeat(129)), named('a'.repeat(128))],
  'qualified-name-length': [named('a'.repeat(54)), named('a'.repeat(53))],
  'empty-description': [having({ description: '' }), [{ name: 'get', inputSchema: object() }]],
  'description-not-text': [having({ description: null }), [{ name: 'get', inputSchema: object() }]],
  'long-description': [having({ description: 'a'.repeat(1025) }), having({ description: 'a'.repeat(1024) })],
  'description-cut': [2049, 2048].map((length) => having({ description: 'a'.repeat(length) })),
  'over-128-tools': [many(129), many(128)],
  'over-512-tools': [many(513), many(512)],
  'root-not-object': [having({ inputSchema: {} }), named('get')],
  'root-without-properties': [having({ inputSchema: { type: 'object' } }), taking({ type: 'object' })],
  'root-union': [atRoot({ oneOf: [{}] }), taking({ oneOf: [{}] })],
  'root-enum-or-not': [atRoot({ not: {} }), taking({ not: {} })],
  'root-condition': [atRoot({ if: {} }), taking({ if: {} })],
  'parameter-name': [[tool('get', { 'filter[id]': STRING })], taking(object({ 'filter[id]': STRING }))],
  'boolean-parameter': [taking(true), taking({})],
  'untyped-parameter': [taking(object({ b: { description: 'Any.' } })), taking({ $ref: '#' })],
  'object-without-properties': [taking({ type: 'object' }), taking(object({ b: STRING }))],
  'not-2020-12': [taking({ minimum: 0, exclusiveMinimum: true }), taking({ exclusiveMinimum: 0 })],
  'output-not-object': [having({ outputSchema: { type: 'array' } }), having({ outputSchema: object() })],
  'output-dialect': ['draft-07', 'draft/2020-12'].map((dialect) =>
    having({ outputSchema: object({}, { $schema: `https://json-schema.org/${dialect}/schema` }) }),
  ),
  'array-without-items': [taking({ type: ['array', 'null'] }), taking({ type: 'array', items: {} })],
  tuple: [taking({ items: [STRING] }), taking({ items: STRING })],
  'prefix-items': [taking({ prefixItems: [STRING] }), taking(object({ prefixItems: STRING }))],
  'items-false': [taking({ type: 'array', items: false }), taking({ type: 'array', items: true })],
  'output-tuple': [false, STRING].map((items) =>
    having({ outputSchema: object({ a: { prefixItems: [STRING], items } }) }),
  ),
  'bound-over-int64': [taking({ maximum: 2 ** 63 }), taking({ minimum: -(2 ** 53), maximum: Number.MAX_VALUE })],
  'dynamic-reference': [taking({ $dynamicRef: '#a' }), taking({ $ref: '#' })],
  'pattern-lookaround': [taking({ pattern: '^(?!\\.)' }), taking({ pattern: '\\(?=[(?!](?:a)(?<n>b)' })],
  'pattern-unicode-property': [taking({ pattern: '\\p{L}' }), taking({ pattern: '\\\\p{2}' })],
  'pattern-bracket-in-class': [taking({ pattern: '^[a[\\]]$' }), taking({ pattern: '^[a\\[\\]][b]$' })],
  'enum-not-strings': [taking({ enum: ['a', 1] }), taking({ enum: ['1'] })],
  'enum-on-array': [taking({ type: 'array', enum: ['a'] }), taking({ type: 'array', items: { enum: ['a'] } })],
  'enum-empty-string': [taking({ enum: ['a', ''] }), taking({ enum: ['a'] })],
  'required-undeclared': [atRoot({ required: ['a'] }), taking(object({ b: STRING }, { required: ['b'] }))],
  'properties-on-other-type': [taking({ type: 'string', properties: {} }), taking(object())],
  'type-list': [taking({ type: ['string', 'null'] }), taking(STRING)],
  'any-of-with-siblings': [taking({ anyOf: [STRING], title: 'A' }), taking({ anyOf: [STRING] })],
  reference: [taking({ $ref: '#' }), atRoot({ $defs: { Unused: { $ref: '#' } } })],
  'keyword-outside-subset': [taking({ const: 'a' }), taking({ default: { const: 'a' } })],
  'key-constraint': [taking({ propertyNames: STRING }), taking({ additionalProperties: STRING })],
  'format-lookaround': ['^(?!\\.)', '^a'].map((pattern) => taking({ format: 'email', pattern })),
  'hint-not-set': [null, true].map((openWorldHint) =>
    having({ annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint } }),
  ),
  'no-title': [named('get'), having({ annotations: { title: 'Get' } })],
  'no-safety-hint': [false, true].map((readOnlyHint) => having({ annotations: { readOnlyHint } })),
  'mixed-http-methods': [taking({ enum: ['GET', 'POST'] }), taking({ enum: ['get', 'delete'] })],
  'enum-null': [taking({ enum: ['a', null] }), taking({ enum: ['a'] })],
};

const IN_TOOLS = REJECTIONS.filter(({ id }) => id !== 'instructions-cut');

test.each(IN_TOOLS)('$id is found, with its clients, fix and report', ({ id, reports, common }) => {
  const clients = Object.keys(reports);
  const find = (tools, more) => findRejections(tools, more).filter(({ facts }) => facts.rejection === id);
  const [rejected, accepted] = CASES[id].map((tools) => find(tools, { policy: { clients }, external: true }));
  expect([rejected, accepted]).toMatchObject([[{ severity: 'high', clients }], []]);
  expect(describeFinding(rejected[0])).toMatch(/ (?:rejects?|cuts) .+: .+; see `[\w.:/#-]+`/);
  // With no client named, only what a team wrote itself is advice.
  expect(find(CASES[id][0])).toMatchObject(common ? [] : [{ severity: 'low' }]);
  expect(find(CASES[id][0], { external: true })).toEqual([]);
});

test('instructions are held to the length that Claude Code reads', () => {
  const [cut, whole] = [2049, 2048].map((length) =>
    findRejections([], { listing: { instructions: 'a'.repeat(length) } }),
  );
  expect([cut.map(describeFinding), whole]).toEqual([[expect.stringMatching(/cuts .*instructions at 2,048/)], []]);
});

test('Gemini takes a name of 128 characters, and any format', () => {
  const tools = [tool('a'.repeat(128), { link: { ...STRING, format: 'uri' } })];
  expect(findRejections(tools, { policy: { clients: ['gemini'] }, external: true })).toEqual([]);
});

test('the table speaks of every client', () => {
  expect(new Set(REJECTIONS.flatMap(({ reports }) => Object.keys(reports)))).toEqual(new Set(CLIENTS));
});

test('a finding names the parameter, at any depth', () => {
  const [found] = findRejections(taking({ anyOf: [object({ tags: { type: 'array' } })] }));
  expect(found).toMatchObject({ part: 'input', path: '/a/tags' });
  expect(describeFinding(found)).toContain('an array without `items` (at `a.tags`)');
});

test('policy.clients makes high only what those clients reject', () => {
  const tools = [tool('get', { level: { enum: [1] }, 'owner name': STRING })];
  const judge = (clients) => findRejections(tools, { policy: { clients } }).map(({ severity }) => severity);
  expect([judge(['anthropic']), judge(['gemini']), judge(['cursor'])]).toEqual([
    ['high', 'low'],
    ['low', 'high'],
    ['low', 'low'],
  ]);
});

test('what schema libraries write is reported only for a client that must work, and then everywhere', () => {
  const properties = { mode: { const: 'x' }, year: { anyOf: [STRING, { type: 'null' }], default: null } };
  const tools = ['a', 'b', 'c'].map((name) => tool(name, properties));
  const count = (clients) => findRejections(tools, { policy: { clients } }).length;
  expect([count(undefined), count(['anthropic']), count(['gemini'])]).toEqual([0, 0, 6]);
});

test('a result that is no object passes under the revision that allows it', () => {
  const listing = { protocolVersion: '2026-07-28' };
  expect(findRejections(having({ outputSchema: { type: 'array' } }), { listing })).toEqual([]);
});
