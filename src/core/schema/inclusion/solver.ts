import { type Json, remember } from '../../model/index.js';
import { Undecided } from '../budget.js';
import { type Answer, anyOf, createEvaluator, EMPTY, type Literal, member, type Search, type Truth } from './answer.js';
import { solveArray, solveObject } from './containers.js';
import { solveNumber, solveString } from './scalars.js';
import { conjuncts, type JsonType, type Term, type Terms, TYPES } from './terms.js';
import { TaggedUnions } from './unions.js';

/** What one branch of the search has decided, and the choices that it has yet to make. */
interface Assumptions {
  asserted: Set<Term>;
  literals: Literal[];
  choices: Term[][];
}

const DISPUTED: Answer = { kind: 'unknown', cause: { kind: 'validators-disagree' } };

/** Finds a member of a term, or shows that it has none. */
export class Solver implements Search {
  private readonly known = new Map<Term, Answer>();
  private readonly strings = new Map<string, Answer>();
  private readonly open = new Map<Term, number>();
  /** The depth of the outermost unfinished term that was assumed to be empty. */
  private assumed = Infinity;
  /** Terms found empty under such an assumption, with its depth. They are confirmed or dropped once it is decided. */
  private readonly provisional = new Map<Term, number>();
  private readonly provisionalOrder: Term[] = [];

  readonly unions: TaggedUnions;

  constructor(readonly terms: Terms) {
    this.unions = new TaggedUnions(terms);
  }

  accepts(term: Term, value: Json): Truth {
    return createEvaluator(value, this.terms.budget)(term);
  }

  isEmpty(term: Term): boolean {
    return this.solve(term).kind === 'empty';
  }

  areEqual(a: Term, b: Term): boolean {
    return this.isEmpty(this.terms.without(a, b)) && this.isEmpty(this.terms.without(b, a));
  }

  solve(term: Term): Answer {
    const { terms, open } = this;
    terms.budget.spend(0.25);
    const known = term === terms.never ? EMPTY : this.known.get(term);
    if (known) return known;
    const asked = open.get(term) ?? this.provisional.get(term);
    if (asked !== undefined) {
      // A recursive query is assumed empty: if the set has members, its smallest has no other member nested inside.
      this.assumed = Math.min(this.assumed, asked);
      return EMPTY;
    }
    const depth = open.size;
    const assumedOutside = this.assumed;
    const firstProvisional = this.provisionalOrder.length;
    open.set(term, depth);
    this.assumed = Infinity;
    let answer: Answer | undefined;
    try {
      answer = terms.budget.descend(() => anyOf(this.byType(term)));
      if (answer.kind === 'member' || this.assumed >= depth) {
        this.known.set(term, answer);
        this.assumed = Infinity;
      }
      return answer;
    } finally {
      open.delete(term);
      this.resolveAssumption(term, answer?.kind === 'empty', firstProvisional);
      this.assumed = Math.min(this.assumed, assumedOutside);
    }
  }

  /**
   * Confirms, drops or keeps as provisional the results found while `term` was assumed to be empty. Without this cache,
   * a recursive proof would explore every path.
   */
  private resolveAssumption(term: Term, isEmpty: boolean, first: number): void {
    const { provisional, provisionalOrder, assumed } = this;
    if (isEmpty && assumed < Infinity) {
      provisionalOrder.push(term);
      for (const inner of provisionalOrder.slice(first)) provisional.set(inner, assumed);
      return;
    }
    for (const inner of provisionalOrder.splice(first)) {
      provisional.delete(inner);
      if (isEmpty) this.known.set(inner, EMPTY);
    }
  }

  private *byType(term: Term): Generator<Answer> {
    const stated = conjuncts(term).flatMap((part) =>
      part.op === 'atom' && part.atom.kind === 'type' ? [part.atom.type] : [],
    );
    for (const type of stated.length > 0 ? stated.slice(0, 1) : TYPES) {
      const restricted = this.terms.restrict(term, type);
      for (const part of type === 'object' ? this.unions.split(restricted) : [restricted]) {
        yield this.explore(type, { asserted: new Set(), literals: [], choices: [] }, part);
      }
    }
  }

