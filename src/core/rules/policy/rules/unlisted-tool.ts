import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import type { PolicyRule } from '../rule.js';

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
