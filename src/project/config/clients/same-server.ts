import { resolve } from 'node:path';
import type { Json } from '../../../core/model/index.js';
import { namesCredential, sameJson } from '../../../core/model/index.js';
import { describeLaunch } from '../launch.js';
import type { ServerEntry } from '../shape.js';
import { findBuiltIn, VARIABLE } from '../variables.js';

interface Placed {
  entry: ServerEntry;
  origin: { folder: string };
}

/**
 * Normalizes an entry for comparison. Spellings are unified (`${workspaceFolder}/a.js` becomes `a.js`), and credentials
 * are dropped, since each client has its own way to ask for them.
 */
function summarize({ entry, origin: { folder } }: Placed): Record<string, Json | undefined> {
  const fill = (text: string): string =>
    text.replace(VARIABLE, (written, name) => findBuiltIn(name, folder) ?? written);
  const cwd = resolve(folder, fill(entry.cwd ?? '.'));
  const simplify = (text: string): string =>
    fill(text)
      .replaceAll(cwd, '.')
      .replace(/(?<=^|=)(?:\.[\\/])+(?=.)/g, '');
  const simplifyAll = (record: Record<string, string>, rename = (key: string): string => key): Json =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) => (namesCredential(key) ? [] : [[rename(key), simplify(value)]])),
    );
  const { command, url, env, headers } = describeLaunch(entry);
  const isYesFlag = (word: string, at: number): boolean =>
    at === 1 && command?.[0] === 'npx' && /^(?:-y|--yes)$/.test(word);
  return {
    command: command?.filter((word, at) => !isYesFlag(word, at)).map(simplify),
    cwd: command && cwd,
    url,
    env: simplifyAll(env),
    envFile: entry.envFile && simplify(entry.envFile),
    headers: simplifyAll(headers, (name) => name.toLowerCase()),
  };
}

/** The keys in which two entries start or reach different servers. */
export function listDifferences(first: Placed, second: Placed): string[] {
  const [one, other] = [summarize(first), summarize(second)];
  // driftgate's own keys may be set in just one of the files, so they conflict only if both set them.
  const conflicts = (['setup', 'oauth', 'protocolVersion'] as const).filter((key) => {
    const [a, b] = [first.entry[key], second.entry[key]] as (Json | undefined)[];
    return a !== undefined && b !== undefined && !sameJson(a, b);
  });
  return [...Object.keys(one).filter((key) => !sameJson(one[key], other[key])), ...conflicts];
}
