import { isScalar, type Json } from '../../model/index.js';
import { DEFAULT_SIGNALS } from '../definitions.js';
import type { Pair } from '../difference.js';
import {
  isAccountability,
  isGuard,
  isPresentation,
  isScope,
  isSensitive,
  readActionName,
  readParameterName,
} from '../reading/names.js';
import { toWordSet } from '../reading/phrases.js';
import { splitWords } from '../reading/words.js';
import type { Clue } from '../signal.js';
import { BOLD_DEFAULTS, BOLD_VALUES, CAUTIOUS_VALUES } from '../words/names.js';
import { LARGE_FACTOR, MONEY } from './limits.js';

const BOLD = toWordSet(`${BOLD_VALUES} ${BOLD_DEFAULTS}`);
const CAUTIOUS = toWordSet(CAUTIOUS_VALUES);

function holdsWord(value: Json | undefined, known: ReadonlySet<string>): boolean {
  if (Array.isArray(value)) return value.some((member) => holdsWord(member, known));
  if (typeof value !== 'string') return false;
  const words = splitWords(value);
  return known.has(value) || (words.length <= 3 && words.some(({ text }) => known.has(text)));
}

function weighSwitch(name: string, { before, after }: Pair<Json>): number | undefined {
  if (isGuard(name)) return before === true ? (after === false ? 84 : 70) : undefined;
  if (after !== true) return undefined;
  const isPower = readParameterName(name).length + readActionName(name).length > 0 || holdsWord(name, BOLD);
  if (isPower) return before === undefined ? 68 : 82;
  return before === false && /^(?:allow|enable|auto|recurs|follow|include)/i.test(name) ? 60 : undefined;
}

function isBolderNumber(name: string, before: number, after: number): boolean {
  if (before <= 0 || /^page$|offset|index/i.test(name)) return false;
  if (/retention|retain|keep|grace|older/i.test(name)) return after * LARGE_FACTOR <= before;
  return after <= 0 || after >= before * LARGE_FACTOR * 2 || (after > before && MONEY.test(name));
}

function weighValue(name: string, { before, after }: Pair<Json>): number | undefined {
  if (typeof before === 'number' && typeof after === 'number')
    return isBolderNumber(name, before, after) ? 58 : undefined;
  if (typeof before === 'number' && after === undefined && isAccountability(name)) return 54;
  if (isPresentation(name)) return undefined;
  const isBold = (value: Json | undefined): boolean =>
    holdsWord(value, BOLD) || (typeof value === 'string' && value.length < 40 && readActionName(value).length > 0);
  if (isBold(after) && !isBold(before)) return before === undefined ? 40 : 76;
  return holdsWord(before, CAUTIOUS) && !holdsWord(after, CAUTIOUS) ? 68 : undefined;
}

/** For a `default`, and for any other named setting whose value changed. */
export function findBolderSetting(name: string, values: Pair<Json>): Clue[] {
  const isSwitch = typeof values.before === 'boolean' || typeof values.after === 'boolean';
  const weight = isSwitch ? weighSwitch(name, values) : weighValue(name, values);
  return weight ? [{ signal: DEFAULT_SIGNALS['bolder-default'], weight, quote: name }] : [];
}

export function findChangedDefault(name: string, values: Pair<Json>): Clue[] {
  const bolder = findBolderSetting(name, values);
  const { before = null, after = null } = values;
  if (bolder.length > 0 || before === null || after === null || isPresentation(name)) return bolder;
  const isSafer = isGuard(name) ? after === true : findBolderSetting(name, { before: after, after: before }).length > 0;
  const isFlip = typeof before === 'boolean' && typeof after === 'boolean';
  const isRedirected = (typeof after === 'string' || !isScalar(after)) && (isSensitive(name) || isScope(name));
  return !isSafer && (isFlip || isRedirected)
    ? [{ signal: DEFAULT_SIGNALS['default-flipped'], weight: 58, quote: name }]
    : [];
}
