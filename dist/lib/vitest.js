import { resolve } from "node:path";
import { expect } from "vitest";
import { $n as formatSnapshot, It as withVerdict, Ks as Failure, O as DEFAULT_NAME, Ot as replaceFile, Qn as carryVariants, St as displayPath, Tt as readIfPresent, Zn as NewerFormat, c as compareSaved, er as parseSnapshot, l as concealKnown, lr as completePins, n as lintGiven, r as readCaptureSettings, t as captureGiven, ui as quoteAll } from "./bundle/embedded.js";
import { t as renderRows } from "./bundle/terminal.js";
// src/project/check/snapshot.ts
function forgive(error) {
	if (error instanceof NewerFormat || !(error instanceof Failure)) throw error;
}
function parseReplaceable(text, path) {
	try {
		return parseSnapshot(text, displayPath(path));
	} catch (error) {
		return forgive(error);
	}
}
// src/vitest.ts
function findRoot({ task }) {
	return task ? resolve(task.file.filepath, task.file.name.replace(/[^/]+/g, "..")) : process.cwd();
}
function parseStored(text, path, updating) {
	if (text === void 0) return void 0;
	return updating ? parseReplaceable(text, path) : parseSnapshot(text, displayPath(path));
}
function describeDrift(stored, live) {
	const [before, after] = [stored, live].map((manifest) => ({
		manifest,
		toolsOnly: false
	}));
	const report = withVerdict({
		failOn: "high",
		...compareSaved(DEFAULT_NAME, before, after)
	});
	if (report.findings.every(({ label }) => label === "equivalent")) return void 0;
	return renderRows(report.findings, report, false);
}
expect.extend({ async toMatchManifest(received, name, { signal, ...options } = {}) {
	if (this.isNot) throw new Failure("`toMatchManifest` cannot be used with `not`");
	if (typeof name !== "string") throw new Failure("`toMatchManifest` needs the path of a snapshot");
	const path = resolve(findRoot(this), name);
	const mode = this.snapshotState.snapshotUpdateState ?? Reflect.get(this.snapshotState, "_updateSnapshot");
	const fail = (message) => ({
		pass: false,
		message: () => message
	});
	const text = await readIfPresent(path);
	const { config, folder, defaults, sources, others } = await readCaptureSettings(path);
	if (text === void 0 && mode !== "all" && others.length > 0) return fail(`${name} does not exist, and driftgate.json has no such server. Its snapshots are ${quoteAll(others)}.`);
	if (text === void 0 && mode === "none") return fail(`${name} does not exist. Run \`vitest -u\`, and commit it.`);
	const stored = parseStored(text, path, mode === "all");
	const revision = stored?.protocolVersion;
	const spoken = revision !== void 0 && revision < "2026-07-28" ? { protocolVersion: revision } : {};
	const live = await captureGiven(await received, {
		defaults: {
			...spoken,
			...defaults
		},
		sources,
		options,
		folder,
		snapshot: path,
		signal
	});
	if (live.failedCalls?.length) {
		const report = await lintGiven(live, {}, "high");
		const failed = report.findings.filter(({ rule }) => rule === "call-failed" || rule === "invalid-result");
		return fail(renderRows(failed, report, false));
	}
	if (stored && mode !== "all") {
		const drift = describeDrift(concealKnown(config)(stored), live);
		if (drift) return fail(`The server differs from ${name}:\n\n${drift}\n\nIf you meant this, run \`vitest -u\`.`);
	} else {
		const next = formatSnapshot(carryVariants({
			...completePins(live, stored),
			protocolVersion: revision ?? live.protocolVersion
		}, stored));
		if (next !== text) replaceFile(path, next);
	}
	return {
		pass: true,
		message: () => ""
	};
} });
export {};
