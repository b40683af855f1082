import type { Readable } from 'node:stream';

const KEPT = { bytes: 64 * 1024, lines: 20, width: 500 };

/** Keeps the end of what a server prints besides protocol. */
export class ServerLog {
  private output = Buffer.alloc(0);

  constructor(private readonly redact: (text: string) => string) {}

  follow(stream: Readable): void {
    stream.on('data', (chunk: Buffer) => {
      this.output = Buffer.concat([this.output, chunk]).subarray(-KEPT.bytes);
    });
  }

  /** The last lines, without secrets, followed by those of `serverText`. */
  readLines(serverText = ''): string[] {
    const lines = this.redact(this.output.toString()).trimEnd().split(/\r?\n/);
    // A line whose start is cut off may hold the second half of a secret.
    const whole =
      this.output.length < KEPT.bytes ? lines : lines.length > 1 ? lines.slice(1) : [lines.join('').slice(-KEPT.width)];
    return [...whole.slice(-KEPT.lines), ...serverText.split(/\r?\n/).slice(0, KEPT.lines)]
      .filter((line) => line !== '')
      .map((line) => line.slice(0, KEPT.width));
  }
}
