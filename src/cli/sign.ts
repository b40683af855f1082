// The commands `sign` and `verify`.

import { Failure } from '../core/model/index.js';
import { displayPath, replaceFile } from '../files/index.js';
import {
  checkSignature,
  concealKnown,
  type OptionValues,
  readConfig,
  readKeys,
  readSnapshots,
  signaturePath,
  signSnapshot,
} from '../project/index.js';
import { printLine } from './print.js';

export async function sign(options: OptionValues<'config' | 'servers' | 'privateKey'>): Promise<number> {
  const keys = await readKeys(options.privateKey, 'private');
  const config = await readConfig(options);
  const snapshots = await readSnapshots(config);
  const conceal = concealKnown(config);
  // An envelope holds the snapshot, and gets published.
  const exposed = snapshots.find(({ manifest }) => conceal(manifest) !== manifest);
  if (exposed)
    throw new Failure(`${displayPath(exposed.path)} holds a credential; rotate it, and run \`driftgate snapshot\``);
  for (const snapshot of snapshots) {
    const path = signaturePath(snapshot);
    replaceFile(path, await signSnapshot({ config, ...snapshot }, keys));
    printLine(`wrote ${displayPath(path)}`);
    if (!config.targets.some(({ name, entry }) => name === snapshot.name && entry))
      printLine('  It covers no command or URL, since the config has no entry for this server.');
  }
  return 0;
}

export async function verify(options: OptionValues<'config' | 'servers' | 'publicKey'>): Promise<number> {
  const keys = await readKeys(options.publicKey, 'public');
  let status = 0;
  const config = await readConfig(options);
  for (const snapshot of await readSnapshots(config)) {
    try {
      const { warning } = await checkSignature({ config, ...snapshot }, keys);
      const isVariant = config.targets.some(({ name, variant }) => variant && name === snapshot.name);
      printLine(`✔ ${displayPath(snapshot.path)} has a good signature${isVariant ? ` for ${snapshot.name}` : ''}`);
      if (warning) printLine(`  ${warning}`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      printLine(`✖ ${error.message}`);
      status = 1;
    }
  }
  return status;
}
