import { type Json, quote, sameManifest, suggestName } from '../../core/model/index.js';
import { type Report, withVerdict } from '../../core/report/index.js';
import { CHANGE_RULES, POLICY_RULES, readGatePolicy } from '../../core/rules/index.js';
import type { BuildRequest } from '../base/build.js';
import { listNamedServers } from '../config/baseline-mode.js';
import type { Config } from '../config/config.js';
import { failureAt, type KeyPath, readFileSet } from '../config/files.js';
import type { Protection } from '../config/protected.js';
import { today } from '../today.js';
import type { Baselines } from './baseline.js';
import { type Check, type Collected, collectServer, createSnapshotReader, isListed } from './collect.js';
import { concealKnown } from './conceal.js';
import { type BaseFiles, type Evaluation, evaluate, findConfigChanges } from './evaluate.js';
import { collectTargets, foldVariants, groupByMain } from './variants.js';
import { noteVaryingText } from './varying-text.js';

/** A misspelt rule would silently match nothing. */
export function assertKnownRules({ fileSet: { main }, settings: { policy } }: Config): void {
  if (!main || !policy) return;
  const [changeIds, policyIds] = [CHANGE_RULES.map(({ id }) => id), POLICY_RULES.map(({ id }) => id)];
  const assertAmong = (known: string[], id: string | undefined, keys: KeyPath): void => {
    if (id === undefined || known.includes(id)) return;
    let problem = `unknown rule ${quote(id)}; ${suggestName(id, known)}`;
    if (changeIds.includes(id)) problem = `${quote(id)} names a change; set its severity in \`policy.severity\``;
    if (policyIds.includes(id)) problem = `${quote(id)} is a rule of the policy; set its severity in \`policy.rules\``;
    throw failureAt(main, ['policy', ...keys], problem);
  };
  for (const id of Object.keys(policy.rules ?? {})) assertAmong(policyIds, id, ['rules', id]);
  for (const [at, { rule }] of (policy.allow ?? []).entries()) assertAmong(policyIds, rule, ['allow', at, 'rule']);
  for (const [at, { rule }] of (policy.severity ?? []).entries())
    assertAmong(changeIds, rule, ['severity', at, 'rule']);
}

/** Below this many items, loading `node:v8` costs more than it saves. */
const MANY_ITEMS = 1_000;

/** Comparing makes much garbage, and V8 lets its heap grow to four times what is live before it collects any. */
export async function limitHeapGrowth(items: number): Promise<void> {
  if (items >= MANY_ITEMS) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}

export interface Checked {
  report: Report;
  /** The `approval` section of the base commit's config, not yet validated. */
  approval: Json | undefined;
  servers: Collected[];
  protection?: Protection;
}

/** Most checks find no drift, and they do not load the code that compares. */
async function compareServers(servers: Collected[], config: Config): Promise<Evaluation['drifts']> {
  const listed = servers.filter(isListed);
  const differing = listed.filter(
    ({ baseline, committed, live }) => !sameManifest(baseline.value, live) || !sameManifest(committed.value, live),
  );
  if (differing.length === 0) return new Map();
  await limitHeapGrowth(differing.reduce((sum, { live }) => sum + live.tools.length, 0));
  const [{ findDrift }, { addReferences }] = await Promise.all([import('./drift.js'), import('./references.js')]);
  const conceal = concealKnown(config);
  const drifts = new Map(
    differing.map((server) => {
      const baseline = { ...server.baseline, value: server.baseline.value && conceal(server.baseline.value) };
      return [server, findDrift({ ...server, baseline }, listed, config.settings.policy ?? {})];
    }),
  );
  for (const group of groupByMain(listed)) {
    const main = group.find(({ target }) => !target.variant);
    const variants = group.flatMap((server) => {
      const name = server.target.variant?.name;
      const drift = drifts.get(server);
      return name !== undefined && drift ? [{ name, drift, isNew: !server.baseline.value }] : [];
    });
    foldVariants(main && { drift: drifts.get(main), live: main.live }, variants);
  }
  // A text that names a tool is still right if only one variant lost the tool.
  const retiring = [...drifts].flatMap(([{ target }, { findings }]) => {
    const main = listed.find((server) => server.target.name === target.variant?.of);
    const kept = new Set(main?.live.tools.map(({ name }) => name));
    return findings.filter(({ label, name }) => label !== 'removed' || !kept.has(name));
  });
  await addReferences(retiring, config.path);
  return drifts;
}

