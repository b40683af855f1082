import * as z from 'zod/mini';
import {
  amount,
  code,
  codes,
  isNumber,
  type JsonNumber,
  join,
  list,
  type Sentence,
  say,
  words,
} from '../../model/index.js';
import type { Condition, Outline, Range } from '../../schema/index.js';
import type { MessageContext } from '../rule.js';
import { describeWhen, namePlace, type ParameterPlace } from './rule.js';

const side = z.enum(['min', 'max']);
const digits = z.optional(z.string().check(z.regex(/^-?\d+$/)));
const negated = z.boolean();
export const scalarsShape = z.array(z.union([z.null(), z.boolean(), z.custom<JsonNumber>(isNumber), z.string()]));
export const typeShape = z.enum(['boolean', 'integer', 'number', 'string', 'array', 'object']);

export const conditionsShape: z.ZodMiniType<Condition[]> = z.array(
  z.union([
    z.object({ kind: z.literal('bound'), side, limit: z.number(), digits, exclusive: z.boolean() }),
    z.object({ kind: z.enum(['size', 'contains']), side, limit: z.number() }),
    z.object({ kind: z.literal('multiple'), of: z.number(), digits, negated }),
    z.object({ kind: z.literal('pattern'), source: z.string(), negated }),
    z.object({ kind: z.literal('format'), name: z.string(), negated }),
    z.object({ kind: z.literal('unique'), negated }),
    z.object({ kind: z.literal('excluded'), values: scalarsShape }),
    z.object({ kind: z.literal('other') }),
  ]),
);

export const outlineShape: z.ZodMiniType<Outline> = z.object({
  values: scalarsShape,
  ranges: z.array(z.object({ type: typeShape, conditions: conditionsShape })),
});

const UNITS: Partial<Record<Range['type'], string>> = { string: 'character', array: 'item', object: 'key' };
const BOUNDS = { min: ['at least', 'above'], max: ['at most', 'below'] } as const;
export const NOUNS = {
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  string: 'a string',
  array: 'a list',
  object: 'an object',
};
/** Longer patterns are unreadable in a row, and the full diff holds them. */
const MAX_PATTERN_LENGTH = 60;

/** A condition as an attribute, such as "at most 100". */
function describeCondition(condition: Condition, type: Range['type']): Sentence {
  const not = 'negated' in condition && condition.negated ? say`not ` : [];
  switch (condition.kind) {
    case 'bound':
      return say`${words(BOUNDS[condition.side][condition.exclusive ? 1 : 0])} ${words(condition.digits ?? String(condition.limit))}`;
    case 'size':
      return say`${words(BOUNDS[condition.side][0])} ${amount(condition.limit, UNITS[type])}`;
    case 'contains':
      return say`${words(BOUNDS[condition.side][0])} ${amount(condition.limit, 'matching item')}`;
    case 'multiple':
      return say`${not}a multiple of ${words(condition.digits ?? String(condition.of))}`;
    case 'pattern':
      return say`${not}matching ${namePattern(condition.source)}`;
    case 'format':
      return say`${not}in the format ${code(condition.name)}`;
    case 'unique':
      return condition.negated ? say`with duplicates` : say`without duplicates`;
    case 'excluded':
      return say`other than ${codes(condition.values, 'or')}`;
    case 'other':
      return say`under further conditions`;
  }
}

function namePattern(source: string): Sentence {
  return source.length > MAX_PATTERN_LENGTH ? say`a pattern of ${amount(source.length, 'character')}` : code(source);
}

/** A condition as a verb and the rest, such as "be" and "at most 100". */
function toDemand(condition: Condition, type: Range['type']): [string, Sentence] {
  if (condition.kind === 'other') return ['meet', say`further conditions`];
  if (condition.kind === 'unique') return ['have', condition.negated ? say`duplicates` : say`no duplicates`];
  if (condition.kind === 'pattern') return [condition.negated ? 'avoid' : 'match', namePattern(condition.source)];
  return [
    condition.kind === 'size' || condition.kind === 'contains' ? 'have' : 'be',
    describeCondition(condition, type),
  ];
}

/** Conditions as they follow "must", such as "be above 0 and at most 100". */
export function describeDemands({ type, conditions }: Range): Sentence {
  const demands = conditions.map((condition) => toDemand(condition, type));
  return list(demands.map(([verb, rest], at) => (verb === demands[at - 1]?.[0] ? rest : say`${words(verb)} ${rest}`)));
}

/** Such as "an integer (at most 100)". */
function describeRange({ type, conditions }: Range): Sentence {
  if (type === 'boolean') return say`true or false`;
  if (conditions.length === 0) return words(type === 'array' || type === 'object' ? NOUNS[type] : `any ${type}`);
  const attributes = conditions.map((condition) => describeCondition(condition, type));
  return say`${words(NOUNS[type])} (${join(attributes, ', ')})`;
}

export function allowsAnything({ values, ranges }: Outline): boolean {
  const free = new Set(ranges.flatMap(({ type, conditions }) => (conditions.length === 0 ? [type] : [])));
  return values.includes(null) && typeShape.options.every((type) => type === 'integer' || free.has(type));
}

export function describeOutline(outline: Outline): Sentence {
  if (allowsAnything(outline)) return say`anything`;
  const options = [...outline.ranges.map(describeRange), ...outline.values.map(code)];
  return options.length === 0 ? say`nothing` : list(options, 'or');
}

/** Whether the outline enumerates values, as an `enum` does. `null` alone counts as a type, not as an enum. */
export function listsValues({ values }: Outline): boolean {
  return values.some((value) => value !== null);
}

export function countOptions({ values, ranges }: Outline): number {
  return values.length + ranges.length;
}

export function describeReplacement(
  facts: ParameterPlace & Record<'before' | 'after', Outline>,
  context: MessageContext,
): Sentence {
  return say`${namePlace(facts, context)} was ${describeOutline(facts.before)}, and is now ${describeOutline(facts.after)}${describeWhen(facts)}`;
}
