import type { Evidence } from '../../model/index.js';
import { capitalize, clipAtWord, code, codes, count, join, prose, type Sentence, say } from '../../model/index.js';
import { describeEvidence } from '../../signals/index.js';
import { cutExcerpt, measurePieces } from '../excerpt.js';
import { isUrgent, type RankedRow } from '../order.js';
import type { Report } from '../report.js';
import { describeChange, describeItems, describeTitle, describeWitnesses, isToldBySignal } from '../row-text.js';
import { listNames } from '../rows.js';
import type { Piece } from '../word-diff.js';
import { escapeProse, toMarkdown } from './escape.js';

/** How much a row holds, mostly in characters. */
export interface Detail {
  /** The length of the prose that is visible without expanding anything. */
  excerpt: number;
  /** The length of one name, value or example call. */
  code: number;
  witnesses: boolean;
  /** The length of the prose in the row's own `<details>`. With 0, the row has none. */
  folded: number;
}

const NAMES_AT_A_GLANCE = 3;
/** A row with a signal names more of its tools, since each of them must be looked at. */
const NAMES_WITH_SIGNAL = 5;
const LONGEST_QUOTE = 120;
const LEAST_ROOM_OF_WORDING = 150;
const MARK_OF_SIGNAL = new Map([
  ['read-only-writes', 'readOnly'],
  ['marked-destructive', 'destructive'],
]);
const TAGS = { removed: 'del', added: 'ins' };

