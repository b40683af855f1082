import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, LimitExceeded } from '../core/model/index.js';
import { createServerRedactor, readLines } from '../mcp/index.js';
import type { Options } from '../project/index.js';
import { readKey } from '../project/index.js';
import { AuditLog } from './audit/log.js';
import { Journal } from './journal.js';
import { loadSnapshot } from './pins/load.js';
import { Relay } from './relay/relay.js';
import { LiveRules } from './rules.js';
import { openUpstream } from './server/upstream.js';
import { findGuarded, formatFlags, type Guarded } from './target.js';
import { createWarn } from './warn.js';

export interface GuardOptions extends Options {
  audit?: string;
  key?: string;
  /** In seconds. */
  maxAge: number;
  observe: boolean;
}

export interface ClientStreams {
  stdin: Readable;
  /** Reserved for protocol messages. */
  stdout: Writable;
  /** For diagnostics, which clients keep in their log of the server. */
  stderr: Writable;
}

/** Set in the server's environment, to detect a server command that starts this same guard again. */
const GUARDING = 'DRIFTGATE_GUARDING';
/** How long the client's last requests are waited for once it has closed its end. */
const LAST_REQUESTS_MS = 5_000;
const POLL_MS = 10;

/** Resolves when the client has gone, with a failure if it sent more than can be read. */
function readClient(relay: Relay, { stdin, stdout }: ClientStreams): Promise<Failure | undefined> {
  return new Promise((resolve) => {
    const take = (lines: string): void => {
      for (const line of lines.split('\n')) if (line.trim() !== '') relay.fromClient(line.trim());
    };
    const readRest = readLines(stdin, take, () => resolve(new LimitExceeded('bytes', "the client's message")));
    stdin.on('end', () => {
      take(readRest());
      resolve(undefined);
    });
    stdin.on('error', () => resolve(undefined));
    stdout.on('error', () => resolve(undefined));
  });
}

/**
 * Waits until held requests are sent and, over HTTP, answered. A stdio server still answers after its input is closed,
 * but closing an HTTP connection cuts its answers off.
 */
async function finishRequests(relay: Relay, overHttp: boolean): Promise<void> {
  const deadline = performance.now() + LAST_REQUESTS_MS;
  while (relay.open.isBusy(overHttp) && performance.now() < deadline) await sleep(POLL_MS);
}

/** Serves a client until it or the server goes, or `interrupted` resolves. Returns the exit status. */
export async function serveClient(
  guarded: Guarded,
  options: GuardOptions,
  client: ClientStreams,
  interrupted: () => Promise<undefined>,
): Promise<number> {
  const { config, target, server } = guarded;
  if (process.env[GUARDING] === target.snapshot)
    throw new Failure("the server's command starts this same guard again; give the server's own command");
  const warn = createWarn(client.stderr);
  const key = options.key === undefined ? undefined : await readKey(options.key, 'public');
  const snapshot = await loadSnapshot(target, key);
  const log = await AuditLog.open(target.name, options.audit && resolve(options.audit), warn);
  const interruption = interrupted();
  const journal = new Journal(log, warn, createServerRedactor(server), options.observe);
  if (options.observe) warn(`observing: nothing is refused or hidden. See \`driftgate audit show ${log.path}\``);

  const upstream = await openUpstream(server, {
    environment: { ...process.env, [GUARDING]: target.snapshot },
    maxAge: options.maxAge,
    journal,
    stderr: client.stderr,
  });
  const rules = new LiveRules(guarded, snapshot, key, journal);
  const relay = new Relay({
    server: target.name,
    upstream,
    rules,
    journal,
    advice: { config: config.path, flags: formatFlags(guarded), signed: key !== undefined },
    write: (line) => client.stdout.write(`${line}\n`),
  });

  const clientGone = readClient(relay, client).then(async (failure) => {
    await finishRequests(relay, server.url !== undefined);
    return failure;
  });
  const failure = await Promise.race([upstream.channel.ended, clientGone, interruption]);
  rules.stopWatching();
  if (failure) {
    journal.reportFailure(failure);
    await relay.abandon(failure.message);
  }
  // The log is closed first: while the server shuts down, the client may start the next guard, or kill this one.
  log.close();
  await upstream.channel.close();
  await relay.abandon('the client closed the connection');
  return failure ? 2 : 0;
}

function waitForSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => resolve(undefined));
  });
}

export async function runGuard(options: GuardOptions): Promise<number> {
  // Errors on stderr are ignored: the client may have left while the server is still saving its data.
  process.stderr.on('error', () => {});
  return serveClient(await findGuarded(options), options, process, waitForSignal);
}
