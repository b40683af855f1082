import { type Finding, groupBy, hasSignal, isViolation } from '../model/index.js';
import { CATALOGUE, itemRenamed } from '../rules/index.js';
import { measurePieces } from './excerpt.js';
import { diffWords, type Piece, splitWords } from './word-diff.js';

/** A row of the report: the findings that share a cause, in one item or in many. */
export interface Row {
  /** The row is described from its first finding. */
  findings: [Finding, ...Finding[]];
  /** Each different way in which its prose changed, the longest first. */
  edits: Piece[][];
  /** If it stands for the same change to several parameters, their pointers. */
  parameters?: string[];
}

type Rows = [Row, ...Row[]];

/** Fewer parameters with the same change read better as rows of their own. */
const LEAST_MERGED_PARAMETERS = 3;

/** Words such as "not", "only" or a number, whose meaning depends on the sentence that gains or loses them. */
const DEPENDS_ON_CONTEXT = /\d|n['’]t\b|\b(?:no|not|never|cannot|only|all|any|always|without|unless|true|false)\b/i;
const FEW_WORDS = 3;

const itemKey = ({ server, kind, name, digests }: Finding): string =>
  JSON.stringify([server, kind, name, digests.after]);

function toPieces({ text }: Finding): Piece[] {
  if (!text) return [];
  return text.before
    ? diffWords(text.before, text.after ?? '')
    : [{ kind: 'new', text: splitWords(text.after ?? '').join(' ') }];
}

/**
 * For a short edit that depends on context, the word it applies to: the next unchanged word, or else the previous one.
 * Text that is only prepended or appended has no context.
 */
function findContext(pieces: Piece[], at: number): string | undefined {
  const { text } = pieces[at] as Piece;
  if (splitWords(text).length > FEW_WORDS || !DEPENDS_ON_CONTEXT.test(text)) return undefined;
  if ((at === 0 && pieces[1]?.kind === 'same') || (at === pieces.length - 1 && pieces[at - 1]?.kind === 'same'))
    return undefined;
  const isKept = ({ kind }: Piece): boolean => kind === 'same';
  const [previous, next] = [pieces.slice(0, at).findLast(isKept), pieces.slice(at + 1).find(isKept)];
  return splitWords(next?.text ?? '')[0] ?? splitWords(previous?.text ?? '').at(-1);
}

/** A key that is equal for the same edit in different items. It omits the item's name and any needless context. */
function editKey(pieces: Piece[], name: string): string {
  const changed = pieces.flatMap(({ kind, text }, at) =>
    kind === 'same' ? [] : [[kind, name.length > 3 ? text.split(name) : text, findContext(pieces, at)]],
  );
  return JSON.stringify(changed);
}

/** Makes one row for each change. A change that both widens and narrows has two findings, which share a row. */
function startRows(findings: readonly Finding[]): Row[] {
  const places = groupBy(findings, (finding) => {
    const { part, path, rule, facts, message, text } = finding;
    return JSON.stringify([itemKey(finding), part, path, rule, facts, message, text]);
  });
  return [...places.values()].map((group) => {
    const pieces = toPieces(group[0]);
    return { findings: group, edits: pieces.length > 0 ? [pieces] : [] };
  });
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

function stateKey({ label, severity, approved, new: isNew, standing, evidence }: Finding): string {
  return [label, severity, approved, Boolean(isNew), Boolean(standing), ...evidence.map(({ signal }) => signal)].join();
}

/** Rows with the same key describe the same change to different items, and are merged. */
function causeKey({ findings, edits }: Row, withParameter: boolean): string {
  const [{ kind, name, part, rule, facts, message }] = findings;
  const quotes = new Set(findings.flatMap(({ evidence }) => evidence.map(({ quote }) => quote)));
  const states = [...new Set(findings.map(stateKey))];
  const isPlainRename = rule === itemRenamed.id && edits.length === 0 && quotes.size === 0;
  const { parameter, ...others } = facts;
  const what = isPlainRename ? {} : withParameter ? [facts, ...quotes] : [parameter === undefined, others];
  // A parameter that many tools gain is one cause, however each describes it, unless a description sets off a signal.
  const isSuspect = findings.some(({ evidence, text }) =>
    evidence.some(({ quote }) => quote && !String(parameter).includes(quote) && text?.after?.includes(quote)),
  );
  const ignoresEdits = findings[0].witness !== undefined && !isViolation(findings[0]) && !isSuspect;
  return JSON.stringify([
    kind,
    part,
    rule,
    what,
    message,
    states,
    ignoresEdits ? [] : edits.map((edit) => editKey(edit, name)),
  ]);
}

function merge(rows: Rows): Row {
  if (rows.length === 1) return rows[0];
  const edits = groupBy(
    rows.flatMap(({ edits, findings: [{ name }] }) => edits.map((edit) => ({ edit, name }))),
    ({ edit, name }) => editKey(edit, name),
  );
  return {
    findings: rows.flatMap(({ findings }) => findings) as Row['findings'],
    edits: [...edits.values()].map(([{ edit }]) => edit).sort((a, b) => measurePieces(b) - measurePieces(a)),
  };
}

export function listNames({ findings }: Row): string[] {
  return [...new Set(findings.map(({ name }) => name))];
}

function mergeParameters(rows: Row[]): Row[] {
  const groups = groupBy(rows, (row) => {
    const [first] = row.findings;
    const rule = CATALOGUE.get(first.rule);
    if (!rule || !('spansParameters' in rule) || !first.facts.parameter) return row;
    // A row lists only a few of its tools, and none with a signal may vanish behind "and 5 more".
    const tools = row.findings.some(hasSignal) ? listNames(row) : [];
    return JSON.stringify([causeKey(row, false), tools]);
  });
  return [...groups.values()].flatMap((alike) => {
    if (alike.length < LEAST_MERGED_PARAMETERS) return alike;
    return [
      { ...merge(alike), parameters: [...new Set(alike.map(({ findings }) => String(findings[0].facts.parameter)))] },
    ];
  });
}

/** Groups findings by cause: across both directions, across items, across servers and across parameters. */
export function groupIntoRows(findings: readonly Finding[]): Row[] {
  const single = attachEditsToRenames(startRows(findings));
  return mergeParameters([...groupBy(single, (row) => causeKey(row, true)).values()].map(merge));
}
