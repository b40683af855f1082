import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy, LIMITS } from '../core/model/index.js';
import { git } from './git.js';

export interface Location {
  file: string;
  line: number;
}

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|swift|scala|exs?)$/;
const NOT_OURS =
  /(?:^|\/)(?:docs?|tests?|__tests__|__mocks__|spec|e2e|fixtures|testdata|dist|build|out|vendor|node_modules)\/|[._-](?:test|spec|min|bundle|d)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|Tests?\.\w+$/;
const MAX_CODE_BYTES = 2 ** 20;
/** A longer line of code was written by a bundler. */
const MAX_CODE_LINE = 5_000;
/** A command line holds only so many, and each slows the search. */
const MAX_NAMES_PER_SEARCH = 200;
const MAX_SOURCE_FILES = 2_000;

/** The tracked text files that hold one of `names`. Paths start at `root`. */
export async function listFilesNaming(root: string, names: string[]): Promise<string[]> {
  const searched = [...new Set(names)].filter((name) => /^\P{Cc}{1,128}$/u.test(name));
  const files = new Set<string>();
  for (let at = 0; at < searched.length; at += MAX_NAMES_PER_SEARCH) {
    const patterns = searched.slice(at, at + MAX_NAMES_PER_SEARCH).flatMap((name) => ['-e', name]);
    const listed = await git(root, ['grep', '-lIzF', '--no-color', ...patterns]);
    for (const file of listed?.split('\0') ?? []) if (file !== '') files.add(file);
  }
  return [...files];
}

/** The lines of a file. Code that is large or bundled has none. */
export async function readLines(path: string, isCode: boolean): Promise<string[]> {
  // A file whose name is not UTF-8 cannot be found again by that name.
  const status = await lstat(path).catch(() => undefined);
  if (!status?.isFile() || status.size > (isCode ? MAX_CODE_BYTES : LIMITS.bytes)) return [];
  const lines = (await readFile(path, 'utf8')).split('\n');
  return isCode && lines.some(({ length }) => length > MAX_CODE_LINE) ? [] : lines;
}

/** Patterns that register a tool, in groups, the most reliable first. Each captures the name. */
const REGISTRATIONS = [
  [
    /\b\w{0,20}[tT]ool(?:\.builder|::new|\.New)?\s?\(\s{0,80}(?:[nN]ame\s?[=:]\s?)?(['"`])(?<name>[\w.-]+)\1/dg,
    /@[\w.]{0,40}\btool\b(?:\((?![^)]{0,400}\bname\s?=)(?!\s*['"])[^)]{0,2000}\))?\s+(?:@.*\s+){0,5}(?:async )?def (?<name>\w+)/dg,
    /#\[tool\b[^\]]{0,2000}\]\s+(?:pub )?(?:async )?fn (?<name>\w+)/dg,
  ],
  [/\b[nN]ame['"]?\s{0,20}[:=]\s{0,20}(['"`])(?<name>[\w.-]+)\1/dg],
  [/\b[A-Z][A-Z\d_]{2,60}\s?=\s?(['"`])(?<name>[\w.-]+)\1/dg],
];
const IS_CALL_OR_COMMENT = /\b(?:call|get|remove|delete|has|run|invoke)_?tool\b|^\s*(?:\/\/|\*|# )/i;

interface Candidate extends Location {
  name: string;
  rank: number;
}

function findCandidates(file: string, lines: string[], names: ReadonlySet<string>): Candidate[] {
  const source = lines.join('\n');
  const lineAt = (offset: number): number => source.slice(0, offset).split('\n').length;
  return REGISTRATIONS.flatMap((patterns, rank) =>
    patterns
      .flatMap((pattern) => [...source.matchAll(pattern)])
      .flatMap(({ groups, index, indices }) => {
        const name = groups?.name ?? '';
        if (!names.has(name) || IS_CALL_OR_COMMENT.test(lines[lineAt(index) - 1] ?? '')) return [];
        return [{ name, rank, file, line: lineAt(indices?.groups?.name?.[0] ?? index) }];
      }),
  );
}

/** Where the tracked source registers each of these tools. A name with two equally good places gets none. */
export async function findRegistrations(root: string, folder: string, tools: string[]): Promise<Map<string, Location>> {
  const names = new Set(tools);
  const isOurSource = (path: string): boolean => SOURCE.test(path) && !NOT_OURS.test(path.replace(folder, ''));
  const candidates: Candidate[] = [];
  const files = await listFilesNaming(root, [...names].slice(0, MAX_NAMES_PER_SEARCH));
  for (const file of files.filter(isOurSource).slice(0, MAX_SOURCE_FILES))
    candidates.push(...findCandidates(file, await readLines(join(root, file), true), names));
  const found = new Map<string, Location>();
  for (const [name, all] of groupBy(candidates, (candidate) => candidate.name)) {
    // In a monorepo, the folder that holds the config comes first.
    const near = all.filter(({ file }) => file.startsWith(folder));
    const [best, second] = (near.length > 0 ? near : all).sort((a, b) => a.rank - b.rank);
    if (best && best.rank !== second?.rank) found.set(name, { file: best.file, line: best.line });
  }
  return found;
}
