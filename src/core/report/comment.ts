import { clip, count, type Finding, groupBy, hasSignal, type ItemDiff, say, toItemKey } from '../model/index.js';
import { NOTEWORTHY } from '../signals/index.js';
import type { NextStep } from './fix.js';
import { fit, fold, measure, toCodeBlock, toMarkdown } from './markdown.js';
import { describeIncompleteTools } from './new-tools.js';
import { FIRST_ROWS, type RankedRow, rankDrift, rankRows, type Topic } from './order.js';
import type { Report, Verdict } from './report.js';
import { isNotable } from './rows.js';
import { describeTotals, describeVerdict, isIdleProbe, listNextSteps, listRemarks } from './summary.js';
import { type RowDetail, renderTableRow, renderWitnesses, TABLE_HEAD } from './table.js';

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
const ICONS: Record<Verdict, string> = { pass: '✅', fail: '❌', error: '⚠️' };

/** In bytes. With the folds' titles and the notes on cuts, the open part stays within 6,000. */
const ROOM = { open: 5_600, totals: 900, remarks: 1_400, remarksAlone: 3_600, steps: 3_000 };
/** Bytes reserved for the markup of the folds and the notes on what was cut. */
const RESERVE = 2_000;
/** Bytes that rows with a signal may not use. Fixed, so that no remark or approval changes which of them are shown. */
const KEPT_FROM_SIGNALS = 11_000;
const MAX_ALLOW_ENTRIES = 3;
const MAX_COMMAND_LENGTH = 2_000;
const DIFF_LINES = { most: 200, longest: 5_000 };

/** However busy a release is, this many rows of each kind stay open. */
const MIN_OPEN = { violations: 4, breaks: 8, newItems: 5, capabilities: 3, unusual: 9, advice: 2 };

const toDetail = (excerpt: number, code: number, witnesses: boolean): RowDetail => ({
  excerpt,
  code,
  witnesses,
  folded: 0,
});
/** The detail of open rows that are red or unusual, and of the others. It is reduced before any row is folded. */
const OPEN_DETAILS: [RowDetail, RowDetail][] = [
  [toDetail(300, 200, true), toDetail(300, 200, true)],
  [toDetail(240, 100, true), toDetail(120, 80, false)],
  [toDetail(200, 80, false), toDetail(80, 60, false)],
];
/** The detail of folded rows. It is reduced before any row is left out. */
const FOLDED_DETAILS: RowDetail[] = [
  { excerpt: 240, code: 200, witnesses: true, folded: 20_000 },
  { excerpt: 240, code: 200, witnesses: true, folded: 1_500 },
  { excerpt: 160, code: 120, witnesses: true, folded: 0 },
];
const MIN_DETAIL = toDetail(100, 80, false);

const hasReason = ({ heaviest }: RankedRow): boolean => hasSignal(heaviest);

/** The rows with a signal that do not fit, however short each is made. Approved ones are the last to go in. */
function findUnshownRows(rows: RankedRow[], report: Report, { limit }: Layout): RankedRow[] {
  const signals = rows.filter(hasReason);
  return signals.slice(
    fit(signals, limit - KEPT_FROM_SIGNALS, (row) => renderTableRow(row, report, MIN_DETAIL)).length,
  );
}

/** The findings with a signal that a comment of this layout leaves out. An approval must not cover them. */
export function findUnshown(report: Report, layout: Layout): Finding[] {
  if (!report.findings.some(hasSignal)) return [];
  return findUnshownRows(rankDrift(report), report, layout).flatMap(({ findings }) => findings);
}

/** The rows to show unfolded, those that can best be spared last. An `equivalent` row asks nothing of a reviewer. */
function pickOpenRows(all: RankedRow[]): RankedRow[] {
  const rows = all.filter(({ topic, blocking }) => topic !== 'equivalent' || blocking);
  if (rows.length <= FIRST_ROWS) return rows;
  const within = (topic: Topic): RankedRow[] => rows.filter((row) => row.topic === topic);
  const changes = rows.filter(({ topic }) => !['violation', 'advice', 'equivalent'].includes(topic));
  const violations = within('violation').slice(0, Math.max(MIN_OPEN.violations, FIRST_ROWS - changes.length));
  const unusual = changes.filter(({ heaviest: { weight = 0 }, red }) => weight >= NOTEWORTHY && !red);
  const lists = [
    within('breaking').slice(0, MIN_OPEN.breaks),
    changes.filter(({ heaviest }) => heaviest.label === 'added').slice(0, MIN_OPEN.newItems),
    unusual.sort((a, b) => b.weight - a.weight).slice(0, MIN_OPEN.unusual),
    within('capability').slice(0, MIN_OPEN.capabilities),
    within('advice').slice(0, MIN_OPEN.advice),
  ];
  const inTurns = lists.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
  return [...new Set([...[...violations, ...changes].slice(0, FIRST_ROWS), ...inTurns.map(([, row]) => row)])];
}

