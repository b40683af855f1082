import { remember } from '../../model/index.js';
import type { Budget } from '../budget.js';
import { Algebra, type Formula } from '../inclusion/terms.js';
import { type Automaton, type Charset, includes, isAtEdge, LAST_CODE_POINT, type State, WORD } from './automaton.js';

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

export interface Language {
  automaton: Automaton;
  holds: boolean;
}

/** The state of every language's automaton after reading some string. */
interface JointState {
  /** For each language, the states that must all accept. */
  states: DfaState[][];
  /** The positions one character on, each with the first code point that leads there. */
  moves?: Map<JointState, number>;
}

interface Trail {
  point: number;
  earlier: Trail | undefined;
}

const READABLE = 'abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_./:@ !"#$%&\'()*+,;<=>?[\\]^`{|}~é';

/** One code point for each class of characters that `sets` treat alike, the most readable first. */
function pickAlphabet(sets: Charset[], budget: Budget): number[] {
  const edges = new Set(sets.flatMap((set) => set.flatMap(([first, last]) => [first, last + 1])));
  const points = [...[...READABLE].map((letter) => letter.charCodeAt(0)), 0, 0xe000, ...edges];
  budget.spend((points.length * sets.length) / 16);
  const classes = new Map<string, number>();
  for (const point of points.filter((point) => point <= LAST_CODE_POINT)) {
    remember(classes, sets.map((set) => +includes(set, point)).join(''), () => point);
  }
  return [...classes.values()];
}

/** The shortest string of an allowed length that is in each language that `holds`, and in none of the others. */
export function findString(languages: Language[], min: number, max: number, budget: Budget): string | undefined {
  budget.spend(languages.reduce((sum, { automaton }) => sum + automaton.states / 16, 0));
  const alphabet = pickAlphabet([WORD, ...languages.flatMap(({ automaton }) => [...automaton.sets])], budget);
  const machines = languages.map(({ automaton, holds }) => ({ dfa: new Dfa(automaton, budget), holds }));
  const positions = new Map<string, JointState>();

  /** The position after `point`, or `undefined` if no continuation can satisfy all the languages. */
  function advance(from: JointState, point: number): JointState | undefined {
    const states: DfaState[][] = [];
    let key = '';
    for (const { dfa, holds } of machines) {
      const reached = (from.states[states.length] ?? []).map((state) => dfa.step(state, point));
      const failed = reached.includes(dfa.failed);
      if (holds ? failed : reached.every((state) => state === dfa.matched)) return undefined;
      if (failed) reached.fill(dfa.failed);
      for (const { id } of reached) key += `${id} `;
      states.push(reached);
    }
    return remember(positions, key, () => ({ states }));
  }

  function movesFrom(position: JointState): Map<JointState, number> {
    if (position.moves) return position.moves;
    budget.spend((alphabet.length * position.states.flat().length) / 24);
    position.moves = new Map();
    for (const point of alphabet) {
      const reached = advance(position, point);
      if (reached && !position.moves.has(reached)) position.moves.set(reached, point);
    }
    return position.moves;
  }

  const isGoal = ({ states }: JointState): boolean =>
    machines.every(({ dfa, holds }, at) => states[at]?.every((state) => dfa.accepts(state)) === holds);

  let layer = new Map<JointState, Trail | undefined>([
    [{ states: machines.map(({ dfa }) => dfa.starts()) }, undefined],
  ]);
  const exhausted = new Set<JointState>();
  for (let length = 0; length <= max && layer.size > 0; length++) {
    if (length >= min) {
      for (const [position, trail] of layer) {
        if (isGoal(position)) return joinTrail(trail);
        exhausted.add(position);
      }
    }
    const next = new Map<JointState, Trail | undefined>();
    for (const [position, earlier] of layer) {
      for (const [reached, point] of movesFrom(position)) {
        budget.spend(0.25);
        if (!exhausted.has(reached) && !next.has(reached)) next.set(reached, { point, earlier });
      }
    }
    layer = next;
  }
  return undefined;
}

function joinTrail(trail: Trail | undefined): string {
  const letters: string[] = [];
  for (let step = trail; step; step = step.earlier) letters.push(String.fromCodePoint(step.point));
  return letters.reverse().join('');
}
