import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { describeWhen, namePlace, placeFacts, toPlace } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';
import { describeValueChange, toValueFacts, valueFacts } from '../values.js';

export const unknownKeyword = defineChangeRule({
  id: 'unknown-keyword',
  label: 'unproven',
  impact: 'breaks',
  spansParameters: true,
  summary: "A keyword changes that driftgate or the schema's dialect does not know.",
  example: {
    before: taking({ id: { 'x-scope': 'own' } }),
    after: taking({ id: { 'x-scope': 'all' } }),
    gives: ['unproven breaks'],
  },
  facts: z.object({ ...placeFacts, keyword: z.string(), ...valueFacts }),
  match: (difference) =>
    difference.type === 'keyword' && !difference.known
      ? { ...toPlace(difference.path, difference.when), keyword: difference.keyword, ...toValueFacts(difference) }
      : undefined,
  sentence: (facts, occasion) =>
    say`${describeValueChange(say`${code(facts.keyword)} of ${namePlace(facts, occasion)}`, facts)}${describeWhen(facts)}, and the effect of that keyword is unknown`,
});
