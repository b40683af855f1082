import {
  type Client,
  code,
  codes,
  isObject,
  isValidationKeyword,
  type Json,
  type JsonObject,
  listEntries,
  type Manifest,
  own,
  parsePointer,
  type Sentence,
  say,
  toPointer,
  valueAt,
} from '../../model/index.js';
import { declaredDialect, findMetaSchemaBreaches } from '../../schema/index.js';
import { CLAUDE_REVIEW_CRITERIA } from './directories.js';
import { listSubschemasInUse } from './places.js';
import type { InspectedServer } from './rule.js';

export const CLIENT_NAMES: Record<Client, string> = {
  anthropic: 'Anthropic',
  openai: 'OpenAI',
  gemini: 'Gemini',
  bedrock: 'Bedrock',
  vscode: 'VS Code',
  cursor: 'Cursor',
  'claude-desktop': 'Claude Desktop',
  'chatgpt-directory': "ChatGPT's directory",
  'claude-directory': "Claude's directory",
};

/** `pointer` leads into the schema, to the subschema at fault. `subject` is the keyword or key at fault in it. */
export type RejectedPlace = { pointer: string; subject?: string };

/** The part to inspect (`in`), and its test. A test that returns strings names the keywords or keys at fault. */
type Test =
  | { in: 'server'; test(manifest: Manifest): boolean }
  | { in: 'name'; test(name: string, inspected: InspectedServer): boolean }
  | { in: 'description'; test(description: Json): boolean }
  | { in: 'annotations'; find(tool: Json): string[] }
  | { in: 'input' | 'output'; find(schema: Json, inspected: InspectedServer): RejectedPlace[] }
  | { in: 'input-subschemas' | 'output-subschemas'; test(node: JsonObject): boolean | string[] };

/** Something that the protocol allows or does not check, and that some clients or model providers reject. */
export type Rejection = Test & {
  /** Goes into the ids of findings, so it never changes. */
  id: string;
  what: Sentence;
  fix: Sentence;
  /** For each client that rejects it, the evidence: a GitHub thread as `owner/repository#number`, or a URL. */
  reports: Partial<Record<Client, string>>;
  /** The client loads the item, and drops the end of its text. */
  cuts?: true;
  /**
   * Marks what many honest servers have, such as a construct that schema libraries write routinely. It is
   * reported only if `policy.clients` names a client that rejects it.
   */
  common?: true;
};

export function listClients({ reports }: Rejection): Client[] {
  return Object.keys(reports) as Client[];
}

const GEMINI_TYPES = 'https://github.com/googleapis/js-genai/blob/main/src/types.ts';
export const CLAUDE_CODE_CUT = 2048;

function isLongerThan(text: Json | undefined, length: number): boolean {
  return typeof text === 'string' && text.length > length;
}

