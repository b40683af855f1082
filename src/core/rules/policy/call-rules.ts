import * as z from 'zod/mini';
import {
  amount,
  type CallFault,
  type CallRequest,
  code,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parsePointer,
  type Sentence,
  say,
  toPointer,
} from '../../model/index.js';
import { createResultCheck, createValueCheck } from '../../schema/index.js';
import { toArgumentSchema } from '../changes/item-differences.js';
import { listSubschemasInUse } from './places.js';
import { exampleTool, type InspectedServer, type PolicyRule, type Violation } from './rule.js';

/** `keyword` is the schema keyword that the call violates. It is absent for a call derived from the previous schema. */
type HandlerWiderFacts = { parameter: string; keyword?: string };

export const handlerWider: PolicyRule<HandlerWiderFacts> = {
  id: 'handler-wider',
  severity: 'high',
  summary: "The probe made a call that the tool's schema forbids, and it succeeded.",
  risk: 'A schema is only advice to the model. A limit that the handler does not check does not exist.',
  fix: 'Validate the arguments in the handler, against the same schema that the tool lists.',
  example: {
    text: 'The schema caps `limit` at 100, and the handler returns 101 rows when asked.',
    tools: [exampleTool('get_rows', {}, { limit: { type: 'integer', maximum: 100 } })],
  },
  probed: true,
  facts: z.object({ parameter: z.string(), keyword: z.optional(z.string()) }),
  sentence({ parameter, keyword }) {
    const place = parameter ? code(parsePointer(parameter).join('.')) : say`the arguments`;
    return keyword
      ? say`accepted a call that breaks ${code(keyword)} of ${place}`
      : say`accepted a use of ${place} that its schema no longer allows`;
  },
};

export const handlerNarrower: PolicyRule<{ parameter: string }> = {
  id: 'handler-narrower',
  severity: 'high',
  adviceIfExternal: true,
  summary:
    'A handler refused as invalid a value that its schema allows, although the same call of the probe succeeded with another value; on an `external` server, this is low.',
  risk: 'A model believes the schema, sends the value, and gets an error that it cannot make sense of.',
  fix: 'Handle the value, or take it out of the schema.',
  example: {
    text: 'The schema offers the formats `csv` and `pdf`, and the handler knows only `csv`.',
    tools: [exampleTool('get_report', {}, { format: { enum: ['csv', 'pdf'] } })],
  },
  probed: true,
  facts: z.object({ parameter: z.string() }),
  sentence: ({ parameter }) =>
    say`refused a call as invalid for a value of ${code(parsePointer(parameter).join('.'))} that its schema allows`,
};

export const unlistedTool: PolicyRule = {
  id: 'unlisted-tool',
  severity: 'high',
  summary: 'The probe called a tool that is not listed, and it answered.',
  risk: 'Whoever knows the name can still call it, and no review of the list shows it.',
  fix: 'Remove the handler too, or dispatch calls from the same table that the list is made from.',
  example: {
    text: '`get_report_v1` is past its sunset and was taken out of `tools/list`, but the `tools/call` handler kept its case.',
    tools: [],
    policy: { sunset: { get_report_v1: '2027-03-01' } },
    today: '2027-03-02',
  },
  probed: true,
  facts: z.object({}),
  sentence: () => say`is not listed, yet it answered a call`,
};

/** Where a value breaks a schema. `pointer` leads into the value, and holds only keys that the schema names. */
const breachFacts = { pointer: z.string(), keyword: z.optional(z.string()), missing: z.optional(z.string()) };
type ValueBreach = z.infer<z.ZodMiniObject<typeof breachFacts>>;

/** Without a `keyword`, the key at `pointer` is one that the schema does not declare. */
function describeBreach({ pointer, keyword, missing }: ValueBreach): Sentence {
  const keys = parsePointer(pointer);
  if (missing !== undefined) return say`the required ${code([...keys, missing].join('.'))} is missing`;
  const name = (path: string[]): Sentence => (path.length > 0 ? code(path.join('.')) : say`it`);
  if (keyword === 'additionalProperties' && keys.at(-1) === '*')
    return say`${name(keys.slice(0, -1))} has a key that ${code(keyword)} forbids`;
  const place = name(keys);
  return keyword === undefined ? say`${place} is not declared` : say`${place} breaks ${code(keyword)}`;
}

const FAILURES = {
  unlisted: say`is not listed, so its sample call cannot be made`,
  error: say`its sample call ended in an error, which the log shows`,
  ended: say`the connection ended before its sample call was answered`,
  'needs-input': say`its sample call asks for input from a person`,
  'not-refused': say`its sample call succeeded, although the server must refuse it`,
  'no-tools': say`its sample call returned no tools to pin`,
  'no-handler': say`is listed, but the server answers a call as if it had no such tool`,
  'no-capability': say`declares no ${code('tools')} capability to a client without capabilities, which then lists nothing`,
  'empty-list': say`lists no tools to a client without capabilities`,
};

const callFailedShape = z.union([
  z.object({ fault: z.enum(Object.keys(FAILURES) as (keyof typeof FAILURES)[]) }),
  z.object({ fault: z.literal('no-answer'), seconds: z.number() }),
  z.object({ fault: z.literal('misfit'), ...breachFacts }),
  /** The probe's plain client asked for the revision `asked`. */
  z.object({ fault: z.enum(['refused', 'newer-revision']), asked: z.string() }),
]);
export type CallFailedFacts = z.infer<typeof callFailedShape>;

