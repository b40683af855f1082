import {
  formatJson,
  type Item,
  type ItemKind,
  isObject,
  type Json,
  type JsonObject,
  listKeysOfBoth,
  own,
  sha256,
  toPointer,
} from '../../model/index.js';
import type { Difference, Pair } from '../../signals/index.js';
import { findPinDifferences, findResultDifferences } from './result-differences.js';
import { type FieldDifference, findSchemaDifferences, type ToolNames } from './schema-differences.js';
import { arrangeSkills, findFileDifferences } from './skill-rules.js';
import { findDifferingLeaves, toText } from './values.js';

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

/** A difference with its `basis`: a digest of the values that were compared, which goes into the finding's id. */
export type DigestedDifference = Difference & { basis: string };

const PARTS = new Map([
  ['inputSchema', 'input'],
  ['outputSchema', 'output'],
]);
const PROSE_FIELDS = new Set(['description', 'title', 'instructions']);
/** Omitting one of these fields is the same as giving an empty object. */
const CONTAINER_FIELDS = new Set(['annotations', 'execution', 'authorization', 'csp', 'permissions']);

function createTextDifference(keyword: string, { before, after }: Pair<Json>): FieldDifference {
  return { type: 'text', keyword, when: [], before: toText(before), after: toText(after) };
}

function findMemberDifferences(keys: string[], values: Pair<Json>): FieldDifference[] {
  return [...findDifferingLeaves(values, keys)].flatMap((leaf): FieldDifference[] => {
    const { before, after } = leaf;
    const path = toPointer(leaf.keys.slice(1));
    const isContainer =
      CONTAINER_FIELDS.has(leaf.keys.at(-1) ?? '') && (leaf.keys.length === 1 || keys[0] === 'listed');
    if (isContainer && isObject(before ?? {}) && isObject(after ?? {}))
      return findMemberDifferences(leaf.keys, { before: before ?? {}, after: after ?? {} });
    if (keys[0] === 'annotations' && path === '/title') return [{ ...createTextDifference('title', leaf), path }];
    return [{ type: 'member', ...leaf, path }];
  });
}

function findFieldDifferences(
  kind: ItemKind,
  names: ToolNames,
  field: string,
  { before, after }: Pair<Json>,
): FieldDifference[] {
  if (PROSE_FIELDS.has(field) && typeof (before ?? '') === 'string' && typeof (after ?? '') === 'string')
    return [createTextDifference(field, { before: before ?? '', after: after ?? '' })];
  if (kind === 'tool' && field === 'inputSchema')
    return findSchemaDifferences({ before: before ?? {}, after: after ?? {} }, 'input', names);
  if (kind === 'tool' && field === 'outputSchema') {
    return before === undefined || after === undefined
      ? [{ type: 'member', keys: [field], before, after }]
      : findSchemaDifferences({ before, after }, 'output', names);
  }
  if (kind === 'prompt' && field === 'arguments') {
    const [old, next] = [toArgumentSchema(before), toArgumentSchema(after)];
    if (old && next) return findSchemaDifferences({ before: old, after: next }, 'input', names);
  }
  if (kind === 'result' && field === 'result') return findResultDifferences({ before, after });
  if (kind === 'skill' && field === 'files' && isObject(before) && isObject(after))
    return findFileDifferences({ before, after });
  // `listed`, an app's entry in the resource list, is stored only if it differs from the resource itself. So a new one
  // is compared member by member with an empty object.
  if (kind === 'app' && field === 'listed' && before === undefined && isObject(after) && Object.keys(after).length > 0)
    return findMemberDifferences([field], { before: {}, after });
  return findMemberDifferences([field], { before, after });
}

/** Each way in which two versions of an item differ. Items with different digests have at least one, except for pinned shapes. */
export function findDifferences(kind: ItemKind, items: Pair<Item>): DigestedDifference[] {
  const { before: old, after: next } = items;
  const whole = { kind, items, basis: `${old?.digest} ${next?.digest}` };
  if (!old || !next) return [{ type: 'item', ...whole }];
  if (!isObject(old.definition) || !isObject(next.definition))
    return [{ type: 'member', keys: [], before: old.definition, after: next.definition, ...whole }];

  const inPin = kind === 'result' ? findPinDifferences({ before: old, after: next }) : undefined;
  if (inPin) return inPin;

  const renamed = old.name !== next.name;
  const definitions: [JsonObject, JsonObject] = [old.definition, next.definition];
  const [earlier = {}, later = {}] = kind === 'skill' ? arrangeSkills(definitions) : definitions;
  const fields = listKeysOfBoth(earlier, later).filter((field) => field !== 'name' || !renamed);
  const inFields = fields.flatMap((field): DigestedDifference[] => {
    const [before, after] = [own(earlier, field), own(later, field)];
    // Definitions are in canonical form, so equal values are equal texts.
    const [was, is] = [formatJson(before), formatJson(after)];
    if (was === is) return [];
    const about = { kind, items, part: PARTS.get(field) ?? field, basis: sha256(`${was}\n${is}`) };
    const found = findFieldDifferences(kind, { name: next.name, oldName: old.name }, field, { before, after });
    return found.length === 0 ? [{ type: 'spelling', ...about }] : found.map((one) => ({ ...about, ...one }));
  });
  if (kind === 'skill' && inFields.length === 0 && !renamed)
    return [{ type: 'spelling', part: 'frontmatter', ...whole }];
  return renamed
    ? [{ type: 'name', before: old.name, after: next.name, kind, items, basis: '' }, ...inFields]
    : inFields;
}
