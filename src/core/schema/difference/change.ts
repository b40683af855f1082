import type { Json, Scalar } from '../../model/index.js';
import type { Cause } from '../cause.js';
import type { Sides } from '../document/place.js';

/**
 * A limit on values of one type. A `size` counts characters, items or keys, and its limit is inclusive. `digits` is the
 * exact number where a double rounds it.
 */
export type Condition =
  | { kind: 'bound'; side: 'min' | 'max'; limit: number; digits?: string; exclusive: boolean }
  | { kind: 'size' | 'contains'; side: 'min' | 'max'; limit: number }
  | { kind: 'multiple'; of: number; digits?: string; negated: boolean }
  | { kind: 'pattern'; source: string; negated: boolean }
  | { kind: 'format'; name: string; negated: boolean }
  | { kind: 'unique'; negated: boolean }
  | { kind: 'excluded'; values: Scalar[] }
  | { kind: 'other' };

/** Values of one type, such as the integers up to 100. */
export type Range = {
  type: 'boolean' | 'integer' | 'number' | 'string' | 'array' | 'object';
  conditions: Condition[];
};

/** What one place allows, ignoring the members of objects and arrays. */
export type Outline = { values: Scalar[]; ranges: Range[] };

/** A key whose value picks a branch of a union. */
export type Tag = { pointer: string; value: Json };

/** How two schemas differ at one place. Where a detail names no direction, the label of its change does. */
export type Detail =
  /** `lost` and `gained` are the parts of each outline that the other lacks. */
  | { kind: 'values'; before: Outline; after: Outline; lost: Outline; gained: Outline }
  | { kind: 'key-added' | 'key-removed'; required: boolean }
  /** `from` is the old pointer. */
  | { kind: 'key-renamed'; from: string }
  /** A key is allowed on one side only, although it was not newly declared or dropped. */
  | { kind: 'key-allowed'; allowed: boolean }
  | { kind: 'key-required'; required: boolean }
  /** One side allows keys that neither declares. */
  | { kind: 'other-keys'; pattern?: string }
  | { kind: 'other-items' }
  /** One side takes any object, and the other prescribes its fields. */
  | { kind: 'shape' }
  /** On one side, the keys at the `given` pointers require those at the `needed` ones. */
  | { kind: 'dependency'; given: string[]; needed: string[] }
  /** The change lies in how several members combine, not in any one of them. */
  | { kind: 'combination'; of: 'keys' | 'values' }
  | { kind: 'undecided'; cause: Cause };

export interface Witness {
  value: Json;
  /**
   * The pointer of a property that the rejecting side does not declare, if it rejects the value for no other reason.
   */
  undeclared?: string;
}

/** A change to the set of values that a schema accepts. */
export interface SchemaChange {
  label: 'widened' | 'narrowed' | 'unproven';
  /** A JSON pointer into the value, not the schema. `*` is any item or key. */
  pointer: string;
  when: Tag[];
  detail: Detail;
  witness?: Witness;
}

export function unproven(pointer: string, cause: Cause): SchemaChange {
  return { label: 'unproven', pointer, when: [], detail: { kind: 'undecided', cause } };
}

/** A change to what a schema says besides which values it accepts. The kind `name` is a property's declaration. */
export interface NoteChange {
  kind: 'prose' | 'setting' | 'unknown' | 'name';
  keyword: string;
  /** A JSON pointer into the value or, for a definition that nothing refers to, into the schema. */
  pointer: string;
  when: Tag[];
  /** The values that only that side has. */
  values: Sides<Json[]>;
}
