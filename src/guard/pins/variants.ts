import {
  asList,
  buildItem,
  type Item,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  mapObject,
  mapSubschemas,
  own,
  UNSCRUBBED,
} from '../../core/model/index.js';

const APP_KEYS = ['ui', 'ui/resourceUri'];

/**
 * The tool without its MCP App, which gives it no new power. An app-only tool has no such variant: the model would see
 * it.
 */
function removeApp({ _meta: meta, ...tool }: JsonObject): JsonObject[] {
  const visibility = own(own(meta, 'ui'), 'visibility') ?? ['model'];
  const kept = listEntries(meta).filter(([key]) => !APP_KEYS.includes(key));
  if (kept.length === listEntries(meta).length || !asList(visibility).includes('model')) return [];
  return [kept.length > 0 ? { ...tool, _meta: Object.fromEntries(kept) } : tool];
}

function moveReferences(schema: Json): Json {
  if (!isObject(schema) || /^[^#]/.test(String(own(schema, '$id') ?? ''))) return schema;
  return mapObject(schema, (value, keyword) =>
    keyword === '$ref' && typeof value === 'string'
      ? value.replace(/^#(?=\/|$)/, '#/properties/result')
      : (mapSubschemas(keyword, value, moveReferences) ?? value),
  );
}

/** Before 2026-07-28 an output had to be an object, so servers put any other under `result` for such clients. */
function wrapOutput(tool: JsonObject): JsonObject[] {
  const { outputSchema: schema } = tool;
  if (!isObject(schema) || schema.type === 'object') return [];
  const dialect: JsonObject = schema.$schema === undefined ? {} : { $schema: schema.$schema };
  const properties = { result: moveReferences(schema) };
  return [{ ...tool, outputSchema: { ...dialect, type: 'object', properties, required: ['result'] } }];
}

/**
 * A snapshot is taken as the most capable client. These are the other forms in which an honest server lists a pinned
 * tool: to a client that cannot show apps and, with `legacy`, to one of a revision before 2026-07-28.
 */
export function listVariants({ definition }: Item, legacy: boolean): Item[] {
  if (!isObject(definition)) return [];
  const wrapped = legacy ? wrapOutput(definition) : [];
  const variants = [...wrapped, ...[definition, ...wrapped].flatMap(removeApp)];
  return variants.map((variant) => buildItem(variant, UNSCRUBBED, 'the snapshot'));
}
