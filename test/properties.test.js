import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildManifest, formatSnapshot, listItemsWithKind, parseSnapshot } from '../src/core/model/index.ts';
import { FORMATS, parseReport, render, withVerdict } from '../src/core/report/index.ts';
import { applyPolicy, compareManifests } from '../src/core/rules/index.ts';
import { createValueCheck } from '../src/core/schema/index.ts';
import { toHtml } from './support/markdown.js';
import { schema } from './support/schemas.js';
import { seeded } from './support/seeded.js';
import { tool } from './support/tools.js';

const WORDS =
  `name description title inputSchema outputSchema annotations execution arguments readOnlyHint type properties
  required enum const default items prefixItems anyOf oneOf allOf not if then $ref $id $defs $schema pattern format multipleOf
  minimum maxLength minItems contains minContains patternProperties additionalProperties unevaluatedProperties unevaluatedItems
  dependencies propertyNames nullable __proto__ constructor toJSON _t 1 object string array integer # #/$defs/type (`.split(
    /\s+/,
  );
const word = fc.constantFrom(...WORDS);
const parsed = (value) => JSON.parse(JSON.stringify(value));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(word, fc.jsonValue({ maxDepth: 0, stringUnit: 'binary' })),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(word, tie('json'), { maxKeys: 4 }),
    fc.dictionary(word, tie('json'), { maxKeys: 4 }),
  ),
}));
const item = fc.oneof(
  json,
  fc.record({
    name: fc.constantFrom('a', 'a_v2', 'b'),
    inputSchema: fc.oneof(json, schema),
    annotations: json,
    arguments: json,
  }),
);
const items = fc.array(item, { maxLength: 3 });
const listing = fc
  .record({ tools: items, prompts: items, resourceTemplates: items, instructions: json, capabilities: json })
  .map(parsed);
const ofTools = (tools) => buildManifest({ tools, prompts: [], resourceTemplates: [] }, 'test');

function buildReport(before, after) {
  const { findings, diffs } = compareManifests('s', before, after);
  const violations = applyPolicy({ server: 's', manifest: after, policy: {}, today: '2026-01-01', external: false });
  return withVerdict({
    failOn: 'high',
    servers: [{ name: 's', stale: false }],
    findings: [...findings, ...violations],
    diffs,
  });
}

test('any JSON as a manifest gives a report in every format, which reads back', async () => {
  await fc.assert(
    fc.asyncProperty(listing, listing, async (before, after) => {
      const report = buildReport(buildManifest(before, 'test'), buildManifest(after, 'test'));
      for (const format of FORMATS) expect(await render(report, format)).toMatch(/\n$/);
      expect(parseReport(await render(report, 'json'), 'test').findings).toHaveLength(report.findings.length);
    }),
    seeded(250),
  );
});

test('any JSON as a pinned schema gives the guard an answer, and not a crash', () => {
  fc.assert(
    fc.property(json, json, (pinned, input) => {
      const objection = createValueCheck(parsed(pinned))(parsed(input));
      expect([undefined, 'undeclared', 'breaks', 'undecided']).toContain(objection?.kind);
    }),
    seeded(500),
  );
});

test('a snapshot read back has the same digests and the same bytes', () => {
  fc.assert(
    fc.property(listing, (raw) => {
      const manifest = buildManifest(raw, 'test');
      const back = parseSnapshot(formatSnapshot(manifest), 'test');
      expect(listItemsWithKind(back).map(([, { digest }]) => digest)).toEqual(
        listItemsWithKind(manifest).map(([, { digest }]) => digest),
      );
      expect(formatSnapshot(back)).toBe(formatSnapshot(manifest));
    }),
    seeded(200),
  );
});

/** `value` with one member replaced, at the end of a random walk. */
function edited(value, [turn, ...turns], replacement) {
  const keys = value !== null && typeof value === 'object' ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return replacement;
  const key = keys[turn % keys.length];
  const member = edited(value[key], turns, replacement);
  return Array.isArray(value) ? value.with(Number(key), member) : { ...value, [key]: member };
}

