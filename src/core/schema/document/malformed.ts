import { isNumber, isObject, type Json, type JsonObject, TYPE_NAMES } from '../../model/index.js';
import { isInteger } from '../inclusion/decimal.js';

type Test = (value: Json) => boolean;

const isString: Test = (value) => typeof value === 'string';
const isStrings: Test = (value) => Array.isArray(value) && value.every(isString);

const SHAPES = new Map<string, Test>(
  (
    [
      ['type', (value) => [value].flat().every((name) => TYPE_NAMES.has(name))],
      ['enum allOf anyOf oneOf prefixItems', Array.isArray],
      ['minimum maximum', isNumber],
      ['exclusiveMinimum exclusiveMaximum', (value) => isNumber(value) || typeof value === 'boolean'],
      ['multipleOf', (value) => isNumber(value) && Number(value) > 0],
      ['minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains', isInteger],
      ['pattern format', isString],
      ['uniqueItems', (value) => typeof value === 'boolean'],
      ['required', isStrings],
      ['properties patternProperties dependencies dependentSchemas', isObject],
      ['dependentRequired', (value) => isObject(value) && Object.values(value).every(isStrings)],
    ] satisfies [string, Test][]
  ).flatMap(([keywords, test]) => keywords.split(' ').map((keyword): [string, Test] => [keyword, test])),
);

/**
 * The keywords of `node` whose value is invalid in every dialect. `null` counts as absent: Go writes it for unset
 * fields.
 */
export function findMalformedKeywords(node: JsonObject): string[] {
  return Object.entries(node).flatMap(([keyword, value]) =>
    value !== null && SHAPES.get(keyword)?.(value) === false ? [keyword] : [],
  );
}
