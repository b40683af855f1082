import { createHash, randomUUID } from "node:crypto";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { Bt as quote$1, Ci as own, Cn as requestHeaders, Da as _regex, Fi as object, Ii as optional, Jr as LimitExceeded, Js as getErrorCode, Ks as Failure, Mi as literal, Ot as replaceFile, Pi as number, Qr as enforce, Ri as string, Xn as readRevision, Zs as __exportAll, _t as Rejected, at as METHOD_NOT_FOUND, bt as readMessages, gi as formatJson, gt as rememberTokens, kt as stateFolder, li as quote, lt as within, mt as createServerRedactor, qr as LIMITS, ui as quoteAll, vi as isObject, vt as SessionExpired, yt as parseOutput } from "./embedded.js";
import { a as POST_HEADERS, d as readShortBody, i as Outage, l as readHeader, o as discardBody, r as Network, s as isSuccess, t as EVENT_STREAM, u as readMediaType } from "./network.js";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { r as waitForLock } from "./lock.js";
import { t as createParser } from "./dist.js";
// src/mcp/oauth/resource.ts
function isSameIssuer(a, b) {
	return a.replace(/\/$/, "") === b.replace(/\/$/, "");
}
function formatCommand(command, { name }) {
	return quote(`driftgate ${command} ${quote$1(name)}`);
}
function adviseSignIn(server) {
	return `sign in with ${formatCommand("login", server)} (and the same \`--config\` or \`--url\`), or in CI give its entry \`oauth\``;
}
// src/mcp/oauth/scopes.ts
const OFFLINE = "offline_access";
function limitScope(server, wanted) {
	const ceiling = server.readMaxScopes?.();
	if (!ceiling) return wanted;
	const allowed = wanted?.split(" ").filter((scope) => ceiling.includes(scope)) ?? [];
	return (allowed.length > 0 ? allowed : ceiling).join(" ") || void 0;
}
function assertWithinCeiling(server, { granted, scope }) {
	const scopes = (granted ?? scope)?.split(" ").filter(Boolean);
	if (scopes) server.onScopes?.(scopes);
	const ceiling = server.readMaxScopes?.();
	if (!ceiling) return;
	const excess = scopes?.filter((one) => one !== OFFLINE && !ceiling.includes(one));
	if (excess?.length === 0) return;
	const problem = excess ? `holds ${quoteAll(excess, 50)} beyond` : "has unknown scopes, so it may exceed";
	throw new Failure(`the token ${problem} the \`scopes\` in \`policy.ceiling\`, and is not used; get one with fewer, by ${formatCommand("login", server)} or the entry's \`oauth.scopes\``);
}
// src/mcp/oauth/store.ts
const SENDABLE_TOKEN = /^[!-~]+$/;
const optionalText = optional(string());
const signInShape = object({
	version: literal(1),
	issuer: string(),
	client: object({
		client_id: string(),
		client_secret: optionalText,
		token_endpoint_auth_method: optionalText
	}),
	accessToken: string().check(_regex(SENDABLE_TOKEN)),
	refreshToken: optionalText,
	renewAt: optional(number()),
	scope: optionalText,
	granted: optionalText
});
const findFolder = () => join(stateFolder(), "tokens");
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 32);
const hashUrl = (url) => hash(url.origin + url.pathname + url.search);
var TokenFile = class {
	path;
	constructor(url, configured) {
		this.path = join(findFolder(), `${hashUrl(url)}${configured ? `-${hash(configured)}` : ""}.json`);
	}
	get exists() {
		return existsSync(this.path);
	}
	read() {
		try {
			const signIn = signInShape.parse(JSON.parse(new TextDecoder().decode(readFileSync(this.path))));
			rememberTokens(signIn.accessToken, signIn.refreshToken, signIn.client.client_secret);
			return signIn;
		} catch (error) {
			const code = getErrorCode(error);
			if (code === "ENOENT") return void 0;
			const problem = `${this.path} ${code ? `does not open (${code})` : "is damaged"}`;
			throw new Failure(`the token store cannot be read: ${problem}; fix it, or run \`driftgate logout\` and sign in again`);
		}
	}
	write(signIn) {
		replaceFile(this.path, `${JSON.stringify(signIn, null, 2)}\n`);
		chmodSync(this.path, 384);
	}
	whileLocked(work) {
		return runLocked(this.path, work);
	}
};
function explainUnwritable(error) {
	throw new Failure(`the token store ${findFolder()} cannot be written (${getErrorCode(error)}); fix that, or set \`XDG_STATE_HOME\``);
}
async function runLocked(path, work) {
	const folder = dirname(path);
	const { release } = await mkdir(folder, {
		recursive: true,
		mode: 448
	}).then(() => chmod(folder, 448)).then(() => waitForLock(path)).catch(explainUnwritable);
	try {
		return await work();
	} finally {
		release();
	}
}
// src/mcp/oauth/credentials.ts
const isDue = ({ renewAt }) => renewAt !== void 0 && Date.now() >= renewAt;
var Credentials = class {
	resource;
	login;
	active;
	used;
	granted;
	renewal;
	constructor(resource) {
		this.resource = resource;
		this.login = new TokenFile(resource.url);
		this.active = resource.server.oauth !== void 0 || this.login.exists;
	}
	getToken() {
		return this.active ? this.findToken(void 0) : void 0;
	}
	replaceToken(rejected) {
		this.active = true;
		return this.findToken(rejected);
	}
	async readAuthorization() {
		if (!this.used && !this.resource.server.oauth) return void 0;
		return (await import("./discovery.js").then((n) => n.n)).readAuthorization(this.resource);
	}
	async adviseOnRefusal(status, challenge) {
		const { server } = this.resource;
		if (!this.used) return `${adviseSignIn(server)}; if it takes an API key, send that in \`headers\``;
		const again = this.used === "login" ? `run ${formatCommand("login", server)} again` : "check the entry's `oauth`";
		if (status === 401) return `it does not accept the issuer's token; ${again}`;
		if (!challenge?.includes("insufficient_scope")) return "this account may not do that";
		if (this.used !== "login") return "the token lacks a scope; add it to `oauth.scopes`, and grant it to the client";
		await (await import("./grants.js")).noteDemandedScope(this.login, challenge);
		return `the token lacks a scope; to grant it, ${again}`;
	}
	async finishRenewal() {
		await this.renewal?.catch(() => {});
	}
	async findToken(rejected) {
		const signIn = await this.findSignIn(rejected);
		if (signIn) assertWithinCeiling(this.resource.server, signIn);
		return signIn?.accessToken;
	}
	async findSignIn(rejected) {
		const source = this.findSource();
		this.used = source?.kind;
		if (!source) return void 0;
		const { signIn } = source;
		const usable = signIn?.accessToken === rejected ? void 0 : signIn;
		if (usable && !isDue(usable)) return usable;
		if (source.kind === "login" && !signIn?.refreshToken) return usable;
		this.renewal ??= this.renew(source).finally(() => {
			this.renewal = void 0;
		});
		try {
			return await this.renewal;
		} catch (error) {
			if (usable && error instanceof Outage) return usable;
			throw error;
		}
	}
	findSource() {
		const { server, url } = this.resource;
		const { issuer, clientId, clientSecret, refreshToken } = server.oauth ?? {};
		if (refreshToken) {
			const file = new TokenFile(url, refreshToken);
			return {
				kind: "refreshToken",
				file,
				signIn: file.read()
			};
		}
		const signIn = this.login.read();
		if (signIn && (!issuer || isSameIssuer(issuer, signIn.issuer)) && (!clientSecret || signIn.client.client_id === clientId)) return {
			kind: "login",
			file: this.login,
			signIn
		};
		if (clientSecret) return {
			kind: "clientSecret",
			signIn: this.granted
		};
		if (!server.missingCredential) return void 0;
		throw new Failure(`${server.missingCredential.message}; or sign in with ${formatCommand("login", server)}`);
	}
	async renew({ file, signIn }) {
		const { grantClientCredentials, refresh } = await import("./grants.js");
		if (file) return refresh(this.resource, file, signIn);
		this.granted = await grantClientCredentials(this.resource);
		return this.granted;
	}
};
// src/mcp/http/endpoint.ts
var HttpError = class extends Rejected {
	body;
	challenge;
	constructor(response, body = "") {
		const status = response.statusCode;
		super(status, `the server answered HTTP ${status}${status >= 300 && status < 400 ? ", a redirect that is not safe to follow; set `url` to where it leads" : ""}`, readHeader(response, "retry-after"));
		this.body = body;
		this.challenge = readHeader(response, "www-authenticate");
	}
	get rpc() {
		const parsed = parseOutput(this.body);
		return isObject(parsed) && "jsonrpc" in parsed && "error" in parsed ? parsed : void 0;
	}
};
const UNKNOWN_SESSION = /no valid session|(?:invalid|unknown|expired) session|session(?: id)?(?: has| is)? (?:not found|expired|invalid|terminated)|server not initialized/i;
function reportsUnknownSession({ status, body, challenge, rpc }) {
	if (status === 404 || status === 410) return own(rpc?.error, "code") !== METHOD_NOT_FOUND;
	return (status === 400 || status === 401 && challenge === void 0) && UNKNOWN_SESSION.test(body);
}
var Endpoint = class {
	server;
	url;
	network;
	credentials;
	redact;
	constructor(server, url) {
		this.server = server;
		this.url = url;
		this.network = new Network(server, url);
		this.redact = createServerRedactor(server);
		const hasOwnHeader = Object.keys(server.headers).some((name) => name.toLowerCase() === "authorization");
		if (server.oauth || !(hasOwnHeader || server.isolated)) this.credentials = new Credentials({
			server,
			url,
			network: this.network
		});
	}
	async request(request, url = this.url) {
		const token = await this.credentials?.getToken();
		let outcome = await this.attempt(url, request, token);
		if (outcome instanceof HttpError && outcome.status === 401 && !reportsUnknownSession(outcome)) {
			const renewed = await this.credentials?.replaceToken(token);
			if (renewed !== void 0) outcome = await this.attempt(url, request, renewed);
		}
		if (!(outcome instanceof HttpError)) return outcome;
		const failure = [401, 403].includes(outcome.status) && !reportsUnknownSession(outcome) ? new Rejected(outcome.status, `${outcome.message}; ${await this.advise(outcome)}`) : outcome;
		const said = [outcome.challenge, outcome.body.trim()].filter(Boolean).join("\n");
		if (said !== "") failure.serverText = this.redact(said).slice(0, 500);
		throw failure;
	}
	async readAuthorization() {
		return this.credentials?.readAuthorization();
	}
	async close() {
		await this.credentials?.finishRenewal();
		await this.network.close();
	}
	async attempt(url, request, token) {
		const headers = {
			...this.server.headers,
			...request.headers,
			...token && { authorization: `Bearer ${token}` }
		};
		const response = await this.network.send(url, {
			...request,
			headers
		});
		if (isSuccess(response)) return response;
		return new HttpError(response, await readShortBody(response));
	}
	async advise({ status, challenge }) {
		if (this.credentials) return this.credentials.adviseOnRefusal(status, challenge);
		if (this.server.isolated) return "check its `headers`, or give its entry `oauth`";
		return `check its \`Authorization\` header, or remove that and ${adviseSignIn(this.server)}`;
	}
};
// src/mcp/http/inbox.ts
const ANSWER = "the server's answer";
var PendingRequest = class {
	request;
	internal;
	answer;
	resolve;
	reject;
	isDone = false;
	acknowledged = false;
	abort = new AbortController();
	constructor(request, internal) {
		this.request = request;
		this.internal = internal;
		this.answer = new Promise((resolve, reject) => {
			this.resolve = (answer) => {
				this.isDone = true;
				resolve(answer);
			};
			this.reject = (failure) => {
				this.isDone = true;
				reject(failure);
			};
		});
	}
};
var Inbox = class {
	options;
	end;
	waiting = new Map();
	bytes = 0;
	constructor(options, end) {
		this.options = options;
		this.end = end;
	}
	expect(request, internal) {
		const pending = new PendingRequest(request, internal);
		const forget = () => this.waiting.get(request.id) === pending && this.waiting.delete(request.id);
		this.waiting.set(request.id, pending);
		pending.answer.then(forget, forget);
		return pending;
	}
	find(id) {
		return this.waiting.get(id);
	}
	rejectAll(failure) {
		for (const pending of this.waiting.values()) pending.reject(failure);
	}
	countBytes(bytes) {
		this.bytes += bytes;
		if (this.bytes > this.options.allowance) throw new LimitExceeded("bytes", ANSWER);
	}
	announce(method) {
		const message = {
			jsonrpc: "2.0",
			method
		};
		this.options.receive(message, formatJson(message));
	}
	take(text, owner) {
		try {
			for (const [message, part] of readMessages(text, this.options.parse)) this.deliver(message, part, owner);
		} catch (error) {
			const failure = error instanceof RangeError ? new LimitExceeded("depth", ANSWER) : error;
			if (!(failure instanceof Failure)) throw error;
			this.end(failure);
		}
	}
	deliver(message, text, owner) {
		const { id, method } = message;
		if (owner && method === "notifications/subscriptions/acknowledged") {
			if (owner.acknowledged) return;
			owner.acknowledged = true;
		}
		const pending = method !== void 0 ? void 0 : owner && owner.request.id === id ? owner : this.waiting.get(id);
		if (!pending?.internal) this.options.receive(message, text.trim().replace(/[\r\n]/g, " "));
		pending?.resolve(message);
	}
};
async function readChunks({ body }, inbox, take) {
	try {
		for await (const chunk of body) {
			inbox.countBytes(chunk.length);
			take(chunk);
			await inbox.options.whenReady?.();
		}
	} catch (error) {
		if (error instanceof LimitExceeded) inbox.end(error);
		else if (error !== body.errored) throw error;
	}
}
async function readBody(response, inbox) {
	const chunks = [];
	let bytes = 0;
	await readChunks(response, inbox, (chunk) => {
		bytes += chunk.length;
		enforce("bytes", bytes, ANSWER);
		chunks.push(chunk);
	});
	return bytes > LIMITS.bytes ? "" : new TextDecoder().decode(Buffer.concat(chunks));
}
const carriesMessage = ({ event, data }) => (event ?? "message") === "message" && data !== "";
function readEvents(response, inbox, take, resumption = {}) {
	const decoder = new TextDecoder();
	const parser = createParser({
		maxBufferSize: LIMITS.bytes,
		onEvent(event) {
			if (event.id) resumption.lastEventId = event.id;
			take(event);
		},
		onRetry(milliseconds) {
			resumption.retryMs = milliseconds;
		},
		onError({ type }) {
			if (type === "max-buffer-size-exceeded") throw new LimitExceeded("bytes", ANSWER);
		}
	});
	return readChunks(response, inbox, (chunk) => parser.feed(decoder.decode(chunk, { stream: true })));
}
const DELAY_MS = {
	first: 250,
	longest: 3e4
};
async function backOff(failures, signal, requestedMs = 0) {
	const delay = Math.min(Math.max(requestedMs, DELAY_MS.first * 2 ** failures), DELAY_MS.longest);
	await setTimeout$1(delay, void 0, { signal }).catch(() => {});
}
const OPENING_MS = 200;
const MAX_FAILED_RESUMPTIONS = 4;
const TRANSIENT = [
	408,
	409,
	429,
	500,
	502,
	503,
	504
];
var StreamableTransport = class {
	endpoint;
	inbox;
	revision;
	sessionId;
	retired = new AbortController();
	constructor(endpoint, inbox) {
		this.endpoint = endpoint;
		this.inbox = inbox;
	}
	async post(message, extras, pending) {
		const headers = {
			...extras?.headers,
			...requestHeaders(message),
			...POST_HEADERS
		};
		const body = extras?.text ?? formatJson(message);
		let response;
		try {
			response = await this.request({
				method: "POST",
				headers,
				body,
				signal: pending?.abort.signal
			});
		} catch (error) {
			if (this.hasExpired(error)) throw new SessionExpired();
			if (pending && error instanceof HttpError && error.rpc?.id === message.id && !(extras?.own && [429, 503].includes(error.status))) return this.inbox.take(error.body, pending);
			throw error;
		}
		if (message.method === "initialize") this.sessionId = readHeader(response, "mcp-session-id");
		const { options } = this.inbox;
		const mediaType = readMediaType(response);
		if (!pending && response.statusCode === 200 && mediaType) options.tolerate?.("not-accepted", "");
		if (!pending || response.statusCode === 202) return discardBody(response);
		if (mediaType === "text/event-stream") return this.awaitAnswer(response, pending);
		if ((this.revision !== void 0 || message.method === "initialize") && mediaType !== "application/json") options.tolerate?.("media-type", "");
		this.inbox.take(await readBody(response, this.inbox), pending);
		if (!pending.isDone) throw new Failure("the server gave an answer that is not MCP; check its `url`");
	}
	async listen(reopen) {
		const opened = new Promise((resolve) => this.keepListening(resolve, reopen).catch(this.inbox.end));
		await Promise.race([opened, setTimeout$1(OPENING_MS, void 0, { ref: false })]);
	}
	retire() {
		this.retired.abort();
	}
	async terminate() {
		if (this.sessionId !== void 0) discardBody(await this.request({
			method: "DELETE",
			headers: {}
		}));
	}
	request(request) {
		const headers = {
			...this.sessionId && { "mcp-session-id": this.sessionId },
			...this.revision && { "mcp-protocol-version": this.revision },
			...request.headers
		};
		return this.endpoint.request({
			...request,
			headers
		});
	}
	hasExpired(error) {
		return this.sessionId !== void 0 && error instanceof HttpError && reportsUnknownSession(error);
	}
	openStream({ lastEventId }, signal) {
		const headers = {
			accept: EVENT_STREAM,
			...lastEventId && { "last-event-id": lastEventId }
		};
		return this.request({
			method: "GET",
			headers,
			signal
		});
	}
	readStream(response, resumption, owner) {
		const take = (data) => this.inbox.take(data, owner);
		return readEvents(response, this.inbox, (event) => carriesMessage(event) && take(event.data), resumption);
	}
	async awaitAnswer(first, pending) {
		const { signal } = pending.abort;
		const resumption = {};
		await this.readStream(first, resumption, pending);
		for (let failures = 0; !pending.isDone && resumption.lastEventId && failures < MAX_FAILED_RESUMPTIONS;) {
			await backOff(failures, signal, resumption.retryMs);
			const response = await this.openStream(resumption, signal).catch(() => void 0);
			failures = response ? 0 : failures + 1;
			if (response) await this.readStream(response, resumption, pending);
		}
		if (!pending.isDone) throw new Failure("the server closed the connection without an answer");
	}
	async keepListening(onOpened, reopen) {
		const { signal } = this.retired;
		const resumption = {};
		let hasWorked = false;
		for (let failures = 0; !signal.aborted; await backOff(failures++, signal, resumption.retryMs)) {
			const began = performance.now();
			const { lastEventId } = resumption;
			const response = await this.openStream(resumption, signal).catch((error) => error);
			onOpened();
			if (!(response instanceof Error)) {
				if (readMediaType(response) !== "text/event-stream") return discardBody(response);
				hasWorked = true;
				await this.readStream(response, resumption);
				if (performance.now() - began > 5e3 || resumption.lastEventId !== lastEventId) failures = 0;
			} else if (hasWorked && this.hasExpired(response)) await reopen().catch(() => {});
			else if (response instanceof HttpError && !TRANSIENT.includes(response.status)) {
				if (lastEventId === void 0) return;
				resumption.lastEventId = void 0;
			}
		}
	}
};
var SseTransport = class {
	endpoint;
	inbox;
	revision;
	address;
	reading;
	dropped = false;
	unanswered = new Set();
	retired = new AbortController();
	constructor(endpoint, inbox) {
		this.endpoint = endpoint;
		this.inbox = inbox;
	}
	async post(message, extras, pending) {
		this.address ??= this.open();
		const address = await this.address;
		if (this.dropped) throw new SessionExpired();
		const headers = {
			"content-type": "application/json",
			...this.revision && { "mcp-protocol-version": this.revision }
		};
		try {
			const body = extras?.text ?? formatJson(message);
			discardBody(await this.endpoint.request({
				method: "POST",
				headers,
				body
			}, address));
		} catch (error) {
			throw error instanceof HttpError && reportsUnknownSession(error) ? new SessionExpired() : error;
		}
		if (!pending) return;
		this.unanswered.add(pending);
		if (this.dropped) this.drop();
		await pending.answer.finally(() => this.unanswered.delete(pending));
	}
	async listen(reopen) {
		const { signal } = this.retired;
		this.reading?.then(async () => {
			for (let failures = 0; !signal.aborted; failures++) {
				await backOff(failures, signal);
				if (!signal.aborted) await reopen().catch(() => {});
			}
		});
	}
	retire() {
		this.retired.abort();
	}
	async terminate() {}
	drop() {
		this.dropped = true;
		for (const pending of this.unanswered) pending.reject(new Failure("the server closed the event stream"));
	}
	async open() {
		const { url } = this.endpoint;
		const headers = { accept: EVENT_STREAM };
		const response = await this.endpoint.request({
			method: "GET",
			headers,
			signal: this.retired.signal
		});
		if (readMediaType(response) !== "text/event-stream") {
			discardBody(response);
			throw new HttpError(response);
		}
		const named = await new Promise((resolve) => {
			this.reading = readEvents(response, this.inbox, (event) => {
				if (event.event === "endpoint") resolve(event.data);
				else if (carriesMessage(event)) this.inbox.take(event.data);
			}).catch(this.inbox.end).then(() => {
				this.drop();
				resolve(void 0);
			});
		});
		if (named === void 0) throw new Failure("the server closed the event stream");
		const address = URL.canParse(named, url.href) ? new URL(named, url) : void 0;
		if (address?.origin !== url.origin) throw new Failure("the server asked for its messages to go to another origin");
		return address;
	}
};
// src/mcp/http/sessions.ts
var sessions_exports = __exportAll({ openHttp: () => openHttp });
const LINGER_MS = 1e3;
async function postAndResubscribe(transport, message, extras, pending) {
	for (let failures = 0; !pending.isDone; failures++) {
		const began = performance.now();
		try {
			return await transport.post(message, extras, pending);
		} catch (error) {
			if (!pending.acknowledged) throw error;
		}
		if (performance.now() - began > 5e3) failures = 0;
		await backOff(failures, pending.abort.signal);
	}
}
async function exchange(transport, message, extras, pending) {
	if (!pending) return transport.post(message, extras, void 0).then(() => void 0);
	const posted = postAndResubscribe(transport, message, extras, pending);
	const answer = await Promise.race([pending.answer, posted.then(() => pending.answer)]);
	const timer = setTimeout(() => pending.abort.abort(), LINGER_MS).unref();
	const stopTimer = () => clearTimeout(timer);
	posted.then(stopTimer, stopTimer);
	return answer;
}
const INITIALIZED = {
	jsonrpc: "2.0",
	method: "notifications/initialized"
};
const SESSION_BOUND_METHODS = new Set(["tools/call", "prompts/get"]);
var Sessions = class {
	endpoint;
	inbox;
	timeout;
	current;
	ready = Promise.resolve();
	hello;
	reopening;
	reopenings = 0;
	settings = new Map();
	constructor(endpoint, inbox, timeout) {
		this.endpoint = endpoint;
		this.inbox = inbox;
		this.timeout = timeout;
		this.current = new StreamableTransport(endpoint, inbox);
	}
	async send(message, extras) {
		const { id, method, params } = message;
		const cancelled = method === "notifications/cancelled" ? this.inbox.find(own(params, "requestId")) : void 0;
		cancelled?.resolve();
		if (cancelled && readRevision(cancelled.request.params)) return cancelled.abort.abort();
		const pending = method !== void 0 && id !== void 0 ? this.inbox.expect(message, false) : void 0;
		const sent = method === "initialize" ? this.initialize(message, extras, pending) : this.deliver(message, extras, pending);
		if (method === "initialize" || method === INITIALIZED.method) this.ready = sent.catch(() => {});
		await sent.catch((error) => {
			pending?.reject(error);
			throw error;
		});
	}
	async close() {
		this.current.retire();
		await this.current.terminate();
	}
	async initialize(message, extras, pending) {
		const open = async (transport) => {
			this.current.retire();
			this.current = transport;
			const revision = own((await exchange(transport, message, extras, pending))?.result, "protocolVersion");
			if (typeof revision !== "string") return;
			transport.revision = revision;
			this.hello = {
				...message,
				params: {
					...isObject(message.params) && message.params,
					protocolVersion: revision
				}
			};
		};
		try {
			await open(new StreamableTransport(this.endpoint, this.inbox));
		} catch (refusal) {
			if (!(refusal instanceof HttpError && [
				400,
				404,
				405
			].includes(refusal.status))) throw refusal;
			await open(new SseTransport(this.endpoint, this.inbox)).catch((error) => {
				this.current.retire();
				this.current = new StreamableTransport(this.endpoint, this.inbox);
				throw error instanceof HttpError ? refusal : error;
			});
		}
	}
	async deliver(message, extras, pending) {
		const { method } = message;
		const { reopenings } = this;
		if (method !== void 0) await this.ready;
		if (pending?.isDone) return;
		if (SESSION_BOUND_METHODS.has(method) && reopenings !== this.reopenings) throw new SessionExpired();
		const transport = this.current;
		let answer;
		try {
			answer = await exchange(transport, message, extras, pending);
			if (method === INITIALIZED.method) await transport.listen(() => this.reopen(transport));
		} catch (error) {
			if (!(error instanceof SessionExpired)) throw error;
			await this.reopen(transport);
			if (SESSION_BOUND_METHODS.has(method)) throw error;
			if (pending) answer = await exchange(this.current, message, extras, pending);
		}
		if (answer?.result === void 0) return;
		const resource = `resource ${JSON.stringify(own(message.params, "uri"))}`;
		if (method === "logging/setLevel") this.settings.set("level", message);
		if (method === "resources/subscribe") this.settings.set(resource, message);
		if (method === "resources/unsubscribe") this.settings.delete(resource);
	}
	reopen(expired) {
		if (expired !== this.current) return Promise.resolve();
		this.reopening ??= this.replayHandshake().finally(() => {
			this.reopening = void 0;
		});
		this.ready = this.reopening.catch(() => {});
		return this.reopening;
	}
	async replayHandshake() {
		const { endpoint, inbox, hello, timeout } = this;
		if (!hello) throw new SessionExpired();
		const next = new (this.current instanceof SseTransport ? SseTransport : StreamableTransport)(endpoint, inbox);
		const replay = (request) => {
			const pending = inbox.expect({
				...request,
				id: `driftgate-${randomUUID()}`
			}, true);
			const answer = exchange(next, pending.request, void 0, pending);
			return within(timeout, answer, () => `the server opened no new session in ${timeout} s`).finally(pending.resolve);
		};
		let result;
		try {
			result = (await replay(hello))?.result;
			const revision = own(result, "protocolVersion");
			if (typeof revision !== "string") throw new Failure("the session expired, and the server refused to open a new one");
			next.revision = revision;
			await within(timeout, next.post(INITIALIZED, void 0, void 0), () => "the new session did not start in time");
		} catch (error) {
			next.retire();
			throw error;
		}
		this.current.retire();
		this.current = next;
		this.reopenings++;
		inbox.options.onNewSession?.();
		for (const request of this.settings.values()) replay(request).catch(() => {});
		const offered = ["prompts", "resources"].filter((list) => own(own(result, "capabilities"), list));
		for (const list of ["tools", ...offered]) inbox.announce(`notifications/${list}/list_changed`);
		await next.listen(() => this.reopen(next));
	}
};
const CLOSE_TIMEOUT_MS = 1e3;
function openHttp(server, address, options) {
	const endpoint = new Endpoint(server, new URL(address));
	let end;
	const ended = new Promise((resolve) => {
		end = resolve;
	});
	const inbox = new Inbox(options, (failure) => {
		end(failure);
		inbox.rejectAll(failure);
	});
	const sessions = new Sessions(endpoint, inbox, server.timeout);
	return {
		ended,
		send: (message, extras) => sessions.send(message, extras),
		readAuthorization: () => endpoint.readAuthorization(),
		async close() {
			await Promise.race([sessions.close().catch(() => {}), setTimeout$1(CLOSE_TIMEOUT_MS, void 0, { ref: false })]);
			inbox.rejectAll(new Failure("the connection was closed"));
			await endpoint.close();
		}
	};
}
export { isSameIssuer as a, formatCommand as i, SENDABLE_TOKEN as n, openHttp, limitScope as r, sessions_exports as t };
