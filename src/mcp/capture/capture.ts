import { isDeepStrictEqual } from 'node:util';
import {
  buildManifest,
  Failure,
  LEGACY,
  type Listing,
  type Manifest,
  MODERN,
  parseSnapshot,
  type ResponseFault,
  remember,
  selectVariant,
} from '../../core/model/index.js';
import type { CallSettings } from '../../core/rules/index.js';
import { readIfPresent } from '../../files/index.js';
import { ServerEnded } from '../channel.js';
import { isListening } from '../connect.js';
import { BASIC_CAPABILITIES, CAPABILITY_FALLBACKS } from '../handshake.js';
import { TimedOut, within } from '../requests.js';
import { createCaptureScrub, type ScrubSettings } from '../secrets/placeholders.js';
import type { Server } from '../server.js';
import { type Connection, Session } from '../session.js';
import { createLister } from './listing.js';
import { SettleTimer } from './settle.js';

/** Boots or reaches a server. If it exits during the handshake, it is booted again and offered an older handshake. */
class Boot {
  session: Session;
  private closed = false;

  constructor(private readonly server: Server) {
    this.session = new Session(server);
  }

  async connect(): Promise<Connection> {
    const revision = this.server.protocolVersion;
    // Older Python and Rust SDKs exit on `server/discover`, and rmcp 0.13 also on capabilities that it cannot parse.
    const retries = [
      ...(revision === undefined ? [CAPABILITY_FALLBACKS] : []),
      ...(revision === undefined || revision < MODERN ? [BASIC_CAPABILITIES] : []),
    ];
    let opening = this.session.open({ revision, capabilities: CAPABILITY_FALLBACKS });
    for (const capabilities of retries) {
      opening = opening.catch(async (error) => {
        if (!(error instanceof ServerEnded) || this.server.url !== undefined) throw error;
        await this.session.close();
        if (this.closed) throw error;
        this.session = new Session(this.server);
        return this.session.open({ revision, capabilities, skipDiscovery: true });
      });
    }
    const connection = await opening;
    // A client knows the revisions before its own, and none after it.
    if (revision !== undefined && connection.protocolVersion > revision)
      throw new Failure(
        `the server was asked for the protocol revision ${revision} and answered with ${connection.protocolVersion}, ` +
          `so a client of ${revision} disconnects; fix the server, or change \`protocolVersion\``,
      );
    return connection;
  }

  /** `work`, or a failure once the server's `timeout` has passed. */
  limit<T>(work: Promise<T>): Promise<T> {
    const { timeout, url } = this.server;
    return within(timeout, work, () => {
      const waitingFor = this.session.pending ? `, with no answer to \`${this.session.pending}\`` : '';
      const mayBeStuck = url === undefined && this.session.pending === 'initialize' && !this.server.protocolVersion;
      const orElse = mayBeStuck ? `, or set \`protocolVersion\` to ${LEGACY} if \`server/discover\` hangs it` : '';
      return `the server timed out after ${timeout} s${waitingFor}; raise \`timeout\` if it is only slow${orElse}`;
    }).catch(async (error) => {
      if (!(error instanceof TimedOut) || url === undefined || (await isListening(url)) !== false) throw error;
      throw new Failure(`nothing listens at the server's \`url\` after ${timeout} s; check its host and port`);
    });
  }

  close(): Promise<void> {
    this.closed = true;
    return this.session.close();
  }
}

interface CaptureTarget {
  independent: boolean;
  /** The path of the committed snapshot. Text that it holds is kept, even where that looks like a secret or a folder. */
  snapshot?: string;
  variant?: { name: string };
  resolve(): Server;
}

/** The session stays open for a probe. Whoever takes a capture closes it. */
export interface OpenCapture {
  manifest: Manifest;
  session: Session;
  /** The manifest's `responseFaults`, with those that the session has met since. */
  listFaults(): ResponseFault[];
}

/** `log` is the server's own output and error text. It goes to our log only, never into a report. */
type FailedCapture = { error: string; log: string[] };

export type Capture = OpenCapture | FailedCapture;

/** Waits for a server's capture, and starts it if nobody has. */
export type TakeCapture = (target: CaptureTarget) => Promise<Capture>;

