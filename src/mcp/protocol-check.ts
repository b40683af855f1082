import {
  clip,
  isObject,
  type Json,
  type JsonObject,
  KINDS,
  LIST_NAMES,
  listEntries,
  MODERN,
  nameType,
  own,
  type ResponseFault,
  remember,
} from '../core/model/index.js';
import { createResultCheck, type ValueCheck } from '../core/schema/index.js';
import SCHEMAS from './protocol-schemas.json' with { type: 'json' };

/** The keywords that scripts/protocol-schemas.js writes, as far as they are needed to find the place of a breach. */
interface Schema {
  type?: string;
  const?: string;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema | undefined>;
  additionalProperties?: Schema | false;
  required?: string[];
}

/** A value that is wrong by itself, and not through one of its members. `schema` is `false` for an unknown key. */
interface ProtocolBreach {
  path: (string | number)[];
  value: Json | undefined;
  schema: Schema | false;
}

const { messages, legacy, modern } = SCHEMAS as Record<keyof typeof SCHEMAS, Record<string, Schema | undefined>>;
const checks = new Map<Schema, ValueCheck>();
const MAX_FIELD_LENGTH = 120;

function findMemberBreaches(schema: Schema, value: JsonObject, path: ProtocolBreach['path']): ProtocolBreach[] {
  const { properties = {}, additionalProperties = {}, required = [] } = schema;
  const missing = required.filter((key) => !Object.hasOwn(value, key));
  return [
    ...missing.map((key) => ({ path: [...path, key], value: undefined, schema: properties[key] ?? {} })),
    ...listEntries(value).flatMap(([key, member]) =>
      findBreaches(Object.hasOwn(properties, key) ? properties[key] : additionalProperties, member, [...path, key]),
    ),
  ];
}

/** The validator names only the first breach, so this descends into each part that it rejects. */
function findBreaches(schema: Schema | false | undefined, value: Json, path: ProtocolBreach['path']): ProtocolBreach[] {
  if (schema === false) return [{ path, value, schema }];
  if (!schema || Object.keys(schema).length === 0) return [];
  if (remember(checks, schema, () => createResultCheck(schema as Json))(value)?.kind !== 'breaks') return [];
  const { anyOf, items, type } = schema;
  const meant = anyOf?.find(({ properties }) => properties?.type && properties.type.const === own(value, 'type'));
  if (meant) return findBreaches(meant, value, path);
  if (items && Array.isArray(value)) return value.flatMap((item, at) => findBreaches(items, item, [...path, at]));
  return type === 'object' && isObject(value) ? findMemberBreaches(schema, value, path) : [{ path, value, schema }];
}

/** `result` is given if the path starts there. A breach within a listed item is then a fault of that item. */
function describeBreach({ path, value, schema }: ProtocolBreach, method?: string, result?: JsonObject): ResponseFault {
  const list = LIST_NAMES.find((name) => name === path[0] && KINDS[name].method === method);
  const entries = list && result?.[list];
  const entry = Array.isArray(entries) ? entries[Number(path[1])] : undefined;
  const name = list && own(entry, KINDS[list].nameField);
  const item = list && typeof name === 'string' ? { kind: KINDS[list].kind, name } : undefined;
  const steps = path.slice(item ? 2 : 0).map((step) => (typeof step === 'number' ? '[]' : `.${step}`));
  const field = steps.join('').slice(1);
  const expected = schema ? { type: schema.type, values: schema.const ? [schema.const] : schema.enum } : {};
  const found = !schema ? 'unknown' : value === undefined ? 'missing' : nameType(value);
  return { item, facts: { fault: 'schema', method, field: clip(field, MAX_FIELD_LENGTH), found, ...expected } };
}

/** Where a message breaks JSON-RPC, as the official clients read it. `method` is that of the request it answers. */
export function checkMessage(message: JsonObject): ResponseFault[] {
  const call = message.id === undefined ? 'notification' : 'request';
  const kind = message.method !== undefined ? call : isObject(message.result) ? 'result' : 'error';
  // The result has a schema of its own.
  const envelope = kind === 'result' ? { ...message, result: {} } : message;
  return findBreaches(messages[kind], envelope, []).map((breach) => describeBreach(breach));
}

/** Where the result of `method` breaks the protocol's schema, in that revision. */
export function checkResult(revision: string, method: string, result: JsonObject): ResponseFault[] {
  // A request for input, or a task, is not the method's result yet.
  if (typeof result.resultType === 'string' && result.resultType !== 'complete') return [];
  if (method === 'tools/call' && own(result.task, 'taskId') !== undefined) return [];
  // The TypeScript SDK fills in a missing `content`, which the protocol demands, and so its schema allows that.
  if (method === 'tools/call' && result.content === undefined && result.structuredContent === undefined)
    return [{ facts: { fault: 'no-content' } }];
  const schema = (revision < MODERN ? legacy : modern)[method];
  return findBreaches(schema, result, []).map((breach) => describeBreach(breach, method, result));
}
