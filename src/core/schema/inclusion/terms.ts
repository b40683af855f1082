import {
  formatJson,
  isNumber,
  isScalar,
  type Json,
  type JsonNumber,
  remember,
  type Scalar,
} from '../../model/index.js';
import type { Budget, Cause } from '../budget.js';

export type Formula<Atom> = { id: number } & (
  | { op: 'and' | 'or'; parts: Formula<Atom>[] }
  | { op: 'not'; part: Formula<Atom> }
  | { op: 'atom'; atom: Atom }
);

/**
 * Interned Boolean formulas. Equal formulas are the same object, so whatever two schemas share cancels out at no cost,
 * and a search notices when it meets a formula again.
 */
export class Algebra<Atom> {
  private readonly made = new Map<string, Formula<Atom>>();
  readonly always: Formula<Atom> = { id: -1, op: 'and', parts: [] };
  readonly never: Formula<Atom> = { id: -2, op: 'or', parts: [] };

  constructor(readonly budget: Budget) {}

  /** `key` must tell this atom from every other. */
  atom(key: string, atom: Atom): Formula<Atom> {
    this.budget.spend();
    return remember(this.made, `=${key}`, () => ({ id: this.made.size, op: 'atom', atom }));
  }

  not(part: Formula<Atom>): Formula<Atom> {
    if (part === this.always) return this.never;
    if (part === this.never) return this.always;
    if (part.op === 'not') return part.part;
    return remember(this.made, `!${part.id}`, () => ({ id: this.made.size, op: 'not', part }));
  }

  and(parts: readonly Formula<Atom>[]): Formula<Atom> {
    return this.join('and', parts, this.always, this.never);
  }

  or(parts: readonly Formula<Atom>[]): Formula<Atom> {
    return this.join('or', parts, this.never, this.always);
  }

  without(whole: Formula<Atom>, excluded: Formula<Atom>): Formula<Atom> {
    return whole === excluded ? this.never : this.and([whole, this.not(excluded)]);
  }

  /** `formula` with each atom replaced. Calls with the same `replace` may share a `memo`. */
  substitute(
    formula: Formula<Atom>,
    replace: (atom: Atom, itself: Formula<Atom>) => Formula<Atom>,
    memo = new Map<Formula<Atom>, Formula<Atom>>(),
  ): Formula<Atom> {
    const walk = (inner: Formula<Atom>): Formula<Atom> =>
      remember(memo, inner, () => {
        if (inner.op === 'atom') return replace(inner.atom, inner);
        return this.budget.descend(() =>
          inner.op === 'not' ? this.not(walk(inner.part)) : this[inner.op](inner.parts.map(walk)),
        );
      });
    return walk(formula);
  }

  private join(
    op: 'and' | 'or',
    given: readonly Formula<Atom>[],
    neutral: Formula<Atom>,
    absorbing: Formula<Atom>,
  ): Formula<Atom> {
    this.budget.spend(1 + given.length / 4);
    if (given.includes(absorbing)) return absorbing;
    const relevant = given.filter((part) => part !== neutral);
    if (relevant.length < 2) return relevant[0] ?? neutral;
    const distinct = new Set<Formula<Atom>>();
    for (const part of relevant) for (const inner of part.op === op ? part.parts : [part]) distinct.add(inner);
    this.budget.spend(distinct.size / 4);
    const parts = [...distinct];
    if (parts.some((part) => part.op === 'not' && distinct.has(part.part))) return absorbing;
    if (parts.length < 2) return parts[0] ?? neutral;
    const key =
      op +
      parts
        .map(({ id }) => id)
        .sort((a, b) => a - b)
        .join();
    return remember(this.made, key, () => ({ id: this.made.size, op, parts }));
  }
}

/** The parts that must all hold. */
export function conjuncts<Atom>(formula: Formula<Atom>): Formula<Atom>[] {
  return formula.op === 'and' ? formula.parts : [formula];
}

/** The parts of which one must hold. */
export function disjuncts<Atom>(formula: Formula<Atom>): Formula<Atom>[] {
  return formula.op === 'or' ? formula.parts : [formula];
}

/** In the order in which a witness prefers them. */
export const TYPES = ['string', 'number', 'boolean', 'object', 'array', 'null'] as const;
export type JsonType = (typeof TYPES)[number];
export type SizedType = 'string' | 'array' | 'object';

/** A constraint with an `on` tests values of that type, and lets all others pass. */
export type Constraint =
  | { kind: 'type'; type: JsonType }
  | { kind: 'enum'; values: ReadonlySet<Scalar> }
  /** A schema that is compiled when it is needed, as a recursive one must be. */
  | { kind: 'link'; target: () => Term }
  /** A constraint whose meaning is unknown. It cancels out if both sides have it. */
  | { kind: 'opaque'; cause: Cause }
  | { kind: 'bound'; on: 'number'; side: 'min' | 'max'; limit: JsonNumber; exclusive: boolean }
  | { kind: 'multiple'; on: 'number'; of: JsonNumber }
  | { kind: 'size'; on: SizedType; side: 'min' | 'max'; limit: number }
  | { kind: 'pattern'; on: 'string'; source: string }
  | { kind: 'format'; on: 'string'; name: string }
  | { kind: 'item'; on: 'array'; index: number; term: Term }
  | { kind: 'rest'; on: 'array'; from: number; term: Term }
  | { kind: 'contains'; on: 'array'; least: number; term: Term }
  | { kind: 'unique'; on: 'array' }
  | { kind: 'required'; on: 'object'; key: string }
  | { kind: 'property'; on: 'object'; key: string; term: Term }
  /** Each member whose key is in `keys` has a value in `term`. */
  | { kind: 'members'; on: 'object'; keys: Term; term: Term };

