import { amount, capitalize, clipAtWord, code, codes, count, join, prose, type Sentence, say } from '../model/index.js';
import { describeEvidence } from '../signals/index.js';
import { cutExcerpt, measurePieces, type Piece } from './edits.js';
import { escapeProse, toMarkdown } from './markdown.js';
import type { RankedRow } from './order.js';
import { listMainServers, type Report } from './report.js';
import {
  cutRowText,
  describeChange,
  describeItems,
  describeReferences,
  describeRenames,
  describeTitle,
  describeWitnesses,
  holds,
  isToldBySignal,
} from './row-text.js';
import { listNames, listReasons } from './rows.js';

/** How much a row holds, mostly in characters. */
export interface RowDetail {
  /** The length of the server's text that is visible without unfolding anything. */
  excerpt: number;
  /** The length of one name, value or example call. */
  code: number;
  witnesses: boolean;
  /** The length of the text in the row's own fold. With 0, the row has none. */
  folded: number;
}

export const TABLE_HEAD = '| | Tool | Change |\n|---|---|---|';

/** A red row names more of its items, since each of them must be looked at. */
const MAX_NAMES = { red: 5, other: 3 };
const MAX_QUOTE_LENGTH = 120;
const MIN_WORDING_LENGTH = 150;
const TAGS = { same: ['', ''], quoted: ['“', '”'], removed: ['<del>', '</del>'], added: ['<ins>', '</ins>'] };

function foldAway(summary: string, lines: string[]): string {
  return lines.length > 0 ? `<details><summary>${summary}</summary>${lines.join('<br>')}</details>` : '';
}

function renderPieces(pieces: Piece[]): string {
  return pieces.map(({ kind, text }) => TAGS[kind].join(escapeProse(text, true))).join(' ');
}

/** As many wordings as the fold has room for. There are none if the excerpt already shows all of the text. */
function renderWordings({ edits }: RankedRow, excerpts: Piece[][], room: number): string[] {
  if (edits.length === 1 && excerpts[0] === edits[0]) return [];
  const shown = edits.slice(0, Math.ceil(room / MIN_WORDING_LENGTH));
  const isRoomy = measurePieces(shown.flat()) <= room;
  return [
    ...shown.map((edit) => renderPieces(isRoomy ? edit : cutExcerpt(edit, room / shown.length))),
    ...(shown.length < edits.length ? [`and ${count(edits.length - shown.length)} more`] : []),
  ];
}

/** The reason of the row's signal, what happened, and the words behind the signal if nothing else shows them. */
function describeRow(row: RankedRow, change: Sentence, excerpts: Piece[][]): Sentence {
  const [evidence] = listReasons(row.heaviest);
  const reason = evidence ? describeEvidence(evidence) : [];
  if (isToldBySignal(row)) return say`**${reason}**`;
  // The label and the edit already say "description reworded".
  const isTold = row.findings.every(({ label, part }) => label === 'reworded' && part === 'description');
  const told = isTold && excerpts.length > 0 ? [] : say`${capitalize(change)}.`;
  const { quote = '' } = evidence ?? {};
  // A new tool's list of parameters does not show which of them raised the signal.
  const shown = [{ text: row.heaviest.name }, ...excerpts.flat(), ...(row.heaviest.label === 'added' ? [] : told)];
  const pointer = say`See ${/\s/.test(quote) ? say`“${prose(clipAtWord(quote, MAX_QUOTE_LENGTH))}”` : code(quote)}.`;
  return join([evidence && row.red ? say`**${reason}**` : reason, holds(shown, quote) ? [] : pointer, told], ' ');
}

function renderMark(row: RankedRow): string {
  const { findings, red, blocking } = row;
  const icon = findings.every(({ approved }) => approved) ? '✅' : red ? '🔴' : blocking ? '🟡' : '⚪';
  const isNew = findings.some((finding) => finding.new);
  return `${icon}&nbsp;${toMarkdown(describeTitle(row), true)}${isNew ? ' 🆕&nbsp;**new**' : ''}`;
}

export function renderTableRow(row: RankedRow, report: Report, detail: RowDetail): string {
  const cell = (sentence: Sentence): string => toMarkdown(sentence, true, detail.code);
  const [first] = row.findings;
  const names = listNames(row);
  const most = MAX_NAMES[row.red ? 'red' : 'other'];
  const isMany = names.length > most + 1;
  const [main, ...others] = listMainServers(report);
  const isOfOnlyServer = others.length === 0 && first.server === (main?.name ?? first.server);
  // The names are all that there is to say of a removal, so they go into the wide column.
  const listsRemoved = isMany && first.label === 'removed' && first.kind === 'tool' && isOfOnlyServer;
  const items = listsRemoved ? amount(names.length, 'tool') : describeItems(row, report, most);
  const change = listsRemoved ? say`${codes(names, 'and', most)} are gone` : describeChange(row, most);
  const otherNames = isMany && detail.folded > 0 ? [cell(codes(names.slice(most), 'and', detail.folded / 10))] : [];

  const excerpts = cutRowText(row, detail.excerpt);
  const wordings = row.edits.length > 1 ? ` (one of ${count(row.edits.length, 'wording')})` : '';
  const lines = [
    cell(
      join([describeRow(row, change, excerpts), describeRenames(row), describeReferences(row, MAX_NAMES.other)], ' '),
    ),
    ...excerpts.map((pieces, at) => renderPieces(pieces) + (at === 0 ? wordings : '')),
    ...(detail.witnesses ? describeWitnesses(row).map(cell) : []),
  ];
  const wholeText = detail.folded > 0 ? renderWordings(row, excerpts, detail.folded) : [];
  const cells = [
    renderMark(row),
    cell(items) + foldAway('which', otherNames),
    lines.filter(Boolean).join('<br>') + foldAway('more text', wholeText),
  ];
  return `| ${cells.join(' | ')} |`;
}

/** The example calls of a row that was rendered without them, as a paragraph. It is empty if the row has none. */
export function renderWitnesses(row: RankedRow, report: Report): string {
  const witnesses = describeWitnesses(row);
  const about = say`For ${describeItems(row, report, MAX_NAMES.other)}: ${describeChange(row, MAX_NAMES.other)}.`;
  return witnesses.length > 0 ? [about, ...witnesses].map((line) => toMarkdown(line)).join('<br>') : '';
}
