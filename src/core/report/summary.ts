import {
  amount,
  code,
  codes,
  count,
  decideBump,
  type Finding,
  groupBy,
  isViolation,
  join,
  prose,
  type Sentence,
  say,
  toItemKey,
  visibleJson,
  words,
} from '../model/index.js';
import { describeApproval, listApprovalSteps } from './approval/text.js';
import { type Fix, listStaleSteps, type NextStep } from './fix.js';
import { type RankedRow, TOPICS, type Topic } from './order.js';
import { describeProbe } from './probe-summary.js';
import { blocks, listMainServers, type Report, type ServerReport } from './report.js';

// What stands above and below the rows: the verdict, the totals, remarks, and what to do next.

/** Adds emphasis, such as bold. */
type Emphasis = (text: Sentence) => Sentence;

/** The singular and the plural. */
const TOPIC_NAMES: Record<Topic, [string, string]> = {
  violation: ['violation', 'violations'],
  breaking: ['breaking', 'breaking'],
  capability: ['new capability', 'new capabilities'],
  wording: ['wording', 'wording'],
  other: ['other', 'other'],
  advice: ['advice', 'advice'],
  equivalent: ['equivalent', 'equivalent'],
};

/** A growth in tokens stands out if it reaches `always`, or both `least` and this share of the earlier size. */
const LARGE_GROWTH = { always: 5_000, least: 200, share: 0.25 };
/** A tool is named as a cause of the growth if it has this share of it. */
const SHARE_OF_GROWTH = 0.1;

function describeStaleness(servers: number, fix: Fix | undefined): string {
  if (fix?.staleBase !== undefined) return 'the base branch is stale';
  if (fix?.commit?.outcome === 'committed' && !fix.commit.skipped)
    return servers === 1 ? 'snapshot committed' : 'snapshots committed';
  return servers === 1 ? 'the snapshot is stale' : `${servers} snapshots are stale`;
}

/** Whether `driftgate probe` called nothing. That is no failure, but it earns no tick. */
export function isIdleProbe({ servers, verdict }: Report): boolean {
  return verdict === 'pass' && servers.length > 0 && servers.every(({ probe }) => probe?.alone && probe.calls === 0);
}

/** The report's heading. It holds no text from a server, so it needs no escaping. */
export function describeVerdict(report: Report): string {
  const { findings, servers, failOn, approval } = report;
  const blocking = findings.filter((finding) => blocks(finding, failOn));
  const violations = blocking.filter(isViolation).length;
  const isWaiting = blocking.length > violations;
  const broken = listFailedServers(report).length;
  const stale = servers.filter((server) => server.stale).length;
  const parts = [
    report.error !== undefined && 'could not check',
    broken > 0 && `${count(broken, 'server')} could not be checked`,
    violations > 0 && (violations === 1 ? 'policy violation' : 'policy violations'),
    isWaiting && (approval ? 'approval needed' : 'review needed'),
    !isWaiting && findings.some(({ approved }) => approved) && 'changes approved',
    stale > 0 && describeStaleness(stale, report.fix),
  ].filter(Boolean);
  if (parts.length > 0) return `MCP drift: ${parts.join(', ')}`;
  if (findings.some(({ standing }) => !standing)) return 'MCP drift: nothing blocks';
  if (isIdleProbe(report)) return 'The probe made no call';
  if (servers.some(({ probe }) => probe?.alone)) return 'The probe found nothing';
  if (servers.some(({ compared }) => compared === false)) return 'MCP drift: not compared, and nothing blocks';
  const probed = servers.length > 0 && servers.every(({ probe }) => probe?.calls);
  return probed ? 'No MCP drift, and the probe found nothing' : 'No MCP drift';
}

function describeTokens(
  { before, after, grown = [] }: NonNullable<ServerReport['tokens']>,
  emphasize: Emphasis,
): Sentence {
  const size = say`about ${amount(after, 'token')}`;
  const growth = after - (before ?? after);
  if (growth === 0) return size;
  const change = say`${words(growth > 0 ? '+' : '−')}${amount(Math.abs(growth))}`;
  const { always, least, share } = LARGE_GROWTH;
  if (growth < Math.min(always, Math.max(least, share * (before ?? 0)))) return say`${size} (${change})`;
  const causes = grown
    .filter(({ tokens }) => tokens >= SHARE_OF_GROWTH * growth)
    .map(({ name, tokens }) => say`${code(name)} +${amount(tokens)}`);
  return join([say`${size} (${emphasize(change)})`, join(causes, ', ')], ', with ');
}

