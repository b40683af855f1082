import { stripComments } from 'jsonc-parser';
import { Failure, isObject, type JsonObject, locatePath, parseJsonc } from '../../core/model/index.js';
import { displayPath } from '../../files/index.js';
import { findTomlKey, parseToml } from './toml.js';

/** `driftgate.json` or a client's file, parsed and not yet validated. */
export interface ConfigFile {
  path: string;
  text: string;
  content: JsonObject;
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
  return new Failure(`${describePlace(file, keys)}: ${problem}`);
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
