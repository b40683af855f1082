import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameMember, nameParameter, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const parameterRemoved = defineChangeRule({
  id: 'parameter-removed',
  label: 'direction',
  impact: ({ part }) => (part === 'output' ? 'breaks' : 'direction'),
  summary: 'A parameter or a result field is gone, which breaks callers.',
  facts: z.object({ ...placeFacts, required: z.boolean() }),
  example: { before: taking({ page: { type: 'integer' } }), after: taking({}), gives: ['narrowed breaks'] },
  match(difference) {
    const found = matchDetail(difference, 'key-removed');
    return found && { ...found.place, required: found.detail.required };
  },
  sentence: (facts, occasion) =>
    say`${facts.required ? say`required` : say`optional`} ${nameMember(occasion)} ${nameParameter(facts.parameter)} is gone${describeWhen(facts)}`,
});
