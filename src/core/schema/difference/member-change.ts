import { declares, opposite, type Place, pointerTo, type Side, type Sides, type Step } from '../document/place.js';
import { conjuncts, disjuncts } from '../inclusion/algebra.js';
import type { Term } from '../inclusion/terms.js';
import type { Detail } from './change.js';

/** A change, and the place at which it is reported. */
export interface PlacedDetail {
  path: Step[];
  detail: Detail;
}

interface Container {
  path: Step[];
  places: Sides<Place>;
  required: Sides<Set<string>>;
  /** Old name to new name. */
  renames: Map<string, string>;
}

/** Classifies a change in whether a key is allowed or required. */
export function classifyKey(container: Container, key: string, allowed: Sides<boolean>): PlacedDetail {
  const { places, required, renames } = container;
  const pathTo = (name: string): Step[] => [...container.path, { kind: 'key', key: name }];
  const [from, to] = [...renames].find((pair) => pair.includes(key)) ?? [];
  if (from !== undefined && to !== undefined) {
    return { path: pathTo(to), detail: { kind: 'key-renamed', from: pointerTo(pathTo(from)) } };
  }
  const path = pathTo(key);
  if (!allowed.before && declares(places.after, key)) {
    return { path, detail: { kind: 'key-added', required: required.after.has(key) } };
  }
  if (!allowed.after && declares(places.before, key)) {
    return { path, detail: { kind: 'key-removed', required: required.before.has(key) } };
  }
  if (allowed.before !== allowed.after) return { path, detail: { kind: 'key-allowed', allowed: allowed.after } };
  return { path, detail: { kind: 'key-required', required: required.after.has(key) } };
}

/** Only one side allows further keys or items at `step`. */
export function classifyRest(step: Step): Detail {
  if (step.kind !== 'keys') return { kind: 'other-items' };
  return step.source === undefined ? { kind: 'other-keys' } : { kind: 'other-keys', pattern: step.source };
}

/** The keys that `term` requires, if it does nothing else. */
function listKeysRequiredBy(term: Term | undefined): string[] {
  const parts = term ? conjuncts(term) : [];
  const keys = parts.flatMap((part) => (part.op === 'atom' && part.atom.kind === 'required' ? [part.atom.key] : []));
  return keys.length === parts.length ? keys : [];
}

/** A change that no single member accounts for. */
export function classifyCombination(path: Step[], terms: Sides<Term>, accepting: Side): Detail {
  const toPointers = (keys: string[]): string[] => keys.map((key) => pointerTo([...path, { kind: 'key', key }]));
  const shared = new Set(conjuncts(terms[accepting]));
  const [only, ...others] = conjuncts(terms[opposite(accepting)]).filter((part) => !shared.has(part));
  const [first, second, ...more] = only && others.length === 0 ? disjuncts(only) : [];

  const [given, needed] = [
    listKeysRequiredBy(first?.op === 'not' ? first.part : undefined),
    listKeysRequiredBy(second),
  ];
  if (given.length > 0 && needed.length > 0 && more.length === 0) {
    return { kind: 'dependency', given: toPointers(given), needed: toPointers(needed) };
  }
  return {
    kind: 'combination',
    of: !second && first?.op === 'atom' && first.atom.kind === 'members' ? 'keys' : 'values',
  };
}
