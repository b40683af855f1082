import { createReadStream, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { codeOf, Failure, messageOf } from './failure.js';
import { enforce } from './limits.js';

/** Reads a text file by its absolute path, from the disk or from a commit; `undefined` if there is none. */
export type Reader = (path: string) => Promise<string | undefined>;

export class NotText extends Failure {}

/** The path from `folder` with forward slashes, or `undefined` if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

/** A path as messages show it. */
export function shown(path: string): string {
  return pathWithin(process.cwd(), path) || path;
}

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
    return await collectText(createReadStream(path, { highWaterMark: 2 ** 20 }), shown(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error instanceof Failure ? error : new Failure(`cannot read ${shown(path)}: ${messageOf(error)}`);
  }
};

export async function readText(path: string): Promise<string> {
  const text = await readIfPresent(path);
  if (text === undefined) throw new Failure(`${shown(path)} does not exist`);
  return text;
}

/** Replaces a file whole or not at all. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, text, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new Failure(`cannot write ${shown(path)}: ${messageOf(error)}`);
  }
}
