import {
  DYNAMIC_REFERENCES,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  listSubschemas,
  TYPE_NAMES,
} from '../../model/index.js';
import { attempt, Budget, type Cause, causeAbout, Undecided } from '../budget.js';
import { isInteger } from '../decimal.js';
import { compilePattern } from '../regex/match.js';
import {
  type Document,
  holdsDefinitions,
  loopsInPlace,
  nodesInUse,
  openDocument,
  resolveReference,
} from './document.js';

type ValueTest = (value: Json) => boolean;

const isString: ValueTest = (value) => typeof value === 'string';
const isStrings: ValueTest = (value) => Array.isArray(value) && value.every(isString);

const SHAPES = new Map<string, ValueTest>(
  (
    [
      ['type', (value) => [value].flat().every((name) => TYPE_NAMES.has(name))],
      ['enum allOf anyOf oneOf prefixItems', Array.isArray],
      ['minimum maximum', isNumber],
      ['exclusiveMinimum exclusiveMaximum', (value) => isNumber(value) || typeof value === 'boolean'],
      ['multipleOf', (value) => isNumber(value) && Number(value) > 0],
      ['minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains', isInteger],
      ['pattern format', isString],
      ['uniqueItems', (value) => typeof value === 'boolean'],
      ['required', isStrings],
      ['properties patternProperties dependencies dependentSchemas', isObject],
      ['dependentRequired', (value) => isObject(value) && Object.values(value).every(isStrings)],
    ] satisfies [string, ValueTest][]
  ).flatMap(([keywords, test]) => keywords.split(' ').map((keyword): [string, ValueTest] => [keyword, test])),
);

/**
 * The keywords of `node` whose value is invalid in every dialect. `null` counts as absent: Go writes it for unset
 * fields.
 */
export function findMalformedKeywords(node: JsonObject): string[] {
  return Object.entries(node).flatMap(([keyword, value]) =>
    value !== null && SHAPES.get(keyword)?.(value) === false ? [keyword] : [],
  );
}

export interface UncheckablePart {
  cause: Cause;
  /** Into the schema. */
  pointer: string;
}

const STEPS = 2_000_000;

/** Why no value at all can be checked against `node`. */
export function findStructuralFault(document: Document, node: JsonObject, budget: Budget): Cause | undefined {
  const [malformed] = findMalformedKeywords(node);
  if (malformed) return causeAbout('malformed-keyword', malformed);
  const dynamic = DYNAMIC_REFERENCES.find((keyword) => keyword in node);
  if (dynamic) return causeAbout('unsupported-keyword', dynamic);
  if (node.$ref === undefined) return undefined;
  if (resolveReference(document, node) === undefined) return causeAbout('reference-missing', node.$ref);
  return loopsInPlace(document, node, budget) ? causeAbout('reference-loop', node.$ref) : undefined;
}

function findNonSchema(node: JsonObject): Cause | undefined {
  const found = listSubschemas(node).find(([[keyword = '', key], inner]) => {
    const isUnused = holdsDefinitions(keyword) || (inner === null && key === undefined);
    const isKeyList = keyword === 'dependencies' && Array.isArray(inner);
    return !isObject(inner) && typeof inner !== 'boolean' && !isUnused && !isKeyList;
  });
  return found && causeAbout('not-a-schema', found[1]);
}

function findPatternFault(node: JsonObject): Cause | undefined {
  for (const source of [node.pattern, ...listEntries(node.patternProperties).map(([key]) => key)]) {
    if (typeof source !== 'string') continue;
    const automaton = attempt(() => compilePattern(source)?.automaton('more'));
    if (automaton instanceof Undecided) return automaton.cause;
    if (!automaton) return causeAbout('pattern-invalid', source);
  }
  return undefined;
}

/** The first part of a schema against which no value can be checked. The guard refuses every call that reaches it. */
export function findUncheckablePart(schema: Json): UncheckablePart | undefined {
  if (typeof schema === 'boolean') return undefined;
  if (!isObject(schema)) return { cause: causeAbout('not-a-schema', schema), pointer: '' };
  const document = openDocument(schema);
  const budget = new Budget(STEPS);
  const found = attempt(() => {
    for (const node of nodesInUse(document, schema, budget)) {
      const cause = findStructuralFault(document, node, budget) ?? findNonSchema(node) ?? findPatternFault(node);
      if (cause) return { cause, pointer: document.nodes.get(node)?.pointer ?? '' };
    }
    return undefined;
  });
  return found instanceof Undecided ? { cause: found.cause, pointer: '' } : found;
}
