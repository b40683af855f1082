// How two versions of a pinned result differ, and which pins belong together.

import {
  asList,
  buildItem,
  CALL_KINDS,
  duplicateKey,
  formatJson,
  groupBy,
  type Item,
  type ItemKind,
  inferSchema,
  inferShape,
  isObject,
  type Json,
  type JsonObject,
  listResultTexts,
  mapObject,
  own,
  parseJsonText,
  reconcileSchemas,
  reconcileShapes,
  sameJson,
  toPointer,
  UNSCRUBBED,
} from '../../model/index.js';
import { compareSchemas } from '../../schema/index.js';
import type { Pair } from '../../signals/index.js';
import type { DigestedDifference } from './item-differences.js';
import { pairItems } from './pairing.js';
import type { FieldDifference } from './schema-differences.js';
import { findDifferingLeaves, type Leaf } from './values.js';

/** If more values of pinned JSON change, as when a list gains a first item, they are shown as one edit. */
const MAX_VALUES = 10;

type ResultDifference = FieldDifference & { part?: string };

/**
 * An inferred object has the fields that it lists and no others. The keys that are data become one field `*`, or the
 * engine would take a lost field for one of them.
 */
function closeObjects(schema: Json): Json {
  if (!isObject(schema)) return schema;
  const { items, properties, additionalProperties: data, ...rest } = schema;
  const fields = { ...(properties as JsonObject), ...(data && { '*': data }) };
  return {
    ...rest,
    ...(items && { items: closeObjects(items) }),
    ...([schema.type].flat().includes('object') && {
      properties: mapObject(fields, closeObjects),
      additionalProperties: false,
    }),
  };
}

/** One difference for each place. The engine finds most of them in both directions, each with an example that no server sent. */
function compareInferred(pairs: Pair<Json>[]): ResultDifference[] {
  const changes = pairs.flatMap(({ before, after }) =>
    before === undefined || after === undefined || sameJson(before, after)
      ? []
      : compareSchemas({ before: closeObjects(before), after: closeObjects(after) }).changes,
  );
  return [...groupBy(changes, ({ pointer }) => pointer)].map(([path, [change]]) => {
    return { type: 'schema', change: { ...change, witness: undefined }, notes: [], part: 'output', path };
  });
}

function findShapeDifferences(pin: Json, live: Json): ResultDifference[] {
  const { before, after } = reconcileShapes(pin, live);
  const listKinds = (shape: JsonObject): Json[] => [
    ...asList(shape.content),
    ...(shape.structuredContent === undefined ? [] : ['structuredContent']),
  ];
  const kinds = { before: listKinds(before), after: listKinds(after) };
  const places = compareInferred(
    ['structuredContent', 'json'].map((key) => ({ before: before[key], after: after[key] })),
  );
  if (sameJson(kinds.before, kinds.after)) return places;
  return [{ type: 'member', keys: ['shape'], ...kinds, part: 'output' }, ...places];
}

/**
 * The differences of two pins that hold a shape or an outcome; `undefined` if both hold a whole result. There may be none
 * although the digests differ, since one result can show more than another.
 */
export function findPinDifferences(items: Required<Pair<Item>>): DigestedDifference[] | undefined {
  const read = (field: string): Pair<Json> => ({
    before: own(items.before.definition, field),
    after: own(items.after.definition, field),
  });
  const results = read('result');
  const shapes = read('shape');
  const outcomes = read('outcome');
  if (results.before !== undefined && results.after !== undefined) return undefined;
  const hasFailed = outcomes.before !== 'error' && outcomes.after === 'error';
  const found: ResultDifference[] = hasFailed ? [{ type: 'member', keys: ['outcome'], part: 'output' }] : [];
  if (shapes.before && shapes.after) found.push(...findShapeDifferences(shapes.before, shapes.after));
  const basis = `${items.before.digest} ${items.after.digest}`;
  return found.map((difference) => ({ ...difference, kind: 'result', items, basis }));
}

/** A key that stands twice would hide one of its values, so such a text counts as prose. */
function readJson(value: Json | undefined): Json | undefined {
  const parsed = parseJsonText(value);
  return parsed === undefined || duplicateKey(String(value)) ? undefined : parsed;
}

/** The innermost members in which two values differ. Lists are compared item by item. */
function listLeaves({ before, after }: Pair<Json>, keys: string[] = []): Leaf[] {
  return [...findDifferingLeaves({ before, after }, keys)].flatMap((leaf) =>
    Array.isArray(leaf.before) && Array.isArray(leaf.after)
      ? listLeaves(
          { before: Object.fromEntries(leaf.before.entries()), after: Object.fromEntries(leaf.after.entries()) },
          leaf.keys,
        )
      : [leaf],
  );
}

