import { canonical, isNumber, isObject, type Json, type JsonObject, TYPE_NAMES, toPointer } from '../../model/index.js';
import { isInteger } from '../decimal.js';
import { DIALECTS, type Dialect, declaredDialect } from './document.js';

/** A keyword whose value the meta-schema does not allow. */
export interface MetaSchemaBreach {
  /** The JSON pointer of the subschema that holds the keyword. */
  pointer: string;
  /** Empty if the whole schema is neither an object nor a boolean. */
  keyword: string;
}

/** `isSchema` tests a value that must be a schema, and queues it to be checked in turn. */
type KeywordTest = (value: Json, isSchema: (inner: Json, key?: string) => boolean, node: JsonObject) => boolean;

const isSet = (value: Json): value is Json[] =>
  Array.isArray(value) && new Set(value.map(canonical)).size === value.length;
const isFilledSet = (value: Json): value is Json[] => isSet(value) && value.length > 0;
const string = (value: Json): boolean => typeof value === 'string';
const boolean = (value: Json): boolean => typeof value === 'boolean';
const names = (value: Json): boolean => isSet(value) && value.every(string);
const someNames = (value: Json): boolean => isFilledSet(value) && value.every(string);
const matching =
  (pattern: RegExp): KeywordTest =>
  (value) =>
    typeof value === 'string' && pattern.test(value);

/** Unlike `every`, it goes on after a failure, so that each subschema is queued. */
const all = (value: Json[] | JsonObject, test: (member: Json, key: string) => boolean): boolean =>
  !Object.entries(value)
    .map(([key, member]) => test(member, key))
    .includes(false);
const schema: KeywordTest = (value, isSchema) => isSchema(value);
const schemaList: KeywordTest = (value, isSchema) => Array.isArray(value) && value.length > 0 && all(value, isSchema);
const schemaMap: KeywordTest = (value, isSchema) => isObject(value) && all(value, isSchema);
const dependencies =
  (isKeyList: (value: Json) => boolean): KeywordTest =>
  (value, isSchema) =>
    isObject(value) && all(value, (needs, key) => isKeyList(needs) || isSchema(needs, key));

/** Keywords, what they must hold, and the first and last dialect in which they must. */
const RULES: [keywords: string, test: KeywordTest, first?: Dialect, last?: Dialect][] = [
  ['$schema title description pattern', string],
  ['minimum maximum', isNumber],
  ['multipleOf', (value) => isNumber(value) && Number(value) > 0],
  ['minLength maxLength minItems maxItems minProperties maxProperties', isCount],
  ['uniqueItems', boolean],
  ['type', (value) => TYPE_NAMES.has(value) || (isFilledSet(value) && value.every((name) => TYPE_NAMES.has(name)))],
  ['not', schema],
  ['allOf anyOf oneOf', schemaList],
  ['properties patternProperties definitions', schemaMap],
  ['additionalProperties', (value, isSchema) => boolean(value) || isSchema(value)],

  ['id', string, 'draft-04', 'draft-04'],
  ['exclusiveMinimum', (value, _, node) => boolean(value) && 'minimum' in node, 'draft-04', 'draft-04'],
  ['exclusiveMaximum', (value, _, node) => boolean(value) && 'maximum' in node, 'draft-04', 'draft-04'],
  ['required', someNames, 'draft-04', 'draft-04'],
  ['dependencies', dependencies(someNames), 'draft-04', 'draft-04'],
  ['enum', isFilledSet, 'draft-04', 'draft-07'],
  ['items', (value, ...rest) => (Array.isArray(value) ? schemaList : schema)(value, ...rest), 'draft-04', '2019-09'],
  ['additionalItems', (value, isSchema) => boolean(value) || isSchema(value), 'draft-04', '2019-09'],

  ['$id', string, 'draft-06', 'draft-07'],
  ['$ref format', string, 'draft-06'],
  ['exclusiveMinimum exclusiveMaximum', isNumber, 'draft-06'],
  ['required', names, 'draft-06'],
  ['dependencies', dependencies(names), 'draft-06'],
  ['examples', Array.isArray, 'draft-06'],
  ['contains propertyNames', schema, 'draft-06'],

  ['$comment contentMediaType contentEncoding', string, 'draft-07'],
  ['readOnly', boolean, 'draft-07'],
  ['if then else', schema, 'draft-07'],

  ['$anchor', matching(/^[A-Za-z][\w.:-]*$/), '2019-09', '2019-09'],
  ['$recursiveAnchor', boolean, '2019-09', '2019-09'],
  ['$id', matching(/^[^#]*#?$/), '2019-09'],
  ['$recursiveRef', string, '2019-09'],
  ['$vocabulary', (value) => isObject(value) && all(value, boolean), '2019-09'],
  ['enum', Array.isArray, '2019-09'],
  ['deprecated writeOnly', boolean, '2019-09'],
  ['minContains maxContains', isCount, '2019-09'],
  ['dependentRequired', (value) => isObject(value) && all(value, names), '2019-09'],
  ['unevaluatedItems unevaluatedProperties contentSchema', schema, '2019-09'],
  ['$defs dependentSchemas', schemaMap, '2019-09'],

  ['$anchor $dynamicAnchor $recursiveAnchor', matching(/^[A-Za-z_][\w.-]*$/), '2020-12'],
  ['$dynamicRef', string, '2020-12'],
  ['items', schema, '2020-12'],
  ['prefixItems', schemaList, '2020-12'],
];

function isCount(value: Json): boolean {
  return isInteger(value) && Number(value) >= 0;
}

const TESTS = DIALECTS.map((_, age) => {
  const inForce = RULES.filter(
    ([, , first = 'draft-04', last = '2020-12']) => DIALECTS.indexOf(first) <= age && age <= DIALECTS.indexOf(last),
  );
  return new Map(inForce.flatMap(([keywords, test]) => keywords.split(' ').map((keyword) => [keyword, test] as const)));
});

/**
 * Where a schema breaks the meta-schema of `dialect`, also in definitions that nothing refers to. As in ajv, formats
 * are not asserted, so a `pattern` need only be a string.
 */
export function findMetaSchemaBreaches(
  root: Json,
  dialect: Dialect = declaredDialect(root) ?? '2020-12',
): MetaSchemaBreach[] {
  const tests = TESTS[DIALECTS.indexOf(dialect)];
  const queue: [JsonObject, string][] = [];
  const enqueue = (value: Json, pointer: string): boolean => {
    if (isObject(value)) queue.push([value, pointer]);
    return isObject(value) || (boolean(value) && dialect !== 'draft-04');
  };
  const breaches: MetaSchemaBreach[] = enqueue(root, '') ? [] : [{ pointer: '', keyword: '' }];
  for (const [node, pointer] of queue) {
    for (const [keyword, value] of Object.entries(node)) {
      const isSchema = (inner: Json, key?: string): boolean =>
        enqueue(inner, `${pointer}/${keyword}${key === undefined ? '' : toPointer([key])}`);
      if (tests?.get(keyword)?.(value, isSchema, node) === false) breaches.push({ pointer, keyword });
    }
  }
  return breaches;
}
