import { quote, suggestName } from '../../core/model/index.js';
import { CHANGE_RULES, POLICY_RULES } from '../../core/rules/index.js';
import type { Config } from './config.js';
import { failureAt, type KeyPath } from './files.js';

/** A misspelt rule would silently match nothing. */
export function assertKnownRules({ fileSet: { main }, settings: { policy } }: Config): void {
  if (!main || !policy) return;
  const changeIds = CHANGE_RULES.map(({ id }) => id);
  const policyIds = POLICY_RULES.map(({ id }) => id);
  const assertAmong = (known: string[], id: string | undefined, keys: KeyPath): void => {
    if (id === undefined || known.includes(id)) return;
    let problem = `unknown rule ${quote(id)}; ${suggestName(id, known)}`;
    if (changeIds.includes(id)) problem = `${quote(id)} names a change; set its severity in \`policy.severity\``;
    if (policyIds.includes(id)) problem = `${quote(id)} is a rule of the policy; set its severity in \`policy.rules\``;
    throw failureAt(main, ['policy', ...keys], problem);
  };
  for (const id of Object.keys(policy.rules ?? {})) assertAmong(policyIds, id, ['rules', id]);
  for (const [at, { rule }] of (policy.allow ?? []).entries()) assertAmong(policyIds, rule, ['allow', at, 'rule']);
  for (const [at, { rule }] of (policy.severity ?? []).entries())
    assertAmong(changeIds, rule, ['severity', at, 'rule']);
}
