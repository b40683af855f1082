import {
  ASSERTIONS,
  asList,
  extractWords,
  formatJson,
  isObject,
  isScalar,
  type Json,
  listEntries,
  own,
  remember,
  toPointer,
} from '../../model/index.js';
import { attempt, Budget, type Cause, causeAbout, Undecided } from '../budget.js';
import {
  cutLongChains,
  type Document,
  declaredDialect,
  fingerprint,
  isTooDeep,
  openDocument,
} from '../document/document.js';
import { findMetaSchemaBreaches, type MetaSchemaBreach } from '../document/meta-schema.js';
import {
  bothSides,
  enter,
  listMembers,
  opposite,
  type Place,
  pointerTo,
  rootPlace,
  SIDES,
  type Side,
  type Sides,
  type Step,
  toSegment,
  toValuePointer,
} from '../document/place.js';
import type { Answer } from '../inclusion/answer.js';
import { Compiler } from '../inclusion/compile.js';
import { Solver } from '../inclusion/solver.js';
import { type Term, Terms } from '../inclusion/terms.js';
import { Validator } from '../validation/validator.js';
import { type NoteChange, type SchemaChange, unproven, type Witness } from './change.js';
import { findOneSidedKey, forbidOneSidedKeys } from './keys.js';
import { type Discrepancy, locate } from './locate.js';
import { compareNotes } from './notes.js';
import { findUnusedText } from './restatements.js';

const STEPS = { fixed: 300_000, perSubschema: 60, perPairOfMembers: 4 };
/**
 * Properties and union branches are compared pairwise, so steps grow with the square of their number, up to this many.
 */
const MAX_PAIRED_MEMBERS = 500;

/** The steps that one place may take in a comparison of these documents. */
function countAllowedSteps(documents: Document[]): number {
  const nodes = documents.flatMap((document) => [...document.nodes.keys()]);
  const width = nodes.reduce(
    (widest, { properties, anyOf, oneOf }) =>
      Math.max(widest, listEntries(properties).length, asList(anyOf).length, asList(oneOf).length),
    0,
  );
  return (
    STEPS.fixed + STEPS.perSubschema * nodes.length + STEPS.perPairOfMembers * Math.min(width, MAX_PAIRED_MEMBERS) ** 2
  );
}

function listBreaches(schema: Json): MetaSchemaBreach[] {
  const dialect = declaredDialect(schema);
  // The meta-schemas up to draft-07 do not look into `$defs`, but a client that follows a reference there does.
  const unseen = dialect?.startsWith('draft-') ? listEntries(own(schema, '$defs')) : [];
  return [
    ...findMetaSchemaBreaches(schema),
    ...unseen.flatMap(([name, definition]) =>
      findMetaSchemaBreaches(definition, dialect).map(({ pointer, keyword }) => ({
        pointer: toPointer(['$defs', name]) + pointer,
        keyword: keyword || '$defs',
      })),
    ),
  ];
}

/**
 * Reports a schema that starts or stops violating its meta-schema. Clients reject an invalid schema, so this matters
 * even if the accepted values are the same.
 */
function compareValidity(schemas: Sides<Json>): SchemaChange[] {
  const breaches = bothSides((side) => listBreaches(schemas[side]));
  const findOnlyOn = (side: Side, kind: 'meta-schema-broken' | 'meta-schema-fixed'): SchemaChange[] => {
    const shared = new Set(breaches[opposite(side)].map(({ keyword }) => keyword));
    return breaches[side]
      .filter(({ keyword }) => !shared.has(keyword))
      .map(({ pointer, keyword }) => unproven(toValuePointer(pointer) ?? '', causeAbout(kind, keyword)));
  };
  return [...findOnlyOn('after', 'meta-schema-broken'), ...findOnlyOn('before', 'meta-schema-fixed')];
}

const MAX_TRIES = 40;
const MAX_SUGGESTION_LENGTH = 200;

/** Values that a parameter's last word suggests. */
const BY_NAME: ReadonlyMap<string, Json> = new Map([
  ['url', 'https://example.com/'],
  ['email', 'user@example.com'],
  ['date', '2025-01-31'],
]);

