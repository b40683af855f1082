import { clip, isObject, type Scalar, sha256, visibleJson } from '../../core/model/index.js';

/** Fields are cut to this length, so that the last record is always found near the end of the file. */
const LONGEST_FIELD = 500;

/** A record is flat. */
export type Fields = Record<string, Scalar>;

export type Details = Record<string, Scalar | undefined>;

/** The end of a chain. */
export interface Head {
  seq: number;
  hash: string;
}

/** The first record has this hash as its `prev`. */
export const EMPTY_CHAIN: Head = { seq: 0, hash: `sha256:${'0'.repeat(64)}` };

export type AuditRecord = Fields & Head & { prev: string };

/**
 * Hashes the RFC 8785 form. For a flat record, sorting the keys gives that form faster than the general serializer,
 * which matters because every call waits for it.
 */
function hashRecord(body: Fields): string {
  return `sha256:${sha256(JSON.stringify(body, Object.keys(body).sort()))}`;
}

/** Builds the record that follows `head`. It leaves out a field with no value, and cuts a long one. */
export function buildRecord(head: Head, event: string, ...details: Details[]): AuditRecord {
  const record: Fields = { formatVersion: 1, seq: head.seq + 1, time: new Date().toISOString(), event };
  for (const fields of details) {
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      if (value !== undefined) record[name] = typeof value === 'string' ? clip(value, LONGEST_FIELD) : value;
    }
  }
  record.prev = head.hash;
  record.hash = hashRecord(record);
  return record as AuditRecord;
}

/** The line for a record. Most are plain ASCII, and are spared the search for unseen characters. */
export function formatRecord(record: AuditRecord): string {
  const line = JSON.stringify(record);
  return /[^ -"$-~]/.test(line) ? visibleJson(record, 0) : line;
}

function isFlat(object: Record<string, unknown>): object is Fields {
  return Object.values(object).every((value) =>
    typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'object' || value === null,
  );
}

/** The record on a line, `edited` if its hash does not fit it, or `incomplete` if it is not even JSON. */
export function parseRecord(line: string): AuditRecord | 'edited' | 'incomplete' {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    return 'incomplete';
  }
  if (!isObject(record) || !isFlat(record)) return 'edited';
  const { hash: stated, ...body } = record;
  const { seq, prev } = body;
  return typeof seq === 'number' && typeof prev === 'string' && stated === hashRecord(body)
    ? (record as AuditRecord)
    : 'edited';
}

/** Whether `text` could be what was left of a record when its writer was killed. */
export function startsLikeRecord(text: string): boolean {
  const start = '{"formatVersion":';
  return start.startsWith(text.slice(0, start.length));
}
