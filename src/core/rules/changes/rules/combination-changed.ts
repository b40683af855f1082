import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameDirection, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const combinationChanged = defineChangeRule({
  id: 'combination-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'Other values are accepted, and no single parameter accounts for it. The example call shows one.',
  facts: z.object({ ...placeFacts, of: z.enum(['keys', 'values']) }),
  example: {
    before: taking({ id: {}, name: {} }, { anyOf: [{ required: ['id'] }, { required: ['name'] }] }),
    after: taking({ id: {}, name: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'combination');
    return found && { ...found.place, of: found.detail.of };
  },
  sentence(facts, occasion) {
    const what = facts.of === 'keys' ? say`keys` : say`a combination of values`;
    const was = occasion.label === 'widened' ? say`rejected` : say`accepted`;
    return say`${namePlace(facts, occasion)} now ${nameDirection(occasion)} ${what} that it ${was}${describeWhen(facts)}`;
  },
});