function foldAway(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>${body}</details>`;
}

function renderPieces(pieces: Piece[], inTable: boolean): string {
  const parts = pieces.map(({ kind, text }) =>
    kind === 'same' || kind === 'new'
      ? escapeProse(text, inTable)
      : `<${TAGS[kind]}>${escapeProse(text, inTable)}</${TAGS[kind]}>`,
  );
  return pieces.some(({ kind }) => kind === 'new') ? `“${parts.join(' ')}”` : parts.join(' ');
}

function cutRowExcerpt({ edits: [edit], evidence }: RankedRow, length: number): Piece[] {
  return edit && length > 0
    ? cutExcerpt(
        edit,
        length,
        evidence.flatMap(({ quote }) => quote ?? []),
      )
    : [];
}

/** If the row's tools were edited in different ways, notes that the excerpt shows only one of the wordings. */
function renderExcerpt(row: RankedRow, excerpt: Piece[], inTable: boolean): string {
  const others = excerpt.length > 0 && row.edits.length > 1 ? ` (one of ${count(row.edits.length, 'wording')})` : '';
  return renderPieces(excerpt, inTable) + others;
}

/** As many wordings as `room` characters hold, and how many are left. */
function renderWordings(edits: Piece[][], room: number, inTable: boolean): string {
  const shown = edits.slice(0, Math.ceil(room / LEAST_ROOM_OF_WORDING));
  const rest = edits.length - shown.length;
  return [
    ...shown.map((edit) => renderPieces(cutExcerpt(edit, room / shown.length), inTable)),
    ...(rest > 0 ? [`and ${count(rest, 'shorter wording')}`] : []),
  ].join('<br>');
}

/** A collapsed section with the full text; empty if the excerpt already shows all of it. */
function renderWholeText({ edits }: RankedRow, { excerpt, folded }: Detail): string {
  const length = edits.reduce((sum, edit) => sum + measurePieces(edit), 0);
  if (folded === 0 || (edits.length <= 1 && length <= excerpt)) return '';
  return foldAway(length <= folded ? 'whole text' : 'more', renderWordings(edits, folded, true));
}

/** Whether the label and the excerpt already make "description reworded" redundant. */
function isToldByExcerpt({ findings: [{ label, part }] }: RankedRow): boolean {
  return label === 'reworded' && part === 'description';
}

/** Drops a new tool's "marked read-only" or "marked destructive" if its first signal already says so. */
function dropRedundantMark(row: RankedRow): RankedRow {
  const [first, ...rest] = row.findings;
  const mark = first.label === 'added' ? MARK_OF_SIGNAL.get(row.evidence[0]?.signal ?? '') : undefined;
  return mark ? { ...row, findings: [{ ...first, facts: { ...first.facts, [mark]: false } }, ...rest] } : row;
}

/** Describes the row's signals, then the change itself, unless a signal or the excerpt already conveys it. */
function describeWithReasons(row: RankedRow, change: Sentence, excerpt: Piece[]): Sentence {
  const [{ label, name }] = row.findings;
  const [first, second] = row.evidence as [Evidence, Evidence?];
  const told = isToldBySignal(row) || isToldByExcerpt(row) ? [] : say`${capitalize(change)}.`;
  // A new tool's list of parameters does not show which of them set the signal off.
  const shown = [{ text: name }, ...excerpt, ...(label === 'added' ? [] : told)].map(({ text }) => text).join(' ');
  const squeeze = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');
  const { quote = '' } = first;
  return join(
    [
      say`**${describeEvidence(first)}**`,
      isToldBySignal(row) || squeeze(shown).includes(squeeze(quote))
        ? []
        : say`See ${/\s/.test(quote) ? say`“${prose(clipAtWord(quote, LONGEST_QUOTE))}”` : code(quote)}.`,
      second ? describeEvidence(second) : [],
      told,
    ],
    ' ',
  );
}

function renderMark(row: RankedRow): string {
  const { findings, blocking } = row;
  const icon = findings.every(({ approved }) => approved) ? '✅' : isUrgent(row) ? '🔴' : blocking ? '🟡' : '⚪';
  const isNew = findings.some((finding) => finding.new);
  return `${icon}&nbsp;${toMarkdown(describeTitle(row), true)}${isNew ? ' 🆕&nbsp;**new**' : ''}`;
}

export function renderTableHead(title = ''): string {
  return `| ${title} | Tool | Change |\n|---|---|---|`;
}

export function renderTableRow(row: RankedRow, report: Report, detail: Detail): string {
  const cell = (sentence: Sentence): string => toMarkdown(sentence, true, detail.code);
  const most = row.section === 'signals' ? NAMES_WITH_SIGNAL : NAMES_AT_A_GLANCE;
  const names = listNames(row);
  const otherNames =
    names.length > most + 1 && detail.folded > 0
      ? foldAway('which', cell(codes(names.slice(most), 'and', detail.folded / 10)))
      : '';
  const change = describeChange(dropRedundantMark(row), most);
  const excerpt = cutRowExcerpt(row, detail.excerpt);
  const lines = [
    cell(row.evidence.length > 0 ? describeWithReasons(row, change, excerpt) : change),
    renderExcerpt(row, excerpt, true),
    ...(detail.witnesses ? describeWitnesses(row).map(cell) : []),
  ];
  const cells = [
    renderMark(row),
    cell(describeItems(row, report, most)) + otherNames,
    lines.filter(Boolean).join('<br>') + renderWholeText(row, detail),
  ];
  return `| ${cells.join(' | ')} |`;
}

export function renderBullet(row: RankedRow, report: Report, detail: Detail): string {
  const text = (sentence: Sentence): string => toMarkdown(sentence, false, detail.code);
  const excerpt = renderExcerpt(row, cutRowExcerpt(row, detail.excerpt), false);
  const change = excerpt !== '' && isToldByExcerpt(row) ? '' : text(describeChange(row, NAMES_AT_A_GLANCE));
  // Without "in", "renamed `click`" would read as if the tool was renamed, not one of its parameters.
  const within = row.findings[0].path === undefined ? '' : 'in ';
  const items = text(describeItems(row, report, NAMES_AT_A_GLANCE));
  return `- ${renderMark(row)} ${within}${items}: ${[change, excerpt].filter(Boolean).join('. ')}`;
}

/** What a bullet leaves out: its other tools, its example calls and the rest of its prose. Empty if there is nothing. */
export function renderBulletNotes(row: RankedRow, report: Report, bullet: Detail, detail: Detail): string {
  const text = (sentence: Sentence): string => toMarkdown(sentence, false, detail.code);
  const most = Math.max(NAMES_AT_A_GLANCE, detail.folded / 10);
  const [edit, ...others] = row.edits;
  const isCut = edit && (others.length > 0 || measurePieces(edit) > bullet.excerpt) && detail.folded > 0;
  const notes = [
    ...(detail.witnesses ? describeWitnesses(row).map(text) : []),
    ...(isCut ? [renderWordings(row.edits, detail.folded, false)] : []),
  ];
  if (notes.length === 0 && listNames(row).length <= NAMES_AT_A_GLANCE + 1) return '';
  return [`For ${text(describeItems(row, report, most))}:`, ...notes].join('<br>');
}
