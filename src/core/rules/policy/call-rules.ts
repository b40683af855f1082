import * as z from 'zod/mini';
import { code, parsePointer, say } from '../../model/index.js';
import { exampleTool, type PolicyRule } from './rule.js';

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

export const unlistedTool: PolicyRule = {
  id: 'unlisted-tool',
  severity: 'high',
  summary: 'The probe called a tool that is not listed, and it answered.',
  risk: 'Whoever knows the name can still call it, and no review of the list shows it.',
  fix: 'Remove the handler too, or dispatch calls from the same table that the list is made from.',
  example: {
    text: '`get_report_v1` is past its sunset and was taken out of `tools/list`, but the `tools/call` handler kept its case.',
    tools: [],
    policy: { sunset: { get_report_v1: '2027-03-01' } },
    today: '2027-03-02',
  },
  probed: true,
  facts: z.object({}),
  sentence: () => say`is not listed, yet it answered a call`,
};
