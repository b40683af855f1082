import {
  eachString,
  extractWords,
  groupBy,
  isObject,
  isValidationKeyword,
  type Json,
  listEntries,
  parsePointer,
} from '../../model/index.js';
import { compareSchemas, type NoteChange, type SchemaChange, type Sides } from '../../schema/index.js';
import type { Difference, What } from '../../signals/index.js';
import { toText } from './values.js';

/** Used as a finding's `keyword` for text that has no effect on validation. */
export const UNUSED_TEXT = 'unused text';

/**
 * How many words a string needs to count as prose, not as a name or a label. More are needed if the schema also
 * changed, since a short string may then be a value of a new parameter.
 */
const FEWEST_WORDS = { alone: 4, besideChange: 8, inName: 8 };
const UNSPACED_SENTENCE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{12}/u;

function readsAsProse(text: string, changes: SchemaChange[]): boolean {
  if (/^[\w.-]+$/.test(text))
    return extractWords(text).filter((word) => /[a-z]{2}/.test(word)).length >= FEWEST_WORDS.inName;
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  return words.length >= FEWEST_WORDS[changes.length > 0 ? 'besideChange' : 'alone'] || UNSPACED_SENTENCE.test(text);
}

/**
 * New prose that the schema comparison does not report, since it has no effect on validation: a value in an unused
 * definition, a redundant branch, an `$id`. A model still reads it.
 */
export function findUnusedText(schemas: Sides<Json>, { changes, notes }: ReturnType<typeof compareSchemas>): string[] {
  const added = new Set<string>();
  eachString(schemas.after, (text) => added.add(text));
  eachString(schemas.before, (text) => added.delete(text));
  const prose = new Set([...added].filter((text) => readsAsProse(text, changes)));
  if (prose.size === 0) return [];
  const reported = [...changes, ...notes].map((one) => [one, parsePointer(one.pointer)]);
  eachString(JSON.parse(JSON.stringify(reported)), (text) => prose.delete(text));
  return [...prose];
}

/** A difference within one field of an item. */
export type Located = What & Pick<Difference, 'path'>;

/** The item's new and old names, to recognize a generated `title` that only repeats the name. */
export type Names = { name: string; oldName: string };

function convertNote({ kind, keyword, pointer: path, when, values }: NoteChange): Located {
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
function convertEmptiedSchema(changes: SchemaChange[], notes: NoteChange[]): Located[] {
  const directions = [...groupBy(changes, ({ label }) => label).values()].map((alike): Located => {
    const change = alike.find(({ witness }) => isObject(witness?.value)) ?? alike[0];
    return { type: 'emptied', change, path: '' };
  });
  return [...directions, ...notes.filter(({ values }) => values.after.length > 0).map(convertNote)];
}

/** The pointer and its ancestors, without the root. */
function listAncestors(pointer: string): string[] {
  const ancestors: string[] = [];
  for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1))
    ancestors.push(pointer.slice(0, end));
  return ancestors;
}

export function findSchemaDifferences(schemas: Sides<Json>, part: 'input' | 'output', names: Names): Located[] {
  const compared = compareSchemas(schemas, names);
  const { changes, notes } = compared;
  const unused = findUnusedText(schemas, compared).join('\n');
  const unusedText: Located[] =
    unused === '' ? [] : [{ type: 'text', keyword: UNUSED_TEXT, when: [], before: '', after: unused, path: '' }];
  if (part === 'input' && changes.length > 0 && isBlank(schemas.after))
    return [...convertEmptiedSchema(changes, notes), ...unusedText];

  // What the schema says about a new or a removed parameter is part of that change.
  const oneSided = new Map(
    changes.flatMap(({ pointer, detail: { kind } }) =>
      kind === 'key-added' || kind === 'key-removed' ? [[pointer, { kind, notes: [] as NoteChange[] }] as const] : [],
    ),
  );
  const reported = new Set(changes.map(({ pointer }) => pointer));
  const apart = notes.filter((note) => {
    const ancestors = listAncestors(note.pointer);
    const owner = ancestors.map((pointer) => oneSided.get(pointer)).find(Boolean);
    const otherSide = owner?.kind === 'key-added' ? note.values.before : note.values.after;
    if (owner && otherSide.length === 0 && note.kind !== 'unknown') {
      owner.notes.push(note);
      return false;
    }
    return note.kind !== 'name' || !ancestors.some((pointer) => reported.has(pointer));
  });
  const accepted = changes.map((change): Located => {
    const owner = oneSided.get(change.pointer);
    return {
      type: 'schema',
      change,
      notes: owner?.kind === change.detail.kind ? owner.notes : [],
      path: change.pointer,
    };
  });
  return [...accepted, ...apart.map(convertNote), ...unusedText];
}
