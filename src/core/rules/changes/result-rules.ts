import * as z from 'zod/mini';
import { asList, type Finding, type JsonObject, list, type Sentence, say, words } from '../../model/index.js';
import type { Outline } from '../../schema/index.js';
import type { Difference } from '../../signals/index.js';
import { NOUNS, typeShape } from './outline.js';
import { defineChangeRule, matchDetail, nameParameter } from './rule.js';

function matchPinField(difference: Difference, field: string): (Difference & { type: 'member' }) | undefined {
  return difference.kind === 'result' && difference.type === 'member' && difference.keys[0] === field
    ? difference
    : undefined;
}

/** For examples: a pin of a result that is JSON of this schema. */
function returning(json: JsonObject): JsonObject {
  return { pin: 'shape', shape: { content: ['json'], json } };
}

export const resultFailed = defineChangeRule({
  id: 'result-failed',
  label: 'changed',
  impact: 'breaks',
  summary: 'A tool answered the call that a pattern in `calls` makes up, and now fails it.',
  facts: z.object({}),
  example: {
    kind: 'result',
    before: { pin: 'outcome', outcome: 'ok' },
    after: { pin: 'outcome', outcome: 'error' },
    gives: ['changed breaks'],
  },
  match: (difference) => matchPinField(difference, 'outcome') && {},
  sentence: () => say`used to answer a made-up call, and now fails it; the log shows how`,
});

const CONTENT_NOUNS = new Map([
  ['text', 'prose'],
  ['json', 'JSON'],
  ['structuredContent', 'structured content'],
  ['image', 'an image'],
  ['audio', 'audio'],
  ['resource', 'a resource'],
  ['resource_link', 'a link to a resource'],
]);

function describeContent(kinds: string[]): Sentence {
  return kinds.length === 0 ? say`nothing` : list(kinds.map((kind) => words(CONTENT_NOUNS.get(kind) ?? 'binary data')));
}

export const resultContentChanged = defineChangeRule({
  id: 'result-content-changed',
  label: 'changed',
  impact(difference) {
    const { before, after } = matchPinField(difference, 'shape') ?? {};
    return asList(before).every((kind) => asList(after).includes(kind)) ? 'grants' : 'breaks';
  },
  summary:
    'A pinned result has other kinds of content, such as JSON in the place of prose. A kind that is gone breaks callers.',
  facts: z.object({ before: z.array(z.string()), after: z.array(z.string()) }),
  example: {
    kind: 'result',
    before: { pin: 'shape', shape: { content: ['text'] } },
    after: returning({ type: 'object' }),
    gives: ['changed breaks'],
  },
  match(difference) {
    const kinds = matchPinField(difference, 'shape');
    return kinds && { before: asList(kinds.before).map(String), after: asList(kinds.after).map(String) };
  },
  sentence: ({ before, after }) => say`returned ${describeContent(before)}, and now ${describeContent(after)}`,
});

const typesShape = z.array(typeShape);
const listTypes = ({ ranges }: Outline): z.infer<typeof typesShape> => ranges.map(({ type }) => type);

export const resultShapeChanged = defineChangeRule({
  id: 'result-shape-changed',
  label: 'changed',
  impact: (difference) => (matchDetail(difference, 'key-added') ? 'grants' : 'breaks'),
  summary:
    'The JSON of a pinned result loses a field or has another type, which breaks callers, or gains a field, which grants.',
  facts: z.object({
    /** A pointer to the field that is new, and one to the field that is gone. A renamed field has both. */
    gained: z.optional(z.string()),
    lost: z.optional(z.string()),
    /** A pointer to the field that every item had, and that some now lack. */
    optional: z.optional(z.string()),
    /** A pointer to the value that has other types. */
    parameter: z.optional(z.string()),
    types: z.optional(z.object({ before: typesShape, after: typesShape })),
  }),
  example: {
    kind: 'result',
    before: returning({ type: 'object', properties: { path: { type: 'string' } }, required: ['path'] }),
    after: returning({ type: 'object' }),
    gives: ['changed breaks'],
  },
  match(difference) {
    if (difference.kind !== 'result' || difference.type !== 'schema') return undefined;
    const { pointer, detail } = difference.change;
    if (detail.kind === 'undecided') return undefined;
    // A table has become a record.
    const lost = detail.kind === 'key-renamed' ? detail.from : detail.kind === 'key-removed' ? pointer : undefined;
    if (lost?.endsWith('/*')) return { parameter: lost.slice(0, -2) };
    if (detail.kind === 'key-added') return { gained: pointer };
    if (detail.kind === 'key-removed') return { lost };
    if (detail.kind === 'key-renamed') return { gained: pointer, lost };
    if (detail.kind === 'key-required') return { optional: pointer };
    if (detail.kind !== 'values') return { parameter: pointer };
    return { parameter: pointer, types: { before: listTypes(detail.before), after: listTypes(detail.after) } };
  },
  sentence({ gained, lost, optional, parameter, types }) {
    if (optional !== undefined) return say`no longer always returns ${nameParameter(optional)}`;
    if (gained !== undefined && lost === undefined) return say`now also returns ${nameParameter(gained)}`;
    const instead = gained === undefined ? [] : say`, and now returns ${nameParameter(gained)}`;
    if (lost !== undefined) return say`no longer returns ${nameParameter(lost)}${instead}`;
    if (!types) return say`returns ${parameter ? nameParameter(parameter) : say`its result`} in another shape`;
    const [before = [], after = []] = [types.before, types.after].map((side) =>
      list(
        side.map((type) => words(NOUNS[type])),
        'or',
      ),
    );
    return parameter
      ? say`returned ${nameParameter(parameter)} as ${before}, and now as ${after}`
      : say`returned ${before}, and now ${after}`;
  },
});

/** Drops each change of a result that a finding on the tool's output schema already tells. */
export function withoutRepeatedShapes(findings: Finding[]): Finding[] {
  const identify = ({ kind, name, part, path, impact }: Finding): string => [kind, name, part, path, impact].join('\n');
  const isOfResult = ({ rule }: Finding): boolean => rule === resultShapeChanged.id;
  const told = new Set(
    findings.filter((one) => !isOfResult(one) && one.rule !== resultContentChanged.id).map(identify),
  );
  return findings.filter((one) => !(isOfResult(one) && told.has(identify(one))));
}
