import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { namePlace, placeFacts } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';

export const parameterDeclared = defineChangeRule({
  id: 'parameter-declared',
  label: 'changed',
  impact: (difference) => (difference.type === 'declaration' && difference.declared ? 'grants' : 'breaks'),
  summary:
    'A property comes to be declared, which grants, or ceases to be, which breaks callers, while the schema accepts the same values.',
  facts: z.object({ parameter: placeFacts.parameter, declared: z.boolean() }),
  example: {
    before: taking({}, { additionalProperties: { type: 'string' } }),
    after: taking({ tag: { type: 'string' } }, { additionalProperties: { type: 'string' } }),
    gives: ['changed grants'],
  },
  match: (difference) =>
    difference.type === 'declaration' ? { parameter: difference.path ?? '', declared: difference.declared } : undefined,
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} is ${facts.declared ? say`now` : say`no longer`} declared`,
});
