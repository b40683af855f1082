// Whose file it is, and how its client spells paths and variables.

import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathWithin, toRelative } from '../../files/index.js';
import { CLIENT_FILES, findClientFolder, type ListedEntry } from '../../project/index.js';
import type { Checkout } from '../init/checkout.js';

/** Where programs keep their settings, from the home folder. */
const SETTINGS_FOLDER = /^(?:\.|Library\/|AppData\/)/;

/** Whether the file is a person's own, which applies in whichever folder its client is started. */
export function isPersonal(checkout: Checkout, path: string): boolean {
  if (checkout.locate(path) === undefined || basename(path) === 'claude_desktop_config.json') return true;
  const home = existsSync(homedir()) ? realpathSync(homedir()) : homedir();
  const folder = findClientFolder(path);
  const isProjectFile = CLIENT_FILES.includes(toRelative(folder, path));
  return folder === home || (!isProjectFile && SETTINGS_FOLDER.test(pathWithin(home, path) ?? ''));
}

/** Another client's file in the same project that is this very file, by a symbolic link. */
export function findTwin(path: string): string | undefined {
  return CLIENT_FILES.map((name) => join(findClientFolder(path), name)).find(
    (other) => other !== path && existsSync(other) && realpathSync(other) === realpathSync(path),
  );
}

/** A path as this file's client can find it in any clone. A client without a variable for it starts its servers in the project's folder. */
export function spellPath({ origin, raw: { file, table } }: ListedEntry, checkout: Checkout, absolute: string): string {
  if (isPersonal(checkout, file.path) || checkout.locate(absolute) === undefined) return absolute;
  const path = toRelative(origin.folder, absolute);
  if (findTwin(file.path)) return path;
  if (/^\.(?:vscode|cursor)$/.test(basename(dirname(file.path)))) return `\${workspaceFolder}/${path}`;
  if (basename(file.path) === 'gemini-extension.json') return `\${extensionPath}/${path}`;
  return table.length === 0 ? `\${CLAUDE_PLUGIN_ROOT}/${path}` : path;
}

/** How this file's client passes on a variable of its own environment; `undefined` if it fills in none. */
export function spellVariable(
  { raw: { file, table } }: ListedEntry,
  name: string,
  isOptional: boolean,
): string | undefined {
  const place = `${basename(dirname(file.path))}/${basename(file.path)}`;
  if (table[0] === 'context_servers' || /\.toml$|claude_desktop_config\.json$/.test(place)) return undefined;
  const needsPrefix = /^\.(?:vscode|cursor|windsurf)\/|mcp_config\.json$/.test(place) && !findTwin(file.path);
  return needsPrefix ? `\${env:${name}}` : `\${${name}${isOptional ? ':-' : ''}}`;
}
