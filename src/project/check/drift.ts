import {
  buildManifest,
  createFinding,
  digestManifest,
  type Finding,
  type Manifest,
  type Subject,
  sameManifest,
  sha256,
} from '../../core/model/index.js';
import { measureManifests } from '../../core/report/index.js';
import {
  areEquivalent,
  baseUnreadable,
  compareManifests,
  type Drift,
  draftFinding,
  escapesPolicy,
  firstSnapshot,
  type Policy,
} from '../../core/rules/index.js';
import { addSignal } from '../../core/signals/index.js';
import type { Config } from '../config/config.js';
import type { ListedServer } from './collect.js';
import { concealKnown } from './conceal.js';
import type { ReportPart } from './evaluate.js';
import { foldVariants } from './fold-variants.js';
import { addReferences } from './references.js';
import { groupByMain } from './variants.js';

export interface ServerDrift extends Drift {
  /** Whether the committed snapshot differs from the server by more than `equivalent` findings. */
  stale: boolean;
}

function listToolNames(manifest: Manifest | undefined): Set<string> {
  return new Set(manifest?.tools.map(({ name }) => name));
}

function findMain({ target: { variant } }: ListedServer, all: ListedServer[]): ListedServer | undefined {
  return all.find(({ target }) => target.name === variant?.of);
}

/** The id covers all that the servers list, since no other finding would tell of a tool that a later push removes. */
export function reportBaseFault(name: string, failed: ListedServer['baseFault'], listed: Manifest[]): Finding {
  const digests = listed.map(digestManifest);
  const subject: Subject = { server: name, kind: 'server', name, digests: { after: digests[0] } };
  return createFinding(subject, { ...draftFinding(baseUnreadable), facts: { failed } }, digests.join());
}

/** `main` is given for a variant. */
function reportMissingBase(server: ListedServer, main: ListedServer | undefined): Finding[] {
  const { live, baseline, isBase, hasSnapshot, baseFault } = server;
  const { name } = server.target;
  if (baseline.value || !isBase) return [];
  if (baseFault) return [reportBaseFault(name, baseFault, [live])];
  const subject: Subject = { server: name, kind: 'server', name, digests: { after: digestManifest(live) } };
  if (baseline.fault !== undefined)
    return [createFinding(subject, draftFinding(baseUnreadable), sha256(baseline.text ?? ''))];
  if (main) {
    const names = listToolNames(live);
    const shared = main.live.tools.filter((tool) => names.has(tool.name)).length;
    const facts = { tools: { main: main.live.tools.length, shared } };
    return [createFinding(subject, { ...draftFinding(firstSnapshot), impact: 'describes', facts }, live.server.digest)];
  }
  const facts = hasSnapshot === false ? { absent: true } : {};
  return [createFinding(subject, { ...draftFinding(firstSnapshot), facts }, live.server.digest)];
}

/**
 * The names of other servers' tools, where either server is external. A team's own servers may mention each other's
 * tools.
 */
function listForeignTools(server: ListedServer, all: ListedServer[]): Set<string> {
  const isForeign = ({ target }: ListedServer): boolean =>
    target.snapshot !== server.target.snapshot && (server.target.external || target.external);
  const others = all.filter(isForeign);
  return new Set(others.flatMap(({ live }) => live.tools.map(({ name }) => name)));
}

/** How a server differs from its baseline and from its committed snapshot. */
export function findDrift(server: ListedServer, all: ListedServer[], policy: Policy): ServerDrift {
  const { target, live, baseline, committed } = server;
  const { findings, diffs } = compareManifests(
    target.name,
    baseline.value,
    live,
    listForeignTools(server, all),
    policy,
  );
  const stale =
    !committed.value ||
    (sameManifest(committed.value, baseline.value)
      ? findings.some(({ label }) => label !== 'equivalent')
      : !areEquivalent(committed.value, live, policy));
  const marked = findings.map((one) => (escapesPolicy(one, policy) ? addSignal(one, 'policy-escaped') : one));
  return { findings: [...reportMissingBase(server, findMain(server, all)), ...marked], diffs, stale };
}

/** The drift of each of the `differing` servers. What a variant shares with its main server is reported once. */
export async function findDrifts(
  differing: ListedServer[],
  all: ListedServer[],
  config: Config,
): Promise<Map<ListedServer, ServerDrift>> {
  const conceal = concealKnown(config);
  const drifts = new Map(
    differing.map((server) => {
      const baseline = { ...server.baseline, value: server.baseline.value && conceal(server.baseline.value) };
      return [server, findDrift({ ...server, baseline }, all, config.settings.policy ?? {})];
    }),
  );
  for (const group of groupByMain(all)) {
    const main = group.find(({ target }) => !target.variant);
    const variants = group.flatMap((server) => {
      const name = server.target.variant?.name;
      const drift = drifts.get(server);
      return name !== undefined && drift ? [{ name, drift, isNew: !server.baseline.value }] : [];
    });
    foldVariants(main && { drift: drifts.get(main), before: main.baseline.value, live: main.live }, variants);
  }
  // A text that names a tool is still right if only one variant lost the tool.
  const retiring = [...drifts].flatMap(([server, { findings }]) => {
    const kept = listToolNames(findMain(server, all)?.live);
    return findings.filter(({ label, name }) => label !== 'removed' || !kept.has(name));
  });
  await addReferences(retiring, config.path);
  return drifts;
}

/** A snapshot or a saved tool list, as `parseSaved` returns it. */
interface SavedManifest {
  manifest: Manifest;
  toolsOnly: boolean;
}

/** One server's part of a report on two saved manifests. With only one of them, the server is new or has lost everything. */
export function compareSaved(
  name: string,
  before: SavedManifest | undefined,
  after: SavedManifest | undefined,
): ReportPart {
  const nothing = buildManifest({ tools: [] }, '');
  // If either side is only a tool list, compare only tools, so that prompts and instructions do not seem removed.
  const comparable = ({ manifest }: SavedManifest): Manifest =>
    before?.toolsOnly || after?.toolsOnly ? { ...nothing, tools: manifest.tools } : manifest;
  const old = before && comparable(before);
  const next = after ? comparable(after) : nothing;
  const drift = compareManifests(name, old, next);
  return { servers: [{ name, stale: false, ...measureManifests(old, next, drift.findings) }], ...drift };
}
