import { clip, count, visible, visibleJson } from '../core/model/index.js';
import type { AuditRecord } from '../guard/index.js';
import { type CallGroup, type Summary, summarizeLogs, verifyLog } from '../guard/index.js';
import { printLine } from './print.js';

const MOST_REASONS = 3;
const LONGEST_NAME = 128;

export async function verifyAudit(path: string, knownHead: string | undefined): Promise<number> {
  const gaps: AuditRecord[] = [];
  const onRecord = (record: AuditRecord): unknown => record.event === 'reopened' && gaps.push(record);
  const { head, fault, incomplete } = await verifyLog(path, { knownHead, onRecord });
  if (fault !== undefined) {
    printLine(`✖ ${path}: ${fault}`);
    return 1;
  }
  printLine(`✔ ${path}: ${count(head.seq, 'record')}, intact`);
  for (const { seq, cause, lastSeq, lastHash } of gaps)
    printLine(`Before record ${seq} the log was ${cause}. Until then it had ended in record ${lastSeq}, ${lastHash}.`);
  if (incomplete)
    printLine('It ends in a piece of a record, as a killed guard leaves it. The next guard drops that piece.');
  printLine(`head ${head.hash}`);
  return 0;
}

function formatTable({ calls }: Summary): string[] {
  const manyServers = calls.some(({ server }) => server !== calls[0]?.server);
  const label = ({ server, kind, name }: CallGroup): string =>
    visible(`${manyServers ? `${server}: ` : ''}${clip(name, LONGEST_NAME)}${kind === 'tool' ? '' : ` (${kind})`}`);
  const width = calls.reduce((widest, group) => Math.max(widest, label(group).length), 'Tool'.length);
  const row = (name: string, decision: string, amount: string): string =>
    `${name.padEnd(width)}  ${decision.padEnd('would-refuse'.length)}  ${amount.padStart(7)}`;
  const rows = calls.flatMap((group) => {
    const others = group.reasons.length - MOST_REASONS;
    return [
      row(label(group), group.decision, count(group.calls)),
      ...group.reasons.slice(0, MOST_REASONS).map(({ reason, calls }) => `    ${count(calls)} × ${reason}`),
      ...(others > 0 ? [`    and ${count(others, 'other reason')}`] : []),
    ];
  });
  return calls.length > 0 ? [row('Tool', 'Decision', 'Calls'), ...rows] : ['No calls.'];
}

function formatSummary(summary: Summary): string[] {
  const { records, from, to, mismatches, events, faults } = summary;
  const others = Object.entries(events).map(([event, times]) => `${count(times)} ${event}`);
  const sections = [
    [`${count(records, 'record')}${from === undefined ? '' : `, from ${from} to ${to}`}`],
    formatTable(summary),
    mismatches.map(({ kind, name, last }) => `The ${kind} ${name} differed from the snapshot, last at ${last}.`),
    others.length > 0 ? [`Other records: ${others.join(', ')}`] : [],
    faults.map(({ file, fault }) => `✖ ${file}: ${fault}. These figures cannot be trusted.`),
  ];
  return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at === 0 ? lines : ['', ...lines]));
}

export async function showAudit(files: string[], format: 'text' | 'json'): Promise<number> {
  const summary = await summarizeLogs(files);
  if (format === 'json') process.stdout.write(`${visibleJson(summary)}\n`);
  else formatSummary(summary).forEach(printLine);
  return summary.faults.length > 0 ? 1 : 0;
}
