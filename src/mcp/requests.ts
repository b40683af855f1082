import { clip, Failure, isObject, type Json, type JsonObject, own } from '../core/model/index.js';
import type { Channel } from './channel.js';

export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;

const MAX_SERVER_TEXT_LENGTH = 500;
export const HANDSHAKE_METHODS = ['server/discover', 'initialize'];

export class RpcError extends Failure {
  constructor(
    readonly code: Json | undefined,
    message: string,
    readonly data?: Json,
  ) {
    super(message);
  }
}

export class TimedOut extends Failure {}

interface Reply {
  result: JsonObject;
  bytes: number;
}

interface WaitingRequest {
  method: string;
  resolve(reply: Reply): void;
  reject(failure: unknown): void;
}

/** Rejects if `work` takes over `seconds`. The deadline is extended once, by the time that the event loop was busy. */
export async function within<T>(seconds: number, work: Promise<T>, explain: () => string): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const start = performance.eventLoopUtilization();
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      timer = setTimeout(() => reject(new TimedOut(explain())), performance.eventLoopUtilization(start).active);
    }, seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Our own requests on a channel, matched with their answers. */
export class Requests {
  private readonly waiting = new Map<Json | undefined, WaitingRequest>();
  private sent = 0;
  private failure?: Failure;
  /** Called with each answer to one of our requests. */
  onAnswer?: (method: string, message: JsonObject) => void;
  /** Fails every request that waits, and every later one. */
  end!: (failure: Failure) => void;
  /** Resolves when the channel has ended or `end` was called. */
  readonly ended = new Promise<Failure>((resolve) => {
    this.end = resolve;
  });

  /** On a channel that is shared with a client, `prefix` keeps our ids apart from the client's. */
  constructor(
    readonly channel: Channel,
    private readonly redact: (text: string) => string,
    private readonly prefix?: string,
  ) {
    channel.ended.then(this.end);
    this.ended.then((failure) => {
      this.failure = failure;
      for (const { reject } of this.waiting.values()) reject(failure);
    });
  }

  /** The method of the newest request that has no answer yet. */
  get pending(): string | undefined {
    return [...this.waiting.values()].at(-1)?.method;
  }

  ask(method: string, params: JsonObject, headers?: Record<string, string>): Promise<Reply> {
    if (this.failure) return Promise.reject(this.failure);
    const id = this.prefix === undefined ? ++this.sent : this.prefix + ++this.sent;
    return new Promise<Reply>((resolve, reject) => {
      this.waiting.set(id, { method, resolve, reject });
      this.channel.send({ jsonrpc: '2.0', id, method, params }, { headers, own: true }).catch(reject);
    }).finally(() => this.waiting.delete(id));
  }

  /** Whether `message` answers one of our requests. */
  take(message: JsonObject, text: string): boolean {
    const waiting = message.method === undefined ? this.findWaiting(message) : undefined;
    if (!waiting) return false;
    this.onAnswer?.(waiting.method, message);
    const { result, error } = message;
    if (isObject(result) && (error ?? null) === null) waiting.resolve({ result, bytes: Buffer.byteLength(text) });
    else waiting.reject(this.explainError(waiting.method, error));
    return true;
  }

  /** Redacts and truncates a server's text for `Failure.serverText`. */
  prepareForLog(text: string): string {
    return clip(this.redact(text), MAX_SERVER_TEXT_LENGTH);
  }

  private findWaiting({ id = null, error }: JsonObject): WaitingRequest | undefined {
    if (id !== null || error === undefined) return this.waiting.get(id);
    // An error without an id means that the request could not be parsed. Attribute it to the oldest handshake request.
    const oldest = [...this.waiting].find(([, { method }]) => HANDSHAKE_METHODS.includes(method));
    this.waiting.delete(oldest?.[0]);
    return oldest?.[1];
  }

  private explainError(method: string, error: Json | undefined): RpcError {
    const code = own(error, 'code');
    const said = own(error, 'message');
    const answer = typeof code === 'number' ? `error ${code}` : error ? 'an error' : 'no result';
    const failure = new RpcError(code, `the server answered \`${method}\` with ${answer}`, own(error, 'data'));
    if (typeof said === 'string') failure.serverText = this.prepareForLog(said);
    return failure;
  }
}
