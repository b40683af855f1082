import * as z from 'zod/mini';
import { amount, code, codes, groupBy, join, type Sentence, say } from '../model/index.js';

export const PROBE_LIMITS = { callsPerTool: 40, calls: 1_000, secondsPerCall: 5 };

const SKIP_REASONS = [
  'not allowed',
  'denied',
  'no schema',
  'no valid call',
  'no answer',
  'tool limit',
  'probe limit',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export const probeSummaryShape = z.object({
  /** The probe ran without a check, so nothing was compared with a snapshot. */
  alone: z.optional(z.boolean()),
  calls: z.int(),
  /** Calls that the server had to refuse, and did. */
  rejected: z._default(z.int(), 0),
  /** Valid calls with a result that a client would accept. */
  succeeded: z._default(z.int(), 0),
  /** Valid calls that ended in an error, and calls that had no answer. */
  inconclusive: z.int(),
  skipped: z.array(z.object({ name: z.string(), reason: z.enum(SKIP_REASONS) })),
});
export type ProbeSummary = z.infer<typeof probeSummaryShape>;
export type SkippedTool = ProbeSummary['skipped'][number];

const SKIP_SENTENCES: Record<SkipReason, (tools: Sentence) => Sentence> = {
  'not allowed': (tools) => say`Not probed, since not marked read-only or named in ${code('probe.tools')}: ${tools}.`,
  denied: (tools) => say`Not probed, since ${code('policy.deny')} or a ceiling shuts them off: ${tools}.`,
  'no schema': (tools) => say`Not probed, for lack of an input schema: ${tools}.`,
  'no valid call': (tools) => say`No valid call could be made up, so add one to ${code('calls')}: ${tools}.`,
  'no answer': (tools) => say`Given up after a call had no answer in ${PROBE_LIMITS.secondsPerCall} s: ${tools}.`,
  'tool limit': (tools) => say`Probed with only the first ${PROBE_LIMITS.callsPerTool} calls: ${tools}.`,
  'probe limit': (tools) => say`Left unfinished when the probe ran out of calls or time: ${tools}.`,
};

/** Whole sentences: what the probe did, then one for each reason to skip a tool. */
export function describeProbe(server: string, summary: ProbeSummary): Sentence[] {
  const { calls, rejected, succeeded, inconclusive, skipped } = summary;
  const outcomes = [
    say`The probe made ${amount(calls, 'call')} to ${code(server)}.`,
    rejected > 0 ? say`The server rejected ${amount(rejected, 'invalid call')}, as it should.` : [],
    succeeded > 0 ? say`${amount(succeeded, 'valid call')} succeeded.` : [],
    inconclusive > 0
      ? say`An error or silence came back for ${amount(inconclusive, 'other call')}, which proves nothing.`
      : [],
  ];
  return [
    join(outcomes, ' '),
    ...[...groupBy(skipped, ({ reason }) => reason)].map(([reason, tools]) =>
      SKIP_SENTENCES[reason](codes(tools.map(({ name }) => name))),
    ),
  ];
}
