import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { allowsAnything, countOptions, describeOutline, describeReplacement, outlineShape } from '../outline.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const typeChanged = defineChangeRule({
  id: 'type-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A place allows further types of value, fewer, or others.',
  facts: z.object({
    ...placeFacts,
    /** With `partial`, `before` holds only what was lost, and `after` only what was gained. */
    before: outlineShape,
    after: outlineShape,
    partial: z.boolean(),
  }),
  example: {
    before: taking({ id: { type: 'string' } }),
    after: taking({ id: { type: ['string', 'null'] } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, lost, gained } = found.detail;
    const partial =
      countOptions(lost) * countOptions(gained) === 0 && !allowsAnything(before) && !allowsAnything(after);
    return { ...found.place, ...(partial ? { before: lost, after: gained } : { before, after }), partial };
  },
  sentence(facts, occasion) {
    const { before, after, partial } = facts;
    if (!partial) return describeReplacement(facts, occasion);
    const change =
      countOptions(after) > 0
        ? say`can now also be ${describeOutline(after)}`
        : countOptions(before) > 0
          ? say`can no longer be ${describeOutline(before)}`
          : say`allows other values than before`;
    return say`${namePlace(facts, occasion)} ${change}${describeWhen(facts)}`;
  },
});
