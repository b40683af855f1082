import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readText } from '../../files/index.js';
import type { Server } from '../../mcp/index.js';
import { isDisabled } from '../config/clients.js';
import { listRawEntries, parseClientFile } from '../config/files.js';
import { resolveEntry } from '../config/resolve-entry.js';
import { type ListedEntry, readEntry } from '../config/settings.js';

const PLUGIN_FOLDER = '.claude-plugin';

/** The enabled entries of a plugin's or client's file. */
export async function readClientEntries(path: string): Promise<ListedEntry[]> {
  const file = await parseClientFile(await readText(path), path);
  // The paths in a plugin's manifest start at the plugin's root.
  const inManifest = basename(dirname(path)) === PLUGIN_FOLDER;
  return listRawEntries({ clients: [file] })
    .filter((raw) => !isDisabled(raw))
    .map((raw) => readEntry(raw, false))
    .map((one) => (inManifest ? { ...one, origin: { ...one.origin, folder: dirname(dirname(path)) } } : one));
}

/** A client starts a plugin's server in its user's project, and not in the plugin's folder. */
export function isPlugin(path: string): boolean {
  return (
    /[\\/](?:\.claude-plugin[\\/][^\\/]+|gemini-extension\.json)$/.test(path) ||
    existsSync(join(dirname(path), PLUGIN_FOLDER))
  );
}

/** `server` as a file's entry starts it. Its own variables, such as dummy credentials, fill in what the file asks for. */
export function applyClientEntry(server: Server, { entry, origin }: ListedEntry): Server {
  const written = Object.entries(entry.env ?? {});
  const env = Object.fromEntries(
    written.filter(([key, value]) => !(key in server.env && String(value).includes('${'))),
  );
  const lines = Object.entries(server.env).flatMap(([key, value]) => (key in env ? [] : [`${key}=${value}`]));
  const listed = resolveEntry(server.name, { ...entry, env }, origin, { env: lines, headers: [] });
  const { command, url, cwd, headers } = listed;
  return {
    ...server,
    command,
    url,
    cwd,
    headers,
    env: listed.env,
    variables: { ...listed.variables, ...server.variables },
  };
}
