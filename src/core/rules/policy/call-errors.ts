// What the answer to a call says about the handler. Servers word their errors freely, so this reads the words.

import {
  type CallFault,
  Failure,
  getDescription,
  type Item,
  type JsonObject,
  listParameterNames,
  readErrorText,
} from '../../model/index.js';
import { failCall, findResultFault, invalidResult } from './call-rules.js';

/** A result, or the protocol error that came in its place. */
export type CallAnswer = JsonObject | (Failure & { code?: unknown });

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;

export function isSuccess(answer: CallAnswer): boolean {
  return !(answer instanceof Failure || answer.isError || answer.resultType === 'input_required');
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
/** What JavaScript throws if a table of handlers lacks the name. */
const FAILED_LOOKUP =
  /^(?:typeerror )?(?:[\w.]*(?:handler|tool)s?(?: [\w.]*name)? is not a function|cannot read properties of undefined reading handler)$/;
/** A bare "not implemented" may be about an argument's value, so it counts only beside the tool's name. */
const UNWRITTEN = /^(?:not implemented|no handler for|handler not found for) @$|^(?:tool )?@ (?:is )?not implemented$/;
const OPENS_AS_UNKNOWN = new RegExp(`^(?:(?:${UNKNOWN}|${INVALID}) @|tool @ ${MISSING})`);
/** How the SDKs for TypeScript and Python answer when a handler's result breaks its output schema. */
const OUTPUT_REJECTED =
  /^(?:output validation error|invalid structured content for tool @|tool @ has an output schema but no)/;

function readError(answer: CallAnswer): string {
  return answer instanceof Failure ? (answer.serverText ?? '') : readErrorText(answer);
}

/** An error's text as lower-case words, so that quotes and punctuation do not matter. */
function readErrorWords(answer: CallAnswer, tool: string): string {
  const words =
    readError(answer)
      .slice(0, 500)
      .match(/[\w.-]*\w/g) ?? [];
  return words
    .map((word) => (word === tool ? '@' : word.toLowerCase().replace(/^-/, '')))
    .join(' ')
    .replace(ERROR_PREFIX, '');
}

/** Most errors prove nothing, since the arguments are made up. These do not depend on the arguments. */
function findErrorFault(answer: CallAnswer, tool: Item): CallFault | undefined {
  const words = readErrorWords(answer, tool.name);
  // Some handlers use this code for a record that they did not find.
  const isUnknownMethod =
    answer instanceof Failure && answer.code === METHOD_NOT_FOUND && !/not found|no such|not exist/.test(words);
  // A tool that looks up or runs other tools may mean the one in its arguments, unless it names itself.
  const parameters = listParameterNames(tool);
  const about = parameters.includes('name') ? [tool.name, getDescription(tool), ...parameters] : parameters;
  const mayMeanAnother = !words.includes('@') && about.some((text) => /tool|method|function/i.test(text));
  const isUnknown = (UNKNOWN_TOOL.test(words) || isUnknownMethod) && !mayMeanAnother;
  // This is the whole text of Python's KeyError.
  const isMissingKey = readError(answer) === `'${tool.name}'`;
  if (isUnknown || isMissingKey || FAILED_LOOKUP.test(words) || UNWRITTEN.test(words))
    return failCall({ fault: 'no-handler' });
  return OUTPUT_REJECTED.test(words) ? { rule: invalidResult.id, facts: { fault: 'self-rejected' } } : undefined;
}

/** Many dispatchers return "Unknown tool: NAME" as plain text, without `isError`. */
export function markUnknownTool(result: JsonObject, tool: string): JsonObject {
  return OPENS_AS_UNKNOWN.test(readErrorWords(result, tool)) ? { ...result, isError: true } : result;
}

/** What is wrong with the answer to a valid call, whatever its arguments were. */
export function findAnswerFault(answer: CallAnswer, tool: Item): CallFault | undefined {
  const hasResult = !(answer instanceof Failure) && answer.resultType !== 'input_required';
  return (
    (isSuccess(answer) ? undefined : findErrorFault(answer, tool)) ??
    (hasResult ? findResultFault(tool.definition, answer) : undefined)
  );
}

const INVALID_VALUE =
  /\b(?:invalid|unsupported|unknown|unrecognized|must be|not (?:a valid|valid|allowed|supported)|expected|at (?:most|least)|exceeds?|too (?:big|large|small))\b/;
/** With these words, the cause lies in another argument, in the server's data or in its set-up. */
const OTHER_CAUSE =
  /\b(?:requires?|required|missing|provided|specified|when|if|with|without|not found|no such|token|credentials?|permission|rate limit|quota)\b/;

/** Whether an error blames an argument's value. */
export function isRefusedAsInvalid(answer: CallAnswer, tool: string): boolean {
  if (isSuccess(answer)) return false;
  const words = readErrorWords(answer, tool);
  const hasCode = answer instanceof Failure && answer.code === INVALID_PARAMS;
  return (hasCode || INVALID_VALUE.test(words)) && !OTHER_CAUSE.test(words);
}
