// The tools that a sample call with `"pin": "tools"` returned.

import {
  asList,
  enforceDepth,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parseJsonText,
} from '../../core/model/index.js';

/** Catalogues follow no standard, and name a tool's input schema in any of these ways. */
const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters', 'schema'];
/** The keys under which a group of tools speaks to the model. */
const GROUP_PROSE = ['title', 'description', 'summary', 'instructions'];

/**
 * The tools at any depth of a value, which stands under `key`. A tool is an object with a name, unless it is a group with
 * `tools` of its own. What a group says of its tools becomes one more entry.
 */
function findTools(value: Json | undefined, key = 'catalogue'): Json[] {
  if (Array.isArray(value)) return value.flatMap((member) => findTools(member, key));
  if (!isObject(value)) return [];
  const entries = listEntries(value);
  const schemaKey = SCHEMA_KEYS.find((one) => isObject(value[one]));
  const isTool = typeof value.name === 'string' && (schemaKey || typeof value.description === 'string');
  if (isTool && !Array.isArray(value.tools))
    return [
      Object.fromEntries(entries.map(([field, member]) => [field === schemaKey ? 'inputSchema' : field, member])),
    ];
  const tools = entries.flatMap(([field, member]) => findTools(member, field));
  const prose = entries.filter(([field, member]) => GROUP_PROSE.includes(field) && typeof member === 'string');
  if (prose.length === 0 || (tools.length === 0 && !isTool)) return tools;
  const name = [value.name, value.id, value.category].find((one) => typeof one === 'string') ?? key;
  return [...tools, { name: `${name} (group)`, ...Object.fromEntries(prose) }];
}

/** The tools in a result's structured content, or else in those of its texts that are JSON. */
export function readCatalogue(answer: JsonObject): Json[] {
  enforceDepth(answer, 'a catalogue');
  const structured = findTools(answer.structuredContent);
  if (structured.length > 0) return structured;
  return asList(answer.content ?? answer.contents).flatMap((block) => findTools(parseJsonText(own(block, 'text'))));
}