  /** Takes a value that meets the literals, and branches only on a choice which that value fails. */
  private explore(type: JsonType, outer: Assumptions, term: Term): Answer {
    const { terms } = this;
    if (term === terms.never) return EMPTY;
    terms.budget.spend(1 + outer.asserted.size / 4);
    const branch = { asserted: new Set(outer.asserted), literals: [...outer.literals], choices: [...outer.choices] };
    if (!this.assert(branch, term)) return EMPTY;
    const opaque = branch.literals.flatMap(({ atom }) => (atom.kind === 'opaque' ? [atom.cause] : []))[0];
    const candidate = this.candidate(type, branch);
    if (candidate.kind === 'empty') return EMPTY;

    const holds = candidate.kind === 'member' ? createEvaluator(candidate.value, terms.budget) : undefined;
    const failed = branch.choices
      .filter((options) => !options.some((option) => branch.asserted.has(option) || holds?.(option)))
      .map((options) => options.filter((option) => !branch.asserted.has(terms.not(option))));
    if (failed.length === 0) return opaque === undefined ? candidate : { kind: 'unknown', cause: opaque };
    const fewest = failed.reduce((best, options) => (options.length < best.length ? options : best));
    return anyOf(this.eachOption(type, branch, fewest));
  }

  private *eachOption(type: JsonType, branch: Assumptions, options: Term[]): Generator<Answer> {
    for (const option of options) yield this.terms.budget.descend(() => this.explore(type, branch, option));
  }

  /** Adds `term` to the branch; false if that is a plain contradiction. */
  private assert(branch: Assumptions, term: Term): boolean {
    const { terms } = this;
    terms.budget.spend(0.5);
    if (branch.asserted.has(term)) return true;
    if (branch.asserted.has(terms.not(term))) return false;
    branch.asserted.add(term);
    const holds = term.op !== 'not';
    const inner = term.op === 'not' ? term.part : term;
    if (inner.op === 'atom') branch.literals.push({ id: term.id, atom: inner.atom, holds });
    else if (inner.op !== 'not') {
      const parts = holds ? inner.parts : inner.parts.map((part) => terms.not(part));
      if ((inner.op === 'and') === holds) return parts.every((part) => this.assert(branch, part));
      branch.choices.push(parts);
    }
    return true;
  }

  private candidate(type: JsonType, { literals, asserted }: Assumptions): Answer {
    for (const { atom, holds } of literals) {
      if (atom.kind === 'enum' && holds) return this.pick(atom.values, asserted);
    }
    switch (type) {
      case 'null':
        return this.pick([null], asserted);
      case 'boolean':
        return this.pick([true, false], asserted);
      case 'number':
        return solveNumber(literals, this);
      case 'string':
        return this.solveStringOnce(literals);
      case 'array':
        return solveArray(literals, this);
      case 'object':
        return solveObject(literals, this);
    }
  }

  /**
   * Solves for a string on its own step budget, and caches failures too: a search among patterns is slow and recurs.
   */
  private solveStringOnce(literals: Literal[]): Answer {
    const key = literals
      .map(({ id }) => id)
      .sort()
      .join();
    return remember(this.strings, key, () => {
      const answer = this.terms.budget.isolate(() => solveString(literals, this));
      return answer instanceof Undecided ? { kind: 'unknown', cause: answer.cause } : answer;
    });
  }

  private pick(values: Iterable<Json>, asserted: Set<Term>): Answer {
    let outcome = EMPTY;
    const whole = this.terms.and([...asserted]);
    for (const value of values) {
      const holds = this.accepts(whole, value);
      if (holds) return member(value);
      if (holds === undefined) outcome = DISPUTED;
    }
    return outcome;
  }
}
