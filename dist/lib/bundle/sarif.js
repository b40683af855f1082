import { Gn as toPlainText, Ut as explainRule, Vt as RULES_BY_ID, Wt as isChangeRule, fi as visible, li as quote, pi as visibleJson } from "./embedded.js";
import { n as describeAlone } from "./row-text.js";
// src/core/report/sarif.ts
const LEVELS = {
	high: "error",
	medium: "warning",
	low: "note"
};
function toMessage(text) {
	return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/\{(\d+)\}/g, "{{$1}}") };
}
function toRule(id) {
	const rule = RULES_BY_ID.get(id);
	if (!rule) return { id };
	const help = explainRule(rule);
	return {
		id,
		shortDescription: { text: `MCP ${isChangeRule(rule) ? "drift" : "policy"}: ${id}` },
		fullDescription: { text: rule.summary },
		help: {
			text: help,
			markdown: help
		}
	};
}
function toResult(finding) {
	const { id, rule, severity, location, label, impact, server, name } = finding;
	const uri = location?.file.split("/").map(encodeURIComponent).join("/");
	return {
		ruleId: rule,
		level: LEVELS[severity],
		message: toMessage(toPlainText(describeAlone(finding))),
		locations: location && [{ physicalLocation: {
			artifactLocation: { uri },
			region: { startLine: location.line }
		} }],
		partialFingerprints: {
			primaryLocationLineHash: id,
			"driftgate/v1": id
		},
		properties: {
			label,
			impact,
			server,
			name
		}
	};
}
function renderSarif(report) {
	const problems = [report.error, ...report.servers.map(({ name, error, stale }) => error || stale ? `${quote(name)}: ${error ?? "the snapshot is stale"}` : void 0)];
	const invocation = {
		executionSuccessful: report.verdict !== "error",
		toolExecutionNotifications: problems.flatMap((problem) => problem ? [{
			level: "error",
			message: toMessage(visible(problem))
		}] : [])
	};
	const findings = report.findings.filter(({ approved }) => !approved);
	const run = {
		tool: { driver: {
			name: "driftgate",
			rules: [...new Set(findings.map(({ rule }) => rule))].map(toRule)
		} },
		invocations: [invocation],
		results: findings.map(toResult)
	};
	return `${visibleJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [run]
	})}\n`;
}
export { renderSarif };
