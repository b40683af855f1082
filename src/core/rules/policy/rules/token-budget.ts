import * as z from 'zod/mini';
import { amount, estimateTokens, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

export const tokenBudget: PolicyRule<{ tokens: number; budget: number }> = {
  id: 'token-budget',
  severity: 'high',
  summary: 'What a model is sent of a server costs more than `policy.maxTokens`.',
  risk: 'The tools are sent with every request, where they cost money and crowd out the task.',
  fix: 'Shorten descriptions, drop unused definitions, or split the server.',
  details:
    "The estimate is bytes ÷ 4 of each tool's name, description and input schema, and of the server's instructions.",
  example: {
    text: 'One tool has a whole manual as its description, with `"maxTokens": 500`.',
    tools: [exampleTool('get_report', { description: 'Reads a report. '.repeat(200) })],
    policy: { maxTokens: 500 },
  },
  facts: z.object({ tokens: z.number(), budget: z.number() }),
  sentence: ({ tokens, budget }) => say`costs about ${amount(tokens, 'token')}; the budget is ${amount(budget)}`,
  check({ manifest, policy: { maxTokens: budget } }) {
    if (budget === undefined) return [];
    const tokens = estimateTokens(manifest);
    return tokens > budget ? [{ kind: 'server', item: manifest.server, facts: { tokens, budget } }] : [];
  },
};
