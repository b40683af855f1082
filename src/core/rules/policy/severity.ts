import { type Finding, fitsGlob, hasSignal, SEVERITIES, type Severity, toItemKey } from '../../model/index.js';
import { baseUnreadable, firstSnapshot } from '../changes/item-rules.js';
import type { SeverityEntry } from './shape.js';

/** `policy.severity` cannot override these: with no base to compare with, the changes it would let pass are unknown. */
const RULES_WITHOUT_BASE = [firstSnapshot.id, baseUnreadable.id];

function matches(entry: SeverityEntry, finding: Finding, name: string): boolean {
  const fieldsFit = (['impact', 'label', 'rule', 'server'] as const).every(
    (field) => entry[field] === undefined || entry[field] === finding[field],
  );
  return fieldsFit && (entry.tool === undefined || (finding.kind === 'tool' && fitsGlob(entry.tool, name)));
}

function chooseSeverity(finding: Finding, names: string[], entries: readonly SeverityEntry[]): Severity {
  if (hasSignal(finding) || finding.kind === 'config' || RULES_WITHOUT_BASE.includes(finding.rule))
    return finding.severity;
  const chosen = names.map(
    (name) => entries.findLast((entry) => matches(entry, finding, name))?.severity ?? finding.severity,
  );
  return SEVERITIES.find((severity) => chosen.includes(severity)) ?? finding.severity;
}

/** Applies `policy.severity` to changes. A renamed tool is held to the stricter of its two names. */
export function applySeverity(changes: Finding[], entries: readonly SeverityEntry[]): Finding[] {
  if (entries.length === 0) return changes;
  const oldNames = new Map(
    changes.flatMap((change) => (change.from === undefined ? [] : [[toItemKey(change), change.from]])),
  );
  return changes.map((change) => {
    const names = [change.name, oldNames.get(toItemKey(change)) ?? change.name];
    return { ...change, severity: chooseSeverity(change, names, entries) };
  });
}
