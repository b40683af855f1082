import { createReadStream } from 'node:fs';
import { enforce, Failure, getErrorCode, getErrorMessage } from '../core/model/index.js';
import { displayPath } from './paths.js';

/** Reads a text file by its absolute path, from the disk or from a commit; `undefined` if there is none. */
export type Reader = (path: string) => Promise<string | undefined>;

export class NotText extends Failure {}

export async function collectText(chunks: AsyncIterable<Uint8Array>, what: string): Promise<string> {
  const collected: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    enforce('bytes', bytes, what);
    collected.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(collected));
  } catch {
    throw new NotText(`${what} is not UTF-8 text; save it as UTF-8`);
  }
}

export const readIfPresent: Reader = async (path) => {
  try {
    return await collectText(createReadStream(path, { highWaterMark: 2 ** 20 }), displayPath(path));
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return undefined;
    throw error instanceof Failure ? error : new Failure(`cannot read ${displayPath(path)}: ${getErrorMessage(error)}`);
  }
};

export async function readText(path: string): Promise<string> {
  const text = await readIfPresent(path);
  if (text === undefined) throw new Failure(`${displayPath(path)} does not exist`);
  return text;
}
