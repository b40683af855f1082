import {
  asList,
  CALLS,
  type CallFault,
  type CallRequest,
  canonical,
  defineResult,
  enforceDepth,
  type FailedCall,
  Failure,
  isObject,
  type Json,
  type JsonObject,
  LimitExceeded,
  type Listing,
  listEntries,
  own,
  parseJson,
  quote,
  type SampleCall,
} from '../../core/model/index.js';
import { failCall, findRequestFault, findResultFault, readErrorText } from '../../core/rules/index.js';
import { Rejected } from '../channel.js';
import { RpcError, TimedOut, within } from '../requests.js';
import type { Connection, Session } from '../session.js';
import { callTool } from '../tasks.js';

/** What the sample calls add to a listing. */
type Called = { results: Json[]; catalogue: Json[]; failedCalls: FailedCall[] };

/** `answer` is missing if the call failed. `said` is the server's own account of a fault, which only the log gets. */
type CallOutcome = { answer?: JsonObject; fault?: CallFault; said?: string };

/** Catalogues follow no standard, and name a tool's input schema in any of these ways. */
const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters', 'schema'];

/** The tools at any depth of a value. A tool is an object with a name, unless it is a group with `tools` of its own. */
function findTools(value: Json | undefined): Json[] {
  if (Array.isArray(value)) return value.flatMap(findTools);
  if (!isObject(value)) return [];
  const schemaKey = SCHEMA_KEYS.find((key) => isObject(value[key]));
  const isTool = typeof value.name === 'string' && (schemaKey || typeof value.description === 'string');
  if (!isTool || Array.isArray(value.tools)) return Object.values(value).flatMap(findTools);
  return [
    Object.fromEntries(listEntries(value).map(([key, field]) => [key === schemaKey ? 'inputSchema' : key, field])),
  ];
}

function parseBlock(block: Json): Json {
  const text = own(block, 'text');
  try {
    return typeof text === 'string' ? parseJson(text, 'a catalogue') : null;
  } catch (error) {
    if (error instanceof LimitExceeded || !(error instanceof Failure)) throw error;
    return null;
  }
}

/** The tools in a result's structured content, or else in those of its texts that are JSON. */
function readCatalogue(answer: JsonObject): Json[] {
  enforceDepth(answer, 'a catalogue');
  const structured = findTools(answer.structuredContent);
  return structured.length > 0 ? structured : findTools(asList(answer.content ?? answer.contents).map(parseBlock));
}

function explainFailure(error: unknown, seconds: number): CallOutcome {
  if (error instanceof LimitExceeded || !(error instanceof Failure)) throw error;
  const said = [error.message, error.serverText].filter(Boolean).join(': ');
  if (error instanceof TimedOut) return { fault: failCall({ fault: 'no-answer', seconds }) };
  return {
    fault: failCall({ fault: error instanceof RpcError || error instanceof Rejected ? 'error' : 'ended' }),
    said,
  };
}

/** `listed` is the tool or prompt that the request names, as the server listed it. */
async function makeCall(
  { requests, params }: Connection,
  request: CallRequest,
  listed: Json | undefined,
  seconds: number,
): Promise<CallOutcome> {
  const misfit = findRequestFault(request, listed);
  if (misfit) return { fault: misfit };
  const { kind, target, arguments: input } = request;
  const answering =
    kind === 'tool'
      ? callTool(requests, params, { name: target, arguments: input }, listed)
      : requests
          .ask(CALLS[kind].method, {
            ...params,
            [CALLS[kind].target]: target,
            ...(kind === 'prompt' && { arguments: input }),
          })
          .then(({ result }) => result);
  let answer: JsonObject;
  try {
    answer = await within(seconds, answering, () => 'no answer');
  } catch (error) {
    return explainFailure(error, seconds);
  }
  if (answer.resultType === 'input_required') return { fault: failCall({ fault: 'needs-input' }) };
  if (answer.isError)
    return { fault: failCall({ fault: 'error' }), said: requests.prepareForLog(readErrorText(answer)) };
  return { answer, fault: findResultFault(listed, answer) };
}

function findListed({ kind, target }: CallRequest, tools: Json[], prompts: Json[]): Json | undefined {
  return { tool: tools, prompt: prompts, resource: [] }[kind].find((one) => own(one, 'name') === target);
}

/** Makes a server's sample calls in order, each within its `timeout`. Of a result, it keeps only what is pinned. */
export async function runCalls(session: Session, connection: Connection, listing: Listing): Promise<Called> {
  const { calls, timeout } = session.server;
  const [results, failedCalls]: [Json[], FailedCall[]] = [[], []];
  // The results of two searches may overlap.
  const catalogue = new Map<string, Json>();
  const record = ({ name, written, pin }: SampleCall, fault: CallFault): unknown =>
    failedCalls.push({ ...fault, name, written, pin });

  for (const call of calls) {
    if (call.request instanceof Failure) throw call.request;
    const listed = findListed(call.request, [...listing.tools, ...catalogue.values()], listing.prompts ?? []);
    const { answer, fault, said } = await makeCall(connection, call.request, listed, timeout);
    if (fault) record(call, fault);
    if (said) session.note(`the call to ${quote(call.written.target)} failed`, said);
    if (answer && call.pin === true) results.push(defineResult(call.name, call.written, answer));
    if (answer && call.pin === 'tools') {
      const tools = readCatalogue(answer);
      if (tools.length === 0) record(call, failCall({ fault: 'no-tools' }));
      for (const tool of tools) catalogue.set(canonical(tool), tool);
    }
  }
  return { results, catalogue: [...catalogue.values()], failedCalls };
}
