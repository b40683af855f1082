import { Gn as toPlainText, Zs as __exportAll, ci as count, fi as visible, li as quote, yn as describeEvidence } from "./embedded.js";
import { _ as cutExcerpt, a as describeReferences, c as describeWitnesses, g as listReasons, i as describeItems, o as describeRenames, r as describeChange, s as describeTitle, t as cutRowText, u as isToldBySignal } from "./row-text.js";
import { a as isIdleProbe, l as rankDrift, n as describeVerdict, o as listNextSteps, s as listRemarks, t as describeTotals, u as rankRows } from "./summary.js";
// src/core/report/terminal.ts
var terminal_exports = __exportAll({ renderTerminal: () => renderTerminal });
const ANSI = {
	bold: 1,
	dim: 2,
	red: 31,
	green: 32,
	yellow: 33
};
const MAX_PROSE_LENGTH = 2e3;
const MAX_NAMES = 30;
const MAX_EDITS = 5;
const createPaint = (colour) => (style, text) => colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;
function renderPiece({ kind, text }, paint) {
	const shown = visible(text);
	if (kind === "added") return paint("green", `{+${shown}+}`);
	return kind === "removed" ? paint("red", `[-${shown}-]`) : kind === "quoted" ? `"${shown}"` : shown;
}
function renderRow(row, report, paint) {
	const { findings, heaviest, red, blocking, edits } = row;
	const [{ location, name, severity }] = findings;
	const approved = findings.every((finding) => finding.approved);
	const texts = [...cutRowText(row, MAX_PROSE_LENGTH), ...edits.slice(1, MAX_EDITS).map((edit) => cutExcerpt(edit, MAX_PROSE_LENGTH))];
	const details = [
		...listReasons(heaviest).map((one) => paint("bold", toPlainText(describeEvidence(one))) + (one.quote ? ` (${quote(one.quote)})` : "")),
		isToldBySignal(row) ? "" : toPlainText(describeChange(row, MAX_NAMES)),
		toPlainText(describeRenames(row)),
		toPlainText(describeReferences(row, MAX_NAMES)),
		...texts.map((pieces) => pieces.map((piece) => renderPiece(piece, paint)).join(" ")),
		edits.length > MAX_EDITS ? `and ${count(edits.length - MAX_EDITS, "more wording")}` : "",
		...describeWitnesses(row).map(toPlainText),
		location && findings.every((finding) => finding.name === name) ? paint("dim", visible(`${location.file}:${location.line}`)) : ""
	];
	const style = approved ? "green" : red ? "red" : blocking ? "yellow" : "dim";
	const isPlain = row.topic === "equivalent" || severity === "high";
	const state = approved ? " (approved)" : blocking || isPlain ? "" : " (does not block)";
	return [`${paint(style, `● ${toPlainText(describeTitle(row))}${state}`)} ${paint("bold", toPlainText(describeItems(row, report, MAX_NAMES)))}`, ...details.filter(Boolean).map((line) => `  │ ${line}`)].join("\n");
}
function renderRows(findings, report, colour) {
	return rankRows(findings, report.failOn).map((row) => renderRow(row, report, createPaint(colour))).join("\n");
}
function renderSteps(steps, colour) {
	return steps.flatMap(({ text, command, language }, at) => [`${createPaint(colour)("bold", at === 0 ? "Next:" : "Then:")} ${toPlainText(text)}`, ...command === void 0 ? [] : language ? command.split("\n").map((line) => `  ${visible(line)}`) : [`  $ ${visible(command)}`]]).join("\n");
}
function renderTerminal(report, colour) {
	const paint = createPaint(colour);
	const rows = rankDrift(report);
	const standing = report.findings.filter((finding) => finding.standing);
	const verdict = describeVerdict(report);
	const heading = report.verdict === "pass" ? paint("green", `✔ ${verdict}`) : paint("red", `✖ ${verdict}`);
	return `${[
		rows.map((row) => renderRow(row, report, paint)).join("\n"),
		standing.length > 0 ? `Advice, which blocks nothing:\n${renderRows(standing, report, colour)}` : "",
		[isIdleProbe(report) ? paint("yellow", `⚠ ${verdict}`) : heading, ...[...describeTotals(report, rows), ...listRemarks(report, rows)].map(toPlainText)].join("\n"),
		renderSteps(listNextSteps(report, 50), colour)
	].filter(Boolean).join("\n\n")}\n`;
}
export { terminal_exports as n, renderRows as t };