/** The base commit's config, and the clients' files under `protected`. */
interface OtherFiles {
  baseFiles?: BaseFiles;
  protection?: Protection;
}

/** The report on servers that have been collected. */
export async function buildReport(
  check: Pick<Check, 'config' | 'failOn' | 'probe' | 'inMergeQueue'>,
  servers: Collected[],
  { baseFiles: base, protection }: OtherFiles = {},
): Promise<Report> {
  const { config, failOn, probe, inMergeQueue } = check;
  const drifts = await compareServers(probe === 'only' ? [] : servers, config);
  const configChanges = base && !inMergeQueue && probe !== 'only' ? findConfigChanges(config, base, protection) : [];
  // A pull request must not be able to let its own changes pass.
  const gatePolicy = base ? readGatePolicy(base.main?.content) : (config.settings.policy ?? {});
  return evaluate({
    config,
    failOn,
    probe,
    today: today(),
    servers,
    drifts,
    configChanges,
    gatePolicy,
    unguarded: protection?.unguarded,
  });
}

async function readOtherFiles({ config, base }: Check): Promise<OtherFiles> {
  const baseFiles = base && (await readFileSet(config.path, base));
  const baseSettings = baseFiles?.main?.content;
  if (config.settings.protected === undefined && baseSettings?.protected === undefined) return { baseFiles };
  const { readProtection } = await import('../config/protected.js');
  return { baseFiles, protection: await readProtection(config, base, baseSettings) };
}

export type ReportPart = Pick<Report, 'servers' | 'findings' | 'diffs'>;

export function joinParts(parts: ReportPart[]): ReportPart {
  return {
    servers: parts.flatMap(({ servers }) => servers),
    findings: parts.flatMap(({ findings }) => findings),
    diffs: parts.flatMap(({ diffs }) => diffs),
  };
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

/** How to get the base commit, if it has to be built. */
type BaseSource = Pick<BuildRequest, 'commit' | 'options' | 'remote'>;

function createBaseBuilder({ config, print = () => {} }: Check, source: BaseSource): Check['buildBase'] {
  let building: Promise<Config> | undefined;
  return () => {
    building ??= import('../base/build.js').then(({ buildCommit }) =>
      buildCommit({ ...source, path: config.path, head: config, print }),
    );
    return building;
  };
}

/** Collects what the servers list and what they are compared with, then evaluates it. */
export async function runCheck(given: Check, baseSource?: BaseSource): Promise<Checked> {
  const check = { ...given, buildBase: baseSource && createBaseBuilder(given, baseSource) };
  const { config } = check;
  assertKnownRules(config);
  const reading = readOtherFiles(check);
  const baselines = collectAll(check, reading);
  const collecting = baselines.then(({ servers }) => servers);
  const hasShips = check.probe !== 'only' && config.targets.some(({ entry }) => entry?.ships);
  const [otherFiles, , servers] = await Promise.all([
    reading,
    collecting,
    hasShips ? import('../ships/check.js').then(({ checkShips }) => checkShips(check, collecting)) : collecting,
  ]);
  const dropped = check.probe === 'only' ? [] : (await baselines).dropped;
  const evaluated = await buildReport(check, servers, otherFiles);
  const report = withVerdict({ ...evaluated, ...joinParts([evaluated, ...dropped]) });
  const differsFromBuilt = (server: Collected): boolean =>
    isListed(server) &&
    server.hasSnapshot === false &&
    server.baseline.value !== undefined &&
    !sameManifest(server.baseline.value, server.live);
  await noteVaryingText(
    report,
    servers.filter((server, at) => report.servers[at]?.stale || differsFromBuilt(server)),
    config,
    ({ hasSnapshot, committed, baseline }) => (hasSnapshot ? committed : baseline),
  );
  const { baseFiles, protection } = otherFiles;
  return { report, approval: baseFiles?.main?.content.approval, servers, protection };
}
