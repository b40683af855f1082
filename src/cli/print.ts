import { visible } from '../core/model/index.js';
import {
  EXIT_STATUS,
  type Format,
  listFailedServers,
  type Report,
  renderInParts,
  renderLog,
} from '../core/report/index.js';

export function printLine(line: string): void {
  process.stdout.write(`${visible(line)}\n`);
}

export function printProgress(line: string): void {
  // On a terminal, first erase the "Waiting for…" line that `boot` keeps redrawing.
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${visible(line)}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`driftgate: ${visible(line)}\n`);
}

/** Keeps each server's output and error messages, so that `printErrors` can print them below driftgate's own error. */
export function collectServerLogs(): {
  log(server: string, lines: string[]): void;
  printErrors(servers: Report['servers']): void;
} {
  const logs = new Map<string, string[]>();
  return {
    log: (server, lines) => void logs.set(server, [...(logs.get(server) ?? []), ...lines]),
    printErrors(servers) {
      // A variant that failed with the same error as its main server is left out.
      const failed = listFailedServers({ servers });
      for (const { name, error } of servers.filter((one) => one.error === undefined || failed.includes(one))) {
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
