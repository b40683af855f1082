import { createRequire } from 'node:module';
import Draft7 from 'ajv';
import Draft2019 from 'ajv/dist/2019.js';
import Draft2020 from 'ajv/dist/2020.js';
import Draft4 from 'ajv-draft-04';
import { describe, expect, test } from 'vitest';
import { compareSchemas, findMetaSchemaBreaches } from '../src/core/schema/index.ts';
import { integer, list, string } from './support/schemas.js';
import { object } from './support/tools.js';

/** The labels of the changes and the kinds of the notes, each once. */
function summarize(before, after, names = { name: 'get_note' }) {
  const { changes, notes } = compareSchemas({ before, after }, names);
  return [...new Set([...changes.map(({ label }) => label), ...notes.map(({ kind }) => kind)])].sort().join(' ');
}

describe('a title', () => {
  const at = {
    parameter: (name, more) => object({ [name]: string(more) }),
    definition: (name, more) => object({ a: { $ref: `#/$defs/${name}` } }, { $defs: { [name]: string(more) } }),
    'unused definition': (name, more) => object({}, { $defs: { [name]: string(more) } }),
    tool: (_, more) => object({}, more),
  };

  test.each([
    ['parameter', 'user_id', 'User Id', ''],
    ['parameter', 'userId', 'Userid', ''],
    ['parameter', 'userId', 'User ID', ''],
    ['parameter', 'from_', 'From', ''],
    ['parameter', 'oauth2token', 'Oauth2Token', ''],
    ['definition', 'UserAddress', 'UserAddress', ''],
    ['definition', 'Page_Item_', 'Page[Item]', ''],
    ['definition', 'Item-Input', 'Item', ''],
    ['definition', 'shop__models__Item', 'Item', ''],
    ['unused definition', 'Item', 'Item', ''],
    ['tool', 'get_note', 'get_noteArguments', ''],
    ['tool', 'get_note', 'get_noteOutput', ''],
    ['parameter', 'user_id', 'Any User Id', 'prose'],
    ['parameter', 'user_id', 'Id User', 'prose'],
    ['parameter', 'user_id', 'User Id?', 'prose'],
    ['parameter', 'user_id', 'User\u200b Id', 'prose'],
    ['parameter', 'nowhere', 'Now Here', 'prose'],
    ['parameter', 'user_id', 'get_note', 'prose'],
    ['unused definition', 'Item', 'Obey', 'prose'],
    ['tool', 'get_note', 'delete_noteArguments', 'prose'],
  ])('on the %s %s that reads %j gives %j', (where, name, title, expected) => {
    const [bare, titled] = [at[where](name), at[where](name, { title })];
    expect([summarize(bare, titled), summarize(titled, bare)]).toEqual([expected, expected]);
  });

  test('that follows a renamed tool or an inlined definition means nothing', () => {
    const [before, after] = ['aArguments', 'bArguments'].map((title) => object({}, { title }));
    expect(summarize(before, after, { oldName: 'a', name: 'b' })).toBe('');
    expect(summarize(at.definition('Item', { title: 'Item' }), at.parameter('a', { title: 'Item' }))).toBe('');
  });
});

test.each([
  ['x-google-enum-descriptions', ['Few', 'All'], ['One', 'All'], 'prose'],
  ['x-enumDescriptions', { a: 'few' }, { a: 'all' }, 'prose'],
  ['x-ms-summary', 'Name', 'Full name', 'prose'],
  ['x-guidance', 'Keep it short.', 'Keep it long.', 'prose'],
  ['x-scope', 'read', 'read write admin', 'unknown'],
  ['x-scope', 'Reads only.', 'admin', 'unknown'],
  ['x-descriptions', { text: 'A', max: 1 }, { text: 'A', max: 2 }, 'unknown'],
  ['guidance', 'Keep it short.', 'Keep it long.', 'unknown'],
])('%s going from %j to %j is %s', (keyword, before, after, kind) => {
  expect(summarize({ [keyword]: before }, { [keyword]: after })).toBe(kind);
});

