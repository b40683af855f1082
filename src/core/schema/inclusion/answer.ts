import type { Json } from '../../model/index.js';
import type { Cause } from '../budget.js';
import type { Truth } from './evaluate.js';
import type { Constraint, Term, Terms } from './terms.js';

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

export const LONGEST_WITNESS = 2_200_000;
export const EMPTY: Answer = { kind: 'empty' };
export const TOO_LARGE: Answer = { kind: 'unknown', cause: { kind: 'example-too-large' } };

export function member(value: Json, weight = typeof value === 'string' ? value.length + 2 : 4): Answer {
  return weight > LONGEST_WITNESS ? TOO_LARGE : { kind: 'member', value, weight };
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
