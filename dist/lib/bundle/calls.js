import { $r as enforceDepth, An as rootPlace, Ci as own, Fn as attempt, Jr as LimitExceeded, Ks as Failure, Mn as openDocument, Nn as Budget, On as Solver, Pn as Undecided, Sr as UNSCRUBBED, Yr as canonical, _r as listParameterNames, _t as Rejected, ar as definePin, ct as TimedOut, dr as buildItem, fn as failCall, hn as invalidResult, hr as getInputSchema, ii as fitsGlob, ir as CALLS, jn as Terms, kn as Compiler, li as quote, ln as isShutOff, lt as within, mi as asList, mn as findResultFault, mr as getDescription, nt as callTool, pn as findRequestFault, sr as readErrorText, st as RpcError, un as listUnsafeTools, ur as parseJsonText, vi as isObject, wn as makeRealistic, yi as listEntries } from "./embedded.js";
// src/core/schema/difference/calls.ts
const STEPS = 1e5;
function exampleCall(schema) {
	const terms = new Terms(new Budget(STEPS));
	const solver = new Solver(terms);
	const document = openDocument(schema);
	const value = attempt(() => {
		const goal = terms.and([terms.type("object"), new Compiler(document, terms).term(schema)]);
		const answer = solver.solve(goal);
		return answer.kind === "member" ? makeRealistic(solver, goal, answer.value, rootPlace(document)) : void 0;
	});
	return !(value instanceof Undecided) && isObject(value) ? value : void 0;
}
// src/core/rules/policy/call-errors.ts
const METHOD_NOT_FOUND = -32601;
function isSuccess(answer) {
	return !(answer instanceof Failure || answer.isError || answer.resultType === "input_required");
}
const ERROR_PREFIX = /^(?:(?:mcp |internal )?error (?:\d+ |(?:executing|calling) (?:tool )?(?:@ )?)?|invalid params |tool execution failed )+/;
const UNKNOWN = "(?:unknown|unsupported|unrecognized|no such|no handler (?:found |registered )?for) (?:tool|method|function)(?: name)?";
const MISSING = "(?:is |was )?(?:not (?:found|implemented|registered)|does not exist)";
const INVALID = "(?:unknown|unsupported|unhandled|invalid) (?:tool(?: name)?|command|action|operation)";
const UNKNOWN_TOOL = new RegExp(`(?:${UNKNOWN}|${INVALID}|tool ${MISSING}) @|^(?:the )?(?:tool|handler for) @ ${MISSING}|^(?:${UNKNOWN}|(?:tool|method) ${MISSING})$`);
const FAILED_LOOKUP = /^(?:typeerror )?(?:[\w.]*(?:handler|tool)s?(?: [\w.]*name)? is not a function|cannot read properties of undefined reading handler)$/;
const UNWRITTEN = /^(?:not implemented|no handler for|handler not found for) @$|^(?:tool )?@ (?:is )?not implemented$/;
const OPENS_AS_UNKNOWN = new RegExp(`^(?:(?:${UNKNOWN}|${INVALID}) @|tool @ ${MISSING})`);
const OUTPUT_REJECTED = /^(?:output validation error|invalid structured content for tool @|tool @ has an output schema but no)/;
function readError(answer) {
	return answer instanceof Failure ? answer.serverText ?? "" : readErrorText(answer);
}
function readErrorWords(answer, tool) {
	return (readError(answer).slice(0, 500).match(/[\w.-]*\w/g) ?? []).map((word) => word === tool ? "@" : word.toLowerCase().replace(/^-/, "")).join(" ").replace(ERROR_PREFIX, "");
}
function findErrorFault(answer, tool) {
	const words = readErrorWords(answer, tool.name);
	const isUnknownMethod = answer instanceof Failure && answer.code === METHOD_NOT_FOUND && !/not found|no such|not exist/.test(words);
	const parameters = listParameterNames(tool);
	const about = parameters.includes("name") ? [
		tool.name,
		getDescription(tool),
		...parameters
	] : parameters;
	const mayMeanAnother = !words.includes("@") && about.some((text) => /tool|method|function/i.test(text));
	const isUnknown = (UNKNOWN_TOOL.test(words) || isUnknownMethod) && !mayMeanAnother;
	const isMissingKey = readError(answer) === `'${tool.name}'`;
	if (isUnknown || isMissingKey || FAILED_LOOKUP.test(words) || UNWRITTEN.test(words)) return failCall({ fault: "no-handler" });
	return OUTPUT_REJECTED.test(words) ? {
		rule: invalidResult.id,
		facts: { fault: "self-rejected" }
	} : void 0;
}
function markUnknownTool(result, tool) {
	return OPENS_AS_UNKNOWN.test(readErrorWords(result, tool)) ? {
		...result,
		isError: true
	} : result;
}
function findAnswerFault(answer, tool) {
	const hasResult = !(answer instanceof Failure) && answer.resultType !== "input_required";
	return (isSuccess(answer) ? void 0 : findErrorFault(answer, tool)) ?? (hasResult ? findResultFault(tool.definition, answer) : void 0);
}
// src/mcp/capture/catalogue.ts
const SCHEMA_KEYS = [
	"inputSchema",
	"input_schema",
	"parameters",
	"schema"
];
const GROUP_PROSE = [
	"title",
	"description",
	"summary",
	"instructions"
];
function findTools(value, key = "catalogue") {
	if (Array.isArray(value)) return value.flatMap((member) => findTools(member, key));
	if (!isObject(value)) return [];
	const entries = listEntries(value);
	const schemaKey = SCHEMA_KEYS.find((one) => isObject(value[one]));
	const isTool = typeof value.name === "string" && (schemaKey || typeof value.description === "string");
	if (isTool && !Array.isArray(value.tools)) return [Object.fromEntries(entries.map(([field, member]) => [field === schemaKey ? "inputSchema" : field, member]))];
	const tools = entries.flatMap(([field, member]) => findTools(member, field));
	const prose = entries.filter(([field, member]) => GROUP_PROSE.includes(field) && typeof member === "string");
	if (prose.length === 0 || tools.length === 0 && !isTool) return tools;
	const name = [
		value.name,
		value.id,
		value.category
	].find((one) => typeof one === "string") ?? key;
	return [...tools, {
		name: `${name} (group)`,
		...Object.fromEntries(prose)
	}];
}
function readCatalogue(answer) {
	enforceDepth(answer, "a catalogue");
	const structured = findTools(answer.structuredContent);
	if (structured.length > 0) return structured;
	return asList(answer.content ?? answer.contents).flatMap((block) => findTools(parseJsonText(own(block, "text"))));
}
// src/mcp/capture/calls.ts
const MADE_UP_SECONDS = 5;
const MAX_UNANSWERED = 10;
function expandPatterns({ name: server, calls }, tools, settings) {
	const pinning = calls.filter(({ pin }) => pin && pin !== "tools");
	const names = new Set(pinning.map(({ name }) => name));
	const skipped = listUnsafeTools(settings, tools);
	for (const { name, written } of pinning) if (written.kind === "tool") skipped.add(name);
	return calls.flatMap((call) => {
		if (!call.madeUp) return call;
		return tools.flatMap((tool) => {
			const { name } = tool;
			if (skipped.has(name) || !fitsGlob(call.written.target, name)) return [];
			const input = !isShutOff(settings.policy ?? {}, server, tool) && exampleCall(getInputSchema(tool) ?? {});
			if (!input) return [];
			skipped.add(name);
			const request = {
				kind: "tool",
				target: name,
				arguments: input
			};
			return {
				...call,
				name: names.has(name) ? `${name} (tool)` : name,
				written: request,
				request
			};
		});
	});
}
async function send({ requests, params }, request, listed) {
	const { kind, target, arguments: input } = request;
	if (kind === "tool") return callTool(requests, params, {
		name: target,
		arguments: input
	}, listed);
	const asked = {
		...params,
		[CALLS[kind].target]: target,
		...kind === "prompt" && { arguments: input }
	};
	return (await requests.ask(CALLS[kind].method, asked)).result;
}
function findFault(call, answer, listed, seconds) {
	if (answer instanceof TimedOut) return call.madeUp ? void 0 : failCall({
		fault: "no-answer",
		seconds
	});
	if (answer instanceof Failure && !(answer instanceof RpcError || answer instanceof Rejected)) return failCall({ fault: "ended" });
	if (call.expect && isSuccess(answer)) return failCall({ fault: "not-refused" });
	const fault = listed && call.written.kind === "tool" ? findAnswerFault(answer, listed) : void 0;
	if (call.madeUp || isSuccess(answer)) return fault;
	if (!(answer instanceof Failure) && answer.resultType === "input_required") return failCall({ fault: "needs-input" });
	return call.expect ? fault : failCall({ fault: "error" });
}
function explainFailure(answer, { requests }) {
	if (answer instanceof Failure) return [answer.message, answer.serverText].filter(Boolean).join(": ");
	return requests.prepareForLog(readErrorText(answer));
}
async function runCalls(session, connection, listing, { settings, stored }) {
	const { server } = session;
	const toItem = (definition) => ({
		...buildItem(definition, UNSCRUBBED, "the manifest"),
		definition
	});
	const tools = listing.tools.map(toItem);
	const prompts = (listing.prompts ?? []).map(toItem);
	const outcomes = new Map(stored?.results.map(({ name, definition }) => [name, own(definition, "outcome")]));
	const results = [];
	const failedCalls = [];
	const catalogue = new Map();
	let unanswered = 0;
	for (const call of expandPatterns(server, tools, settings)) {
		const { name, request, written, pin, madeUp, expect, legacy } = call;
		if (request instanceof Failure) throw request;
		const record = (fault) => failedCalls.push({
			...fault,
			name,
			written,
			pin
		});
		const listed = {
			tool: [...tools, ...catalogue.values()],
			prompt: prompts,
			resource: []
		}[request.kind].find((item) => item.name === request.target);
		const misfit = madeUp || legacy || expect && listed ? void 0 : findRequestFault(request, listed?.definition);
		if (misfit) {
			record(misfit);
			continue;
		}
		const seconds = madeUp && outcomes.get(name) !== "ok" ? Math.min(MADE_UP_SECONDS, server.timeout) : server.timeout;
		const answer = await within(seconds, send(connection, request, listed?.definition), () => `no answer in ${seconds} s`).then((result) => markUnknownTool(result, request.target), (error) => {
			if (error instanceof LimitExceeded || !(error instanceof Failure)) throw error;
			return error;
		});
		if (madeUp && answer instanceof TimedOut && ++unanswered > MAX_UNANSWERED) throw new Failure(`more than ${MAX_UNANSWERED} made-up calls had no answer; narrow the pattern in \`calls\``);
		const fault = findFault(call, answer, listed, seconds);
		if (fault) record(fault);
		const result = isSuccess(answer) ? answer : void 0;
		if (!result && (fault || madeUp && outcomes.get(name) !== "error")) session.note(`the ${madeUp ? "made-up " : ""}call to ${quote(written.target)} failed`, explainFailure(answer, connection));
		if (result && pin === "tools") {
			const found = readCatalogue(result);
			if (found.length === 0) record(failCall({ fault: "no-tools" }));
			for (const tool of found) catalogue.set(canonical(tool), toItem(tool));
		} else if (pin && (result || madeUp && !fault)) results.push(definePin(call, result, listed?.definition));
	}
	return {
		results,
		catalogue: [...catalogue.values()].map(({ definition }) => definition),
		failedCalls
	};
}
export { runCalls };
