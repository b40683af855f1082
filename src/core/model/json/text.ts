// JSON as text: its size limits, its canonical form, and parsing that names the place of a fault.

import { createHash } from 'node:crypto';
import { canonicalize } from 'json-canonicalize';
import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  parseTree,
  printParseErrorCode,
  stripComments,
  visit,
} from 'jsonc-parser';
import { Failure } from '../failure.js';
import { count, quote } from '../text/quote.js';
import { extractWords } from '../text/words.js';
import { isObject, type Json, mapScalars, parseExact, writeExact } from './values.js';

export const LIMITS = { bytes: 64 * 2 ** 20, items: 20_000, pages: 2_000, depth: 200 };

const NAMES: Record<keyof typeof LIMITS, string> = {
  bytes: `${LIMITS.bytes / 2 ** 20} MiB`,
  items: `${count(LIMITS.items)} items`,
  pages: `${count(LIMITS.pages)} pages a list`,
  depth: `${LIMITS.depth} levels of nesting`,
};

/** The levels that a file or a message wraps around a definition. */
const WRAPPING = 8;

export class LimitExceeded extends Failure {
  constructor(limit: keyof typeof LIMITS, what: string) {
    super(`${what} is past the limit of ${NAMES[limit]}`);
  }
}

export function enforce(limit: keyof typeof LIMITS, amount: number, what: string): void {
  if (amount > LIMITS[limit]) throw new LimitExceeded(limit, what);
}

export function enforceDepth(value: unknown, what: string, depth = 1): void {
  if (!isObject(value) && !Array.isArray(value)) return;
  enforce('depth', depth, what);
  for (const member of Object.values(value)) enforceDepth(member, what, depth + 1);
}

/** Refuses JSON that is nested too deep before a parser spends memory on it. */
export function enforceDepthOfText(text: string, what: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') enforce('depth', ++depth - WRAPPING, what);
    else if (character === '}' || character === ']') depth--;
  }
}

/** The RFC 8785 form, except that an integer keeps all its digits. */
export function canonical(value: Json): string {
  const text = writeExact(() => canonicalize(value));
  // The library leaves an object unsorted if it has a key named `toJSON`.
  return text.includes('"toJSON":') ? writeExact(() => canonicalize(mapScalars(value, (scalar) => scalar))) : text;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && canonical(a) === canonical(b));
}

export function sha256(text: string | Uint8Array): string {
  return createHash('sha256').update(text).digest('hex');
}

export function computeDigest(value: Json): string {
  return `sha256:${sha256(canonical(value))}`;
}

interface Syntax {
  /** Allows comments and trailing commas, and refuses a key that is given twice. */
  handWritten: boolean;
}

function locateOffset(text: string, offset: number): { line: number; column: number } {
  const before = text.slice(0, offset);
  return { line: (before.match(/\n/g)?.length ?? 0) + 1, column: offset - before.lastIndexOf('\n') };
}

function failAt(text: string, name: string, offset: number, problem: string): never {
  const { line, column } = locateOffset(text, offset);
  throw new Failure(`${name}:${line}:${column}: ${problem}`);
}

/** The first key that an object in `text` holds twice. Parsers differ in which of the two they keep. */
export function duplicateKey(text: string): { key: string; offset: number } | undefined {
  const open: Set<string>[] = [];
  let found: { key: string; offset: number } | undefined;
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key)) found ??= { key, offset };
      open.at(-1)?.add(key);
    },
  });
  return found;
}

function assertSyntax(text: string, name: string, { handWritten }: Syntax): void {
  const conflict = /^(?:<{7}|>{7})(?: |\r?$)/m.exec(text);
  if (conflict) failAt(text, name, conflict.index, 'the file has merge conflict markers');
  if (text.trim() === '') throw new Failure(`${name} is empty`);
  visit(
    text,
    {
      onError: (code, offset) =>
        failAt(text, name, offset, `not valid JSON (${extractWords(printParseErrorCode(code)).join(' ')})`),
    },
    { disallowComments: !handWritten, allowTrailingComma: handWritten },
  );
}

/** A fault is named by its line and column, and none of the text is repeated. */
export function parseJson(text: string, name: string): Json {
  enforceDepthOfText(text, name);
  try {
    return parseExact(text);
  } catch {
    assertSyntax(text, name, { handWritten: false });
    throw new Failure(`${name} is not valid JSON`);
  }
}

/** JSON as people write it, with comments and trailing commas. */
export function parseJsonc(text: string, name: string): Json {
  enforceDepthOfText(stripComments(text), name);
  assertSyntax(text, name, { handWritten: true });
  const twice = duplicateKey(text);
  if (twice) failAt(text, name, twice.offset, `${quote(twice.key)} is given twice; keep one`);
  return parseExact(stripComments(text), (json) =>
    getNodeValue(parseTree(json, [], { allowTrailingComma: true }) as Node),
  );
}

/** Where `path`, or as much of it as exists, stands in `text`. */
export function locatePath(text: string, path: JSONPath): { line: number; column: number } {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  for (let length = path.length; tree && length > 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    if (node) return locateOffset(text, (node.parent?.type === 'property' ? node.parent : node).offset);
  }
  return { line: 1, column: 1 };
}
