import { BlockList, isIP } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Agent, type Dispatcher, ProxyAgent } from 'undici/index.js';
import { Failure, getErrorCode, remember, VERSION } from '../core/model/index.js';
import type { Server } from './server.js';

interface HttpProxy {
  variable: 'HTTPS_PROXY' | 'HTTP_PROXY';
  /** May hold a password, so no message repeats it. */
  address: string;
}

const readVariable = (env: NodeJS.ProcessEnv, name: string): string => env[name.toLowerCase()] || env[name] || '';
const stripBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

function isInRange(host: string, range: string): boolean {
  const [base = '', bits] = range.split('/');
  const family = isIP(base);
  const type = family === 6 ? 'ipv6' : 'ipv4';
  const longest = family === 6 ? 128 : 32;
  const prefix = Number(bits ?? longest);
  if (family === 0 || isIP(host) !== family || !/^\d*$/.test(bits ?? '') || prefix > longest) return false;
  const list = new BlockList();
  list.addSubnet(base, prefix, type);
  return list.check(host, type);
}

/** Whether one entry of `NO_PROXY` covers a URL: `*`, a domain with its subdomains, an address or a CIDR range. */
function covers(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const host = stripBrackets(url.hostname);
  if (isIP(host)) return isInRange(host, stripBrackets(name));
  return `.${host}`.endsWith(`.${name.replace(/^\*?\./, '')}`);
}

/** The proxy that the environment names for a URL. */
export function findProxy(url: URL, env: NodeJS.ProcessEnv): HttpProxy | undefined {
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const value = readVariable(env, variable);
  const exempt = readVariable(env, 'NO_PROXY')
    .toLowerCase()
    .split(/[,\s]+/);
  if (value === '' || exempt.some((entry) => entry !== '' && covers(entry, url))) return undefined;
  const address = value.includes('://') ? value : `http://${value}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address) || /%(?![\da-f]{2})/i.test(address))
    throw new Failure(`the variable \`${variable}\` must be the URL of an HTTP proxy, such as \`http://proxy:3128\``);
  return { variable, address };
}

export interface HttpResponse extends Pick<Dispatcher.ResponseData, 'statusCode' | 'headers'> {
  body: Readable;
}

/** How much of an error's body goes to the log. */
export const MAX_SERVER_TEXT_LENGTH = 500;

export const isSuccess = ({ statusCode }: HttpResponse): boolean => statusCode >= 200 && statusCode < 300;

export function readHeader({ headers }: HttpResponse, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

export function readMediaType(response: HttpResponse): string | undefined {
  return readHeader(response, 'content-type')?.split(/[;,]/)[0]?.trim().toLowerCase();
}

/** Reads a short body to its end, so that the connection can be used again, and drops a long one. */
export function discardBody(response: HttpResponse): void {
  void readShortBody(response);
}

/** Some gateways compress an answer although the request asks them not to. Size limits apply to the result. */
function decompress(response: HttpResponse): HttpResponse {
  const encoding = readHeader(response, 'content-encoding')?.trim().toLowerCase() ?? '';
  if (!/^(?:(?:x-)?gzip|deflate|br)$/.test(encoding)) return response;
  const decoder = encoding === 'br' ? createBrotliDecompress() : createUnzip();
  return { ...response, body: pipeline(response.body, decoder, () => {}) };
}

/** The first MiB of a body, or as much as came before its connection broke. For errors and OAuth's answers. */
export async function readShortBody({ body }: HttpResponse): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes >= 2 ** 20) break;
    }
  } catch {
    // A broken connection is ignored: the status is already known, and a truncated body fails when it is parsed.
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export const EVENT_STREAM = 'text/event-stream';
export const POST_HEADERS = { 'content-type': 'application/json', accept: `application/json, ${EVENT_STREAM}` };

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

const MAX_REDIRECTS = 5;
/** By default undici gives up after five minutes without headers or data, and a call may take longer. */
const NO_TIME_LIMIT = { headersTimeout: 0, bodyTimeout: 0 };

/** Reports only the error's code. Its message names the host, which may contain a secret from the workflow. */
function explainNetworkError(error: unknown, peer: string, proxy: HttpProxy | undefined): Unreachable {
  const proxyStatus = error instanceof Error && /^Proxy .*\((\d{3})\)/.exec(error.message)?.[1];
  const timedOut = error instanceof Error && error.name === 'TimeoutError';
  const code = proxyStatus ? `HTTP ${proxyStatus}` : timedOut ? 'timed out' : getErrorCode(error);
  const route = proxy ? ` through the proxy in \`${proxy.variable}\`` : '';
  const problem = `${peer} cannot be reached${route}${typeof code === 'string' ? ` (${code})` : ''}`;
  if (code === 'ECONNREFUSED' && !proxy) return new Unreachable(`${problem}: nothing listens at its address`);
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

  constructor(
    private readonly server: Server,
    private readonly url: URL,
  ) {}

  /** Follows redirects within the origin only, and waits as long as the answer takes. `peer` is for error messages. */
  async send(address: URL, request: HttpRequest, peer = 'the server'): Promise<HttpResponse> {
    for (let url = address, redirects = 0; ; redirects++) {
      const response = await this.sendOnce(url, request, peer);
      const next = redirects < MAX_REDIRECTS && findSafeRedirect(url, request, response);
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
    // A server that we start is on this machine, where no proxy could reach it.
    const direct = this.server.isolated || (this.server.command && url.host === this.url.host);
    const proxy = direct ? undefined : findProxy(url, process.env);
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
      return decompress(response);
    } catch (error) {
      throw explainNetworkError(error, peer, proxy);
    }
  }
}
