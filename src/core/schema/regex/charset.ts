import type { AST } from '@eslint-community/regexpp';
import { remember } from '../../model/index.js';

/** Sorted, disjoint ranges of code points, each with both ends included. */
export type Charset = readonly (readonly [number, number])[];

export const LAST_CODE_POINT = 0x10ffff;
export const EVERYTHING: Charset = [[0, LAST_CODE_POINT]];
export const WORD: Charset = [
  [48, 57],
  [65, 90],
  [95, 95],
  [97, 122],
];
const DIGIT: Charset = [[48, 57]];
const LINE_END: Charset = [
  [10, 10],
  [13, 13],
  [0x2028, 0x2029],
];

export function includes(set: Charset, point: number): boolean {
  let [low, high] = [0, set.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const [first, last] = set[middle] as readonly [number, number];
    if (point < first) high = middle;
    else if (point > last) low = middle + 1;
    else return true;
  }
  return false;
}

function union(sets: Charset[]): Charset {
  const merged: [number, number][] = [];
  for (const [first, last] of sets.flat().sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

function complement(set: Charset): Charset {
  const starts = [0, ...set.map(([, last]) => last + 1)];
  return starts
    .map((first, at): [number, number] => [first, (set[at]?.[0] ?? LAST_CODE_POINT + 1) - 1])
    .filter(([first, last]) => first <= last);
}

const scanned = new Map<string, Charset>();

/** Asks the runtime what an escape such as `\p{L}` holds, so that no Unicode tables need to be shipped. */
function scan(source: string, end: number): Charset {
  return remember(scanned, `${source} ${end}`, () => {
    const regex = new RegExp(source, 'u');
    const points: Charset[] = [];
    for (let point = 0; point <= end; point++) {
      const first = point;
      while (point <= end && regex.test(String.fromCodePoint(point))) point++;
      if (point > first) points.push([[first, point - 1]]);
    }
    return union(points);
  });
}

export function toCharset(node: AST.Node): Charset {
  if (node.type === 'Character') return [[node.value, node.value]];
  if (node.type === 'CharacterClassRange') return [[node.min.value, node.max.value]];
  const negated = (set: Charset): Charset => ('negate' in node && node.negate ? complement(set) : set);
  if (node.type === 'CharacterClass') return negated(union(node.elements.map(toCharset)));
  if (node.type !== 'CharacterSet') throw new SyntaxError(`unexpected ${node.type}`);
  switch (node.kind) {
    case 'any':
      return complement(LINE_END);
    case 'digit':
      return negated(DIGIT);
    case 'word':
      return negated(WORD);
    case 'space':
      return negated(scan('\\s', 0xffff));
    case 'property':
      return scan(node.raw, LAST_CODE_POINT);
  }
}

const LAST_CASED = 0x1ffff;

/** The set that `source`, which stands for `set`, matches under the flag `i`. */
export function foldCase(set: Charset, source: string): Charset {
  const cased = scan('\\p{Changes_When_Casemapped}', LAST_CASED);
  const regex = new RegExp(source, 'iu');
  const matched: [number, number][] = [];
  for (const [first, last] of cased) {
    for (let point = first; point <= last; point++) {
      if (regex.test(String.fromCodePoint(point))) matched.push([point, point]);
    }
  }
  return union([complement(union([complement(set), cased])), matched]);
}
