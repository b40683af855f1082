import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { matchHint } from '../hints.js';
import { defineChangeRule } from '../rule.js';
import { describeValueChange, toValueFacts, valueFacts } from '../values.js';

const CLAIMS = new Map([
  ['readOnlyHint true', say`now marked read-only`],
  ['destructiveHint false', say`now marked as not destructive`],
  ['openWorldHint false', say`now marked as closed to the outside world`],
]);

export const hintChanged = defineChangeRule({
  id: 'hint-changed',
  label: 'changed',
  impact(difference) {
    const change = matchHint(difference);
    return change?.hint === 'taskSupport' && change.after !== 'optional' ? 'breaks' : 'describes';
  },
  summary:
    'A hint claims less, or another hint changes. It breaks callers if a way to call the tool, with or without a task, is gone.',
  facts: z.object({ hint: z.string(), ...valueFacts }),
  example: { before: {}, after: { annotations: { readOnlyHint: true } }, gives: ['changed describes'] },
  match(difference) {
    const change = matchHint(difference);
    return change && { hint: change.hint, ...toValueFacts(change) };
  },
  sentence: (facts) =>
    CLAIMS.get(`${facts.hint} ${JSON.stringify(facts.after)}`) ?? describeValueChange(code(facts.hint), facts),
});
