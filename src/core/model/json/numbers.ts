// JSON allows integers of any length, and servers use them for 64-bit ids and limits. `JSON.parse` rounds them, and
// Node 20 has neither `JSON.rawJSON` nor a reviver that sees the source text.

import { randomUUID } from 'node:crypto';
import type { Json } from './values.js';

/** A long integer passes through the native parser and writer as a string with this prefix, which no input can guess. */
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
let isWriting = false;

const interned = new Map<string, WeakRef<LongInteger>>();
const unused = new FinalizationRegistry<string>((digits) => interned.get(digits)?.deref() ?? interned.delete(digits));

/**
 * An integer that would come back from a double with other digits. It is a scalar, and equal ones are the same object.
 * It is no `bigint`, since `JSON.stringify` throws on those; here it writes the digits as a string.
 */
export class LongInteger {
  private constructor(readonly digits: string) {}

  static of(digits: string): LongInteger {
    const known = interned.get(digits)?.deref();
    if (known) return known;
    const made = new LongInteger(digits);
    interned.set(digits, new WeakRef(made));
    unused.register(made, digits);
    return made;
  }

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return isWriting ? MARK + this.digits : this.digits;
  }
}

/** A double stands for its shortest decimal form, so each number has one representation. */
export type JsonNumber = number | LongInteger;

export function isNumber(value: unknown): value is JsonNumber {
  return typeof value === 'number' || value instanceof LongInteger;
}

/** A number as `digits` × 10^`exponent`: in JSON 0.3 is a multiple of 0.1, but as doubles it is not. */
export function toDecimal(value: JsonNumber): { digits: bigint; exponent: number } {
  if (typeof value !== 'number') return { digits: BigInt(value.digits), exponent: 0 };
  const [mantissa = '', exponent = '0'] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** Negative if `a` is less than `b`, zero if they are equal, and otherwise positive. */
export function compareNumbers(a: JsonNumber, b: JsonNumber): number {
  if (a === b) return 0;
  if (Number(a) !== Number(b)) return Number(a) - Number(b);
  return Number(toBigInt(a) - toBigInt(b));
}

function toBigInt(integer: JsonNumber): bigint {
  const { digits, exponent } = toDecimal(integer);
  return digits * 10n ** BigInt(exponent);
}

/** The value of a number literal. A fraction, and an integer beyond the range of doubles, become the nearest double. */
export function readNumber(literal: string): JsonNumber {
  const double = Number(literal);
  if (!/^-?\d{16,}$/.test(literal) || !Number.isFinite(double)) return double;
  return toBigInt(double) === BigInt(literal) ? double : LongInteger.of(literal);
}

function reviveMarked(value: Json): Json {
  if (typeof value === 'string' && value.startsWith(MARK)) return LongInteger.of(value.slice(MARK.length));
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(reviveMarked);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, reviveMarked(member)]));
}

/** `JSON.parse`, or another `parse`, with every digit of an integer kept. */
export function parseExact(text: string, parse: (text: string) => Json = JSON.parse): Json {
  const rounded = parse(text);
  if (!/[\s:,[-]\d{16}|^\d{16}/.test(text)) return rounded;
  let inString = false;
  const marked = text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    return !inString && readNumber(token) instanceof LongInteger ? `"${MARK}${token}"` : token;
  });
  return marked.length === text.length ? rounded : reviveMarked(parse(marked));
}

/** The JSON text that `write` returns, with each long integer written as a number. */
export function writeExact(write: () => string): string {
  const wasWriting = isWriting;
  isWriting = true;
  try {
    // `JSON.stringify` returns `undefined` for `undefined`, whatever its type says.
    return write()?.replace(MARKED, '$1');
  } finally {
    isWriting = wasWriting;
  }
}

/** `JSON.stringify`, with every digit of an integer kept. */
export function formatJson(value: unknown, indent?: number): string {
  return writeExact(() => JSON.stringify(value, null, indent));
}
