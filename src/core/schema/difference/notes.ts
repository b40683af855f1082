import {
  asList,
  canonical,
  formatJson,
  groupBy,
  isObject,
  type Json,
  type JsonObject,
  listSubschemas,
  sameJson,
  toPointer,
} from '../../model/index.js';
import { type Cause, Undecided } from '../budget.js';
import {
  bothSides,
  declaredKeys,
  declares,
  enter,
  expandPlace,
  identifyPlace,
  listSteps,
  opposite,
  type Place,
  pointerTo,
  SIDES,
  type Sides,
  type Step,
} from '../document/place.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Solver } from '../inclusion/solver.js';
import { listTags } from '../inclusion/unions.js';
import type { NoteChange, SchemaChange, Tag } from './change.js';
import { findRenamedKeys } from './keys.js';
import { compareUnplacedNotes, identifyNote, listNotes, type Names, type Note, toNoteChanges } from './note.js';
import { compareOpenness, compareStatements, indexChanges, mixesMembers, type Restatement } from './restatements.js';
import { createProjector, requiredKeys } from './steps.js';

interface Branch {
  schema: Json;
  place: Place;
  /** `then`, `else`, or `union`. */
  role: string;
  /**
   * The constant properties that distinguish the branch from its siblings. Their pointers are relative to the branch.
   */
  tags: Tag[];
}

function findTags(compiler: Compiler, branch: Json): Tag[] {
  return [...listTags(compiler.term(branch))].flatMap(([key, [value = null, ...others]]) =>
    others.length === 0 ? [{ pointer: toPointer([key]), value }] : [],
  );
}

/** The outermost alternatives at a place. A union with a single branch does not count. */
function listBranches(compiler: Compiler, { document, schemas, nodes }: Place): Branch[] {
  const all = [...nodes].flatMap((node): [string, Json | undefined][] => [
    ...[node.anyOf, node.oneOf]
      .map(asList)
      .flatMap((list) => (list.length > 1 ? list.map((one): [string, Json] => ['union', one]) : [])),
    ['then', node.then],
    ['else', node.else],
  ]);
  const present = all.filter((entry): entry is [string, Json] => entry[1] !== undefined);
  if (present.length === 0) return [];
  const outer = [...expandPlace(document, schemas, new Set(present.map(([, schema]) => schema))).nodes];
  const outermost = new Set(
    outer.flatMap((node) => [...asList(node.anyOf), ...asList(node.oneOf), node.then, node.else]),
  );
  return present.flatMap(([role, schema]) => {
    const place = outermost.has(schema) && expandPlace(document, [schema]);
    return place ? [{ schema, place, role, tags: findTags(compiler, schema) }] : [];
  });
}

/** Pairs the branches of both sides by what they accept, or else by their tags or their type. Ties stay unpaired. */
function pairBranches(compilers: Sides<Compiler>, places: Sides<Place>): Sides<Branch>[] {
  const left = bothSides((side) => new Set(listBranches(compilers[side], places[side])));
  const pairs: Sides<Branch>[] = [];
  const signatures = [
    (branch: Branch, compiler: Compiler): string => String(compiler.term(branch.schema).id),
    ({ tags }: Branch): string => canonical(tags),
    ({ place, tags }: Branch): string => canonical([tags, [...place.nodes].flatMap((node) => node.type ?? [])]),
  ];
  for (const signature of signatures) {
    const groups = bothSides((side) =>
      groupBy(left[side], (branch) => `${branch.role} ${signature(branch, compilers[side])}`),
    );
    for (const [key, [before, ...rivals]] of groups.before) {
      const [after, ...others] = groups.after.get(key) ?? [];
      if (!after || rivals.length + others.length > 0) continue;
      pairs.push({ before, after });
      left.before.delete(before);
      left.after.delete(after);
    }
  }
  return pairs;
}

/** The context of one branch of a union, while it is compared without its siblings. */
interface BranchView {
  /** What else applies at the same place. A note that moved there has not changed. */
  around: Sides<Place[]>;
  tags: Tag[];
}

interface NoteComparison {
  solver: Solver;
  compilers: Sides<Compiler>;
  /** The changes to the values that the schemas accept. */
  changes: SchemaChange[];
  names: Names;
  giveUp(path: Step[], cause: Cause): void;
}

const notesAt = ({ document, nodes }: Place): Note[] => listNotes(document, nodes);

