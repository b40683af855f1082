import { remember } from '../../model/index.js';
import type { Budget } from '../budget.js';
import type { Automaton } from './automaton.js';
import { type Charset, includes, LAST_CODE_POINT, WORD } from './charset.js';
import { Dfa, type DfaState } from './dfa.js';

export interface Language {
  automaton: Automaton;
  holds: boolean;
}

/** The state of every language's automaton after reading some string. */
interface Position {
  /** For each language, the states that must all accept. */
  states: DfaState[][];
  /** The positions one character on, each with the first code point that leads there. */
  moves?: Map<Position, number>;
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
  const positions = new Map<string, Position>();

  /** The position after `point`, or `undefined` if no continuation can satisfy all the languages. */
  function advance(from: Position, point: number): Position | undefined {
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

  function movesFrom(position: Position): Map<Position, number> {
    if (position.moves) return position.moves;
    budget.spend((alphabet.length * position.states.flat().length) / 24);
    position.moves = new Map();
    for (const point of alphabet) {
      const reached = advance(position, point);
      if (reached && !position.moves.has(reached)) position.moves.set(reached, point);
    }
    return position.moves;
  }

  const isGoal = ({ states }: Position): boolean =>
    machines.every(({ dfa, holds }, at) => states[at]?.every((state) => dfa.accepts(state)) === holds);

  let layer = new Map<Position, Trail | undefined>([[{ states: machines.map(({ dfa }) => dfa.starts()) }, undefined]]);
  const exhausted = new Set<Position>();
  for (let length = 0; length <= max && layer.size > 0; length++) {
    if (length >= min) {
      for (const [position, trail] of layer) {
        if (isGoal(position)) return joinTrail(trail);
        exhausted.add(position);
      }
    }
    const next = new Map<Position, Trail | undefined>();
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
