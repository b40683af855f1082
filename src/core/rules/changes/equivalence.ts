// An `equivalent` change alters nothing that one of the policy's rules would notice.

import * as z from 'zod/mini';
import {
  code,
  type Draft,
  type Finding,
  groupBy,
  type Item,
  type ItemKind,
  jsonShape,
  KINDS,
  mapSections,
  say,
} from '../../model/index.js';
import type { Pair } from '../../signals/index.js';
import { applyPolicy, POLICY_RULES } from '../policy/apply.js';
import { requiresDirectory } from '../policy/directories.js';
import type { Policy } from '../policy/shape.js';
import { defineChangeRule, draftFinding, nameField, taking } from './rule.js';

export const rewriteNoticed = defineChangeRule({
  id: 'rewrite-noticed',
  label: 'changed',
  impact: 'describes',
  summary:
    'A change would be `equivalent`, but it gains or loses a violation or advice, or it drops a hint while `policy.clients` names a directory.',
  facts: z.object({
    field: z.string(),
    /** Absent for a dropped hint. */
    violation: z.optional(z.object({ rule: z.string(), facts: jsonShape, gained: z.boolean() })),
  }),
  example: {
    before: taking({ tags: { type: 'array', items: {} } }),
    after: taking({ tags: { type: 'array' } }),
    gives: ['changed describes'],
  },
  sentence({ field, violation }, context) {
    if (!violation) return say`${code(field)} is no longer spelled out, and directories review each hint`;
    const rewritten = say`${nameField(field)} is written differently`;
    if (!violation.gained) return say`${rewritten}, which ends a finding of ${code(violation.rule)}`;
    const rule = POLICY_RULES.find(({ id }) => id === violation.rule);
    const facts = rule?.facts.safeParse(violation.facts).data;
    const detail = rule && facts ? say`: ${rule.sentence(facts, context)}` : [];
    return say`${rewritten}, and now falls under ${code(violation.rule)}${detail}`;
  },
});

/** The field that a finding is about. Each hint counts as a field, and the two places of a title count as one. */
function findField({ part = '', path }: Pick<Draft, 'part' | 'path'>): string {
  return part === 'annotations' && path ? path.slice(1) : part;
}

/** The violations of a server that lists only this item, grouped so that a move within a field changes no group. */
function groupViolations(kind: ItemKind, item: Item, { clients, rules }: Policy): Map<string, Finding[]> {
  const manifest = {
    ...mapSections((section) => (KINDS[section].kind === kind && section !== 'catalogue' ? [item] : [])),
    server: kind === 'server' ? item : { name: '', digest: '', definition: {} },
  };
  const violations = applyPolicy({ server: '', manifest, policy: { clients, rules }, today: '', external: false });
  return groupBy(violations, (violation) => {
    const { rejection, fault, sign } = violation.facts;
    return [violation.rule, violation.severity, findField(violation), rejection, fault, sign].join();
  });
}

/** One violation of each group that is larger in `one` than in `other`. */
function listSurplus(one: Map<string, Finding[]>, other: Map<string, Finding[]>): Finding[] {
  return [...one].flatMap(([key, group]) => {
    const known = other.get(key) ?? [];
    const ids = new Set(known.map(({ id }) => id));
    return group.length > known.length ? (group.find(({ id }) => !ids.has(id)) ?? []) : [];
  });
}

/** Takes the drafts of one item's changes, and replaces each `equivalent` one that the policy's rules notice. */
export function confirmEquivalence(drafts: Draft[], kind: ItemKind, items: Pair<Item>, policy: Policy): Draft[] {
  const reviewed = drafts.filter(({ label }) => label !== 'equivalent');
  if (reviewed.length === drafts.length || !items.before || !items.after) return drafts;
  const before = groupViolations(kind, items.before, policy);
  const after = groupViolations(kind, items.after, policy);
  const gained = listSurplus(after, before);
  // A change that is reviewed anyway accounts for the violations of its own field.
  const reviewedFields = new Set(reviewed.map(findField));
  const noticed = [...gained, ...listSurplus(before, after)].filter((one) => !reviewedFields.has(findField(one)));
  // A rule may report its violation at another field than the one that changed.
  const fields = new Set(drafts.map(findField));
  const elsewhere = reviewed.length === 0 ? noticed.find((one) => !fields.has(findField(one))) : undefined;

  return drafts.map((draft) => {
    if (draft.label !== 'equivalent') return draft;
    const field = findField(draft);
    const found = noticed.find((one) => findField(one) === field) ?? elsewhere;
    const dropsHint = draft.part === 'annotations' && 'spelledOut' in draft.facts && !draft.facts.spelledOut;
    if (!found && !(dropsHint && requiresDirectory(policy))) return draft;
    const violation = found && { rule: found.rule, facts: found.facts, gained: gained.includes(found) };
    return { ...draftFinding(rewriteNoticed), part: draft.part, path: draft.path, facts: { field, violation } };
  });
}
