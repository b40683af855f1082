// The commands `audit verify` and `audit show`.

import type { AuditRecord } from '../api.js';
import {
  buildManifest,
  clip,
  computeDigest,
  count,
  Failure,
  KINDS,
  type Manifest,
  mapSections,
  own,
  parseJson,
  SECTION_NAMES,
  visible,
  visibleJson,
} from '../core/model/index.js';
import { renderRows, withVerdict } from '../core/report/index.js';
import { compareManifests } from '../core/rules/index.js';
import { type CallGroup, type Mismatch, type Summary, summarizeLogs, verifyLog } from '../guard/index.js';
import type { OptionValues } from '../project/index.js';
import { printLine, usesColour } from './print.js';

const MAX_REASONS = 3;
const MAX_NAME_LENGTH = 128;

export async function verifyAudit(path: string, knownHead: string | undefined): Promise<number> {
  const gaps: AuditRecord[] = [];
  const onRecord = (record: AuditRecord): unknown => record.event === 'reopened' && gaps.push(record);
  const { heads, fault, incomplete } = await verifyLog(path, { knownHead, onRecord });
  if (fault !== undefined) {
    printLine(`✖ ${path}: ${fault}`);
    return 1;
  }
  const records = [...heads.values()].reduce((sum, { seq }) => sum + seq, 0);
  const several = heads.size > 1;
  printLine(`✔ ${path}: ${count(records, 'record')}${several ? ` in ${count(heads.size, 'chain')}` : ''}, intact`);
  for (const { seq, cause, lastSeq, lastHash } of gaps)
    printLine(`Before record ${seq} the log was ${cause}. Until then it had ended in record ${lastSeq}, ${lastHash}.`);
  if (incomplete)
    printLine('It ends in a piece of a record, as a killed guard leaves it. The next guard drops that piece.');
  for (const { hash, chain } of heads.values())
    printLine(`head ${hash}${several && chain ? ` of chain ${chain}` : ''}`);
  return 0;
}

function formatTable({ calls }: Summary): string[] {
  const manyServers = calls.some(({ server }) => server !== calls[0]?.server);
  const label = ({ server, kind, name }: CallGroup): string =>
    visible(`${manyServers ? `${server}: ` : ''}${clip(name, MAX_NAME_LENGTH)}${kind === 'tool' ? '' : ` (${kind})`}`);
  const width = calls.reduce((widest, group) => Math.max(widest, label(group).length), 'Tool'.length);
  const row = (name: string, decision: string, amount: string): string =>
    `${name.padEnd(width)}  ${decision.padEnd('would-refuse'.length)}  ${amount.padStart(7)}`;
  const rows = calls.flatMap((group) => {
    const others = group.reasons.length - MAX_REASONS;
    const outcomes = Object.entries(group.outcomes).map(([outcome, times]) => `${count(times)} ${outcome}`);
    return [
      row(label(group), group.decision, count(group.calls)),
      ...group.reasons.slice(0, MAX_REASONS).map(({ reason, calls }) => `    ${count(calls)} × ${reason}`),
      ...(others > 0 ? [`    and ${count(others, 'other reason')}`] : []),
      ...(outcomes.length > 0 ? [`    outcomes: ${outcomes.join(', ')}`] : []),
    ];
  });
  return calls.length > 0 ? [row('Tool', 'Decision', 'Calls'), ...rows] : ['No calls.'];
}

/** A manifest that holds only this definition. */
function buildAlone({ kind, name }: Mismatch, text: string | undefined): Manifest {
  const definitions = text === undefined ? [] : [parseJson(text, 'the log')];
  const instructions = kind === 'instructions' ? own(definitions[0], 'instructions') : undefined;
  const items = definitions.map((definition) => ({ name, definition, digest: computeDigest(definition) }));
  const holder = SECTION_NAMES.find((section) => KINDS[section].kind === kind);
  return {
    ...buildManifest({ tools: [], instructions }, 'the log'),
    ...mapSections((section) => (section === holder ? items : [])),
  };
}

/** The rows that `driftgate diff` would print for one version of an item. */
function formatChange(mismatch: Mismatch, { definition, pinnedDefinition }: Mismatch['versions'][number]): string[] {
  const { server } = mismatch;
  try {
    const drift = compareManifests(server, buildAlone(mismatch, pinnedDefinition), buildAlone(mismatch, definition));
    const report = withVerdict({ failOn: 'high', servers: [{ name: server, stale: false }], ...drift });
    return [renderRows(drift.findings, report, usesColour())];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return ['  │ The definition is too long to compare; `--format json` shows its start.'];
  }
}

function formatMismatch(mismatch: Mismatch): string[] {
  const { kind, name, last, versions, moreRecords } = mismatch;
  return [
    visible(`The ${kind} ${name} differed from the snapshot, last at ${last}.`),
    ...versions.flatMap((version) => [
      ...(versions.length > 1 ? [visible(`From ${version.first}:`)] : []),
      ...formatChange(mismatch, version),
    ]),
    ...(moreRecords > 0 ? [`Further versions are in ${count(moreRecords, 'more record')} of the log.`] : []),
  ];
}

function formatSummary(summary: Summary): string {
  const { records, from, to, mismatches, updates, events, faults } = summary;
  const others = Object.entries(events).map(([event, times]) => `${count(times)} ${event}`);
  const before = [
    [`${count(records, 'record')}${from === undefined ? '' : `, from ${from} to ${to}`}`],
    formatTable(summary),
  ];
  const after = [
    ...updates.map(({ server, first, changes }) => [
      `What is accepted for ${server} changed at ${first}:`,
      ...changes.split('\n').map((line) => `    ${line}`),
    ]),
    others.length > 0 ? [`Other records: ${others.join(', ')}`] : [],
    faults.map(({ file, fault }) => `✖ ${file}: ${fault}. These figures cannot be trusted.`),
  ];
  const show = (lines: string[]): string[] => lines.map(visible);
  const sections = [...before.map(show), ...mismatches.map(formatMismatch), ...after.map(show)];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

export async function showAudit(
  files: string[],
  { auditFormat, ...filter }: OptionValues<'auditFormat' | 'user' | 'tool' | 'since' | 'until'>,
): Promise<number> {
  const summary = await summarizeLogs(files, filter);
  process.stdout.write(`${auditFormat === 'json' ? visibleJson(summary) : formatSummary(summary)}\n`);
  return summary.faults.length > 0 ? 1 : 0;
}
