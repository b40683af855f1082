// Where a guard gets its snapshot and its terms, and how it reads them from the project's files if it demands no signature.

import { describeError, Failure, type Manifest, parseSnapshot, quote, selectVariant } from '../core/model/index.js';
import { readIfPresent } from '../files/index.js';
import { type AcceptedPins, type Config, readTerms, type Target } from '../project/index.js';

/** What was accepted, with the texts that it was read from, so that an unchanged one is not parsed again. */
export interface Version extends AcceptedPins {
  snapshotText?: string;
  /** Set if the signature has a time. */
  envelope?: string;
  warning?: string;
}

export interface LoadResult {
  accepted: Version;
  /** The newest version that this machine had before. */
  previous?: Version;
  /** Why an earlier version stays in force. */
  problem?: string;
}

export interface PinSource {
  /** The files to watch. */
  paths: string[];
  countFetches?(): number;
  /** `known` is the version in force. Without one, this throws unless there is a good version to start with. */
  load(config: Config, known?: Version): Promise<LoadResult>;
  close?(): void;
}

export async function readSnapshot(
  { settings }: Config,
  { name, snapshot: path, variant, external }: Target,
  known: Version | undefined,
): Promise<{ snapshotText: string; manifest: Manifest }> {
  const snapshotText = await readIfPresent(path);
  if (snapshotText === undefined) {
    if (settings.snapshot === false && !external)
      throw new Failure('the guard needs a snapshot, but the config has `"snapshot": false`');
    throw new Failure(
      `there is no snapshot at ${path}; run \`driftgate snapshot\`, and give the guard \`--config\` with an absolute path`,
    );
  }
  if (snapshotText === known?.snapshotText) return { snapshotText, manifest: known.manifest };
  const manifest = selectVariant(parseSnapshot(snapshotText, path), variant?.name);
  if (!manifest) throw new Failure(`${path} lacks ${quote(name)}; run \`driftgate snapshot\``);
  return { snapshotText, manifest };
}

/** A new policy applies even while the snapshot cannot be loaded. A new `mask` waits for its snapshot. */
async function loadUnsigned(config: Config, target: Target, known?: Version): Promise<LoadResult> {
  try {
    const snapshot = await readSnapshot(config, target, known);
    return { accepted: { ...snapshot, terms: readTerms(config, target.name, snapshot.manifest) } };
  } catch (error) {
    if (!known) throw error;
    const terms = { ...readTerms(config, target.name, known.manifest), mask: known.terms.mask };
    return { accepted: { ...known, terms }, problem: describeError(error) };
  }
}

export function openUnsignedSource(target: Target): PinSource {
  return { paths: [target.snapshot], load: (config, known) => loadUnsigned(config, target, known) };
}
