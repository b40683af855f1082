import { type Json, remember } from '../../model/index.js';
import {
  type Answer,
  anyOf,
  type Cell,
  combineMembers,
  EMPTY,
  type Literal,
  type Member,
  type Search,
  sizeRange,
  splitIntoCells,
  TOO_LARGE,
} from './answer.js';
import type { Term } from './terms.js';

/** How many of the items from an index on must be in `term`. */
interface Counter {
  from: number;
  term: Term;
  least: number;
  most: number;
}

interface Demands {
  min: number;
  max: number;
  /** What each item from `from` to `to` must be. */
  spans: { from: number; to: number; term: Term }[];
  counters: Counter[];
  unique?: boolean;
}

const MAX_ITEMS = 110_000;

function collectDemands(literals: Literal[], { terms }: Search): Demands {
  const demands: Demands = { ...sizeRange(literals), spans: [], counters: [] };
  const { spans, counters } = demands;
  for (const { atom, holds } of literals) {
    if (atom.kind === 'unique') demands.unique = holds;
    else if (atom.kind === 'item') {
      spans.push({ from: atom.index, to: atom.index, term: holds ? atom.term : terms.not(atom.term) });
      if (!holds) demands.min = Math.max(demands.min, atom.index + 1);
    } else if (atom.kind === 'rest') {
      if (holds) spans.push({ from: atom.from, to: Infinity, term: atom.term });
      else counters.push({ from: atom.from, term: terms.not(atom.term), least: 1, most: Infinity });
    } else if (atom.kind === 'contains') {
      counters.push({
        from: 0,
        term: atom.term,
        least: holds ? atom.least : 0,
        most: holds ? Infinity : atom.least - 1,
      });
    }
  }
  return demands;
}

export function solveArray(literals: Literal[], search: Search): Answer {
  const { terms } = search;
  const { min, max, spans, counters, unique } = collectDemands(literals, search);
  // From `head` on, all positions are alike, so only the number of items of each kind matters there.
  const head = Math.max(
    0,
    ...spans.map(({ from, to }) => (to === from ? from + 1 : from)),
    ...counters.map(({ from }) => from),
  );
  const cells = new Map<number, Cell[]>();
  const cellsAt = (index: number): Cell[] =>
    remember(cells, index, () => {
      const allowed = terms.and(spans.filter(({ from, to }) => from <= index && index <= to).map(({ term }) => term));
      return [
        ...splitIntoCells(
          search,
          allowed,
          counters.map(({ from, term }) => (from <= index ? term : terms.never)),
        ),
      ];
    });

  /**
   * Yields the ways to extend `runs` to `length` items. A run is a number of items from one cell. Past `head`, the
   * first `skipped` cells already have their runs.
   */
  function* arrange(runs: [Cell, number][], index: number, length: number, skipped: number): Generator<Answer> {
    terms.budget.spend(1 + (runs.length * counters.length) / 8);
    const left = length - index;
    const feasible = counters.every(({ least, most }, at) => {
      const have = runs.reduce((sum, [{ inside }, amount]) => sum + (inside[at] ? amount : 0), 0);
      return have <= most && have + left >= least;
    });
    if (!feasible) return;
    if (left === 0) return yield fill(runs.flatMap(([{ term }, amount]) => Array<Term>(amount).fill(term)));
    if (index < head) {
      for (const cell of cellsAt(index)) yield* arrange([...runs, [cell, 1]], index + 1, length, 0);
      return;
    }
    const [cell, ...others] = cellsAt(head).slice(skipped);
    for (let amount = left; cell && amount >= (others.length > 0 ? 0 : left); amount--) {
      yield* arrange([...runs, [cell, amount]], index + amount, length, skipped + 1);
    }
  }

  function fill(slots: Term[]): Answer {
    if (unique === undefined) return buildArray(slots, search);
    return unique ? distinctItems(slots, search) : anyOf(withDuplicate(slots, search));
  }

  function* eachLength(): Generator<Answer> {
    const spare = unique === false ? 2 : 0;
    const shortest = Math.max(min, spare, ...counters.map(({ least }) => least));
    // An item of the tail that no counter needs can be left out, so longer arrays need no search.
    const longest = Math.min(
      max,
      Math.max(shortest, head + spare + counters.reduce((sum, { least }) => sum + least, 0)),
    );
    for (let length = shortest; length <= longest; length++) {
      if (length > head && cellsAt(head).length === 0) return;
      if (length > MAX_ITEMS) return yield TOO_LARGE;
      yield* arrange([], 0, length, 0);
    }
  }
  return anyOf(eachLength());
}

function buildArray(slots: Term[], search: Search): Answer {
  return combineMembers(
    slots.map((term) => search.solve(term)),
    (values) => values,
  );
}

function* withDuplicate(slots: Term[], search: Search): Generator<Answer> {
  for (const one of new Set(slots)) {
    for (const other of new Set(slots)) {
      const [first, last] = [slots.indexOf(one), slots.lastIndexOf(other)];
      const both = search.terms.and([one, other]);
      if (first < last) yield buildArray(slots.with(first, both).with(last, both), search);
    }
  }
}

