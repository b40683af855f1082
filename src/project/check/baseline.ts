// The baselines that the base commit's snapshot of the same name does not give: those of the built base, and those of
// servers that the pull request has renamed or dropped.

import { dirname } from 'node:path';
import { completePins, type Manifest, sameManifest, snapshotPath } from '../../core/model/index.js';
import { captureServer } from '../../mcp/index.js';
import { captureBuilt } from '../base/build.js';
import { CommitFault } from '../base/copy.js';
import { isListedAsExternal, keepsSnapshot, type NamedServer } from '../config/baseline-mode.js';
import { type FileSet, toFileName } from '../config/files.js';
import { nameMain, nameVariant } from '../config/variants.js';
import {
  type Check,
  type CollectedServer,
  isListed,
  type ListedServer,
  probeServer,
  type ReadSnapshot,
} from './collect.js';
import { compareDroppedVariant } from './compare-saved.js';
import { concealKnown } from './conceal.js';
import { compareSaved, reportBaseFault } from './drift.js';
import type { ReportPart } from './evaluate.js';
import { findRenamedServers } from './renamed.js';

type Outcomes = Map<string, Manifest | CommitFault>;

/** What the built base lists for each of these names that it has. */
async function captureBase({ buildBase, config: head, print }: Check, names: string[]): Promise<Outcomes> {
  if (!buildBase || names.length === 0) return new Map();
  try {
    const config = await buildBase();
    const outcomes = await captureBuilt(config, names, print);
    // A pull request's new `mask` must not hide its changes. But text that varies in the base could never be approved.
    const added = head.mask.filter(({ source }) => !config.mask.some((own) => own.source === source));
    if (added.length === 0) return outcomes;
    const varying = [...(await captureBuilt(config, names, print))].filter(([name, second]) => {
      const first = outcomes.get(name);
      return !(first instanceof CommitFault || second instanceof CommitFault || sameManifest(first, second));
    });
    const masked = { ...config, mask: [...config.mask, ...added] };
    return new Map([...outcomes, ...(await captureBuilt(masked, [...new Map(varying).keys()], print))]);
  } catch (error) {
    if (!(error instanceof CommitFault)) throw error;
    print?.(`The base commit does not build: ${error.message}`);
    return new Map(names.map((name) => [name, error]));
  }
}

/** The probe needs the baseline, and the base may need the server's port. So the server is booted again for it. */
async function probeAgain(check: Check, server: ListedServer): Promise<ListedServer> {
  const { target, live } = server;
  const capture = await captureServer({ ...target, resolve: () => ({ ...target.resolve(), calls: [] }) }, check.config);
  if ('error' in capture) return { ...server, error: `on a second boot, ${capture.error}` };
  const listFaults = () => [...(live.responseFaults ?? []), ...capture.listFaults()];
  const probing = probeServer(check, { ...capture, manifest: live, listFaults }, server);
  return { ...server, ...(await probing.finally(() => capture.session.close())) };
}

function withBaseline(server: ListedServer, outcome: Manifest | CommitFault | undefined): ListedServer {
  if (outcome instanceof CommitFault) return { ...server, baseFault: outcome.step };
  const baseline = { value: outcome };
  if (server.hasSnapshot) return { ...server, baseline };
  const live = completePins(server.live, outcome);
  return { ...server, live, committed: { value: live }, baseline };
}

export interface Baselines {
  servers: CollectedServer[];
  dropped: ReportPart[];
}

/** The base commit's config, and its servers and variants that the checkout lacks. */
interface Base {
  files: FileSet;
  gone: NamedServer[];
}

/** What the base lists for each server and variant that is gone. */
async function readGone(
  check: Check,
  { files, gone }: Base,
  built: Outcomes,
  readSnapshot: ReadSnapshot,
): Promise<Map<string, Manifest>> {
  const manifests = new Map<string, Manifest>();
  for (const server of gone) {
    const { name, variant } = server;
    const main = nameMain(server);
    const snapshot = snapshotPath(dirname(check.config.path), toFileName(main));
    const stored =
      keepsSnapshot(files, main) && check.base ? await readSnapshot({ snapshot, variant }, check.base) : {};
    const manifest = stored.value ?? built.get(name);
    if (manifest && !(manifest instanceof CommitFault)) manifests.set(name, concealKnown(check.config)(manifest));
  }
  return manifests;
}

/** The old name of each server that was renamed, and of its variants. */
function findOldNames(listed: ListedServer[], base: Base, gone: Map<string, Manifest>): Map<string, string> {
  const goneMains = [...gone].filter(([name]) => base.gone.some((one) => one.name === name && !one.variant));
  const added = listed.filter(
    ({ target, baseline, awaitsBase }) => !target.variant && !awaitsBase && baseline.text === undefined,
  );
  const renamed = findRenamedServers(new Map(goneMains), new Map(added.map(({ target, live }) => [target.name, live])));
  for (const { target } of listed) {
    const main = target.variant && renamed.get(target.variant.of);
    if (target.variant && main !== undefined) renamed.set(target.name, nameVariant(main, target.variant.name));
  }
  return renamed;
}

/** Call it once the checkout's servers have ended. Side by side, one could answer for the other through a port or a daemon. */
export async function completeBaselines(
  check: Check,
  collected: CollectedServer[],
  base: Base,
  readSnapshot: ReadSnapshot,
): Promise<Baselines> {
  const listed = collected.filter(isListed);
  const built = await captureBase(check, [
    ...listed.filter(({ awaitsBase }) => awaitsBase).map(({ target }) => target.name),
    ...base.gone.filter((server) => !keepsSnapshot(base.files, nameMain(server))).map(({ name }) => name),
  ]);
  const gone = await readGone(check, base, built, readSnapshot);
  const oldNames = findOldNames(listed, base, gone);

  const servers: CollectedServer[] = [];
  for (const server of collected) {
    const { name } = server.target;
    const old = oldNames.get(name);
    if (!isListed(server) || (!server.awaitsBase && old === undefined)) servers.push(server);
    else {
      const compared = withBaseline(server, old === undefined ? built.get(name) : gone.get(old));
      servers.push(check.probe && server.awaitsBase ? await probeAgain(check, compared) : compared);
    }
  }
  // A run on some of the servers cannot tell a dropped server from one that another run checks under a new name.
  if (!check.config.complete) return { servers, dropped: [] };
  const newNames = new Map([...oldNames].map(([name, old]) => [old, name]));
  const dropped = base.gone.flatMap(({ name, variant }) => {
    const manifest = gone.get(name);
    const fault = built.get(name);
    if (fault instanceof CommitFault && !variant) {
      const finding = reportBaseFault(
        name,
        fault.step,
        listed.map(({ live }) => live),
      );
      return { servers: [{ name, stale: false }], findings: [finding], diffs: [] };
    }
    if (!manifest || newNames.has(name) || isListedAsExternal(base.files, nameMain({ name, variant }))) return [];
    if (!variant) return compareSaved(name, { manifest, toolsOnly: false }, undefined);
    const of = newNames.get(variant.of) ?? variant.of;
    const group = servers.filter(({ target }) => nameMain(target) === of);
    if (!group.every(isListed)) return [];
    const others = group.flatMap(({ baseline, live }) => [baseline.value, live]);
    return compareDroppedVariant({ ...variant, of }, manifest, [gone.get(variant.of), ...others]);
  });
  return { servers, dropped };
}
