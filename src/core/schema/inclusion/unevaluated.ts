import { asList, isObject, type Json, type JsonObject, listEntries } from '../../model/index.js';
import { type Document, readKeyword, readTuple } from '../document/document.js';
import type { Term, Terms } from './terms.js';

interface Source {
  document: Document;
  terms: Terms;
  term(schema: Json | undefined): Term;
  namedKeys(node: JsonObject): Term;
  resolveUnlessLooping(node: JsonObject): Json | undefined;
}

/** One way to satisfy a schema, and the keys and items that count as evaluated then. */
interface Coverage {
  when: Term;
  keys: Term;
  /** Items before this index. */
  prefix: number;
  /** Items that are in this term, at any index. */
  items: Term;
}

/** `unevaluatedProperties` and `unevaluatedItems` of `node`, as a term that needs no annotations. */
export function compileUnevaluated(source: Source, node: JsonObject): Term {
  const { terms, document } = source;
  const keys = readKeyword(document, node, 'unevaluatedProperties');
  const items = readKeyword(document, node, 'unevaluatedItems');
  if (keys === undefined && items === undefined) return terms.always;
  const ways = listCoverages(source, node, true).map((coverage) =>
    terms.and([
      coverage.when,
      terms.members(terms.not(coverage.keys), source.term(keys)),
      terms.rest(coverage.prefix, terms.or([coverage.items, source.term(items)])),
    ]),
  );
  return terms.or(ways);
}

function listCoverages(source: Source, schema: Json | undefined, outermost = false): Coverage[] {
  const { terms, document } = source;
  const nothing: Coverage = { when: terms.always, keys: terms.never, prefix: 0, items: terms.never };
  if (!isObject(schema)) return [nothing];
  const inside = (inner: Json | undefined): Coverage[] => terms.budget.descend(() => listCoverages(source, inner));
  const given = (when: Term, ways: Coverage[]): Coverage[] =>
    ways.map((way) => ({ ...way, when: terms.and([when, way.when]) }));
  const ifValid = (inner: Json): Coverage[] => given(source.term(inner), inside(inner));
  const both = (left: Coverage[], right: Coverage[]): Coverage[] =>
    left.flatMap((a) =>
      right.map((b) => ({
        when: terms.and([a.when, b.when]),
        keys: terms.or([a.keys, b.keys]),
        prefix: Math.max(a.prefix, b.prefix),
        items: terms.or([a.items, b.items]),
      })),
    );

  const { prefix, rest } = readTuple(document, schema);
  const allKeys = schema.additionalProperties ?? (outermost ? undefined : schema.unevaluatedProperties);
  const allItems = rest ?? (outermost ? undefined : schema.unevaluatedItems);
  const itself: Coverage = {
    when: terms.always,
    keys: allKeys === undefined ? source.namedKeys(schema) : terms.always,
    prefix: prefix.length,
    items: allItems === undefined ? source.term(schema.contains ?? false) : terms.always,
  };
  const factors = [
    ...[source.resolveUnlessLooping(schema), ...asList(schema.allOf)].map(inside),
    ...asList(schema.anyOf).map((branch) => [nothing, ...ifValid(branch)]),
    ...(Array.isArray(schema.oneOf) ? [schema.oneOf.flatMap(ifValid)] : []),
    ...[...listEntries(schema.dependentSchemas), ...listEntries(schema.dependencies)].map(([key, dependent]) => [
      nothing,
      ...given(terms.and([terms.type('object'), terms.required(key)]), inside(dependent)),
    ]),
  ];
  if (schema.if !== undefined) {
    const otherwise = given(terms.not(source.term(schema.if)), inside(schema.else));
    factors.push([...both(ifValid(schema.if), inside(schema.then)), ...otherwise]);
  }
  return factors.reduce(both, [itself]);
}
