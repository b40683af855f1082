import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareSchemas, createValueCheck } from '../src/core/schema/index.ts';
import { ajvFor } from './support/judge.js';
import { documentOf, pair, REWRITES, schema, VALUES } from './support/schemas.js';
import { seeded } from './support/seeded.js';

const listLabels = ({ changes }) => new Set(changes.map(({ label }) => label));
const declared = (node) => JSON.stringify(node).includes('"properties"');

/** The values on which the two validators differ in a direction that `labels` lacks. */
const findUnreported = (values, old, next, labels) =>
  values.filter((v) => old({ v }) !== next({ v }) && !labels.has(next({ v }) ? 'widened' : 'narrowed'));

test('each witness holds, no value refutes an inclusion, and swapping the sides swaps the labels', () => {
  const withoutDeclaredKeys = VALUES.filter((one) => !/"(?:[abc]|x-1)":/.test(JSON.stringify(one)));
  fc.assert(
    fc.property(pair, (nodes) => {
      const [before, after] = nodes.map(documentOf);
      const comparison = compareSchemas({ before, after });
      const [old, next] = [ajvFor(before), ajvFor(after)];
      const labels = listLabels(comparison);
      for (const { label, witness } of comparison.changes.filter((change) => change.witness)) {
        const [yes, no] = label === 'widened' ? [next, old] : [old, next];
        expect([yes(witness.value), no(witness.value)], JSON.stringify(witness)).toEqual([
          true,
          witness.undeclared !== undefined,
        ]);
      }
      if (labels.has('unproven')) return;
      // Where properties are declared, a key that only one side declares may count as forbidden, and ajv knows nothing of that.
      expect(findUnreported(nodes.some(declared) ? withoutDeclaredKeys : VALUES, old, next, labels)).toEqual([]);
      const swapped = listLabels(compareSchemas({ before: after, after: before }));
      expect([swapped.has('narrowed'), swapped.has('widened')]).toEqual([
        labels.has('widened'),
        labels.has('narrowed'),
      ]);
    }),
    seeded(60),
  );
});

test('with the same properties declared on both sides, no object refutes an inclusion', () => {
  const declaring = (node) => ({ allOf: [node, { properties: { a: true, b: true, c: true, 'x-1': true } }] });
  const flat = fc.dictionary(
    fc.constantFrom('a', 'b', 'c', 'x-1', 'extra'),
    fc.constantFrom(null, 0, 1, 2.5, 'a', 'b', 'ab', true),
    { noNullPrototype: true },
  );
  const values = fc.sample(flat, seeded(150));
  fc.assert(
    fc.property(pair, (nodes) => {
      const [before, after] = nodes.map(declaring).map(documentOf);
      const labels = listLabels(compareSchemas({ before, after }));
      const [old, next] = [ajvFor(before), ajvFor(after)];
      expect(labels).not.toContain('unproven');
      expect(findUnreported(values, old, next, labels)).toEqual([]);
    }),
    seeded(40),
  );
});

test('a schema against itself or a rewrite that keeps its meaning has no label', () => {
  fc.assert(
    fc.property(
      schema,
      fc.constantFrom((node) => structuredClone(node), ...REWRITES),
      (node, rewrite) => {
        expect(compareSchemas({ before: documentOf(node), after: documentOf(rewrite(node)) }).changes).toEqual([]);
      },
    ),
    seeded(120),
  );
});

test('where a comparison finds nothing, the guard decides every call alike', () => {
  const opened = schema.chain((node) =>
    fc
      .constantFrom(
        { ...node, additionalProperties: true },
        { ...node, properties: {} },
        { ...node, type: 'object', nullable: true },
        { anyOf: [node, { type: 'object' }] },
        { ...node, anyOf: [true, { required: ['extra'] }] },
        { ...node, anyOf: [true, { additionalProperties: true }] },
      )
      .map((other) => [node, other]),
  );
  fc.assert(
    fc.property(fc.oneof(pair, opened), (nodes) => {
      const [before, after] = nodes.map(documentOf);
      const { changes, notes } = compareSchemas({ before, after });
      if (changes.length + notes.length > 0) return;
      const [old, next] = [before, after].map(createValueCheck);
      expect(VALUES.filter((v) => !old({ v }) !== !next({ v }))).toEqual([]);
    }),
    seeded(100),
  );
});
