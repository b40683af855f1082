import { randomUUID } from 'node:crypto';

export type Scalar = null | boolean | JsonNumber | string;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof LongInteger);
}

export function isScalar(value: Json): value is Scalar {
  return value === null || typeof value !== 'object' || value instanceof LongInteger;
}

/** Reads an own property only, since an untrusted key may be `constructor` or `__proto__`. */
export function own(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function listEntries(value: Json | undefined): [string, Json][] {
  return isObject(value) ? Object.entries(value) : [];
}

export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function listKeysOfBoth(a: Json | undefined, b: Json | undefined): string[] {
  return [...new Set([...listEntries(a), ...listEntries(b)].map(([key]) => key))].sort();
}

/** Code unit order, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A copy with sorted keys and each value mapped. */
export function mapObject(object: JsonObject, map: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(
    Object.entries(object)
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, value]) => [key, map(value, key)]),
  );
}

/** A copy with sorted keys and each scalar mapped, at any depth. */
export function mapScalars(value: Json, map: (scalar: Scalar) => Scalar): Json {
  if (isScalar(value)) return map(value);
  const inner = (member: Json): Json => mapScalars(member, map);
  return Array.isArray(value) ? value.map(inner) : mapObject(value, inner);
}

/** A number too large for a double parses as Infinity, which JSON cannot hold. */
export function finite(scalar: Scalar): Scalar {
  return typeof scalar === 'number' ? Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, scalar)) : scalar;
}

/** Calls `visit` with every string at any depth, keys included. */
export function eachString(value: Json, visit: (text: string, keys: string[]) => void, keys: string[] = []): void {
  if (typeof value === 'string') visit(value, keys);
  if (isScalar(value)) return;
  for (const [key, member] of Object.entries(value)) {
    keys.push(key);
    if (!Array.isArray(value)) visit(key, keys);
    eachString(member, visit, keys);
    keys.pop();
  }
}

export function toPointer(keys: readonly (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function parsePointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The root's pointer, each one on the way down, and `pointer` itself. */
export function listAncestors(pointer: string): string[] {
  return [...pointer.matchAll(/\/|$/g)].map(({ index }) => pointer.slice(0, index));
}

export function valueAt(root: Json | undefined, keys: readonly string[]): Json | undefined {
  return keys.reduce((value, key) => (Array.isArray(value) ? value[Number(key)] : own(value, key)), root);
}

const fold = (key: string): string => key.toUpperCase().toLowerCase();

/**
 * Returns a function that finds the name from which a key differs only in case. Go's JSON decoder ignores case in field
 * names, so a Go program would read that key in place of the one that was checked.
 */
export function matchMiscased(names: Iterable<string>): (key: string) => string | undefined {
  const exact = new Set(names);
  const folded = new Map([...exact].map((name) => [fold(name), name]));
  return (key) => (exact.size === 0 || exact.has(key) ? undefined : folded.get(fold(key)));
}

// JSON allows integers of any length, and servers use them for 64-bit ids and limits. `JSON.parse` rounds them, and
// Node 20 has neither `JSON.rawJSON` nor a reviver that sees the source text.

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
export function formatJson(value: unknown, indent?: number | string): string {
  return writeExact(() => JSON.stringify(value, null, indent));
}
