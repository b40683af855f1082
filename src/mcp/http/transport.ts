import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '../../core/model/index.js';
import type { Extras } from '../channel.js';
import type { Pending } from './inbox.js';

/** One session with a server, over Streamable HTTP or the old SSE transport. */
export interface Transport {
  /** The revision that the handshake settled on. */
  revision?: string;
  /** Rejects with `SessionExpired` only if the server is sure not to have run the message. */
  post(message: JsonObject, extras: Extras | undefined, pending: Pending | undefined): Promise<void>;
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
