import {
  amount,
  clip,
  code,
  codes,
  type Finding,
  formatJson,
  groupBy,
  hasSignal,
  isObject,
  isViolation,
  type Json,
  join,
  type Label,
  list,
  own,
  parsePointer,
  prose,
  type Sentence,
  say,
  toPlainText,
  words,
} from '../model/index.js';
import {
  describeFinding,
  describeOldCalls,
  hintWidened,
  itemRenamed,
  namePlace,
  namesVariant,
  parameterAdded,
  parameterRemoved,
  parameterRenamed,
} from '../rules/index.js';
import { describeEvidence, NOTEWORTHY } from '../signals/index.js';
import { cutExcerpt, findHiddenTurn, type Piece, splitWords } from './edits.js';
import type { RankedRow } from './order.js';
import { listMainServers, type Report } from './report.js';
import { isNotable, listNames, listReasons, type Row } from './rows.js';

// The words of a row, for all formats. A sentence starts in lower case and has no full stop, unless it is called whole.

const MAX_EXAMPLE_STRING_LENGTH = 60;
/** A longer call gets spaces, at which a table's cell can wrap. */
const MAX_UNBROKEN_CALL_LENGTH = 40;
/** Callers have to drop each removed parameter, so a row names more of these than of other places. */
const MAX_REMOVED = 20;

/** No call was made, and a handler may differ from its schema. */
const VERBS: Record<'input' | 'output', Partial<Record<Label, string>>> = {
  input: { widened: 'The schema now allows', narrowed: 'The schema now refuses' },
  output: { widened: 'The schema now allows the result', narrowed: 'The schema now rules out the result' },
};

export function nameKind({ kind }: Finding): string {
  return kind === 'result' ? 'pinned result' : kind.replace('-', ' ');
}

/** These changes both widen and narrow a schema, which says less than what happened. */
const TWO_WAY_TITLES = new Map([
  [parameterAdded.id, 'required'],
  [parameterRemoved.id, 'dropped'],
]);

/** A row's labels, or the rule of a violation. */
export function describeTitle({ findings }: Row): Sentence {
  const [first] = findings;
  if (isViolation(first)) return prose(first.rule);
  if (first.rule === parameterRenamed.id) return say`renamed`;
  const labels = [...new Set(findings.map(({ label }) => label))];
  return words((labels.length > 1 && TWO_WAY_TITLES.get(first.rule)) || labels.join(', '));
}

/** Names the items that a row affects. Past `most` names, the rest are only counted. */
export function describeItems(row: Row, report: Pick<Report, 'servers'>, most: number): Sentence {
  const [first] = row.findings;
  const names = listNames(row);
  const byServer = groupBy(row.findings, ({ server }) => server);
  const [main, ...others] = listMainServers(report);
  const isClear =
    others.length === 0 && row.findings.every((one) => namesVariant(one) || one.server === (main?.name ?? one.server));
  if (isClear || first.kind === 'server' || first.kind === 'config') return nameItems(first, names, most);
  // Servers are named together only if the row holds the same items of each.
  const alike = groupBy(byServer, ([, findings]) => JSON.stringify(listNames({ findings }).sort()));
  const parts = [...alike.values()].map((group) => {
    const places = group.map(([server]) => server);
    return say`${nameItems(first, listNames({ findings: group[0][1] }), most)} in ${codes(places, 'and', most)}`;
  });
  return list(parts, 'and', most);
}

function nameItems(first: Finding, names: string[], most: number): Sentence {
  if (names.length > most + 1) return say`${amount(names.length, nameKind(first))} (${codes(names, 'and', most)})`;
  const noun = first.kind === 'tool' || first.kind === 'config' ? '' : nameKind(first);
  return join([words(noun && names.length > 1 ? `${noun}s` : noun), codes(names, 'and', most)], ' ');
}

/** Describes a change that may both widen and narrow: once if the two sentences are equal, otherwise both. */
function describeDirections(findings: Row['findings']): Sentence {
  const [first] = findings;
  const opposite = findings.find(({ rule, label }) => rule === first.rule && label !== first.label);
  const [one, other] = [describeFinding(first), opposite ? describeFinding(opposite) : []];
  return toPlainText(one) === toPlainText(other) ? one : join([one, other], '; ');
}

