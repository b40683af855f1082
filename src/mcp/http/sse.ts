import type { JsonObject } from '../../core/model/index.js';
import { Failure } from '../../core/model/index.js';
import type { Extras } from '../channel.js';
import { carriesMessage, EVENT_STREAM, readEvents } from './bodies.js';
import type { Endpoint } from './endpoint.js';
import type { Inbox, Pending } from './inbox.js';
import { Refusal, reportsUnknownSession } from './refusal.js';
import { discardBody, readMediaType } from './response.js';
import { SessionExpired } from './session-expired.js';
import { backOff, type Transport } from './transport.js';

/** The transport of 2024-11-05: one event stream is the session, and names the address to post messages to. */
export class SseTransport implements Transport {
  revision?: string;
  private address?: Promise<URL>;
  private reading?: Promise<void>;
  private dropped = false;
  private readonly unanswered = new Set<Pending>();
  private readonly retired = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly inbox: Inbox,
  ) {}

  async post(message: JsonObject, extras: Extras | undefined, pending: Pending | undefined): Promise<void> {
    this.address ??= this.open();
    const address = await this.address;
    if (this.dropped) throw new SessionExpired();
    const headers = {
      'content-type': 'application/json',
      ...(this.revision && { 'mcp-protocol-version': this.revision }),
    };
    try {
      const body = extras?.text ?? JSON.stringify(message);
      discardBody(await this.endpoint.request({ method: 'POST', headers, body }, address));
    } catch (error) {
      throw error instanceof Refusal && reportsUnknownSession(error) ? new SessionExpired() : error;
    }
    if (!pending) return;
    this.unanswered.add(pending);
    if (this.dropped) this.drop();
    await pending.answer.finally(() => this.unanswered.delete(pending));
  }

  async listen(reopen: () => Promise<void>): Promise<void> {
    const { signal } = this.retired;
    this.reading?.then(async () => {
      for (let failures = 0; !signal.aborted; failures++) {
        await backOff(failures, signal);
        if (!signal.aborted) await reopen().catch(() => {});
      }
    });
  }

  retire(): void {
    this.retired.abort();
  }

  async terminate(): Promise<void> {}

  private drop(): void {
    this.dropped = true;
    for (const pending of this.unanswered) pending.reject(new Failure('the server closed the event stream'));
  }

  private async open(): Promise<URL> {
    const { url } = this.endpoint;
    const headers = { accept: EVENT_STREAM };
    const response = await this.endpoint.request({ method: 'GET', headers, signal: this.retired.signal });
    if (readMediaType(response) !== EVENT_STREAM) {
      discardBody(response);
      throw new Refusal(response.statusCode, '', undefined);
    }
    const named = await new Promise<string | undefined>((resolve) => {
      this.reading = readEvents(response, this.inbox, (event) => {
        if (event.event === 'endpoint') resolve(event.data);
        else if (carriesMessage(event)) this.inbox.take(event.data);
      })
        .catch(this.inbox.end)
        .then(() => {
          this.drop();
          resolve(undefined);
        });
    });
    if (named === undefined) throw new Failure('the server closed the event stream');
    const address = URL.canParse(named, url.href) ? new URL(named, url) : undefined;
    if (address?.origin !== url.origin) throw new Failure('the server asked for its messages to go to another origin');
    return address;
  }
}
