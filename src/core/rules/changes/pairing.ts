import { extractWords, getDescription, groupBy, type Item, listParameterNames, overlap } from '../../model/index.js';
import type { Pair } from '../../signals/index.js';

/** With more candidates than this, a rename is too ambiguous and is not looked for. */
const MAX_CANDIDATES = 40;

const wordSet = (text: string): Set<string> => new Set(extractWords(text));

function takeAlike(old: Item, next: Item): boolean {
  const [a, b] = [new Set(listParameterNames(old)), new Set(listParameterNames(next))];
  return a.size + b.size === 0 || overlap(a, b) >= 0.5;
}

function readAlike(old: Item, next: Item): boolean {
  return overlap(wordSet(getDescription(old)), wordSet(getDescription(next))) >= 0.3;
}

/** Items that share `getKey` are a rename if they are `alike`, and neither is alike to another. */
interface RenameTest {
  getKey(item: Item): string;
  alike(old: Item, next: Item): boolean;
}

function createRenameTests(before: Item[], after: Item[]): RenameTest[] {
  const described = [before, after].map((items) => groupBy(items, getDescription));
  return [
    // The same words in another style: `tavily-search` and `tavily_search`.
    { getKey: ({ name }) => extractWords(name).join(''), alike: () => true },
    // The same description, which no other item has.
    {
      getKey: (item) =>
        described.every((side) => side.get(getDescription(item))?.length === 1) ? getDescription(item) : '',
      alike: takeAlike,
    },
    // The same parameters, and a name that only gained or lost words: `run_code` and `run_code_unsafe`.
    {
      getKey: (item) => listParameterNames(item).join('\n'),
      alike(old, next) {
        const [a, b] = [wordSet(old.name), wordSet(next.name)];
        const nested = [...a].every((word) => b.has(word)) || [...b].every((word) => a.has(word));
        return nested && readAlike(old, next);
      },
    },
    // A prefix came or went, and the item may have grown meanwhile: `app_read_logs` and `read_logs`.
    {
      getKey: ({ name }) => extractWords(name).at(-1) ?? '',
      alike(old, next) {
        const [a = '', b = ''] = [old, next].map(({ name }) => ` ${extractWords(name).join(' ')}`);
        return (a.endsWith(b) || b.endsWith(a)) && takeAlike(old, next) && readAlike(old, next);
      },
    },
  ];
}

/** Pairs the items that differ: by name, then as renames. An item that is left over stands alone. */
export function pairItems(before: Item[], after: Item[], { renames = true } = {}): Pair<Item>[] {
  const [gone, come] = [new Set(before), new Set(after)];
  const pairs: Pair<Item>[] = [];
  const pair = (old: Item, next: Item): void => {
    gone.delete(old);
    come.delete(next);
    if (old.digest !== next.digest) pairs.push({ before: old, after: next });
  };
  // A name may be listed twice, so those that are unchanged are set aside first.
  for (const key of ['digest', 'name'] as const) {
    const waiting = groupBy([...come].reverse(), (item) => item[key]);
    for (const old of gone) {
      const next = waiting.get(old[key])?.pop();
      if (next) pair(old, next);
    }
  }
  for (const { getKey, alike } of renames && gone.size > 0 && come.size > 0 ? createRenameTests(before, after) : []) {
    const candidates = groupBy(come, getKey);
    for (const [key, olds] of groupBy(gone, getKey)) {
      const nexts = candidates.get(key) ?? [];
      if (key === '' || olds.length > MAX_CANDIDATES || nexts.length > MAX_CANDIDATES) continue;
      for (const old of olds) {
        const [next, ...rivals] = nexts.filter((one) => alike(old, one));
        if (next && rivals.length === 0 && olds.filter((one) => alike(one, next)).length === 1) pair(old, next);
      }
    }
  }
  return [...pairs, ...[...gone].map((item) => ({ before: item })), ...[...come].map((item) => ({ after: item }))];
}
