import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `folder` and those above it, up to the root of its git repository. Outside a repository, `folder` alone. */
export function listFoldersUp(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; !existsSync(join(current, '.git')); current = dirname(current)) {
    if (dirname(current) === current) return [folder];
    folders.push(dirname(current));
  }
  return folders;
}
