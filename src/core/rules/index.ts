// The rules that name a change or a violation, and their catalogue.

export { CATALOGUE, describeFinding, isChangeRule } from './catalogue.js';
export { describeCause } from './causes.js';
export { areEquivalent, compareManifests, type Drift } from './changes/manifests.js';
export { draftFinding } from './changes/rule.js';
export { baseUnreadable } from './changes/rules/base-unreadable.js';
export { configChanged } from './changes/rules/config-changed.js';
export { firstSnapshot } from './changes/rules/first-snapshot.js';
export { hintWidened } from './changes/rules/hint-widened.js';
export { itemRenamed } from './changes/rules/item-renamed.js';
export { parameterRenamed } from './changes/rules/parameter-renamed.js';
export { CHANGE_RULES } from './changes/rules.js';
export { findDifferingLeaves, isLong, type Leaf, toValueFacts, toWords } from './changes/values.js';
export { explainRule } from './explain.js';
export { type AllowEntry, findUnusedAllowEntries, withoutAllowed } from './policy/allow.js';
export { applyPolicy, applyPolicyAcross } from './policy/apply.js';
export { type CeilingBreach, findCeiling, findCeilingBreaches } from './policy/ceiling.js';
export { REJECTIONS } from './policy/compat/rejections.js';
export { findDenial } from './policy/deny.js';
export { exampleTool } from './policy/example-tool.js';
export type { Violation } from './policy/rule.js';
export { type HandlerWiderFacts, handlerWider } from './policy/rules/handler-wider.js';
export { unlistedTool } from './policy/rules/unlisted-tool.js';
export { POLICY_RULES } from './policy/rules.js';
export { applySeverity } from './policy/severity.js';
export { type Ceiling, type Policy, policyShape, type SeverityEntry } from './policy/shape.js';
export { findSunset } from './policy/sunset.js';
export { toFindings } from './policy/violations.js';
