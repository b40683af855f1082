import type { JSONPath } from 'jsonc-parser';
import {
  duplicateKey,
  enforceDepthOfText,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  LIST_NAMES,
  matchMiscased,
} from '../../core/model/index.js';
import type { FramingFault } from '../refusal.js';
import { cutBelow, dropDuplicateKeys, readText, removeMembers, splitArray } from './json-text.js';

export interface Message {
  value: JsonObject;
  text: string;
  /** The id as JSON, with all its digits. */
  id?: string;
  /** The text is nested too deep to be parsed, and `value` holds only its top levels. */
  cut?: boolean;
}

/** An unambiguous message, or the line's fault together with the messages that the line seems to hold. */
export type Framed = { message: Message } | { fault: FramingFault; messages: Message[] };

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
]);
const ANSWER_KEYS = matchMiscased(['jsonrpc', 'id', 'method', 'result']);
const FILTERED_KEYS = matchMiscased([...LIST_NAMES, 'instructions', 'resources', 'contents']);

/** Some readers end a line at a carriage return. */
const toOneLine = (text: string): string => text.replace(/[\r\n]/g, ' ');

/** The text of a message, unless parsers could disagree on it. */
function keepIfUnambiguous(value: Json, text: string): string | undefined {
  if (JSON.stringify(value) === text) return text;
  return duplicateKey(text) ? undefined : toOneLine(text);
}

/** The text of a server's message, in a form that every parser reads as we did. */
export function disambiguate(value: Json, text: string): string {
  return removeMembers(
    keepIfUnambiguous(value, text) ?? dropDuplicateKeys(text),
    [],
    listMiscasedKeys(value, ANSWER_KEYS),
  );
}

/** The text of an answer without the keys that a client could take for the filtered ones, such as `Tools`. */
export function dropMiscasedLists(result: JsonObject, text: string): string {
  return removeMembers(text, ['result'], listMiscasedKeys(result, FILTERED_KEYS));
}

/** A request's id as JSON, with all its digits. `path` leads to it in the message's text. */
export function formatId(id: Json, text: string, path: JSONPath = ['id']): string {
  return (typeof id === 'number' && !Number.isSafeInteger(id) && readText(text, path)) || JSON.stringify(id);
}

function parse(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toMessage(value: JsonObject, text: string): Message {
  return { value, text, id: value.id === undefined ? undefined : formatId(value.id, text) };
}

function listMessages(value: Json | undefined, text: string): Message[] {
  if (isObject(value)) return [toMessage(value, toOneLine(text))];
  const texts = Array.isArray(value) ? splitArray(text) : [];
  return texts.flatMap((element) => (element.startsWith('{') ? listMessages(parse(element), element) : []));
}

function frameTooDeep(line: string): Framed {
  const envelope = cutBelow(line, ENVELOPE_LEVELS);
  const value = parse(envelope);
  const messages = listMessages(value, envelope).map((message) => ({ ...message, text: toOneLine(line), cut: true }));
  return { fault: { kind: Array.isArray(value) ? 'not-an-object' : 'too-deep' }, messages };
}

/** Reads a line from the client. */
export function frame(line: string): Framed {
  try {
    if (line.length > LIMITS.depth) enforceDepthOfText(line, 'the message');
  } catch {
    return frameTooDeep(line);
  }
  const value = parse(line);
  const refuse = (fault: FramingFault): Framed => ({ fault, messages: listMessages(value, line) });
  if (value === undefined) return refuse({ kind: 'not-json' });
  if (!isObject(value)) return refuse({ kind: Array.isArray(value) ? 'batch' : 'not-an-object' });
  const text = keepIfUnambiguous(value, line);
  if (text === undefined) return refuse({ kind: 'duplicate-key' });
  const key =
    listMiscasedKeys(value, REQUEST_KEYS)[0] ?? listMiscasedKeys(value.params, CHECKED_PARAMS.get(value.method))[0];
  if (key !== undefined) return refuse({ kind: 'miscased-key', key });
  if (value.method === undefined) return { message: toMessage(value, text) };
  if (typeof value.method !== 'string') return refuse({ kind: 'bad-method' });
  const validId = value.id === undefined || typeof value.id === 'string' || typeof value.id === 'number';
  return validId ? { message: toMessage(value, text) } : refuse({ kind: 'bad-id' });
}
