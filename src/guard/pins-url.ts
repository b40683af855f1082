// Fetches the envelope of `--pins`, at the start and every five minutes.

import { Failure, getErrorMessage } from '../core/model/index.js';
import { collectText } from '../files/index.js';
import { findUrlProblem, LOOPBACK, Network, readHeader, type Server } from '../mcp/index.js';

const REFRESH_MS = 5 * 60_000;
const MAX_FETCH_MS = 30_000;
/** A client waits only so long for a guard to start, so one that has stored pins gives up sooner. */
const MAX_FETCH_AT_START_MS = 5_000;
const MAX_REDIRECTS = 5;

const isLocal = (url: URL): boolean => LOOPBACK.test(url.hostname);

export class PinsUrl {
  /** The URL without its query, which may hold a token. */
  readonly name: string;
  /** Counts the fetches that have ended since the first one. */
  fetches = 0;
  private readonly url: URL;
  private readonly network: Network;
  private latest?: Promise<string>;
  private timer?: NodeJS.Timeout;

  constructor(address: string, server: Server) {
    const url = findUrlProblem(address) ? undefined : new URL(address);
    if (!url || (url.protocol !== 'https:' && !isLocal(url)))
      throw new Failure('`--pins` must be an `https://` URL without a password; `http://` is for loopback only');
    this.url = url;
    this.name = url.origin + url.pathname;
    this.network = new Network({ ...server, command: undefined, isolated: server.isolated || isLocal(url) }, url);
  }

  /** The result of the last fetch that has ended. Only the first read waits for the network, so that no call does. */
  read(hasFallback: boolean): Promise<string> {
    this.timer ??= setInterval(() => this.refresh(), REFRESH_MS).unref();
    this.latest ??= this.fetch(hasFallback ? MAX_FETCH_AT_START_MS : MAX_FETCH_MS);
    return this.latest;
  }

  close(): void {
    clearInterval(this.timer);
    void this.network.close();
  }

  private async refresh(): Promise<void> {
    const fetched = this.fetch(MAX_FETCH_MS);
    await Promise.allSettled([fetched]);
    this.latest = fetched;
    this.fetches++;
  }

  /** The request carries no credential and the answer is signed, so a redirect may lead to another host. */
  private async fetch(limitMs: number): Promise<string> {
    const headers = { 'cache-control': 'no-cache' };
    const request = { method: 'GET', headers, signal: AbortSignal.timeout(limitMs) } as const;
    for (let url = this.url, redirects = 0; ; redirects++) {
      const response = await this.network.send(url, request, this.name);
      const { statusCode, body } = response;
      if (statusCode === 200) {
        return collectText(body, this.name).catch((error) => {
          throw error instanceof Failure ? error : new Failure(`${this.name} broke off: ${getErrorMessage(error)}`);
        });
      }
      body.destroy();
      const location = statusCode < 400 && redirects < MAX_REDIRECTS ? readHeader(response, 'location') : undefined;
      const next = location !== undefined && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
      if (!next || !(next.protocol === 'https:' || (isLocal(url) && isLocal(next))))
        throw new Failure(`${this.name} answered HTTP ${statusCode}`);
      url = next;
    }
  }
}
