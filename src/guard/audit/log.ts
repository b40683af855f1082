import { createHmac, createSecretKey, randomBytes } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { AuditRecord } from '../../api.js';
import { Failure, getErrorMessage, sha256 } from '../../core/model/index.js';
import { isSameFile, type Lock, stateFolder, tryLock } from '../../files/index.js';
import { toFileName } from '../../project/index.js';
import {
  buildRecord,
  type Details,
  EMPTY_CHAIN,
  formatRecord,
  type Head,
  parseRecord,
  startsLikeRecord,
} from './chain.js';

export type Warn = (message: string) => void;
export type AuditSink = (record: AuditRecord) => unknown;

/** Where one server's records go. */
export interface Log {
  path?: string;
  /** The keyed digest of a call's arguments. */
  digest(text: string): string;
  /** Throws, or returns a promise that rejects, if the record was not written. */
  append(event: string, ...details: Details[]): unknown;
  close(): void;
}

/** The most that the guard buffers for a client that does not read. */
export const MAX_UNREAD_BYTES = 8 * 2 ** 20;
const KEY_BYTES = 32;

function findKeyPath(log: string): string {
  return `${log}.key`;
}

/** Reads the key beside a log, or makes it. The caller holds the log's lock, so that two guards never both make one. */
function readOrCreateKey(log: string): Buffer {
  const path = findKeyPath(log);
  if (!existsSync(path)) {
    const draft = `${path}.${randomBytes(6).toString('hex')}.tmp`;
    writeFileSync(draft, `${randomBytes(KEY_BYTES).toString('hex')}\n`, { mode: 0o600, flag: 'wx', flush: true });
    renameSync(draft, path);
  }
  const key = Buffer.from(readFileSync(path, 'utf8').trim(), 'hex');
  if (key.length !== KEY_BYTES) throw new Error(`its key ${path} is damaged; delete that file to get a new key`);
  chmodSync(path, 0o600);
  return key;
}

/** Returns an HMAC function. With a plain hash, a PIN or an e-mail address could be recovered by brute force. */
function createKeyedDigest(key: Buffer): (text: string) => string {
  const secret = createSecretKey(key);
  return (text) => `hmac-sha256:${createHmac('sha256', secret).update(text).digest('hex')}`;
}

/** The last record is looked for in this much of the file's end, which holds two long fields that are all escapes. */
const TAIL_BYTES = 2 ** 20;

/** The file does not end in a record that the chain could go on from. */
class DamagedLog extends Failure {}

/** What another program did to a log while it was open. */
type Interference = 'moved' | 'deleted' | 'truncated' | 'appended to';

/** One open and locked file of records, in which each holds the hash of the one before. */
class LogFile {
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

/** The lock is retried, since a client that restarts its server starts the new guard before the old one has exited. */
const MAX_LOCK_ATTEMPTS = 80;
const MAX_DEFAULT_LOGS = 100;

/** A server's audit log. It goes on in a new file when the old one is rotated, truncated or deleted. */
class AuditLog implements Log {
  private file?: LogFile;
  private closed = false;
  /** The keyed digest for the file that was opened last. `open` always sets it. */
  digest!: (secret: string) => string;
  /** A break in the chain that has not been logged yet. */
  private gap?: { cause: Interference; head: Head };

  private constructor(
    private readonly server: string,
    private readonly paths: string[],
    private readonly warn: Warn,
  ) {}

  /** Without `path`, opens the first log of this server that no other guard is writing. */
  static async open(server: string, path: string | undefined, warn: Warn): Promise<AuditLog> {
    const defaults = Array.from({ length: MAX_DEFAULT_LOGS }, (_, at) =>
      join(stateFolder(), `${toFileName(server)}${at === 0 ? '' : `+${at + 1}`}.jsonl`),
    );
    const log = new AuditLog(server, path ? [path] : defaults, warn);
    for (let attempt = 0; attempt < MAX_LOCK_ATTEMPTS; attempt++) {
      if (log.claimFirstFree()) return log;
      await sleep(25 + Math.random() * 50);
    }
    throw log.taken();
  }

