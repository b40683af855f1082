// Converts the official SDKs' definitions of a server's messages into JSON Schema. Loading the SDKs themselves would
// add a tenth to the time of a check.
import { specTypeSchemas } from '@modelcontextprotocol/client';
import * as sdk from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';

const legacyTypes = new Map(Object.entries(sdk));

const MESSAGES = {
  request: 'JSONRPCRequest',
  notification: 'JSONRPCNotification',
  result: 'JSONRPCResultResponse',
  error: 'JSONRPCErrorResponse',
};
/** Since 2026-07-28, these results say how they may be cached. */
const CACHEABLE = {
  'tools/list': 'ListToolsResult',
  'prompts/list': 'ListPromptsResult',
  'resources/list': 'ListResourcesResult',
  'resources/templates/list': 'ListResourceTemplatesResult',
  'resources/read': 'ReadResourceResult',
};
const RESULTS = { ...CACHEABLE, 'tools/call': 'CallToolResult', 'prompts/get': 'GetPromptResult' };

function convert(type) {
  // The only custom type is "any object", and the only custom check of a string is for base64.
  const override = ({ zodSchema, jsonSchema }) => {
    if (zodSchema.def.type === 'custom') jsonSchema.type = 'object';
    if (zodSchema.def.type === 'string' && zodSchema.def.checks?.some((check) => check._zod.def.check === 'custom'))
      jsonSchema.pattern = '^[A-Za-z0-9+/=\\s]*$';
  };
  const schema = z.toJSONSchema(type, { io: 'input', unrepresentable: 'any', override });
  // The only reference is to "any JSON value", and the other keywords that are left out demand nothing.
  const needless = ['$schema', '$defs', '$ref', 'default', 'format', 'propertyNames'];
  return JSON.parse(JSON.stringify(schema, (key, value) => (needless.includes(key) ? undefined : value)));
}

/** The 2.x client demands these fields, but keeps them out of the types that it exports. */
function addWireFields(method, schema) {
  const caching = { ttlMs: { type: 'integer', minimum: 0 }, cacheScope: { enum: ['public', 'private'] } };
  const fields = { resultType: { const: 'complete' }, ...(method in CACHEABLE && caching) };
  const required = [...(schema.required ?? []), ...Object.keys(fields)];
  return { ...schema, properties: { ...schema.properties, ...fields }, required };
}

/** The text of src/mcp/protocol-schemas.json, with one schema on each line. */
export function formatProtocolSchemas() {
  const formatGroup = (names, build) =>
    Object.entries(names)
      .map(([key, name]) => `    "${key}": ${JSON.stringify(build(name, key))}`)
      .join(',\n');
  const convertLegacy = (name) => convert(legacyTypes.get(`${name}Schema`));
  const groups = {
    messages: formatGroup(MESSAGES, convertLegacy),
    legacy: formatGroup({ initialize: 'InitializeResult', ...RESULTS }, convertLegacy),
    modern: formatGroup({ 'server/discover': 'DiscoverResult', ...RESULTS }, (name, method) =>
      addWireFields(method, convert(specTypeSchemas[name])),
    ),
  };
  const members = Object.entries(groups).map(([name, text]) => `  "${name}": {\n${text}\n  }`);
  return `{\n${members.join(',\n')}\n}\n`;
}
