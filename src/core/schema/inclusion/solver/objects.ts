import type { Json } from '../../../model/index.js';
import { remember } from '../../../model/index.js';
import type { Term } from '../terms.js';
import {
  type Answer,
  anyOf,
  combineMembers,
  EMPTY,
  type Literal,
  type Search,
  sizeRange,
  splitIntoCells,
  TOO_LARGE,
} from './answer.js';

/** Members with a key in `keys` and a value in `term`. */
interface Members {
  keys: Term;
  term: Term;
}

/** The keys chosen so far, and what the value of each must be. */
type Slots = Map<string, Term>;

const MOST_KEYS = 2_000;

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
      if (slots.size >= MOST_KEYS) return TOO_LARGE;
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
