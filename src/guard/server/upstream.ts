import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import type { Channel, ChannelOptions, Server } from '../../mcp/index.js';
import { connect, createServerRedactor, listAll, parseOutput, Requests, readLines, runSetup } from '../../mcp/index.js';
import type { Journal } from '../journal.js';
import { Backlog } from './backlog.js';
import { Listings } from './listings.js';
import { createRepeatParser } from './repeat-parser.js';
import { Setup } from './setup.js';

/** The connection to the server, which the guard's own requests share with the client's. */
export interface Upstream {
  channel: Channel;
  backlog: Backlog;
  listings: Listings;
  setup: Setup;
  /** How often an expired session has been opened again. */
  reopenings: number;
  /** Takes every message that does not answer the guard. */
  receive?: ChannelOptions['receive'];
}

export interface UpstreamOptions {
  environment: NodeJS.ProcessEnv;
  /** The number of seconds for which a listing is used again. */
  maxAge: number;
  journal: Journal;
  /** Takes what a booted server logs. */
  stderr: Writable;
}

export async function openUpstream(
  server: Server,
  { environment, maxAge, journal, stderr }: UpstreamOptions,
): Promise<Upstream> {
  const redact = createServerRedactor(server);
  const idPrefix = `driftgate-${randomUUID()}-`;
  const backlog = new Backlog(server.timeout);
  const setup = new Setup(
    server.setup,
    (call, params) =>
      backlog.limitTime(() => runSetup(requests, { ...server, setup: [call] }, params), { repeatable: false }),
    journal,
  );
  const listings = new Listings(async (list, params) => {
    if (setup.isNeeded) await setup.complete(params);
    return backlog.limitTime(() => listAll(requests, list, params, { bytes: 0, items: 0 }), { repeatable: true });
  }, maxAge);

  const channel = await connect(server, {
    environment,
    allowance: Infinity,
    graceful: true,
    parse: createRepeatParser(idPrefix, parseOutput),
    receive(message, text) {
      if (requests.take(message, text)) return;
      if (typeof message.method === 'string' && message.method.endsWith('/list_changed')) listings.forget();
      upstream.receive?.(message, text);
    },
    onNewSession() {
      upstream.reopenings++;
      setup.reset();
      listings.forget();
      journal.recordNewSession();
    },
    log: (output) =>
      readLines(
        output,
        (lines) => stderr.write(`${redact(lines)}\n`),
        () => journal.warn("a line of the server's log is too long, and the rest of that log is dropped"),
      ),
  });
  const requests = new Requests(channel, redact, idPrefix);
  const upstream: Upstream = { channel, backlog, listings, setup, reopenings: 0 };
  return upstream;
}
