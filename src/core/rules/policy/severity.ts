import { type Finding, fitsGlob, SEVERITIES, type Severity, toItemKey } from '../../model/index.js';
import { addSignal } from '../../signals/index.js';
import { baseUnreadable, firstSnapshot, itemRemoved } from '../changes/item-rules.js';
import { tokenGrowth } from '../changes/token-growth.js';
import { findSunset, type GatePolicy, type SeverityEntry } from './shape.js';

/** `policy.severity` cannot override these. Without a base the changes are unknown, and growth has its own key. */
const FIXED_RULES = [firstSnapshot.id, baseUnreadable.id, tokenGrowth.id];

/** For each listing that has the change, the names under which an entry applies: a variant's own, and its main server's. */
function listServerNames({ server, variant, sharedWith = [] }: Finding): string[][] {
  if (variant !== undefined) return [[server, server.slice(0, -`/${variant}`.length)]];
  return [[server], ...sharedWith.map((shared) => [`${server}/${shared}`, server])];
}

function matches(entry: SeverityEntry, finding: Finding, name: string, servers: string[]): boolean {
  return (
    (['impact', 'label', 'rule'] as const).every((key) => entry[key] === undefined || entry[key] === finding[key]) &&
    (entry.server === undefined || servers.includes(entry.server)) &&
    (entry.tool === undefined || (finding.kind === 'tool' && fitsGlob(entry.tool, name)))
  );
}

function pickStrictest(severities: Severity[]): Severity {
  return SEVERITIES.find((severity) => severities.includes(severity)) ?? 'high';
}

/** The last entry that matches wins, but one that does not name the finding's signal can only raise it. */
function applyEntries(start: Severity, signal: string | undefined, entries: SeverityEntry[]): Severity {
  return entries.reduce((current, entry) => {
    if (entry.signal === '*' || entry.signal === signal) return entry.severity;
    return entry.signal === undefined ? pickStrictest([current, entry.severity]) : current;
  }, start);
}

/** A finding with several signals is lowered only as far as each of them is. */
function chooseSeverity(finding: Finding, names: string[], entries: readonly SeverityEntry[]): Severity {
  if (finding.kind === 'config' || FIXED_RULES.includes(finding.rule)) return finding.severity;
  const reasons = [...finding.evidence, ...(finding.holds ?? [])];
  const signals = reasons.length > 0 ? reasons.map(({ signal }) => signal) : [undefined];
  return pickStrictest(
    listServerNames(finding).flatMap((servers) =>
      names.flatMap((name) => {
        const matching = entries.filter((entry) => matches(entry, finding, name, servers));
        return signals.map((signal) => applyEntries(finding.severity, signal, matching));
      }),
    ),
  );
}

/** Applies `policy.severity` to changes. A renamed tool is held to the stricter of its two names. */
export function applySeverity(changes: Finding[], entries: readonly SeverityEntry[]): Finding[] {
  if (entries.length === 0) return changes;
  const oldNames = new Map(
    changes.flatMap((change) => (change.from === undefined ? [] : [[toItemKey(change), change.from]])),
  );
  return changes.map((change) => {
    const names = [change.name, oldNames.get(toItemKey(change)) ?? change.name];
    const severity = chooseSeverity(change, names, entries);
    const isHeld = change.holds && severity !== chooseSeverity({ ...change, holds: [] }, names, entries);
    return { ...change, severity, held: isHeld || undefined };
  });
}

/** A tool that is removed before its sunset is red. One that is removed after it needs no approval. */
export function applyGatePolicy(changes: Finding[], { severity = [], sunset }: GatePolicy, today: string): Finding[] {
  const findDate = ({ rule, kind, name }: Finding): string | undefined =>
    rule === itemRemoved.id && kind === 'tool' ? findSunset({ sunset }, name, today)?.date : undefined;
  const dated = changes.map((change) => {
    const date = findDate(change);
    if (date === undefined) return change;
    const marked = { ...change, facts: { ...change.facts, sunset: date } };
    return today < date ? addSignal(marked, 'before-sunset') : marked;
  });
  return applySeverity(dated, severity).map((change) =>
    today > (findDate(change) ?? today) ? { ...change, severity: 'low' } : change,
  );
}
