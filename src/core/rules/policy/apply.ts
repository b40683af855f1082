import * as z from 'zod/mini';
import { code, createFinding, type Finding, fitsGlob, groupBy, say } from '../../model/index.js';
import { callFailed, handlerNarrower, handlerWider, invalidResult, unlistedTool } from './call-rules.js';
import { clientCompat } from './client-compat.js';
import { emptyServer } from './empty-server.js';
import { ceiling, deniedTool, tokenBudget } from './limit-rules.js';
import { duplicateName, invalidName, nameCollision } from './name-rules.js';
import { packageBroken, packageDiffers } from './package-rules.js';
import { danglingReference } from './references.js';
import { invalidResponse } from './response-rule.js';
import { findSeverity, type InspectedServer, type PolicyRule, toFindings } from './rule.js';
import { invalidSchema, uncheckedArguments } from './schema-rules.js';
import { isShutOff, type Policy } from './shape.js';
import { debugTool, hiddenText } from './text-rules.js';
import { unguardedServer } from './unguarded-server.js';
import { staleVersion, sunset, unpinnedPackage } from './version-rules.js';

const unusedException: PolicyRule<{ rule: string; tool?: string }> = {
  id: 'unused-exception',
  severity: 'low',
  summary: 'An entry of `policy.allow` matches no violation.',
  risk: 'It would let the next tool of that name through unseen.',
  fix: 'Remove the entry, or correct its `rule`, `tool` or `server`.',
  example: {
    text: 'An entry that allows `admin_list_users`, after that tool was removed.',
    tools: [],
    policy: { allow: [{ rule: 'debug-tool', tool: 'admin_list_users', reason: 'for the support team' }] },
  },
  facts: z.object({ rule: z.string(), tool: z.optional(z.string()) }),
  sentence: ({ rule, tool }) =>
    say`the entry that allows ${code(rule)}${tool ? say` for ${code(tool)}` : []} matches nothing`,
};

export const POLICY_RULES: readonly PolicyRule[] = [
  debugTool,
  hiddenText,
  invalidName,
  duplicateName,
  invalidSchema,
  invalidResponse,
  sunset,
  ceiling,
  deniedTool,
  tokenBudget,
  staleVersion,
  clientCompat,
  emptyServer,
  uncheckedArguments,
  nameCollision,
  danglingReference,
  callFailed,
  invalidResult,
  handlerWider,
  handlerNarrower,
  unlistedTool,
  packageBroken,
  packageDiffers,
  unguardedServer,
  unpinnedPackage,
  unusedException,
];

/**
 * Drops the tools of an external server that the policy shuts off. A team cannot fix someone else's tool, and the
 * guard already hides such a tool from the model.
 */
function withoutShutOffTools(inspected: InspectedServer): InspectedServer {
  const { server, manifest, policy, external } = inspected;
  if (!external) return inspected;
  const groups = groupBy(manifest.tools, (tool) => isShutOff(policy, server, tool));
  return { ...inspected, manifest: { ...manifest, tools: groups.get(false) ?? [] }, shutOff: groups.get(true) };
}

/** Every violation of one server, also those that `policy.allow` covers. */
export function applyPolicy(inspected: InspectedServer): Finding[] {
  const { policy } = inspected;
  const served = withoutShutOffTools(inspected);
  const isOn = (rule: PolicyRule): boolean => findSeverity(rule, policy) !== 'off';
  return POLICY_RULES.filter(isOn).flatMap((rule) => toFindings(rule, inspected, rule.check?.(served) ?? []));
}

/** The violations that only show in several servers together. All of them are under one policy. */
export function applyPolicyAcross(servers: InspectedServer[]): Finding[] {
  const policy = servers[0]?.policy ?? {};
  const served = servers.map(withoutShutOffTools);
  return POLICY_RULES.flatMap((rule) =>
    (rule.checkAcross?.(served) ?? []).flatMap(({ server, ...violation }) =>
      toFindings(rule, { server, policy }, [violation]),
    ),
  );
}

export type AllowEntry = NonNullable<Policy['allow']>[number];

function allows({ rule, tool = '*', server }: AllowEntry, finding: Finding): boolean {
  return rule === finding.rule && (server ?? finding.server) === finding.server && fitsGlob(tool, finding.name);
}

export function withoutAllowed(findings: Finding[], policy: Policy): Finding[] {
  return findings.filter((finding) => !policy.allow?.some((entry) => allows(entry, finding)));
}

/**
 * Reports entries of `policy.allow` that match no violation. An entry is skipped unless `examined` says that this run
 * checked everything it could match.
 */
export function findUnusedAllowEntries(
  policy: Policy,
  configName: string,
  violations: Finding[],
  examined: (entry: AllowEntry) => boolean,
): Finding[] {
  const severity = findSeverity(unusedException, policy);
  if (severity === 'off') return [];
  return (policy.allow ?? []).flatMap((entry, at) => {
    const { rule, tool, server = '' } = entry;
    if (policy.rules?.[rule] === 'off' || !examined(entry)) return [];
    if (violations.some((finding) => allows(entry, finding))) return [];
    const finding = createFinding(
      { server, kind: 'config', name: configName, digests: {} },
      { rule: unusedException.id, label: 'violation', impact: 'none', severity, part: 'policy', facts: { rule, tool } },
      '',
    );
    // The entry's position stays out of the id, since it shifts when another entry is added.
    return [{ ...finding, path: `/allow/${at}` }];
  });
}
