import { canonical, type Json, type JsonObject, keysOfPointer, own, pointerOf } from '../json.js';
import { groupBy } from '../maps.js';
import { quote } from '../text.js';
import type { Compiler } from './compile.js';
import { subjectOf } from './describe.js';
import { type Document, isKnownDialect, understands } from './document.js';
import { isKnownFormat } from './formats.js';
import { PROSE, SETTINGS } from './keywords.js';
import {
  bothSides,
  declares,
  enter,
  identityOf,
  opposite,
  type Place,
  type Sides,
  type Step,
  segmentOf,
  stepsFrom,
} from './place.js';
import { renamedKeys } from './renames.js';

/** A change to what a schema says besides which values it accepts. */
export interface NoteChange {
  /** `name` is a property that only one side declares. */
  kind: 'prose' | 'setting' | 'unknown' | 'name';
  keyword: string;
  pointer: string;
  /** How a sentence names the place; empty for the root. */
  subject: string;
  /** The values that only that side has. */
  values: Sides<Json[]>;
}

function kindOf(document: Document, keyword: string, value: Json): NoteChange['kind'] | undefined {
  if (PROSE.has(keyword)) return 'prose';
  if (SETTINGS.has(keyword) || (keyword === 'format' && !isKnownFormat(value))) return 'setting';
  if (keyword === '$schema') return isKnownDialect(value) ? undefined : 'unknown';
  return understands(document, keyword) ? undefined : 'unknown';
}

interface Note {
  kind: NoteChange['kind'];
  keyword: string;
  value: Json;
  node: JsonObject;
}

function notesOf(document: Document, nodes: Iterable<JsonObject>): Note[] {
  return [...nodes].flatMap((node) =>
    Object.entries(node).flatMap(([keyword, value]) => {
      const kind = kindOf(document, keyword, value);
      return kind ? [{ kind, keyword, value, node }] : [];
    }),
  );
}

const identityOfNote = ({ keyword, value }: Note): string => canonical([keyword, value]);

/** The changes made by the notes that only one side has. */
function changesOf(only: Sides<Note[]>, pointer: string, subject: string): NoteChange[] {
  return [...groupBy([...only.before, ...only.after], ({ keyword }) => keyword)].map(([keyword, [{ kind }]]) => {
    const values = bothSides((side) => {
      const found = only[side].filter((note) => note.keyword === keyword);
      return [...new Map(found.map(({ value }) => [canonical(value), value])).values()];
    });
    return { kind, keyword, pointer, subject, values };
  });
}

function unmatched(notes: Sides<Note[]>, identify: Sides<(note: Note) => string>): Sides<Note[]> {
  const known = bothSides((side) => new Set(notes[side].map(identify[side])));
  return bothSides((side) => notes[side].filter((note) => !known[opposite(side)].has(identify[side](note))));
}

/** Compares notes by the place that they describe, so that a `$ref` or a union around them changes nothing. */
export function compareNotes(compilers: Sides<Compiler>, roots: Sides<Place>): NoteChange[] {
  const { budget } = compilers.before.terms;
  const changes: NoteChange[] = [];
  const seen = new Set<string>();
  const placed = new Set<JsonObject>();

  function visit(places: Sides<Place>, path: Step[]): void {
    const identity = `${identityOf(places.before)} ${identityOf(places.after)}`;
    if (identity === ' ' || seen.has(identity)) return;
    seen.add(identity);
    for (const { nodes } of Object.values(places)) for (const node of nodes.keys()) placed.add(node);
    changes.push(...changesOf(changedAt(places), pointerOf(path.map(segmentOf)), subjectOf(path, '')));

    const renames = renamedKeys(compilers, places);
    const oldNames = new Map([...renames].map(([from, to]) => [to, from]));
    for (const step of stepsFrom(Object.values(places))) {
      budget.spend((places.before.nodes.size + places.after.nodes.size) / 2);
      if (step.kind === 'key' && renames.has(step.key)) continue;
      const inner = [...path, step];
      const old: Step = step.kind === 'key' ? { kind: 'key', key: oldNames.get(step.key) ?? step.key } : step;
      if (step.kind === 'key' && declares(places.before, step.key) !== declares(places.after, step.key)) {
        const values = bothSides((side) => (declares(places[side], step.key) ? [step.key] : []));
        changes.push({
          kind: 'name',
          keyword: 'properties',
          pointer: pointerOf(inner.map(segmentOf)),
          subject: subjectOf(inner, ''),
          values,
        });
      }
      budget.descend(() => visit({ before: enter(places.before, old), after: enter(places.after, step) }, inner));
    }
  }

  function changedAt(places: Sides<Place>): Sides<Note[]> {
    const notes = bothSides((side) => notesOf(places[side].document, places[side].nodes.keys()));
    const only = unmatched(notes, { before: identityOfNote, after: identityOfNote });
    if (only.before.length + only.after.length > 0 || notes.before.length === 0) return only;
    // The same texts may have changed hands between the branches of a union.
    const branchOf = bothSides((side) => (node: JsonObject) => {
      const branch = places[side].nodes.get(node);
      return branch === undefined ? undefined : compilers[side].term(branch).id;
    });
    const branches = bothSides((side) => new Set([...places[side].nodes.keys()].map(branchOf[side])));
    const lasting = (id: number | undefined): boolean =>
      id !== undefined && branches.before.has(id) && branches.after.has(id);
    const held = bothSides((side) => notes[side].filter(({ node }) => lasting(branchOf[side](node))));
    const moved = unmatched(
      held,
      bothSides((side) => (note) => `${branchOf[side](note.node)} ${identityOfNote(note)}`),
    );
    return moved.before.length > 0 && moved.after.length > 0 ? moved : only;
  }

  visit(roots, []);
  return [
    ...changes,
    ...strayChanges(
      bothSides((side) => roots[side].document),
      placed,
    ),
  ];
}

/** Notes that describe no place in a value, such as those in unused `$defs`. A model reads them all the same. */
function strayChanges(documents: Sides<Document>, placed: Set<JsonObject>): NoteChange[] {
  const byPointer = bothSides(
    (side) => new Map([...documents[side].nodes].map(([node, { pointer }]) => [pointer, node])),
  );
  const stray = bothSides((side) =>
    [...byPointer[side]].filter(([, node]) => !placed.has(node)).map(([pointer]) => pointer),
  );
  const pointers = new Set([...stray.before, ...stray.after]);
  if (pointers.size === 0) return [];
  const anywhere = bothSides(
    (side) => new Set(notesOf(documents[side], documents[side].nodes.keys()).map(identityOfNote)),
  );
  return [...pointers].flatMap((pointer) => {
    const only = bothSides((side) => {
      const [node, twin] = [byPointer[side].get(pointer), byPointer[opposite(side)].get(pointer)];
      if (!node || placed.has(node)) return [];
      return notesOf(documents[side], [node]).filter((note) =>
        twin
          ? canonical(own(twin, note.keyword) ?? null) !== canonical(note.value)
          : !anywhere[opposite(side)].has(identityOfNote(note)),
      );
    });
    return changesOf(only, pointer, quote(keysOfPointer(pointer).join('.'), 200));
  });
}
