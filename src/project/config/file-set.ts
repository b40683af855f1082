import { basename, dirname, resolve } from 'node:path';
import { isObject, type Json, type JsonObject, listEntries, own, valueAt } from '../../core/model/index.js';
import type { Reader } from '../../files/index.js';
import { readStored } from '../../files/index.js';
import { type ConfigFile, parseClientFile, parseConfigFile } from './file.js';

/** `driftgate.json`, and the clients' files that it points at. */
export interface FileSet {
  main?: ConfigFile;
  clients: ConfigFile[];
}

/** A file that is there and cannot be parsed. */
export interface BrokenFile {
  path: string;
  text?: string;
  fault: string;
}

/** One server's entry, as a file spells it. */
export interface RawEntry {
  name: string;
  value: Json;
  file: ConfigFile;
  /** The path of the table that holds the entry, such as `['mcpServers']`. */
  table: string[];
  /** VS Code's list of the values that it asks its user for. */
  inputs?: Json;
}

/** The top-level keys that list servers: that of most clients, VS Code's, and Codex's. */
export const SERVER_TABLES: readonly string[] = ['mcpServers', 'servers', 'mcp_servers'];

export function listFiles({ main, clients }: FileSet): ConfigFile[] {
  return main ? [main, ...clients] : clients;
}

/** The absolute paths that `mcpServers` names. */
export function listClientPaths(main: ConfigFile | undefined): string[] {
  if (!main) return [];
  const paths = [main.content.mcpServers].flat().filter((path) => typeof path === 'string' && path !== '');
  return [...new Set(paths.map((path) => resolve(dirname(main.path), String(path))))];
}

/** Reads a config's files without validating them. Missing files are left out, and so are the `broken` ones. */
export async function readFileSet(path: string, read: Reader): Promise<FileSet & { broken: BrokenFile[] }> {
  const broken: BrokenFile[] = [];
  const load = async (
    file: string,
    parse: (text: string, path: string) => ConfigFile | Promise<ConfigFile>,
  ): Promise<ConfigFile | undefined> => {
    const { value, text, fault } = await readStored(file, read, parse);
    if (fault !== undefined) broken.push({ path: file, text, fault });
    return value;
  };
  const main = await load(path, parseConfigFile);
  const clients: ConfigFile[] = [];
  for (const clientPath of listClientPaths(main)) {
    const client = await load(clientPath, parseClientFile);
    if (client) clients.push(client);
  }
  return { main, clients, broken };
}

/** The keys under which a client's file lists servers. */
export function findTables({ path, content }: ConfigFile): string[][] {
  const tables = SERVER_TABLES.filter((table) => table in content).map((table) => [table]);
  if (tables.length > 0) return tables;
  // VS Code's settings.json
  if (own(content.mcp, 'servers') !== undefined) return [['mcp', 'servers']];
  // A Claude Code plugin's file may hold the servers and nothing else.
  const isEntry = (value: Json): boolean => typeof (own(value, 'command') ?? own(value, 'url')) === 'string';
  return basename(path) === '.mcp.json' && Object.values(content).some(isEntry) ? [[]] : [];
}

/** Where a file allows no comments, people write one as a member such as `"//": "…"`. */
function isComment({ name, value }: RawEntry): boolean {
  return /^[_/#$]|^comment$/i.test(name) && !isObject(value);
}

/** Every server's entry, in the order of the files. A server that several files list comes once for each. */
export function listRawEntries(files: FileSet): RawEntry[] {
  return listFiles(files).flatMap((file) =>
    findTables(file).flatMap((table) => {
      const inputs = valueAt(file.content, [...table.slice(0, -1), 'inputs']);
      return listEntries(valueAt(file.content, table))
        .map(([name, value]) => ({ name, value, file, table, inputs }))
        .filter((raw) => file === files.main || !isComment(raw));
    }),
  );
}

/** Everything that the files say about one server, for comparing two file sets to see whether its entry changed. */
export function findRawEntries(files: FileSet, server: string): Json[] {
  return listRawEntries(files)
    .filter(({ name }) => name === server)
    .map(({ value, file, inputs }) => [file.path, value, inputs ?? null]);
}

/** The part of a client's file that concerns servers. Gemini CLI and Codex keep all their other settings there too. */
export function pickServerSettings({ path, content }: ConfigFile): JsonObject {
  if (/mcp/i.test(basename(path))) return content;
  return Object.fromEntries(Object.entries(content).filter(([key]) => /mcp|^servers$|^inputs$/i.test(key)));
}
