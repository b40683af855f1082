import {
  computeDigest,
  isObject,
  type Json,
  type JsonObject,
  listSubschemas,
  mapSubschemas,
  SETTINGS,
} from '../../model/index.js';
import type { Budget } from '../budget.js';
import { type Document, resolveReference } from './document.js';
import { isProse } from './prose.js';

const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);

const isInUse = (keyword: string): boolean => keyword !== '$defs' && keyword !== 'definitions';

function findReachable(
  document: Document,
  start: Json | undefined,
  follows: (keyword: string) => boolean,
  budget: Budget,
): Set<JsonObject> {
  const found = new Set([start].filter(isObject));
  for (const node of found) {
    budget.spend();
    const inner = listSubschemas(node).filter(([[keyword = '']]) => follows(keyword));
    for (const next of [resolveReference(document, node), ...inner.map(([, schema]) => schema)]) {
      if (isObject(next)) found.add(next);
    }
  }
  return found;
}

/** The subschemas that can apply to a value, so without unused definitions. */
export function nodesInUse(document: Document, start: Json, budget: Budget): Set<JsonObject> {
  return findReachable(document, start, isInUse, budget);
}

/** The most references in a row that a comparison follows. Its work at a place grows with the depth of that place. */
const LONGEST_CHAIN = 100;

/** The document without the references that only a chain of `LONGEST_CHAIN` others leads to. */
export function cutLongChains(document: Document): Document {
  if (document.nodes.size <= LONGEST_CHAIN) return document;
  const seen = new Set<JsonObject>();
  const listReferences = (schema: Json | undefined): JsonObject[] => {
    if (!isObject(schema) || seen.has(schema)) return [];
    seen.add(schema);
    const inner = listSubschemas(schema).flatMap(([[keyword = ''], one]) =>
      isInUse(keyword) ? listReferences(one) : [],
    );
    return schema.$ref === undefined ? inner : [schema, ...inner];
  };
  let references = listReferences(document.root);
  for (let length = 0; length < LONGEST_CHAIN; length++)
    references = references.flatMap((node) => listReferences(resolveReference(document, node)));
  const isBeyond = (target: Json | undefined): boolean => isObject(target) && !seen.has(target);
  return { ...document, cut: new Set(references.filter((node) => isBeyond(resolveReference(document, node)))) };
}

/** Whether the `$ref` of `node` leads back to it without stepping into the value. Validation would never end. */
export function loopsInPlace(document: Document, node: JsonObject, budget: Budget): boolean {
  return findReachable(document, resolveReference(document, node), (keyword) => IN_PLACE.has(keyword), budget).has(
    node,
  );
}

/**
 * A digest of `start` and all that it refers to, without prose and the names of definitions. Two nodes that share it
 * accept the same values, also if they stand in different documents.
 */
export function fingerprint({ cut: _, ...document }: Document, start: JsonObject, budget: Budget): string {
  const numbers = new Map([...nodesInUse(document, start, budget)].map((node, at) => [node, at]));
  const numbered = (schema: Json): Json => (isObject(schema) ? { node: numbers.get(schema) ?? -1 } : [schema]);
  const shapes = [...numbers.keys()].map((node) =>
    Object.entries(node)
      .filter(([keyword, value]) => isInUse(keyword) && !isProse(keyword, value) && !SETTINGS.has(keyword))
      .map(([keyword, value]): Json => {
        if (keyword === '$ref') return [keyword, numbered(resolveReference(document, node) ?? [value])];
        return [keyword, mapSubschemas(keyword, value, numbered) ?? [value]];
      }),
  );
  return computeDigest([document.draft07, shapes]);
}
