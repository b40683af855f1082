import type { KeyObject } from 'node:crypto';
import type { Manifest } from '../../core/model/index.js';
import { Failure, parseSnapshot } from '../../core/model/index.js';
import { readIfPresent } from '../../files/index.js';
import type { Target } from '../../project/index.js';
import { checkSignature } from '../../project/index.js';

export interface LoadedSnapshot {
  text: string;
  manifest: Manifest;
}

/** Reads a server's snapshot, and with `key` demands a good signature. Returns `known` if the text is still the same. */
export async function loadSnapshot(
  { name, snapshot: path }: Target,
  key: KeyObject | undefined,
  known?: LoadedSnapshot,
): Promise<LoadedSnapshot> {
  const text = await readIfPresent(path);
  if (text === undefined) {
    throw new Failure(
      `there is no snapshot at ${path}; run \`driftgate snapshot\`, and give the guard \`--config\` with an absolute path`,
    );
  }
  if (text === known?.text) return known;
  const manifest = parseSnapshot(text, path);
  const fault = key && (await checkSignature(name, manifest, path, key));
  if (fault) throw new Failure(`${fault}; sign it with \`driftgate sign\``);
  return { text, manifest };
}
