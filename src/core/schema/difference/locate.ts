import { Undecided } from '../budget.js';
import type { Cause } from '../cause.js';
import {
  bothSides,
  declaredKeys,
  enter,
  identifyPlace,
  listSteps,
  opposite,
  type Place,
  type Side,
  type Sides,
  type Step,
} from '../document/place.js';
import { conjuncts } from '../inclusion/algebra.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Solver } from '../inclusion/solver/solver.js';
import type { JsonType, Term } from '../inclusion/terms.js';
import type { Detail, Tag } from './change.js';
import { classifyCombination, classifyKey, classifyRest, type PlacedDetail } from './member-change.js';
import { compareOutlines, isAboutWhole } from './outline.js';
import { type Position, splitByTag } from './position.js';
import { findRenamedKeys } from './renames.js';
import { containerType, createProjector, everywhereAt, requiredKeys, somewhereAt } from './steps.js';

/** One way in which a side may accept what the other rejects. */
export interface Difference extends PlacedDetail {
  when: Tag[];
  /** The root values that the other side certainly rejects because of this difference. */
  region: Term;
}

export interface Context {
  solver: Solver;
  compilers: Sides<Compiler>;
  /** The side that accepts the values being searched for. The other side rejects them. */
  accepting: Side;
  /** Records the difference unless no value shows it or it is already known, and returns whether it did. */
  report(difference: Difference): boolean;
  giveUp(path: Step[], cause: Cause): void;
}

const CONTAINERS: JsonType[] = ['object', 'array'];
/** A definition that is used in many places is reported at the first few. */
const MOST_VISITS = 16;
/** The share of the remaining steps that one parameter may use, so that a huge one leaves some for the next. */
const SHARE_OF_A_PARAMETER = 0.9;

/** Splits the difference between two schemas into one piece for each changed place. */
export function locate(context: Context, whole: Sides<Term>, roots: Sides<Place>): void {
  const { solver, accepting } = context;
  const { terms } = solver;
  const rejecting = opposite(accepting);
  const visits = new Map<string, number>();
  const open = new Set<string>();
  let confirmed = 0;

  /** Gives a place its own step budget, so that a hard one is reported as undecided and hides no other. */
  function isolate(path: Step[], work: () => void): void {
    const outcome = terms.budget.isolate(work, path.length === 1 ? SHARE_OF_A_PARAMETER : 1);
    if (outcome instanceof Undecided) context.giveUp(path, outcome.cause);
  }

  /** An optimisation: if the answer is undecided, the places inside are compared one by one. */
  const isSurelyEmpty = (term: Term): boolean | Undecided => terms.budget.isolate(() => solver.isEmpty(term));

  function report(position: Position, region: Term, classify: () => Detail | PlacedDetail): void {
    isolate(position.path, () => {
      if (solver.isEmpty(terms.and([position.terms[accepting], region]))) return;
      const found = classify();
      const placed = 'detail' in found ? found : { path: position.path, detail: found };
      if (context.report({ ...placed, when: position.given.map(({ tag }) => tag), region: position.embed(region) }))
        confirmed++;
    });
  }

  function visit(position: Position): void {
    // A change inside a recursive definition is reported at its outermost place only.
    const key = `${identifyPlace(position.places.before)} ${identifyPlace(position.places.after)}`;
    const beyond = terms.without(position.terms[accepting], position.terms[rejecting]);
    const same = open.has(key) || isSurelyEmpty(beyond);
    if (same === true) return;
    // If this side accepts any value, that is one change, not one for each constraint that the other side has inside.
    const containers = position.terms[accepting] === terms.always && position.path.length > 0 ? [] : CONTAINERS;
    const shared = containers.filter(
      (type) => isSurelyEmpty(terms.and([position.terms[rejecting], terms.type(type)])) !== true,
    );
    const outside = shared.map((type) =>
      terms.and([terms.type(type), ...conjuncts(terms.restrict(position.terms[rejecting], type)).filter(isAboutWhole)]),
    );
    report(position, terms.not(terms.or([position.terms[rejecting], ...outside])), () =>
      compareOutlines(solver, position.terms),
    );
    const inside = shared.filter(
      (type) => same instanceof Undecided || isSurelyEmpty(terms.and([beyond, terms.type(type)])) !== true,
    );
    const innermost = Object.values(position.places)
      .map(({ document, nodes }) => document.nodes.get([...nodes].at(-1) ?? {})?.index)
      .join();
    const visited = (visits.get(innermost) ?? 0) + 1;
    visits.set(innermost, visited);
    if (visited > MOST_VISITS) return;
    open.add(key);
    for (const type of inside) {
      const restrict = (): Sides<Term> => bothSides((side) => terms.restrict(position.terms[side], type));
      isolate(position.path, () => terms.budget.descend(() => visitInside({ ...position, terms: restrict() }, type)));
    }
    open.delete(key);
  }

  function visitInside(position: Position, type: JsonType): void {
    if (
      type === 'object' &&
      position.terms[accepting] === terms.always &&
      position.path.length > 0 &&
      declaredKeys(position.places[rejecting]).size > 0
    ) {
      return report(position, terms.without(terms.type(type), position.terms[rejecting]), () => ({ kind: 'shape' }));
    }
    const project = bothSides((side) => createProjector(solver, position.terms[side]));
    const required = bothSides((side) => requiredKeys(position.terms[side]));
    const container = {
      ...position,
      required,
      renames: findRenamedKeys(context.compilers, position.places),
    };
    const steps = listSteps(Object.values(position.places)).filter((step) => containerType(step) === type);
    const classify = (key: string): PlacedDetail =>
      classifyKey(
        container,
        key,
        bothSides((side) => !solver.isEmpty(project[side]({ kind: 'key', key }))),
      );
    /** What the rejecting side demands of each member on its own. */
    const demands = [terms.type(type), ...conjuncts(position.terms[rejecting]).filter(isAboutWhole)];

    for (const step of steps) {
      const inner = bothSides((side) => project[side](step));
      demands.push(everywhereAt(terms, step, inner[rejecting]));
      if (inner.before === inner.after) continue;
      const path = [...position.path, step];
      isolate(path, () => {
        if (solver.isEmpty(inner[rejecting])) {
          const region = somewhereAt(terms, step, terms.always);
          return report(position, region, () => (step.kind === 'key' ? classify(step.key) : classifyRest(step)));
        }
        visit({
          terms: inner,
          places: bothSides((side) => enter(position.places[side], step)),
          path,
          embed: (term) => position.embed(somewhereAt(terms, step, term)),
          given: position.given,
        });
      });
    }
    for (const key of required[rejecting]) {
      demands.push(terms.required(key));
      if (!required[accepting].has(key)) report(position, terms.not(terms.required(key)), () => classify(key));
    }

    const combined = terms.without(terms.and(demands), position.terms[rejecting]);
    if (solver.isEmpty(terms.and([position.terms[accepting], combined]))) return;
    const found = confirmed;
    // In a tagged union or under `if`, a change can be located only for a given value of the tag.
    for (const one of splitByTag(solver, position, rejecting, steps, project[accepting])) {
      if (one.terms[rejecting] === terms.never || one.terms.before === one.terms.after) continue;
      isolate(position.path, () => visitInside(one, 'object'));
    }
    if (confirmed > found) return;
    report(position, combined, () => classifyCombination(position.path, position.terms, accepting));
  }

  visit({ terms: whole, places: roots, path: [], embed: (term) => term, given: [] });
}
