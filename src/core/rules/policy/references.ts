// What still names a tool that was removed or renamed.

import * as z from 'zod/mini';
import {
  code,
  eachString,
  extractWords,
  type Finding,
  fitsGlob,
  type Item,
  listItemsWithKind,
  type Manifest,
  say,
} from '../../model/index.js';
import { locateKeys } from './places.js';
import { exampleTool, type InspectedServer, type PolicyRule, type Violation } from './rule.js';
import { findCeiling, findDenial, type Policy } from './shape.js';

const NAME = /\w+(?:[.-]\w+)*/g;
/** A line that holds only names: an item of a YAML list, or the `tools` of an agent's or a skill's frontmatter. */
const LIST_OF_TOOLS = /^\s*(?:- \S+\s*$|(?:\w+[-_]?)?tools:)/i;

/** Users call `acme-shop-mcp` just `shop`, and a server that is only named `server` by any name. */
function mayNameSameServer(theirs: string, ours: string): boolean {
  const [one = '', other = ''] = [theirs, ours].map((name) => name.toLowerCase().replace(/mcp|server|[\W_]/g, ''));
  return one.includes(other) || (one !== '' && extractWords(ours).includes(one));
}

/** The tool's name in a word that a client has put the server's name before, as in `mcp__shop__get_order`. */
function dropPrefix(word: string, server: string): string | undefined {
  const [, prefix, name] = /^mcp__(.+?)__(.+)/.exec(word) ?? [];
  if (prefix !== undefined) return mayNameSameServer(prefix, server) ? name : undefined;
  const rest = word.replace(/^mcp[_-]/, '');
  return rest.startsWith(server) ? /^(?:__|[_.-])(.+)/.exec(rest.slice(server.length))?.[1] : undefined;
}

const unusualNames = new WeakMap<ReadonlySet<string>, [string, RegExp][]>();

/** Finds the names that are not one word, such as `files/read`. */
function findUnusualNames(line: string, tools: ReadonlySet<string>): string[] {
  const patterns =
    unusualNames.get(tools) ??
    [...tools]
      .filter((name) => /\w/.test(name) && name.match(NAME)?.[0] !== name)
      .map((name): [string, RegExp] => [
        name,
        new RegExp(`(?<![a-z\\d])${name.replace(/\W/g, '\\$&')}(?![./-]?\\w)`, 'i'),
      ]);
  unusualNames.set(tools, patterns);
  return patterns.flatMap(([name, pattern]) => (line.includes(name) && pattern.test(line) ? name : []));
}

