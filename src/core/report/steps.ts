import { code, type Finding, isViolation, say, visibleJson } from '../model/index.js';
import { listApprovalSteps } from './approval/text.js';
import type { Step } from './fix.js';
import { listStaleSteps } from './fix.js';
import { blocks, type Report } from './report.js';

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

export function describeViolationStep(violations: Finding[], { servers }: Report, mostEntries: number): Step[] {
  if (!violations[0]) return [];
  const entries = formatAllowEntries(violations, servers.length > 1).slice(0, mostEntries);
  const fix = say`fix each violation (${code(`driftgate explain ${violations[0].rule}`)} says how), or allow it with a reason under ${code('policy.allow')} in ${code('driftgate.json')}`;
  return [
    entries.length > 0
      ? { text: say`${fix}:`, command: entries.join(',\n'), language: 'json' }
      : { text: say`${fix}.` },
  ];
}

/** What it takes to pass, in order. */
export function listNextSteps(report: Report, mostAllowEntries: number): Step[] {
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
