import { extractWords, overlap, remember } from '../../model/index.js';
import { bothSides, declaredKeys, declares, enter, opposite, type Place, type Sides } from '../document/place.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Term } from '../inclusion/terms.js';

const MOST_CANDIDATES = 50;
const LEAST_SCORE = 0.5;

interface Parameter {
  key: string;
  term: Term;
  required: boolean;
  name: Set<string>;
  prose: Set<string>;
}

/** The parameters at a place that only changed their name: old name to new. */
export function findRenamedKeys(compilers: Sides<Compiler>, places: Sides<Place>): Map<string, string> {
  const keys = bothSides((side) =>
    [...declaredKeys(places[side])].filter((key) => !declares(places[opposite(side)], key)),
  );
  const renames = new Map<string, string>();
  const sizes = [keys.before.length, keys.after.length];
  if (sizes.some((size) => size === 0 || size > MOST_CANDIDATES)) return renames;
  const { before, after } = bothSides((side) =>
    keys[side].map((key) => readParameter(compilers[side], places[side], key)),
  );
  const alone = before.length === 1 && after.length === 1;
  const pairs = before
    .flatMap((old) => after.map((next) => ({ old, next, score: scoreRename(old, next, alone) })))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
  for (const { old, next } of pairs) {
    if (![...renames.values()].includes(next.key)) remember(renames, old.key, () => next.key);
  }
  return renames;
}

function readParameter(compiler: Compiler, place: Place, key: string): Parameter {
  const { schemas, nodes } = enter(place, { kind: 'key', key });
  const descriptions = [...nodes].map(({ description }) => (typeof description === 'string' ? description : ''));
  return {
    key,
    term: compiler.terms.or(schemas.map((schema) => compiler.term(schema))),
    required: [...place.nodes].some(({ required }) => Array.isArray(required) && required.includes(key)),
    name: new Set(extractWords(key)),
    prose: new Set(extractWords(descriptions.join(' '))),
  };
}

/** A rename must keep the constraints, or it would hide a change, and the meaning: `dryRun` to `force` is no rename. */
function scoreRename(old: Parameter, next: Parameter, alone: boolean): number {
  if (old.term !== next.term || old.required !== next.required) return 0;
  const name = overlap(old.name, next.name);
  if (old.prose.size + next.prose.size > 0) return name === 1 ? 2 : overlap(old.prose, next.prose) + name / 10;
  return alone && old.required ? 1 : name;
}
