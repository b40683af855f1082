import { basename, dirname, resolve } from "node:path";
import { A as describePlace, Ai as array, B as toFileName, C as oauthShape, Ci as own, E as variablesShape, F as isToml, Fi as object, G as namesServer, I as listClientPaths, L as listRawEntries, Li as record, M as findClientFolder, N as findNameClash, Ni as nullish, Nr as pick, P as findTables, Pi as number, Q as nameVariant, Ri as string, S as entryShape, St as displayPath, T as parseWithShape, U as describeLaunch, V as ENTRY_OPTIONS, W as nameProgram, X as inheritLimits, Y as applyVariant, Ys as getErrorMessage, Z as listVariants, ai as suggestName, b as OWN_KEYS, d as LONE_VARIABLE, f as VARIABLE, h as findBuiltIn, j as failureAt, ji as boolean, jr as namesCredential, jt as useSlashes, k as SERVER_TABLES, li as quote, m as fillKnownVariables, mi as asList, ni as sameJson, p as escapeVariables, q as splitCommandLine, ui as quoteAll, v as nameInputVariable, vi as isObject, w as ownFields, x as configShape, y as replaceTilde, yi as listEntries, z as pickServerSettings, zi as union } from "./embedded.js";
import { existsSync } from "node:fs";
// src/project/config/clients.ts
const text = nullish(string());
const strings = nullish(variablesShape);
const clientEntryShape = object({
	command: text,
	args: nullish(array(union([
		string(),
		number(),
		boolean()
	], "must be a string"))),
	env: strings,
	cwd: text,
	url: text,
	headers: strings,
	envFile: text,
	httpUrl: text,
	serverUrl: text,
	env_vars: nullish(array(union([string(), object({ name: string() })], "must name a variable"))),
	http_headers: strings,
	env_http_headers: nullish(record(string(), string())),
	bearer_token_env_var: text,
	startup_timeout_sec: nullish(number()),
	startup_timeout_ms: nullish(number()),
	...ownFields
});
function isDisabled({ name, value, file }) {
	if (basename(file.path) === ".mcp.json") return false;
	const excluded = asList(own(file.content.mcp, "excluded"));
	const allowed = asList(own(file.content.mcp, "allowed"));
	const isLeftOut = excluded.includes(name) || allowed.length > 0 && !allowed.includes(name);
	return own(value, "disabled") === true || own(value, "enabled") === false || isLeftOut;
}
function addBraces(value) {
	return value.replace(/^\$[A-Za-z_]\w*$|\$[A-Z_][A-Z\d_]*\b/g, (bare) => `\${${bare.slice(1)}}`);
}
function translateVsCode(value) {
	return replaceTilde(value).replace(/(?<=\$\{)(?:cwd|workspaceFolder:(?!-)[^}]+)(?=\})/g, "workspaceFolder");
}
function chooseTranslation({ file: { path }, table }) {
	const folder = basename(dirname(path));
	if (isToml(path) || table[0] === "context_servers") return escapeVariables;
	if (folder === ".gemini" || basename(path) === "gemini-extension.json") return addBraces;
	return folder === ".vscode" ? translateVsCode : (value) => value;
}
function isOurOAuth(value) {
	return isObject(value) && "issuer" in value && listEntries(value).every(([key]) => key in oauthShape.shape);
}
function translateClientEntry(raw) {
	const { name, value, file, table } = raw;
	const entry = parseWithShape(clientEntryShape, file, [...table, name]);
	const translate = chooseTranslation(raw);
	const translateText = (given) => given?.trim() ? translate(given) : void 0;
	const translateAll = (record) => Object.fromEntries(Object.entries(record ?? {}).map(([key, one]) => [key, typeof one === "string" ? translate(one) : one]));
	const passedOn = (entry.env_vars ?? []).map((one) => typeof one === "string" ? one : one.name);
	const headerVariables = Object.entries(entry.env_http_headers ?? {});
	return {
		command: translateText(entry.command),
		args: entry.args?.map((word) => translate(String(word))),
		cwd: translateText(entry.cwd),
		url: translateText(entry.httpUrl || entry.serverUrl || entry.url),
		envFile: translateText(entry.envFile),
		env: {
			...Object.fromEntries(passedOn.map((one) => [one, `\${${one}}`])),
			...translateAll(entry.env)
		},
		headers: {
			...translateAll({
				...entry.headers,
				...entry.http_headers
			}),
			...Object.fromEntries(headerVariables.map(([header, variable]) => [header, `\${${variable}}`])),
			...entry.bearer_token_env_var && { Authorization: `Bearer \${${entry.bearer_token_env_var}}` }
		},
		optionalVariables: [...passedOn, ...headerVariables.map(([, variable]) => variable)],
		clientTimeout: entry.startup_timeout_sec ?? (entry.startup_timeout_ms ?? 0) / 1e3,
		projectVariable: basename(file.path) === ".mcp.json" ? "CLAUDE_PROJECT_DIR" : void 0,
		oauth: isOurOAuth(own(value, "oauth")) ? parseWithShape(oauthShape, file, [
			...table,
			name,
			"oauth"
		]) : void 0,
		...pick(entry, OWN_KEYS)
	};
}
function summarize({ entry, origin: { folder } }, isOpen) {
	const fill = (text) => text.replace(VARIABLE, (written, name) => findBuiltIn(name, folder) ?? written);
	const cwd = resolve(folder, fill(entry.cwd ?? "."));
	const simplify = (text) => fill(text).replaceAll(cwd, ".").replace(/(?<=^|=)(?:\.[\\/])+(?=.)/g, "");
	const simplifyAll = (record, rename = (key) => key) => Object.fromEntries(Object.entries(record).flatMap(([key, value]) => isOpen(key) ? [] : [[rename(key), simplify(value)]]));
	const { command, url, env, headers } = describeLaunch(entry);
	const isYesFlag = (word, at) => at === 1 && command?.[0] === "npx" && /^(?:-y|--yes)$/.test(word);
	return {
		command: command?.filter((word, at) => !isYesFlag(word, at)).map(simplify),
		cwd: command && cwd,
		url,
		env: simplifyAll(env),
		envFile: entry.envFile && simplify(entry.envFile),
		headers: simplifyAll(headers, (name) => name.toLowerCase())
	};
}
function listDifferences(first, second, isOpen = namesCredential) {
	const [one, other] = [summarize(first, isOpen), summarize(second, isOpen)];
	const conflicts = [...OWN_KEYS, "oauth"].filter((key) => {
		if (ENTRY_OPTIONS.some((option) => option === key)) return false;
		const [a, b] = [first.entry[key], second.entry[key]];
		return a !== void 0 && b !== void 0 && !sameJson(a, b);
	});
	return [...Object.keys(one).filter((key) => !sameJson(one[key], other[key])), ...conflicts];
}
// src/project/config/normalize-entry.ts
function unifyVariables(text, inputs) {
	return text.replace(VARIABLE, (written, name) => {
		if (!name.startsWith("input:")) return written.replace("${env:", "${");
		const id = name.slice(6);
		const declared = inputs.find((input) => own(input, "id") === id);
		const fallback = own(declared, "default");
		const hasDefault = typeof fallback === "string" && !fallback.includes("}");
		return `\${${nameInputVariable(id)}${hasDefault ? `:-${fallback}` : ""}}`;
	});
}
function isProgramPath(command, cwd, folder) {
	return /^[A-Za-z]:[\\/][^:]*\.(?:exe|cmd|bat)$/i.test(command) || existsSync(resolve(folder, ...[cwd, command].map((one) => fillKnownVariables(one, folder))));
}
function splitCommand(entry, origin) {
	const variables = [];
	const line = entry.command?.replace(VARIABLE, (written) => `\0${variables.push(written) - 1}\0`) ?? "";
	if (!/[\s"]/.test(line) || isProgramPath(entry.command ?? "", entry.cwd ?? ".", origin.folder)) return entry;
	let words;
	try {
		const escaped = line.replace(/'[^']*'|\\[\w.]/g, (part) => part.startsWith("'") ? part : `\\${part}`);
		words = splitCommandLine(escaped, "`command`");
	} catch (error) {
		throw origin.fail(["command"], getErrorMessage(error));
	}
	words = words.map((word) => word.replace(/\0(\d+)\0/g, (_, at) => variables[Number(at)] ?? ""));
	const programAt = words.findIndex((word) => !/^\w+=/.test(word));
	const assigned = words.slice(0, Math.max(programAt, 0)).map((word) => word.split(/=(.*)/s, 2));
	return {
		...entry,
		command: words[programAt],
		args: [...words.slice(programAt + 1), ...entry.args ?? []],
		env: {
			...entry.env,
			...Object.fromEntries(assigned)
		}
	};
}
function dropWindowsShell(entry, origin) {
	const [flag, command, ...args] = entry.args ?? [];
	return nameProgram(entry.command ?? "") === "cmd" && flag?.toLowerCase() === "/c" && process.platform !== "win32" ? splitCommand({
		...entry,
		command,
		args
	}, origin) : entry;
}
function dropWindowsSpelling(entry, { folder }) {
	if (process.platform === "win32") return entry;
	const toPosix = (word, from = entry.cwd ?? ".") => /^(?:\.\.?|\$\{(?:workspace\w+|CLAUDE_\w+|userHome)\})(?:\\[\w@.-]{2}[\w @./-]*)+$/.test(word) ? word.replaceAll("\\", "/") : useSlashes(word, resolve(folder, fillKnownVariables(from.replaceAll("\\", "/"), folder)));
	const { command, args, cwd } = entry;
	const program = command?.replace(/^(node|np[mx]|uvx?)\.(?:exe|cmd)$/, "$1").replace(/env[\\/]Scripts[\\/]([\w-]+)(?:\.exe)?$/, "env/bin/$1");
	return {
		...entry,
		...program && { command: toPosix(program) },
		...args && { args: args.map((word) => toPosix(word)) },
		...cwd && { cwd: toPosix(cwd, ".") }
	};
}
function normalizeEntry(entry, origin, inputs) {
	const { setup, calls, ...rest } = entry;
	const normal = dropWindowsSpelling(dropWindowsShell(splitCommand({
		...JSON.parse(JSON.stringify(rest), (_, value) => typeof value === "string" ? unifyVariables(value, asList(inputs)) : value ?? void 0),
		...setup && { setup },
		...calls && { calls }
	}, origin), origin), origin);
	for (const key of [
		"command",
		"cwd",
		"envFile"
	]) normal[key] &&= replaceTilde(normal[key]);
	return normal;
}
// src/project/config/settings.ts
function checkOAuth(entry, origin) {
	const { oauth } = entry;
	if (!oauth) return;
	if (describeLaunch(entry).url === void 0) throw origin.fail(["oauth"], "`oauth` is for a server with a `url`");
	const credential = ["clientSecret", "refreshToken"].find((key) => oauth[key] !== void 0);
	const missing = credential && ["issuer", "clientId"].find((key) => oauth[key] === void 0);
	if (missing) throw origin.fail(["oauth", credential], `${quote(credential)} needs ${quote(missing)} beside it`);
}
function readEntry(raw, isMain, added) {
	const { name, file, table } = raw;
	const clientFolder = table[0] === "projects" && table[1] || findClientFolder(file.path);
	const origin = {
		folder: isMain ? dirname(file.path) : clientFolder,
		fail: (path, problem) => failureAt(file, [
			...table,
			name,
			...path
		], problem)
	};
	if (name.trim() === "") throw origin.fail([], "a server needs a name");
	const written = isMain ? parseWithShape(entryShape, file, [...table, name]) : {
		...translateClientEntry(raw),
		...added
	};
	const entry = normalizeEntry(written, origin, raw.inputs);
	if (entry.command === void 0 && entry.url === void 0) throw origin.fail([], `${quote(name)} needs a \`command\` or a \`url\``);
	checkOAuth(entry, origin);
	const variants = Object.entries(written.variants ?? {}).map(([variant, changes]) => {
		const fail = (path, problem) => origin.fail(String(path[0]) in changes ? [
			"variants",
			variant,
			...path
		] : path, problem);
		const variantOrigin = {
			...origin,
			fail
		};
		const variantEntry = normalizeEntry(applyVariant(written, changes), variantOrigin, raw.inputs);
		checkOAuth(variantEntry, variantOrigin);
		return [variant, {
			entry: variantEntry,
			origin: variantOrigin
		}];
	});
	return {
		entry,
		origin,
		raw,
		clientFiles: isMain ? [] : [file.path],
		variants: new Map(variants)
	};
}
function mergeEntries(first, second, isFirstOwn) {
	if (isFirstOwn && !namesServer(second.entry)) return first;
	const values = {
		...first.entry.env,
		...first.entry.headers
	};
	const isOpen = (key) => namesCredential(key) || isFirstOwn && LONE_VARIABLE.test(String(values[key]));
	const differences = listDifferences(first, second, isOpen);
	if (differences.length === 0) {
		const [env, headers] = ["env", "headers"].map((key) => {
			const [own = {}, other = {}] = [first.entry[key], second.entry[key]];
			return Object.keys(other).length > Object.keys(own).length ? other : own;
		});
		const variants = new Map([...second.variants, ...first.variants]);
		return {
			...first,
			entry: {
				...second.entry,
				...first.entry,
				env,
				headers
			},
			variants
		};
	}
	const { name, file, table } = first.raw;
	throw second.origin.fail([], `the server ${quote(name)} is also at ${describePlace(file, [...table, name])}, and the two differ in ${quoteAll(differences)}; make them the same, or rename one`);
}
function checkTables(file) {
	const wrong = SERVER_TABLES.find((table) => !isObject(file.content[table] ?? {}));
	if (wrong) throw failureAt(file, [wrong], `${quote(wrong)} must be an object of servers`);
	if (isObject(file.content.policy)) throw failureAt(file, ["policy"], "this `policy` would not apply, since only servers are taken from this file; use the file as the config, or copy its servers and its policy");
	if (findTables(file).length > 0) return;
	const holder = Object.entries(pickServerSettings(file)).find(([, value]) => holdsServer(value))?.[0];
	if (holder) throw failureAt(file, [holder], `servers must stand under one of ${quoteAll(SERVER_TABLES)}`);
}
function holdsServer(value) {
	return listEntries(value).some(([key, member]) => /^command$|url$/i.test(key) || holdsServer(member));
}
function isAddition({ value }) {
	return listEntries(value).every(([key]) => Object.hasOwn(ownFields, key));
}
function readEntries(files, wanted) {
	for (const file of files.clients) checkTables(file);
	const all = listRawEntries(files);
	const enabled = all.filter((raw) => !isDisabled(raw));
	const isWanted = ({ name }) => wanted.some((asked) => asked === name || asked === toFileName(name) || asked.startsWith(`${name}/`)) && !enabled.some((raw) => raw.name === name);
	const entries = new Map();
	const additions = all.filter((raw) => raw.file === files.main && isAddition(raw) && all.some(({ name, file }) => name === raw.name && file !== raw.file));
	for (const raw of [...enabled, ...all.filter(isWanted)].filter((one) => !additions.includes(one))) {
		const addition = additions.find(({ name }) => name === raw.name);
		const added = addition && parseWithShape(entryShape, addition.file, [...addition.table, addition.name]);
		const listed = readEntry(raw, raw.file === files.main, added);
		const clash = findNameClash(raw.name, entries.keys());
		if (clash) throw listed.origin.fail([], clash);
		const earlier = entries.get(raw.name);
		const merged = earlier ? mergeEntries(earlier, listed, earlier.raw.file === files.main) : listed;
		entries.set(raw.name, {
			...merged,
			clientFiles: [...earlier?.clientFiles ?? [], ...listed.clientFiles]
		});
	}
	return entries;
}
function listServerMentions({ external = [], policy = {} }) {
	return [
		...external.map((name, at) => [name, ["external", at]]),
		...Object.keys(policy.ceiling ?? {}).map((name) => [name, [
			"policy",
			"ceiling",
			name
		]]),
		...[
			"allow",
			"deny",
			"severity"
		].flatMap((list) => (policy[list] ?? []).map((entry, at) => {
			return ["rule" in entry && entry.rule === "unguarded-server" ? void 0 : entry.server, [
				"policy",
				list,
				at,
				"server"
			]];
		}))
	];
}
function compileMask(main, sources = []) {
	return sources.map((source, at) => {
		try {
			return new RegExp(source, "g");
		} catch (error) {
			throw failureAt(main, ["mask", at], `\`mask\` must hold regular expressions: ${quote(getErrorMessage(error), 200)}`);
		}
	});
}
function validateConfig(files, wanted, givenName) {
	const { main, clients } = files;
	const settings = parseWithShape(configShape, main);
	for (const [at, path] of listClientPaths(main).entries()) {
		if (clients.some((client) => client.path === path)) continue;
		throw failureAt(main, ["mcpServers", at], `${displayPath(path)} does not exist`);
	}
	const entries = readEntries(files, givenName === void 0 ? wanted : []);
	const variants = listVariants(entries);
	for (const [at, { name, origin }] of variants.entries()) {
		if (entries.has(name)) throw origin.fail([], `${quote(name)} names a server and a variant; rename one`);
		const clash = findNameClash(name, [...entries.keys(), ...variants.slice(0, at).map((other) => other.name)]);
		if (clash) throw origin.fail([], clash);
	}
	if (settings.mcpServers !== void 0 || givenName === "server") {
		const listed = listRawEntries(files).flatMap(({ name, value }) => [name, ...listEntries(own(value, "variants")).map(([variant]) => nameVariant(name, variant))]);
		const known = [...new Set(listed), ...givenName ? [givenName] : []];
		for (const [name, path] of listServerMentions(settings)) {
			if (name === void 0 || known.includes(name)) continue;
			throw failureAt(main, path, `there is no server ${quote(name)}; ${suggestName(name, known)}`);
		}
	}
	const policy = settings.policy && inheritLimits(settings.policy, variants);
	return {
		settings: {
			...settings,
			policy
		},
		entries,
		mask: compileMask(main, settings.mask)
	};
}
export { listDifferences as a, isDisabled as i, isAddition as n, readEntry as r, checkTables as t, validateConfig };
