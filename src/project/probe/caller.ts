import type { Json, JsonObject } from '../../core/model/index.js';
import { Failure, quote } from '../../core/model/index.js';
import { PROBE_LIMITS, type ProbeSummary, type Skipped, type SkipReason } from '../../core/report/index.js';
import type { Policy } from '../../core/rules/index.js';
import { findDenial } from '../../core/rules/index.js';
import type { Session } from '../../mcp/index.js';
import { Rejected, RpcError, TimedOut, within } from '../../mcp/index.js';

/** Makes the probe's calls and counts them. Of an answer it keeps only whether the call succeeded. */
export interface Caller {
  summary: ProbeSummary;
  /** Whether another call to `tool` is allowed. If not, records the reason in `summary.skipped`. */
  mayGoOn(tool: string): boolean;
  /** After `skipped`, no further call should go to that tool. */
  call(tool: string, input: JsonObject, schema: Json | undefined): Promise<'succeeded' | 'failed' | 'skipped'>;
}

function nameProbedTool(failure: Failure, tool: string): Failure {
  const named = new Failure(`${failure.message} while ${quote(tool)} was probed`);
  named.serverText = failure.serverText;
  return named;
}

export function createCaller(session: Session, policy: Policy, skipped: Skipped[]): Caller {
  const summary: ProbeSummary = { calls: 0, inconclusive: 0, skipped: [...skipped] };
  const deadline = performance.now() + session.server.timeout * 1000;

  function findSkipReason(tool: string): SkipReason | undefined {
    if (findDenial(policy, session.server.name, tool)) return 'denied';
    return summary.calls >= PROBE_LIMITS.calls || performance.now() > deadline ? 'probe limit' : undefined;
  }

  const mayGoOn: Caller['mayGoOn'] = (name) => {
    const reason = findSkipReason(name);
    if (reason) summary.skipped.push({ name, reason });
    return !reason;
  };

  const call: Caller['call'] = async (name, input, schema) => {
    if (!mayGoOn(name)) return 'skipped';
    summary.calls++;
    try {
      const result = await within(PROBE_LIMITS.secondsPerCall, session.call(name, input, schema), () => 'no answer');
      if (!result.isError && result.resultType !== 'input_required') return 'succeeded';
    } catch (error) {
      if (error instanceof TimedOut) {
        summary.inconclusive++;
        summary.skipped.push({ name, reason: 'no answer' });
        return 'skipped';
      }
      if (!(error instanceof RpcError || error instanceof Rejected))
        throw error instanceof Failure ? nameProbedTool(error, name) : error;
    }
    summary.inconclusive++;
    return 'failed';
  };

  return { summary, mayGoOn, call };
}