/** A different value for each slot: a bipartite matching, in which values are found as they are needed. */
function distinctItems(slots: Term[], search: Search): Answer {
  const { terms } = search;
  const chosen: Member[] = [];
  const used: Json[] = [];
  let failure = EMPTY;

  function assign(slot: number, moving: Set<number>): boolean {
    const term = slots[slot] as Term;
    const unused = search.solve(terms.without(term, terms.among(used)));
    if (unused.kind === 'member') {
      used.push(unused.value);
      chosen[slot] = unused;
      return true;
    }
    if (unused.kind === 'unknown') failure = unused;
    return chosen.some((held, other) => {
      if (moving.has(other) || slots[other] === term || !search.accepts(term, held.value)) return false;
      if (!assign(other, moving.add(other))) return false;
      chosen[slot] = held;
      return true;
    });
  }
  return slots.every((_, slot) => assign(slot, new Set([slot]))) ? combineMembers(chosen, (values) => values) : failure;
}

/** Members with a key in `keys` and a value in `term`. */
interface Members {
  keys: Term;
  term: Term;
}

/** The keys chosen so far, and what the value of each must be. */
type Slots = Map<string, Term>;

const MAX_KEYS = 2_000;

export function solveObject(literals: Literal[], search: Search): Answer {
  const { terms } = search;
  const { min, max } = sizeRange(literals);
  if (min > max) return EMPTY;
  const named = new Map<string, Term[]>();
  const required = new Set<string>();
  const [all, some]: [Members[], Members[]] = [[], []];
  for (const { atom, holds } of literals) {
    if (atom.kind === 'members' && holds) all.push(atom);
    else if (atom.kind === 'members') some.push({ keys: atom.keys, term: terms.not(atom.term) });
    else if (atom.kind === 'required' || atom.kind === 'property') {
      const demands = remember(named, atom.key, () => []);
      if (atom.kind === 'property') demands.push(holds ? atom.term : terms.not(atom.term));
      else if (!holds) demands.push(terms.never);
      if (holds === (atom.kind === 'required')) required.add(atom.key);
    }
  }

  const applies = (keys: Term, key: string): Term => {
    const truth = search.accepts(keys, key);
    if (truth === undefined) return terms.opaque(`${keys.id} ${key}`, { kind: 'strings-undecidable' });
    return truth ? terms.always : terms.never;
  };
  const valueFor = (key: string): Term =>
    terms.and([
      ...(named.get(key) ?? []),
      ...all.map(({ keys, term }) => terms.or([terms.not(applies(keys, key)), term])),
    ]);

  /** Yields one unused key from `within` for each class of keys that the constraints treat alike. */
  function* newKeys(slots: Slots, within: Term): Generator<string | Answer> {
    const unused = terms.without(
      terms.and([terms.type('string'), within]),
      terms.among([...named.keys(), ...slots.keys()]),
    );
    const cuts = [...new Set([...all, ...some].map(({ keys }) => keys))];
    for (const { term } of splitIntoCells(search, unused, cuts)) {
      const answer = search.solve(term);
      if (answer.kind !== 'member') yield answer;
      else yield search.accepts(term, 'extra') ? 'extra' : String(answer.value);
    }
  }

  function* candidates(slots: Slots, within: Term): Generator<string | Answer> {
    yield* newKeys(slots, within);
    yield* new Set([...slots.keys(), ...named.keys()]);
  }

  /** The ways to give each of `demands` a member that meets it. */
  function* place(slots: Slots, [demand, ...later]: Members[]): Generator<Answer> {
    if (slots.size > max) return;
    if (!demand) return yield fill(slots);
    for (const key of candidates(slots, demand.keys)) {
      if (typeof key !== 'string') yield key;
      else {
        const term = terms.and([applies(demand.keys, key), slots.get(key) ?? valueFor(key), demand.term]);
        if (search.solve(term).kind !== 'empty') yield* place(new Map(slots).set(key, term), later);
      }
    }
  }

  function fill(slots: Slots): Answer {
    while (slots.size < min) {
      if (slots.size >= MAX_KEYS) return TOO_LARGE;
      const answer = anyOf(addOne(slots));
      if (answer.kind !== 'member') return answer;
    }
    const keys = [...slots.keys()];
    const answers = [...slots.values()].map((term) => search.solve(term));
    return combineMembers(answers, (values) => Object.fromEntries(keys.map((key, at) => [key, values[at] as Json])));
  }

  function* addOne(slots: Slots): Generator<Answer> {
    for (const key of [...named.keys(), ...newKeys(slots, terms.always)]) {
      if (typeof key !== 'string') yield key;
      else if (!slots.has(key)) {
        const answer = search.solve(valueFor(key));
        if (answer.kind === 'member') slots.set(key, valueFor(key));
        yield answer;
      }
    }
  }

  const slots: Slots = new Map([...required].map((key) => [key, valueFor(key)]));
  if ([...slots.values()].some((term) => search.solve(term).kind === 'empty')) return EMPTY;
  return anyOf(place(slots, some));
}
