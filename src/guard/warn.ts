import type { Writable } from 'node:stream';
import { visible } from '../core/model/index.js';

export type Warn = (message: string) => void;

export function createWarn(errors: Writable): Warn {
  return (message) => void errors.write(`driftgate: ${visible(message)}\n`);
}
