import {
  closeSync,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { Failure, sha256 } from '../../core/model/index.js';
import { isSameFile, type Lock, tryLock } from '../../files/index.js';
import {
  buildRecord,
  type Details,
  EMPTY_CHAIN,
  formatRecord,
  type Head,
  parseRecord,
  startsLikeRecord,
} from './chain.js';

/** The last record is looked for in this much of the file's end. */
const TAIL_BYTES = 128 * 1024;

/** The file does not end in a record that the chain could go on from. */
export class DamagedLog extends Failure {}

/** What another program did to a log while it was open. */
export type Interference = 'moved' | 'deleted' | 'truncated' | 'appended to';

/** One open and locked file of records, in which each holds the hash of the one before. */
export class LogFile {
  head: Head = EMPTY_CHAIN;
  private size: number;
  private readonly opened: Stats;

  private constructor(
    readonly path: string,
    private readonly fd: number,
    readonly lock: Lock,
  ) {
    this.opened = fstatSync(fd);
    this.size = this.opened.size;
    this.resume();
  }

  /** Returns `undefined` if another guard is writing it. */
  static claim(path: string): LogFile | undefined {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const fd = openSync(path, 'a+', 0o600);
    let lock: Lock | undefined;
    let file: LogFile | undefined;
    try {
      if (!fstatSync(fd).isFile()) throw new Error('it is not a regular file');
      lock = tryLock(realpathSync(path));
      file = lock && new LogFile(path, fd, lock);
      return file;
    } finally {
      if (!file) {
        lock?.release();
        closeSync(fd);
      }
    }
  }

  findInterference(): Interference | undefined {
    const now = statSync(this.path, { throwIfNoEntry: false });
    if (!now || !isSameFile(now, this.opened)) return fstatSync(this.fd).nlink === 0 ? 'deleted' : 'moved';
    if (now.size === this.size) return undefined;
    return now.size < this.size ? 'truncated' : 'appended to';
  }

  /** Throws if the record is not in the file afterwards. */
  append(event: string, ...details: Details[]): void {
    const record = buildRecord(this.head, event, ...details);
    this.write(`${formatRecord(record)}\n`);
    this.head = record;
  }

  close(): void {
    this.lock.release();
    closeSync(this.fd);
  }

  private write(text: string): void {
    const bytes = Buffer.byteLength(text);
    if (writeSync(this.fd, text) < bytes) {
      truncateSync(this.path, this.size);
      throw new Error('there is no room for it');
    }
    this.size += bytes;
  }

  /** Finds the end of the chain, and drops the piece of a record that a killed guard left. */
  private resume(): void {
    const tail = Buffer.alloc(Math.min(this.size, TAIL_BYTES));
    readSync(this.fd, tail, 0, tail.length, this.size - tail.length);
    const end = tail.lastIndexOf('\n') + 1;
    const piece = tail.subarray(end);
    const incomplete = piece.length > 0 && parseRecord(piece.toString()) === 'incomplete';
    const lastLine = (incomplete ? tail.subarray(0, end) : tail).toString().trim().split('\n').at(-1);
    const last = lastLine ? parseRecord(lastLine) : undefined;
    if (typeof last === 'string' || (!last && incomplete && !startsLikeRecord(piece.toString()))) {
      throw new DamagedLog(
        `${this.path} does not end in an intact audit record; see \`driftgate audit verify\`, and move the file away`,
      );
    }
    this.head = last ?? EMPTY_CHAIN;
    fchmodSync(this.fd, 0o600);
    if (incomplete) {
      this.size -= piece.length;
      truncateSync(this.path, this.size);
      this.append('recovered', { droppedBytes: piece.length, dropped: `sha256:${sha256(piece)}` });
    } else if (piece.length > 0) this.write('\n');
  }
}
