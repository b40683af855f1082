import type { FailOn, Finding } from '../../core/model/index.js';
import { measureManifests, type Report, type ServerReport, withVerdict } from '../../core/report/index.js';
import type { SeverityEntry } from '../../core/rules/index.js';
import { applySeverity } from '../../core/rules/index.js';
import type { Config } from '../config/config.js';
import { type Collected, isListed } from './collected.js';
import type { ServerDrift } from './drift.js';
import { findViolations } from './violations.js';

/** All that a verdict rests on. */
export interface Evaluation {
  config: Config;
  failOn: FailOn;
  probe?: boolean | 'only';
  /** The date in UTC, as YYYY-MM-DD. */
  today: string;
  servers: Collected[];
  /** Of each server that differs from a snapshot. */
  drifts: Map<Collected, ServerDrift>;
  configChanges: Finding[];
  /** The `policy.severity` that is in force. */
  severity: SeverityEntry[];
}

function summarizeServer(server: Collected, drift: ServerDrift | undefined): ServerReport {
  const {
    target: { name },
    error,
  } = server;
  if (!isListed(server)) return { name, stale: false, error };
  return {
    name,
    stale: drift?.stale ?? false,
    error,
    contacted: server.contacted ? undefined : false,
    staleSignature: server.staleSignature || undefined,
    ...measureManifests(server.baseline.value, server.live, drift?.findings ?? []),
    probe: server.probed?.summary,
  };
}

/** Pure: it reads no file, clock or server. */
export function evaluate(evaluation: Evaluation): Report {
  const { failOn, servers, drifts, configChanges, severity } = evaluation;
  const changes = [...drifts.values()].flatMap(({ findings }) => findings);
  return withVerdict({
    failOn,
    servers: servers.map((server) => summarizeServer(server, drifts.get(server))),
    findings: [...configChanges, ...applySeverity(changes, severity), ...findViolations(evaluation)],
    diffs: [...drifts.values()].flatMap(({ diffs }) => diffs),
  });
}