function nameChangedPlace(finding: Finding): Sentence {
  const { parameter, keyword } = finding.facts;
  return typeof parameter === 'string' ? namePlace({ parameter }, finding) : say`the ${prose(String(keyword))}`;
}

/** A row that spans several places says which of its items has each, since few have them all. */
function describePlaces(row: Row, most: number): Sentence {
  const [first] = row.findings;
  const isEdit = first.label === 'reworded' && first.message === undefined;
  const getKey = ({ part, facts }: Finding): string =>
    JSON.stringify([part, facts.parameter ?? (isEdit && facts.keyword)]);
  const all = listNames(row).length;
  const places = [...groupBy(row.findings, getKey).values()]
    .map((findings) => ({ findings, names: listNames({ findings }) }))
    .sort((a, b) => (row.edits.length > 1 ? 0 : b.names.length - a.names.length));
  const within = (names: string[]): Sentence =>
    names.length === all
      ? []
      : say`in ${names.length > 1 && all > most + 1 ? say`${amount(names.length)} of them` : codes(names)}`;
  const named = places.map(({ findings, names }) =>
    names.length === all ? nameChangedPlace(findings[0]) : say`${nameChangedPlace(findings[0])} (${within(names)})`,
  );
  const sentences = new Set(isEdit ? row.findings.map((finding) => toPlainText(describeFinding(finding))) : []);
  if (sentences.size > 1) return say`text changed in ${list(named, 'and', most)}`;
  const [main, ...others] = places;
  if (!main || others.length === 0) return describeDirections(row.findings);
  const change = join([within(main.names), describeDirections(main.findings)], ', ');
  return say`${change}; likewise ${list(named.slice(1), 'and', first.rule === parameterRemoved.id ? MAX_REMOVED : most)}`;
}

/** What happened. */
export function describeChange(row: Row, most: number): Sentence {
  const [first] = row.findings;
  if (first.rule !== itemRenamed.id) return describePlaces(row, most);
  const oldNames = [...new Set(row.findings.flatMap(({ from }) => from ?? []))];
  return oldNames.length > 1
    ? say`were ${codes(oldNames, 'and', most)}${describeOldCalls(first.facts)}`
    : describeFinding(first);
}

/** Whether the reason of the row's signal already says what happened, as it does for a hint that grants more. */
export function isToldBySignal({ heaviest }: RankedRow): boolean {
  return heaviest.rule === hintWidened.id && hasSignal(heaviest);
}

/** A whole sentence on the other renames that make a row red. */
export function describeRenames({ renames }: RankedRow): Sentence {
  return renames ? say`${amount(renames, 'name')} change at once.` : [];
}

/** A whole sentence on the tracked texts that still use the name of a tool or a parameter that is gone. */
export function describeReferences({ findings }: Pick<Row, 'findings'>, most: number): Sentence {
  const places = findings.flatMap(({ references = [] }) => references.map(({ file, line }) => `${file}:${line}`));
  return places.length > 0 ? say`Still named in ${codes([...new Set(places)], 'and', most)}.` : [];
}

const squeeze = (text: string): string => splitWords(text).join(' ').toLowerCase();

export function holds(pieces: readonly { text: string }[], part: string): boolean {
  return squeeze(pieces.map(({ text }) => text).join(' ')).includes(squeeze(part));
}

/**
 * The server's text that a row shows, in excerpts of about `length` characters. An edit is cut around what made the
 * row notable. Something new is introduced by its opening words, and a notable sentence from elsewhere follows them.
 */
