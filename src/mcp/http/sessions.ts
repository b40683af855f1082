import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, isObject, type Json, type JsonObject, own, readRevision } from '../../core/model/index.js';
import { type Channel, type ChannelOptions, type Extras, SessionExpired } from '../channel.js';
import { within } from '../requests.js';
import type { Server } from '../server.js';
import { Endpoint, HttpError } from './endpoint.js';
import { Inbox, type PendingRequest } from './inbox.js';
import { backOff, HEALTHY_MS, type HttpTransport, SseTransport, StreamableTransport } from './transports.js';

/**
 * How long a request's stream may stay open after its answer. Streams that a server never closes would use up our
 * connections.
 */
const LINGER_MS = 1_000;

/**
 * Posts a message, and posts an acknowledged `subscriptions/listen` again whenever its stream drops. Since 2026-07-28,
 * notifications come on that stream.
 */
async function postAndResubscribe(
  transport: HttpTransport,
  message: JsonObject,
  extras: Extras | undefined,
  pending: PendingRequest,
): Promise<void> {
  for (let failures = 0; !pending.isDone; failures++) {
    const began = performance.now();
    try {
      return await transport.post(message, extras, pending);
    } catch (error) {
      if (!pending.acknowledged) throw error;
    }
    if (performance.now() - began > HEALTHY_MS) failures = 0;
    await backOff(failures, pending.abort.signal);
  }
}

/** Sends a message. For a request, resolves with its answer, or with nothing if it was cancelled. */
async function exchange(
  transport: HttpTransport,
  message: JsonObject,
  extras: Extras | undefined,
  pending: PendingRequest | undefined,
): Promise<JsonObject | undefined> {
  if (!pending) return transport.post(message, extras, undefined).then(() => undefined);
  const posted = postAndResubscribe(transport, message, extras, pending);
  const answer = await Promise.race([pending.answer, posted.then(() => pending.answer)]);
  const timer = setTimeout(() => pending.abort.abort(), LINGER_MS).unref();
  const stopTimer = (): void => clearTimeout(timer);
  posted.then(stopTimer, stopTimer);
  return answer;
}

const INITIALIZED = { jsonrpc: '2.0', method: 'notifications/initialized' };
/** The guard checks these requests against one session's lists, so they are never resent in a new session. */
const SESSION_BOUND_METHODS = new Set<Json | undefined>(['tools/call', 'prompts/get']);

