import { count, type Finding, groupBy, hasSignal } from '../../model/index.js';
import { type RankedRow, rankDrift, rankRows, SECTION_TITLES } from '../order.js';
import type { Report } from '../report.js';
import { fit, fold, measure } from './fit.js';
import { renderFrame } from './frame.js';
import { renderFullDiffs } from './full-diffs.js';
import { type OpenPart, planOpenPart, renderOpenPart } from './open-part.js';
import { type Detail, renderBulletNotes, renderTableHead, renderTableRow } from './row.js';

export interface Layout {
  /** In bytes. */
  limit: number;
  /** Whether to show non-blocking violations that the base commit already had. */
  advice: boolean;
  /** Where a reader finds what did not fit. */
  rest: keyof typeof PLACES;
}

export const COMMENT: Layout = { limit: 65_000, advice: false, rest: 'summary' };
export const SUMMARY: Layout = { limit: 1_000_000, advice: true, rest: 'report' };

const PLACES = { summary: 'the job summary', report: 'the JSON report', json: 'the output of `--format json`' };

/** Bytes for the part that is not collapsed. With the folds' titles and the notes on cuts, it stays within 6,000. */
const OPEN_ROOM = 5_500;
/** Bytes reserved for the markup of the folds and the notes on what was cut. */
const RESERVE = 2_000;
/** Bytes that rows with a signal may not use. Fixed, so that no remark or approval changes which of them are shown. */
const KEPT_FROM_SIGNALS = 11_000;

/** Tried in order: detail is reduced before any row is dropped. */
const DETAILS: Detail[] = [
  { excerpt: 240, code: 200, witnesses: true, folded: 20_000 },
  { excerpt: 240, code: 200, witnesses: true, folded: 1_500 },
  { excerpt: 160, code: 120, witnesses: true, folded: 0 },
];
const LEAST_DETAIL: Detail = { excerpt: 100, code: 80, witnesses: false, folded: 0 };

/** The rows with a signal that do not fit, however short each is made. Approved ones are the last to go in. */
function findUnshownRows(rows: RankedRow[], report: Report, { limit }: Layout): RankedRow[] {
  const signals = rows.filter(({ section }) => section === 'signals');
  return signals.slice(
    fit(signals, limit - KEPT_FROM_SIGNALS, (row) => renderTableRow(row, report, LEAST_DETAIL)).length,
  );
}

/** The findings with a signal that a comment of this layout leaves out. An approval must not cover them. */
export function findUnshown(report: Report, layout: Layout): Finding[] {
  if (!report.findings.some(hasSignal)) return [];
  return findUnshownRows(rankDrift(report), report, layout).flatMap(({ findings }) => findings);
}

function renderFolds(rows: RankedRow[], lines: string[], open: OpenPart): string[] {
  const openSections = new Set([...open.table, ...open.bullets].map(({ section }) => section));
  const shown = lines.map((line, at) => ({ line, row: rows[at] as RankedRow }));
  const groups = groupBy(shown, ({ row }) => (row.findings[0].standing ? 'standing' : row.section));
  return [...groups].map(([section, members]) => {
    const title = section === 'standing' ? 'Advice that holds for the base too' : SECTION_TITLES[section];
    const changes = count(members.reduce((sum, { row }) => sum + row.findings.length, 0));
    const isContinued = section !== 'standing' && openSections.has(section);
    return fold(
      `${title} (${changes}${isContinued ? ' more' : ''})`,
      [renderTableHead(), ...members.map(({ line }) => line)].join('\n'),
    );
  });
}

interface Body {
  parts: string[];
  leftOut: RankedRow[];
}

/** The open rows and the folded ones, at the most detail with which all fit. */
function renderBody(report: Report, open: OpenPart, folded: RankedRow[], room: number): Body {
  const renderAt = (detail: Detail): Body => {
    const notes = open.bullets.map((row) => renderBulletNotes(row, report, open.bulletDetail, detail)).filter(Boolean);
    const top = [
      ...renderOpenPart(open, report, detail.folded),
      detail === LEAST_DETAIL ? '' : fold('Example calls and details of the above', notes.join('\n\n')),
    ];
    const lines = fit(folded, room - measure(...top), (row) => renderTableRow(row, report, detail));
    return { parts: [...top, ...renderFolds(folded, lines, open)], leftOut: folded.slice(lines.length) };
  };
  for (const detail of DETAILS) {
    const body = renderAt(detail);
    if (body.leftOut.length === 0 && measure(...body.parts) <= room + RESERVE / 2) return body;
  }
  return renderAt(LEAST_DETAIL);
}

function describeLeftOut(
  leftOut: RankedRow[],
  unshown: RankedRow[],
  { approval, findings }: Report,
  place: string,
): string[] {
  const countFindings = (rows: RankedRow[]): number => rows.reduce((sum, { findings }) => sum + findings.length, 0);
  const total = countFindings([...leftOut, ...unshown]);
  // After a first approval, the findings that are not marked as new have been shown already.
  const isLaterRound = findings.some((finding) => finding.new);
  const waiting = countFindings(unshown.filter((row) => row.blocking && (!isLaterRound || row.findings[0].new)));
  const consequence = approval
    ? 'They cannot be approved at once: an approval covers only those that are shown, and the next ones are shown after it.'
    : 'They cannot be approved at once.';
  return [
    total > 0 ? `Left out for size: ${count(total, 'finding')}. See ${place}.` : '',
    waiting > 0 ? `**${count(waiting)} of those must be looked at first, and did not fit.** ${consequence}` : '',
  ];
}

/** The comment on a pull request, the job's summary, and `--format markdown`. */
export function renderMarkdown(report: Report, layout: Layout): string {
  const rows = rankDrift(report);
  const frame = renderFrame(report, rows.length > 0);
  const framed = measure(...frame.top, ...frame.bottom);
  const unshown = findUnshownRows(rows, report, layout);
  const excluded = new Set(unshown);
  const open = planOpenPart(
    rows.filter((row) => !excluded.has(row)),
    report,
    OPEN_ROOM - framed,
  );
  for (const row of [...open.table, ...open.bullets]) excluded.add(row);

  const standing = layout.advice
    ? rankRows(
        report.findings.filter((finding) => finding.standing),
        report.failOn,
      )
    : [];
  // Signals go in before further violations, which block whether or not they are shown.
  const folded = [...rows, ...standing]
    .filter((row) => !excluded.has(row))
    .sort((a, b) => Number(b.section === 'signals') - Number(a.section === 'signals'));
  let room = layout.limit - RESERVE - framed;
  const { parts, leftOut } = renderBody(report, open, folded, room);
  room -= measure(...parts);
  const overflow = frame.overflow(room);
  const diffs = renderFullDiffs(report, rows, room - measure(overflow), PLACES[layout.rest]);
  const notes = describeLeftOut(leftOut, unshown, report, PLACES[layout.rest]);
  return `${[...frame.top, ...parts, overflow, diffs, ...notes, ...frame.bottom].filter(Boolean).join('\n\n')}\n`;
}
