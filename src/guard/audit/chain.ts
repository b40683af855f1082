import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import type { AuditRecord } from '../../api.js';
import {
  clip,
  Failure,
  getErrorMessage,
  isObject,
  LimitExceeded,
  sha256,
  visibleJson,
} from '../../core/model/index.js';
import { readLines } from '../../mcp/index.js';

/** Fields are cut to this length, so that the last record is always found near the end of the file. */
const MAX_FIELD_LENGTH = 500;
const MAX_LONG_FIELD_LENGTH = 65_536;
const LONG_FIELDS = ['definition', 'pinnedDefinition', 'changes'];

/** A record is flat. */
type Fields = Record<string, AuditRecord[string]>;

export type Details = Partial<Fields>;

/** The end of a chain. */
export interface Head {
  seq: number;
  hash: string;
  /** The chain's random id. Records from before version 3.0 have none. */
  chain?: string;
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
  const chain = head.chain ?? randomBytes(8).toString('hex');
  const record: Fields = { formatVersion: 1, chain, seq: head.seq + 1, time: new Date().toISOString(), event };
  for (const fields of details) {
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      const maxLength = LONG_FIELDS.includes(name) ? MAX_LONG_FIELD_LENGTH : MAX_FIELD_LENGTH;
      if (value !== undefined) record[name] = typeof value === 'string' ? clip(value, maxLength) : value;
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

interface Verification {
  /** The end of each chain's intact part, by the chain's id. */
  heads: Map<string | undefined, Head>;
  /** The first thing that is wrong. */
  fault?: string;
  /** Whether the file ends in a piece of a record, as a killed guard leaves it. */
  incomplete: boolean;
}

interface VerifyOptions {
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

/** With `--audit -`, the guard's warnings and the server's log lie between the records. */
const DIAGNOSTIC = /^(?:driftgate|server): /;

/** A file may hold the chains of several guards, with their records in any mixture. */
export async function verifyLog(path: string, { knownHead, onRecord }: VerifyOptions = {}): Promise<Verification> {
  const heads: Verification['heads'] = new Map();
  const wanted = knownHead?.replace(/^(?:sha256:)?/, 'sha256:');
  let foundWanted = wanted === undefined || wanted === EMPTY_CHAIN.hash;
  let fault: string | undefined;
  let last = EMPTY_CHAIN;
  let lineNumber = 0;

  /** Adds a record to its chain, or says why it does not belong there. */
  function extend(record: AuditRecord): string | undefined {
    // A guard of another version goes on from the last record under another id, or under none.
    const before = record.prev === last.hash ? last : (heads.get(record.chain) ?? EMPTY_CHAIN);
    const expected = before.seq + 1;
    if (record.seq !== expected)
      return `record ${expected} was removed or moved: line ${lineNumber} holds record ${record.seq}`;
    if (record.prev !== before.hash)
      return `record ${expected} (line ${lineNumber}) does not follow from the one before: one of the two was edited`;
    if (before !== EMPTY_CHAIN) heads.delete(before.chain);
    last = { seq: record.seq, hash: record.hash, chain: record.chain };
    heads.set(last.chain, last);
    foundWanted ||= last.hash === wanted;
    return undefined;
  }

  function take(line: string): void {
    lineNumber++;
    if (line.trim() === '' || DIAGNOSTIC.test(line)) return;
    const record = parseRecord(line.trim());
    if (typeof record !== 'string') onRecord?.(record);
    const place = heads.size > 1 ? `line ${lineNumber}` : `record ${last.seq + 1} (line ${lineNumber})`;
    fault ??= typeof record === 'string' ? `${place} was edited` : extend(record);
  }

  const rest = await readEachLine(path, take);
  const incomplete =
    rest !== '' && parseRecord(rest.trim()) === 'incomplete' && (heads.size > 0 || startsLikeRecord(rest));
  if (!incomplete) take(rest);
  if (!foundWanted)
    fault ??= 'no record has the hash given with `--head`: the tail was cut, or the log was written anew';
  return { heads, fault, incomplete };
}
