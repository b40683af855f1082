import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

export const capabilityChanged = defineChangeRule({
  id: 'capability-changed',
  label: 'changed',
  impact: (difference) => ('after' in difference && difference.after !== undefined ? 'grants' : 'breaks'),
  summary: 'The server declares a further capability, which grants, or drops one, which breaks callers.',
  facts: z.object({ capability: z.string(), declared: z.boolean() }),
  example: {
    kind: 'server',
    before: { capabilities: {} },
    after: { capabilities: { logging: {} } },
    gives: ['changed grants'],
  },
  match(difference) {
    if (difference.kind !== 'server' || difference.type !== 'member') return undefined;
    const {
      keys: [section, capability, ...inner],
      before,
      after,
    } = difference;
    if (section !== 'capabilities' || capability === undefined || inner.length > 0) return undefined;
    return before === undefined || after === undefined ? { capability, declared: after !== undefined } : undefined;
  },
  sentence: ({ capability, declared }) =>
    say`${declared ? say`now` : say`no longer`} declares the capability ${code(capability)}`,
});
