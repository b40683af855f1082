import { remember } from '../../model/index.js';
import type { Step } from '../document/place.js';
import type { Solver } from '../inclusion/solver/solver.js';
import type { Constraint, JsonType, Term, Terms } from '../inclusion/terms.js';

export function containerType(step: Step): JsonType {
  return step.kind === 'key' || step.kind === 'keys' ? 'object' : 'array';
}

function matchKeys(terms: Terms, { source, declared, patterns }: Step & { kind: 'keys' }): Term {
  const within =
    source === undefined ? terms.not(terms.or(patterns.map((other) => terms.pattern(other)))) : terms.pattern(source);
  return terms.without(within, terms.among(declared));
}

/** The containers whose members at `step`, if any, are all in `term`. */
export function everywhereAt(terms: Terms, step: Step, term: Term): Term {
  if (term === terms.always) return term;
  switch (step.kind) {
    case 'key':
      return terms.property(step.key, term);
    case 'keys':
      return terms.members(matchKeys(terms, step), term);
    case 'index':
      return terms.item(step.index, term);
    case 'items':
      return terms.rest(step.from, term);
  }
}

/** The containers with at least one member at `step` that is in `term`. */
export function somewhereAt(terms: Terms, step: Step, term: Term): Term {
  return terms.not(everywhereAt(terms, step, terms.not(term)));
}

/**
 * Returns a function that gives the values that `container`, a term for objects or for arrays, allows at a step. The
 * result may be too large but never too small, so a value outside it is certainly rejected.
 */
export function createProjector(solver: Solver, container: Term): (step: Step) => Term {
  const { terms } = solver;

  // Indexes the parts by key, or an object with many properties would be scanned once for each of them.
  const indexes = new Map<Term, Map<string | undefined, Term[]>>();
  const relevant = (term: Term & { parts: Term[] }, step: Step): Term[] => {
    const index = remember(indexes, term, () => {
      const made = new Map<string | undefined, Term[]>();
      for (const part of term.parts) {
        const key = part.op === 'atom' && 'key' in part.atom ? part.atom.key : undefined;
        remember(made, key, () => []).push(part);
      }
      return made;
    });
    return [...(index.get(undefined) ?? []), ...((step.kind === 'key' && index.get(step.key)) || [])];
  };

  function covers(atom: Constraint, step: Step): boolean {
    if (atom.kind === 'property') return step.kind === 'key' && step.key === atom.key;
    if (atom.kind === 'item') return step.kind === 'index' && step.index === atom.index;
    if (atom.kind === 'rest')
      return (step.kind === 'index' ? step.index : step.kind === 'items' ? step.from : -1) >= atom.from;
    if (atom.kind !== 'members') return false;
    if (step.kind === 'key') return solver.accepts(atom.keys, step.key) === true;
    return (
      step.kind === 'keys' &&
      solver.isEmpty(terms.and([terms.type('string'), matchKeys(terms, step), terms.not(atom.keys)]))
    );
  }

  return (step) => {
    const memo = new Map<Term, Term>();
    const project = (term: Term): Term =>
      remember(memo, term, () => {
        if (term.op === 'not') return terms.always;
        if (term.op === 'atom') return 'term' in term.atom && covers(term.atom, step) ? term.atom.term : terms.always;
        return terms[term.op]((term.op === 'and' ? relevant(term, step) : term.parts).map(project));
      });
    return project(container);
  };
}

/** The keys that a term for objects requires in all its branches. */
export function requiredKeys(term: Term, memo = new Map<Term, Set<string>>()): Set<string> {
  return remember(memo, term, () => {
    if (term.op === 'not') return new Set();
    if (term.op === 'atom') return new Set(term.atom.kind === 'required' ? [term.atom.key] : []);
    const sets = term.parts.map((part) => requiredKeys(part, memo));
    if (term.op === 'and') return new Set(sets.flatMap((set) => [...set]));
    return new Set([...(sets[0] ?? [])].filter((key) => sets.every((set) => set.has(key))));
  });
}
