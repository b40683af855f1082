import {
  asList,
  canonical,
  computeDigest,
  DYNAMIC_REFERENCES,
  isNumber,
  isObject,
  type Json,
  type JsonNumber,
  type JsonObject,
  listEntries,
  PROSE,
  readNumber,
  remember,
  SETTINGS,
} from '../../model/index.js';
import { causeAbout, Undecided } from '../budget.js';
import { isInteger } from '../decimal.js';
import {
  type Document,
  fingerprint,
  loopsInPlace,
  readKeyword,
  readTuple,
  resolveReference,
} from '../document/document.js';
import { findMalformedKeywords } from '../document/faults.js';
import { FORMATS_AS_KEYWORDS, STRING_FORMATS } from '../document/formats.js';
import { compilePattern } from '../regex/match.js';
import { type JsonType, type SizedType, type Term, type Terms, TYPES } from './terms.js';
import { exactlyOne } from './unions.js';

const SIZES: [SizedType, string][] = [
  ['string', 'Length'],
  ['array', 'Items'],
  ['object', 'Properties'],
];

/** The limits of 64-bit integers, by the doubles that JavaScript servers list and that snapshots of 1.x hold for them. */
const ROUNDED_LIMITS = new Map<JsonNumber, JsonNumber>(
  [-(2n ** 63n), 2n ** 63n - 1n, 2n ** 64n - 1n].map((limit) => [Number(limit), readNumber(String(limit))]),
);

/** Further down a chain of references, a schema is compiled only when a question reaches it. */
const MAX_EAGER_DEPTH = 300;
/** Properties down to this depth get their own step budget. That covers a tool's parameters, even inside a wrapper. */
const MAX_ISOLATED_DEPTH = 3;

/** Turns the schemas of one document into terms. */
export class Compiler {
  private readonly done = new Map<JsonObject, Term>();
  private readonly open = new Set<JsonObject>();
  private readonly links = new Map<JsonObject, Term>();
  private readonly loops = new Map<JsonObject, boolean>();

  constructor(
    readonly document: Document,
    readonly terms: Terms,
  ) {}

  term(schema: Json | undefined): Term {
    const { terms } = this;
    if (schema === undefined || typeof schema === 'boolean') return schema === false ? terms.never : terms.always;
    if (!isObject(schema)) return terms.opaque(canonical(schema), causeAbout('not-a-schema', schema));
    if (this.open.has(schema) || (this.open.size >= MAX_EAGER_DEPTH && !this.done.has(schema))) {
      return remember(this.links, schema, () => terms.link(this.fingerprint(schema), () => this.term(schema)));
    }
    return remember(this.done, schema, () => {
      const constraining = Object.keys(schema).filter((keyword) => !PROSE.has(keyword) && !SETTINGS.has(keyword));
      // A shortcut for the most common schema.
      if (constraining.join() === 'type' && TYPES.includes(schema.type as JsonType))
        return terms.type(schema.type as JsonType);
      this.open.add(schema);
      try {
        return terms.budget.descend(() => this.node(schema));
      } finally {
        this.open.delete(schema);
      }
    });
  }

  /** The strings that match `source`. */
  pattern(source: string): Term {
    return compilePattern(source)
      ? this.terms.pattern(source)
      : this.only('string', this.terms.opaque(`pattern ${source}`, causeAbout('pattern-invalid', source)));
  }

  /** The keys that `properties` or `patternProperties` of `node` cover. */
  namedKeys(node: JsonObject): Term {
    const patterns = listEntries(node.patternProperties).map(([source]) => this.pattern(source));
    return this.terms.or([this.terms.among(listEntries(node.properties).map(([key]) => key)), ...patterns]);
  }

  /**
   * The target of the `$ref` of `node`, unless it is missing or leads back to `node` without descending into the value.
   */
  resolveUnlessLooping(node: JsonObject): Json | undefined {
    const loops = remember(this.loops, node, () => loopsInPlace(this.document, node, this.terms.budget));
    return loops ? undefined : resolveReference(this.document, node);
  }

  private node(node: JsonObject): Term {
    const { terms, document } = this;
    const malformed = findMalformedKeywords(node).map((keyword) =>
      terms.opaque(this.fingerprint(node), causeAbout('malformed-keyword', keyword)),
    );
    const dynamic = DYNAMIC_REFERENCES.filter((keyword) => node[keyword] !== undefined).map((keyword) =>
      terms.opaque(computeDigest([node, document.root]), causeAbout('unsupported-keyword', keyword)),
    );
    const rest = terms.and([
      ...this.kinds(node),
      ...this.scalars(node),
      ...this.arrays(node),
      ...this.objects(node),
      ...this.combinators(node),
      this.isolate('unevaluated', node, () => compileUnevaluated(this, node)),
      ...malformed,
      ...dynamic,
    ]);
    if (node.$ref === undefined) return rest;
    const disputed = terms.opaque('siblings', { kind: 'reference-siblings' });
    return terms.and([this.reference(node), document.draft07 ? terms.or([rest, disputed]) : rest]);
  }

  /**
   * Compiles a part of `node` on its own step budget. If that runs out, only this part becomes an unknown constraint.
   */
  private isolate(part: string, node: JsonObject, compile: () => Term): Term {
    const term = this.terms.budget.isolate(compile);
    return term instanceof Undecided ? this.terms.opaque(`${part} ${this.fingerprint(node)}`, term.cause) : term;
  }

  private property(schema: Json): Term {
    const isOuter = isObject(schema) && this.open.size <= MAX_ISOLATED_DEPTH;
    return isOuter ? this.isolate('all', schema, () => this.term(schema)) : this.term(schema);
  }

