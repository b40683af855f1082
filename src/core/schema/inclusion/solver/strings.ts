import { type Format, STRING_FORMATS } from '../../document/formats.js';
import { buildWordAutomaton, type Reading } from '../../regex/automaton.js';
import { matches } from '../../regex/match.js';
import { compilePattern, type Pattern } from '../../regex/pattern.js';
import { findString } from '../../regex/search.js';
import {
  type Answer,
  EMPTY,
  excludedValues,
  type Literal,
  LONGEST_WITNESS,
  member,
  type Search,
  sizeRange,
  TOO_LARGE,
} from './answer.js';

/** A pattern or a format that a string must match, or must not. For a pattern, `sure` and `possible` are equal. */
interface Demand extends Pick<Format, 'sure' | 'possible'> {
  holds: boolean;
  sample?: string;
}

const INEXACT: Answer = { kind: 'unknown', cause: { kind: 'strings-undecidable' } };

export function solveString(literals: Literal[], { terms: { budget } }: Search): Answer {
  const { min, max } = sizeRange(literals);
  if (min > max) return EMPTY;
  const excluded = excludedValues(literals);
  const demands = literals.flatMap(({ atom, holds }): Demand[] => {
    if (atom.kind === 'pattern') return [{ sure: atom.source, possible: atom.source, holds }];
    return atom.kind === 'format' ? [{ ...(STRING_FORMATS.get(atom.name) as Format), holds }] : [];
  });
  const fits = (text: string): boolean =>
    [...text].length >= min &&
    [...text].length <= max &&
    !excluded.has(text) &&
    demands.every(({ sure, possible, holds }) => matches(holds ? sure : possible, text, budget) === holds);

  /** With `less`, any string found is a member; with `more`, finding none shows that there is none. */
  const search = (reading: Reading, shortest: number, longest = max): string | undefined => {
    const languages = demands.map(({ sure, possible, holds }) => {
      const generous = (reading === 'more') === holds;
      const pattern = compilePattern(generous ? possible : sure) as Pattern;
      return { automaton: pattern.automaton(reading === 'likely' ? reading : generous ? 'more' : 'less'), holds };
    });
    const words = { automaton: buildWordAutomaton([...excluded].map(String)), holds: false };
    return findString([...languages, words], shortest, longest, budget);
  };

  if (min > LONGEST_WITNESS) return search('more', 0) === undefined ? EMPTY : TOO_LARGE;
  const samples = demands.flatMap(({ holds, sample }) => (holds && sample ? [sample] : []));
  const serial = String(excluded.size);
  const numbered = samples.flatMap((sample) => [
    sample + serial,
    serial + sample,
    sample.slice(0, -serial.length) + serial,
  ]);
  const guesses = [...samples.sort((a, b) => b.length - a.length), ...numbered, 'a', 'x', `a${serial}`];
  budget.spend(min / 64);
  const guess = guesses.map((text) => text.padEnd(min, 'a')).find(fits);
  if (guess !== undefined) return member(guess);

  const exact = demands.every(({ sure, possible }) => sure === possible && compilePattern(sure)?.exact);
  for (const reading of exact ? (['less'] as const) : (['likely', 'less', 'more'] as const)) {
    const found = search(reading, Math.max(min, 1)) ?? (min === 0 ? search(reading, 0, 0) : undefined);
    if (found !== undefined && fits(found)) return member(found);
    if (found === undefined && (exact || reading === 'more')) return EMPTY;
  }
  return INEXACT;
}
