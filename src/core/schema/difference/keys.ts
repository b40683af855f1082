import {
  extractWords,
  isObject,
  isValidationKeyword,
  type Json,
  listEntries,
  overlap,
  remember,
  toPointer,
} from '../../model/index.js';
import { Undecided } from '../budget.js';
import {
  bothSides,
  declaredKeys,
  declares,
  enter,
  identifyPlace,
  listMembers,
  listSteps,
  matchPatternProperties,
  opposite,
  type Place,
  type Sides,
  toSegment,
} from '../document/place.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Term } from '../inclusion/terms.js';
import { everywhereAt } from './steps.js';

// An open object accepts any key, so to a validator a new `overwrite: boolean` is a narrowing. To a reviewer it is a
// new power. So a key that only one side declares counts as forbidden on the other side, provided that side lists its
// properties or is the root.

function constrains(schema: Json | undefined): boolean {
  return isObject(schema) && Object.keys(schema).some(isValidationKeyword);
}

function forbids(place: Place, key: string, atRoot: boolean): boolean {
  if (declares(place, key)) return false;
  const nodes = [...place.nodes];
  return (
    (atRoot || nodes.some((node) => listEntries(node.properties).length > 0)) &&
    !nodes.some((node) => constrains(node.additionalProperties) || constrains(node.unevaluatedProperties)) &&
    !nodes.some((node) => matchPatternProperties(node, key).length > 0)
  );
}

/** A place together with the compiler of its document. */
interface Viewpoint {
  place: Place;
  compiler: Compiler;
}

/**
 * A term that forbids, at any depth, the properties that only `other` declares. `name` keeps the two sides' terms
 * apart.
 */
export function forbidOneSidedKeys(mine: Viewpoint, other: Viewpoint, name: string, isRoot = true): Term {
  const { terms } = mine.compiler;
  const made = new Map<string, Term>();
  let forbidsAny = false;
  const meaning = (compiler: Compiler, place: Place): Term =>
    terms.or(place.schemas.map((schema) => compiler.term(schema)));

  function at(here: Place, there: Place, atRoot: boolean): Term {
    if (there.nodes.size === 0 || (here.nodes.size === 0 && !atRoot)) return terms.always;
    if (meaning(mine.compiler, here) === meaning(other.compiler, there)) return terms.always;
    const key = `${name} ${atRoot} ${identifyPlace(here)} ${identifyPlace(there)}`;
    const known = made.get(key);
    if (known) return known;
    made.set(
      key,
      terms.link(key, () => term),
    );
    const found = terms.budget.isolate(() => terms.budget.descend(() => forbidInside(here, there, atRoot)));
    forbidsAny ||= found instanceof Undecided;
    const term: Term = found instanceof Undecided ? terms.opaque(key, found.cause) : found;
    made.set(key, term);
    return term;
  }

  function forbidInside(here: Place, there: Place, atRoot: boolean): Term {
    const steps = listSteps([here, there]);
    terms.budget.spend((steps.length * (here.nodes.size + there.nodes.size)) / 2);
    const forbidden = [...declaredKeys(there)].filter((key) => forbids(here, key, atRoot));
    forbidsAny ||= forbidden.length > 0;
    return terms.and([
      ...forbidden.map((key) => terms.property(key, terms.never)),
      ...steps.map((step) => everywhereAt(terms, step, at(enter(here, step), enter(there, step), false))),
    ]);
  }

  const whole = at(mine.place, other.place, isRoot);
  // In a recursive schema, a term that forbids nothing does not simplify to `always` by itself.
  return forbidsAny ? whole : terms.always;
}

/** The pointer of a key in `value` that `other` declares, and that counts as forbidden at `place`. */
export function findOneSidedKey(value: Json, place: Place, other: Place, path: string[] = []): string | undefined {
  if (place.nodes.size === 0 && path.length > 0) return undefined;
  for (const [step, member] of listMembers(value)) {
    const here = [...path, toSegment(step)];
    if (step.kind === 'key' && declares(other, step.key) && forbids(place, step.key, path.length === 0)) {
      return toPointer(here);
    }
    const inner = typeof member === 'object' && findOneSidedKey(member, enter(place, step), enter(other, step), here);
    if (inner) return inner;
  }
  return undefined;
}

const MAX_CANDIDATES = 50;
const MIN_SCORE = 0.5;

interface Parameter {
  key: string;
  term: Term;
  required: boolean;
  isSwitch: boolean;
  name: Set<string>;
  prose: Set<string>;
}

/** The parameters at a place that changed their name: old name to new. */
export function findRenamedKeys(compilers: Sides<Compiler>, places: Sides<Place>): Map<string, string> {
  const keys = bothSides((side) =>
    [...declaredKeys(places[side])].filter((key) => !declares(places[opposite(side)], key)),
  );
  const renames = new Map<string, string>();
  const sizes = [keys.before.length, keys.after.length];
  if (sizes.some((size) => size === 0 || size > MAX_CANDIDATES)) return renames;
  const { before, after } = bothSides((side) =>
    keys[side].map((key) => readParameter(compilers[side], places[side], key)),
  );
  const isAlone = (one: Parameter): boolean =>
    [before, after].every((side) => side.filter((other) => haveSameSchema(one, other)).length === 1);
  const pairs = before
    .flatMap((old) => after.map((next) => ({ old, next, score: scoreRename(old, next, isAlone(old)) })))
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score);
  for (const { old, next } of pairs) {
    if (![...renames.values()].includes(next.key)) remember(renames, old.key, () => next.key);
  }
  return renames;
}

function readParameter(compiler: Compiler, place: Place, key: string): Parameter {
  const { schemas, nodes } = enter(place, { kind: 'key', key });
  const descriptions = [...nodes].map(({ description }) => (typeof description === 'string' ? description : ''));
  return {
    key,
    term: compiler.terms.or(schemas.map((schema) => compiler.term(schema))),
    required: [...place.nodes].some(({ required }) => Array.isArray(required) && required.includes(key)),
    isSwitch: [...nodes].some(({ type }) => type === 'boolean'),
    name: new Set(extractWords(key)),
    prose: new Set(extractWords(descriptions.join(' '))),
  };
}

const haveSameSchema = (a: Parameter, b: Parameter): boolean => a.term === b.term && a.required === b.required;

/**
 * A name in another style is a rename, and a change to its schema is reported beside it. Any other rename must keep the
 * schema and the meaning. Without descriptions it is enough that no other parameter with that schema came or went,
 * except for optional switches: `dryRun` to `force` is no rename.
 */
function scoreRename(old: Parameter, next: Parameter, alone: boolean): number {
  if ([...old.name].join('') === [...next.name].join('')) return 3;
  if (!haveSameSchema(old, next)) return 0;
  const name = overlap(old.name, next.name);
  if (old.prose.size + next.prose.size > 0) return name === 1 ? 2 : overlap(old.prose, next.prose) + name / 10;
  return alone && (old.required || !old.isSwitch) ? 1 : name;
}
