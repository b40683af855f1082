import * as z from 'zod/mini';
import { code, prose, say } from '../../../model/index.js';
import { findDenial } from '../deny.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

export const deniedTool: PolicyRule<{ pattern: string; reason?: string }> = {
  id: 'denied-tool',
  severity: 'low',
  summary: 'One of your own servers lists a tool that `policy.deny` shuts off.',
  risk: 'Only the guard hides a denied tool. A client that connects without the guard can still call it.',
  fix: "Do not register the tool. If the server is someone else's, name it in `external`.",
  example: {
    text: '`refund_order` is listed, with `"deny": [{ "tool": "refund_*" }]`.',
    tools: [exampleTool('refund_order')],
    policy: { deny: [{ tool: 'refund_*' }] },
  },
  facts: z.object({ pattern: z.string(), reason: z.optional(z.string()) }),
  sentence: ({ pattern, reason }) =>
    say`is listed, although the policy denies ${code(pattern)}${reason ? say` (${prose(reason)})` : []}`,
  check: ({ manifest, policy, server }) =>
    manifest.tools.flatMap((item) => {
      const denial = findDenial(policy, server, item.name);
      return denial ? [{ item, facts: { pattern: denial.tool, reason: denial.reason } }] : [];
    }),
};
