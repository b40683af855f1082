import type { Rule } from './rule.js';
import { ceiling } from './rules/ceiling.js';
import { clientCompat } from './rules/client-compat.js';
import { debugTool } from './rules/debug-tool.js';
import { duplicateName } from './rules/duplicate-name.js';
import { handlerWider } from './rules/handler-wider.js';
import { hiddenText } from './rules/hidden-text.js';
import { invalidName } from './rules/invalid-name.js';
import { invalidSchema } from './rules/invalid-schema.js';
import { staleVersion } from './rules/stale-version.js';
import { sunset } from './rules/sunset.js';
import { tokenBudget } from './rules/token-budget.js';
import { unlistedTool } from './rules/unlisted-tool.js';
import { unusedException } from './rules/unused-exception.js';

export const RULES: readonly Rule[] = [
  debugTool,
  hiddenText,
  invalidName,
  duplicateName,
  invalidSchema,
  sunset,
  ceiling,
  tokenBudget,
  staleVersion,
  clientCompat,
  handlerWider,
  unlistedTool,
  unusedException,
];

export const RULE_IDS = RULES.map(({ id }) => id);

/** A rule's own text, as Markdown. */
export function explanationOf({ severity, firesOn, risk, example, fix }: Rule): string {
  return [
    `Fires on ${firesOn}. Default severity: ${severity}.`,
    `Risk: ${risk}`,
    `Example: ${example}`,
    `Fix: ${fix}`,
  ].join('\n\n');
}
