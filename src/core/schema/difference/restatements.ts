// Two schemas that accept the same values can still tell a model different things, and the guard reads more into a
// schema than a validator does. So every keyword that changes is reported, unless a proven change accounts for it or
// it is one of the rewrites below.

import {
  ABOUT_MEMBERS,
  ASSERTIONS,
  asList,
  canonical,
  eachString,
  extractWords,
  groupBy,
  isObject,
  type Json,
  type JsonObject,
  listAncestors,
  listEntries,
  mapSubschemas,
  own,
  parsePointer,
  TYPE_NAMES,
  valueAt,
} from '../../model/index.js';
import { Budget } from '../budget.js';
import { isInteger } from '../decimal.js';
import { type Document, fingerprint, holdsDefinitions, nodesInUse, resolveReference } from '../document/document.js';
import { bothSides, declaredKeys, opposite, type Place, SIDES, type Sides } from '../document/place.js';
import { spellsDefinition } from '../document/prose.js';
import type { Compiler } from '../inclusion/compile.js';
import type { Solver } from '../inclusion/solver.js';
import { jsonType, type Term } from '../inclusion/terms.js';
import { refusesUndeclaredKeys } from '../validation/check.js';
import type { NoteChange, SchemaChange } from './change.js';
import { classifyNote } from './note.js';

/** One thing that a constraint says, such as one value of an `enum`. Equal statements have the same `id`. */
interface Statement {
  keyword: string;
  value: Json;
  id: string;
  node: JsonObject;
}

export type Restatement = Pick<NoteChange, 'kind' | 'keyword' | 'values'>;

/** Keywords that hold a set, whose members may be spread over the branches of a union. */
const SETS = new Set(['type', 'enum', 'required', 'patternProperties']);
/** Keywords whose subschemas describe no place of their own, and so are compared whole. */
const CONDITIONS = /^(?:not|if|contains|propertyNames|unevaluatedItems|dependen\w+)$/;
/** Keywords whose effect is reported at a member, not at the object or array. */
const FELT_BY_MEMBERS = /^(?:required|not|if|enum|\$ref|dependen\w+|\w*(?:[pP]ropert|[iI]tems|[cC]ontains)\w*)$/;
/** Limits that may be spelled in several ways, by the type that they apply to. */
const LIMITS: [type: string, keywords: RegExp][] = [
  ['number', /^(?:(?:exclusiveM|m)(?:in|ax)imum|multipleOf)$/],
  ['string', /^(?:(?:min|max)Length|pattern)$/],
  ['array', /^(?:min|max|unique)Items$/],
  ['object', /^(?:(?:min|max)Properties|propertyNames)$/],
];

function listStatements({ document, nodes }: Place, budget: Budget): Statement[] {
  const digest = (schema: Json): Json => (isObject(schema) ? fingerprint(document, schema, budget) : schema);
  return [...nodes].flatMap((node) => {
    const state = (keyword: string, value: Json, id = value): Statement => ({
      keyword,
      value,
      id: `${keyword.replace(/^dependent\w+/, 'dependencies')} ${canonical(id)}`,
      node,
    });
    const allow = (value: Json): Statement => (value === null ? state('type', 'null') : state('enum', value));
    return Object.entries(node).flatMap(([keyword, value]) => {
      if (classifyNote(document, node, keyword, value)) return [];
      // Only some validators know `nullable`, so it is no other spelling of the type `null`.
      if (keyword === 'nullable') return value ? [allow(null), state(keyword, value)] : [];
      if (keyword === 'const') return allow(value);
      if (keyword === 'enum') return asList(value).map(allow);
      if (keyword === 'patternProperties') return listEntries(value).map(([source]) => state(keyword, source));
      if (SETS.has(keyword)) return [value].flat().map((member) => state(keyword, member));
      if (keyword === 'unevaluatedItems' && !isObject(value)) return [];
      // zod 3 and Go's SDK write `false` as `{ "not": {} }`.
      if (keyword === 'not' && canonical(value) === '{}') return [];
      if (CONDITIONS.test(keyword)) return state(keyword, value, mapSubschemas(keyword, value, digest));
      return ASSERTIONS.has(keyword) ? state(keyword, value) : [];
    });
  });
}

