import type { JsonObject } from '../../core/model/index.js';
import type { Extras } from '../channel.js';
import type { Pending } from './inbox.js';
import { backOff, HEALTHY_MS, type Transport } from './transport.js';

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
  transport: Transport,
  message: JsonObject,
  extras: Extras | undefined,
  pending: Pending,
): Promise<void> {
  for (let failures = 0; !pending.settled; failures++) {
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
export async function exchange(
  transport: Transport,
  message: JsonObject,
  extras: Extras | undefined,
  pending: Pending | undefined,
): Promise<JsonObject | undefined> {
  if (!pending) return transport.post(message, extras, undefined).then(() => undefined);
  const posted = postAndResubscribe(transport, message, extras, pending);
  const answer = await Promise.race([pending.answer, posted.then(() => pending.answer)]);
  const timer = setTimeout(() => pending.abort.abort(), LINGER_MS).unref();
  const stopTimer = (): void => clearTimeout(timer);
  posted.then(stopTimer, stopTimer);
  return answer;
}
