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
export {
  type AllowEntry,
  applyPolicy,
  applyPolicyAcross,
  findUnusedAllowEntries,
  POLICY_RULES,
  withoutAllowed,
} from './policy/apply.js';
export { type HandlerWiderFacts, handlerWider, unlistedTool } from './policy/call-rules.js';
export { REJECTIONS } from './policy/client-compat.js';
export { exampleTool, toFindings, type Violation } from './policy/rule.js';
export { applySeverity } from './policy/severity.js';
export {
  type Ceiling,
  type CeilingBreach,
  findCeiling,
  findCeilingBreaches,
  findDenial,
  findSunset,
  type Policy,
  policyShape,
  type SeverityEntry,
} from './policy/shape.js';
