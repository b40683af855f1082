// The command `driftgate guard`: one session, whose client is on the standard input and output.

import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { credentialsIn, Failure, LimitExceeded } from '../core/model/index.js';
import { connect, createServerRedactor, readLines, type Server } from '../mcp/index.js';
import { describeLaunch, type Target } from '../project/index.js';
import { MAX_UNREAD_BYTES } from './audit/log.js';
import { findGuarded, type GuardedServer, type GuardSettings, openGuard, type SharedGuard } from './guard.js';
import { GuardSession } from './session.js';
import { addVariables, matchLaunch, matchTemplate } from './variables.js';

interface ClientStreams {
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

/**
 * A client fills in an entry's variables before it starts the guard, and may not pass them on under their own names.
 * They are found again by comparing the entry with what the guard was given, so that they stay out of its logs.
 */
function resolveServer({ entry, resolve }: Target): Server {
  const server = resolve();
  const { env, headers, ...launch } = describeLaunch(entry ?? {});
  const filled = Object.fromEntries([
    ...matchLaunch(launch, server),
    ...Object.entries(env).flatMap(([name, value]) => matchTemplate(value, server.env[name] ?? process.env[name])),
    ...Object.entries(headers).flatMap(([name, value]) => matchTemplate(value, server.headers[name])),
  ]);
  // The server gets the guard's whole environment, so it may show any credential in there.
  const credentials = Object.keys(process.env).filter(
    (name) => credentialsIn(name, process.env[name] ?? '').length > 0,
  );
  return addVariables({ ...server, variables: { ...filled, ...server.variables } }, credentials);
}

/** Passes on a booted server's log. Next to audit records each line is marked, so that none can pass for a record. */
function forwardLog({ server, settings, journal }: SharedGuard, output: Readable, stderr: Writable): void {
  const redact = createServerRedactor(server);
  const mark = (lines: string): string => (settings.audit === '-' ? lines.replace(/^/gm, 'server: ') : lines);
  readLines(
    output,
    (lines) => stderr.writableLength < MAX_UNREAD_BYTES && stderr.write(`${mark(redact(lines))}\n`),
    () => journal.warn("a line of the server's log is too long, and the rest of that log is dropped"),
  );
}

/** Resolves when the client has gone, with a failure if it sent more than can be read. */
function readClient(session: GuardSession, { stdin, stdout }: ClientStreams): Promise<Failure | undefined> {
  return new Promise((resolve) => {
    const take = (lines: string): void => {
      for (const line of lines.split('\n')) if (line.trim() !== '') session.fromClient(line.trim());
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
async function finishRequests(session: GuardSession, overHttp: boolean): Promise<void> {
  const deadline = performance.now() + LAST_REQUESTS_MS;
  while (session.open.isBusy(overHttp) && performance.now() < deadline) await sleep(POLL_MS);
}

/** Serves a client until it or the server goes, or `interrupted` resolves. Returns the exit status. */
export async function serveClient(
  guarded: GuardedServer,
  client: ClientStreams,
  interrupted: () => Promise<undefined>,
): Promise<number> {
  const { target } = guarded;
  const { stdin, stdout, stderr } = client;
  if (process.env[GUARDING] === target.snapshot)
    throw new Failure("the server's command starts this same guard again; give the server's own command");
  const guard = await openGuard(guarded, resolveServer(target), stderr);
  const interruption = interrupted();

  /** Set while the client is far behind with its reading. Until it catches up, neither side is read. */
  let draining: Promise<void> | undefined;
  function write(line: string): void {
    stdout.write(`${line}\n`);
    if (draining || stdout.writableLength < MAX_UNREAD_BYTES) return;
    stdin.pause();
    const resume = (): void => {
      draining = undefined;
      stdin.resume();
    };
    draining = once(stdout, 'drain').then(resume, resume);
  }

  const channel = await connect(guard.server, {
    environment: { ...process.env, [GUARDING]: target.snapshot },
    allowance: Infinity,
    graceful: true,
    parse: guard.parser.parse,
    receive: (message, text) => session.fromServer(message, text),
    whenReady: () => draining,
    onNewSession: () => session.noteNewSession(),
    log: (output) => forwardLog(guard, output, stderr),
  });
  const session = new GuardSession(guard, channel, { write, isBehind: () => draining !== undefined });

  const clientGone = readClient(session, client).then(async (failure) => {
    await finishRequests(session, guard.server.url !== undefined);
    return failure;
  });
  const failure = await Promise.race([channel.ended, clientGone, interruption]);
  if (failure) {
    guard.journal.reportFailure(failure);
    await session.end('error', failure.message);
  }
  // The log is closed first: while the server shuts down, the client may start the next guard, or kill this one.
  guard.close();
  await channel.close();
  await session.end('cancelled', 'the client closed the connection');
  return failure ? 2 : 0;
}

function waitForSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => resolve(undefined));
  });
}

export async function runGuard(settings: GuardSettings): Promise<number> {
  // Errors on stderr are ignored: the client may have left while the server is still saving its data.
  process.stderr.on('error', () => {});
  return serveClient(await findGuarded({ ...settings, startedByClient: true }), process, waitForSignal);
}
