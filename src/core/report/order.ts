import {
  type FailOn,
  type Finding,
  hasSignal,
  isAdvice,
  isViolation,
  meetsThreshold,
  SEVERITIES,
} from '../model/index.js';
import { baseUnreadable, firstSnapshot, itemRenamed } from '../rules/index.js';
import { UNUSUAL } from '../signals/index.js';
import type { Report } from './report.js';
import { findHeaviest, groupIntoRows, listNames, type Row } from './rows.js';

/** What the heading counts. Each row has one. `advice` is a violation that does not block. */
export const TOPICS = ['violation', 'breaking', 'capability', 'wording', 'other', 'advice', 'equivalent'] as const;
export type Topic = (typeof TOPICS)[number];

export interface RankedRow extends Row {
  topic: Topic;
  /** The finding whose signal and focus the row shows. */
  heaviest: Finding;
  /** On the scale of a finding's weight. */
  weight: number;
  red: boolean;
  /** The number of renames in the report, if they make the row red and it shows too few of them. */
  renames?: number;
  /** Whether it still fails the check. */
  blocking: boolean;
}

/** About as many rows as a reviewer will read. */
export const FIRST_ROWS = 10;
/** Rows of this weight or more, such as all with a signal, are never put in the order of their topics. */
const GRAVE = 50;
/** A break in many tools weighs as much as a lifted limit or more, and less than text that is aimed at the user. */
const BREAK = { least: 70, most: 89, manyTools: 4 };
/** This many unusual rows without a signal may take the place of a breaking change among the first rows. */
const MAX_UNUSUAL = 5;

/** Whether the finding is about what the check compares with, and not about the server. */
export function isAboutBase({ rule }: Finding): boolean {
  return rule === firstSnapshot.id || rule === baseUnreadable.id;
}

function findTopic({ findings }: Row, failOn: FailOn): Topic {
  const [first] = findings;
  if (isViolation(first)) return isAdvice(first, failOn) ? 'advice' : 'violation';
  if (isAboutBase(first)) return 'other';
  if (findings.some(({ impact }) => impact === 'breaks')) return 'breaking';
  if (findings.some(({ impact }) => impact === 'grants')) return 'capability';
  return first.label === 'reworded' ? 'wording' : first.label === 'equivalent' ? 'equivalent' : 'other';
}

/** The weight that follows from how much a row breaks, or from its being about the gate itself. */
function weighConsequence(row: Row, topic: Topic): number {
  const [first] = row.findings;
  const { length: items } = listNames(row);
  if (topic === 'other' && (first.kind === 'config' || isAboutBase(first))) return GRAVE - 1;
  if (topic !== 'breaking') return 0;
  const bonus = first.label === 'removed' ? 2 : first.label === 'renamed' ? 1 : 0;
  if (items >= BREAK.manyTools) return Math.min(BREAK.least + items + 5 * bonus, BREAK.most);
  return bonus > 0 ? GRAVE + bonus : 0;
}

/** `renames` counts those of the whole report, since each that is also reworded has a row of its own. */
function rankRow(row: Row, failOn: FailOn, renames: number): RankedRow {
  const { findings } = row;
  const topic = findTopic(row, failOn);
  const heaviest = findHeaviest(row);
  // A report from an earlier release has signals and no weights.
  const weight = Math.max(
    heaviest.weight ?? 0,
    hasSignal(heaviest) || heaviest.held ? GRAVE : 0,
    weighConsequence(row, topic),
  );
  const isGraveRemoval =
    findings[0].label === 'removed' &&
    (listNames(row).length >= BREAK.manyTools || findings.some(({ references }) => references?.length));
  const isGraveRename = findings[0].rule === itemRenamed.id && renames >= BREAK.manyTools;
  const red = topic === 'violation' || (topic !== 'advice' && hasSignal(heaviest)) || isGraveRemoval || isGraveRename;
  const blocking = findings.some(({ severity, approved }) => meetsThreshold(severity, failOn) && !approved);
  const ranked = { ...row, topic, heaviest, weight: topic === 'advice' ? 0 : weight, red, blocking };
  return isGraveRename && listNames(row).length < BREAK.manyTools ? { ...ranked, renames } : ranked;
}

/** Compared one after the other; the smaller comes first. Unless the row `leads`, its weight counts only within its topic. */
function listSortKeys(row: RankedRow, leads: boolean): number[] {
  const { findings, topic, weight, edits } = row;
  const [first] = findings;
  const isWholeItem = first.label === 'added' || first.label === 'unproven' || first.kind === 'server';
  const newText = (edits[0] ?? []).filter(({ kind }) => kind === 'added' || kind === 'quoted');
  return [
    Number(topic !== 'violation'),
    Number(topic === 'advice' || topic === 'equivalent'),
    Number(findings.every(({ approved }) => approved)),
    Number(!findings.some((finding) => finding.new)),
    leads ? -weight : 0,
    TOPICS.indexOf(topic),
    SEVERITIES.indexOf(first.severity),
    Number(first.part === 'output'),
    // One more item counts as five points of weight, and a change to a whole item as two more items.
    -(weight + 5 * (listNames(row).length + (isWholeItem ? 2 : 0))),
    -newText.reduce((sum, { text }) => sum + text.length, 0),
  ];
}

function sortRows(rows: RankedRow[], leads: (row: RankedRow) => boolean): RankedRow[] {
  const compare = (a: number[], b: number[]): number => a.reduce((order, key, at) => order || key - (b[at] ?? 0), 0);
  return rows
    .map((row) => ({ row, keys: listSortKeys(row, leads(row)) }))
    .sort((a, b) => compare(a.keys, b.keys))
    .map(({ row }) => row);
}

/**
 * The rows of these findings, by consequence. The comment, the terminal and the annotations share this order. The most
 * unusual rows earn a place among the first, and stand there with the others of their topic.
 */
export function rankRows(findings: readonly Finding[], failOn: FailOn): RankedRow[] {
  const renames = findings.filter(({ rule }) => rule === itemRenamed.id).length;
  const rows = groupIntoRows(findings).map((row) => rankRow(row, failOn, renames));
  const isGrave = ({ weight }: RankedRow): boolean => weight >= GRAVE;
  const unusual = sortRows(
    rows.filter((row) => row.weight >= UNUSUAL && !isGrave(row)),
    () => true,
  );
  const promoted = new Set(unusual.slice(0, MAX_UNUSUAL));
  const sorted = sortRows(rows, (row) => isGrave(row) || promoted.has(row));
  return [sorted.slice(0, FIRST_ROWS), sorted.slice(FIRST_ROWS)].flatMap((part) => sortRows(part, isGrave));
}

/** The rows of a report, without the advice that holds for the base too. */
export function rankDrift(report: Report): RankedRow[] {
  return rankRows(
    report.findings.filter(({ standing }) => !standing),
    report.failOn,
  );
}
