import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, formatJson, type JsonObject } from '../../core/model/index.js';
import { requestHeaders } from '../../core/schema/index.js';
import { type Extras, SessionExpired } from '../channel.js';
import {
  discardBody,
  EVENT_STREAM,
  type HttpRequest,
  type HttpResponse,
  POST_HEADERS,
  readHeader,
  readMediaType,
} from '../network.js';
import { type Endpoint, HttpError, reportsUnknownSession } from './endpoint.js';
import { carriesMessage, type Inbox, type PendingRequest, type Resumption, readBody, readEvents } from './inbox.js';

/** One session with a server, over Streamable HTTP or the old SSE transport. */
export interface HttpTransport {
  /** The revision that the handshake agreed on. */
  revision?: string;
  /** Rejects with `SessionExpired` only if the server is sure not to have run the message. */
  post(message: JsonObject, extras: Extras | undefined, pending: PendingRequest | undefined): Promise<void>;
  /** Starts to receive server-initiated messages. Calls `reopen` if the stream shows that the session is gone. */
  listen(reopen: () => Promise<void>): Promise<void>;
  /** Stops listening. Requests that are under way may still be answered. */
  retire(): void;
  /** Tells the server that the session is over. */
  terminate(): Promise<void>;
}

/** A stream that lasted this long was healthy, even if nothing came on it. */
export const HEALTHY_MS = 5_000;
const DELAY_MS = { first: 250, longest: 30_000 };

/** Waits before a dropped stream is opened again, longer after each failure. Returns early once `signal` aborts. */
export async function backOff(failures: number, signal: AbortSignal, requestedMs = 0): Promise<void> {
  const delay = Math.min(Math.max(requestedMs, DELAY_MS.first * 2 ** failures), DELAY_MS.longest);
  await sleep(delay, undefined, { signal }).catch(() => {});
}

/** How long `listen` waits for a stream's headers. Some servers send them only with the first event. */
const OPENING_MS = 200;
const MAX_FAILED_RESUMPTIONS = 4;
/** Statuses after which a notification stream is worth asking for again. */
const TRANSIENT = [408, 409, 429, 500, 502, 503, 504];

