import { type Finding, isViolation } from './finding.js';

export const BUMPS = ['major', 'minor', 'patch', 'none'] as const;
export type Bump = (typeof BUMPS)[number];

/** The part of a semantic version that these changes raise. */
export function decideBump(findings: readonly Finding[]): Bump {
  const impacts = new Set(findings.filter((finding) => !isViolation(finding)).map(({ impact }) => impact));
  if (impacts.has('breaks')) return 'major';
  if (impacts.has('grants')) return 'minor';
  return impacts.size > 0 ? 'patch' : 'none';
}
