import {
  canonical,
  Failure,
  type Finding,
  fitsGlob,
  getInputSchema,
  type Item,
  isReadOnly,
  type Json,
  type JsonObject,
  type Manifest,
  quote,
  sameJson,
} from '../../core/model/index.js';
import { PROBE_LIMITS, type ProbeSummary, type Skipped, type SkipReason } from '../../core/report/index.js';
import {
  findDenial,
  findSunset,
  type HandlerWiderFacts,
  handlerWider,
  type Policy,
  toFindings,
  unlistedTool,
  type Violation,
} from '../../core/rules/index.js';
import { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from '../../core/schema/index.js';
import { Rejected, RpcError, type Session, TimedOut, within } from '../../mcp/index.js';
import type { Settings } from '../config/shape.js';

/** Which handlers may be run. No name is ever guessed. */
export interface Plan {
  listed: { tool: Item; earlier: Item | undefined }[];
  /** Names that should be gone, with their last known definition. */
  gone: { name: string; earlier: Item | undefined }[];
  skipped: Skipped[];
}

export function planProbe(live: Manifest, baseline: Manifest | undefined, settings: Settings, today: string): Plan {
  const { probe: { tools = [], unlisted = [] } = {}, policy = {} } = settings;
  const known = new Map(baseline?.tools.map((tool) => [tool.name, tool]));
  const plan: Plan = { listed: [], gone: [], skipped: [] };
  const allowed = (name: string, ...versions: (Item | undefined)[]): boolean =>
    versions.some((tool) => tool && isReadOnly(tool)) || tools.some((glob) => fitsGlob(glob, name));

  for (const tool of live.tools) {
    const earlier = known.get(tool.name);
    if (!allowed(tool.name, tool, earlier)) plan.skipped.push({ name: tool.name, reason: 'not allowed' });
    else if (getInputSchema(tool) === undefined) plan.skipped.push({ name: tool.name, reason: 'no schema' });
    else plan.listed.push({ tool, earlier });
  }
  const expired = Object.keys(policy.sunset ?? {}).filter((name) => findSunset(policy, name, today)?.past);
  const listed = new Set(live.tools.map(({ name }) => name));
  for (const name of new Set([...known.keys(), ...expired, ...unlisted])) {
    if (listed.has(name)) continue;
    const earlier = known.get(name);
    if (allowed(name, earlier) || unlisted.includes(name)) plan.gone.push({ name, earlier });
    else plan.skipped.push({ name, reason: 'not allowed' });
  }
  return plan;
}

/** Makes the probe's calls and counts them. Of an answer it keeps only whether the call succeeded. */
interface Caller {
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

function createCaller(session: Session, policy: Policy, skipped: Skipped[]): Caller {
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
    findings.push(...toFindings(unlistedTool, { server, policy, external: false }, await probeUnlisted(caller, gone)));
  for (const listed of plan.listed)
    findings.push(...toFindings(handlerWider, { server, policy, external: false }, await probeListed(caller, listed)));
  return { findings, summary: caller.summary };
}
