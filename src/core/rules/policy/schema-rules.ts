import * as z from 'zod/mini';
import {
  clip,
  code,
  codes,
  formatJson,
  isObject,
  isValidationKeyword,
  type Json,
  type JsonObject,
  join,
  listEntries,
  own,
  parsePointer,
  sameJson,
  say,
  toPointer,
  valueAt,
  words,
} from '../../model/index.js';
import {
  CAUSES,
  DIALECTS,
  danglingReferences,
  declaredDialect,
  findHeaderFault,
  findMetaSchemaBreaches,
  findUncheckablePart,
  toValuePointer,
  type UncheckablePart,
} from '../../schema/index.js';
import { describeCause } from '../rule.js';
import { describePlace, findSchema, listSubschemasInUse, type SchemaPart } from './places.js';
import { exampleTool, type PolicyRule } from './rule.js';

/** zod 3 keeps its definition in `_def`. zod 4 keeps it in `def`, and may repeat its `type` beside it. */
function isZodObject(value: Json | undefined): boolean {
  const typeName = own(own(value, '_def'), 'typeName');
  if (typeof typeName === 'string' && typeName.startsWith('Zod')) return true;
  const type = own(own(value, 'def'), 'type');
  return typeof type === 'string' && (own(value, 'type') ?? type) === type;
}

/** The pointer of the first zod object that was serialized instead of being converted to JSON Schema. */
function findLeakedZodObject(schema: Json): string | undefined {
  for (const { node, pointer } of listSubschemasInUse(schema)) {
    if (isZodObject(node)) return pointer;
    // `properties` may itself be a zod object. Unlike a parameter named `def`, zod's `def` has a `shape`.
    const { properties } = node;
    const isWhole =
      own(own(properties, 'def'), 'shape') !== undefined || own(own(properties, '_def'), 'typeName') !== undefined;
    if (isWhole && isZodObject(properties)) return pointer;
  }
  // The SDK takes a bare map of zod objects, so that is what often gets listed by mistake.
  const bare = listEntries(schema).find(([key, value]) => !isValidationKeyword(key) && isZodObject(value));
  return bare && toPointer([bare[0]]);
}

/** Each `pointer` leads into the schema. */
const schemaFaultShape = z.union([
  z.object({ fault: z.enum(['missing', 'not-a-schema', 'empty', 'not-object-type', 'header']) }),
  z.object({ fault: z.enum(['zod-object', 'pattern']), pointer: z.string() }),
  z.object({ fault: z.literal('uncompiled'), pointer: z.string(), keyword: z.string() }),
  z.object({
    fault: z.literal('keyword'),
    pointer: z.string(),
    keyword: z.string(),
    value: z.string(),
    dialect: z.enum(DIALECTS),
  }),
  z.object({ fault: z.literal('reference'), references: z.array(z.string()) }),
]);
type SchemaFault = z.infer<typeof schemaFaultShape>;

/** A fault that makes it pointless to look for others. */
function findFatalFault(schema: Json, part: SchemaPart): SchemaFault | undefined {
  if (!isObject(schema)) return { fault: 'not-a-schema' };
  const pointer = findLeakedZodObject(schema);
  if (pointer !== undefined) return { fault: 'zod-object', pointer };
  // Only arguments must be an object. Since 2026-07-28, a result may be any value.
  if (part === 'output') return undefined;
  if (Object.keys(schema).every((keyword) => keyword === '$schema')) return { fault: 'empty' };
  return schema.type === 'object' ? undefined : { fault: 'not-object-type' };
}

