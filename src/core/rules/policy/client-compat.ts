import * as z from 'zod/mini';
import { code, groupBy, type Item, join, list, own, sameManifest, say, toPlainText, words } from '../../model/index.js';
import { toValuePointer } from '../../schema/index.js';
import { describePlace, findSchema, listSubschemasInUse } from './places.js';
import {
  CLIENT_NAMES,
  listClients,
  type RejectedPlace,
  type Rejection,
  ROOT_REJECTIONS,
  TOOL_REJECTIONS,
} from './rejections.js';
import { exampleTool, type Inspected, type PolicyRule, type Violation } from './rule.js';
import { SUBSCHEMA_REJECTIONS } from './subschema-rejections.js';

export const REJECTIONS: readonly Rejection[] = [...TOOL_REJECTIONS, ...ROOT_REJECTIONS, ...SUBSCHEMA_REJECTIONS];

/** Only what is found in a schema has a `place`. */
interface ToolRejection {
  rejection: Rejection;
  part: 'name' | 'description' | 'input' | 'output';
  place?: RejectedPlace;
}

function findToolRejections(tool: Item, inspected: Inspected): ToolRejection[] {
  const subschemas = {
    input: listSubschemasInUse(findSchema(tool, 'input')),
    output: listSubschemasInUse(findSchema(tool, 'output')),
  };
  return REJECTIONS.flatMap((rejection): ToolRejection[] => {
    switch (rejection.in) {
      case 'name': {
        const name = own(tool.definition, 'name');
        return typeof name === 'string' && rejection.test(name, inspected) ? [{ rejection, part: 'name' }] : [];
      }
      case 'description': {
        const description = own(tool.definition, 'description');
        return description !== undefined && rejection.test(description) ? [{ rejection, part: 'description' }] : [];
      }
      case 'input':
      case 'output': {
        const schema = findSchema(tool, rejection.in);
        const places = schema === undefined ? [] : rejection.find(schema, inspected);
        return places.map((place) => ({ rejection, part: rejection.in, place }));
      }
      case 'input-subschemas':
      case 'output-subschemas': {
        const part = rejection.in === 'input-subschemas' ? 'input' : 'output';
        const rejected: ToolRejection[] = [];
        for (const { node, pointer } of subschemas[part]) {
          const result = rejection.test(node);
          if (!result) continue;
          for (const subject of result === true ? [undefined] : result)
            rejected.push({ rejection, part, place: { pointer, subject } });
        }
        return rejected;
      }
      default:
        return [];
    }
  });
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
    return `| ${toPlainText(rejection.what)}${rejection.common ? ' (common)' : ''} | ${links.join(', ')} | ${toPlainText(rejection.fix)} |`;
  });
  return ['| What | ToolRejection by | Fix |', '|---|---|---|', ...rows].join('\n');
}

const BY_ID = new Map(REJECTIONS.map((rejection) => [rejection.id, rejection]));

const factsShape = z.object({
  rejection: z.enum([...BY_ID.keys()]),
  /** A JSON Pointer into the schema. */
  pointer: z.optional(z.string()),
  subject: z.optional(z.string()),
  /** Only the first place in the server is reported. */
  firstOnly: z.optional(z.boolean()),
});
type Facts = z.infer<typeof factsShape>;

type Rejected = { rejection: Rejection; violation: Violation<Facts> };

function findRejected(inspected: Inspected): Rejected[] {
  const { tools, server } = inspected.manifest;
  const inList = REJECTIONS.filter((rejection) => rejection.in === 'list' && rejection.test(tools));
  return [
    ...inList.map((rejection) => ({
      rejection,
      violation: { kind: 'server' as const, item: server, facts: { rejection: rejection.id } },
    })),
    ...tools.flatMap((item) =>
      findToolRejections(item, inspected).map(({ rejection, part, place }) => ({
        rejection,
        violation: {
          item,
          part,
          path: place && toValuePointer(place.pointer),
          facts: { rejection: rejection.id, ...place },
        },
      })),
    ),
  ];
}

function identify({ item, facts }: Violation<Facts>): string {
  return JSON.stringify([item.name, facts]);
}

/** Limits the violations of a `common` rejection to the baseline's first one, plus the first new one in each tool. */
function pickCommonPlaces(found: Violation<Facts>[], earlier: Violation<Facts>[]): Violation<Facts>[] {
  const known = new Set(earlier.map(identify));
  const [first] = known;
  const standing = found.filter((violation) => identify(violation) === first);
  const added = found.filter((violation) => !known.has(identify(violation)));
  return [
    ...standing.map((violation) => ({ ...violation, facts: { ...violation.facts, firstOnly: true } })),
    ...[...groupBy(added, ({ item }) => item.name).values()].map(([violation]) => violation),
  ];
}

export const clientCompat: PolicyRule<Facts> = {
  id: 'client-compat',
  severity: 'low',
  summary: 'A model provider or a client is known to reject the tool; for those in `policy.clients`, this is high.',
  risk: 'Providers check all tools of a request at once, so one that they reject takes every other with it.',
  fix: 'Each finding names its fix. List the clients that you must work with in `policy.clients`.',
  // Only `explain` and the docs read it, so a check does not build the table.
  get details() {
    return [
      "Each name links to a report of the rejection. `anthropic` stands for the API and for Claude Code. Gemini's limits on schemas are those of the API's `parameters` field, which some clients do not use.",
      'Schema libraries write the entries marked as common all the time. For those, the first place in a server is reported, and each tool that a change brings one into. With a client that rejects it in `policy.clients`, every place is.',
      tabulateRejections(),
    ].join('\n\n');
  },
  example: {
    text: 'An array without `items`, which VS Code, OpenAI and Gemini reject.',
    tools: [exampleTool('tag_report', {}, { tags: { type: 'array' } })],
  },
  facts: factsShape,
  sentence({ rejection: id, pointer = '', subject, firstOnly }) {
    const rejection = BY_ID.get(id) as Rejection;
    const clients = listClients(rejection).map((client) => words(CLIENT_NAMES[client]));
    const where = join([subject === undefined ? [] : code(subject), describePlace(pointer)], ' ');
    const what = where.length > 0 ? say`${rejection.what} (${where})` : rejection.what;
    const [report] = Object.values(rejection.reports);
    const others = firstOnly ? say` (first place only)` : [];
    return say`${list(clients)} ${words(clients.length > 1 ? 'reject' : 'rejects')} ${what}: ${rejection.fix}; see ${code(report)}${others}`;
  },
  check(inspected) {
    const { manifest, baseline = manifest, policy } = inspected;
    const current = groupBy(findRejected(inspected), ({ rejection }) => rejection);
    const isCompared = [...current.keys()].some(({ common }) => common) && !sameManifest(baseline, manifest);
    const earlier = isCompared
      ? groupBy(findRejected({ ...inspected, manifest: baseline }), ({ rejection }) => rejection)
      : current;
    const listViolations = (rejected: Rejected[] = []): Violation<Facts>[] => rejected.map((one) => one.violation);
    return [...current].flatMap(([rejection, rejected]): Violation<Facts>[] => {
      const [clients, found] = [listClients(rejection), listViolations(rejected)];
      if (clients.some((client) => policy.clients?.includes(client)))
        return found.map((violation) => ({ ...violation, clients, severity: 'high' }));
      const shown = rejection.common ? pickCommonPlaces(found, listViolations(earlier.get(rejection))) : found;
      return shown.map((violation) => ({ ...violation, clients }));
    });
  },
};
