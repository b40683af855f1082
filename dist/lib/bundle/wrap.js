import { Ar as findPlaceholders, B as toFileName, Bn as codes, Ci as own, Di as findNodeAtLocation, Dn as createValueCheck, Dr as readSandbox, Dt as readText, Ei as applyEdits, Er as listSandboxes, Fr as mapSubschemas, Gn as toPlainText, Gr as LIST_NAMES, H as parseGiven, In as VERSION, J as unwrapGuard, Jn as SUBSCRIPTION_KEY, Kr as SECTION_NAMES, Ks as Failure, Mr as groupBy, O as DEFAULT_NAME, Oi as modify, Or as credentialsIn, Ot as replaceFile, Pr as remember, Rr as hasSignal, Si as matchMiscased, Sn as paramHeaders, Sr as UNSCRUBBED, St as displayPath, Ti as parsePointer, Tn as createCeilingCheck, Tr as isAppUri, Tt as readIfPresent, U as describeLaunch, Un as prose, Vn as join$1, Wn as say, Wr as KINDS, Xn as readRevision, Xr as computeDigest, Yn as buildEnvelope, Yr as canonical, Ys as getErrorMessage, Zr as duplicateKey, _ as listVariables, _i as isNumber, _r as listParameterNames, _t as Rejected, a as describesServer, an as findCeiling, bi as mapObject, bn as findDifferingLeaves, br as buildSkill, cn as findSunset, cr as rebuildResult, ct as TimedOut, d as LONE_VARIABLE, dn as policyShape, dr as buildItem, ei as enforceDepthOfText, er as parseSnapshot, et as listAll, f as VARIABLE, fi as visible, ft as resolveOptions, gi as formatJson, gn as toFindings, gr as listItemsWithKind, h as findBuiltIn, hi as finite, hr as getInputSchema, ht as findSecrets, ii as fitsGlob, in as describeCause, jr as namesCredential, ki as parseTree, kr as escapeRegExp, kt as stateFolder, li as quote, m as fillKnownVariables, mi as asList, mt as createServerRedactor, ni as sameJson, nn as withoutAllowed, nr as toSnapshot, o as listMainTargets, oi as clip, on as findCeilingBreaches, or as findPinnedResult, ot as Requests, pi as visibleJson, pr as digestManifest, pt as MARKED_TOKEN, qr as LIMITS, qs as describeError, ri as sha256, rn as hiddenText, rr as selectVariant, rt as createServerScrub, s as readConfig, sn as findDenial, ti as parseJson, tr as readSnapshotJson, tt as runSetup, u as today, ui as quoteAll, v as nameInputVariable, vi as isObject, vt as SessionExpired, wi as parseExact, wr as createAppItem, xi as mapScalars, xn as findHeaderFault, xr as findSkillSettings, yi as listEntries, yr as SKILL_FILE, yt as parseOutput, zn as code } from "./embedded.js";
import { createHmac, createPrivateKey, createPublicKey, createSecretKey, randomBytes, randomUUID, scryptSync, verify } from "node:crypto";
import { chmodSync, closeSync, existsSync, fchmodSync, fstatSync, mkdirSync, openSync, readFileSync, readSync, realpathSync, renameSync, statSync, truncateSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual, promisify } from "node:util";
import { n as tryLock, r as waitForLock, t as isSameFile } from "./lock.js";
import { hostname, userInfo } from "node:os";
import { t as git } from "./git.js";
// src/project/signed-launch.ts
const SECRET = "<secret>";
const digests = new Map();
function nameSecret({ value, bare }) {
	if (!bare) return SECRET;
	return remember(digests, value, () => `<scrypt:${scryptSync(value, "driftgate", 32).toString("hex")}>`);
}
function withoutSecrets({ command, url }) {
	const secrets = findSecrets({
		...resolveOptions("", {
			env: [],
			headers: []
		}),
		command,
		url
	});
	const conceal = (text) => {
		let rest = text.replace(VARIABLE, (written, name) => namesCredential(name) ? `\${${name}}` : written).replace(new RegExp(MARKED_TOKEN, "g"), SECRET);
		for (const secret of secrets.filter(({ value }) => !value.includes("${"))) {
			const spellings = [secret.value, encodeURIComponent(secret.value)].map(escapeRegExp).join("|");
			const end = secret.url === void 0 ? "(?![\\w-])" : "(?=@)";
			rest = rest.replace(new RegExp(`(?<![\\w-])(?:${spellings})${end}`, "g"), () => nameSecret(secret));
		}
		return rest;
	};
	return {
		command: command?.map(conceal),
		url: url && conceal(url)
	};
}
const SETTING = /^(?:true|false|[01]|https?:\/\/[\w.:-]+\/?|(?:\$\{\w+\}|\.{0,2}|~|[a-z]:)(?:[\\/][\w .-]{0,19})*)$/i;
function keepSettings(values) {
	const isPublic = (name, value) => LONE_VARIABLE.test(value) && !/:-[^}]/.test(value) || SETTING.test(value) && !namesCredential(name);
	const kept = Object.entries(values).map(([name, value]) => [name, isPublic(name, value) ? value : SECRET]);
	return kept.length > 0 ? Object.fromEntries(kept) : void 0;
}
function readLaunch(entry = {}) {
	const { env, headers, ...address } = describeLaunch(entry);
	const { cwd, envFile } = entry;
	const launch = {
		...withoutSecrets(address),
		cwd,
		envFile,
		env: keepSettings(env),
		headers: keepSettings(headers)
	};
	return Object.fromEntries(Object.entries(launch).filter(([, value]) => value !== void 0));
}
function hasCommandOrUrl({ command, url }) {
	return command !== void 0 || url !== void 0;
}
const useSlashes = (text) => text.replaceAll("\\", "/");
function listWords({ command = [], url = "" }) {
	return [url, ...command.map((word) => useSlashes(word).replace(/\.(?:exe|cmd)$/i, ""))];
}
function fitsTemplate(template, word, folder) {
	const pattern = template.split(VARIABLE).map((piece = "", at, pieces) => {
		if (at % 3 !== 1) return at % 3 === 0 ? escapeRegExp(piece) : "";
		const value = findBuiltIn(piece, folder) ?? (process.env[piece] || pieces[at + 1]);
		return value && piece !== "tmpDir" && !namesCredential(piece) ? escapeRegExp(useSlashes(value)) : ".*";
	});
	return new RegExp(`^${pattern.join("")}$`, "s").test(word);
}
function fitsCommand(signed, { command, url }, folder = "") {
	const given = describeLaunch({
		command: command?.[0],
		args: command?.slice(1),
		url
	});
	const templates = listWords(signed);
	const words = listWords(given);
	const concealed = listWords(withoutSecrets(given));
	const isSamePath = (template, at) => folder !== "" && at > 1 && useSlashes(resolve(folder, signed.cwd ?? "", template)) === words[at];
	const fits = (template, at) => isSamePath(template, at) || [words, concealed].some((form) => fitsTemplate(template, form[at] ?? "", folder));
	return words.length === templates.length && templates.every(fits);
}
// src/project/terms.ts
function withVariables(value, key = "") {
	if (Array.isArray(value)) return value.map((element) => withVariables(element, key));
	if (isObject(value)) return mapObject(value, withVariables);
	const isLiteral = (secret) => !/\$\{\w+\}/.test(secret);
	return credentialsIn(key, String(value)).some(isLiteral) || new RegExp(MARKED_TOKEN).test(String(value)) ? `\${${nameInputVariable(key)}}` : value;
}
function narrowPolicy(policy, name, manifest, main) {
	const keepOwn = (entries = [], other) => entries.filter(({ server = name }) => server === name || server === other).map((entry) => ({
		...entry,
		server: void 0
	}));
	const tools = new Set(manifest.tools.map((tool) => tool.name));
	const severity = policy.rules?.[hiddenText.id];
	return {
		deny: keepOwn(policy.deny),
		sunset: Object.fromEntries(Object.entries(policy.sunset ?? {}).filter(([tool]) => tools.has(tool))),
		ceiling: { [name]: findCeiling(policy, name) },
		allow: keepOwn(policy.allow, main).filter(({ rule }) => rule === hiddenText.id),
		rules: severity ? { [hiddenText.id]: severity } : {}
	};
}
function readTerms({ settings, targets }, name, manifest) {
	const { entry = {}, written, variant } = targets.find((target) => target.name === name) ?? {};
	const terms = {
		policy: narrowPolicy(settings.policy ?? {}, name, manifest, variant?.of),
		mask: settings.mask ?? [],
		setup: entry.setup && withVariables(entry.setup),
		resources: entry.resources,
		onDrift: entry.onDrift,
		launch: readLaunch(written?.entry)
	};
	return parseExact(formatJson(terms));
}
// src/project/signature.ts
const PAYLOAD_TYPE = "application/vnd.driftgate.snapshot+json";
const MAX_SIGNATURES = 16;
function signaturePath({ name, path }) {
	return join(dirname(path), `${toFileName(name)}.json.dsse`);
}
async function readKey(path, kind) {
	const pem = await readText(path);
	let key;
	try {
		key = kind === "private" ? createPrivateKey(pem) : createPublicKey(pem);
	} catch {
		throw new Failure(`${displayPath(path)} is not a ${kind} key in PEM form without a passphrase`);
	}
	if (key.asymmetricKeyType === "ed25519") return key;
	throw new Failure(`${displayPath(path)} is not an Ed25519 key; make one with \`openssl genpkey -algorithm ed25519\``);
}
function readKeys(paths, kind) {
	return Promise.all(paths.map((path) => readKey(path, kind)));
}
function digestPolicy(name, { policy, mask, setup = [] }) {
	return computeDigest({
		deny: (policy.deny ?? []).map(({ tool, reason = "" }) => canonical([tool, reason])).sort(),
		sunset: policy.sunset ?? {},
		ceiling: findCeiling(policy, name),
		mask,
		setup
	});
}
function encodeForSigning(payload) {
	return Buffer.concat([Buffer.from(`DSSEv1 39 ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
function decodeField(holder, field) {
	const encoded = own(holder, field);
	return Buffer.from(typeof encoded === "string" ? encoded : "", "base64");
}
function openEnvelope(text, source, keys) {
	const envelope = parseJson(text, source);
	const payload = decodeField(envelope, "payload");
	const message = encodeForSigning(payload);
	const signatures = asList(own(envelope, "signatures")).slice(0, MAX_SIGNATURES);
	const isGood = (one) => keys.some((key) => verify(null, message, key, decodeField(one, "sig")));
	if (own(envelope, "payloadType") !== PAYLOAD_TYPE || !signatures.some(isGood)) throw new Failure(`${source} holds no good signature by ${keys.length > 1 ? "any of these keys" : "this key"}`);
	return parseJson(payload.toString(), source);
}
function readPayload(payload, source, name) {
	const server = String(own(payload, "server"));
	if (server !== name && toFileName(server) !== name) throw new Failure(`${source} is a signature for another server: ${quote(server)}, not ${quote(name)}; check the URL and \`--server\``);
	const time = own(payload, "time");
	if (typeof time !== "string") throw new Failure(`${source} is from before version 3.0 and does not hold the snapshot; sign it again`);
	const terms = own(payload, "terms");
	if (!policyShape.safeParse(terms?.policy).success) throw new Failure(`${source} has a policy that this driftgate cannot read; upgrade driftgate`);
	const policy = {
		...terms.policy,
		ceiling: { [name]: findCeiling(terms.policy, server) }
	};
	return {
		manifest: readSnapshotJson(own(payload, "manifest") ?? null, source),
		terms: {
			...terms,
			policy
		},
		time
	};
}
function checkPayload(payload, subject) {
	const { config, name, path, manifest } = subject;
	const file = displayPath(signaturePath(subject));
	const changed = (what) => new Failure(`${what} changed after it was signed`);
	if (own(payload, "server") !== name) throw new Failure(`${file} is a signature for another server`);
	if (own(payload, "snapshot") !== computeDigest(toSnapshot(manifest))) throw changed(displayPath(path));
	if (own(payload, "policy") === void 0) return `${file} is from before version 2.0 and does not cover the policy; sign it again`;
	const terms = readTerms(config, name, manifest);
	const hasTime = own(payload, "time") !== void 0;
	const { setup } = hasTime ? terms : config.targets.find((target) => target.name === name)?.entry ?? {};
	if (own(payload, "policy") !== digestPolicy(name, {
		...terms,
		setup
	})) throw changed(`the policy for ${quote(name)}`);
	if (!hasTime) return `${file} is from before version 3.0 and does not cover the command or the time; sign it again`;
	const signed = own(payload, "terms");
	const now = {
		...terms,
		policy: {
			...terms.policy,
			deny: own(own(signed, "policy"), "deny")
		}
	};
	const [leaf] = findDifferingLeaves({
		before: signed,
		after: now
	});
	if (leaf) throw changed(`the ${quote(leaf.keys.filter((key) => key !== "launch").slice(0, 2).join("."))} of ${quote(name)}`);
}
async function checkSignature(subject, keys) {
	const file = displayPath(signaturePath(subject));
	const envelope = await readIfPresent(signaturePath(subject));
	if (envelope === void 0) throw new Failure(`${displayPath(subject.path)} is not signed: ${file} does not exist`);
	const payload = openEnvelope(envelope, file, keys);
	return {
		envelope,
		payload,
		warning: checkPayload(payload, subject)
	};
}
// src/guard/audit/chain.ts
const MAX_FIELD_LENGTH = 500;
const MAX_LONG_FIELD_LENGTH = 65536;
const LONG_FIELDS = [
	"definition",
	"pinnedDefinition",
	"changes"
];
const EMPTY_CHAIN = {
	seq: 0,
	hash: `sha256:${"0".repeat(64)}`
};
function hashRecord(body) {
	return `sha256:${sha256(JSON.stringify(body, Object.keys(body).sort()))}`;
}
function buildRecord(head, event, ...details) {
	const record = {
		formatVersion: 1,
		chain: head.chain ?? randomBytes(8).toString("hex"),
		seq: head.seq + 1,
		time: new Date().toISOString(),
		event
	};
	for (const fields of details) for (const name of Object.keys(fields)) {
		const value = fields[name];
		const maxLength = LONG_FIELDS.includes(name) ? MAX_LONG_FIELD_LENGTH : MAX_FIELD_LENGTH;
		if (value !== void 0) record[name] = typeof value === "string" ? clip(value, maxLength) : value;
	}
	record.prev = head.hash;
	record.hash = hashRecord(record);
	return record;
}
function formatRecord(record) {
	const line = JSON.stringify(record);
	return /[^ -"$-~]/.test(line) ? visibleJson(record, 0) : line;
}
function isFlat(object) {
	return Object.values(object).every((value) => typeof value === "number" ? Number.isFinite(value) : typeof value !== "object" || value === null);
}
function parseRecord(line) {
	let record;
	try {
		record = JSON.parse(line);
	} catch {
		return "incomplete";
	}
	if (!isObject(record) || !isFlat(record)) return "edited";
	const { hash: stated, ...body } = record;
	const { seq, prev } = body;
	return typeof seq === "number" && typeof prev === "string" && stated === hashRecord(body) ? record : "edited";
}
function startsLikeRecord(text) {
	return "{\"formatVersion\":".startsWith(text.slice(0, 17));
}
// src/guard/audit/log.ts
const MAX_UNREAD_BYTES = 8 * 2 ** 20;
const KEY_BYTES = 32;
function findKeyPath(log) {
	return `${log}.key`;
}
function readOrCreateKey(log) {
	const path = findKeyPath(log);
	if (!existsSync(path)) {
		const draft = `${path}.${randomBytes(6).toString("hex")}.tmp`;
		writeFileSync(draft, `${randomBytes(KEY_BYTES).toString("hex")}\n`, {
			mode: 384,
			flag: "wx",
			flush: true
		});
		renameSync(draft, path);
	}
	const key = Buffer.from(readFileSync(path, "utf8").trim(), "hex");
	if (key.length !== KEY_BYTES) throw new Error(`its key ${path} is damaged; delete that file to get a new key`);
	chmodSync(path, 384);
	return key;
}
function createKeyedDigest(key) {
	const secret = createSecretKey(key);
	return (text) => `hmac-sha256:${createHmac("sha256", secret).update(text).digest("hex")}`;
}
const TAIL_BYTES = 2 ** 20;
var DamagedLog = class extends Failure {};
var LogFile = class LogFile {
	path;
	fd;
	lock;
	head = EMPTY_CHAIN;
	size;
	opened;
	constructor(path, fd, lock) {
		this.path = path;
		this.fd = fd;
		this.lock = lock;
		this.opened = fstatSync(fd);
		this.size = this.opened.size;
		this.resume();
	}
	static claim(path) {
		mkdirSync(dirname(path), {
			recursive: true,
			mode: 448
		});
		const fd = openSync(path, "a+", 384);
		let lock;
		let file;
		try {
			if (!fstatSync(fd).isFile()) throw new Error("it is not a regular file");
			lock = tryLock(realpathSync(path));
			file = lock && new LogFile(path, fd, lock);
			return file;
		} finally {
			if (!file) {
				lock?.release();
				closeSync(fd);
			}
		}
	}
	findInterference() {
		const now = statSync(this.path, { throwIfNoEntry: false });
		if (!now || !isSameFile(now, this.opened)) return fstatSync(this.fd).nlink === 0 ? "deleted" : "moved";
		if (now.size === this.size) return void 0;
		return now.size < this.size ? "truncated" : "appended to";
	}
	append(event, ...details) {
		const record = buildRecord(this.head, event, ...details);
		this.write(`${formatRecord(record)}\n`);
		this.head = record;
	}
	close() {
		this.lock.release();
		closeSync(this.fd);
	}
	write(text) {
		const bytes = Buffer.byteLength(text);
		if (writeSync(this.fd, text) < bytes) {
			truncateSync(this.path, this.size);
			throw new Error("there is no room for it");
		}
		this.size += bytes;
	}
	resume() {
		const tail = Buffer.alloc(Math.min(this.size, TAIL_BYTES));
		readSync(this.fd, tail, 0, tail.length, this.size - tail.length);
		const end = tail.lastIndexOf("\n") + 1;
		const piece = tail.subarray(end);
		const incomplete = piece.length > 0 && parseRecord(piece.toString()) === "incomplete";
		const lastLine = (incomplete ? tail.subarray(0, end) : tail).toString().trim().split("\n").at(-1);
		const last = lastLine ? parseRecord(lastLine) : void 0;
		if (typeof last === "string" || !last && incomplete && !startsLikeRecord(piece.toString())) throw new DamagedLog(`${this.path} does not end in an intact audit record; see \`driftgate audit verify\`, and move the file away`);
		this.head = last ?? EMPTY_CHAIN;
		fchmodSync(this.fd, 384);
		if (incomplete) {
			this.size -= piece.length;
			truncateSync(this.path, this.size);
			this.append("recovered", {
				droppedBytes: piece.length,
				dropped: `sha256:${sha256(piece)}`
			});
		} else if (piece.length > 0) this.write("\n");
	}
};
const MAX_LOCK_ATTEMPTS = 80;
const MAX_DEFAULT_LOGS = 100;
var AuditLog = class AuditLog {
	server;
	paths;
	warn;
	file;
	closed = false;
	digest;
	gap;
	constructor(server, paths, warn) {
		this.server = server;
		this.paths = paths;
		this.warn = warn;
	}
	static async open(server, path, warn) {
		const defaults = Array.from({ length: MAX_DEFAULT_LOGS }, (_, at) => join(stateFolder(), `${toFileName(server)}${at === 0 ? "" : `+${at + 1}`}.jsonl`));
		const log = new AuditLog(server, path ? [path] : defaults, warn);
		for (let attempt = 0; attempt < MAX_LOCK_ATTEMPTS; attempt++) {
			if (log.claimFirstFree()) return log;
			await setTimeout(25 + Math.random() * 50);
		}
		throw log.taken();
	}
	get path() {
		return this.file?.path;
	}
	append(event, ...details) {
		try {
			this.ensureOpen().append(event, { server: this.server }, ...details);
		} finally {
			if (this.closed) this.release();
		}
	}
	close() {
		this.closed = true;
		this.release();
	}
	release() {
		this.file?.close();
		this.file = void 0;
	}
	ensureOpen() {
		const cause = this.file?.findInterference();
		if (this.file && cause) {
			this.warn(`the audit log ${this.file.path} was ${cause} by another program, and is opened again`);
			this.gap ??= {
				cause,
				head: this.file.head
			};
			this.release();
		}
		const file = this.file ?? this.claimFirstFree();
		if (!file) throw this.taken();
		if (this.gap) {
			const { cause, head } = this.gap;
			file.append("reopened", {
				server: this.server,
				cause,
				lastSeq: head.seq,
				lastHash: head.hash
			});
			this.gap = void 0;
		}
		return file;
	}
	claimFirstFree() {
		for (const path of this.paths) {
			const vanished = !this.gap && existsSync(findKeyPath(path)) && !existsSync(path);
			let file;
			try {
				file = this.claim(path);
				if (!file) continue;
				this.digest = createKeyedDigest(readOrCreateKey(path));
				this.file = file;
			} catch (error) {
				file?.close();
				if (error instanceof Failure) throw error;
				throw new Failure(`the audit log ${path} cannot be written: ${getErrorMessage(error)}`);
			}
			if (vanished) this.warn(`the audit log ${path} was moved or deleted since the last run; a new one begins`);
			if (file.lock.abandoned > 0) this.warn(`the lock that a dead guard left on ${path} was cleared`);
			return file;
		}
	}
	claim(path) {
		try {
			return LogFile.claim(path);
		} catch (error) {
			if (!(error instanceof DamagedLog && this.gap)) throw error;
			const aside = `${path}.damaged-${Date.now()}`;
			renameSync(path, aside);
			this.warn(`the audit log no longer ends in an intact record, and was moved to ${aside}`);
			return LogFile.claim(path);
		}
	}
	taken() {
		const where = this.paths.length === 1 ? this.paths[0] : `in ${stateFolder()}`;
		return new Failure(`another guard is writing the audit log ${where}; give each guard an \`--audit\` file of its own`);
	}
};
function createSinkLog(server, sink) {
	let head = EMPTY_CHAIN;
	return {
		digest: createKeyedDigest(randomBytes(KEY_BYTES)),
		append(event, ...details) {
			const record = buildRecord(head, event, { server }, ...details);
			const next = {
				seq: record.seq,
				hash: record.hash,
				chain: record.chain
			};
			const written = sink(record);
			head = next;
			return written;
		},
		close() {}
	};
}
async function openLog(server, destination, stderr, warn) {
	if (typeof destination === "function") return createSinkLog(server, destination);
	if (destination !== "-") return AuditLog.open(server, destination && resolve(destination), warn);
	return createSinkLog(server, (record) => {
		if (stderr.writableLength >= MAX_UNREAD_BYTES) throw new Error("nobody reads the standard error");
		return promisify(stderr.write.bind(stderr, `${formatRecord(record)}\n`, "utf8"))();
	});
}
// src/guard/pins.ts
const MAX_KNOWN_LISTS = 4;
const APP_KEYS = ["ui", "ui/resourceUri"];
function removeApp({ _meta: meta, ...tool }) {
	const visibility = own(own(meta, "ui"), "visibility") ?? ["model"];
	const kept = listEntries(meta).filter(([key]) => !APP_KEYS.includes(key));
	if (kept.length === listEntries(meta).length || !asList(visibility).includes("model")) return [];
	return [kept.length > 0 ? {
		...tool,
		_meta: Object.fromEntries(kept)
	} : tool];
}
function moveReferences(schema) {
	if (!isObject(schema) || /^[^#]/.test(String(own(schema, "$id") ?? ""))) return schema;
	return mapObject(schema, (value, keyword) => keyword === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, "#/properties/result") : mapSubschemas(keyword, value, moveReferences) ?? value);
}
function wrapOutput(tool) {
	const { outputSchema: schema } = tool;
	if (!isObject(schema) || schema.type === "object") return [];
	const dialect = schema.$schema === void 0 ? {} : { $schema: schema.$schema };
	const properties = { result: moveReferences(schema) };
	return [{
		...tool,
		outputSchema: {
			...dialect,
			type: "object",
			properties,
			required: ["result"]
		}
	}];
}
function listForms({ definition }, legacy) {
	if (!isObject(definition)) return [];
	const wrapped = legacy ? wrapOutput(definition) : [];
	return [...wrapped, ...[definition, ...wrapped].flatMap(removeApp)].map((form) => buildItem(form, UNSCRUBBED, "the snapshot"));
}
function restoreMasked(pinned, normalized, raw) {
	if (Array.isArray(pinned)) return pinned.map((element, at) => restoreMasked(element, asList(normalized)[at], asList(raw)[at]));
	if (isObject(pinned)) return mapObject(pinned, (member, key) => restoreMasked(member, own(normalized, key), own(raw, key)));
	return typeof pinned === "string" && pinned.includes("<masked>") && pinned === normalized && raw !== void 0 ? raw : pinned;
}
function haveSameEntries(a, b) {
	return a.length === b.length && a.every((entry, at) => entry === b[at] || isDeepStrictEqual(entry, b[at]));
}
function findCounterpart({ live, pins }) {
	const describeForm = ({ definition }) => `${own(own(definition, "outputSchema"), "type")} ${APP_KEYS.map((key) => own(own(definition, "_meta"), key) === void 0)}`;
	return pins.find((pin) => describeForm(pin) === describeForm(live)) ?? pins[0];
}
function requiresUnknownParameter(live, pin) {
	const schema = getInputSchema(live);
	const known = listParameterNames(pin);
	const hasDefault = (name) => own(own(own(schema, "properties"), name), "default") !== void 0;
	return asList(own(schema, "required")).map(String).some((name) => listParameterNames(live).includes(name) && !known.includes(name) && !hasDefault(name));
}
var Pins = class {
	manifest;
	options;
	scrub;
	byName;
	equivalent = new Map();
	known = new Map();
	constructor(manifest, options) {
		this.manifest = manifest;
		this.options = options;
		this.scrub = options.scrub;
		this.byName = groupBy(listItemsWithKind({
			...manifest,
			catalogue: []
		}), ([kind, { name }]) => `${kind} ${name}`);
	}
	find(kind, name) {
		return this.findAll(kind, name)[0];
	}
	compareList(list, entries, params) {
		const legacy = readRevision(params) === void 0;
		const known = this.known.get(list) ?? [];
		const same = known.find((one) => one.legacy === legacy && haveSameEntries(one.entries, entries));
		if (same) {
			same.entries = entries;
			return same.comparison;
		}
		const comparison = this.compareEntries(list, entries, legacy);
		this.known.set(list, [{
			entries,
			legacy,
			comparison
		}, ...known].slice(0, MAX_KNOWN_LISTS));
		return comparison;
	}
	async compareInstructions(instructions) {
		const accepted = own(this.manifest.server.definition, "instructions");
		const build = (scrub, text = instructions) => ({
			...buildItem({ instructions: text }, scrub, "the instructions"),
			name: this.options.server
		});
		const pins = accepted === void 0 ? [] : [build(UNSCRUBBED, accepted)];
		const candidate = await this.findCandidate("server", { instructions }, build, () => pins);
		return this.conclude(candidate, this.options.keepsDrift ? pins[0] : void 0);
	}
	async compareApp(uri, resource) {
		const build = (scrub) => createAppItem(this.scrub.redact(uri), readSandbox(resource, scrub) ?? {});
		const listPins = ({ name }) => this.findAll("app", name).flatMap((pin) => listSandboxes(pin).map((sandbox) => createAppItem(name, sandbox)));
		const candidate = await this.findCandidate("app", resource, build, listPins);
		const { live, match } = candidate;
		const pin = this.find("app", live.name);
		const asksForNothing = pin ? readSandbox(resource, this.scrub) === void 0 : listEntries(live.definition).every(([key]) => key === "prefersBorder");
		return {
			...this.conclude({
				...candidate,
				match: asksForNothing ? live : match
			}),
			pin
		};
	}
	async compareResult(method, params, answer) {
		const pin = findPinnedResult(this.manifest, method, params);
		if (!pin) return void 0;
		const build = (scrub) => rebuildResult(pin, answer, scrub);
		return this.conclude(await this.findCandidate("result", answer, build, () => [pin]));
	}
	async compareSkill(entry, define) {
		const build = (scrub) => buildItem(define(scrub), UNSCRUBBED, "a skill");
		return this.conclude(await this.findCandidate("skill", entry, build, ({ name }) => this.findAll("skill", name)));
	}
	findAll(kind, name) {
		return (this.byName.get(`${kind} ${name}`) ?? []).map(([, pin]) => pin);
	}
	needsPin(list, entry) {
		const { kind, nameField, selectedBy } = KINDS[list];
		if (!selectedBy) return true;
		const name = String(own(entry, nameField));
		return this.options.patterns[selectedBy].some((pattern) => fitsGlob(pattern, name)) || this.manifest[list].length > 0 && this.find(kind, this.scrub.redact(name)) !== void 0;
	}
	async compareEntries(list, entries, legacy) {
		const { kind } = KINDS[list];
		const listPins = ({ name }) => {
			const pins = this.findAll(kind, name);
			return kind === "tool" ? [...pins, ...pins.flatMap((pin) => listForms(pin, legacy))] : pins;
		};
		const candidates = [];
		for (const entry of entries.filter((one) => this.needsPin(list, one))) candidates.push(await this.findCandidate(kind, entry, (scrub) => buildItem(entry, scrub, "the list", list), listPins));
		const kept = kind === "tool" && this.options.keepsDrift ? await this.findTolerableDrift(candidates) : void 0;
		const compared = new Map(candidates.map((one) => [one.entry, this.conclude(one, kept?.get(one.live.name))]));
		const byName = new Map();
		for (const item of compared.values()) if (byName.get(item.name)?.passes !== false) byName.set(item.name, item);
		return {
			items: entries.map((entry) => compared.get(entry)),
			byName
		};
	}
	async findTolerableDrift(candidates) {
		const kept = new Map();
		for (const [name, [only, twin]] of groupBy(candidates, ({ live }) => live.name)) {
			const pin = only && !twin && !only.match ? findCounterpart(only) : void 0;
			if (pin && only && !requiresUnknownParameter(only.live, pin)) kept.set(name, pin);
		}
		if (kept.size === 0) return kept;
		const { compareManifests } = await import("./embedded.js").then((n) => n.qt);
		const before = {
			...this.manifest,
			tools: this.manifest.tools.map((pin) => kept.get(pin.name) ?? pin)
		};
		const after = {
			...this.manifest,
			tools: candidates.map(({ live }) => live)
		};
		for (const finding of compareManifests(this.options.server, before, after).findings) {
			const breaks = finding.impact === "breaks" && finding.part !== "input";
			if (finding.kind === "tool" && (breaks || hasSignal(finding))) kept.delete(finding.name);
		}
		return kept;
	}
	async findCandidate(kind, entry, build, listPins) {
		const live = build(this.scrub);
		const pins = listPins(live);
		return {
			kind,
			entry,
			build,
			live,
			pins,
			match: await this.findMatch(kind, live, pins)
		};
	}
	async findMatch(kind, live, pins) {
		const same = pins.find(({ digest }) => digest === live.digest);
		if (same || pins.length === 0) return same;
		const { isEquivalent } = await import("./embedded.js").then((n) => n.Jt);
		if (this.equivalent.size > LIMITS.items) this.equivalent.clear();
		return pins.find((pin) => remember(this.equivalent, `${kind} ${pin.digest} ${live.digest}`, () => isEquivalent(kind, pin, live)));
	}
	conclude({ kind, entry, build, live, pins, match }, standIn) {
		const drift = match ? void 0 : build(this.options.scrubAll).definition;
		const seen = {
			kind,
			name: live.name,
			live: live.digest,
			entry,
			drift
		};
		const pin = match ?? standIn;
		if (!pin) return {
			...seen,
			pin: pins[0],
			passes: false
		};
		const definition = this.scrub.restore(pin.definition, entry);
		const accepted = sameJson(definition, pin.definition) ? pin : {
			...pin,
			definition
		};
		if (pin.digest === live.digest) return {
			...seen,
			pin,
			passes: true,
			accepted
		};
		const replacement = restoreMasked(definition, this.scrub.restore(live.definition, entry), entry);
		const served = match ? void 0 : {
			...live,
			definition: entry
		};
		return {
			...seen,
			pin,
			passes: true,
			accepted,
			replacement,
			served
		};
	}
};
// src/guard/policy.ts
function findHiddenText(server, manifest, policy, today) {
	const inspected = {
		server,
		manifest: {
			...manifest,
			catalogue: []
		},
		policy,
		today,
		external: false
	};
	const findings = withoutAllowed(toFindings(hiddenText, inspected, hiddenText.check?.(inspected) ?? []), policy);
	return new Set(findings.filter(({ severity }) => severity !== "low").map(({ kind, name }) => `${kind} ${name}`));
}
function findToolBan(tool, policy, { server, day }) {
	const sunset = findSunset(policy, tool.name, day);
	if (sunset?.past) return {
		kind: "past-sunset",
		date: sunset.date
	};
	const [breach] = findCeilingBreaches(findCeiling(policy, server), tool);
	return breach && {
		kind: "outside-ceiling",
		breach
	};
}
function findHeaderBan(tool, params) {
	const problem = readRevision(params) === void 0 ? void 0 : findHeaderFault(getInputSchema(tool));
	return problem === void 0 ? void 0 : {
		kind: "invalid-header",
		problem
	};
}
function findParameter(tool, error) {
	const [key] = "pointer" in error ? parsePointer(error.pointer) : [];
	return listParameterNames(tool).find((name) => name === key);
}
function createAccessPolicy(options) {
	const { policies, server } = options;
	const toolBans = new Map();
	const checks = new WeakMap();
	const compile = (tool) => {
		const caps = policies.map((policy) => own(findCeiling(policy, server).arguments, tool.name));
		const compiled = {
			schema: createValueCheck(getInputSchema(tool) ?? {}),
			capped: caps.flatMap((cap) => cap === void 0 ? [] : createCeilingCheck(cap))
		};
		checks.set(tool, compiled);
		return compiled;
	};
	const findShutOff = (tool) => {
		const denial = policies.map((policy) => tool === void 0 ? policy.deny?.find((entry) => entry.tool === "*") : findDenial(policy, server, tool)).find(Boolean);
		if (denial) return {
			kind: "denied",
			reason: denial.reason
		};
		return options.isUnsigned ? { kind: "unsigned-command" } : void 0;
	};
	const findTextBan = (kind, { name }) => options.hidden.has(`${kind} ${name}`) ? { kind: "hidden-text" } : void 0;
	const findLastingBan = (tool) => findShutOff(tool.name) ?? policies.map((policy) => findToolBan(tool, policy, options)).find(Boolean) ?? findTextBan("tool", tool);
	return {
		findShutOff,
		findBan(kind, pin, params) {
			if (kind !== "tool") return findShutOff() ?? findTextBan(kind, pin);
			return remember(toolBans, pin.digest, () => findLastingBan(pin)) ?? (options.overHttp ? findHeaderBan(pin, params) : void 0);
		},
		checkArguments(tool, input, served) {
			if (!isObject(input)) return { kind: "arguments-not-an-object" };
			const { schema, capped } = checks.get(tool) ?? compile(tool);
			const invalid = schema(input);
			if (invalid) return {
				kind: "invalid-arguments",
				error: invalid,
				parameter: findParameter(tool, invalid)
			};
			const excess = capped.map((check) => check(input)).find(Boolean);
			if (excess) return {
				kind: "arguments-over-ceiling",
				error: excess,
				parameter: findParameter(tool, excess)
			};
			return served && (checks.get(served) ?? compile(served)).schema(input) ? { kind: "not-as-served" } : void 0;
		}
	};
}
// src/guard/variables.ts
function matchTemplate(written, filled) {
	if (written === void 0 || filled === void 0) return [];
	const pieces = written.split(VARIABLE);
	const pattern = pieces.map((piece, at) => [
		escapeRegExp(piece ?? ""),
		"(.*?)",
		""
	][at % 3]).join("");
	return (new RegExp(`^${pattern}$`, "s").exec(filled)?.slice(1) ?? []).flatMap((value, at) => {
		const [name = "", fallback] = pieces.slice(3 * at + 1);
		return value === fallback || findBuiltIn(name, "") !== void 0 ? [] : [[name, value]];
	});
}
function matchLaunch({ command = [], url }, server) {
	return [...command.flatMap((word, at) => matchTemplate(word, server.command?.at(at - command.length))), ...matchTemplate(url, server.url)];
}
function addVariables(server, names) {
	const found = names.flatMap((name) => {
		const value = process.env[name];
		return value && !Object.hasOwn(server.env, name) ? [[name, value]] : [];
	});
	return {
		...server,
		variables: {
			...Object.fromEntries(found),
			...server.variables
		}
	};
}
// src/guard/controls.ts
const CAPABILITIES = [
	"tools",
	"prompts",
	"resources"
];
const POLL_MS = 250;
const DAY_MS = 864e5;
const RETRY_MS = 1e4;
function isUnsigned({ settings, target: { written } }, { launch = {} }, server) {
	if (settings.key.length === 0 || !hasCommandOrUrl(launch)) return false;
	if (describesServer(settings)) return !fitsCommand(launch, server, written?.origin.folder);
	return hasCommandOrUrl(server) && !isDeepStrictEqual(launch, readLaunch(written?.entry));
}
function listPinnedVariables(manifest) {
	const texts = listItemsWithKind(manifest).map(([, { name, definition }]) => [name, definition]);
	return [...findPlaceholders(texts)].flatMap((one) => /^<secret:(.*)>$/.exec(one)?.[1]?.split("|") ?? []);
}
function stampFile(path) {
	try {
		const stats = statSync(path, { throwIfNoEntry: false });
		return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "absent";
	} catch {
		return "unreadable";
	}
}
function describeView({ pins: { manifest, scrub }, policy }, capability) {
	const items = SECTION_NAMES.filter((section) => KINDS[section].capability === capability).flatMap((section) => manifest[section].filter((item) => !policy.findBan(KINDS[section].kind, item)));
	const pinned = items.length > 0 ? [scrub.mask.map(String), ...items.map(({ name, digest }) => [name, digest])] : [];
	return [policy.findShutOff() !== void 0, ...pinned];
}
function takeDigests({ manifest, terms, time }) {
	return {
		snapshot: digestManifest(manifest),
		config: computeDigest(terms),
		signed: time
	};
}
var LiveControls = class {
	guarded;
	server;
	source;
	accepted;
	journal;
	current;
	listeners = new Set();
	config;
	stamp;
	reloading;
	timer = setInterval(() => this.refresh(), POLL_MS).unref();
	problems = new Map();
	warned = new Set();
	constructor(guarded, server, source, accepted, journal) {
		this.guarded = guarded;
		this.server = server;
		this.source = source;
		this.accepted = accepted;
		this.journal = journal;
		this.config = guarded.config;
		this.current = {
			pins: this.buildPins(),
			policy: this.buildPolicy()
		};
	}
	async recordStart({ previous, problem }) {
		const { observe, pins, key } = this.guarded.settings;
		this.journal.record("start", {
			version: VERSION,
			mode: observe ? "observe" : "enforce",
			onDrift: this.onDrift,
			source: pins ? "url" : key.length > 0 ? "signed-file" : "file",
			...takeDigests(this.accepted),
			changes: await this.describeChanges(previous)
		});
		this.noteProblem("snapshot", problem);
	}
	async refresh() {
		while (this.reloading) await this.reloading;
		const stamp = `${Math.floor(Date.now() / (this.problems.size > 0 ? RETRY_MS : DAY_MS))} ${this.source.countFetches?.()} ${this.listPaths().map(stampFile)}`;
		if (stamp === this.stamp) return this.current;
		this.stamp = stamp;
		this.reloading = this.reload().finally(() => {
			this.reloading = void 0;
		});
		await this.reloading;
		return this.current;
	}
	stopWatching() {
		clearInterval(this.timer);
		this.source.close?.();
	}
	get onDrift() {
		return this.guarded.settings.onDrift ?? this.accepted.terms.onDrift ?? "refuse";
	}
	get watchesConfig() {
		return this.guarded.settings.pins === void 0 || this.guarded.config.fileSet.main !== void 0;
	}
	listPaths() {
		const { path, fileSet } = this.config;
		return [...this.watchesConfig ? [path, ...fileSet.clients.map((client) => client.path)] : [], ...this.source.paths];
	}
	warnOnce(message) {
		if (!this.warned.has(message)) this.journal.warn(message);
		this.warned.add(message);
	}
	buildPins() {
		const { manifest, terms } = this.accepted;
		const server = addVariables(this.server, listPinnedVariables(manifest));
		const settings = {
			path: this.config.path,
			mask: terms.mask.map((source) => new RegExp(source, "g"))
		};
		return new Pins(manifest, {
			server: this.guarded.target.name,
			patterns: { resources: terms.resources ?? [] },
			scrub: createServerScrub(server, settings, manifest),
			scrubAll: createServerScrub(server, settings),
			keepsDrift: this.onDrift === "pin"
		});
	}
	buildPolicy() {
		const { manifest, terms, warning } = this.accepted;
		const server = this.guarded.target.name;
		const day = today();
		const hidden = findHiddenText(server, manifest, terms.policy, day);
		if (warning) this.warnOnce(warning);
		for (const item of hidden) this.warnOnce(`${quote(item)} violates \`hidden-text\`; \`driftgate check\` shows where`);
		return createAccessPolicy({
			server,
			policies: [terms.policy, readTerms(this.config, server, manifest).policy],
			hidden,
			isUnsigned: isUnsigned(this.guarded, terms, this.server),
			day,
			overHttp: this.server.url !== void 0
		});
	}
	async readConfig() {
		const config = await readConfig(this.guarded.settings);
		if (this.config.fileSet.main && !config.fileSet.main) throw new Failure(`${config.path} does not exist`);
		const pickFixedKeys = ({ targets }) => ({
			...targets[0]?.entry,
			onDrift: null,
			resources: null
		});
		if (!sameJson(pickFixedKeys(config), pickFixedKeys(this.config))) this.journal.warn("the server's entry has changed; how the server is reached changes only with a restart");
		this.config = config;
	}
	noteProblem(file, reason) {
		if (reason === void 0) this.problems.delete(file);
		if (reason === void 0 || this.problems.get(file) === reason) return;
		this.problems.set(file, reason);
		this.journal.warn(`the old ${file} stays in force: ${reason}`);
		this.journal.record("reload-failed", {
			file,
			reason
		});
	}
	async describeChanges(before) {
		if (!before || before === this.accepted) return void 0;
		return (await import("./changes.js")).describeChanges(this.guarded.target.name, before, this.accepted) || void 0;
	}
	async reload() {
		if (this.watchesConfig) this.noteProblem("config", await this.readConfig().then(() => void 0, describeError));
		const before = {
			...this.current,
			accepted: this.accepted
		};
		const { accepted, problem } = await this.source.load(this.config, this.accepted);
		this.noteProblem("snapshot", problem);
		this.accepted = accepted;
		const samePins = accepted.manifest === before.pins.manifest && isDeepStrictEqual(accepted.terms, before.accepted.terms);
		this.current = {
			pins: samePins ? before.pins : this.buildPins(),
			policy: this.buildPolicy()
		};
		const digests = takeDigests(accepted);
		if (!isDeepStrictEqual(digests, takeDigests(before.accepted))) {
			this.journal.warn("the new snapshot or config is now in force");
			this.journal.record("reloaded", {
				...digests,
				changes: await this.describeChanges(before.accepted)
			});
		}
		for (const capability of CAPABILITIES) {
			if (sameJson(describeView(before, capability), describeView(this.current, capability))) continue;
			for (const listener of this.listeners) listener(capability);
		}
	}
};
// src/guard/json-text.ts
const slice = (text, { offset, length }) => text.slice(offset, offset + length);
function findNode(text, path) {
	const tree = parseTree(text);
	return tree && findNodeAtLocation(tree, path);
}
function splitArray(text) {
	return (findNode(text, [])?.children ?? []).map((element) => slice(text, element));
}
function setMember(text, path, value) {
	return applyEdits(text, modify(text, path, value, {}));
}
function rewriteArray(text, path, rewrite) {
	const array = findNode(text, path);
	if (!array) return text;
	const elements = (array.children ?? []).flatMap((element, at) => rewrite(slice(text, element), at) ?? []);
	return applyEdits(text, [{
		offset: array.offset,
		length: array.length,
		content: `[${elements.join(",")}]`
	}]);
}
function cutBelow(text, levels) {
	const kept = [];
	let depth = 0;
	let from = 0;
	let inString = false;
	for (let at = 0; at < text.length; at++) {
		const character = text[at];
		if (character === "\"") inString = !inString;
		else if (inString) at += character === "\\" ? 1 : 0;
		else if ((character === "{" || character === "[") && ++depth === levels + 1) kept.push(text.slice(from, at), "null");
		else if ((character === "}" || character === "]") && depth-- === levels + 1) from = at + 1;
	}
	return kept.join("") + (depth > levels ? "" : text.slice(from));
}
function replaceNonFinite(text) {
	let inString = false;
	return text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
		if (token === "\"") inString = !inString;
		return inString || token === "\"" ? token : "null";
	});
}
// src/guard/framing.ts
const INTERNAL_ERROR = -32603;
const ENVELOPE_LEVELS = 4;
function listMiscasedKeys(holder, findTwin) {
	return findTwin && isObject(holder) ? Object.keys(holder).filter((key) => findTwin(key) !== void 0) : [];
}
const REQUEST_KEYS = matchMiscased([
	"jsonrpc",
	"id",
	"method",
	"params"
]);
const CALL_KEYS = matchMiscased(["name", "arguments"]);
const CHECKED_PARAMS = new Map([
	["tools/call", CALL_KEYS],
	["prompts/get", CALL_KEYS],
	["resources/read", matchMiscased(["uri"])],
	["resources/directory/read", matchMiscased(["uri"])]
]);
const ANSWER_KEYS = matchMiscased([
	"jsonrpc",
	"id",
	"method",
	"result"
]);
const FILTERED_KEYS = matchMiscased([
	...LIST_NAMES,
	"instructions",
	"contents",
	"messages",
	"skills",
	"skill"
]);
const toOneLine = (text) => text.replace(/[\r\n]/g, " ");
function keepIfUnambiguous(value, text) {
	if (formatJson(value) === text) return text;
	return duplicateKey(text) ? void 0 : toOneLine(text);
}
function omit(holder, keys) {
	const kept = { ...holder };
	for (const key of keys) delete kept[key];
	return kept;
}
function disambiguate(value, text) {
	const miscased = listMiscasedKeys(value, ANSWER_KEYS);
	return miscased.length === 0 && keepIfUnambiguous(value, text) || formatJson(omit(value, miscased));
}
function dropMiscasedLists(result, text) {
	const miscased = listMiscasedKeys(result, FILTERED_KEYS);
	if (miscased.length === 0) return text;
	const answer = parseExact(text);
	return formatJson({
		...answer,
		result: omit(answer.result, miscased)
	});
}
const parse = (text) => parseOutput(text);
function toMessage(value, text) {
	return {
		value,
		text,
		id: value.id === void 0 ? void 0 : formatJson(value.id)
	};
}
function listMessages(value, text) {
	if (isObject(value)) return [toMessage(value, toOneLine(text))];
	return (Array.isArray(value) ? splitArray(text) : []).flatMap((element) => element.startsWith("{") ? listMessages(parse(element), element) : []);
}
function frameTooDeep(line) {
	const envelope = cutBelow(line, ENVELOPE_LEVELS);
	const value = parse(envelope);
	const messages = listMessages(value, envelope).map((message) => ({
		...message,
		text: toOneLine(line),
		cut: true
	}));
	return {
		fault: { kind: Array.isArray(value) ? "not-an-object" : "too-deep" },
		messages
	};
}
function frame(line) {
	try {
		if (line.length > LIMITS.depth) enforceDepthOfText(line, "the message");
	} catch {
		return frameTooDeep(line);
	}
	const value = parse(line);
	const refuse = (fault) => ({
		fault,
		messages: listMessages(value, line)
	});
	if (value === void 0) return refuse({ kind: "not-json" });
	if (!isObject(value)) return refuse({ kind: Array.isArray(value) ? "batch" : "not-an-object" });
	const text = keepIfUnambiguous(value, line);
	if (text === void 0) return refuse({ kind: "duplicate-key" });
	const key = listMiscasedKeys(value, REQUEST_KEYS)[0] ?? listMiscasedKeys(value.params, CHECKED_PARAMS.get(value.method))[0];
	if (key !== void 0) return refuse({
		kind: "miscased-key",
		key
	});
	if (value.method === void 0) return { message: toMessage(value, text) };
	if (typeof value.method !== "string") return refuse({ kind: "bad-method" });
	return value.id === void 0 || typeof value.id === "string" || isNumber(value.id) ? { message: toMessage(value, text) } : refuse({ kind: "bad-id" });
}
function formatAnswer(id, body) {
	return `{"jsonrpc":"2.0","id":${id},${JSON.stringify(body).slice(1)}`;
}
function formatError(id, code, message, data) {
	return formatAnswer(id, { error: {
		code,
		message: `driftgate: ${message}`,
		...data && { data }
	} });
}
function repair(text) {
	const finite = replaceNonFinite(text);
	if (finite !== text && parse(finite) !== void 0) return finite;
	const top = cutBelow(finite, 1);
	const answer = parse(top);
	if (!isObject(answer) || answer.id === void 0 || !("result" in answer || "error" in answer)) return void 0;
	return formatError(formatJson(answer.id), INTERNAL_ERROR, "the server's answer is not JSON");
}
function createServerParser(warn) {
	const idPrefix = `driftgate-${randomUUID()}-`;
	const repaired = new WeakMap();
	let last;
	function parseBroken(broken) {
		const text = repair(broken);
		const message = text && parse(text);
		if (!text || !isObject(message)) return void 0;
		warn("the server sent a message that is not JSON, such as one with `NaN`; it was repaired, or made an error");
		repaired.set(message, text);
		return message;
	}
	function parseRepeat(text) {
		if (!last) return void 0;
		const start = last.head.length;
		const end = text.length - last.tail.length;
		const id = text.slice(start, end);
		return id.startsWith(idPrefix) && /^[\w-]+$/.test(id) && text.slice(0, start) === last.head && text.slice(end) === last.tail ? {
			...last.message,
			id
		} : void 0;
	}
	function parseNew(text) {
		const message = parseOutput(text);
		if (isObject(message) && typeof message.id === "string" && message.id.startsWith(idPrefix)) {
			const [head = "", tail, ...more] = text.split(message.id);
			if (tail !== void 0 && more.length === 0) last = {
				head,
				tail,
				message
			};
		}
		return message;
	}
	return {
		idPrefix,
		repaired,
		parse: (text) => parseRepeat(text) ?? parseNew(text) ?? parseBroken(text)
	};
}
// src/guard/refusal.ts
function describePlace(pointer, parameter, audience) {
	if (pointer === "") return say`the object`;
	if (audience === "client") return code(pointer);
	if (parameter === void 0) return say`an argument`;
	return pointer.lastIndexOf("/") === 0 ? code(parameter) : say`a part of ${code(parameter)}`;
}
function describeValidationError({ error, parameter }, audience) {
	if (error.kind === "undecided") {
		const { cause } = error;
		return say`they cannot be checked: ${audience === "log" ? code(cause.kind) : describeCause(cause)}`;
	}
	const place = describePlace(error.pointer, parameter, audience);
	if (error.kind === "undeclared") return say`${place} is not declared`;
	return error.missing !== void 0 ? say`${place} lacks the required ${code(error.missing)}` : say`${place} breaks ${code(error.keyword)}`;
}
const REASONS = {
	"not-json": say`the message is not JSON`,
	"too-deep": say`the message is past the limit of ${LIMITS.depth} levels of nesting`,
	batch: say`a batch is not passed on; send each message by itself`,
	"not-an-object": say`the message is not an object`,
	"duplicate-key": say`the message holds a key twice`,
	"bad-method": say`the method is not a string`,
	"bad-id": say`the id is neither a string nor a number`,
	"id-in-use": say`its id is that of a request which is still open`,
	notification: say`it was sent as a notification`,
	unnamed: say`it has no name`,
	cancelled: say`it was cancelled`,
	unpinned: say`it is not in the accepted snapshot`,
	changed: say`its definition no longer matches the accepted snapshot`,
	unlisted: say`the server no longer lists it`,
	"hidden-text": say`the accepted snapshot has hidden text in its definition or result`,
	"unsigned-command": say`the server was not started in the way that is signed now`,
	"not-as-served": say`its schema has changed, and these arguments fit only the accepted one`,
	"arguments-not-an-object": say`its arguments are not an object`
};
function describeProblem({ problem }, audience) {
	const isPrivate = /(?<!\w)[\\/]\S|[\\/]\S*[\\/]|driftgate/.test(problem);
	return audience === "client" && isPrivate ? [] : say`: ${prose(problem)}`;
}
function describeReason(refusal, audience) {
	switch (refusal.kind) {
		case "miscased-key": return say`the key ${code(refusal.key)} differs from one of the protocol's only in case`;
		case "denied": return say`${code("policy.deny")} shuts it off${refusal.reason ? say` (${prose(refusal.reason)})` : []}`;
		case "past-sunset": return say`it is past its sunset on ${prose(refusal.date)}`;
		case "outside-ceiling": {
			if (refusal.breach.kind === "not-read-only") return say`it is not marked read-only, as this server's ceiling demands`;
			const { allowed } = refusal.breach;
			return say`it is outside this server's ceiling, which allows ${allowed.length > 0 ? codes(allowed) : say`no tools`}`;
		}
		case "invalid-header": return say`its schema asks for an HTTP header that cannot be sent: ${prose(refusal.problem)}`;
		case "invalid-arguments": return say`its arguments do not fit the accepted schema: ${describeValidationError(refusal, audience)}`;
		case "arguments-over-ceiling": return say`its arguments are over the ceiling: ${describeValidationError(refusal, audience)}`;
		case "listing-failed": return say`the server's list could not be checked${describeProblem(refusal, audience)}`;
		case "setup-failed": return say`the server does not list it, and its ${code("setup")} failed${describeProblem(refusal, audience)}`;
		case "log-unwritable": return say`the audit log cannot be written${describeProblem(refusal, audience)}`;
		default: return REASONS[refusal.kind];
	}
}
function describeNextStep(refusal) {
	const restart = say`Ask the user to update the server and restart it in the client.`;
	switch (refusal.kind) {
		case "unpinned":
		case "changed":
		case "unlisted": return refusal.newerPin ? say`The snapshot is newer than the running server. ${restart}` : say`Tell the user, since a person has to review the change.`;
		case "unsigned-command": return restart;
		case "not-as-served": return say`Leave out optional arguments, or tell the user.`;
		case "invalid-arguments": return refusal.error.kind === "undecided" ? say`Tell the user.` : say`Correct the arguments, and call again.`;
		case "listing-failed":
		case "setup-failed":
		case "log-unwritable": return say`Try again. If it keeps failing, the user finds the cause in the client's log of this server.`;
		default: return [];
	}
}
function describeRevisions(refusal) {
	if (!("revisions" in refusal) || !refusal.revisions) return [];
	const { pinned, client } = refusal.revisions;
	return say`The cause may be that the snapshot was taken under the protocol revision ${prose(pinned)} and this client speaks ${prose(client)}.`;
}
function formatReason(refusal) {
	return toPlainText(describeReason(refusal, "log"));
}
const INVALID_PARAMS = -32602;
function markRefusal({ kind }) {
	return { _meta: { "driftgate/refusal": { cause: kind } } };
}
function buildRefusal(request, name, refusal) {
	const subject = name === void 0 ? say`this request` : code(name);
	const reason = say`driftgate refused ${subject}: ${describeReason(refusal, "client")}.`;
	const text = toPlainText(join$1([
		reason,
		describeNextStep(refusal),
		describeRevisions(refusal)
	], " "));
	if (request.method !== "tools/call") return { error: {
		code: INVALID_PARAMS,
		message: text,
		data: markRefusal(refusal)
	} };
	const resultType = readRevision(request.params) === void 0 ? {} : { resultType: "complete" };
	return { result: {
		content: [{
			type: "text",
			text
		}],
		isError: true,
		...resultType,
		...markRefusal(refusal)
	} };
}
// src/guard/journal.ts
const ALWAYS_ENFORCED = new Set([...[
	"denied",
	"unnamed",
	"duplicate-key",
	"miscased-key"
], ...[
	"not-an-object",
	"bad-method",
	"bad-id",
	"id-in-use",
	"cancelled"
]]);
const nameField = (kind) => kind === "tool" ? "tool" : "name";
function createWarn(stderr) {
	return (message) => {
		if (stderr.writableLength < MAX_UNREAD_BYTES) stderr.write(`driftgate: ${visible(message)}\n`);
	};
}
function nameUser() {
	try {
		return userInfo().username;
	} catch {
		return String(process.getuid?.());
	}
}
var Journal = class Journal {
	log;
	warn;
	redact;
	observing;
	origin;
	constructor(log, warn, redact, observing, origin = {
		host: hostname(),
		user: nameUser()
	}) {
		this.log = log;
		this.warn = warn;
		this.redact = redact;
		this.observing = observing;
		this.origin = origin;
	}
	forSession(user) {
		const origin = {
			...this.origin,
			...user && { user },
			session: randomUUID(),
			client: null
		};
		return new Journal(this.log, this.warn, this.redact, this.observing, origin);
	}
	nameClient(info) {
		const name = own(info, "name");
		const version = own(info, "version");
		if (typeof name !== "string") return;
		this.origin.client = name;
		this.origin.clientVersion = typeof version === "string" ? version : void 0;
	}
	enforces({ kind }) {
		return !this.observing || ALWAYS_ENFORCED.has(kind);
	}
	async recordCall({ number, kind, name, digest }, { refusal, pin, live }) {
		const enforced = refusal && this.enforces(refusal) ? refusal : void 0;
		const problem = await this.record("call", {
			call: number,
			kind,
			[nameField(kind)]: pin?.name ?? (name === void 0 ? null : this.redact(name)),
			decision: enforced ? "refused" : refusal ? "would-refuse" : "allowed",
			cause: refusal?.kind,
			reason: refusal && formatReason(refusal),
			arguments: digest,
			pinned: pin?.digest ?? null,
			live: live ?? null
		});
		return problem !== void 0 && !this.observing ? {
			kind: "log-unwritable",
			problem
		} : enforced;
	}
	recordOutcome({ number, kind, name }, outcome) {
		this.record("outcome", {
			call: number,
			kind,
			[nameField(kind)]: name && this.redact(name),
			outcome
		});
	}
	reportFailure({ message, serverText }) {
		this.warn(serverText === void 0 ? message : `${message}; it said: ${serverText}`);
	}
	recordMismatch({ kind: itemKind, name: listed, pin, live, passes, drift }) {
		const name = pin?.name ?? this.redact(listed);
		const kind = itemKind === "server" ? "instructions" : itemKind;
		const treatment = `${this.observing ? "would be" : "is"} ${passes ? "served as pinned" : "hidden"}`;
		const reason = pin ? "it no longer matches the snapshot" : "the snapshot does not have it";
		this.warn(`${kind} ${quote(name)} ${treatment}: ${reason}; \`driftgate check\` shows the change`);
		this.record("mismatch", {
			kind,
			[nameField(kind)]: name,
			kept: passes || void 0,
			pinned: pin?.digest ?? null,
			live,
			definition: formatJson(drift),
			pinnedDefinition: pin && formatJson(pin.definition)
		});
	}
	async record(event, fields = {}) {
		try {
			await this.log.append(event, this.origin, fields);
			return;
		} catch (error) {
			this.warn(`the audit log cannot be written: ${getErrorMessage(error)}`);
			return getErrorMessage(error);
		}
	}
};
// src/guard/source.ts
async function readSnapshot({ settings }, { name, snapshot: path, variant, external }, known) {
	const snapshotText = await readIfPresent(path);
	if (snapshotText === void 0) {
		if (settings.snapshot === false && !external) throw new Failure("the guard needs a snapshot, but the config has `\"snapshot\": false`");
		throw new Failure(`there is no snapshot at ${path}; run \`driftgate snapshot\`, and give the guard \`--config\` with an absolute path`);
	}
	if (snapshotText === known?.snapshotText) return {
		snapshotText,
		manifest: known.manifest
	};
	const manifest = selectVariant(parseSnapshot(snapshotText, path), variant?.name);
	if (!manifest) throw new Failure(`${path} lacks ${quote(name)}; run \`driftgate snapshot\``);
	return {
		snapshotText,
		manifest
	};
}
async function loadUnsigned(config, target, known) {
	try {
		const snapshot = await readSnapshot(config, target, known);
		return { accepted: {
			...snapshot,
			terms: readTerms(config, target.name, snapshot.manifest)
		} };
	} catch (error) {
		if (!known) throw error;
		const terms = {
			...readTerms(config, target.name, known.manifest),
			mask: known.terms.mask
		};
		return {
			accepted: {
				...known,
				terms
			},
			problem: describeError(error)
		};
	}
}
function openUnsignedSource(target) {
	return {
		paths: [target.snapshot],
		load: (config, known) => loadUnsigned(config, target, known)
	};
}
// src/guard/signed-source.ts
async function readSignedFiles(config, target, keys, known) {
	const { name, snapshot: path } = target;
	const snapshot = await readSnapshot(config, target, known);
	const { envelope, payload, warning } = await checkSignature({
		config,
		name,
		path,
		...snapshot
	}, keys).catch((error) => {
		throw error instanceof Failure ? new Failure(`${error.message}; sign it with \`driftgate sign\``) : error;
	});
	const terms = readTerms(config, name, snapshot.manifest);
	const time = own(payload, "time");
	if (typeof time === "string") return {
		...snapshot,
		terms,
		time,
		envelope
	};
	if (known && own(payload, "policy") === void 0) return {
		...snapshot,
		terms: known.terms,
		warning
	};
	const { mask, resources, policy } = terms;
	return {
		...snapshot,
		terms: {
			mask,
			resources,
			policy: {
				...policy,
				allow: [],
				rules: {}
			}
		},
		warning
	};
}
const isOlder = (a, b) => (a.time ?? "") < (b.time ?? "");
var EnvelopeStore = class {
	server;
	keys;
	warn;
	paths;
	constructor(server, locations, keys, warn) {
		this.server = server;
		this.keys = keys;
		this.warn = warn;
		this.paths = locations.map((one) => join(stateFolder(), "pins", `${toFileName(server)}-${sha256(one).slice(0, 16)}.dsse`));
	}
	open(envelope, source, known) {
		if (envelope === known?.envelope) return known;
		return {
			...readPayload(openEnvelope(envelope, source, this.keys), source, this.server),
			envelope
		};
	}
	async findNewest(known) {
		let newest = known;
		for (const path of this.paths) {
			const stored = await this.read(path, newest);
			if (stored && (!newest || isOlder(newest, stored))) newest = stored;
		}
		return newest;
	}
	async keep(version, envelope) {
		for (const path of this.paths) {
			let lock;
			try {
				lock = await waitForLock(path);
				const stored = await this.read(path, version);
				if (!stored || isOlder(stored, version)) replaceFile(path, envelope);
			} catch (error) {
				this.warn(`these pins cannot be kept, so a restart could go back to older ones: ${getErrorMessage(error)}`);
			} finally {
				lock?.release();
			}
		}
	}
	read(path, known) {
		return readText(path).then((text) => this.open(text, path, known)).catch(() => void 0);
	}
};
async function loadSigned(origin, config, known) {
	const previous = await origin.store.findNewest(known);
	try {
		const accepted = await origin.read(config, previous);
		if (previous && isOlder(accepted, previous)) return {
			accepted: previous,
			problem: `${origin.name} is older than the signature of ${previous.time}`
		};
		if (accepted.envelope && accepted.envelope !== known?.envelope) await origin.store.keep(accepted, accepted.envelope);
		return {
			accepted,
			previous
		};
	} catch (error) {
		if (!previous || !(known || origin.startsWithStored)) throw error;
		return {
			accepted: previous,
			problem: describeError(error)
		};
	}
}
async function openSignedSource({ settings, config: { path: configPath }, target }, server, warn) {
	const keys = await readKeys(settings.key, "public");
	if (settings.pins === void 0) {
		const path = signaturePath({
			name: target.name,
			path: target.snapshot
		});
		const inRepository = await git(dirname(configPath), [
			"rev-parse",
			"--path-format=absolute",
			"--git-common-dir",
			"--show-prefix"
		]);
		const origin = {
			name: displayPath(path),
			store: new EnvelopeStore(target.name, inRepository ? [path, inRepository] : [path], keys, warn),
			read: (config, known) => readSignedFiles(config, target, keys, known),
			startsWithStored: false
		};
		return {
			paths: [target.snapshot, path],
			load: (config, known) => loadSigned(origin, config, known)
		};
	}
	const remote = new (await (import("./pins-url.js"))).PinsUrl(settings.pins, server);
	const origin = {
		name: remote.name,
		store: new EnvelopeStore(target.name, [remote.name], keys, warn),
		read: async (_, known) => origin.store.open(await remote.read(known !== void 0), remote.name, known),
		startsWithStored: true
	};
	return {
		paths: [],
		countFetches: () => remote.fetches,
		load: (config, known) => loadSigned(origin, config, known),
		close: () => remote.close()
	};
}
// src/guard/guard.ts
function hasCommand({ entry }, command) {
	const words = entry?.command === void 0 ? [] : [entry.command, ...entry.args ?? []];
	return JSON.stringify(unwrapGuard(words)?.command ?? words) === JSON.stringify(command);
}
async function findGuarded(given, { needsLaunch = true } = {}) {
	const command = given.command && (unwrapGuard(given.command)?.command ?? given.command);
	const settings = {
		...given,
		command
	};
	if (given.pins !== void 0) {
		if (given.key.length === 0) throw new Failure("`--pins` needs `--key`, the public key that the pins are signed with");
		if (given.servers.length === 0) settings.servers = /([\w.-]+)\.json\.dsse(?:\?|$)/.exec(given.pins)?.slice(1) ?? [];
		if (given.config === void 0 && (describesServer(settings) || !needsLaunch)) {
			if (settings.servers.length === 0) settings.servers = [DEFAULT_NAME];
			const config = await readConfig(settings, async () => void 0);
			return {
				settings,
				config,
				target: config.targets[0]
			};
		}
	}
	if (command && settings.servers.length === 0) {
		const { targets } = await readConfig({
			...settings,
			command: void 0,
			url: void 0,
			headers: []
		});
		settings.servers = listMainTargets({ targets: targets.filter((target) => hasCommand(target, command)) }).map(({ name }) => name);
	}
	const config = await readConfig(settings);
	const [target, ...others] = listMainTargets(config);
	if (!config.fileSet.main && given.pins !== void 0 && given.config === void 0) throw new Failure("signed pins start nothing by themselves; give the server with `-- COMMAND`, `--url` or `--config`");
	if (!config.fileSet.main && (given.config !== void 0 || !target)) throw new Failure(`the config ${displayPath(config.path)} does not exist`);
	if (!target) throw new Failure(`${displayPath(config.path)} lists no server; add one under \`mcpServers\``);
	if (others.length > 0) {
		const names = quoteAll(config.targets.map(({ name }) => name));
		throw new Failure(`a guard stands in front of one server; pick one of ${names} with \`--server\``);
	}
	return {
		settings: {
			...settings,
			servers: [target.name]
		},
		config,
		target
	};
}
function applyEntry(server, entry, folder) {
	const written = entry?.setup ?? [];
	const filled = mapScalars(written, (value) => typeof value === "string" ? fillKnownVariables(value, folder) : value);
	const setup = server.setup.length > 0 ? server.setup : filled;
	return addVariables({
		...server,
		setup
	}, listVariables(entry));
}
function applyTerms(server, terms, folder) {
	const variables = {
		...Object.fromEntries(matchLaunch(terms.launch ?? {}, server)),
		...server.variables
	};
	return applyEntry({
		...server,
		variables,
		setup: []
	}, { setup: terms.setup }, folder);
}
function watchScopes(server, controls, journal) {
	let logged;
	return {
		...server,
		readMaxScopes: () => findCeiling(controls.accepted.terms.policy, server.name).scopes,
		onScopes(scopes) {
			if (scopes.join(" ") !== logged) journal.record("token", { scopes: scopes.join(" ") });
			logged = scopes.join(" ");
		}
	};
}
async function openGuard(guarded, resolved, stderr) {
	const { settings, config, target } = guarded;
	const warn = createWarn(stderr);
	const source = settings.key.length > 0 ? await openSignedSource(guarded, resolved, warn) : openUnsignedSource(target);
	const log = await openLog(target.name, settings.audit, stderr, warn);
	try {
		const loaded = await source.load(config);
		const { terms } = loaded.accepted;
		if (isUnsigned(guarded, terms, resolved)) throw new Failure(`the way to start or reach the server is not the signed one: ${formatJson(terms.launch)}`);
		const local = applyEntry(resolved, target.entry, target.folder);
		const server = settings.pins ? applyTerms(local, terms, target.folder) : local;
		if (settings.observe) warn(`observing: only what \`policy.deny\` lists is refused and hidden${log.path ? `. See \`driftgate audit show ${log.path}\`` : ""}`);
		const journal = new Journal(log, warn, createServerRedactor(server), settings.observe);
		const controls = new LiveControls({
			...guarded,
			settings: {
				...settings,
				config: config.path
			}
		}, server, source, loaded.accepted, journal);
		await controls.recordStart(loaded);
		const close = () => {
			controls.stopWatching();
			log.close();
		};
		return {
			...guarded,
			server: watchScopes(server, controls, journal),
			controls,
			journal,
			parser: createServerParser(warn),
			close
		};
	} catch (error) {
		new Journal(log, warn, createServerRedactor(resolved), false).record("start-failed", { reason: describeError(error) });
		source.close?.();
		log.close();
		throw error;
	}
}
// src/guard/drift.ts
const PASSING = "passing";
var DriftTracker = class {
	pins;
	journal;
	lists = new Map();
	reported = new Map();
	constructor(pins, journal) {
		this.pins = pins;
		this.journal = journal;
	}
	noteList(list, comparison, whole) {
		const seen = remember(this.lists, list, () => ({
			states: new Map(),
			complete: false
		}));
		if (whole && seen.whole === comparison) return false;
		let changed = false;
		for (const [name, item] of comparison.byName) {
			const state = item.passes ? PASSING : item.live;
			changed ||= state !== (seen.states.get(name) ?? (seen.complete ? void 0 : PASSING));
			seen.states.set(name, state);
			this.noteItem(item);
		}
		const gone = whole ? [...seen.states.keys()].filter((name) => !comparison.byName.has(name)) : [];
		for (const name of gone) {
			seen.states.delete(name);
			this.reported.delete(`${KINDS[list].kind} ${name}`);
		}
		seen.whole = whole ? comparison : void 0;
		seen.complete ||= whole;
		return changed || gone.length > 0;
	}
	noteItem(item) {
		const key = `${item.kind} ${item.name}`;
		if (item.drift === void 0 && item.kind !== "app" && item.kind !== "skill") this.reported.delete(key);
		if (item.drift === void 0 || this.reported.get(key) === item.live) return;
		this.reported.set(key, item.live);
		this.journal.recordMismatch(item);
	}
};
// src/guard/filters.ts
function hideEntries(list, hidden, answer, replacements = []) {
	const { result, text } = answer;
	if (!Array.isArray(result[list])) return setMember(text, ["result", list], []);
	if (!hidden.includes(true) && replacements.every((one) => one === void 0)) return text;
	const rewritten = rewriteArray(text, ["result", list], (element, at) => {
		if (hidden[at]) return void 0;
		return replacements[at] === void 0 ? element : formatJson(replacements[at]);
	});
	return result.ttlMs === void 0 ? rewritten : setMember(rewritten, ["result", "ttlMs"], 0);
}
function findRefusal({ policy }, { kind, pin, passes }, params) {
	if (!passes) return { kind: pin ? "changed" : "unpinned" };
	return pin && policy.findBan(kind, pin, params);
}
async function filterList(list, context, answer) {
	const { params, result } = answer;
	const entries = result[list];
	if (!Array.isArray(entries)) return hideEntries(list, [], answer);
	const comparison = await context.pins.compareList(list, entries, params);
	const whole = own(params, "cursor") === void 0 && (result.nextCursor ?? null) === null;
	if (context.drift.noteList(list, comparison, whole)) context.upstream.forgetListings();
	return hideEntries(list, comparison.items.map((item) => Boolean(item && findRefusal(context, item, params))), answer, comparison.items.map((item) => item?.replacement));
}
const filterInstructions = async (context, { result: { instructions = null, capabilities }, text }) => {
	const { pins, drift, skills } = context;
	skills.settings = findSkillSettings(capabilities) ?? skills.settings;
	if (instructions === null) return text;
	const item = await pins.compareInstructions(instructions);
	drift.noteItem(item);
	if (findRefusal(context, item)) return setMember(text, ["result", "instructions"], void 0);
	if (item.replacement === void 0) return text;
	return setMember(text, ["result", "instructions"], own(item.replacement, "instructions"));
};
function compareApps(context, resources, requested) {
	return Promise.all(resources.map(async (resource) => {
		const uri = [requested, own(resource, "uri")].find(isAppUri);
		const app = uri === void 0 ? void 0 : await context.pins.compareApp(uri, resource);
		if (app) context.drift.noteItem(app);
		return app;
	}));
}
async function admit(context, items, text) {
	for (const one of items) if (one) context.drift.noteItem(one);
	const item = items.find((one) => one && findRefusal(context, one));
	if (!item) return text;
	const { kind, name, pin, live } = item;
	const refusal = await context.journal.recordCall({
		kind,
		name
	}, {
		pin,
		live,
		refusal: findRefusal(context, item)
	});
	return refusal ? {
		name,
		refusal
	} : text;
}
const filterResources = async (context, answer) => {
	const { skills, drift, pins } = context;
	const resources = asList(answer.result.resources);
	const apps = await compareApps(context, resources);
	const uris = resources.map((resource) => String(own(resource, "uri")));
	const folder = skills.findOwner(String(own(answer.params, "uri")));
	const owners = uris.map((uri) => skills.findOwner(uri));
	const compared = new Map();
	for (const root of new Set([folder, ...owners])) if (root !== void 0) compared.set(root, await skills.compareFolder(root, answer.params));
	for (const skill of compared.values()) drift.noteItem(skill);
	const hidden = uris.map((uri, at) => {
		const skill = compared.get(owners[at]);
		const app = apps[at];
		const isWithheld = skill && (findRefusal(context, skill) || !skills.isPinned(uri));
		return Boolean(app && findRefusal(context, app) || isWithheld && !findPinnedResult(pins.manifest, "resources/read", { uri }));
	});
	return admit(context, [compared.get(folder)], hideEntries("resources", hidden, answer));
};
const filterSkills = async (context, answer) => {
	const { skills, drift } = context;
	const compared = [];
	for (const entry of asList(answer.result.skills)) compared.push(await skills.compareEntry(entry, answer.params));
	for (const skill of compared) drift.noteItem(skill);
	return hideEntries("skills", compared.map((skill) => Boolean(findRefusal(context, skill))), answer);
};
const filterSkill = async (context, { params, result, text }) => admit(context, [await context.skills.compareEntry(result.skill ?? null, params)], text);
function compareSkillFiles({ skills }, contents, params) {
	const requested = String(own(params, "uri"));
	const files = skills.findOwner(requested) ? new Map([[requested, contents]]) : groupBy(contents, (one) => String(own(one, "uri")));
	return Promise.all([...groupBy(files, ([uri]) => skills.findOwner(uri))].flatMap(([root, served]) => root === void 0 ? [] : skills.compareFolder(root, params, new Map(served))));
}
const filterContents = async (context, { method, params, result, text }) => {
	const contents = [result.contents ?? []].flat();
	const apps = await compareApps(context, contents, own(params, "uri"));
	const pinned = await context.pins.compareResult(method, params, result);
	const skills = pinned ? [] : await compareSkillFiles(context, contents, params);
	return admit(context, [
		...apps,
		pinned,
		...skills
	], text);
};
const OTHER_FILTERS = {
	server: {
		initialize: filterInstructions,
		"server/discover": filterInstructions
	},
	apps: {
		"resources/list": filterResources,
		"resources/directory/read": filterResources
	},
	skills: {
		"skills/list": filterSkills,
		"skills/get": filterSkill
	},
	results: {
		"resources/read": filterContents,
		"prompts/get": filterContents
	},
	catalogue: {}
};
const FILTERS = groupBy([...LIST_NAMES.map((list) => [KINDS[list].method, (...given) => filterList(list, ...given)]), ...Object.values(OTHER_FILTERS).flatMap((filters) => Object.entries(filters))], ([method]) => method);
const LIST_KEYS = new Map([...LIST_NAMES.map((list) => [KINDS[list].method, list]), ["skills/list", "skills"]]);
function hideShutOff({ policy, journal }, answer) {
	const isShutOff = (tool) => {
		const ban = policy.findShutOff(tool);
		return ban !== void 0 && journal.enforces(ban);
	};
	const list = LIST_KEYS.get(answer.method);
	if (list === void 0) return answer.result.instructions !== void 0 && isShutOff() ? setMember(answer.text, ["result", "instructions"], void 0) : answer.text;
	return hideEntries(list, asList(answer.result[list]).map((entry) => list === "tools" ? String(own(entry, "name")) : void 0).map(isShutOff), answer);
}
async function applyFilters(context, answer) {
	let { text, result } = answer;
	let parsed = text;
	for (const [, filter] of FILTERS.get(answer.method) ?? []) {
		if (text !== parsed) result = own(parseJson(text, "the answer"), "result");
		parsed = text;
		const filtered = await filter(context, {
			...answer,
			text,
			result
		});
		if (typeof filtered !== "string") return filtered;
		text = filtered;
	}
	return text;
}
// src/guard/skills.ts
function simplifyUri(uri) {
	const path = uri.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replaceAll("\\", "/").replace(/[?#].*/s, "");
	return (URL.canParse(path) ? new URL(path).href : path).toLowerCase().replace(/\/+/g, "/").replace(/\/$/, "");
}
function listFolders(uri) {
	const steps = uri.split("/", LIMITS.depth);
	return steps.map((_, at) => steps.slice(0, steps.length - at).join("/"));
}
const findRoot = (uri) => uri.replace(/\/SKILL\.md$/i, "");
var SkillCheck = class {
	upstream;
	journal;
	pinned = new Map();
	pinnedUris = new Set();
	pins;
	seen = new Map();
	settings;
	constructor(upstream, journal) {
		this.upstream = upstream;
		this.journal = journal;
	}
	usePins(pins) {
		if (pins === this.pins) return this;
		this.pins = pins;
		const skills = pins.manifest.skills.flatMap(({ definition }) => {
			if (!isObject(definition)) return [];
			const root = findRoot(String(pins.scrub.restore(definition.uri ?? "")));
			return [{
				root,
				definition,
				files: listEntries(definition.files).map(([path]) => `${root}/${pins.scrub.restore(path)}`)
			}];
		});
		this.pinned = new Map(skills.map((skill) => [simplifyUri(skill.root), skill]));
		this.pinnedUris = new Set(skills.flatMap(({ root, files }) => [root + SKILL_FILE, ...files]).flatMap(listFolders));
		this.settings ??= findSkillSettings(own(pins.manifest.server.definition, "capabilities"));
		return this;
	}
	isPinned(uri) {
		return this.pinnedUris.has(uri);
	}
	findOwner(uri) {
		if (!this.settings) return void 0;
		const simple = simplifyUri(uri);
		const folders = listFolders(simple);
		const pinned = folders.map((folder) => this.pinned.get(folder)).find(Boolean);
		if (pinned || this.isPinned(uri)) return pinned?.root;
		if (simple.endsWith("/SKILL.md".toLowerCase())) return this.see(findRoot(uri));
		return folders.map((folder) => this.seen.get(folder)).find(Boolean) ?? (simple.startsWith("skill:") ? uri : void 0);
	}
	compareEntry(entry, params) {
		const root = this.see(findRoot(String(own(entry, "uri"))));
		return this.compare(root, isObject(entry) ? entry : {}, params);
	}
	compareFolder(root, params, served = new Map()) {
		const { files = [], definition = {} } = this.pinned.get(simplifyUri(root)) ?? {};
		const uris = [...served.size === 0 || served.has(root + "/SKILL.md") ? files : [], ...served.keys()];
		const { frontmatter = null, listed = frontmatter, extra, dynamic, files: digests } = definition;
		const keepUnread = (live) => {
			const { listed: _, ...rest } = live;
			const kept = {
				...extra && { extra },
				...dynamic && { dynamic },
				..."listed" in definition && { listed }
			};
			return {
				...rest,
				...kept,
				files: Object.fromEntries([digests, live.files].flatMap(listEntries))
			};
		};
		const entry = {
			uri: root + SKILL_FILE,
			resources: uris.map((uri) => ({ uri }))
		};
		return this.compare(root, entry, params, served, keepUnread);
	}
	see(root) {
		if (this.seen.size < LIMITS.items) this.seen.set(simplifyUri(root), root);
		this.settings ??= {};
		return root;
	}
	async compare(root, entry, params, known, complete = (live) => live) {
		const { pins, journal } = this;
		const source = {
			requests: this.upstream.patientRequests,
			params: buildEnvelope(params),
			tally: {
				bytes: 0,
				items: 0
			},
			readsFolders: own(this.settings, "directoryRead") === true,
			redact: journal.redact,
			known
		};
		let skill = {
			root,
			entry,
			text: "",
			frontmatter: entry.frontmatter,
			files: []
		};
		let unreadable = false;
		try {
			if (this.pinned.has(simplifyUri(root))) skill = await (await import("./skills.js")).readSkill(source, entry);
		} catch (error) {
			if (!(error instanceof Failure)) throw error;
			journal.reportFailure(error);
			unreadable = true;
		}
		const define = (scrub) => ({
			...complete(buildSkill(skill, scrub).definition),
			...unreadable && { unreadable }
		});
		return pins.compareSkill(entry, define);
	}
};
var Checkpoint = class {
	guard;
	upstream;
	journal;
	onChange;
	drift;
	skills;
	firstPins;
	constructor(guard, upstream, journal, onChange) {
		this.guard = guard;
		this.upstream = upstream;
		this.journal = journal;
		this.onChange = onChange;
		const { pins } = guard.controls.current;
		this.drift = new DriftTracker(pins, journal);
		this.skills = new SkillCheck(upstream, journal);
		this.firstPins = guard.server.command && pins;
	}
	async filter(answer) {
		const controls = await this.guard.controls.refresh();
		const context = {
			...controls,
			drift: this.track(controls),
			journal: this.journal,
			upstream: this.upstream,
			skills: this.skills.usePins(controls.pins)
		};
		if (this.journal.observing) {
			await applyFilters(context, answer).catch((error) => this.journal.warn(describeError(error)));
			return hideShutOff(context, answer);
		}
		const filtered = await applyFilters(context, answer);
		return typeof filtered === "string" && controls.policy.findShutOff() ? hideShutOff(context, answer) : filtered;
	}
	async findShutOff(tool) {
		return (await this.guard.controls.refresh()).policy.findShutOff(tool);
	}
	async decide(list, params, revision) {
		const name = own(params, "name");
		if (typeof name !== "string") return { refusal: { kind: "unnamed" } };
		try {
			for (let attempt = 1; attempt <= 3; attempt++) {
				const decision = await this.decideOnce(list, name, params, revision);
				if (decision) return decision;
			}
			throw new SessionExpired();
		} catch (error) {
			if (!(error instanceof Failure)) throw error;
			this.journal.reportFailure(error);
			return {
				refusal: {
					kind: "listing-failed",
					problem: error.message
				},
				transportError: error.cause
			};
		}
	}
	track({ pins }) {
		if (this.drift.pins !== pins) this.drift = new DriftTracker(pins, this.journal);
		return this.drift;
	}
	async decideOnce(list, given, params, revision) {
		const [{ entries, epoch }] = await Promise.all([this.upstream.list(list, buildEnvelope(params)), Promise.resolve().then(() => this.guard.controls.refresh())]);
		const controls = this.guard.controls.current;
		const comparison = await controls.pins.compareList(list, entries, params);
		if (epoch !== this.upstream.epoch) return void 0;
		if (this.track(controls).noteList(list, comparison, true)) this.onChange(list);
		const name = controls.pins.scrub.redact(given);
		const item = comparison.byName.get(name);
		const pin = item?.pin ?? controls.pins.find(KINDS[list].kind, name);
		const decision = {
			pin,
			live: item?.live,
			entry: item?.entry,
			epoch
		};
		decision.refusal = pin && controls.policy.findBan(KINDS[list].kind, pin, params);
		if (!item?.passes) decision.refusal ??= this.explainMismatch(KINDS[list].kind, name, decision, revision);
		else if (list === "tools" && item.accepted) {
			const result = findPinnedResult(controls.pins.manifest, "tools/call", params);
			decision.refusal ??= result && controls.policy.findBan("result", result);
			decision.refusal ??= controls.policy.checkArguments(item.accepted, own(params, "arguments") ?? {}, item.served);
		}
		return decision;
	}
	explainMismatch(kind, name, { pin, live }, client) {
		const { setup } = this.upstream;
		if (pin && !live && setup.failure) {
			const problem = setup.failure.message;
			setup.reset();
			this.upstream.forgetListings();
			return {
				kind: "setup-failed",
				problem
			};
		}
		if (!pin && !live) return { kind: "unpinned" };
		const pinned = this.guard.controls.current.pins.manifest.protocolVersion;
		return {
			kind: !pin ? "unpinned" : live ? "changed" : "unlisted",
			revisions: pinned && client && pinned !== client ? {
				pinned,
				client
			} : void 0,
			newerPin: this.firstPins !== void 0 && this.firstPins.find(kind, name)?.digest === live
		};
	}
};
// src/guard/requests.ts
const LISTEN = "subscriptions/listen";
const isWork = ({ method }) => method !== LISTEN;
var OpenRequests = class {
	backlog;
	byId = new Map();
	constructor(backlog) {
		this.backlog = backlog;
	}
	get all() {
		return [...this.byId.values()];
	}
	isBusy(awaitingAnswers) {
		return this.all.some((request) => isWork(request) && (awaitingAnswers || request.epoch === void 0));
	}
	add(request) {
		if (this.byId.has(request.id)) return false;
		this.byId.set(request.id, request);
		return true;
	}
	has(request) {
		return this.byId.get(request.id) === request;
	}
	find(id) {
		const exact = id === void 0 ? void 0 : this.byId.get(formatJson(id));
		if (exact || typeof id !== "number" || Number.isSafeInteger(id)) return exact;
		return this.all.find(({ value }) => isNumber(value.id) && Number(value.id) === id);
	}
	markSent(request, epoch) {
		if (isWork(request)) this.backlog.add();
		request.epoch = epoch;
	}
	markHeld(request, outcome = "answered") {
		if (request.epoch !== void 0 && isWork(request)) this.backlog.remove(outcome);
		request.epoch = void 0;
	}
	close(request, outcome) {
		if (!this.has(request)) return false;
		this.markHeld(request, outcome);
		return this.byId.delete(request.id);
	}
};
const ACKNOWLEDGED = "notifications/subscriptions/acknowledged";
function listWanted({ method, value }) {
	const filter = method === LISTEN ? own(value.params, "notifications") : void 0;
	return CAPABILITIES.map((capability) => `${capability}ListChanged`).filter((key) => own(filter, key) === true);
}
function formatNotice(method, subscription, params = {}) {
	return `{"jsonrpc":"2.0","method":"${method}","params":{${Object.entries(params).map(([key, value]) => `"${key}":${JSON.stringify(value)},`).join("")}"_meta":{"${SUBSCRIPTION_KEY}":${subscription.id}}}}`;
}
var ChangeNotices = class {
	open;
	send;
	offered = [];
	confirmed = new WeakMap();
	constructor(open, send) {
		this.open = open;
		this.send = send;
	}
	announce(capability) {
		const method = `notifications/${capability}/list_changed`;
		if (this.offered.includes(capability)) return this.send(JSON.stringify({
			jsonrpc: "2.0",
			method
		}));
		for (const request of this.open.all) if (this.confirmed.has(request) && listWanted(request).includes(`${capability}ListChanged`)) this.send(formatNotice(method, request));
	}
	amendHandshake(method, capabilities, text) {
		const offered = CAPABILITIES.filter((capability) => isObject(own(capabilities, capability)));
		if (method === "initialize") this.offered = offered;
		return offered.filter((capability) => own(own(capabilities, capability), "listChanged") !== true).reduce((amended, capability) => setMember(amended, [
			"result",
			"capabilities",
			capability,
			"listChanged"
		], true), text);
	}
	amendConfirmation({ params }, text) {
		const request = this.open.find(own(own(params, "_meta"), SUBSCRIPTION_KEY));
		const granted = own(params, "notifications");
		if (!request || !isObject(granted)) return text;
		this.confirmed.set(request, Object.values(granted).some(Boolean));
		return listWanted(request).filter((key) => granted[key] !== true).reduce((amended, key) => setMember(amended, [
			"params",
			"notifications",
			key
		], true), text);
	}
	takesOver(request, answer) {
		const wanted = listWanted(request);
		if (wanted.length === 0) return false;
		if (this.confirmed.has(request)) return !this.confirmed.get(request);
		if (own(answer.error, "code") !== -32601) return false;
		this.confirmed.set(request, false);
		const notifications = Object.fromEntries(wanted.map((key) => [key, true]));
		this.send(formatNotice(ACKNOWLEDGED, request, { notifications }));
		return true;
	}
};
// src/guard/upstream.ts
const BUSY_STATUSES = [429, 503];
const FIRST_RETRY_MS = 100;
const TICKS = 10;
const CANCELLED_TICKS = 30;
const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_QUEUES = 16;
var Backlog = class {
	timeout;
	isPaused;
	stopped = new AbortController();
	running = 0;
	cancelled = 0;
	timer;
	waiters = new Set();
	constructor(timeout, isPaused) {
		this.timeout = timeout;
		this.isPaused = isPaused;
	}
	add() {
		this.running++;
	}
	remove(outcome) {
		this.running--;
		if (outcome === "cancelled") this.cancelled = CANCELLED_TICKS;
		for (const waiter of this.waiters) waiter.idle = 0;
	}
	limitTime(ask, { repeatable = false } = {}) {
		if (this.stopped.signal.aborted) return Promise.reject(new Failure("the connection was closed"));
		this.timer ??= setInterval(() => this.tick(), Math.min(this.timeout * 1e3 / TICKS, MAX_TIMER_MS)).unref();
		return new Promise((resolve, fail) => {
			const succeed = (answer) => {
				if (this.waiters.delete(waiter)) this.cancelled = 0;
				resolve(answer);
			};
			const giveUp = (error) => {
				this.waiters.delete(waiter);
				fail(error);
			};
			const askAgain = () => void ask().then(succeed, giveUp);
			const waiter = {
				waited: 0,
				idle: 0,
				askAgainAt: repeatable ? TICKS : 1e400,
				askAgain,
				fail: giveUp
			};
			this.waiters.add(waiter);
			askAgain();
		});
	}
	stop() {
		this.stopped.abort();
		this.stopTimer();
	}
	stopTimer() {
		clearInterval(this.timer);
		this.timer = void 0;
	}
	tick() {
		if (this.waiters.size === 0) return this.stopTimer();
		const busy = this.running > 0 || this.isPaused?.() || this.cancelled-- > 0;
		for (const waiter of this.waiters) {
			waiter.idle = busy ? 0 : waiter.idle + 1;
			if (waiter.idle > TICKS) waiter.fail(new TimedOut(`there was no answer in ${this.timeout} s`));
			else if (++waiter.waited > waiter.askAgainAt) {
				waiter.askAgainAt *= 2;
				waiter.askAgain();
			}
		}
	}
};
var Setup = class {
	calls;
	makeCall;
	journal;
	failure;
	attempt;
	constructor(calls, makeCall, journal) {
		this.calls = calls;
		this.makeCall = makeCall;
		this.journal = journal;
	}
	get isNeeded() {
		return this.calls.length > 0;
	}
	reset() {
		this.attempt = void 0;
		this.failure = void 0;
	}
	async complete(params) {
		await this.start(params);
		await this.start(params);
	}
	start(params) {
		if (this.attempt) return this.attempt;
		const attempt = this.makeCalls(params).then((failure) => {
			if (this.attempt === attempt) this.failure = failure;
		});
		this.attempt = attempt;
		return attempt;
	}
	async makeCalls(params) {
		for (const call of this.calls) {
			const fields = {
				kind: "tool",
				tool: this.journal.redact(call.tool)
			};
			try {
				await this.makeCall(call, params);
				this.journal.record("setup", fields);
			} catch (error) {
				if (!(error instanceof Failure)) throw error;
				this.journal.reportFailure(error);
				this.journal.record("setup", {
					...fields,
					reason: error.message
				});
				return error;
			}
		}
	}
};
function readRetryAfter(header = "") {
	return (/^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now()) || 0;
}
var Upstream = class {
	guard;
	requests;
	backlog;
	setup;
	patientRequests = { ask: (method, params) => {
		const deadline = performance.now() + this.guard.server.timeout * 1e3;
		return this.backlog.limitTime(() => this.askPatiently(method, params, deadline), { repeatable: true });
	} };
	epoch = 0;
	changes = 0;
	queues = new Map();
	constructor(guard, channel, journal, isPaused) {
		this.guard = guard;
		const { server, parser } = guard;
		this.requests = new Requests(channel, journal.redact, parser.idPrefix);
		this.backlog = new Backlog(server.timeout, isPaused);
		const makeCall = async (call, params) => {
			const ban = guard.controls.current.policy.findShutOff();
			if (ban && journal.enforces(ban)) throw new Failure("the server is shut off, so its `setup` calls are not made");
			await this.backlog.limitTime(() => runSetup(this.requests, {
				...server,
				setup: [call]
			}, params));
		};
		this.setup = new Setup(server.setup, makeCall, journal);
	}
	beginEpoch() {
		this.epoch++;
		this.setup.reset();
		this.forgetListings();
	}
	forgetListings() {
		this.queues.clear();
		this.changes++;
	}
	async list(list, params) {
		const { changes } = this;
		const listed = await this.join(list, params);
		return changes === this.changes ? listed : this.join(list, params);
	}
	join(list, params) {
		const maxAgeMs = this.guard.settings.maxAge * 1e3;
		if (this.queues.size > MAX_QUEUES) this.queues.clear();
		const queue = remember(this.queues, list + JSON.stringify(params), () => ({}));
		if (queue.latest && performance.now() - queue.latest.began < maxAgeMs) return queue.latest.listed;
		const begin = () => {
			const latest = {
				began: performance.now(),
				listed: this.fetch(list, params)
			};
			const drop = () => {
				if (queue.latest === latest) queue.latest = void 0;
			};
			queue.latest = latest;
			queue.next = void 0;
			latest.listed.then(maxAgeMs > 0 ? void 0 : drop, drop);
			return latest.listed;
		};
		queue.next ??= Promise.resolve(queue.latest?.listed).then(begin, begin);
		return queue.next;
	}
	async fetch(list, params) {
		const { epoch } = this;
		if (this.setup.isNeeded) await this.setup.complete(params);
		const deadline = performance.now() + this.guard.server.timeout * 1e3;
		const ask = (method, page) => this.askPatiently(method, page, deadline);
		const listEntries = () => listAll({ ask }, list, params, {
			bytes: 0,
			items: 0
		});
		return {
			entries: await this.backlog.limitTime(listEntries, { repeatable: true }),
			epoch
		};
	}
	async askPatiently(method, params, deadline) {
		for (let backOff = FIRST_RETRY_MS;; backOff *= 2) try {
			return await this.requests.ask(method, params);
		} catch (error) {
			if (!(error instanceof Rejected && BUSY_STATUSES.includes(error.status))) throw error;
			const wait = Math.max(readRetryAfter(error.retryAfter), backOff * (1 + Math.random() / 2));
			if (performance.now() + wait > deadline) throw error;
			await setTimeout(wait, void 0, { signal: this.backlog.stopped.signal }).catch(() => Promise.reject(error));
		}
	}
};
// src/guard/session.ts
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const HANDSHAKES = ["initialize", "server/discover"];
const CLIENT_INFO = "io.modelcontextprotocol/clientInfo";
const CALLS = new Map([
	["tools/call", {
		kind: "tool",
		list: "tools"
	}],
	["prompts/get", {
		kind: "prompt",
		list: "prompts"
	}],
	["resources/read", { kind: "resource" }],
	["resources/directory/read", { kind: "resource" }],
	["skills/get", { kind: "skill" }]
]);
const LOOKUPS = ["completion/complete", "resources/subscribe"];
function readArguments(params) {
	return mapScalars(own(params, "arguments") ?? {}, (scalar) => isNumber(scalar) && /^-?[\d.]{16}/.test(String(scalar)) ? String(scalar) : finite(scalar));
}
function buildHeaders(params, tool) {
	if (tool === void 0 || readRevision(params) === void 0) return void 0;
	return paramHeaders(own(tool, "inputSchema"), readArguments(params));
}
var GuardSession = class {
	guard;
	channel;
	client;
	open;
	journal;
	upstream;
	checkpoint;
	notices;
	announce = (capability) => this.notices.announce(capability);
	callCount = 0;
	negotiated;
	lastOutput;
	constructor(guard, channel, client) {
		this.guard = guard;
		this.channel = channel;
		this.client = client;
		this.journal = guard.journal.forSession(client.user);
		this.upstream = new Upstream(guard, channel, this.journal, client.isBehind);
		this.open = new OpenRequests(this.upstream.backlog);
		this.notices = new ChangeNotices(this.open, (text) => this.output(text));
		this.checkpoint = new Checkpoint(guard, this.upstream, this.journal, this.journal.observing ? () => {} : this.announce);
		guard.controls.listeners.add(this.announce);
	}
	async fromClient(line, caller) {
		const framed = frame(line);
		if ("message" in framed) return this.accept(framed.message, caller);
		const { fault, messages } = framed;
		const code = fault.kind === "not-json" || fault.kind === "too-deep" ? PARSE_ERROR : INVALID_REQUEST;
		if (messages.length === 0) this.output(formatError("null", code, formatReason(fault), markRefusal(fault)));
		const enforced = this.journal.enforces(fault);
		const relay = (one) => {
			const inner = fault.kind === "batch" ? frame(one.text) : framed;
			return "fault" in inner && this.journal.enforces(inner.fault) ? this.turnAway(one, inner.fault) : this.accept(one, caller, fault);
		};
		await Promise.all(messages.map((one) => enforced ? this.turnAway(one, fault) : relay(one)));
	}
	fromServer(message, received) {
		if (this.upstream.requests.take(message, received)) return;
		const text = disambiguate(message, this.guard.parser.repaired.get(message) ?? received);
		const { id, method, result } = message;
		if (method !== void 0) {
			if (typeof method === "string" && method.endsWith("/list_changed")) this.upstream.forgetListings();
			const amended = method === "notifications/subscriptions/acknowledged" ? this.notices.amendConfirmation(message, text) : void 0;
			if (result === void 0) this.output(amended ?? text);
			return;
		}
		const request = this.open.find(id);
		if (request?.epoch !== void 0) this.takeAnswer(request, message, text);
		else if ((id ?? null) === null && result === void 0) this.output(text);
	}
	noteNewSession() {
		this.upstream.beginEpoch();
		this.journal.record("session-reopened");
	}
	async end(outcome, reason) {
		this.guard.controls.listeners.delete(this.announce);
		this.upstream.backlog.stop();
		for (const request of this.open.all) {
			this.recordOutcome(request, outcome);
			if (reason === void 0) this.open.close(request);
			else this.fail(request, new Failure(reason));
		}
		await this.lastOutput;
	}
	output(text) {
		if (typeof text === "string" && !this.lastOutput) return this.client.write(text);
		const last = Promise.all([text, this.lastOutput]).then(([ready]) => {
			if (this.lastOutput === last) this.lastOutput = void 0;
			this.client.write(ready);
		});
		this.lastOutput = last;
	}
	readCall({ value: { method, params }, text, cut }) {
		const { kind = "server", list } = CALLS.get(method) ?? {};
		const given = own(params, list ? "name" : "uri");
		const input = list ? readArguments(params) : { uri: given ?? null };
		const digest = this.journal.log.digest(cut ? text : canonical(input));
		const name = typeof given !== "string" ? void 0 : list ? given : given.replace(/(?<=\/\/)[^/]*@|\?.*/gs, "");
		return {
			number: ++this.callCount,
			kind: !list && isAppUri(given) ? "app" : kind,
			name,
			digest
		};
	}
	async decide({ method, params }, fault) {
		const list = CALLS.get(method)?.list;
		const revision = readRevision(params) ?? this.negotiated;
		const decision = list && !fault ? await this.checkpoint.decide(list, params, revision) : { refusal: fault };
		if (list && !decision.refusal) return decision;
		const name = own(params, "name");
		const tool = list === "tools" && typeof name === "string" ? name : void 0;
		const shutOff = list === "tools" && tool === void 0 ? { kind: "unnamed" } : await this.checkpoint.findShutOff(tool);
		return shutOff ? {
			...decision,
			refusal: shutOff,
			transportError: void 0
		} : decision;
	}
	recordOutcome(request, outcome) {
		if (request.call) this.journal.recordOutcome(request.call, outcome);
		request.call = void 0;
	}
	cancel(request) {
		if (this.open.close(request, "cancelled")) this.recordOutcome(request, "cancelled");
	}
	async accept(message, caller, fault) {
		const { id, value, text, cut } = message;
		const { method, params } = value;
		if (typeof method === "string" && id !== void 0) return this.acceptRequest({
			value,
			text,
			id,
			method,
			cut,
			caller,
			epoch: void 0
		}, fault);
		if (CALLS.has(method)) {
			const decision = await this.decide(value, { kind: "notification" });
			if (await this.journal.recordCall(this.readCall(message), decision)) return;
		}
		if (method === "notifications/cancelled" && !cut) {
			const cancelled = this.open.find(own(params, "requestId"));
			if (cancelled) this.cancel(cancelled);
		}
		if (caller) return caller.send(value);
		await this.channel.send(value, { text }).catch((error) => this.journal.warn(describeError(error)));
	}
	async acceptRequest(request, fault) {
		const { method, value, caller } = request;
		if (!this.open.add(request)) return this.turnAway(request, { kind: "id-in-use" });
		caller?.signal?.addEventListener("abort", () => this.cancel(request), { once: true });
		if (method === "initialize") this.upstream.beginEpoch();
		const meta = own(value.params, "_meta");
		this.journal.nameClient(method === "initialize" ? own(value.params, "clientInfo") : own(meta, CLIENT_INFO));
		const isGated = CALLS.has(method) || LOOKUPS.includes(method) && this.guard.controls.current.policy.findShutOff();
		try {
			await (isGated ? this.gate(request, fault) : this.pass(request));
		} catch (error) {
			if (!caller) return this.fail(request, error);
			this.open.close(request);
			this.recordOutcome(request, "error");
			throw error;
		}
	}
	turnAway(message, fault) {
		const { id, value } = message;
		if (CALLS.has(value.method)) this.journal.recordCall(this.readCall(message), { refusal: fault });
		if (id !== void 0 && value.method !== void 0) this.output(formatError(id, INVALID_REQUEST, formatReason(fault), markRefusal(fault)));
		else this.journal.warn(`a notification or an answer from the client is dropped: ${formatReason(fault)}`);
	}
	async pass(request, headers) {
		if (this.needsSetup(request)) await this.upstream.setup.complete(buildEnvelope(request.value.params));
		if (!this.open.has(request)) return;
		this.open.markSent(request, this.upstream.epoch);
		await (request.caller ?? this.channel).send(request.value, {
			text: request.text,
			headers
		});
	}
	needsSetup({ method }) {
		return this.upstream.setup.isNeeded && FILTERS.has(method) && !CALLS.get(method)?.list && !HANDSHAKES.includes(method);
	}
	async gate(request, fault) {
		const { params } = request.value;
		let recorded;
		for (let attempt = 1;; attempt++) {
			const [decision, call] = await Promise.all([this.decide(request.value, fault), Promise.resolve().then(() => request.call ?? this.readCall(request))]);
			if (!this.open.has(request)) decision.refusal ??= { kind: "cancelled" };
			const isNew = !recorded || decision.refusal?.kind !== recorded.refusal?.kind || decision.live !== recorded.live;
			const refusal = isNew ? await this.journal.recordCall(call, decision) : void 0;
			recorded = decision;
			if (isNew && !refusal) request.call = call;
			if (!this.open.has(request)) return this.recordOutcome(request, "cancelled");
			if (refusal && decision.transportError) throw decision.transportError;
			if (refusal) {
				this.open.close(request);
				this.recordOutcome(request, "error");
				return this.output(formatAnswer(request.id, buildRefusal(request.value, call.name, refusal)));
			}
			try {
				if ((decision.epoch ?? this.upstream.epoch) !== this.upstream.epoch) throw new SessionExpired();
				return await this.pass(request, buildHeaders(params, decision.entry));
			} catch (error) {
				if (!(error instanceof SessionExpired) || attempt === 3) throw error;
				this.open.markHeld(request);
			}
		}
	}
	fail(request, error) {
		this.recordOutcome(request, "error");
		if (this.open.close(request)) this.output(formatError(request.id, INTERNAL_ERROR, getErrorMessage(error)));
		if (!(error instanceof Failure)) this.journal.warn(describeError(error));
		else if (error.serverText !== void 0) this.journal.reportFailure(error);
	}
	takeAnswer(request, message, text) {
		if (this.notices.takesOver(request, message)) return;
		if (request.epoch !== this.upstream.epoch && this.needsSetup(request) && !request.repeated) {
			request.repeated = true;
			this.open.markHeld(request);
			this.pass(request).catch((error) => this.fail(request, error));
			return;
		}
		this.open.close(request);
		const { result } = message;
		if (!FILTERS.has(request.method) || !isObject(result)) {
			this.output(text);
			return this.recordOutcome(request, isObject(result) && result.isError !== true ? "ok" : "error");
		}
		if (request.method === "initialize" && typeof result.protocolVersion === "string") this.negotiated = result.protocolVersion;
		const amended = HANDSHAKES.includes(request.method) ? this.notices.amendHandshake(request.method, result.capabilities, text) : void 0;
		this.output(this.filter(request, {
			method: request.method,
			params: request.value.params,
			result,
			text: amended ?? text
		}));
	}
	async filter(request, answer) {
		const { id, value } = request;
		try {
			const filtered = await this.checkpoint.filter({
				...answer,
				text: dropMiscasedLists(answer.result, answer.text)
			});
			this.recordOutcome(request, typeof filtered === "string" ? "ok" : "error");
			if (typeof filtered === "string") return filtered;
			return formatAnswer(id, buildRefusal(value, filtered.name, filtered.refusal));
		} catch (error) {
			this.journal.warn(describeError(error));
			this.recordOutcome(request, "error");
			return formatError(id, INTERNAL_ERROR, getErrorMessage(error));
		}
	}
};
// src/guard/wrap.ts
const FLAGS = [
	"config",
	"pins",
	"key",
	"observe",
	"onDrift",
	"maxAge",
	"timeout"
];
function explainSendError(error) {
	const { status, statusCode, code } = Object(error);
	const busy = BUSY_STATUSES.find((one) => [
		status,
		statusCode,
		code
	].includes(one));
	if (busy) return new Rejected(busy, `the server answered HTTP ${busy}`);
	return new Failure("the client's transport could not deliver a request to the server", { cause: error });
}
function inheritFrom(inner, outer) {
	return new Proxy(outer, {
		has: (_, key) => key in outer || key in inner,
		set: (_, key, value) => Reflect.set(key in outer ? outer : inner, key, value),
		get(_, key) {
			if (key in outer) return Reflect.get(outer, key);
			const value = Reflect.get(inner, key);
			return typeof value === "function" ? value.bind(inner) : value;
		}
	});
}
function wrapTransport(guard, inner, user, open) {
	const deliver = (message, extras, options) => inner.send(message, extras?.headers ? {
		...options,
		headers: {
			...extras.headers,
			...options?.headers
		}
	} : options);
	const tryTo = (work) => {
		try {
			work();
		} catch (error) {
			outer.onerror?.(error);
		}
	};
	const write = (text) => tryTo(() => outer.onmessage?.(JSON.parse(text)));
	let session;
	let disconnect;
	let closedByClient = false;
	let ending;
	function startSession() {
		const ended = new Promise((resolve) => {
			disconnect = resolve;
		});
		const send = (message, extras) => deliver(message, extras).catch((error) => Promise.reject(explainSendError(error)));
		open.transports.add(outer);
		return new GuardSession(guard, {
			ended,
			send,
			close: () => inner.close()
		}, {
			write,
			user
		});
	}
	async function endSession() {
		ending = session?.end(closedByClient ? "cancelled" : "error") ?? ending;
		session = void 0;
		open.transports.delete(outer);
		disconnect?.(new Failure("the connection was closed"));
		await ending;
	}
	const outer = {
		onmessage: inner.onmessage,
		onerror: inner.onerror,
		onclose: inner.onclose,
		async start() {
			if (open.closed) throw new Failure("the guard has been closed");
			closedByClient = false;
			session ??= startSession();
			await inner.start().catch((error) => endSession().then(() => Promise.reject(error)));
		},
		async send(message, options) {
			if (!session) throw new Failure("the transport is not connected");
			await session.fromClient(JSON.stringify(message), {
				send: (checked, extras) => deliver(checked, extras, options),
				signal: options?.requestSignal
			});
		},
		close(options) {
			closedByClient = true;
			return inner.close(options).finally(endSession);
		}
	};
	inner.onerror = (error) => outer.onerror?.(error);
	inner.onclose = () => endSession().then(() => tryTo(() => outer.onclose?.()));
	inner.onmessage = (sent) => tryTo(() => {
		const text = JSON.stringify(sent);
		const message = guard.parser.parse(text);
		if (isObject(message)) session?.fromServer(message, text);
	});
	return inheritFrom(inner, outer);
}
function describeServer({ target: { name, entry, resolve }, settings }) {
	try {
		return resolve();
	} catch (error) {
		if (!(error instanceof Failure)) throw error;
		return resolveOptions(name, {
			...settings,
			timeout: entry?.timeout ?? settings.timeout
		});
	}
}
async function createGuard({ server, audit, ...options } = {}) {
	if (![
		"undefined",
		"string",
		"function"
	].includes(typeof audit)) throw new Failure("`audit` must be a path or a function");
	const flags = parseGiven(FLAGS, options);
	const servers = server === void 0 ? [] : [String(server)];
	const guarded = await findGuarded({
		...flags,
		servers,
		audit,
		env: [],
		headers: []
	}, { needsLaunch: false });
	const guard = await openGuard(guarded, {
		...describeServer(guarded),
		isolated: true
	}, process.stderr);
	const open = {
		transports: new Set(),
		closed: false
	};
	return {
		wrap(transport, { user } = {}) {
			if (typeof transport?.send !== "function") throw new Failure("`wrap` takes a transport, such as a `StdioClientTransport`, and not its settings");
			return wrapTransport(guard, transport, user?.toString(), open);
		},
		async close() {
			open.closed = true;
			await Promise.allSettled([...open.transports].map((transport) => transport.close()));
			guard.close();
		}
	};
}
export { createGuard };
