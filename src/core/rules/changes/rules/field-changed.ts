import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';
import { describeValueChange, toValueFacts, valueFacts } from '../values.js';

const BINDING_FIELDS = new Set(['name', 'uriTemplate', 'arguments', 'execution']);

export const fieldChanged = defineChangeRule({
  id: 'field-changed',
  label: 'changed',
  impact: ({ part }) => (part === undefined || BINDING_FIELDS.has(part) ? 'breaks' : 'describes'),
  summary:
    'Any other field changes, also one that driftgate does not know. It breaks callers if they use that field in a call, as with `uriTemplate`.',
  facts: z.object({ field: z.string(), ...valueFacts }),
  example: { before: { _meta: { tier: 'free' } }, after: { _meta: { tier: 'paid' } }, gives: ['changed describes'] },
  match: (difference) =>
    difference.type === 'member' ? { field: difference.keys.join('.'), ...toValueFacts(difference) } : undefined,
  sentence: (facts) => describeValueChange(facts.field === '' ? say`the definition` : code(facts.field), facts),
});