/** A set of JSON values. */
export type Term = Formula<Constraint>;

export function jsonType(value: Json): JsonType {
  if (value === null) return 'null';
  if (isNumber(value)) return 'number';
  return Array.isArray(value) ? 'array' : (typeof value as JsonType);
}

/** Makes the terms of one comparison. */
export class Terms extends Algebra<Constraint> {
  private readonly byType = new Map<JsonType, Map<Term, Term>>();

  type(type: JsonType): Term {
    return this.atom(type, { kind: 'type', type });
  }

  link(key: string, target: () => Term): Term {
    return this.atom(`link ${key}`, { kind: 'link', target });
  }

  opaque(key: string, cause: Cause): Term {
    return this.atom(`opaque ${key}`, { kind: 'opaque', cause });
  }

  bound(side: 'min' | 'max', limit: JsonNumber, exclusive = false): Term {
    return this.atom(`${side} ${limit} ${exclusive}`, { kind: 'bound', on: 'number', side, limit, exclusive });
  }

  multiple(of: JsonNumber): Term {
    return this.atom(`multiple ${of}`, { kind: 'multiple', on: 'number', of });
  }

  size(on: SizedType, side: 'min' | 'max', limit: number): Term {
    if (side === 'min' && limit <= 0) return this.always;
    return this.atom(`size ${on} ${side} ${limit}`, { kind: 'size', on, side, limit });
  }

  pattern(source: string): Term {
    return this.atom(`pattern ${source}`, { kind: 'pattern', on: 'string', source });
  }

  format(name: string): Term {
    return this.atom(`format ${name}`, { kind: 'format', on: 'string', name });
  }

  item(index: number, term: Term): Term {
    if (term === this.always) return term;
    return this.atom(`item ${index} ${term.id}`, { kind: 'item', on: 'array', index, term });
  }

  rest(from: number, term: Term): Term {
    if (term === this.always) return term;
    return this.atom(`rest ${from} ${term.id}`, { kind: 'rest', on: 'array', from, term });
  }

  contains(least: number, term: Term): Term {
    if (least <= 0) return this.always;
    return this.atom(`contains ${least} ${term.id}`, { kind: 'contains', on: 'array', least, term });
  }

  unique(): Term {
    return this.atom('unique', { kind: 'unique', on: 'array' });
  }

  required(key: string): Term {
    return this.atom(`required ${key}`, { kind: 'required', on: 'object', key });
  }

  /** Kept even when `term` allows anything: that a property is declared matters by itself. */
  property(key: string, term: Term): Term {
    return this.atom(`property ${term.id} ${key}`, { kind: 'property', on: 'object', key, term });
  }

  members(keys: Term, term: Term): Term {
    if (term === this.always || keys === this.never) return this.always;
    return this.atom(`members ${keys.id} ${term.id}`, { kind: 'members', on: 'object', keys, term });
  }

  /** Exactly these values. */
  among(values: readonly Json[]): Term {
    this.budget.spend(values.length / 8);
    const scalars = new Set(values.filter(isScalar));
    const key = [...scalars].map((value) => formatJson(value)).sort();
    const plain = scalars.size > 0 ? [this.atom(`enum ${key}`, { kind: 'enum', values: scalars })] : [];
    return this.or([...plain, ...values.flatMap((value) => (isScalar(value) ? [] : [this.exactly(value)]))]);
  }

  /** `term` for values of one type: a formula over that type's constraints alone. */
  restrict(term: Term, type: JsonType): Term {
    const replace = (atom: Constraint, itself: Term): Term => {
      if (atom.kind === 'type') return atom.type === type ? this.always : this.never;
      if (atom.kind === 'enum') return this.among([...atom.values].filter((value) => jsonType(value) === type));
      if (atom.kind === 'link') return this.budget.descend(() => this.restrict(atom.target(), type));
      return atom.kind === 'opaque' || atom.on === type ? itself : this.always;
    };
    return this.substitute(
      term,
      replace,
      remember(this.byType, type, () => new Map()),
    );
  }

  private exactly(value: Exclude<Json, Scalar>): Term {
    if (Array.isArray(value)) {
      const size = [this.size('array', 'min', value.length), this.size('array', 'max', value.length)];
      return this.and([this.type('array'), ...size, ...value.map((item, at) => this.item(at, this.among([item])))]);
    }
    return this.and([
      this.type('object'),
      // The values come first, so that an object which must differ from this one does so in a value if it can.
      ...Object.entries(value).map(([key, inner]) => this.property(key, this.among([inner]))),
      ...Object.keys(value).map((key) => this.required(key)),
      this.members(this.not(this.among(Object.keys(value))), this.never),
    ]);
  }
}
