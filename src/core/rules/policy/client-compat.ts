import * as z from 'zod/mini';
import { code, type Item, join, list, own, say, toPlainText, words } from '../../model/index.js';
import { toValuePointer } from '../../schema/index.js';
import { DIRECTORY_REJECTIONS } from './directories.js';
import { describePlace, findSchema, listSubschemasInUse } from './places.js';
import {
  CLIENT_NAMES,
  listClients,
  type RejectedPlace,
  type Rejection,
  ROOT_REJECTIONS,
  TOOL_REJECTIONS,
} from './rejections.js';
import { exampleTool, type InspectedServer, type PolicyRule, readName, type Violation } from './rule.js';
import { SUBSCHEMA_REJECTIONS } from './subschema-rejections.js';

export const REJECTIONS: readonly Rejection[] = [
  ...TOOL_REJECTIONS,
  ...ROOT_REJECTIONS,
  ...SUBSCHEMA_REJECTIONS,
  ...DIRECTORY_REJECTIONS,
];

const factsShape = z.object({
  rejection: z.enum(REJECTIONS.map(({ id }) => id)),
  /** A JSON Pointer into the schema. */
  pointer: z.optional(z.string()),
  subject: z.optional(z.string()),
});
type CompatFacts = z.infer<typeof factsShape>;

type Occurrence = { part: string; path?: string; place?: Partial<RejectedPlace> };

/** Where a tool has what a client rejects. */
function findInTool(rejection: Rejection, tool: Item, inspected: InspectedServer): Occurrence[] {
  switch (rejection.in) {
    case 'server':
      return [];
    case 'name': {
      const name = readName(tool);
      return name !== undefined && rejection.test(name, inspected) ? [{ part: 'name' }] : [];
    }
    case 'description': {
      const description = own(tool.definition, 'description');
      return description !== undefined && rejection.test(description) ? [{ part: 'description' }] : [];
    }
    case 'annotations':
      return rejection
        .find(tool.definition)
        .map((subject) => ({ part: 'annotations', path: `/${subject}`, place: { subject } }));
    case 'input':
    case 'output': {
      const schema = findSchema(tool, rejection.in);
      const places = schema === undefined ? [] : rejection.find(schema, inspected);
      return places.map((place) => ({ part: rejection.in, place }));
    }
    case 'input-subschemas':
    case 'output-subschemas': {
      const part = rejection.in === 'input-subschemas' ? 'input' : 'output';
      return listSubschemasInUse(findSchema(tool, part)).flatMap(({ node, pointer }) => {
        const result = rejection.test(node);
        const subjects = result === true ? [undefined] : result || [];
        return subjects.map((subject) => ({ part, place: { pointer, subject } }));
      });
    }
  }
}

function findRejected(rejection: Rejection, inspected: InspectedServer): Violation<CompatFacts>[] {
  const { manifest } = inspected;
  const facts = { rejection: rejection.id };
  if (rejection.in === 'server')
    return rejection.test(manifest) ? [{ kind: 'server', item: manifest.server, facts }] : [];
  return manifest.tools.flatMap((item) =>
    findInTool(rejection, item, inspected).map(({ part, path, place }) => ({
      item,
      part,
      path: place?.pointer === undefined ? path : toValuePointer(place.pointer),
      facts: { ...facts, ...place },
    })),
  );
}

function toUrl(report: string): string {
  return report.startsWith('https:') ? report : `https://github.com/${report.replace('#', '/issues/')}`;
}

/** The whole table as Markdown, with each client's name linked to its report. */
function tabulateRejections(): string {
  const rows = REJECTIONS.map((rejection) => {
    const links = listClients(rejection).map(
      (client) => `[${CLIENT_NAMES[client]}](${toUrl(rejection.reports[client] ?? '')})`,
    );
    return `| ${rejection.cuts ? 'cuts ' : ''}${toPlainText(rejection.what)}${rejection.common ? ' (common)' : ''} | ${links.join(', ')} | ${toPlainText(rejection.fix)} |`;
  });
  return ['| What | Rejected by | Fix |', '|---|---|---|', ...rows].join('\n');
}

export const clientCompat: PolicyRule<CompatFacts> = {
  id: 'client-compat',
  severity: 'low',
  summary:
    'A model provider, a client or a directory is known to reject the tool; for those in `policy.clients`, this is high.',
  risk: 'Providers check all tools of a request at once, so one that they reject takes every other with it.',
  fix: 'Each finding names its fix. List the clients that you must work with in `policy.clients`.',
  // Only `explain` and the docs read it, so a check does not build the table.
  get details() {
    return [
      "Each name links to a report of the rejection. `anthropic` stands for the API and for Claude Code. Gemini's limits on schemas are those of the API's `parameters` field, which some clients do not use.",
      'Many honest servers have the entries that are marked as common. Those, and every entry on an `external` server, are reported only for a client in `policy.clients`.',
      tabulateRejections(),
    ].join('\n\n');
  },
  example: {
    text: 'An array without `items`, which VS Code, OpenAI and Gemini reject.',
    tools: [exampleTool('tag_report', {}, { tags: { type: 'array' } })],
  },
  facts: factsShape,
  sentence({ rejection: id, pointer = '', subject }) {
    const rejection = REJECTIONS.find((one) => one.id === id) as Rejection;
    const clients = listClients(rejection).map((client) => words(CLIENT_NAMES[client]));
    const where = join([subject === undefined ? [] : code(subject), describePlace(pointer)], ' ');
    const what = where.length > 0 ? say`${rejection.what} (${where})` : rejection.what;
    const [report] = Object.values(rejection.reports);
    const verb = `${rejection.cuts ? 'cut' : 'reject'}${clients.length > 1 ? '' : 's'}`;
    return say`${list(clients)} ${words(verb)} ${what}: ${rejection.fix}; see ${code(report)}`;
  },
  check: (inspected) =>
    REJECTIONS.flatMap((rejection) => {
      const clients = listClients(rejection);
      const isRequired = clients.some((client) => inspected.policy.clients?.includes(client));
      if (!isRequired && (rejection.common || inspected.external)) return [];
      const severity = isRequired ? ('high' as const) : undefined;
      return findRejected(rejection, inspected).map((violation) => ({ ...violation, clients, severity }));
    }),
};
