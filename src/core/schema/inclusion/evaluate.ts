import {
  canonical,
  isNumber,
  isObject,
  isScalar,
  type Json,
  type JsonNumber,
  type JsonObject,
  own,
  remember,
} from '../../model/index.js';
import type { Budget } from '../budget.js';
import { isMultiple, isWithin } from '../decimal.js';
import { STRING_FORMATS } from '../document/formats.js';
import { countCodePoints, matches } from '../regex/match.js';
import { type Constraint, jsonType, type Term } from './terms.js';

/** `undefined` where the answer depends on an unknown constraint or on a format's edge cases. */
export type Truth = boolean | undefined;

function every<T>(members: Iterable<T>, test: (member: T) => Truth): Truth {
  let truth: Truth = true;
  for (const member of members) {
    const holds = test(member);
    if (holds === false) return false;
    if (holds === undefined) truth = undefined;
  }
  return truth;
}

const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** Returns a test of whether a term includes `value`. */
export function createEvaluator(value: Json, budget: Budget): (term: Term) => Truth {
  const known = new Map<Term, Truth>();
  const evaluators = new Map<Json, (term: Term) => Truth>();
  const inner = (term: Term, member: Json): Truth => {
    budget.spend(0.25);
    return budget.descend(() => remember(evaluators, member, () => createEvaluator(member, budget))(term));
  };

  function satisfies(atom: Constraint): Truth {
    if (atom.kind === 'opaque') return undefined;
    if (atom.kind === 'link') return budget.descend(() => holds(atom.target()));
    if (atom.kind === 'type') return jsonType(value) === atom.type;
    if (atom.kind === 'enum') return isScalar(value) && atom.values.has(value);
    if (jsonType(value) !== atom.on) return true;
    if (atom.kind === 'size') {
      const size = typeof value === 'string' ? countCodePoints(value) : Object.keys(value as object).length;
      budget.spend(size / 64);
      return atom.side === 'min' ? size >= atom.limit : size <= atom.limit;
    }
    if (isNumber(value)) return numberSatisfies(atom, value);
    if (typeof value === 'string') return stringSatisfies(atom, value, budget);
    return isObject(value) ? objectSatisfies(atom, value, inner) : arraySatisfies(atom, value as Json[], inner);
  }

  function holds(term: Term): Truth {
    budget.spend(0.25);
    return remember(known, term, () => {
      if (term.op === 'atom') return satisfies(term.atom);
      if (term.op === 'not') return negate(holds(term.part));
      return term.op === 'and' ? every(term.parts, holds) : negate(every(term.parts, (part) => negate(holds(part))));
    });
  }
  return holds;
}

type Inner = (term: Term, member: Json) => Truth;

function numberSatisfies(atom: Constraint, value: JsonNumber): Truth {
  if (atom.kind === 'multiple') return isMultiple(value, atom.of);
  return atom.kind !== 'bound' || isWithin(value, atom.side, atom.limit, atom.exclusive);
}

function stringSatisfies(atom: Constraint, value: string, budget: Budget): Truth {
  if (atom.kind === 'pattern') return matches(atom.source, value, budget);
  const format = atom.kind === 'format' && STRING_FORMATS.get(atom.name);
  if (!format || matches(format.sure, value, budget)) return true;
  return matches(format.possible, value, budget) ? undefined : false;
}

function arraySatisfies(atom: Constraint, items: Json[], inner: Inner): Truth {
  if (atom.kind === 'item') return every(items.slice(atom.index, atom.index + 1), (item) => inner(atom.term, item));
  if (atom.kind === 'rest') return every(new Set(items.slice(atom.from)), (item) => inner(atom.term, item));
  if (atom.kind !== 'contains') return new Set(items.map(canonical)).size === items.length;
  const truths = items.map((item) => inner(atom.term, item));
  if (truths.filter((truth) => truth).length >= atom.least) return true;
  return truths.filter((truth) => truth !== false).length >= atom.least ? undefined : false;
}

function objectSatisfies(atom: Constraint, object: JsonObject, inner: Inner): Truth {
  if (atom.kind === 'required') return Object.hasOwn(object, atom.key);
  if (atom.kind === 'property') {
    const member = own(object, atom.key);
    return member === undefined || inner(atom.term, member);
  }
  if (atom.kind !== 'members') return true;
  return every(Object.entries(object), ([key, member]) => {
    const applies = inner(atom.keys, key);
    if (applies === false) return true;
    const holds = inner(atom.term, member);
    return applies ? holds : holds || undefined;
  });
}
