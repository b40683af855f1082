import { asList, code, codes, isNumber, type Json, type JsonObject, own, say } from '../../model/index.js';
import type { Rejection } from './rejections.js';

/**
 * Keywords that Gemini rejects. `$schema` and `additionalProperties` are left out: nearly every server sends them, so
 * clients must already strip them.
 */
const OUTSIDE_GEMINI_SUBSET = [
  'const',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'uniqueItems',
  'oneOf',
  'allOf',
];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const VSCODE_NORMALIZER =
  'https://github.com/microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts';

function findKeywords(node: JsonObject, keywords: string[]): string[] {
  return keywords.filter((keyword) => node[keyword] !== undefined);
}

/** From 10²¹ on, JavaScript writes a number with an exponent, and the provider then reads it as a float. */
function overflowsInt64(value: Json | undefined): boolean {
  return isNumber(value) && Math.abs(Number(value)) >= 2 ** 63 && Math.abs(Number(value)) < 1e21;
}

/** Splits a pattern into escapes, character classes and group openings, so that `\(?=` and `[(?=]` are no lookaround. */
const PATTERN_TOKEN = /\\.|\[(?:\\.|[^\\\]])*\]?|\(\?<?[=!]/gs;

function hasLookaround(pattern: Json | undefined): boolean {
  return typeof pattern === 'string' && (pattern.match(PATTERN_TOKEN) ?? []).some((token) => token.startsWith('('));
}

/** Finds an unescaped `[` in a character class, which Rust's regex engine reads as the start of a nested class. */
function hasBracketInClass(pattern: Json | undefined): boolean {
  const tokens = typeof pattern === 'string' ? (pattern.match(PATTERN_TOKEN) ?? []) : [];
  return tokens.some((token) => token.startsWith('[') && /.\[(?!:)/s.test(token.replace(/\\./gs, '_')));
}

function hasUnicodeProperty(pattern: Json | undefined): boolean {
  return typeof pattern === 'string' && /\\[pP]\{/.test(pattern.replaceAll('\\\\', ''));
}

/** What is rejected at any depth of a schema. */
export const SUBSCHEMA_REJECTIONS: readonly Rejection[] = [
  {
    id: 'array-without-items',
    what: say`an array without ${code('items')}`,
    fix: say`add it, with ${code('{}')} for any value`,
    reports: {
      vscode: 'microsoft/vscode#244467',
      openai: 'digitalocean-labs/mcp-digitalocean#266',
      gemini: 'NousResearch/hermes-agent#71804',
    },
    in: 'input-subschemas',
    test: ({ type, items }) => items === undefined && (type === 'array' || asList(type).includes('array')),
  },
  {
    id: 'tuple',
    what: say`a tuple, written as a list in ${code('items')}`,
    fix: say`use one schema with ${codes(['minItems', 'maxItems'])}`,
    reports: {
      anthropic: 'hyperdxio/hyperdx#2925',
      openai: 'oomkapwn/enquire-mcp#362',
      gemini: 'oomkapwn/enquire-mcp#360',
    },
    in: 'input-subschemas',
    test: ({ items }) => Array.isArray(items),
  },
  {
    id: 'prefix-items',
    what: say`a tuple, written with ${code('prefixItems')}`,
    fix: say`use one schema with ${codes(['minItems', 'maxItems'])}`,
    reports: { gemini: 'NousResearch/hermes-agent#71804' },
    in: 'input-subschemas',
    test: ({ prefixItems }) => prefixItems !== undefined,
  },
  {
    id: 'items-false',
    what: say`an array with ${code('"items": false')}`,
    fix: say`give ${code('items')} a schema, and cap the length with ${code('maxItems')}`,
    reports: { vscode: VSCODE_NORMALIZER },
    in: 'input-subschemas',
    test: ({ type, items }) => type === 'array' && items === false,
  },
  {
    id: 'output-tuple',
    what: say`every result of a tool whose output schema has ${code('"items": false')} beside ${code('prefixItems')}`,
    fix: say`give ${code('items')} a schema, and cap the length with ${code('maxItems')}`,
    reports: { cursor: 'ScriptedAlchemy/agent-bundle#580' },
    in: 'output-subschemas',
    test: ({ prefixItems, items }) => prefixItems !== undefined && items === false,
  },
  {
    id: 'bound-over-int64',
    what: say`a bound at or past the limits of a 64-bit integer`,
    fix: say`leave it out, or keep it within 2⁵³`,
    reports: { anthropic: 'RevenueCat/ai-toolkit#26' },
    in: 'input-subschemas',
    test: (node) => BOUNDS.filter((keyword) => overflowsInt64(node[keyword])),
  },
  {
    id: 'dynamic-reference',
    what: say`a dynamic reference`,
    fix: say`use ${code('$ref')}`,
    reports: { vscode: 'microsoft/vscode#318984' },
    in: 'input-subschemas',
    test: (node) => findKeywords(node, ['$dynamicRef', '$dynamicAnchor']),
  },
  {
    id: 'pattern-lookaround',
    what: say`a ${code('pattern')} with a lookahead or lookbehind`,
    fix: say`list a simpler one, and check the rest in the handler`,
    reports: { openai: 'cline/cline#14019' },
    in: 'input-subschemas',
    test: ({ pattern, format }) => format === undefined && hasLookaround(pattern),
  },
  {
    id: 'format-lookaround',
    what: say`a lookahead or lookbehind in the ${code('pattern')} that zod writes beside a ${code('format')}`,
    fix: say`list the format alone`,
    reports: { openai: 'cline/cline#14019' },
    common: true,
    in: 'input-subschemas',
    test: ({ pattern, format }) => format !== undefined && hasLookaround(pattern),
  },
  {
    id: 'pattern-unicode-property',
    what: say`a ${code('pattern')} with ${code('\\p{…}')}`,
    fix: say`list a simpler one, and check the rest in the handler`,
    reports: { openai: 'langfuse/langfuse#14770', gemini: 'langfuse/langfuse#14770' },
    in: 'input-subschemas',
    test: ({ pattern }) => hasUnicodeProperty(pattern),
  },
  {
    id: 'pattern-bracket-in-class',
    what: say`a ${code('pattern')} with an unescaped ${code('[')} in a character class, on compatible APIs such as DeepSeek's`,
    fix: say`write it as ${code('\\[')}`,
    reports: { openai: 'NangoHQ/nango#7547' },
    in: 'input-subschemas',
    test: ({ pattern }) => hasBracketInClass(pattern),
  },
  {
    id: 'enum-not-strings',
    what: say`an ${code('enum')} that is not all strings`,
    fix: say`list strings, or give a range`,
    reports: { gemini: 'router-for-me/CLIProxyAPI#1076' },
    in: 'input-subschemas',
    test: (node) => asList(node.enum).some((value) => typeof value !== 'string' && value !== null),
  },
  {
    id: 'enum-null',
    what: say`${code(null)} in an ${code('enum')}`,
    fix: say`make the parameter optional instead`,
    reports: { gemini: 'router-for-me/CLIProxyAPI#1076' },
    common: true,
    in: 'input-subschemas',
    test: (node) => asList(node.enum).includes(null),
  },
  {
    id: 'enum-on-array',
    what: say`an ${code('enum')} of single values on an array`,
    fix: say`move it into ${code('items')}`,
    reports: { openai: 'dcdpr/jp#998', gemini: 'sbroenne/mcp-server-excel#607' },
    in: 'input-subschemas',
    test: (node) => node.type === 'array' && asList(node.enum).some((value) => !Array.isArray(value)),
  },
  {
    id: 'enum-empty-string',
    what: say`the empty string in an ${code('enum')}`,
    fix: say`make the parameter optional instead`,
    reports: { gemini: 'sbroenne/mcp-server-excel#607' },
    in: 'input-subschemas',
    test: (node) => asList(node.enum).includes(''),
  },
  {
    id: 'required-undeclared',
    what: say`a ${code('required')} key that is not in the ${code('properties')} beside it`,
    fix: say`declare it there`,
    reports: { gemini: 'NousResearch/hermes-agent#64054' },
    in: 'input-subschemas',
    test: ({ required, properties }) =>
      asList(required).filter((key): key is string => typeof key === 'string' && own(properties, key) === undefined),
  },
  {
    id: 'properties-on-other-type',
    what: say`${codes(['properties', 'required'], 'or')} on a type other than ${code('object')}`,
    fix: say`remove it, or correct the type`,
    reports: { gemini: 'anomalyco/opencode#11889' },
    in: 'input-subschemas',
    test: ({ type, properties, required }) =>
      typeof type === 'string' && type !== 'object' && (properties !== undefined || Array.isArray(required)),
  },
  {
    id: 'type-list',
    what: say`a list in ${code('type')}`,
    fix: say`name one type, and make a nullable parameter optional`,
    reports: { gemini: 'taylorwilsdon/google_workspace_mcp#1099', cursor: 'cursor/cursor#3778' },
    common: true,
    in: 'input-subschemas',
    test: ({ type }) => Array.isArray(type),
  },
  {
    id: 'any-of-with-siblings',
    what: say`another keyword beside ${code('anyOf')}, on Vertex AI`,
    fix: say`name one type, or move the keyword into each branch`,
    reports: { gemini: 'anomalyco/opencode#14788' },
    common: true,
    in: 'input-subschemas',
    test: (node) => node.anyOf !== undefined && Object.keys(node).length > 1,
  },
  {
    id: 'reference',
    what: say`a ${code('$ref')}`,
    fix: say`write the definition in its place`,
    reports: { gemini: 'google-gemini/gemini-cli#13326' },
    common: true,
    in: 'input-subschemas',
    test: ({ $ref }) => $ref !== undefined,
  },
  {
    id: 'keyword-outside-subset',
    what: say`a keyword outside its subset of OpenAPI`,
    fix: say`use ${code('enum')} for ${code('const')}, ${code('anyOf')} for ${code('oneOf')} and inclusive bounds, and check the rest in the handler`,
    reports: { gemini: 'pizza-bot-app/pizza-bot#62' },
    common: true,
    in: 'input-subschemas',
    test: (node) => findKeywords(node, OUTSIDE_GEMINI_SUBSET),
  },
  {
    id: 'key-constraint',
    what: say`a constraint on the keys of an object`,
    fix: say`check it in the handler`,
    reports: { gemini: 'zendev-sh/goai#108' },
    common: true,
    in: 'input-subschemas',
    test: (node) => findKeywords(node, ['propertyNames', 'patternProperties']),
  },
];
