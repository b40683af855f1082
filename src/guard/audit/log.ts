import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, getErrorMessage } from '../../core/model/index.js';
import { stateFolder } from '../../files/index.js';
import { toFileName } from '../../project/index.js';
import type { Warn } from '../warn.js';
import type { Details, Head } from './chain.js';
import { createKeyedDigest, findKeyPath, readOrCreateKey } from './key.js';
import { DamagedLog, type Interference, LogFile } from './log-file.js';

/** The lock is retried, since a client that restarts its server starts the new guard before the old one has exited. */
const LOCK_TRIES = 80;
const MOST_DEFAULT_LOGS = 100;

/** A server's audit log. It goes on in a new file when the old one is rotated, truncated or deleted. */
export class AuditLog {
  private file?: LogFile;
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
    const defaults = Array.from({ length: MOST_DEFAULT_LOGS }, (_, at) =>
      join(stateFolder(), `${toFileName(server)}${at === 0 ? '' : `+${at + 1}`}.jsonl`),
    );
    const log = new AuditLog(server, path ? [path] : defaults, warn);
    for (let attempt = 0; attempt < LOCK_TRIES; attempt++) {
      if (log.claimFirstFree()) return log;
      await sleep(25 + Math.random() * 50);
    }
    throw log.taken();
  }

  get path(): string | undefined {
    return this.file?.path;
  }

  /** Throws if the record is not in the file afterwards. */
  append(event: string, fields: Details): void {
    this.ensureOpen().append(event, { server: this.server }, fields);
  }

  /** For a record that no call waits for. If it cannot be written, that is only reported. */
  tryAppend(event: string, fields: Details): void {
    try {
      this.append(event, fields);
    } catch (error) {
      this.warn(`the audit log cannot be written: ${getErrorMessage(error)}`);
    }
  }

  /** Lets another guard have the file. A later record claims it again. */
  close(): void {
    this.file?.close();
    this.file = undefined;
  }

  private ensureOpen(): LogFile {
    const cause = this.file?.findInterference();
    if (this.file && cause) {
      this.warn(`the audit log ${this.file.path} was ${cause} by another program, and is opened again`);
      this.gap ??= { cause, head: this.file.head };
      this.close();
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
