import { attempt, Budget, Undecided } from '../budget.js';
import { type Automaton, isAtEdge, type State } from './automaton.js';
import { includes } from './charset.js';
import { codePointBefore, countUnits } from './code-points.js';
import { Dfa } from './dfa.js';
import { compilePattern } from './pattern.js';

const SPARE_STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 50;
const DEEPEST_STACK = 2_500_000;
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
      if (++steps > allowed || stack.length > DEEPEST_STACK)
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
