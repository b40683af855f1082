import type { Manifest } from '../../core/model/index.js';
import { captureServer, startCaptures, type TakeCapture } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { groupByMain } from './variants.js';

/**
 * Runs `collect` on all targets at once. It takes the target's capture, and its result has `live` if the server listed.
 * Some servers cannot run twice at once, because of a lock file or a port. So if only some of a server and its variants
 * fail, each of those is booted again, alone.
 */
export async function collectTargets<T extends { target: Target; error?: string }>(
  config: Config,
  takeCapture: TakeCapture,
  collect: (target: Target, takeCapture: TakeCapture) => Promise<T>,
): Promise<T[]> {
  const servers: T[] = await Promise.all(config.targets.map((target) => collect(target, takeCapture)));
  for (const group of groupByMain(servers)) {
    const failed = group.filter((server) => !('live' in server));
    if (failed.length === group.length) continue;
    for (const server of failed.filter(({ target }) => target.entry?.command !== undefined))
      servers[servers.indexOf(server)] = await collect(server.target, (target) => captureServer(target, config));
  }
  return servers;
}

/** `log` holds the server's own output. It may contain secrets, so it must not go into a report. */
type Outcome = { target: Target; log: string[] } & ({ live: Manifest } | { error: string });

/** Boots or reaches each server, reads its manifest, and ends it. A caller that has begun the captures passes `takeStarted`. */
export function captureTargets(config: Config, takeStarted = startCaptures(config, false)): Promise<Outcome[]> {
  return collectTargets<Outcome>(config, takeStarted, async (target, takeCapture) => {
    const capture = await takeCapture(target);
    if ('error' in capture) return { target, ...capture };
    await capture.session.close();
    return { target, live: capture.manifest, log: [...capture.session.notes] };
  });
}
