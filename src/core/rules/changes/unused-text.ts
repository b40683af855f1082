import { eachString, extractWords, type Json, parsePointer } from '../../model/index.js';
import type { compareSchemas, SchemaChange, Sides } from '../../schema/index.js';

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
