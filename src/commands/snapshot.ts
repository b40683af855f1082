import { writeSnapshots } from '../gate/snapshot.js';
import type { Booted } from './boot.js';
import { say, serverLogs } from './print.js';

export async function snapshot({ config, captureOf, settle }: Booted): Promise<number> {
  const { log, complainOf } = serverLogs();
  const written = await writeSnapshots(config, captureOf, log).finally(settle);
  for (const { line } of written) if (line) say(line);
  complainOf(written.map(({ server }) => server));
  return written.every(({ line }) => line) ? 0 : 2;
}
