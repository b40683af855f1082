import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { At as toRelative, B as toFileName, Ci as own, D as CLIENT_FILES, Et as readStored, I as listClientPaths, K as parseGuardCommand, Ks as Failure, L as listRawEntries, M as findClientFolder, R as parseClientFile, St as displayPath, Tt as readIfPresent, W as nameProgram, d as LONE_VARIABLE, f as VARIABLE, g as listMentions, h as findBuiltIn, i as CONFIG_NAME, j as failureAt, jr as namesCredential, m as fillKnownVariables, mi as asList, xi as mapScalars, yi as listEntries } from "./embedded.js";
import { t as git } from "./git.js";
import { i as isDisabled, r as readEntry, t as checkTables } from "./settings.js";
// src/project/config/protected.ts
const RUNNER = /^(?:cmd \/c ?)?(?:(?:node|npx|bunx|npm exec|pnpm(?: dlx| exec)?|yarn(?: dlx)?)(?: -y| --yes| --no-install| --allow-git=\w+| --)*)?$/;
const DRIFTGATE = /(?:^|[\\/])driftgate(?:\.(?:cmd|exe|git))?(?:[@#][\w.^~:-]+)?$|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/;
function listStartedEntries(file) {
	checkTables(file);
	const inProjects = listEntries(file.content.projects).flatMap(([folder, project]) => listEntries(own(project, "mcpServers")).map(([name, value]) => ({
		name,
		value,
		file,
		table: [
			"projects",
			folder,
			"mcpServers"
		]
	})));
	return [...listRawEntries({ clients: [file] }), ...inProjects].filter((raw) => !isDisabled(raw));
}
function readIfValid(raw) {
	try {
		return readEntry(raw, false);
	} catch (error) {
		if (error instanceof Failure) return void 0;
		throw error;
	}
}
function findGap({ entry, origin: { folder } }, configPath, known) {
	const guard = parseGuardCommand([entry.command ?? "", ...entry.args ?? []]);
	if (!guard || entry.url !== void 0) return "direct";
	const runner = guard.start.slice(0, -1).map((word, at) => at === 0 ? nameProgram(word) : word);
	if (!RUNNER.test(runner.join(" ")) || !DRIFTGATE.test(guard.start.at(-1) ?? "")) return "direct";
	const { config = CONFIG_NAME, servers } = guard;
	const path = resolve(folder, ...[entry.cwd ?? ".", config].map((part) => fillKnownVariables(part, folder)));
	const isElsewhere = isAbsolute(config) && !existsSync(path) && basename(path) === basename(configPath);
	if (path !== configPath && !isElsewhere) return "other-config";
	const isKnown = (asked) => known.some((name) => name === asked || toFileName(name) === asked);
	return servers.every(isKnown) ? void 0 : "unknown-server";
}
async function findOtherClientFiles({ path, settings }) {
	const listed = (settings.protected ?? []).map((name) => resolve(dirname(path), name));
	if (listed.length === 0) return [];
	const folders = new Set([dirname(path), ...listed.map(findClientFolder)]);
	const names = CLIENT_FILES.filter((name) => name !== "gemini-extension.json");
	const found = [...folders].flatMap((folder) => names.map((name) => join(folder, name))).filter((one) => existsSync(one) && !listed.includes(one));
	const ignored = await Promise.all(found.map((one) => git(dirname(path), [
		"check-ignore",
		"--quiet",
		"--",
		one
	])));
	return found.filter((_, at) => ignored[at] === void 0);
}
function fillKeptValue(text, { entry, origin: { folder } }, startedByClient) {
	const [, scheme, name = "", fallback] = LONE_VARIABLE.exec(String(text)) ?? [];
	const kept = own(entry.env, name)?.toString();
	if (kept === void 0 || fallback !== void 0) return text;
	const isPassedOn = LONE_VARIABLE.test(kept) && listMentions([kept]).some((one) => !one.fallback);
	const given = startedByClient || namesCredential(name) ? process.env[name] : void 0;
	if (isPassedOn || given && given !== fillKnownVariables(kept, folder)) return text;
	return scheme + kept.replace(VARIABLE, (written, one) => one !== "$" && findBuiltIn(one, folder) || written);
}
async function fillKeptValues(entries, paths, read, startedByClient = false) {
	const files = await Promise.all(paths.map((path) => readStored(path, read, parseClientFile)));
	for (const raw of listRawEntries({ clients: files.flatMap(({ value }) => value ?? []) })) {
		const server = entries.get(raw.name);
		const client = readIfValid(raw);
		if (!server || !client) continue;
		server.clientFiles.push(raw.file.path);
		const fill = (text) => fillKeptValue(text, client, startedByClient);
		for (const { entry } of [server, ...server.variants.values()]) for (const field of [
			"env",
			"headers",
			"oauth"
		]) if (entry[field]) Object.assign(entry, { [field]: mapScalars(entry[field], fill) });
	}
}
async function readProtection(config, base, baseSettings) {
	const { path, fileSet, settings, targets } = config;
	const toPaths = (names) => names.map((name) => resolve(dirname(path), String(name)));
	const basePaths = baseSettings?.protected && listClientPaths({
		path,
		content: baseSettings
	});
	const waiting = listClientPaths(fileSet.main).filter((one) => !basePaths || basePaths.includes(one));
	const others = (await findOtherClientFiles(config)).filter((one) => !waiting.includes(one));
	const listed = [...toPaths(settings.protected ?? []), ...others];
	const known = [...listRawEntries(fileSet), ...targets].map(({ name }) => name);
	const protection = {
		files: [],
		inBase: [],
		unguarded: []
	};
	for (const one of new Set([...listed, ...toPaths(asList(baseSettings?.protected))])) {
		const [{ value: file, fault }, earlier] = await Promise.all([readStored(one, readIfPresent, parseClientFile), base && readStored(one, base, parseClientFile)]);
		if (earlier?.value) protection.inBase.push(earlier.value);
		if (file) protection.files.push(file);
		if (!listed.includes(one) || !fileSet.main) continue;
		if (fault !== void 0) throw new Failure(fault);
		if (!file) throw failureAt(fileSet.main, ["protected", listed.indexOf(one)], `${displayPath(one)} does not exist`);
		for (const raw of listStartedEntries(file)) {
			const server = readIfValid(raw);
			const cause = server ? findGap(server, path, known) : "direct";
			if (cause) protection.unguarded.push({
				file: toRelative(dirname(path), one),
				keys: [...raw.table, raw.name],
				cause
			});
		}
	}
	return protection;
}
export { fillKeptValues, readProtection };
