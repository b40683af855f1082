import {
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  listEntries,
  listSubschemas,
  own,
  readRevision,
} from '../model/index.js';
import { isInteger } from './decimal.js';

const isHeaderName = (name: Json | undefined): name is string =>
  typeof name === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(name);

/** The parameter that `Mcp-Name` repeats, by method. */
const NAME_SOURCES: [method: RegExp, parameter: string][] = [
  [/^(?:tools\/call|prompts\/get|events\/(?:poll|stream|(?:un)?subscribe))$/, 'name'],
  [/^resources\/read$/, 'uri'],
  [/^tasks\/(?:get|update|cancel)$/, 'taskId'],
];

function encodeValue(value: string): string {
  const plain = /^[!-~](?:[\t -~]*[!-~])?$/.test(value) && !/^=\?base64\?.*\?=$/.test(value);
  return plain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

/** The HTTP headers that repeat parts of a request since 2026-07-28, so that a gateway can route it unread. */
export function requestHeaders({ method, params }: JsonObject): Record<string, string> {
  const revision = readRevision(params);
  if (revision === undefined || typeof method !== 'string') return {};
  const source = NAME_SOURCES.find(([methods]) => methods.test(method));
  const name = source && own(params, source[1]);
  return {
    'mcp-protocol-version': encodeValue(revision),
    'mcp-method': encodeValue(method),
    ...(typeof name === 'string' && { 'mcp-name': encodeValue(name) }),
  };
}

/** The HTTP headers into which `x-mcp-header` copies the arguments of a call. */
export function paramHeaders(schema: Json | undefined, value: Json | undefined): Record<string, string> {
  const pairs = listEntries(own(schema, 'properties')).flatMap(([key, inner]) => {
    const header = own(inner, 'x-mcp-header');
    const member = own(value, key);
    if (member === undefined || member === null) return [];
    if (!isScalar(member)) return Object.entries(paramHeaders(inner, member));
    // A header may hold only a safe integer. The SDK leaves a longer one out too.
    const isLong = isInteger(member) && !Number.isSafeInteger(member);
    return isHeaderName(header) && !isLong ? [[`Mcp-Param-${header}`, encodeValue(String(member))]] : [];
  });
  return Object.fromEntries(pairs);
}

/** Why a tool's use of `x-mcp-header` is invalid. Since 2026-07-28, a client must not call such a tool over HTTP. */
export function findHeaderFault(inputSchema: Json | undefined): string | undefined {
  const seen = new Set<string>();
  const checkHeader = (node: JsonObject, isParameter: boolean): string | undefined => {
    const header = own(node, 'x-mcp-header');
    if (header === undefined) return undefined;
    if (!isParameter) return 'an `x-mcp-header` is not on a parameter that `properties` alone lead to';
    if (!isHeaderName(header)) return 'an `x-mcp-header` is not a valid header name';
    if (['object', 'array', 'null', 'number'].some((type) => type === node.type))
      return 'an `x-mcp-header` is on a parameter that is not a string, an integer or a boolean';
    if (seen.has(header.toLowerCase())) return 'two parameters have the same `x-mcp-header`';
    seen.add(header.toLowerCase());
    return undefined;
  };
  const queue = [{ node: inputSchema, direct: true }];
  for (const { node, direct } of queue) {
    if (!isObject(node)) continue;
    const fault = checkHeader(node, direct && node !== inputSchema);
    if (fault) return fault;
    for (const [[keyword], inner] of listSubschemas(node))
      queue.push({ node: inner, direct: direct && keyword === 'properties' });
  }
  return undefined;
}
