import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { matchHint } from '../hints.js';
import { defineChangeRule } from '../rule.js';

export const defaultHint = defineChangeRule({
  id: 'default-hint',
  label: 'equivalent',
  impact: 'none',
  summary: 'A hint is spelled out with the value that it has by default, or such a hint is left out.',
  facts: z.object({ spelledOut: z.boolean() }),
  example: { before: {}, after: { annotations: { readOnlyHint: false } }, gives: ['equivalent none'] },
  match(difference) {
    const change = matchHint(difference);
    return change && change.before === change.after
      ? { spelledOut: 'after' in difference && difference.after !== undefined }
      : undefined;
  },
  sentence: ({ spelledOut }) => (spelledOut ? say`a default hint is spelled out` : say`a default hint is left out`),
});
