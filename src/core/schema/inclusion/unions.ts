import { remember, type Scalar } from '../../model/index.js';
import { conjuncts, type Term, type Terms } from './terms.js';

/** The branches of a union, by the values that they list for one key. */
interface TagIndex {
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
function findEnum(term: Term): ReadonlySet<Scalar> | undefined {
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
  private readonly indexes = new Map<string, TagIndex>();
  private readonly keys = new Map<Term, string | undefined>();

  constructor(private readonly terms: Terms) {}

  /** The discriminating key of a union of at least `WIDE` branches among the conjuncts of `term`. */
  findTag(term: Term): { key: string; index: TagIndex } | undefined {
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

  private index(union: Term & { parts: Term[] }, key: string): TagIndex {
    return remember(this.indexes, `${union.id} ${key}`, () => {
      this.terms.budget.spend(union.parts.length);
      const index: TagIndex = { byValue: new Map(), others: [], complete: true };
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

type AllowedValues = ReadonlySet<Scalar> | undefined;

function areDisjoint(sets: AllowedValues[]): boolean {
  const values = sets.flatMap((set) => [...(set ?? [])]);
  return !sets.includes(undefined) && new Set(values).size === values.length;
}

function listRequiredKeys(branch: Term): string[] {
  return conjuncts(branch).flatMap((part) =>
    part.op === 'atom' && part.atom.kind === 'required' ? part.atom.key : [],
  );
}

/** Whether the value of one required key tells the branches apart. */
function haveDistinctTags(branches: Term[]): boolean {
  const tags = branches.map(listTags);
  return [...(tags[0]?.keys() ?? [])].some(
    (key) =>
      areDisjoint(tags.map((own) => own.get(key))) && branches.every((one) => listRequiredKeys(one).includes(key)),
  );
}

/** Whether each branch requires a key that all the others forbid, as in a Rust enum that serde tags externally. */
function haveDistinctKeys(terms: Terms, branches: Term[]): boolean {
  const allowing = new Map<Scalar, number>();
  for (const branch of branches) {
    const [allowed] = conjuncts(branch).flatMap((part) => {
      const isClosing = part.op === 'atom' && part.atom.kind === 'members' && part.atom.term === terms.never;
      return (isClosing && 'keys' in part.atom && findEnum(terms.not(part.atom.keys))) || [];
    });
    if (!allowed || !listRequiredKeys(branch).every((key) => allowed.has(key))) return false;
    for (const key of allowed) allowing.set(key, (allowing.get(key) ?? 0) + 1);
  }
  return branches.every((branch) => listRequiredKeys(branch).some((key) => allowing.get(key) === 1));
}

/** Splits the branches in halves, so that the term grows as n log n. */
function atMostOne(terms: Terms, branches: Term[]): Term {
  if (branches.length < 2) return terms.always;
  const [left, right] = [branches.slice(0, branches.length >> 1), branches.slice(branches.length >> 1)];
  const both = terms.and([terms.or(left), terms.or(right)]);
  return terms.and([terms.not(both), atMostOne(terms, left), atMostOne(terms, right)]);
}

export function exactlyOne(terms: Terms, branches: Term[]): Term {
  if (areDisjoint(branches.map(findEnum))) return terms.or(branches);
  const object = terms.type('object');
  const tagged = haveDistinctTags(branches) || haveDistinctKeys(terms, branches);
  if (tagged && branches.every((branch) => conjuncts(branch).includes(object))) return terms.or(branches);
  // Sorted, so that the order of the branches changes nothing.
  const apart = atMostOne(
    terms,
    branches.toSorted((a, b) => a.id - b.id),
  );
  return terms.and([terms.or(branches), tagged ? terms.or([object, apart]) : apart]);
}
