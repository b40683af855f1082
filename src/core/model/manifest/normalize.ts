import { mapSubschemas, PROSE } from '../json/schema-keywords.js';
import { canonical } from '../json/text.js';
import {
  asList,
  compareNumbers,
  compareText,
  eachString,
  finite,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  mapObject,
  mapScalars,
} from '../json/values.js';
import { lazy } from '../maps.js';
import { mapStrings, PREFIXED_TOKEN } from './placeholders.js';

/** What is replaced in a definition before it is hashed: secrets and folders by `redact`, and what `mask` matches. */
export interface Scrub {
  redact?: (text: string) => string;
  /** For a schema's limit, which may equal a setting by chance, and is invalid with a placeholder. */
  redactLimit?: (text: string) => string;
  /** The tokens in a text that only their prefix gives away. */
  findTokens?: (text: string) => string[];
  mask: readonly RegExp[];
}

export const UNSCRUBBED: Scrub = { mask: [] };

const MASKED = '<masked>';
/** Such as `enumNames`, `markdownEnumDescriptions` and `x-google-enum-deprecated`. */
const ENUM_LABELS = /(?:^|[-_])enum(?![a-z]|$)|Enum(?![a-z])/;
const UNORDERED = new Set(['required', 'type', 'enum']);

function compareValues(a: Json, b: Json): number {
  return isNumber(a) && isNumber(b) ? compareNumbers(a, b) : compareText(toSortKey(a), toSortKey(b));
}

/** Numbers share one key, so that they stay together and the order is total. */
function toSortKey(value: Json): string {
  return typeof value === 'string' ? `"${value}` : isNumber(value) ? '0' : canonical(value);
}

/** Reorders lists such as `enumNames`, which label `enum` by position, to match the sorted `enum`. */
function sortEnumLabels(node: JsonObject): JsonObject {
  const values = asList(node.enum);
  if (values.length < 2) return node;
  const labels = Object.keys(node).filter((key) => ENUM_LABELS.test(key) && asList(node[key]).length === values.length);
  if (labels.length === 0) return node;
  const order = [...values.map((value) => mapScalars(value, finite)).entries()].sort(([, a], [, b]) =>
    compareValues(a, b),
  );
  const sorted = labels.map((keyword) => [keyword, order.map(([at]) => asList(node[keyword])[at])]);
  return { ...node, ...Object.fromEntries(sorted) };
}

/**
 * A pattern sees a token, and not its placeholder, so it can cover one that rotates but never the digest of another.
 * A match that cuts a token is left out, since the rest of it would be stored.
 */
function applyMask(text: string, pattern: RegExp, getTokens: () => ReadonlyMap<string, string>): string {
  if (text.search(PREFIXED_TOKEN) < 0) return text.replace(pattern, (match) => (match === '' ? '' : MASKED));
  let served = '';
  // For each position in `served`, the one in `text`. There is none inside a token.
  const positions: (number | undefined)[] = [];
  let start = 0;
  for (const [at, piece] of text.split(PREFIXED_TOKEN).entries()) {
    const isToken = at % 2 === 1;
    if (!isToken)
      for (let offset = 0; offset <= piece.length; offset++) positions[served.length + offset] = start + offset;
    served += isToken ? (getTokens().get(piece) ?? piece) : piece;
    start += piece.length;
  }
  let result = '';
  let done = 0;
  for (const { 0: match, index } of served.matchAll(pattern)) {
    const from = positions[index];
    const to = positions[index + match.length];
    if (match === '' || from === undefined || to === undefined) continue;
    result += text.slice(done, from) + MASKED;
    done = to;
  }
  return result + text.slice(done);
}

/** The tokens in a definition, by their placeholders. */
function mapTokens(definition: Json, { redact, findTokens }: Scrub): Map<string, string> {
  const tokens = new Map<string, string>();
  if (redact && findTokens)
    eachString(definition, (text) => {
      for (const token of findTokens(text)) tokens.set(redact(token), token);
    });
  return tokens;
}

/** The canonical form of a definition, which is the same on every run and machine. */
export function normalize(definition: Json, scrub: Scrub): Json {
  const { redact, redactLimit, mask } = scrub;
  const getTokens = lazy(() => mapTokens(definition, scrub));
  const masked = (text: string): string => mask.reduce((rest, pattern) => applyMask(rest, pattern, getTokens), text);
  const data = (value: Json): Json => mapScalars(value, finite);
  const prose = (value: Json): Json =>
    mapScalars(value, (scalar) =>
      typeof scalar === 'string' ? masked(scalar.replace(/(?<!\r)\r+\n/g, '\n')) : finite(scalar),
    );
  const fallback = (value: Json): Json =>
    mapScalars(value, (scalar) => {
      if (typeof scalar !== 'string' && !isNumber(scalar)) return scalar;
      return masked(String(scalar)) === String(scalar) ? finite(scalar) : masked(String(scalar));
    });

  const schema = (node: Json): Json =>
    isObject(node)
      ? mapObject(sortEnumLabels(node), (value, keyword) => {
          if (PROSE.has(keyword)) return prose(value);
          if (keyword === 'default') return fallback(value);
          if (UNORDERED.has(keyword) && Array.isArray(value)) return value.map(data).sort(compareValues);
          return mapSubschemas(keyword, value, schema) ?? data(value);
        })
      : data(node);

  const fields = (holder: Json): Json =>
    isObject(holder)
      ? mapObject(holder, (value, field) => {
          if (field === 'description' || field === 'title' || field === 'instructions') return prose(value);
          if (field === 'inputSchema' || field === 'outputSchema') return schema(value);
          if (field === 'result' || field === 'frontmatter') return fallback(prose(value));
          if (field === 'arguments' && Array.isArray(value)) return value.map(fields);
          return field === 'annotations' ? fields(value) : data(value);
        })
      : data(holder);

  return fields(redact ? mapStrings(definition, redact, redactLimit) : definition);
}
