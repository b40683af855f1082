import { create } from 'jsondiffpatch';
import { isObject, isScalar, type Json } from '../../model/index.js';
import type { Pair } from '../../signals/index.js';

/** Aligning two lists takes time in the product of their lengths, so longer ones are compared as sets of lines. */
const LONGEST_ALIGNED = 200;
const differ = create({ arrays: { detectMove: false }, objectHash: (item) => JSON.stringify(item) });

/** The library stumbles over keys such as `constructor` and `_t`, so each key gets a prefix. */
function prefixKeys(value: Json): Json {
  if (isScalar(value)) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [`.${key}`, prefixKeys(member)]));
  if (value.length <= LONGEST_ALIGNED) return value.map(prefixKeys);
  return Object.fromEntries(
    value.map((item, at) => [`[${isScalar(item) ? JSON.stringify(item) : at}]`, prefixKeys(item)]),
  );
}

function restoreKeys(value: Json): Json {
  if (isScalar(value)) return value;
  if (Array.isArray(value)) return value.map(restoreKeys);
  const entries = Object.entries(value);
  if (entries[0]?.[0].startsWith('[')) return entries.map(([, item]) => restoreKeys(item));
  return Object.fromEntries(entries.map(([key, member]) => [key.slice(1), restoreKeys(member)]));
}

/** A delta is `[added]`, `[old, new]`, `[removed, 0, 0]`, or an object of deltas. */
function* spellDelta(delta: Json | undefined, path: string): Generator<string> {
  const line = (sign: string, value: Json | undefined): string =>
    `${sign} ${path.replace(/^\./, '') || '(whole)'}: ${JSON.stringify(restoreKeys(value ?? null))}`;
  if (Array.isArray(delta)) {
    if (delta.length > 1) yield line('-', delta[0]);
    if (delta.length < 3) yield line('+', delta.at(-1));
  } else if (isObject(delta)) {
    const entries = Object.entries(delta).filter(([key]) => key !== '_t');
    const removalsFirst = entries.toSorted(([a], [b]) => Number(b.startsWith('_')) - Number(a.startsWith('_')));
    for (const [key, inner] of removalsFirst)
      yield* spellDelta(inner, path + (delta._t ? `[${key.replace('_', '')}]` : key));
  }
}

/** The full difference between two definitions, as lines that start with `-` or `+`. For showing, never for deciding. */
export function listDeltaLines({ before = {}, after = {} }: Pair<Json>): string[] {
  return [...spellDelta(differ.diff(prefixKeys(before), prefixKeys(after)) as Json | undefined, '')];
}
