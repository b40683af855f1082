import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../core/model/index.js';
import type { Channel, ChannelOptions } from './channel.js';
import { Endpoint } from './http/endpoint.js';
import { Inbox } from './http/inbox.js';
import { Sessions } from './http/sessions.js';
import type { Server } from './server.js';

export { Unreachable } from './http/network.js';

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
