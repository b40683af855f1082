import type { Draft, Impact, ItemKind, JsonObject, Label } from '../../model/index.js';
import type { Difference, Pair } from '../../signals/index.js';
import type { Rule } from '../rule.js';

/** Two definitions between which a rule fires. `explain` prints it, and a test runs it. */
export interface Example extends Pair<JsonObject> {
  /** Defaults to `tool`. */
  kind?: ItemKind | 'config' | 'no-snapshot' | 'broken-snapshot';
  /** The rule's findings. */
  gives: `${Label} ${Impact}`[];
}

export interface ChangeRule<Facts extends object = object> extends Rule<Facts> {
  /** With `direction`, it is `widened` or `narrowed`, as the comparison of the schemas found. */
  label: Label | 'direction';
  /** With `direction`, a wider input grants and a narrower one breaks; a wider output breaks and a tighter one describes. */
  impact: Impact | 'direction' | ((difference: Difference) => Impact | 'direction');
  /** Whether the same change to several parameters is one cause, and so one row. */
  spansParameters?: boolean;
  example: Example;
  /** The facts, if this rule applies to the difference. Rules about the config and the base commit have no `match`. */
  match?(difference: Difference): Facts | undefined;
}

/** Infers the type of the facts from their shape. */
export function defineChangeRule<Facts extends object>(rule: ChangeRule<Facts>): ChangeRule<Facts> {
  return rule;
}

/** For examples: a tool that takes these parameters. */
export function taking(properties: JsonObject, keywords: JsonObject = {}): JsonObject {
  return { inputSchema: { type: 'object', properties, ...keywords } };
}

/** The start of a finding, for a rule that has no `match`. */
export function draftFinding({ id, label, impact }: ChangeRule): Draft {
  if (label === 'direction' || impact === 'direction' || typeof impact === 'function')
    throw new Error(`the rule ${id} needs a difference to decide its label or impact`);
  return { rule: id, label, impact, severity: 'high', facts: {} };
}
