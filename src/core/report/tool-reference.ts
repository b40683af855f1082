import {
  amount,
  asList,
  code,
  codes,
  estimateTokens,
  estimateToolTokens,
  getDescription,
  getInputSchema,
  type Item,
  isReadOnly,
  type Json,
  join,
  listEntries,
  type Manifest,
  own,
  parsePointer,
  prose,
  type Sentence,
  say,
  valueAt,
  words,
} from '../model/index.js';
import { toMarkdown } from './markdown.js';

/** How many references, alternatives and array items are followed to name a type. */
const MAX_DEPTH = 4;
const MAX_VALUES = 12;

/** The schema that a local `$ref` points at, or else `schema` itself. */
function follow(schema: Json | undefined, root: Json | undefined): Json | undefined {
  const reference = own(schema, '$ref');
  const isLocal = typeof reference === 'string' && reference.startsWith('#/');
  return (isLocal ? valueAt(root, parsePointer(reference.slice(1))) : undefined) ?? schema;
}

function describeType(written: Json | undefined, root: Json | undefined, depth = 0): Sentence {
  if (depth === MAX_DEPTH) return [];
  const schema = follow(written, root);
  const values = own(schema, 'const') === undefined ? asList(own(schema, 'enum')) : [own(schema, 'const')];
  if (values.length > 0) return codes(values, 'or', MAX_VALUES);
  const types = asList([own(schema, 'type') ?? []].flat()).map((type) => {
    const items = type === 'array' ? describeType(own(schema, 'items'), root, depth + 1) : [];
    return items.length > 0 ? say`array of ${items}` : prose(String(type));
  });
  // Alternatives within alternatives are not spelled out: their number would multiply.
  const branches = types.length > 0 || depth > 0 ? [] : asList(own(schema, 'anyOf') ?? own(schema, 'oneOf'));
  return join(
    [...types, ...branches.map((branch) => describeType(branch, root, depth + 1))].slice(0, MAX_VALUES),
    ' or ',
  );
}

function describeParameters(tool: Item): Sentence {
  const root = getInputSchema(tool);
  const top = follow(root, root);
  const parts = [top, ...asList(own(top, 'allOf')).map((part) => follow(part, root))];
  const required = new Set(parts.flatMap((part) => asList(own(part, 'required'))));
  const parameters = new Map([...new Set(parts)].flatMap((part) => listEntries(own(part, 'properties'))));
  const lines = [...parameters]
    .sort(([a], [b]) => Number(required.has(b)) - Number(required.has(a)))
    .map(([name, schema]) => {
      const fallback = own(schema, 'default');
      const need = words(required.has(name) ? 'required' : '');
      const facts = join(
        [describeType(schema, root), need, fallback === undefined ? [] : say`default ${code(fallback)}`],
        ', ',
      );
      const description = own(schema, 'description') ?? own(follow(schema, root), 'description');
      const head = facts.length > 0 ? say`${code(name)} (${facts})` : code(name);
      return typeof description === 'string' && description.trim() ? say`${head}: ${prose(description)}` : head;
    });
  return join(lines, '<br>');
}

/** Only the hints that the server states. Those about writing mean nothing on a read-only tool. */
function describeHints(tool: Item): Sentence {
  const pick = (hint: string, yes: string, no = ''): string => {
    const value = own(own(tool.definition, 'annotations'), hint);
    return typeof value !== 'boolean' ? '' : value ? yes : no;
  };
  const writing = [pick('destructiveHint', 'destructive', 'not destructive'), pick('idempotentHint', 'idempotent')];
  const hints = [
    pick('readOnlyHint', 'read-only', 'writes'),
    ...(isReadOnly(tool) ? [] : writing),
    pick('openWorldHint', 'open world', 'closed world'),
  ];
  return join(hints.map(words), ', ');
}

function renderTable(manifest: Manifest): string {
  if (manifest.tools.length === 0) return 'No tools.';
  const rows = manifest.tools.map((tool) => {
    const cells = [
      code(tool.name),
      prose(getDescription(tool)),
      describeParameters(tool),
      describeHints(tool),
      amount(estimateToolTokens(tool)),
    ];
    return `| ${cells.map((cell) => toMarkdown(cell, true)).join(' | ')} |`;
  });
  const total = say`${amount(rows.length, 'tool')}. The server adds about ${amount(estimateTokens(manifest), 'token')} to each request.`;
  return [
    '| Tool | Description | Parameters | Hints | Tokens |',
    '| --- | --- | --- | --- | --- |',
    ...rows,
    '',
    toMarkdown(total),
  ].join('\n');
}

/** A table of each server's tools, in Markdown. */
export function renderToolReference(servers: { name: string; manifest: Manifest }[]): string {
  return servers
    .flatMap(({ name, manifest }) => [
      ...(servers.length > 1 ? [toMarkdown(say`### ${code(name)}`)] : []),
      renderTable(manifest),
    ])
    .join('\n\n');
}
