import { Ci as own, Ft as reportShape, Gn as toPlainText, Ht as describeFinding, It as withVerdict, Ks as Failure, Vt as RULES_BY_ID, Zs as __exportAll, li as quote, pi as visibleJson, ti as parseJson, yn as describeEvidence } from "./embedded.js";
// src/core/report/json.ts
var json_exports = __exportAll({ formatJson: () => formatJson });
function withCheckedFacts({ message, ...finding }) {
	const facts = RULES_BY_ID.get(finding.rule)?.facts.safeParse(finding.facts).data;
	return facts ? {
		...finding,
		facts
	} : {
		...finding,
		facts: {},
		message: message ?? ""
	};
}
function parseReport(source, name) {
	const content = parseJson(source, name);
	const version = own(content, "formatVersion");
	if (typeof version === "number" && version > 1) throw new Failure(`${name} is in a newer format (${version}); upgrade driftgate`);
	const result = reportShape.safeParse(content);
	if (!result.success) {
		const path = result.error.issues[0]?.path.join(".");
		throw new Failure(`${name} is not a driftgate report${path ? `: ${quote(path)} is missing or malformed` : ""}`);
	}
	const { data } = result;
	const unexplained = data.verdict === "error" && !data.servers.some(({ error }) => error !== void 0);
	return withVerdict({
		...data,
		runUrl: void 0,
		findings: data.findings.map(withCheckedFacts),
		error: data.error ?? (unexplained ? "the report gives none" : void 0)
	});
}
const MEMBERS_PER_PART = 200;
function addSentences(finding) {
	const signals = finding.evidence.map((evidence) => toPlainText(describeEvidence(evidence)));
	return {
		...finding,
		message: toPlainText(describeFinding(finding)),
		signals
	};
}
function* formatList(key, members, prepare) {
	yield `,\n  "${key}": [`;
	for (let start = 0; start < members.length; start += MEMBERS_PER_PART) {
		const part = members.slice(start, start + MEMBERS_PER_PART).map(prepare);
		yield `${start > 0 ? "," : ""}${visibleJson([part]).slice(5, -6)}`;
	}
	yield members.length > 0 ? "\n  ]" : "]";
}
function* formatJson({ findings, diffs, ...head }) {
	yield visibleJson(head).slice(0, -2);
	yield* formatList("findings", findings, addSentences);
	yield* formatList("diffs", diffs, (diff) => diff);
	yield "\n}\n";
}
function renderJson(report) {
	return [...formatJson(report)].join("");
}
export { parseReport as n, renderJson as r, json_exports as t };
