import * as z from 'zod/mini';
import { amount, code, codes, groupBy, type Sentence, say } from '../model/index.js';

export const PROBE_LIMITS = { callsPerTool: 40, calls: 1_000, secondsPerCall: 5 };

const SKIP_REASONS = ['not allowed', 'denied', 'no schema', 'no answer', 'tool limit', 'probe limit'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export const probeSummaryShape = z.object({
  calls: z.int(),
  /** Calls that ended in an error or had no answer. */
  inconclusive: z.int(),
  skipped: z.array(z.object({ name: z.string(), reason: z.enum(SKIP_REASONS) })),
});
export type ProbeSummary = z.infer<typeof probeSummaryShape>;
export type Skipped = ProbeSummary['skipped'][number];

const SKIP_SENTENCES: Record<SkipReason, (tools: Sentence) => Sentence> = {
  'not allowed': (tools) => say`Not probed, since not marked read-only or named in ${code('probe.tools')}: ${tools}.`,
  denied: (tools) => say`Not probed, since ${code('policy.deny')} shuts them off: ${tools}.`,
  'no schema': (tools) => say`Not probed, for lack of an input schema: ${tools}.`,
  'no answer': (tools) => say`Given up after a call had no answer in ${PROBE_LIMITS.secondsPerCall} s: ${tools}.`,
  'tool limit': (tools) => say`Probed with only the first ${PROBE_LIMITS.callsPerTool} calls: ${tools}.`,
  'probe limit': (tools) => say`Left unfinished when the probe ran out of calls or time: ${tools}.`,
};

/** Whole sentences: what the probe did, then one for each reason to skip a tool. */
export function describeProbe(server: string, { calls, inconclusive, skipped }: ProbeSummary): Sentence[] {
  const failed = inconclusive > 0 ? say` ${amount(inconclusive)} failed or had no answer, which proves nothing.` : [];
  return [
    say`The probe made ${amount(calls, 'call')} to ${code(server)}.${failed}`,
    ...[...groupBy(skipped, ({ reason }) => reason)].map(([reason, tools]) =>
      SKIP_SENTENCES[reason](codes(tools.map(({ name }) => name))),
    ),
  ];
}
