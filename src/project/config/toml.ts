import { enforceDepthOfText, Failure, type JsonObject } from '../../core/model/index.js';

/** A TOML document as JSON values. An error gives the line and column, and none of the text, which may hold a secret. */
export async function parseToml(text: string, name: string): Promise<JsonObject> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    const document = parse(text, { integersAsBigInt: 'asNeeded' });
    const json = JSON.stringify(document, (_, value) => (typeof value === 'bigint' ? String(value) : value));
    enforceDepthOfText(json, name);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`${name} is nested too deeply`);
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n', 1)[0]?.replace('Invalid TOML document: ', '');
    throw new Failure(`${name}:${error.line}:${error.column}: not valid TOML (${cause})`);
  }
}

const KEY = /[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*'/g;
/** A string of any of the four kinds, a comment, a line break, or a character that gives a statement its structure. */
const TOKEN =
  /"{3}(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|#[^\r\n]*|\n|[[\]{}=]|[^\s"'#[\]{}=]+/gs;

/** A table's header, or a key with its value. */
interface TomlStatement {
  /** The table that it opens or stands in. */
  table: string[];
  /** The parts of a dotted key. A header has none. */
  keys: string[];
  start: number;
  end: number;
  /** The comments inside a value that spans lines, and the one that ends the statement's last line. */
  comments: string[];
  trailing: string;
}

function splitKey(dotted: string): string[] {
  return (dotted.match(KEY) ?? []).map((key) => key.replace(/^["'](.*)["']$/, '$1'));
}

/** The statements of a valid document, with the positions that the parser does not keep. */
export function* scanToml(text: string): Generator<TomlStatement> {
  let table: string[] = [];
  let open: TomlStatement | undefined;
  let depth = 0;
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    if (token === '\n') {
      if (!open || depth > 0) continue;
      if (open.keys.length === 0) table = splitKey(text.slice(open.start, open.end - open.trailing.length));
      yield { ...open, table };
      open = undefined;
    } else if (open || !token.startsWith('#')) {
      open ??= { table, keys: [], start: index, end: index, comments: [], trailing: '' };
      open.end = index + token.length;
      if (token === '[' || token === '{') depth++;
      else if (token === ']' || token === '}') depth--;
      else if (token === '=' && depth === 0) open.keys = splitKey(text.slice(open.start, index));
      else if (token.startsWith('#') && depth > 0) open.comments.push(token);
      else if (token.startsWith('#')) open.trailing = token;
    }
  }
}

/** The position of the header or key that matches the longest prefix of `wanted`. */
export function findTomlKey(text: string, wanted: readonly string[]): { line: number; column: number } {
  let best = 0;
  let longest = 0;
  for (const { table, keys, start } of scanToml(text)) {
    const path = [...table, ...keys];
    const differsAt = wanted.findIndex((key, at) => key !== path[at]);
    const shared = differsAt < 0 ? wanted.length : differsAt;
    if (shared <= longest) continue;
    best = start;
    longest = shared;
  }
  const lines = text.slice(0, best).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
