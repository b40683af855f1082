import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule, Violation } from '../rule.js';
import { findSunset, type Sunset } from '../sunset.js';

const WARNING_MS = 30 * 24 * 3600 * 1000;

export const sunset: PolicyRule<Sunset> = {
  id: 'sunset',
  severity: 'high',
  summary: 'A tool is still listed after its date in `policy.sunset`; in the 30 days before, this is low.',
  risk: 'An old version keeps the faults that the new one fixed, and nobody looks at it any more.',
  fix: 'Remove the tool, or move its date.',
  example: {
    text: '`get_report_v1` on 2 March 2027, with `"sunset": { "get_report_v1": "2027-03-01" }`.',
    tools: [exampleTool('get_report_v1')],
    policy: { sunset: { get_report_v1: '2027-03-01' } },
    today: '2027-03-02',
  },
  facts: z.object({ date: z.string(), past: z.boolean() }),
  sentence: ({ date, past }) =>
    past ? say`is still listed after its sunset on ${code(date)}` : say`reaches its sunset on ${code(date)}`,
  check: ({ manifest, policy, today }) =>
    manifest.tools.flatMap((item): Violation<Sunset>[] => {
      const facts = findSunset(policy, item.name, today);
      if (!facts || Date.parse(facts.date) - Date.parse(today) > WARNING_MS) return [];
      return [{ item, facts, severity: facts.past ? undefined : 'low' }];
    }),
};
