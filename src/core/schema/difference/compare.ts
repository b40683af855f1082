import type { Json } from '../../model/index.js';
import { remember } from '../../model/index.js';
import { attempt, Budget, Undecided } from '../budget.js';
import type { Cause } from '../cause.js';
import { openDocument } from '../document/document.js';
import { bothSides, opposite, pointerTo, rootPlace, type Side, type Sides, type Step } from '../document/place.js';
import { Compiler } from '../inclusion/compile.js';
import type { Answer } from '../inclusion/solver/answer.js';
import { Solver } from '../inclusion/solver/solver.js';
import { type Term, Terms } from '../inclusion/terms.js';
import { Validator } from '../validation/validator.js';
import { type NoteChange, type SchemaChange, unproven, type Witness } from './change.js';
import { makeRealistic } from './example.js';
import { countAllowedSteps } from './limits.js';
import { type Difference, locate } from './locate.js';
import { compareNotes } from './notes.js';
import { findOneSidedKey, forbidOneSidedKeys } from './one-sided-keys.js';
import { compareValidity } from './validity.js';

/** With no `changes`, each schema has been shown to include the other. */
export interface Comparison {
  changes: SchemaChange[];
  notes: NoteChange[];
}

/** The names of the tool that has the schemas, used to ignore a root `title` that only repeats the name. */
interface ToolNames {
  name?: string;
  oldName?: string;
}

const LABELS = { after: 'widened', before: 'narrowed' } as const;

/** A place that is too deep to compare is named by its parameter, since its own pointer has hundreds of parts. */
function giveUpAt(path: Step[], cause: Cause): SchemaChange {
  return unproven(pointerTo(cause.kind === 'too-deep' ? path.slice(0, 1) : path), cause);
}

/** What `after` accepts that `before` rejects and the reverse, with an example for each changed place. */
export function compareSchemas(schemas: Sides<Json>, { name, oldName = name }: ToolNames = {}): Comparison {
  const documents = bothSides((side) => openDocument(schemas[side]));
  const terms = new Terms(new Budget(countAllowedSteps(Object.values(documents))));
  const solver = new Solver(terms);
  const compilers = bothSides((side) => new Compiler(documents[side], terms));
  const roots = bothSides((side) => rootPlace(documents[side]));
  const validators = bothSides((side) => new Validator(documents[side], 'strict'));
  const runPhase = <T>(work: () => T): T | Undecided => {
    terms.budget.refill();
    return attempt(work);
  };

  function confirmWitness(accepting: Side, goal: Term, answer: Answer): Witness | Undecided | undefined {
    if (answer.kind !== 'member') return answer.kind === 'empty' ? undefined : new Undecided(answer.cause);
    terms.budget.spend(answer.weight / 64);
    const value = makeRealistic(solver, goal, answer.value, roots[accepting]);
    const accepts = attempt(() => bothSides((side) => validators[side].accepts(schemas[side], value)));
    if (accepts instanceof Undecided) return accepts;
    if (accepts[accepting] && !accepts[opposite(accepting)]) return { value };
    const undeclared = accepts[accepting] && findOneSidedKey(value, roots[opposite(accepting)], roots[accepting]);
    return undeclared ? { value, undeclared } : new Undecided({ kind: 'example-unconfirmed' });
  }

  function findChanges(accepting: Side, whole: Sides<Term>): SchemaChange[] {
    const beyond = (): Term => terms.without(whole[accepting], whole[opposite(accepting)]);
    const overall = runPhase(() => solver.solve(beyond()));
    if (!(overall instanceof Undecided) && overall.kind === 'empty') return [];

    const changes = new Map<string, SchemaChange>();
    const report = ({ path, detail, when, region }: Difference): boolean => {
      const pointer = pointerTo(path);
      const known = changes.get(JSON.stringify([pointer, detail, []]));
      if (known && known.label !== 'unproven') return false;
      const goal = terms.and([whole[accepting], region]);
      const witness = confirmWitness(accepting, goal, solver.solve(goal));
      if (!witness) return false;
      const change: SchemaChange =
        witness instanceof Undecided
          ? unproven(pointer, witness.cause)
          : { label: LABELS[accepting], pointer, when, detail, witness };
      remember(changes, JSON.stringify([pointer, detail, when]), () => change);
      return true;
    };
    const giveUp = (path: Step[], cause: Cause): void => {
      const change = giveUpAt(path, cause);
      remember(changes, change.pointer, () => change);
    };
    const stopped = runPhase(() => locate({ solver, compilers, accepting, report, giveUp }, whole, roots));
    const found = [...changes.values()];
    if (stopped) found.push(unproven('', stopped.cause));
    if (found.some(({ witness }) => witness)) return found;

    // No single place yielded an example, but the search over the whole schema may have found one.
    const witness =
      overall instanceof Undecided ? overall : runPhase(() => confirmWitness(accepting, beyond(), overall));
    if (witness instanceof Undecided) return found.length > 0 ? found : [unproven('', witness.cause)];
    const detail = { kind: 'combination', of: 'values' } as const;
    return [...found, { label: LABELS[accepting], pointer: '', when: [], detail, witness }];
  }

  const plain = runPhase(() => bothSides((side) => compilers[side].term(schemas[side])));
  const views = bothSides((side) => ({ place: roots[side], compiler: compilers[side] }));
  const whole =
    plain instanceof Undecided
      ? plain
      : runPhase(() =>
          bothSides((side) => terms.and([plain[side], forbidOneSidedKeys(views[side], views[opposite(side)], side)])),
        );
  const unread: SchemaChange[] = [];
  const giveUp = (path: Step[], cause: Cause): void => void unread.push(giveUpAt(path, cause));
  const notes = runPhase(() => compareNotes({ compilers, names: { before: oldName, after: name }, giveUp }, roots));
  const changes =
    whole instanceof Undecided
      ? [unproven('', whole.cause)]
      : [...findChanges('after', whole), ...findChanges('before', whole)];
  changes.push(...(notes instanceof Undecided ? [unproven('', notes.cause)] : unread));
  if (changes.length === 0) changes.push(...compareValidity(schemas));
  const distinct = new Map(changes.map((change) => [JSON.stringify({ ...change, witness: undefined }), change]));
  return { changes: [...distinct.values()], notes: notes instanceof Undecided ? [] : notes };
}
