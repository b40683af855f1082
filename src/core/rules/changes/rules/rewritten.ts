import * as z from 'zod/mini';
import { code, say, words } from '../../../model/index.js';
import { defineChangeRule, taking } from '../rule.js';

export const rewritten = defineChangeRule({
  id: 'rewritten',
  label: 'equivalent',
  impact: 'none',
  summary:
    'A field is written differently and is proven to mean the same, as when a `$ref` is inlined or a generated `title` comes or goes.',
  facts: z.object({ field: z.string() }),
  example: {
    before: taking({ id: { type: ['string', 'null'] } }),
    after: taking({ id: { anyOf: [{ type: 'string' }, { type: 'null' }] } }),
    gives: ['equivalent none'],
  },
  match: ({ type, part = '' }) => (type === 'spelling' ? { field: part } : undefined),
  sentence: ({ field }) =>
    say`${field === 'input' || field === 'output' ? say`the ${words(field)} schema` : code(field)} is written differently, with the same meaning`,
});
