import * as z from 'zod/mini';
import { describeReplacement, listsValues, outlineShape } from '../outline.js';
import { matchDetail, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const enumAdded = defineChangeRule({
  id: 'enum-added',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A range of values becomes a closed set.',
  example: {
    before: taking({ format: { type: 'string' } }),
    after: taking({ format: { enum: ['csv', 'pdf'] } }),
    gives: ['narrowed breaks'],
  },
  facts: z.object({ ...placeFacts, before: outlineShape, after: outlineShape }),
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, gained, lost } = found.detail;
    return listsValues(gained) && lost.ranges.length > 0 && !listsValues(lost)
      ? { ...found.place, before, after }
      : undefined;
  },
  sentence: describeReplacement,
});