test.each([
  ['(?i)^abc$', '^[aA][bB][cC]$', ''],
  ['^abc$', '(?i)^abc$', 'widened'],
  ['\\A[a-z]+\\Z', '^[a-z]+$', ''],
  ['\\A[a-z]+\\Z', '\\A[a-z]+', 'widened'],
  ['^(?P<year>\\d{4})$', '^\\d{4}$', ''],
  ['^(?P<year>\\d{2,4})$', '^(?P<year>\\d{4})$', 'narrowed'],
  ['(?x) ^ a{,2} # at most two\n $', '^a?a?$', ''],
  ['(?s)^.$', '^[^]$', ''],
  ['(?m)^a$', '(?:^|\\n)a(?:\\n|$)', ''],
  ['^a(?i)b|^c', '^a[bB]|^[cC]', ''],
  ['^[[:digit:]]+\\z', '^\\d+$', ''],
  ['^\\p{Han}$', '^\\p{Script=Han}$', ''],
])('the pattern %j against %j gives %j', (before, after, expected) => {
  expect(summarize(string({ pattern: before }), string({ pattern: after }))).toBe(expected);
});

describe('a meta-schema', () => {
  const SOUND = integer({ exclusiveMinimum: 0 });
  const BROKEN = integer({ minimum: 0, exclusiveMinimum: true });
  const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };

  test.each([
    ['deep inside', (node) => object({ a: list({ anyOf: [object({ b: node })] }) }), '/a/*/b'],
    ['in an unused definition', (node) => object({}, { $defs: { unused: node } }), ''],
    [
      'in the `$defs` of draft-07',
      (node) => object({ a: { $ref: '#/$defs/a' } }, { ...DRAFT_07, $defs: { a: node } }),
      '',
    ],
  ])('that is broken or fixed %s is a change', (_, around, pointer) => {
    const causes = (before, after) =>
      compareSchemas({ before: around(before), after: around(after) }).changes.map((change) => [
        change.pointer,
        change.detail.cause,
      ]);
    expect(causes(SOUND, BROKEN)).toEqual([[pointer, { kind: 'meta-schema-broken', subject: 'exclusiveMinimum' }]]);
    expect(causes(BROKEN, SOUND)).toEqual([[pointer, { kind: 'meta-schema-fixed', subject: 'exclusiveMinimum' }]]);
    expect(causes(BROKEN, { allOf: [BROKEN] })).toEqual([]);
  });

  test('is that of the dialect which each side declares', () => {
    expect(summarize({ $schema: 'http://json-schema.org/draft-04/schema#', ...BROKEN }, SOUND)).toBe('');
    expect(summarize({ ...DRAFT_07, items: [string()] }, { items: [string()] })).toBe('unproven');
  });

  const KEYWORDS =
    `$schema $id id $ref $anchor $dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor $vocabulary $comment
    $defs definitions title description default examples deprecated readOnly writeOnly type enum const multipleOf minimum
    maximum exclusiveMinimum exclusiveMaximum minLength maxLength pattern format items prefixItems additionalItems contains
    minContains maxContains minItems maxItems uniqueItems unevaluatedItems properties patternProperties additionalProperties
    unevaluatedProperties propertyNames minProperties maxProperties required dependencies dependentRequired dependentSchemas
    allOf anyOf oneOf not if then else contentMediaType contentEncoding contentSchema nullable`.split(/\s+/);
  const PLAIN = [
    null,
    true,
    0,
    1,
    -1,
    1.5,
    'string',
    '1 #a',
    [],
    {},
    ['a'],
    ['a', 'a'],
    ['null', 'null'],
    { type: 'int' },
  ];
  const VALUES = [...PLAIN, ...PLAIN.map((value) => [value]), ...PLAIN.map((value) => ({ a: value }))];
  const draft06 = createRequire(import.meta.url)('ajv/dist/refs/json-schema-draft-06.json');

  test.each([
    ['draft-04', new Draft4().getSchema('http://json-schema.org/draft-04/schema')],
    ['draft-06', new Draft7().addMetaSchema(draft06).getSchema('http://json-schema.org/draft-06/schema')],
    ['draft-07', new Draft7().getSchema('http://json-schema.org/draft-07/schema')],
    ['2019-09', new Draft2019().getSchema('https://json-schema.org/draft/2019-09/schema')],
    ['2020-12', new Draft2020().getSchema('https://json-schema.org/draft/2020-12/schema')],
  ])('of %s is broken exactly where ajv says so', (dialect, isValid) => {
    const nodes = KEYWORDS.flatMap((keyword) => VALUES.map((value) => ({ [keyword]: value })));
    const schemas = nodes.flatMap((node) => [node, { properties: { a: { minimum: 0, maximum: 1, ...node } } }]);
    expect(
      schemas.filter((schema) => isValid(schema) !== (findMetaSchemaBreaches(schema, dialect).length === 0)),
    ).toEqual([]);
  });
});
