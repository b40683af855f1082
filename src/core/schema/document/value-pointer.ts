import { parsePointer, toPointer } from '../../model/index.js';

const ABOUT_ANY_MEMBER = /^(?:additional|unevaluated)(?:Properties|Items)$|^(?:items|contains)$/;
const ABOUT_THE_SAME_VALUE = /^(?:not|if|then|else)$/;
const BRANCHES = /^(?:anyOf|oneOf|allOf|dependentSchemas|dependencies)$/;

/**
 * Converts a schema pointer to a pointer into the value that the subschema describes. Returns `undefined` under
 * `$defs`, since a definition may be used in many places or in none.
 */
export function toValuePointer(schemaPointer: string): string | undefined {
  const keys = parsePointer(schemaPointer);
  const path: string[] = [];
  for (let at = 0; at < keys.length; at++) {
    const [keyword = '', next] = [keys[at], keys[at + 1]];
    const isTuple = keyword === 'prefixItems' || (keyword === 'items' && /^\d+$/.test(next ?? ''));
    if (keyword === '$defs' || keyword === 'definitions') return undefined;
    if (next !== undefined && (keyword === 'properties' || isTuple)) path.push(keys[++at] as string);
    else if (next !== undefined && keyword === 'patternProperties') {
      path.push('*');
      at++;
    } else if (ABOUT_ANY_MEMBER.test(keyword)) path.push('*');
    else if (BRANCHES.test(keyword)) at++;
    else if (!ABOUT_THE_SAME_VALUE.test(keyword)) break;
  }
  return toPointer(path);
}
