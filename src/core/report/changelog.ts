import {
  affectsVersion,
  capitalize,
  clipAtWord,
  code,
  codes,
  type Finding,
  groupBy,
  join,
  prose,
  type Sentence,
  say,
  words,
} from '../model/index.js';
import { describeOldCalls } from '../rules/index.js';
import { toMarkdown } from './markdown.js';
import { isAboutBase, type RankedRow, rankRows, type Topic } from './order.js';
import { listMainServers, type Report, type ServerReport } from './report.js';
import { describeChange, describeItems, nameKind } from './row-text.js';
import { findNextVersion, groupChangesByServer } from './summary.js';

const HEADINGS: Partial<Record<Topic, string>> = {
  breaking: 'Breaking changes',
  capability: 'New',
  other: 'Other changes',
};
const ALL = Number.POSITIVE_INFINITY;
const MAX_SUMMARY_LENGTH = 200;

/** Excludes findings about the config, the policy and the base commit's snapshot, which a server's users never see. */
function concernsUsers(finding: Finding): boolean {
  return affectsVersion(finding) && !isAboutBase(finding);
}

function describeAddition(finding: Finding): Sentence {
  const [summary = ''] = (finding.text?.after ?? '').trim().split(/(?<=[.!?])\s|\n/, 1);
  const added = say`Added the ${words(nameKind(finding))} ${code(finding.name)}`;
  return summary === '' ? say`${added}.` : say`${added}: ${prose(clipAtWord(summary, MAX_SUMMARY_LENGTH))}`;
}

function listEntries(row: RankedRow): Sentence[] {
  const [first] = row.findings;
  const items = describeItems(row, { servers: [] }, ALL);
  if (first.label === 'added') return row.findings.map(describeAddition);
  if (first.label === 'removed') return [say`Removed ${items}.`];
  if (first.label !== 'renamed') return [say`${capitalize(items)}: ${describeChange(row, ALL)}.`];
  const renames = row.findings.map(({ from = '', name }) => say`${code(from)} to ${code(name)}`);
  return [
    say`Renamed ${first.kind === 'tool' ? [] : say`the ${words(nameKind(first))} `}${join(renames, ', ')}${describeOldCalls(first.facts)}.`,
  ];
}

/** Users want to know that the text changed, and not each place in it. */
function describeRewordings(findings: Finding[]): Sentence[] {
  return [...groupBy(findings, nameKind)].map(([kind, alike]) => {
    if (kind === 'server') return say`Changed the server's instructions.`;
    const names = [...new Set(alike.map(({ name }) => name))];
    return say`Reworded the text of ${kind === 'tool' ? [] : say`the ${words(kind)} `}${codes(names, 'and', ALL)}.`;
  });
}

function renderServer(server: ServerReport, findings: Finding[], version: Sentence): string[] {
  if (server.error !== undefined) return [toMarkdown(say`Could not be checked: ${prose(server.error)}`)];
  const heading = version.length > 0 ? [toMarkdown(say`Next version: **${version}**`)] : [];
  if (findings.length === 0) return heading.length > 0 ? heading : ['No changes.'];
  const byWording = groupBy(findings, ({ label }) => label === 'reworded');
  // What only a reviewer needs is cleared, so that it splits no entry in two.
  const rows = rankRows(
    (byWording.get(false) ?? []).map((finding) => ({
      ...finding,
      evidence: [],
      weight: 0,
      approved: false,
      new: false,
    })),
    'high',
  );
  const sections = Object.entries(HEADINGS).flatMap(([topic, heading]) => {
    const entries = [
      ...rows.filter((row) => row.topic === topic).flatMap(listEntries),
      ...(topic === 'other' ? describeRewordings(byWording.get(true) ?? []) : []),
    ];
    return entries.length > 0 ? [`### ${heading}`, entries.map((entry) => `- ${toMarkdown(entry)}`).join('\n')] : [];
  });
  return [...heading, ...(sections.length > 0 ? sections : ['Nothing changes for callers.'])];
}

/** Release notes for a server's own users, in Markdown. */
export function renderChangelog(report: Report): string {
  if (report.error !== undefined) return `${toMarkdown(say`Could not check: ${prose(report.error)}`)}\n`;
  const findings = report.findings.filter(concernsUsers);
  const byServer = groupBy(findings, ({ server }) => server);
  const byRelease = groupChangesByServer({ ...report, findings });
  const servers = report.servers.filter(
    (server) => listMainServers(report).includes(server) || server.error !== undefined || byServer.has(server.name),
  );
  const paragraphs = servers.flatMap((server) => [
    ...(servers.length > 1 ? [`## ${toMarkdown(code(server.name))}`] : []),
    ...renderServer(server, byServer.get(server.name) ?? [], findNextVersion(server, byRelease.get(server.name) ?? [])),
  ]);
  return `${paragraphs.join('\n\n')}\n`;
}
