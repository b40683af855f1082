import {
  type CallFault,
  canonical,
  Failure,
  type Finding,
  getInputSchema,
  type Item,
  type Json,
  type JsonObject,
  listLegacyCalls,
  listParameterNames,
  type Manifest,
  quote,
  sameJson,
  toPointer,
} from '../../core/model/index.js';
import { PROBE_LIMITS, type ProbeSummary, type SkippedTool, type SkipReason } from '../../core/report/index.js';
import {
  type CallAnswer,
  callFailed,
  findAnswerFault,
  findDenial,
  findResultFault,
  findSunset,
  handlerNarrower,
  handlerWider,
  invalidResult,
  isRefusedAsInvalid,
  isSafeToCall,
  isShutOff,
  isSuccess,
  listUnsafeTools,
  markUnknownTool,
  toFindings,
  unlistedTool,
  type Violation,
} from '../../core/rules/index.js';
import { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from '../../core/schema/index.js';
import { Rejected, RpcError, type Session, TimedOut, within } from '../../mcp/index.js';
import type { Settings } from '../config/shape.js';
import { listValueTrials } from './allowed-values.js';

/** A server that has been listed, with all that decides what the probe may call. */
export interface ProbeTarget {
  live: Manifest;
  baseline: Manifest | undefined;
  settings: Pick<Settings, 'policy' | 'probe'>;
  external: boolean;
  /** The date in UTC, as YYYY-MM-DD. */
  today: string;
}

/** The tools that the probe may call, each with its definition in the baseline. It guesses no name. */
interface Plan {
  /** `legacyKeys` point to the keys that the tool's `legacy` calls send. */
  listed: { tool: Item; earlier: Item | undefined; legacyKeys: Json[] }[];
  /** Names that should no longer answer. */
  gone: { name: string; earlier: Item | undefined }[];
  skipped: SkippedTool[];
}

function planProbe(server: string, { live, baseline, settings, today }: ProbeTarget): Plan {
  const { probe: { unlisted = [] } = {}, policy = {} } = settings;
  const known = new Map(baseline?.tools.map((tool) => [tool.name, tool]));
  const plan: Plan = { listed: [], gone: [], skipped: [] };

  const unsafe = listUnsafeTools(settings, live.tools);
  for (const tool of live.tools) {
    const earlier = known.get(tool.name);
    if (unsafe.has(tool.name)) plan.skipped.push({ name: tool.name, reason: 'not allowed' });
    else if (isShutOff(policy, server, tool)) plan.skipped.push({ name: tool.name, reason: 'denied' });
    else if (getInputSchema(tool) === undefined) plan.skipped.push({ name: tool.name, reason: 'no schema' });
    else plan.listed.push({ tool, earlier, legacyKeys: listLegacyCalls(live, 'tool', tool.name).flat() });
  }
  const expired = Object.keys(policy.sunset ?? {}).filter((name) => findSunset(policy, name, today)?.past);
  // A tool that moved into the catalogue is meant to answer.
  const offered = new Set([...live.tools, ...live.catalogue].map(({ name }) => name));
  for (const name of new Set([...known.keys(), ...expired, ...unlisted])) {
    const isAlias = listLegacyCalls(live, 'tool', name).length > 0 && !unlisted.includes(name);
    if (offered.has(name) || isAlias) continue;
    const earlier = known.get(name);
    if (!isSafeToCall(settings, name, earlier) && !unlisted.includes(name))
      plan.skipped.push({ name, reason: 'not allowed' });
    else if (findDenial(policy, server, name)) plan.skipped.push({ name, reason: 'denied' });
    else plan.gone.push({ name, earlier });
  }
  return plan;
}

/** Makes the probe's calls, within its limits, and counts them. */
class ProbeCaller {
  readonly summary: ProbeSummary;
  private readonly deadline: number;

  constructor(
    private readonly session: Session,
    skipped: SkippedTool[],
  ) {
    this.summary = { calls: 0, rejected: 0, succeeded: 0, inconclusive: 0, skipped };
    this.deadline = performance.now() + session.server.timeout * 1000;
  }

  skip(name: string, reason: SkipReason): undefined {
    this.summary.skipped.push({ name, reason });
  }

  hasSkipped(name: string): boolean {
    return this.summary.skipped.at(-1)?.name === name;
  }

  isSpent(): boolean {
    return this.summary.calls >= PROBE_LIMITS.calls || performance.now() > this.deadline;
  }

  /** Without an answer, the tool is recorded as skipped and should get no further call. */
  async call(name: string, input: JsonObject, tool: Item | undefined): Promise<CallAnswer | undefined> {
    if (this.isSpent()) return this.skip(name, 'probe limit');
    this.summary.calls++;
    try {
      const result = await within(
        PROBE_LIMITS.secondsPerCall,
        this.session.call(name, input, tool?.definition),
        () => 'no answer',
      );
      return markUnknownTool(result, name);
    } catch (error) {
      if (error instanceof RpcError || error instanceof Rejected) return error;
      if (!(error instanceof Failure)) throw error;
      if (!(error instanceof TimedOut))
        throw Object.assign(new Failure(`${error.message} while ${quote(name)} was probed`), {
          serverText: error.serverText,
        });
      this.summary.inconclusive++;
      return this.skip(name, 'no answer');
    }
  }
}

async function callUnlisted(caller: ProbeCaller, { name, earlier }: Plan['gone'][number]): Promise<Violation[]> {
  const schema = earlier && getInputSchema(earlier);
  const input = exampleCall(schema ?? {}) ?? {};
  const answer = await caller.call(name, input, earlier);
  if (answer && isSuccess(answer)) return [{ item: { name }, facts: {}, witness: { arguments: input } }];
  if (answer) caller.summary.rejected++;
  return [];
}

/**
 * Yields calls that the schema forbids. Yields `undefined` for a constraint that cannot be violated in isolation, so
 * that the caller can still check its deadline.
 */
function* generateCalls(tool: Item, earlier: Item | undefined): Generator<ForbiddenCall | undefined> {
  const schema = getInputSchema(tool) ?? {};
  const old = earlier && getInputSchema(earlier);
  if (old !== undefined && !sameJson(old, schema)) yield* callsBeyond(schema, old);
  yield* forbiddenCalls(schema);
}

/**
 * `cutShort` means that the tool hung, or that the probe ran out of calls or time. `unfit` is the first rejection whose
 * structured content breaks the output schema.
 */
async function makeForbiddenCalls(
  caller: ProbeCaller,
  { tool, earlier, legacyKeys }: Plan['listed'][number],
): Promise<{ violations: Violation[]; cutShort: boolean; unfit?: Violation & CallFault }> {
  const violations: Violation[] = [];
  const made = new Set<string>();
  let unfit: (Violation & CallFault) | undefined;
  const declared = listParameterNames(tool);
  const usesAlias = ({ arguments: input, undeclared = '' }: ForbiddenCall): boolean =>
    legacyKeys.includes(undeclared) ||
    Object.keys(input).some((key) => !declared.includes(key) && legacyKeys.includes(toPointer([key])));
  for (const call of generateCalls(tool, earlier)) {
    if (caller.isSpent()) break;
    if (!call || usesAlias(call) || made.has(canonical(call.arguments))) continue;
    if (made.size === PROBE_LIMITS.callsPerTool) {
      caller.skip(tool.name, 'tool limit');
      break;
    }
    made.add(canonical(call.arguments));
    const answer = await caller.call(tool.name, call.arguments, tool);
    if (!answer) return { violations, cutShort: true, unfit };
    if (!isSuccess(answer)) {
      caller.summary.rejected++;
      const fault = !(answer instanceof Failure) && answer.isError && findResultFault(tool.definition, answer);
      if (fault) unfit ??= { ...fault, item: tool, witness: { arguments: call.arguments } };
      continue;
    }
    violations.push({
      item: tool,
      part: 'input',
      path: call.pointer,
      facts: { parameter: call.pointer, keyword: call.keyword },
      witness: { arguments: call.arguments, undeclared: call.undeclared },
    });
  }
  return { violations, cutShort: false, unfit };
}

async function makeValidCall(caller: ProbeCaller, tool: Item): Promise<(Violation & CallFault) | undefined> {
  const schema = getInputSchema(tool) ?? {};
  const input = caller.isSpent() ? {} : exampleCall(schema);
  if (!input) return caller.skip(tool.name, 'no valid call');
  const answer = await caller.call(tool.name, input, tool);
  if (!answer) return undefined;
  const fault = findAnswerFault(answer, tool);
  if (fault) return { ...fault, item: tool, witness: { arguments: input } };
  caller.summary[isSuccess(answer) ? 'succeeded' : 'inconclusive']++;
  return undefined;
}

/** Tries the values that the schema spells out, and reports the first of each parameter that the handler calls invalid. */
async function makeAllowedCalls(caller: ProbeCaller, { tool, earlier }: Plan['listed'][number]): Promise<Violation[]> {
  const violations: Violation[] = [];
  let room = PROBE_LIMITS.callsPerTool;
  for (const { parameter, calls } of listValueTrials(tool, earlier)) {
    let hasSucceeded = false;
    let refused: JsonObject | undefined;
    for (const input of calls) {
      const answer = room-- > 0 ? await caller.call(tool.name, input, tool) : caller.skip(tool.name, 'tool limit');
      if (!answer) break;
      caller.summary[isSuccess(answer) ? 'succeeded' : 'inconclusive']++;
      hasSucceeded ||= isSuccess(answer);
      if (isRefusedAsInvalid(answer, tool.name)) refused ??= input;
    }
    const path = toPointer([parameter]);
    if (hasSucceeded && refused)
      violations.push({ item: tool, part: 'input', path, facts: { parameter: path }, witness: { arguments: refused } });
    if (caller.hasSkipped(tool.name)) break;
  }
  return violations;
}

/** Runs the handlers that may be run, one call at a time, within the server's timeout. */
export async function probe(
  session: Session,
  target: ProbeTarget,
): Promise<{ findings: Finding[]; summary: ProbeSummary }> {
  const subject = { server: session.server.name, policy: target.settings.policy ?? {}, external: target.external };
  const plan = planProbe(subject.server, target);
  const caller = new ProbeCaller(session, plan.skipped);
  const findings: Finding[] = [];
  for (const gone of plan.gone) findings.push(...toFindings(unlistedTool, subject, await callUnlisted(caller, gone)));
  for (const listed of plan.listed) {
    const { violations, cutShort, unfit } = await makeForbiddenCalls(caller, listed);
    findings.push(...toFindings(handlerWider, subject, violations));
    // The valid call comes last, because a handler that is slow to do its work may still be quick to reject.
    const fault = (cutShort ? undefined : await makeValidCall(caller, listed.tool)) ?? unfit;
    if (!fault) continue;
    const { rule, ...violation } = fault;
    findings.push(...toFindings(rule === callFailed.id ? callFailed : invalidResult, subject, [violation]));
  }
  // These calls come last, since they may be slow and must not use up the time of the others.
  const skipped = new Set(caller.summary.skipped.map(({ name }) => name));
  for (const listed of plan.listed.filter(({ tool }) => !skipped.has(tool.name)))
    findings.push(...toFindings(handlerNarrower, subject, await makeAllowedCalls(caller, listed)));
  return { findings, summary: caller.summary };
}
