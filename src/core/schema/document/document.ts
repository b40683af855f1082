import {
  asList,
  computeDigest,
  isObject,
  isValidationKeyword,
  type Json,
  type JsonObject,
  listSubschemas,
  mapSubschemas,
  own,
  parsePointer,
  remember,
  SETTINGS,
  SINCE_2019,
  toPointer,
  valueAt,
} from '../../model/index.js';
import type { Budget } from '../budget.js';
import { isProse } from './prose.js';

/** Oldest first. */
export const DIALECTS = ['draft-04', 'draft-06', 'draft-07', '2019-09', '2020-12'] as const;
export type Dialect = (typeof DIALECTS)[number];

const META_SCHEMA_URI = /^https?:\/\/json-schema\.org\/(?:(draft-0[467])\/|draft\/(2019-09|2020-12)\/)?schema#?$/;

/** The dialect that a value of `$schema` names, if it is a known one. */
export function parseDialect(uri: Json | undefined): Dialect | undefined {
  const match = typeof uri === 'string' ? META_SCHEMA_URI.exec(uri) : null;
  return match ? ((match[1] ?? match[2] ?? '2020-12') as Dialect) : undefined;
}

export function declaredDialect(schema: Json): Dialect | undefined {
  return parseDialect(own(schema, '$schema'));
}

const ROOT_URI = 'schema:/root';

export interface SchemaNode {
  index: number;
  pointer: string;
  /** The URI that a `$ref` in this node is relative to. */
  base: string;
}

/** One whole schema, indexed so that its references can be resolved. Nothing is ever fetched. */
export interface Document {
  root: Json;
  /** Whether it declares draft-07 or an older dialect. */
  draft07: boolean;
  nodes: Map<JsonObject, SchemaNode>;
  named: Map<string, JsonObject>;
  /** The subschemas whose `$ref` is not followed, since it ends too long a chain. */
  cut?: ReadonlySet<JsonObject>;
}

export function openDocument(root: Json): Document {
  const draft07 = declaredDialect(root)?.startsWith('draft-') ?? false;
  const document: Document = { root, draft07, nodes: new Map(), named: new Map() };
  if (isObject(root)) document.named.set(ROOT_URI, root);
  register(document, root, '', ROOT_URI);
  // A reference may point under a keyword that we do not know, such as OpenAPI's `components`.
  for (const [node, { base }] of document.nodes) {
    if (typeof node.$ref === 'string')
      register(document, resolveReference(document, node), node.$ref.replace(/^.*#/s, ''), base);
  }
  return document;
}

function register(document: Document, schema: Json | undefined, pointer: string, outer: string): void {
  if (!isObject(schema) || document.nodes.has(schema)) return;
  const id = typeof schema.$id === 'string' ? resolveUri(schema.$id, outer) : undefined;
  const base = id?.resource ?? outer;
  if (id) document.named.set(id.fragment ? `${base}#${id.fragment}` : base, schema);
  if (typeof schema.$anchor === 'string') document.named.set(`${base}#${schema.$anchor}`, schema);
  document.nodes.set(schema, { index: document.nodes.size, pointer, base });
  for (const [keys, inner] of listSubschemas(schema)) register(document, inner, pointer + toPointer(keys), base);
}

function resolveUri(reference: string, base: string): { resource: string; fragment: string } | undefined {
  const [address = '', ...fragment] = reference.split('#');
  try {
    return { resource: address ? new URL(address, base).href : base, fragment: decodeURIComponent(fragment.join('#')) };
  } catch {
    return undefined;
  }
}

/** The schema that the `$ref` of `node` names, if this document holds it. */
export function resolveReference(document: Document, node: JsonObject): Json | undefined {
  const uri = typeof node.$ref === 'string' && resolveUri(node.$ref, document.nodes.get(node)?.base ?? ROOT_URI);
  if (!uri || document.cut?.has(node)) return undefined;
  const target =
    uri.fragment === '' || uri.fragment.startsWith('/')
      ? valueAt(document.named.get(uri.resource), parsePointer(uri.fragment))
      : document.named.get(`${uri.resource}#${uri.fragment}`);
  return isObject(target) || typeof target === 'boolean' ? target : undefined;
}

export function understands(document: Document, keyword: string): boolean {
  return isValidationKeyword(keyword) && !(document.draft07 && SINCE_2019.has(keyword));
}

/** The value of a keyword, unless the document's dialect lacks that keyword. */
export function readKeyword(document: Document, node: JsonObject, keyword: string): Json | undefined {
  return understands(document, keyword) ? node[keyword] : undefined;
}

/** The schemas for an array's first items and for the rest, however the dialect spells them. */
export function readTuple(document: Document, node: JsonObject): { prefix: Json[]; rest: Json | undefined } {
  return Array.isArray(node.items)
    ? { prefix: node.items, rest: node.additionalItems }
    : { prefix: asList(readKeyword(document, node, 'prefixItems')), rest: node.items };
}

/** The references that lead nowhere in this document. */
export function danglingReferences(schema: Json): string[] {
  const document = openDocument(schema);
  return [...document.nodes.keys()]
    .filter((node) => node.$ref !== undefined && resolveReference(document, node) === undefined)
    .map((node) => (typeof node.$ref === 'string' ? node.$ref : JSON.stringify(node.$ref)));
}

const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);

export const holdsDefinitions = (keyword: string): boolean => keyword === '$defs' || keyword === 'definitions';

const isInUse = (keyword: string): boolean => !holdsDefinitions(keyword);

/** The subschemas directly inside `node`, without its definitions. */
function listAppliedSubschemas(node: JsonObject): Json[] {
  return listSubschemas(node).flatMap(([[keyword = ''], schema]) => (isInUse(keyword) ? [schema] : []));
}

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
const MAX_REFERENCE_CHAIN = 100;

/** The document without the references that only a chain of `MAX_REFERENCE_CHAIN` others leads to. */
export function cutLongChains(document: Document): Document {
  if (document.nodes.size <= MAX_REFERENCE_CHAIN) return document;
  const seen = new Set<JsonObject>();
  const listReferences = (schema: Json | undefined): JsonObject[] => {
    if (!isObject(schema) || seen.has(schema)) return [];
    seen.add(schema);
    const inner = listAppliedSubschemas(schema).flatMap(listReferences);
    return schema.$ref === undefined ? inner : [schema, ...inner];
  };
  let references = listReferences(document.root);
  for (let length = 0; length < MAX_REFERENCE_CHAIN; length++)
    references = references.flatMap((node) => listReferences(resolveReference(document, node)));
  const isBeyond = (target: Json | undefined): boolean => isObject(target) && !seen.has(target);
  return { ...document, cut: new Set(references.filter((node) => isBeyond(resolveReference(document, node)))) };
}

/** The most subschemas and references on one path through a schema that is compared. */
const MAX_PATH_DEPTH = 400;

/** Whether some path is longer than `MAX_PATH_DEPTH`. A chain with shortcuts is not cut, and is as slow to compare. */
export function isTooDeep(document: Document): boolean {
  const heights = new Map<JsonObject, number>();
  const measure = (schema: Json | undefined, depth: number): number => {
    if (!isObject(schema) || depth > MAX_PATH_DEPTH) return 0;
    return remember(heights, schema, () => {
      heights.set(schema, 0);
      const below = [resolveReference(document, schema), ...listAppliedSubschemas(schema)];
      return 1 + below.map((one) => measure(one, depth + 1)).reduce((a, b) => Math.max(a, b));
    });
  };
  return document.nodes.size > MAX_PATH_DEPTH && measure(document.root, 0) > MAX_PATH_DEPTH;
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
