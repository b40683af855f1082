import {
  chmodSync,
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { enforce, Failure, getErrorCode, getErrorMessage, LimitExceeded } from '../core/model/index.js';

/** The path from `folder` with forward slashes, or `undefined` if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

/** The path from `from`, with forward slashes on every system. */
export function toRelative(from: string, path: string): string {
  return relative(from, path).split(sep).join('/');
}

/** `dist\index.js` or `--root=src\data` with forward slashes, if that path exists in `folder`. Other text stays as it is. */
export function useSlashes(text: string, folder: string): string {
  const [, flag = '', path = ''] = /^([\w-]+=)?([\w@.][\w @./-]*\\[\w @./\\-]*)$/.exec(text) ?? [];
  const portable = path.replaceAll('\\', '/');
  return portable && existsSync(join(folder, portable)) ? flag + portable : text;
}

/** `folder` and all folders above it. */
export function listFoldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...listFoldersAbove(dirname(folder))];
}

/** A path as messages show it. */
export function displayPath(path: string): string {
  return pathWithin(process.cwd(), path) || path;
}

/** Where driftgate keeps what belongs to the user and not to a project: audit logs and tokens. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(
    XDG_STATE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || join(homedir(), '.local', 'state'),
    'driftgate',
  );
}

/** Reads a text file by its absolute path, from the disk or from a commit; `undefined` if there is none. */
export type Reader = (path: string) => Promise<string | undefined>;

class NotText extends Failure {}

export async function collectText(chunks: AsyncIterable<Uint8Array>, what: string): Promise<string> {
  const collected: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    enforce('bytes', bytes, what);
    collected.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(collected));
  } catch {
    throw new NotText(`${what} is not UTF-8 text; save it as UTF-8`);
  }
}

export const readIfPresent: Reader = async (path) => {
  try {
    return await collectText(createReadStream(path, { highWaterMark: 2 ** 20 }), displayPath(path));
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return undefined;
    throw error instanceof Failure ? error : new Failure(`cannot read ${displayPath(path)}: ${getErrorMessage(error)}`);
  }
};

export async function readText(path: string): Promise<string> {
  const text = await readIfPresent(path);
  if (text === undefined) throw new Failure(`${displayPath(path)} does not exist`);
  return text;
}

/** A parsed file. All fields are absent if it is missing; `fault` says why an existing file is unusable. */
export interface StoredFile<T> {
  value?: T;
  text?: string;
  fault?: string;
}

/** A broken file is reported, so that it can be fixed. One that cannot be fetched, or is past a limit, ends the check. */
export async function readStored<T>(
  path: string | undefined,
  read: Reader,
  parse: (text: string, path: string) => T | Promise<T>,
): Promise<StoredFile<T>> {
  let text: string | undefined;
  try {
    text = path === undefined ? undefined : await read(path);
    return path === undefined || text === undefined ? {} : { text, value: await parse(text, path) };
  } catch (error) {
    const broken =
      error instanceof NotText || (text !== undefined && error instanceof Failure && !(error instanceof LimitExceeded));
    if (broken) return { text, fault: error.message };
    throw error;
  }
}

/**
 * Writes a draft in a new folder under `parent`, and moves it to `path`. The draft is named `.git`, which git never adds,
 * so a process that is killed leaves nothing to commit.
 */
function writeByWayOf(parent: string, path: string, text: string): void {
  const folder = mkdtempSync(join(parent, '.driftgate-'));
  const draft = join(folder, '.git');
  try {
    writeFileSync(draft, text, { flush: true });
    if (existsSync(path)) chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Replaces a file whole or not at all, and keeps its permissions. */
export function replaceFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeByWayOf(tmpdir(), path, text);
    } catch {
      // The system's temporary folder may be full, missing, or on another file system, which a rename cannot cross.
      writeByWayOf(dirname(path), path, text);
    }
  } catch (error) {
    throw new Failure(`cannot write ${displayPath(path)}: ${getErrorMessage(error)}`);
  }
}

/**
 * Replaces a file that a person maintains with `text`, as `readText` returns it. A symbolic link stays one, and a byte
 * order mark is kept.
 */
export function saveEdited(path: string, text: string): void {
  if (!existsSync(path)) replaceFile(path, text);
  else replaceFile(realpathSync(path), readFileSync(path, 'utf8').startsWith('\ufeff') ? `\ufeff${text}` : text);
}

/** The line ending that `text` uses. */
export function findLineEnding(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