/** The official client compiles each output schema as it lists the tools, and its patterns with the `u` flag. */
function compiles(pattern: Json | undefined): boolean {
  try {
    return typeof pattern !== 'string' || Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

/** The other keywords of `node` on which ajv, the official client's validator, throws. */
function listUncompiledKeywords({ id, nullable, type, enum: values }: JsonObject): string[] {
  const types = [type ?? []].flat();
  const fitsType = types.length > 0 && (nullable === true || (nullable === false && !types.includes('null')));
  return [
    ...(id === undefined ? [] : ['id']),
    ...(nullable === undefined || fitsType ? [] : ['nullable']),
    ...(sameJson(values, []) ? ['enum'] : []),
  ];
}

function findCompileFaults(schema: Json): SchemaFault[] {
  return listSubschemasInUse(schema).flatMap(({ node, pointer }): SchemaFault[] => {
    const patterns = [node.pattern, ...listEntries(node.patternProperties).map(([key]) => key)];
    const faults = listUncompiledKeywords(node).map((keyword) => ({ fault: 'uncompiled' as const, pointer, keyword }));
    return patterns.every(compiles) ? faults : [{ fault: 'pattern', pointer }, ...faults];
  });
}

function findFaults(schema: Json | undefined, part: SchemaPart): SchemaFault[] {
  if (schema === undefined) return part === 'input' ? [{ fault: 'missing' }] : [];
  const fatal = findFatalFault(schema, part);
  if (fatal) return [fatal];
  const dialect = declaredDialect(schema) ?? '2020-12';
  const faults = findMetaSchemaBreaches(schema, dialect).map(({ pointer, keyword }): SchemaFault => {
    const value = clip(formatJson(valueAt(schema, [...parsePointer(pointer), keyword]) ?? null), 60);
    return { fault: 'keyword', pointer, keyword, value, dialect };
  });
  const references = [...new Set(danglingReferences(schema))];
  if (references.length > 0) faults.push({ fault: 'reference', references });
  if (part === 'input' && findHeaderFault(schema)) faults.push({ fault: 'header' });
  return part === 'output' ? [...faults, ...findCompileFaults(schema)] : faults;
}

export const invalidSchema: PolicyRule<SchemaFault> = {
  id: 'invalid-schema',
  severity: 'high',
  summary:
    "An input or output schema breaks its dialect's meta-schema, has a `$ref` to nowhere or is a raw zod object, an output schema has what the official client cannot compile (a pattern that is not JavaScript, `id`, `nullable` without `type`, an empty `enum`), or an input schema is missing, is not of type `object` or misuses `x-mcp-header`.",
  risk: 'Clients drop the tool or the whole list, and a model that still sees it has to guess the arguments.',
  fix: 'Correct the keyword that the finding names. A schema without `$schema` is read as 2020-12. Convert a zod object with `z.toJSONSchema`. If schemas are empty after a bump to zod 4, upgrade the SDK or the converter, or pin zod 3.',
  example: {
    text: '`"type": "int"`, or OpenAPI 3.0\'s `"minimum": 0, "exclusiveMinimum": true`.',
    tools: [
      exampleTool('get_page', {}, { page: { type: 'int' } }),
      exampleTool('get_rows', {}, { limit: { type: 'integer', minimum: 0, exclusiveMinimum: true } }),
    ],
  },
  facts: schemaFaultShape,
  sentence(facts, { part }) {
    const schema = part === 'output' ? say`the output schema` : say`the input schema`;
    switch (facts.fault) {
      case 'missing':
        return say`has no input schema`;
      case 'not-a-schema':
        return say`${schema} is not a JSON object`;
      case 'empty':
        return say`${schema} is empty; the likely cause is zod 4 beside a converter made for zod 3, such as ${code('zod-to-json-schema')}`;
      case 'not-object-type':
        return say`${schema} lacks ${code('"type": "object"')}`;
      case 'header':
        return say`${schema} misuses ${code('x-mcp-header')}, which must give a string, integer or boolean parameter a valid header name of its own`;
      case 'zod-object':
        return say`${join([schema, describePlace(facts.pointer)], ' ')} is a raw zod object, which was never converted to JSON Schema`;
      case 'pattern':
        return say`${schema} has a ${join([code('pattern'), describePlace(facts.pointer)], ' ')} that JavaScript cannot compile with the ${code('u')} flag, so clients on the TypeScript SDK lose every tool`;
      case 'uncompiled':
        return say`${schema} uses ${join([code(facts.keyword), describePlace(facts.pointer)], ' ')} in a way that ajv cannot compile, so clients on the TypeScript SDK lose every tool; remove it`;
      case 'keyword':
        return say`${schema} is not valid JSON Schema ${words(facts.dialect)}: ${join([code(facts.keyword), describePlace(facts.pointer)], ' ')} cannot be ${code(facts.value)}`;
      case 'reference':
        return say`${schema} refers to ${codes(facts.references)}, which it does not hold`;
    }
  },
  check: ({ manifest }) =>
    manifest.tools.flatMap((item) =>
      (['input', 'output'] as const).flatMap((part) =>
        findFaults(findSchema(item, part), part).map((facts) => ({
          item,
          part,
          path: 'pointer' in facts ? toValuePointer(facts.pointer) : undefined,
          facts,
        })),
      ),
    ),
};

export const uncheckedArguments: PolicyRule<UncheckablePart> = {
  id: 'unchecked-arguments',
  severity: 'low',
  summary: "The guard could not check a tool's arguments against its schema.",
  risk: 'The guard refuses what it cannot check, so behind it even an honest call to this tool can fail.',
  fix: 'Correct or simplify the part of the schema that the finding names. If you do not run the guard, switch the rule off.',
  example: {
    text: 'A `pattern` that does not compile, such as `^[a-z`.',
    tools: [exampleTool('get_report', {}, { id: { type: 'string', pattern: '^[a-z' } })],
  },
  facts: z.object({ cause: z.object({ kind: z.enum(CAUSES), subject: z.optional(z.string()) }), pointer: z.string() }),
  sentence: ({ cause, pointer }) =>
    say`${join([say`the guard could not check its arguments`, describePlace(pointer)], ' ')}: ${describeCause(cause)}`,
  check: ({ manifest }) =>
    manifest.tools.flatMap((item) => {
      const facts = findUncheckablePart(findSchema(item, 'input') ?? true);
      return facts ? [{ item, part: 'input', path: toValuePointer(facts.pointer), facts }] : [];
    }),
};
