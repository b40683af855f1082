import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { count, Failure, getErrorMessage, LimitExceeded } from '../../core/model/index.js';
import { readLines } from '../../mcp/index.js';
import { type AuditRecord, EMPTY_CHAIN, type Head, parseRecord, startsLikeRecord } from './chain.js';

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
