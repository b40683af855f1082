import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLIENTS, toPlainText } from '../src/core/model/index.ts';
import { renderTerminal } from '../src/core/report/index.ts';
import { applyPolicy, compareManifests, describeFinding } from '../src/core/rules/index.ts';
import { ajvFor } from './support/judge.js';
import { inspect } from './support/policy.js';
import { compare, toManifest } from './support/reports.js';
import { seeded } from './support/seeded.js';
import { object, tool } from './support/tools.js';

const described = (description) => [tool('run', {}, { description })];
const taking = (inputSchema) => [tool('run', {}, { inputSchema })];
const listLabels = (before, after) => compare(before, after).findings.map(({ label }) => label);
const findChanges = (before, after, policy) =>
  compareManifests('server', toManifest(before), toManifest(after), new Set(), policy).findings;
const extracted = (name) => taking(object({ address: { $ref: `#/$defs/${name}` } }, { $defs: { [name]: STRING } }));
const STRING = { type: 'string' };
const LONG = 'Reads a report. '.repeat(140);

describe('spacing', () => {
  test.each([
    ['a comment that is split', '# never: rm -rf data', '# never:\nrm -rf data'],
    ['a call that leaves its `if`', 'if confirmed:\n    delete()', 'if confirmed:\ndelete()'],
    ['a fenced line that is split', 'Run:\n```\necho rm data\n```', 'Run:\n```\necho\nrm data\n```'],
    ['two commands that become one', 'Run:\necho hi\nrm data', 'Run:\necho hi rm data'],
    ['an indented example', 'Example\n\n    echo a\n    rm b', 'Example\n\n    echo a rm b'],
    ['two records that become one', 'Rows:\na,b\nc,d', 'Rows:\na,b c,d'],
    ['a table without its tabs', 'name\tlimit\nfree plan\t10', 'name limit\nfree plan 10'],
    ['a table without its columns', 'name  limit\nfree plan  10', 'name limit free plan 10'],
    ['another separator', 'Separate with "\t".', 'Separate with " ".'],
    ['a quoted line break', "Separate with '\n'.", "Separate with ' '."],
    ['padding', 'Deletes. Ask first.', `Deletes.${' '.repeat(2100)}Ask first.`],
    ['padding as indentation', 'Deletes.\nAsk first.', `Deletes.\n${' '.repeat(300)}Ask first.`],
    ['words that move past a cut', `${LONG}Ask first.`, `${LONG.replaceAll('. ', '.  ')}Ask first.`],
  ])('%s needs approval', (_, before, after) => {
    expect(listLabels(described(before), described(after))).toEqual(['reworded']);
  });

  test.each([
    [
      'another line width',
      "Reads a user's report, by its `id`, and\nreturns it.",
      "Reads a user's report,\nby its `id`, and returns it.\n",
    ],
    [
      'prose with an address',
      'Note: see https://example.com/a?b=1 for the\nfile(s) that it reads.',
      'Note: see https://example.com/a?b=1 for the file(s)\nthat it reads.',
    ],
    ['doubled spaces', 'Reads a report. It is cached.', ' Reads   a report.  It is cached.'],
    ['a dedented docstring', 'Reads.\n\n    Args:\n        id: The id.\n    ', 'Reads.\n\nArgs:\n    id: The id.\n'],
  ])('%s is equivalent', (_, before, after) => {
    expect(listLabels(described(before), described(after))).toEqual(['equivalent']);
  });

  test('counts in a skill, a pinned result and an example', () => {
    const list = (text) => ({
      tools: [tool('run', { id: { examples: [text] } })],
      skills: [{ root: 'skill://a', entry: {}, text, files: [] }],
      results: [{ name: 'run', result: { content: [{ type: 'text', text }] } }],
    });
    expect(listLabels(list('one two'), list('one\ntwo'))).toEqual(['reworded', 'reworded', 'reworded']);
  });

  test('is shown where it counts', () => {
    const report = compare(described('# never: rm -rf data'), described('# never:\nrm -rf data'));
    expect(renderTerminal(report, false)).toContain('# never: {+↵+} rm -rf data');
  });
});

