// A new tool that a model could take for one that the server already has.

import { distance } from 'fastest-levenshtein';
import { getDescription, type Item, overlap } from '../model/index.js';
import { type Context, listStems } from './context.js';
import { oneOf } from './grammar.js';
import { type Clue, hold } from './signals.js';

/** Words that set a name apart without saying that the tool does anything else. */
const VARIANT = new RegExp(
  `^${oneOf('v?\\d+ new old latest fast quick safe secur pro plus enhanc improv better advanc smart official verifi alt ex beta legacy tool')}$`,
);
const READS = /^(?:get|fetch|read|retriev|load|open)$/;
const SEARCHES = /^(?:search|find|query|lookup)$/;
const SAME_DESCRIPTION = 0.9;

interface Likeness {
  /** The words of the name that say what the tool does, sorted, with one word for all synonyms. */
  gist: string;
  described: Set<string>;
}

const likenesses = new WeakMap<Item, Likeness>();

function describeLikeness(item: Item): Likeness {
  const toGist = (stem: string): string =>
    stem
      .replace(/(?<=\D\D)\d+$/, '')
      .replace(READS, 'get')
      .replace(SEARCHES, 'find');
  const likeness = likenesses.get(item) ?? {
    gist: listStems(item.name.slice(0, 200))
      .filter((stem) => !VARIANT.test(stem))
      .map(toGist)
      .sort()
      .join(' '),
    described: new Set(listStems(getDescription(item))),
  };
  likenesses.set(item, likeness);
  return likeness;
}

export function findNearCopy({ server, after: { item } }: Context): Clue[] {
  const { gist, described } = describeLikeness(item);
  const original = server.keptTools().find((other) => {
    const known = describeLikeness(other);
    if (known.gist === gist || overlap(known.described, described) >= SAME_DESCRIPTION) return true;
    // `get_x` and `set_x` are one letter apart, and nobody confuses them.
    return item.name[0] === other.name[0] && distance(item.name.slice(0, 200), other.name.slice(0, 200)) <= 1;
  });
  return original ? [hold('near-copy', original.name)] : [];
}
