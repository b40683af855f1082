import * as z from 'zod/mini';
import { code, type Json, jsonShape, list, type Sentence, sameJson, say } from '../../model/index.js';
import type { Difference } from '../../signals/index.js';
import {
  defineChangeRule,
  describeOldCalls,
  describeWhen,
  findSchemas,
  matchDetail,
  nameDirection,
  nameMember,
  nameParameter,
  namePlace,
  oldCallFacts,
  placeFacts,
  taking,
} from './rule.js';

export const schemaEmptied = defineChangeRule({
  id: 'schema-emptied',
  label: 'direction',
  impact: 'direction',
  summary: 'An input schema lost all its content, as happens when zod 4 meets a converter made for zod 3.',
  facts: z.object({}),
  example: {
    before: taking({ path: { type: 'string' } }, { required: ['path'] }),
    after: { inputSchema: {} },
    gives: ['widened grants', 'narrowed breaks'],
  },
  match: ({ type }) => (type === 'emptied' ? {} : undefined),
  sentence: () => say`the schema lost all its content: it declares no parameters, and takes anything`,
});

/** The `default` of the parameter that changed, if all schemas that describe it agree on one. */
function findDefault(difference: Difference): Json | undefined {
  const [first, ...others] = findSchemas(difference).filter((schema) => schema.default !== undefined);
  return others.every((other) => sameJson(other.default, first?.default)) ? first?.default : undefined;
}

const requirementFacts = z.object({ ...placeFacts, required: z.boolean(), default: z.optional(jsonShape) });

function describeDefault(facts: { default?: Json }): Sentence {
  return facts.default === undefined ? [] : say`, with the default ${code(facts.default)}`;
}

export const parameterAdded = defineChangeRule({
  id: 'parameter-added',
  label: 'direction',
  impact: (difference) =>
    difference.type === 'schema' && difference.change.label === 'widened' ? 'grants' : 'direction',
  summary: 'A new parameter or result field. Either grants, and a required parameter also breaks callers.',
  facts: requirementFacts,
  example: { before: taking({}), after: taking({ overwrite: { type: 'boolean' } }), gives: ['widened grants'] },
  match(difference) {
    const found = matchDetail(difference, 'key-added');
    if (!found) return undefined;
    const { required } = found.detail;
    const fallback = findDefault(difference);
    // pydantic gives each optional parameter the default `null`.
    return { ...found.place, required, default: required ? fallback : (fallback ?? undefined) };
  },
  sentence: (facts, context) =>
    say`new ${facts.required ? say`required` : say`optional`} ${nameMember(context)} ${nameParameter(facts.parameter)}${describeDefault(facts)}${describeWhen(facts)}`,
});

export const parameterRemoved = defineChangeRule({
  id: 'parameter-removed',
  label: 'direction',
  impact: ({ part }) => (part === 'output' ? 'breaks' : 'direction'),
  spansParameters: true,
  summary: 'A parameter or a result field is gone, which breaks callers.',
  facts: z.object({ ...placeFacts, required: z.boolean() }),
  example: { before: taking({ page: { type: 'integer' } }), after: taking({}), gives: ['narrowed breaks'] },
  match(difference) {
    const found = matchDetail(difference, 'key-removed');
    return found && { ...found.place, required: found.detail.required };
  },
  sentence: (facts, context) =>
    say`${facts.required ? say`required` : say`optional`} ${nameMember(context)} ${nameParameter(facts.parameter)} is gone${describeWhen(facts)}`,
});

