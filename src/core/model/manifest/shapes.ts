// The shape of a result: a JSON Schema that is inferred from it, and holds none of its data.

import { enforceDepth } from '../json/text.js';
import {
  asList,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parseExact,
  parsePointer,
  valueAt,
} from '../json/values.js';
import { groupBy } from '../maps.js';
import { findDataKeys, nameType } from './data-keys.js';

/** A shape says nothing of what lies deeper. */
const MAX_DEPTH = 30;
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

export function spellTypes(types: Json[]): Json {
  const distinct = [...new Set(types)].sort();
  return distinct.length === 1 ? (distinct[0] as Json) : distinct;
}

function listTexts(value: Json, texts: Set<string>, depth = 0): Set<string> {
  if (typeof value === 'string') texts.add(value);
  const members = isObject(value) ? Object.values(value) : asList(value);
  if (depth <= MAX_DEPTH) for (const member of members) listTexts(member, texts, depth + 1);
  return texts;
}

/** Where values stand in a result: under `key`, at the place that the output schema describes with `declared`. */
type Position = { key: string; depth: number; declared?: Json };

/** One schema for all `results`. It visits each of their members a fixed number of times. */
export function inferSchema(results: Json[], outputSchema?: Json): JsonObject {
  const texts = listTexts(results, new Set());

  /** pydantic puts each nested model under `$defs`. */
  function resolve(schema: Json | undefined): Json | undefined {
    const reference = own(schema, '$ref');
    return typeof reference === 'string' ? valueAt(outputSchema ?? {}, parsePointer(reference)) : schema;
  }

  function inferMembers(objects: JsonObject[], { key: parent, depth, declared }: Position): JsonObject {
    const members = groupBy(objects.flatMap(listEntries), ([key]) => key);
    if (members.size === 0) return {};
    const declaredFields = own(declared, 'properties');
    const declaredRest = own(declared, 'additionalProperties');
    const dataKeys = listEntries(declaredRest).length > 0 ? members : findDataKeys({ objects, members, parent, texts });
    const sorted = groupBy(members, ([key]) => own(declaredFields, key) === undefined && dataKeys.has(key));
    const fields = sorted.get(false) ?? [];
    const data = (sorted.get(true) ?? []).flatMap(([, entries]) => entries);
    const inferMember = (entries: [string, Json][], key: string, schema: Json | undefined): JsonObject =>
      infer(
        entries.map(([, value]) => value),
        { key, depth: depth + 1, declared: resolve(schema) },
      );
    const required = fields.filter(([, { length }]) => length === objects.length).map(([key]) => key);
    const properties = fields.map(([key, entries]) => [key, inferMember(entries, key, own(declaredFields, key))]);
    return {
      ...(fields.length > 0 && { properties: Object.fromEntries(properties), required: required.sort() }),
      ...(data.length > 0 && { additionalProperties: inferMember(data, '', declaredRest) }),
    };
  }

  function infer(values: Json[], position: Position): JsonObject {
    const { depth, declared } = position;
    if (depth > MAX_DEPTH) return {};
    const items = values.flatMap(asList);
    const itemPosition = { key: '', depth: depth + 1, declared: resolve(own(declared, 'items')) };
    return {
      type: spellTypes(values.map(nameType)),
      ...(items.length > 0 && { items: infer(items, itemPosition) }),
      ...inferMembers(values.filter(isObject), position),
    };
  }

  return infer(results, { key: '', depth: 0, declared: resolve(outputSchema) });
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
  return {
    content: [...new Set(kinds)].sort(),
    ...(texts.length > 0 && { json: inferSchema(texts, declared) }),
    ...(structuredContent !== undefined &&
      structuredContent !== null && { structuredContent: inferSchema([structuredContent], declared) }),
  };
}
