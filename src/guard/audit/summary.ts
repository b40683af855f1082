import type { AuditRecord } from '../../api.js';
import { compareText, remember } from '../../core/model/index.js';
import { verifyLog } from './chain.js';

/** The calls to one tool, prompt or app that got the same decision. */
export interface CallGroup {
  server: string;
  kind: string;
  name: string;
  decision: string;
  calls: number;
  last: string;
  /** The most frequent first. */
  reasons: { reason: string; calls: number }[];
}

/** An item that was seen to differ from its pin. */
export interface Mismatch {
  server: string;
  kind: string;
  name: string;
  last: string;
  /** Each definition that was served, from when it was first seen. Both definitions are JSON text, and may be cut. */
  versions: { first: string; live: string; definition: string; pinnedDefinition?: string }[];
  /** The records of versions past the first `MOST_VERSIONS`. */
  moreRecords: number;
}

export interface Summary {
  records: number;
  from?: string;
  to?: string;
  calls: CallGroup[];
  mismatches: Mismatch[];
  /** How often each event other than a call or a mismatch occurs. */
  events: Record<string, number>;
  /** The logs whose chain is broken. */
  faults: { file: string; fault: string }[];
}

const MOST_VERSIONS = 20;

const countIn = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
const later = (a: string, b: string): string => (a > b ? a : b);

function sortByKey<T>(groups: Map<string, T>): T[] {
  return [...groups].sort(([a], [b]) => compareText(a, b)).map(([, group]) => group);
}

/** Releases before 2.0 logged no definitions. */
function addVersion(mismatch: Mismatch, { time, live, definition, pinnedDefinition: pinned }: AuditRecord): void {
  const pinnedDefinition = typeof pinned === 'string' ? pinned : undefined;
  const { versions } = mismatch;
  if (typeof definition !== 'string') return;
  if (versions.some((known) => known.live === live && known.pinnedDefinition === pinnedDefinition)) return;
  if (versions.length === MOST_VERSIONS) mismatch.moreRecords++;
  else versions.push({ first: String(time), live: String(live), definition, pinnedDefinition });
}

/** Sums logs up by item and decision. It keeps no record, so a long log takes no more memory than a short one. */
export async function summarizeLogs(files: string[]): Promise<Summary> {
  const calls = new Map<string, Omit<CallGroup, 'reasons'> & { reasons: Map<string, number> }>();
  const mismatches = new Map<string, Mismatch>();
  const events = new Map<string, number>();
  const span: Pick<Summary, 'records' | 'from' | 'to'> = { records: 0 };

  function onRecord(record: AuditRecord): void {
    const time = String(record.time);
    span.records++;
    if (span.from === undefined || time < span.from) span.from = time;
    span.to = later(span.to ?? time, time);
    const name = String(record.tool ?? record.name ?? '(unnamed)');
    const item = { server: String(record.server), kind: String(record.kind), name };
    if (record.event === 'call') {
      const decision = String(record.decision);
      const key = JSON.stringify([item.server, name, item.kind, decision]);
      const group = remember(calls, key, () => ({ ...item, decision, calls: 0, last: time, reasons: new Map() }));
      group.calls++;
      group.last = later(group.last, time);
      if (typeof record.reason === 'string') countIn(group.reasons, record.reason);
    } else if (record.event === 'mismatch') {
      const seen = remember(mismatches, JSON.stringify(item), () => ({
        ...item,
        last: time,
        versions: [],
        moreRecords: 0,
      }));
      addVersion(seen, record);
      seen.last = later(seen.last, time);
    } else countIn(events, String(record.event));
  }

  const faults: Summary['faults'] = [];
  for (const file of files) {
    const { fault } = await verifyLog(file, { onRecord });
    if (fault !== undefined) faults.push({ file, fault });
  }
  const groups = sortByKey(calls).map((group) => ({
    ...group,
    reasons: [...group.reasons].map(([reason, calls]) => ({ reason, calls })).sort((a, b) => b.calls - a.calls),
  }));
  return { ...span, calls: groups, mismatches: sortByKey(mismatches), events: Object.fromEntries(events), faults };
}
