// Tells spacing that only lays prose out from spacing that carries meaning.

import { CLAUDE_CODE_CUT } from '../policy/rejections.js';

const FENCE = /^\s*(?:```|~~~)/;
/** Inline code or a quotation. An apostrophe within a word opens none. */
const QUOTED = /`[^`]*`|"[^"]*"|“[^“”]*”|(?<!\w)'[^']*'(?!\w)/g;
/** A line that is indented, an item, a heading, a comment or a row of a table, or that has the punctuation of code. */
const STRUCTURED = /^(?:[ #$>|]|[-*+] |\d+[.)] |\w+: )|[\t={}|\\]|\w\(|;$|(?:^| )(?:#|\/\/|--|-\w|&&|[~.]?\/\w)/;
/** Two or more lines with such a gap are the rows of a table. */
const COLUMN_GAP = /[^\s.] {2,}\S/;
/** So much blank space can push the text after it out of a reader's sight. */
const PADDING = /\s{80}|\n(?:[ \t\r]*\n){6}/;

const keepSpacing = (text: string): string => text.replace(/[ \n]/g, (space) => (space === ' ' ? '\0' : '\x01'));

/** Drops the indentation that a docstring takes from its source file. A first line that opens a block keeps it. */
function dedent(text: string): string[] {
  const lines = text.split(/\r?\n/).map((line) => (line.trim() === '' ? '' : line.replace(/(?<! ) +$/, '')));
  const [first = '', ...rest] = lines;
  const opensBlock =
    /[:{[(\\]$/.test(first) || FENCE.test(first) || (!first.endsWith('.') && STRUCTURED.test(first.trimStart()));
  const aligned = opensBlock ? lines : rest;
  const indent = aligned.reduce((least, line) => (line ? Math.min(least, line.search(/[^ \t]/)) : least), Infinity);
  return [...(opensBlock ? [] : [first.trimStart()]), ...aligned.map((line) => line.slice(indent))];
}

/** A text in which only the spacing that carries meaning is left: that of code, tables, lists and quotations. */
function normalizeSpacing(text: string): string {
  let isFenced = false;
  const lines = dedent(text);
  const hasColumns = lines.filter((line) => COLUMN_GAP.test(line)).length > 1;
  const marked = lines.map((line) => {
    if (FENCE.test(line)) isFenced = !isFenced;
    const isRow = hasColumns && COLUMN_GAP.test(line);
    const isKept = isFenced || isRow || FENCE.test(line) || STRUCTURED.test(line.replace(QUOTED, 'x'));
    return isKept ? keepSpacing(`\n${line}\n`) : line;
  });
  return marked
    .join('\n')
    .replace(QUOTED, keepSpacing)
    .replace(/[ \n]+/g, ' ')
    .replace(/^ | $/g, '');
}

/** Whether two texts are the same prose, wrapped or indented differently. */
export function isRewrapped(before: string, after: string): boolean {
  if (PADDING.test(before) || PADDING.test(after)) return false;
  // A client that cuts a long text must be left with the same words.
  return [Infinity, CLAUDE_CODE_CUT].every(
    (length) => normalizeSpacing(before.slice(0, length)) === normalizeSpacing(after.slice(0, length)),
  );
}
