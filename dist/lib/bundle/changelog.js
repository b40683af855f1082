import { Bn as codes, Ir as affectsVersion, Kn as words, Mr as groupBy, Pt as listMainServers, Rn as capitalize, Un as prose, Vn as join, Wn as say, _n as describeOldCalls, si as clipAtWord, zn as code } from "./embedded.js";
import { o as toMarkdown } from "./markdown.js";
import { c as isAboutBase, i as groupChangesByServer, r as findNextVersion, u as rankRows } from "./summary.js";
import { d as nameKind, i as describeItems, r as describeChange } from "./row-text.js";
// src/core/report/changelog.ts
const HEADINGS = {
	breaking: "Breaking changes",
	capability: "New",
	other: "Other changes"
};
const ALL = Number.POSITIVE_INFINITY;
const MAX_SUMMARY_LENGTH = 200;
function concernsUsers(finding) {
	return affectsVersion(finding) && !isAboutBase(finding);
}
function describeAddition(finding) {
	const [summary = ""] = (finding.text?.after ?? "").trim().split(/(?<=[.!?])\s|\n/, 1);
	const added = say`Added the ${words(nameKind(finding))} ${code(finding.name)}`;
	return summary === "" ? say`${added}.` : say`${added}: ${prose(clipAtWord(summary, MAX_SUMMARY_LENGTH))}`;
}
function listEntries(row) {
	const [first] = row.findings;
	const items = describeItems(row, { servers: [] }, ALL);
	if (first.label === "added") return row.findings.map(describeAddition);
	if (first.label === "removed") return [say`Removed ${items}.`];
	if (first.label !== "renamed") return [say`${capitalize(items)}: ${describeChange(row, ALL)}.`];
	const renames = row.findings.map(({ from = "", name }) => say`${code(from)} to ${code(name)}`);
	return [say`Renamed ${first.kind === "tool" ? [] : say`the ${words(nameKind(first))} `}${join(renames, ", ")}${describeOldCalls(first.facts)}.`];
}
function describeRewordings(findings) {
	return [...groupBy(findings, nameKind)].map(([kind, alike]) => {
		if (kind === "server") return say`Changed the server's instructions.`;
		const names = [...new Set(alike.map(({ name }) => name))];
		return say`Reworded the text of ${kind === "tool" ? [] : say`the ${words(kind)} `}${codes(names, "and", ALL)}.`;
	});
}
function renderServer(server, findings, version) {
	if (server.error !== void 0) return [toMarkdown(say`Could not be checked: ${prose(server.error)}`)];
	const heading = version.length > 0 ? [toMarkdown(say`Next version: **${version}**`)] : [];
	if (findings.length === 0) return heading.length > 0 ? heading : ["No changes."];
	const byWording = groupBy(findings, ({ label }) => label === "reworded");
	const rows = rankRows((byWording.get(false) ?? []).map((finding) => ({
		...finding,
		evidence: [],
		weight: 0,
		approved: false,
		new: false
	})), "high");
	const sections = Object.entries(HEADINGS).flatMap(([topic, heading]) => {
		const entries = [...rows.filter((row) => row.topic === topic).flatMap(listEntries), ...topic === "other" ? describeRewordings(byWording.get(true) ?? []) : []];
		return entries.length > 0 ? [`### ${heading}`, entries.map((entry) => `- ${toMarkdown(entry)}`).join("\n")] : [];
	});
	return [...heading, ...sections.length > 0 ? sections : ["Nothing changes for callers."]];
}
function renderChangelog(report) {
	if (report.error !== void 0) return `${toMarkdown(say`Could not check: ${prose(report.error)}`)}\n`;
	const findings = report.findings.filter(concernsUsers);
	const byServer = groupBy(findings, ({ server }) => server);
	const byRelease = groupChangesByServer({
		...report,
		findings
	});
	const servers = report.servers.filter((server) => listMainServers(report).includes(server) || server.error !== void 0 || byServer.has(server.name));
	return `${servers.flatMap((server) => [...servers.length > 1 ? [`## ${toMarkdown(code(server.name))}`] : [], ...renderServer(server, byServer.get(server.name) ?? [], findNextVersion(server, byRelease.get(server.name) ?? []))]).join("\n\n")}\n`;
}
export { renderChangelog };
