// Where a guard gets its snapshot and its terms: from the project's files, signed or not, or from a URL.

import type { KeyObject } from 'node:crypto';
import { join } from 'node:path';
import {
  describeError,
  Failure,
  getErrorMessage,
  type Manifest,
  own,
  parseSnapshot,
  quote,
  selectVariant,
  sha256,
} from '../core/model/index.js';
import { displayPath, readIfPresent, replaceFile, stateFolder, waitForLock } from '../files/index.js';
import type { Server } from '../mcp/index.js';
import {
  type Accepted,
  type Config,
  checkSignature,
  openEnvelope,
  readKeys,
  readPayload,
  readTerms,
  signaturePath,
  type Target,
  toFileName,
} from '../project/index.js';
import type { Warn } from './audit/log.js';
import type { Guarded } from './guard.js';

/** What was accepted, with the texts that it was read from, so that an unchanged one is not parsed again. */
export interface Version extends Accepted {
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

async function readSnapshot(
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

async function readSignedFiles(config: Config, target: Target, keys: KeyObject[], known?: Version): Promise<Version> {
  const { name, snapshot: path } = target;
  const snapshot = await readSnapshot(config, target, known);
  const { envelope, payload, warning } = await checkSignature({ config, name, path, ...snapshot }, keys).catch(
    (error) => {
      throw error instanceof Failure ? new Failure(`${error.message}; sign it with \`driftgate sign\``) : error;
    },
  );
  const terms = readTerms(config, name, snapshot.manifest);
  const time = own(payload, 'time');
  if (typeof time === 'string') return { ...snapshot, terms, time, envelope };
  // What an earlier signature does not cover may restrict, but not loosen or replace, the terms that are in force.
  if (known && own(payload, 'policy') === undefined) return { ...snapshot, terms: known.terms, warning };
  const { mask, resources, policy } = terms;
  return { ...snapshot, terms: { mask, resources, policy: { ...policy, allow: [], rules: {} } }, warning };
}

const isOlder = (a: Accepted, b: Accepted | undefined): boolean => (a.time ?? '') < (b?.time ?? '');

/** The newest envelope that any guard of this user has taken from one URL or path. It outlasts a restart. */
class EnvelopeStore {
  private readonly path: string;

  constructor(
    private readonly server: string,
    location: string,
    private readonly keys: KeyObject[],
    private readonly warn: Warn,
  ) {
    this.path = join(stateFolder(), 'pins', `${toFileName(server)}-${sha256(location).slice(0, 16)}.dsse`);
  }

  open(envelope: string, source: string, known: Version | undefined): Version {
    if (envelope === known?.envelope) return known;
    return { ...readPayload(openEnvelope(envelope, source, this.keys), source, this.server), envelope };
  }

  /** The newer of `known` and the stored version. One that the keys no longer verify does not count. */
  async findNewest(known: Version | undefined): Promise<Version | undefined> {
    const stored = await readIfPresent(this.path)
      .then((text) => (text === undefined ? undefined : this.open(text, this.path, known)))
      .catch(() => undefined);
    return stored && (!known || isOlder(known, stored)) ? stored : known;
  }

  /** A guard whose folder is read-only still has to obey new pins, so a failure is only reported. */
  async keep(version: Version): Promise<void> {
    try {
      const lock = await waitForLock(this.path);
      try {
        const newest = await this.findNewest(version);
        if (version.envelope !== undefined && newest === version) replaceFile(this.path, version.envelope);
      } finally {
        lock.release();
      }
    } catch (error) {
      this.warn(`these pins cannot be kept, so a restart could go back to older ones: ${getErrorMessage(error)}`);
    }
  }
}

interface SignedOrigin {
  /** Names the envelope in messages. */
  name: string;
  read(config: Config, known?: Version): Promise<Version>;
  /** Whether a guard starts with the stored version while no good one can be read. */
  startsWithStored: boolean;
}

async function loadSigned(
  store: EnvelopeStore,
  origin: SignedOrigin,
  config: Config,
  known?: Version,
): Promise<LoadResult> {
  const previous = await store.findNewest(known);
  try {
    const accepted = await origin.read(config, previous);
    if (previous && isOlder(accepted, previous))
      return { accepted: previous, problem: `${origin.name} is older than the signature of ${previous.time}` };
    if (accepted.envelope !== previous?.envelope) await store.keep(accepted);
    return { accepted, previous };
  } catch (error) {
    if (!previous || !(known || origin.startsWithStored)) throw error;
    return { accepted: previous, problem: describeError(error) };
  }
}

export async function openSource({ settings, target }: Guarded, server: Server, warn: Warn): Promise<PinSource> {
  if (settings.key.length === 0)
    return { paths: [target.snapshot], load: (config, known) => loadUnsigned(config, target, known) };
  const keys = await readKeys(settings.key, 'public');
  if (settings.pins === undefined) {
    const path = signaturePath({ name: target.name, path: target.snapshot });
    const store = new EnvelopeStore(target.name, path, keys, warn);
    const read: SignedOrigin['read'] = (config, known) => readSignedFiles(config, target, keys, known);
    const origin = { name: displayPath(path), read, startsWithStored: false };
    return { paths: [target.snapshot, path], load: (config, known) => loadSigned(store, origin, config, known) };
  }
  const remote = new (await import('./pins-url.js')).PinsUrl(settings.pins, server);
  const store = new EnvelopeStore(target.name, remote.name, keys, warn);
  const read: SignedOrigin['read'] = async (_, known) =>
    store.open(await remote.read(known !== undefined), remote.name, known);
  return {
    paths: [],
    countFetches: () => remote.fetches,
    load: (config, known) => loadSigned(store, { name: remote.name, read, startsWithStored: true }, config, known),
    close: () => remote.close(),
  };
}
