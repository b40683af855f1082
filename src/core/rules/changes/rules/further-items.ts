import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameDirection, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const furtherItems = defineChangeRule({
  id: 'further-items',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A list comes to accept items after those that it spells out, or ceases to.',
  facts: z.object(placeFacts),
  example: {
    before: taking({ pair: { type: 'array', prefixItems: [{ type: 'string' }], items: false } }),
    after: taking({ pair: { type: 'array', prefixItems: [{ type: 'string' }] } }),
    gives: ['widened grants'],
  },
  match: (difference) => matchDetail(difference, 'other-items')?.place,
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} now ${nameDirection(occasion)} further items${describeWhen(facts)}`,
});
