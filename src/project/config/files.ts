import { basename, dirname, resolve } from 'node:path';
import { stripComments } from 'jsonc-parser';
import {
  Failure,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  locatePath,
  own,
  parseJsonc,
  quote,
  sha256,
  valueAt,
} from '../../core/model/index.js';
import { displayPath, type Reader, readStored } from '../../files/index.js';
import { findTomlKey, parseToml } from './toml.js';

/** `driftgate.json` or a client's file, parsed and not yet validated. */
export interface ConfigFile {
  path: string;
  text: string;
  content: JsonObject;
  /** Set if the library's caller gave the content, so that an error has no place to name. */
  given?: boolean;
}

export type KeyPath = (string | number)[];

export function isToml(path: string): boolean {
  return /\.toml$/i.test(path);
}

/** Where `keys`, or as much of that path as exists, stands in the file. */
export function locateKey({ path, text }: ConfigFile, keys: KeyPath): { line: number; column: number } {
  return isToml(path) ? findTomlKey(text, keys.map(String)) : locatePath(text, keys);
}

/** `file:line:column` */
export function describePlace(file: ConfigFile, keys: KeyPath): string {
  const { line, column } = locateKey(file, keys);
  return `${displayPath(file.path)}:${line}:${column}`;
}

export function failureAt(file: ConfigFile, keys: KeyPath, problem: string): Failure {
  return new Failure(file.given ? problem : `${describePlace(file, keys)}: ${problem}`);
}

export function parseConfigFile(text: string, path: string): ConfigFile {
  const content = parseJsonc(text, displayPath(path));
  if (!isObject(content)) throw new Failure(`${displayPath(path)}:1:1: the file must hold a JSON object`);
  return { path, text, content };
}

/** Editors create a client's file empty or with comments only, and then it lists no servers. */
export async function parseClientFile(text: string, path: string): Promise<ConfigFile> {
  if (stripComments(text).trim() === '') return { path, text, content: {} };
  if (!isToml(path)) return parseConfigFile(text, path);
  return { path, text, content: await parseToml(text, displayPath(path)) };
}

/** The name of a server that is given by a command or a URL alone. */
export const DEFAULT_NAME = 'server';

const MAX_FILE_NAME_LENGTH = 100;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A server's name as a file name, without an extension, that is safe on every system. A safe name stays as it is. */
export function toFileName(server: string): string {
  const plain = server.replace(/[^\w.-]+/g, '-').replace(/^[_.-]+|(?<!\.)\.+$/g, '');
  const stem = RESERVED_ON_WINDOWS.test(plain) ? `${DEFAULT_NAME}-${plain}` : plain;
  if (stem !== '' && stem.length <= MAX_FILE_NAME_LENGTH && !/[^ -~]/.test(server)) return stem;
  // Add a hash, since non-ASCII or very long names may differ only in the characters that were just dropped.
  const hash = sha256(server.normalize()).slice(-8);
  return `${stem.slice(0, MAX_FILE_NAME_LENGTH - hash.length - 1).replace(/-$/, '') || DEFAULT_NAME}-${hash}`;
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

/** The top-level keys that list servers: that of most clients, VS Code's, Codex's and Zed's. */
export const SERVER_TABLES: readonly string[] = ['mcpServers', 'servers', 'mcp_servers', 'context_servers'];

/** Where Claude Code, Cursor, VS Code, Gemini CLI, Codex, Windsurf and Zed list a project's servers. */
export const CLIENT_FILES = [
  ...['.mcp.json', '.cursor/mcp.json', '.vscode/mcp.json', '.gemini/settings.json', 'gemini-extension.json'],
  ...['.codex/config.toml', '.windsurf/mcp_config.json', '.windsurf/mcp.json', '.codeium/windsurf/mcp_config.json'],
  ...['mcp_config.json', '.zed/settings.json'],
];

/** The folder that the paths in a client's file start from: its own, or the one above a folder such as `.vscode`. */
export function findClientFolder(path: string): string {
  return dirname(path).replace(/[\\/]\.(?:vscode|cursor|gemini|codex|windsurf|zed|codeium[\\/]windsurf)$/, '');
}

export function listFiles({ main, clients }: FileSet): ConfigFile[] {
  return main ? [main, ...clients] : clients;
}

/** The absolute paths that `mcpServers` names. */
export function listClientPaths(main: Pick<ConfigFile, 'path' | 'content'> | undefined): string[] {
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
  return Object.fromEntries(
    Object.entries(content).filter(([key]) => /mcp|^(?:context_)?servers$|^inputs$/i.test(key)),
  );
}
