import {
  asList,
  canonical,
  getInputSchema,
  type Item,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
} from '../../core/model/index.js';
import { callsBeyond, createValueCheck, exampleCall, openDocument, resolveReference } from '../../core/schema/index.js';

/** Valid calls that differ only in the value of one parameter. */
export interface ValueTrial {
  parameter: string;
  calls: JsonObject[];
}

/** The values that a parameter's schema spells out: its choices, its default and its bounds. */
function listNamedValues(schema: Json | undefined, resolve: (node: JsonObject) => Json | undefined, depth = 3): Json[] {
  if (!isObject(schema) || depth === 0) return [];
  const parts = [resolve(schema), ...['anyOf', 'oneOf', 'allOf'].flatMap((keyword) => asList(schema[keyword]))];
  // zod writes the safe range as the bounds of every integer.
  const bounds = [schema.minimum, schema.maximum].filter((bound) => Math.abs(Number(bound)) < Number.MAX_SAFE_INTEGER);
  return [
    ...[schema.default, schema.const, ...asList(schema.enum), ...bounds].flatMap((value) => [value ?? []].flat()),
    ...parts.flatMap((part) => listNamedValues(part, resolve, depth - 1)),
  ];
}

/** A trial for each parameter with two or more known values. These include numbers that `earlier` did not allow. */
export function* listValueTrials(tool: Item, earlier: Item | undefined): Generator<ValueTrial> {
  const schema = getInputSchema(tool) ?? {};
  const example = exampleCall(schema);
  if (!example) return;
  const document = openDocument(schema);
  const resolve = (node: JsonObject): Json | undefined => resolveReference(document, node);
  const findObjection = createValueCheck(schema);
  const isChanged = earlier && earlier.digest !== tool.digest;
  const widened = isChanged ? callsBeyond(getInputSchema(earlier) ?? {}, schema) : [];
  for (const [parameter, node] of listEntries(own(schema, 'properties'))) {
    const earlierNode = own(own(earlier && getInputSchema(earlier), 'properties'), parameter);
    const values = [
      ...listNamedValues(node, resolve),
      ...listNamedValues(earlierNode, () => undefined),
      ...widened.map((call) => own(call.arguments, parameter)).filter(isNumber),
    ];
    const calls = [...new Map(values.map((value) => [canonical(value), value])).values()]
      .map((value) => ({ ...example, [parameter]: value }))
      .filter((call) => !findObjection(call));
    if (calls.length > 1) yield { parameter, calls };
  }
}
