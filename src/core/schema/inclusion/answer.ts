import {
  canonical,
  isNumber,
  isObject,
  isScalar,
  type Json,
  type JsonNumber,
  type JsonObject,
  own,
  remember,
} from '../../model/index.js';
import type { Budget, Cause } from '../budget.js';
import { isMultiple, isWithin } from '../decimal.js';
import { STRING_FORMATS } from '../document/formats.js';
import { countCodePoints, matches } from '../regex/match.js';
import { type Constraint, jsonType, type Term, type Terms } from './terms.js';

/** `undefined` where the answer depends on an unknown constraint or on a format's edge cases. */
export type Truth = boolean | undefined;

function every<T>(members: Iterable<T>, test: (member: T) => Truth): Truth {
  let truth: Truth = true;
  for (const member of members) {
    const holds = test(member);
    if (holds === false) return false;
    if (holds === undefined) truth = undefined;
  }
  return truth;
}

const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** Returns a test of whether a term includes `value`. */
export function createEvaluator(value: Json, budget: Budget): (term: Term) => Truth {
  const known = new Map<Term, Truth>();
  const evaluators = new Map<Json, (term: Term) => Truth>();
  const inner = (term: Term, member: Json): Truth => {
    budget.spend(0.25);
    return budget.descend(() => remember(evaluators, member, () => createEvaluator(member, budget))(term));
  };

  function satisfies(atom: Constraint): Truth {
    if (atom.kind === 'opaque') return undefined;
    if (atom.kind === 'link') return budget.descend(() => holds(atom.target()));
    if (atom.kind === 'type') return jsonType(value) === atom.type;
    if (atom.kind === 'enum') return isScalar(value) && atom.values.has(value);
    if (jsonType(value) !== atom.on) return true;
    if (atom.kind === 'size') {
      const size = typeof value === 'string' ? countCodePoints(value) : Object.keys(value as object).length;
      budget.spend(size / 64);
      return atom.side === 'min' ? size >= atom.limit : size <= atom.limit;
    }
    if (isNumber(value)) return numberSatisfies(atom, value);
    if (typeof value === 'string') return stringSatisfies(atom, value, budget);
    return isObject(value) ? objectSatisfies(atom, value, inner) : arraySatisfies(atom, value as Json[], inner);
  }

  function holds(term: Term): Truth {
    budget.spend(0.25);
    return remember(known, term, () => {
      if (term.op === 'atom') return satisfies(term.atom);
      if (term.op === 'not') return negate(holds(term.part));
      return term.op === 'and' ? every(term.parts, holds) : negate(every(term.parts, (part) => negate(holds(part))));
    });
  }
  return holds;
}

type Inner = (term: Term, member: Json) => Truth;

function numberSatisfies(atom: Constraint, value: JsonNumber): Truth {
  if (atom.kind === 'multiple') return isMultiple(value, atom.of);
  return atom.kind !== 'bound' || isWithin(value, atom.side, atom.limit, atom.exclusive);
}

function stringSatisfies(atom: Constraint, value: string, budget: Budget): Truth {
  if (atom.kind === 'pattern') return matches(atom.source, value, budget);
  const format = atom.kind === 'format' && STRING_FORMATS.get(atom.name);
  if (!format || matches(format.sure, value, budget)) return true;
  return matches(format.possible, value, budget) ? undefined : false;
}

function arraySatisfies(atom: Constraint, items: Json[], inner: Inner): Truth {
  if (atom.kind === 'item') return every(items.slice(atom.index, atom.index + 1), (item) => inner(atom.term, item));
  if (atom.kind === 'rest') return every(new Set(items.slice(atom.from)), (item) => inner(atom.term, item));
  if (atom.kind !== 'contains') return new Set(items.map(canonical)).size === items.length;
  const truths = items.map((item) => inner(atom.term, item));
  if (truths.filter((truth) => truth).length >= atom.least) return true;
  return truths.filter((truth) => truth !== false).length >= atom.least ? undefined : false;
}

