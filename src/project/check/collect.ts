import {
  completePins,
  type FailOn,
  Failure,
  type Finding,
  type Manifest,
  parseSnapshot,
  remember,
  sameJson,
  sameManifest,
  selectVariant,
} from '../../core/model/index.js';
import type { ProbeSummary } from '../../core/report/index.js';
import { displayPath, type Reader, readIfPresent, readStored, type StoredFile } from '../../files/index.js';
import { type Capture, type OpenCapture, Session, type TakeCapture } from '../../mcp/index.js';
import type { BuiltConfig } from '../base/build.js';
import { keepsSnapshot, listServerNames } from '../config/baseline-mode.js';
import type { Config, Target } from '../config/config.js';
import { type FileSet, findRawEntries } from '../config/files.js';
import type { Protection } from '../config/protected.js';
import { nameMain } from '../config/variants.js';
import { hasStaleSignature } from '../signature.js';
import { today } from '../today.js';

export interface Check {
  config: Config;
  takeCapture: TakeCapture;
  failOn: FailOn;
  /** The base commit. Without it, the server is compared with its committed snapshot. */
  base?: Reader;
  /** In a merge queue, differences from the base were already approved on the pull request. */
  inMergeQueue?: boolean;
  /** With `only`, the probe's findings are all that is reported. */
  probe?: boolean | 'only';
  /** Takes the end of a failed server's own output, which no report holds. */
  log(server: string, lines: string[]): void;
  /** Takes a line of progress. */
  print?(line: string): void;
  /** The base commit's config, in a copy that is built at the first call. */
  buildBase?(): Promise<BuiltConfig>;
}

/** All that was read of a server that listed its tools. */
export interface ListedServer {
  target: Target;
  live: Manifest;
  /** False if the committed snapshot stands in for `live`. */
  contacted: boolean;
  /** False under `"snapshot": false`. `live` then stands in for `committed`, and nothing is stale. */
  hasSnapshot?: boolean;
  committed: StoredFile<Manifest>;
  /** What `live` is compared with: the base commit's manifest if `isBase`, or else `committed`. */
  baseline: StoredFile<Manifest>;
  isBase: boolean;
  /** The baseline comes from the built base, once the checkout's servers have ended. */
  awaitsBase?: boolean;
  /** What the base commit failed to do. */
  baseFault?: 'build' | 'boot';
  staleSignature: boolean;
  probed?: { findings: Finding[]; summary: ProbeSummary };
  /** What is wrong with what it ships, if that was checked. */
  shipped?: Finding[];
  /** Why the probe or the check of what it ships could not finish. */
  error?: string;
}

export interface FailedServer {
  target: Target;
  error: string;
}

export type CollectedServer = ListedServer | FailedServer;

export function isListed(server: CollectedServer): server is ListedServer {
  return 'live' in server;
}

/** Reads what a snapshot holds of one target, from the checkout or from the base commit. */
export type ReadSnapshot = (
  target: Pick<Target, 'snapshot' | 'variant'>,
  read: Reader,
) => Promise<StoredFile<Manifest>>;

/** A file is read once for a server and all its variants, and a text that the base has too is parsed once. */
export function createSnapshotReader(): ReadSnapshot {
  const files = new Map<Reader, Map<string, Promise<StoredFile<Manifest>>>>();
  const parsed = new Map<string, Manifest>();
  const parse = (text: string, path: string): Manifest =>
    remember(parsed, text, () => parseSnapshot(text, displayPath(path)));
  return async ({ snapshot, variant }, read) => {
    const byPath = remember(files, read, () => new Map());
    const stored: StoredFile<Manifest> = await remember(byPath, snapshot, () => readStored(snapshot, read, parse));
    return { ...stored, value: stored.value && selectVariant(stored.value, variant?.name) };
  };
}

export async function probeServer(
  { config: { settings }, log, probe: mode }: Check,
  { session, manifest, listFaults }: OpenCapture,
  { live, baseline, target: { name, external } }: ListedServer,
): Promise<Partial<ListedServer>> {
  const [{ probe }, { listAsPlainClient }] = await Promise.all([
    import('../probe/probe.js'),
    import('../probe/plain-client.js'),
  ]);
  const target = { live: manifest, baseline: baseline.value, settings, external, today: today() };
  try {
    const { findings, summary: made } = await probe(session, target);
    const summary = { ...made, alone: mode === 'only' || undefined };
    await session.close();
    const plain = new Session(session.server);
    await plain.turn;
    const unlistable = await listAsPlainClient(plain, target, (lines) => log(name, lines));
    const responseFaults = [...listFaults(), ...plain.listFaults()];
    return { live: { ...live, responseFaults }, probed: { findings: [...findings, ...unlistable], summary } };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    log(name, session.readLog(error));
    session.notes.clear();
    return { error: error.message };
  }
}

