import * as z from 'zod/mini';
import { sha256 } from './json/text.js';
import type { Json, JsonObject } from './json/values.js';
import { ITEM_KINDS } from './manifest/kinds.js';
import { type FailOn, meetsThreshold, SEVERITIES } from './severity.js';

export const BUMPS = ['major', 'minor', 'patch', 'none'] as const;
export type Bump = (typeof BUMPS)[number];

/** Whether the finding is a change to the server. A pin comes and goes with the config. */
export function affectsVersion({ kind, label }: Finding): boolean {
  const isPin = kind === 'result' && (label === 'added' || label === 'removed');
  return label !== 'violation' && kind !== 'config' && !isPin;
}

/** The part of a semantic version that these changes raise. */
export function decideBump(findings: readonly Finding[]): Bump {
  const impacts = new Set(findings.filter(affectsVersion).map(({ impact }) => impact));
  if (impacts.has('breaks')) return 'major';
  if (impacts.has('grants')) return 'minor';
  return impacts.size > 0 ? 'patch' : 'none';
}

export const LABELS = [
  'violation',
  'widened',
  'unproven',
  'removed',
  'added',
  'renamed',
  'narrowed',
  'changed',
  'reworded',
  'equivalent',
] as const;
export type Label = (typeof LABELS)[number];

/** What a change means for those who use the server. Policy violations always have the impact `none`. */
export const IMPACTS = ['grants', 'breaks', 'describes', 'none'] as const;
export type Impact = (typeof IMPACTS)[number];

export const CLIENTS = [
  'anthropic',
  'openai',
  'gemini',
  'bedrock',
  'vscode',
  'cursor',
  'claude-desktop',
  'chatgpt-directory',
  'claude-directory',
] as const;
export type Client = (typeof CLIENTS)[number];

export const jsonShape = z.custom<Json>();
const pairShape = z.object({ before: z.optional(z.string()), after: z.optional(z.string()) });

/** The item that a finding is about. */
const subjectShape = z.object({
  server: z.string(),
  kind: z.enum([...ITEM_KINDS, 'config']),
  name: z.string(),
  digests: z._default(pairShape, {}),
});
export type Subject = z.infer<typeof subjectShape>;

/** The full difference of one item, as lines that start with `-` or `+`. */
export const itemDiffShape = z.extend(subjectShape, { lines: z.array(z.string()) });
export type ItemDiff = z.infer<typeof itemDiffShape>;

/** A signal that fired, with the name or the few words of the server's that set it off, and its weight from 1 to 100. */
const evidenceShape = z.object({ signal: z.string(), quote: z.optional(z.string()), weight: z.optional(z.number()) });
export type Evidence = z.infer<typeof evidenceShape>;

/** `file` is a path from the repository's root. */
const locationShape = z.object({ file: z.string(), line: z.int() });

export const findingShape = z.extend(subjectShape, {
  id: z.string(),
  /** The field of the definition. The two schemas of a tool are `input` and `output`. */
  part: z.optional(z.string()),
  /** A pointer into that field. For a schema, into the value that it describes; `*` is any item or key. */
  path: z.optional(z.string()),
  rule: z.string().check(z.regex(/^[a-z][a-z-]{0,60}$/)),
  label: z.enum(LABELS),
  impact: z.enum(IMPACTS),
  severity: z.enum(SEVERITIES),
  /** Of the shape that the rule declares. */
  facts: z._default(z.record(z.string(), jsonShape), {}),
  /** The strongest first. */
  evidence: z._default(z.array(evidenceShape), []),
  /** The signals that make no row red, and that `policy.severity` must name all the same. */
  holds: z.optional(z.array(evidenceShape)),
  /** Set if `policy.severity` would have lowered the finding, but for its `holds`. */
  held: z.optional(z.boolean()),
  /** How much the finding deserves a reader, from 0 to 100. It orders the rows, and decides nothing. */
  weight: z.optional(z.number()),
  /** The sentence of the server's that earned the weight. */
  focus: z.optional(z.string()),
  approved: z.boolean(),
  /** If `server` is a variant, its own name. */
  variant: z.optional(z.string()),
  /** The variants of `server` that have the same change. */
  sharedWith: z.optional(z.array(z.string())),
  /** The old name of a renamed item. */
  from: z.optional(z.string()),
  witness: z.optional(
    z.object({ arguments: z.optional(jsonShape), result: z.optional(jsonShape), undeclared: z.optional(z.string()) }),
  ),
  /** The prose that is new, gone or altered, whole. */
  text: z.optional(pairShape),
  /** The clients that reject the item. */
  clients: z.optional(z.array(z.enum(CLIENTS))),
  /** Set on a violation below `fail-on` that the base already had, and that is therefore not drift. */
  standing: z.optional(z.boolean()),
  /** It came after the last approval. */
  new: z.optional(z.boolean()),
  /** Only in a report that another version wrote, where it stands in for facts that this one cannot read. */
  message: z.optional(z.string()),
  location: z.optional(locationShape),
  /** The tracked texts that still name a tool that was removed or renamed. */
  references: z.optional(z.array(locationShape)),
});
export type Finding = z.infer<typeof findingShape>;

/** A finding without its subject and id. */
export interface Draft
  extends Pick<Finding, 'rule' | 'label' | 'impact' | 'severity'>,
    Partial<
      Pick<
        Finding,
        'part' | 'path' | 'evidence' | 'holds' | 'weight' | 'focus' | 'from' | 'witness' | 'text' | 'clients'
      >
    > {
  facts: object;
}

/**
 * `basis` is a digest of everything that the finding depends on, before and after. It goes into the id because
 * approvals are by id: if an edit kept the id, unseen changes would count as approved. The id does not depend on the
 * finding's wording.
 */
export function createFinding({ server, kind, name, digests }: Subject, draft: Draft, basis: string): Finding {
  const { part, path, rule, label, impact, severity, facts, evidence = [], ...detail } = draft;
  const id = sha256(JSON.stringify([server, kind, name, part, path, rule, label, facts, basis])).slice(0, 32);
  const about = { id, server, kind, name, part, path, rule, label, impact, severity };
  return { ...about, approved: false, facts: facts as JsonObject, evidence, ...detail, digests };
}

export function hasSignal({ evidence }: Finding): boolean {
  return evidence.length > 0;
}

export function isViolation({ label }: Finding): boolean {
  return label === 'violation';
}

/** A violation below `failOn`. With `never`, a high-severity violation still does not count as advice. */
export function isAdvice(finding: Finding, failOn: FailOn): boolean {
  return isViolation(finding) && !meetsThreshold(finding.severity, failOn === 'never' ? 'high' : failOn);
}

/** The same for all findings and diffs of one item. */
export function toItemKey({ server, kind, name }: Subject): string {
  return JSON.stringify([server, kind, name]);
}
