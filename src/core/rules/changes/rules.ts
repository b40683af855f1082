import type { ChangeRule } from './rule.js';
import { baseUnreadable } from './rules/base-unreadable.js';
import { capabilityChanged } from './rules/capability-changed.js';
import { combinationChanged } from './rules/combination-changed.js';
import { configChanged } from './rules/config-changed.js';
import { constraintChanged } from './rules/constraint-changed.js';
import { defaultChanged } from './rules/default-changed.js';
import { defaultHint } from './rules/default-hint.js';
import { dependencyChanged } from './rules/dependency-changed.js';
import { enumAdded } from './rules/enum-added.js';
import { enumChanged } from './rules/enum-changed.js';
import { enumRemoved } from './rules/enum-removed.js';
import { fieldChanged } from './rules/field-changed.js';
import { firstSnapshot } from './rules/first-snapshot.js';
import { furtherItems } from './rules/further-items.js';
import { hintChanged } from './rules/hint-changed.js';
import { hintWidened } from './rules/hint-widened.js';
import { itemAdded } from './rules/item-added.js';
import { itemRemoved } from './rules/item-removed.js';
import { itemRenamed } from './rules/item-renamed.js';
import { outputDeclared } from './rules/output-declared.js';
import { parameterAdded } from './rules/parameter-added.js';
import { parameterAllowed } from './rules/parameter-allowed.js';
import { parameterDeclared } from './rules/parameter-declared.js';
import { parameterRemoved } from './rules/parameter-removed.js';
import { parameterRenamed } from './rules/parameter-renamed.js';
import { proseChanged } from './rules/prose-changed.js';
import { requiredChanged } from './rules/required-changed.js';
import { rewritten } from './rules/rewritten.js';
import { sandboxWidened } from './rules/sandbox-widened.js';
import { schemaEmptied } from './rules/schema-emptied.js';
import { scopeAdded } from './rules/scope-added.js';
import { settingChanged } from './rules/setting-changed.js';
import { shapeChanged } from './rules/shape-changed.js';
import { spacing } from './rules/spacing.js';
import { titleSpellsName } from './rules/title-spells-name.js';
import { typeChanged } from './rules/type-changed.js';
import { undecided } from './rules/undecided.js';
import { unknownKeys } from './rules/unknown-keys.js';
import { unknownKeyword } from './rules/unknown-keyword.js';

/** The first rule that matches a difference names it, so a special rule stands before a general one. */
export const CHANGE_RULES: readonly ChangeRule[] = [
  itemAdded,
  itemRemoved,
  itemRenamed,
  spacing,
  titleSpellsName,
  proseChanged,
  defaultHint,
  hintWidened,
  hintChanged,
  sandboxWidened,
  scopeAdded,
  outputDeclared,
  capabilityChanged,
  fieldChanged,
  defaultChanged,
  settingChanged,
  unknownKeyword,
  parameterDeclared,
  rewritten,
  schemaEmptied,
  parameterAdded,
  parameterRemoved,
  parameterRenamed,
  parameterAllowed,
  requiredChanged,
  unknownKeys,
  furtherItems,
  shapeChanged,
  dependencyChanged,
  enumChanged,
  enumRemoved,
  enumAdded,
  constraintChanged,
  typeChanged,
  combinationChanged,
  undecided,
  configChanged,
  firstSnapshot,
  baseUnreadable,
];
