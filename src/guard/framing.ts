import { randomUUID } from 'node:crypto';
import {
  duplicateKey,
  enforceDepthOfText,
  formatJson,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  LIST_NAMES,
  matchMiscased,
  parseExact,
} from '../core/model/index.js';
import { parseOutput } from '../mcp/index.js';
import { cutBelow, replaceNonFinite, splitArray } from './json-text.js';
import type { FramingFault } from './refusal.js';

export interface Message {
  value: JsonObject;
  text: string;
  /** The id as JSON, with all its digits. */
  id?: string;
  /** The text is nested too deep to be parsed, and `value` holds only its top levels. */
  cut?: boolean;
}

/** An unambiguous message, or the line's fault together with the messages that the line seems to hold. */
type Frame = { message: Message } | { fault: FramingFault; messages: Message[] };

export const INTERNAL_ERROR = -32603;

/** Enough for the id, the method, the tool's name and the protocol's `_meta`, also inside a batch. */
const ENVELOPE_LEVELS = 4;

type Matcher = ReturnType<typeof matchMiscased>;

function listMiscasedKeys(holder: Json | undefined, findTwin: Matcher | undefined): string[] {
  return findTwin && isObject(holder) ? Object.keys(holder).filter((key) => findTwin(key) !== undefined) : [];
}

const REQUEST_KEYS = matchMiscased(['jsonrpc', 'id', 'method', 'params']);
const CALL_KEYS = matchMiscased(['name', 'arguments']);
const CHECKED_PARAMS = new Map<Json | undefined, Matcher>([
  ['tools/call', CALL_KEYS],
  ['prompts/get', CALL_KEYS],
  ['resources/read', matchMiscased(['uri'])],
  ['resources/directory/read', matchMiscased(['uri'])],
]);
const ANSWER_KEYS = matchMiscased(['jsonrpc', 'id', 'method', 'result']);
const FILTERED_KEYS = matchMiscased([...LIST_NAMES, 'instructions', 'contents', 'messages', 'skills', 'skill']);

/** Some readers end a line at a carriage return. */
const toOneLine = (text: string): string => text.replace(/[\r\n]/g, ' ');

/** The text of a message, unless parsers could disagree on it. */
function keepIfUnambiguous(value: Json, text: string): string | undefined {
  if (formatJson(value) === text) return text;
  return duplicateKey(text) ? undefined : toOneLine(text);
}

function omit(holder: JsonObject, keys: string[]): JsonObject {
  const kept = { ...holder };
  for (const key of keys) delete kept[key];
  return kept;
}

/** The text of a server's message, written anew if some parser could read it differently than we did. */
export function disambiguate(value: JsonObject, text: string): string {
  const miscased = listMiscasedKeys(value, ANSWER_KEYS);
  return (miscased.length === 0 && keepIfUnambiguous(value, text)) || formatJson(omit(value, miscased));
}

/** The text of an answer without the keys that a client could take for the filtered ones, such as `Tools`. */
export function dropMiscasedLists(result: JsonObject, text: string): string {
  const miscased = listMiscasedKeys(result, FILTERED_KEYS);
  if (miscased.length === 0) return text;
  const answer = parseExact(text) as { result: JsonObject };
  return formatJson({ ...answer, result: omit(answer.result, miscased) });
}

const parse = (text: string): Json | undefined => parseOutput(text) as Json | undefined;

function toMessage(value: JsonObject, text: string): Message {
  return { value, text, id: value.id === undefined ? undefined : formatJson(value.id) };
}

function listMessages(value: Json | undefined, text: string): Message[] {
  if (isObject(value)) return [toMessage(value, toOneLine(text))];
  const texts = Array.isArray(value) ? splitArray(text) : [];
  return texts.flatMap((element) => (element.startsWith('{') ? listMessages(parse(element), element) : []));
}

function frameTooDeep(line: string): Frame {
  const envelope = cutBelow(line, ENVELOPE_LEVELS);
  const value = parse(envelope);
  const messages = listMessages(value, envelope).map((message) => ({ ...message, text: toOneLine(line), cut: true }));
  return { fault: { kind: Array.isArray(value) ? 'not-an-object' : 'too-deep' }, messages };
}

