import { $t as firstSnapshot, Bn as codes, Br as isViolation, Bt as quote, Hn as list, Hr as SEVERITIES, Kn as words, Ln as amount, Lr as decideBump, Lt as describeProbe, Mr as groupBy, Nt as blocks, Pt as listMainServers, Qt as baseUnreadable, Rr as hasSignal, Un as prose, Ur as meetsThreshold, Vn as join, Vr as toItemKey, Wn as say, ci as count, en as itemRenamed, pi as visibleJson, zn as code, zr as isAdvice, zt as listStaleSteps } from "./embedded.js";
import { f as findHeaviest, h as listNames, p as groupIntoRows } from "./row-text.js";
// src/core/report/approval/decide.ts
const isTeam = (entry) => entry.includes("/");
// src/core/report/order.ts
const TOPICS = [
	"violation",
	"breaking",
	"capability",
	"wording",
	"other",
	"advice",
	"equivalent"
];
const GRAVE = 50;
const BREAK = {
	least: 70,
	most: 89,
	manyTools: 4
};
const MAX_UNUSUAL = 5;
function isAboutBase({ rule }) {
	return rule === firstSnapshot.id || rule === baseUnreadable.id;
}
function findTopic({ findings }, failOn) {
	const [first] = findings;
	if (isViolation(first)) return isAdvice(first, failOn) ? "advice" : "violation";
	if (isAboutBase(first)) return "other";
	if (findings.some(({ impact }) => impact === "breaks")) return "breaking";
	if (findings.some(({ impact }) => impact === "grants")) return "capability";
	return first.label === "reworded" ? "wording" : first.label === "equivalent" ? "equivalent" : "other";
}
function weighConsequence(row, topic) {
	const [first] = row.findings;
	const { length: items } = listNames(row);
	if (topic === "other" && (first.kind === "config" || isAboutBase(first))) return 49;
	if (topic !== "breaking") return 0;
	const bonus = first.label === "removed" ? 2 : first.label === "renamed" ? 1 : 0;
	if (items >= BREAK.manyTools) return Math.min(BREAK.least + items + 5 * bonus, BREAK.most);
	return bonus > 0 ? GRAVE + bonus : 0;
}
function rankRow(row, failOn, renames) {
	const { findings } = row;
	const topic = findTopic(row, failOn);
	const heaviest = findHeaviest(row);
	const weight = Math.max(heaviest.weight ?? 0, hasSignal(heaviest) || heaviest.held ? GRAVE : 0, weighConsequence(row, topic));
	const isGraveRemoval = findings[0].label === "removed" && (listNames(row).length >= BREAK.manyTools || findings.some(({ references }) => references?.length));
	const isGraveRename = findings[0].rule === itemRenamed.id && renames >= BREAK.manyTools;
	const red = topic === "violation" || topic !== "advice" && hasSignal(heaviest) || isGraveRemoval || isGraveRename;
	const blocking = findings.some(({ severity, approved }) => meetsThreshold(severity, failOn) && !approved);
	const ranked = {
		...row,
		topic,
		heaviest,
		weight: topic === "advice" ? 0 : weight,
		red,
		blocking
	};
	return isGraveRename && listNames(row).length < BREAK.manyTools ? {
		...ranked,
		renames
	} : ranked;
}
function listSortKeys(row, leads) {
	const { findings, topic, weight, edits } = row;
	const [first] = findings;
	const isWholeItem = first.label === "added" || first.label === "unproven" || first.kind === "server";
	const newText = (edits[0] ?? []).filter(({ kind }) => kind === "added" || kind === "quoted");
	return [
		Number(topic !== "violation"),
		Number(topic === "advice" || topic === "equivalent"),
		Number(findings.every(({ approved }) => approved)),
		Number(!findings.some((finding) => finding.new)),
		leads ? -weight : 0,
		TOPICS.indexOf(topic),
		SEVERITIES.indexOf(first.severity),
		Number(first.part === "output"),
		-(weight + 5 * (listNames(row).length + (isWholeItem ? 2 : 0))),
		-newText.reduce((sum, { text }) => sum + text.length, 0)
	];
}
function sortRows(rows, leads) {
	const compare = (a, b) => a.reduce((order, key, at) => order || key - (b[at] ?? 0), 0);
	return rows.map((row) => ({
		row,
		keys: listSortKeys(row, leads(row))
	})).sort((a, b) => compare(a.keys, b.keys)).map(({ row }) => row);
}
function rankRows(findings, failOn) {
	const renames = findings.filter(({ rule }) => rule === itemRenamed.id).length;
	const rows = groupIntoRows(findings).map((row) => rankRow(row, failOn, renames));
	const isGrave = ({ weight }) => weight >= GRAVE;
	const unusual = sortRows(rows.filter((row) => row.weight >= 30 && !isGrave(row)), () => true);
	const promoted = new Set(unusual.slice(0, MAX_UNUSUAL));
	const sorted = sortRows(rows, (row) => isGrave(row) || promoted.has(row));
	return [sorted.slice(0, 10), sorted.slice(10)].flatMap((part) => sortRows(part, isGrave));
}
function rankDrift(report) {
	return rankRows(report.findings.filter(({ standing }) => !standing), report.failOn);
}
// src/core/report/approval/text.ts
const MAX_REMARKS = 5;
const REASONS = {
	"not-shown": () => say`it was given before these findings were shown`,
	"partly-shown": () => say`some of these findings were not yet shown when it was given`,
	"no-write-access": (who) => say`${who} does not have write access`,
	"not-an-approver": (who) => say`${who} is not among the approvers`,
	"is-author": (who) => say`${who} is the pull request's author, and ${code("approval.author")} is off`,
	unverified: () => say`it could not be verified`
};
const needs = (permission) => say`the job needs ${code(permission)}`;
const LOOKUPS = {
	"pull-request": () => [say`The pull request`, needs("pull-requests: read")],
	events: () => [say`Who added the label`, needs("pull-requests: read")],
	reviews: () => [say`The reviews`, needs("pull-requests: read")],
	comment: () => [say`The comment that records what was shown`, needs("pull-requests: read")],
	runs: () => [say`The earlier runs`, needs("actions: read")],
	annotations: () => [say`What earlier runs showed`, needs("checks: read")],
	permission: (name) => [say`The permission of ${name}`, say`list who may approve in ${code("approval.approvers")}`],
	team: (name) => [say`The team ${name}`, say`check its name, and give ${code("github-token")} a token that may read the organization's members, which the job's own may not`]
};
function describeLookup({ subject, name, cause }) {
	const [what, remedy] = LOOKUPS[subject](code(name ?? ""));
	const why = {
		forbidden: say`GitHub refused the token; ${remedy}`,
		"not-found": say`GitHub does not show it to this token; ${remedy}`,
		"rate-limit": say`GitHub's rate limit was reached; run the job again`,
		outage: say`GitHub's API failed; run the job again`
	}[cause];
	const fallback = words(subject === "team" ? " Until then, an admin of the repository may approve." : "");
	return say`${what} could not be looked up: ${why}.${fallback}`;
}
function describeRefusal({ by, via, reason }, label) {
	const what = via === "label" ? say`The label ${code(label)}` : say`The review by ${code(by)}`;
	return say`${what} ${words(reason === "partly-shown" ? "does not cover everything" : "does not count")}: ${REASONS[reason](code(by))}.`;
}
function describeApproval(approval, approved) {
	const { label, given = [], refusals = [], failedLookups = [], deferred } = approval;
	const who = [...new Map(given.map(({ by, isAuthor }) => [by, isAuthor]))].map(([by, isAuthor]) => isAuthor ? say`${code(by)} (the pull request's author)` : code(by));
	const means = [...new Set(given.map(({ via }) => via))].map((via) => via === "label" ? say`the label ${code(label)}` : say`a review`);
	return [
		...given.length > 0 ? [say`${list(who)} approved ${amount(approved, "change")} with ${list(means)}.`] : [],
		...refusals.slice(0, MAX_REMARKS).map((refusal) => describeRefusal(refusal, label)),
		...failedLookups.slice(0, MAX_REMARKS).map(describeLookup),
		...deferred ? [say`These findings cannot be approved at once: ${amount(deferred)} with a signal must wait for a further approval.`] : []
	];
}
function describeApprovers({ approvers, author, failedLookups = [] }) {
	const other = words(author === false ? ", other than the author," : "");
	if (!approvers) return say`someone with write access${other}`;
	if (approvers.length === 0) return say`someone who is listed in ${code("approval.approvers")}${other}`;
	const logins = approvers.filter((entry) => !isTeam(entry)).map(code);
	const teams = approvers.filter(isTeam).map((team) => say`a member of ${code(team)}`);
	const admin = failedLookups.some(({ subject }) => subject === "team") ? [say`an admin`] : [];
	return say`${list([
		...logins,
		...teams,
		...admin
	], "or", 20)}${other}`;
}
function listApprovalSteps(approval) {
	const label = code(approval.label);
	const labels = approval.stuck ? say`takes the label ${label} off and adds it again` : say`adds the label ${label}`;
	const reviews = words(approval.reviews ? "approves the pull request in a review, or " : "");
	const create = {
		text: say`create the label ${label}, which this repository lacks and the job's token may not create:`,
		command: `gh label create ${quote(approval.label)}`
	};
	const held = approval.fork ? say` For a first-time contributor, the run that this starts waits until they press ${code("Approve and run workflows")}.` : [];
	return [...approval.labelMissing ? [create] : [], { text: say`${describeApprovers(approval)} ${reviews}${labels}.${held}` }];
}
// src/core/report/summary.ts
const TOPIC_NAMES = {
	violation: ["violation", "violations"],
	breaking: ["breaking", "breaking"],
	capability: ["new capability", "new capabilities"],
	wording: ["wording", "wording"],
	other: ["other", "other"],
	advice: ["advice", "advice"],
	equivalent: ["equivalent", "equivalent"]
};
const LARGE_GROWTH = {
	always: 5e3,
	least: 200,
	share: .25
};
const SHARE_OF_GROWTH = .1;
function describeStaleness(servers, fix) {
	if (fix?.staleBase !== void 0) return "the base branch is stale";
	if (fix?.commit?.outcome === "committed" && !fix.commit.skipped) return servers === 1 ? "snapshot committed" : "snapshots committed";
	return servers === 1 ? "the snapshot is stale" : `${servers} snapshots are stale`;
}
function isIdleProbe({ servers, verdict }) {
	return verdict === "pass" && servers.length > 0 && servers.every(({ probe }) => probe?.alone && probe.calls === 0);
}
function describeVerdict(report) {
	const { findings, servers, failOn, approval } = report;
	const blocking = findings.filter((finding) => blocks(finding, failOn));
	const violations = blocking.filter(isViolation).length;
	const isWaiting = blocking.length > violations;
	const broken = listFailedServers(report).length;
	const stale = servers.filter((server) => server.stale).length;
	const parts = [
		report.error !== void 0 && "could not check",
		broken > 0 && `${count(broken, "server")} could not be checked`,
		violations > 0 && (violations === 1 ? "policy violation" : "policy violations"),
		isWaiting && (approval ? "approval needed" : "review needed"),
		!isWaiting && findings.some(({ approved }) => approved) && "changes approved",
		stale > 0 && describeStaleness(stale, report.fix)
	].filter(Boolean);
	if (parts.length > 0) return `MCP drift: ${parts.join(", ")}`;
	if (findings.some(({ standing }) => !standing)) return "MCP drift: nothing blocks";
	if (isIdleProbe(report)) return "The probe made no call";
	if (servers.some(({ probe }) => probe?.alone)) return "The probe found nothing";
	if (servers.some(({ compared }) => compared === false)) return "MCP drift: not compared, and nothing blocks";
	return servers.length > 0 && servers.every(({ probe }) => probe?.calls) ? "No MCP drift, and the probe found nothing" : "No MCP drift";
}
function describeTokens({ before, after, grown = [] }, emphasize) {
	const size = say`about ${amount(after, "token")}`;
	const growth = after - (before ?? after);
	if (growth === 0) return size;
	const change = say`${words(growth > 0 ? "+" : "−")}${amount(Math.abs(growth))}`;
	const { always, least, share } = LARGE_GROWTH;
	if (growth < Math.min(always, Math.max(least, share * (before ?? 0)))) return say`${size} (${change})`;
	const causes = grown.filter(({ tokens }) => tokens >= SHARE_OF_GROWTH * growth).map(({ name, tokens }) => say`${code(name)} +${amount(tokens)}`);
	return join([say`${size} (${emphasize(change)})`, join(causes, ", ")], ", with ");
}
function findNextVersion({ external, tokens }, changes) {
	const bump = decideBump(changes);
	return external || bump === "none" || tokens && tokens.before === void 0 ? [] : words(bump);
}
function describeServer(server, changes, emphasize) {
	const version = findNextVersion(server, changes);
	return [version.length > 0 ? say`next version: ${emphasize(version)}` : [], server.tokens ? describeTokens(server.tokens, emphasize) : []];
}
function groupChangesByServer(report) {
	const { findings, servers } = report;
	const mains = listMainServers(report);
	const owners = new Map(servers.map((one) => [one.name, mains.includes(one) ? one.name : one.variantOf]));
	const changes = findings.filter((finding) => finding.kind !== "config" && !isViolation(finding));
	return groupBy(changes, ({ server }) => owners.get(server) ?? server);
}
function countItems({ findings }) {
	return new Set(findings.map(toItemKey)).size;
}
function describeTotals(report, rows, emphasize = (text) => text) {
	const byTopic = groupBy(rows, ({ topic }) => topic);
	const counts = TOPICS.map((topic) => {
		const alike = byTopic.get(topic) ?? [];
		const length = topic === "breaking" ? alike.reduce((sum, row) => sum + countItems(row), 0) : alike.length;
		const text = say`${amount(length)} ${words(TOPIC_NAMES[topic][length === 1 ? 0 : 1])}`;
		return length === 0 ? [] : topic === "violation" || topic === "breaking" ? emphasize(text) : text;
	});
	const changes = groupChangesByServer(report);
	const servers = listMainServers(report);
	const changed = servers.filter(({ name, stale }) => stale || changes.has(name));
	const facts = changed.map((server) => describeServer(server, changes.get(server.name) ?? [], emphasize));
	const nameLine = (name, line) => line.length > 0 ? say`${code(name)}: ${line}` : [];
	const commit = report.fix?.commit;
	const isPending = (name) => commit?.outcome !== "committed" || commit.skipped?.includes(name);
	const [only, ...others] = servers;
	if (others.length === 0) {
		const line = join([...counts, ...facts.flat()], " · ");
		return [only && only.name !== "server" ? nameLine(only.name, line) : line].filter(({ length }) => length > 0);
	}
	const lines = changed.map(({ name, stale }, at) => nameLine(name, join([...facts[at] ?? [], stale && isPending(name) ? say`snapshot stale` : []], " · ")));
	return [join(counts, " · "), ...lines].filter(({ length }) => length > 0);
}
function listServerRemarks({ name, staleSignature, varyingText, unreached, probe }) {
	return [
		varyingText === void 0 ? [] : say`In ${code(name)}, ${prose(varyingText)}`,
		staleSignature ? say`The signature of ${code(name)} no longer fits its snapshot or policy, so a guard with ${code("--key")} will not take it. Once the change is accepted, run ${code("driftgate sign")}.` : [],
		unreached ? say`In ${code(name)}, no call reached ${amount(unreached.length, "changed tool")}: ${codes(unreached)}.` : [],
		...probe ? describeProbe(name, probe) : []
	].filter(({ length }) => length > 0);
}
function describeUncontacted(report, rows) {
	const changes = groupChangesByServer(report);
	const names = listMainServers(report).filter(({ name, contacted }) => contacted === false && (rows.length === 0 || changes.has(name))).map(({ name }) => name);
	if (names.length === 0) return [];
	return names.length === 1 ? say`${codes(names)} is external and was not contacted: its committed snapshot stands for it.` : say`${codes(names)} are external and were not contacted: their committed snapshots stand for them.`;
}
function describeUncompared({ servers }) {
	const names = servers.filter(({ compared, variantOf }) => compared === false && !variantOf).map(({ name }) => name);
	if (names.length === 0) return [];
	return say`With ${code("\"snapshot\": false")}, only a pull request or ${code("check --base REF")} shows the changes to ${codes(names)}. This run applied the policy.`;
}
function describeQuietVariants({ servers, findings }, rows) {
	const loud = new Set(findings.filter(({ standing }) => !standing).map(({ server }) => server));
	const names = servers.filter(({ name, error, contacted, compared }) => !loud.has(name) && !error && contacted !== false && compared !== false).flatMap(({ name, variantOf }) => variantOf === void 0 ? [] : [name]);
	if (names.length === 0 || rows.length === 0) return [];
	return names.length === 1 ? say`The variant ${codes(names)} has no change of its own.` : say`The variants ${codes(names)} have no change of their own.`;
}
function listFailedServers({ servers }) {
	const errors = new Map(servers.map(({ name, error }) => [name, error]));
	return servers.filter(({ error, variantOf }) => error !== void 0 && error !== errors.get(variantOf));
}
function listRemarks(report, rows) {
	const { error, servers, approval } = report;
	const approved = rows.filter(({ findings }) => findings.every((finding) => finding.approved));
	return [
		error === void 0 ? [] : say`Cause: ${prose(error)}`,
		...listFailedServers(report).map(({ name, error = "" }) => say`${code(name)} could not be checked: ${prose(error)}`),
		...approval ? describeApproval(approval, approved.length) : [],
		describeUncontacted(report, rows),
		describeUncompared(report),
		describeQuietVariants(report, rows),
		...servers.flatMap(listServerRemarks)
	].filter(({ length }) => length > 0);
}
function formatAllowEntries(violations, severalServers) {
	const entries = violations.filter(({ kind, name }) => kind !== "config" && !name.includes("*") && name.length <= 200).map(({ rule, kind, name, server }) => {
		return visibleJson({
			rule,
			tool: kind === "server" ? void 0 : name,
			server: severalServers ? server : void 0,
			reason: ""
		}, 1).replace(/\n ?/g, " ");
	});
	return [...new Set(entries)];
}
function describeViolationStep(violations, report, mostEntries) {
	if (!violations[0]) return [];
	const entries = formatAllowEntries(violations, listMainServers(report).length > 1).slice(0, mostEntries);
	const fix = say`fix each violation (${code(`driftgate explain ${violations[0].rule}`)} says how), or allow it with a reason under ${code("policy.allow")} in ${code("driftgate.json")}`;
	return [entries.length > 0 ? {
		text: say`${fix}:`,
		command: entries.join(",\n"),
		language: "json"
	} : { text: say`${fix}.` }];
}
function listNextSteps(report, mostAllowEntries) {
	const { approval, failOn, servers, fix, verdict } = report;
	const blocking = report.findings.filter((finding) => blocks(finding, failOn));
	const log = servers.some(({ error }) => error !== void 0) ? say`; the log has any output of the server` : [];
	return [
		...verdict === "error" ? [{ text: say`fix what could not be checked${log}.` }] : [],
		...describeViolationStep(blocking.filter(isViolation), report, mostAllowEntries),
		...servers.some(({ stale }) => stale) ? listStaleSteps(fix) : [],
		...approval && !blocking.every(isViolation) ? listApprovalSteps(approval) : []
	];
}
export { isIdleProbe as a, isAboutBase as c, groupChangesByServer as i, rankDrift as l, describeVerdict as n, listNextSteps as o, findNextVersion as r, listRemarks as s, describeTotals as t, rankRows as u };
