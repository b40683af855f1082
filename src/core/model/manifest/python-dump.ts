import { isObject, type Json } from '../json/values.js';

/** The names that the Python SDK's models give to the protocol's fields. */
const FIELD_NAMES = new Map([
  ['meta', '_meta'],
  ['input_schema', 'inputSchema'],
  ['output_schema', 'outputSchema'],
  ['read_only_hint', 'readOnlyHint'],
  ['destructive_hint', 'destructiveHint'],
  ['idempotent_hint', 'idempotentHint'],
  ['open_world_hint', 'openWorldHint'],
  ['task_support', 'taskSupport'],
  ['mime_type', 'mimeType'],
]);
/** The fields that are models themselves. A schema or `_meta` is the server's own data, in which null has a meaning. */
const MODELS = new Set(['annotations', 'execution', 'icons']);

function readModel(model: Json): Json {
  if (!isObject(model)) return model;
  const fields = Object.entries(model).filter(([, value]) => value !== null);
  const present = new Set(fields.map(([key]) => key));
  return Object.fromEntries(
    fields.map(([key, value]) => {
      const renamed = FIELD_NAMES.get(key) ?? key;
      return [present.has(renamed) ? key : renamed, value];
    }),
  );
}

/**
 * Converts a tool from Pydantic's `model_dump()`, which writes snake_case and null for unset fields, to wire format.
 */
export function readPythonDump(dumped: Json): Json {
  const tool = readModel(dumped);
  if (!isObject(tool)) return tool;
  const readField = (value: Json): Json => (Array.isArray(value) ? value.map(readModel) : readModel(value));
  return Object.fromEntries(
    Object.entries(tool).map(([key, value]) => [key, MODELS.has(key) ? readField(value) : value]),
  );
}
