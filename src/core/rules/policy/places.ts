import {
  code,
  type Finding,
  type Item,
  isObject,
  type Json,
  type JsonObject,
  own,
  parsePointer,
  type Sentence,
  say,
  toPointer,
} from '../../model/index.js';
import { Budget, nodesInUse, openDocument, toValuePointer } from '../../schema/index.js';

export type SchemaPart = 'input' | 'output';

export function findSchema({ definition }: Item, part: SchemaPart): Json | undefined {
  return own(definition, `${part}Schema`);
}

/** The `part` and `path` of a finding about what these keys lead to in a definition. */
export function locateKeys(definition: Json, [field, ...keys]: string[]): Pick<Finding, 'part' | 'path'> {
  if (field === undefined || !isObject(definition)) return {};
  if (field !== 'inputSchema' && field !== 'outputSchema') return { part: field, path: toPointer(keys) };
  return { part: field === 'inputSchema' ? 'input' : 'output', path: toValuePointer(toPointer(keys)) };
}

type Subschema = { node: JsonObject; pointer: string };

/** Several rules walk each schema, and resolving its references is most of what they cost. */
const subschemasInUse = new WeakMap<JsonObject, Subschema[]>();

/** The subschemas that can apply to a value, which unused definitions cannot. */
export function listSubschemasInUse(schema: Json | undefined): Subschema[] {
  if (!isObject(schema)) return [];
  let subschemas = subschemasInUse.get(schema);
  if (!subschemas) {
    const document = openDocument(schema);
    const nodes = [...nodesInUse(document, schema, new Budget(Infinity))];
    subschemas = nodes.map((node) => ({ node, pointer: document.nodes.get(node)?.pointer ?? '' }));
    subschemasInUse.set(schema, subschemas);
  }
  return subschemas;
}

/** "at `filter.tags`" for a pointer into a schema; the raw pointer if it names no parameter. Empty for the root. */
export function describePlace(schemaPointer: string): Sentence {
  if (schemaPointer === '') return [];
  const path = toValuePointer(schemaPointer);
  return say`at ${code(path ? parsePointer(path).join('.') : `#${schemaPointer}`)}`;
}
