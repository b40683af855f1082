import type { Finding } from '../../core/model/index.js';
import { canonical, getInputSchema, type Item, sameJson } from '../../core/model/index.js';
import { PROBE_LIMITS, type ProbeSummary } from '../../core/report/index.js';
import type { Policy, Violation } from '../../core/rules/index.js';
import { type HandlerWiderFacts, handlerWider, toFindings, unlistedTool } from '../../core/rules/index.js';
import { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from '../../core/schema/index.js';
import type { Session } from '../../mcp/index.js';
import { type Caller, createCaller } from './caller.js';
import type { Plan } from './plan.js';

/**
 * Yields calls that the schema forbids. Yields `undefined` for a constraint that cannot be violated in isolation, so
 * that the caller can still check its deadline.
 */
function* generateCalls(tool: Item, earlier: Item | undefined): Generator<ForbiddenCall | undefined> {
  const [schema = {}, old] = [getInputSchema(tool), earlier && getInputSchema(earlier)];
  if (old !== undefined && !sameJson(old, schema)) yield* callsBeyond(schema, old);
  yield* forbiddenCalls(schema);
}

async function probeUnlisted(caller: Caller, { name, earlier }: Plan['gone'][number]): Promise<Violation[]> {
  const schema = earlier && getInputSchema(earlier);
  const input = exampleCall(schema ?? {}) ?? {};
  const outcome = await caller.call(name, input, schema);
  return outcome === 'succeeded' ? [{ item: { name }, facts: {}, witness: { arguments: input } }] : [];
}

async function probeListed(caller: Caller, { tool, earlier }: Plan['listed'][number]): Promise<Violation[]> {
  const violations: Violation<HandlerWiderFacts>[] = [];
  const made = new Set<string>();
  for (const call of generateCalls(tool, earlier)) {
    if (!caller.mayGoOn(tool.name)) break;
    if (!call || made.has(canonical(call.arguments))) continue;
    if (made.size === PROBE_LIMITS.callsPerTool) {
      caller.summary.skipped.push({ name: tool.name, reason: 'tool limit' });
      break;
    }
    made.add(canonical(call.arguments));
    const outcome = await caller.call(tool.name, call.arguments, getInputSchema(tool));
    if (outcome === 'skipped') break;
    if (outcome === 'failed') continue;
    violations.push({
      item: tool,
      part: 'input',
      path: call.pointer,
      facts: { parameter: call.pointer, keyword: call.keyword },
      witness: { arguments: call.arguments, undeclared: call.undeclared },
    });
  }
  return violations;
}

/** Runs the handlers in `plan`, one call at a time, within the server's timeout. */
export async function probe(
  session: Session,
  plan: Plan,
  policy: Policy,
): Promise<{ findings: Finding[]; summary: ProbeSummary }> {
  const { name: server } = session.server;
  const caller = createCaller(session, policy, plan.skipped);
  const findings: Finding[] = [];
  for (const gone of plan.gone)
    findings.push(...toFindings(unlistedTool, server, policy, await probeUnlisted(caller, gone)));
  for (const listed of plan.listed)
    findings.push(...toFindings(handlerWider, server, policy, await probeListed(caller, listed)));
  return { findings, summary: caller.summary };
}
