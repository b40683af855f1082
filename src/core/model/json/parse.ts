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
import { quote } from '../text/quote.js';
import { extractWords } from '../text/words.js';
import { enforceDepthOfText } from './limits.js';
import type { Json } from './values.js';

interface Dialect {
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

function assertSyntax(text: string, name: string, { handWritten }: Dialect): void {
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
    return JSON.parse(text);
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
  return getNodeValue(parseTree(text, [], { allowTrailingComma: true }) as Node);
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
