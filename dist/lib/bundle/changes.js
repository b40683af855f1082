import { Gn as toPlainText, Ht as describeFinding, Kt as compareManifests, bn as findDifferingLeaves, gi as formatJson, li as quote } from "./embedded.js";
// src/guard/changes.ts
const formatValue = (value) => value === void 0 ? "unset" : formatJson(value);
function describeChanges(server, before, after) {
	const terms = [...findDifferingLeaves({
		before: before.terms,
		after: after.terms
	})].map((leaf) => `${quote(leaf.keys.join("."))} was ${formatValue(leaf.before)}, and is now ${formatValue(leaf.after)}`);
	const items = compareManifests(server, before.manifest, after.manifest).findings.map((finding) => `${finding.label} ${finding.kind} ${quote(finding.name)}: ${toPlainText(describeFinding(finding))}`);
	return [...terms, ...items].map((line) => line.replace(/\s+/g, " ")).join("\n");
}
export { describeChanges };
