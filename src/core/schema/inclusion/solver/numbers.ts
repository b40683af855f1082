import { isMultiple, scaleFor } from '../decimal.js';
import { type Answer, EMPTY, excludedValues, type Literal, member, type Search } from './answer.js';

interface Bound {
  limit: number;
  exclusive: boolean;
}

const IMPRECISE: Answer = { kind: 'unknown', cause: { kind: 'numbers-imprecise' } };
/** The step sizes to try when there is no `multipleOf`, coarsest first: a round number is the best example. */
const GRIDS = [1, 0.5, ...Array.from({ length: 18 }, (_, at) => Number(`1e-${at + 1}`))];
const SPARE_TRIES = 200;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const floorDivide = (a: bigint, b: bigint): bigint => (a - (((a % b) + b) % b)) / b;

export function solveNumber(literals: Literal[], { terms: { budget } }: Search): Answer {
  let low: Bound = { limit: -Number.MAX_VALUE, exclusive: false };
  let high: Bound = { limit: Number.MAX_VALUE, exclusive: false };
  const [steps, avoided]: [number[], number[]] = [[], []];
  const tighten = (side: 'min' | 'max', bound: Bound): void => {
    const current = side === 'min' ? low : high;
    const tighter = bound.limit === current.limit ? bound.exclusive : bound.limit > current.limit === (side === 'min');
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
  if (steps.some(Number.isInteger)) {
    tighten('min', { limit: Number.MIN_SAFE_INTEGER, exclusive: false });
    tighten('max', { limit: Number.MAX_SAFE_INTEGER, exclusive: false });
  }
  const excluded = excludedValues(literals);
  const fits = (value: number): boolean =>
    (value > low.limit || (value === low.limit && !low.exclusive)) &&
    (value < high.limit || (value === high.limit && !high.exclusive)) &&
    !excluded.has(value) &&
    steps.every((step) => isMultiple(value, step)) &&
    !avoided.some((step) => isMultiple(value, step));
  if (low.limit >= high.limit) return fits(low.limit) ? member(low.limit) : EMPTY;
  if (fits(1)) return member(1);

  /** Tries the common multiples of `factors`, from the one nearest to 1 outwards. */
  const walk = (factors: number[]): Answer => {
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
        if (Math.abs(value) > Number.MAX_SAFE_INTEGER) outcome = IMPRECISE;
      }
    }
    return outcome;
  };

  for (const factors of steps.length > 0 ? [steps] : GRIDS.map((grid) => [grid])) {
    const answer = walk(factors);
    if (answer.kind === 'member' || (steps.length > 0 && answer === EMPTY)) return answer;
  }
  const far = [low.limit * 2, high.limit * 2, low.limit / 2 + high.limit / 2, low.limit, high.limit].find(fits);
  return far === undefined ? IMPRECISE : member(far);
}
