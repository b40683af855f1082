import { createParser } from 'eventsource-parser';
import { Failure } from '../failure.js';
import { LimitExceeded, parseJson, sameJson } from '../json/text.js';
import { isObject, type Json, own } from '../json/values.js';
import { buildManifest, type Manifest } from './manifest.js';
import { readSnapshotJson } from './snapshot.js';

/** The names that the Python SDK's models give to the protocol's fields. */
const FIELD_NAMES = new Map([
  ['meta', '_meta'],
  ['input_schema', 'inputSchema'],
  ['output_schema', 'outputSchema'],
  ['read_only_hint', 'readOnlyHint'],
  ['destructive_hint', 'destructiveHint'],
  ['idempotent_hint', 'idempotentHint'],
  ['open_world_hint', 'openWorldHint'],
  ['task_support', 'taskSupport'],
  ['mime_type', 'mimeType'],
]);
/** The fields that are models themselves. A schema or `_meta` is the server's own data, in which null has a meaning. */
const MODELS = new Set(['annotations', 'execution', 'icons']);

function readModel(model: Json): Json {
  if (!isObject(model)) return model;
  const fields = Object.entries(model).filter(([, value]) => value !== null);
  const present = new Set(fields.map(([key]) => key));
  return Object.fromEntries(
    fields.map(([key, value]) => {
      const renamed = FIELD_NAMES.get(key) ?? key;
      return [present.has(renamed) ? key : renamed, value];
    }),
  );
}

/**
 * Converts a tool from Pydantic's `model_dump()`, which writes snake_case and null for unset fields, to wire format.
 */
function readPythonDump(dumped: Json): Json {
  const tool = readModel(dumped);
  if (!isObject(tool)) return tool;
  const readField = (value: Json): Json => (Array.isArray(value) ? value.map(readModel) : readModel(value));
  return Object.fromEntries(
    Object.entries(tool).map(([key, value]) => [key, MODELS.has(key) ? readField(value) : value]),
  );
}

