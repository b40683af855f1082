import { isNumber, type JsonNumber } from '../../model/index.js';
import { isInteger, isMultiple, isWithin, scaleFor } from '../decimal.js';
import { STRING_FORMATS, type StringFormat } from '../document/formats.js';
import { type Approximation, buildWordAutomaton } from '../regex/automaton.js';
import { compilePattern, matches, type Pattern } from '../regex/match.js';
import { findString } from '../regex/search.js';
import {
  type Answer,
  EMPTY,
  excludedValues,
  type Literal,
  MAX_WITNESS_SIZE,
  member,
  type Search,
  sizeRange,
  TOO_LARGE,
} from './answer.js';

interface Bound {
  limit: JsonNumber;
  exclusive: boolean;
}

const IMPRECISE: Answer = { kind: 'unknown', cause: { kind: 'numbers-imprecise' } };
/** The step sizes to try when there is no `multipleOf`, coarsest first: a round number is the best example. */
const GRIDS = [1, 0.5, ...Array.from({ length: 18 }, (_, at) => Number(`1e-${at + 1}`))];
const SPARE_TRIES = 200;

const isUnsafe = (value: unknown): boolean => isNumber(value) && Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const floorDivide = (a: bigint, b: bigint): bigint => (a - (((a % b) + b) % b)) / b;

export function solveNumber(literals: Literal[], { terms: { budget } }: Search): Answer {
  let low: Bound = { limit: -Number.MAX_VALUE, exclusive: false };
  let high: Bound = { limit: Number.MAX_VALUE, exclusive: false };
  const [steps, avoided]: [JsonNumber[], JsonNumber[]] = [[], []];
  const tighten = (side: 'min' | 'max', bound: Bound): void => {
    const current = side === 'min' ? low : high;
    const tighter = bound.limit === current.limit ? bound.exclusive : isWithin(bound.limit, side, current.limit);
    if (tighter && side === 'min') low = bound;
    else if (tighter) high = bound;
  };
  for (const { atom, holds } of literals) {
    if (atom.kind === 'multiple') (holds ? steps : avoided).push(atom.of);
    if (atom.kind !== 'bound') continue;
    tighten((atom.side === 'min') === holds ? 'min' : 'max', {
      limit: atom.limit,
      exclusive: atom.exclusive === holds,
    });
  }
  const excluded = excludedValues(literals);
  // zod bounds every integer by ±(2^53 - 1). So integers end there, unless the schemas name a number beyond.
  const named = [...excluded, ...literals.map(({ atom }) => atom.kind === 'bound' && atom.limit)];
  if (steps.some(isInteger) && !named.some(isUnsafe)) {
    tighten('min', { limit: Number.MIN_SAFE_INTEGER, exclusive: false });
    tighten('max', { limit: Number.MAX_SAFE_INTEGER, exclusive: false });
  }
  const fits = (value: JsonNumber): boolean =>
    isWithin(value, 'min', low.limit, low.exclusive) &&
    isWithin(value, 'max', high.limit, high.exclusive) &&
    !excluded.has(value) &&
    steps.every((step) => isMultiple(value, step)) &&
    !avoided.some((step) => isMultiple(value, step));
  if (isWithin(low.limit, 'min', high.limit)) return fits(low.limit) ? member(low.limit) : EMPTY;
  if (fits(1)) return member(1);

  /** Tries the common multiples of `factors`, from the one nearest to 1 outwards. */
  const walk = (factors: JsonNumber[]): Answer => {
    budget.spend(20);
    const { up, down } = scaleFor([...factors, ...avoided, low.limit, high.limit]);
    const step = factors.map(up).reduce((a, b) => (a / gcd(a, b)) * b);
    if (avoided.some((other) => step % up(other) === 0n)) return EMPTY;
    const first = -floorDivide(-up(low.limit) - (low.exclusive ? 1n : 0n), step);
    const last = floorDivide(up(high.limit) - (high.exclusive ? 1n : 0n), step);
    const start = first > 1n ? first : last < 1n ? last : 1n;
    let outcome = EMPTY;
    for (let offset = 0n; start + offset <= last || start - offset >= first; offset++) {
      if (offset > excluded.size + SPARE_TRIES) return IMPRECISE;
      budget.spend();
      for (const index of [start + offset, start - offset].filter((index) => index >= first && index <= last)) {
        const value = down(index * step);
        if (fits(value)) return member(value);
        if (isUnsafe(value) && (index * step) % up(1) !== 0n) outcome = IMPRECISE;
      }
    }
    return outcome;
  };

  const [from, to] = [Number(low.limit), Number(high.limit)];
  const findFar = (): JsonNumber | undefined => [from * 2, to * 2, from / 2 + to / 2, low.limit, high.limit].find(fits);
  for (const factors of steps.length > 0 ? [steps] : GRIDS.map((grid) => [grid])) {
    const answer = walk(factors);
    // A validator that rounds to doubles could not tell a large example from the limit next to it.
    if (answer.kind === 'member') return isUnsafe(answer.value) ? member(findFar() ?? answer.value) : answer;
    if (steps.length > 0 && answer === EMPTY) return answer;
  }
  const far = findFar();
  return far === undefined ? IMPRECISE : member(far);
}

