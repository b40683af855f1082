import * as z from 'zod/mini';
import {
  asList,
  code,
  getDescription,
  getInputSchema,
  type Item,
  type Json,
  own,
  parsePointer,
  sameJson,
  say,
} from '../../model/index.js';
import { CAUSES } from '../../schema/index.js';
import type { Difference } from '../../signals/index.js';
import { describeCause } from '../rule.js';
import {
  defineChangeRule,
  describeWhen,
  findSchemas,
  matchDetail,
  namePlace,
  placeFacts,
  taking,
  toPlace,
} from './rule.js';
import { describeValueChange, toText, toValueFacts, valueFacts } from './values.js';

const MAX_STATED_DEFAULT = 200;

/** Whether an item's prose gives `value` as the default of the parameter, as in "Defaults to 30" or "`asc` (default)". */
function statesDefault(difference: Difference, item: Item | undefined, value: Json): boolean {
  const text = toText(value);
  if (!item || text.length > MAX_STATED_DEFAULT) return false;
  const name = parsePointer(difference.path ?? '').at(-1);
  // A docstring describes each parameter on a line that starts with its name.
  const lines = getDescription(item)
    .split('\n')
    .filter((line) => /\w+/.exec(line)?.[0] === name);
  const descriptions = findSchemas(difference, item).map(({ description }) => toText(description));
  const quoted = text === '' ? `(?:''|"")` : `['"\`]?${text.replace(/\W/g, '\\$&')}['"\`]?`;
  const after = `\\bdefault(?:s|ing)?(?: value)?(?: is| to| of)? ?[:=]? ?${quoted}(?![\\w-]|[.,]\\d)`;
  const before = `(?<![\\w.,-])${quoted}(?: \\((?:the )?default\\)| by default| is the default)`;
  const statement = new RegExp(`${after}|${before}`, 'i');
  return [...descriptions, ...lines].some((prose) => statement.test(prose));
}

/** Whether a caller who leaves the parameter out may now get another value than before. */
function altersOmission(difference: Difference): boolean {
  if (difference.type !== 'keyword' || difference.part === 'output') return false;
  const { before, after, items, path = '' } = difference;
  if (before !== undefined && after !== undefined) return true;
  // The default `null` says no more than that the parameter is optional.
  const value = before ?? after ?? null;
  if (value === null || statesDefault(difference, before === undefined ? items.before : items.after, value))
    return false;
  const [name = null, ...inner] = parsePointer(path);
  const required = asList(own(items.before && getInputSchema(items.before), 'required'));
  return before !== undefined || inner.length > 0 || !required.includes(name);
}

export const defaultChanged = defineChangeRule({
  id: 'default-changed',
  label: 'changed',
  spansParameters: true,
  impact: (difference) => (altersOmission(difference) ? 'breaks' : 'describes'),
  summary:
    'A `default` comes, goes or changes. That breaks callers who leave the parameter out, unless it only spells out `null` or the default that the description states.',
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
  sentence: (facts, context) =>
    say`${describeValueChange(say`the default of ${namePlace(facts, context)}`, facts)}${describeWhen(facts)}`,
});

/** Whether an input schema that said nothing of its keys now says that it has none. */
function gainsEmptyProperties({ part, path, items }: Difference): boolean {
  const [before, after] = [items.before, items.after].map((item) => item && getInputSchema(item));
  const wasSilent = ['properties', 'additionalProperties', 'unevaluatedProperties'].every(
    (key) => own(before, key) === undefined,
  );
  return part === 'input' && path === '' && wasSilent && sameJson(own(after, 'properties'), {});
}

export const opennessChanged = defineChangeRule({
  id: 'openness-changed',
  label: 'changed',
  spansParameters: true,
  impact(difference) {
    if (difference.part === 'output' || gainsEmptyProperties(difference)) return 'describes';
    return difference.type === 'keyword' && difference.after ? 'grants' : 'breaks';
  },
  summary:
    'An object comes to say that it takes undeclared keys, which grants, or ceases to. A validator takes such keys either way, but a model and the guard go by what the schema says.',
  example: {
    before: taking({ id: {} }),
    after: taking({ id: {} }, { additionalProperties: true }),
    gives: ['changed grants'],
  },
  facts: z.object({ ...placeFacts, open: z.boolean(), empty: z.optional(z.boolean()) }),
  match: (difference) =>
    difference.type === 'keyword' && difference.keyword === 'additionalProperties'
      ? {
          ...toPlace(difference.path, difference.when),
          open: difference.after === true,
          empty: gainsEmptyProperties(difference) || undefined,
        }
      : undefined,
  sentence: (facts, context) =>
    facts.empty
      ? say`the input schema now spells out that it has no parameters`
      : say`${namePlace(facts, context)} is ${facts.open ? say`now` : say`no longer`} described as open to undeclared keys${describeWhen(facts)}`,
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
    'A keyword changes that a model or a client reads, while a validator accepts the same values: `deprecated`, a format that is not known, a value of an open `enum`, or a `$ref` to another name. A new `x-mcp-header` grants, since it copies an argument into an HTTP header.',
  example: {
    before: taking({ page: {} }),
    after: taking({ page: { deprecated: true } }),
    gives: ['changed describes'],
  },
  facts: z.object({ ...placeFacts, keyword: z.string(), ...valueFacts, besideFormat: z.optional(z.boolean()) }),
  match(difference) {
    if (difference.type !== 'keyword' || !difference.known) return undefined;
    const { keyword, before, path, when } = difference;
    const isNewPattern = keyword === 'pattern' && before === undefined;
    const besideFormat = (isNewPattern && findSchemas(difference).some(({ format }) => format)) || undefined;
    return { ...toPlace(path, when), keyword, ...toValueFacts(difference), besideFormat };
  },
  sentence(facts, context) {
    const place = namePlace(facts, context);
    const change = facts.besideFormat
      ? say`${place} must now also match a pattern`
      : describeValueChange(say`${code(facts.keyword)} of ${place}`, facts);
    return say`${change}${describeWhen(facts)}`;
  },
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
  sentence: (facts, context) =>
    say`${describeValueChange(say`${code(facts.keyword)} of ${namePlace(facts, context)}`, facts)}${describeWhen(facts)}, and the effect of that keyword is unknown`,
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
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} changed, and the effect is unproven: ${describeCause(facts.cause)}${describeWhen(facts)}`,
});
