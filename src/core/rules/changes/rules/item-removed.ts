import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { defineChangeRule, taking } from '../rule.js';

export const itemRemoved = defineChangeRule({
  id: 'item-removed',
  label: 'removed',
  impact: 'breaks',
  summary: 'A tool, prompt, resource template or app is gone.',
  facts: z.object({}),
  example: { before: taking({}), gives: ['removed breaks'] },
  match: ({ type, items }) => (type === 'item' && !items.after ? {} : undefined),
  sentence: () => say`no longer listed`,
});
