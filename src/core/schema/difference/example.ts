import { asList, extractWords, isObject, isScalar, type Json, own } from '../../model/index.js';
import { attempt } from '../budget.js';
import { enter, listMembers, type Place, toSegment } from '../document/place.js';
import type { Solver } from '../inclusion/solver/solver.js';
import type { Term } from '../inclusion/terms.js';

const MOST_TRIES = 40;
const LONGEST_SUGGESTION = 200;

/** Values that a parameter's last word suggests. */
const BY_NAME: ReadonlyMap<string, Json> = new Map([
  ['url', 'https://example.com/'],
  ['email', 'user@example.com'],
  ['date', '2025-01-31'],
]);

function listSuggestions(place: Place, name = ''): Json[] {
  const written = [...place.nodes].flatMap((node) => [node.default, ...asList(node.examples), node.example]);
  return [...written, BY_NAME.get(extractWords(name).at(-1) ?? '')].flatMap((value) =>
    value === undefined || value === null || JSON.stringify(value).length > LONGEST_SUGGESTION ? [] : [value],
  );
}

function replaceAt(whole: Json | undefined, [key, ...rest]: string[], value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(whole)) return whole.with(Number(key), replaceAt(whole[Number(key)], rest, value));
  return { ...(isObject(whole) ? whole : {}), [key]: replaceAt(own(whole, key), rest, value) };
}

/** `value`, a member of `goal`, made to look like a real call with the schema's own defaults and examples. */
export function makeRealistic(solver: Solver, goal: Term, value: Json, root: Place): Json {
  let best = value;
  let tries = MOST_TRIES;

  function visit(inner: Json, place: Place, path: string[]): void {
    if (place.nodes.size === 0) return;
    if (isScalar(inner) || (Array.isArray(inner) && inner.length === 0)) {
      const options = listSuggestions(place, path.at(-1)).map((suggestion) => replaceAt(best, path, suggestion));
      best = options.find((option) => tries-- > 0 && solver.accepts(goal, option)) ?? best;
    }
    for (const [step, member] of listMembers(inner).slice(0, MOST_TRIES)) {
      visit(member, enter(place, step), [...path, toSegment(step)]);
    }
  }
  attempt(() => visit(value, root, []));
  return best;
}
