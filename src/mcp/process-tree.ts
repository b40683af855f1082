import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** The processes below `pid`, where the system tells (Linux). One of them may have left the process group. */
export function findDescendants(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [])
      .flatMap((child) => [Number(child), ...findDescendants(Number(child))]);
  } catch {
    return [];
  }
}

/** Signals the process group that `leader` leads, and the `others` too. Windows can only end a tree outright. */
export function signalTree(leader: number, others: readonly number[], signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    return;
  }
  for (const pid of [-leader, ...others]) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already.
    }
  }
}
