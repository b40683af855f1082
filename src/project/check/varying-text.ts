import type { Manifest } from '../../core/model/index.js';
import { toPlainText } from '../../core/model/index.js';
import type { Report } from '../../core/report/index.js';
import type { Stored } from '../../files/index.js';
import type { Config } from '../config/config.js';
import { type Collected, isListed, type Listed } from './collect.js';

/** Notes in the report where a server's text differs from boot to boot. It may boot each of these servers once more. */
export async function noteVaryingText(
  report: Report,
  servers: Collected[],
  config: Config,
  pickSnapshot: (server: Listed) => Stored<Manifest>,
): Promise<void> {
  await Promise.all(
    servers.filter(isListed).map(async (server) => {
      const { adviseOnVaryingText } = await import('./varying.js');
      const advice = await adviseOnVaryingText(server.target, config, server.live, pickSnapshot(server).value);
      const entry = report.servers.find(({ name }) => name === server.target.name);
      if (advice && entry) entry.varyingText = toPlainText(advice);
    }),
  );
}
