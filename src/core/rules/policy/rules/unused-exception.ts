import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import type { PolicyRule } from '../rule.js';

export const unusedException: PolicyRule<{ rule: string; tool?: string }> = {
  id: 'unused-exception',
  severity: 'low',
  summary: 'An entry of `policy.allow` matches no violation.',
  risk: 'It would let the next tool of that name through unseen.',
  fix: 'Remove the entry, or correct its `rule`, `tool` or `server`.',
  example: {
    text: 'An entry that allows `admin_list_users`, after that tool was removed.',
    tools: [],
    policy: { allow: [{ rule: 'debug-tool', tool: 'admin_list_users', reason: 'for the support team' }] },
  },
  facts: z.object({ rule: z.string(), tool: z.optional(z.string()) }),
  sentence: ({ rule, tool }) =>
    say`the entry that allows ${code(rule)}${tool ? say` for ${code(tool)}` : []} matches nothing`,
};
