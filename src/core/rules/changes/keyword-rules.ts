import * as z from 'zod/mini';
import { asList, code, getInputSchema, own, parsePointer, say } from '../../model/index.js';
import { CAUSES } from '../../schema/index.js';
import { describeCause } from '../rule.js';
import { defineChangeRule, describeWhen, matchDetail, namePlace, placeFacts, taking, toPlace } from './rule.js';
import { describeValueChange, toValueFacts, valueFacts } from './values.js';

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

export const undecided = defineChangeRule({
  id: 'undecided',
  label: 'unproven',
  impact: 'breaks',
  spansParameters: true,
  summary: 'A schema changed, and a direction could be neither shown nor ruled out.',
  facts: z.object({ ...placeFacts, cause: z.object({ kind: z.enum(CAUSES), subject: z.optional(z.string()) }) }),
  example: {
    before: taking({ id: { type: 'string' } }),
    after: taking({ id: { type: 'string', $ref: '#/$defs/gone' } }),
    gives: ['unproven breaks'],
  },
  match(difference) {
    const found = matchDetail(difference, 'undecided');
    return found && { ...found.place, cause: found.detail.cause };
  },
  sentence: (facts, occasion) =>
    say`${namePlace(facts, occasion)} changed, and the effect is unproven: ${describeCause(facts.cause)}${describeWhen(facts)}`,
});
