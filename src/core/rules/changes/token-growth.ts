import * as z from 'zod/mini';
import { amount, code, createFinding, estimateTokens, type Finding, type Manifest, say } from '../../model/index.js';
import { defineChangeRule, draftFinding } from './rule.js';

export const tokenGrowth = defineChangeRule({
  id: 'token-growth',
  label: 'changed',
  impact: 'describes',
  summary:
    'What a model is sent of a server grows by more than the percentage in `policy.maxTokenGrowth`. No entry of `policy.severity` lowers this.',
  facts: z.object({ before: z.number(), after: z.number(), limit: z.number() }),
  example: {
    policy: { maxTokenGrowth: 10 },
    before: { description: 'Reads a report.' },
    after: { description: 'Reads a report, with its title, its author and each of its pages.' },
    gives: ['changed describes'],
  },
  sentence: ({ before, after, limit }) =>
    say`grows from about ${amount(before)} to ${amount(after, 'token')}, which is more than the ${amount(limit)}% of ${code('policy.maxTokenGrowth')}`,
});

/** `limit` is a percentage. A server without an earlier manifest needs a first approval anyway. */
export function findTokenGrowth(server: string, old: Manifest | undefined, next: Manifest, limit?: number): Finding[] {
  if (!old || limit === undefined) return [];
  const before = estimateTokens(old);
  const after = estimateTokens(next);
  if (100 * (after - before) <= limit * before) return [];
  const draft = { ...draftFinding(tokenGrowth), facts: { before, after, limit } };
  return [createFinding({ server, kind: 'server', name: server, digests: {} }, draft, '')];
}
