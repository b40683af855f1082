import { isObject, type Json, type JsonObject } from '../../model/index.js';

/** A prompt's arguments as the schema that they amount to; `undefined` if they are malformed. */
export function toArgumentSchema(list: Json | undefined): Json | undefined {
  if (list !== undefined && !Array.isArray(list)) return undefined;
  const properties = new Map<string, JsonObject>();
  const required: string[] = [];
  for (const argument of list ?? []) {
    if (!isObject(argument)) return undefined;
    const { name, required: needed = false, description, title, ...others } = argument;
    if (typeof name !== 'string' || properties.has(name) || typeof (needed ?? false) !== 'boolean') return undefined;
    const property: JsonObject = { type: 'string' };
    if (description !== undefined) property.description = description;
    if (title !== undefined) property.title = title;
    if (Object.keys(others).length > 0) property._meta = others;
    properties.set(name, property);
    if (needed) required.push(name);
  }
  return { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
}
