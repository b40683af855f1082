import type { JsonObject } from '../../model/index.js';

/** A tool for a rule's example. It breaks no rule unless the arguments make it do so. */
export function exampleTool(name: string, fields: JsonObject = {}, properties: JsonObject = {}): JsonObject {
  return { name, description: 'Works with reports.', inputSchema: { type: 'object', properties }, ...fields };
}
