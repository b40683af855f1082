import type { Finding } from '../model/index.js';
import { count, groupBy, quote, toPlainText, visible } from '../model/index.js';
import { describeEvidence } from '../signals/index.js';
import { cutExcerpt } from './excerpt.js';
import { listNextSteps } from './next-steps.js';
import { isUrgent, type RankedRow, rankRows, SECTION_TITLES } from './order.js';
import type { Report } from './report.js';
import { describeChange, describeItems, describeTitle, describeWitnesses, isToldBySignal } from './row-text.js';
import type { Step } from './step.js';
import { describeServers, describeVerdict, listRemarks } from './summary.js';
import type { Piece } from './word-diff.js';

const ANSI = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
type Style = keyof typeof ANSI;
type Paint = (style: Style, text: string) => string;

const LONGEST_PROSE = 2_000;
const MOST_NAMES = 30;
const MOST_EDITS = 5;
export const MOST_ALLOW_ENTRIES = 50;
/** Up to this many rows need no headings. */
const FEW_ROWS = 10;

const createPaint =
  (colour: boolean): Paint =>
  (style, text) =>
    colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;

function renderPiece({ kind, text }: Piece, paint: Paint): string {
  const shown = visible(text);
  if (kind === 'added') return paint('green', `{+${shown}+}`);
  return kind === 'removed' ? paint('red', `[-${shown}-]`) : kind === 'new' ? `"${shown}"` : shown;
}

/** Each line starts with `●` or `│`, so that a server's text can never start a line and act as a workflow command. */
function renderRow(row: RankedRow, report: Report, paint: Paint): string[] {
  const { findings, blocking, evidence, edits } = row;
  const [{ severity, location }] = findings;
  const approved = findings.every((finding) => finding.approved);
  const style = approved ? 'green' : isUrgent(row) ? 'red' : blocking ? 'yellow' : 'dim';
  const quotes = evidence.flatMap((one) => one.quote ?? []);
  const isInOnePlace = findings.every((finding) => finding.name === findings[0].name);
  const details = [
    ...evidence.map(
      (one) => paint('bold', toPlainText(describeEvidence(one))) + (one.quote ? ` (${quote(one.quote)})` : ''),
    ),
    ...(isToldBySignal(row) ? [] : [toPlainText(describeChange(row, MOST_NAMES))]),
    ...edits.slice(0, MOST_EDITS).map((edit) =>
      cutExcerpt(edit, LONGEST_PROSE, quotes)
        .map((piece) => renderPiece(piece, paint))
        .join(' '),
    ),
    ...(edits.length > MOST_EDITS ? [`and ${count(edits.length - MOST_EDITS, 'shorter wording')}`] : []),
    ...describeWitnesses(row).map(toPlainText),
    ...(location && isInOnePlace ? [paint('dim', visible(`${location.file}:${location.line}`))] : []),
  ];
  const title = paint(style, `● ${toPlainText(describeTitle(row))} (${approved ? 'approved' : severity})`);
  return [
    `${title} ${paint('bold', toPlainText(describeItems(row, report, MOST_NAMES)))}`,
    ...details.map((line) => `  │ ${line}`),
  ];
}

/** Paragraphs of rows, the most urgent first. */
export function renderRows(findings: Finding[], report: Report, colour: boolean): string[] {
  const paint = createPaint(colour);
  const rows = rankRows(findings, report.failOn);
  const sections = groupBy(rows, ({ section }) => (rows.length > FEW_ROWS ? section : undefined));
  return [...sections].map(([section, members]) =>
    [
      ...(section ? [paint('bold', `${SECTION_TITLES[section]}:`)] : []),
      ...members.flatMap((row) => renderRow(row, report, paint)),
    ].join('\n'),
  );
}

export function renderSteps(steps: Step[], colour: boolean): string {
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
  const byStanding = groupBy(report.findings, ({ standing }) => Boolean(standing));
  const advice = renderRows(byStanding.get(true) ?? [], report, colour);
  const verdict = describeVerdict(report);
  const paragraphs = [
    ...renderRows(byStanding.get(false) ?? [], report, colour),
    advice.length > 0 ? ['Advice, which blocks nothing:', ...advice].join('\n') : '',
    [
      report.verdict === 'pass' ? paint('green', `✔ ${verdict}`) : paint('red', `✖ ${verdict}`),
      ...[...describeServers(report), ...listRemarks(report)].map(toPlainText),
    ].join('\n'),
    renderSteps(listNextSteps(report, MOST_ALLOW_ENTRIES), colour),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** The end of a server's own output, for a log. */
export function renderLog(server: string, lines: string[]): string {
  if (lines.length === 0) return '';
  const body = lines.map((line) => `  │ ${visible(line.replaceAll('\t', '  '))}\n`);
  return `The end of the output of ${quote(server)}:\n${body.join('')}`;
}