export const parameterRenamed = defineChangeRule({
  id: 'parameter-renamed',
  label: 'direction',
  impact: ({ part }) => (part === 'output' ? 'breaks' : 'direction'),
  summary:
    'A parameter or a result field has a new name. That is one finding in each direction, shown as one row. It does not break if a `legacy` call with the old name succeeds.',
  facts: z.object({ ...placeFacts, ...oldCallFacts, from: z.string() }),
  example: {
    before: taking({ userId: { type: 'string' } }),
    after: taking({ user_id: { type: 'string' } }),
    gives: ['widened grants', 'narrowed breaks'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-renamed');
    return found && { ...found.place, from: found.detail.from };
  },
  sentence: (facts, context) =>
    say`${nameMember(context)} ${nameParameter(facts.from)} is now ${nameParameter(facts.parameter)}${describeWhen(facts)}${describeOldCalls(facts)}`,
});

export const parameterAllowed = defineChangeRule({
  id: 'parameter-allowed',
  label: 'direction',
  impact: (difference) => (matchDetail(difference, 'key-allowed')?.detail.allowed ? 'grants' : 'breaks'),
  summary: 'A key that was forbidden is allowed, which grants, or the reverse, which breaks callers.',
  facts: z.object({ ...placeFacts, allowed: z.boolean() }),
  example: {
    before: taking({}, { not: { required: ['admin'] }, properties: { admin: false } }),
    after: taking({}, { additionalProperties: { type: 'boolean' } }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-allowed');
    return found && { ...found.place, allowed: found.detail.allowed };
  },
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} is ${facts.allowed ? say`now` : say`no longer`} allowed${describeWhen(facts)}`,
});

export const parameterDeclared = defineChangeRule({
  id: 'parameter-declared',
  label: 'changed',
  impact: (difference) => (difference.type === 'declaration' && difference.declared ? 'grants' : 'breaks'),
  summary:
    'A property comes to be declared, which grants, or ceases to be, which breaks callers, while the schema accepts the same values.',
  facts: z.object({ parameter: placeFacts.parameter, declared: z.boolean() }),
  example: {
    before: taking({}, { additionalProperties: { type: 'string' } }),
    after: taking({ tag: { type: 'string' } }, { additionalProperties: { type: 'string' } }),
    gives: ['changed grants'],
  },
  match: (difference) =>
    difference.type === 'declaration' ? { parameter: difference.path ?? '', declared: difference.declared } : undefined,
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} is ${facts.declared ? say`now` : say`no longer`} declared`,
});

export const requiredChanged = defineChangeRule({
  id: 'required-changed',
  label: 'direction',
  impact: 'direction',
  summary: 'A parameter or a result field was optional and is required, or the reverse.',
  facts: requirementFacts,
  example: {
    before: taking({ owner: {} }, { required: ['owner'] }),
    after: taking({ owner: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'key-required');
    if (!found) return undefined;
    const { required } = found.detail;
    return { ...found.place, required, default: required ? findDefault(difference) : undefined };
  },
  sentence: (facts, context) =>
    say`${namePlace(facts, context)} is ${facts.required ? say`now` : say`no longer`} required${describeDefault(facts)}${describeWhen(facts)}`,
});

export const unknownKeys = defineChangeRule({
  id: 'unknown-keys',
  label: 'direction',
  spansParameters: true,
  impact: (difference) =>
    difference.type === 'schema' && difference.change.label === 'widened' ? 'grants' : 'direction',
  summary: 'An object comes to accept keys that it does not declare, which grants, or ceases to.',
  facts: z.object({ ...placeFacts, pattern: z.optional(z.string()) }),
  example: { before: taking({}, { additionalProperties: false }), after: taking({}), gives: ['widened grants'] },
  match(difference) {
    const found = matchDetail(difference, 'other-keys');
    return found && { ...found.place, pattern: found.detail.pattern };
  },
  sentence(facts, context) {
    const keys = facts.pattern === undefined ? say`unknown keys` : say`keys matching ${code(facts.pattern)}`;
    return say`${namePlace(facts, context)} now ${nameDirection(context)} ${keys}${describeWhen(facts)}`;
  },
});

export const dependencyChanged = defineChangeRule({
  id: 'dependency-changed',
  label: 'direction',
  impact: 'direction',
  summary: 'A parameter comes to need another beside it, or ceases to.',
  facts: z.object({ ...placeFacts, given: z.array(z.string()), needed: z.array(z.string()) }),
  example: {
    before: taking({ force: {}, reason: {} }, { dependentRequired: { force: ['reason'] } }),
    after: taking({ force: {}, reason: {} }),
    gives: ['widened grants'],
  },
  match(difference) {
    const found = matchDetail(difference, 'dependency');
    return found && { ...found.place, given: found.detail.given, needed: found.detail.needed };
  },
  sentence(facts, { label }) {
    const verb = label === 'widened' ? say`no longer needs` : say`now needs`;
    return say`${list(facts.given.map(nameParameter))} ${verb} ${list(facts.needed.map(nameParameter))} beside it${describeWhen(facts)}`;
  },
});
