import { isValidationKeyword, type Json, listEntries, own, toPointer } from '../../model/index.js';
import { listSubschemasInUse } from './places.js';

/** zod 3 keeps its definition in `_def`. zod 4 keeps it in `def`, and may repeat its `type` beside it. */
function isZodObject(value: Json | undefined): boolean {
  const typeName = own(own(value, '_def'), 'typeName');
  if (typeof typeName === 'string' && typeName.startsWith('Zod')) return true;
  const type = own(own(value, 'def'), 'type');
  return typeof type === 'string' && (own(value, 'type') ?? type) === type;
}

/** The pointer of the first zod object that was serialized instead of being converted to JSON Schema. */
export function findLeakedZodObject(schema: Json): string | undefined {
  for (const { node, pointer } of listSubschemasInUse(schema)) {
    if (isZodObject(node)) return pointer;
    // `properties` may itself be a zod object. Unlike a parameter named `def`, zod's `def` has a `shape`.
    const { properties } = node;
    const isWhole =
      own(own(properties, 'def'), 'shape') !== undefined || own(own(properties, '_def'), 'typeName') !== undefined;
    if (isWhole && isZodObject(properties)) return pointer;
  }
  // The SDK takes a bare map of zod objects, so that is what often gets listed by mistake.
  const bare = listEntries(schema).find(([key, value]) => !isValidationKeyword(key) && isZodObject(value));
  return bare && toPointer([bare[0]]);
}
