import type { Client, Item, Json, JsonObject, Sentence } from '../../../model/index.js';
import type { Inspected } from '../rule.js';

export const CLIENT_NAMES: Record<Client, string> = {
  anthropic: 'Anthropic',
  openai: 'OpenAI',
  gemini: 'Gemini',
  bedrock: 'Bedrock',
  vscode: 'VS Code',
  cursor: 'Cursor',
  'claude-desktop': 'Claude Desktop',
};

/** `pointer` leads into the schema, to the subschema at fault. `subject` is the keyword or key at fault in it. */
export type Place = { pointer: string; subject?: string };

/** The part to inspect (`in`), and its test. A test that returns strings names the keywords or keys at fault. */
type Test =
  | { in: 'list'; test(tools: Item[]): boolean }
  | { in: 'name'; test(name: string, inspected: Inspected): boolean }
  | { in: 'description'; test(description: Json): boolean }
  | { in: 'input' | 'output'; find(schema: Json, inspected: Inspected): Place[] }
  | { in: 'input-subschemas' | 'output-subschemas'; test(node: JsonObject): boolean | string[] };

/** Something that the protocol allows or does not check, and that some clients or model providers reject. */
export type Rejection = Test & {
  /** Goes into the ids of findings, so it never changes. */
  id: string;
  what: Sentence;
  fix: Sentence;
  /** For each client that rejects it, the evidence: a GitHub thread as `owner/repository#number`, or a URL. */
  reports: Partial<Record<Client, string>>;
  /**
   * Marks a construct that schema libraries emit routinely and many clients rewrite before sending. Only its first
   * occurrence in a server and newly added ones are reported, unless `policy.clients` names a client that rejects it.
   */
  common?: true;
};

export function listClients({ reports }: Rejection): Client[] {
  return Object.keys(reports) as Client[];
}
