// Signed pins, from the project's files or from a URL. A guard never goes back to an older signature.

import type { KeyObject } from 'node:crypto';
import { dirname, join } from 'node:path';
import { describeError, Failure, getErrorMessage, own, sha256 } from '../core/model/index.js';
import { displayPath, type Lock, readText, replaceFile, stateFolder, waitForLock } from '../files/index.js';
import type { Server } from '../mcp/index.js';
import {
  type Config,
  checkSignature,
  git,
  openEnvelope,
  readKeys,
  readPayload,
  readTerms,
  signaturePath,
  type Target,
  toFileName,
} from '../project/index.js';
import type { Warn } from './audit/log.js';
import type { GuardedServer } from './guard.js';
import { type LoadResult, type PinSource, readSnapshot, type Version } from './source.js';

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

const isOlder = (a: Version, b: Version): boolean => (a.time ?? '') < (b.time ?? '');

/** The newest envelope that any guard of this user has taken from one place. It outlasts a restart. */
class EnvelopeStore {
  private readonly paths: string[];

  constructor(
    private readonly server: string,
    /** The names of that place. */
    locations: string[],
    private readonly keys: KeyObject[],
    private readonly warn: Warn,
  ) {
    this.paths = locations.map((one) =>
      join(stateFolder(), 'pins', `${toFileName(server)}-${sha256(one).slice(0, 16)}.dsse`),
    );
  }

  open(envelope: string, source: string, known: Version | undefined): Version {
    if (envelope === known?.envelope) return known;
    return { ...readPayload(openEnvelope(envelope, source, this.keys), source, this.server), envelope };
  }

  /** The newest of `known` and the stored versions. One that the keys no longer verify does not count. */
  async findNewest(known: Version | undefined): Promise<Version | undefined> {
    let newest = known;
    for (const path of this.paths) {
      const stored = await this.read(path, newest);
      if (stored && (!newest || isOlder(newest, stored))) newest = stored;
    }
    return newest;
  }

  /** A guard whose folder is read-only still has to obey new pins, so a failure is only reported. */
  async keep(version: Version, envelope: string): Promise<void> {
    for (const path of this.paths) {
      let lock: Lock | undefined;
      try {
        lock = await waitForLock(path);
        const stored = await this.read(path, version);
        if (!stored || isOlder(stored, version)) replaceFile(path, envelope);
      } catch (error) {
        this.warn(`these pins cannot be kept, so a restart could go back to older ones: ${getErrorMessage(error)}`);
      } finally {
        lock?.release();
      }
    }
  }

  private read(path: string, known: Version | undefined): Promise<Version | undefined> {
    return readText(path)
      .then((text) => this.open(text, path, known))
      .catch(() => undefined);
  }
}

interface SignedOrigin {
  /** Names the envelope in messages. */
  name: string;
  store: EnvelopeStore;
  read(config: Config, known?: Version): Promise<Version>;
  /** Whether a guard starts with the stored version while no good one can be read. */
  startsWithStored: boolean;
}

async function loadSigned(origin: SignedOrigin, config: Config, known?: Version): Promise<LoadResult> {
  const previous = await origin.store.findNewest(known);
  try {
    const accepted = await origin.read(config, previous);
    if (previous && isOlder(accepted, previous))
      return { accepted: previous, problem: `${origin.name} is older than the signature of ${previous.time}` };
    if (accepted.envelope && accepted.envelope !== known?.envelope)
      await origin.store.keep(accepted, accepted.envelope);
    return { accepted, previous };
  } catch (error) {
    if (!previous || !(known || origin.startsWithStored)) throw error;
    return { accepted: previous, problem: describeError(error) };
  }
}

export async function openSignedSource(
  { settings, config: { path: configPath }, target }: GuardedServer,
  server: Server,
  warn: Warn,
): Promise<PinSource> {
  const keys = await readKeys(settings.key, 'public');
  if (settings.pins === undefined) {
    const path = signaturePath({ name: target.name, path: target.snapshot });
    // All work trees of a repository give the same answer, so a stale branch in another one undoes nothing.
    const inRepository = await git(dirname(configPath), [
      'rev-parse',
      '--path-format=absolute',
      '--git-common-dir',
      '--show-prefix',
    ]);
    const origin: SignedOrigin = {
      name: displayPath(path),
      store: new EnvelopeStore(target.name, inRepository ? [path, inRepository] : [path], keys, warn),
      read: (config, known) => readSignedFiles(config, target, keys, known),
      startsWithStored: false,
    };
    return { paths: [target.snapshot, path], load: (config, known) => loadSigned(origin, config, known) };
  }
  const remote = new (await import('./pins-url.js')).PinsUrl(settings.pins, server);
  const origin: SignedOrigin = {
    name: remote.name,
    store: new EnvelopeStore(target.name, [remote.name], keys, warn),
    read: async (_, known) => origin.store.open(await remote.read(known !== undefined), remote.name, known),
    startsWithStored: true,
  };
  return {
    paths: [],
    countFetches: () => remote.fetches,
    load: (config, known) => loadSigned(origin, config, known),
    close: () => remote.close(),
  };
}
