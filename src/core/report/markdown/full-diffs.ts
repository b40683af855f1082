import { clip, count, groupBy, toItemKey } from '../../model/index.js';
import type { Report } from '../report.js';
import type { Row } from '../rows.js';
import { toCodeBlock } from './escape.js';
import { fit, fold } from './fit.js';

const MOST_LINES = 200;
const LONGEST_LINE = 5_000;

function renderDiff({ server, kind, name, digests, lines }: Report['diffs'][number]): string {
  const head = [
    `@@ ${kind} ${name} in ${server} @@`,
    `# before: ${digests.before ?? 'none'}`,
    `# after:  ${digests.after ?? 'none'}`,
  ];
  const rest = lines.length > MOST_LINES ? [`# and ${count(lines.length - MOST_LINES)} more lines`] : [];
  return toCodeBlock(
    [...head, ...lines.slice(0, MOST_LINES), ...rest].map((line) => clip(line, LONGEST_LINE)),
    'diff',
  );
}

/** The whole difference of each item, in the order of the rows. `elsewhere` names the place of those that do not fit. */
export function renderFullDiffs(report: Report, rows: Row[], room: number, elsewhere: string): string {
  const byItem = groupBy(report.diffs, toItemKey);
  const diffs = [...new Set(rows.flatMap(({ findings }) => findings.map(toItemKey)))].flatMap(
    (key) => byItem.get(key) ?? [],
  );
  const blocks = fit(diffs, room, renderDiff);
  const note =
    blocks.length < diffs.length ? [`${count(diffs.length - blocks.length)} more did not fit; see ${elsewhere}.`] : [];
  return fold('Full diffs and digests', [...blocks, ...note].join('\n\n'));
}
