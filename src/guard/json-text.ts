// Reads and edits JSON as text, so that the rest of a message keeps its bytes. Unless it says otherwise, each function
// takes valid JSON.

import { applyEdits, findNodeAtLocation, type JSONPath, modify, type Node, parseTree } from 'jsonc-parser';
import type { Json } from '../core/model/index.js';

const slice = (text: string, { offset, length }: Node): string => text.slice(offset, offset + length);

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

/** Puts `null` in the place of whatever is nested deeper than `levels`. It takes any text, and does not recurse. */
export function cutBelow(text: string, levels: number): string {
  const kept: string[] = [];
  let depth = 0;
  let from = 0;
  let inString = false;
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
