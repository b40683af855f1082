import * as z from 'zod/mini';
import { list, say } from '../../../model/index.js';
import { describeWhen, matchDetail, nameParameter, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const dependencyChanged = defineChangeRule({
  id: 'dependency-changed',
  label: 'direction',
  impact: 'direction',
  summary: 'A parameter comes to need another beside it, or ceases to.',
  facts: z.object({ ...placeFacts, given: z.array(z.string()), needed: z.array(z.string()) }),
  example: {
    before: taking({ force: {}, reason: {} }, { dependentRequired: { force: ['reason'] } }),
    after: taking({ force: {}, reason: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'dependency');
    return found && { ...found.place, given: found.detail.given, needed: found.detail.needed };
  },
  sentence(facts, { label }) {
    const verb = label === 'widened' ? say`no longer needs` : say`now needs`;
    return say`${list(facts.given.map(nameParameter))} ${verb} ${list(facts.needed.map(nameParameter))} beside it${describeWhen(facts)}`;
  },
});
