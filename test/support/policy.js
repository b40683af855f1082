import { buildManifest, toPlainText } from '../../src/core/model/index.ts';
import { applyPolicy, POLICY_RULES } from '../../src/core/rules/index.ts';

/** A server that lists these tools, as the rules see it. */
export function inspect(tools, { listing, ...more } = {}) {
  const manifest = buildManifest({ tools, prompts: [], resourceTemplates: [], ...listing }, 'the test');
  return { server: 'server', manifest, policy: {}, today: '2027-01-01', external: false, ...more };
}

/** The findings of one rule. */
export const applyRule = (id, tools, more) => applyPolicy(inspect(tools, more)).filter(({ rule }) => rule === id);

/** As in a report, the facts go through JSON and the rule's own shape first. */
export function describeFinding(finding) {
  const rule = POLICY_RULES.find(({ id }) => id === finding.rule);
  return toPlainText(rule.sentence(rule.facts.parse(JSON.parse(JSON.stringify(finding.facts))), finding));
}

export const namesIn = (found) => found.map(({ name }) => name).sort();

export const toTagCharacters = (text) =>
  [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
