import { remember } from '../../model/index.js';
import type { Budget } from '../budget.js';
import { Algebra, type Formula } from '../inclusion/algebra.js';
import { type Automaton, isAtEdge, type State } from './automaton.js';
import { type Charset, includes } from './charset.js';

export interface DfaState {
  id: number;
  /** What the rest of the string must satisfy. */
  rest: Formula<State>;
  /** The code point just read, or another that every assertion treats the same. */
  before: number | undefined;
  next: Map<number, DfaState>;
  accepts?: boolean;
}

/** A deterministic automaton, whose states are made when they are first reached. */
export class Dfa {
  /** No string is accepted from here. */
  readonly failed: DfaState;
  /** Every string is accepted from here. */
  readonly matched: DfaState;
  private readonly logic: Algebra<State>;
  private readonly states = new Map<string, DfaState>();
  private readonly representatives = new Map<string, number>();
  private readonly memos = new Map<string, Map<Formula<State>, Formula<State>>>();
  private readonly behind: Charset[];

  constructor(
    private readonly automaton: Automaton,
    private readonly budget: Budget,
  ) {
    this.logic = new Algebra<State>(budget);
    this.behind = [...automaton.behind];
    this.failed = this.intern(this.logic.never, undefined);
    this.matched = this.intern(this.logic.always, undefined);
  }

  /**
   * The start states, all of which must accept a string. Each lookahead at the start of the pattern gets its own, so
   * that a lookahead that counts characters does not multiply the states of the rest.
   */
  starts(): DfaState[] {
    const parts: Formula<State>[] = [];
    let state = this.automaton.start;
    for (;;) {
      if (state.kind === 'choice' && state.options.length === 1 && state.options[0]) state = state.options[0];
      else if (state.kind === 'edge' && state.edge === 'start') state = state.next;
      else if (state.kind !== 'lookahead') break;
      else {
        parts.push(state.negate ? this.logic.not(this.pending(state.body)) : this.pending(state.body));
        state = state.next;
      }
    }
    return [...parts, this.pending(state)].map((rest) => this.intern(rest, undefined));
  }

  step(from: DfaState, point: number): DfaState {
    const known = from.next.get(point);
    if (known) return known;
    const kind = this.behind.map((set) => +includes(set, point)).join('');
    const reached = this.intern(
      this.advance(from, point),
      remember(this.representatives, kind, () => point),
    );
    from.next.set(point, reached);
    return reached;
  }

  /** Whether the string may end here. */
  accepts(state: DfaState): boolean {
    state.accepts ??= this.advance(state, undefined) === this.logic.always;
    return state.accepts;
  }

  private intern(rest: Formula<State>, before: number | undefined): DfaState {
    const key = rest === this.logic.never || rest === this.logic.always ? String(rest.id) : `${rest.id} ${before}`;
    return remember(this.states, key, () => ({ id: this.states.size, rest, before, next: new Map() }));
  }

  private pending(state: State): Formula<State> {
    return state.kind === 'accept' ? this.logic.always : this.logic.atom(String(state.id), state);
  }

  private advance({ rest, before }: DfaState, point: number | undefined): Formula<State> {
    const memo = remember(this.memos, `${before} ${point}`, () => new Map());
    return this.logic.substitute(rest, (state) => this.read(state, before, point, []), memo);
  }

  /** What is left of `start` once `point` is read; at the end of the string that is true or false. */
  private read(start: State, before: number | undefined, point: number | undefined, above: State[]): Formula<State> {
    const { logic, budget } = this;
    const seen = new Set([start]);
    const outcomes: Formula<State>[] = [];
    for (const state of seen) {
      budget.spend(0.25);
      if (state.kind === 'accept') return logic.always;
      if (state.kind === 'choice') for (const option of state.options) seen.add(option);
      else if (state.kind === 'edge') {
        if (isAtEdge(state.edge, before, point)) seen.add(state.next);
      } else if (state.kind === 'character') {
        if (point !== undefined && includes(state.set, point)) outcomes.push(this.pending(state.next));
      } else if (!above.includes(state)) {
        const inner = (next: State): Formula<State> =>
          budget.descend(() => this.read(next, before, point, [...above, state]));
        const body = inner(state.body);
        outcomes.push(logic.and([state.negate ? logic.not(body) : body, inner(state.next)]));
      }
    }
    return logic.or(outcomes);
  }
}
