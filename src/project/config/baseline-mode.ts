// Whether a server's baseline is a committed snapshot or a built commit. Another commit's config is not validated, so
// these read the files as they are written.

import { asList, listEntries, own } from '../../core/model/index.js';
import { isDisabled } from './clients.js';
import type { Config, Target } from './config.js';
import { type FileSet, listRawEntries } from './files.js';
import { nameMain, nameVariant } from './variants.js';

/** Under `"snapshot": false`, only external servers have one. `name` is that of a main server. */
export function keepsSnapshot({ main }: FileSet, name: string): boolean {
  return main?.content.snapshot !== false || isListedAsExternal({ main }, name);
}

export function hasSnapshot({ fileSet }: Config, target: Target): boolean {
  return keepsSnapshot(fileSet, nameMain(target));
}

export function isListedAsExternal({ main }: Pick<FileSet, 'main'>, name: string): boolean {
  return asList(main?.content.external).includes(name);
}

/** The names of the servers that are checked, without their variants. */
export function listServerNames(files: FileSet): string[] {
  return listNamedServers(files).flatMap(({ name, variant }) => (variant ? [] : name));
}

export type NamedServer = Pick<Target, 'name' | 'variant'>;

/** The servers that are checked, each before its variants. */
export function listNamedServers(files: FileSet): NamedServer[] {
  const servers = listRawEntries(files)
    .filter((raw) => !isDisabled(raw))
    .flatMap(({ name: of, value }): NamedServer[] => [
      { name: of },
      ...listEntries(own(value, 'variants')).map(([name]) => ({ name: nameVariant(of, name), variant: { of, name } })),
    ]);
  return [...new Map(servers.map((server) => [server.name, server])).values()];
}
