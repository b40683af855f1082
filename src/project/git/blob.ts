import { collectText } from '../../files/index.js';
import { git } from './git.js';

/** The file that git knows as `REF:path`; `undefined` if there is none. */
export async function readBlob(name: string): Promise<string | undefined> {
  const id = (await git('.', ['rev-parse', '--verify', '--quiet', '--end-of-options', name]))?.trim();
  return id ? git('.', ['cat-file', 'blob', id], (output) => collectText(output, name)) : undefined;
}