/** The version to release next. There is none for someone else's server, or without an earlier snapshot. */
export function findNextVersion({ external, tokens }: ServerReport, changes: Finding[]): Sentence {
  const bump = decideBump(changes);
  return external || bump === 'none' || (tokens && tokens.before === undefined) ? [] : words(bump);
}

function describeServer(server: ServerReport, changes: Finding[], emphasize: Emphasis): Sentence[] {
  const version = findNextVersion(server, changes);
  return [
    version.length > 0 ? say`next version: ${emphasize(version)}` : [],
    server.tokens ? describeTokens(server.tokens, emphasize) : [],
  ];
}

/** A variant's changes count for its main server, since the two are released together. */
export function groupChangesByServer(report: Report): Map<string, Finding[]> {
  const { findings, servers } = report;
  const mains = listMainServers(report);
  const owners = new Map(servers.map((one) => [one.name, mains.includes(one) ? one.name : one.variantOf]));
  const changes = findings.filter((finding) => finding.kind !== 'config' && !isViolation(finding));
  return groupBy(changes, ({ server }) => owners.get(server) ?? server);
}

function countItems({ findings }: RankedRow): number {
  return new Set(findings.map(toItemKey)).size;
}

/**
 * The lines under the heading: how many rows each topic has, and what follows for each server that changed. A row that
 * breaks several items counts once for each.
 */
export function describeTotals(report: Report, rows: RankedRow[], emphasize: Emphasis = (text) => text): Sentence[] {
  const byTopic = groupBy(rows, ({ topic }) => topic);
  const counts = TOPICS.map((topic) => {
    const alike = byTopic.get(topic) ?? [];
    const length = topic === 'breaking' ? alike.reduce((sum, row) => sum + countItems(row), 0) : alike.length;
    const text = say`${amount(length)} ${words(TOPIC_NAMES[topic][length === 1 ? 0 : 1])}`;
    return length === 0 ? [] : topic === 'violation' || topic === 'breaking' ? emphasize(text) : text;
  });
  const changes = groupChangesByServer(report);
  const servers = listMainServers(report);
  const changed = servers.filter(({ name, stale }) => stale || changes.has(name));
  const facts = changed.map((server) => describeServer(server, changes.get(server.name) ?? [], emphasize));
  const nameLine = (name: string, line: Sentence): Sentence => (line.length > 0 ? say`${code(name)}: ${line}` : []);
  const commit = report.fix?.commit;
  const isPending = (name: string): unknown => commit?.outcome !== 'committed' || commit.skipped?.includes(name);
  const [only, ...others] = servers;
  if (others.length === 0) {
    // The jobs of a matrix post a comment each, which only the server's name tells apart.
    const line = join([...counts, ...facts.flat()], ' · ');
    return [only && only.name !== 'server' ? nameLine(only.name, line) : line].filter(({ length }) => length > 0);
  }
  const lines = changed.map(({ name, stale }, at) =>
    nameLine(name, join([...(facts[at] ?? []), stale && isPending(name) ? say`snapshot stale` : []], ' · ')),
  );
  return [join(counts, ' · '), ...lines].filter(({ length }) => length > 0);
}

export function listServerRemarks({ name, staleSignature, varyingText, unreached, probe }: ServerReport): Sentence[] {
  return [
    varyingText === undefined ? [] : say`In ${code(name)}, ${prose(varyingText)}`,
    staleSignature
      ? say`The signature of ${code(name)} no longer fits its snapshot or policy, so a guard with ${code('--key')} will not take it. Once the change is accepted, run ${code('driftgate sign')}.`
      : [],
    unreached
      ? say`In ${code(name)}, no call reached ${amount(unreached.length, 'changed tool')}: ${codes(unreached)}.`
      : [],
    ...(probe ? describeProbe(name, probe) : []),
  ].filter(({ length }) => length > 0);
}

/** Beside rows, only the servers that changed are named. Without rows, the reader should know what was not looked at. */
function describeUncontacted(report: Report, rows: RankedRow[]): Sentence {
  const changes = groupChangesByServer(report);
  const names = listMainServers(report)
    .filter(({ name, contacted }) => contacted === false && (rows.length === 0 || changes.has(name)))
    .map(({ name }) => name);
  if (names.length === 0) return [];
  return names.length === 1
    ? say`${codes(names)} is external and was not contacted: its committed snapshot stands for it.`
    : say`${codes(names)} are external and were not contacted: their committed snapshots stand for them.`;
}

