import { createHash } from 'node:crypto';
import { canonicalize } from 'json-canonicalize';

export type Scalar = null | boolean | number | string;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isScalar(value: Json): value is Scalar {
  return value === null || typeof value !== 'object';
}

/** A member by a key that others chose, which may be `constructor` or `__proto__`. */
export function own(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isObject(value) ? Object.entries(value) : [];
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function keysOfBoth(a: Json | undefined, b: Json | undefined): string[] {
  return [...new Set([...entriesOf(a), ...entriesOf(b)].map(([key]) => key))].sort();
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

/** The RFC 8785 form. */
export function canonical(value: Json): string {
  const text = canonicalize(value);
  // The library leaves an object unsorted if it has a key named `toJSON`.
  return text.includes('"toJSON":') ? canonicalize(mapScalars(value, (scalar) => scalar)) : text;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && canonical(a) === canonical(b));
}

export function sha256(text: string | Uint8Array): string {
  return createHash('sha256').update(text).digest('hex');
}

export function digestOf(value: Json): string {
  return `sha256:${sha256(canonical(value))}`;
}

export function pointerOf(keys: readonly (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function keysOfPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function valueAt(root: Json | undefined, keys: readonly string[]): Json | undefined {
  return keys.reduce((value, key) => (Array.isArray(value) ? value[Number(key)] : own(value, key)), root);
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
