// The shape of a result: a JSON Schema that is inferred from it, and holds none of its data.

import { enforceDepth } from '../json/text.js';
import {
  asList,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parseExact,
} from '../json/values.js';
import { groupBy } from '../maps.js';
import { extractWords } from '../text/words.js';

/** A shape says nothing of what lies deeper. */
const MAX_DEPTH = 30;
/** An object with more keys than this is a table of data. */
const MAX_FIELDS = 200;

/** Words that are joined by `_`, `-` or case. JSON-LD and OData write `@type` and `@odata.count`. */
const FIELD_NAME = /^(?:[@$][a-z.]{1,40}|_{0,2}[a-z][\w-]{0,63})$/i;
/** A long number, or digits scattered among letters. */
const IDENTIFIER = /(?<!sha|iso|rfc|[\dp])\d{3}|\d[a-z_-]+\d+[a-z_-]+\d|^[a-f\d]{12,}$/i;
/** The words of a key under which a table stands, as in `notesByUser` or `counts`. */
const TABLE_NAME = /\b(?:by|per) |\b(?:map|counts|labels|tags|env|headers)$/;
const BLOCK_TYPES = ['image', 'audio', 'resource', 'resource_link'];

/** The object or list that a text spells out; `undefined` for any other text. */
export function parseJsonText(text: Json | undefined): Json | undefined {
  if (typeof text !== 'string' || !/^\s*[[{]/.test(text)) return undefined;
  try {
    enforceDepth(JSON.parse(text), 'a result');
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  return parseExact(text);
}

function nameType(value: Json): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : isNumber(value) ? 'number' : typeof value;
}

export function spellTypes(types: Json[]): Json {
  const distinct = [...new Set(types)].sort();
  return distinct.length === 1 ? (distinct[0] as Json) : distinct;
}

/** Whether the members are records of one kind, or each holds its own key, as in a table by name. */
function holdsRecords(members: [string, Json][]): boolean {
  if (!members.every(([, value]) => listEntries(value).length > 0)) return false;
  const kinds = new Set(members.map(([, value]) => JSON.stringify(Object.keys(value as JsonObject).sort())));
  const repeatsKey = ([key, value]: [string, Json]): boolean => Object.values(value as JsonObject).includes(key);
  return (kinds.size === 1 && new Set(members.map(([key]) => key)).size > 1) || members.every(repeatsKey);
}

/** Returns whether a key of these objects is data, such as an id or a path. A key that is data must never be stored. */
function createDataTest(members: Map<string, [string, Json][]>, parent: string): (key: string) => boolean {
  const keys = [...members.keys()];
  const all = [...members.values()].flat();
  const isUniform = new Set(all.map(([, value]) => nameType(value))).size === 1;
  const isTable =
    keys.length > MAX_FIELDS ||
    (isUniform && (keys.every((key) => /\d/.test(key)) || TABLE_NAME.test(extractWords(parent).join(' ')))) ||
    holdsRecords(all);
  if (isTable) return () => true;
  // One or two keys in capitals are fields such as `ID`. More are variables, currencies or the like.
  const capitals = keys.filter((key) => key === key.toUpperCase());
  const data = new Set([
    ...keys.filter((key) => !FIELD_NAME.test(key) || IDENTIFIER.test(key)),
    ...(capitals.length > 2 ? capitals : []),
  ]);
  // Beside `README.md`, the key `src` is a path too, if its value is of the same type.
  const dataTypes = new Set(all.filter(([key]) => data.has(key)).map(([, value]) => nameType(value)));
  return (key) => members.get(key)?.some(([, value]) => dataTypes.has(nameType(value))) ?? false;
}

/** Where values stand in a result: under `key`, at the place that the output schema describes with `declared`. */
type Position = { key: string; depth: number; declared?: Json };

function inferMembers(objects: JsonObject[], { key: parent, depth, declared }: Position): JsonObject {
  const members = groupBy(objects.flatMap(listEntries), ([key]) => key);
  const declaredFields = own(declared, 'properties');
  const declaredRest = own(declared, 'additionalProperties');
  const isData = listEntries(declaredRest).length > 0 ? () => true : createDataTest(members, parent);
  const sorted = groupBy(members, ([key]) => own(declaredFields, key) === undefined && isData(key));
  const fields = sorted.get(false) ?? [];
  const data = (sorted.get(true) ?? []).flatMap(([, entries]) => entries);
  const infer = (entries: [string, Json][], key: string, schema: Json | undefined): JsonObject =>
    inferSchema(
      entries.map(([, value]) => value),
      { key, depth: depth + 1, declared: schema },
    );
  const required = fields.filter(([, { length }]) => length === objects.length).map(([key]) => key);
  const properties = fields.map(([key, entries]) => [key, infer(entries, key, own(declaredFields, key))]);
  return {
    ...(fields.length > 0 && { properties: Object.fromEntries(properties), required: required.sort() }),
    ...(data.length > 0 && { additionalProperties: infer(data, '', declaredRest) }),
  };
}

/** One schema for all `values`, which stand at the same place. It visits each of their members once. */
export function inferSchema(values: Json[], position: Position = { key: '', depth: 0 }): JsonObject {
  const { depth, declared } = position;
  if (depth > MAX_DEPTH) return {};
  const items = values.flatMap(asList);
  const itemPosition = { key: '', depth: depth + 1, declared: own(declared, 'items') };
  return {
    type: spellTypes(values.map(nameType)),
    ...(items.length > 0 && { items: inferSchema(items, itemPosition) }),
    ...inferMembers(values.filter(isObject), position),
  };
}

/** What a pin holds of a result: the kinds of its `content`, and schemas of its `json` texts and `structuredContent`. */
export function inferShape(
  { content, contents, messages, structuredContent }: JsonObject,
  declared?: Json,
): JsonObject {
  const blocks = [...asList(content), ...asList(contents), ...asList(messages).map((one) => own(one, 'content'))];
  const parsed = blocks.map((block) => parseJsonText(own(block, 'text')));
  const kinds = blocks.map((block, at) => {
    if (typeof own(block, 'text') === 'string') return parsed[at] === undefined ? 'text' : 'json';
    return BLOCK_TYPES.find((type) => type === own(block, 'type')) ?? 'blob';
  });
  const texts = parsed.filter((value) => value !== undefined);
  const infer = (values: Json[]): JsonObject => inferSchema(values, { key: '', depth: 0, declared });
  return {
    content: [...new Set(kinds)].sort(),
    ...(texts.length > 0 && { json: infer(texts) }),
    ...(structuredContent !== undefined &&
      structuredContent !== null && { structuredContent: infer([structuredContent]) }),
  };
}
