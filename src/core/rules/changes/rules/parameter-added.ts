import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameMember, nameParameter, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const parameterAdded = defineChangeRule({
  id: 'parameter-added',
  label: 'direction',
  impact: (difference) =>
    difference.type === 'schema' && difference.change.label === 'widened' ? 'grants' : 'direction',
  summary: 'A new parameter or result field. Either grants, and a required parameter also breaks callers.',
  facts: z.object({ ...placeFacts, required: z.boolean() }),
  example: { before: taking({}), after: taking({ overwrite: { type: 'boolean' } }), gives: ['widened grants'] },
  match(difference) {
    const found = matchDetail(difference, 'key-added');
    return found && { ...found.place, required: found.detail.required };
  },
  sentence: (facts, occasion) =>
    say`new ${facts.required ? say`required` : say`optional`} ${nameMember(occasion)} ${nameParameter(facts.parameter)}${describeWhen(facts)}`,
});
