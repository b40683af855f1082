import {
  createFinding,
  type Finding,
  type Item,
  type ItemKind,
  type Json,
  type JsonObject,
  type Manifest,
  own,
  type Severity,
} from '../../model/index.js';
import type { Rule } from '../rule.js';
import type { Policy } from './shape.js';

/** One server, with all that a rule may look at. */
export interface InspectedServer {
  server: string;
  /** Set if this is a variant of that server. */
  variantOf?: string;
  manifest: Manifest;
  /** The tools of an external server that the policy shuts off. The rules do not see them in `manifest`. */
  shutOff?: Item[];
  /** What the server listed before the change, if that is known. */
  baseline?: Manifest;
  policy: Policy;
  /** The date in UTC, as YYYY-MM-DD. */
  today: string;
  /** Whether the config lists it as someone else's. */
  external: boolean;
  /** The clients' files that list it. None is known for a server that only the config has. */
  clientFiles?: string[];
  unpinned?: UnpinnedPackage;
}

/** A package that a server's command fetches without an exact version. */
export type UnpinnedPackage = { registry: 'npm' | 'pypi' | 'go' | 'docker'; name: string; command: string };

export interface Violation<Facts extends object = object>
  extends Pick<Finding, 'part' | 'path' | 'witness' | 'clients'> {
  /** `tool` by default. */
  kind?: ItemKind;
  item: Pick<Item, 'name'> & Partial<Item>;
  facts: Facts;
  /** Takes the place of the rule's severity and of the one in `policy.rules`, as for a guess or an early warning. */
  severity?: Severity;
}

/** `text` is Markdown for the docs. The rest is the same case as data, which the tests run the rule on. */
export interface PolicyExample {
  text: string;
  /** What the server, whose name is `server`, lists. */
  tools: Json[];
  /** What it listed before the change. */
  earlierTools?: Json[];
  policy?: Policy;
  today?: string;
  /** What its command fetches. */
  unpinned?: UnpinnedPackage;
  /** What the server answers each call with. */
  result?: JsonObject;
  /** A second server's tools, for examples that need two servers. Both servers are then external. */
  otherTools?: Json[];
}

/** `risk`, `fix` and `details` are Markdown, for `driftgate explain` and the docs. */
export interface PolicyRule<Facts extends object = object> extends Rule<Facts> {
  severity: Severity;
  /** A team cannot fix this in someone else's server, so it is low there unless `policy.rules` says otherwise. */
  adviceIfExternal?: true;
  risk: string;
  fix: string;
  details?: string;
  example: PolicyExample;
  /** The rule checks real calls, and the probe reports violations of it. */
  probed?: true;
  check?(inspected: InspectedServer): Violation<Facts>[];
  /** Finds violations that involve several servers. */
  checkAcross?(servers: InspectedServer[]): (Violation<Facts> & { server: string })[];
}

/** A tool for a rule's example. It breaks no rule unless the arguments make it do so. */
export function exampleTool(name: string, fields: JsonObject = {}, properties: JsonObject = {}): JsonObject {
  return { name, description: 'Works with reports.', inputSchema: { type: 'object', properties }, ...fields };
}

/** A tool's name for the rules on its characters. A placeholder is our own text, so it counts as one letter. */
export function readName({ definition }: Item): string | undefined {
  const name = own(definition, 'name');
  return typeof name === 'string' ? name.replace(/<secret:[^<>\s]+>/g, 'x') : undefined;
}

export function findSeverity(rule: PolicyRule, policy: Policy, external = false): Severity | 'off' {
  return policy.rules?.[rule.id] ?? (external && rule.adviceIfExternal ? 'low' : rule.severity);
}

/**
 * The id rests on the facts alone, and not on the item's digest. So a violation keeps its id through an unrelated edit,
 * which is how the gate tells what a pull request brought in from what the base already had.
 */
export function toFindings(
  rule: PolicyRule,
  { server, policy, external }: Pick<InspectedServer, 'server' | 'policy'> & { external?: boolean },
  violations: Violation[],
): Finding[] {
  const configured = findSeverity(rule, policy, external);
  if (configured === 'off') return [];
  return violations.map(({ kind = 'tool', item, severity = configured, ...detail }) =>
    createFinding(
      { server, kind, name: kind === 'server' ? server : item.name, digests: { after: item.digest } },
      { rule: rule.id, label: 'violation', impact: 'none', severity, ...detail },
      '',
    ),
  );
}
