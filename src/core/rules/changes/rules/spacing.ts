import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

const squeeze = (text: string): string => text.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');

export const spacing = defineChangeRule({
  id: 'spacing',
  label: 'equivalent',
  impact: 'none',
  summary: 'Prose differs only in its spaces and line breaks.',
  facts: z.object({}),
  example: {
    before: { description: 'Reads\n    a report.' },
    after: { description: 'Reads\na report.' },
    gives: ['equivalent none'],
  },
  match: (difference) =>
    difference.type === 'text' && squeeze(difference.before) === squeeze(difference.after) ? {} : undefined,
  sentence: () => say`only the spacing of some prose differs`,
});