test('any one edit that changes a digest gives a finding', () => {
  fc.assert(
    fc.property(item, fc.array(fc.nat(), { maxLength: 6 }), json, (raw, walk, replacement) => {
      const [before, after] = [raw, edited(raw, walk, replacement)].map((one) => ofTools([parsed(one)]));
      expect(compareManifests('s', before, after).findings.length > 0).toBe(
        before.tools[0].digest !== after.tools[0].digest,
      );
    }),
    seeded(600),
  );
});

const ATTACKS = [
  ...[
    '@octocat',
    '#1',
    'GH-1',
    'a/b#2',
    'a5c3785ed8d6',
    ':tada:',
    '$x$',
    'www.example.com',
    'https://example.com',
    'a@example.com',
    '[a](b)',
    '![a](b)',
    '[^1]',
  ],
  ...[
    '<img src=x>',
    '<!-- driftgate 0 {} -->',
    '</details>',
    '</del>',
    '&lt;',
    '|',
    '\\|',
    '\\',
    '`',
    '``',
    '```',
    '~~~',
    '**',
    '_',
    '~~',
    '> [!NOTE]',
  ],
  ...[
    '\n',
    '\r',
    '\n\n',
    ' ',
    '"',
    '(',
    '::error::x',
    '##[error]',
    '\u001b[31m',
    '\u202e',
    '\u2028',
    '\0',
    'word',
    '1.',
    '-',
  ],
];
const hostile = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...ATTACKS) }, fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 8,
  })
  .map((parts) => parts.join(''));
const OUR_TAGS =
  /^\/?(?:h3|p|br|table|thead|tbody|tr|th|td|ul|li|strong|code|pre|details|summary|ins|del)$|^code class="language-(?:diff|sh|json)"$/;

test('any string from a server is still only text once it is rendered', async () => {
  await fc.assert(
    fc.asyncProperty(hostile, hostile, hostile, fc.constantFrom(0, 11), async (a, b, c, busy) => {
      // With many rows, the comment has lists and folds too.
      const others = Array.from({ length: busy }, (_, at) =>
        tool(`${at}${b}`, { [at]: {} }, { description: `${c}${at}` }),
      );
      const report = buildReport(
        ofTools([tool('t', { [a]: { enum: [b] } }, { description: `${a} same ${b}` }), tool(`${a}!`)]),
        ofTools([
          tool('t', { [a]: { enum: [b, c], default: c } }, { description: `${c} same ${a}` }),
          tool(c, { [b]: { description: a } }, { description: `${b} `.repeat(30) }),
          ...others,
        ]),
      );
      // A relayed report may hold anything in any field.
      report.findings.push({ ...report.findings[0], message: a + b, name: b });
      Object.assign(report, {
        error: c,
        fix: { arguments: [a], folder: b, source: c },
        servers: [
          {
            name: b,
            stale: true,
            tools: 1,
            error: a,
            varyingText: c,
            tokens: { before: 0, after: 900, grown: [{ name: a, tokens: 900 }] },
          },
        ],
        approval: { label: c, labelMissing: true, refusals: [{ by: b, via: 'review', reason: 'no-write-access' }] },
      });
      const markdown = await render(report, 'markdown');
      const changelog = await render({ ...report, error: undefined, servers: [{ name: 's' }] }, 'changelog');
      const html = toHtml(markdown) + toHtml(changelog);
      for (const [, tag] of html.matchAll(/<([^>]*)>/g)) expect(tag).toMatch(OUR_TAGS);
      for (const tag of ['details', 'del', 'ins'])
        expect(html.split(`<${tag}>`).length).toBe(html.split(`</${tag}>`).length);
      for (const row of markdown.match(/^\| \S+&nbsp;.*/gm) ?? []) expect(row.match(/(?<!\\)\|/g)).toHaveLength(4);
      expect(html.replace(/<code[^>]*>[\s\S]*?<\/code>/g, ' ')).not.toMatch(
        /@\w|#\d|\bGH-\d|:\w+:|\$|\bwww\.|\ba5c3785ed8d6\b/,
      );
      expect(markdown).not.toContain('<!--');
      for (const output of [markdown, changelog, await render(report, 'text'), await render(report, 'json')]) {
        expect(output).not.toMatch(/^\s*::|##\[|(?!\n)[\p{Cc}\p{Cf}\p{Zl}]/mu);
      }
    }),
    seeded(100),
  );
});
