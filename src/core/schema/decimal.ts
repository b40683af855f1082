import { compareNumbers, isNumber, type JsonNumber, readNumber, toDecimal } from '../model/index.js';

/** Converts numbers to and from integers, scaled by a power of ten that makes all the given numbers whole. */
interface Scale {
  up(value: JsonNumber): bigint;
  down(units: bigint): JsonNumber;
}

export function scaleFor(values: JsonNumber[]): Scale {
  const unit = values.reduce((least: number, value) => Math.min(least, toDecimal(value).exponent), 0);
  const one = 10n ** BigInt(-unit);
  return {
    up(value) {
      const { digits, exponent } = toDecimal(value);
      return digits * 10n ** BigInt(exponent - unit);
    },
    down: (units) => readNumber(units % one === 0n ? String(units / one) : `${units}e${unit}`),
  };
}

export function isMultiple(value: JsonNumber, of: JsonNumber): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(of)) return Number(value) % Number(of) === 0;
  const { up } = scaleFor([value, of]);
  return up(value) % up(of) === 0n;
}

export function isInteger(value: unknown): boolean {
  return isNumber(value) && Number.isInteger(Number(value));
}

/** Whether `value` is on the allowed side of a bound. */
export function isWithin(value: JsonNumber, side: 'min' | 'max', limit: JsonNumber, exclusive = false): boolean {
  const order = compareNumbers(value, limit);
  return order === 0 ? !exclusive : order > 0 === (side === 'min');
}