export function cutRowText({ edits: [edit = []], heaviest }: RankedRow, length: number): Piece[][] {
  const isQuoted = edit[0]?.kind === 'quoted';
  const isWorthEdit = edit.length > 0 && !isQuoted && (heaviest.weight ?? 0) >= NOTEWORTHY;
  const focus = isNotable(heaviest) || isWorthEdit ? (heaviest.focus ?? '') : '';
  const anchors = [listReasons(heaviest)[0]?.quote ?? '', focus];
  const excerpt = cutExcerpt(edit, length, isQuoted && focus ? [] : anchors);
  const isShown = (edit.length > 0 && !isQuoted) || holds(excerpt, focus);
  const sentence: Piece = { kind: 'quoted', text: splitWords(focus).join(' ') };
  if (isShown) return [excerpt, findHiddenTurn(edit, excerpt)].filter(({ length }) => length > 0);
  const cut = cutExcerpt([sentence], length, anchors);
  if (edit.length === 0 || edit[0]?.text.startsWith(sentence.text)) return [cut];
  return [cutExcerpt(edit, length / 2), [{ kind: 'same', text: 'It also says:' }, ...cut]];
}

/** A long call may be cut, so the parameter that changed goes first. */
function putFirst(value: Json, pointer: string): Json {
  const [key] = parsePointer(pointer);
  const member = key === undefined ? undefined : own(value, key);
  const isLong = JSON.stringify(value).length > 2 * MAX_UNBROKEN_CALL_LENGTH;
  return isLong && isObject(value) && member !== undefined ? { [key as string]: member, ...value } : value;
}

function describeCall(value: Json): Sentence {
  // A long string in an example is there to test a length limit, so only its start and its length are shown.
  const lengths: Sentence[] = [];
  const shorten = (member: Json): Json => {
    if (Array.isArray(member)) return member.map(shorten);
    if (isObject(member))
      return Object.fromEntries(Object.entries(member).map(([key, inner]) => [key, shorten(inner)]));
    if (typeof member !== 'string' || member.length <= MAX_EXAMPLE_STRING_LENGTH) return member;
    lengths.push(amount([...member].length));
    return clip(member, 8);
  };
  const json = formatJson(shorten(value));
  const spaced = json.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => (token === ',' ? ', ' : token));
  const note = lengths.length > 0 ? say` (shortened from ${list(lengths, 'and', 3)} characters)` : [];
  return say`${code(json.length > MAX_UNBROKEN_CALL_LENGTH ? spaced : json)}${note}`;
}

function describeWitness({ witness, rule, label, part, path = '', name }: Finding, named: boolean): Sentence {
  if (!witness) return [];
  // A validator still takes a key that an open schema has ceased to declare.
  const isUndeclared = label === 'narrowed' && witness.undeclared !== undefined;
  // A call that only has the old name of a renamed parameter shows nothing about that parameter's other changes.
  const isAboutKey = rule === parameterRemoved.id || rule === parameterRenamed.id;
  if (isUndeclared && !isAboutKey && !path.startsWith(witness.undeclared ?? '') && path !== '') return [];
  const verb = isUndeclared
    ? 'Uses a key that is no longer declared'
    : (VERBS[part === 'output' ? 'output' : 'input'][label] ?? 'The call');
  const call = describeCall(putFirst(witness.arguments ?? witness.result ?? null, path));
  return say`${words(verb)}${named ? say` in ${code(name)}` : []}: ${call}`;
}

/** The example calls of a row's first item, one for each direction, as whole sentences. */
export function describeWitnesses(row: Row): Sentence[] {
  const proven = row.findings.filter(({ witness }) => witness);
  const named = listNames(row).length > 1;
  return [...groupBy(proven, ({ label }) => label).values()].map(([first]) => describeWitness(first, named));
}

/** A finding as one whole line that needs no context. */
export function describeAlone(finding: Finding): Sentence {
  const { label, kind, name, server } = finding;
  const where = kind === 'config' || kind === 'server' ? [] : say` of ${code(server)}`;
  const change = say`${words(label)}: ${words(nameKind(finding))} ${code(name)}${where}: ${describeFinding(finding)}.`;
  const references = describeReferences({ findings: [finding] }, 3);
  return join(
    [change, ...listReasons(finding).map(describeEvidence), references, describeWitness(finding, false)],
    ' ',
  );
}
