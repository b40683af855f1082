import * as z from 'zod/mini';
import { asList, getInputSchema, own, parsePointer, say } from '../../../model/index.js';
import { describeWhen, namePlace, placeFacts, toPlace } from '../place.js';
import { defineChangeRule, taking } from '../rule.js';
import { describeValueChange, toValueFacts, valueFacts } from '../values.js';

export const defaultChanged = defineChangeRule({
  id: 'default-changed',
  label: 'changed',
  spansParameters: true,
  impact({ part, path = '', items: { before } }) {
    const [name, ...inner] = parsePointer(path);
    const wasRequired =
      inner.length === 0 && asList(own(before && getInputSchema(before), 'required')).includes(name ?? null);
    return part === 'output' || wasRequired ? 'describes' : 'breaks';
  },
  summary: 'A `default` comes, goes or changes. That breaks callers if they could leave the parameter out.',
  facts: z.object({ ...placeFacts, ...valueFacts }),
  example: {
    before: taking({ dry_run: { default: true } }),
    after: taking({ dry_run: { default: false } }),
    gives: ['changed breaks'],
  },
  match: (difference) =>
    difference.type === 'keyword' && difference.keyword === 'default'
      ? { ...toPlace(difference.path, difference.when), ...toValueFacts(difference) }
      : undefined,
  sentence: (facts, occasion) =>
    say`${describeValueChange(say`the default of ${namePlace(facts, occasion)}`, facts)}${describeWhen(facts)}`,
});
