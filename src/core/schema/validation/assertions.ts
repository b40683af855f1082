import {
  asList,
  finite,
  formatJson,
  isNumber,
  isScalar,
  type Json,
  type JsonNumber,
  type JsonObject,
  mapScalars,
} from '../../model/index.js';
import { isInteger, isMultiple, isWithin } from '../decimal.js';
import { FORMATS_AS_KEYWORDS, STRING_FORMATS, TOLERATED } from '../document/formats.js';
import { jsonType } from '../inclusion/terms.js';
import { countCodePoints, matchesAnyLength } from '../regex/match.js';

/**
 * Where validators differ, `strict` accepts what all of them accept, and `standard` what any of them does. `tolerant` also
 * accepts what breaks the schema and servers commonly take.
 */
export type Strictness = 'strict' | 'standard' | 'tolerant';

const ROUNDING_ERROR = 1e-9;

/** Equal for equal values, whatever the order of their keys. */
const serialize = (value: Json): string => formatJson(mapScalars(value, finite));

function isAmong(options: Json[], value: Json): boolean {
  if (isScalar(value)) return options.includes(value);
  const containers = options.filter((option) => !isScalar(option));
  return containers.length > 0 && containers.map(serialize).includes(serialize(value));
}

function hasType({ type, nullable }: JsonObject, value: Json): boolean {
  const actual = jsonType(value);
  if (type === actual || (value === null && nullable === true)) return true;
  const names = Array.isArray(type) ? type : [type];
  return names.length === 0 || names.includes(actual) || (names.includes('integer') && isInteger(value));
}

function checkSize(node: JsonObject, min: string, max: string, measure: () => number): string | undefined {
  if (node[min] === undefined && node[max] === undefined) return undefined;
  const size = measure();
  if (size < Number(node[min])) return min;
  return size > Number(node[max]) ? max : undefined;
}

function checkNumber(node: JsonObject, value: JsonNumber, strictness: Strictness): string | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = node;
  if (isNumber(minimum) && !isWithin(value, 'min', minimum)) return 'minimum';
  if (isNumber(maximum) && !isWithin(value, 'max', maximum)) return 'maximum';
  // In draft-04 and OpenAPI 3.0, `true` makes the bound beside it exclusive.
  const [above, below] = [
    exclusiveMinimum === true ? minimum : exclusiveMinimum,
    exclusiveMaximum === true ? maximum : exclusiveMaximum,
  ];
  if (isNumber(above) && !isWithin(value, 'min', above, true)) return 'exclusiveMinimum';
  if (isNumber(below) && !isWithin(value, 'max', below, true)) return 'exclusiveMaximum';
  if (!isNumber(multipleOf) || (Number.isFinite(Number(value)) && isMultiple(value, multipleOf))) return undefined;
  const quotient = Number(value) / Number(multipleOf);
  const isRounded = !isInteger(multipleOf) && Math.abs(quotient - Math.round(quotient)) < ROUNDING_ERROR;
  return strictness === 'tolerant' && isRounded ? undefined : 'multipleOf';
}

function hasFormat(name: string, value: Json, strictness: Strictness): boolean {
  const format = STRING_FORMATS.get(name);
  const tolerated = strictness === 'tolerant' ? TOLERATED.get(name) : undefined;
  const pattern = strictness === 'strict' ? format?.sure : (tolerated ?? format?.possible);
  if (pattern !== undefined) return typeof value !== 'string' || matchesAnyLength(pattern, value);
  const keywords = FORMATS_AS_KEYWORDS.get(name);
  return keywords === undefined || findBrokenAssertion(keywords, value, strictness) === undefined;
}

/** The first keyword of `node` that `value` breaks, among those that hold no subschema. */
export function findBrokenAssertion(node: JsonObject, value: Json, strictness: Strictness): string | undefined {
  if (node.type !== undefined && !hasType(node, value)) return 'type';
  if (node.const !== undefined && !isAmong([node.const], value)) return 'const';
  if (node.enum !== undefined && !isAmong(asList(node.enum), value)) return 'enum';
  if (typeof node.format === 'string' && !hasFormat(node.format, value, strictness)) return 'format';
  if (isNumber(value)) return checkNumber(node, value, strictness);
  if (typeof value === 'string') {
    const size = checkSize(node, 'minLength', 'maxLength', () => countCodePoints(value));
    return size ?? (typeof node.pattern === 'string' && !matchesAnyLength(node.pattern, value) ? 'pattern' : undefined);
  }
  if (isScalar(value)) return undefined;
  if (Array.isArray(value)) {
    const size = checkSize(node, 'minItems', 'maxItems', () => value.length);
    return size ?? (node.uniqueItems && new Set(value.map(serialize)).size < value.length ? 'uniqueItems' : undefined);
  }
  return checkSize(node, 'minProperties', 'maxProperties', () => Object.keys(value).length);
}
