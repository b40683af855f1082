import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  computeScopeUnion,
  exchangeAuthorization,
  OAuthError,
  registerClient,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import spawn from 'cross-spawn';
import { split } from 'shlex';
import { Failure, getErrorCode } from '../../core/model/index.js';
import { Network } from '../network.js';
import { within } from '../requests.js';
import { rememberTokens } from '../secrets/find.js';
import type { Server } from '../server.js';
import {
  type AuthChallenge,
  assertSecure,
  chooseScope,
  explainOAuthError,
  findIssuer,
  type Issuer,
  readDemands,
} from './discovery.js';
import { addConfiguredSecret, toSignIn } from './grants.js';
import { isSameIssuer, type Resource } from './resource.js';
import { assertWithinCeiling, limitScope } from './scopes.js';
import { type SignIn, TokenFile } from './store.js';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function findBrowser(): string[] {
  const { BROWSER } = process.env;
  if (!BROWSER) return OPENERS[process.platform] ?? ['xdg-open'];
  return existsSync(BROWSER) ? [BROWSER] : split(BROWSER);
}

/** Tries to open a page, with no shell in between. The caller has printed the address, so a failure is no error. */
export function openBrowser(url: URL): void {
  const [program = '', ...words] = findBrowser();
  const filled = words.map((word) => word.replace('%s', () => url.href));
  const args = words.some((word) => word.includes('%s')) ? filled : [...words, url.href];
  spawn(program, args, { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

const PATH = '/callback';
const PAGE_HEADERS = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store', connection: 'close' };

interface Redirect {
  url: string;
  /** The parameters with which the issuer sent the browser back. */
  arrival: Promise<URLSearchParams>;
  close(): void;
}

/** Listens on loopback for the browser. Any page can send it here, so only a visit that knows `state` counts. */
async function listenForRedirect(port: number, state: string, onWrongState: () => void): Promise<Redirect> {
  const listener = createServer();
  const arrival = new Promise<URLSearchParams>((resolve) => {
    listener.on('request', (request, response) => {
      const [path, ...query] = (request.url ?? '').split('?');
      if (path !== PATH) return void response.writeHead(404, PAGE_HEADERS).end();
      const parameters = new URLSearchParams(query.join('?'));
      if (parameters.get('state') !== state) {
        onWrongState();
        return void response.writeHead(400, PAGE_HEADERS).end('This is not the sign-in that driftgate started.\n');
      }
      response.on('close', () => resolve(parameters));
      response
        .writeHead(200, PAGE_HEADERS)
        .end('You can close this tab. driftgate shows the result in your terminal.\n');
    });
  });
  await once(listener.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new Failure(
      `cannot listen on port ${port} for the browser (${getErrorCode(error)}); choose another with \`--port\``,
    );
  });
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}${PATH}`,
    arrival,
    close: () => listener.close().closeAllConnections(),
  };
}

interface LoginOptions {
  /** Scopes to request besides those that the config or the server names. */
  scopes: string[];
  clientId?: string;
  /** The loopback port for the redirect; 0 takes any free port. */
  port: number;
  /** How many seconds the user has to sign in. */
  timeout: number;
  /** Sends the person to the issuer's page. */
  visit(page: URL, scope: string | undefined): void;
  warn(message: string): void;
}

function readEarlierScope({ url }: Resource, issuer: Issuer): string | undefined {
  try {
    const earlier = new TokenFile(url).read();
    return earlier && isSameIssuer(earlier.issuer, issuer.url) ? earlier.scope : undefined;
  } catch {
    // Signing in is also the way to replace a damaged file.
    return undefined;
  }
}

function collectScopes(
  resource: Resource,
  demands: AuthChallenge,
  issuer: Issuer,
  extra: string[],
): string | undefined {
  const usual = computeScopeUnion(chooseScope(resource, demands), readEarlierScope(resource, issuer));
  const scope = computeScopeUnion(limitScope(resource.server, usual), ...extra);
  // An OpenID issuer gives no refresh token without this scope.
  const offline = scope && issuer.options.metadata?.scopes_supported?.includes('offline_access');
  return offline ? computeScopeUnion(scope, 'offline_access') : scope;
}

async function register(
  { url, options }: Issuer,
  redirectUrl: string,
  scope: string | undefined,
): Promise<SignIn['client']> {
  if (options.metadata && !options.metadata.registration_endpoint)
    throw new Failure(
      'the issuer does not let clients register themselves; register one there, and give `--client-id` or `oauth.clientId`',
    );
  const clientMetadata = {
    client_name: 'driftgate',
    application_type: 'native',
    redirect_uris: [redirectUrl],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    ...(options.metadata?.token_endpoint_auth_methods_supported?.includes('none') && {
      token_endpoint_auth_method: 'none',
    }),
  };
  const registered = await registerClient(url, { ...options, clientMetadata, scope });
  const { client_id, client_secret, token_endpoint_auth_method } = registered;
  rememberTokens(client_secret);
  return { client_id, client_secret, token_endpoint_auth_method };
}

/** Reads the authorization code from the redirect. The issuer is verified first, before even an error is trusted. */
function readCode(
  answer: URLSearchParams,
  { options: { metadata } }: Issuer,
): { authorizationCode: string; iss?: string } {
  const authorizationCode = answer.get('code');
  const iss = answer.get('iss') ?? undefined;
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  if (authorizationCode) return { authorizationCode, iss };
  const error = answer.get('error') ?? 'no code';
  throw new OAuthError(error, answer.get('error_description') ?? error);
}

async function runBrowserFlow(resource: Resource, login: LoginOptions): Promise<SignIn> {
  const { server } = resource;
  const demands = await readDemands(resource);
  if (!demands.challenged && !demands.metadata && !server.oauth) throw new Failure('the server does not ask for OAuth');
  const issuer = await findIssuer(resource, demands, server.oauth?.issuer || undefined);
  // An issuer of 2025-03-26 may publish no metadata at all, and that revision demands PKCE of it.
  const { metadata } = issuer.options;
  if (metadata && !metadata.code_challenge_methods_supported?.includes('S256'))
    throw new Failure(
      'the issuer does not list the PKCE method `S256` in `code_challenge_methods_supported`, so signing in is not safe',
    );
  const scope = collectScopes(resource, demands, issuer, login.scopes);
  const state = randomUUID();
  const redirect = await listenForRedirect(login.port, state, () =>
    login.warn('ignored a visit with the wrong `state`, which was not the answer to this sign-in'),
  );
  try {
    // If the configured client's secret is missing, a new client is registered where the issuer allows that.
    const registers = server.missingCredential && issuer.options.metadata?.registration_endpoint;
    const clientId = login.clientId ?? (registers ? undefined : server.oauth?.clientId);
    const client = clientId ? { client_id: clientId } : await register(issuer, redirect.url, scope);
    const options = { ...issuer.options, clientInformation: addConfiguredSecret(client, server) };
    const { authorizationUrl, codeVerifier } = await startAuthorization(issuer.url, {
      ...options,
      redirectUrl: redirect.url,
      scope,
      state,
    });
    assertSecure(authorizationUrl, resource);
    login.visit(authorizationUrl, scope);
    const answer = await within(login.timeout, redirect.arrival, () => `nobody signed in within ${login.timeout} s`);
    const exchange = { ...options, ...readCode(answer, issuer), codeVerifier, redirectUri: redirect.url };
    return toSignIn(issuer.url, client, await exchangeAuthorization(issuer.url, exchange), scope);
  } finally {
    redirect.close();
  }
}

/** Signs a person in through their browser, with PKCE, and stores the tokens. */
export async function logIn(
  server: Server,
  url: URL,
  options: LoginOptions,
): Promise<{ path: string; signIn: SignIn }> {
  const network = new Network(server, url);
  try {
    const signIn = await runBrowserFlow({ server, url, network }, options);
    assertWithinCeiling(server, signIn);
    const file = new TokenFile(url);
    await file.whileLocked(() => file.write(signIn));
    return { path: file.path, signIn };
  } catch (error) {
    throw explainOAuthError(error, server);
  } finally {
    await network.close();
  }
}
