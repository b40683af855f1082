/** Splits a number into decimal digits and an exponent: in JSON 0.3 is a multiple of 0.1, but as doubles it is not. */
function toDecimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent = '0'] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** Converts numbers to and from integers, scaled by a power of ten that makes all the given numbers whole. */
export interface Scale {
  up(value: number): bigint;
  down(units: bigint): number;
}

export function scaleFor(values: number[]): Scale {
  const unit = values.reduce((least, value) => Math.min(least, toDecimal(value).exponent), 0);
  return {
    up(value) {
      const { digits, exponent } = toDecimal(value);
      return digits * 10n ** BigInt(exponent - unit);
    },
    down: (units) => Number(`${units}e${unit}`),
  };
}

export function isMultiple(value: number, of: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(of)) return value % of === 0;
  const { up } = scaleFor([value, of]);
  return up(value) % up(of) === 0n;
}
