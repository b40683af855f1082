import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { remember } from '../../model/index.js';
import { attempt, Budget, Undecided } from '../budget.js';
import {
  type Approximation,
  type Automaton,
  buildAutomaton,
  findSingleCharacter,
  includes,
  isAtEdge,
  type State,
} from './automaton.js';
import { expandFlags, hasForeignSyntax, translateForeignSyntax } from './foreign.js';
import { Dfa } from './search.js';

/** How many UTF-16 units a code point takes. */
function countUnits(point: number): number {
  return point > 0xffff ? 2 : 1;
}

/** The length of a string as JSON Schema counts it. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at += countUnits(text.codePointAt(at) as number)) count++;
  return count;
}

function codePointBefore(text: string, at: number): number | undefined {
  const pair = text.codePointAt(at - 2);
  return pair !== undefined && countUnits(pair) === 2 ? pair : text.codePointAt(at - 1);
}

export interface Pattern {
  native: RegExp;
  /** Whether the automaton expresses the pattern exactly, so that every `Reading` gives the same one. */
  exact: boolean;
  automaton(reading: Approximation): Automaton;
}

/** Many tools share a pattern, so compiled ones are kept, up to a size that does not grow with the number of tools. */
const MAX_CACHED = { patterns: 256, states: 500_000 };
const cache = new Map<string, Pattern | undefined>();
let cachedStates = 0;

/** The pattern, unless it does not compile. */
export function compilePattern(source: string): Pattern | undefined {
  return remember(cache, source, () => {
    if (cache.size >= MAX_CACHED.patterns || cachedStates > MAX_CACHED.states) {
      cache.clear();
      cachedStates = 0;
    }
    const standard = parse(source, source, 'u');
    // Escapes such as `\_` compile only without the Unicode flag. That mode reads `\A` and `\Z` as plain letters, so
    // foreign syntax is translated instead.
    return standard ?? (hasForeignSyntax(source) ? parseForeign(source) : parse(source, source, ''));
  });
}

function parseForeign(written: string): Pattern | undefined {
  const translated = translateForeignSyntax(written);
  const expanded = translated === undefined ? undefined : expandFlags(translated);
  return expanded && parse(written, expanded.source, expanded.flags);
}

function parse(written: string, source: string, flags: string): Pattern | undefined {
  let tree: AST.Pattern;
  let native: RegExp;
  try {
    tree = new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, { unicode: flags !== '' });
    native = new RegExp(source, flags);
  } catch {
    return undefined;
  }
  let exact = true;
  visitRegExpAST(tree, {
    onBackreferenceEnter: () => {
      exact = false;
    },
    onAssertionEnter: (node) => {
      exact &&= node.kind !== 'lookbehind' || findSingleCharacter(node) !== undefined;
    },
  });
  const built = new Map<Approximation, Automaton | Undecided>();
  function automaton(reading: Approximation): Automaton {
    const result = remember(built, exact ? 'more' : reading, () => {
      const made = attempt(() => buildAutomaton(tree, reading, written));
      cachedStates += made instanceof Undecided ? 0 : made.states;
      return made;
    });
    if (result instanceof Undecided) throw result;
    return result;
  }
  return { native, exact, automaton };
}

const SPARE_STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 50;
const MAX_STACK_DEPTH = 2_500_000;
/** Up to this length, simulating the engine is quicker than building a deterministic automaton. */
const SHORT_TEXT = 2_000;
const STEPS_TO_BUILD = 2_000_000;

/** The loops entered since a character was last read. A regex engine abandons an iteration that consumes nothing. */
interface Loops {
  state: State;
  outer: Loops | undefined;
}

/**
 * Tests `text` with the runtime's own engine, which cannot be interrupted. So its backtracking is simulated first,
 * with a limit on the steps, and a match that would hang is never started.
 */
export function matches(source: string, text: string, budget?: Budget): boolean {
  const pattern = compilePattern(source);
  if (!pattern) throw new Undecided({ kind: 'pattern-invalid', subject: source });
  const allowed = SPARE_STEPS + STEPS_PER_CHARACTER * text.length;
  let steps = 0;

  const run = (start: State, from: number): boolean => {
    const stack: [State, number, Loops | undefined][] = [];
    const push = (state: State, at: number, loops: Loops | undefined): void => {
      if (++steps > allowed || stack.length > MAX_STACK_DEPTH)
        throw new Undecided({ kind: 'pattern-too-hard', subject: source });
      const point = text.codePointAt(at);
      if (state.kind === 'edge' && !isAtEdge(state.edge, codePointBefore(text, at), point)) return;
      if (state.kind !== 'character') stack.push([state, at, loops]);
      else if (point !== undefined && includes(state.set, point)) {
        stack.push([state, at + countUnits(point), undefined]);
      }
    };
    push(start, from, undefined);
    for (let top = stack.pop(); top; top = stack.pop()) {
      const [state, at, loops] = top;
      if (state.kind === 'accept') {
        // An inexact automaton may accept where the real engine keeps backtracking, so the simulation goes on.
        if (pattern.exact) return true;
      } else if (state.kind === 'choice') {
        if (state.loop && hasEntered(loops, state)) continue;
        const inner = state.loop ? { state, outer: loops } : loops;
        for (const option of state.options.toReversed()) push(option, at, inner);
      } else if (state.kind !== 'lookahead' || run(state.body, at) !== state.negate || !pattern.exact) {
        push(state.next, at, loops);
      }
    }
    return false;
  };

  try {
    run(pattern.automaton('more').start, 0);
  } finally {
    budget?.spend(steps / 16);
  }
  return pattern.native.test(text);
}

function hasEntered(loops: Loops | undefined, state: State): boolean {
  return loops !== undefined && (loops.state === state || hasEntered(loops.outer, state));
}

/**
 * Like `matches`, and also answers where the engine would not: on megabytes of text, or where it backtracks for ever.
 */
export function matchesAnyLength(source: string, text: string): boolean {
  const pattern = compilePattern(source);
  if (!pattern?.exact) return matches(source, text);
  const ways = [() => matches(source, text), () => scan(pattern.automaton('more'), text)];
  for (const way of text.length > SHORT_TEXT ? ways.reverse() : ways) {
    const answer = attempt(way);
    if (!(answer instanceof Undecided)) return answer;
  }
  throw new Undecided({ kind: 'pattern-too-hard', subject: source });
}

/** Reads each character once for each start of the automaton, with no backtracking. */
function scan(automaton: Automaton, text: string): boolean {
  const dfa = new Dfa(automaton, new Budget(STEPS_TO_BUILD));
  return dfa.starts().every((start) => {
    let state = start;
    for (let at = 0; at < text.length && state !== dfa.failed && state !== dfa.matched; ) {
      const point = text.codePointAt(at) as number;
      state = dfa.step(state, point);
      at += countUnits(point);
    }
    return dfa.accepts(state);
  });
}
