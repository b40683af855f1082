import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure, getErrorMessage } from '../core/model/index.js';
import { displayPath } from './paths.js';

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
    throw new Failure(`cannot write ${displayPath(path)}: ${getErrorMessage(error)}`);
  }
}
