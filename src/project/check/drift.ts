import {
  createFinding,
  digestManifest,
  type Finding,
  type Subject,
  sameManifest,
  sha256,
} from '../../core/model/index.js';
import {
  areEquivalent,
  baseUnreadable,
  compareManifests,
  type Drift,
  draftFinding,
  firstSnapshot,
} from '../../core/rules/index.js';
import type { Listed } from './collect.js';

export interface ServerDrift extends Drift {
  /** Whether the committed snapshot differs from the server by more than `equivalent` findings. */
  stale: boolean;
}

function reportMissingBase({ target: { name }, live, baseline, isBase }: Listed): Finding[] {
  if (baseline.value || !isBase) return [];
  const subject: Subject = { server: name, kind: 'server', name, digests: { after: digestManifest(live) } };
  return [
    baseline.fault === undefined
      ? createFinding(subject, draftFinding(firstSnapshot), live.server.digest)
      : createFinding(subject, draftFinding(baseUnreadable), sha256(baseline.text ?? '')),
  ];
}

/**
 * The names of other servers' tools, where either server is external. A team's own servers may mention each other's
 * tools.
 */
function listForeignTools(server: Listed, all: Listed[]): Set<string> {
  const others = all.filter((other) => other !== server && (server.target.external || other.target.external));
  return new Set(others.flatMap(({ live }) => live.tools.map(({ name }) => name)));
}

/** How a server differs from its baseline and from its committed snapshot. */
export function findDrift(server: Listed, all: Listed[]): ServerDrift {
  const { target, live, baseline, committed } = server;
  const { findings, diffs } = compareManifests(target.name, baseline.value, live, listForeignTools(server, all));
  const stale =
    !committed.value ||
    (sameManifest(committed.value, baseline.value)
      ? findings.some(({ label }) => label !== 'equivalent')
      : !areEquivalent(committed.value, live));
  return { findings: [...reportMissingBase(server), ...findings], diffs, stale };
}
