import type { Approval } from '../core/report/index.js';
import { approvable, type Report, withVerdict } from '../core/report/index.js';

/** The sorted ids of the findings that need approval. */
export function listPending(report: Report): string[] {
  return [...new Set(approvable(report).map(({ id }) => id))].sort();
}

/** Marks the `approved` findings. If any findings were `accepted` earlier, marks the other pending ones as new. */
export function markFindings(
  report: Report,
  approval: Approval,
  approved: ReadonlySet<string> = new Set(),
  accepted: ReadonlySet<string> = approved,
): Report {
  const pending = new Set(approvable(report));
  const findings = report.findings.map((finding) => ({
    ...finding,
    approved: pending.has(finding) && approved.has(finding.id),
    new: (pending.has(finding) && accepted.size > 0 && !accepted.has(finding.id)) || undefined,
  }));
  return withVerdict({ ...report, findings, approval });
}
