import type { Manifest } from '../../core/model/index.js';
import { captureServer, startCaptures, type TakeCapture } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { groupByMain } from './variants.js';

/**
 * Collects every target side by side. Some servers cannot run twice at once, because of a lock file or a port. So one
 * that fails while another way of starting it works is booted again, alone.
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

/** `log` holds the server's own words, which no report may. */
type Outcome = { target: Target; log: string[] } & ({ live: Manifest } | { error: string });

/** Boots or reaches each server, reads its manifest, and ends it. */
export function captureTargets(config: Config, started = startCaptures(config, false)): Promise<Outcome[]> {
  return collectTargets<Outcome>(config, started, async (target, takeCapture) => {
    const capture = await takeCapture(target);
    if ('error' in capture) return { target, ...capture };
    await capture.session.close();
    return { target, live: capture.manifest, log: [...capture.session.notes] };
  });
}