  get path(): string | undefined {
    return this.file?.path;
  }

  /** Throws if the record is not in the file afterwards. */
  append(event: string, ...details: Details[]): void {
    try {
      this.ensureOpen().append(event, { server: this.server }, ...details);
    } finally {
      if (this.closed) this.release();
    }
  }

  /** Lets another guard have the file. A later record claims it only while it is written. */
  close(): void {
    this.closed = true;
    this.release();
  }

  private release(): void {
    this.file?.close();
    this.file = undefined;
  }

  private ensureOpen(): LogFile {
    const cause = this.file?.findInterference();
    if (this.file && cause) {
      this.warn(`the audit log ${this.file.path} was ${cause} by another program, and is opened again`);
      this.gap ??= { cause, head: this.file.head };
      this.release();
    }
    const file = this.file ?? this.claimFirstFree();
    if (!file) throw this.taken();
    if (this.gap) {
      const { cause, head } = this.gap;
      file.append('reopened', { server: this.server, cause, lastSeq: head.seq, lastHash: head.hash });
      this.gap = undefined;
    }
    return file;
  }

  private claimFirstFree(): LogFile | undefined {
    for (const path of this.paths) {
      const vanished = !this.gap && existsSync(findKeyPath(path)) && !existsSync(path);
      let file: LogFile | undefined;
      try {
        file = this.claim(path);
        if (!file) continue;
        this.digest = createKeyedDigest(readOrCreateKey(path));
        this.file = file;
      } catch (error) {
        file?.close();
        if (error instanceof Failure) throw error;
        throw new Failure(`the audit log ${path} cannot be written: ${getErrorMessage(error)}`);
      }
      if (vanished) this.warn(`the audit log ${path} was moved or deleted since the last run; a new one begins`);
      if (file.lock.abandoned > 0) this.warn(`the lock that a dead guard left on ${path} was cleared`);
      return file;
    }
    return undefined;
  }

  /**
   * Opens and locks a log. At start-up a damaged file may be a mistyped path, so it is left alone and this throws. On
   * reopening it is known to be ours, so it is moved aside.
   */
  private claim(path: string): LogFile | undefined {
    try {
      return LogFile.claim(path);
    } catch (error) {
      if (!(error instanceof DamagedLog && this.gap)) throw error;
      const aside = `${path}.damaged-${Date.now()}`;
      renameSync(path, aside);
      this.warn(`the audit log no longer ends in an intact record, and was moved to ${aside}`);
      return LogFile.claim(path);
    }
  }

  private taken(): Failure {
    const where = this.paths.length === 1 ? this.paths[0] : `in ${stateFolder()}`;
    return new Failure(
      `another guard is writing the audit log ${where}; give each guard an \`--audit\` file of its own`,
    );
  }
}

/** A chain that begins anew with each guard. Its key is not kept, so digests compare only within that chain. */
function createSinkLog(server: string, sink: AuditSink): Log {
  let head = EMPTY_CHAIN;
  return {
    digest: createKeyedDigest(randomBytes(KEY_BYTES)),
    append(event, ...details) {
      const record = buildRecord(head, event, { server }, ...details);
      const next = { seq: record.seq, hash: record.hash, chain: record.chain };
      const written = sink(record);
      head = next;
      return written;
    },
    close() {},
  };
}

/** `destination` is a path, `-` for `stderr`, or a function. Without one, the log is in the user's state folder. */
export async function openLog(
  server: string,
  destination: string | AuditSink | undefined,
  stderr: Writable,
  warn: Warn,
): Promise<Log> {
  if (typeof destination === 'function') return createSinkLog(server, destination);
  if (destination !== '-') return AuditLog.open(server, destination && resolve(destination), warn);
  return createSinkLog(server, (record) => {
    if (stderr.writableLength >= MAX_UNREAD_BYTES) throw new Error('nobody reads the standard error');
    return promisify(stderr.write.bind(stderr, `${formatRecord(record)}\n`, 'utf8'))();
  });
}
