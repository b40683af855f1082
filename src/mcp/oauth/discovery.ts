import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
  type FetchLike,
  InsecureTokenEndpointError,
  IssuerMismatchError,
  OAuthError,
  type OAuthProtectedResourceMetadata,
  RegistrationRejectedError,
} from '@modelcontextprotocol/client';
import { type Authorization, Failure, getErrorMessage } from '../../core/model/index.js';
import {
  type HttpResponse,
  MAX_SERVER_TEXT_LENGTH,
  Outage,
  POST_HEADERS,
  readHeader,
  readShortBody,
} from '../network.js';
import { createServerRedactor, rememberTokens } from '../secrets/find.js';
import type { Server } from '../server.js';
import { formatCommand, isSameIssuer, type Resource } from './resource.js';

/** A failure in our own words. What the server or its issuer said goes to the log alone. */
function createFailure(server: Server, message: string, said: string): Failure {
  const failure = new Failure(message);
  failure.serverText = createServerRedactor(server)(said).slice(0, MAX_SERVER_TEXT_LENGTH);
  return failure;
}

function describeRefusal(code: string, server: Server): string | undefined {
  const { clientId, refreshToken } = server.oauth ?? {};
  const login = `sign in again with ${formatCommand('login', server)}`;
  const problems = {
    invalid_client: `the client's id or secret; ${clientId ? 'check `oauth.clientId` and `oauth.clientSecret`' : login}`,
    unauthorized_client: 'this kind of grant to the client; allow it there',
    unsupported_grant_type: 'this kind of grant; use another way to sign in',
    invalid_scope: 'a scope; set `oauth.scopes` to those that the client may have',
    invalid_target: 'to make a token for this server; check its `url`',
    access_denied: 'access',
    invalid_grant: refreshToken
      ? 'the refresh token, which has expired or was used already; set a new `oauth.refreshToken`'
      : `the sign-in, which has expired or was revoked; ${login}`,
  };
  const problem = new Map(Object.entries(problems)).get(code);
  return problem && `the issuer answered \`${code}\`: it refused ${problem}`;
}

function describe(error: unknown, server: Server): string {
  if (error instanceof OAuthError)
    return describeRefusal(error.code, server) ?? 'the issuer answered with an error, and gave no token';
  if (error instanceof IssuerMismatchError)
    return 'the authorization server does not identify itself as the expected issuer, so no credentials were sent';
  if (error instanceof InsecureTokenEndpointError) return "the issuer's token endpoint does not use `https://`";
  if (error instanceof RegistrationRejectedError)
    return `the issuer refused to register driftgate (HTTP ${error.status}); register a client there, and set \`oauth.clientId\``;
  return 'the issuer gave an answer that driftgate cannot use to sign in';
}

/** Turns whatever the SDK throws into a failure that says what to do. */
export function explainOAuthError(error: unknown, server: Server): Failure {
  if (error instanceof Failure) return error;
  // The raw answer is left out: a parser's message quotes a fragment, which may be part of a token that we cannot
  // redact.
  const said =
    error instanceof SyntaxError ? 'the answer is not JSON' : getErrorMessage(error).replace(/ Raw body: .*/s, '');
  return createFailure(server, describe(error, server), said);
}

const REQUEST_TIMEOUT_MS = 30_000;

const isLoopback = ({ hostname }: URL): boolean => /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

const isOutage = (status: number): boolean => status >= 500 || status === 429;

/** OAuth needs TLS, except on this machine. A server elsewhere may not point us at this machine. */
export function assertSecure(address: URL, { server, url }: Resource): void {
  const configured = [url.href, server.oauth?.issuer ?? ''].filter((text) => URL.canParse(text));
  const local = isLoopback(address) && configured.some((text) => isLoopback(new URL(text)));
  if (address.protocol !== 'https:' && !(address.protocol === 'http:' && local))
    throw new Failure('signing in needs `https://`, and the issuer or one of its endpoints has another address');
}

/** The server's own headers, which a gateway in front of it may demand on every path. */
function selectGatewayHeaders({ server }: Resource): Record<string, string> {
  return Object.fromEntries(Object.entries(server.headers).filter(([name]) => name.toLowerCase() !== 'authorization'));
}

/** The `fetch` for the SDK's OAuth: through the proxy, bounded in time and size, and never redirected to another origin. */
function createFetch(resource: Resource, peer: string): FetchLike {
  return async (input, init) => {
    const address = new URL(input);
    const method = init?.method === 'POST' ? 'POST' : 'GET';
    const atServer = address.origin === resource.url.origin;
    if (!atServer || method === 'POST') assertSecure(address, resource);
    const given = Object.fromEntries(new Headers(init?.headers));
    // An issuer's error may repeat the encoded client secret.
    rememberTokens(given.authorization?.replace(/^Basic /, ''));
    const headers = { ...(atServer && selectGatewayHeaders(resource)), ...given };
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await resource.network
      .send(address, { method, headers, body: init?.body?.toString(), signal }, peer)
      // Rethrown as a plain `Outage`: callers keep retrying on `Unreachable`, in case the server is still booting.
      .catch((error) => Promise.reject(error instanceof Outage ? new Outage(error.message) : error));
    const status = response.statusCode;
    const text = await readShortBody(response);
    // Some gateways answer 502 for a path that they do not know, and discovery then tries the next one.
    if (isOutage(status) && !(status === 502 && method === 'GET'))
      throw new Outage(`${peer} answered HTTP ${status}; try again later`);
    return new Response(text || null, { status });
  };
}

