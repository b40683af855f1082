import type { AST } from '@eslint-community/regexpp';
import { remember } from '../../model/index.js';
import { Undecided } from '../budget.js';

/** Sorted, disjoint ranges of code points, each with both ends included. */
export type Charset = readonly (readonly [number, number])[];

export const LAST_CODE_POINT = 0x10ffff;
const EVERYTHING: Charset = [[0, LAST_CODE_POINT]];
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

export type Edge = 'start' | 'end' | 'word' | 'not-word' | { after: Charset; negate: boolean };

/** A state stands for the rest of a match. With lookaheads as states, the automaton is an alternating one. */
export type State = { id: number } & (
  | { kind: 'accept' }
  | { kind: 'character'; set: Charset; next: State }
  | { kind: 'choice'; options: State[]; loop: boolean }
  | { kind: 'edge'; edge: Edge; next: State }
  | { kind: 'lookahead'; negate: boolean; body: State; next: State }
);

export interface Automaton {
  start: State;
  sets: Set<Charset>;
  /** The character sets against which assertions test the preceding character. */
  behind: Set<Charset>;
  states: number;
}

/**
 * How to read a backreference or a longer lookbehind, which these automata cannot express: as matching more than it
 * does, as matching less, or as what it is likely to match.
 */
export type Approximation = 'more' | 'less' | 'likely';

const MAX_STATES = 300_000;
const OPPOSITE: Record<Approximation, Approximation> = { more: 'less', less: 'more', likely: 'likely' };
let lastId = 0;

/** What a lookbehind such as `(?<!-)` tests, if that is one character. Such a lookbehind is expressed exactly. */
export function findSingleCharacter({ alternatives }: AST.LookbehindAssertion): AST.Element | undefined {
  const [only, ...others] = alternatives.length === 1 ? (alternatives[0]?.elements ?? []) : [];
  return others.length === 0 && only?.type.startsWith('Character') ? only : undefined;
}

/** Whether a match can begin only at the start of the string. */
function isAnchored(node: AST.Pattern | AST.Element | undefined): boolean {
  if (node?.type === 'Assertion' && (node.kind !== 'lookahead' || node.negate)) return node.kind === 'start';
  return (
    node !== undefined && 'alternatives' in node && node.alternatives.every(({ elements }) => isAnchored(elements[0]))
  );
}

/** `written` is the pattern as the schema has it. */
export function buildAutomaton(tree: AST.Pattern, outerReading: Approximation, written: string): Automaton {
  const firstId = lastId;
  const sets = new Map<AST.Node, Charset>();
  const behind = new Set<Charset>();
  const copying = new Set<AST.Node>();
  const id = (): number => {
    if (lastId - firstId > MAX_STATES) throw new Undecided({ kind: 'pattern-too-hard', subject: written });
    return ++lastId;
  };
  const accept: State = { id: id(), kind: 'accept' };
  const choice = (options: State[]): State => ({ id: id(), kind: 'choice', options, loop: false });
  const character = (set: Charset, next: State): State => ({ id: id(), kind: 'character', set, next });

  function star(body: (again: State) => State, next: State, greedy: boolean): State {
    const options = [next];
    const state: State = { id: id(), kind: 'choice', options, loop: true };
    options.splice(greedy ? 0 : 1, 0, body(state));
    return state;
  }

  function alternatives(group: { alternatives: AST.Alternative[] }, next: State, reading: Approximation): State {
    const sequence = ({ elements }: AST.Alternative): State =>
      elements.reduceRight((rest, node) => element(node, rest, reading), next);
    return choice(group.alternatives.map(sequence));
  }

  function repeat({ element: node, min, max, greedy }: AST.Quantifier, next: State, reading: Approximation): State {
    const once = (rest: State): State => element(node, rest, reading);
    let state = max === Infinity ? star(once, next, greedy) : next;
    for (let copies = min; max !== Infinity && copies < max; copies++) {
      state = choice(greedy ? [once(state), next] : [next, once(state)]);
    }
    for (let copies = 0; copies < min; copies++) state = once(state);
    return state;
  }

  function assertion(node: AST.Assertion, next: State, reading: Approximation): State {
    switch (node.kind) {
      case 'lookahead': {
        const body = alternatives(node, accept, node.negate ? OPPOSITE[reading] : reading);
        return { id: id(), kind: 'lookahead', negate: node.negate, body, next };
      }
      case 'lookbehind': {
        const single = findSingleCharacter(node);
        if (single) {
          const after = remember(sets, single, () => toCharset(single));
          behind.add(after);
          return { id: id(), kind: 'edge', edge: { after, negate: node.negate }, next };
        }
        // `matches` does not simulate lookbehinds, so it could not bound the backtracking of a repeated group in one.
        if (/\)[*+{]/.test(node.raw)) throw new Undecided({ kind: 'pattern-too-hard', subject: written });
        return choice(reading === 'less' ? [] : [next]);
      }
      case 'word':
        behind.add(WORD);
        return { id: id(), kind: 'edge', edge: node.negate ? 'not-word' : 'word', next };
      default:
        return { id: id(), kind: 'edge', edge: node.kind, next };
    }
  }

  function backreference(node: AST.Backreference, next: State, reading: Approximation): State {
    if (reading === 'more') return star((again) => character(EVERYTHING, again), next, true);
    if (reading === 'less' || node.ambiguous || copying.has(node)) return choice([]);
    copying.add(node);
    const copy = alternatives(node.resolved, next, reading);
    copying.delete(node);
    return copy;
  }

  function element(node: AST.Element, next: State, reading: Approximation): State {
    switch (node.type) {
      case 'Group':
      case 'CapturingGroup':
        return alternatives(node, next, reading);
      case 'Quantifier':
        return repeat(node, next, reading);
      case 'Assertion':
        return assertion(node, next, reading);
      case 'Backreference':
        return backreference(node, next, reading);
      default:
        return character(
          remember(sets, node, () => toCharset(node)),
          next,
        );
    }
  }

  const match = alternatives(tree, accept, outerReading);
  const start = isAnchored(tree) ? match : star((again) => character(EVERYTHING, again), match, false);
  return { start, sets: new Set(sets.values()), behind, states: lastId - firstId };
}

/** Accepts exactly these strings. */
export function buildWordAutomaton(words: readonly string[]): Automaton {
  const firstId = lastId;
  const sets = new Map<number, Charset>();
  const end: State = { id: ++lastId, kind: 'edge', edge: 'end', next: { id: ++lastId, kind: 'accept' } };
  const options = words.map((word) =>
    [...word].reduceRight((next: State, letter): State => {
      const point = letter.codePointAt(0) as number;
      return { id: ++lastId, kind: 'character', set: remember(sets, point, () => [[point, point]]), next };
    }, end),
  );
  const start: State = { id: ++lastId, kind: 'choice', options, loop: false };
  return { start, sets: new Set(sets.values()), behind: new Set(), states: lastId - firstId };
}

/** Whether the assertion `edge` holds between two code points; `undefined` stands for an end of the string. */
export function isAtEdge(edge: Edge, before: number | undefined, after: number | undefined): boolean {
  if (typeof edge === 'object') return (before !== undefined && includes(edge.after, before)) !== edge.negate;
  if (edge === 'start') return before === undefined;
  if (edge === 'end') return after === undefined;
  const isWord = (point: number | undefined): boolean => point !== undefined && includes(WORD, point);
  return (isWord(before) !== isWord(after)) === (edge === 'word');
}
