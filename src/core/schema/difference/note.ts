import { canonical, groupBy, type Json, type JsonObject, own, SETTINGS, sameJson } from '../../model/index.js';
import { type Document, parseDialect, understands } from '../document/document.js';
import { isKnownFormat } from '../document/formats.js';
import { bothSides, opposite, SIDES, type Side, type Sides } from '../document/place.js';
import { isGeneratedTitle, isProse } from '../document/prose.js';
import type { NoteChange } from './change.js';

/** Something that a schema says besides which values it accepts. */
export interface Note extends Pick<NoteChange, 'kind' | 'keyword'> {
  value: Json;
  /** The JSON pointer of the subschema that has the note. */
  origin: string;
}

export function classifyNote(
  document: Document,
  node: JsonObject,
  keyword: string,
  value: Json,
): Note['kind'] | undefined {
  if (SETTINGS.has(keyword) || (keyword === 'format' && !isKnownFormat(value))) return 'setting';
  if (isProse(keyword, value)) return 'prose';
  if (keyword === '$schema') return parseDialect(value) ? undefined : 'unknown';
  if (keyword === 'nullable' && typeof value === 'boolean') {
    // `nullable` is a setting where OpenAPI ignores it and others do not. ajv rejects it without a `type`, and when it is
    // false beside the type `null`. The guard lets `null` past an `enum` that lacks it.
    const values = node.const === undefined ? node.enum : [node.const];
    const isIgnored = value ? Array.isArray(values) && !values.includes(null) : [node.type].flat().includes('null');
    return node.type === undefined || isIgnored ? 'setting' : undefined;
  }
  return understands(document, keyword) ? undefined : 'unknown';
}

export function listNotes(document: Document, nodes: Iterable<JsonObject>): Note[] {
  return [...nodes].flatMap((node) =>
    Object.entries(node).flatMap(([keyword, value]) => {
      const kind = classifyNote(document, node, keyword, value);
      return kind ? [{ kind, keyword, value, origin: document.nodes.get(node)?.pointer ?? '' }] : [];
    }),
  );
}

export function identifyNote({ keyword, value }: Note): string {
  return keyword + (typeof value === 'string' ? `"${value}` : ` ${canonical(value)}`);
}

/** The name of the tool on each side. */
export type Names = Sides<string | undefined>;

/** The changes made by the notes that only one side has. */
export function toNoteChanges(
  only: Sides<Note[]>,
  where: Pick<NoteChange, 'pointer' | 'when'>,
  names: Names,
): NoteChange[] {
  const isGenerated = (side: Side, { value, origin }: Note): boolean =>
    typeof value === 'string' && isGeneratedTitle(value, origin, names[side]);

  return [...groupBy([...only.before, ...only.after], ({ keyword }) => keyword)].flatMap(([keyword, all]) => {
    const notes = bothSides((side) => only[side].filter((note) => note.keyword === keyword));
    if (keyword === 'title' && SIDES.every((side) => notes[side].every((note) => isGenerated(side, note)))) return [];
    const values = bothSides((side) => [
      ...new Map(notes[side].map((note) => [identifyNote(note), note.value])).values(),
    ]);
    // If an extension is prose on one side only, the change is more than a rewording, so the other kind wins.
    const { kind } = all.find((note) => note.kind !== 'prose') ?? all[0];
    return [{ kind, keyword, ...where, values }];
  });
}

/** Notes that describe no place in a value, such as those in unused `$defs`. A model reads them all the same. */
export function compareUnplacedNotes(
  documents: Sides<Document>,
  placed: ReadonlySet<JsonObject>,
  names: Names,
): NoteChange[] {
  const byPointer = bothSides(
    (side) => new Map([...documents[side].nodes].map(([node, { pointer }]) => [pointer, node])),
  );
  const unplaced = [...byPointer.before, ...byPointer.after].flatMap(([pointer, node]) =>
    placed.has(node) ? [] : [pointer],
  );
  if (unplaced.length === 0) return [];
  const anywhere = bothSides(
    (side) => new Set(listNotes(documents[side], documents[side].nodes.keys()).map(identifyNote)),
  );
  return [...new Set(unplaced)].flatMap((pointer) => {
    const only = bothSides((side) => {
      const [node, twin] = [byPointer[side].get(pointer), byPointer[opposite(side)].get(pointer)];
      if (!node || placed.has(node)) return [];
      return listNotes(documents[side], [node]).filter((note) =>
        twin ? !sameJson(own(twin, note.keyword), note.value) : !anywhere[opposite(side)].has(identifyNote(note)),
      );
    });
    return toNoteChanges(only, { pointer, when: [] }, names);
  });
}