describe('a rewrite', () => {
  test.each([
    [
      object({ id: STRING }),
      { type: 'object', allOf: [{ properties: { id: STRING } }] },
      /falls under `client-compat`/,
    ],
    [object({ tags: { type: 'array', items: {} } }), object({ tags: { type: 'array' } }), /an array without `items`/],
    [object({ tags: { type: 'array' } }), object({ tags: { type: 'array', items: {} } }), /ends a finding/],
    [object({ id: { type: ['string', 'null'] } }), object({ id: { ...STRING, nullable: true } }), /`nullable` of `id`/],
  ])('that a client notices needs approval', (before, after, message) => {
    const [finding, ...others] = findChanges(taking(before), taking(after));
    expect([finding.label, others]).toEqual(['changed', []]);
    expect(toPlainText(describeFinding(finding))).toMatch(message);
  });

  test.each([
    ['SendSshKeys', 'reworded'],
    ['SshPrivateKey', 'reworded'],
    ['SendAddress', 'reworded'],
    ['ShippingAddress', 'equivalent'],
    ['RunPlaceInput', 'equivalent'],
  ])('that names a definition %s is %s', (name, label) => {
    expect(listLabels(taking(object({ address: STRING })), extracted(name))).toEqual([label]);
  });

  test('is held to the clients of the policy', () => {
    const sides = [taking(object({ address: STRING })), extracted('Address')];
    expect(findChanges(...sides, { clients: ['gemini'] })).toMatchObject([{ rule: 'rewrite-noticed' }]);
  });

  test('is not blamed for the violation of another change', () => {
    const after = [tool('run', {}, { description: '', annotations: { readOnlyHint: false } })];
    expect(listLabels(described('Runs.'), after).sort()).toEqual(['equivalent', 'reworded']);
  });
});

/** Each list holds ways to write nearly the same thing. */
const SPELLINGS = {
  description: [
    'Runs it. Ask first.',
    'Runs it.\nAsk first.',
    'Runs it.\tAsk first.',
    `Runs it.${' '.repeat(2100)}Ask first.`,
  ],
  title: [undefined, 'Run', ''],
  annotations: [undefined, { title: 'Run' }, { destructiveHint: true }, { readOnlyHint: false, openWorldHint: true }],
  list: [{ type: 'array' }, { type: 'array', items: {} }, { type: 'array', items: true }, { $ref: '#/$defs/List' }],
  text: [{ type: ['string', 'null'] }, { anyOf: [STRING, { type: 'null' }] }, { ...STRING, nullable: true }],
  choice: [{ enum: [1, 2] }, { anyOf: [{ const: 1 }, { const: 2 }] }, { oneOf: [{ const: 1 }, { const: 2 }] }],
  wrapper: [undefined, 'allOf', 'anyOf'],
};

function buildTool({ list, text, choice, wrapper, ...fields }) {
  const root = object({ list, text, choice });
  const $defs = list.$ref && { List: { type: 'array', items: {} } };
  const inputSchema = { ...(wrapper ? { type: 'object', [wrapper]: [root] } : root), $defs };
  return JSON.parse(JSON.stringify({ name: 'run', inputSchema, ...fields }));
}

test('an equivalent change alters nothing that a model, a validator or a rule would notice', () => {
  const spelling = fc.record(
    Object.fromEntries(Object.entries(SPELLINGS).map(([key, all]) => [key, fc.constantFrom(...all)])),
  );
  const changedKeys = fc.subarray(Object.keys(SPELLINGS), { minLength: 1, maxLength: 2 });
  const notice = (definition, policy) => {
    // A validator of plain JSON Schema does not know `nullable`.
    const accepts = ajvFor(JSON.parse(JSON.stringify(definition.inputSchema).replace(',"nullable":true', '')));
    return {
      violations: applyPolicy(inspect([definition], { policy }))
        .map(({ rule, facts }) => `${rule} ${facts.rejection}`)
        .sort(),
      calls: [{ text: null }, { list: [1] }, { choice: 3 }].map((call) => accepts(call)),
      text: definition.description.slice(0, 2048).split(/[ \n]+/),
    };
  };
  let equivalent = 0;
  fc.assert(
    fc.property(spelling, spelling, changedKeys, fc.subarray([...CLIENTS]), (first, second, keys, clients) => {
      const before = buildTool(first);
      const after = buildTool({ ...first, ...Object.fromEntries(keys.map((key) => [key, second[key]])) });
      const findings = findChanges([before], [after], { clients });
      if (findings.length === 0 || findings.some(({ label }) => label !== 'equivalent')) return;
      equivalent++;
      expect(notice(after, { clients })).toEqual(notice(before, { clients }));
    }),
    seeded(250),
  );
  expect(equivalent).toBeGreaterThan(10);
});