/** What `curl -i` prints before the body. */
const HTTP_HEADERS = /^(?:HTTP\/[\d.]+ \d{3}.*\r?\n(?:.+\r?\n)*\r?\n)+/;
const EVENT_STREAM = /^\s*(?:event|data|id|retry)?:/;
const STARTS_JSON = /^(?:\{\s*(?:"|$)|\[\s*(?:\{|$))/;
const PYTHON_REPR = /^\s*(?:\[?\{'|\[?\w+\(\w+=|meta=)/;

function readEvents(text: string, name: string): Json[] {
  const events: string[] = [];
  const parser = createParser({
    // Proxies add events that hold no message, such as `ping` or `[DONE]`.
    onEvent: ({ event = 'message', data }) => event === 'message' && STARTS_JSON.test(data.trim()) && events.push(data),
  });
  // Text copied from a terminal may have spaces after each line, and lack the blank line that ends the last event.
  for (const line of [...text.split('\n'), '']) parser.feed(`${line.trimEnd()}\n`);
  return events.map((data, at) => parseJson(data, `${name}, event ${at + 1}`));
}

/** The JSON texts that each start on a line of their own, and whether other lines stand between them. */
function splitValues(text: string): { parts: { line: number; text: string }[]; hasOtherLines: boolean } {
  const parts: { line: number; text: string }[] = [];
  let hasOtherLines = false;
  let open: { text: string } | undefined;
  for (const [at, line] of text.split(/\r?\n/).entries()) {
    if (open) {
      open.text += `\n${line}`;
      if (/^[}\]]\s*$/.test(line)) open = undefined;
    } else if (STARTS_JSON.test(line)) {
      parts.push({ line: at + 1, text: line });
      if (!/[}\]]$/.test(line.trimEnd())) open = parts.at(-1);
    } else hasOtherLines ||= line.trim() !== '';
  }
  return { parts, hasOtherLines };
}

/** The JSON values in a file: one, those of an event stream, or several in a row as a stdio server or `jq` prints them. */
function readValues(file: string, name: string): Json[] {
  const text = file.replace(HTTP_HEADERS, (headers) => headers.replace(/[^\n]/g, ''));
  if (EVENT_STREAM.test(text)) return readEvents(text, name);
  if (PYTHON_REPR.test(text))
    throw new Failure(
      `${name} holds Python's \`repr\`, not JSON; save it with \`model_dump_json()\` or \`json.dump()\``,
    );
  try {
    return [parseJson(text, name)];
  } catch (error) {
    const { parts, hasOtherLines } = splitValues(text);
    // Allow non-JSON lines only in a server's output (its banner and log), and never with merge conflict markers.
    const isOutput = parts.some((part) => part.text.includes('"jsonrpc"')) && !/^<{7}/m.test(text);
    if (error instanceof LimitExceeded || (hasOtherLines ? !isOutput : parts.length < 2)) throw error;
    return parts.map((part) => parseJson(part.text, `${name}, line ${part.line}`));
  }
}

function isTool(value: Json): boolean {
  return own(value, 'name') !== undefined && (own(value, 'inputSchema') ?? own(value, 'input_schema')) !== undefined;
}

function isMessage(value: Json): boolean {
  return own(value, 'jsonrpc') !== undefined;
}

/** Each whole list among the messages, with its pages joined. */
function findLists(messages: Json[], name: string): Json[][] {
  const lists: Json[][] = [];
  let pages: Json[][] = [];
  for (const message of messages) {
    const result = own(message, 'result') ?? message;
    const tools = Array.isArray(result) ? result : own(result, 'tools');
    if (!Array.isArray(tools)) continue;
    pages.push(tools);
    if (own(result, 'nextCursor') || own(result, 'next_cursor')) continue;
    lists.push(pages.flat());
    pages = [];
  }
  if (pages.length === 0) return lists;
  throw new Failure(`${name} is only one page of a list: add the tools of the other pages, and remove \`nextCursor\``);
}

function findTools(values: Json[], name: string): Json[] {
  if (values.length > 0 && values.every(isTool)) return values;
  const messages = values.flatMap((value) => (Array.isArray(value) && value.some(isMessage) ? value : [value]));
  const [tools, ...others] = findLists(messages, name);
  if (!tools) {
    const failed = messages.some((message) => isObject(message) && 'error' in message);
    const reason = failed ? 'it holds an error response' : 'it has no `tools` list';
    throw new Failure(`${name} is neither a snapshot nor a saved tools/list result: ${reason}`);
  }
  if (others.every((other) => sameJson(other, tools))) return tools;
  throw new Failure(`${name} holds ${others.length + 1} lists of tools that differ; keep one`);
}

/** Rejects OpenAI-style function definitions, which would be read as tools without a schema and all seem changed. */
function refuseFunctions(tools: Json[], name: string): void {
  const isFunction = (tool: Json): boolean =>
    !isTool(tool) && isObject(own(own(tool, 'function') ?? tool, 'parameters'));
  if (tools.length === 0 || !tools.every(isFunction)) return;
  throw new Failure(
    `${name} holds functions with \`parameters\`, not MCP tools with an \`inputSchema\`; save what \`tools/list\` returns`,
  );
}

/** Reads a snapshot or a saved tool list. `toolsOnly` means that prompts, instructions and the rest are unknown. */
export function parseSaved(text: string, name: string): { manifest: Manifest; toolsOnly: boolean } {
  const values = readValues(text, name);
  const [first = null] = values;
  if (values.length === 1 && own(first, 'formatVersion') !== undefined)
    return { manifest: readSnapshotJson(first, name), toolsOnly: false };
  const tools = findTools(values, name).map(readPythonDump);
  refuseFunctions(tools, name);
  return { manifest: buildManifest({ tools }, name), toolsOnly: true };
}
