import type { Json } from '../../core/model/index.js';
import { sameManifest } from '../../core/model/index.js';
import type { Report } from '../../core/report/index.js';
import type { Target } from '../config/config.js';
import { readFileSet } from '../config/file-set.js';
import { limitHeapGrowth } from '../heap.js';
import { today } from '../today.js';
import { type Check, collectServer, type Forecasts } from './collect.js';
import { type Collected, isListed } from './collected.js';
import { type BaseFiles, findConfigChanges } from './config-changes.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { assertKnownRules } from './known-rules.js';
import { noteVaryingText } from './varying-text.js';

export interface Checked {
  report: Report;
  /** The `approval` section of the base commit's config, not yet validated. */
  approval: Json | undefined;
  servers: Collected[];
}

/** Most checks find no drift, and they do not load the code that compares. */
async function compareServers(servers: Collected[]): Promise<Evaluation['drifts']> {
  const listed = servers.filter(isListed);
  const differing = listed.filter(
    ({ baseline, committed, live }) => !sameManifest(baseline.value, live) || !sameManifest(committed.value, live),
  );
  if (differing.length === 0) return new Map();
  await limitHeapGrowth(differing.reduce((sum, { live }) => sum + live.tools.length, 0));
  const { findDrift } = await import('./drift.js');
  return new Map(differing.map((server) => [server, findDrift(server, listed)]));
}

/** Reads `policy.severity` from the base commit, if any, so that a pull request cannot downgrade its own changes. */
async function readSeverity(
  { config }: Pick<Check, 'config'>,
  base: BaseFiles | undefined,
): Promise<Evaluation['severity']> {
  if (!base) return config.settings.policy?.severity ?? [];
  return base.main?.content.policy
    ? (await import('../../core/rules/policy/shape.js')).readSeverityEntries(base.main.content)
    : [];
}

/** The report on servers that have been collected. */
export async function judgeServers(
  check: Pick<Check, 'config' | 'failOn' | 'probe' | 'settled'>,
  servers: Collected[],
  base?: BaseFiles,
): Promise<Report> {
  const { config, failOn, probe, settled } = check;
  const drifts = await compareServers(probe === 'only' ? [] : servers);
  const configChanges = base && !settled && probe !== 'only' ? findConfigChanges(config, base) : [];
  const severity = drifts.size > 0 ? await readSeverity(check, base) : [];
  return evaluate({ config, failOn, probe, today: today(), servers, drifts, configChanges, severity });
}

type Stage = keyof Forecasts | 'done';

/** The best that is known of a server once it has reached each stage. A server may skip a stage, as when it fails. */
function startCollecting(
  check: Check,
  target: Target,
  baseFiles: Promise<BaseFiles | undefined>,
): Record<Stage, () => Promise<Collected>> {
  const forecasts: Forecasts = { booting: () => {}, settling: () => {} };
  const expect = (stage: keyof Forecasts): Promise<Collected> =>
    new Promise((resolve) => {
      forecasts[stage] = resolve;
    });
  const [booting, settling] = [expect('booting'), expect('settling')];
  const done = collectServer(check, target, baseFiles, forecasts);
  return {
    booting: () => Promise.race([done, settling, booting]),
    settling: () => Promise.race([done, settling]),
    done: () => done,
  };
}

/**
 * Collects, then evaluates. While servers boot and settle, it evaluates their predicted results, and evaluates again
 * only if a prediction was wrong.
 */
export async function runCheck(check: Check): Promise<Checked> {
  const { config, base } = check;
  assertKnownRules(config);
  const reading = Promise.resolve(base && readFileSet(config.path, base));
  const stages = config.targets.map((target) => startCollecting(check, target, reading));
  const reach = (stage: Stage): Promise<Collected[]> => Promise.all(stages.map((server) => server[stage]()));

  const [baseFiles, first] = await Promise.all([reading, reach('booting')]);
  let [servers, report] = [first, await judgeServers(check, first, baseFiles)];
  for (const stage of ['settling', 'done'] as const) {
    const next = await reach(stage);
    if (next.some((server, at) => server !== servers[at]))
      [servers, report] = [next, await judgeServers(check, next, baseFiles)];
  }
  await noteVaryingText(
    report,
    servers.filter((_, at) => report.servers[at]?.stale),
    config,
    ({ committed }) => committed,
  );
  return { report, approval: baseFiles?.main?.content.approval, servers };
}
