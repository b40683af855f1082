// Why a program ended, read from its output. That output may hold secrets that we do not know, so only names are taken
// from it, and only from the places where a runtime puts them.

import { posix } from 'node:path';
import { quote } from '../core/model/index.js';
import { findBareTokens } from './secrets/find.js';

/** The line with which Node, Python or Java reports an error. A stack's lines are indented. */
const ERROR_LINE =
  /^(?! {4})(?:.{0,80}?[\s.:])??((?:[A-Z][a-z]{1,15}|[A-Z]{2,6}(?=[A-Z][a-z])){0,5}(?:Error|Exception))(?::| \[|$)/;
const ERROR_CODE =
  /(?:Error \[|code: '|Error: (?:\w+ )?)(ERR_[A-Z_]{3,50}|MODULE_NOT_FOUND|E(?:NOENT|ACCES|PERM|ADDRINUSE|CONNREFUSED|NOTFOUND|ISDIR|ROFS))\b/;

/** How runtimes name a module or file that is missing. `path` is inside the module, and `member` is exported by it. */
const MISSING = [
  /Package subpath '\.(?<path>[^']+)' is not defined by "exports" in (?<name>.+?)[\\/]package\.json/,
  /No "exports" main defined in (?<name>.+?)[\\/]package\.json/,
  /requested module '(?<name>[^']+)' does not provide an export named '(?<member>\w{1,60})'/,
  /Named export '(?<member>\w{1,60})' not found\. The requested module '(?<name>[^']+)'/,
  /cannot import name '(?<member>\w{1,60})' from '(?<name>[^']+)'/,
  /(?:Cannot find (?:module|package)|can't open file) ['"](?<name>[^'"]+)['"]/,
  /require\(\) of ES Module (?<name>\S+)/,
  /No module named '?(?<name>[\w.]+)/,
  /[Nn]o such file or directory(?:, \w+|:) '(?<name>[^']+[\\/.][^']+)'/,
  /(?:NoClassDefFoundError:|ClassNotFoundException:|Unable to access jarfile|loading shared libraries:) (?<name>[^\s:]+)/,
  /^\S*(?:sh|env): (?:(?:line )?\d+: )?['‘]?(?<name>[^\s:'’]+)['’]?: (?:(?:command )?not found|No such file)/m,
];

/** Without an error's line, only this many of the last lines can speak of the end. */
const LAST_LINES = 3;
const MAX_LINE_LENGTH = 1_000;

/** A path without the folders of this machine: from its package on, or from `cwd` on, or else only its last part. */
function shortenPath(written: string, cwd: string): string {
  const path = written.replaceAll('\\', '/').replace(/^file:\/\//, '');
  const inPackage = /.*\/(?:node_modules|site-packages)\/(.+)/.exec(path)?.[1];
  const folder = `${cwd.replaceAll('\\', '/')}/`;
  if (inPackage !== undefined || !/^(?:\w:)?\//.test(path)) return inPackage ?? path;
  return path.startsWith(folder) ? path.slice(folder.length) : posix.basename(path);
}

function isSafeName(name: string): boolean {
  return /^[\w@#./+-]{1,150}$/.test(name) && name.split(/[./]/).every((part) => findBareTokens('', part).length === 0);
}

function describeMissing(text: string, cwd: string): string | undefined {
  const { name, path = '', member } = MISSING.map((pattern) => pattern.exec(text)).find(Boolean)?.groups ?? {};
  const shown = name && shortenPath(name, cwd) + path;
  if (!shown || !isSafeName(shown)) return undefined;
  return member && isSafeName(member) ? `${quote(member)} from ${quote(shown, 150)}` : quote(shown, 150);
}

/** The lines of `output` from its last error on. */
function findEnd(output: string): string[] {
  const lines = output
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
  const start = lines.findLastIndex((line) => ERROR_LINE.test(line));
  return lines.slice(start < 0 ? -LAST_LINES : start);
}

/** The words of the last error, without the paths and numbers that differ between two runs. Never for a report. */
export function identifyCrash(output: string): string {
  const end = findEnd(output);
  const words = (end.find((line) => ERROR_LINE.test(line)) ?? end.join(' ')).split(/\s+/);
  return words.filter((word) => !/[\d\\/]/.test(word)).join(' ');
}

/**
 * Continues "the server exited with code 1" with the code or class of the last error in `output`, and the module or
 * file that was missing. Empty if the output names neither. Known secrets must be redacted already.
 */
export function describeCrash(output: string, cwd: string): string {
  const end = findEnd(output);
  const text = end.join('\n');
  const error = ERROR_CODE.exec(text)?.[1] ?? ERROR_LINE.exec(end[0] ?? '')?.[1];
  const missing = describeMissing(text, cwd);
  const after = error === undefined || error === 'Error' ? '' : ` after ${quote(error)}`;
  return missing ? `${after}: it could not load ${missing}` : after;
}
