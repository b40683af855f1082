import { formatJson, type JsonNumber, type Scalar } from '../../model/index.js';
import { bothSides, type Sides } from '../document/place.js';
import { conjuncts, disjuncts } from '../inclusion/algebra.js';
import type { Solver } from '../inclusion/solver/solver.js';
import { type Constraint, type Term, TYPES } from '../inclusion/terms.js';
import type { Condition, Detail, Outline, Range } from './change.js';

const OTHER_SIDE = { min: 'max', max: 'min' } as const;

/** The values that a term of one type allows, or `undefined` if it does not enumerate them. */
export function listValues(solver: Solver, term: Term): Scalar[] | undefined {
  const candidates = (inner: Term): Scalar[] | undefined => {
    solver.terms.budget.spend();
    if (inner.op === 'atom') return inner.atom.kind === 'enum' ? [...inner.atom.values] : undefined;
    if (inner.op === 'not') return undefined;
    const lists = inner.parts.map(candidates);
    if (inner.op === 'and') return lists.find((list) => list !== undefined);
    return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
  };
  const values = candidates(term);
  return values && [...new Set(values)].filter((value) => term.op === 'atom' || solver.accepts(term, value) !== false);
}

/** Whether a part of a term limits an object or array as a whole, and not one member. */
export function isAboutWhole(part: Term): boolean {
  const inner = part.op === 'not' ? part.part : part;
  return inner.op === 'atom' && ['size', 'unique', 'contains'].includes(inner.atom.kind);
}

const listDigits = (value: JsonNumber): { digits?: string } =>
  typeof value === 'number' ? {} : { digits: value.digits };

function toCondition(atom: Constraint, negated: boolean): Condition | undefined {
  switch (atom.kind) {
    case 'bound': {
      // zod writes these bounds on every integer.
      if (Math.abs(Number(atom.limit)) === Number.MAX_SAFE_INTEGER && !negated) return undefined;
      const side = negated ? OTHER_SIDE[atom.side] : atom.side;
      return {
        kind: 'bound',
        side,
        limit: Number(atom.limit),
        ...listDigits(atom.limit),
        exclusive: atom.exclusive !== negated,
      };
    }
    case 'size':
      if (!negated) return { kind: 'size', side: atom.side, limit: atom.limit };
      return { kind: 'size', side: OTHER_SIDE[atom.side], limit: atom.limit + (atom.side === 'max' ? 1 : -1) };
    case 'contains':
      return { kind: 'contains', side: negated ? 'max' : 'min', limit: atom.least - (negated ? 1 : 0) };
    case 'multiple':
      return atom.of === 1 && !negated
        ? undefined
        : { kind: 'multiple', of: Number(atom.of), ...listDigits(atom.of), negated };
    case 'pattern':
      return { kind: 'pattern', source: atom.source, negated };
    case 'format':
      return { kind: 'format', name: atom.name, negated };
    case 'enum':
      return { kind: 'excluded', values: [...atom.values] };
    case 'unique':
      return { kind: 'unique', negated };
    default:
      return { kind: 'other' };
  }
}

function toRange({ terms }: Solver, type: Range['type'], term: Term): Range {
  const all = conjuncts(term);
  const implied = all.includes(terms.format('uri')) ? terms.format('uri-reference') : undefined;
  const parts = all.filter((part) => part !== implied && (!['object', 'array'].includes(type) || isAboutWhole(part)));
  const conditions = parts.flatMap((part): Condition | Condition[] => {
    const inner = part.op === 'not' ? part.part : part;
    return inner.op === 'atom' ? (toCondition(inner.atom, inner !== part) ?? []) : { kind: 'other' };
  });
  return { type: all.includes(terms.multiple(1)) ? 'integer' : type, conditions: distinct(conditions) };
}

function distinct<T extends Condition | Range>(list: T[]): T[] {
  return [...new Map(list.map((one) => [formatJson(one), one])).values()];
}

function toOutline(solver: Solver, term: Term): Outline {
  const values = new Set<Scalar>();
  const ranges: Range[] = [];
  for (const type of TYPES) {
    for (const option of disjuncts(solver.terms.restrict(term, type))) {
      const listed = type === 'null' ? [null] : listValues(solver, option);
      for (const value of listed ?? []) values.add(value);
      if (!listed && type !== 'null') ranges.push(toRange(solver, type, option));
    }
  }
  return { values: [...values], ranges: distinct(ranges) };
}

function subtract(whole: Outline, other: Outline): Outline {
  const [values, ranges] = [new Set(other.values), new Set(other.ranges.map((range) => JSON.stringify(range)))];
  return {
    values: whole.values.filter((value) => !values.has(value)),
    ranges: whole.ranges.filter((range) => !ranges.has(JSON.stringify(range))),
  };
}

/** How the values at one place changed. */
export function compareOutlines(solver: Solver, terms: Sides<Term>): Detail {
  const { before, after } = bothSides((side) => toOutline(solver, terms[side]));
  return { kind: 'values', before, after, lost: subtract(before, after), gained: subtract(after, before) };
}