function describeUncompared({ servers }: Report): Sentence {
  const names = servers.filter(({ compared, variantOf }) => compared === false && !variantOf).map(({ name }) => name);
  if (names.length === 0) return [];
  return say`With ${code('"snapshot": false')}, only a pull request or ${code('check --base REF')} shows the changes to ${codes(names)}. This run applied the policy.`;
}

/** Beside rows, one line for all the variants that have none. */
function describeQuietVariants({ servers, findings }: Report, rows: RankedRow[]): Sentence {
  const loud = new Set(findings.filter(({ standing }) => !standing).map(({ server }) => server));
  const names = servers
    .filter(
      ({ name, error, contacted, compared }) => !loud.has(name) && !error && contacted !== false && compared !== false,
    )
    .flatMap(({ name, variantOf }) => (variantOf === undefined ? [] : [name]));
  if (names.length === 0 || rows.length === 0) return [];
  return names.length === 1
    ? say`The variant ${codes(names)} has no change of its own.`
    : say`The variants ${codes(names)} have no change of their own.`;
}

/** If a server does not start, its variants mostly fail in the same words. */
export function listFailedServers({ servers }: Pick<Report, 'servers'>): ServerReport[] {
  const errors = new Map<string | undefined, string | undefined>(servers.map(({ name, error }) => [name, error]));
  return servers.filter(({ error, variantOf }) => error !== undefined && error !== errors.get(variantOf));
}

/** What a reader should know of how the check went, the errors first. */
export function listRemarks(report: Report, rows: RankedRow[]): Sentence[] {
  const { error, servers, approval } = report;
  const approved = rows.filter(({ findings }) => findings.every((finding) => finding.approved));
  return [
    error === undefined ? [] : say`Cause: ${prose(error)}`,
    ...listFailedServers(report).map(
      ({ name, error = '' }) => say`${code(name)} could not be checked: ${prose(error)}`,
    ),
    ...(approval ? describeApproval(approval, approved.length) : []),
    describeUncontacted(report, rows),
    describeUncompared(report),
    describeQuietVariants(report, rows),
    ...servers.flatMap(listServerRemarks),
  ].filter(({ length }) => length > 0);
}

/** Entries of `policy.allow` for these violations, ready to paste. The reason is left for a person to write. */
function formatAllowEntries(violations: Finding[], severalServers: boolean): string[] {
  const entries = violations
    // Skip names with `*`: in an entry it is a wildcard, and would allow other tools too.
    .filter(({ kind, name }) => kind !== 'config' && !name.includes('*') && name.length <= 200)
    .map(({ rule, kind, name, server }) => {
      const entry = { rule, tool: kind === 'server' ? undefined : name, server: severalServers ? server : undefined };
      return visibleJson({ ...entry, reason: '' }, 1).replace(/\n ?/g, ' ');
    });
  return [...new Set(entries)];
}

export function describeViolationStep(violations: Finding[], report: Report, mostEntries: number): NextStep[] {
  if (!violations[0]) return [];
  const entries = formatAllowEntries(violations, listMainServers(report).length > 1).slice(0, mostEntries);
  const fix = say`fix each violation (${code(`driftgate explain ${violations[0].rule}`)} says how), or allow it with a reason under ${code('policy.allow')} in ${code('driftgate.json')}`;
  return [
    entries.length > 0
      ? { text: say`${fix}:`, command: entries.join(',\n'), language: 'json' }
      : { text: say`${fix}.` },
  ];
}

/** What it takes to pass, in order. */
export function listNextSteps(report: Report, mostAllowEntries: number): NextStep[] {
  const { approval, failOn, servers, fix, verdict } = report;
  const blocking = report.findings.filter((finding) => blocks(finding, failOn));
  const log = servers.some(({ error }) => error !== undefined) ? say`; the log has any output of the server` : [];
  return [
    ...(verdict === 'error' ? [{ text: say`fix what could not be checked${log}.` }] : []),
    ...describeViolationStep(blocking.filter(isViolation), report, mostAllowEntries),
    ...(servers.some(({ stale }) => stale) ? listStaleSteps(fix) : []),
    ...(approval && !blocking.every(isViolation) ? listApprovalSteps(approval) : []),
  ];
}
