import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { describeWhen, namePlace, placeFacts, toPlace } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';
import { describeValueChange, toValueFacts, valueFacts } from '../values.js';

export const settingChanged = defineChangeRule({
  id: 'setting-changed',
  label: 'changed',
  spansParameters: true,
  impact: (difference) =>
    difference.type === 'keyword' && difference.keyword === 'x-mcp-header' && difference.after !== undefined
      ? 'grants'
      : 'describes',
  summary:
    'A keyword changes that rejects no value and yet has an effect, such as `deprecated` or a format that is not known. A new `x-mcp-header` grants, since it copies an argument into an HTTP header.',
  example: {
    before: taking({ page: {} }),
    after: taking({ page: { deprecated: true } }),
    gives: ['changed describes'],
  },
  facts: z.object({ ...placeFacts, keyword: z.string(), ...valueFacts }),
  match: (difference) =>
    difference.type === 'keyword' && difference.known
      ? { ...toPlace(difference.path, difference.when), keyword: difference.keyword, ...toValueFacts(difference) }
      : undefined,
  sentence: (facts, occasion) =>
    say`${describeValueChange(say`${code(facts.keyword)} of ${namePlace(facts, occasion)}`, facts)}${describeWhen(facts)}`,
});
