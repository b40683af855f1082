import { type Json, own } from './values.js';

export function toPointer(keys: readonly (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function parsePointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function valueAt(root: Json | undefined, keys: readonly string[]): Json | undefined {
  return keys.reduce((value, key) => (Array.isArray(value) ? value[Number(key)] : own(value, key)), root);
}
