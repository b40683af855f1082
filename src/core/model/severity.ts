// These stand apart from finding.ts, so that reading the options loads no schema library before the servers boot.

export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FAIL_LEVELS = [...SEVERITIES, 'never'] as const;
export type FailOn = (typeof FAIL_LEVELS)[number];

/** Whether a finding of this severity is one that fails the check. */
export function meetsThreshold(severity: Severity, failOn: FailOn): boolean {
  return failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
}
