import * as z from 'zod/mini';
import { amount, code, codes, estimateTokens, list, prose, type Sentence, say } from '../../model/index.js';
import { exampleTool, type PolicyRule } from './rule.js';
import { type CeilingBreach, findCeiling, findCeilingBreaches, findDenial } from './shape.js';

const breachShape = z.union([
  z.object({ kind: z.literal('not-listed'), allowed: z.array(z.string()) }),
  z.object({ kind: z.literal('not-read-only') }),
]);

function describeBreach(breach: CeilingBreach): Sentence {
  if (breach.kind === 'not-read-only') return say`read-only tools only`;
  return breach.allowed.length > 0 ? say`only ${codes(breach.allowed)}` : say`no tools`;
}

export const ceiling: PolicyRule<{ breaches: CeilingBreach[] }> = {
  id: 'ceiling',
  severity: 'high',
  summary:
    'A tool of your own server is outside its `tools` in `policy.ceiling`, or is not marked read-only under `readOnly`.',
  risk: 'People trust a read-only mode with data that they would not give a server that can write.',
  fix: 'Do not register the tool in this configuration, or mark it with `readOnlyHint` if it only reads. On an `external` server, a ceiling shuts the other tools off instead.',
  example: {
    text: '`delete_report` is listed by the configuration that runs with `--read-only`.',
    tools: [exampleTool('delete_report')],
    policy: { ceiling: { server: { readOnly: true } } },
  },
  facts: z.object({ breaches: z.array(breachShape) }),
  sentence: ({ breaches }) => say`is outside this server's ceiling, which allows ${list(breaches.map(describeBreach))}`,
  check({ manifest, policy, server }) {
    const limits = findCeiling(policy, server);
    return manifest.tools.flatMap((item) => {
      const breaches = findCeilingBreaches(limits, item);
      return breaches.length > 0 ? [{ item, facts: { breaches } }] : [];
    });
  },
};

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
