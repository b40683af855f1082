import { type Evidence, type Finding, groupBy, isViolation } from '../model/index.js';
import { describeFinding, itemRenamed, parameterRemoved, RULES_BY_ID } from '../rules/index.js';
import { UNUSUAL } from '../signals/index.js';
import { diffWords, measurePieces, type Piece, splitWords } from './edits.js';

/** A row of the report: the findings that share a cause, in one item or in many. */
export interface Row {
  /** The row is described from its first finding. */
  findings: [Finding, ...Finding[]];
  /** Each different way in which its text changed. The first is the one to show. */
  edits: Piece[][];
}

/** Words such as "not", "only" or a number, whose meaning depends on the sentence that gains or loses them. */
const DEPENDS_ON_CONTEXT = /\d|n['’]t\b|\b(?:no|not|never|cannot|only|all|any|always|without|unless|true|false)\b/i;
const MAX_SHORT_EDIT_WORDS = 3;

const itemKey = ({ server, kind, name, digests }: Finding): string =>
  JSON.stringify([server, kind, name, digests.after]);

export function listNames({ findings }: Pick<Row, 'findings'>): string[] {
  return [...new Set(findings.map(({ name }) => name))];
}

/** The reasons that a row gives: why it is red, or else why it waits although the policy lets its kind pass. */
export function listReasons({ evidence, held, holds = [] }: Finding): Evidence[] {
  return evidence.length > 0 || !held ? evidence : holds;
}

/** The finding that most deserves a reader. A red one goes before a held one, and that before any other. */
export function findHeaviest({ findings }: Row): Finding {
  const weigh = ({ evidence, held, weight = 0 }: Finding): number =>
    (evidence.length > 0 ? 200 : held ? 100 : 0) + weight;
  return findings.reduce((best, finding) => (weigh(finding) > weigh(best) ? finding : best));
}

/** Whether the finding has a signal, or is unusual enough that a reader should see it. */
export function isNotable(finding: Finding): boolean {
  return listReasons(finding).length > 0 || (finding.weight ?? 0) >= UNUSUAL;
}

function toEdits({ text, facts }: Finding): Piece[][] {
  if (facts.besideFormat) return [];
  const { before, after = '' } = text ?? {};
  const pieces: Piece[] =
    before === undefined ? [{ kind: 'quoted', text: splitWords(after).join(' ') }] : diffWords(before, after);
  return pieces.some(({ text }) => text !== '') ? [pieces] : [];
}

/** Makes one row for each change. A change that both widens and narrows has two findings, which share a row. */
function startRows(findings: readonly Finding[]): Row[] {
  const places = groupBy(findings, (finding) => {
    const { part, path, rule, facts, message, text } = finding;
    return JSON.stringify([itemKey(finding), part, path, rule, facts, message, text]);
  });
  return [...places.values()].map((group) => ({ findings: group, edits: toEdits(group[0]) }));
}

/** Merges the edit of a renamed item's description into the row of the rename. */
function attachEditsToRenames(rows: Row[]): Row[] {
  const renames = new Map(
    rows.filter(({ findings }) => findings[0].rule === itemRenamed.id).map((row) => [itemKey(row.findings[0]), row]),
  );
  return rows.filter(({ findings, edits }) => {
    const [first] = findings;
    const isEdit = renames.size > 0 && first.label === 'reworded' && first.part === 'description';
    const rename = isEdit ? renames.get(itemKey(first)) : undefined;
    rename?.findings.push(...findings);
    rename?.edits.push(...edits);
    return !rename;
  });
}

/**
 * For a short edit that depends on context, the word it applies to: the next unchanged word, or else the previous one.
 * Text that is only prepended or appended has no context.
 */
function findContext(pieces: Piece[], at: number): string | undefined {
  const { text } = pieces[at] as Piece;
  if (splitWords(text).length > MAX_SHORT_EDIT_WORDS || !DEPENDS_ON_CONTEXT.test(text)) return undefined;
  if ((at === 0 && pieces[1]?.kind === 'same') || (at === pieces.length - 1 && pieces[at - 1]?.kind === 'same'))
    return undefined;
  const isKept = ({ kind }: Piece): boolean => kind === 'same';
  const [previous, next] = [pieces.slice(0, at).findLast(isKept), pieces.slice(at + 1).find(isKept)];
  return splitWords(next?.text ?? '')[0] ?? splitWords(previous?.text ?? '').at(-1);
}

/** What is equal for the same edit in different items. It omits the item's name and any needless context. */
function abstractEdits({ edits: [pieces = []], findings: [{ name }] }: Row): unknown {
  return pieces.flatMap(({ kind, text }, at) =>
    kind === 'same' ? [] : [[kind, name.length > 3 ? text.split(name) : text, findContext(pieces, at)]],
  );
}

/** A finding's sentence, with nothing clipped. */
function abstractSentence(finding: Finding): string {
  return describeFinding(finding)
    .map(({ kind, text }) => (kind === 'words' ? text : JSON.stringify(text)))
    .join('');
}

/** What a row shows besides its words. Rows that differ in this are never merged. */
function abstractState({ findings }: Row): unknown {
  const states = findings.map((finding) => {
    const { kind, rule, label, impact, severity, approved, standing, facts } = finding;
    // Of the patterns that a library writes beside formats, some reject more than the format does, and some do not.
    const change = facts.besideFormat ? [] : [rule, label, impact];
    return [
      kind,
      ...change,
      severity,
      approved,
      !finding.new,
      !standing,
      ...listReasons(finding).map(({ signal }) => signal),
    ].join();
  });
  return [...new Set(states)];
}

/** A new parameter is one cause however each tool describes it, unless a description raises a signal. */
function abstractText(row: Row): unknown {
  const [first] = row.findings;
  if (first.witness === undefined || isViolation(first)) return abstractEdits(row);
  const heaviest = findHeaviest(row);
  return listReasons(heaviest).length > 0 ? [heaviest.focus] : [];
}

/**
 * The same change to different items. Rows are compared by their sentences, so the sentence of a merged row is true of
 * each finding in it.
 */
function abstractItem(row: Row): unknown {
  const [first] = row.findings;
  const quotes = listReasons(findHeaviest(row)).map(({ quote }) => quote);
  if (first.rule === itemRenamed.id && row.edits.length === 0 && quotes.length === 0) return 'plain rename';
  const isEdit = first.label === 'reworded' && row.edits.length > 0;
  return [isEdit || [first.part, abstractSentence(first)], quotes, abstractText(row)];
}

/** The same change to different parameters, or the same notable sentence among different edits. */
function abstractPlace(row: Row): unknown {
  const [first] = row.findings;
  const heaviest = findHeaviest(row);
  if (first.label === 'reworded') {
    if (isNotable(heaviest)) return heaviest.focus && [heaviest.focus, listReasons(heaviest)];
    // Titles come and go for all tools at once.
    return first.facts.keyword === 'title' && first.facts.change !== 'reworded' ? first.facts : undefined;
  }
  const rule = RULES_BY_ID.get(first.rule);
  if (!rule || !('spansParameters' in rule) || first.message !== undefined) return undefined;
  const anywhere = abstractSentence({ ...first, facts: { ...first.facts, parameter: '' } });
  // A row names only a few of its places, so notable and removed ones in different tools keep their own rows.
  return [
    first.part,
    anywhere,
    abstractText(row),
    (isNotable(heaviest) || first.rule === parameterRemoved.id) && listNames(row),
  ];
}

function listDistinct(edits: Piece[][]): Piece[][] {
  return [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
}

/** The wordings of several rows. A sentence that each gains or loses is one wording, whatever stands around it. */
function mergeEdits(edits: Piece[][]): Piece[][] {
  const wordings = listDistinct(edits);
  const changes = listDistinct(wordings.map((edit) => edit.filter(({ kind }) => kind !== 'same')));
  const [only, ...others] = changes.flat();
  return wordings.length > 1 && only && others.length === 0 && splitWords(only.text).length > MAX_SHORT_EDIT_WORDS
    ? changes
    : wordings;
}

/** Merges the rows that `abstract` makes equal. It returns `undefined` for a row that stays alone. */
function mergeRows(rows: Row[], abstract: (row: Row) => unknown): Row[] {
  const groups = groupBy(rows, (row) => {
    const key = abstract(row);
    return key === undefined ? row : JSON.stringify([abstractState(row), key]);
  });
  return [...groups.values()].map((alike) => {
    if (alike.length === 1) return alike[0];
    const weigh = (row: Row): number => findHeaviest(row).weight ?? 0;
    const byInterest = alike.toSorted(
      (a, b) => weigh(b) - weigh(a) || measurePieces(b.edits[0] ?? []) - measurePieces(a.edits[0] ?? []),
    );
    const edits = mergeEdits(byInterest.flatMap(({ edits }) => edits));
    // If the wordings differ, the item whose wording is shown is named first.
    const ordered = edits.length > 1 ? byInterest : alike;
    return { findings: ordered.flatMap(({ findings }) => findings) as Row['findings'], edits };
  });
}

/** Groups findings by cause: across both directions, across items, across servers and across parameters. */
export function groupIntoRows(findings: readonly Finding[]): Row[] {
  return mergeRows(mergeRows(attachEditsToRenames(startRows(findings)), abstractItem), abstractPlace);
}
