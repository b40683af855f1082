// The rules that name a change or a violation, and their registry.

export { CHANGE_RULES } from './changes/classify.js';
export { hintWidened } from './changes/field-rules.js';
export { baseUnreadable, configChanged, firstSnapshot, itemRemoved, itemRenamed } from './changes/item-rules.js';
export { areEquivalent, compareManifests, type Drift } from './changes/manifests.js';
export { parameterAdded, parameterRemoved, parameterRenamed } from './changes/parameter-rules.js';
export { describeOldCalls, draftFinding, namePlace } from './changes/rule.js';
export { findDifferingLeaves, isLong, type Leaf, toValueFacts, toWords } from './changes/values.js';
export {
  type AllowEntry,
  applyPolicy,
  applyPolicyAcross,
  findUnusedAllowEntries,
  POLICY_RULES,
  withoutAllowed,
} from './policy/apply.js';
export {
  type CallAnswer,
  findAnswerFault,
  isRefusedAsInvalid,
  isSuccess,
  markUnknownTool,
} from './policy/call-errors.js';
export {
  type CallFailedFacts,
  callFailed,
  failCall,
  findRequestFault,
  findResultFault,
  handlerNarrower,
  handlerWider,
  invalidResult,
  unlistedTool,
} from './policy/call-rules.js';
export { REJECTIONS } from './policy/client-compat.js';
export { requiresDirectory } from './policy/directories.js';
export { type PackageStage, packageBroken, packageDiffers } from './policy/package-rules.js';
export { escapesPolicy, findMentions } from './policy/references.js';
export { exampleTool, toFindings, type UnpinnedPackage, type Violation } from './policy/rule.js';
export { applyGatePolicy, applySeverity } from './policy/severity.js';
export {
  type CallSettings,
  type CeilingBreach,
  findCeiling,
  findCeilingBreaches,
  findDenial,
  findSunset,
  type GatePolicy,
  isSafeToCall,
  isShutOff,
  listUnsafeTools,
  optional,
  type Policy,
  policyShape,
  readGatePolicy,
  type SeverityEntry,
  text,
  texts,
} from './policy/shape.js';
export { hiddenText } from './policy/text-rules.js';
export { reportUnguarded, type UnguardedServer } from './policy/unguarded-server.js';
export {
  describeFinding,
  describeImpact,
  describeLabel,
  explainRule,
  isChangeRule,
  namesVariant,
  RULES_BY_ID,
} from './registry.js';
export { describeCause } from './rule.js';
