import {
  type CallFault,
  canonical,
  Failure,
  type Finding,
  fitsGlob,
  getInputSchema,
  type Item,
  isReadOnly,
  type JsonObject,
  listParameterNames,
  type Manifest,
  quote,
  sameJson,
} from '../../core/model/index.js';
import { PROBE_LIMITS, type ProbeSummary, type Skipped, type SkipReason } from '../../core/report/index.js';
import {
  callFailed,
  failCall,
  findDenial,
  findResultFault,
  findSunset,
  handlerWider,
  invalidResult,
  isShutOff,
  readErrorText,
  toFindings,
  unlistedTool,
  type Violation,
} from '../../core/rules/index.js';
import { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from '../../core/schema/index.js';
import { METHOD_NOT_FOUND, Rejected, RpcError, type Session, TimedOut, within } from '../../mcp/index.js';
import type { Settings } from '../config/shape.js';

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
  listed: { tool: Item; earlier: Item | undefined }[];
  /** Names that should no longer answer. */
  gone: { name: string; earlier: Item | undefined }[];
  skipped: Skipped[];
}

function planProbe(server: string, { live, baseline, settings, today }: ProbeTarget): Plan {
  const { probe: { tools = [], unlisted = [] } = {}, policy = {} } = settings;
  const known = new Map(baseline?.tools.map((tool) => [tool.name, tool]));
  const plan: Plan = { listed: [], gone: [], skipped: [] };
  const allowed = (name: string, ...versions: (Item | undefined)[]): boolean =>
    versions.some((tool) => tool && isReadOnly(tool)) || tools.some((glob) => fitsGlob(glob, name));

  for (const tool of live.tools) {
    const earlier = known.get(tool.name);
    if (!allowed(tool.name, tool, earlier)) plan.skipped.push({ name: tool.name, reason: 'not allowed' });
    else if (isShutOff(policy, server, tool)) plan.skipped.push({ name: tool.name, reason: 'denied' });
    else if (getInputSchema(tool) === undefined) plan.skipped.push({ name: tool.name, reason: 'no schema' });
    else plan.listed.push({ tool, earlier });
  }
  const expired = Object.keys(policy.sunset ?? {}).filter((name) => findSunset(policy, name, today)?.past);
  // A tool that moved into the catalogue is meant to answer.
  const offered = new Set([...live.tools, ...live.catalogue].map(({ name }) => name));
  for (const name of new Set([...known.keys(), ...expired, ...unlisted])) {
    if (offered.has(name)) continue;
    const earlier = known.get(name);
    if (!allowed(name, earlier) && !unlisted.includes(name)) plan.skipped.push({ name, reason: 'not allowed' });
    else if (findDenial(policy, server, name)) plan.skipped.push({ name, reason: 'denied' });
    else plan.gone.push({ name, earlier });
  }
  return plan;
}

/** A result, or the protocol error that came in its place. */
type CallAnswer = JsonObject | RpcError | Rejected;

function isSuccess(answer: CallAnswer): boolean {
  return !(answer instanceof Failure || answer.isError || answer.resultType === 'input_required');
}

/** Makes the probe's calls, within its limits, and counts them. */
class ProbeCaller {
  readonly summary: ProbeSummary;
  private readonly deadline: number;

  constructor(
    private readonly session: Session,
    skipped: Skipped[],
  ) {
    this.summary = { calls: 0, rejected: 0, succeeded: 0, inconclusive: 0, skipped };
    this.deadline = performance.now() + session.server.timeout * 1000;
  }

