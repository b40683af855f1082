import { createFinding, type Finding, fitsGlob } from '../../model/index.js';
import { unusedException } from './rules/unused-exception.js';
import type { Policy } from './shape.js';
import { findSeverity } from './violations.js';

export type AllowEntry = NonNullable<Policy['allow']>[number];

function allows({ rule, tool = '*', server }: AllowEntry, finding: Finding): boolean {
  return rule === finding.rule && (server ?? finding.server) === finding.server && fitsGlob(tool, finding.name);
}

export function withoutAllowed(findings: Finding[], policy: Policy): Finding[] {
  return findings.filter((finding) => !policy.allow?.some((entry) => allows(entry, finding)));
}

/**
 * Reports entries of `policy.allow` that match no violation. An entry is skipped unless `examined` says that this run
 * checked everything it could match.
 */
export function findUnusedAllowEntries(
  policy: Policy,
  configName: string,
  violations: Finding[],
  examined: (entry: AllowEntry) => boolean,
): Finding[] {
  const severity = findSeverity(unusedException, policy);
  if (severity === 'off') return [];
  return (policy.allow ?? []).flatMap((entry, at) => {
    const { rule, tool, server = '' } = entry;
    if (policy.rules?.[rule] === 'off' || !examined(entry)) return [];
    if (violations.some((finding) => allows(entry, finding))) return [];
    const finding = createFinding(
      { server, kind: 'config', name: configName, digests: {} },
      { rule: unusedException.id, label: 'violation', impact: 'none', severity, part: 'policy', facts: { rule, tool } },
      '',
    );
    // The entry's position stays out of the id, since it shifts when another entry is added.
    return [{ ...finding, path: `/allow/${at}` }];
  });
}
