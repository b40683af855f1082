import {
  ClientCredentialsProvider,
  computeScopeUnion,
  fetchToken,
  type OAuthTokens,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import { Failure } from '../../core/model/index.js';
import { rememberTokens } from '../secrets/find.js';
import type { Server } from '../server.js';
import { chooseScope, explainOAuthError, findIssuer, parseChallenge, readDemands } from './discovery.js';
import type { Resource } from './resource.js';
import { limitScope } from './scopes.js';
import { SENDABLE_TOKEN, type SignIn, type TokenFile } from './store.js';

/** A token is renewed this long before it expires, or after nine tenths of a shorter life. */
const MARGIN_MS = 60_000;

/** `scope` is what was asked for. An issuer names the scopes that it grants only if they are others. */
export function toSignIn(issuer: string, client: SignIn['client'], tokens: OAuthTokens, scope?: string): SignIn {
  const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
  rememberTokens(accessToken, refreshToken, client.client_secret);
  if (!SENDABLE_TOKEN.test(accessToken)) throw new Failure('the issuer gave a token that cannot be sent in a header');
  const renewAt = seconds ? Date.now() + seconds * 1000 - Math.min(MARGIN_MS, seconds * 100) : undefined;
  return {
    version: 1,
    issuer,
    client,
    accessToken,
    refreshToken,
    renewAt,
    scope: computeScopeUnion(scope, tokens.scope),
    granted: tokens.scope ?? scope,
  };
}

/** The client, with the config's secret if it is the config's client. */
export function addConfiguredSecret(client: SignIn['client'], { oauth }: Server): SignIn['client'] {
  return oauth?.clientSecret && oauth.clientId === client.client_id
    ? { ...client, client_secret: oauth.clientSecret }
    : client;
}

function readConfiguredClient({ oauth }: Server): { issuer: string; client: SignIn['client'] } {
  if (!oauth?.issuer || !oauth.clientId)
    throw new Failure('`oauth` needs an `issuer` and a `clientId` beside a `clientSecret` or a `refreshToken`');
  return { issuer: oauth.issuer, client: { client_id: oauth.clientId } };
}

export async function grantClientCredentials(resource: Resource): Promise<SignIn> {
  const { server } = resource;
  const { issuer: required, client } = readConfiguredClient(server);
  const demands = await readDemands(resource);
  const { url, options } = await findIssuer(resource, demands, required);
  const clientSecret = server.oauth?.clientSecret ?? '';
  const provider = new ClientCredentialsProvider({
    clientId: client.client_id,
    clientSecret,
    expectedIssuer: required,
  });
  const scope = limitScope(server, chooseScope(resource, demands));
  const tokens = await fetchToken(provider, url, { ...options, scope }).catch((error) =>
    Promise.reject(explainOAuthError(error, server)),
  );
  return toSignIn(url, client, tokens, scope);
}

/**
 * Refreshes `stale`, unless another process has already done so or has signed out. With nothing stored, uses the
 * config's refresh token.
 */
export async function refresh(
  resource: Resource,
  file: TokenFile,
  stale: SignIn | undefined,
): Promise<SignIn | undefined> {
  const { server } = resource;
  const configured = server.oauth?.refreshToken;
  const owner = configured || !stale ? readConfiguredClient(server) : stale;
  const { url, options } = await findIssuer(resource, await readDemands(resource), owner.issuer);
  return file.whileLocked(async () => {
    const stored = file.read();
    if (stored && stored.accessToken !== stale?.accessToken) return stored;
    const refreshToken = stored?.refreshToken ?? configured;
    if (!refreshToken) return undefined;
    const asked = configured ? server.oauth?.scopes?.join(' ') : undefined;
    const tokens = await refreshAuthorization(url, {
      ...options,
      clientInformation: addConfiguredSecret(owner.client, server),
      refreshToken,
      scope: asked,
    }).catch((error) => Promise.reject(explainOAuthError(error, server)));
    const renewed = {
      ...toSignIn(url, owner.client, tokens, stored?.scope),
      granted: tokens.scope ?? stored?.granted ?? stored?.scope ?? asked,
    };
    file.write(renewed);
    return renewed;
  });
}

/** Stores the scope that a 403 demanded, so that the next login asks for it. Only a person can grant more scopes. */
export async function noteDemandedScope(file: TokenFile, challenge: string): Promise<void> {
  await file.whileLocked(() => {
    const stored = file.read();
    if (stored) file.write({ ...stored, scope: computeScopeUnion(stored.scope, parseChallenge(challenge).scope) });
  });
}
