import { fileURLToPath } from "node:url";
import { $n as formatSnapshot, Ci as own, Dt as readText, H as parseGiven, It as withVerdict, Jr as LimitExceeded, Kr as SECTION_NAMES, Ks as Failure, Mt as render$1, O as DEFAULT_NAME, c as compareSaved, er as parseSnapshot, fr as buildManifest, gi as formatJson, l as concealKnown, n as lintGiven, ni as sameJson, pi as visibleJson, t as captureGiven, ti as parseJson, tr as readSnapshotJson, vi as isObject } from "./bundle/embedded.js";
import { t as createParser } from "./bundle/dist.js";
import { n as parseReport, r as renderJson } from "./bundle/json.js";
// src/core/model/manifest/saved.ts
const FIELD_NAMES = new Map([
	["meta", "_meta"],
	["input_schema", "inputSchema"],
	["output_schema", "outputSchema"],
	["read_only_hint", "readOnlyHint"],
	["destructive_hint", "destructiveHint"],
	["idempotent_hint", "idempotentHint"],
	["open_world_hint", "openWorldHint"],
	["task_support", "taskSupport"],
	["mime_type", "mimeType"]
]);
const MODELS = new Set([
	"annotations",
	"execution",
	"icons"
]);
function readModel(model) {
	if (!isObject(model)) return model;
	const fields = Object.entries(model).filter(([, value]) => value !== null);
	const present = new Set(fields.map(([key]) => key));
	return Object.fromEntries(fields.map(([key, value]) => {
		const renamed = FIELD_NAMES.get(key) ?? key;
		return [present.has(renamed) ? key : renamed, value];
	}));
}
function readPythonDump(dumped) {
	const tool = readModel(dumped);
	if (!isObject(tool)) return tool;
	const readField = (value) => Array.isArray(value) ? value.map(readModel) : readModel(value);
	return Object.fromEntries(Object.entries(tool).map(([key, value]) => [key, MODELS.has(key) ? readField(value) : value]));
}
const HTTP_HEADERS = /^(?:HTTP\/[\d.]+ \d{3}.*\r?\n(?:.+\r?\n)*\r?\n)+/;
const EVENT_STREAM = /^\s*(?:event|data|id|retry)?:/;
const STARTS_JSON = /^(?:\{\s*(?:"|$)|\[\s*(?:\{|$))/;
const PYTHON_REPR = /^\s*(?:\[?\{'|\[?\w+\(\w+=|meta=)/;
function readEvents(text, name) {
	const events = [];
	const parser = createParser({ onEvent: ({ event = "message", data }) => event === "message" && STARTS_JSON.test(data.trim()) && events.push(data) });
	for (const line of [...text.split("\n"), ""]) parser.feed(`${line.trimEnd()}\n`);
	return events.map((data, at) => parseJson(data, `${name}, event ${at + 1}`));
}
function splitValues(text) {
	const parts = [];
	let hasOtherLines = false;
	let open;
	for (const [at, line] of text.split(/\r?\n/).entries()) if (open) {
		open.text += `\n${line}`;
		if (/^[}\]]\s*$/.test(line)) open = void 0;
	} else if (STARTS_JSON.test(line)) {
		parts.push({
			line: at + 1,
			text: line
		});
		if (!/[}\]]$/.test(line.trimEnd())) open = parts.at(-1);
	} else hasOtherLines ||= line.trim() !== "";
	return {
		parts,
		hasOtherLines
	};
}
function readValues(file, name) {
	const text = file.replace(HTTP_HEADERS, (headers) => headers.replace(/[^\n]/g, ""));
	if (EVENT_STREAM.test(text)) return readEvents(text, name);
	if (PYTHON_REPR.test(text)) throw new Failure(`${name} holds Python's \`repr\`, not JSON; save it with \`model_dump_json()\` or \`json.dump()\``);
	try {
		return [parseJson(text, name)];
	} catch (error) {
		const { parts, hasOtherLines } = splitValues(text);
		const isOutput = parts.some((part) => part.text.includes("\"jsonrpc\"")) && !/^<{7}/m.test(text);
		if (error instanceof LimitExceeded || (hasOtherLines ? !isOutput : parts.length < 2)) throw error;
		return parts.map((part) => parseJson(part.text, `${name}, line ${part.line}`));
	}
}
function isTool(value) {
	return own(value, "name") !== void 0 && (own(value, "inputSchema") ?? own(value, "input_schema")) !== void 0;
}
function isMessage(value) {
	return own(value, "jsonrpc") !== void 0;
}
function findLists(messages, name) {
	const lists = [];
	let pages = [];
	for (const message of messages) {
		const result = own(message, "result") ?? message;
		const tools = Array.isArray(result) ? result : own(result, "tools");
		if (!Array.isArray(tools)) continue;
		pages.push(tools);
		if (own(result, "nextCursor") || own(result, "next_cursor")) continue;
		lists.push(pages.flat());
		pages = [];
	}
	if (pages.length === 0) return lists;
	throw new Failure(`${name} is only one page of a list: add the tools of the other pages, and remove \`nextCursor\``);
}
function findTools(values, name) {
	if (values.length > 0 && values.every(isTool)) return values;
	const messages = values.flatMap((value) => Array.isArray(value) && value.some(isMessage) ? value : [value]);
	const [tools, ...others] = findLists(messages, name);
	if (!tools) {
		const reason = messages.some((message) => isObject(message) && "error" in message) ? "it holds an error response" : "it has no `tools` list";
		throw new Failure(`${name} is neither a snapshot nor a saved tools/list result: ${reason}`);
	}
	if (others.every((other) => sameJson(other, tools))) return tools;
	throw new Failure(`${name} holds ${others.length + 1} lists of tools that differ; keep one`);
}
function refuseFunctions(tools, name) {
	const isFunction = (tool) => !isTool(tool) && isObject(own(own(tool, "function") ?? tool, "parameters"));
	if (tools.length === 0 || !tools.every(isFunction)) return;
	throw new Failure(`${name} holds functions with \`parameters\`, not MCP tools with an \`inputSchema\`; save what \`tools/list\` returns`);
}
function parseSaved(text, name) {
	const values = readValues(text, name);
	const [first = null] = values;
	if (values.length === 1 && own(first, "formatVersion") !== void 0) return {
		manifest: readSnapshotJson(first, name),
		toolsOnly: false
	};
	const tools = findTools(values, name).map(readPythonDump);
	refuseFunctions(tools, name);
	return {
		manifest: buildManifest({ tools }, name),
		toolsOnly: true
	};
}
// src/index.ts
const DriftgateError = Failure;
function isManifest(given) {
	return isObject(given) && "server" in given;
}
function readManifest(given) {
	if (Array.isArray(given) || !isManifest(given) && Array.isArray(own(given, "tools"))) return parseSaved(formatJson(given), "the list");
	const isSection = (items) => Array.isArray(items) && items.every(isObject);
	if (!isManifest(given) || !given.server || !SECTION_NAMES.every((section) => isSection(given[section]))) throw new Failure("this is not a manifest; get one from `await capture(…)`, `await readSnapshot(…)` or `await client.listTools()`");
	return {
		manifest: {
			...given,
			...parseSnapshot(formatSnapshot(given), "the manifest")
		},
		toolsOnly: given.toolsOnly === true
	};
}
function readOptions(given) {
	if (Object.prototype.toString.call(given ?? {}) === "[object Object]") return given ?? {};
	throw new Failure("the options must be a plain object");
}
function toJsonReport(report) {
	return parseJson(renderJson(report), "the report");
}
async function capture(server, given) {
	const { signal, ...options } = readOptions(given);
	return captureGiven(server, {
		options,
		signal,
		folder: process.cwd()
	});
}
async function readSnapshot(path) {
	const name = path instanceof URL && path.protocol === "file:" ? fileURLToPath(path) : path;
	if (typeof name !== "string") throw new Failure("`readSnapshot` takes a path or a `file:` URL");
	const { manifest, toolsOnly } = parseSaved(await readText(name), name);
	return toolsOnly ? {
		...manifest,
		toolsOnly
	} : manifest;
}
async function diff(before, after, options) {
	const conceal = concealKnown();
	const [old, next] = [before, after].map(readManifest).map((side) => ({
		...side,
		manifest: conceal(side.manifest)
	}));
	const { failOn } = parseGiven(["failOn"], readOptions(options));
	return toJsonReport(withVerdict({
		failOn,
		...compareSaved(DEFAULT_NAME, old, next)
	}));
}
async function lint(manifest, policy = {}, options) {
	const { failOn } = parseGiven(["failOn"], readOptions(options));
	return toJsonReport(await lintGiven(readManifest(manifest).manifest, policy, failOn));
}
async function render(report, format = "text") {
	const checked = parseReport(visibleJson(report ?? null), "the report");
	return render$1(checked, parseGiven(["format"], { format }).format);
}
async function createGuard(options) {
	return (await import("./bundle/wrap.js")).createGuard(readOptions(options));
}
export { DriftgateError, capture, createGuard, diff, lint, readSnapshot, render };
