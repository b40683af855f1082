import { readdirSync, rmSync } from 'node:fs';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, formatJson, isObject, LIMITS, LimitExceeded } from '../core/model/index.js';
import {
  type Channel,
  type ChannelOptions,
  OUTPUT,
  parseOutput,
  readLines,
  readMessages,
  ServerEnded,
} from './channel.js';
import { ServerProcess } from './process.js';
import { LOOPBACK, type Server } from './server.js';

/** Without the opening quote, which is so common in JSON that it slows the search. */
const MESSAGE_MARK = 'jsonrpc"';
/** Anything but JSON's own white space. A byte order mark counts, since JSON parsers reject it. */
const VISIBLE = /[^ \t\r\n]/;

/** Passes on the messages on a line, even after a banner that has no newline. */
function takeLine(line: string, { parse, receive, tolerate }: ChannelOptions): void {
  const start = line.includes(MESSAGE_MARK) ? line.search(/(?:\[\s*)?\{\s*"/) : -1;
  const messages = start < 0 ? [] : readMessages(line.slice(start).trimEnd(), parse);
  const other = messages.length > 0 ? line.slice(0, start) : line;
  if (VISIBLE.test(other)) tolerate?.('stdout', other);
  if (messages.length > 0 && line[start] === '[') tolerate?.('batch', '');
  for (const [message, text] of messages) receive(message, text);
}

function openStdio(server: Server, command: string[], options: ChannelOptions): Channel {
  const process = new ServerProcess(server, command, options);
  const { stdin, stdout, stderr } = process.child;
  options.log(stderr);
  const ended = new Promise<Failure>((resolve) => {
    process.ended.then(({ how, started }) => resolve(new (started ? ServerEnded : Failure)(`the server ${how}`)));
    const stop = (failure: Failure): void => {
      stdout.destroy();
      resolve(failure);
    };
    const overflow = (): void => stop(new LimitExceeded('bytes', OUTPUT));
    let taken = 0;
    const take = (lines: string): void => {
      taken += lines.length + 1;
      if (taken > options.allowance) return overflow();
      try {
        for (const line of lines.includes(MESSAGE_MARK) ? lines.split('\n') : [lines]) takeLine(line, options);
        const ready = options.whenReady?.();
        if (ready) {
          stdout.pause();
          ready.then(() => stdout.resume());
        }
      } catch (error) {
        if (error instanceof RangeError) return stop(new LimitExceeded('depth', OUTPUT));
        if (!(error instanceof Failure)) throw error;
        stop(error);
      }
    };
    readLines(stdout, take, overflow);
  });
  return {
    ended,
    send: async (message, extras) => void stdin.write(`${extras?.text ?? formatJson(message)}\n`),
    close: () => process.stop(),
  };
}

const RETRY_MS = 25;

/** Whether a process listens at `url`; `undefined` if that is not on this machine. */
export function isListening(url: string): Promise<boolean | undefined> {
  const { hostname, port, protocol } = new URL(url);
  return new Promise((resolve) => {
    if (!LOOPBACK.test(hostname)) return resolve(undefined);
    const socket = connectSocket(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/[[\]]/g, ''));
    socket.on('error', () => resolve(false));
    socket.on('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}

async function bootHttp(server: Server, command: string[], url: string, options: ChannelOptions): Promise<Channel> {
  // That process would be checked instead of the server.
  if (await isListening(url)) {
    throw new Failure(`another process listens on port ${new URL(url).port} already; end it, or leave out the command`);
  }
  const process = new ServerProcess(server, command, options);
  options.log(process.child.stdout);
  options.log(process.child.stderr);
  const [{ openHttp }, { Unreachable }] = await Promise.all([import('./http/sessions.js'), import('./network.js')]);
  const http = openHttp(server, url, options);
  let booting = true;
  const deadline = performance.now() + (server.timeout + 1) * 1000;
  // A launcher may exit with 0 and leave the server running.
  const died = process.ended.then(({ how, clean }) => (clean ? http.ended : new ServerEnded(`the server ${how}`)));
  return {
    ...http,
    ended: Promise.race([died, http.ended]),
    async send(message, extras) {
      for (;;) {
        try {
          await http.send(message, extras);
          booting = false;
          return;
        } catch (error) {
          booting &&= error instanceof Unreachable && performance.now() < deadline;
          if (!booting) throw error;
          await sleep(RETRY_MS);
        }
      }
    },
    async close() {
      booting = false;
      await http.close();
      await process.stop();
    },
  };
}

/** Boots or reaches a server. A stdio server is spawned before anything else is loaded. */
export async function connect(server: Server, options: ChannelOptions): Promise<Channel> {
  const { command, url, open, tmpDir } = server;
  if (tmpDir) for (const name of readdirSync(tmpDir.path)) rmSync(join(tmpDir.path, name), { recursive: true });
  if (open) return open(options);
  if (url === undefined) return openStdio(server, command ?? [], options);
  return command
    ? bootHttp(server, command, url, options)
    : (await import('./http/sessions.js')).openHttp(server, url, options);
}

/** What driftgate needs of a transport. Those of both official SDKs fit. */
export interface SdkTransport {
  start(): Promise<void>;
  send(message: object, options?: object): Promise<void>;
  close(): Promise<void>;
  onmessage?(message: object): void;
  onclose?(): void;
}

/** A channel over an SDK's client transport. The transport is started by the first message that is sent. */
export function openTransport(transport: SdkTransport, options: ChannelOptions): Channel {
  let started: Promise<void> | undefined;
  let taken = 0;
  const ended = new Promise<Failure>((resolve) => {
    transport.onclose = () => resolve(new Failure('the server closed the connection'));
    transport.onmessage = (sent) => {
      // An in-memory transport passes live objects. As JSON, they are what a client over stdio or HTTP would get.
      const text = formatJson(sent);
      taken += text.length;
      if (text.length > LIMITS.bytes || taken > options.allowance) return resolve(new LimitExceeded('bytes', OUTPUT));
      try {
        const message = (options.parse ?? parseOutput)(text);
        if (isObject(message)) options.receive(message, text);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        resolve(error);
      }
    };
  });
  return {
    ended,
    async send(message, extras) {
      try {
        started ??= transport.start();
        await started;
        await transport.send(message, { headers: extras?.headers });
      } catch (cause) {
        throw Object.assign(new Failure('the transport could not deliver a message to the server'), { cause });
      }
    },
    close: () => transport.close(),
  };
}
