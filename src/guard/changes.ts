import { formatJson, type Json, quote, toPlainText } from '../core/model/index.js';
import { compareManifests, describeFinding, findDifferingLeaves } from '../core/rules/index.js';
import type { AcceptedPins } from '../project/index.js';

const formatValue = (value: Json | undefined): string => (value === undefined ? 'unset' : formatJson(value));

/** How one accepted version differs from the one before, for the log. Each change is a line. */
export function describeChanges(server: string, before: AcceptedPins, after: AcceptedPins): string {
  const leaves = findDifferingLeaves({
    before: before.terms as unknown as Json,
    after: after.terms as unknown as Json,
  });
  const terms = [...leaves].map(
    (leaf) => `${quote(leaf.keys.join('.'))} was ${formatValue(leaf.before)}, and is now ${formatValue(leaf.after)}`,
  );
  const items = compareManifests(server, before.manifest, after.manifest).findings.map(
    (finding) => `${finding.label} ${finding.kind} ${quote(finding.name)}: ${toPlainText(describeFinding(finding))}`,
  );
  return [...terms, ...items].map((line) => line.replace(/\s+/g, ' ')).join('\n');
}