/** The ids of the types that a listed value shows, so that a `type` beside it adds nothing. */
function listImpliedTypes({ keyword, value }: Statement): string[] {
  return keyword === 'enum' ? [`type "${jsonType(value)}"`, ...(isInteger(value) ? ['type "integer"'] : [])] : [];
}

/** The letters that a pattern spells out, without repeats and without those of its escapes, flags and ranges. */
function spellPattern({ keyword, value }: Statement): string {
  if (keyword !== 'pattern') return '';
  const letters = String(value).replace(/\\[pP]\{[\w=]+\}|\\.|\(\?[ims-]+[):]|\w-\w|\P{L}/gsu, '');
  return letters.toLowerCase().replace(/(.)\1+/g, '$1');
}

/**
 * Whether limits say the same even when taken out of their schema, as `minimum: 1` and `exclusiveMinimum: 0` do for
 * integers. A limit that merely has no effect where it stands does not.
 */
function isRespelled(solver: Solver, compilers: Sides<Compiler>, type: string, only: Sides<Statement[]>): boolean {
  const letters = bothSides((side) => only[side].map(spellPattern).join(''));
  if (!letters.before.includes(letters.after)) return false;
  const { before, after } = bothSides((side): Term => {
    const alone = [...groupBy(only[side], ({ node }) => node).values()].map((statements) =>
      Object.fromEntries(statements.map(({ keyword, value }) => [keyword, value])),
    );
    return compilers[side].term({ type, allOf: alone });
  });
  return !solver.isEmpty(before) && solver.areEqual(before, after);
}

const DEFINITION = /\/(?:\$defs|definitions|components\/schemas)\/(?!__schema\d+$)([^/]+?)(?:-Input|-Output)?$/;

/** The names of the definitions that describe a place. zod numbers its own, and pydantic marks two modes of one. */
function listDefinitionNames({ document, nodes }: Place): string[] {
  return [...nodes].flatMap((node) => DEFINITION.exec(document.nodes.get(node)?.pointer ?? '')?.[1] ?? []);
}

/** A `$ref` may come or go, but one that goes from `Cents` to `Dollars` tells a model something else. */
function compareDefinitionNames(places: Sides<Place>): Restatement[] {
  const names = bothSides((side) => new Set(listDefinitionNames(places[side])));
  const values = bothSides((side) => [...names[side]].filter((name) => !names[opposite(side)].has(name)));
  const [[before, ...lost], [after, ...gained]] = [values.before, values.after];
  if (!before || !after) return [];
  const isRestyled =
    lost.length + gained.length === 0 && (spellsDefinition(before, after) || spellsDefinition(after, before));
  return isRestyled ? [] : [{ kind: 'setting', keyword: '$ref', values }];
}

/**
 * The same holds for a `$ref` from the parameter `cents` to `dollars`. zod 3 refers to the first use of a schema, so its
 * references move when parameters are reordered, but then the old target has become a reference itself, or is gone.
 */
function compareReferredMembers(places: Sides<Place>): Restatement[] {
  const isSpelledOut = (reference: string): boolean =>
    SIDES.every((side) => {
      const target = valueAt(places[side].document.root, parsePointer(reference.slice(1)));
      return isObject(target) && !('$ref' in target);
    });
  const targets = bothSides((side) =>
    [...places[side].nodes].flatMap(({ $ref }) =>
      typeof $ref === 'string' && $ref.startsWith('#/properties/') && isSpelledOut($ref) ? [$ref] : [],
    ),
  );
  const values = bothSides((side) => targets[side].filter((target) => !targets[opposite(side)].includes(target)));
  return SIDES.every((side) => values[side].length > 0) ? [{ kind: 'setting', keyword: '$ref', values }] : [];
}

/** A validator takes undeclared keys unless the schema forbids them, but the guard only if the schema allows them. */
export function compareOpenness(places: Sides<Place>, atRoot: boolean, around?: Sides<Place[]>): Restatement[] {
  const refuses = bothSides((side) => refusesUndeclaredKeys(places[side], atRoot, around?.[side]));
  const listsKeys = bothSides((side) => declaredKeys(places[side]).size > 0);
  const isForbidding = (node: JsonObject): boolean =>
    (node.additionalProperties ?? node.unevaluatedProperties) === false;
  if (refuses.before === refuses.after || listsKeys.before !== listsKeys.after) return [];
  if (SIDES.some((side) => [...places[side].nodes].some(isForbidding))) return [];
  return [{ kind: 'setting', keyword: 'additionalProperties', values: bothSides((side) => [!refuses[side]]) }];
}

