import { asList, isObject, type Json, type JsonObject, listEntries, own, remember } from '../../model/index.js';
import { Budget, causeAbout, Undecided } from '../budget.js';
import { type Document, readTuple, resolveReference, understands } from '../document/document.js';
import { findStructuralFault } from '../document/faults.js';
import { expandPlace } from '../document/place.js';
import { matchesAnyLength } from '../regex/match.js';
import { findBrokenAssertion, type Strictness } from './assertions.js';

/** A keyword that a value breaks, and the keys that lead to the part that breaks it. */
export interface BrokenKeyword {
  keyword: string;
  path: string[];
  /** The required key that the object at `path` lacks. */
  missing?: string;
}

/** A result is kept if it took this many checks, so that references and unions cannot make the work exponential. */
const WORTH_KEEPING = 32;
const STEPS_TO_FIND_LOOPS = 2_000_000;
/** The keywords that `checkInPlace` and `checkUnevaluated` apply. */
const COMPOSING = /^(?:\$ref|allOf|anyOf|oneOf|not|if|dependen\w+|unevaluated\w+)$/;
const FORBIDDEN: BrokenKeyword = { keyword: 'false', path: [] };

const violate = (keyword: string): BrokenKeyword => ({ keyword, path: [] });

function findFirst<T>(
  members: Iterable<T>,
  check: (member: T) => BrokenKeyword | undefined,
): BrokenKeyword | undefined {
  for (const member of members) {
    const violation = check(member);
    if (violation) return violation;
  }
  return undefined;
}

/**
 * For a union that no branch satisfies, reports the violation in the branch that was clearly intended, if there is one.
 */
function blameBranch(keyword: string, violations: BrokenKeyword[]): BrokenKeyword {
  const [meant, ...others] = violations.filter(({ keyword, path }) =>
    path.length === 0 ? keyword !== 'type' : path.length > 1 || keyword !== 'const',
  );
  return meant && others.length === 0 ? meant : violate(keyword);
}

/**
 * Applies a schema to a value keyword by keyword. It shares no reasoning with the solver, whose witnesses it confirms.
 * No library is used, since libraries hang on some patterns and unions, and compare every pair of items for
 * `uniqueItems`. The methods throw `Undecided` when a value reaches a part of the schema that has no meaning.
 */
export class Validator {
  private readonly prepared = new Map<JsonObject, JsonObject>();
  /** The prepared schemas that have a `COMPOSING` keyword. Most have none. */
  private readonly composed = new Set<JsonObject>();
  private readonly results = new Map<JsonObject, Map<Json, BrokenKeyword | undefined>>();
  private readonly expanded = new Map<Json, JsonObject[]>();
  /** Used where matching a subschema can reject a value, as in `not` or `if`, so that tolerance causes no refusal. */
  private readonly strict: Validator;
  private checks = 0;

  constructor(
    private readonly document: Document,
    private readonly strictness: Strictness,
  ) {
    this.strict = strictness === 'tolerant' ? new Validator(document, 'strict') : this;
  }

  /** Clears the cached results, which hold references to the checked values. */
  forget(): void {
    this.results.clear();
    this.strict.results.clear();
  }

  accepts(schema: Json | undefined, value: Json): boolean {
    return this.check(schema, value) === undefined;
  }

  check(schema: Json | undefined, value: Json): BrokenKeyword | undefined {
    if (schema === undefined || typeof schema === 'boolean') return schema === false ? FORBIDDEN : undefined;
    if (!isObject(schema)) throw new Undecided(causeAbout('not-a-schema', schema));
    const known = this.results.get(schema);
    if (known?.has(value)) return known.get(value);
    const start = this.checks++;
    const node = this.prepare(schema);
    const broken = findBrokenAssertion(node, value, this.strictness);
    let violation = broken ? violate(broken) : this.checkMembers(node, value);
    if (this.composed.has(node)) violation ??= this.checkInPlace(node, value) ?? this.checkUnevaluated(node, value);
    if (this.checks - start >= WORTH_KEEPING) remember(this.results, schema, () => new Map()).set(value, violation);
    return violation;
  }

