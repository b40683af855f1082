import type { Evidence } from '../model/index.js';
import { code, type Sentence, words } from '../model/index.js';
import { SIGNALS } from './definitions.js';

/** The share of its weight that the first, second and third signal add. Many weak ones never outweigh a strong one. */
const SHARES = [1, 0.1, 0.05];

/** How urgently a reviewer should read a finding with this evidence; above 0, and the more the sooner. */
export function weighEvidence(evidence: readonly Evidence[]): number {
  const weights = evidence.map(({ weight = 1 }) => weight).sort((a, b) => b - a);
  return SHARES.reduce((sum, share, at) => sum + share * (weights[at] ?? 0), 0);
}

/** The reason, as a short whole sentence. A report from another version may hold a signal that this one lacks. */
export function describeEvidence({ signal }: Evidence): Sentence {
  const reason = SIGNALS.find(({ id }) => id === signal)?.reason;
  return reason ? words(reason) : code(signal);
}