/** Rejections based on a tool's name, its description, or the server as a whole. */
export const TOOL_REJECTIONS: readonly Rejection[] = [
  {
    id: 'name-characters',
    what: say`a tool name with a dot, or anything else outside ${code('A-Za-z0-9_-')}`,
    fix: say`use ${code('_')} or ${code('-')}`,
    reports: {
      anthropic: 'github/copilot-cli#2581',
      openai: 'openai/codex#8174',
      bedrock: 'RooCodeInc/Roo-Code#10022',
      'claude-desktop': 'hostinger/api-mcp-server#49',
    },
    in: 'name',
    test: (name) => /[^\w-]/.test(name),
  },
  {
    id: 'name-start',
    what: say`a tool name that does not start with a letter or ${code('_')}`,
    fix: say`start it with a letter`,
    reports: { gemini: 'Finerestaurant/kicad-mcp-python#2' },
    in: 'name',
    test: (name) => /^[^A-Za-z_]/.test(name),
  },
  {
    id: 'name-over-64',
    what: say`a tool name of more than 64 characters`,
    fix: say`shorten it, with room for a client's prefix`,
    reports: {
      openai: 'nanbingxyz/5ire#403',
      bedrock: 'awslabs/mcp#3181',
      'claude-desktop': 'hostinger/api-mcp-server#49',
      'claude-directory': CLAUDE_REVIEW_CRITERIA,
    },
    in: 'name',
    test: (name) => name.length > 64,
  },
  {
    id: 'name-over-128',
    what: say`a tool name of more than 128 characters`,
    fix: say`shorten it, with room for a client's prefix`,
    reports: { anthropic: 'github/copilot-cli#2581', gemini: GEMINI_TYPES },
    in: 'name',
    test: (name) => name.length > 128,
  },
  {
    id: 'qualified-name-length',
    what: say`a tool name that reaches 60 characters together with the server's name`,
    fix: say`shorten one of the two`,
    reports: { cursor: 'ComposioHQ/composio#2788' },
    in: 'name',
    test: (name, { server, variantOf = server }) => variantOf.length + name.length >= 60,
  },
  {
    id: 'empty-description',
    what: say`an empty description`,
    fix: say`describe the tool`,
    reports: { bedrock: 'danny-avila/LibreChat#13209' },
    in: 'description',
    test: (description) => description === '',
  },
  {
    id: 'description-not-text',
    what: say`a description that is ${code(null)}, or otherwise not a string`,
    fix: say`describe the tool`,
    reports: { anthropic: 'campertunity/mcp-server#2', bedrock: 'campertunity/mcp-server#2' },
    in: 'description',
    test: (description) => typeof description !== 'string',
  },
  {
    id: 'long-description',
    what: say`a description of more than 1,024 characters, on Azure and with some models`,
    fix: say`move the details to the parameters or to the server's instructions`,
    reports: { openai: 'modelcontextprotocol/servers#799' },
    common: true,
    in: 'description',
    test: (description) => isLongerThan(description, 1024),
  },
  {
    id: 'description-cut',
    what: say`a description at 2,048 characters, in Claude Code`,
    fix: say`move the details to the parameters, and put what matters first`,
    reports: { anthropic: 'anthropics/claude-code#87650' },
    cuts: true,
    in: 'description',
    test: (description) => isLongerThan(description, CLAUDE_CODE_CUT),
  },
  {
    id: 'instructions-cut',
    what: say`a server's instructions at 2,048 characters, in Claude Code`,
    fix: say`shorten them, and put what matters first`,
    reports: { anthropic: 'anthropics/claude-code#87650' },
    cuts: true,
    in: 'server',
    test: ({ server }) => isLongerThan(own(server.definition, 'instructions'), CLAUDE_CODE_CUT),
  },
  {
    id: 'over-128-tools',
    what: say`more than 128 tools in one request`,
    fix: say`split the server, or let users choose sets of tools`,
    reports: { openai: 'zed-industries/zed#32946', vscode: 'microsoft/vscode-copilot-release#11653' },
    in: 'server',
    test: ({ tools }) => tools.length > 128,
  },
  {
    id: 'over-512-tools',
    what: say`more than 512 tools in one request`,
    fix: say`split the server, or let users choose sets of tools`,
    reports: { gemini: 'google-gemini/gemini-cli#19083' },
    in: 'server',
    test: ({ tools }) => tools.length > 512,
  },
];

/** From this revision on, a result may be any JSON value, and the SDKs wrap such a schema for older clients. */
const ANY_RESULT_SINCE = '2026-07-28';
const OBJECT_TYPE = code('"type": "object"');

function atRootIf(rejected: boolean): RejectedPlace[] {
  return rejected ? [{ pointer: '' }] : [];
}

function findRootKeywords(schema: Json, keywords: string[]): RejectedPlace[] {
  return keywords.filter((keyword) => own(schema, keyword) !== undefined).map((subject) => ({ pointer: '', subject }));
}

function findProperties(schema: Json, test: (name: string, property: Json) => boolean): RejectedPlace[] {
  return listEntries(own(schema, 'properties'))
    .filter(([name, property]) => test(name, property))
    .map(([name]) => ({ pointer: toPointer(['properties', name]) }));
}

/** The properties at any depth that pass `test`. */
function findNested(schema: Json, test: (property: JsonObject) => boolean): RejectedPlace[] {
  return listSubschemasInUse(schema).flatMap(({ node, pointer }) =>
    findProperties(node, (_, property) => isObject(property) && test(property)).map((place) => ({
      pointer: pointer + place.pointer,
    })),
  );
}

/** Where a schema is not valid 2020-12. A list in `items` is skipped, since the `tuple` rejection reports it. */
function find2020Breaches(schema: Json): RejectedPlace[] {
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
