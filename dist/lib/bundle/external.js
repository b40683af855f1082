import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { Ct as listFoldersAbove, U as describeLaunch, W as nameProgram, jr as namesCredential, m as fillKnownVariables, wt as pathWithin } from "./embedded.js";
// src/project/config/external.ts
function listFoldersUp(folder) {
	const folders = listFoldersAbove(folder);
	const rootAt = folders.findIndex((one) => existsSync(join(one, ".git")));
	return rootAt < 0 ? [folder] : folders.slice(0, rootAt + 1);
}
const RUNNERS = [
	{
		registry: "npm",
		start: /^(?:npx|pnpx|bunx|npm exec|npm x|bun x|pnpm dlx|yarn dlx)$/,
		switches: /^(?:-y|--yes|-q|--quiet|-s|--silent|--bun|--prefer-online|--ignore-scripts|--)$/,
		options: /^--loglevel$/,
		from: /^(?:-p|--package)$/,
		spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.+^~<>=*-]+))?$/
	},
	{
		registry: "pypi",
		start: /^(?:uvx|uv tool run|pipx run)$/,
		switches: /^(?:-q|--quiet|--isolated|--refresh|--no-cache|--no-config|--native-tls|--)$/,
		options: /^(?:-p|--python)$/,
		from: /^(?:--from|--spec)$/,
		spec: /^(\w[\w.-]*)(?:\[[\w,.-]+\])?(?:(?:@|==)([\w.!+*-]+)|[<>~!][\w.,<>=!~*]+)?$/
	},
	{
		registry: "go",
		start: /^go run$/,
		spec: /^(\w[\w-]*\.[\w./-]+)@([\w.+-]+)$/
	},
	{
		registry: "docker",
		start: /^(?:docker|podman)(?: container)? run$/,
		switches: /^(?:-[it]+|--interactive|--tty|--rm|--init|--read-only|-q|--quiet)$/,
		options: /^(?:-[eumpl]|--(?:env|name|pull|platform|user|memory|cpus|publish|label|cap-drop|security-opt))$/,
		spec: /^((?:[\w.-]+(?::\d+)?\/)*\w[\w.-]*)(?:[:@]([\w.:@-]+))?$/
	}
];
const OTHER_OPTIONS = /^(?:-[vwc]|--(?:with[\w-]*|[\w-]*index[\w-]*|registry|directory|project|volume|mount|network|env-file|workdir|entrypoint|add-host))$/;
const FILE_NAME = /\.(?:[cm]?[jt]s|py|whl|tgz|tar(?:\.gz)?|zip)$/;
function parsePackageCommand([program = "", ...rest]) {
	for (const length of [
		0,
		1,
		2
	]) {
		const runner = RUNNERS.find(({ start }) => start.test([nameProgram(program), ...rest.slice(0, length)].join(" ")));
		if (runner) return parseArguments(runner, rest.slice(length));
	}
}
function parseArguments(runner, words) {
	const packages = [];
	const settings = [];
	let plain = true;
	while (words[0]?.startsWith("-")) {
		const [flag = "", attached] = words.shift()?.split(/=(.*)/s) ?? [];
		const takeValue = () => attached ?? words.shift() ?? "";
		if (runner.from?.test(flag)) packages.push(takeValue());
		else if (runner.options?.test(flag)) settings.push(takeValue());
		else if (!runner.switches?.test(flag)) {
			plain = false;
			if (OTHER_OPTIONS.test(flag)) takeValue();
		}
	}
	const [first = "", ...args] = words;
	const spec = packages[0] ?? first;
	const [, name, version] = runner.spec.exec(spec) ?? [];
	if (name === void 0 || FILE_NAME.test(version ?? name)) return void 0;
	return {
		registry: runner.registry,
		name,
		version,
		spec,
		plain: plain && packages.length <= 1,
		args: [...settings, ...args],
		serverArgs: args,
		program: packages.length > 0 ? first : void 0
	};
}
const THIS_MACHINE = /(?:^|\/\/|[@.])(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|docker\.internal)(?:[:/]|$)/i;
const RUNTIME_VARIABLE = /^(?:PATH|HOME|NODE_(?:OPTIONS|PATH)|GO(?:FLAGS|PROXY)|DOCKER_HOST)$|^(?:npm_config_|YARN_|BUN_|UV_|PIPX?_|PYTHON(?:PATH|HOME)|LD_|DYLD_)/i;
const REGISTRY_SETTINGS = [
	".npmrc",
	".yarnrc.yml",
	"bunfig.toml"
];
function fileMatches(path, test) {
	try {
		return test(readFileSync(path, "utf8"));
	} catch {
		return existsSync(path);
	}
}
function dependsOn(folder, name) {
	return fileMatches(join(folder, "package.json"), (text) => text.includes(`"${name}"`));
}
function mayResolveLocally(name, folders) {
	return folders.some((folder) => existsSync(join(folder, "node_modules", name)) || dependsOn(folder, name) || REGISTRY_SETTINGS.some((file) => fileMatches(join(folder, file), (text) => /registry/i.test(text))));
}
function mayBeBuiltHere({ name, version = "" }) {
	if (version.includes("sha256:")) return false;
	return THIS_MACHINE.test(name) || /^(?:local|dev|test|ci)\b/.test(version) || !(name.includes("/") || /\d/.test(version));
}
function mayPointIntoCheckout(written, cwd, root) {
	const value = fillKnownVariables(written, cwd).replace(/^[\w-]+=/, "");
	if (value.includes("${") || THIS_MACHINE.test(value) || value.startsWith("file:")) return true;
	if (value === "" || /^\w+:\/\//.test(value)) return false;
	if (isAbsolute(value)) return pathWithin(root, value) !== void 0;
	return /^\.|[\\/]|\.[a-z]{2,6}$/i.test(value) || existsSync(resolve(cwd, value));
}
function isIndependent(listed, folder, options) {
	const entry = listed ?? {
		command: options.command?.[0],
		args: options.command?.slice(1),
		url: options.url
	};
	const { command, url, env } = describeLaunch(entry, options.env);
	if (!command) return url !== void 0;
	const fetched = parsePackageCommand(command);
	if (!fetched?.version || !fetched.plain || entry.envFile !== void 0) return false;
	const cwd = resolve(folder, fillKnownVariables(entry.cwd ?? ".", folder));
	const folders = listFoldersUp(cwd);
	if (fetched.registry === "npm" && mayResolveLocally(fetched.name, folders)) return false;
	if (fetched.registry === "docker" && mayBeBuiltHere(fetched)) return false;
	if (Object.keys(env).some((name) => RUNTIME_VARIABLE.test(name))) return false;
	const [program = ""] = command;
	const isCredential = (word, at) => word.startsWith("-") || word.includes("=") ? namesCredential(word.split("=")[0] ?? "") : /^-[\w-]+$/.test(fetched.args[at - 1] ?? "") && namesCredential(fetched.args[at - 1] ?? "");
	const values = [
		.../[\\/]/.test(program) ? [program] : [],
		...fetched.args.filter((word, at) => !isCredential(word, at)),
		...Object.entries(env).flatMap(([name, value]) => namesCredential(name) ? [] : [value])
	];
	const root = listFoldersUp(folder).at(-1) ?? folder;
	return !values.some((value) => mayPointIntoCheckout(value, cwd, root));
}
const EXACT_VERSION = {
	npm: /^[v=]?\d+\.\d+\.\d+/,
	pypi: /^\d[^*]*$/,
	go: /^v\d+\.\d+\.\d+|^[\da-f]{7,40}$/,
	docker: /\d+\.\d+\.\d+|sha256:/
};
const PLAIN_WORD = /^(?:exec|x|dlx|tool|container|run|-[a-z]{0,3}|--[a-z-]*)$/;
function writePinned([program = "", ...words], { registry, name, spec }) {
	const pinned = name + {
		npm: "@VERSION",
		pypi: `${/\[.*\]/.exec(spec)?.[0] ?? ""}==VERSION`,
		go: "@VERSION",
		docker: "@DIGEST"
	}[registry];
	const at = words.findIndex((word) => word.replace(/^-[\w-]+=/, "") === spec);
	const shown = words.map((word, index) => {
		if (index === at) return word.slice(0, -spec.length) + pinned;
		return index < at && PLAIN_WORD.test(word) ? word : "…";
	});
	return [nameProgram(program), ...shown].join(" ").replace(/…(?: …)+/g, "…");
}
function findUnpinned(entry, folder) {
	const { command = [] } = describeLaunch(entry);
	const fetched = parsePackageCommand(command);
	if (!fetched) return void 0;
	const { registry, name, version } = fetched;
	if (registry === "npm" && version === void 0 && listFoldersUp(folder).some((one) => dependsOn(one, name)) || EXACT_VERSION[registry].test(version ?? "")) return void 0;
	return {
		registry,
		name,
		command: writePinned(command, fetched)
	};
}
export { findUnpinned, isIndependent, mayBeBuiltHere, mayResolveLocally, parsePackageCommand };
