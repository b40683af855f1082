import { enforceDepthOfText, Failure, isObject, type JsonObject, LimitExceeded } from '../core/model/index.js';
import { type Channel, type ChannelOptions, ServerEnded } from './channel.js';
import { readLines } from './lines.js';
import { ServerProcess } from './process.js';
import type { Server } from './server.js';

const SHORT_LINE = 2 ** 20;
const OUTPUT = "the server's output";

export function parseOutput(text: string): unknown {
  // Check nesting only in long lines. A short one is cheap to parse, and its definitions are checked later.
  if (text.length > SHORT_LINE) enforceDepthOfText(text, OUTPUT);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Without the opening quote, which is so common in JSON that it slows the search. */
const MESSAGE_MARK = 'jsonrpc"';

/** The message on a line, even after a banner that has no newline. Anything else on stdout is ignored. */
function findMessage(line: string, parse = parseOutput): [JsonObject, string] | undefined {
  const start = line.search(/\{\s*"/);
  if (start < 0 || !line.includes(MESSAGE_MARK)) return undefined;
  const text = line.slice(start).trimEnd();
  const message = parse(text);
  return isObject(message) && 'jsonrpc' in message ? [message, text] : undefined;
}

export function openStdio(server: Server, command: string[], options: ChannelOptions): Channel {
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
        for (const line of lines.includes(MESSAGE_MARK) ? lines.split('\n') : []) {
          const found = findMessage(line, options.parse);
          if (found) options.receive(...found);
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
    send: async (message, extras) => void stdin.write(`${extras?.text ?? JSON.stringify(message)}\n`),
    close: () => process.stop(),
  };
}