  /** The keywords that apply, with `$ref` holding its target. */
  private prepare(schema: JsonObject): JsonObject {
    return remember(this.prepared, schema, () => {
      const { document } = this;
      const fault = findStructuralFault(document, schema, new Budget(STEPS_TO_FIND_LOOPS));
      if (fault) throw new Undecided(fault);
      const applying = Object.entries(schema).filter(([keyword, value]) =>
        value === null ? keyword === 'const' : understands(document, keyword) || keyword === 'nullable',
      );
      const target = resolveReference(document, schema);
      const node = Object.fromEntries(target === undefined ? applying : [...applying, ['$ref', target]]);
      if (Object.keys(node).some((keyword) => COMPOSING.test(keyword))) this.composed.add(node);
      return node;
    });
  }

  private checkMember(keyword: string, schema: Json | undefined, key: string | number, member: Json) {
    const violation = this.check(schema, member);
    if (violation === FORBIDDEN) return { keyword, path: [String(key)] };
    return violation && { ...violation, path: [String(key), ...violation.path] };
  }

  private checkMembers(node: JsonObject, value: Json): BrokenKeyword | undefined {
    if (Array.isArray(value)) return this.checkItems(node, value);
    if (!isObject(value)) return undefined;
    return (
      this.checkRequired('required', node.required, value, node.properties) ??
      findFirst(Object.keys(value), (key) => this.checkProperty(node, key, value[key] as Json))
    );
  }

  /** zod lists a parameter with a default as required, yet the server fills it in. */
  private checkRequired(keyword: string, keys: Json | undefined, object: JsonObject, properties?: Json) {
    const isFilledIn = (key: string): boolean =>
      this.listTolerated(own(properties, key)).some((node) => node.default !== undefined);
    const missing = asList(keys).find(
      (key) => typeof key === 'string' && !Object.hasOwn(object, key) && !isFilledIn(key),
    );
    return typeof missing === 'string' ? { keyword, path: [], missing } : undefined;
  }

  private checkItems(node: JsonObject, items: Json[]): BrokenKeyword | undefined {
    const { prefix, rest } = readTuple(this.document, node);
    const violation = findFirst(items.entries(), ([at, item]) =>
      this.checkMember('items', prefix[at] ?? rest, at, item),
    );
    if (violation || node.contains === undefined) return violation;
    const found = items.filter((item) => this.accepts(node.contains, item)).length;
    if (found < Number(node.minContains ?? 1)) return violate('contains');
    const isOver = (matches: number): boolean => matches > Number(node.maxContains);
    return isOver(found) && isOver(items.filter((item) => this.strict.accepts(node.contains, item)).length)
      ? violate('maxContains')
      : undefined;
  }

  private checkProperty(node: JsonObject, key: string, member: Json): BrokenKeyword | undefined {
    if (!this.accepts(node.propertyNames, key)) return violate('propertyNames');
    const named = this.listNamedSchemas(node, key);
    if (named.length === 0) return this.checkMember('additionalProperties', node.additionalProperties, key, member);
    return findFirst(named, (schema) =>
      member === null && this.toleratesNull(schema) ? undefined : this.checkMember('properties', schema, key, member),
    );
  }

  private listNamedSchemas(node: JsonObject, key: string): Json[] {
    const declared = own(node.properties, key);
    const named = declared === undefined ? [] : [declared];
    for (const [source, schema] of listEntries(node.patternProperties))
      if (matchesAnyLength(source, key)) named.push(schema);
    return named;
  }

  /** Python's `limit: int = None` is listed as an integer whose default is `null`, and a model sends that default. */
  private toleratesNull(schema: Json): boolean {
    return this.listTolerated(schema).some((node) => node.default === null || node.nullable === true);
  }

  /** The subschemas of a property that can earn its value some tolerance. A validator that gives none finds none. */
  private listTolerated(schema: Json | undefined): JsonObject[] {
    if (this.strictness !== 'tolerant' || schema === undefined) return [];
    return remember(this.expanded, schema, () => [...expandPlace(this.document, [schema]).nodes]);
  }

