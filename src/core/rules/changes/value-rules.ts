import * as z from 'zod/mini';
import { list, type Sentence, sameJson, say, words } from '../../model/index.js';
import type { Condition, Range } from '../../schema/index.js';
import {
  allowsAnything,
  conditionsShape,
  countOptions,
  describeDemands,
  describeOutline,
  describeReplacement,
  listsValues,
  NOUNS,
  outlineShape,
  scalarsShape,
  typeShape,
} from './outline.js';
import {
  defineChangeRule,
  describeWhen,
  matchDetail,
  nameDirection,
  nameParameter,
  namePlace,
  placeFacts,
  taking,
} from './rule.js';
import { describeListChange } from './values.js';

export const furtherItems = defineChangeRule({
  id: 'further-items',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A list comes to accept items after those that it spells out, or ceases to.',
  facts: z.object(placeFacts),
  example: {
    before: taking({ pair: { type: 'array', prefixItems: [{ type: 'string' }], items: false } }),
    after: taking({ pair: { type: 'array', prefixItems: [{ type: 'string' }] } }),
    gives: ['widened grants'],
  },
  match: (difference) => matchDetail(difference, 'other-items')?.place,
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} now ${nameDirection(context)} further items${describeWhen(facts)}`,
});

export const shapeChanged = defineChangeRule({
  id: 'shape-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'An object with prescribed fields becomes any object, or the reverse.',
  facts: z.object(placeFacts),
  example: {
    before: taking({
      filter: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'], additionalProperties: false },
    }),
    after: taking({ filter: { type: 'object' } }),
    gives: ['widened grants'],
  },
  match: (difference) => matchDetail(difference, 'shape')?.place,
  sentence(facts, context) {
    const change =
      context.label === 'widened'
        ? say`had prescribed fields, and is now any object`
        : say`was any object, and now has prescribed fields`;
    return say`${namePlace(facts, context)} ${change}${describeWhen(facts)}`;
  },
});

export const enumChanged = defineChangeRule({
  id: 'enum-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A closed set of values gains or loses some.',
  facts: z.object({ ...placeFacts, gained: scalarsShape, lost: scalarsShape }),
  example: {
    before: taking({ format: { enum: ['csv'] } }),
    after: taking({ format: { enum: ['csv', 'pdf'] } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { gained, lost } = found.detail;
    const onlyValues = gained.ranges.length + lost.ranges.length === 0 && (listsValues(gained) || listsValues(lost));
    return onlyValues ? { ...found.place, gained: gained.values, lost: lost.values } : undefined;
  },
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} ${describeListChange(say`allows`, facts)}${describeWhen(facts)}`,
});

export const enumRemoved = defineChangeRule({
  id: 'enum-removed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A closed set of values is opened.',
  example: {
    before: taking({ format: { enum: ['csv', 'pdf'] } }),
    after: taking({ format: { type: 'string' } }),
    gives: ['widened grants'],
  },
  facts: z.object({ ...placeFacts, before: outlineShape, after: outlineShape }),
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, gained, lost } = found.detail;
    return listsValues(lost) && gained.ranges.length > 0 && !listsValues(gained)
      ? { ...found.place, before, after }
      : undefined;
  },
  sentence: describeReplacement,
});

export const enumAdded = defineChangeRule({
  id: 'enum-added',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A range of values becomes a closed set.',
  example: {
    before: taking({ format: { type: 'string' } }),
    after: taking({ format: { enum: ['csv', 'pdf'] } }),
    gives: ['narrowed breaks'],
  },
  facts: z.object({ ...placeFacts, before: outlineShape, after: outlineShape }),
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, gained, lost } = found.detail;
    return listsValues(gained) && lost.ranges.length > 0 && !listsValues(lost)
      ? { ...found.place, before, after }
      : undefined;
  },
  sentence: describeReplacement,
});

function listOwnConditions(range: Range, other: Range): Condition[] {
  return range.conditions.filter((condition) => !other.conditions.some((twin) => sameJson(condition, twin)));
}

