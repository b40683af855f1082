import { type JsonNumber, LongInteger } from './numbers.js';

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