  private reference(node: JsonObject): Term {
    const target = this.resolveUnlessLooping(node);
    if (target !== undefined) return this.term(target);
    if (this.document.cut?.has(node)) return this.terms.opaque(this.fingerprint(node), { kind: 'too-deep' });
    const fault = resolveReference(this.document, node) === undefined ? 'reference-missing' : 'reference-loop';
    return this.terms.opaque(this.fingerprint(node), causeAbout(fault, node.$ref ?? null));
  }

  private kinds(node: JsonObject): Term[] {
    const { terms } = this;
    const names = [node.type ?? []].flat().filter((name) => name === 'integer' || TYPES.includes(name as JsonType));
    const types = names.map((name) =>
      name === 'integer' ? terms.and([terms.type('number'), terms.multiple(1)]) : terms.type(name as JsonType),
    );
    // As in OpenAPI 3.0.3, `nullable` adds to the `type` beside it, and `enum` and the rest still apply.
    if (types.length > 0 && node.nullable === true) types.push(terms.type('null'));
    return [
      ...(types.length > 0 ? [terms.or(types)] : []),
      ...(Array.isArray(node.enum) ? [terms.among(node.enum)] : []),
      ...(node.const === undefined ? [] : [terms.among([node.const])]),
    ];
  }

  private scalars(node: JsonObject): Term[] {
    const { terms } = this;
    const found: Term[] = [];
    for (const [side, inclusive, exclusive] of [
      ['min', node.minimum, node.exclusiveMinimum],
      ['max', node.maximum, node.exclusiveMaximum],
    ] as const) {
      if (isNumber(inclusive))
        found.push(terms.bound(side, ROUNDED_LIMITS.get(inclusive) ?? inclusive, exclusive === true));
      if (isNumber(exclusive)) found.push(terms.bound(side, exclusive, true));
      for (const [type, noun] of SIZES) {
        const limit = node[side + noun];
        if (isInteger(limit)) found.push(terms.size(type, side, Number(limit)));
      }
    }
    if (isNumber(node.multipleOf) && Number(node.multipleOf) > 0) found.push(terms.multiple(node.multipleOf));
    if (typeof node.pattern === 'string') found.push(this.pattern(node.pattern));
    if (typeof node.format === 'string') {
      const format = STRING_FORMATS.get(node.format);
      if (format) found.push(terms.format(node.format));
      if (format?.within) found.push(terms.format(format.within));
      found.push(this.term(FORMATS_AS_KEYWORDS.get(node.format)));
    }
    return found;
  }

  private arrays(node: JsonObject): Term[] {
    const { terms, document } = this;
    if (!Object.keys(node).some((keyword) => /items|contains/i.test(keyword))) return [];
    const { prefix, rest } = readTuple(document, node);
    const found = prefix.map((schema, index) => terms.item(index, this.term(schema)));
    found.push(terms.rest(prefix.length, this.term(rest)));
    if (node.uniqueItems === true) found.push(terms.unique());
    if (node.contains !== undefined) {
      const [least, most] = ['minContains', 'maxContains'].map((keyword) => readKeyword(document, node, keyword));
      const wanted = this.term(node.contains);
      found.push(terms.contains(isNumber(least) ? Number(least) : 1, wanted));
      if (isNumber(most)) found.push(this.only('array', terms.not(terms.contains(Number(most) + 1, wanted))));
    }
    return found;
  }

  private objects(node: JsonObject): Term[] {
    const { terms, document } = this;
    if (!Object.keys(node).some((keyword) => /propert|required|depend/i.test(keyword))) return [];
    const required = (keys: Json | undefined): Term =>
      terms.and(asList(keys).flatMap((key) => (typeof key === 'string' ? [terms.required(key)] : [])));
    const dependencies = ['dependencies', 'dependentRequired', 'dependentSchemas']
      .flatMap((keyword) => listEntries(readKeyword(document, node, keyword)))
      .map(([key, needs]) =>
        terms.or([terms.not(terms.required(key)), Array.isArray(needs) ? required(needs) : this.term(needs)]),
      );
    const further = this.term(node.additionalProperties);
    return [
      required(node.required),
      ...listEntries(node.properties).map(([key, schema]) => terms.property(key, this.property(schema))),
      ...listEntries(node.patternProperties).map(([source, schema]) =>
        terms.members(this.pattern(source), this.term(schema)),
      ),
      further === terms.always ? further : terms.members(terms.not(this.namedKeys(node)), further),
      terms.members(terms.not(this.term(node.propertyNames)), terms.never),
      this.only('object', terms.and(dependencies)),
    ];
  }

  private combinators(node: JsonObject): Term[] {
    const { terms } = this;
    const each = (schemas: Json | undefined): Term[] => asList(schemas).map((schema) => this.term(schema));
    const found = each(node.allOf);
    if (Array.isArray(node.anyOf)) found.push(terms.or(each(node.anyOf)));
    if (Array.isArray(node.oneOf)) found.push(exactlyOne(terms, each(node.oneOf)));
    if (node.not !== undefined) found.push(terms.not(this.term(node.not)));
    if (node.if !== undefined) {
      const condition = this.term(node.if);
      found.push(terms.or([terms.not(condition), this.term(node.then)]), terms.or([condition, this.term(node.else)]));
    }
    return found;
  }

  /** `term` for values of one type, and no constraint for the others. */
  private only(type: JsonType, term: Term): Term {
    return this.terms.or([this.terms.not(this.terms.type(type)), term]);
  }

  private fingerprint(node: JsonObject): string {
    return fingerprint(this.document, node, this.terms.budget);
  }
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
function compileUnevaluated(source: Compiler, node: JsonObject): Term {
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

function listCoverages(source: Compiler, schema: Json | undefined, outermost = false): Coverage[] {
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
