// A check, from the first step to the last. Code that most checks do not need is loaded where it is needed.

import { type Json, sameManifest } from '../../core/model/index.js';
import type { Report } from '../../core/report/index.js';
import { readGatePolicy } from '../../core/rules/index.js';
import type { BuildRequest, BuiltConfig } from '../base/build.js';
import { listNamedServers } from '../config/baseline-mode.js';
import type { Config } from '../config/config.js';
import { readFileSet } from '../config/files.js';
import { assertKnownRules } from '../config/known-rules.js';
import type { Protection } from '../config/protected.js';
import { today } from '../today.js';
import type { Baselines } from './baseline.js';
import { collectTargets } from './capture-targets.js';
import {
  type Check,
  type CollectedServer,
  collectServer,
  createSnapshotReader,
  isListed,
  type ListedServer,
} from './collect.js';
import { type BaseFiles, type Evaluation, evaluate, findConfigChanges } from './evaluate.js';

export interface CheckResult {
  report: Report;
  /** The `approval` section of the base commit's config, not yet validated. */
  approval: Json | undefined;
  servers: CollectedServer[];
  protection?: Protection;
}

/** How to get the base commit, if it has to be built. */
type BaseSource = Pick<BuildRequest, 'commit' | 'options' | 'remote'>;

/** The base commit's config, and the clients' files under `protected`. */
interface OtherFiles {
  baseFiles?: BaseFiles;
  protection?: Protection;
}

/** Collects what the servers list and what they are compared with, then evaluates it. */
export async function runCheck(given: Check, baseSource?: BaseSource): Promise<CheckResult> {
  const check = { ...given, buildBase: baseSource && createBaseBuilder(given, baseSource) };
  assertKnownRules(check.config);
  const reading = readOtherFiles(check);
  const collecting = collectAll(check, reading);
  const [files, { dropped }, servers] = await Promise.all([reading, collecting, addShipped(check, collecting)]);
  const report = await buildReport(check, servers, files, dropped);
  await explainVaryingText(check.config, servers, report);
  return { report, approval: files.baseFiles?.main?.content.approval, servers, protection: files.protection };
}

function createBaseBuilder({ config, print = () => {} }: Check, source: BaseSource): Check['buildBase'] {
  let building: Promise<BuiltConfig> | undefined;
  return () => {
    building ??= import('../base/build.js').then(({ buildCommit }) =>
      buildCommit({ ...source, path: config.path, head: config, print }),
    );
    return building;
  };
}

async function readOtherFiles({ config, base }: Check): Promise<OtherFiles> {
  const baseFiles = base && (await readFileSet(config.path, base));
  const baseSettings = baseFiles?.main?.content;
  if (config.settings.protected === undefined && baseSettings?.protected === undefined) return { baseFiles };
  const { readProtection } = await import('../config/protected.js');
  return { baseFiles, protection: await readProtection(config, base, baseSettings) };
}

/** What the servers list, each with its baseline. */
async function collectAll(check: Check, reading: Promise<OtherFiles>): Promise<Baselines> {
  const { config, inMergeQueue } = check;
  const readSnapshot = createSnapshotReader();
  const servers = await collectTargets(config, check.takeCapture, (target, takeCapture) =>
    collectServer({ ...check, takeCapture }, target, reading, readSnapshot),
  );
  const { baseFiles: files } = await reading;
  if (!files || inMergeQueue) return { servers, dropped: [] };
  const names = [...listNamedServers(config.fileSet), ...config.targets].map(({ name }) => name);
  const gone = listNamedServers(files).filter(({ name }) => !names.includes(name));
  if (gone.length === 0 && !servers.some((server) => isListed(server) && server.awaitsBase))
    return { servers, dropped: [] };
  return (await import('./baseline.js')).completeBaselines(check, servers, { files, gone }, readSnapshot);
}

/** The servers with what is wrong with what they ship. Packing starts while they are still being collected. */
async function addShipped(check: Check, collecting: Promise<Baselines>): Promise<CollectedServer[]> {
  const servers = collecting.then((collected) => collected.servers);
  if (check.probe === 'only' || !check.config.targets.some(({ entry }) => entry?.ships)) return servers;
  // `runCheck` handles a failure to collect, also while this waits for its code.
  servers.catch(() => {});
  return (await import('../ships/check.js')).checkShips(check, servers);
}

/** The report on servers that have been collected. */
export async function buildReport(
  { config, failOn, probe, inMergeQueue }: Pick<Check, 'config' | 'failOn' | 'probe' | 'inMergeQueue'>,
  servers: CollectedServer[],
  { baseFiles, protection }: OtherFiles = {},
  dropped: Evaluation['dropped'] = [],
): Promise<Report> {
  const compares = probe !== 'only';
  return evaluate({
    config,
    failOn,
    probe,
    today: today(),
    servers,
    drifts: await compareServers(compares ? servers.filter(isListed) : [], config),
    dropped: compares ? dropped : [],
    configChanges: compares && baseFiles && !inMergeQueue ? findConfigChanges(config, baseFiles, protection) : [],
    // A pull request must not be able to let its own changes pass.
    gatePolicy: baseFiles ? readGatePolicy(baseFiles.main?.content) : (config.settings.policy ?? {}),
    unguarded: protection?.unguarded,
  });
}

async function compareServers(servers: ListedServer[], config: Config): Promise<Evaluation['drifts']> {
  const differing = servers.filter(
    ({ baseline, committed, live }) => !sameManifest(baseline.value, live) || !sameManifest(committed.value, live),
  );
  if (differing.length === 0) return new Map();
  await tuneEngine(differing.reduce((sum, { live }) => sum + live.tools.length, 0));
  return (await import('./drift.js')).findDrifts(differing, servers, config);
}

/** From this many items on, the work outweighs its start. */
const MANY_ITEMS = 1_000;
/** Comparing makes much garbage, and V8 lets its heap grow to four times what is live before it collects any. */
const FLAGS_FOR_MANY = '--heap-growing-percent=50';
/**
 * Optimizing the signals' long patterns takes longer than matching them. These flags only steer the compiler, while
 * `--no-regexp-tier-up` would crash Node 20 on any pattern that has already run.
 */
const FLAGS_FOR_FEW = '--no-regexp-optimization --no-regexp-peephole-optimization';

/** Sets V8 up for a comparison. The library leaves its host's process alone, and so is slower on its first one. */
export async function tuneEngine(items: number): Promise<void> {
  (await import('node:v8')).setFlagsFromString(items >= MANY_ITEMS ? FLAGS_FOR_MANY : FLAGS_FOR_FEW);
}

/** Text that differs from boot to boot makes a snapshot stale, and makes a server differ from its built base. */
async function explainVaryingText(config: Config, servers: CollectedServer[], report: Report): Promise<void> {
  const differsFromBuilt = ({ hasSnapshot, baseline, live }: ListedServer): boolean =>
    !hasSnapshot && baseline.value !== undefined && !sameManifest(baseline.value, live);
  const suspects = servers.filter(
    (server, at) => report.servers[at]?.stale || (isListed(server) && differsFromBuilt(server)),
  );
  if (suspects.length === 0) return;
  const { noteVaryingText } = await import('./varying.js');
  await noteVaryingText(report, suspects, config, (server) =>
    server.hasSnapshot ? server.committed : server.baseline,
  );
}
