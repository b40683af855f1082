import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

export const itemRenamed = defineChangeRule({
  id: 'item-renamed',
  label: 'renamed',
  impact: 'breaks',
  summary:
    'One item is gone and one is new, and they have names of the same words, a description that no other item has, or the same parameters under a name that only gained or lost words. Its other changes are findings of their own.',
  facts: z.object({ from: z.string() }),
  example: { before: { name: 'get-report' }, after: { name: 'get_report' }, gives: ['renamed breaks'] },
  match: (difference) => (difference.type === 'name' ? { from: difference.before } : undefined),
  sentence: ({ from }) => say`was ${code(from)}`,
});
