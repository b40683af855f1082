import { Bn as codes, Ln as amount, Mr as groupBy, Pt as listMainServers, Rn as capitalize, Rr as hasSignal, Rt as describeIncompleteTools, Un as prose, Vn as join, Vr as toItemKey, Wn as say, ci as count, oi as clip, si as clipAtWord, yn as describeEvidence, zn as code } from "./embedded.js";
import { a as toCodeBlock, i as measure, n as fit, o as toMarkdown, r as fold, t as escapeProse } from "./markdown.js";
import { a as isIdleProbe, l as rankDrift, n as describeVerdict, o as listNextSteps, s as listRemarks, t as describeTotals, u as rankRows } from "./summary.js";
import { _ as cutExcerpt, a as describeReferences, c as describeWitnesses, g as listReasons, h as listNames, i as describeItems, l as holds, m as isNotable, o as describeRenames, r as describeChange, s as describeTitle, t as cutRowText, u as isToldBySignal, v as measurePieces } from "./row-text.js";
// src/core/report/table.ts
const TABLE_HEAD = "| | Tool | Change |\n|---|---|---|";
const MAX_NAMES = {
	red: 5,
	other: 3
};
const MAX_QUOTE_LENGTH = 120;
const MIN_WORDING_LENGTH = 150;
const TAGS = {
	same: ["", ""],
	quoted: ["“", "”"],
	removed: ["<del>", "</del>"],
	added: ["<ins>", "</ins>"]
};
function foldAway(summary, lines) {
	return lines.length > 0 ? `<details><summary>${summary}</summary>${lines.join("<br>")}</details>` : "";
}
function renderPieces(pieces) {
	return pieces.map(({ kind, text }) => TAGS[kind].join(escapeProse(text, true))).join(" ");
}
function renderWordings({ edits }, excerpts, room) {
	if (edits.length === 1 && excerpts[0] === edits[0]) return [];
	const shown = edits.slice(0, Math.ceil(room / MIN_WORDING_LENGTH));
	const isRoomy = measurePieces(shown.flat()) <= room;
	return [...shown.map((edit) => renderPieces(isRoomy ? edit : cutExcerpt(edit, room / shown.length))), ...shown.length < edits.length ? [`and ${count(edits.length - shown.length)} more`] : []];
}
function describeRow(row, change, excerpts) {
	const [evidence] = listReasons(row.heaviest);
	const reason = evidence ? describeEvidence(evidence) : [];
	if (isToldBySignal(row)) return say`**${reason}**`;
	const told = row.findings.every(({ label, part }) => label === "reworded" && part === "description") && excerpts.length > 0 ? [] : say`${capitalize(change)}.`;
	const { quote = "" } = evidence ?? {};
	const shown = [
		{ text: row.heaviest.name },
		...excerpts.flat(),
		...row.heaviest.label === "added" ? [] : told
	];
	const pointer = say`See ${/\s/.test(quote) ? say`“${prose(clipAtWord(quote, MAX_QUOTE_LENGTH))}”` : code(quote)}.`;
	return join([
		evidence && row.red ? say`**${reason}**` : reason,
		holds(shown, quote) ? [] : pointer,
		told
	], " ");
}
function renderMark(row) {
	const { findings, red, blocking } = row;
	const icon = findings.every(({ approved }) => approved) ? "✅" : red ? "🔴" : blocking ? "🟡" : "⚪";
	const isNew = findings.some((finding) => finding.new);
	return `${icon}&nbsp;${toMarkdown(describeTitle(row), true)}${isNew ? " 🆕&nbsp;**new**" : ""}`;
}
function renderTableRow(row, report, detail) {
	const cell = (sentence) => toMarkdown(sentence, true, detail.code);
	const [first] = row.findings;
	const names = listNames(row);
	const most = MAX_NAMES[row.red ? "red" : "other"];
	const isMany = names.length > most + 1;
	const [main, ...others] = listMainServers(report);
	const isOfOnlyServer = others.length === 0 && first.server === (main?.name ?? first.server);
	const listsRemoved = isMany && first.label === "removed" && first.kind === "tool" && isOfOnlyServer;
	const items = listsRemoved ? amount(names.length, "tool") : describeItems(row, report, most);
	const change = listsRemoved ? say`${codes(names, "and", most)} are gone` : describeChange(row, most);
	const otherNames = isMany && detail.folded > 0 ? [cell(codes(names.slice(most), "and", detail.folded / 10))] : [];
	const excerpts = cutRowText(row, detail.excerpt);
	const wordings = row.edits.length > 1 ? ` (one of ${count(row.edits.length, "wording")})` : "";
	const lines = [
		cell(join([
			describeRow(row, change, excerpts),
			describeRenames(row),
			describeReferences(row, MAX_NAMES.other)
		], " ")),
		...excerpts.map((pieces, at) => renderPieces(pieces) + (at === 0 ? wordings : "")),
		...detail.witnesses ? describeWitnesses(row).map(cell) : []
	];
	const wholeText = detail.folded > 0 ? renderWordings(row, excerpts, detail.folded) : [];
	return `| ${[
		renderMark(row),
		cell(items) + foldAway("which", otherNames),
		lines.filter(Boolean).join("<br>") + foldAway("more text", wholeText)
	].join(" | ")} |`;
}
function renderWitnesses(row, report) {
	const witnesses = describeWitnesses(row);
	const about = say`For ${describeItems(row, report, MAX_NAMES.other)}: ${describeChange(row, MAX_NAMES.other)}.`;
	return witnesses.length > 0 ? [about, ...witnesses].map((line) => toMarkdown(line)).join("<br>") : "";
}
// src/core/report/comment.ts
const COMMENT = {
	limit: 65e3,
	advice: false,
	rest: "summary"
};
const PLACES = {
	summary: "the job summary",
	report: "the JSON report",
	json: "the output of `--format json`"
};
const ICONS = {
	pass: "✅",
	fail: "❌",
	error: "⚠️"
};
const ROOM = {
	open: 5600,
	totals: 900,
	remarks: 1400,
	remarksAlone: 3600,
	steps: 3e3
};
const RESERVE = 2e3;
const KEPT_FROM_SIGNALS = 11e3;
const MAX_ALLOW_ENTRIES = 3;
const MAX_COMMAND_LENGTH = 2e3;
const DIFF_LINES = {
	most: 200,
	longest: 5e3
};
const MIN_OPEN = {
	violations: 4,
	breaks: 8,
	newItems: 5,
	capabilities: 3,
	unusual: 9,
	advice: 2
};
const toDetail = (excerpt, code, witnesses) => ({
	excerpt,
	code,
	witnesses,
	folded: 0
});
const OPEN_DETAILS = [
	[toDetail(300, 200, true), toDetail(300, 200, true)],
	[toDetail(240, 100, true), toDetail(120, 80, false)],
	[toDetail(200, 80, false), toDetail(80, 60, false)]
];
const FOLDED_DETAILS = [
	{
		excerpt: 240,
		code: 200,
		witnesses: true,
		folded: 2e4
	},
	{
		excerpt: 240,
		code: 200,
		witnesses: true,
		folded: 1500
	},
	{
		excerpt: 160,
		code: 120,
		witnesses: true,
		folded: 0
	}
];
const MIN_DETAIL = toDetail(100, 80, false);
const hasReason = ({ heaviest }) => hasSignal(heaviest);
function findUnshownRows(rows, report, { limit }) {
	const signals = rows.filter(hasReason);
	return signals.slice(fit(signals, limit - KEPT_FROM_SIGNALS, (row) => renderTableRow(row, report, MIN_DETAIL)).length);
}
function pickOpenRows(all) {
	const rows = all.filter(({ topic, blocking }) => topic !== "equivalent" || blocking);
	if (rows.length <= 10) return rows;
	const within = (topic) => rows.filter((row) => row.topic === topic);
	const changes = rows.filter(({ topic }) => ![
		"violation",
		"advice",
		"equivalent"
	].includes(topic));
	const violations = within("violation").slice(0, Math.max(MIN_OPEN.violations, 10 - changes.length));
	const unusual = changes.filter(({ heaviest: { weight = 0 }, red }) => weight >= 24 && !red);
	const inTurns = [
		within("breaking").slice(0, MIN_OPEN.breaks),
		changes.filter(({ heaviest }) => heaviest.label === "added").slice(0, MIN_OPEN.newItems),
		unusual.sort((a, b) => b.weight - a.weight).slice(0, MIN_OPEN.unusual),
		within("capability").slice(0, MIN_OPEN.capabilities),
		within("advice").slice(0, MIN_OPEN.advice)
	].flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
	return [...new Set([...[...violations, ...changes].slice(0, 10), ...inTurns.map(([, row]) => row)])];
}
function planOpenRows(rows, report, room) {
	const picked = pickOpenRows(rows);
	let plan = new Map();
	for (const [notable, ordinary] of OPEN_DETAILS.slice(picked.length > 5 ? 1 : 0)) {
		const choose = ({ heaviest, red }) => red ? notable : isNotable(heaviest) ? {
			...notable,
			witnesses: ordinary.witnesses
		} : ordinary;
		const { length } = fit(picked, room, (row) => renderTableRow(row, report, choose(row)));
		const kept = new Set(picked.slice(0, length));
		plan = new Map(rows.filter((row) => kept.has(row)).map((row) => [row, choose(row)]));
		if (length === picked.length) break;
	}
	return plan;
}
function renderTable(lines) {
	return lines.length > 0 ? [TABLE_HEAD, ...lines].join("\n") : "";
}
function renderBody(report, open, folded, room) {
	const byNeed = folded.toSorted((a, b) => Number(hasReason(b)) - Number(hasReason(a)));
	const renderAt = (detail) => {
		const table = renderTable([...open].map(([row, own]) => renderTableRow(row, report, {
			...own,
			folded: detail.folded
		})));
		const bare = detail.folded > 0 ? [...open].filter(([, own]) => !own.witnesses) : [];
		const calls = fold("Example calls", bare.flatMap(([row]) => renderWitnesses(row, report) || []).join("\n\n"));
		const lines = fit(byNeed, room - measure(table, calls), (row) => renderTableRow(row, report, detail));
		const shown = new Map(lines.map((line, at) => [byNeed[at], line]));
		const changes = folded.flatMap((row) => !row.findings[0].standing && shown.get(row) || []);
		const advice = folded.flatMap((row) => row.findings[0].standing && shown.get(row) || []);
		return {
			parts: [
				table,
				fold(count(changes.length, open.size > 0 ? "more change" : "change"), renderTable(changes)),
				calls,
				fold("Advice that holds for the base too", renderTable(advice))
			],
			leftOut: byNeed.slice(lines.length)
		};
	};
	for (const detail of FOLDED_DETAILS) {
		const body = renderAt(detail);
		if (body.leftOut.length === 0 && measure(...body.parts) <= room + RESERVE / 2) return body;
	}
	return renderAt(MIN_DETAIL);
}
function renderDiff({ server, kind, name, lines }) {
	const rest = lines.length > DIFF_LINES.most ? [`# and ${count(lines.length - DIFF_LINES.most)} more lines`] : [];
	const shown = [
		`@@ ${kind} ${name} in ${server} @@`,
		...lines.slice(0, DIFF_LINES.most),
		...rest
	];
	return toCodeBlock(shown.map((line) => clip(line, DIFF_LINES.longest)), "diff");
}
function renderFullDiffs(report, rows, room, elsewhere) {
	const byItem = groupBy(report.diffs, toItemKey);
	const diffs = [...new Set([...rows.flatMap(({ findings }) => findings), ...report.fix?.staleBase ? report.diffs : []].map(toItemKey))].flatMap((key) => byItem.get(key) ?? []);
	const blocks = fit(diffs, room, renderDiff);
	const missing = diffs.length - blocks.length;
	const note = missing > 0 ? [`${count(missing, "diff")} did not fit; see ${elsewhere}.`] : [];
	return fold("Full diffs", [...blocks, ...note].join("\n\n"));
}
function describeLeftOut(leftOut, unshown, report, place) {
	const total = leftOut.filter(({ findings }) => !findings[0].standing).length + unshown.length;
	const isLaterRound = report.findings.some((finding) => finding.new);
	const waiting = unshown.filter((row) => row.blocking && (!isLaterRound || row.findings[0].new)).length;
	const consequence = report.approval ? " They cannot be approved at once: an approval covers only the red rows that are shown, and the next ones are shown after it." : "";
	return [total + leftOut.length > 0 ? `Left out for size: ${total > 0 ? count(total, "change") : "advice"}. See ${place}.` : "", waiting > 0 ? `**Red rows among them: ${count(waiting)}.**${consequence}` : ""];
}
function renderStep({ text, command, language = "sh" }, at) {
	const line = `**${at === 0 ? "Next" : "Then"}:** ${toMarkdown(text)}`;
	if (command === void 0) return line;
	const shown = clip(command, MAX_COMMAND_LENGTH);
	return `${line}\n\n${toCodeBlock(language === "sh" ? [shown] : shown.split("\n"), language)}`;
}
const LOGGED_RULES = [
	"base-unreadable",
	"call-failed",
	"package-broken"
];
function renderLogLink({ runUrl, verdict, findings }) {
	const isNeeded = verdict === "error" || findings.some(({ rule }) => LOGGED_RULES.includes(rule));
	return runUrl && isNeeded ? [`[The job's log](${runUrl})`] : [];
}
function renderTop(report, rows) {
	const totals = describeTotals(report, rows, (text) => say`**${text}**`).map((line) => toMarkdown(line, false, 100));
	const remarks = listRemarks(report, rows).map((remark) => toMarkdown(remark));
	const openTotals = fit(totals, ROOM.totals, String);
	const openRemarks = fit(remarks, rows.length > 0 ? ROOM.remarks : ROOM.remarksAlone, String);
	return {
		top: [
			`### ${ICONS[isIdleProbe(report) ? "error" : report.verdict]} ${describeVerdict(report)}`,
			openTotals.join("<br>\n"),
			...openRemarks
		],
		overflow: [...remarks.slice(openRemarks.length), ...totals.slice(openTotals.length)]
	};
}
function renderMarkdown(report, layout) {
	const rows = rankDrift(report);
	const { top, overflow } = renderTop(report, rows);
	const steps = [...fit(listNextSteps(report, MAX_ALLOW_ENTRIES).map(renderStep), ROOM.steps, String), ...renderLogLink(report)];
	const framed = measure(...top, ...steps);
	const unshown = findUnshownRows(rows, report, layout);
	const excluded = new Set(unshown);
	const showable = rows.filter((row) => !excluded.has(row));
	const open = planOpenRows(showable, report, ROOM.open - framed);
	const standing = layout.advice ? report.findings.filter((finding) => finding.standing) : [];
	const folded = [...showable.filter((row) => !open.has(row)), ...rankRows(standing, report.failOn)];
	const advice = fold("Advice on new tools", toMarkdown(describeIncompleteTools(report.servers), false, 60));
	let room = layout.limit - RESERVE - framed - measure(advice);
	const { parts, leftOut } = renderBody(report, open, folded, room);
	room -= measure(...parts);
	const servers = fold("More on the servers", fit(overflow, room, String).join("\n\n"));
	const diffs = renderFullDiffs(report, rows, room - measure(servers), PLACES[layout.rest]);
	const notes = describeLeftOut(leftOut, unshown, report, PLACES[layout.rest]);
	return `${[
		...top,
		...parts,
		advice,
		servers,
		diffs,
		...notes,
		...steps
	].filter(Boolean).join("\n\n")}\n`;
}
export { COMMENT, renderMarkdown };
