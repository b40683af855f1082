import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  asList,
  Failure,
  fitsGlob,
  isObject,
  type Json,
  type JsonObject,
  own,
  parseJson,
} from '../../core/model/index.js';
import { displayPath, listFoldersAbove, readIfPresent, readText } from '../../files/index.js';

export interface NpmPackage {
  folder: string;
  /** Of its `package.json`. */
  content: JsonObject;
}

export async function readPackage(folder: string): Promise<NpmPackage> {
  const content = parseJson(await readText(join(folder, 'package.json')), 'package.json');
  return { folder, content: isObject(content) ? content : {} };
}

export async function readYaml(path: string): Promise<Json | undefined> {
  const text = await readIfPresent(path);
  if (text === undefined) return undefined;
  const document = (await import('yaml')).parseDocument(text);
  if (document.errors.length > 0) throw new Failure(`${displayPath(path)} is not valid YAML`);
  return document.toJS();
}

/** The folders below `folder` that the parts of a pattern such as `packages/*` match. */
function expandPattern(folder: string, parts: string[]): string[] {
  const [part, ...rest] = parts;
  if (part === undefined) return [folder];
  if (!part.includes('*')) return existsSync(join(folder, part)) ? expandPattern(join(folder, part), rest) : [];
  const children = readdirSync(folder, { withFileTypes: true })
    .filter((child) => child.isDirectory() && fitsGlob(part, child.name) && !/^\.|^node_modules$/.test(child.name))
    .flatMap(({ name }) => expandPattern(join(folder, name), part === '**' ? parts : rest));
  return part === '**' ? [...expandPattern(folder, rest), ...children] : children;
}

/** The npm, pnpm or Yarn workspace that the package in `folder` belongs to. A package on its own is its own root. */
export async function findWorkspace(folder: string): Promise<{ root: string; members: NpmPackage[] }> {
  const readIfValid = (at: string): Promise<NpmPackage[]> => readPackage(at).then(Array.of<NpmPackage>, () => []);
  for (const root of listFoldersAbove(folder)) {
    const declared =
      (await readYaml(join(root, 'pnpm-workspace.yaml'))) ?? (await readIfValid(root))[0]?.content.workspaces;
    const patterns = asList(own(declared, 'packages') ?? declared).map(String);
    const folders = patterns.flatMap((pattern) => expandPattern(root, pattern.split('/')));
    if (folders.length > 0 && (root === folder || folders.includes(folder)))
      return { root, members: (await Promise.all([root, ...folders].map(readIfValid))).flat() };
  }
  return { root: folder, members: [] };
}
