import {
  type Evidence,
  type FailOn,
  type Finding,
  hasSignal,
  isAdvice,
  isViolation,
  type Label,
  reaches,
  SEVERITIES,
} from '../model/index.js';
import type { Report } from './report.js';
import { groupIntoRows, listNames, type Row } from './rows.js';

/** In the order in which they are read. `advice` is a violation that does not block. */
const SECTIONS = ['violations', 'signals', 'breaks', 'grants', 'describes', 'advice', 'equivalent'] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_TITLES: Record<Section, string> = {
  violations: 'Violations',
  signals: 'Look first',
  breaks: 'Breaks callers',
  grants: 'Grants more',
  describes: 'Describes',
  advice: 'Advice',
  equivalent: 'Means the same',
};

export interface RankedRow extends Row {
  section: Section;
  /** The evidence of the row's most urgent finding. */
  evidence: Evidence[];
  /** Whether it still fails the check. */
  blocking: boolean;
}

/** What a reviewer wants to know before the details of schemas. */
const LEADING_LABELS: Label[] = ['removed', 'renamed', 'added', 'unproven'];

function findSection(findings: Row['findings'], failOn: FailOn): Section {
  if (isViolation(findings[0])) return isAdvice(findings[0], failOn) ? 'advice' : 'violations';
  if (findings.some(hasSignal)) return 'signals';
  const impacts = new Set(findings.map(({ impact }) => impact));
  return (['breaks', 'grants', 'describes'] as const).find((impact) => impacts.has(impact)) ?? 'equivalent';
}

function findStrongestEvidence(findings: Finding[]): Evidence[] {
  return findings.reduce((best, one) => ((one.weight ?? 0) > (best.weight ?? 0) ? one : best)).evidence;
}

/** Compared one after the other; the smaller comes first. */
function listSortKeys(row: RankedRow): number[] {
  const { findings, section, edits } = row;
  const [first] = findings;
  const isAboutServer = first.kind === 'config' || first.kind === 'server';
  const newText = edits
    .flat()
    .reduce((sum, { kind, text }) => sum + (kind === 'added' || kind === 'new' ? text.length : 0), 0);
  return [
    SECTIONS.indexOf(section),
    Number(findings.every(({ approved }) => approved)),
    Number(!findings.some((finding) => finding.new)),
    -findings.reduce((most, { weight = 0 }) => Math.max(most, weight), 0),
    SEVERITIES.indexOf(first.severity),
    Number(!isAboutServer),
    Number(first.part === 'output'),
    // Rows that affect more tools come first. An added, removed, renamed or unproven row counts as two extra tools.
    -(listNames(row).length + (LEADING_LABELS.includes(first.label) ? 2 : 0)),
    Number(first.label !== 'changed' && first.label !== 'removed'),
    -newText,
  ];
}

/** The rows of these findings, the most urgent first. The comment, the terminal and the annotations share this order. */
export function rankRows(findings: readonly Finding[], failOn: FailOn): RankedRow[] {
  const keyed = groupIntoRows(findings).map((grouped) => {
    const row: RankedRow = {
      ...grouped,
      section: findSection(grouped.findings, failOn),
      evidence: findStrongestEvidence(grouped.findings),
      blocking: grouped.findings.some(({ severity, approved }) => reaches(severity, failOn) && !approved),
    };
    return { row, keys: listSortKeys(row) };
  });
  const compare = (a: number[], b: number[]): number => a.reduce((order, key, at) => order || key - (b[at] ?? 0), 0);
  return keyed.sort((a, b) => compare(a.keys, b.keys)).map(({ row }) => row);
}

/** The rows of a report, without the advice that holds for the base too. */
export function rankDrift(report: Report): RankedRow[] {
  return rankRows(
    report.findings.filter(({ standing }) => !standing),
    report.failOn,
  );
}

/** Whether the row is marked red. */
export function isUrgent({ section }: RankedRow): boolean {
  return section === 'violations' || section === 'signals';
}
