import {
  InsecureTokenEndpointError,
  IssuerMismatchError,
  OAuthError,
  RegistrationRejectedError,
} from '@modelcontextprotocol/client';
import { Failure, getErrorMessage } from '../../core/model/index.js';
import { createServerRedactor } from '../secrets/find.js';
import type { Server } from '../server.js';
import { formatCommand } from './resource.js';

const SHOWN_CHARACTERS = 500;

/** A failure in our own words. What the server or its issuer said goes to the log alone. */
export function createFailure(server: Server, message: string, said: string): Failure {
  const failure = new Failure(message);
  failure.serverText = createServerRedactor(server)(said).slice(0, SHOWN_CHARACTERS);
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
