import type { PolicyRule } from './rule.js';
import { ceiling } from './rules/ceiling.js';
import { clientCompat } from './rules/client-compat.js';
import { debugTool } from './rules/debug-tool.js';
import { deniedTool } from './rules/denied-tool.js';
import { duplicateName } from './rules/duplicate-name.js';
import { handlerWider } from './rules/handler-wider.js';
import { hiddenText } from './rules/hidden-text.js';
import { invalidName } from './rules/invalid-name.js';
import { invalidSchema } from './rules/invalid-schema.js';
import { nameCollision } from './rules/name-collision.js';
import { staleVersion } from './rules/stale-version.js';
import { sunset } from './rules/sunset.js';
import { tokenBudget } from './rules/token-budget.js';
import { uncheckedArguments } from './rules/unchecked-arguments.js';
import { unlistedTool } from './rules/unlisted-tool.js';
import { unusedException } from './rules/unused-exception.js';

export const POLICY_RULES: readonly PolicyRule[] = [
  debugTool,
  hiddenText,
  invalidName,
  duplicateName,
  invalidSchema,
  sunset,
  ceiling,
  deniedTool,
  tokenBudget,
  staleVersion,
  clientCompat,
  uncheckedArguments,
  nameCollision,
  handlerWider,
  unlistedTool,
  unusedException,
];
