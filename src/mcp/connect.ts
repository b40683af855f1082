import { connect as connectSocket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../core/model/index.js';
import type { Channel, ChannelOptions } from './channel.js';
import { LOOPBACK } from './folders.js';
import { ServerProcess } from './process.js';
import type { Server } from './server.js';
import { openStdio } from './stdio.js';

const RETRY_MS = 25;

/** Whether a local process already listens at `url`. It would be checked instead of the server about to be started. */
function isTaken({ hostname, port, protocol }: URL): Promise<boolean> {
  return new Promise((resolve) => {
    if (!LOOPBACK.test(hostname)) return resolve(false);
    const socket = connectSocket(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/[[\]]/g, ''));
    socket.on('error', () => resolve(false));
    socket.on('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}

async function bootHttp(server: Server, command: string[], url: string, options: ChannelOptions): Promise<Channel> {
  if (await isTaken(new URL(url))) {
    throw new Failure(`another process listens on port ${new URL(url).port} already; end it, or leave out the command`);
  }
  const process = new ServerProcess(server, command, options);
  options.log(process.child.stdout);
  options.log(process.child.stderr);
  const { openHttp, Unreachable } = await import('./http.js');
  const http = openHttp(server, url, options);
  let booting = true;
  const deadline = performance.now() + (server.timeout + 1) * 1000;
  // A launcher may exit with 0 and leave the server running.
  const died = process.ended.then(({ how, clean }) => (clean ? http.ended : new Failure(`the server ${how}`)));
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
  const { command, url } = server;
  if (url === undefined) return openStdio(server, command ?? [], options);
  return command ? bootHttp(server, command, url, options) : (await import('./http.js')).openHttp(server, url, options);
}