/** The open rows in their order, each with the most detail that lets all fit into `room` bytes. */
function planOpenRows(rows: RankedRow[], report: Report, room: number): Map<RankedRow, RowDetail> {
  const picked = pickOpenRows(rows);
  let plan = new Map<RankedRow, RowDetail>();
  for (const [notable, ordinary] of OPEN_DETAILS.slice(picked.length > FIRST_ROWS / 2 ? 1 : 0)) {
    const choose = ({ heaviest, red }: RankedRow): RowDetail =>
      red ? notable : isNotable(heaviest) ? { ...notable, witnesses: ordinary.witnesses } : ordinary;
    const { length } = fit(picked, room, (row) => renderTableRow(row, report, choose(row)));
    const kept = new Set(picked.slice(0, length));
    plan = new Map(rows.filter((row) => kept.has(row)).map((row) => [row, choose(row)]));
    if (length === picked.length) break;
  }
  return plan;
}

function renderTable(lines: string[]): string {
  return lines.length > 0 ? [TABLE_HEAD, ...lines].join('\n') : '';
}

interface Body {
  parts: string[];
  leftOut: RankedRow[];
}

/** The open rows and the folded ones, at the most detail with which all fit. */
function renderBody(report: Report, open: Map<RankedRow, RowDetail>, folded: RankedRow[], room: number): Body {
  // Signals go in before further violations, which block whether or not they are shown.
  const byNeed = folded.toSorted((a, b) => Number(hasReason(b)) - Number(hasReason(a)));
  const renderAt = (detail: RowDetail): Body => {
    const table = renderTable(
      [...open].map(([row, own]) => renderTableRow(row, report, { ...own, folded: detail.folded })),
    );
    const bare = detail.folded > 0 ? [...open].filter(([, own]) => !own.witnesses) : [];
    const calls = fold('Example calls', bare.flatMap(([row]) => renderWitnesses(row, report) || []).join('\n\n'));
    const lines = fit(byNeed, room - measure(table, calls), (row) => renderTableRow(row, report, detail));
    const shown = new Map(lines.map((line, at) => [byNeed[at], line]));
    const changes = folded.flatMap((row) => (!row.findings[0].standing && shown.get(row)) || []);
    const advice = folded.flatMap((row) => (row.findings[0].standing && shown.get(row)) || []);
    const parts = [
      table,
      fold(count(changes.length, open.size > 0 ? 'more change' : 'change'), renderTable(changes)),
      calls,
      fold('Advice that holds for the base too', renderTable(advice)),
    ];
    return { parts, leftOut: byNeed.slice(lines.length) };
  };
  for (const detail of FOLDED_DETAILS) {
    const body = renderAt(detail);
    if (body.leftOut.length === 0 && measure(...body.parts) <= room + RESERVE / 2) return body;
  }
  return renderAt(MIN_DETAIL);
}

function renderDiff({ server, kind, name, lines }: ItemDiff): string {
  const rest = lines.length > DIFF_LINES.most ? [`# and ${count(lines.length - DIFF_LINES.most)} more lines`] : [];
  const shown = [`@@ ${kind} ${name} in ${server} @@`, ...lines.slice(0, DIFF_LINES.most), ...rest];
  return toCodeBlock(
    shown.map((line) => clip(line, DIFF_LINES.longest)),
    'diff',
  );
}

/** The whole difference of each item, in the order of the rows. `elsewhere` names the place of those that do not fit. */
function renderFullDiffs(report: Report, rows: RankedRow[], room: number, elsewhere: string): string {
  const byItem = groupBy(report.diffs, toItemKey);
  // A stale base's changes have diffs, but no rows.
  const items = new Set(
    [...rows.flatMap(({ findings }) => findings), ...(report.fix?.staleBase ? report.diffs : [])].map(toItemKey),
  );
  const diffs = [...items].flatMap((key) => byItem.get(key) ?? []);
  const blocks = fit(diffs, room, renderDiff);
  const missing = diffs.length - blocks.length;
  const note = missing > 0 ? [`${count(missing, 'diff')} did not fit; see ${elsewhere}.`] : [];
  return fold('Full diffs', [...blocks, ...note].join('\n\n'));
}

