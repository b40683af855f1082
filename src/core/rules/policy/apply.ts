import type { Finding, Manifest } from '../../model/index.js';
import { findDenial } from './deny.js';
import type { Inspected, PolicyRule } from './rule.js';
import { POLICY_RULES } from './rules.js';
import { findSeverity, toFindings } from './violations.js';

/**
 * Drops an external server's denied tools before the rules run. A team cannot fix someone else's tool, and the guard
 * already hides a denied one from the model.
 */
function withoutDeniedTools(inspected: Inspected): Inspected {
  const { server, manifest, baseline, policy, external } = inspected;
  if (!external || !policy.deny) return inspected;
  const filter = (all: Manifest): Manifest => ({
    ...all,
    tools: all.tools.filter(({ name }) => !findDenial(policy, server, name)),
  });
  return { ...inspected, manifest: filter(manifest), baseline: baseline && filter(baseline) };
}

/** Every violation of one server, also those that `policy.allow` covers. */
export function applyPolicy(inspected: Inspected): Finding[] {
  const { server, policy } = inspected;
  const served = withoutDeniedTools(inspected);
  const isOn = (rule: PolicyRule): boolean => findSeverity(rule, policy) !== 'off';
  return POLICY_RULES.filter(isOn).flatMap((rule) => toFindings(rule, server, policy, rule.check?.(served) ?? []));
}

/** The violations that only show in several servers together. All of them are under one policy. */
export function applyPolicyAcross(servers: Inspected[]): Finding[] {
  const policy = servers[0]?.policy ?? {};
  const served = servers.map(withoutDeniedTools);
  return POLICY_RULES.flatMap((rule) =>
    (rule.checkAcross?.(served) ?? []).flatMap(({ server, ...violation }) =>
      toFindings(rule, server, policy, [violation]),
    ),
  );
}
