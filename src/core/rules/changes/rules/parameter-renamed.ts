import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameMember, nameParameter, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const parameterRenamed = defineChangeRule({
  id: 'parameter-renamed',
  label: 'direction',
  impact: ({ part }) => (part === 'output' ? 'breaks' : 'direction'),
  summary: 'A parameter or a result field has a new name. That is one finding in each direction, shown as one row.',
  facts: z.object({ ...placeFacts, from: z.string() }),
  example: {
    before: taking({ userId: { type: 'string' } }),
    after: taking({ user_id: { type: 'string' } }),
    gives: ['widened grants', 'narrowed breaks'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-renamed');
    return found && { ...found.place, from: found.detail.from };
  },
  sentence: (facts, occasion) =>
    say`${nameMember(occasion)} ${nameParameter(facts.from)} is now ${nameParameter(facts.parameter)}${describeWhen(facts)}`,
});
