import { count, type Finding, quote, toPlainText, visible } from '../model/index.js';
import { describeEvidence } from '../signals/index.js';
import { cutExcerpt, type Piece } from './edits.js';
import type { NextStep } from './fix.js';
import { type RankedRow, rankDrift, rankRows } from './order.js';
import type { Report } from './report.js';
import {
  cutRowText,
  describeChange,
  describeItems,
  describeReferences,
  describeRenames,
  describeTitle,
  describeWitnesses,
  isToldBySignal,
} from './row-text.js';
import { listReasons } from './rows.js';
import { describeTotals, describeVerdict, isIdleProbe, listNextSteps, listRemarks } from './summary.js';

const ANSI = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
type Style = keyof typeof ANSI;
type Paint = (style: Style, text: string) => string;

const MAX_PROSE_LENGTH = 2_000;
const MAX_NAMES = 30;
const MAX_EDITS = 5;
export const MAX_ALLOW_ENTRIES = 50;

const createPaint =
  (colour: boolean): Paint =>
  (style, text) =>
    colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;

function renderPiece({ kind, text }: Piece, paint: Paint): string {
  const shown = visible(text);
  if (kind === 'added') return paint('green', `{+${shown}+}`);
  return kind === 'removed' ? paint('red', `[-${shown}-]`) : kind === 'quoted' ? `"${shown}"` : shown;
}

/** Each line starts with `●` or `│`, so that a server's text can never start a line and act as a workflow command. */
function renderRow(row: RankedRow, report: Report, paint: Paint): string {
  const { findings, heaviest, red, blocking, edits } = row;
  const [{ location, name, severity }] = findings;
  const approved = findings.every((finding) => finding.approved);
  const texts = [
    ...cutRowText(row, MAX_PROSE_LENGTH),
    ...edits.slice(1, MAX_EDITS).map((edit) => cutExcerpt(edit, MAX_PROSE_LENGTH)),
  ];
  const details = [
    ...listReasons(heaviest).map(
      (one) => paint('bold', toPlainText(describeEvidence(one))) + (one.quote ? ` (${quote(one.quote)})` : ''),
    ),
    isToldBySignal(row) ? '' : toPlainText(describeChange(row, MAX_NAMES)),
    toPlainText(describeRenames(row)),
    toPlainText(describeReferences(row, MAX_NAMES)),
    ...texts.map((pieces) => pieces.map((piece) => renderPiece(piece, paint)).join(' ')),
    edits.length > MAX_EDITS ? `and ${count(edits.length - MAX_EDITS, 'more wording')}` : '',
    ...describeWitnesses(row).map(toPlainText),
    location && findings.every((finding) => finding.name === name)
      ? paint('dim', visible(`${location.file}:${location.line}`))
      : '',
  ];
  const style = approved ? 'green' : red ? 'red' : blocking ? 'yellow' : 'dim';
  // `snapshot` fails on nothing, but prints rows that will block the check.
  const isPlain = row.topic === 'equivalent' || severity === 'high';
  const state = approved ? ' (approved)' : blocking || isPlain ? '' : ' (does not block)';
  const title = paint(style, `● ${toPlainText(describeTitle(row))}${state}`);
  return [
    `${title} ${paint('bold', toPlainText(describeItems(row, report, MAX_NAMES)))}`,
    ...details.filter(Boolean).map((line) => `  │ ${line}`),
  ].join('\n');
}

/** The rows of these findings, by consequence. */
export function renderRows(findings: Finding[], report: Report, colour: boolean): string {
  return rankRows(findings, report.failOn)
    .map((row) => renderRow(row, report, createPaint(colour)))
    .join('\n');
}

export function renderSteps(steps: NextStep[], colour: boolean): string {
  const lines = steps.flatMap(({ text, command, language }, at) => [
    `${createPaint(colour)('bold', at === 0 ? 'Next:' : 'Then:')} ${toPlainText(text)}`,
    ...(command === undefined
      ? []
      : language
        ? command.split('\n').map((line) => `  ${visible(line)}`)
        : [`  $ ${visible(command)}`]),
  ]);
  return lines.join('\n');
}

/** The verdict comes last, where a terminal leaves it in sight. */
export function renderTerminal(report: Report, colour: boolean): string {
  const paint = createPaint(colour);
  const rows = rankDrift(report);
  const standing = report.findings.filter((finding) => finding.standing);
  const verdict = describeVerdict(report);
  const heading = report.verdict === 'pass' ? paint('green', `✔ ${verdict}`) : paint('red', `✖ ${verdict}`);
  const paragraphs = [
    rows.map((row) => renderRow(row, report, paint)).join('\n'),
    standing.length > 0 ? `Advice, which blocks nothing:\n${renderRows(standing, report, colour)}` : '',
    [
      isIdleProbe(report) ? paint('yellow', `⚠ ${verdict}`) : heading,
      ...[...describeTotals(report, rows), ...listRemarks(report, rows)].map(toPlainText),
    ].join('\n'),
    renderSteps(listNextSteps(report, MAX_ALLOW_ENTRIES), colour),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** The end of a server's own output, for a log. */
export function renderLog(server: string, lines: string[]): string {
  if (lines.length === 0) return '';
  const body = lines.map((line) => `  │ ${visible(line.replaceAll('\t', '  '))}\n`);
  return `From the output of ${quote(server)}:\n${body.join('')}`;
}