/** A shortcut, since most parts of two versions are identical. */
function isSameText({ before, after }: Sides<Place>): boolean {
  const text = formatJson(before.schemas);
  return text === formatJson(after.schemas) && !text.includes('"$ref"');
}

function findChangedNotes(places: Sides<Place>, branch: BranchView | undefined): Sides<Note[]> {
  const notes = bothSides((side) => notesAt(places[side]));
  const known = bothSides(
    (side) => new Set([...notes[side], ...(branch?.around[side].flatMap(notesAt) ?? [])].map(identifyNote)),
  );
  return bothSides((side) => notes[side].filter((note) => !known[opposite(side)].has(identifyNote(note))));
}

/** Of several defaults for one value, such as one beside a `$ref` and its target's, the outermost counts. */
function compareOutermostDefaults(places: Sides<Place>): Sides<Note[]> {
  const isPlain = ({ nodes }: Place): boolean => ![...nodes].some((node) => node.anyOf || node.oneOf || node.if);
  const first = bothSides((side) =>
    isPlain(places[side]) && places[side].schemas.length === 1
      ? notesAt(places[side]).find(({ keyword }) => keyword === 'default')
      : undefined,
  );
  const { before, after } = first;
  return before && after && !sameJson(before.value, after.value)
    ? { before: [before], after: [after] }
    : { before: [], after: [] };
}

/** Keeps a change in a branch only where it says more than the change to the whole place. */
function mergeBranchChanges(ofWhole: NoteChange[], ofBranches: NoteChange[]): NoteChange[] {
  const identify = ({ pointer, keyword }: NoteChange): string => `${keyword} ${pointer}`;
  const byKey = groupBy(new Map(ofBranches.map((change) => [formatJson(change), change])).values(), identify);
  const wholes = ofWhole.filter((whole) => {
    const parts = byKey.get(identify(whole)) ?? [];
    if (parts.every(({ values }) => sameJson(values, whole.values))) return byKey.delete(identify(whole)) || true;
    const covered = bothSides((side) => new Set(parts.flatMap(({ values }) => values[side].map(canonical))));
    return SIDES.some((side) => whole.values[side].some((value) => !covered[side].has(canonical(value))));
  });
  return [...wholes, ...[...byKey.values()].flat()];
}

/** An object that no value fits has no example for a change in its members. Yields the step to each changed one. */
function* findHiddenChanges({ solver, compilers }: NoteComparison, places: Sides<Place>): Generator<[Step, Cause]> {
  const { terms } = solver;
  if (SIDES.some((side) => declaredKeys(places[side]).size === 0)) return;
  const whole = bothSides((side) => terms.or(places[side].schemas.map((schema) => compilers[side].term(schema))));
  if (whole.before === whole.after) return;
  if (!SIDES.every((side) => terms.budget.isolate(() => solver.isEmpty(whole[side])) === true)) return;
  const objects = bothSides((side) => terms.restrict(whole[side], 'object'));
  const project = bothSides((side) => createProjector(solver, objects[side]));
  const subject = [...requiredKeys(objects.after)].find((key) => solver.isEmpty(project.after({ kind: 'key', key })));
  for (const step of listSteps(Object.values(places))) {
    if (!solver.areEqual(project.before(step), project.after(step)))
      yield [step, subject === undefined ? { kind: 'object-impossible' } : { kind: 'required-impossible', subject }];
  }
}

