import { randomUUID } from 'node:crypto';
import { closeSync, futimes, mkdirSync, openSync, readdirSync, rmdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorCode } from '../core/model/index.js';

/** Where a process's open files cannot be listed, a claim counts only while its owner keeps touching it. */
const HEARTBEAT_MS = 5_000;
const SILENCE_MS = 45_000;
const RETRY_MS = 50;
const HOST = encodeURIComponent(hostname());
/** `PID-RANDOM@HOST`. Version 1.0 wrote the process id alone. */
const CLAIM = /^([1-9]\d*)(?:-[^@]*@(.*))?$/;

export function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return a !== undefined && b !== undefined && a.ino === b.ino && a.dev === b.dev;
}

const statIfPresent = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === 'EPERM';
  }
}

/** Whether a process has one of these files open; `undefined` if the system does not tell. */
function hasOpen(pid: number, files: (Stats | undefined)[]): boolean | undefined {
  try {
    return readdirSync(`/proc/${pid}/fd`)
      .map((fd) => statIfPresent(`/proc/${pid}/fd/${fd}`))
      .some((open) => files.some((file) => isSameFile(open, file)));
  } catch {
    return undefined;
  }
}

function isHeld(name: string, folder: string, file: string): boolean {
  const claim = statIfPresent(join(folder, name));
  if (!claim) return false;
  const [, digits, host = HOST] = CLAIM.exec(name) ?? [];
  const isFresh = Date.now() - claim.mtimeMs < SILENCE_MS;
  // A container or another machine that shares the folder has process ids of its own.
  if (host !== HOST) return isFresh;
  const pid = Number(digits);
  // A running process is not enough: the system gives the id of a dead one to other programs.
  return isRunning(pid) && (hasOpen(pid, pid === process.pid ? [claim] : [claim, statIfPresent(file)]) ?? isFresh);
}

/** Returns false if its owner has just removed it. */
function removeClaim(path: string): boolean {
  try {
    rmSync(path);
    return true;
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return false;
    throw error;
  }
}

/** They share one listener, since Node.js warns of a leak when an application with many guards adds one for each. */
const releasesOnExit = new Set<() => void>();
process.on('exit', () => {
  for (const release of releasesOnExit) release();
});

export interface Lock {
  /** How many claims of dead processes were cleared away. */
  abandoned: number;
  release(): void;
}

/**
 * Locks `file` until it is released or this process ends; `undefined` if it is taken. Each process creates a claim file
 * and then looks for live claims of others. So two can never both win, and a killed process's claim is simply deleted.
 */
export function tryLock(file: string): Lock | undefined {
  const folder = `${file}.lock`;
  const mine = `${process.pid}-${randomUUID()}@${HOST}`;
  let fd: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    fd = openSync(join(folder, mine), 'w', 0o600);
  } catch (error) {
    // The last holder removed the folder just now.
    if (getErrorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
  const heartbeat = setInterval(() => futimes(fd, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  const release = (): void => {
    releasesOnExit.delete(release);
    clearInterval(heartbeat);
    try {
      rmSync(join(folder, mine));
      rmdirSync(folder);
    } catch {
      // Another process has a claim in there, or the folder was deleted.
    }
    // Close last, since a claim file that its owner does not have open counts as abandoned.
    closeSync(fd);
  };
  releasesOnExit.add(release);
  const others = readdirSync(folder).filter((claim) => claim !== mine && CLAIM.test(claim));
  if (others.some((claim) => isHeld(claim, folder, file))) {
    release();
    return undefined;
  }
  return { abandoned: others.filter((claim) => removeClaim(join(folder, claim))).length, release };
}

export async function waitForLock(file: string): Promise<Lock> {
  for (;;) {
    const lock = tryLock(file);
    if (lock) return lock;
    await sleep(RETRY_MS * (0.5 + Math.random()));
  }
}
