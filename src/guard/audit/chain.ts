import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import type { AuditRecord } from '../../api.js';
import {
  clip,
  count,
  Failure,
  getErrorMessage,
  isObject,
  LimitExceeded,
  sha256,
  visibleJson,
} from '../../core/model/index.js';
import { readLines } from '../../mcp/index.js';

/** Fields are cut to this length, so that the last record is always found near the end of the file. */
const LONGEST_FIELD = 500;
const LONGEST_DEFINITION = 65_536;
const DEFINITION_FIELDS = ['definition', 'pinnedDefinition'];

/** A record is flat. */
type Fields = Record<string, AuditRecord[string]>;

export type Details = Partial<Fields>;

/** The end of a chain. */
export interface Head {
  seq: number;
  hash: string;
}

/** The first record has this hash as its `prev`. */
export const EMPTY_CHAIN: Head = { seq: 0, hash: `sha256:${'0'.repeat(64)}` };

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
      const longest = DEFINITION_FIELDS.includes(name) ? LONGEST_DEFINITION : LONGEST_FIELD;
      if (value !== undefined) record[name] = typeof value === 'string' ? clip(value, longest) : value;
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

export interface Verification {
  /** The end of the intact part. */
  head: Head;
  /** The first thing that is wrong. */
  fault?: string;
  /** Whether the file ends in a piece of a record, as a killed guard leaves it. */
  incomplete: boolean;
}

export interface VerifyOptions {
  /** A head hash from an earlier day. The chain must still pass through it. */
  knownHead?: string;
  /** Takes each record whose own hash fits, also those after a fault. */
  onRecord?(record: AuditRecord): void;
}

/** Hands over each whole line, and returns what follows the last newline. */
async function readEachLine(path: string, take: (line: string) => void): Promise<string> {
  const stream = createReadStream(path);
  let overflow = false;
  const readRest = readLines(
    stream,
    (lines) => lines.split('\n').forEach(take),
    () => {
      overflow = true;
    },
  );
  await finished(stream).catch((error) => {
    throw overflow
      ? new LimitExceeded('bytes', `a line of ${path}`)
      : new Failure(`cannot read ${path}: ${getErrorMessage(error)}`);
  });
  return readRest();
}

export async function verifyLog(path: string, { knownHead, onRecord }: VerifyOptions = {}): Promise<Verification> {
  const result: Verification = { head: EMPTY_CHAIN, incomplete: false };
  const wanted = knownHead?.replace(/^(?:sha256:)?/, 'sha256:');
  let foundWanted = wanted === undefined || wanted === EMPTY_CHAIN.hash;
  let lineNumber = 0;

  function take(line: string): void {
    lineNumber++;
    if (line.trim() === '') return;
    const record = parseRecord(line.trim());
    if (typeof record !== 'string') onRecord?.(record);
    if (result.fault !== undefined) return;
    const expected = result.head.seq + 1;
    if (typeof record === 'string') result.fault = `record ${expected} (line ${lineNumber}) was edited`;
    else if (record.seq !== expected)
      result.fault = `record ${expected} was removed or moved: line ${lineNumber} holds record ${record.seq}`;
    else if (record.prev !== result.head.hash)
      result.fault = `record ${expected} (line ${lineNumber}) does not follow from the one before: one of the two was edited`;
    else result.head = record;
    foundWanted ||= result.head.hash === wanted;
  }

  const rest = await readEachLine(path, take);
  result.incomplete =
    rest !== '' && parseRecord(rest.trim()) === 'incomplete' && (result.head.seq > 0 || startsLikeRecord(rest));
  if (!result.incomplete) take(rest);
  if (!foundWanted)
    result.fault ??= `none of its ${count(result.head.seq, 'record')} has the hash given with \`--head\`: the tail was cut, or the log was written anew`;
  return result;
}