  skip(name: string, reason: SkipReason): undefined {
    this.summary.skipped.push({ name, reason });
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
      // Many dispatchers return "Unknown tool: NAME" as plain text, without `isError`.
      return OPENS_AS_UNKNOWN.test(readErrorWords(result, name)) ? { ...result, isError: true } : result;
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
  const [schema = {}, old] = [getInputSchema(tool), earlier && getInputSchema(earlier)];
  if (old !== undefined && !sameJson(old, schema)) yield* callsBeyond(schema, old);
  yield* forbiddenCalls(schema);
}

/**
 * `cutShort` means that the tool hung, or that the probe ran out of calls or time. `unfit` is the first rejection whose
 * structured content breaks the output schema.
 */
async function makeForbiddenCalls(
  caller: ProbeCaller,
  { tool, earlier }: Plan['listed'][number],
): Promise<{ violations: Violation[]; cutShort: boolean; unfit?: Violation & CallFault }> {
  const violations: Violation[] = [];
  const made = new Set<string>();
  let unfit: (Violation & CallFault) | undefined;
  for (const call of generateCalls(tool, earlier)) {
    if (caller.isSpent()) break;
    if (!call || made.has(canonical(call.arguments))) continue;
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

/** What SDKs and dispatchers put before an error, once the text is reduced to words and the tool's name is `@`. */
const ERROR_PREFIX =
  /^(?:(?:mcp |internal )?error (?:\d+ |(?:executing|calling) (?:tool )?(?:@ )?)?|invalid params |tool execution failed )+/;
const UNKNOWN =
  '(?:unknown|unsupported|unrecognized|no such|no handler (?:found |registered )?for) (?:tool|method|function)(?: name)?';
const MISSING = '(?:is |was )?(?:not (?:found|implemented|registered)|does not exist)';
/** These words may be about an argument, so they count only before the tool's name. */
const INVALID = '(?:unknown|unsupported|unhandled|invalid) (?:tool(?: name)?|command|action|operation)';
/** The error names this tool as unknown, or it says that a tool is unknown and nothing else. */
const UNKNOWN_TOOL = new RegExp(
  `(?:${UNKNOWN}|${INVALID}|tool ${MISSING}) @|^(?:the )?(?:tool|handler for) @ ${MISSING}|^(?:${UNKNOWN}|(?:tool|method) ${MISSING})$`,
);
const OPENS_AS_UNKNOWN = new RegExp(`^(?:(?:${UNKNOWN}|${INVALID}) @|tool @ ${MISSING})`);
/** How the SDKs for TypeScript and Python answer when a handler's result breaks its output schema. */
const OUTPUT_REJECTED =
  /^(?:output validation error|invalid structured content for tool @|tool @ has an output schema but no)/;

/** An error's text as lower-case words, so that quotes and punctuation do not matter. */
function readErrorWords(answer: CallAnswer, tool: string): string {
  const said = answer instanceof Failure ? (answer.serverText ?? '') : readErrorText(answer);
  const words = said.slice(0, 500).match(/[\w.-]*\w/g) ?? [];
  return words
    .map((word) => (word === tool ? '@' : word.toLowerCase().replace(/^-/, '')))
    .join(' ')
    .replace(ERROR_PREFIX, '');
}

/** Most errors prove nothing, since the arguments are made up. These two do not depend on the arguments. */
function findErrorFault(answer: CallAnswer, tool: Item): CallFault | undefined {
  const words = readErrorWords(answer, tool.name);
  // Some handlers use this code for a record that they did not find.
  const isUnknownMethod =
    answer instanceof RpcError && answer.code === METHOD_NOT_FOUND && !/not found|no such|not exist/.test(words);
  // A tool that looks up or runs other tools may mean the one in its arguments, unless it names itself.
  const mayMeanAnother =
    !words.includes('@') && listParameterNames(tool).some((key) => /tool|method|function|^name$/i.test(key));
  if ((UNKNOWN_TOOL.test(words) || isUnknownMethod) && !mayMeanAnother) return failCall({ fault: 'no-handler' });
  return OUTPUT_REJECTED.test(words) ? { rule: invalidResult.id, facts: { fault: 'self-rejected' } } : undefined;
}

async function makeValidCall(caller: ProbeCaller, tool: Item): Promise<(Violation & CallFault) | undefined> {
  const schema = getInputSchema(tool) ?? {};
  const input = caller.isSpent() ? {} : exampleCall(schema);
  if (!input) return caller.skip(tool.name, 'no valid call');
  const answer = await caller.call(tool.name, input, tool);
  if (!answer) return undefined;
  const hasResult = !(answer instanceof Failure) && answer.resultType !== 'input_required';
  const fault =
    (isSuccess(answer) ? undefined : findErrorFault(answer, tool)) ??
    (hasResult ? findResultFault(tool.definition, answer) : undefined);
  if (fault) return { ...fault, item: tool, witness: { arguments: input } };
  caller.summary[isSuccess(answer) ? 'succeeded' : 'inconclusive']++;
  return undefined;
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
  return { findings, summary: caller.summary };
}
