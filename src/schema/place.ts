import { entriesOf, isObject, isScalar, type Json, type JsonObject, listOf, own } from '../json.js';
import { type Document, targetOf, tupleOf } from './document.js';
import { ABOUT_MEMBERS } from './keywords.js';
import { patternOf } from './regex/automaton.js';
import { matches } from './regex/match.js';

/** A position in a value, as one schema sees it. */
export interface Place {
  document: Document;
  /** The schemas that lead here. */
  schemas: Json[];
  /** Those and every subschema that applies to the same value, each with the union branch that it stands in. */
  nodes: Map<JsonObject, Json | undefined>;
}

/** The way from a place to one inside it. */
export type Step =
  | { kind: 'key'; key: string }
  /** Keys that match `source`, or that match no pattern at all, and that neither side declares. */
  | { kind: 'keys'; source: string | undefined; declared: string[]; patterns: string[] }
  | { kind: 'index'; index: number }
  | { kind: 'items'; from: number };

export type Side = 'before' | 'after';
export type Sides<T> = Record<Side, T>;

export function bothSides<T>(make: (side: Side) => T): Sides<T> {
  return { before: make('before'), after: make('after') };
}

export function opposite(side: Side): Side {
  return side === 'before' ? 'after' : 'before';
}

function placeOf(document: Document, entries: [Json | undefined, Json | undefined][]): Place {
  const nodes: Place['nodes'] = new Map();
  const add = (schema: Json | undefined, branch: Json | undefined): void => {
    if (isObject(schema) && !nodes.has(schema)) nodes.set(schema, branch);
  };
  for (const [schema, branch] of entries) add(schema, branch);
  for (const [node, branch] of nodes) {
    for (const schema of [targetOf(document, node), ...listOf(node.allOf)]) add(schema, branch);
    for (const schema of [...listOf(node.anyOf), ...listOf(node.oneOf), node.then, node.else]) add(schema, schema);
  }
  return { document, nodes, schemas: entries.flatMap(([schema]) => (schema === undefined ? [] : [schema])) };
}

export function rootOf(document: Document): Place {
  return placeOf(document, [[document.root, undefined]]);
}

/** The same for two places at which the same schemas apply, whichever bare references lead there. */
export function identityOf({ document, nodes }: Place): string {
  return [...nodes.keys()]
    .filter((node) => node.$ref === undefined || Object.keys(node).length > 1)
    .map((node) => document.nodes.get(node)?.index)
    .join();
}

export function schemasByPattern(node: JsonObject, key: string): Json[] {
  return entriesOf(node.patternProperties)
    .filter(([source]) => patternOf(source) && matches(source, key))
    .map(([, schema]) => schema);
}

function schemasAt(document: Document, node: JsonObject, step: Step): (Json | undefined)[] {
  const further = node.additionalProperties ?? node.unevaluatedProperties;
  if (step.kind === 'key') {
    const named = [own(node.properties, step.key), ...schemasByPattern(node, step.key)].filter(
      (schema) => schema !== undefined,
    );
    return named.length > 0 ? named : [node.additionalProperties];
  }
  if (step.kind === 'keys') return [step.source === undefined ? further : own(node.patternProperties, step.source)];
  const { prefix, rest } = tupleOf(document, node);
  return [(step.kind === 'index' ? prefix[step.index] : undefined) ?? rest];
}

export function enter(place: Place, step: Step): Place {
  const { document, nodes } = place;
  const entries = [...nodes].flatMap(([node, branch]) =>
    schemasAt(document, node, step).map((schema): [Json | undefined, Json | undefined] => [schema, branch]),
  );
  return placeOf(document, entries);
}

export function declares(place: Place, key: string): boolean {
  return [...place.nodes.keys()].some((node) => own(node.properties, key) !== undefined);
}

export function declaredKeys(place: Place): string[] {
  return [...new Set([...place.nodes.keys()].flatMap((node) => entriesOf(node.properties).map(([key]) => key)))];
}

/** Every step that one of the places has something to say about. */
export function stepsFrom(places: Place[]): Step[] {
  const nodes = places.flatMap((place) => [...place.nodes.keys()]);
  if (!nodes.some((node) => Object.keys(node).some((keyword) => ABOUT_MEMBERS.has(keyword)))) return [];
  const declared = [...new Set(places.flatMap(declaredKeys))];
  const patterns = [
    ...new Set(nodes.flatMap((node) => entriesOf(node.patternProperties).map(([source]) => source))),
  ].filter(patternOf);
  const lengths = places.flatMap(({ document, nodes }) =>
    [...nodes.keys()].map((node) => tupleOf(document, node).prefix.length),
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
export function membersOf(value: Json): [Step, Json][] {
  if (isScalar(value)) return [];
  return Array.isArray(value)
    ? value.map((item, index) => [{ kind: 'index', index }, item])
    : Object.entries(value).map(([key, member]) => [{ kind: 'key', key }, member]);
}

/** A step as one part of a JSON pointer; `*` stands for any item or key. */
export function segmentOf(step: Step): string {
  if (step.kind === 'key') return step.key;
  return step.kind === 'index' ? String(step.index) : '*';
}
