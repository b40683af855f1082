import { createHash } from 'node:crypto';
import { canonicalize } from 'json-canonicalize';
import { type Json, mapScalars } from './values.js';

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

export function computeDigest(value: Json): string {
  return `sha256:${sha256(canonical(value))}`;
}
