import { quote, sha256 } from '../../core/model/index.js';

/** The name of a server that is given by a command or a URL alone. */
export const DEFAULT_NAME = 'server';

const LONGEST = 100;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A server's name as a file name, without an extension, that is safe on every system. A safe name stays as it is. */
export function toFileName(server: string): string {
  const plain = server.replace(/[^\w.-]+/g, '-').replace(/^[_.-]+|(?<!\.)\.+$/g, '');
  const stem = RESERVED_ON_WINDOWS.test(plain) ? `${DEFAULT_NAME}-${plain}` : plain;
  if (stem !== '' && stem.length <= LONGEST && !/[^ -~]/.test(server)) return stem;
  // Add a hash, since non-ASCII or very long names may differ only in the characters that were just dropped.
  const hash = sha256(server.normalize()).slice(-8);
  return `${stem.slice(0, LONGEST - hash.length - 1).replace(/-$/, '') || DEFAULT_NAME}-${hash}`;
}

/** An error message if `name` and one of `others` would share a snapshot file. Some file systems ignore case. */
export function findNameClash(name: string, others: Iterable<string>): string | undefined {
  const file = toFileName(name);
  const twin = [...others].find((other) => other !== name && toFileName(other).toLowerCase() === file.toLowerCase());
  if (twin === undefined) return undefined;
  const reason =
    twin.toLowerCase() === name.toLowerCase()
      ? 'differ only in case'
      : `both give the file name ${quote(`${file}.json`)}`;
  return `the server names ${quote(twin)} and ${quote(name)} ${reason}, so their snapshots would collide; rename one`;
}
