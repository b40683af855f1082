import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Manifest } from '../core/model/index.js';
import { Failure, parseSnapshot, SNAPSHOT_FOLDER } from '../core/model/index.js';
import { displayPath, readText, replaceFile } from '../files/index.js';
import { checkSignature, type Options, readConfig, readKey, signaturePath, signSnapshot } from '../project/index.js';
import { printLine } from './print.js';

interface Snapshot {
  name: string;
  path: string;
  manifest: Manifest;
}

function listSnapshotFiles(folder: string): { name: string; snapshot: string }[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  if (files.length === 0)
    throw new Failure(`${displayPath(folder)} holds no snapshot; run \`driftgate snapshot\` first`);
  return files.sort().map((file) => ({ name: basename(file, '.json'), snapshot: join(folder, file) }));
}

/** The snapshots of the chosen or configured servers. If there are no such servers, all that are in the folder. */
async function readSnapshots(options: Options): Promise<Snapshot[]> {
  const { path: config, targets } = await readConfig(options);
  const wanted = targets.length > 0 ? targets : listSnapshotFiles(join(dirname(config), SNAPSHOT_FOLDER));
  return Promise.all(
    wanted.map(async ({ name, snapshot: path }) => ({
      name,
      path,
      manifest: parseSnapshot(await readText(path), displayPath(path)),
    })),
  );
}

export async function sign(options: Options, keyPath: string): Promise<number> {
  const key = await readKey(keyPath, 'private');
  for (const { name, path, manifest } of await readSnapshots(options)) {
    replaceFile(signaturePath(path), signSnapshot(name, manifest, key));
    printLine(`wrote ${displayPath(signaturePath(path))}`);
  }
  return 0;
}

export async function verify(options: Options, keyPath: string): Promise<number> {
  const key = await readKey(keyPath, 'public');
  let status = 0;
  for (const { name, path, manifest } of await readSnapshots(options)) {
    const fault = await checkSignature(name, manifest, path, key);
    printLine(fault === undefined ? `✔ ${displayPath(path)} has a good signature` : `✖ ${fault}`);
    if (fault !== undefined) status = 1;
  }
  return status;
}
