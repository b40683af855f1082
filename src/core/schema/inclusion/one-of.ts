import type { Scalar } from '../../model/index.js';
import { conjuncts } from './algebra.js';
import { findEnum, listTags } from './tagged-unions.js';
import type { Term, Terms } from './terms.js';

type Listed = ReadonlySet<Scalar> | undefined;

function areDisjoint(sets: Listed[]): boolean {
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
