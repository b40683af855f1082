import * as z from 'zod/mini';
import {
  code,
  codes,
  type Draft,
  groupBy,
  type Impact,
  type Item,
  type ItemKind,
  type JsonObject,
  join,
  jsonShape,
  type Label,
  parsePointer,
  type Sentence,
  say,
  words,
} from '../../model/index.js';
import type { Detail, Tag } from '../../schema/index.js';
import { type Difference, type Pair, profileItem } from '../../signals/index.js';
import type { Policy } from '../policy/shape.js';
import type { MessageContext, Rule } from '../rule.js';

/** The facts that say where in a schema something changed. */
export const placeFacts = {
  /** A pointer into the arguments or the result; empty for the whole. */
  parameter: z.string(),
  /** The branch of a union in which it holds. */
  when: z.optional(z.array(z.object({ pointer: z.string(), value: jsonShape }))),
};

export interface ParameterPlace {
  parameter: string;
  when?: Tag[];
}

export function toPlace(parameter: string | undefined, when: Tag[]): ParameterPlace {
  return { parameter: parameter ?? '', when: when.length > 0 ? when : undefined };
}

/** The place and the detail of a schema's change, if it is of this kind. */
export function matchDetail<Kind extends Detail['kind']>(
  difference: Difference,
  kind: Kind,
): { place: ParameterPlace; detail: Detail & { kind: Kind } } | undefined {
  if (difference.type !== 'schema' || difference.change.detail.kind !== kind) return undefined;
  const { pointer, when, detail } = difference.change;
  return { place: toPlace(pointer, when), detail: detail as Detail & { kind: Kind } };
}

const profiles = new WeakMap<Item, ReturnType<typeof profileItem>>();

/** The schemas that describe the parameter at which a difference lies, by default the new ones. */
export function findSchemas({ part, path = '', items }: Difference, item = items.after): JsonObject[] {
  if (part !== 'input' || !item) return [];
  const profile = profiles.get(item) ?? profileItem(item);
  profiles.set(item, profile);
  return profile.findParameter(path);
}

/** A pointer as people write a parameter's name: `rows[].id`. */
export function nameParameter(pointer: string): Sentence {
  const steps = parsePointer(pointer).map((key) => (key === '*' ? '[]' : `.${key}`));
  return code(steps.join('').replace(/^\./, ''));
}

/** A field of a definition, by the `part` of a finding. */
export function nameField(field: string): Sentence {
  return field === 'input' || field === 'output' ? say`the ${words(field)} schema` : code(field);
}

/** "parameter", or "result field". */
export function nameMember({ part }: MessageContext): Sentence {
  return part === 'output' ? say`result field` : say`parameter`;
}

/** The subject of a sentence about a place. */
export function namePlace({ parameter }: ParameterPlace, { part }: MessageContext): Sentence {
  if (parameter === '') return part === 'output' ? say`the result` : say`the input`;
  return part === 'output' ? say`${nameParameter(parameter)} in the result` : nameParameter(parameter);
}

/** Ends a sentence about some branches of a union. Several values of one tag are alternatives. */
export function describeWhen({ when = [] }: ParameterPlace): Sentence {
  const tags = [...groupBy(when, ({ pointer }) => pointer)].map(
    ([pointer, alike]) =>
      say`${nameParameter(pointer)} is ${codes(
        alike.map(({ value }) => value),
        'or',
      )}`,
  );
  return tags.length === 0 ? [] : say` (when ${join(tags, ' and ')})`;
}

/** A result is given and not accepted, so its schema allows or rules out. */
export function nameDirection({ label, part }: MessageContext): Sentence {
  if (part === 'output') return label === 'widened' ? say`allows` : say`rules out`;
  return label === 'widened' ? say`accepts` : say`rejects`;
}

/** Two definitions between which a rule fires. `explain` prints it, and a test runs it. */
export interface Example extends Pair<JsonObject> {
  /** Defaults to `tool`. */
  kind?: ItemKind | 'config' | 'no-snapshot' | 'broken-snapshot';
  policy?: Policy;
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

/** The fact that a `legacy` call of the old form succeeded. */
export const oldCallFacts = { oldCallsWork: z.optional(z.boolean()) };

export function describeOldCalls(facts: object): Sentence {
  return 'oldCallsWork' in facts && facts.oldCallsWork ? say`; old calls still work` : [];
}
