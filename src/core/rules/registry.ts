import { code, codes, type Finding, prose, type Sentence, say } from '../model/index.js';
import { CHANGE_RULES } from './changes/classify.js';
import { itemAdded, itemRemoved } from './changes/item-rules.js';
import type { ChangeRule, Example } from './changes/rule.js';
import { POLICY_RULES } from './policy/apply.js';
import type { PolicyRule } from './policy/rule.js';

/** The values that a rule's label or impact can take, as Markdown. */
export function describeLabel({ label }: ChangeRule): string {
  return label === 'direction' ? '`widened` or `narrowed`' : `\`${label}\``;
}

export function describeImpact({ impact }: ChangeRule): string {
  return typeof impact === 'function' ? 'depends' : impact === 'direction' ? 'by direction' : `\`${impact}\``;
}

function describeExample({ kind = 'tool', before, after, gives }: Example): string {
  const results = [...new Set(gives)].map((result) => result.replace(/(\w+) (\w+)/, '`$1` with the impact `$2`'));
  const side = (name: string, definition: object | undefined): string =>
    `    ${name} ${definition ? JSON.stringify(definition) : '(absent)'}`;
  if (!before && !after) return `It is ${results.join(', and ')}.`;
  return [
    `Example: this change to the ${kind} is ${results.join(', and ')}.`,
    `${side('before:', before)}\n${side('after: ', after)}`,
  ].join('\n\n');
}

function explainChangeRule(rule: ChangeRule): string[] {
  const consequence =
    rule.label === 'equivalent'
      ? 'Default severity: low. It needs no approval, and does not make a snapshot stale.'
      : 'Default severity: high. If the change is meant, update the snapshot and have someone approve it.';
  return [rule.summary, describeExample(rule.example), consequence];
}

function explainPolicyRule({ summary, severity, details, risk, example, fix }: PolicyRule): string[] {
  return [
    `${summary} Default severity: ${severity}.`,
    `Risk: ${risk}`,
    `Example: ${example.text}`,
    `Fix: ${fix}`,
    ...(details === undefined ? [] : [details]),
  ];
}

/** A rule's own text, as Markdown. */
export function explainRule(rule: Entry): string {
  return (isChangeRule(rule) ? explainChangeRule(rule) : explainPolicyRule(rule)).join('\n\n');
}

export type Entry = ChangeRule | PolicyRule;

/** Every rule by its id. Sentences, `explain`, docs/rules.md and SARIF's list of rules all come from here. */
export const RULES_BY_ID: ReadonlyMap<string, Entry> = new Map(
  [...CHANGE_RULES, ...POLICY_RULES].map((rule) => [rule.id, rule]),
);

export function isChangeRule(rule: Entry): rule is ChangeRule {
  return 'label' in rule;
}

/** Whether the finding's sentence names its variant, as it does for an item that the variant gains or loses. */
export function namesVariant({ rule, variant }: Finding): boolean {
  return variant !== undefined && (rule === itemAdded.id || rule === itemRemoved.id);
}

/** The one place where facts become words. */
export function describeFinding(finding: Finding): Sentence {
  const { rule, facts, kind, label, part, message, variant = '', sharedWith } = finding;
  const entry = message === undefined ? RULES_BY_ID.get(rule) : undefined;
  if (!entry) return prose(message ?? rule);
  const sentence = entry.sentence(facts, { kind, label, part });
  if (namesVariant(finding)) {
    if (rule === itemRemoved.id) return say`is no longer listed in ${code(variant)}`;
    return say`is now listed in ${code(variant)}; ${sentence}`;
  }
  return rule === itemAdded.id && sharedWith ? say`${sentence}; also in ${codes(sharedWith)}` : sentence;
}