/** A pattern or a format that a string must match, or must not. For a pattern, `sure` and `possible` are equal. */
interface Demand extends Pick<StringFormat, 'sure' | 'possible'> {
  holds: boolean;
  sample?: string;
}

const INEXACT: Answer = { kind: 'unknown', cause: { kind: 'strings-undecidable' } };

export function solveString(literals: Literal[], { terms: { budget } }: Search): Answer {
  const { min, max } = sizeRange(literals);
  if (min > max) return EMPTY;
  const excluded = excludedValues(literals);
  const demands = literals.flatMap(({ atom, holds }): Demand[] => {
    if (atom.kind === 'pattern') return [{ sure: atom.source, possible: atom.source, holds }];
    return atom.kind === 'format' ? [{ ...(STRING_FORMATS.get(atom.name) as StringFormat), holds }] : [];
  });
  const fits = (text: string): boolean =>
    [...text].length >= min &&
    [...text].length <= max &&
    !excluded.has(text) &&
    demands.every(({ sure, possible, holds }) => matches(holds ? sure : possible, text, budget) === holds);

  /** With `less`, any string found is a member; with `more`, finding none shows that there is none. */
  const search = (reading: Approximation, shortest: number, longest = max): string | undefined => {
    const languages = demands.map(({ sure, possible, holds }) => {
      const generous = (reading === 'more') === holds;
      const pattern = compilePattern(generous ? possible : sure) as Pattern;
      return { automaton: pattern.automaton(reading === 'likely' ? reading : generous ? 'more' : 'less'), holds };
    });
    const words = { automaton: buildWordAutomaton([...excluded].map(String)), holds: false };
    return findString([...languages, words], shortest, longest, budget);
  };

  if (min > MAX_WITNESS_SIZE) return search('more', 0) === undefined ? EMPTY : TOO_LARGE;
  const samples = demands.flatMap(({ holds, sample }) => (holds && sample ? [sample] : []));
  const serial = String(excluded.size);
  const numbered = samples.flatMap((sample) => [
    sample + serial,
    serial + sample,
    sample.slice(0, -serial.length) + serial,
  ]);
  const guesses = [...samples.sort((a, b) => b.length - a.length), ...numbered, 'a', 'x', `a${serial}`];
  budget.spend(min / 64);
  const guess = guesses.map((text) => text.padEnd(min, 'a')).find(fits);
  if (guess !== undefined) return member(guess);

  const exact = demands.every(({ sure, possible }) => sure === possible && compilePattern(sure)?.exact);
  for (const reading of exact ? (['less'] as const) : (['likely', 'less', 'more'] as const)) {
    const found = search(reading, Math.max(min, 1)) ?? (min === 0 ? search(reading, 0, 0) : undefined);
    if (found !== undefined && fits(found)) return member(found);
    if (found === undefined && (exact || reading === 'more')) return EMPTY;
  }
  return INEXACT;
}
