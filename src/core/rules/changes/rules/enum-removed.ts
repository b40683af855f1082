import * as z from 'zod/mini';
import { describeReplacement, listsValues, outlineShape } from '../outline.js';
import { matchDetail, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const enumRemoved = defineChangeRule({
  id: 'enum-removed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A closed set of values is opened.',
  example: {
    before: taking({ format: { enum: ['csv', 'pdf'] } }),
    after: taking({ format: { type: 'string' } }),
    gives: ['widened grants'],
  },
  facts: z.object({ ...placeFacts, before: outlineShape, after: outlineShape }),
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, gained, lost } = found.detail;
    return listsValues(lost) && gained.ranges.length > 0 && !listsValues(gained)
      ? { ...found.place, before, after }
      : undefined;
  },
  sentence: describeReplacement,
});
