import type { Readable } from 'node:stream';
import { LIMITS } from '../core/model/index.js';

const NEWLINE = 10;

/**
 * Passes the complete lines of a stream to `take`, many at a time. A line past the size limit ends the reading. Returns
 * a function that gives the text after the last newline.
 */
export function readLines(stream: Readable, take: (lines: string) => void, overflow: () => void): () => string {
  let partial: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    const end = chunk.lastIndexOf(NEWLINE);
    bytes += end < 0 ? chunk.length : chunk.indexOf(NEWLINE);
    if (bytes > LIMITS.bytes) {
      partial = [];
      stream.destroy();
      return overflow();
    }
    if (end < 0) return void partial.push(chunk);
    const head = chunk.subarray(0, end);
    const lines = (partial.length === 0 ? head : Buffer.concat([...partial, head])).toString();
    bytes = chunk.length - end - 1;
    partial = bytes === 0 ? [] : [chunk.subarray(end + 1)];
    take(lines);
  });
  return () => Buffer.concat(partial).toString();
}
