import type { Finding } from '../model/index.js';
import { prose, type Sentence } from '../model/index.js';
import type { ChangeRule } from './changes/rule.js';
import { CHANGE_RULES } from './changes/rules.js';
import { POLICY_RULES } from './policy/apply.js';
import type { PolicyRule } from './policy/rule.js';

export type Entry = ChangeRule | PolicyRule;

/** Every rule by its id. Sentences, `explain`, docs/rules.md and SARIF's list of rules all come from here. */
export const CATALOGUE: ReadonlyMap<string, Entry> = new Map(
  [...CHANGE_RULES, ...POLICY_RULES].map((rule) => [rule.id, rule]),
);

export function isChangeRule(rule: Entry): rule is ChangeRule {
  return 'label' in rule;
}

/** The one place where facts become words. `parameters` are those of a row that stands for several. */
export function describeFinding(finding: Finding, parameters?: string[]): Sentence {
  const { rule, facts, kind, label, part, message } = finding;
  const entry = message === undefined ? CATALOGUE.get(rule) : undefined;
  return entry ? entry.sentence(facts, { kind, label, part, parameters }) : prose(message ?? rule);
}
