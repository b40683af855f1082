import type { Rule } from '../rule.js';

export const unlistedTool: Rule = {
  id: 'unlisted-tool',
  severity: 'high',
  firesOn: 'a tool that is not listed and yet answered; found only by the probe',
  risk: 'Whoever knows the name can still call it, and no review of the list shows it.',
  example: '`debug_dump_state` was taken out of `tools/list`, and its case in the `tools/call` handler stayed.',
  fix: 'Remove the handler too, or dispatch calls from the same table that the list is made from.',
};