function objectSatisfies(atom: Constraint, object: JsonObject, inner: Inner): Truth {
  if (atom.kind === 'required') return Object.hasOwn(object, atom.key);
  if (atom.kind === 'property') {
    const member = own(object, atom.key);
    return member === undefined || inner(atom.term, member);
  }
  if (atom.kind !== 'members') return true;
  return every(Object.entries(object), ([key, member]) => {
    const applies = inner(atom.keys, key);
    if (applies === false) return true;
    const holds = inner(atom.term, member);
    return applies ? holds : holds || undefined;
  });
}

/** `weight` is about the length of the value as JSON, which may be far more than the memory that it takes here. */
export type Member = { kind: 'member'; value: Json; weight: number };

/** A member of a set, a proof that it is empty, or why there is neither. */
export type Answer = Member | { kind: 'empty' } | { kind: 'unknown'; cause: Cause };

/** A constraint that must hold, or must not. */
export interface Literal {
  id: number;
  atom: Constraint;
  holds: boolean;
}

/** The part of the solver that `solveArray`, `solveObject` and the like call back into. */
export interface Search {
  terms: Terms;
  solve(term: Term): Answer;
  accepts(term: Term, value: Json): Truth;
}

export const MAX_WITNESS_SIZE = 2_200_000;
export const EMPTY: Answer = { kind: 'empty' };
export const TOO_LARGE: Answer = { kind: 'unknown', cause: { kind: 'example-too-large' } };

export function member(value: Json, weight = typeof value === 'string' ? value.length + 2 : 4): Answer {
  return weight > MAX_WITNESS_SIZE ? TOO_LARGE : { kind: 'member', value, weight };
}

/** The answer for a union of sets. */
export function anyOf(answers: Iterable<Answer>): Answer {
  let outcome = EMPTY;
  for (const answer of answers) {
    if (answer.kind === 'member') return answer;
    if (outcome === EMPTY) outcome = answer;
  }
  return outcome;
}

/** The answer for a value that is built from one member of each set. */
export function combineMembers(answers: Answer[], build: (values: Json[]) => Json): Answer {
  const members = answers.filter((answer) => answer.kind === 'member');
  if (members.length < answers.length) {
    return answers.includes(EMPTY) ? EMPTY : (answers.find(({ kind }) => kind === 'unknown') ?? EMPTY);
  }
  return member(
    build(members.map(({ value }) => value)),
    members.reduce((sum, { weight }) => sum + weight + 8, 2),
  );
}

/** The sizes that the literals allow. */
export function sizeRange(literals: Literal[]): { min: number; max: number } {
  const range = { min: 0, max: Infinity };
  for (const { atom, holds } of literals) {
    if (atom.kind !== 'size') continue;
    if ((atom.side === 'min') === holds) range.min = Math.max(range.min, atom.limit + (holds ? 0 : 1));
    else range.max = Math.min(range.max, atom.limit - (holds ? 0 : 1));
  }
  return range;
}

/** The values that the literals rule out one by one. */
export function excludedValues(literals: Literal[]): Set<Json> {
  return new Set(literals.flatMap(({ atom, holds }) => (atom.kind === 'enum' && !holds ? [...atom.values] : [])));
}

export interface Cell {
  term: Term;
  /** For each cut, whether the cell lies inside it. */
  inside: boolean[];
}

/** Splits `whole` into the parts inside and outside each of `cuts`, and yields those not known to be empty. */
export function* splitIntoCells(search: Search, whole: Term, cuts: Term[], inside: boolean[] = []): Generator<Cell> {
  if (search.solve(whole).kind === 'empty') return;
  const cut = cuts[inside.length];
  if (!cut) return yield { term: whole, inside };
  yield* splitIntoCells(search, search.terms.without(whole, cut), cuts, [...inside, false]);
  yield* splitIntoCells(search, search.terms.and([whole, cut]), cuts, [...inside, true]);
}