/** What a server tells a client that has no token. */
export interface AuthChallenge {
  /** Whether it answered 401 or 403. */
  challenged: boolean;
  /** The scope that its challenge names. */
  scope?: string;
  metadata?: OAuthProtectedResourceMetadata;
}

/** An issuer that may be sent credentials, in the form that the SDK's token requests take. */
export interface Issuer {
  url: string;
  options: { metadata?: AuthorizationServerMetadata; resource?: string; fetchFn: FetchLike };
}

const PROBE = JSON.stringify({ jsonrpc: '2.0', id: 'driftgate-probe', method: 'tools/list', params: {} });

export function parseChallenge(header: string | undefined): { scope?: string; resourceMetadataUrl?: URL } {
  // Extracts the Bearer challenge, since the SDK reads it only if it comes first in the header.
  const bearer = /(?:^|,\s*)(Bearer .*)/i.exec(header ?? '')?.[1];
  return extractWWWAuthenticateParams(new Response(null, { headers: bearer ? { 'www-authenticate': bearer } : {} }));
}

/** Always the same request, so that the answer does not depend on how, or whether, we are signed in. */
async function askWithoutToken(resource: Resource): Promise<HttpResponse> {
  const headers = { ...selectGatewayHeaders(resource), ...POST_HEADERS };
  const ask = async (method: 'GET' | 'POST', body?: string): Promise<HttpResponse> => {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await resource.network.send(resource.url, { method, body, headers, signal });
    response.body.destroy();
    return response;
  };
  const posted = await ask('POST', PROBE);
  // The old SSE transport takes only GET at its address.
  return [404, 405].includes(posted.statusCode) ? ask('GET') : posted;
}

export async function readDemands(resource: Resource): Promise<AuthChallenge> {
  const { server, url } = resource;
  const response = await askWithoutToken(resource);
  const status = response.statusCode;
  if (isOutage(status)) throw new Outage(`the server answered HTTP ${status} when it was asked how to sign in`);
  const { scope, resourceMetadataUrl } = parseChallenge(readHeader(response, 'www-authenticate'));
  const fetchFromServer = createFetch(resource, "the host of the server's OAuth metadata");
  let outage = false;
  const fetchFn: FetchLike = async (...request) => {
    const answer = await fetchFromServer(...request);
    outage ||= isOutage(answer.status);
    return answer;
  };
  const metadata = await discoverOAuthProtectedResourceMetadata(url, { resourceMetadataUrl }, fetchFn).catch(
    (error) => {
      if (error instanceof Failure) throw error;
      // Servers of 2025-03-26 publish none.
      if (!resourceMetadataUrl && !outage) return undefined;
      throw createFailure(server, "the server's OAuth metadata cannot be read", getErrorMessage(error));
    },
  );
  const named = metadata?.resource;
  if (named && !checkResourceAllowed({ requestedResource: url, configuredResource: named }))
    throw createFailure(server, "the server's OAuth metadata is that of another resource; check its `url`", named);
  return { challenged: status === 401 || status === 403, scope, metadata };
}

/**
 * The issuers and scopes to pin. A server that lists its tools to anyone has none unless its entry has `oauth`:
 * otherwise a person who is signed in and a CI job that is not would write different snapshots.
 */
export async function readAuthorization(resource: Resource): Promise<Authorization | undefined> {
  const { challenged, scope = '', metadata } = await readDemands(resource);
  if (!challenged && !resource.server.oauth) return undefined;
  const sort = (names: string[]): string[] => [...new Set(names)].filter(Boolean).sort();
  return {
    issuers: sort(metadata?.authorization_servers ?? []),
    scopes: sort([...(metadata?.scopes_supported ?? []), ...scope.split(/\s+/)]),
  };
}

/** The configured scopes, or else those that the spec tells a client to ask for. */
export function chooseScope({ server }: Resource, { scope, metadata }: AuthChallenge): string | undefined {
  return (server.oauth?.scopes?.join(' ') ?? scope ?? metadata?.scopes_supported?.join(' ')) || undefined;
}

/**
 * Finds the issuer's endpoints. `required` is the issuer that the credentials belong to. If the server names only
 * others, this fails, so the server can never redirect the credentials. Only a new login lets the server choose.
 */
export async function findIssuer(
  resource: Resource,
  demands: AuthChallenge,
  required: string | undefined,
): Promise<Issuer> {
  const { server } = resource;
  const named = demands.metadata?.authorization_servers ?? [];
  const chosen = required === undefined ? named[0] : named.find((issuer) => isSameIssuer(issuer, required));
  if (chosen === undefined && named.length > 0) {
    const expected = server.oauth?.issuer ? '`oauth.issuer`' : 'the one that you signed in at';
    const advice = server.oauth?.issuer ? 'change the config' : 'run `driftgate login` again';
    const message = `the server names another issuer than ${expected}, so no credentials were sent; if you trust that issuer, ${advice}`;
    throw createFailure(server, message, `authorization_servers: ${named.join(' ')}`);
  }
  const address = chosen ?? required ?? resource.url.origin;
  if (!URL.canParse(address)) throw new Failure('the server names an issuer that is not a URL');
  assertSecure(new URL(address), resource);
  // A bare origin gets a trailing slash: the SDK accepts metadata whose issuer lacks our slash, but not the reverse.
  const url = address === new URL(address).origin ? `${address}/` : address;
  const fetchFn = createFetch(resource, 'the issuer');
  const metadata = await discoverAuthorizationServerMetadata(url, { fetchFn }).catch((error) =>
    Promise.reject(explainOAuthError(error, server)),
  );
  return { url: metadata?.issuer ?? url, options: { metadata, resource: demands.metadata?.resource, fetchFn } };
}
