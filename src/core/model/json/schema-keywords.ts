import { isObject, type Json, type JsonObject, listEntries, mapObject } from './values.js';

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Keywords whose value is a schema or a list of schemas. */
const HOLD_SCHEMAS = words(`allOf anyOf oneOf not if then else items prefixItems additionalItems contains
  unevaluatedItems additionalProperties propertyNames unevaluatedProperties`);

/** Keywords whose value maps names to schemas. */
const NAME_SCHEMAS = words('properties patternProperties dependentSchemas dependencies $defs definitions');

/** Keywords that test a value without the help of another schema. */
export const ASSERTIONS = words(`type enum const minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern format minItems maxItems uniqueItems minContains maxContains minProperties maxProperties required
  dependentRequired`);

/** Keywords that constrain the members of an object or an array. */
export const ABOUT_MEMBERS =
  words(`properties patternProperties additionalProperties unevaluatedProperties propertyNames
  items prefixItems unevaluatedItems`);

const STRUCTURE = words('$schema $id $anchor $ref');

export const TYPE_NAMES: ReadonlySet<Json> = words('array boolean integer null number object string');

export const DYNAMIC_REFERENCES = ['$dynamicRef', '$recursiveRef'];

/** Keywords that draft-07 does not have. */
export const SINCE_2019 = words(`prefixItems unevaluatedItems unevaluatedProperties minContains maxContains
  dependentRequired dependentSchemas`);

/** Keywords that a model reads and a validator does not. */
export const PROSE = words(
  'description title examples example $comment markdownDescription enumDescriptions enumNames',
);

/** Keywords that reject no value, yet change what a client or a server does. */
export const SETTINGS = words(`default deprecated readOnly writeOnly contentMediaType contentEncoding discriminator
  x-mcp-header _meta`);

export function isValidationKeyword(keyword: string): boolean {
  return ASSERTIONS.has(keyword) || HOLD_SCHEMAS.has(keyword) || NAME_SCHEMAS.has(keyword) || STRUCTURE.has(keyword);
}

/** The schemas directly inside `node`, each with the keys that lead to it. */
export function listSubschemas(node: JsonObject): [string[], Json][] {
  return Object.entries(node).flatMap(([keyword, value]): [string[], Json][] => {
    if (NAME_SCHEMAS.has(keyword)) return listEntries(value).map(([name, schema]) => [[keyword, name], schema]);
    if (!HOLD_SCHEMAS.has(keyword)) return [];
    return Array.isArray(value) ? value.map((schema, at) => [[keyword, String(at)], schema]) : [[[keyword], value]];
  });
}

/** A keyword's value with each schema in it mapped, or nothing if the keyword holds no schemas. */
export function mapSubschemas(keyword: string, value: Json, map: (schema: Json) => Json): Json | undefined {
  if (NAME_SCHEMAS.has(keyword)) return isObject(value) ? mapObject(value, (schema) => map(schema)) : undefined;
  if (!HOLD_SCHEMAS.has(keyword)) return undefined;
  return Array.isArray(value) ? value.map((schema) => map(schema)) : map(value);
}