/** Sends each message in the current session, and opens a new session when the server has forgotten that one. */
class Sessions {
  private current: HttpTransport;
  /** Resolves when the handshake is done, or rejects if it fails. Messages wait for it, since separate HTTP requests could overtake it. */
  private ready: Promise<unknown> = Promise.resolve();
  /** The client's `initialize`, once the server has accepted it. */
  private hello?: JsonObject;
  private reopening?: Promise<void>;
  private reopenings = 0;
  /** The client's accepted requests for a log level and for subscriptions, which are replayed in a new session. */
  private readonly settings = new Map<string, JsonObject>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly inbox: Inbox,
    /** In seconds, for opening a session again. */
    private readonly timeout: number,
  ) {
    this.current = new StreamableTransport(endpoint, inbox);
  }

  async send(message: JsonObject, extras?: Extras): Promise<void> {
    const { id, method, params } = message;
    const cancelled = method === 'notifications/cancelled' ? this.inbox.find(own(params, 'requestId')) : undefined;
    cancelled?.resolve();
    // Since 2026-07-28, closing a request's stream is what cancels it.
    if (cancelled && readRevision(cancelled.request.params)) return cancelled.abort.abort();
    const pending = method !== undefined && id !== undefined ? this.inbox.expect(message, false) : undefined;
    const sent =
      method === 'initialize' ? this.initialize(message, extras, pending) : this.deliver(message, extras, pending);
    if (method === 'initialize' || method === INITIALIZED.method) this.ready = sent.catch(() => {});
    await sent.catch((error) => {
      pending?.reject(error);
      throw error;
    });
  }

  async close(): Promise<void> {
    this.current.retire();
    await this.current.terminate();
  }

  /** Tries Streamable HTTP, and then the old SSE transport if the endpoint turns that down. */
  private async initialize(message: JsonObject, extras: Extras | undefined, pending?: PendingRequest): Promise<void> {
    const open = async (transport: HttpTransport): Promise<void> => {
      this.current.retire();
      this.current = transport;
      const revision = own((await exchange(transport, message, extras, pending))?.result, 'protocolVersion');
      if (typeof revision !== 'string') return;
      transport.revision = revision;
      this.hello = {
        ...message,
        params: { ...(isObject(message.params) && message.params), protocolVersion: revision },
      };
    };
    try {
      await open(new StreamableTransport(this.endpoint, this.inbox));
    } catch (refusal) {
      if (!(refusal instanceof HttpError && [400, 404, 405].includes(refusal.status))) throw refusal;
      await open(new SseTransport(this.endpoint, this.inbox)).catch((error) => {
        this.current.retire();
        this.current = new StreamableTransport(this.endpoint, this.inbox);
        throw error instanceof HttpError ? refusal : error;
      });
    }
  }

  private async deliver(message: JsonObject, extras: Extras | undefined, pending?: PendingRequest): Promise<void> {
    const { method } = message;
    const { reopenings } = this;
    // Responses do not wait: the server may need one to finish the handshake.
    if (method !== undefined) await this.ready;
    // It was cancelled while it waited.
    if (pending?.isDone) return;
    if (SESSION_BOUND_METHODS.has(method) && reopenings !== this.reopenings) throw new SessionExpired();
    const transport = this.current;
    let answer: JsonObject | undefined;
    try {
      answer = await exchange(transport, message, extras, pending);
      if (method === INITIALIZED.method) await transport.listen(() => this.reopen(transport));
    } catch (error) {
      if (!(error instanceof SessionExpired)) throw error;
      await this.reopen(transport);
      if (SESSION_BOUND_METHODS.has(method)) throw error;
      // Only requests are resent. A response or a notification means nothing outside the old session.
      if (pending) answer = await exchange(this.current, message, extras, pending);
    }
    if (answer?.result === undefined) return;
    const resource = `resource ${JSON.stringify(own(message.params, 'uri'))}`;
    if (method === 'logging/setLevel') this.settings.set('level', message);
    if (method === 'resources/subscribe') this.settings.set(resource, message);
    if (method === 'resources/unsubscribe') this.settings.delete(resource);
  }

  /** Replaces the `expired` session. Concurrent callers share one new session. */
  private reopen(expired: HttpTransport): Promise<void> {
    if (expired !== this.current) return Promise.resolve();
    this.reopening ??= this.replayHandshake().finally(() => {
      this.reopening = undefined;
    });
    this.ready = this.reopening.catch(() => {});
    return this.reopening;
  }

  private async replayHandshake(): Promise<void> {
    const { endpoint, inbox, hello, timeout } = this;
    if (!hello) throw new SessionExpired();
    const next = new (this.current instanceof SseTransport ? SseTransport : StreamableTransport)(endpoint, inbox);
    const replay = (request: JsonObject): Promise<JsonObject | undefined> => {
      const pending = inbox.expect({ ...request, id: `driftgate-${randomUUID()}` }, true);
      const answer = exchange(next, pending.request, undefined, pending);
      return within(timeout, answer, () => `the server opened no new session in ${timeout} s`).finally(pending.resolve);
    };
    let result: Json | undefined;
    try {
      result = (await replay(hello))?.result;
      const revision = own(result, 'protocolVersion');
      if (typeof revision !== 'string')
        throw new Failure('the session expired, and the server refused to open a new one');
      next.revision = revision;
      await within(
        timeout,
        next.post(INITIALIZED, undefined, undefined),
        () => 'the new session did not start in time',
      );
    } catch (error) {
      next.retire();
      throw error;
    }
    this.current.retire();
    this.current = next;
    this.reopenings++;
    inbox.options.onNewSession?.();
    for (const request of this.settings.values()) replay(request).catch(() => {});
    const offered = ['prompts', 'resources'].filter((list) => own(own(result, 'capabilities'), list));
    for (const list of ['tools', ...offered]) inbox.announce(`notifications/${list}/list_changed`);
    await next.listen(() => this.reopen(next));
  }
}

/** How long to wait for the server to acknowledge the end of the session. */
const CLOSE_TIMEOUT_MS = 1_000;

/**
 * Streamable HTTP, or the old SSE transport if the endpoint turns the handshake down. The SDK's transports are not
 * used, since they parse and rewrite each message, which rounds long integers.
 */
export function openHttp(server: Server, address: string, options: ChannelOptions): Channel {
  const endpoint = new Endpoint(server, new URL(address));
  let end: (failure: Failure) => void;
  const ended = new Promise<Failure>((resolve) => {
    end = resolve;
  });
  const inbox = new Inbox(options, (failure) => {
    end(failure);
    inbox.rejectAll(failure);
  });
  const sessions = new Sessions(endpoint, inbox, server.timeout);
  return {
    ended,
    send: (message, extras) => sessions.send(message, extras),
    readAuthorization: () => endpoint.readAuthorization(),
    async close() {
      await Promise.race([sessions.close().catch(() => {}), sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
      inbox.rejectAll(new Failure('the connection was closed'));
      await endpoint.close();
    },
  };
}
