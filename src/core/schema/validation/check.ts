import {
  asList,
  isObject,
  isScalar,
  isValidationKeyword,
  type Json,
  type JsonObject,
  listEntries,
  matchMiscased,
  own,
  toPointer,
} from '../../model/index.js';
import { attempt, type Cause, Undecided } from '../budget.js';
import { type Document, openDocument } from '../document/document.js';
import {
  declaredKeys,
  declares,
  enter,
  expandPlace,
  listMembers,
  matchPatternProperties,
  type Place,
  rootPlace,
  toSegment,
} from '../document/place.js';
import type { Strictness } from './assertions.js';
import { Validator } from './validator.js';

/** At the root, `properties: {}` says that a tool takes no arguments. Further in, it is how generators write a map. */
function listsProperties({ nodes }: Place, atRoot: boolean): boolean {
  return [...nodes].some(({ properties }) => isObject(properties) && (atRoot || Object.keys(properties).length > 0));
}

function allowsOtherKeys({ nodes }: Place): boolean {
  return [...nodes].some((node) => [node.additionalProperties, node.unevaluatedProperties].some(Boolean));
}

function isFreeForm(document: Document, branch: Json): boolean {
  const inner = expandPlace(document, [branch]);
  const keywords = [...inner.nodes].flatMap(Object.keys);
  if (!keywords.some((keyword) => keyword !== '$ref' && isValidationKeyword(keyword))) return true;
  return [...inner.nodes].some(({ type }) => [type].flat().includes('object')) && !listsProperties(inner, false);
}

/**
 * Whether an undeclared key is refused at a place, whichever branches of its unions an object takes. If the place is
 * itself a branch, `around` are the places that apply with it.
 */
export function refusesUndeclaredKeys(place: Place, atRoot: boolean, around: Place[] = []): boolean {
  const branches = [...place.nodes].flatMap(({ anyOf, oneOf }) => [anyOf, oneOf].map(asList));
  const beside = branches.flatMap((union) => {
    const others = union.filter((branch) => !isFreeForm(place.document, branch));
    return others.length < union.length ? others : [];
  });
  const loosest = beside.length === 0 ? place : expandPlace(place.document, place.schemas, new Set(beside));
  const applying = [loosest, ...around];
  return applying.some((one) => listsProperties(one, atRoot)) && ![place, ...around].some(allowsOtherKeys);
}

/** Whether a schema speaks of a key other than by listing it under `properties`. */
function mentions(node: JsonObject, key: string): boolean {
  const dependents = [node.dependentRequired, node.dependentSchemas, node.dependencies].flatMap(listEntries);
  const conditional = [node.if, ...dependents.map(([, needs]) => needs)];
  const keyLists = [node.required, ...conditional.flatMap((schema) => [schema, own(schema, 'required')])];
  return (
    keyLists.some((keys) => asList(keys).includes(key)) ||
    conditional.some((schema) => own(own(schema, 'properties'), key) !== undefined) ||
    matchPatternProperties(node, key).length > 0
  );
}

/**
 * The place without the union branches that `value` fails. If it passes a free-form branch, only such branches stay.
 */
function followBranches(place: Place, value: Json, validator: Validator): Place {
  const { document, nodes, schemas } = place;
  const skipped = new Set<Json>();
  for (const { anyOf, oneOf } of nodes) {
    for (const branches of [anyOf, oneOf].filter(Array.isArray)) {
      const passed = branches.filter((branch) => validator.accepts(branch, value));
      const freeForm = passed.filter((branch) => isFreeForm(document, branch));
      const taken = new Set([freeForm, passed, branches].find(({ length }) => length > 0));
      for (const branch of branches) if (!taken.has(branch)) skipped.add(branch);
    }
  }
  return skipped.size === 0 ? place : expandPlace(document, schemas, skipped);
}

/** The fast path for most arguments: an object of scalars whose keys are all declared. */
function isFlatAndDeclared(value: Json, place: Place): boolean {
  return isObject(value) && Object.keys(value).every((key) => declares(place, key) && isScalar(value[key] as Json));
}

/**
 * The path of an undeclared key in `value`, in an object whose schema lists its properties and is silent on others.
 * Where others are allowed, a key that differs from a declared one only in case must satisfy that key's schema.
 */
