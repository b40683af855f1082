// Judging takes tens of milliseconds, most of them to compile code and patterns. Nearly every server lists what its
// committed snapshot holds, so that snapshot is judged while the server boots.

import { isDeepStrictEqual } from 'node:util';
import { type Report, render } from '../../core/report/index.js';
import { type Collected, isListed, type Listed } from './collect.js';

/** A larger snapshot would take longer to judge than a server takes to boot, and for nothing if it is stale. */
const MOST_TOOLS = 500;

/** A capture has empty lists of faults, where a snapshot has no such lists. */
function dropEmptyFields(server: Collected): object {
  if (!isListed(server)) return server;
  const live = Object.entries(server.live).filter(([, value]) => !isDeepStrictEqual(value ?? [], []));
  return { ...server, live: Object.fromEntries(live) };
}

/**
 * Gives the same as collecting each server and then judging them, but sooner. A collector calls `expect` with what its
 * result will be if the snapshot is up to date.
 */
export async function collectAndJudge(
  collectors: ((expect: (server: Listed) => void) => Promise<Collected>)[],
  judge: (servers: Collected[]) => Promise<Report>,
): Promise<{ servers: Collected[]; report: Report }> {
  const collecting: Promise<Collected>[] = [];
  const expecting = collectors.map(
    (collect) =>
      new Promise<Collected>((resolve, reject) => {
        const done = collect((server) => server.live.tools.length <= MOST_TOOLS && resolve(server));
        collecting.push(done);
        done.then(resolve, reject);
      }),
  );
  const expected = await Promise.all(expecting);
  // If the forecast holds, the same fault is thrown by the second attempt.
  const early = await judge(expected).catch(() => undefined);
  // Rendering it once compiles that code too.
  if (early?.findings.length) await render(early, 'markdown');
  const servers = await Promise.all(collecting);
  const held = isDeepStrictEqual(servers.map(dropEmptyFields), expected.map(dropEmptyFields));
  return { servers, report: (held && early) || (await judge(servers)) };
}
