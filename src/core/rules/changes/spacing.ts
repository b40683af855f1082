// Tells spacing that only lays prose out from spacing that carries meaning.

import { CLAUDE_CODE_CUT } from '../policy/rejections.js';

const FENCE = /^\s*(?:```|~~~)/;
/** Inline code or a quotation. An apostrophe within a word opens none. */
const QUOTED = /`[^`]*`|"[^"]*"|“[^“”]*”|(?<!\w)'[^']*'(?!\w)/g;
/** A line that is indented, an item, a heading, a comment or a row of a table, or that has the punctuation of code. */
const STRUCTURED = /^(?:[ #$>|]|[-*+] |\d+[.)] |\w+: )|[\t={}|\\]|\w\(|;$|(?:^| )(?:#|\/\/|--|-\w|&&|[~.]?\/\w)/;
/** What has the punctuation of code, and is common in prose: an address, a plural such as "file(s)", and a lead-in. */
const PROSE_WORD = /\bhttps?:\/\/[\w./?=&%#-]+|(?<=\w)\(s\)|^(?:Note|Important|Warning|Tip):(?= )/gi;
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

/** Whether the lines stand as an example, in which a line break may end a command or a record: they form no sentence. */
function isExample(lines: string[]): boolean {
  return lines.length > 0 && !/^\p{Lu}\p{Ll}* |[.!?。]$/u.test(lines.join('\n').trim());
}

/** The numbers of the lines in examples. An example starts after a blank line or a colon, and ends with its paragraph. */
function findExampleLines(lines: string[]): Set<number> {
  const blocks: number[][] = [];
  const first = lines.findIndex(Boolean);
  for (const [at, line] of lines.entries()) {
    if (at < first) continue;
    if (line === '' || line.endsWith(':')) blocks.push([]);
    else blocks.at(-1)?.push(at);
  }
  return new Set(blocks.filter((block) => isExample(block.map((at) => lines[at] ?? ''))).flat());
}

/** A text in which only the spacing that carries meaning is left: that of code, tables, lists and quotations. */
function normalizeSpacing(text: string): string {
  let isFenced = false;
  const lines = dedent(text);
  const examples = findExampleLines(lines);
  const hasColumns = lines.filter((line) => COLUMN_GAP.test(line)).length > 1;
  const marked = lines.map((line, at) => {
    if (FENCE.test(line)) isFenced = !isFenced;
    const isRow = hasColumns && COLUMN_GAP.test(line);
    const isStructured = STRUCTURED.test(line.replace(QUOTED, 'x').replace(PROSE_WORD, 'x'));
    const isKept = isFenced || isRow || isStructured || examples.has(at) || FENCE.test(line);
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
