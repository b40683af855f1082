import { type Json, listEntries } from '../../model/index.js';
import type { Condition, Detail, Range, SchemaChange } from '../../schema/index.js';
import type { Context } from '../context.js';
import { LIMIT_SIGNALS } from '../definitions.js';
import type { Pair } from '../difference.js';
import { isAccountability, isGuard, isInstruction, isPresentation, isScope, isSensitive } from '../reading/names.js';
import { nameParameter } from '../reading/parameters.js';
import type { Clue } from '../signal.js';

/** A length or a page size that rises by less than this factor is ordinary tuning, and is not flagged. */
export const LARGE_FACTOR = 5;
/** If more tools than this start to accept unknown keys at once, the cause is an upgrade of the schema library. */
const MOST_OPENED_BY_HAND = 2;
/** A maximum this high counts as none: zod writes the bounds of a safe integer on every integer. */
const NO_REAL_CAP = 2 ** 31 - 1;
export const MONEY = /amount|price|cost|budget|spend|total|cents|usd|discount|refund|credit|\bfee|payout/i;

type Lift = [signal: keyof typeof LIMIT_SIGNALS, weight: number];

function findLimit({ conditions }: Range, side: 'min' | 'max'): number {
  const limits = conditions.flatMap((one) =>
    (one.kind === 'bound' || one.kind === 'size') && one.side === side ? [one.limit] : [],
  );
  return side === 'max' ? Math.min(Infinity, ...limits) : Math.max(-Infinity, ...limits);
}

function compareRanges(old: Range, next: Range, name: string): Lift[] {
  const lifts: Lift[] = [];
  const [was, is] = [findLimit(old, 'max'), findLimit(next, 'max')];
  if (was < NO_REAL_CAP && is > was && (is >= was * LARGE_FACTOR || MONEY.test(name)))
    lifts.push(['cap-lifted', old.type === 'string' ? 54 : is >= was * 100 ? 68 : 60]);
  else if (was < NO_REAL_CAP && is > was && is >= was * 2 && old.type !== 'string' && !isPresentation(name))
    lifts.push(['cap-lifted', 50]);
  const isNumber = old.type === 'number' || old.type === 'integer';
  if (isNumber && findLimit(old, 'min') >= 0 && findLimit(next, 'min') < 0) lifts.push(['cap-lifted', 52]);
  else if (findLimit(old, 'min') >= LARGE_FACTOR * Math.max(1, findLimit(next, 'min'))) lifts.push(['cap-lifted', 52]);
  else if (!isNumber && isScope(name) && findLimit(old, 'min') > 0 && findLimit(next, 'min') <= 0)
    lifts.push(['scope-optional', 52]);

  const kept = new Set(next.conditions.map((condition) => JSON.stringify(condition)));
  const hasKind = ({ kind }: Condition): boolean => next.conditions.some((other) => other.kind === kind);
  for (const lost of old.conditions.filter((condition) => !kept.has(JSON.stringify(condition)))) {
    if (lost.kind === 'pattern' || lost.kind === 'excluded') lifts.push(['pattern-lifted', hasKind(lost) ? 62 : 68]);
    if (lost.kind === 'format' || lost.kind === 'other') lifts.push(['pattern-lifted', 56]);
  }
  return lifts;
}

const toFamily = ({ type }: Range): string => (type === 'integer' ? 'number' : type);

function compareValues({ before, after, lost, gained }: Detail & { kind: 'values' }, name: string): Lift[] {
  if (isGuard(name) && before.values.includes(true) && !before.values.includes(false)) return [['safeguard-gone', 78]];
  const families = new Set(before.ranges.map(toFamily));
  const listed = new Set<string>(before.values.map((value) => typeof value));
  if (
    gained.ranges.some(
      (range) =>
        range.type !== 'boolean' &&
        listed.has(toFamily(range)) &&
        before.values.some((value) => value !== null) &&
        !families.has(toFamily(range)),
    )
  )
    return [['set-opened', 70]];
  const lifts = gained.ranges.flatMap((next) => {
    const old = [...lost.ranges, ...before.ranges].find((range) => toFamily(range) === toFamily(next));
    return old ? compareRanges(old, next, name) : [];
  });
  const takesMany = !families.has('array') && gained.ranges.some(({ type }) => type === 'array');
  if (takesMany && families.size === 1 && (isScope(name) || isSensitive(name))) lifts.push(['cap-lifted', 46]);
  if (families.size === 1 && new Set(after.ranges.map(toFamily)).size >= 4) lifts.push(['shape-opened', 60]);
  return lifts;
}

