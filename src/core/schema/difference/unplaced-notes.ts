import { type JsonObject, own, sameJson } from '../../model/index.js';
import type { Document } from '../document/document.js';
import { bothSides, opposite, type Sides } from '../document/place.js';
import type { NoteChange } from './change.js';
import { identifyNote, listNotes, type Names, toNoteChanges } from './note.js';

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