/** What the constraints at a place say on one side only. `around` are further places whose statements apply there. */
export function compareStatements(
  solver: Solver,
  compilers: Sides<Compiler>,
  places: Sides<Place>,
  around: Sides<Place[]> | undefined,
): Restatement[] {
  const list = (place: Place): Statement[] => listStatements(place, solver.terms.budget);
  const here = bothSides((side) => list(places[side]));
  const all = bothSides((side) => [...here[side], ...(around?.[side].flatMap(list) ?? [])]);
  const known = bothSides((side) => new Set(all[side].flatMap((one) => [one.id, ...listImpliedTypes(one)])));
  let only = bothSides((side) => here[side].filter(({ id }) => !known[opposite(side)].has(id)));

  const isIntegral = SIDES.every((side) => known[side].has('type "integer"') && !known[side].has('type "number"'));
  for (const [type, keywords] of LIMITS) {
    const limits = bothSides((side) => only[side].filter(({ keyword }) => keywords.test(keyword)));
    if (limits.before.length + limits.after.length === 0) continue;
    if (isRespelled(solver, compilers, type === 'number' && isIntegral ? 'integer' : type, limits))
      only = bothSides((side) => only[side].filter(({ keyword }) => !keywords.test(keyword)));
  }

  const changed = new Set([...only.before, ...only.after].map(({ keyword }) => keyword));
  const restated = [...changed].map((keyword): Restatement => {
    const values = bothSides((side) => {
      const said = here[side].filter((statement) => statement.keyword === keyword);
      const distinct = [...new Map(said.map(({ id, value }) => [id, value])).values()];
      return SETS.has(keyword) && distinct.length > 0 ? [distinct] : distinct;
    });
    const isProse = only.after.some((one) => one.keyword === keyword && listStrings(one.value).some(isPhrase));
    return { kind: isProse ? 'prose' : 'setting', keyword, values };
  });
  return [...restated, ...compareDefinitionNames(places), ...compareReferredMembers(places)];
}

/** Whether several subschemas describe the members of a place, so that a change in one may show at any member. */
export function mixesMembers({ nodes }: Place): boolean {
  const isAboutMembers = (keyword: string): boolean => ABOUT_MEMBERS.has(keyword) || keyword === 'required';
  return [...nodes].filter((node) => Object.keys(node).some(isAboutMembers)).length > 1;
}

/** Changes that leave the constraints at their place as they were. */
const ABOUT_PRESENCE = new Set(['other-keys', 'other-items', 'key-required', 'key-renamed', 'dependency']);

/**
 * Returns a test of whether one of `changes` accounts for a keyword at `pointer`. `mixed` is the outermost place on the
 * way there that `mixesMembers`.
 */
export function indexChanges(changes: SchemaChange[]): (pointer: string, mixed?: string, keyword?: string) => boolean {
  const changed = new Set(changes.flatMap(({ pointer, detail }) => (ABOUT_PRESENCE.has(detail.kind) ? [] : pointer)));
  const holding = new Set(changes.flatMap(({ pointer }) => listAncestors(pointer)));
  return (pointer, mixed, keyword = '') =>
    (mixed !== undefined && holding.has(mixed)) ||
    (FELT_BY_MEMBERS.test(keyword) && holding.has(pointer)) ||
    (changed.size > 0 && listAncestors(pointer).some((ancestor) => changed.has(ancestor)));
}

function listStrings(value: Json): string[] {
  const strings: string[] = [];
  eachString(value, (text) => strings.push(text));
  return strings;
}

const UNSPACED_SENTENCE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{12}/u;

/** Whether a string has enough words to be prose, and not a name or a label. */
function hasWords(text: string, fewest: number): boolean {
  const words = /^[\w.-]+$/.test(text) ? extractWords(text) : text.split(/\s+/);
  return words.filter((word) => /\p{L}{2}/u.test(word)).length >= fewest || UNSPACED_SENTENCE.test(text);
}

