import {
  code,
  codes,
  isObject,
  isValidationKeyword,
  type Json,
  type JsonObject,
  listEntries,
  own,
  parsePointer,
  say,
  toPointer,
  valueAt,
} from '../../../model/index.js';
import { declaredDialect, findMetaSchemaBreaches } from '../../../schema/index.js';
import { listSubschemasInUse } from '../places.js';
import type { Place, Rejection } from './rejection.js';

/** From this revision on, a result may be any JSON value, and the SDKs wrap such a schema for older clients. */
const ANY_RESULT_SINCE = '2026-07-28';
const OBJECT_TYPE = code('"type": "object"');

function atRootIf(rejected: boolean): Place[] {
  return rejected ? [{ pointer: '' }] : [];
}

function findRootKeywords(schema: Json, keywords: string[]): Place[] {
  return keywords.filter((keyword) => own(schema, keyword) !== undefined).map((subject) => ({ pointer: '', subject }));
}

function findProperties(schema: Json, test: (name: string, property: Json) => boolean): Place[] {
  return listEntries(own(schema, 'properties'))
    .filter(([name, property]) => test(name, property))
    .map(([name]) => ({ pointer: toPointer(['properties', name]) }));
}

/** The properties at any depth that pass `test`. */
function findNested(schema: Json, test: (property: JsonObject) => boolean): Place[] {
  return listSubschemasInUse(schema).flatMap(({ node, pointer }) =>
    findProperties(node, (_, property) => isObject(property) && test(property)).map((place) => ({
      pointer: pointer + place.pointer,
    })),
  );
}

/** Where a schema is not valid 2020-12. A list in `items` is skipped, since the `tuple` rejection reports it. */
function find2020Breaches(schema: Json): Place[] {
  return findMetaSchemaBreaches(schema, '2020-12')
    .filter(
      ({ pointer, keyword }) =>
        keyword !== 'items' || !Array.isArray(valueAt(schema, [...parsePointer(pointer), keyword])),
    )
    .map(({ pointer, keyword }) => ({ pointer, subject: keyword || undefined }));
}

/** What is rejected at the root of a schema, among its top-level properties, or in the schema as a whole. */
export const ROOT_REJECTIONS: readonly Rejection[] = [
  {
    id: 'root-not-object',
    what: say`an input schema without ${OBJECT_TYPE}`,
    fix: say`add it`,
    reports: {
      anthropic: 'anthropics/claude-code#88049',
      openai: 'langchain-ai/langchainjs#9804',
      bedrock: 'kirodotdev/Kiro#11027',
      cursor: 'zereight/gitlab-mcp#286',
    },
    in: 'input',
    find: (schema) => atRootIf(own(schema, 'type') !== 'object'),
  },
  {
    id: 'root-without-properties',
    what: say`an input schema without ${code('properties')}`,
    fix: say`add ${code('"properties": {}')}`,
    reports: { openai: 'openai/openai-agents-python#449' },
    in: 'input',
    find: (schema) => atRootIf(own(schema, 'type') === 'object' && own(schema, 'properties') === undefined),
  },
  {
    id: 'root-union',
    what: say`${codes(['anyOf', 'oneOf', 'allOf'], 'or')} at the root of an input schema`,
    fix: say`move it under a parameter, or check the combination in the handler`,
    reports: {
      anthropic: 'zereight/gitlab-mcp#550',
      openai: 'nspady/google-calendar-mcp#39',
      bedrock: 'kirodotdev/Kiro#9638',
    },
    in: 'input',
    find: (schema) => findRootKeywords(schema, ['anyOf', 'oneOf', 'allOf']),
  },
  {
    id: 'root-enum-or-not',
    what: say`${codes(['enum', 'not'], 'or')} at the root of an input schema`,
    fix: say`check it in the handler`,
    reports: { openai: 'nspady/google-calendar-mcp#39' },
    in: 'input',
    find: (schema) => findRootKeywords(schema, ['enum', 'not']),
  },
  {
    id: 'root-condition',
    what: say`${codes(['if', 'not'], 'or')} at the root of an input schema`,
    fix: say`check it in the handler`,
    reports: { anthropic: 'anthropics/claude-code#95504' },
    in: 'input',
    find: (schema) => findRootKeywords(schema, ['if', 'not']),
  },
  {
    id: 'parameter-name',
    what: say`a top-level parameter name that is not 1 to 64 of ${code('A-Za-z0-9_.-')}`,
    fix: say`rename it, and map it back in the handler`,
    reports: { anthropic: 'anthropics/claude-code#79418' },
    in: 'input',
    find: (schema) => findProperties(schema, (name) => !/^[\w.-]{1,64}$/.test(name)),
  },
  {
    id: 'boolean-parameter',
    what: say`${codes([true, false], 'or')} as the schema of a parameter`,
    fix: say`write a schema with a ${code('type')}`,
    reports: { anthropic: 'anthropics/claude-code#92900' },
    in: 'input',
    find: (schema) => findProperties(schema, (_, property) => typeof property === 'boolean'),
  },
  {
    id: 'untyped-parameter',
    what: say`a parameter that takes any value, on Vertex AI`,
    fix: say`give it a ${code('type')}`,
    reports: { gemini: 'directus/mcp#8' },
    common: true,
    in: 'input',
    find: (schema) =>
      findNested(schema, (node) => !Object.keys(node).some((key) => key === '$ref' || isValidationKeyword(key))),
  },
  {
    id: 'object-without-properties',
    what: say`an object parameter without ${code('properties')}`,
    fix: say`declare its keys, or take it as a JSON string`,
    reports: { gemini: 'MarkusPfundstein/mcp-obsidian#21' },
    common: true,
    in: 'input',
    find: (schema) =>
      findNested(schema, ({ type, properties }) => type === 'object' && listEntries(properties).length === 0),
  },
  {
    id: 'not-2020-12',
    what: say`a keyword that is not valid in JSON Schema 2020-12, whatever dialect is declared`,
    fix: say`write the keyword as 2020-12 does`,
    reports: { anthropic: 'hyperdxio/hyperdx#2925' },
    in: 'input',
    find: find2020Breaches,
  },
  {
    id: 'output-not-object',
    what: say`an output schema without ${OBJECT_TYPE}`,
    fix: say`wrap the result in an object`,
    reports: {
      anthropic: 'trycua/cua#2977',
      cursor: 'anthropics/claude-code#10030',
      'claude-desktop': 'anthropics/claude-code#10030',
    },
    in: 'output',
    find: (schema, { manifest }) =>
      atRootIf(own(schema, 'type') !== 'object' && (manifest.protocolVersion ?? '') < ANY_RESULT_SINCE),
  },
  {
    id: 'output-dialect',
    what: say`an output schema that declares a dialect other than 2020-12, such as draft-07`,
    fix: say`emit it as 2020-12, or leave ${code('$schema')} out`,
    reports: { 'claude-desktop': 'anthropics/claude-code#86142' },
    in: 'output',
    find: (schema) => atRootIf((declaredDialect(schema) ?? '2020-12') !== '2020-12'),
  },
];