/** Streamable HTTP: each message is a POST, and its answer is a JSON body or an event stream. */
export class StreamableTransport implements HttpTransport {
  revision?: string;
  private sessionId?: string;
  private readonly retired = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly inbox: Inbox,
  ) {}

  async post(message: JsonObject, extras: Extras | undefined, pending: PendingRequest | undefined): Promise<void> {
    const headers = { ...extras?.headers, ...requestHeaders(message), ...POST_HEADERS };
    const body = extras?.text ?? formatJson(message);
    let response: HttpResponse;
    try {
      response = await this.request({ method: 'POST', headers, body, signal: pending?.abort.signal });
    } catch (error) {
      if (this.hasExpired(error)) throw new SessionExpired();
      // Since 2026-07-28, a JSON-RPC error comes with an error status.
      const answered = pending && error instanceof HttpError && error.rpc?.id === message.id;
      // Our own callers need the status of a busy server, to know that they may try again.
      if (answered && !(extras?.own && [429, 503].includes(error.status))) return this.inbox.take(error.body, pending);
      throw error;
    }
    if (message.method === 'initialize') this.sessionId = readHeader(response, 'mcp-session-id');
    const { options } = this.inbox;
    const mediaType = readMediaType(response);
    if (!pending && response.statusCode === 200 && mediaType) options.tolerate?.('not-accepted', '');
    if (!pending || response.statusCode === 202) return discardBody(response);
    if (mediaType === EVENT_STREAM) return this.awaitAnswer(response, pending);
    // Before `initialize`, a server gets requests that other clients never send.
    const isUsual = this.revision !== undefined || message.method === 'initialize';
    if (isUsual && mediaType !== 'application/json') options.tolerate?.('media-type', '');
    this.inbox.take(await readBody(response, this.inbox), pending);
    if (!pending.isDone) throw new Failure('the server gave an answer that is not MCP; check its `url`');
  }

  async listen(reopen: () => Promise<void>): Promise<void> {
    const opened = new Promise<void>((resolve) => this.keepListening(resolve, reopen).catch(this.inbox.end));
    await Promise.race([opened, sleep(OPENING_MS, undefined, { ref: false })]);
  }

  retire(): void {
    this.retired.abort();
  }

  async terminate(): Promise<void> {
    if (this.sessionId !== undefined) discardBody(await this.request({ method: 'DELETE', headers: {} }));
  }

  private request(request: HttpRequest): Promise<HttpResponse> {
    const headers = {
      ...(this.sessionId && { 'mcp-session-id': this.sessionId }),
      ...(this.revision && { 'mcp-protocol-version': this.revision }),
      ...request.headers,
    };
    return this.endpoint.request({ ...request, headers });
  }

  private hasExpired(error: unknown): boolean {
    return this.sessionId !== undefined && error instanceof HttpError && reportsUnknownSession(error);
  }

  private openStream({ lastEventId }: Resumption, signal: AbortSignal): Promise<HttpResponse> {
    const headers = { accept: EVENT_STREAM, ...(lastEventId && { 'last-event-id': lastEventId }) };
    return this.request({ method: 'GET', headers, signal });
  }

  private readStream(response: HttpResponse, resumption: Resumption, owner?: PendingRequest): Promise<void> {
    const take = (data: string): void => this.inbox.take(data, owner);
    return readEvents(response, this.inbox, (event) => carriesMessage(event) && take(event.data), resumption);
  }

  /** Reads a request's stream, and resumes it if needed: a server that gives its events ids may close it early. */
  private async awaitAnswer(first: HttpResponse, pending: PendingRequest): Promise<void> {
    const { signal } = pending.abort;
    const resumption: Resumption = {};
    await this.readStream(first, resumption, pending);
    for (let failures = 0; !pending.isDone && resumption.lastEventId && failures < MAX_FAILED_RESUMPTIONS; ) {
      await backOff(failures, signal, resumption.retryMs);
      const response = await this.openStream(resumption, signal).catch(() => undefined);
      failures = response ? 0 : failures + 1;
      if (response) await this.readStream(response, resumption, pending);
    }
    if (!pending.isDone) throw new Failure('the server closed the connection without an answer');
  }

  private async keepListening(onOpened: () => void, reopen: () => Promise<void>): Promise<void> {
    const { signal } = this.retired;
    const resumption: Resumption = {};
    let hasWorked = false;
    for (let failures = 0; !signal.aborted; await backOff(failures++, signal, resumption.retryMs)) {
      const began = performance.now();
      const { lastEventId } = resumption;
      const response = await this.openStream(resumption, signal).catch((error: Failure) => error);
      onOpened();
      if (!(response instanceof Error)) {
        if (readMediaType(response) !== EVENT_STREAM) return discardBody(response);
        hasWorked = true;
        await this.readStream(response, resumption);
        if (performance.now() - began > HEALTHY_MS || resumption.lastEventId !== lastEventId) failures = 0;
      } else if (hasWorked && this.hasExpired(response)) {
        await reopen().catch(() => {});
      } else if (response instanceof HttpError && !TRANSIENT.includes(response.status)) {
        // The server offers no such stream, or cannot go on from that event.
        if (lastEventId === undefined) return;
        resumption.lastEventId = undefined;
      }
    }
  }
}

/** The transport of 2024-11-05: one event stream is the session, and names the address to post messages to. */
export class SseTransport implements HttpTransport {
  revision?: string;
  private address?: Promise<URL>;
  private reading?: Promise<void>;
  private dropped = false;
  private readonly unanswered = new Set<PendingRequest>();
  private readonly retired = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly inbox: Inbox,
  ) {}

  async post(message: JsonObject, extras: Extras | undefined, pending: PendingRequest | undefined): Promise<void> {
    this.address ??= this.open();
    const address = await this.address;
    if (this.dropped) throw new SessionExpired();
    const headers = {
      'content-type': 'application/json',
      ...(this.revision && { 'mcp-protocol-version': this.revision }),
    };
    try {
      const body = extras?.text ?? formatJson(message);
      discardBody(await this.endpoint.request({ method: 'POST', headers, body }, address));
    } catch (error) {
      throw error instanceof HttpError && reportsUnknownSession(error) ? new SessionExpired() : error;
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
      throw new HttpError(response);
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
