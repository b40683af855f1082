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