/** Which of a server's tools a line names. A name such as `search` is a word too, so it must be marked as a name. */
export function findMentions(line: string, server: string, tools: ReadonlySet<string>): string[] {
  const isList = LIST_OF_TOOLS.test(line.slice(0, 200));
  const mentions = [...line.matchAll(NAME)].flatMap(({ 0: word, index }) => {
    const name = tools.has(word) ? word : dropPrefix(word, server);
    if (name === undefined || !tools.has(name)) return [];
    const after = line.slice(index + word.length, index + word.length + 6);
    const isMarked = (/['"`]/.test(line[index - 1] ?? '') && /^['"`(]/.test(after)) || /^ tool\b/.test(after);
    return isList || isMarked || !/^[A-Z]?[a-z]+$/.test(word) ? [name] : [];
  });
  return [...new Set([...mentions, ...findUnusualNames(line, tools)])];
}

/** Whether the policy held a renamed tool back under its old name, and does not under its new one. */
export function escapesPolicy({ kind, server, name, from }: Finding, policy: Policy): boolean {
  if (kind !== 'tool' || from === undefined) return false;
  const { tools, arguments: limits = {} } = findCeiling(policy, server);
  const isShutOff = (tool: string): boolean =>
    findDenial(policy, server, tool) !== undefined ||
    (tools !== undefined && !tools.some((glob) => fitsGlob(glob, tool)));
  const losesEntry = (entries: object): boolean => Object.hasOwn(entries, from) && !Object.hasOwn(entries, name);
  return !isShutOff(name) && (isShutOff(from) || losesEntry(limits) || losesEntry(policy.sunset ?? {}));
}

const PROSE_KEYS = new Set(['description', 'instructions', 'result']);

/** `key` is where in the policy the tool is named. Without it, the item's own text names the tool. */
type DanglingName = { tool: string; key?: string };

function listNames(manifest: Manifest | undefined, more: Item[] = []): string[] {
  return manifest ? [...manifest.tools, ...manifest.catalogue, ...more].map(({ name }) => name) : [];
}

function findInTexts({ server, manifest }: InspectedServer, gone: Set<string>): Violation<DanglingName>[] {
  if (gone.size === 0) return [];
  return listItemsWithKind(manifest).flatMap(([kind, item]) => {
    const mentions = new Map<string, string[]>();
    const values = new Set<string>();
    eachString(item.definition, (text, keys) => {
      if (gone.has(text)) values.add(text);
      else if (keys.some((key) => PROSE_KEYS.has(key)))
        for (const tool of findMentions(text, server, gone)) if (!mentions.has(tool)) mentions.set(tool, [...keys]);
    });
    // A tool that took over the jobs of others often keeps their names as values of a parameter.
    return [...mentions]
      .filter(([tool]) => !values.has(tool))
      .map(([tool, keys]) => ({ kind, item, ...locateKeys(item.definition, keys), facts: { tool } }));
  });
}

/** The entries of a server hold for its variants too, so a tool that any of them lists is not gone. */
function findInPolicy(inspected: InspectedServer, all: InspectedServer[]): Violation<DanglingName>[] {
  const { server, manifest, baseline, policy, external } = inspected;
  const listAll = (servers: InspectedServer[]): string[] =>
    servers.flatMap((one) => listNames(one.manifest, one.shutOff));
  const before = listNames(baseline);
  const now = listAll(all.filter((one) => (one.variantOf ?? one.server) === server));
  const allNames = listAll(all);
  const { tools = [], arguments: limits = {} } = findCeiling(policy, server);
  const entries = [
    ...(policy.deny ?? []).map((entry) => ({ ...entry, key: 'deny' })),
    ...(policy.severity ?? []).map((entry) => ({ ...entry, key: 'severity' })),
    ...[...new Set([...tools, ...Object.keys(limits)])].map((tool) => ({ tool, server, key: 'ceiling' })),
  ];
  return entries.flatMap(({ tool, server: named, key }) => {
    if (tool === undefined || (named ?? server) !== server) return [];
    const matchesAny = (names: string[]): boolean => names.some((name) => fitsGlob(tool, name));
    // A pattern, or a denial on a team's own server, may be there for tools that have never existed.
    const mustExist = named !== undefined && !tool.includes('*') && (external || key !== 'deny');
    const dangles = !matchesAny(named === undefined ? allNames : now) && (mustExist || matchesAny(before));
    return dangles ? [{ kind: 'server' as const, item: manifest.server, facts: { tool, key } }] : [];
  });
}

export const danglingReference: PolicyRule<DanglingName> = {
  id: 'dangling-reference',
  severity: 'low',
  summary: 'A description, the instructions, a pinned text or an entry of the policy names a tool that is gone.',
  risk: 'A model is sent to a tool that does not exist, and an entry of the policy no longer holds anything back.',
  fix: 'Write the new name, or remove the sentence or the entry.',
  example: {
    text: '`list_reports` was removed, and `get_report` still says "Call list_reports first."',
    earlierTools: [exampleTool('list_reports')],
    tools: [exampleTool('get_report', { description: 'Reads a report. Call list_reports first.' })],
  },
  facts: z.object({ tool: z.string(), key: z.optional(z.string()) }),
  sentence: ({ tool, key }) =>
    key === undefined
      ? say`still names ${code(tool)}, which is gone`
      : say`${code(`policy.${key}`)} names ${code(tool)}, which this server does not list`,
  checkAcross(servers) {
    return servers.flatMap((inspected) => {
      const { server, variantOf, manifest, baseline, shutOff } = inspected;
      const now = new Set(listNames(manifest, shutOff));
      const gone = new Set(listNames(baseline).filter((name) => !now.has(name)));
      const inPolicy = variantOf === undefined ? findInPolicy(inspected, servers) : [];
      return [...findInTexts(inspected, gone), ...inPolicy].map((one) => ({ ...one, server }));
    });
  },
};
