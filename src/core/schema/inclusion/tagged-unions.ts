import type { Scalar } from '../../model/index.js';
import { remember } from '../../model/index.js';
import { conjuncts } from './algebra.js';
import type { Term, Terms } from './terms.js';

/** The branches of a union, by the values that they list for one key. */
interface Index {
  byValue: Map<Scalar, Term[]>;
  /** The branches that list no values for the key, and so may accept any. */
  others: Term[];
  /** Whether every branch requires the key and lists its values. */
  complete: boolean;
}

/**
 * From this many branches on, a union is taken apart by its tag. Comparing every branch with every other costs more.
 */
const WIDE = 24;

/** The values of an `enum` that every member of `term` must be in, if there is one. */
export function findEnum(term: Term): ReadonlySet<Scalar> | undefined {
  for (const part of conjuncts(term)) if (part.op === 'atom' && part.atom.kind === 'enum') return part.atom.values;
  return undefined;
}

/** For each key whose values a branch lists, those values. */
export function listTags(branch: Term): Map<string, ReadonlySet<Scalar>> {
  const tags = new Map<string, ReadonlySet<Scalar>>();
  for (const part of conjuncts(branch)) {
    if (part.op !== 'atom' || part.atom.kind !== 'property') continue;
    const values = findEnum(part.atom.term);
    if (values) tags.set(part.atom.key, values);
  }
  return tags;
}

/** Splits wide unions of objects by the key that tells their branches apart. All terms are restricted to objects. */
export class TaggedUnions {
  private readonly indexes = new Map<string, Index>();
  private readonly keys = new Map<Term, string | undefined>();

  constructor(private readonly terms: Terms) {}

  /** The discriminating key of a union of at least `WIDE` branches among the conjuncts of `term`. */
  findTag(term: Term): { key: string; index: Index } | undefined {
    for (const union of conjuncts(term)) {
      if (union.op !== 'or' || union.parts.length < WIDE) continue;
      const key = remember(this.keys, union, () => this.pickKey(union.parts));
      if (key !== undefined) return { key, index: this.index(union, key) };
    }
    return undefined;
  }

  /** Terms whose union is `term`: one for each value of its tag, if it has one. */
  *split(term: Term): Generator<Term> {
    const { terms } = this;
    const tag = this.findTag(term);
    if (!tag) return yield term;
    const { key, index } = tag;
    const having = (values: Scalar[]): Term =>
      terms.and([terms.required(key), terms.property(key, terms.among(values))]);
    const demanded = conjuncts(term).flatMap((part) => {
      const atom = part.op === 'not' && part.part.op === 'atom' ? part.part.atom : undefined;
      return (atom?.kind === 'property' && atom.key === key && findEnum(terms.not(atom.term))) || [];
    })[0];
    const values = [...(demanded ?? index.byValue.keys())];
    for (const value of values) yield terms.and([having([value]), this.narrow(term, key, value)]);
    if (!demanded && !index.complete) yield terms.without(term, having(values));
  }

  /** The same as `term` for objects whose `key` is `value`, without the branches that cannot apply to those. */
  narrow(term: Term, key: string, value: Scalar): Term {
    const { terms } = this;
    const memo = new Map<Term, Term>();
    const walk = (inner: Term): Term => {
      if (inner.op === 'atom') return inner;
      return remember(memo, inner, () => {
        if (inner.op === 'not') return terms.not(walk(inner.part));
        if (inner.op === 'and' || inner.parts.length < WIDE) return terms[inner.op](inner.parts.map(walk));
        const { byValue, others } = this.index(inner, key);
        return terms.or([...(byValue.get(value) ?? []), ...others]);
      });
    };
    return walk(term);
  }

  /** The key that most branches list values for, if it has enough of them to tell the branches apart. */
  private pickKey(branches: Term[]): string | undefined {
    this.terms.budget.spend(branches.length);
    const seen = new Map<string, { branches: number; values: Set<Scalar> }>();
    for (const [key, values] of branches.flatMap((branch) => [...listTags(branch)])) {
      if (values.size >= WIDE) continue;
      const count = remember(seen, key, () => ({ branches: 0, values: new Set<Scalar>() }));
      count.branches++;
      for (const value of values) count.values.add(value);
    }
    return [...seen].find(([, count]) => Math.min(count.branches, count.values.size) > branches.length / 2)?.[0];
  }

  private index(union: Term & { parts: Term[] }, key: string): Index {
    return remember(this.indexes, `${union.id} ${key}`, () => {
      this.terms.budget.spend(union.parts.length);
      const index: Index = { byValue: new Map(), others: [], complete: true };
      const required = this.terms.required(key);
      for (const branch of union.parts) {
        const values = listTags(branch).get(key);
        if (!values) index.others.push(branch);
        index.complete &&= values !== undefined && conjuncts(branch).includes(required);
        for (const value of values ?? []) remember(index.byValue, value, () => []).push(branch);
      }
      return index;
    });
  }
}
