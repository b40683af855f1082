import { type RankedRow, SECTION_TITLES, type Section } from '../order.js';
import type { Report } from '../report.js';
import { measure } from './fit.js';
import { type Detail, renderBullet, renderTableHead, renderTableRow } from './row.js';

/** What a reviewer sees without unfolding anything. */
export interface OpenPart {
  /** Whether the table holds the whole change. */
  whole: boolean;
  table: RankedRow[];
  bullets: RankedRow[];
  tableDetail: Detail;
  bulletDetail: Detail;
}

/** About as many rows as a reviewer will read. */
const ROWS = 10;
/** Violations get at least this many of the table's rows, however many signals compete for them. */
const LEAST_VIOLATIONS = 4;
const BULLETS: Partial<Record<Section, number>> = { breaks: 8, grants: 5, advice: 3 };
/** For the summaries of a row's folds. */
const FOLD_ALLOWANCE = 20;

const detail = (excerpt: number, code: number, witnesses: boolean): Detail => ({ excerpt, code, witnesses, folded: 0 });
/** Detail for the table and for the bullets, tried in order: detail is reduced before any row is dropped. */
const DETAILS: [Detail, Detail][] = [
  [detail(300, 200, true), detail(120, 100, false)],
  [detail(240, 100, true), detail(80, 80, false)],
  [detail(200, 80, true), detail(0, 60, false)],
];
const LEAST_DETAIL: [Detail, Detail] = [detail(160, 60, false), detail(0, 60, false)];

function pickRows(rows: RankedRow[]): Pick<OpenPart, 'table' | 'bullets'> {
  const within = (section: Section): RankedRow[] => rows.filter((row) => row.section === section);
  const signals = within('signals');
  const violations = within('violations').slice(0, Math.max(LEAST_VIOLATIONS, ROWS - signals.length));
  const table = [...violations, ...signals].slice(0, ROWS);
  const picked = new Set(
    Object.entries(BULLETS).flatMap(([section, most]) => within(section as Section).slice(0, most)),
  );
  for (const row of [...within('breaks'), ...within('grants'), ...within('describes')]) {
    if (table.length + picked.size < ROWS) picked.add(row);
  }
  return { table, bullets: rows.filter((row) => picked.has(row)) };
}

/** `folded` is how much prose a row of the table may hold in a fold of its own. */
export function renderOpenPart(part: OpenPart, report: Report, folded: number): string[] {
  const { whole, table, bullets, tableDetail, bulletDetail } = part;
  const head = renderTableHead(whole ? '' : SECTION_TITLES.signals);
  const rows = table.map((row) => renderTableRow(row, report, { ...tableDetail, folded }));
  const lists = [...new Set(bullets.map(({ section }) => section))].map((section) => {
    const lines = bullets
      .filter((row) => row.section === section)
      .map((row) => renderBullet(row, report, bulletDetail));
    return [`**${SECTION_TITLES[section]}**`, ...lines].join('\n');
  });
  return [rows.length > 0 ? [head, ...rows].join('\n') : '', ...lists];
}

/** Drops a bullet of the longest list, while any list has more than a few; after that, the last row of all. */
function dropRow({ table, bullets, ...rest }: OpenPart): OpenPart {
  const countAlike = (row: RankedRow): number => bullets.filter(({ section }) => section === row.section).length;
  const longest = Math.max(0, ...bullets.map(countAlike));
  const dropped =
    longest > 2 ? bullets.findLast((row) => countAlike(row) === longest) : (bullets.at(-1) ?? table.at(-1));
  const keep = (row: RankedRow): boolean => row !== dropped;
  return { ...rest, table: table.filter(keep), bullets: bullets.filter(keep) };
}

/** Chooses the rows to show at once, and how much of each, within `room` bytes. */
export function planOpenPart(rows: RankedRow[], report: Report, room: number): OpenPart {
  const fits = (part: OpenPart): boolean =>
    measure(...renderOpenPart(part, report, 0)) + part.table.length * FOLD_ALLOWANCE <= room;
  const real = rows.filter(({ section }) => section !== 'equivalent');
  const small = [rows, real].find(({ length }) => length <= ROWS);
  const sectioned = { whole: false, ...pickRows(rows) };
  const choices = [...(small ? [{ whole: true, table: small, bullets: [] }] : []), sectioned];
  const found = choices
    .flatMap((choice) => DETAILS.map(([tableDetail, bulletDetail]) => ({ ...choice, tableDetail, bulletDetail })))
    .find(fits);
  let part = found ?? { ...sectioned, tableDetail: LEAST_DETAIL[0], bulletDetail: LEAST_DETAIL[1] };
  while (!fits(part) && part.table.length + part.bullets.length > 0) part = dropRow(part);
  return part;
}
