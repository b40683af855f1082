import * as z from 'zod/mini';
import { own, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

export const outputDeclared = defineChangeRule({
  id: 'output-declared',
  label: 'changed',
  impact: ({ items }) => (own(items.after?.definition, 'outputSchema') === undefined ? 'breaks' : 'describes'),
  summary: 'A tool comes to declare an output schema, which describes, or ceases to, which breaks callers.',
  facts: z.object({ declared: z.boolean() }),
  example: { before: { outputSchema: { type: 'object' } }, after: {}, gives: ['changed breaks'] },
  match: (difference) =>
    difference.type === 'member' && difference.kind === 'tool' && difference.keys[0] === 'outputSchema'
      ? { declared: difference.after !== undefined }
      : undefined,
  sentence: ({ declared }) => say`${declared ? say`now` : say`no longer`} declares an output schema`,
});
