// How a pin and a later result are brought together. One result shows only part of what a tool can return, so what one
// side does not show is taken from the other.

import { computeDigest } from '../json/text.js';
import {
  asList,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  listKeysOfBoth,
  mapScalars,
  own,
} from '../json/values.js';
import { looksLikeRecord } from './data-keys.js';
import { compareItems, type Item, type Manifest } from './manifest.js';
import { spellTypes } from './shapes.js';

/** Two forms that differ only where the result has changed. `after` is the pin from now on. */
type ReconciledPin = { before: JsonObject; after: JsonObject };

const both = (same: Json | undefined): ReconciledPin => {
  const known = isObject(same) ? same : {};
  return { before: known, after: known };
};

/** `null` stands where there is no value, so it says nothing of the type. */
function listTypes(schema: Json | undefined): Json[] {
  return [own(schema, 'type') ?? []].flat().filter((type) => type !== 'null');
}

function hasTypesOf(schema: Json | undefined, other: Json | undefined): boolean {
  return listTypes(schema).every((type) => listTypes(other).includes(type));
}

interface Members {
  fields: Map<string, Json>;
  required: Set<Json>;
  /** The schema of the values whose keys are data. */
  data?: Json;
}

function readMembers(schema: Json | undefined): Members {
  const fields = new Map(listEntries(own(schema, 'properties')));
  return { fields, required: new Set(asList(own(schema, 'required'))), data: own(schema, 'additionalProperties') };
}

function writeMembers({ fields, required, data }: Members): JsonObject {
  const names = [...fields.keys()].sort();
  return {
    ...(data !== undefined && { additionalProperties: data }),
    ...(names.length > 0 && {
      properties: Object.fromEntries(names.map((name) => [name, fields.get(name) ?? {}])),
      required: names.filter((name) => required.has(name)),
    }),
  };
}

/** A table with few keys may have passed for a record. Its fields are data if the `other` side has such data. */
function moveFieldsToData(members: Members, other: Members): void {
  if (members.data !== undefined || other.data === undefined || looksLikeRecord([...members.fields.keys()])) return;
  for (const [key, schema] of members.fields) {
    if (other.fields.has(key) || !hasTypesOf(schema, other.data)) continue;
    members.fields.delete(key);
    members.data ??= schema;
  }
}

/** A key on the way to an object, with all the fields of the object that has it. */
type Step = { key: string; fields: Set<string> };

/** Whether `key` repeats a step from an object with like fields, as `children` does in a tree. */
function isRecursive({ key, fields }: Step, path: Step[]): boolean {
  return path.some((step) => step.key === key && [...fields].some((other) => other !== key && step.fields.has(other)));
}

function reconcileMembers(pin: Json | undefined, live: Json | undefined, path: Step[]): ReconciledPin {
  const before = readMembers(pin);
  const after = readMembers(live);
  if (before.fields.size === 0 && before.data === undefined) return both(writeMembers(after));
  if (!listTypes(live).includes('object')) return both(writeMembers(before));
  moveFieldsToData(before, after);
  moveFieldsToData(after, before);
  const isTableGone = before.fields.size === 0 && after.fields.size > 0 && after.data === undefined;
  if (!isTableGone && (before.data ?? after.data) !== undefined) {
    const data = reconcileSchemas(before.data, after.data, path);
    before.data = data.before;
    after.data = data.after;
  }

  const fields = new Set([...before.fields.keys(), ...after.fields.keys()]);
  for (const key of fields) {
    const pinned = before.fields.get(key);
    const seen = after.fields.get(key);
    // A tree has `children` as far down as its data goes.
    const isBranch = isRecursive({ key, fields }, path) && hasTypesOf(pinned ?? seen, { type: ['array', 'object'] });
    const wasAlways = before.required.has(key);
    const isAlways = after.required.has(key);
    // Callers may rely on a field that the pin has in every item, so it is a change if some now lack it.
    const isOptional = isBranch ? !(wasAlways && isAlways) : !(pinned === undefined ? isAlways : wasAlways);
    if ((pinned === undefined || seen === undefined) && !isOptional) continue;
    const field = reconcileSchemas(pinned, seen, [...path, { key, fields }]);
    before.fields.set(key, field.before);
    after.fields.set(key, field.after);
    if (isOptional) for (const { required } of [before, after]) required.delete(key);
  }
  return { before: writeMembers(before), after: writeMembers(after) };
}