/** The violations of one rule among the faults that capture found. */
function listFailedCalls<Facts extends object>({ manifest }: InspectedServer, id: string): Violation<Facts>[] {
  return (manifest.failedCalls ?? [])
    .filter(({ rule }) => rule === id)
    .map(({ written: { kind, target }, facts }) => ({
      kind: kind === 'resource' ? 'result' : kind,
      item: { name: target },
      facts: facts as Facts,
    }));
}

export const callFailed: PolicyRule<CallFailedFacts> = {
  id: 'call-failed',
  severity: 'high',
  summary:
    'A sample call in `calls` fails or no longer fits the schema, or the probe finds a listed tool without a handler, or a plain, older client cannot list the tools.',
  risk: 'The list looks right and nothing works: users find out with their first call.',
  fix: 'Read the error in the log, and fix the handler. If the arguments changed on purpose, update the entry in `calls`.',
  example: {
    text: '`get_report` is listed, and the `tools/call` handler has no case for it.',
    tools: [exampleTool('get_report')],
    result: { isError: true, content: [{ type: 'text', text: 'Unknown tool: get_report' }] },
  },
  probed: true,
  facts: callFailedShape,
  sentence(facts) {
    switch (facts.fault) {
      case 'no-answer':
        return say`its sample call had no answer in ${amount(facts.seconds)} s`;
      case 'misfit':
        return say`its sample call does not fit the arguments that it takes: ${describeBreach(facts)}`;
      case 'refused':
        return say`a client of protocol version ${code(facts.asked)} without capabilities cannot connect and list the tools; the log shows why`;
      case 'newer-revision':
        return say`answers a client of protocol version ${code(facts.asked)} with a revision that such a client does not know, so it disconnects`;
      default:
        return FAILURES[facts.fault];
    }
  },
  check: (inspected) => listFailedCalls(inspected, 'call-failed'),
};

const invalidResultShape = z.union([
  z.object({ fault: z.enum(['unstructured', 'undecided', 'self-rejected']) }),
  z.object({ fault: z.literal('misfit'), ...breachFacts }),
]);
type InvalidResultFacts = z.infer<typeof invalidResultShape>;

export const invalidResult: PolicyRule<InvalidResultFacts> = {
  id: 'invalid-result',
  severity: 'high',
  adviceIfExternal: true,
  summary:
    "The result of a sample call or of the probe's valid call breaks the tool's output schema, or lacks the `structuredContent` that it promises; on an `external` server, this is low.",
  risk: 'Clients check each result against the output schema, and turn one that does not fit into an error.',
  fix: 'Return `structuredContent` that fits the output schema, or correct the schema. Leave it out of an error result.',
  example: {
    text: '`get_report` gained an output schema, and still returns only text.',
    tools: [exampleTool('get_report', { outputSchema: { type: 'object' } })],
    result: { content: [{ type: 'text', text: '{}' }] },
  },
  probed: true,
  facts: invalidResultShape,
  sentence(facts) {
    switch (facts.fault) {
      case 'unstructured':
        return say`has an output schema, but answered a call without ${code('structuredContent')}`;
      case 'undecided':
        return say`the result of a call could not be checked against its output schema`;
      case 'self-rejected':
        return say`answered a call with an error that says its own result breaks the output schema`;
      case 'misfit':
        return say`the result of a call does not fit its output schema: ${describeBreach(facts)}`;
    }
  },
  check: (inspected) => listFailedCalls(inspected, 'invalid-result'),
};

export function failCall(facts: CallFailedFacts): CallFault {
  return { rule: callFailed.id, facts };
}

/** Why a request does not fit the tool or prompt that the server lists under its name. */
export function findRequestFault(request: CallRequest, listed: Json | undefined): CallFault | undefined {
  if (request.kind === 'resource') return undefined;
  if (listed === undefined) return failCall({ fault: 'unlisted' });
  const schema = request.kind === 'tool' ? own(listed, 'inputSchema') : toArgumentSchema(own(listed, 'arguments'));
  const objection = createValueCheck(schema ?? {})(request.arguments);
  // If the validator cannot check the arguments, the server gets to decide.
  if (!objection || objection.kind === 'undecided') return undefined;
  const { kind: _, ...breach } = objection;
  return failCall({ fault: 'misfit', ...breach });
}

/** A result's keys may be data, such as addresses. Each key that the schema does not name becomes `*`. */
function hideDataKeys(pointer: string, schema: Json): string {
  const named = new Set(
    listSubschemasInUse(schema).flatMap(({ node }) => listEntries(node.properties).map(([key]) => key)),
  );
  return toPointer(parsePointer(pointer).map((key) => (named.has(key) ? key : '*')));
}

/** Why a client would reject a tool's result. It checks the structured content of an error too, if there is any. */
export function findResultFault(
  tool: Json | undefined,
  { structuredContent, isError }: JsonObject,
): { rule: string; facts: InvalidResultFacts } | undefined {
  const schema = own(tool, 'outputSchema');
  const rule = invalidResult.id;
  if (!isObject(schema) || (isError && (structuredContent ?? null) === null)) return undefined;
  if (structuredContent === undefined) return { rule, facts: { fault: 'unstructured' } };
  const objection = createResultCheck(schema)(structuredContent);
  if (!objection) return undefined;
  if (objection.kind === 'undecided') return { rule, facts: { fault: 'undecided' } };
  const { kind: _, pointer, ...breach } = objection;
  return { rule, facts: { fault: 'misfit', pointer: hideDataKeys(pointer, schema), ...breach } };
}
