// Finds the oldest revision that a server speaks, so that a release which drops its old clients fails the check.

import { LEGACY_REVISIONS } from '../../core/model/index.js';
import { captureServer } from '../../mcp/index.js';
import {
  type Config,
  hasSnapshot,
  loadConfig,
  type Options,
  type Target,
  writeSnapshots,
} from '../../project/index.js';
import { extendEntry, readWithDraft } from './first-config.js';

/** A server speaks a revision if it agrees to it, and then lists nothing that a client of that revision rejects. */
async function findOldestRevision(config: Config, target: Target): Promise<string | undefined> {
  for (const protocolVersion of LEGACY_REVISIONS) {
    const resolve = () => ({ ...target.resolve(), protocolVersion, calls: [], settle: 0 });
    const capture = await captureServer({ resolve }, config);
    if ('error' in capture) continue;
    await capture.session.close();
    const { manifest } = capture;
    if (manifest.protocolVersion === protocolVersion && !manifest.responseFaults) return protocolVersion;
  }
  return undefined;
}

/** A new config's `text`, with the variant `old-client` for each of these servers that has one. Its snapshot is taken too. */
export async function addOldClients(
  config: Config,
  options: Options,
  targets: Target[],
  text: string,
): Promise<string> {
  let extended = text;
  for (const target of targets) {
    const { name, external, variant, entry } = target;
    if (external || variant || entry?.variants || entry?.protocolVersion) continue;
    const protocolVersion = await findOldestRevision(config, target);
    if (protocolVersion === undefined) continue;
    const draft = extendEntry(extended, name, { variants: { 'old-client': { protocolVersion } } });
    const alone = await loadConfig({ ...options, servers: [`${name}/old-client`] }, readWithDraft(config.path, draft));
    const written = hasSnapshot(config, target)
      ? await writeSnapshots(
          alone,
          (one) => captureServer(one, alone),
          () => {},
        )
      : [];
    if (written.every(({ server }) => server.error === undefined)) extended = draft;
  }
  return extended;
}
