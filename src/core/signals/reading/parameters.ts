import {
  asList,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  listSubschemas,
  parsePointer,
  type Scalar,
} from '../../model/index.js';
import { openDocument, resolveReference } from '../../schema/index.js';

const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'then', 'else', 'dependentSchemas']);
const ANY_MEMBER = new Set(['items', 'prefixItems', 'additionalProperties', 'patternProperties']);

interface Place {
  schemas: JsonObject[];
  members?: Map<string, Json[]>;
  inner: Map<string, Place>;
}

/** The name of the parameter at a pointer. An item of a list has the name of the list. */
export function nameParameter(pointer: string): string {
  return parsePointer(pointer).findLast((key) => !/^(?:\*|\d+)$/.test(key)) ?? '';
}

function groupMembers(schemas: JsonObject[]): Map<string, Json[]> {
  const members = new Map<string, Json[]>();
  for (const [[keyword = '', name = ''], schema] of schemas.flatMap(listSubschemas)) {
    if (keyword !== 'properties' && !ANY_MEMBER.has(keyword)) continue;
    const key = keyword === 'properties' ? name : '*';
    if (!members.get(key)?.push(schema)) members.set(key, [schema]);
  }
  return members;
}

/** Looks up the subschemas that apply to the value at a pointer, through references and unions. */
export function createSchemaLookup(root: Json): (pointer: string) => JsonObject[] {
  const document = openDocument(root);
  const toPlace = (start: Json[]): Place => {
    const found = new Set(start.filter(isObject));
    for (const schema of found) {
      const inPlace = listSubschemas(schema).flatMap(([[keyword = ''], inner]) =>
        IN_PLACE.has(keyword) ? [inner] : [],
      );
      for (const next of [resolveReference(document, schema), ...inPlace]) if (isObject(next)) found.add(next);
    }
    return { schemas: [...found], inner: new Map() };
  };
  const top = toPlace([root]);
  const step = (place: Place, key: string): Place => {
    place.members ??= groupMembers(place.schemas);
    const inner = place.inner.get(key) ?? toPlace(place.members.get(key) ?? []);
    place.inner.set(key, inner);
    return inner;
  };
  return (pointer) => parsePointer(pointer).reduce(step, top).schemas;
}

/** The values that the schemas name in `enum` or `const`. */
export function listChoices(schemas: JsonObject[]): Scalar[] {
  return schemas.flatMap((schema) => [...asList(schema.enum), schema.const ?? null]).filter(isScalar);
}
