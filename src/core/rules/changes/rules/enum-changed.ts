import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { listsValues, scalarsShape } from '../outline.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';
import { describeListChange } from '../values.js';

export const enumChanged = defineChangeRule({
  id: 'enum-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A closed set of values gains or loses some.',
  facts: z.object({ ...placeFacts, gained: scalarsShape, lost: scalarsShape }),
  example: {
    before: taking({ format: { enum: ['csv'] } }),
    after: taking({ format: { enum: ['csv', 'pdf'] } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { gained, lost } = found.detail;
    const onlyValues = gained.ranges.length + lost.ranges.length === 0 && (listsValues(gained) || listsValues(lost));
    return onlyValues ? { ...found.place, gained: gained.values, lost: lost.values } : undefined;
  },
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} ${describeListChange(say`allows`, facts)}${describeWhen(facts)}`,
});
