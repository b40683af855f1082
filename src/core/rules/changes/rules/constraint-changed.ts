import * as z from 'zod/mini';
import { sameJson, say } from '../../../model/index.js';
import type { Condition, Range } from '../../../schema/index.js';
import { conditionsShape, countOptions, describeConditions, describeRange, typeShape } from '../outline.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

function listOwnConditions(range: Range, other: Range): Condition[] {
  return range.conditions.filter((condition) => !other.conditions.some((twin) => sameJson(condition, twin)));
}

export const constraintChanged = defineChangeRule({
  id: 'constraint-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary:
    'A limit on values of one type comes, goes or changes: a bound, a length, a pattern, a format, a multiple or uniqueness.',
  facts: z.object({ ...placeFacts, type: typeShape, lost: conditionsShape, gained: conditionsShape }),
  example: {
    before: taking({ limit: { type: 'integer', maximum: 100 } }),
    after: taking({ limit: { type: 'integer' } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found || countOptions(found.detail.lost) !== 1 || countOptions(found.detail.gained) !== 1) return undefined;
    const [[old], [next]] = [found.detail.lost.ranges, found.detail.gained.ranges];
    if (!old || old.type !== next?.type) return undefined;
    const [lost, gained] = [listOwnConditions(old, next), listOwnConditions(next, old)];
    return lost.length + gained.length > 0 ? { ...found.place, type: old.type, lost, gained } : undefined;
  },
  sentence(facts, occasion) {
    const { type, lost, gained } = facts;
    const [was, now] = [
      describeConditions({ type, conditions: lost }),
      describeConditions({ type, conditions: gained }),
    ];
    const change =
      gained.length === 0
        ? say`was ${describeRange({ type, conditions: lost })}, and that limit is gone`
        : lost.length === 0
          ? say`must now be ${describeRange({ type, conditions: gained })}`
          : say`was ${was}, and is now ${now}`;
    return say`${namePlace(facts, occasion)} ${change}${describeWhen(facts)}`;
  },
});