function describeLeftOut(leftOut: RankedRow[], unshown: RankedRow[], report: Report, place: string): string[] {
  const total = leftOut.filter(({ findings }) => !findings[0].standing).length + unshown.length;
  // After a first approval, the findings that are not marked as new have been shown already.
  const isLaterRound = report.findings.some((finding) => finding.new);
  const waiting = unshown.filter((row) => row.blocking && (!isLaterRound || row.findings[0].new)).length;
  const consequence = report.approval
    ? ' They cannot be approved at once: an approval covers only the red rows that are shown, and the next ones are shown after it.'
    : '';
  return [
    total + leftOut.length > 0
      ? `Left out for size: ${total > 0 ? count(total, 'change') : 'advice'}. See ${place}.`
      : '',
    waiting > 0 ? `**Red rows among them: ${count(waiting)}.**${consequence}` : '',
  ];
}

function renderStep({ text, command, language = 'sh' }: NextStep, at: number): string {
  const line = `**${at === 0 ? 'Next' : 'Then'}:** ${toMarkdown(text)}`;
  if (command === undefined) return line;
  const shown = clip(command, MAX_COMMAND_LENGTH);
  // A line break in a shell command came from a value, so the command stays one line and the break is escaped.
  return `${line}\n\n${toCodeBlock(language === 'sh' ? [shown] : shown.split('\n'), language)}`;
}

/** The rules whose cause only the log can show. */
const LOGGED_RULES = ['base-unreadable', 'call-failed', 'package-broken'];

function renderLogLink({ runUrl, verdict, findings }: Report): string[] {
  const isNeeded = verdict === 'error' || findings.some(({ rule }) => LOGGED_RULES.includes(rule));
  return runUrl && isNeeded ? [`[The job's log](${runUrl})`] : [];
}

/** What stands above the rows, and the lines on servers for which there is no room there. */
function renderTop(report: Report, rows: RankedRow[]): { top: string[]; overflow: string[] } {
  const totals = describeTotals(report, rows, (text) => say`**${text}**`).map((line) => toMarkdown(line, false, 100));
  const remarks = listRemarks(report, rows).map((remark) => toMarkdown(remark));
  const openTotals = fit(totals, ROOM.totals, String);
  const openRemarks = fit(remarks, rows.length > 0 ? ROOM.remarks : ROOM.remarksAlone, String);
  return {
    top: [
      `### ${ICONS[isIdleProbe(report) ? 'error' : report.verdict]} ${describeVerdict(report)}`,
      openTotals.join('<br>\n'),
      ...openRemarks,
    ],
    overflow: [...remarks.slice(openRemarks.length), ...totals.slice(openTotals.length)],
  };
}

/** The comment on a pull request, the job's summary, and `--format markdown`. */
export function renderMarkdown(report: Report, layout: Layout): string {
  const rows = rankDrift(report);
  const { top, overflow } = renderTop(report, rows);
  const steps = [
    ...fit(listNextSteps(report, MAX_ALLOW_ENTRIES).map(renderStep), ROOM.steps, String),
    ...renderLogLink(report),
  ];
  const framed = measure(...top, ...steps);

  const unshown = findUnshownRows(rows, report, layout);
  const excluded = new Set(unshown);
  const showable = rows.filter((row) => !excluded.has(row));
  const open = planOpenRows(showable, report, ROOM.open - framed);
  const standing = layout.advice ? report.findings.filter((finding) => finding.standing) : [];
  const folded = [...showable.filter((row) => !open.has(row)), ...rankRows(standing, report.failOn)];

  const advice = fold('Advice on new tools', toMarkdown(describeIncompleteTools(report.servers), false, 60));
  let room = layout.limit - RESERVE - framed - measure(advice);
  const { parts, leftOut } = renderBody(report, open, folded, room);
  room -= measure(...parts);
  const servers = fold('More on the servers', fit(overflow, room, String).join('\n\n'));
  const diffs = renderFullDiffs(report, rows, room - measure(servers), PLACES[layout.rest]);
  const notes = describeLeftOut(leftOut, unshown, report, PLACES[layout.rest]);
  return `${[...top, ...parts, advice, servers, diffs, ...notes, ...steps].filter(Boolean).join('\n\n')}\n`;
}