/** A snapshot that does not open counts as missing here. Whoever compares with it reports that. */
function parseCommitted(text: string | undefined, variant: string | undefined): Manifest | undefined {
  try {
    const whole = text === undefined ? undefined : parseSnapshot(text, 'the snapshot');
    return whole && (selectVariant(whole, variant) ?? whole);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** The parts of a config that a capture reads. */
type CaptureConfig = ScrubSettings & { settings?: CallSettings };

async function readManifest(
  boot: Boot,
  config: CaptureConfig,
  { snapshot, variant }: Pick<CaptureTarget, 'snapshot' | 'variant'>,
): Promise<OpenCapture> {
  const { server, turn } = boot.session;
  // Without a turn to wait for, the server is spawned before anything else runs.
  if (turn) await turn;
  const listFirst = async () => {
    const connection = await boot.connect();
    const settling = new SettleTimer(boot.session, connection);
    const list = createLister(boot.session, connection);
    const first = await list();
    const authorization = await connection.requests.channel.readAuthorization?.();
    return { connection, list, settling, first, authorization };
  };
  const { connection, list, settling, first, authorization } = await boot.limit(listFirst());
  const committed = snapshot === undefined ? undefined : await readIfPresent(snapshot).catch(() => undefined);
  const scrub = createCaptureScrub(server, config, first.listing.tools, () => parseCommitted(committed, variant?.name));
  const build = (listing: Listing): Manifest => buildManifest({ ...listing, authorization }, 'the manifest', scrub);
  const provisional = build(first.listing);

  let latest = first;
  const listAgain = async (): Promise<Manifest> => {
    boot.session.raiseAllowance(latest.bytes);
    latest = await boot.limit(list());
    return isDeepStrictEqual(latest.listing, first.listing) ? provisional : build(latest.listing);
  };
  const settled = settling.needed ? await settling.finish(provisional, listAgain) : provisional;
  const { session } = boot;
  const listFaults = (): ResponseFault[] => session.listFaults(scrub.redact);
  const finish = (manifest: Manifest): OpenCapture => {
    const responseFaults = listFaults();
    return { manifest: responseFaults.length > 0 ? { ...manifest, responseFaults } : manifest, session, listFaults };
  };
  if (server.calls.length === 0) return finish(settled);

  const { runCalls } = await import('./calls.js');
  const { failedCalls, ...pinned } = await runCalls(boot.session, connection, latest.listing, {
    settings: config.settings ?? {},
    stored: parseCommitted(committed, variant?.name),
  });
  return finish({ ...build({ ...latest.listing, ...pinned }), failedCalls });
}

/** Boots or reaches one server, and reads all that it offers. On abort, it ends the server and rejects with the reason. */
export async function captureServer(
  target: Omit<CaptureTarget, 'independent'>,
  config: CaptureConfig,
  signal?: AbortSignal,
): Promise<Capture> {
  signal?.throwIfAborted();
  let boot: Boot | undefined;
  const abort = (): unknown => boot?.close();
  signal?.addEventListener('abort', abort);
  try {
    boot = new Boot(target.resolve());
    const captured = await readManifest(boot, config, target);
    signal?.throwIfAborted();
    return captured;
  } catch (error) {
    await boot?.close();
    signal?.throwIfAborted();
    if (!(error instanceof Failure)) throw error;
    return { error: boot?.session.explain(error) ?? error.message, log: boot?.session.readLog(error) ?? [] };
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}

const MAX_VARIANTS_AT_ONCE = 8;

/** Boots all servers at once, and their variants a few at a time. With `lazyIndependent`, `independent` targets are contacted only on demand. */
export function startCaptures(
  config: CaptureConfig & { targets: CaptureTarget[] },
  lazyIndependent: boolean,
): TakeCapture {
  const started = new Map<CaptureTarget, Promise<Capture>>();
  const variants: Promise<Capture>[] = [];
  const start: TakeCapture = (target) => {
    if (!target.variant) return captureServer(target, config);
    const turn = variants.at(-MAX_VARIANTS_AT_ONCE);
    const capture = turn ? turn.then(() => captureServer(target, config)) : captureServer(target, config);
    variants.push(capture);
    return capture;
  };
  const take: TakeCapture = (target) => remember(started, target, () => start(target));
  for (const target of config.targets) if (!(lazyIndependent && target.independent)) take(target);
  return take;
}