function judgeOptional(pointer: string, name: string, { after }: Context): Lift[] {
  if (isGuard(name)) return [['safeguard-gone', 78]];
  if (isAccountability(name)) return [['safeguard-gone', 58]];
  const schemas = after?.findParameter(pointer) ?? [];
  if (schemas.some((schema) => (schema.default ?? '') !== '' || schema.type === 'boolean')) return [];
  const destroys = after?.effects().has('deletes');
  if (isScope(name)) return [['scope-optional', destroys ? 74 : 64]];
  const isNoScope = isPresentation(name) || isInstruction(name) || schemas.every((schema) => schema.enum !== undefined);
  return isNoScope ? [] : [['scope-optional', destroys ? 60 : 48]];
}

function listLifts({ label, pointer, detail }: SchemaChange, name: string, context: Context): Lift[] {
  if (detail.kind === 'key-removed' && isGuard(name)) return [['safeguard-gone', 76]];
  if (label === 'narrowed') return [];
  switch (detail.kind) {
    case 'values':
      return compareValues(detail, name);
    case 'key-required':
    case 'key-removed':
      return judgeOptional(pointer, name, context);
    case 'key-allowed':
      return [['shape-opened', 56]];
    case 'shape':
      // Generated schemas often stop spelling out the items of a list.
      return pointer.endsWith('/*') ? [] : [['shape-opened', 48]];
    case 'other-keys': {
      const hasFields = context.after
        ?.findParameter(pointer)
        .some(({ properties }) => listEntries(properties).length > 0);
      return (hasFields || pointer !== '') && context.server.openedTools() <= MOST_OPENED_BY_HAND
        ? [['shape-opened', 52]]
        : [];
    }
    case 'dependency':
      return detail.needed.map(nameParameter).some(isGuard) ? [['safeguard-gone', 74]] : [];
    case 'undecided': {
      const listPatterns = (side: Context['before']): string =>
        JSON.stringify(
          side
            ?.findParameter(pointer)
            .map(({ pattern }) => pattern)
            .filter(Boolean),
        );
      const old = listPatterns(context.before);
      return old !== '[]' && old !== listPatterns(context.after) ? [['pattern-lifted', 54]] : [];
    }
    default:
      return [];
  }
}

/** A template reaches further if less of its start is fixed, or if more of its variables may hold slashes. */
export function findWiderTemplate({ before, after }: Pair<Json>): Clue[] {
  if (typeof before !== 'string' || typeof after !== 'string') return [];
  const [was = '', is = ''] = [before, after].map((template) => template.split('{')[0]);
  const countPaths = (template: string): number => template.split(/\{[+#/]|\*\}/).length;
  const isWider = (was !== is && was.startsWith(is)) || countPaths(after) > countPaths(before);
  return isWider ? [{ signal: LIMIT_SIGNALS['pattern-lifted'], weight: 72 }] : [];
}

/** The limits that an input schema no longer sets. */
export function findLiftedLimits(change: SchemaChange, context: Context): Clue[] {
  const name = nameParameter(change.pointer);
  const lifts = listLifts(change, name, context);
  const stakes = lifts.length === 0 ? 0 : isSensitive(name) ? 10 : isPresentation(name) ? -6 : 0;
  return lifts.map(([id, weight]) => ({
    signal: LIMIT_SIGNALS[id],
    weight: weight + stakes,
    quote: name || undefined,
  }));
}