  /** The subschemas that must hold for the same value, and the lists of keys that it needs, each with its keyword. */
  private listDemands(node: JsonObject, value: Json): [string, Json][] {
    const demands = asList(node.allOf).map((schema): [string, Json] => ['allOf', schema]);
    const add = (keyword: string, schema = node[keyword]): void => {
      if (schema !== undefined) demands.push([keyword, schema]);
    };
    add('$ref');
    if (node.if !== undefined) add(this.strict.accepts(node.if, value) ? 'then' : 'else');
    if (!isObject(value)) return demands;
    for (const keyword of ['dependencies', 'dependentRequired', 'dependentSchemas']) {
      for (const [key, needs] of listEntries(node[keyword])) {
        if (Object.hasOwn(value, key)) add(keyword, needs);
      }
    }
    return demands;
  }

  private checkInPlace(node: JsonObject, value: Json): BrokenKeyword | undefined {
    for (const [keyword, schema] of this.listDemands(node, value)) {
      const isKeyList = Array.isArray(schema) && keyword.startsWith('depend');
      const violation = isKeyList
        ? this.checkRequired(keyword, schema, value as JsonObject)
        : this.check(schema, value);
      if (violation) return violation === FORBIDDEN ? violate(keyword) : violation;
    }
    if (node.not !== undefined && this.strict.accepts(node.not, value)) return violate('not');
    return this.checkAnyOf(node.anyOf, value) ?? this.checkOneOf(node.oneOf, value);
  }

  private checkAnyOf(branches: Json | undefined, value: Json): BrokenKeyword | undefined {
    if (!Array.isArray(branches)) return undefined;
    const violations: BrokenKeyword[] = [];
    for (const branch of branches) {
      const violation = this.check(branch, value);
      if (!violation) return undefined;
      violations.push(violation);
    }
    return blameBranch('anyOf', violations);
  }

  private checkOneOf(branches: Json | undefined, value: Json): BrokenKeyword | undefined {
    if (!Array.isArray(branches)) return undefined;
    const violations = branches.map((branch) => this.check(branch, value));
    const passed = branches.filter((_, at) => !violations[at]);
    if (passed.length === 0)
      return blameBranch(
        'oneOf',
        violations.flatMap((violation) => violation ?? []),
      );
    const rivals =
      passed.length > 1 && this.strict !== this
        ? passed.filter((branch) => this.strict.accepts(branch, value))
        : passed;
    return rivals.length > 1 ? violate('oneOf') : undefined;
  }

  private checkUnevaluated(node: JsonObject, value: Json): BrokenKeyword | undefined {
    if (node.unevaluatedItems !== undefined && Array.isArray(value)) {
      const passed = this.listPassed(node, value);
      const isEvaluated = (at: number, item: Json): boolean =>
        passed.some((other) => {
          const { prefix, rest } = readTuple(this.document, other);
          if (at < prefix.length || rest !== undefined || (other !== node && 'unevaluatedItems' in other)) return true;
          return other.contains !== undefined && this.accepts(other.contains, item);
        });
      return findFirst(value.entries(), ([at, item]) =>
        isEvaluated(at, item) ? undefined : this.checkMember('unevaluatedItems', node.unevaluatedItems, at, item),
      );
    }
    if (node.unevaluatedProperties === undefined || !isObject(value)) return undefined;
    const passed = this.listPassed(node, value);
    if (
      passed.some((other) => 'additionalProperties' in other || (other !== node && 'unevaluatedProperties' in other))
    ) {
      return undefined;
    }
    return findFirst(Object.entries(value), ([key, member]) =>
      passed.some((other) => this.listNamedSchemas(other, key).length > 0)
        ? undefined
        : this.checkMember('unevaluatedProperties', node.unevaluatedProperties, key, member),
    );
  }

  /** `node` and the subschemas in it that apply to the same value and accept it. */
  private listPassed(node: JsonObject, value: Json): JsonObject[] {
    const passed = new Set([node]);
    for (const outer of passed) {
      const demanded = this.listDemands(outer, value).map(([, schema]) => schema);
      const optional = [...asList(outer.anyOf), ...asList(outer.oneOf), outer.if];
      for (const inner of [...demanded, ...optional.filter((schema) => this.accepts(schema, value))]) {
        if (isObject(inner)) passed.add(this.prepare(inner));
      }
    }
    return [...passed];
  }
}