function listSuggestions(place: Place, name = ''): Json[] {
  const written = [...place.nodes].flatMap((node) => [node.default, ...asList(node.examples), node.example]);
  return [...written, BY_NAME.get(extractWords(name).at(-1) ?? '')].flatMap((value) =>
    value === undefined || value === null || JSON.stringify(value).length > MAX_SUGGESTION_LENGTH ? [] : [value],
  );
}

function replaceAt(whole: Json | undefined, [key, ...rest]: string[], value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(whole)) return whole.with(Number(key), replaceAt(whole[Number(key)], rest, value));
  return { ...(isObject(whole) ? whole : {}), [key]: replaceAt(own(whole, key), rest, value) };
}

/** `value`, a member of `goal`, made to look like a real call with the schema's own defaults and examples. */
export function makeRealistic(solver: Solver, goal: Term, value: Json, root: Place): Json {
  let best = value;
  let tries = MAX_TRIES;

  function visit(inner: Json, place: Place, path: string[]): void {
    if (place.nodes.size === 0) return;
    if (isScalar(inner) || (Array.isArray(inner) && inner.length === 0)) {
      const options = listSuggestions(place, path.at(-1)).map((suggestion) => replaceAt(best, path, suggestion));
      best = options.find((option) => tries-- > 0 && solver.accepts(goal, option)) ?? best;
    }
    for (const [step, member] of listMembers(inner).slice(0, MAX_TRIES)) {
      visit(member, enter(place, step), [...path, toSegment(step)]);
    }
  }
  attempt(() => visit(value, root, []));
  return best;
}

/** With no `changes`, each schema has been shown to include the other. */
export interface SchemaComparison {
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
export function compareSchemas(schemas: Sides<Json>, { name, oldName = name }: ToolNames = {}): SchemaComparison {
  const documents = bothSides((side) => cutLongChains(openDocument(schemas[side])));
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
    const report = ({ path, detail, when, region }: Discrepancy): boolean => {
      const pointer = pointerTo(path);
      const known = changes.get(JSON.stringify([pointer, detail, []]));
      if (known && known.label !== 'unproven') return false;
      const goal = terms.and([whole[accepting], region]);
      const witness = confirmWitness(accepting, goal, solver.solve(goal));
      if (!witness) return false;
      const change: SchemaChange =
        witness instanceof Undecided
          ? giveUpAt(path, witness.cause)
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

  function compareValues(): SchemaChange[] {
    if (SIDES.some((side) => isTooDeep(documents[side]))) {
      const digests = bothSides((side) =>
        fingerprint(documents[side], { allOf: [schemas[side]] }, new Budget(Infinity)),
      );
      return digests.before === digests.after ? [] : [unproven('', { kind: 'too-deep' })];
    }
    const plain = runPhase(() => bothSides((side) => compilers[side].term(schemas[side])));
    if (plain instanceof Undecided) return [unproven('', plain.cause)];
    const views = bothSides((side) => ({ place: roots[side], compiler: compilers[side] }));
    const whole = runPhase(() =>
      bothSides((side) => terms.and([plain[side], forbidOneSidedKeys(views[side], views[opposite(side)], side)])),
    );
    if (whole instanceof Undecided) return [unproven('', whole.cause)];
    return [...findChanges('after', whole), ...findChanges('before', whole)];
  }

  const changes = compareValues();
  const giveUp = (path: Step[], cause: Cause): void => void changes.push(giveUpAt(path, cause));
  const compared = runPhase(() =>
    compareNotes({ solver, compilers, changes, names: { before: oldName, after: name }, giveUp }, roots),
  );
  if (compared instanceof Undecided) giveUp([], compared.cause);
  const invalid = changes.length === 0 ? compareValidity(schemas) : [];
  // A keyword that breaks the meta-schema is reported as that, and not also as restated.
  const notes = (compared instanceof Undecided ? [] : compared).filter(
    (note) => !(ASSERTIONS.has(note.keyword) && invalid.some(({ pointer }) => pointer === note.pointer)),
  );
  const distinct = new Map(
    [...changes, ...invalid].map((change) => [formatJson({ ...change, witness: undefined }), change]),
  );
  return { changes: [...distinct.values()], notes: [...notes, ...findUnusedText(documents, changes, notes, name)] };
}
