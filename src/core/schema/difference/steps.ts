import { remember, type Scalar } from '../../model/index.js';
import { bothSides, type Place, pointerTo, type Side, type Sides, type Step } from '../document/place.js';
import type { Solver } from '../inclusion/solver.js';
import { type Constraint, conjuncts, type JsonType, type Term, type Terms } from '../inclusion/terms.js';
import { listValues, type Tag } from './change.js';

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

/** The current position in a walk through both schemas. */
export interface Position {
  terms: Sides<Term>;
  places: Sides<Place>;
  path: Step[];
  /** Turns a set of values at this position into the set of root values that have one of them here. */
  embed(term: Term): Term;
  /** The keys whose value is fixed on the way here. */
  given: { key: string; tag: Tag }[];
}

/** A key with more values than this is tried as a tag only if a wide union is indexed by it. */
const MAX_TAG_VALUES = 64;

/** The number of alternatives in the unions at the top of a term. */
function countChoices(term: Term): number {
  return conjuncts(term).reduce((sum, part) => sum + (part.op === 'or' ? part.parts.length : 0), 0);
}

function assumeTag(solver: Solver, position: Position, key: string, value: Scalar): Position {
  const { terms } = solver;
  const assume = (term: Term): Term =>
    terms.substitute(solver.unions.narrow(term, key, value), (atom, itself) => {
      if (atom.kind === 'required' && atom.key === key) return terms.always;
      const holds = atom.kind === 'property' && atom.key === key ? solver.accepts(atom.term, value) : undefined;
      return holds === undefined ? itself : holds ? terms.always : terms.never;
    });
  const step: Step = { kind: 'key', key };
  return {
    ...position,
    terms: bothSides((side) => assume(position.terms[side])),
    embed: (term) => position.embed(terms.and([term, somewhereAt(terms, step, terms.among([value]))])),
    given: [...position.given, { key, tag: { pointer: pointerTo([...position.path, step]), value } }],
  };
}

/**
 * One position for each value of the first key that picks a branch of a union or an `if` on the `rejecting` side.
 * `project` gives the values that the other side allows at a step.
 */
export function splitByTag(
  solver: Solver,
  position: Position,
  rejecting: Side,
  steps: Step[],
  project: (step: Step) => Term,
): Position[] {
  const term = position.terms[rejecting];
  for (const step of steps) {
    if (step.kind !== 'key' || position.given.some(({ key }) => key === step.key)) continue;
    const values = listValues(solver, project(step)) ?? [];
    if (values.length > MAX_TAG_VALUES && solver.unions.findTag(term)?.key !== step.key) continue;
    const cases = values.map((value) => assumeTag(solver, position, step.key, value));
    if (cases.some(({ terms }) => countChoices(terms[rejecting]) < countChoices(term))) return cases;
  }
  return [];
}
