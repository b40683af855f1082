import type { FetchLike } from '@modelcontextprotocol/client';
import { Failure } from '../../core/model/index.js';
import { Outage } from '../http/network.js';
import { readShortBody } from '../http/response.js';
import { rememberTokens } from './known-tokens.js';
import type { Resource } from './resource.js';

export const REQUEST_TIMEOUT_MS = 30_000;

const isLoopback = ({ hostname }: URL): boolean => /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

export const isOutage = (status: number): boolean => status >= 500 || status === 429;

/** OAuth needs TLS, except on this machine. A server elsewhere may not point us at this machine. */
export function assertSecure(address: URL, { server, url }: Resource): void {
  const configured = [url.href, server.oauth?.issuer ?? ''].filter((text) => URL.canParse(text));
  const local = isLoopback(address) && configured.some((text) => isLoopback(new URL(text)));
  if (address.protocol !== 'https:' && !(address.protocol === 'http:' && local))
    throw new Failure('signing in needs `https://`, and the issuer or one of its endpoints has another address');
}

/** The server's own headers, which a gateway in front of it may demand on every path. */
export function selectGatewayHeaders({ server }: Resource): Record<string, string> {
  return Object.fromEntries(Object.entries(server.headers).filter(([name]) => name.toLowerCase() !== 'authorization'));
}

/** The `fetch` for the SDK's OAuth: through the proxy, bounded in time and size, and never redirected to another origin. */
export function createFetch(resource: Resource, peer: string): FetchLike {
  return async (input, init) => {
    const address = new URL(input);
    const method = init?.method === 'POST' ? 'POST' : 'GET';
    const atServer = address.origin === resource.url.origin;
    if (!atServer || method === 'POST') assertSecure(address, resource);
    const given = Object.fromEntries(new Headers(init?.headers));
    // An issuer's error may repeat the encoded client secret.
    rememberTokens(given.authorization?.replace(/^Basic /, ''));
    const headers = { ...(atServer && selectGatewayHeaders(resource)), ...given };
    const [body, signal] = [init?.body?.toString(), AbortSignal.timeout(REQUEST_TIMEOUT_MS)];
    const response = await resource.network
      .send(address, { method, headers, body, signal }, peer)
      // Rethrown as a plain `Outage`: callers keep retrying on `Unreachable`, in case the server is still booting.
      .catch((error) => Promise.reject(error instanceof Outage ? new Outage(error.message) : error));
    const [status, text] = [response.statusCode, await readShortBody(response)];
    // Some gateways answer 502 for a path that they do not know, and discovery then tries the next one.
    if (isOutage(status) && !(status === 502 && method === 'GET'))
      throw new Outage(`${peer} answered HTTP ${status}; try again later`);
    return new Response(text || null, { status });
  };
}
