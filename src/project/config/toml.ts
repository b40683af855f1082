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
const DOTTED = `(?:${KEY.source})(?:\\s*\\.\\s*(?:${KEY.source}))*`;
const HEADER_OR_PAIR = new RegExp(`^(?:\\[\\[?\\s*(${DOTTED})\\s*\\]|(${DOTTED})\\s*=)`);

function splitKey(dotted: string): string[] {
  return (dotted.match(KEY) ?? []).map((key) => key.replace(/^["'](.*)["']$/, '$1'));
}

/**
 * The position of the header or key that matches the longest prefix of `keys`. The TOML parser keeps no positions, so
 * lines are scanned.
 */
export function findTomlKey(text: string, keys: readonly string[]): { line: number; column: number } {
  let table: string[] = [];
  let best = { line: 1, column: 1 };
  let longest = 0;
  for (const [index, line] of text.split('\n').entries()) {
    const [, header, pair] = HEADER_OR_PAIR.exec(line.trimStart()) ?? [];
    if (header !== undefined) table = splitKey(header);
    const path = pair === undefined ? table : [...table, ...splitKey(pair)];
    const differsAt = keys.findIndex((key, at) => key !== path[at]);
    const shared = differsAt < 0 ? keys.length : differsAt;
    if (shared <= longest) continue;
    longest = shared;
    best = { line: index + 1, column: line.search(/\S/) + 1 };
  }
  return best;
}
