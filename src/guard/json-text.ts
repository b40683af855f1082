/**
 * Reads and edits JSON as text. Parsing a message and writing it again would round integers beyond 2^53, such as many
 * database ids. Unless it says otherwise, each function takes valid JSON.
 */
import { applyEdits, findNodeAtLocation, type JSONPath, modify, type Node, parseTree } from 'jsonc-parser';
import type { Json } from '../core/model/index.js';

const slice = (text: string, { offset, length }: Node): string => text.slice(offset, offset + length);

/** Of a key that is given twice, `JSON.parse` keeps the last. */
function listMembers(object: Node): Map<string, [key: Node, value: Node]> {
  const pairs = (object.children ?? []).map(({ children }) => children as [Node, Node]);
  return new Map(pairs.map((pair) => [pair[0].value, pair]));
}

function findNode(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, path);
}

/** The text of each element of a top-level array. */
export function splitArray(text: string): string[] {
  return (findNode(text, [])?.children ?? []).map((element) => slice(text, element));
}

/** Sets a member, or removes it if `value` is `undefined`. */
export function setMember(text: string, path: JSONPath, value: Json | undefined): string {
  return applyEdits(text, modify(text, path, value, {}));
}

/** Removes members of the object at `path`, all in one pass. */
export function removeMembers(text: string, path: JSONPath, keys: string[]): string {
  const object = keys.length > 0 ? findNode(text, path) : undefined;
  if (!object) return text;
  const members = listMembers(object);
  for (const key of keys) members.delete(key);
  const kept = [...members.values()].map(([key, value]) => `${slice(text, key)}:${slice(text, value)}`);
  return applyEdits(text, [{ offset: object.offset, length: object.length, content: `{${kept.join(',')}}` }]);
}

/** Gives each element of an array the text that `rewrite` returns, and drops it for `undefined`. */
export function rewriteArray(
  text: string,
  path: JSONPath,
  rewrite: (element: string, at: number) => string | undefined,
): string {
  const array = findNode(text, path);
  if (!array) return text;
  const elements = (array.children ?? []).flatMap((element, at) => rewrite(slice(text, element), at) ?? []);
  return applyEdits(text, [{ offset: array.offset, length: array.length, content: `[${elements.join(',')}]` }]);
}

function print(text: string, node: Node, printNumber: (digits: string) => string): string {
  const inner = (child: Node): string => print(text, child, printNumber);
  if (node.type === 'array') return `[${(node.children ?? []).map(inner).join(',')}]`;
  if (node.type === 'object')
    return `{${[...listMembers(node).values()].map(([key, value]) => `${inner(key)}:${inner(value)}`).join(',')}}`;
  return node.type === 'number' ? printNumber(slice(text, node)) : slice(text, node);
}

export function dropDuplicateKeys(text: string): string {
  return print(text, parseTree(text) as Node, (digits) => digits);
}

/** Finds every number that a double may not hold, and some strings besides. */
const MAYBE_INEXACT = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;

/** The value at `path` with each number too long for a double as a string of its digits; `undefined` if it has none. */
export function readLongNumbers(text: string, path: JSONPath): Json | undefined {
  const node = MAYBE_INEXACT.test(text) ? findNode(text, path) : undefined;
  let found = false;
  const quoteIfLong = (digits: string): string => {
    if (!MAYBE_INEXACT.test(`:${digits}`)) return digits;
    found = true;
    return `"${digits}"`;
  };
  const quoted = node && print(text, node, quoteIfLong);
  return found && quoted ? JSON.parse(quoted) : undefined;
}

/** Puts `null` in the place of whatever is nested deeper than `levels`. It takes any text, and does not recurse. */
export function cutBelow(text: string, levels: number): string {
  const kept: string[] = [];
  let [depth, from, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if ((character === '{' || character === '[') && ++depth === levels + 1)
      kept.push(text.slice(from, at), 'null');
    else if ((character === '}' || character === ']') && depth-- === levels + 1) from = at + 1;
  }
  return kept.join('') + (depth > levels ? '' : text.slice(from));
}

/** Puts `null` in the place of each `NaN` and `Infinity` outside a string. It takes any text. */
export function replaceNonFinite(text: string): string {
  let inString = false;
  return text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : 'null';
  });
}
