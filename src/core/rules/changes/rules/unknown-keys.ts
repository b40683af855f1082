import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameDirection, namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const unknownKeys = defineChangeRule({
  id: 'unknown-keys',
  label: 'direction',
  spansParameters: true,
  impact: (difference) =>
    difference.type === 'schema' && difference.change.label === 'widened' ? 'grants' : 'direction',
  summary: 'An object comes to accept keys that it does not declare, which grants, or ceases to.',
  facts: z.object({ ...placeFacts, pattern: z.optional(z.string()) }),
  example: { before: taking({}, { additionalProperties: false }), after: taking({}), gives: ['widened grants'] },
  match(difference) {
    const found = matchDetail(difference, 'other-keys');
    return found && { ...found.place, pattern: found.detail.pattern };
  },
  sentence(facts, occasion) {
    const keys = facts.pattern === undefined ? say`unknown keys` : say`keys matching ${code(facts.pattern)}`;
    return say`${namePlace(facts, occasion)} now ${nameDirection(occasion)} ${keys}${describeWhen(facts)}`;
  },
});
