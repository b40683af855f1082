import * as z from 'zod/mini';
import { code, codes, listItemsWithKind, type ResponseFault, type Sentence, say, words } from '../../model/index.js';
import { exampleTool, type InspectedServer, type PolicyRule, type Violation } from './rule.js';
import { invalidSchema } from './schema-rules.js';

type ResponseFacts = ResponseFault['facts'] | { fault: 'no-handler'; capability: string };

const SENTENCES = {
  stdout: say`the server prints other text than protocol messages on stdout, which Claude Desktop reports as an error; print it on stderr (the log has the text)`,
  'npm-banner': say`npm prints its own banner on stdout before the server starts, which Claude Desktop reports as an error; add ${code('--silent')} to the command, or start the server directly`,
  batch: say`the server sends a batch of messages, which only the revision 2025-03-26 allows and the TypeScript SDK's clients drop; send one message on each line`,
  notification: say`the server answers a notification, which the TypeScript SDK's clients report as an error; send nothing for a message without an ${code('id')}`,
  stray: say`the server sends an answer that no request waits for, which the TypeScript SDK's clients report as an error; answer each request once, with its ${code('id')} unchanged`,
  'not-accepted': say`the server answers a notification with HTTP 200 and a content type, so Codex fails to connect; send 202 with no body`,
  'media-type': say`the server sends an answer whose ${code('Content-Type')} the TypeScript SDK's client rejects; send ${code('application/json')} or an event stream`,
  'no-content': say`the answer to ${code('tools/call')} has no ${code('content')}, so the Python SDK's client rejects it and other clients show nothing; return the result as a list of content blocks`,
  undeclared: say`the server lists tools without declaring the capability ${code('tools')}, so clients that check it see none; declare it`,
};

const TYPES: Record<string, string | undefined> = {
  array: 'a list',
  object: 'an object',
  string: 'a string',
  number: 'a number',
  integer: 'an integer',
  boolean: 'a boolean',
};

function describeBreach({ method, field, found, type, values }: ResponseFacts & { fault: 'schema' }): Sentence {
  const place = method ? say`${code(field)} in the answer to ${code(method)}` : say`${code(field)} in a message`;
  const effect = say`the TypeScript SDK's client rejects the whole ${words(method ? 'answer' : 'message')}`;
  if (field.endsWith('lastModified') && found === 'string')
    return say`${place} is no time with seconds and an offset, so ${effect}; write it as ${code('2027-01-31T08:00:00Z')}`;
  if (found === 'unknown') return say`${place} does not belong there, so ${effect}; leave it out`;
  const isOfType = found === type || (found === 'number' && type === 'integer');
  const wanted = values ? codes(values, 'or') : words(TYPES[type ?? ''] ?? '');
  if (!values && (isOfType || type === undefined))
    return say`${place} does not have a form that the protocol allows, so ${effect}`;
  const state = isOfType ? say`has an unknown value` : say`is ${words(TYPES[found] ?? found)}`;
  const orOmit = found === 'null' ? say`, or leave it out if it is optional` : [];
  return say`${place} ${state}, so ${effect}; send ${wanted}${orOmit}`;
}

function listFaults(inspected: InspectedServer): Violation<ResponseFacts>[] {
  const { manifest } = inspected;
  if (!manifest.responseFaults?.length) return [];
  const items = new Map(listItemsWithKind(manifest).map(([kind, item]) => [`${kind} ${item.name}`, item]));
  // A schema that `invalid-schema` reports is not reported twice.
  const invalid = new Set(invalidSchema.check?.(inspected).map(({ item, part }) => `${part}Schema ${item.name}`));
  return manifest.responseFaults.flatMap(({ item: about, facts }): Violation<ResponseFacts>[] => {
    if (!about) return [{ kind: 'server', item: manifest.server, facts }];
    const item = items.get(`${about.kind} ${about.name}`);
    const isReported = facts.fault === 'schema' && invalid.has(`${facts.field.split('.')[0]} ${about.name}`);
    return item && !isReported ? [{ kind: about.kind, item, facts }] : [];
  });
}

/** Clients still get the tools of such a server, so this is advice. */
function listUnhandled({ manifest: { server, unhandled = [] } }: InspectedServer): Violation<ResponseFacts>[] {
  return unhandled.map((capability) => ({
    kind: 'server',
    item: server,
    facts: { fault: 'no-handler', capability },
    severity: 'low',
  }));
}

export const invalidResponse: PolicyRule<ResponseFacts> = {
  id: 'invalid-response',
  severity: 'high',
  adviceIfExternal: true,
  summary:
    "What the server sends breaks the protocol: a result that the protocol's schema rejects, an answer to a notification, or other text on stdout; on an `external` server, this is low.",
  risk: 'driftgate reads past such faults, but real clients do not. One `nextCursor: null` costs a user of the TypeScript SDK every tool of the server.',
  fix: 'Correct the field that the finding names, and leave out an optional field instead of sending `null`. Print logs and banners on stderr. Text that the server printed is in the log, and never in a report.',
  details:
    'Each message of a capture, of a sample call and of the probe is held to the schemas of the official TypeScript SDK: those of its 1.x client up to the revision 2025-11-25, and those of its 2.x client since 2026-07-28. A declared `prompts` or `resources` capability without a handler for its list is low.',
  example: {
    text: 'A last page with `"nextCursor": null`, `"annotations": []` from PHP, or a `console.log` at start-up.',
    tools: [exampleTool('get_report', { annotations: [] })],
  },
  probed: true,
  facts: z.union([
    z.object({ fault: z.enum(Object.keys(SENTENCES) as (keyof typeof SENTENCES)[]) }),
    z.object({ fault: z.literal('no-handler'), capability: z.string() }),
    z.object({
      fault: z.literal('schema'),
      method: z.optional(z.string()),
      field: z.string(),
      found: z.string(),
      type: z.optional(z.string()),
      values: z.optional(z.array(z.string())),
    }),
  ]),
  sentence(facts) {
    if (facts.fault === 'schema') return describeBreach(facts);
    if (facts.fault !== 'no-handler') return SENTENCES[facts.fault];
    return say`the server declares the capability ${code(facts.capability)} and has no handler for ${code(`${facts.capability}/list`)}, so clients that ask get an error; add the handler, or drop the capability`;
  },
  check: (inspected) => [...listFaults(inspected), ...listUnhandled(inspected)],
};