/** Reads a line from the client. */
export function frame(line: string): Frame {
  try {
    if (line.length > LIMITS.depth) enforceDepthOfText(line, 'the message');
  } catch {
    return frameTooDeep(line);
  }
  const value = parse(line);
  const refuse = (fault: FramingFault): Frame => ({ fault, messages: listMessages(value, line) });
  if (value === undefined) return refuse({ kind: 'not-json' });
  if (!isObject(value)) return refuse({ kind: Array.isArray(value) ? 'batch' : 'not-an-object' });
  const text = keepIfUnambiguous(value, line);
  if (text === undefined) return refuse({ kind: 'duplicate-key' });
  const key =
    listMiscasedKeys(value, REQUEST_KEYS)[0] ?? listMiscasedKeys(value.params, CHECKED_PARAMS.get(value.method))[0];
  if (key !== undefined) return refuse({ kind: 'miscased-key', key });
  if (value.method === undefined) return { message: toMessage(value, text) };
  if (typeof value.method !== 'string') return refuse({ kind: 'bad-method' });
  const validId = value.id === undefined || typeof value.id === 'string' || isNumber(value.id);
  return validId ? { message: toMessage(value, text) } : refuse({ kind: 'bad-id' });
}

/** An answer of the guard's own. `id` is JSON text, so that a long number keeps its digits. */
export function formatAnswer(id: string, body: JsonObject): string {
  return `{"jsonrpc":"2.0","id":${id},${JSON.stringify(body).slice(1)}`;
}

export function formatError(id: string, code: number, message: string, data?: JsonObject): string {
  return formatAnswer(id, { error: { code, message: `driftgate: ${message}`, ...(data && { data }) } });
}

/** Makes JSON of a server's message that is none, so that the client does not wait for ever for its answer. */
function repair(text: string): string | undefined {
  // Python writes `NaN` and `Infinity`, where JavaScript writes `null`.
  const finite = replaceNonFinite(text);
  if (finite !== text && parse(finite) !== undefined) return finite;
  const top = cutBelow(finite, 1);
  const answer = parse(top);
  if (!isObject(answer) || answer.id === undefined || !('result' in answer || 'error' in answer)) return undefined;
  return formatError(formatJson(answer.id), INTERNAL_ERROR, "the server's answer is not JSON");
}

export interface ServerParser {
  /** Starts the id of each request of the guard's own. */
  idPrefix: string;
  parse(text: string): unknown;
  /** The text of each message that `parse` had to repair. */
  repaired: WeakMap<JsonObject, string>;
}

/**
 * The guard lists before each call, and nearly always gets the same answer. So the parser reuses its last result when
 * such an answer differs only in its id, which also lets `Pins` compare entries by identity.
 */
export function createServerParser(warn: (message: string) => void): ServerParser {
  const idPrefix = `driftgate-${randomUUID()}-`;
  const repaired = new WeakMap<JsonObject, string>();
  let last: { head: string; tail: string; message: JsonObject } | undefined;

  function parseBroken(broken: string): unknown {
    const text = repair(broken);
    const message = text && parse(text);
    if (!text || !isObject(message)) return undefined;
    warn('the server sent a message that is not JSON, such as one with `NaN`; it was repaired, or made an error');
    repaired.set(message, text);
    return message;
  }

  function parseRepeat(text: string): unknown {
    if (!last) return undefined;
    const start = last.head.length;
    const end = text.length - last.tail.length;
    const id = text.slice(start, end);
    const isOurs = id.startsWith(idPrefix) && /^[\w-]+$/.test(id);
    return isOurs && text.slice(0, start) === last.head && text.slice(end) === last.tail
      ? { ...last.message, id }
      : undefined;
  }

  function parseNew(text: string): unknown {
    const message = parseOutput(text);
    if (isObject(message) && typeof message.id === 'string' && message.id.startsWith(idPrefix)) {
      const [head = '', tail, ...more] = text.split(message.id);
      if (tail !== undefined && more.length === 0) last = { head, tail, message };
    }
    return message;
  }

  return { idPrefix, repaired, parse: (text) => parseRepeat(text) ?? parseNew(text) ?? parseBroken(text) };
}
