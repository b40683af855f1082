import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const parameterAllowed = defineChangeRule({
  id: 'parameter-allowed',
  label: 'direction',
  impact: (difference) => (matchDetail(difference, 'key-allowed')?.detail.allowed ? 'grants' : 'breaks'),
  summary: 'A key that was forbidden is allowed, which grants, or the reverse, which breaks callers.',
  facts: z.object({ ...placeFacts, allowed: z.boolean() }),
  example: {
    before: taking({}, { not: { required: ['admin'] }, properties: { admin: false } }),
    after: taking({}, { additionalProperties: { type: 'boolean' } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-allowed');
    return found && { ...found.place, allowed: found.detail.allowed };
  },
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} is ${facts.allowed ? say`now` : say`no longer`} allowed${describeWhen(facts)}`,
});
