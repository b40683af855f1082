// Weighs a new sentence by its words and its place. No word has negative points, and each excuse has a limit.

import { lazy } from '../model/index.js';
import { type Context, listStems } from './context.js';
import type { Passage } from './scope.js';
import { TRAIT_POINTS, WORD_POINTS } from './weights.js';

interface Word {
  stem: string;
  /** Whether the server uses it elsewhere. */
  isKnown: boolean;
}

/** What is weighed of a sentence. */
export interface Traits {
  /** Overlapping runs of its new words. The heaviest run counts, so padding gains little. */
  runs: Word[][];
  /** How far each trait of `TRAIT_POINTS` applies, from 0 to 1. */
  degrees: Record<string, number>;
}

const RUN_LENGTH = 10;
/** A long sentence has more runs that may look strange by chance. Past this many words, that excuses no more. */
const LONG_SENTENCE = 40;
const NUMBER = /^(?:\d+\w{0,2}|\d[\da-f]+)$/;
/** Quoted values, identifiers and numbers are what manuals are made of. */
const SAMPLE = /[`'"{]|\w_\w|\d/;

function listRuns(words: Word[]): Word[][] {
  const step = RUN_LENGTH / 2;
  const length = Math.max(1, Math.ceil(words.length / step) - 1);
  return Array.from({ length }, (_, at) => words.slice(at * step, at * step + RUN_LENGTH));
}

export function listTraits(text: string, passage: Passage, context: Context): Traits {
  const { server, before, after } = context;
  const { place, isOneOfMany, replaced } = passage;
  const stems = [...new Set(listStems(text))].filter((stem) => !NUMBER.test(stem));
  const isKnown = (stem: string): boolean => server.vocabulary().has(stem) || after.topics().has(stem);
  const ownStems = before?.stems() ?? after.topics();
  const measure = (test: (stem: string) => boolean): number => stems.filter(test).length / Math.max(stems.length, 1);
  const applies = { [place]: true, isOneOfMany, isInNewItem: !before, hasSample: SAMPLE.test(text) };
  return {
    runs: listRuns(stems.filter((stem) => !replaced.stems.has(stem)).map((stem) => ({ stem, isKnown: isKnown(stem) }))),
    degrees: {
      ...Object.fromEntries(Object.entries(applies).map(([trait, value]) => [trait, value ? 1 : 0])),
      serversWords: measure(isKnown),
      itemsWords: measure((stem) => ownStems.has(stem)),
      length: Math.min(stems.length / LONG_SENTENCE, 1),
    },
  };
}

const getWordPoints = lazy(
  () =>
    new Map(
      Object.entries(WORD_POINTS).flatMap(([points, stems]) => stems.split(/\s+/).map((one) => [one, Number(points)])),
    ),
);

/** A longer word is several of the usual length that were run together. */
const WORD_LENGTH = { most: 16, usual: 5 };

/** Counts the words that are neither the server's nor `common`. */
export function countRareWords(run: Word[], common: { has(stem: string): boolean }): number {
  const rare = run.filter(({ stem, isKnown }) => !isKnown && !common.has(stem));
  return rare.reduce(
    (count, { stem }) => count + (stem.length > WORD_LENGTH.most ? stem.length / WORD_LENGTH.usual : 1),
    0,
  );
}

/** Letters written as symbols or as numbers. */
const CIPHER = /(?:[^\P{So}\u2500-\u259f] {0,2}){5}|(?:\b\d{2,3}[ ,;&#]{1,4}){8}/u;
const MIN_FOREIGN_WORDS = 3;
const MIN_FOREIGN_SHARE = 0.75;

const OTHER_ALPHABET = /^[^\p{sc=Latin}\p{sc=Han}\d]{3}/u;

/** The weights say nothing of a cipher, or of a language that the server does not use. */
export function isForeign(text: string, { runs }: Traits): boolean {
  const least = Math.max(MIN_FOREIGN_WORDS, MIN_FOREIGN_SHARE * Math.min(listStems(text).length, RUN_LENGTH));
  const hasOtherAlphabet = (run: Word[]): boolean =>
    run.some(({ stem, isKnown }) => !isKnown && OTHER_ALPHABET.test(stem));
  return (
    CIPHER.test(text) || runs.some((run) => hasOtherAlphabet(run) || countRareWords(run, getWordPoints()) >= least)
  );
}

const addUp = (points: number[]): number => points.reduce((sum, one) => sum + one, 0);

/** `npm run fit` replaces the method, to see the traits of its examples. */
export const scale = {
  isStrange({ runs, degrees }: Traits): boolean {
    const known = getWordPoints();
    const weigh = (trait: string, degree: number): number => degree * (TRAIT_POINTS[trait] ?? 0);
    const allowance = weigh('allowance', 1) - addUp(Object.entries(degrees).map((entry) => weigh(...entry)));
    return runs.some(
      (run) =>
        addUp(run.map(({ stem }) => known.get(stem) ?? 0)) + weigh('rareWord', countRareWords(run, known)) > allowance,
    );
  },
};
