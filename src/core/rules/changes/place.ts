import * as z from 'zod/mini';
import { code, join, jsonShape, list, parsePointer, type Sentence, say } from '../../model/index.js';
import type { Detail, Tag } from '../../schema/index.js';
import type { Difference } from '../../signals/index.js';
import type { Occasion } from '../rule.js';

/** The facts that say where in a schema something changed. */
export const placeFacts = {
  /** A pointer into the arguments or the result; empty for the whole. */
  parameter: z.string(),
  /** The branch of a union in which it holds. */
  when: z.optional(z.array(z.object({ pointer: z.string(), value: jsonShape }))),
};

export interface Place {
  parameter: string;
  when?: Tag[];
}

export function toPlace(parameter: string | undefined, when: Tag[]): Place {
  return { parameter: parameter ?? '', when: when.length > 0 ? when : undefined };
}

/** The place and the detail of a schema's change, if it is of this kind. */
export function matchDetail<Kind extends Detail['kind']>(
  difference: Difference,
  kind: Kind,
): { place: Place; detail: Detail & { kind: Kind } } | undefined {
  if (difference.type !== 'schema' || difference.change.detail.kind !== kind) return undefined;
  const { pointer, when, detail } = difference.change;
  return { place: toPlace(pointer, when), detail: detail as Detail & { kind: Kind } };
}

/** A pointer as people write a parameter's name: `rows[].id`. */
export function nameParameter(pointer: string): Sentence {
  const steps = parsePointer(pointer).map((key) => (key === '*' ? '[]' : `.${key}`));
  return code(steps.join('').replace(/^\./, ''));
}

/** "parameter", or "result field". */
export function nameMember({ part }: Occasion): Sentence {
  return part === 'output' ? say`result field` : say`parameter`;
}

/** The subject of a sentence about a place. */
export function namePlace({ parameter }: Place, { part, parameters }: Occasion): Sentence {
  const whole = part === 'output' ? say`the result` : say`the input`;
  const name = (pointer: string): Sentence => (pointer === '' ? whole : nameParameter(pointer));
  const within = part === 'output' && parameter !== '' ? say` in the result` : [];
  return say`${parameters ? say`each of ${list(parameters.map(name), 'and', 4)}` : name(parameter)}${within}`;
}

/** Ends a sentence about one branch of a union. */
export function describeWhen({ when = [] }: Place): Sentence {
  const tags = when.map(({ pointer, value }) => say`${nameParameter(pointer)} is ${code(value)}`);
  return tags.length === 0 ? [] : say` (when ${join(tags, ' and ')})`;
}

export function nameDirection({ label }: Occasion): Sentence {
  return label === 'widened' ? say`accepts` : say`rejects`;
}
