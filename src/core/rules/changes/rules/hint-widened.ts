import * as z from 'zod/mini';
import { words } from '../../../model/index.js';
import { GRANTING_HINTS, matchHint } from '../hints.js';
import { defineChangeRule } from '../rule.js';

const SENTENCES = {
  readOnlyHint: 'no longer marked read-only',
  destructiveHint: 'may now be destructive',
  openWorldHint: 'may now reach the outside world',
};

export const hintWidened = defineChangeRule({
  id: 'hint-widened',
  label: 'widened',
  impact: 'grants',
  summary: 'A hint grants more: the tool is no longer read-only, may be destructive, or may reach the outside world.',
  facts: z.object({ hint: z.enum(GRANTING_HINTS) }),
  example: { before: { annotations: { readOnlyHint: true } }, after: {}, gives: ['widened grants'] },
  match(difference) {
    const change = matchHint(difference);
    const hint = GRANTING_HINTS.find((name) => name === change?.hint);
    return hint && change && change.before === !change.default ? { hint } : undefined;
  },
  sentence: ({ hint }) => words(SENTENCES[hint]),
});
