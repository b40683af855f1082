import {
  ABOUT_MEMBERS,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parsePointer,
  toPointer,
} from '../../model/index.js';
import { compilePattern, matches } from '../regex/match.js';
import { type Document, holdsDefinitions, readTuple, resolveReference } from './document.js';

/** A position in a value, as one schema sees it. */
export interface Place {
  document: Document;
  /** The schemas that the parent place applies directly to this value. */
  schemas: Json[];
  /** `schemas` and every subschema that applies to the same value, the outermost first. */
  nodes: Set<JsonObject>;
  /** A cache of the keys that `nodes` list under `properties`. */
  declared?: Set<string>;
}

/** A step from an object or an array to one or more of its members. */
export type Step =
  | { kind: 'key'; key: string }
  /** The keys that neither side declares and that match `source` or, without a `source`, none of `patterns`. */
  | { kind: 'keys'; source: string | undefined; declared: string[]; patterns: string[] }
  | { kind: 'index'; index: number }
  | { kind: 'items'; from: number };

export const SIDES = ['before', 'after'] as const;
export type Side = (typeof SIDES)[number];
export type Sides<T> = Record<Side, T>;

export function bothSides<T>(make: (side: Side) => T): Sides<T> {
  return { before: make('before'), after: make('after') };
}

export function opposite(side: Side): Side {
  return side === 'before' ? 'after' : 'before';
}

/** The place that `schemas` describe, without the branches in `skipped`. */
export function expandPlace(document: Document, schemas: Json[], skipped?: ReadonlySet<Json>): Place {
  const nodes = new Set(schemas.filter(isObject));
  const add = (schema: Json | undefined): void => {
    if (Array.isArray(schema)) schema.forEach(add);
    else if (isObject(schema) && !skipped?.has(schema)) nodes.add(schema);
  };
  for (const node of nodes) {
    [resolveReference(document, node), node.allOf, node.anyOf, node.oneOf, node.then, node.else].forEach(add);
  }
  return { document, nodes, schemas };
}

export function rootPlace(document: Document): Place {
  return expandPlace(document, [document.root]);
}

/** A key that is equal for two places where the same subschemas apply, whichever bare references lead there. */
export function identifyPlace({ document, nodes }: Place): string {
  return [...nodes]
    .filter((node) => node.$ref === undefined || Object.keys(node).length > 1)
    .map((node) => document.nodes.get(node)?.index)
    .join();
}

export function matchPatternProperties(node: JsonObject, key: string): Json[] {
  if (node.patternProperties === undefined) return [];
  return listEntries(node.patternProperties)
    .filter(([source]) => compilePattern(source) && matches(source, key))
    .map(([, schema]) => schema);
}

function schemasAt(document: Document, node: JsonObject, step: Step): (Json | undefined)[] {
  const further = node.additionalProperties ?? node.unevaluatedProperties;
  if (step.kind === 'key') {
    const named = [own(node.properties, step.key), ...matchPatternProperties(node, step.key)].filter(
      (schema) => schema !== undefined,
    );
    return named.length > 0 ? named : [node.additionalProperties];
  }
  if (step.kind === 'keys') return [step.source === undefined ? further : own(node.patternProperties, step.source)];
  const { prefix, rest } = readTuple(document, node);
  return [(step.kind === 'index' ? prefix[step.index] : undefined) ?? rest];
}

export function enter({ document, nodes }: Place, step: Step): Place {
  const schemas: Json[] = [];
  for (const node of nodes) {
    for (const schema of schemasAt(document, node, step)) if (schema !== undefined) schemas.push(schema);
  }
  return expandPlace(document, schemas);
}

export function declaredKeys(place: Place): ReadonlySet<string> {
  place.declared ??= new Set([...place.nodes].flatMap((node) => listEntries(node.properties).map(([key]) => key)));
  return place.declared;
}

export function declares(place: Place, key: string): boolean {
  return declaredKeys(place).has(key);
}

/** Every step to a member that one of the places constrains. */
export function listSteps(places: Place[]): Step[] {
  const nodes = places.flatMap((place) => [...place.nodes]);
  if (!nodes.some((node) => Object.keys(node).some((keyword) => ABOUT_MEMBERS.has(keyword)))) return [];
  const declared = [...new Set(places.flatMap((place) => [...declaredKeys(place)]))];
  const patterns = [
    ...new Set(nodes.flatMap((node) => listEntries(node.patternProperties).map(([source]) => source))),
  ].filter(compilePattern);
  const lengths = places.flatMap(({ document, nodes }) =>
    [...nodes].map((node) => readTuple(document, node).prefix.length),
  );
  const from = lengths.reduce((a, b) => Math.max(a, b), 0);
  return [
    ...declared.map((key): Step => ({ kind: 'key', key })),
    ...[...patterns, undefined].map((source): Step => ({ kind: 'keys', source, declared, patterns })),
    ...Array.from({ length: from }, (_, index): Step => ({ kind: 'index', index })),
    { kind: 'items', from },
  ];
}

/** A value's members, each with the step that leads to it. */
export function listMembers(value: Json): [Step, Json][] {
  if (isScalar(value)) return [];
  return Array.isArray(value)
    ? value.map((item, index) => [{ kind: 'index', index }, item])
    : Object.entries(value).map(([key, member]) => [{ kind: 'key', key }, member]);
}

/** A step as one part of a JSON pointer; `*` stands for any item or key. */
export function toSegment(step: Step): string {
  if (step.kind === 'key') return step.key;
  return step.kind === 'index' ? String(step.index) : '*';
}

export function pointerTo(path: readonly Step[]): string {
  return toPointer(path.map(toSegment));
}

const ABOUT_ANY_MEMBER = /^(?:additional|unevaluated)(?:Properties|Items)$|^(?:items|contains)$/;
const ABOUT_THE_SAME_VALUE = /^(?:not|if|then|else)$/;
const BRANCHES = /^(?:anyOf|oneOf|allOf|dependentSchemas|dependencies)$/;

/**
 * Converts a schema pointer to a pointer into the value that the subschema describes. Returns `undefined` under
 * `$defs`, since a definition may be used in many places or in none.
 */
export function toValuePointer(schemaPointer: string): string | undefined {
  const keys = parsePointer(schemaPointer);
  const path: string[] = [];
  for (let at = 0; at < keys.length; at++) {
    const [keyword = '', next] = [keys[at], keys[at + 1]];
    const isTuple = keyword === 'prefixItems' || (keyword === 'items' && /^\d+$/.test(next ?? ''));
    if (holdsDefinitions(keyword)) return undefined;
    if (next !== undefined && (keyword === 'properties' || isTuple)) path.push(keys[++at] as string);
    else if (next !== undefined && keyword === 'patternProperties') {
      path.push('*');
      at++;
    } else if (ABOUT_ANY_MEMBER.test(keyword)) path.push('*');
    else if (BRANCHES.test(keyword)) at++;
    else if (!ABOUT_THE_SAME_VALUE.test(keyword)) break;
  }
  return toPointer(path);
}
