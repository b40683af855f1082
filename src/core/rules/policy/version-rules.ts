import * as z from 'zod/mini';
import { code, extractWords, getDescription, getInputSchema, groupBy, type Item, own, say } from '../../model/index.js';
import { compareSchemas } from '../../schema/index.js';
import { exampleTool, type PolicyRule, type UnpinnedPackage, type Violation } from './rule.js';
import { findSunset, type Sunset } from './shape.js';

const WARNING_MS = 30 * 24 * 3600 * 1000;

export const sunset: PolicyRule<Sunset> = {
  id: 'sunset',
  severity: 'high',
  summary: 'A tool is still listed after its date in `policy.sunset`; in the 30 days before, this is low.',
  risk: 'An old version keeps the faults that the new one fixed, and nobody looks at it any more.',
  fix: 'Remove the tool, or move its date.',
  example: {
    text: '`get_report_v1` on 2 March 2027, with `"sunset": { "get_report_v1": "2027-03-01" }`.',
    tools: [exampleTool('get_report_v1')],
    policy: { sunset: { get_report_v1: '2027-03-01' } },
    today: '2027-03-02',
  },
  facts: z.object({ date: z.string(), past: z.boolean() }),
  sentence: ({ date, past }) =>
    past ? say`is still listed after its sunset on ${code(date)}` : say`reaches its sunset on ${code(date)}`,
  check: ({ manifest, policy, today }) =>
    manifest.tools.flatMap((item): Violation<Sunset>[] => {
      const facts = findSunset(policy, item.name, today);
      if (!facts || Date.parse(facts.date) - Date.parse(today) > WARNING_MS) return [];
      return [{ item, facts, severity: facts.past ? undefined : 'low' }];
    }),
};

/**
 * `newest` names the latest version, and is absent if the tool merely calls itself deprecated. `laxer` means that the
 * tool accepts a call that the latest version rejects.
 */
type StaleVersion = { newest?: string; laxer?: boolean };

/** Matches a version in a name's space-separated words. Skips protocol and format versions, such as IPv4 and IPv6. */
const VERSION =
  /(?<!\b(?:ip|uuid|http|tls|snmp|nfs|smb|oauth|uniswap) )\bv(\d+)(?: (\d+))?\b| (?:old|legacy|deprecated)$/;
const CALLS_ITSELF_DEPRECATED =
  /(?:^\W{0,4}|[.!:\n]\s{0,4}\W{0,3}|[([](?!deprecated[)\]] (?:and|or|are|is)\b))deprecated(?:\s?[^\w\s,]|, use\b| tool\b|$| in favou?r| since| use\b)|\bthis (?:tool|function|method|endpoint|version) (?:is|has been) (?:now )?deprecated/i;

/** Splits a tool's name into family and version. An unversioned name is version 0, and `old` or `legacy` is -1. */
function parseVersion(item: Item): { item: Item; family: string; version: number } {
  const words = extractWords(item.name).join(' ');
  const [mark = '', major, minor = 0] = VERSION.exec(words) ?? [];
  const version = mark === '' ? 0 : major === undefined ? -1 : Number(major) + Number(minor) / 1000;
  return { item, version, family: words.replace(VERSION, ' ').replace(/ +/g, ' ').trim() };
}

function compareWithNewest(item: Item, newest: Item): Violation<StaleVersion> {
  const { changes } = compareSchemas({ before: getInputSchema(item) ?? {}, after: getInputSchema(newest) ?? {} });
  // A key that the new version merely does not declare gets past its validation all the same.
  const rejected = changes.filter(({ label, witness }) => label === 'narrowed' && witness && !witness.undeclared);
  const laxer = (rejected.find(({ detail }) => detail.kind === 'values') ?? rejected[0])?.witness;
  const witness = laxer && { arguments: laxer.value };
  return { item, facts: { newest: newest.name, laxer: laxer !== undefined }, witness };
}

function isDeprecated(item: Item): boolean {
  const flagged = [item.definition, own(item.definition, 'annotations')].some(
    (holder) => own(holder, 'deprecated') === true,
  );
  const title = own(item.definition, 'title');
  return (
    flagged ||
    [getDescription(item), typeof title === 'string' ? title : ''].some((text) => CALLS_ITSELF_DEPRECATED.test(text))
  );
}

export const staleVersion: PolicyRule<StaleVersion> = {
  id: 'stale-version',
  severity: 'medium',
  summary: '`x_v1` or `x` is listed beside `x_v2`, or a tool calls itself deprecated, and it has no sunset date.',
  risk: 'A limit that only the new version has is no limit while the old one answers.',
  fix: 'Remove the old tool, or give it a date in `policy.sunset`.',
  example: {
    text: '`get_report_v2` caps `limit` at 100, and `get_report_v1` still takes any number.',
    tools: [
      exampleTool('get_report_v1', {}, { limit: { type: 'integer' } }),
      exampleTool('get_report_v2', {}, { limit: { type: 'integer', maximum: 100 } }),
    ],
  },
  facts: z.object({ newest: z.optional(z.string()), laxer: z.optional(z.boolean()) }),
  sentence({ newest, laxer }) {
    if (newest === undefined) return say`calls itself deprecated, and has no sunset date`;
    const gap = laxer ? say`, and accepts a call that the new version rejects` : [];
    return say`is still listed beside ${code(newest)}, with no sunset date${gap}`;
  },
  details: 'An `external` server is spared, unless `policy.rules` names this rule.',
  check({ manifest, policy, today, external }) {
    if (external && !policy.rules?.[staleVersion.id]) return [];
    return [...groupBy(manifest.tools.map(parseVersion), ({ family }) => family).values()].flatMap((family) => {
      const newest = family.reduce((best, one) => (one.version > best.version ? one : best));
      return family.flatMap(({ item, version }): Violation<StaleVersion>[] => {
        if (findSunset(policy, item.name, today)) return [];
        if (version < newest.version) return [compareWithNewest(item, newest.item)];
        return isDeprecated(item) ? [{ item, facts: {} }] : [];
      });
    });
  },
};

/** For each registry: the command that prints a package's newest version, or an image's digest. */
const LOOKUPS: Record<UnpinnedPackage['registry'], (name: string) => string> = {
  npm: (name) => `npm view ${name} version`,
  pypi: (name) => `pip index versions ${name}`,
  go: (name) => `go list -m ${name.replace(/\/cmd\/.*/, '')}@latest`,
  docker: (name) => `docker buildx imagetools inspect ${name}`,
};

export const unpinnedPackage: PolicyRule<UnpinnedPackage> = {
  id: 'unpinned-package',
  severity: 'low',
  summary: "An `external` server's command fetches a package without an exact version.",
  risk: 'Each start may run code that nobody has accepted, and a release that changes a tool makes the guard refuse it.',
  fix: 'Write the version into the command, as in `npx -y notes-mcp@1.4.2`, and raise it by pull request.',
  example: {
    text: '`npx -y notes-mcp`, `notes-mcp@latest` or `notes-mcp@1`.',
    tools: [exampleTool('search')],
    unpinned: { registry: 'npm', name: 'notes-mcp', command: 'npx -y notes-mcp@VERSION' },
  },
  facts: z.object({ registry: z.enum(['npm', 'pypi', 'go', 'docker']), name: z.string(), command: z.string() }),
  sentence: ({ registry, name, command }) =>
    say`its command fetches a package without an exact version; write ${code(command)}, with what ${code(LOOKUPS[registry](name))} prints`,
  check: ({ server, unpinned }) => (unpinned ? [{ kind: 'server', item: { name: server }, facts: unpinned }] : []),
};
