import { asList, isObject, type Json, mapObject, own } from '../../core/model/index.js';

/**
 * Puts the server's real text back where a pin holds `<masked>`, which no client should see. A string is restored only
 * if its normalized live value equals the pinned one.
 */
export function restoreMasked(pinned: Json, normalized: Json | undefined, raw: Json | undefined): Json {
  if (Array.isArray(pinned))
    return pinned.map((element, at) => restoreMasked(element, asList(normalized)[at], asList(raw)[at]));
  if (isObject(pinned))
    return mapObject(pinned, (member, key) => restoreMasked(member, own(normalized, key), own(raw, key)));
  const masked = typeof pinned === 'string' && pinned.includes('<masked>');
  return masked && pinned === normalized && raw !== undefined ? raw : pinned;
}