const NEEDS_COMMAND =
  'with `"snapshot": false` the base commit is started too, so give this server a `command`, or list it under `external`';

/** Someone else's server need not be contacted if the pull request touched neither its entry nor its snapshot. */
function canSkipContact(
  { config }: Check,
  target: Target,
  baseFiles: FileSet,
  snapshots: StoredFile<Manifest>[],
  protection?: Protection,
): boolean {
  const name = nameMain(target);
  return (
    sameManifest(snapshots[0]?.value, snapshots[1]?.value) &&
    sameJson(findRawEntries(baseFiles, name), findRawEntries(config.fileSet, name)) &&
    // A protected file holds the values of the entry's `env` and `headers`.
    sameJson(
      findRawEntries({ clients: protection?.inBase ?? [] }, name),
      findRawEntries({ clients: protection?.files ?? [] }, name),
    )
  );
}

/**
 * Whether the baseline is what the built base lists. The base's own mode decides, so that a pull request cannot bring a
 * leftover snapshot back to life. The checkout's mode counts only where the base has no snapshot to offer.
 */
function needsBuiltBase(
  { config }: Check,
  target: Target,
  baseFiles: FileSet,
  accepted: StoredFile<Manifest>,
): boolean {
  const name = nameMain(target);
  if (baseFiles.main && target.entry && !listServerNames(baseFiles).includes(name)) return false;
  return !keepsSnapshot(baseFiles, name) || (!keepsSnapshot(config.fileSet, name) && accepted.text === undefined);
}

/**
 * Reads a server's snapshots, and lists and probes it. A fault of this one server is part of the result, so that it
 * does not hide the findings of the others.
 */
export async function collectServer(
  check: Check,
  target: Target,
  reading: Promise<{ baseFiles?: FileSet; protection?: Protection }>,
  readSnapshot: ReadSnapshot,
): Promise<CollectedServer> {
  const { base, inMergeQueue, probe, log } = check;
  let capture: Capture | undefined;
  try {
    const hasSnapshot = keepsSnapshot(check.config.fileSet, nameMain(target));
    const committed = hasSnapshot ? await readSnapshot(target, readIfPresent) : {};
    const [accepted, staleSignature] = await Promise.all([
      base && readSnapshot(target, base),
      committed.value !== undefined &&
        hasStaleSignature({
          config: check.config,
          name: target.name,
          path: target.snapshot,
          manifest: committed.value,
        }),
    ]);
    const { baseFiles, protection } = await reading;
    const isBase = accepted !== undefined && !inMergeQueue;
    const awaitsBase = isBase && baseFiles && needsBuiltBase(check, target, baseFiles, accepted);
    // The build runs while the checkout is captured. Whoever takes its result handles its failure.
    if (awaitsBase) check.buildBase?.().catch(() => {});
    const baseline = isBase ? (awaitsBase ? {} : accepted) : committed;
    const known = { target, hasSnapshot, committed, baseline, isBase, awaitsBase, staleSignature };
    const maySkip = target.independent && !awaitsBase && baseFiles && accepted;
    if (maySkip && committed.value && canSkipContact(check, target, baseFiles, [accepted, committed], protection))
      return { ...known, live: committed.value, contacted: false };

    capture = await check.takeCapture(target);
    if ('error' in capture) {
      log(target.name, capture.log);
      throw new Failure(capture.error);
    }
    if (committed.fault !== undefined) throw new Failure(committed.fault);
    const listed = { ...known, live: completePins(capture.manifest, committed.value), contacted: true };
    if (!hasSnapshot) {
      if (!capture.session.server.command) throw new Failure(NEEDS_COMMAND);
      listed.committed = { value: listed.live };
      if (!isBase) listed.baseline = listed.committed;
    }
    return probe && !awaitsBase ? { ...listed, ...(await probeServer(check, capture, listed)) } : listed;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // The server is booting all the same, and another may be waiting for its port.
    if (!target.independent) capture ??= await check.takeCapture(target);
    return { target, error: error.message };
  } finally {
    if (capture && 'session' in capture) {
      await capture.session.close();
      if (capture.session.notes.size > 0) log(target.name, [...capture.session.notes]);
    }
  }
}
