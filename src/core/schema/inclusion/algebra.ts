import { remember } from '../../model/index.js';
import type { Budget } from '../budget.js';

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
