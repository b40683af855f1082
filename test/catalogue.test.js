import { describe, expect, test, vi } from 'vitest';
import { buildItem, LABELS, say, toPlainText } from '../src/core/model/index.ts';
import { renderJson } from '../src/core/report/index.ts';
import { CHANGE_RULES, compareManifests, describeFinding, POLICY_RULES, RULES_BY_ID } from '../src/core/rules/index.ts';
import { SIGNALS } from '../src/core/signals/index.ts';
import { compareConfigs, findDrift } from '../src/project/index.ts';
import { compare, toManifest } from './support/reports.js';
import { cli, ROOT } from './support/run.js';

const LISTINGS = {
  tool: (definition) => ({ tools: definition ? [{ name: 'example', ...definition }] : [] }),
  server: (definition) => definition,
  result: (pin) => ({ results: [{ name: 'example', request: { kind: 'tool', target: 'example' }, ...pin }] }),
  skill: ({ frontmatter, files = {} }) => ({
    skills: [{ root: 'skill://example', entry: { frontmatter }, text: '', frontmatter, files: Object.entries(files) }],
  }),
  app: (ui) => ({ apps: [{ uri: 'ui://example', entries: [], contents: [{ _meta: { ui } }] }] }),
};

function runExample({ kind = 'tool', before, after, policy }) {
  if (kind === 'config') return compareConfigs('driftgate.json', { before, after });
  if (kind === 'resource-template') {
    const store = (definition) => ({ ...toManifest([]), resourceTemplates: [buildItem(definition, { mask: [] }, '')] });
    return compareManifests('server', store(before), store(after)).findings;
  }
  if (kind in LISTINGS) {
    const manifests = [before, after].map((definition) => toManifest(LISTINGS[kind](definition)));
    return compareManifests('server', ...manifests, new Set(), policy).findings;
  }
  const baseline = kind === 'broken-snapshot' ? { fault: 'not JSON', text: '{' } : {};
  return findDrift({ target: { name: 'server' }, live: toManifest([]), committed: {}, baseline, isBase: true }, [])
    .findings;
}

describe.each(CHANGE_RULES)('$id', (rule) => {
  const find = () => runExample(rule.example).filter((finding) => finding.rule === rule.id);

  test('fires on its example, with facts of its shape and a sentence', () => {
    const findings = find();
    expect(findings.map(({ label, impact }) => `${label} ${impact}`)).toEqual(rule.example.gives);
    for (const finding of findings) {
      expect(rule.facts.parse(finding.facts)).toEqual(finding.facts);
      expect(toPlainText(describeFinding(finding))).toMatch(/^(?!.*(?:undefined|\[object))[^A-Z].*[^.]$/);
      expect(finding.severity).toBe(finding.label === 'equivalent' ? 'low' : 'high');
    }
  });

  test('keeps its ids when its sentence is reworded', () => {
    const read = () => JSON.parse(renderJson(compare([], [], { findings: find() }))).findings;
    const earlier = read();
    const reworded = vi.spyOn(rule, 'sentence').mockReturnValue(say`other words`);
    expect(read().map(({ id, message }) => [id, message])).toEqual(earlier.map(({ id }) => [id, 'other words']));
    reworded.mockRestore();
  });
});

test('no two rules share an id', () => {
  expect(RULES_BY_ID.size).toBe(CHANGE_RULES.length + POLICY_RULES.length);
});

test('`explain` knows labels, rules and signals, lists all, and suggests a name for a slip', async () => {
  const [rule, label, signal, all, slip] = await Promise.all(
    [['enum-removed'], ['widened'], ['set-opened'], [], ['enum-remove']].map((id) => cli(ROOT, ['explain', ...id])),
  );
  expect(rule.stdout).toMatch(/closed set[\s\S]*`widened` with the impact `grants`[\s\S]*"csv"/);
  expect(label.stdout).toMatch(/allows something new[\s\S]*enum-removed/);
  expect(signal.stdout).toContain('makes a row red');
  const names = all.stdout.match(/(?<=^ {2})\S+/gm);
  expect([...new Set(names)]).toEqual(names);
  expect(names).toEqual([...LABELS, ...RULES_BY_ID.keys(), ...SIGNALS.map(({ id }) => id)]);
  expect(slip).toMatchObject({ status: 2, stderr: expect.stringContaining('did you mean `enum-removed`?') });
});
