import { dirname, relative, sep } from 'node:path';
import {
  computeDigest,
  createFinding,
  type FailOn,
  type Finding,
  type JsonObject,
  own,
  sha256,
} from '../../core/model/index.js';
import { measureManifests, type Report, type ServerReport, withVerdict } from '../../core/report/index.js';
import type { GatePolicy, UnguardedServer } from '../../core/rules/index.js';
import { applyGatePolicy, baseUnreadable, draftFinding, requiresDirectory } from '../../core/rules/index.js';
import { listServerNames } from '../config/baseline-mode.js';
import type { Config } from '../config/config.js';
import { compareConfigs } from '../config/diff.js';
import { type BrokenFile, type ConfigFile, type FileSet, listFiles, pickServerSettings } from '../config/files.js';
import type { Protection } from '../config/protected.js';
import { type CollectedServer, isListed, type ListedServer } from './collect.js';
import type { ServerDrift } from './drift.js';
import { groupByMain } from './variants.js';
import { findViolations } from './violations.js';

/** What some of the servers add to a report. */
export type ReportPart = Pick<Report, 'servers' | 'findings' | 'diffs'>;

export function joinParts(parts: ReportPart[]): ReportPart {
  return {
    servers: parts.flatMap(({ servers }) => servers),
    findings: parts.flatMap(({ findings }) => findings),
    diffs: parts.flatMap(({ diffs }) => diffs),
  };
}

/** All that a verdict rests on. */
export interface Evaluation {
  config: Config;
  failOn: FailOn;
  probe?: boolean | 'only';
  /** The date in UTC, as YYYY-MM-DD. */
  today: string;
  servers: CollectedServer[];
  /** Of each server that differs from a snapshot. */
  drifts: Map<CollectedServer, ServerDrift>;
  /** What each server or variant that left the config has lost. */
  dropped: ReportPart[];
  configChanges: Finding[];
  unguarded?: UnguardedServer[];
  /** The base commit's, if there is one. */
  gatePolicy: GatePolicy;
}

/** The base commit's config. It is parsed and not validated, so that a pull request can fix an invalid one. */
export type BaseFiles = FileSet & { broken: BrokenFile[] };

function mapContents(files: FileSet, others: ConfigFile[] = []): Map<string, JsonObject> {
  return new Map(
    [...listFiles(files), ...others].map((file) => [
      file.path,
      file === files.main ? file.content : pickServerSettings(file),
    ]),
  );
}

/** How `driftgate.json` and the clients' files differ from the base commit's. */
export function findConfigChanges(config: Config, base: BaseFiles, protection?: Protection): Finding[] {
  const [before, after] = [mapContents(base, protection?.inBase), mapContents(config.fileSet, protection?.files)];
  const nameFile = (path: string): string => relative(dirname(config.path), path).split(sep).join('/');
  const unreadable = base.broken.map(({ path, text = '' }) => {
    const current = after.get(path);
    const digests = { after: current && computeDigest(current) };
    return createFinding(
      { server: '', kind: 'config', name: nameFile(path), digests },
      draftFinding(baseUnreadable),
      sha256(text),
    );
  });
  const baseNames = listServerNames(base);
  const kept = listServerNames(config.fileSet).filter((name) => baseNames.includes(name));
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((path) =>
    compareConfigs(nameFile(path), { before: before.get(path), after: after.get(path) }, kept),
  );
  return [...unreadable, ...changes];
}

/** The changed tools that no sample call ran, if the server has sample calls. A refused made-up call shows nothing. */
function listUnreachedTools({ target, live, contacted }: ListedServer, changes: Finding[]): string[] | undefined {
  const calls = target.entry?.calls ?? [];
  if (calls.length === 0 || !contacted) return undefined;
  const reached = new Set([
    ...calls.map(({ tool }) => tool),
    ...live.results
      .filter(({ definition }) => own(definition, 'outcome') === 'ok')
      .map(({ definition }) => own(own(definition, 'request'), 'target')),
    ...(live.failedCalls ?? []).map(({ written }) => written.target),
    ...changes.filter(({ rule }) => rule === 'result-failed').map(({ name }) => name),
  ]);
  const changed = new Set(
    changes.filter(({ kind, label }) => kind === 'tool' && label !== 'equivalent').map(({ name }) => name),
  );
  const unreached = live.tools.map(({ name }) => name).filter((name) => changed.has(name) && !reached.has(name));
  return unreached.length > 0 ? unreached : undefined;
}

function summarizeServer(server: CollectedServer, drift: ServerDrift | undefined, stale: boolean): ServerReport {
  const {
    target: { name, external, variant },
    error,
  } = server;
  if (!isListed(server)) return { name, variantOf: variant?.of, stale: false, error };
  return {
    name,
    variantOf: variant?.of,
    stale,
    error,
    external: external || undefined,
    contacted: server.contacted ? undefined : false,
    compared: server.hasSnapshot === false && !server.isBase ? false : undefined,
    staleSignature: server.staleSignature || undefined,
    ...measureManifests(server.baseline.value, server.live, drift?.findings ?? []),
    unreached: listUnreachedTools(server, drift?.findings ?? []),
    probe: server.probed?.summary,
  };
}

/** Pure: it reads no file, clock or server. */
export function evaluate(evaluation: Evaluation): Report {
  const { failOn, servers, drifts, configChanges, gatePolicy, today } = evaluation;
  const changes = [...drifts.values()].flatMap(({ findings }) => findings);
  // A server and its variants share one snapshot, so only the first of them is called stale.
  const stale = new Set<CollectedServer>(
    groupByMain(servers.filter(isListed)).flatMap((group) =>
      group.some((one) => drifts.get(one)?.stale) ? [group[0]] : [],
    ),
  );
  const hasDirectory = requiresDirectory(evaluation.config.settings.policy ?? {});
  const checked = {
    servers: servers
      .map((server) => summarizeServer(server, drifts.get(server), stale.has(server)))
      // A team cannot follow advice on someone else's tools, and a directory's rules take the place of that advice.
      .map((server) => (server.external || hasDirectory ? { ...server, incomplete: undefined } : server)),
    findings: [...configChanges, ...applyGatePolicy(changes, gatePolicy, today), ...findViolations(evaluation)],
    diffs: [...drifts.values()].flatMap(({ diffs }) => diffs),
  };
  return withVerdict({ failOn, ...joinParts([checked, ...evaluation.dropped]) });
}
