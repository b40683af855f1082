import type { Item, ItemKind, Json } from '../model/index.js';
import type { NoteChange, SchemaChange, Tag } from '../schema/index.js';

export interface Pair<T> {
  before?: T;
  after?: T;
}

export type What =
  /** The whole item is new or gone. */
  | { type: 'item' }
  | { type: 'name'; before: string; after: string }
  /** Prose: a field of the item, or a keyword of a schema. Absent prose is the empty string. */
  | { type: 'text'; keyword: string; when: Tag[]; before: string; after: string }
  /** A plain value outside the schemas, such as a hint, an app's origins or the scopes. `keys` start at the definition. */
  | ({ type: 'member'; keys: string[] } & Pair<Json>)
  /** A keyword that rejects no value, such as `default`, or one whose effect is not `known`. */
  | ({ type: 'keyword'; keyword: string; known: boolean; when: Tag[] } & Pair<Json>)
  /** A schema accepts other values. For a new parameter, `notes` are all that the schema says of it, at any depth. */
  | { type: 'schema'; change: SchemaChange; notes: NoteChange[] }
  /** A schema lost all its content. */
  | { type: 'emptied'; change: SchemaChange }
  /** A property came to be declared, or ceased to be, and the same values are accepted. */
  | { type: 'declaration'; declared: boolean }
  /** A field is written differently, and means the same. */
  | { type: 'spelling' };

/** One way in which an item differs between two manifests. A rule names it, and the signals weigh it. */
export type Difference = What & {
  kind: ItemKind;
  items: Pair<Item>;
  /** As in a finding. */
  part?: string;
  path?: string;
};
