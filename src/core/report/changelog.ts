import {
  capitalize,
  clipAtWord,
  code,
  codes,
  decideBump,
  type Finding,
  groupBy,
  isViolation,
  join,
  prose,
  type Sentence,
  say,
  words,
} from '../model/index.js';
import { baseUnreadable, firstSnapshot } from '../rules/index.js';
import { toMarkdown } from './markdown/escape.js';
import { type RankedRow, rankRows } from './order.js';
import type { Report, ServerReport } from './report.js';
import { describeChange, describeItems, nameKind } from './row-text.js';
import { listNames } from './rows.js';

const HEADINGS = { breaks: 'Breaking changes', grants: 'New', describes: 'Other changes' } as const;
const ALL = Number.POSITIVE_INFINITY;
const LONGEST_SUMMARY = 200;

/** Excludes findings about the config, the policy and the base commit's snapshot, which a server's users never see. */
function concernsUsers(finding: Finding): boolean {
  const isAboutBase = finding.rule === firstSnapshot.id || finding.rule === baseUnreadable.id;
  return finding.kind !== 'config' && !isViolation(finding) && !isAboutBase;
}

function describeEntry(row: RankedRow): Sentence {
  const [first] = row.findings;
  const items = describeItems(row, { servers: [] }, ALL);
  const names = listNames(row);
  if (first.label === 'removed') return say`Removed ${items}.`;
  if (first.label === 'renamed') {
    const renames = row.findings.flatMap(({ from, name }) =>
      from === undefined ? [] : [say`${code(from)} to ${code(name)}`],
    );
    return say`Renamed ${first.kind === 'tool' ? [] : say`the ${words(nameKind(first))} `}${join(renames, ', ')}.`;
  }
  if (first.label !== 'added') return say`${capitalize(items)}: ${describeChange(row, ALL)}.`;
  const [summary = ''] = (first.text?.after ?? '').trim().split(/(?<=[.!?])\s|\n/, 1);
  const added = say`Added the ${words(nameKind(first))}${words(names.length > 1 ? 's' : '')} ${codes(names, 'and', ALL)}`;
  return summary === '' ? say`${added}.` : say`${added}: ${prose(clipAtWord(summary, LONGEST_SUMMARY))}`;
}

/** Users want to know that the text changed, and not each place in it. */
function describeRewordings(findings: Finding[]): Sentence[] {
  return [...groupBy(findings, nameKind)].map(([kind, alike]) => {
    if (kind === 'server') return say`Reworded the server's instructions.`;
    const names = [...new Set(alike.map(({ name }) => name))];
    return say`Reworded the text of ${kind === 'tool' ? [] : say`the ${words(kind)} `}${codes(names, 'and', ALL)}.`;
  });
}

function renderServer({ error }: ServerReport, findings: Finding[]): string[] {
  if (error !== undefined) return [toMarkdown(say`Could not be checked: ${prose(error)}`)];
  const bump = decideBump(findings);
  if (bump === 'none') return ['No changes.'];
  const byWording = groupBy(findings, ({ label }) => label === 'reworded');
  // Signals and approvals are cleared, so that release notes are grouped by impact alone.
  const rows = rankRows(
    (byWording.get(false) ?? []).map((finding) => ({ ...finding, evidence: [], approved: false })),
    'high',
  );
  const sections = Object.entries(HEADINGS).flatMap(([section, heading]) => {
    const entries = [
      ...rows.filter((row) => row.section === section).map(describeEntry),
      ...(section === 'describes' ? describeRewordings(byWording.get(true) ?? []) : []),
    ];
    return entries.length > 0 ? [`### ${heading}`, entries.map((entry) => `- ${toMarkdown(entry)}`).join('\n')] : [];
  });
  return [`Next version: **${bump}**`, ...(sections.length > 0 ? sections : ['Nothing changes for callers.'])];
}

/** Release notes for a server's own users, in Markdown. */
export function renderChangelog(report: Report): string {
  if (report.error !== undefined) return `${toMarkdown(say`Could not check: ${prose(report.error)}`)}\n`;
  const byServer = groupBy(report.findings.filter(concernsUsers), ({ server }) => server);
  const paragraphs = report.servers.flatMap((server) => [
    ...(report.servers.length > 1 ? [`## ${toMarkdown(code(server.name))}`] : []),
    ...renderServer(server, byServer.get(server.name) ?? []),
  ]);
  return `${paragraphs.join('\n\n')}\n`;
}
