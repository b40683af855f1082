import type { Json, JsonObject } from '../../model/index.js';
import { canonical, groupBy, SETTINGS } from '../../model/index.js';
import { type Document, parseDialect, understands } from '../document/document.js';
import { isKnownFormat } from '../document/formats.js';
import { bothSides, SIDES, type Side, type Sides } from '../document/place.js';
import { isGeneratedTitle, isProse } from '../document/prose.js';
import type { NoteChange } from './change.js';

/** Something that a schema says besides which values it accepts. */
export interface Note extends Pick<NoteChange, 'kind' | 'keyword'> {
  value: Json;
  /** The JSON pointer of the subschema that has the note. */
  origin: string;
}

function classifyNote(document: Document, node: JsonObject, keyword: string, value: Json): Note['kind'] | undefined {
  if (SETTINGS.has(keyword) || (keyword === 'format' && !isKnownFormat(value))) return 'setting';
  if (isProse(keyword, value)) return 'prose';
  if (keyword === '$schema') return parseDialect(value) ? undefined : 'unknown';
  if (keyword === 'nullable' && typeof value === 'boolean') {
    // `nullable` is a setting where OpenAPI ignores it but ajv rejects the schema: with no `type`, or when it is false
    // and `type` lists `null`.
    return node.type === undefined || (!value && [node.type].flat().includes('null')) ? 'setting' : undefined;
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
