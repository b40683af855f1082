import { createParser, type EventSourceMessage } from 'eventsource-parser';
import {
  enforce,
  Failure,
  formatJson,
  type Json,
  type JsonObject,
  LIMITS,
  LimitExceeded,
} from '../../core/model/index.js';
import { type ChannelOptions, readMessages } from '../channel.js';
import type { HttpResponse } from '../network.js';

const ANSWER = "the server's answer";

/** A request that waits for its answer. */
export class PendingRequest {
  /** Resolves with the answer, or with nothing if the request was cancelled. */
  readonly answer: Promise<JsonObject | undefined>;
  resolve!: (answer?: JsonObject) => void;
  reject!: (failure: unknown) => void;
  isDone = false;
  /** Whether the server has confirmed this subscription. */
  acknowledged = false;
  /** Closes the request's stream. */
  readonly abort = new AbortController();

  constructor(
    readonly request: JsonObject,
    /** The channel sent the request for itself, so nobody else gets the answer. */
    readonly internal: boolean,
  ) {
    this.answer = new Promise((resolve, reject) => {
      this.resolve = (answer) => {
        this.isDone = true;
        resolve(answer);
      };
      this.reject = (failure) => {
        this.isDone = true;
        reject(failure);
      };
    });
  }
}

/**
 * Receives the server's messages from all streams, matches answers to requests, and forwards each in its original text.
 */
export class Inbox {
  private readonly waiting = new Map<Json | undefined, PendingRequest>();
  private bytes = 0;

  constructor(
    readonly options: ChannelOptions,
    /** Ends the channel. */
    readonly end: (failure: Failure) => void,
  ) {}

  expect(request: JsonObject, internal: boolean): PendingRequest {
    const pending = new PendingRequest(request, internal);
    const forget = (): unknown => this.waiting.get(request.id) === pending && this.waiting.delete(request.id);
    this.waiting.set(request.id, pending);
    pending.answer.then(forget, forget);
    return pending;
  }

  find(id: Json | undefined): PendingRequest | undefined {
    return this.waiting.get(id);
  }

  rejectAll(failure: Failure): void {
    for (const pending of this.waiting.values()) pending.reject(failure);
  }

  countBytes(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > this.options.allowance) throw new LimitExceeded('bytes', ANSWER);
  }

  /** Passes on a message that the channel made up in the server's name. */
  announce(method: string): void {
    const message = { jsonrpc: '2.0', method };
    this.options.receive(message, formatJson(message));
  }

  /** Takes one body or event, and ignores what is not JSON-RPC. `owner` is the request on whose stream it came. */
  take(text: string, owner?: PendingRequest): void {
    try {
      for (const [message, part] of readMessages(text, this.options.parse)) this.deliver(message, part, owner);
    } catch (error) {
      const failure = error instanceof RangeError ? new LimitExceeded('depth', ANSWER) : error;
      if (!(failure instanceof Failure)) throw error;
      this.end(failure);
    }
  }

  private deliver(message: JsonObject, text: string, owner: PendingRequest | undefined): void {
    const { id, method } = message;
    if (owner && method === 'notifications/subscriptions/acknowledged') {
      if (owner.acknowledged) return;
      owner.acknowledged = true;
    }
    // The request that owns this stream is tried first, since two long ids can round to the same number.
    const pending = method !== undefined ? undefined : owner && owner.request.id === id ? owner : this.waiting.get(id);
    // Line breaks become spaces: stdio takes one message per line, and in valid JSON they only stand between tokens.
    if (!pending?.internal) this.options.receive(message, text.trim().replace(/[\r\n]/g, ' '));
    pending?.resolve(message);
  }
}

/** Resolves when the body ends or its connection breaks. Exceeding a size limit ends the whole channel. */
async function readChunks({ body }: HttpResponse, inbox: Inbox, take: (chunk: Buffer) => void): Promise<void> {
  try {
    for await (const chunk of body) {
      inbox.countBytes(chunk.length);
      take(chunk);
      await inbox.options.whenReady?.();
    }
  } catch (error) {
    if (error instanceof LimitExceeded) inbox.end(error);
    else if (error !== body.errored) throw error;
  }
}

export async function readBody(response: HttpResponse, inbox: Inbox): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  await readChunks(response, inbox, (chunk) => {
    bytes += chunk.length;
    enforce('bytes', bytes, ANSWER);
    chunks.push(chunk);
  });
  return bytes > LIMITS.bytes ? '' : new TextDecoder().decode(Buffer.concat(chunks));
}

/** What is needed to resume an event stream after it has dropped. */
export interface Resumption {
  lastEventId?: string;
  retryMs?: number;
}

export const carriesMessage = ({ event, data }: EventSourceMessage): boolean =>
  (event ?? 'message') === 'message' && data !== '';

export function readEvents(
  response: HttpResponse,
  inbox: Inbox,
  take: (event: EventSourceMessage) => void,
  resumption: Resumption = {},
): Promise<void> {
  const decoder = new TextDecoder();
  const parser = createParser({
    maxBufferSize: LIMITS.bytes,
    onEvent(event) {
      if (event.id) resumption.lastEventId = event.id;
      take(event);
    },
    onRetry(milliseconds) {
      resumption.retryMs = milliseconds;
    },
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw new LimitExceeded('bytes', ANSWER);
    },
  });
  return readChunks(response, inbox, (chunk) => parser.feed(decoder.decode(chunk, { stream: true })));
}
