import {
  amount,
  clip,
  code,
  codes,
  count,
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
import { describeFinding, hintWidened, itemRenamed, parameterRenamed } from '../rules/index.js';
import { describeEvidence } from '../signals/index.js';
import type { Report } from './report.js';
import { listNames, type Row } from './rows.js';

const LONGEST_STRING_IN_CALL = 60;
/** A longer call gets spaces, at which a table's cell can wrap. */
const LONGEST_UNBROKEN_CALL = 40;

const VERBS: Record<'input' | 'output', Partial<Record<Label, string>>> = {
  input: { widened: 'Now accepted', narrowed: 'Now rejected' },
  output: { widened: 'Now possible', narrowed: 'No longer possible' },
};

export function nameKind({ kind }: Finding): string {
  return kind.replace('-', ' ');
}

/** A row's labels, or the rule of a violation. */
export function describeTitle({ findings }: Row): Sentence {
  const [first] = findings;
  if (isViolation(first)) return prose(first.rule);
  if (first.rule === parameterRenamed.id) return say`renamed`;
  return words([...new Set(findings.map(({ label }) => label))].join(', '));
}

/** Names the items that a row affects. Past `most` names, the rest are only counted. */
export function describeItems(row: Row, { servers }: Pick<Report, 'servers'>, most: number): Sentence {
  const [first] = row.findings;
  const names = listNames(row);
  const isPlain = first.kind === 'tool' || first.kind === 'config';
  const noun = isPlain ? [] : say`${words(nameKind(first))}${words(names.length > 1 ? 's' : '')} `;
  const listed =
    names.length > most + 1
      ? say`${amount(names.length, nameKind(first))} (${codes(names, 'and', most)})`
      : say`${noun}${codes(names, 'and', most)}`;
  if (servers.length < 2 || first.kind === 'server' || first.kind === 'config') return listed;
  return say`${listed} in ${codes([...new Set(row.findings.map(({ server }) => server))], 'and', most)}`;
}

/** Describes a change that may both widen and narrow: once if the two sentences are equal, otherwise both. */
function describeDirections({ findings, parameters }: Row): Sentence {
  const [first] = findings;
  const opposite = findings.find(({ rule, label }) => rule === first.rule && label !== first.label);
  const [one, other] = [describeFinding(first, parameters), opposite ? describeFinding(opposite, parameters) : []];
  return toPlainText(one) === toPlainText(other) ? one : join([one, other], '; ');
}

/** What happened, in lower case and without a full stop. */
export function describeChange(row: Row, most: number): Sentence {
  const [first] = row.findings;
  if (first.rule !== itemRenamed.id || listNames(row).length === 1) return describeDirections(row);
  const renames = [...groupBy(row.findings, ({ name }) => name).values()];
  return say`were ${list(
    renames.map(([{ from }]) => code(from ?? '')),
    'and',
    most,
  )}`;
}

/** Whether the row's signal already describes the change, as it does for a widened hint. */
export function isToldBySignal({ findings: [first] }: Row): boolean {
  return first.rule === hintWidened.id && hasSignal(first);
}

/** A long call may be cut, so the parameter that changed goes first. */
function putFirst(value: Json, pointer: string): Json {
  const [key] = parsePointer(pointer);
  const member = key === undefined ? undefined : own(value, key);
  const isLong = JSON.stringify(value).length > 2 * LONGEST_UNBROKEN_CALL;
  return isLong && isObject(value) && member !== undefined ? { [key as string]: member, ...value } : value;
}

/** A long string in an example is there to test a length limit, so only its start and its length are shown. */
function clipStrings(value: Json): Json {
  if (Array.isArray(value)) return value.map(clipStrings);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, clipStrings(inner)]));
  const isLong = typeof value === 'string' && value.length > LONGEST_STRING_IN_CALL;
  return isLong ? `${clip(value, 8)} (${count([...value].length, 'character')})` : value;
}

function describeCall(value: Json): Sentence {
  const json = formatJson(clipStrings(value));
  if (json.length <= LONGEST_UNBROKEN_CALL) return code(json);
  return code(json.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => (token === ',' ? ', ' : token)));
}

function describeWitness({ witness, label, part, path = '', name }: Finding, named: boolean): Sentence {
  if (!witness) return [];
  const verb = VERBS[part === 'output' ? 'output' : 'input'][label] ?? 'The call';
  return say`${words(verb)}${named ? say` by ${code(name)}` : []}: ${describeCall(putFirst(witness.arguments ?? witness.result ?? null, path))}`;
}

/** The example calls of a row's first item, one for each direction. */
export function describeWitnesses(row: Row): Sentence[] {
  const proven = row.findings.filter(({ witness }) => witness);
  const named = listNames(row).length > 1;
  return [...groupBy(proven, ({ label }) => label).values()].map(([first]) => describeWitness(first, named));
}

/** A finding as one line that needs no context. */
export function describeAlone(finding: Finding): Sentence {
  const { label, kind, name, server, evidence } = finding;
  const where = kind === 'config' || kind === 'server' ? [] : say` of ${code(server)}`;
  const change = say`${words(label)}: ${words(nameKind(finding))} ${code(name)}${where}: ${describeFinding(finding)}.`;
  return join([change, ...evidence.map(describeEvidence), describeWitness(finding, false)], ' ');
}
