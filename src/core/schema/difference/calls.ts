import {
  ASSERTIONS,
  asList,
  formatJson,
  isObject,
  type Json,
  type JsonObject,
  parseExact,
  parsePointer,
  valueAt,
} from '../../model/index.js';
import { attempt, Budget, Undecided } from '../budget.js';
import { nodesInUse, openDocument } from '../document/document.js';
import { rootPlace } from '../document/place.js';
import { Compiler } from '../inclusion/compile.js';
import { Solver } from '../inclusion/solver.js';
import { Terms } from '../inclusion/terms.js';
import { compareSchemas, makeRealistic } from './compare.js';

export interface ForbiddenCall {
  arguments: JsonObject;
  /** Where the arguments violate the schema. */
  pointer: string;
  undeclared?: string;
  /** The violated keyword. Absent for a call that comes from comparing with an earlier schema. */
  keyword?: string;
}

const STEPS = 100_000;

/** Arguments that `schema` accepts, if some can be found. */
export function exampleCall(schema: Json): JsonObject | undefined {
  const terms = new Terms(new Budget(STEPS));
  const solver = new Solver(terms);
  const document = openDocument(schema);
  const value = attempt(() => {
    const goal = terms.and([terms.type('object'), new Compiler(document, terms).term(schema)]);
    const answer = solver.solve(goal);
    return answer.kind === 'member' ? makeRealistic(solver, goal, answer.value, rootPlace(document)) : undefined;
  });
  return !(value instanceof Undecided) && isObject(value) ? value : undefined;
}

/** Calls that `looser` accepts and `schema` does not: one for each place where they differ. */
export function callsBeyond(schema: Json, looser: Json): ForbiddenCall[] {
  return compareSchemas({ before: schema, after: looser }).changes.flatMap(({ label, detail, pointer, witness }) =>
    // Undeclared keys are skipped: servers commonly ignore them, so accepting one gives the caller nothing.
    label === 'widened' && detail.kind !== 'other-keys' && isObject(witness?.value)
      ? [{ arguments: witness.value, pointer, undeclared: witness.undeclared }]
      : [],
  );
}

/** For each constraint of `schema`, yields a call that violates only that one, or `undefined` if none is found. */
export function* forbiddenCalls(schema: Json): Generator<ForbiddenCall | undefined> {
  const document = openDocument(schema);
  for (const node of nodesInUse(document, schema, new Budget(Infinity))) {
    const pointer = document.nodes.get(node)?.pointer ?? '';
    for (const keyword of Object.keys(node).filter((name) => ASSERTIONS.has(name))) {
      for (const dropped of keyword === 'required' ? asList(node.required) : [undefined]) {
        const looser = parseExact(formatJson(schema));
        const copy = valueAt(looser, parsePointer(pointer));
        if (!isObject(copy)) continue;
        if (dropped === undefined) delete copy[keyword];
        else copy.required = asList(node.required).filter((key) => key !== dropped);
        const [call] = callsBeyond(schema, looser);
        yield call && { ...call, keyword };
      }
    }
  }
}
