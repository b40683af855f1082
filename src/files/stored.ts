import { Failure, LimitExceeded } from '../core/model/index.js';
import { NotText, type Reader } from './read.js';

/** A parsed file. All fields are absent if it is missing; `fault` says why an existing file is unusable. */
export interface Stored<T> {
  value?: T;
  text?: string;
  fault?: string;
}

/** A broken file is reported, so that it can be fixed. One that cannot be fetched, or is past a limit, ends the check. */
export async function readStored<T>(
  path: string | undefined,
  read: Reader,
  parse: (text: string, path: string) => T | Promise<T>,
): Promise<Stored<T>> {
  let text: string | undefined;
  try {
    text = path === undefined ? undefined : await read(path);
    return path === undefined || text === undefined ? {} : { text, value: await parse(text, path) };
  } catch (error) {
    const broken =
      error instanceof NotText || (text !== undefined && error instanceof Failure && !(error instanceof LimitExceeded));
    if (broken) return { text, fault: error.message };
    throw error;
  }
}
