import { formatJson, type Json, type JsonNumber, type Scalar } from '../../model/index.js';
import type { Cause } from '../budget.js';
import { bothSides, type Sides } from '../document/place.js';
import type { Solver } from '../inclusion/solver.js';
import { type Constraint, conjuncts, disjuncts, type Term, TYPES } from '../inclusion/terms.js';

/**
 * A limit on values of one type. A `size` counts characters, items or keys, and its limit is inclusive. `digits` is the
 * exact number where a double rounds it.
 */
export type Condition =
  | { kind: 'bound'; side: 'min' | 'max'; limit: number; digits?: string; exclusive: boolean }
  | { kind: 'size' | 'contains'; side: 'min' | 'max'; limit: number }
  | { kind: 'multiple'; of: number; digits?: string; negated: boolean }
  | { kind: 'pattern'; source: string; negated: boolean }
  | { kind: 'format'; name: string; negated: boolean }
  | { kind: 'unique'; negated: boolean }
  | { kind: 'excluded'; values: Scalar[] }
  | { kind: 'other' };

/** Values of one type, such as the integers up to 100. */
export type Range = {
  type: 'boolean' | 'integer' | 'number' | 'string' | 'array' | 'object';
  conditions: Condition[];
};

/** What one place allows, ignoring the members of objects and arrays. */
export type Outline = { values: Scalar[]; ranges: Range[] };

/** A key whose value picks a branch of a union. */
export type Tag = { pointer: string; value: Json };

/** How two schemas differ at one place. Where a detail names no direction, the label of its change does. */
export type Detail =
  /** `lost` and `gained` are the parts of each outline that the other lacks. */
  | { kind: 'values'; before: Outline; after: Outline; lost: Outline; gained: Outline }
  | { kind: 'key-added' | 'key-removed'; required: boolean }
  /** `from` is the old pointer. */
  | { kind: 'key-renamed'; from: string }
  /** A key is allowed on one side only, although it was not newly declared or dropped. */
  | { kind: 'key-allowed'; allowed: boolean }
  | { kind: 'key-required'; required: boolean }
  /** One side allows keys that neither declares. */
  | { kind: 'other-keys'; pattern?: string }
  | { kind: 'other-items' }
  /** One side takes any object, and the other prescribes its fields. */
  | { kind: 'shape' }
  /** On one side, the keys at the `given` pointers require those at the `needed` ones. */
  | { kind: 'dependency'; given: string[]; needed: string[] }
  /** The change lies in how several members combine, not in any one of them. `members` are their pointers. */
  | { kind: 'combination'; of: 'keys' | 'values'; members?: string[] }
  | { kind: 'undecided'; cause: Cause };

export interface Witness {
  value: Json;
  /**
   * The pointer of a property that the rejecting side does not declare, if it rejects the value for no other reason.
   */
  undeclared?: string;
}

/** A change to the set of values that a schema accepts. */
export interface SchemaChange {
  label: 'widened' | 'narrowed' | 'unproven';
  /** A JSON pointer into the value, not the schema. `*` is any item or key. */
  pointer: string;
  when: Tag[];
  detail: Detail;
  witness?: Witness;
}

export function unproven(pointer: string, cause: Cause): SchemaChange {
  return { label: 'unproven', pointer, when: [], detail: { kind: 'undecided', cause } };
}

/**
 * A change to what a schema says besides which values it accepts. The kind `name` is a property's declaration. The
 * setting `additionalProperties` is whether the guard passes undeclared keys.
 */
export interface NoteChange {
  kind: 'prose' | 'setting' | 'unknown' | 'name';
  keyword: string;
  /** A JSON pointer into the value or, for a definition that nothing refers to, into the schema. */
  pointer: string;
  when: Tag[];
  /** The values that only that side has or, for a constraint, all its values. */
  values: Sides<Json[]>;
}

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
  const values = new Set(other.values);
  const ranges = new Set(other.ranges.map((range) => JSON.stringify(range)));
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
