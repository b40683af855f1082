import { asList, canonical, groupBy, type Json, toPointer } from '../../model/index.js';
import { bothSides, declaredKeys, enter, expandPlace, type Place, type Sides } from '../document/place.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Tag } from './change.js';

export interface Branch {
  schema: Json;
  place: Place;
  /** `then`, `else`, or `union`. */
  role: string;
  /**
   * The constant properties that distinguish the branch from its siblings. Their pointers are relative to the branch.
   */
  tags: Tag[];
}

function findTags(place: Place): Tag[] {
  const constants = [...declaredKeys(place)].flatMap((key) =>
    [...enter(place, { kind: 'key', key }).nodes].flatMap((node) => {
      const values = node.const === undefined ? asList(node.enum) : [node.const];
      return values.length === 1 ? [{ pointer: toPointer([key]), value: values[0] ?? null }] : [];
    }),
  );
  return [...new Map(constants.map((tag) => [canonical(tag), tag])).values()];
}

/** The outermost alternatives at a place. A union with a single branch does not count. */
function listBranches({ document, schemas, nodes }: Place): Branch[] {
  const all = [...nodes].flatMap((node): [string, Json | undefined][] => [
    ...[node.anyOf, node.oneOf]
      .map(asList)
      .flatMap((list) => (list.length > 1 ? list.map((one): [string, Json] => ['union', one]) : [])),
    ['then', node.then],
    ['else', node.else],
  ]);
  const present = all.filter((entry): entry is [string, Json] => entry[1] !== undefined);
  if (present.length === 0) return [];
  const outer = [...expandPlace(document, schemas, new Set(present.map(([, schema]) => schema))).nodes];
  const outermost = new Set(
    outer.flatMap((node) => [...asList(node.anyOf), ...asList(node.oneOf), node.then, node.else]),
  );
  return present.flatMap(([role, schema]) => {
    const place = outermost.has(schema) && expandPlace(document, [schema]);
    return place ? [{ schema, place, role, tags: findTags(place) }] : [];
  });
}

/** Pairs the branches of both sides by what they accept, or else by their tags or their type. Ties stay unpaired. */
export function pairBranches(compilers: Sides<Compiler>, places: Sides<Place>): Sides<Branch>[] {
  const left = bothSides((side) => new Set(listBranches(places[side])));
  const pairs: Sides<Branch>[] = [];
  const signatures = [
    (branch: Branch, compiler: Compiler): string => String(compiler.term(branch.schema).id),
    ({ tags }: Branch): string => canonical(tags),
    ({ place, tags }: Branch): string => canonical([tags, [...place.nodes].flatMap((node) => node.type ?? [])]),
  ];
  for (const signature of signatures) {
    const groups = bothSides((side) =>
      groupBy(left[side], (branch) => `${branch.role} ${signature(branch, compilers[side])}`),
    );
    for (const [key, [before, ...rivals]] of groups.before) {
      const [after, ...others] = groups.after.get(key) ?? [];
      if (!after || rivals.length + others.length > 0) continue;
      pairs.push({ before, after });
      left.before.delete(before);
      left.after.delete(after);
    }
  }
  return pairs;
}
