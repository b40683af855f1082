import { groupBy, isObject, isValidationKeyword, type Json, listAncestors, listEntries } from '../../model/index.js';
import { compareSchemas, type NoteChange, type SchemaChange, type Sides } from '../../schema/index.js';
import type { Difference, What } from '../../signals/index.js';
import { toText } from './values.js';

/** A difference within one field of an item. */
export type FieldDifference = What & Pick<Difference, 'path'>;

/** The item's new and old names, to recognize a generated `title` that only repeats the name. */
export type ToolNames = { name: string; oldName: string };

function convertNote({ kind, keyword, pointer: path, when, values }: NoteChange): FieldDifference {
  if (kind === 'name') return { type: 'declaration', declared: values.after.length > 0, path };
  if (kind === 'prose') {
    const text = (side: Json[]): string => side.map(toText).join('\n');
    return { type: 'text', keyword, when, before: text(values.before), after: text(values.after), path };
  }
  const value = (side: Json[]): Json | undefined => (side.length > 1 ? side : side[0]);
  const known = kind === 'setting';
  return { type: 'keyword', keyword, known, when, before: value(values.before), after: value(values.after), path };
}

const isBlank = (schema: Json): boolean =>
  isObject(schema) && !listEntries(schema).some(([keyword]) => keyword !== '$schema' && isValidationKeyword(keyword));

/** An emptied schema gives one difference for each direction (widened, narrowed), not one for each parameter. */
function convertEmptiedSchema(changes: SchemaChange[], notes: NoteChange[]): FieldDifference[] {
  const directions = [...groupBy(changes, ({ label }) => label).values()].map((alike): FieldDifference => {
    const change = alike.find(({ witness }) => isObject(witness?.value)) ?? alike[0];
    return { type: 'emptied', change, path: '' };
  });
  return [...directions, ...notes.filter(({ values }) => values.after.length > 0).map(convertNote)];
}

/** Makes one change of a combination that changed in the same way for several values of one tag. */
function mergeCombinations(changes: SchemaChange[]): SchemaChange[] {
  const groups = groupBy(changes, (change) => {
    const { label, pointer, detail, when } = change;
    const [tag, ...others] = when;
    return detail.kind === 'combination' && tag && others.length === 0
      ? JSON.stringify([label, pointer, detail, tag.pointer])
      : change;
  });
  return [...groups.values()].map((group) => ({ ...group[0], when: group.flatMap(({ when }) => when) }));
}

export function findSchemaDifferences(
  schemas: Sides<Json>,
  part: 'input' | 'output',
  names: ToolNames,
): FieldDifference[] {
  const { changes, notes } = compareSchemas(schemas, names);
  if (part === 'input' && changes.length > 0 && isBlank(schemas.after)) return convertEmptiedSchema(changes, notes);

  // What the schema says about a new or a removed parameter is part of that change.
  const oneSided = new Map(
    changes.flatMap(({ pointer, detail: { kind } }) =>
      kind === 'key-added' || kind === 'key-removed' ? [[pointer, { kind, notes: [] as NoteChange[] }] as const] : [],
    ),
  );
  const reported = new Set(changes.map(({ pointer }) => pointer));
  const apart = notes.filter((note) => {
    // The nearest comes first, and the root is left out.
    const ancestors = listAncestors(note.pointer).slice(1).reverse();
    const owner = ancestors.map((pointer) => oneSided.get(pointer)).find(Boolean);
    const otherSide = owner?.kind === 'key-added' ? note.values.before : note.values.after;
    if (owner && otherSide.length === 0 && note.kind !== 'unknown') {
      owner.notes.push(note);
      return false;
    }
    return note.kind !== 'name' || !ancestors.some((pointer) => reported.has(pointer));
  });
  const accepted = mergeCombinations(changes).map((change): FieldDifference => {
    const owner = oneSided.get(change.pointer);
    return {
      type: 'schema',
      change,
      notes: owner?.kind === change.detail.kind ? owner.notes : [],
      path: change.pointer,
    };
  });
  return [...accepted, ...apart.map(convertNote)];
}
