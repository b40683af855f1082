// The guard inside an application: a session for each transport that it wraps.

import type { Guard, GuardedTransport, GuardOptions } from '../api.js';
import { Failure, isObject, type JsonObject } from '../core/model/index.js';
import { type Channel, type Extras, Rejected, resolveOptions, type Server } from '../mcp/index.js';
import { parseGiven } from '../project/index.js';
import { findGuarded, type GuardedServer, openGuard, type SharedGuard } from './guard.js';
import { GuardSession } from './session.js';
import { BUSY_STATUSES } from './upstream.js';

interface SendOptions {
  headers?: Record<string, string>;
  /** Since 2026-07-28, an HTTP client cancels a request with this, and sends no notification. */
  requestSignal?: AbortSignal;
}

/** The parts of a transport that the guard takes over. */
interface Transport {
  start(): Promise<void>;
  send(message: JsonObject, options?: SendOptions): Promise<void>;
  close(options?: unknown): Promise<void>;
  onmessage?(message: JsonObject, extra?: unknown): void;
  onerror?(error: unknown): void;
  onclose?(): void;
}

/** The wrapped transports that have been started and not yet closed. */
interface OpenTransports {
  transports: Set<Transport>;
  closed: boolean;
}

const FLAGS = ['config', 'pins', 'key', 'observe', 'onDrift', 'maxAge', 'timeout'] as const;

/** Explains why one of the guard's own requests was not delivered. The SDKs' errors quote the server's text. */
function explainSendError(error: unknown): Failure {
  const { status, statusCode, code } = Object(error) as Record<string, unknown>;
  const busy = BUSY_STATUSES.find((one) => [status, statusCode, code].includes(one));
  if (busy) return new Rejected(busy, `the server answered HTTP ${busy}`);
  return new Failure("the client's transport could not deliver a request to the server", { cause: error });
}

/** Lets `outer` show whatever else `inner` has, such as `sessionId`, `pid` and `finishAuth`, which clients look for. */
function inheritFrom(inner: object, outer: Transport): Transport {
  return new Proxy(outer, {
    has: (_, key) => key in outer || key in inner,
    set: (_, key, value) => Reflect.set(key in outer ? outer : inner, key, value),
    get(_, key) {
      if (key in outer) return Reflect.get(outer, key);
      const value: unknown = Reflect.get(inner, key);
      return typeof value === 'function' ? value.bind(inner) : value;
    },
  });
}

function wrapTransport(
  guard: SharedGuard,
  inner: Transport,
  user: string | undefined,
  open: OpenTransports,
): Transport {
  const deliver = (message: JsonObject, extras?: Extras, options?: SendOptions): Promise<void> =>
    inner.send(
      message,
      extras?.headers ? { ...options, headers: { ...extras.headers, ...options?.headers } } : options,
    );
  const tryTo = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      outer.onerror?.(error);
    }
  };
  const write = (text: string): void => tryTo(() => outer.onmessage?.(JSON.parse(text)));
  let session: GuardSession | undefined;
  let disconnect: ((failure: Failure) => void) | undefined;
  let closedByClient = false;
  let ending: Promise<void> | undefined;

  function startSession(): GuardSession {
    const ended = new Promise<Failure>((resolve) => {
      disconnect = resolve;
    });
    const send: Channel['send'] = (message, extras) =>
      deliver(message, extras).catch((error) => Promise.reject(explainSendError(error)));
    open.transports.add(outer);
    return new GuardSession(guard, { ended, send, close: () => inner.close() }, { write, user });
  }

  async function endSession(): Promise<void> {
    // The client fails its open requests itself, with the error that its callers expect.
    ending = session?.end(closedByClient ? 'cancelled' : 'error') ?? ending;
    session = undefined;
    open.transports.delete(outer);
    disconnect?.(new Failure('the connection was closed'));
    await ending;
  }

  const outer: Transport = {
    onmessage: inner.onmessage,
    onerror: inner.onerror,
    onclose: inner.onclose,
    async start() {
      if (open.closed) throw new Failure('the guard has been closed');
      closedByClient = false;
      session ??= startSession();
      await inner.start().catch((error) => endSession().then(() => Promise.reject(error)));
    },
    async send(message, options) {
      if (!session) throw new Failure('the transport is not connected');
      await session.fromClient(JSON.stringify(message), {
        send: (checked, extras) => deliver(checked, extras, options),
        signal: options?.requestSignal,
      });
    },
    close(options) {
      closedByClient = true;
      return inner.close(options).finally(endSession);
    },
  };
  inner.onerror = (error) => outer.onerror?.(error);
  inner.onclose = () => endSession().then(() => tryTo(() => outer.onclose?.()));
  inner.onmessage = (sent) =>
    tryTo(() => {
      // An in-memory transport passes live objects, which the server could change after they were checked.
      const text = JSON.stringify(sent);
      const message = guard.parser.parse(text);
      if (isObject(message)) session?.fromServer(message, text);
    });
  return inheritFrom(inner, outer);
}

/** The application reaches the server itself, so a variable of the entry need not be set. */
function describeServer({ target: { name, entry, resolve }, settings }: GuardedServer): Server {
  try {
    return resolve();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return resolveOptions(name, { ...settings, timeout: entry?.timeout ?? settings.timeout });
  }
}

export async function createGuard({ server, audit, ...options }: GuardOptions = {}): Promise<Guard> {
  if (!['undefined', 'string', 'function'].includes(typeof audit))
    throw new Failure('`audit` must be a path or a function');
  const flags = parseGiven(FLAGS, options);
  const servers = server === undefined ? [] : [String(server)];
  const guarded = await findGuarded({ ...flags, servers, audit, env: [], headers: [] }, { needsLaunch: false });
  const guard = await openGuard(guarded, { ...describeServer(guarded), isolated: true }, process.stderr);
  const open: OpenTransports = { transports: new Set(), closed: false };
  return {
    wrap<T extends GuardedTransport>(transport: T, { user }: { user?: string } = {}): T {
      if (typeof transport?.send !== 'function')
        throw new Failure('`wrap` takes a transport, such as a `StdioClientTransport`, and not its settings');
      return wrapTransport(guard, transport as Transport, user?.toString(), open) as T;
    },
    async close() {
      open.closed = true;
      await Promise.allSettled([...open.transports].map((transport) => transport.close()));
      guard.close();
    },
  };
}
