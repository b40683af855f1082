import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { Failure, getErrorCode, remember, VERSION } from '../../core/model/index.js';
import { findProxy, type HttpProxy } from './proxy.js';
import { discardBody, type HttpResponse, readHeader } from './response.js';

/** A failure that may be temporary. */
export class Outage extends Failure {}

/** No HTTP answer came. */
export class Unreachable extends Outage {}

export interface HttpRequest {
  method: 'GET' | 'POST' | 'DELETE';
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

const MOST_REDIRECTS = 5;
/** By default undici gives up after five minutes without headers or data, and a call may take longer. */
const NO_TIME_LIMIT = { headersTimeout: 0, bodyTimeout: 0 };

/** Reports only the error's code. Its message names the host, which may contain a secret from the workflow. */
function explainNetworkError(error: unknown, peer: string, proxy: HttpProxy | undefined): Unreachable {
  const proxyStatus = error instanceof Error && /^Proxy .*\((\d{3})\)/.exec(error.message)?.[1];
  const timedOut = error instanceof Error && error.name === 'TimeoutError';
  const code = proxyStatus ? `HTTP ${proxyStatus}` : timedOut ? 'timed out' : getErrorCode(error);
  const route = proxy ? ` through the proxy in \`${proxy.variable}\`` : '';
  const problem = `${peer} cannot be reached${route}${typeof code === 'string' ? ` (${code})` : ''}`;
  if (/CERT|SIGNATURE/.test(String(code)))
    return new Unreachable(`${problem}; if its certificate is from a private CA, set \`NODE_EXTRA_CA_CERTS\``);
  return new Unreachable(proxy ? `${problem}; check the proxy, or add the host to \`NO_PROXY\`` : problem);
}

/** Where a response redirects to, if the request's credentials may go there too. */
function findSafeRedirect(from: URL, { method }: HttpRequest, response: HttpResponse): URL | undefined {
  const location = readHeader(response, 'location');
  const keepsMethod = method === 'GET' ? [301, 302, 303, 307, 308] : [307, 308];
  if (!keepsMethod.includes(response.statusCode) || !location || !URL.canParse(location, from.href)) return undefined;
  const to = new URL(location, from);
  const upgrades = to.protocol === 'https:' && to.hostname === from.hostname && !to.port && !from.port;
  return to.origin === from.origin || upgrades ? to : undefined;
}

/** The connections to one server and its issuer, direct or through the environment's proxy. */
export class Network {
  private readonly agents = new Map<string | undefined, Dispatcher>();
  private closed = false;

  /** `directHost` never goes through a proxy. */
  constructor(private readonly directHost?: string) {}

  /** Follows redirects within the origin only, and waits as long as the answer takes. `peer` is for error messages. */
  async send(address: URL, request: HttpRequest, peer = 'the server'): Promise<HttpResponse> {
    for (let url = address, redirects = 0; ; redirects++) {
      const response = await this.sendOnce(url, request, peer);
      const next = redirects < MOST_REDIRECTS && findSafeRedirect(url, request, response);
      if (!next) return response;
      discardBody(response);
      url = next;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.agents.values()].map((agent) => agent.destroy()));
  }

  private async sendOnce(url: URL, request: HttpRequest, peer: string): Promise<HttpResponse> {
    if (this.closed) throw new Failure('the connection was closed');
    const proxy = url.host === this.directHost ? undefined : findProxy(url, process.env);
    // Proxies such as Squid allow a tunnel only for TLS.
    const agent = remember(this.agents, proxy?.address, () =>
      proxy ? new ProxyAgent({ uri: proxy.address, proxyTunnel: false }) : new Agent(),
    );
    const given = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]);
    const headers = {
      'user-agent': `driftgate/${VERSION}`,
      ...Object.fromEntries(given),
      'accept-encoding': 'identity',
    };
    try {
      const target = { origin: url.origin, path: url.pathname + url.search };
      const response = await agent.request({ ...request, ...target, ...NO_TIME_LIMIT, headers });
      // Keeps an error on an unread body from crashing the process. A reader of the body still sees the error.
      response.body.on('error', () => {});
      return response;
    } catch (error) {
      throw explainNetworkError(error, peer, proxy);
    }
  }
}