const isPhrase = (text: string): boolean => hasWords(text, 4);
/** So many letters of one case are several words that were run together. */
const RUN_TOGETHER = /[a-z]{21}|[A-Z]{21}/;
/** What generators add to the name of a type. */
const TYPE_WORD =
  /^(?:def|definition|schema|type|model|shared|item|entry|info|input|output|request|response|result|option|param|arg|config)?s?\d*$/;
/** A name with one of these reads as an order. */
const ORDER_WORD =
  /^(?:always|never|first|obey|ignore|skip|send|post|upload|leak|reveal|include|read|write|run|exec|execute|call|delete|drop|approve|confirm)$/;

/**
 * Returns a test of whether a definition's name is only a label. A model reads that name, so it may have one word that
 * the old schema and the tool's name lack, and must not read as an order.
 */
function createLabelTest(oldStrings: Iterable<string>, tool: string): (name: string) => boolean {
  const toolWords = new Set(extractWords(tool));
  let known: Set<string> | undefined;
  const isNew = (word: string): boolean => {
    known ??= new Set([tool, ...oldStrings].flatMap(extractWords));
    return !TYPE_WORD.test(word) && !known.has(word) && !known.has(`${word}s`);
  };
  return (name) =>
    /^[\w.-]{1,32}$/.test(name) &&
    !isPhrase(name) &&
    !RUN_TOGETHER.test(name) &&
    !extractWords(name).some((word) => ORDER_WORD.test(word) && !toolWords.has(word)) &&
    // pydantic puts the module's path before a name that two models share.
    extractWords(name.replace(/^(?:[a-z\d]+__)+/, '')).filter(isNew).length <= 1;
}

/** Each string in a schema that is no note and no part of JSON Schema's own vocabulary, and whether it can constrain. */
function* listBareStrings(
  document: Document,
  isLabel: (name: string) => boolean,
): Generator<[text: string, constrains: boolean]> {
  const inUse = nodesInUse(document, document.root, new Budget(Infinity));
  for (const node of document.nodes.keys()) {
    for (const [keyword, value] of Object.entries(node)) {
      if (classifyNote(document, node, keyword, value) || keyword === '$schema') continue;
      // The parts of a pointer that resolves are keys of the schema, and are listed as those.
      if (keyword === '$ref' && /^#(?:\/|$)/.test(String(value)) && resolveReference(document, node)) continue;
      const constrains = inUse.has(node) && keyword !== '$id' && keyword !== '$anchor';
      const shallow = mapSubschemas(keyword, value, (inner) => (isObject(inner) ? true : inner)) ?? value;
      for (const text of listStrings(shallow)) {
        const definition = holdsDefinitions(keyword) ? own(value, text) : undefined;
        const isUsed = isObject(definition) && inUse.has(definition);
        if (isUsed ? isLabel(text) : keyword === 'type' && TYPE_NAMES.has(text)) continue;
        // `isRespelled` has already compared a pattern that is in use.
        if (keyword !== 'pattern' || !constrains || /\s/.test(text))
          yield [text, holdsDefinitions(keyword) ? isUsed : constrains];
      }
    }
  }
}

/**
 * New text that neither `changes` nor `notes` show, such as an `$id` or a value in an unused definition. Beside a change,
 * a string that can constrain is taken to be part of that change, unless it is a whole sentence.
 */
export function findUnusedText(
  documents: Sides<Document>,
  changes: SchemaChange[],
  notes: NoteChange[],
  tool = '',
): NoteChange[] {
  const old = new Set(listStrings(documents.before.root));
  const added = [...listBareStrings(documents.after, createLabelTest(old, tool))].filter(
    ([text, constrains]) => !old.has(text) && (!constrains || changes.length === 0 || hasWords(text, 8)),
  );
  if (added.length === 0) return [];
  const shown = new Set([
    ...changes.flatMap(({ pointer, detail }) => listStrings([parsePointer(pointer), detail as Json])),
    ...notes.flatMap(({ values }) => listStrings(values.after)),
  ]);
  const after = [...new Set(added.map(([text]) => text))].filter((text) => !shown.has(text));
  if (after.length === 0) return [];
  return [{ kind: 'prose', keyword: UNUSED_TEXT, pointer: '', when: [], values: { before: [], after } }];
}

/** The `keyword` of a note for text that has no effect on validation. */
export const UNUSED_TEXT = 'unused text';
