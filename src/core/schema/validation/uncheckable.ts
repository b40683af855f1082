import {
  DYNAMIC_REFERENCES,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  listSubschemas,
} from '../../model/index.js';
import { attempt, Budget, Undecided } from '../budget.js';
import { type Cause, causeAbout } from '../cause.js';
import { type Document, openDocument, resolveReference } from '../document/document.js';
import { findMalformedKeywords } from '../document/malformed.js';
import { loopsInPlace, nodesInUse } from '../document/references.js';
import { compilePattern } from '../regex/pattern.js';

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
  const found = listSubschemas(node).find(([[keyword, key], inner]) => {
    const isUnused = keyword === '$defs' || keyword === 'definitions' || (inner === null && key === undefined);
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