export const constraintChanged = defineChangeRule({
  id: 'constraint-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary:
    'A limit on values of one type comes, goes or changes: a bound, a length, a pattern, a format, a multiple or uniqueness.',
  facts: z.object({
    ...placeFacts,
    type: typeShape,
    lost: conditionsShape,
    gained: conditionsShape,
    /** The place also takes values of another type, not counting `null`. */
    amongOthers: z.optional(z.boolean()),
    /** Only a pattern came or went, beside a format that stays. */
    besideFormat: z.optional(z.boolean()),
  }),
  example: {
    before: taking({ limit: { type: 'integer', maximum: 100 } }),
    after: taking({ limit: { type: 'integer' } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found || countOptions(found.detail.lost) !== 1 || countOptions(found.detail.gained) !== 1) return undefined;
    const [old] = found.detail.lost.ranges;
    const [next] = found.detail.gained.ranges;
    if (!old || old.type !== next?.type) return undefined;
    const [lost, gained] = [listOwnConditions(old, next), listOwnConditions(next, old)];
    if (lost.length + gained.length === 0) return undefined;
    const { values, ranges } = found.detail.after;
    const amongOthers = ranges.length > 1 || values.some((value) => value !== null) || undefined;
    const [only, ...others] = [...lost, ...gained];
    const isPattern = only?.kind === 'pattern' && !only.negated && others.length === 0;
    const besideFormat = (isPattern && next.conditions.some(({ kind }) => kind === 'format')) || undefined;
    return { ...found.place, type: old.type, lost, gained, amongOthers, besideFormat };
  },
  sentence(facts, context) {
    const { type, lost, gained, amongOthers, besideFormat } = facts;
    // zod 4 writes a pattern beside each format. Such a pattern goes unnamed, so that they all share a row.
    const describe = (conditions: Condition[]): Sentence =>
      besideFormat ? say`match a pattern` : describeDemands({ type, conditions });
    const [was, now] = [describe(lost), describe(gained)];
    const demand =
      gained.length === 0
        ? say`no longer has to ${was}`
        : lost.length === 0
          ? say`must now ${besideFormat ? say`also ` : []}${now}`
          : say`had to ${was}, and must now ${now}`;
    const change = amongOthers ? say`${demand}, if it is ${words(NOUNS[type])}` : demand;
    return say`${namePlace(facts, context)} ${change}${describeWhen(facts)}`;
  },
});

export const typeChanged = defineChangeRule({
  id: 'type-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'A place allows further types of value, fewer, or others.',
  facts: z.object({
    ...placeFacts,
    /** With `partial`, `before` holds only what was lost, and `after` only what was gained. */
    before: outlineShape,
    after: outlineShape,
    partial: z.boolean(),
  }),
  example: {
    before: taking({ id: { type: 'string' } }),
    after: taking({ id: { type: ['string', 'null'] } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'values');
    if (!found) return undefined;
    const { before, after, lost, gained } = found.detail;
    const partial =
      countOptions(lost) * countOptions(gained) === 0 && !allowsAnything(before) && !allowsAnything(after);
    return { ...found.place, ...(partial ? { before: lost, after: gained } : { before, after }), partial };
  },
  sentence(facts, context) {
    const { before, after, partial } = facts;
    if (!partial) return describeReplacement(facts, context);
    const change =
      countOptions(after) > 0
        ? say`can now also be ${describeOutline(after)}`
        : countOptions(before) > 0
          ? say`can no longer be ${describeOutline(before)}`
          : say`allows other values than before`;
    return say`${namePlace(facts, context)} ${change}${describeWhen(facts)}`;
  },
});

export const combinationChanged = defineChangeRule({
  id: 'combination-changed',
  label: 'direction',
  impact: 'direction',
  spansParameters: true,
  summary: 'Other values are accepted, and no single parameter accounts for it. The example call shows one.',
  facts: z.object({ ...placeFacts, of: z.enum(['keys', 'values']), members: z.optional(z.array(z.string())) }),
  example: {
    before: taking({ id: {}, name: {} }, { anyOf: [{ required: ['id'] }, { required: ['name'] }] }),
    after: taking({ id: {}, name: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'combination');
    return found && { ...found.place, of: found.detail.of, members: found.detail.members };
  },
  sentence(facts, context) {
    const { of, members = [] } = facts;
    const combined = members.length > 1 ? list(members.map(nameParameter)) : say`values`;
    const what = of === 'keys' ? say`keys` : say`a combination of ${combined}`;
    return say`${namePlace(facts, context)} now ${nameDirection(context)} ${what} that it did not before${describeWhen(facts)}`;
  },
});