/** The breaks in the shape of pinned JSON, and each value that changed. */
function findJsonDifferences(before: Json, after: Json): ResultDifference[] {
  const breaks = compareInferred([reconcileSchemas(inferSchema([before]), inferSchema([after]))]).filter(
    (one) => one.type === 'schema' && one.change.detail.kind !== 'key-added',
  );
  const isReported = (keys: string[]): boolean =>
    breaks.some(({ path }) => path === toPointer(keys.map((key) => (/^\d+$/.test(key) ? '*' : key))));
  const changed = listLeaves({ before, after }).filter((leaf) => leaf.after !== undefined || !isReported(leaf.keys));
  const leaves = changed.length > MAX_VALUES ? [{ keys: [], before, after }] : changed;
  return [
    ...breaks,
    ...leaves.map(
      ({ keys, ...values }): FieldDifference => ({
        type: 'member',
        ...values,
        keys: ['result', ...keys],
        path: toPointer(keys),
      }),
    ),
  ];
}

/** Compares a whole result message by message, or block by block. JSON is compared as JSON, and other text as prose. */
export function findResultDifferences({ before, after }: Pair<Json>): ResultDifference[] {
  const { structuredContent: oldData, ...oldBlocks } = isObject(before) ? before : {};
  const { structuredContent: newData, ...newBlocks } = isObject(after) ? after : {};
  const inBlocks = listLeaves({ before: oldBlocks, after: newBlocks }).flatMap((leaf): ResultDifference[] => {
    const sides = [leaf.before, leaf.after];
    const [oldJson, newJson] = sides.map(readJson);
    if (oldJson !== undefined && newJson !== undefined) return findJsonDifferences(oldJson, newJson);
    const [oldText = '', newText = ''] = sides.map((side) => listResultTexts(side, leaf.keys.at(-1)).join('\n'));
    const isText = sides.includes(undefined) || sides.every((side) => typeof side === 'string');
    const path = toPointer(leaf.keys);
    if (!isText || (oldText + newText).trim() === '')
      return [{ type: 'member', ...leaf, keys: ['result', ...leaf.keys], path }];
    const edit: FieldDifference = { type: 'text', keyword: 'text', when: [], before: oldText, after: newText, path };
    const isJsonGone = oldJson !== undefined && typeof leaf.after === 'string';
    return isJsonGone ? [...findShapeDifferences({ content: ['json'] }, { content: ['text'] }), edit] : [edit];
  });
  const isDataGone = oldData !== undefined && newData === undefined;
  const inData = isDataGone
    ? findShapeDifferences(inferShape({ ...newBlocks, structuredContent: oldData }), inferShape(newBlocks))
    : findJsonDifferences(oldData ?? null, newData ?? null);
  // A text block usually repeats the structured content.
  return [...new Map([...inBlocks, ...inData].map((one) => [formatJson(one), one])).values()];
}

/** Whether two pins hold the same kind of thing: a whole result, a shape or only an outcome. */
function areComparable({ before, after }: Pair<Item>): boolean {
  return own(before?.definition, 'pin') === own(after?.definition, 'pin');
}

/**
 * Pairs the pins that differ. `tools` are the tools that differ. A pin follows its tool through a rename, and is no change
 * of its own when it comes or goes with the tool. Nor is the note that a `legacy` call works.
 */
export function pairResults(before: Item[], after: Item[], tools: Pair<Item>[]): Pair<Item>[] {
  const newNames = new Map(
    tools.flatMap((pair) => (pair.before && pair.after ? [[pair.before.name, pair.after.name]] : [])),
  );
  const oneSided = new Set(
    tools.flatMap((pair) => (pair.before && pair.after ? [] : (pair.before ?? pair.after)?.name)),
  );
  const present = new Set(after.map(({ name }) => name));
  const followRename = (item: Item): Item => {
    const name = newNames.get(item.name);
    if (name === undefined || present.has(item.name) || !present.has(name) || !isObject(item.definition)) return item;
    const request = { ...(item.definition.request as JsonObject), target: name };
    return buildItem({ ...item.definition, name, request }, UNSCRUBBED, 'a pinned result');
  };
  return pairItems(before.map(followRename), after, { renames: false })
    .flatMap((pair) =>
      pair.before && pair.after && !areComparable(pair) ? [{ before: pair.before }, { after: pair.after }] : [pair],
    )
    .filter((pair) => {
      const only = pair.before && pair.after ? undefined : (pair.before ?? pair.after);
      if (!only || own(only.definition, 'result') !== undefined) return true;
      const isNewAlias =
        pair.after && own(only.definition, 'legacy') !== undefined && own(only.definition, 'pin') === 'outcome';
      return !oneSided.has(only.name) && !isNewAlias;
    });
}

/** A change to a shape or an outcome is reported as a change to the tool, prompt or resource that was called. */
export function findPinOwner(
  kind: ItemKind,
  { before, after }: Pair<Item>,
): { kind: ItemKind; name: string } | undefined {
  if (kind !== 'result' || !before || !after || own(after.definition, 'result') !== undefined) return undefined;
  const request = own(after.definition, 'request');
  const called = CALL_KINDS.find((one) => one === own(request, 'kind'));
  return called && { kind: called, name: String(own(request, 'target')) };
}
