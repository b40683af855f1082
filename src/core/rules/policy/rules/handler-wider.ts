import * as z from 'zod/mini';
import { code, parsePointer, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

/** `keyword` is the schema keyword that the call violates. It is absent for a call derived from the previous schema. */
export type HandlerWiderFacts = { parameter: string; keyword?: string };

export const handlerWider: PolicyRule<HandlerWiderFacts> = {
  id: 'handler-wider',
  severity: 'high',
  summary: "The probe made a call that the tool's schema forbids, and it succeeded.",
  risk: 'A schema is only advice to the model. A limit that the handler does not check does not exist.',
  fix: 'Validate the arguments in the handler, against the same schema that the tool lists.',
  example: {
    text: 'The schema caps `limit` at 100, and the handler returns 101 rows when asked.',
    tools: [exampleTool('get_rows', {}, { limit: { type: 'integer', maximum: 100 } })],
  },
  probed: true,
  facts: z.object({ parameter: z.string(), keyword: z.optional(z.string()) }),
  sentence({ parameter, keyword }) {
    const place = parameter ? code(parsePointer(parameter).join('.')) : say`the arguments`;
    return keyword
      ? say`accepted a call that breaks ${code(keyword)} of ${place}`
      : say`accepted a use of ${place} that its schema no longer allows`;
  },
};
