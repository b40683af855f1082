// What the developer's environment has, and an installed package must not get.

import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { namesCredential } from '../../core/model/index.js';

/** The PATH without a project's own tools, which `npm run`, `npx` or a virtual environment put there. */
export function dropProjectTools(path = process.env.PATH ?? ''): string {
  const isProjects = (parent: string): boolean =>
    basename(parent) === 'node_modules' || existsSync(join(parent, 'pyvenv.cfg'));
  return path
    .split(delimiter)
    .filter((folder) => !isProjects(dirname(folder)))
    .join(delimiter);
}

/** `text` without the user and password of its URLs. */
export const dropLogins = (text: string): string => text.replace(/(?<=:\/\/)[^/\s]+@/g, '');

/** The variables that name a registry with a login, each without it. */
export function hideRegistryLogins(): Record<string, string> {
  const found = Object.entries(process.env).flatMap(([name, value = '']) =>
    /registry|index/i.test(name) && dropLogins(value) !== value ? [[name, dropLogins(value)]] : [],
  );
  return Object.fromEntries(found);
}

/** The changes that take the credentials out of our environment. */
export function hideCredentials(): NodeJS.ProcessEnv {
  const names = Object.keys(process.env).filter(namesCredential);
  return { ...hideRegistryLogins(), ...Object.fromEntries(names.map((name) => [name, undefined])) };
}
