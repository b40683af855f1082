import { type Cause, Undecided } from '../budget.js';
import {
  bothSides,
  declaredKeys,
  declares,
  enter,
  identifyPlace,
  listSteps,
  opposite,
  type Place,
  pointerTo,
  type Side,
  type Sides,
  type Step,
} from '../document/place.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Solver } from '../inclusion/solver.js';
import { conjuncts, disjuncts, type JsonType, type Term } from '../inclusion/terms.js';
import { compareOutlines, type Detail, isAboutWhole, type Tag } from './change.js';
import { findRenamedKeys, forbidOneSidedKeys } from './keys.js';
import {
  containerType,
  createProjector,
  everywhereAt,
  type Position,
  requiredKeys,
  somewhereAt,
  splitByTag,
} from './steps.js';

/** A change, and the place at which it is reported. */
export interface PlacedDetail {
  path: Step[];
  detail: Detail;
}

interface Container {
  path: Step[];
  places: Sides<Place>;
  required: Sides<Set<string>>;
  /** Old name to new name. */
  renames: Map<string, string>;
}

/** Both names of a key that was renamed. */
function findRename({ renames }: Container, key: string): Sides<string> | undefined {
  const [before, after] = [...renames].find((pair) => pair.includes(key)) ?? [];
  return before === undefined || after === undefined ? undefined : { before, after };
}

/** Classifies a change in whether a key is allowed or required. */
function classifyKey(container: Container, key: string, allowed: Sides<boolean>): PlacedDetail {
  const { places, required } = container;
  const pathTo = (name: string): Step[] => [...container.path, { kind: 'key', key: name }];
  const names = findRename(container, key);
  if (names)
    return { path: pathTo(names.after), detail: { kind: 'key-renamed', from: pointerTo(pathTo(names.before)) } };
  const path = pathTo(key);
  if (!allowed.before && declares(places.after, key)) {
    return { path, detail: { kind: 'key-added', required: required.after.has(key) } };
  }
  if (!allowed.after && declares(places.before, key)) {
    return { path, detail: { kind: 'key-removed', required: required.before.has(key) } };
  }
  if (allowed.before !== allowed.after) return { path, detail: { kind: 'key-allowed', allowed: allowed.after } };
  return { path, detail: { kind: 'key-required', required: required.after.has(key) } };
}

/** Only one side allows further keys or items at `step`. */
function classifyRest(step: Step): Detail {
  if (step.kind !== 'keys') return { kind: 'other-items' };
  return step.source === undefined ? { kind: 'other-keys' } : { kind: 'other-keys', pattern: step.source };
}

/** The keys that `term` requires, if it does nothing else. */
function listKeysRequiredBy(term: Term | undefined): string[] {
  const parts = term ? conjuncts(term) : [];
  const keys = parts.flatMap((part) => (part.op === 'atom' && part.atom.kind === 'required' ? [part.atom.key] : []));
  return keys.length === parts.length ? keys : [];
}

/** The keys that the unions and negations among `parts` speak of. */
function listCombinedKeys(parts: Term[]): string[] {
  const reached = new Set<Term>(parts.filter(({ op }) => op !== 'atom'));
  const keys = new Set<string>();
  for (const term of reached) {
    if (term.op !== 'atom') for (const part of term.op === 'not' ? [term.part] : term.parts) reached.add(part);
    else if (term.atom.kind === 'required' || term.atom.kind === 'property') keys.add(term.atom.key);
  }
  return [...keys].sort();
}

/** A change that no single member accounts for. */
function classifyCombination(path: Step[], terms: Sides<Term>, accepting: Side): Detail {
  const toPointers = (keys: string[]): string[] => keys.map((key) => pointerTo([...path, { kind: 'key', key }]));
  const unshared = bothSides((side) => {
    const shared = new Set(conjuncts(terms[opposite(side)]));
    return conjuncts(terms[side]).filter((part) => !shared.has(part));
  });
  const [only, ...others] = unshared[opposite(accepting)];
  const [first, second, ...more] = only && others.length === 0 ? disjuncts(only) : [];

  const [given, needed] = [
    listKeysRequiredBy(first?.op === 'not' ? first.part : undefined),
    listKeysRequiredBy(second),
  ];
  if (given.length > 0 && needed.length > 0 && more.length === 0) {
    return { kind: 'dependency', given: toPointers(given), needed: toPointers(needed) };
  }
  return {
    kind: 'combination',
    of: !second && first?.op === 'atom' && first.atom.kind === 'members' ? 'keys' : 'values',
    members: toPointers(listCombinedKeys([...unshared.before, ...unshared.after])),
  };
}

/** One way in which a side may accept what the other rejects. */
export interface Discrepancy extends PlacedDetail {
  when: Tag[];
  /** The root values that the other side certainly rejects because of this difference. */
  region: Term;
}

export interface Locator {
  solver: Solver;
  compilers: Sides<Compiler>;
  /** The side that accepts the values being searched for. The other side rejects them. */
  accepting: Side;
  /** Records the difference unless no value shows it or it is already known, and returns whether it did. */
  report(difference: Discrepancy): boolean;
  giveUp(path: Step[], cause: Cause): void;
}

const CONTAINERS: JsonType[] = ['object', 'array'];
/** A definition that is used in many places is reported at the first few. */
const MAX_VISITS = 16;
/** The share of the remaining steps that one parameter may use, so that a huge one leaves some for the next. */
const SHARE_OF_A_PARAMETER = 0.9;

/** Splits the difference between two schemas into one piece for each changed place. */
export function locate(context: Locator, whole: Sides<Term>, roots: Sides<Place>): void {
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
    if (visited > MAX_VISITS) return;
    open.add(key);
    for (const type of inside) {
      const restrict = (): Sides<Term> => bothSides((side) => terms.restrict(position.terms[side], type));
      isolate(position.path, () => terms.budget.descend(() => visitInside({ ...position, terms: restrict() }, type)));
    }
    open.delete(key);
  }

  /** Compares the values of a renamed key with those that it had under its old name. */
  function visitRenamed(parent: Position, names: Sides<string>, project: Sides<(step: Step) => Term>): void {
    const steps = bothSides((side): Step => ({ kind: 'key', key: names[side] }));
    const places = bothSides((side) => enter(parent.places[side], steps[side]));
    const views = bothSides((side) => ({ place: places[side], compiler: context.compilers[side] }));
    const forbid = (side: Side): Term =>
      forbidOneSidedKeys(views[side], views[opposite(side)], `${side} renamed`, false);
    visit({
      terms: bothSides((side) => terms.and([project[side](steps[side]), forbid(side)])),
      places,
      path: [...parent.path, steps.after],
      embed: (term) => parent.embed(somewhereAt(terms, steps[accepting], term)),
      given: parent.given,
    });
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
          report(position, region, () => (step.kind === 'key' ? classify(step.key) : classifyRest(step)));
          const names = step.kind === 'key' && findRename(container, step.key);
          return names ? visitRenamed(position, names, project) : undefined;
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
      if (required[accepting].has(key)) continue;
      report(position, terms.not(terms.required(key)), () => classify(key));
      const names = findRename(container, key);
      if (!names || required[accepting].has(names[accepting])) continue;
      report(position, terms.not(terms.or([terms.required(key), terms.required(names[accepting])])), () => ({
        path: [...position.path, { kind: 'key', key: names.after }],
        detail: { kind: 'key-required', required: rejecting === 'after' },
      }));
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
