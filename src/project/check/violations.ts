import { basename } from 'node:path';
import { type Finding, isAdvice, type Manifest, sameManifest } from '../../core/model/index.js';
import {
  type AllowEntry,
  applyPolicy,
  applyPolicyAcross,
  findCeiling,
  findUnusedAllowEntries,
  POLICY_RULES,
  reportUnguarded,
  withoutAllowed,
} from '../../core/rules/index.js';
import type { Config } from '../config/config.js';
import { isListed, type ListedServer } from './collect.js';
import type { Evaluation } from './evaluate.js';
import { abstractFromServer } from './variants.js';

const PROBED_RULES = POLICY_RULES.filter(({ probed }) => probed).map(({ id }) => id);

/** Whether this run looked at everything that an entry of `policy.allow` could match. */
function wasExamined({ config, probe, servers }: Evaluation, { rule: id, server }: AllowEntry): boolean {
  const rule = POLICY_RULES.find((one) => one.id === id);
  const checked = servers.filter(isListed).filter(({ error, contacted }) => !error && (contacted || !rule?.probed));
  if (id.startsWith('package-') && checked.some(({ target, shipped }) => target.entry?.ships && !shipped)) return false;
  if (rule?.probed ? !probe : probe === 'only') return false;
  if (server !== undefined && !rule?.checkAcross) return checked.some(({ target }) => target.name === server);
  return config.complete && checked.length === servers.length;
}

function inspect(
  { config, probe, servers, today, unguarded = [] }: Evaluation,
  pick: (server: ListedServer) => Manifest | undefined,
): Finding[] {
  const policy = config.settings.policy ?? {};
  const inspected = servers.filter(isListed).flatMap((server) => {
    const manifest = pick(server);
    const { name, variant, external, unpinned, clientFiles } = server.target;
    const about = { server: name, variantOf: variant?.of, external, unpinned, clientFiles };
    return manifest ? [{ ...about, manifest, baseline: server.baseline.value, policy, today }] : [];
  });
  const found = [
    ...inspected.flatMap(applyPolicy),
    ...applyPolicyAcross(inspected),
    ...reportUnguarded(policy, unguarded),
  ];
  return probe === 'only' ? found.filter(({ rule }) => PROBED_RULES.includes(rule)) : found;
}

/**
 * Drops what a variant shares with its main server, apart from the breach of a ceiling that is the variant's own. In a
 * run without the main server, what that server is allowed counts as shared.
 */
function dropShared(violations: Finding[], { targets, settings: { policy = {} } }: Config): Finding[] {
  const mainNames = new Map(targets.map(({ name, variant }) => [name, variant?.of]));
  const keys = new Set(violations.map((finding) => `${finding.server} ${abstractFromServer(finding)}`));
  return violations.filter((finding) => {
    const main = mainNames.get(finding.server);
    if (main === undefined) return true;
    if (finding.rule === 'ceiling' && findCeiling(policy, finding.server) !== findCeiling(policy, main)) return true;
    if (!mainNames.has(main)) return withoutAllowed([{ ...finding, server: main }], policy).length > 0;
    return !keys.has(`${main} ${abstractFromServer(finding)}`);
  });
}

/** No snapshot says which handlers are missing. If the server declares what it did before, they count as old. */
function pickEarlier({ baseline: { value }, live }: ListedServer): Manifest | undefined {
  return value?.server.digest === live.server.digest ? { ...value, unhandled: live.unhandled } : value;
}

/** The violations that `policy.allow` does not cover. Advice that also holds for the baseline is marked as standing. */
export function findViolations(evaluation: Evaluation): Finding[] {
  const { config, failOn } = evaluation;
  const servers = evaluation.servers.filter(isListed);
  const applyAllowList = (violations: Finding[]): Finding[] => [
    ...withoutAllowed(dropShared(violations, config), config.settings.policy ?? {}),
    ...findUnusedAllowEntries(config.settings.policy ?? {}, basename(config.path), violations, (entry) =>
      wasExamined(evaluation, entry),
    ),
  ];
  const listed = inspect(evaluation, ({ live }) => live);
  // Two sample calls, or one and the probe, may find the same fault.
  const found = [
    ...listed,
    ...servers.flatMap(({ probed, shipped = [] }) => [...(probed?.findings ?? []), ...shipped]),
  ];
  const current = applyAllowList([...new Map(found.map((finding) => [finding.id, finding])).values()]);
  if (!current.some((finding) => isAdvice(finding, failOn))) return current;

  const unchanged = servers.every(({ baseline, live }) => sameManifest(baseline.value, live));
  const earlier = applyAllowList(unchanged ? listed : inspect(evaluation, pickEarlier));
  const earlierIds = new Set(earlier.map(({ id }) => id));
  return current.map((finding) =>
    isAdvice(finding, failOn) && earlierIds.has(finding.id) ? { ...finding, standing: true } : finding,
  );
}
