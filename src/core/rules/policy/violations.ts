import type { Severity } from '../../model/index.js';
import { createFinding, type Finding } from '../../model/index.js';
import type { PolicyRule, Violation } from './rule.js';
import type { Policy } from './shape.js';

export function findSeverity(rule: PolicyRule, policy: Policy): Severity | 'off' {
  return policy.rules?.[rule.id] ?? rule.severity;
}

/**
 * The id rests on the facts alone, and not on the item's digest. So a violation keeps its id through an unrelated edit,
 * which is how the gate tells what a pull request brought in from what the base already had.
 */
export function toFindings(rule: PolicyRule, server: string, policy: Policy, violations: Violation[]): Finding[] {
  const configured = findSeverity(rule, policy);
  if (configured === 'off') return [];
  return violations.map(({ kind = 'tool', item, severity = configured, ...detail }) =>
    createFinding(
      { server, kind, name: kind === 'server' ? server : item.name, digests: { after: item.digest } },
      { rule: rule.id, label: 'violation', impact: 'none', severity, ...detail },
      '',
    ),
  );
}