/** Compares notes by the place that they describe, so that a `$ref` or a union around them changes nothing. */
export function compareNotes(comparison: NoteComparison, roots: Sides<Place>): NoteChange[] {
  const { solver, compilers, names, giveUp } = comparison;
  const { budget } = solver.terms;
  const isAccountedFor = indexChanges(comparison.changes);
  const [ofWhole, ofBranches]: [NoteChange[], NoteChange[]] = [[], []];
  const seen = new Set<string>();
  const placed = new Set<JsonObject>();

  function markPlaced(schema: Json): void {
    if (!isObject(schema)) return;
    placed.add(schema);
    for (const [, inner] of listSubschemas(schema)) markPlaced(inner);
  }

  function restate(places: Sides<Place>, path: Step[], mixed?: string, branch?: BranchView): Restatement[] {
    const pointer = pointerTo(path);
    const isShared = SIDES.every((side) => places[side].nodes.size > 0);
    const openness = isShared ? compareOpenness(places, path.length === 0, branch?.around) : [];
    if (isAccountedFor(pointer, mixed)) return openness;
    for (const [step, cause] of findHiddenChanges(comparison, places)) giveUp([...path, step], cause);
    const restated = compareStatements(solver, compilers, places, branch?.around);
    return [...openness, ...restated.filter(({ keyword }) => !isAccountedFor(pointer, mixed, keyword))];
  }

  /** `mixedAbove` is the pointer of the outermost place on the way here that `mixesMembers`. */
  function visit(places: Sides<Place>, path: Step[], mixedAbove?: string, branch?: BranchView): void {
    if (isSameText(places)) return [...places.before.schemas, ...places.after.schemas].forEach(markPlaced);
    const identity = `${identifyPlace(places.before)} ${identifyPlace(places.after)} ${branch !== undefined}`;
    if (places.before.nodes.size + places.after.nodes.size === 0 || seen.has(identity)) return;
    seen.add(identity);
    for (const { nodes } of Object.values(places)) for (const node of nodes) placed.add(node);
    const found = branch ? ofBranches : ofWhole;
    const when = branch?.tags ?? [];
    const report = (only: Sides<Note[]>, at: Step[]): void => {
      if (only.before.length + only.after.length > 0)
        found.push(...toNoteChanges(only, { pointer: pointerTo(at), when }, names));
    };
    const mixed = mixedAbove ?? (Object.values(places).some(mixesMembers) ? pointerTo(path) : undefined);
    for (const one of restate(places, path, mixed, branch)) found.push({ ...one, pointer: pointerTo(path), when });
    const changed = findChangedNotes(places, branch);
    report(changed, path);
    if (![...changed.before, ...changed.after].some(({ keyword }) => keyword === 'default'))
      report(compareOutermostDefaults(places), path);

    const renames = findRenamedKeys(compilers, places);
    const oldNames = new Map([...renames].map(([from, to]) => [to, from]));
    for (const step of listSteps(Object.values(places))) {
      budget.spend((places.before.nodes.size + places.after.nodes.size) / 2);
      if (step.kind === 'key' && renames.has(step.key)) continue;
      const steps: Sides<Step> = {
        before: step.kind === 'key' ? { kind: 'key', key: oldNames.get(step.key) ?? step.key } : step,
        after: step,
      };
      if (step.kind === 'key') {
        const declared = bothSides((side) =>
          [places[side], ...(branch?.around[side] ?? [])].some((place) => declares(place, step.key)),
        );
        const name: Note = { kind: 'name', keyword: 'properties', value: step.key, origin: '' };
        report(
          bothSides((side) => (declared[side] && !declared[opposite(side)] ? [name] : [])),
          [...path, step],
        );
      }
      const inner = bothSides((side) => enter(places[side], steps[side]));
      const around = branch && bothSides((side) => branch.around[side].map((place) => enter(place, steps[side])));
      const outcome = budget.isolate(() =>
        budget.descend(() => visit(inner, [...path, step], mixed, branch && around && { ...branch, around })),
      );
      if (outcome instanceof Undecided) giveUp([...path, step], outcome.cause);
    }
    visitBranches(places, path, mixed, branch);
  }

  /**
   * Compares a union branch by branch. As a whole, it would hide a note that one branch lost and a sibling still has.
   */
  function visitBranches(places: Sides<Place>, path: Step[], mixed?: string, outer?: BranchView): void {
    const pairs = pairBranches(compilers, places);
    if (pairs.length === 0) return;
    const around = bothSides((side) => {
      const { document, schemas } = places[side];
      return [
        ...(outer?.around[side] ?? []),
        expandPlace(document, schemas, new Set(pairs.map((pair) => pair[side].schema))),
      ];
    });
    for (const pair of pairs) {
      const tags = pair.after.tags.map(({ pointer, value }) => ({ pointer: pointerTo(path) + pointer, value }));
      const branch = { around, tags: tags.length > 0 ? tags : (outer?.tags ?? []) };
      budget.descend(() => visit({ before: pair.before.place, after: pair.after.place }, path, mixed, branch));
    }
  }

  visit(roots, []);
  const documents = bothSides((side) => roots[side].document);
  return [...mergeBranchChanges(ofWhole, ofBranches), ...compareUnplacedNotes(documents, placed, names)];
}
