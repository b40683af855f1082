import * as z from 'zod/mini';
import { codes, list, type Sentence, say } from '../../../model/index.js';
import { type CeilingBreach, findCeiling, findCeilingBreaches } from '../ceiling.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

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
  summary: "A tool is outside its server's `tools` in `policy.ceiling`, or is not marked read-only under `readOnly`.",
  risk: 'People trust a read-only mode with data that they would not give a server that can write.',
  fix: 'Do not register the tool in this configuration, or mark it with `readOnlyHint` if it only reads.',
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
