import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { CAUSES } from '../../../schema/index.js';
import { describeCause } from '../../causes.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const undecided = defineChangeRule({
  id: 'undecided',
  label: 'unproven',
  impact: 'breaks',
  spansParameters: true,
  summary: 'A schema changed, and a direction could be neither shown nor ruled out.',
  facts: z.object({ ...placeFacts, cause: z.object({ kind: z.enum(CAUSES), subject: z.optional(z.string()) }) }),
  example: {
    before: taking({ id: { type: 'string' } }),
    after: taking({ id: { type: 'string', $ref: '#/$defs/gone' } }),
    gives: ['unproven breaks'],
  },
  match(difference) {
    const found = matchDetail(difference, 'undecided');
    return found && { ...found.place, cause: found.detail.cause };
  },
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} changed, and the effect is unproven: ${describeCause(facts.cause)}${describeWhen(facts)}`,
});
