import { a as parseChallenge, c as fetchToken, d as guardLogger, f as stampErrorBrands, i as findIssuer, l as refreshAuthorization, o as readDemands, r as explainOAuthError, s as computeScopeUnion, t as chooseScope, u as brandedHasInstance } from "./discovery.js";
import { Ks as Failure, gt as rememberTokens } from "./embedded.js";
import { n as SENDABLE_TOKEN, r as limitScope } from "./sessions.js";
// node_modules/@modelcontextprotocol/client/dist/index.mjs
function checkedExpectedIssuer(expectedIssuer, logger) {
	if (expectedIssuer === void 0) logger.warn?.("[mcp-sdk] Omitting `expectedIssuer` is deprecated. Without it, the MCP server decides which authorization server receives this client's credentials; pass your authorization server's issuer URL as `expectedIssuer` so they are only sent there.");
	else if (typeof expectedIssuer !== "string" || !expectedIssuer) throw new Error("expectedIssuer must be the authorization server's issuer URL");
	return expectedIssuer;
}
var ClientCredentialsProvider = class {
	sdkLogger;
	_tokens;
	_clientInfo;
	_clientMetadata;
	constructor(options) {
		this.sdkLogger = options.logger;
		this._clientInfo = {
			client_id: options.clientId,
			client_secret: options.clientSecret,
			issuer: checkedExpectedIssuer(options.expectedIssuer, guardLogger(options.logger))
		};
		this._clientMetadata = {
			client_name: options.clientName ?? "client-credentials-client",
			redirect_uris: [],
			grant_types: ["client_credentials"],
			token_endpoint_auth_method: "client_secret_basic",
			scope: options.scope
		};
	}
	get redirectUrl() {}
	get clientMetadata() {
		return this._clientMetadata;
	}
	clientInformation() {
		return this._clientInfo;
	}
	tokens() {
		return this._tokens;
	}
	saveTokens(tokens) {
		this._tokens = tokens;
	}
	redirectToAuthorization() {
		throw new Error("redirectToAuthorization is not used for client_credentials flow");
	}
	saveCodeVerifier() {}
	codeVerifier() {
		throw new Error("codeVerifier is not used for client_credentials flow");
	}
	prepareTokenRequest(scope) {
		const params = new URLSearchParams({ grant_type: "client_credentials" });
		if (scope) params.set("scope", scope);
		return params;
	}
};
var SseError = class extends Error {
	static {
		Object.defineProperty(this, "mcpBrand", { value: "mcp.SseError" });
	}
	static [Symbol.hasInstance](value) {
		return brandedHasInstance(this, value);
	}
	static isInstance(value) {
		if (typeof this !== "function") throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");
		return brandedHasInstance(this, value);
	}
	constructor(code, message, event) {
		super(`SSE error: ${message}`);
		this.code = code;
		this.event = event;
		stampErrorBrands(this, new.target);
	}
};
// src/mcp/oauth/grants.ts
const MARGIN_MS = 6e4;
function toSignIn(issuer, client, tokens, scope) {
	const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
	rememberTokens(accessToken, refreshToken, client.client_secret);
	if (!SENDABLE_TOKEN.test(accessToken)) throw new Failure("the issuer gave a token that cannot be sent in a header");
	return {
		version: 1,
		issuer,
		client,
		accessToken,
		refreshToken,
		renewAt: seconds ? Date.now() + seconds * 1e3 - Math.min(MARGIN_MS, seconds * 100) : void 0,
		scope: computeScopeUnion(scope, tokens.scope),
		granted: tokens.scope ?? scope
	};
}
function addConfiguredSecret(client, { oauth }) {
	return oauth?.clientSecret && oauth.clientId === client.client_id ? {
		...client,
		client_secret: oauth.clientSecret
	} : client;
}
function readConfiguredClient({ oauth }) {
	if (!oauth?.issuer || !oauth.clientId) throw new Failure("`oauth` needs an `issuer` and a `clientId` beside a `clientSecret` or a `refreshToken`");
	return {
		issuer: oauth.issuer,
		client: { client_id: oauth.clientId }
	};
}
async function grantClientCredentials(resource) {
	const { server } = resource;
	const { issuer: required, client } = readConfiguredClient(server);
	const demands = await readDemands(resource);
	const { url, options } = await findIssuer(resource, demands, required);
	const clientSecret = server.oauth?.clientSecret ?? "";
	const provider = new ClientCredentialsProvider({
		clientId: client.client_id,
		clientSecret,
		expectedIssuer: required
	});
	const scope = limitScope(server, chooseScope(resource, demands));
	return toSignIn(url, client, await fetchToken(provider, url, {
		...options,
		scope
	}).catch((error) => Promise.reject(explainOAuthError(error, server))), scope);
}
async function refresh(resource, file, stale) {
	const { server } = resource;
	const configured = server.oauth?.refreshToken;
	const owner = configured || !stale ? readConfiguredClient(server) : stale;
	const { url, options } = await findIssuer(resource, await readDemands(resource), owner.issuer);
	return file.whileLocked(async () => {
		const stored = file.read();
		if (stored && stored.accessToken !== stale?.accessToken) return stored;
		const refreshToken = stored?.refreshToken ?? configured;
		if (!refreshToken) return void 0;
		const asked = configured ? server.oauth?.scopes?.join(" ") : void 0;
		const tokens = await refreshAuthorization(url, {
			...options,
			clientInformation: addConfiguredSecret(owner.client, server),
			refreshToken,
			scope: asked
		}).catch((error) => Promise.reject(explainOAuthError(error, server)));
		const renewed = {
			...toSignIn(url, owner.client, tokens, stored?.scope),
			granted: tokens.scope ?? stored?.granted ?? stored?.scope ?? asked
		};
		file.write(renewed);
		return renewed;
	});
}
async function noteDemandedScope(file, challenge) {
	await file.whileLocked(() => {
		const stored = file.read();
		if (stored) file.write({
			...stored,
			scope: computeScopeUnion(stored.scope, parseChallenge(challenge).scope)
		});
	});
}
export { grantClientCredentials, noteDemandedScope, refresh };
