import type { Scalar } from '../../model/index.js';
import { bothSides, type Place, pointerTo, type Side, type Sides, type Step } from '../document/place.js';
import { conjuncts } from '../inclusion/algebra.js';
import type { Solver } from '../inclusion/solver/solver.js';
import type { Term } from '../inclusion/terms.js';
import type { Tag } from './change.js';
import { listValues } from './outline.js';
import { somewhereAt } from './steps.js';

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
const MOST_TAG_VALUES = 64;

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
    if (values.length > MOST_TAG_VALUES && solver.unions.findTag(term)?.key !== step.key) continue;
    const cases = values.map((value) => assumeTag(solver, position, step.key, value));
    if (cases.some(({ terms }) => countChoices(terms[rejecting]) < countChoices(term))) return cases;
  }
  return [];
}
