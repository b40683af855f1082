import type { FailOn } from '../model/index.js';
import {
  amount,
  code,
  count,
  decideBump,
  type Finding,
  groupBy,
  isAdvice,
  isViolation,
  join,
  prose,
  type Sentence,
  say,
  words,
} from '../model/index.js';
import { describeApproval } from './approval-text.js';
import { describeProbe } from './probe-summary.js';
import { blocks, type Report, type ServerReport } from './report.js';

/** Up to this many changes, the heading does not count their tools. */
const FEW_CHANGES = 10;
/** Growth below this many tokens is not worth naming tools for. */
const NOTABLE_GROWTH = 100;

function countChanges(changes: Finding[]): string {
  const tools = new Set(changes.filter(({ kind }) => kind === 'tool').map(({ name }) => name)).size;
  return `${count(changes.length, 'change')}${changes.length > FEW_CHANGES && tools > 0 ? ` in ${count(tools, 'tool')}` : ''}`;
}

/** The report's heading. It holds no text from a server, so it needs no escaping. */
export function describeVerdict(report: Report): string {
  const { findings, servers, failOn, approval } = report;
  const blocking = findings.filter((finding) => blocks(finding, failOn));
  const changes = blocking.filter((finding) => !isViolation(finding));
  const violations = blocking.length - changes.length;
  const broken = servers.filter(({ error }) => error !== undefined).length;
  const stale = servers.filter((server) => server.stale).length;
  const approved = findings.filter((finding) => finding.approved).length;
  const drift = findings.filter((finding) => !finding.standing).length;
  const needed = approval ? `${changes.length === 1 ? 'needs' : 'need'} approval` : 'to review';
  const parts = [
    report.error !== undefined && 'could not check',
    broken > 0 && `${count(broken, 'server')} could not be checked`,
    violations > 0 && count(violations, 'policy violation'),
    changes.length > 0 && `${countChanges(changes)} ${needed}`,
    approved > 0 && `${count(approved, 'change')} approved`,
    stale > 0 && (stale === 1 ? 'the snapshot is stale' : `${stale} snapshots are stale`),
  ].filter(Boolean);
  if (parts.length > 0) return `MCP drift: ${parts.join(', ')}`;
  if (drift > 0) return `MCP drift: ${count(drift, 'finding')}, none blocking`;
  const probed = servers.length > 0 && servers.every(({ probe }) => probe);
  return probed ? 'No MCP drift, and the probe found nothing' : 'No MCP drift';
}

function describeTokens({ before, after, grown = [] }: NonNullable<ServerReport['tokens']>): Sentence {
  const growth = after - (before ?? after);
  if (growth === 0) return say`about ${amount(after, 'token')}`;
  const named = grown.slice(0, 3).filter(({ tokens }) => tokens >= NOTABLE_GROWTH);
  const tools = join(
    named.map(({ name, tokens }) => say`${code(name)} +${amount(tokens)}`),
    ', ',
  );
  const change = say`${words(growth > 0 ? '+' : '−')}${amount(Math.abs(growth))}`;
  return say`about ${amount(after, 'token')} (${change}${named.length > 0 ? say`; grew most: ${tools}` : []})`;
}

function describeImpacts(findings: Finding[], failOn: FailOn, stress: (text: string) => Sentence): Sentence[] {
  const groups = groupBy(findings, (finding) =>
    !isViolation(finding) ? finding.impact : isAdvice(finding, failOn) ? 'advice' : 'violation',
  );
  const phrase = (key: Finding['impact'] | 'violation' | 'advice', one: string, many: string): string => {
    const { length } = groups.get(key) ?? [];
    return length === 0 ? '' : `${count(length)} ${length === 1 ? one : many}`;
  };
  const bump = decideBump(findings);
  return [
    stress(phrase('violation', 'violation', 'violations')),
    stress(phrase('grants', 'grants more', 'grant more')),
    words(phrase('breaks', 'breaks callers', 'break callers')),
    words(phrase('describes', 'describes', 'describe')),
    words(phrase('none', 'equivalent', 'equivalent')),
    words(phrase('advice', 'piece of advice', 'pieces of advice')),
    bump === 'none' ? [] : say`next version: ${stress(bump)}`,
  ];
}

/** A line for each server that was listed, those with findings first. `stress` adds emphasis, such as bold. */
export function describeServers(report: Report, stress: (text: string) => Sentence = words): Sentence[] {
  const drift = report.findings.filter(({ standing, kind }) => !standing && kind !== 'config');
  const byServer = groupBy(drift, ({ server }) => server);
  const isQuiet = ({ name, stale }: ServerReport): number => Number(!stale && !byServer.has(name));
  return report.servers
    .toSorted((a, b) => isQuiet(a) - isQuiet(b))
    .flatMap(({ name, tools, tokens, stale }) => {
      if (tools === undefined) return [];
      const facts = [
        amount(tools, 'tool'),
        ...describeImpacts(byServer.get(name) ?? [], report.failOn, (text) => (text === '' ? [] : stress(text))),
        tokens ? describeTokens(tokens) : [],
        stale ? say`snapshot stale` : [],
      ];
      return [say`${code(name)}: ${join(facts, ' · ')}`];
    });
}

export function listServerRemarks({ name, contacted, staleSignature, varyingText, probe }: ServerReport): Sentence[] {
  return [
    varyingText === undefined ? [] : say`In ${code(name)}, ${prose(varyingText)}`,
    contacted === false
      ? say`${code(name)} is external and was not contacted: its committed snapshot stands for it.`
      : [],
    staleSignature
      ? say`The signature of ${code(name)} no longer fits its snapshot, so a guard with ${code('--key')} will not take it. Once the change is accepted, run ${code('driftgate sign')}.`
      : [],
    ...(probe ? describeProbe(name, probe) : []),
  ].filter(({ length }) => length > 0);
}

/** What a reader should know of how the check went, the errors first. */
export function listRemarks({ error, servers, approval, findings }: Report): Sentence[] {
  return [
    error === undefined ? [] : say`Cause: ${prose(error)}`,
    ...servers.map(({ name, error }) =>
      error === undefined ? [] : say`${code(name)} could not be checked: ${prose(error)}`,
    ),
    ...(approval ? describeApproval(approval, findings.filter(({ approved }) => approved).length) : []),
    ...servers.flatMap(listServerRemarks),
  ].filter(({ length }) => length > 0);
}