function findUndeclaredKey(value: Json, root: Place, validator: Validator): string[] | undefined {
  /**
   * A key counts as declared in any branch of `whole`, but only the branches that the value takes can close the object.
   */
  function visit(inner: Json, whole: Place, reached: Place, atRoot: boolean): string[] | undefined {
    if (reached.nodes.size === 0 || isFlatAndDeclared(inner, whole)) return undefined;
    const taken = followBranches(reached, inner, validator);
    const isClosed = listsProperties(taken, atRoot) && !allowsOtherKeys(taken);
    const isKnown = (key: string): boolean =>
      declares(whole, key) || [...whole.nodes].some((node) => mentions(node, key));
    const findTwin = isClosed ? undefined : matchMiscased(declaredKeys(whole));
    const evadesTwin = (key: string, member: Json): boolean => {
      const twin = findTwin?.(key);
      if (twin === undefined) return false;
      return !enter(whole, { kind: 'key', key: twin }).schemas.some((schema) => validator.accepts(schema, member));
    };
    for (const [step, member] of listMembers(inner)) {
      if (step.kind === 'key' && (isClosed || evadesTwin(step.key, member)) && !isKnown(step.key)) return [step.key];
      if (isScalar(member)) continue;
      const next = enter(whole, step);
      const path = visit(member, next, taken === whole ? next : enter(taken, step), false);
      if (path) return [toSegment(step), ...path];
    }
    return undefined;
  }
  return visit(value, root, root, true);
}

/** The path of a key in `value` that differs only in case from one that the schema names, if only to forbid it. */
function findMiscasedKey(value: Json, place: Place): string[] | undefined {
  if (isScalar(value) || place.nodes.size === 0) return undefined;
  const conditions = [...place.nodes].flatMap((node) => [node.not ?? true, node.if ?? true]);
  const whole = expandPlace(place.document, [...place.nodes, ...conditions]);
  const required = [...whole.nodes].flatMap((node) => asList(node.required).map(String));
  const findTwin = matchMiscased([...declaredKeys(whole), ...required]);
  for (const [step, member] of listMembers(value)) {
    if (step.kind === 'key' && findTwin(step.key) !== undefined) return [step.key];
    const path = isScalar(member) ? undefined : findMiscasedKey(member, enter(whole, step));
    if (path) return [toSegment(step), ...path];
  }
  return undefined;
}

/** Why a value is refused. It names places and keywords, and never holds a value. Pointers lead into the value. */
export type ValidationError =
  | { kind: 'undeclared'; pointer: string }
  /** `missing` is the required key that the object at `pointer` lacks. The name comes from the schema. */
  | { kind: 'breaks'; pointer: string; keyword: string; missing?: string }
  | { kind: 'undecided'; cause: Cause };

export type ValueCheck = (value: Json) => ValidationError | undefined;

type KeyFinder = (value: Json, root: Place, validator: Validator) => string[] | undefined;

function createCheck(schema: Json, strictness: Strictness, findKey?: KeyFinder): ValueCheck {
  const document = openDocument(schema);
  const validator = new Validator(document, strictness);
  const root = rootPlace(document);

  function findObjection(value: Json): ValidationError | undefined {
    const undeclared = findKey?.(value, root, validator);
    if (undeclared) return { kind: 'undeclared', pointer: toPointer(undeclared) };
    const violation = validator.check(schema, value);
    if (!violation) return undefined;
    const { path, ...broken } = violation;
    return { kind: 'breaks', pointer: toPointer(path), ...broken };
  }

  return (value) => {
    const objection = attempt(() => findObjection(value));
    validator.forget();
    return objection instanceof Undecided ? { kind: 'undecided', cause: objection.cause } : objection;
  };
}

/** For a tool's own schema. A key is refused where the schema lists its properties and says nothing of other keys. */
export function createValueCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'tolerant', findUndeclaredKey);
}

/**
 * For a ceiling's schema. Undeclared keys are allowed, unless they differ from a named key only in case, and violations
 * get no tolerance.
 */
export function createCeilingCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'standard', findMiscasedKey);
}

/** For a tool's output schema, which a client applies to the letter. */
export function createResultCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'standard');
}
