import * as z from 'zod/mini';
import {
  BUMPS,
  decideBump,
  digestManifest,
  estimateTokens,
  estimateToolTokens,
  FAIL_LEVELS,
  type FailOn,
  type Finding,
  findingShape,
  isViolation,
  itemDiffShape,
  type Manifest,
  meetsThreshold,
} from '../model/index.js';
import { approvalShape } from './approval/outcome.js';
import { fixShape } from './fix.js';
import { findIncompleteTools, incompleteShape } from './new-tools.js';
import { probeSummaryShape } from './probe-summary.js';

const MAX_GROWN = 3;

function findMostGrown(
  before: Manifest,
  after: Manifest,
  changes: readonly Finding[],
): { name: string; tokens: number }[] {
  const old = new Map(before.tools.map((tool) => [tool.name, tool]));
  const oldNames = new Map(
    changes.flatMap(({ kind, name, from }) => (kind === 'tool' && from !== undefined ? [[name, from]] : [])),
  );
  return after.tools
    .flatMap((tool) => {
      const earlier = old.get(oldNames.get(tool.name) ?? tool.name);
      if (earlier?.digest === tool.digest) return [];
      const tokens = estimateToolTokens(tool) - (earlier ? estimateToolTokens(earlier) : 0);
      return tokens > 0 ? [{ name: tool.name, tokens }] : [];
    })
    .sort((a, b) => b.tokens - a.tokens)
    .slice(0, MAX_GROWN);
}

export function measureManifests(
  before: Manifest | undefined,
  after: Manifest,
  changes: readonly Finding[],
): Pick<ServerReport, 'tools' | 'tokens' | 'digests' | 'incomplete'> {
  const grown = before && findMostGrown(before, after, changes);
  return {
    tools: after.tools.length,
    tokens: {
      before: before && estimateTokens(before),
      after: estimateTokens(after),
      grown: grown?.length ? grown : undefined,
    },
    digests: { before: before && digestManifest(before), after: digestManifest(after) },
    incomplete: before && findIncompleteTools(after, changes),
  };
}

const amount = z.int().check(z.nonnegative());

const serverShape = z.object({
  name: z.string(),
  /** Set if this is a variant of that server. */
  variantOf: z.optional(z.string()),
  stale: z.boolean(),
  /** Why it could not be checked. */
  error: z.optional(z.string()),
  /** It is someone else's server. */
  external: z.optional(z.boolean()),
  /** False for someone else's server whose committed snapshot stood in for it. */
  contacted: z.optional(z.boolean()),
  /** False if it has no snapshot, and no base commit was built to compare it with. */
  compared: z.optional(z.boolean()),
  /** The signature beside the snapshot was made for another snapshot. */
  staleSignature: z.optional(z.boolean()),
  /** Where its text differs from boot to boot, and what to do about it. */
  varyingText: z.optional(z.string()),
  /** The changed tools that none of its sample calls reached. */
  unreached: z.optional(z.array(z.string())),
  tools: z.optional(amount),
  tokens: z.optional(
    z.object({
      before: z.optional(amount),
      after: amount,
      /** The tools that grew most, each with the tokens that it gained. */
      grown: z.optional(z.array(z.object({ name: z.string(), tokens: amount }))),
    }),
  ),
  /** Of the whole manifest. */
  digests: z.optional(z.object({ before: z.optional(z.string()), after: z.string() })),
  /** The added tools that lack hints, or descriptions of their parameters. */
  incomplete: z.optional(incompleteShape),
  probe: z.optional(probeSummaryShape),
});
export type ServerReport = z.infer<typeof serverShape>;

export const reportShape = z.object({
  formatVersion: z.literal(1),
  verdict: z.enum(['pass', 'fail', 'error']),
  bump: z._default(z.enum(BUMPS), 'none'),
  failOn: z._default(z.enum(FAIL_LEVELS), 'high'),
  /** Why nothing at all could be checked. */
  error: z.optional(z.string()),
  servers: z.array(serverShape),
  findings: z.array(findingShape),
  diffs: z._default(z.array(itemDiffShape), []),
  fix: z.optional(fixShape),
  /** On a pull request. */
  approval: z.optional(approvalShape),
  /** The page of the workflow run that made the report. */
  runUrl: z.optional(z.string()),
  /** Tells the comments of several steps apart. */
  scope: z.optional(z.string().check(z.regex(/^[\da-f]{16}$/))),
});
export type Report = z.infer<typeof reportShape>;
export type Verdict = Report['verdict'];

export const EXIT_STATUS: Record<Verdict, number> = { pass: 0, fail: 1, error: 2 };

/** The servers of a report, without the variants that came with their main server. */
export function listMainServers({ servers }: Pick<Report, 'servers'>): ServerReport[] {
  const names = new Set(servers.map(({ name }) => name));
  return servers.filter(({ variantOf }) => variantOf === undefined || !names.has(variantOf));
}

export function blocks(finding: Finding, failOn: FailOn): boolean {
  return meetsThreshold(finding.severity, failOn) && !finding.approved;
}

/** The findings that need an approval. A violation is fixed or allowed, and cannot be approved. */
export function approvable({ findings, failOn }: Report): Finding[] {
  return findings.filter((finding) => !isViolation(finding) && meetsThreshold(finding.severity, failOn));
}

/** Whether there is anything to report: a failure, a stale snapshot, or a finding other than pre-existing advice. */
export function hasNews({ verdict, findings, servers }: Report): boolean {
  return verdict !== 'pass' || findings.some(({ standing }) => !standing) || servers.some(({ stale }) => stale);
}

/** The report with the verdict and the bump that follow from the rest of it. */
export function withVerdict(report: Omit<Report, 'formatVersion' | 'verdict' | 'bump'>): Report {
  const { error, servers, findings, failOn } = report;
  const stale = failOn !== 'never' && servers.some((server) => server.stale);
  const failed = stale || findings.some((finding) => blocks(finding, failOn));
  const broken = error !== undefined || servers.some((server) => server.error !== undefined);
  const verdict = broken ? 'error' : failed ? 'fail' : 'pass';
  // The version is the project's own, so someone else's server does not raise it.
  const external = new Set(servers.flatMap((server) => (server.external ? server.name : [])));
  const bump = decideBump(findings.filter(({ server }) => !external.has(server)));
  const head = { formatVersion: 1, verdict, bump } as const;
  // Spread twice, so that these keys come first in the JSON and also replace older values.
  return { ...head, ...report, ...head };
}

export function createErrorReport(error: string): Report {
  return withVerdict({ failOn: 'high', error, servers: [], findings: [], diffs: [] });
}
