import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Failure, getErrorCode, visible } from '../core/model/index.js';
import { EXIT_STATUS, type Format, type Report, renderInParts, renderLog } from '../core/report/index.js';

/** Watches both output streams. The function that it returns waits until they are written, and throws if a write failed. */
export function watchOutput(): () => Promise<void> {
  const streams = [process.stdout, process.stderr];
  let failed: Error | undefined;
  const note = (error?: Error | null): void => {
    // A reader such as `head` may leave once it has what it wants.
    if (error && !['EPIPE', 'ECONNRESET', 'EOF'].includes(String(getErrorCode(error)))) failed ??= error;
  };
  for (const stream of streams) stream.on('error', note);
  if (fstatSync(process.stdout.fd).isFile()) {
    // Node's own stream takes a short write to a file, as on a disk that fills up, for a whole one.
    process.stdout._write = (chunk, _, done) => {
      try {
        writeFileSync(process.stdout.fd, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    };
  }
  return async () => {
    const busy = streams.filter(({ writableLength }) => writableLength > 0);
    await Promise.all(busy.map((stream) => new Promise((done) => stream.write('', done))));
    // A stream emits its error a tick after it has called back.
    await setImmediate();
    if (failed) throw new Failure(`cannot write the output: ${failed.message}`);
  };
}

export function printLine(line: string): void {
  process.stdout.write(`${visible(line)}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`driftgate: ${visible(line)}\n`);
}

/** Collects what servers printed or said of a fault, to be printed with their errors. */
export function collectServerLogs(): {
  log(server: string, lines: string[]): void;
  printErrors(servers: Report['servers']): void;
} {
  const logs = new Map<string, string[]>();
  return {
    log: (server, lines) => void logs.set(server, [...(logs.get(server) ?? []), ...lines]),
    printErrors(servers) {
      for (const { name, error } of servers) {
        if (error !== undefined) printError(`${name}: ${error}`);
        process.stderr.write(renderLog(name, logs.get(name) ?? []));
      }
    },
  };
}

export function usesColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Prints a report, and returns its exit status. */
export async function printReport(report: Report, format: Format): Promise<number> {
  for (const part of await renderInParts(report, format, usesColour())) process.stdout.write(part);
  return EXIT_STATUS[report.verdict];
}
