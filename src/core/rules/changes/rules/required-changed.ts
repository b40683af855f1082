import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const requiredChanged = defineChangeRule({
  id: 'required-changed',
  label: 'direction',
  impact: 'direction',
  summary: 'A parameter or a result field was optional and is required, or the reverse.',
  facts: z.object({ ...placeFacts, required: z.boolean() }),
  example: {
    before: taking({ owner: {} }, { required: ['owner'] }),
    after: taking({ owner: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-required');
    return found && { ...found.place, required: found.detail.required };
  },
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} is ${facts.required ? say`now` : say`no longer`} required${describeWhen(facts)}`,
});
