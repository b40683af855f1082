import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const shapeChanged = defineChangeRule({
  id: 'shape-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'An object with prescribed fields becomes any object, or the reverse.',
  facts: z.object(placeFacts),
  example: {
    before: taking({
      filter: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'], additionalProperties: false },
    }),
    after: taking({ filter: { type: 'object' } }),
    gives: ['widened grants'],
  },
  match: (difference) => matchDetail(difference, 'shape')?.place,
  sentence(facts, occasion) {
    const change =
      occasion.label === 'widened'
        ? say`had prescribed fields, and is now any object`
        : say`was any object, and now has prescribed fields`;
    return say`${namePlace(facts, occasion)} ${change}${describeWhen(facts)}`;
  },
});