/** Reconciles two inferred schemas. */
export function reconcileSchemas(pin: Json | undefined, live: Json | undefined, path: Step[] = []): ReconciledPin {
  if (listTypes(live).length === 0) return both(pin ?? live);
  if (listTypes(pin).length === 0) return both(live);
  const hasItems = (own(pin, 'items') ?? own(live, 'items')) !== undefined;
  const items = hasItems ? reconcileSchemas(own(pin, 'items'), own(live, 'items'), path) : undefined;
  const members = reconcileMembers(pin, live, path);
  const nullable = [own(pin, 'type')].flat().filter((type) => type === 'null');
  const write = (side: keyof ReconciledPin, types: Json[]): JsonObject => ({
    type: spellTypes([...types, ...nullable]),
    ...(items && types.includes('array') && { items: items[side] }),
    ...(types.includes('object') && members[side]),
  });
  return {
    before: write('before', listTypes(pin)),
    after: write('after', listTypes(hasTypesOf(live, pin) ? pin : live)),
  };
}

/** Reconciles two values of `inferShape`. Some servers send a block for each item of a list, and so none for an empty one. */
export function reconcileShapes(pin: Json | undefined, live: Json | undefined): ReconciledPin {
  const before: JsonObject = {};
  const after: JsonObject = {};
  const isEmpty = (shape: Json | undefined): boolean => asList(own(shape, 'content')).length === 0;
  for (const key of listKeysOfBoth(pin, live)) {
    const isBlock = key !== 'structuredContent';
    const pinned = own(isBlock && isEmpty(pin) ? live : pin, key);
    const seen = own(isBlock && isEmpty(live) ? pin : live, key);
    const pair = isObject(pinned) && isObject(seen) ? reconcileSchemas(pinned, seen) : { before: pinned, after: seen };
    if (pair.before !== undefined) before[key] = pair.before;
    if (pair.after !== undefined) after[key] = pair.after;
  }
  return { before, after };
}

function completeShape(item: Item, stored: Item | undefined): Item {
  const pinned = own(stored?.definition, 'shape');
  if (!isObject(item.definition) || item.definition.shape === undefined || pinned === undefined) return item;
  // Mapping sorts the keys, as in every definition.
  const shape = mapScalars(reconcileShapes(pinned, item.definition.shape).after, (scalar) => scalar);
  const definition = { ...item.definition, shape };
  return { ...item, definition, digest: computeDigest(definition) };
}

/**
 * Keeps what the stored pins know and this capture does not show: the pin of a call that failed, which is reported as a
 * violation, and the parts of a shape that the result had no data for.
 */
export function completePins(live: Manifest, stored: Manifest | undefined): Manifest {
  const failed = live.failedCalls ?? [];
  if (!stored || live.results.length + failed.length === 0) return live;
  const keep = (present: Item[], lost: Item[]): Item[] => {
    const names = new Set(present.map(({ name }) => name));
    return [...present, ...lost.filter(({ name }) => !names.has(name))].sort(compareItems);
  };
  const pins = new Map(stored.results.map((item) => [item.name, item]));
  return {
    ...live,
    results: keep(
      live.results.map((item) => completeShape(item, pins.get(item.name))),
      failed.flatMap(({ name, pin }) => (pin && pin !== 'tools' && pins.get(name)) || []),
    ),
    catalogue: keep(live.catalogue, failed.some(({ pin }) => pin === 'tools') ? stored.catalogue : []),
  };
}
