import {
  buildItem,
  CALLS,
  type CallFault,
  type CallRequest,
  canonical,
  definePin,
  type FailedCall,
  Failure,
  fitsGlob,
  getInputSchema,
  type Item,
  type Json,
  type JsonObject,
  LimitExceeded,
  type Listing,
  type Manifest,
  own,
  quote,
  readErrorText,
  type SampleCall,
  UNSCRUBBED,
} from '../../core/model/index.js';
import {
  type CallAnswer,
  type CallSettings,
  failCall,
  findAnswerFault,
  findRequestFault,
  isShutOff,
  isSuccess,
  listUnsafeTools,
  markUnknownTool,
} from '../../core/rules/index.js';
import { exampleCall } from '../../core/schema/index.js';
import { Rejected } from '../channel.js';
import { RpcError, TimedOut, within } from '../requests.js';
import type { Server } from '../server.js';
import type { Connection, Session } from '../session.js';
import { callTool } from '../tasks.js';
import { readCatalogue } from './catalogue.js';

/** How long a made-up call may take, unless the snapshot says that it was answered before. */
const MADE_UP_SECONDS = 5;
/** So many made-up calls may go without an answer, which bounds the time that a pattern can take. */
const MAX_UNANSWERED = 10;

/** What the sample calls add to a listing. */
type CallResults = { results: Json[]; catalogue: Json[]; failedCalls: FailedCall[] };

/** Replaces each pattern by a valid call to each matching tool that may be called and has no pin of its own. */
function expandPatterns({ name: server, calls }: Server, tools: Item[], settings: CallSettings): SampleCall[] {
  const pinning = calls.filter(({ pin }) => pin && pin !== 'tools');
  const names = new Set(pinning.map(({ name }) => name));
  const skipped = listUnsafeTools(settings, tools);
  for (const { name, written } of pinning) if (written.kind === 'tool') skipped.add(name);
  return calls.flatMap((call) => {
    if (!call.madeUp) return call;
    return tools.flatMap((tool) => {
      const { name } = tool;
      if (skipped.has(name) || !fitsGlob(call.written.target, name)) return [];
      const input = !isShutOff(settings.policy ?? {}, server, tool) && exampleCall(getInputSchema(tool) ?? {});
      if (!input) return [];
      skipped.add(name);
      const request = { kind: 'tool', target: name, arguments: input } as const;
      // A pinned prompt may have the tool's name.
      return { ...call, name: names.has(name) ? `${name} (tool)` : name, written: request, request };
    });
  });
}

async function send(
  { requests, params }: Connection,
  request: CallRequest,
  listed: Json | undefined,
): Promise<JsonObject> {
  const { kind, target, arguments: input } = request;
  if (kind === 'tool') return callTool(requests, params, { name: target, arguments: input }, listed);
  const asked = { ...params, [CALLS[kind].target]: target, ...(kind === 'prompt' && { arguments: input }) };
  return (await requests.ask(CALLS[kind].method, asked)).result;
}

/** What is wrong with the answer to a call. A made-up call may fail, since its arguments mean nothing. */
function findFault(
  call: SampleCall,
  answer: CallAnswer,
  listed: Item | undefined,
  seconds: number,
): CallFault | undefined {
  if (answer instanceof TimedOut) return call.madeUp ? undefined : failCall({ fault: 'no-answer', seconds });
  if (answer instanceof Failure && !(answer instanceof RpcError || answer instanceof Rejected))
    return failCall({ fault: 'ended' });
  if (call.expect && isSuccess(answer)) return failCall({ fault: 'not-refused' });
  const fault = listed && call.written.kind === 'tool' ? findAnswerFault(answer, listed) : undefined;
  if (call.madeUp || isSuccess(answer)) return fault;
  if (!(answer instanceof Failure) && answer.resultType === 'input_required') return failCall({ fault: 'needs-input' });
  return call.expect ? fault : failCall({ fault: 'error' });
}

/** The server's own account of a failure, which only the log gets. */
function explainFailure(answer: CallAnswer, { requests }: Connection): string {
  if (answer instanceof Failure) return [answer.message, answer.serverText].filter(Boolean).join(': ');
  return requests.prepareForLog(readErrorText(answer));
}

/** Makes a server's sample calls in order. Of a result, it keeps only what is pinned. `stored` is the committed snapshot. */
export async function runCalls(
  session: Session,
  connection: Connection,
  listing: Listing,
  { settings, stored }: { settings: CallSettings; stored: Manifest | undefined },
): Promise<CallResults> {
  const { server } = session;
  const toItem = (definition: Json): Item => ({ ...buildItem(definition, UNSCRUBBED, 'the manifest'), definition });
  const tools = listing.tools.map(toItem);
  const prompts = (listing.prompts ?? []).map(toItem);
  const outcomes = new Map(stored?.results.map(({ name, definition }) => [name, own(definition, 'outcome')]));
  const results: Json[] = [];
  const failedCalls: FailedCall[] = [];
  // The results of two searches may overlap.
  const catalogue = new Map<string, Item>();
  let unanswered = 0;

  for (const call of expandPatterns(server, tools, settings)) {
    const { name, request, written, pin, madeUp, expect, legacy } = call;
    if (request instanceof Failure) throw request;
    const record = (fault: CallFault): unknown => failedCalls.push({ ...fault, name, written, pin });
    const offered = { tool: [...tools, ...catalogue.values()], prompt: prompts, resource: [] }[request.kind];
    const listed = offered.find((item) => item.name === request.target);
    // A call that is to be refused may break the schema.
    const misfit = madeUp || legacy || (expect && listed) ? undefined : findRequestFault(request, listed?.definition);
    if (misfit) {
      record(misfit);
      continue;
    }

    const seconds = madeUp && outcomes.get(name) !== 'ok' ? Math.min(MADE_UP_SECONDS, server.timeout) : server.timeout;
    const answer = await within(
      seconds,
      send(connection, request, listed?.definition),
      () => `no answer in ${seconds} s`,
    ).then(
      (result): CallAnswer => markUnknownTool(result, request.target),
      (error) => {
        if (error instanceof LimitExceeded || !(error instanceof Failure)) throw error;
        return error;
      },
    );
    if (madeUp && answer instanceof TimedOut && ++unanswered > MAX_UNANSWERED)
      throw new Failure(`more than ${MAX_UNANSWERED} made-up calls had no answer; narrow the pattern in \`calls\``);
    const fault = findFault(call, answer, listed, seconds);
    if (fault) record(fault);
    const result = isSuccess(answer) ? (answer as JsonObject) : undefined;
    if (!result && (fault || (madeUp && outcomes.get(name) !== 'error')))
      session.note(
        `the ${madeUp ? 'made-up ' : ''}call to ${quote(written.target)} failed`,
        explainFailure(answer, connection),
      );

    if (result && pin === 'tools') {
      const found = readCatalogue(result);
      if (found.length === 0) record(failCall({ fault: 'no-tools' }));
      for (const tool of found) catalogue.set(canonical(tool), toItem(tool));
    } else if (pin && (result || (madeUp && !fault))) results.push(definePin(call, result, listed?.definition));
  }
  return { results, catalogue: [...catalogue.values()].map(({ definition }) => definition), failedCalls };
}
