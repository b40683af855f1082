import type { Manifest } from '../../core/model/index.js';
import { startCaptures } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { collectTargets } from './variants.js';

type Outcome = { target: Target; live: Manifest } | { target: Target; error: string; log: string[] };

/** Boots or reaches each server, reads its manifest, and ends it. */
export function captureTargets(config: Config, started = startCaptures(config, false)): Promise<Outcome[]> {
  return collectTargets<Outcome>(config, started, async (target, takeCapture) => {
    const capture = await takeCapture(target);
    if ('error' in capture) return { target, ...capture };
    await capture.session.close();
    return { target, live: capture.manifest };
  });
}
