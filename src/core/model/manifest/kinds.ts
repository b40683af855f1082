// The kinds of item that a manifest holds. This table drives the snapshot's reader and writer, the limits, the `kind`
// of a finding, the capture of lists and the guard's filters.

interface Kind {
  /** The `kind` of a finding about such an item. */
  kind: string;
  /** The field of the definition that names the item. Without one, a snapshot stores the name beside the definition. */
  nameField?: string;
  /** The request that lists these items, under the section's name. */
  method?: string;
  /** The capability under which a client is told that these items have changed. */
  capability?: 'tools' | 'prompts' | 'resources';
  /** A snapshot has this section even if it is empty. A new kind must not set this, or stored snapshots would not open. */
  required?: true;
  /** Only the items whose names fit the patterns under this key of the server's entry are pinned. */
  selectedBy?: 'resources';
  /** Fields that are not stored, since they describe the item's present content. */
  ignoredFields?: readonly string[];
  /** An item that is gone and one that is new may be reported as one that was renamed. */
  renames?: true;
}

const LISTED = { nameField: 'name', required: true, renames: true } as const;

/** By the section of the manifest. A manifest's digest depends on the order, so a new kind goes last. */
const TABLE = {
  tools: { ...LISTED, kind: 'tool', method: 'tools/list', capability: 'tools' },
  prompts: { ...LISTED, kind: 'prompt', method: 'prompts/list', capability: 'prompts' },
  resourceTemplates: {
    ...LISTED,
    kind: 'resource-template',
    method: 'resources/templates/list',
    capability: 'resources',
  },
  /** MCP Apps. The name is the `ui://` URI, and the definition is that resource's `_meta.ui`. */
  apps: { kind: 'app', capability: 'resources' },
  /** The frontmatter and the text of each `SKILL.md`, and a digest of each other file. */
  skills: { kind: 'skill', nameField: 'name', capability: 'resources' },
  /** What the pinned sample calls returned. */
  results: { kind: 'result', nameField: 'name' },
  /** The tools that sample calls with `"pin": "tools"` returned. They are not listed, so no client calls them directly. */
  catalogue: { kind: 'tool', nameField: 'name', renames: true },
  /** A list of resources is often a user's data, so only those that the entry asks for are stored. */
  resources: {
    kind: 'resource',
    nameField: 'uri',
    method: 'resources/list',
    capability: 'resources',
    selectedBy: 'resources',
    ignoredFields: ['size'],
  },
} as const satisfies Record<string, Kind>;

export type SectionName = keyof typeof TABLE;
export const KINDS: { [Section in SectionName]: Kind & (typeof TABLE)[Section] } = TABLE;
export const SECTION_NAMES = Object.keys(KINDS) as SectionName[];

/** A section that one request lists. */
export type ListName = {
  [Section in SectionName]: (typeof TABLE)[Section] extends { method: string } ? Section : never;
}[SectionName];
export const LIST_NAMES = SECTION_NAMES.filter((section) => KINDS[section].method) as ListName[];

export type ItemKind = (typeof TABLE)[SectionName]['kind'] | 'server';
export const ITEM_KINDS: ItemKind[] = [...new Set(SECTION_NAMES.map((section) => KINDS[section].kind)), 'server'];

export function mapSections<T>(make: (section: SectionName) => T): Record<SectionName, T> {
  return Object.fromEntries(SECTION_NAMES.map((section) => [section, make(section)])) as Record<SectionName, T>;
}
