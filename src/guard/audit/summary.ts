import type { AuditRecord } from '../../api.js';
import { compareText, fitsGlob, remember } from '../../core/model/index.js';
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
  /** How many of the calls that went on ended in each way. */
  outcomes: Record<string, number>;
}

/** An item that was seen to differ from its pin. */
export interface Mismatch {
  server: string;
  kind: string;
  name: string;
  last: string;
  /** Each definition that was served, from when it was first seen. Both definitions are JSON text, and may be cut. */
  versions: { first: string; live: string; definition: string; pinnedDefinition?: string }[];
  /** The records of versions past the first `MAX_VERSIONS`. */
  moreRecords: number;
}

export interface Summary {
  records: number;
  from?: string;
  to?: string;
  calls: CallGroup[];
  mismatches: Mismatch[];
  /** The first `MAX_VERSIONS` different updates of the pins or the policy, each from when a guard first took it up. */
  updates: { server: string; first: string; changes: string }[];
  /** How often each event other than a call, its outcome or a mismatch occurs. */
  events: Record<string, number>;
  /** The logs whose chain is broken. */
  faults: { file: string; fault: string }[];
}

/** Selects records. `tool` is a pattern, and the times are in the records' own form. */
interface RecordFilter {
  user?: string;
  tool?: string;
  since?: string;
  until?: string;
}

const MAX_VERSIONS = 20;

function isSelected(record: AuditRecord, { user, tool, since, until }: RecordFilter): boolean {
  if (user !== undefined && record.user !== user) return false;
  if (tool !== undefined && !fitsGlob(tool, String(record.tool ?? record.name ?? ''))) return false;
  return (since === undefined || record.time >= since) && (until === undefined || record.time < until);
}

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
  if (versions.length === MAX_VERSIONS) mismatch.moreRecords++;
  else versions.push({ first: String(time), live: String(live), definition, pinnedDefinition });
}

/** Sums logs up by item and decision. It keeps no record, so a long log takes no more memory than a short one. */
export async function summarizeLogs(files: string[], filter: RecordFilter): Promise<Summary> {
  const calls = new Map<string, Omit<CallGroup, 'reasons'> & { reasons: Map<string, number> }>();
  /** The outcomes of the group of each call that has not ended yet. */
  const running = new Map<string, CallGroup['outcomes']>();
  const updates = new Map<string, Summary['updates'][number]>();
  const mismatches = new Map<string, Mismatch>();
  const events = new Map<string, number>();
  const span: Pick<Summary, 'records' | 'from' | 'to'> = { records: 0 };

  function onRecord(record: AuditRecord): void {
    const callId = `${record.session} ${record.call}`;
    const outcomes = record.event === 'outcome' ? running.get(callId) : undefined;
    if (outcomes) {
      const outcome = String(record.outcome);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      running.delete(callId);
    }
    if (!isSelected(record, filter)) return;
    const time = String(record.time);
    span.records++;
    if (span.from === undefined || time < span.from) span.from = time;
    span.to = later(span.to ?? time, time);
    const name = String(record.tool ?? record.name ?? '(unnamed)');
    const item = { server: String(record.server), kind: String(record.kind), name };
    if (record.event === 'call') {
      const decision = String(record.decision);
      const key = JSON.stringify([item.server, name, item.kind, decision]);
      const group = remember(calls, key, () => ({
        ...item,
        decision,
        calls: 0,
        last: time,
        reasons: new Map(),
        outcomes: {},
      }));
      if (decision !== 'refused') running.set(callId, group.outcomes);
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
    } else if (record.event !== 'outcome') countIn(events, String(record.event));
    const { changes } = record;
    if (typeof changes === 'string' && updates.size < MAX_VERSIONS)
      remember(updates, `${item.server} ${changes}`, () => ({ server: item.server, first: time, changes }));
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
  return {
    ...span,
    calls: groups,
    mismatches: sortByKey(mismatches),
    updates: [...updates.values()],
    events: Object.fromEntries(events),
    faults,
  };
}
